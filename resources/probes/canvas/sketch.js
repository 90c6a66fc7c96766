// Stands in for p5.js, which a sketch usually loads from the network.
const { anything } = require("elements");
const { resolve } = require("scripts");

const constants = {
  PI: Math.PI, TWO_PI: 2 * Math.PI, TAU: 2 * Math.PI, HALF_PI: Math.PI / 2, QUARTER_PI: Math.PI / 4, BACKSPACE: 8, TAB: 9, ENTER: 13, RETURN: 13,
  SHIFT: 16, CONTROL: 17, ALT: 18, ESCAPE: 27, LEFT_ARROW: 37, UP_ARROW: 38, RIGHT_ARROW: 39, DOWN_ARROW: 40,
  windowWidth: 1280, windowHeight: 720, displayWidth: 1280, displayHeight: 720, touches: [], focused: true,
};
const words = "CENTER CORNER CORNERS RADIUS LEFT RIGHT TOP BOTTOM BASELINE CLOSE DEGREES RADIANS RGB HSB HSL BOLD NORMAL ITALIC SQUARE ROUND PROJECT P2D ARROW HAND";
const idle = "background clear noFill stroke noStroke strokeCap strokeJoin textSize textFont textAlign textStyle textLeading color lerpColor colorMode "
  + "smooth noSmooth cursor noCursor loadSound loadFont soundFormats print tint noTint blendMode arc triangle quad beginShape vertex endShape bezier "
  + "pixelDensity fullscreen userStartAudio getAudioContext outputVolume masterVolume describe drawingContext filter randomSeed getItem storeItem";

class Vector {
  constructor(x = 0, y = 0) { Object.assign(this, { x, y }); }
  static of(x, y = 0) { return typeof x === "object" ? new Vector(x.x === undefined ? x[0] : x.x, x.y === undefined ? x[1] : x.y) : new Vector(x, y); }
  static fromAngle(angle, length = 1) { return new Vector(length * Math.cos(angle), length * Math.sin(angle)); }
  static random2D() { return Vector.fromAngle(2 * Math.PI * Math.random()); }
  set(...given) { return Object.assign(this, Vector.of(...given)); }
  copy() { return Vector.of(this); }
  add(...given) { return this.set(this.x + Vector.of(...given).x, this.y + Vector.of(...given).y); }
  sub(...given) { return this.add(Vector.of(...given).mult(-1)); }
  mult(x, y = x) { return this.set(this.x * Vector.of(x, y).x, this.y * Vector.of(x, y).y); }
  div(divisor) { return this.mult(1 / divisor); }
  dot(...given) { return this.x * Vector.of(...given).x + this.y * Vector.of(...given).y; }
  mag() { return Math.hypot(this.x, this.y); }
  magSq() { return this.dot(this); }
  dist(other) { return this.copy().sub(other).mag(); }
  heading() { return Math.atan2(this.y, this.x); }
  normalize() { return this.div(this.mag() || 1); }
  setMag(length) { return this.normalize().mult(length); }
  limit(length) { return this.mag() > length ? this.setMag(length) : this; }
  setHeading(angle) { return this.set(Vector.fromAngle(angle, this.mag())); }
  rotate(angle) { return this.setHeading(this.heading() + angle); }
  reflect(normal) { return this.sub(normal.copy().normalize().mult(2 * this.dot(normal) / normal.mag())); }
}
["add", "sub", "mult", "div", "dot", "dist", "mag", "normalize"].forEach((name) => { Vector[name] = (vector, ...given) => vector.copy()[name](...given); });

