// A canvas, with modules that import each other, and a game that lives in a closure.
import Ball from "./ball.js";

export const canvas = document.getElementById("court");

function play() {
  const pen = canvas.getContext("2d");
  const ball = new Ball();
  const paddles = [{ x: 20, y: 160 }, { x: 570, y: 160 }];
  const held = {};
  window.onkeydown = window.onkeyup = (event) => { held[event.key] = event.type === "keydown"; };

  function frame() {
    paddles[0].y += (held.s ? 5 : 0) - (held.w ? 5 : 0);
    paddles[1].y += (held.ArrowDown ? 5 : 0) - (held.ArrowUp ? 5 : 0);
    ball.move();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const paddle of paddles) {
      const touches = Math.abs(ball.x - paddle.x - 5) < 13 && Math.abs(ball.y - paddle.y - 40) < 48;
      if (touches && (ball.vx > 0) === (paddle.x > 300)) ball.vx = -ball.vx;
      pen.fillRect(paddle.x, paddle.y, 10, 80);
    }
    pen.beginPath();
    pen.arc(ball.x, ball.y, 8, 0, 2 * Math.PI);
    pen.fill();
    requestAnimationFrame(frame);
  }
  frame();
}

document.getElementById("start").addEventListener("click", play, { once: true });
