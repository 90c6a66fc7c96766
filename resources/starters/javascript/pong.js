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
  // Many games keep the ball's top left corner, and its speed in px a frame.
  // If yours does not, leave out these lines and the last four.
  const size = 2 * ball.radius;
  let x = ball.x - ball.radius;
  let y = ball.y - ball.radius;
  let dx = ball.vx * dt;
  let dy = ball.vy * dt;

  x += dx;
  y += dy;
  if (court.walls.includes("t") && y < 0) dy = Math.abs(dy);
  if (court.walls.includes("b") && y + size > court.height) dy = -Math.abs(dy);
  if (court.walls.includes("l") && x < 0) dx = Math.abs(dx);
  if (court.walls.includes("r") && x + size > court.width) dx = -Math.abs(dx);

  for (const paddle of paddles) {
    // The paddle's top left corner, once it has moved.
    const left = paddle.x + paddle.vx * dt - paddle.width / 2;
    const top = paddle.y + paddle.vy * dt - paddle.height / 2;
    if (x + size > left && x < left + paddle.width && y + size > top && y < top + paddle.height) {
      // YOUR TURN: the ball is in this paddle. Bounce it.
    }
  }

  // Back to the center, and to px a second.
  ball.x = x + ball.radius;
  ball.y = y + ball.radius;
  ball.vx = dx / dt;
  ball.vy = dy / dt;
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
