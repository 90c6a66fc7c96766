import { canvas } from "./game.js";

export default class Ball {
  constructor() {
    Object.assign(this, { x: 300, y: 200, vx: 4, vy: 2.5 });
  }

  move() {
    this.x += this.vx;
    this.y += this.vy;
    if (this.y < 8) {
      this.vy = Math.abs(this.vy);
    }
    if (this.y > canvas.height - 8) {
      this.vy = -Math.abs(this.vy);
    }
    if (this.x < -8 || this.x > canvas.width + 8) {
      this.x = 300;
    }
  }
}