function mathematics(settings) {
  const turn = () => (settings.angleMode === "degrees" ? Math.PI / 180 : 1);
  const constrain = (value, low, high) => Math.max(Math.min(value, high), low);
  const pick = (names, make) => Object.fromEntries(names.split(" ").map((name) => [name, make(Math[name])]));
  return {
    ...pick("abs ceil floor round sqrt pow exp log", (real) => real),
    ...pick("min max", (real) => (...given) => real(...given.flat())),
    ...pick("sin cos tan", (real) => (angle) => real(angle * turn())),
    ...pick("asin acos atan atan2", (real) => (...given) => real(...given) / turn()),
    constrain, sq: (x) => x * x, int: (x) => Math.trunc(x), float: Number, str: String, nf: String, mag: Math.hypot, noise: () => 0.5,
    radians: (angle) => angle * Math.PI / 180, degrees: (angle) => angle * 180 / Math.PI, lerp: (a, b, share) => a + (b - a) * share,
    dist: (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1), createVector: (x, y) => new Vector(x, y),
    map(value, low, high, from, to, stays) {
      const share = (value - low) / (high - low);
      return from + (to - from) * (stays ? constrain(share, 0, 1) : share);
    },
    random(a = 1, b = 0) {
      return Array.isArray(a) ? a[Math.floor(Math.random() * a.length)] : Math.min(a, b) + Math.random() * Math.abs(b - a);
    },
  };
}

function drawing(settings, pen) {
  const stack = [];
  const box = (kind, mode, x, y, w, h = w) => pen.show([pen.place(kind, ...({
    center: [x - w / 2, y - h / 2, w, h], radius: [x - w, y - h, 2 * w, 2 * h], corners: [x, y, w - x, h - y] }[mode] || [x, y, w, h]))]);
  const setters = ["rectMode", "ellipseMode", "imageMode", "angleMode", "strokeWeight"].map((name) => [name, (value) => { settings[name] = value; }]);
  return {
    ...Object.fromEntries(setters),
    rect: (...given) => box("box", settings.rectMode, ...given),
    square: (x, y, side) => box("box", settings.rectMode, x, y, side),
    ellipse: (...given) => box("round", settings.ellipseMode, ...given),
    circle: (x, y, width) => box("round", settings.ellipseMode, x, y, width),
    point: (x, y) => box("round", "center", x, y, settings.strokeWeight),
    image: (image, x, y, w = image.width, h = image.height) => box("image", settings.imageMode, x, y, w, h),
    line: (x1, y1, x2, y2) => box("box", "center", (x1 + x2) / 2, (y1 + y2) / 2, Math.abs(x2 - x1) + settings.strokeWeight, Math.abs(y2 - y1) + settings.strokeWeight),
    text: (text, x, y) => pen.fillText(text, x, y),
    textWidth: (text) => pen.measureText(text).width,
    fill: (...given) => { pen.globalAlpha = given.length % 2 === 0 && given[given.length - 1] > 1 ? given[given.length - 1] / 255 : 1; },
    translate: (x, y) => pen.translate(Vector.of(x, y).x, Vector.of(x, y).y),
    scale: (x, y = x) => pen.scale(x, y),
    rotate: (angle) => pen.rotate(settings.angleMode === "degrees" ? angle * Math.PI / 180 : angle),
    push: () => stack.push({ ...settings }) && pen.save(),
    pop: () => Object.assign(settings, stack.pop()) && pen.restore(),
  };
}

