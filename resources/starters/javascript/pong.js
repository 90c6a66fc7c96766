// Your own Pong physics, for Pong Lab to play, referee and check.
//
//     ponglab check -- node pong.js
//     ponglab -- node pong.js
"use strict";

// Moves the ball through one tick of dt seconds. Pong Lab scores.
// Positions are centers, in px, and y runs down. Velocities are in px a second.
//     ball:    x, y, vx, vy, radius, mass
//     paddles: each with x, y, width, height, vx, vy, as the tick starts
//     court:   width, height, and walls: some of the letters l, r, t and b
// For more than Pong, the court has gravity (x, y), restitution and obstacles: each with shape, x,
// y, width, height, angle, radius, hits and hit().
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

// Only where balls meet: these two are near. If they touch, bounce them.
function collide(a, b, restitution) { // eslint-disable-line no-unused-vars
}

// The adapter: one question in, one line out. There is no need to touch it.
const pong = ["scene", 0, 0, 1, 1, 0];
let scene = pong;

function answerCollide(numbers) {
  const [a, b] = [2, 8].map((at) => {
    const [x, y, vx, vy, radius, mass] = numbers.slice(at);
    return {x, y, vx, vy, radius, mass};
  });
  collide(a, b, numbers[1]);
  console.log(["balls", a.x, a.y, a.vx, a.vy, b.x, b.y, b.vx, b.vy].join(" "));
}

function addScene(ball, court) {
  const numbers = scene.map(Number);
  ball.mass = numbers[4];
  Object.assign(court, {gravity: {x: numbers[1], y: numbers[2]}, restitution: numbers[3], obstacles: []});
  for (let place = 0; place < numbers[5]; place++) {
    const at = 6 + 8 * place;
    const [x, y, width, height, angle, radius, hits] = numbers.slice(at + 1, at + 8);
    const hit = () => console.log(`hit ${place}`);
    court.obstacles.push({shape: scene[at], x, y, width, height, angle, radius, hits, hit});
  }
  scene = pong;
}

function answerTick(words, numbers) {
  const court = {width: numbers[2], height: numbers[3], walls: words[4]};
  const ball = {x: numbers[5], y: numbers[6], vx: numbers[7], vy: numbers[8], radius: numbers[9]};
  const paddles = [];
  for (let at = 11; at < numbers.length; at += 6) {
    const [x, y, width, height, vx, vy] = numbers.slice(at, at + 6);
    paddles.push({x, y, width, height, vx, vy});
  }
  addScene(ball, court);
  update(ball, paddles, court, numbers[1]);
  console.log(`ball ${ball.x} ${ball.y} ${ball.vx} ${ball.vy}`);
}

console.log("wants scene\nwants collide");
require("readline").createInterface({input: process.stdin}).on("line", (line) => {
  const words = line.split(" ");
  if (words[0] === "scene") scene = words;
  else if (words[0] === "collide") answerCollide(words.map(Number));
  else answerTick(words, words.map(Number));
});
