// A canvas's 2D context that paints nothing, and tells where each solid shape would be.
const identity = [1, 0, 0, 1, 0, 0];

const times = ([a, b, c, d, e, f], [g, h, i, j, k, l]) => (
  [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f]);

function isFaint(style) {
  const alpha = /^(?:rgba|hsla)\(.*[,/]\s*([\d.]+)\s*\)$/.exec(String(style));
  return style === "transparent" || (alpha !== null && Number(alpha[1]) < 0.5);
}

const idle = "clearRect closePath clip setLineDash strokeText putImageData".split(" ");

class Context {
  constructor(canvas, note) {
    Object.assign(this, { canvas, note, matrix: identity, stack: [], parts: [], globalAlpha: 1, lineWidth: 1, font: "10px" });
  }

  get [Symbol.toStringTag]() { return "CanvasRenderingContext2D"; }

  // A ball that spins is no bigger for that.
  place(kind, x, y, width, height) {
    const [a, b, c, d, e, f] = this.matrix;
    const [centerX, centerY] = [Number(x) + width / 2, Number(y) + height / 2];
    const size = [Math.abs(width) * Math.hypot(a, b), Math.abs(height) * Math.hypot(c, d)];
    const [w, h] = Math.abs(b) > Math.abs(a) ? size.reverse() : size;
    const [left, top] = [a * centerX + c * centerY + e - w / 2, b * centerX + d * centerY + f - h / 2];
    return { kind, left, top, right: left + w, bottom: top + h };
  }

  show(parts, style) {
    if (this.note.isWanted() && this.globalAlpha >= 0.5 && !isFaint(style)) {
      parts.forEach((part) => this.note.shape(this.canvas, part));
    }
  }

  extend(part) {
    const last = this.parts.pop() || part;
    const isPoint = last.left === last.right && last.top === last.bottom;
    this.parts.push({
      kind: isPoint ? part.kind : "box", left: Math.min(last.left, part.left), top: Math.min(last.top, part.top),
      right: Math.max(last.right, part.right), bottom: Math.max(last.bottom, part.bottom) });
  }

  save() { this.stack = [...this.stack.slice(-50), { matrix: this.matrix, globalAlpha: this.globalAlpha, fillStyle: this.fillStyle }]; }
  restore() { Object.assign(this, this.stack.pop()); }
  transform(...matrix) { this.matrix = times(this.matrix, matrix); }
  setTransform(...matrix) { this.matrix = matrix.length === 6 ? matrix : identity; }
  resetTransform() { this.matrix = identity; }
  translate(x, y) { this.transform(1, 0, 0, 1, x, y); }
  scale(x, y) { this.transform(x, 0, 0, y, 0, 0); }
  rotate(angle) { this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0); }

  beginPath() { this.parts = []; }
  add(part) { this.parts = [...this.parts.slice(-200), part]; }
  moveTo(x, y) { this.add(this.place("box", x, y, 0, 0)); }
  lineTo(x, y) { this.extend(this.place("box", x, y, 0, 0)); }
  quadraticCurveTo(...numbers) { this.lineTo(...numbers.slice(-2)); }
  bezierCurveTo(...numbers) { this.lineTo(...numbers.slice(-2)); }
  rect(...box) { this.add(this.place("box", ...box)); }
  roundRect(...box) { this.rect(...box); }
  arc(x, y, radius) { this.ellipse(x, y, radius, radius); }
  ellipse(x, y, across, down) { this.extend(this.place("round", x - across, y - down, 2 * across, 2 * down)); }
  fill(path) { this.show((path && path.parts) || this.parts, this.fillStyle); }

  stroke(path) {
    const pen = this.lineWidth * Math.hypot(...this.matrix.slice(0, 2)) / 2;
    this.show(((path && path.parts) || this.parts).map((part) => (
      part.left === part.right ? { ...part, left: part.left - pen, right: part.right + pen }
        : part.top === part.bottom ? { ...part, top: part.top - pen, bottom: part.bottom + pen } : part)), this.strokeStyle);
  }

  fillRect(...box) { this.show([this.place("box", ...box)], this.fillStyle); }
  strokeRect(...box) { this.show([this.place("box", ...box)], this.strokeStyle); }
  measureText(text) { return { width: 0.5 * String(text).length * Number((/(\d+)p/.exec(this.font) || [0, 10])[1]) }; }
  createLinearGradient() { return { addColorStop() {} }; }
  createRadialGradient() { return { addColorStop() {} }; }
  createPattern() { return {}; }

  fillText(text, x, y) {
    const { width } = this.measureText(text);
    this.show([this.place("text", this.textAlign === "center" ? x - width / 2 : x, y - 12, width, 12)]);
  }

  drawImage(image, ...numbers) {
    this.show([this.place("image", ...(numbers.length === 2 ? [...numbers, image.width, image.height] : numbers.slice(-4)))]);
  }
}

idle.forEach((name) => { Context.prototype[name] = () => {}; });
Context.prototype.arcTo = Context.prototype.lineTo;

exports.Context = Context;