exports.prepare = ({ game, document, pointer, clock, give }) => {
  const settings = { ellipseMode: "center", strokeWeight: 1 };
  const facts = { frameCount: 0, deltaTime: 1000 / 60, rate: 60, loops: true, key: "", keyCode: 0, keyIsPressed: false, mouseIsPressed: false, last: 0 };
  const down = new Set();
  let isUsed = false;

  function control(tag, value) {
    const element = typeof tag === "string" ? document.createElement(tag) : tag;
    const listen = (callback) => element.addEventListener("click", callback);
    const own = { elt: element, width: element.width, height: element.height, [Symbol.toStringTag]: "p5.Element", then: undefined, value: () => value };
    const chain = new Proxy(own, { get: (_, key) => (key in own ? own[key] : (given) => (/^mouse(Pressed|Clicked)/.test(key) && listen(given)) || chain) });
    return chain;
  }

  function run(owner, library) {
    const canvas = document.createElement("canvas");
    const pen = canvas.getContext("2d");
    const call = (name, event) => typeof owner[name] === "function" && owner[name](event);
    const createCanvas = (width, height) => control(Object.assign(canvas, { width, height }), Object.assign(pointer, { x: width / 2, y: height / 2 }));
    const members = {
      ...constants, ...Object.fromEntries(words.split(" ").map((word) => [word, word.toLowerCase()])),
      ...Object.fromEntries(idle.split(" ").map((name) => [name, anything])), ...mathematics(settings), ...drawing(settings, pen),
      ...Object.fromEntries("createButton createP createDiv createSpan createElement createInput createSelect createCheckbox createImg select".split(" ").map((name) => [name, () => control("div", "")])),
      createCanvas, resizeCanvas: createCanvas, createSlider: (low, high, value = low) => control("div", value),
      loadImage: (address) => Object.assign(document.createElement("img"), { src: resolve("", address), resize(width, height) { Object.assign(this, { width, height }); } }),
      millis: () => clock.now, keyIsDown: (code) => down.has(code), frameRate: (rate = facts.rate) => (facts.rate = Math.min(rate, 60)),
      noLoop: () => { facts.loops = false; }, loop: () => { facts.loops = true; }, isLooping: () => facts.loops, redraw: () => call("draw"),
    };
    const getters = { width: () => canvas.width, height: () => canvas.height, mouseX: () => pointer.x, mouseY: () => pointer.y,
      ...Object.fromEntries(["frameCount", "deltaTime", "key", "keyCode", "keyIsPressed", "mouseIsPressed"].map((name) => [name, () => facts[name]])) };
    const offer = (name, property) => Object.keys(owner).includes(name) || Object.defineProperty(owner, name, { configurable: true, ...property });
    const keep = (name) => (value) => Object.defineProperty(owner, name, { value, writable: true, enumerable: true });
    Object.entries(members).forEach(([name, value]) => offer(name, { get: () => value, set: keep(name) }));
    Object.entries(getters).forEach(([name, get]) => offer(name, { get, set: keep(name) }));
    Object.entries(library).forEach(([name, value]) => offer(name, { value: value.bind ? value.bind(Object.setPrototypeOf({ ...library }, owner)) : value }));

    const hear = (type, names, change) => document.addEventListener(type, (event) => {
      change(event);
      names.forEach((name) => call(name, event));
    });
    const keyChange = ({ type, key, keyCode }) => {
      down[type === "keydown" ? "add" : "delete"](keyCode);
      Object.assign(facts, { key, keyCode, keyIsPressed: down.size > 0 });
    };
    hear("keydown", ["keyPressed"], keyChange);
    hear("keyup", ["keyReleased"], keyChange);
    hear("keypress", ["keyTyped"], () => {});
    hear("mousedown", ["mousePressed"], () => { facts.mouseIsPressed = true; });
    hear("mouseup", ["mouseReleased", "mouseClicked"], () => { facts.mouseIsPressed = false; });
    const frame = () => {
      setTimeout(frame, 1000 / facts.rate);
      if (facts.loops || facts.frameCount === 0) {
        Object.assign(facts, { frameCount: facts.frameCount + 1, deltaTime: clock.now - facts.last });
        pen.resetTransform();
        call("draw");
      }
      facts.last = clock.now;
    };
    return () => {
      call("preload");
      call("setup");
      setTimeout(frame, 1000 / facts.rate);
    };
  }

  function p5(sketch) {
    const begin = run(sketch ? this : globalThis, p5.prototype);
    if (sketch) {
      sketch(this);
      setTimeout(begin);
    }
  }
  Object.assign(p5, { Vector, Oscillator: anything, Envelope: anything, MonoSynth: anything, PolySynth: anything });
  Object.defineProperty(p5.prototype, "registerMethod", { value() {} });

  return {
    kept: [settings, facts, down],
    standsInFor(address) {
      const isP5 = /(^|\/)p5([.@-](min|dom|sound|[\d.]+))*(\.js)?$/i.test(resolve(game.page, address));
      isUsed = isUsed || isP5;
      give(isP5 ? { p5 } : {});
      return isP5;
    },
    begin: () => isUsed && (globalThis.setup || globalThis.draw) && run(globalThis, p5.prototype)(),
  };
};
