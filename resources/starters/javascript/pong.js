// Your own Pong physics, for Pong Lab to play, referee and check.
//
//     ponglab check -- node pong.js
//     ponglab -- node pong.js
"use strict";

// Moves the ball through one tick of dt seconds. Pong Lab scores.
// Positions are centers, in px, and y runs down. Velocities are in px a second.
//     ball:    x, y, vx, vy, radius
//     paddles: each with x, y, width, height, vx, vy, as the tick starts
//     court:   width, height, and walls: some of the letters l, r, t and b
function update(ball, paddles, court, dt) {
  // If your game keeps the ball's top left corner and px a frame, convert:
  //     x = ball.x - ball.radius        dx = ball.vx * dt
  // and at the end convert back:
  //     ball.x = x + ball.radius        ball.vx = dx / dt
  const r = ball.radius;
  ball.x += ball.vx * dt;
  ball.y += ball.vy * dt;
  if (court.walls.includes("t") && ball.y - r < 0) ball.vy = Math.abs(ball.vy);
  if (court.walls.includes("b") && ball.y + r > court.height) ball.vy = -Math.abs(ball.vy);
  if (court.walls.includes("l") && ball.x - r < 0) ball.vx = Math.abs(ball.vx);
  if (court.walls.includes("r") && ball.x + r > court.width) ball.vx = -Math.abs(ball.vx);

  for (const paddle of paddles) {
    // The paddle's center, once it has moved.
    const x = paddle.x + paddle.vx * dt;
    const y = paddle.y + paddle.vy * dt;
    if (Math.abs(ball.x - x) < paddle.width / 2 + r &&
        Math.abs(ball.y - y) < paddle.height / 2 + r) {
      // YOUR TURN: the ball is in this paddle. Bounce it.
    }
  }
}

// The adapter: one line in, one line out. There is no need to touch it.
function answerTick(line) {
  const words = line.split(" ");
  const numbers = words.map(Number);
  const court = {width: numbers[2], height: numbers[3], walls: words[4]};
  const ball = {x: numbers[5], y: numbers[6], vx: numbers[7], vy: numbers[8], radius: numbers[9]};
  const paddles = [];
  for (let at = 11; at < numbers.length; at += 6) {
    const [x, y, width, height, vx, vy] = numbers.slice(at, at + 6);
    paddles.push({x, y, width, height, vx, vy});
  }
  update(ball, paddles, court, numbers[1]);
  console.log(`ball ${ball.x} ${ball.y} ${ball.vx} ${ball.vy}`);
}

require("readline").createInterface({input: process.stdin}).on("line", answerTick);
