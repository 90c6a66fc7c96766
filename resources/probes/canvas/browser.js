// A window with a clock that only its own timers move, so that no frame takes real time.
const { Context } = require("context");
const { anything, makeDocument } = require("elements");

const screenFrame = 1000 / 60;
const epoch = 1e12;
const namedKeys = { space: [" ", 32], return: ["Enter", 13], escape: ["Escape", 27], tab: ["Tab", 9],
  left: ["ArrowLeft", 37], up: ["ArrowUp", 38], right: ["ArrowRight", 39], down: ["ArrowDown", 40] };

// They are not enumerable, so that they do not pass for the game's own variables.
function give(members) {
  Object.entries(members).forEach(([name, value]) => Object.defineProperty(globalThis, name, { value, writable: true, configurable: true, enumerable: false }));
}

// Games use it to wait for the page, to find the canvas and to hear keys.
function makeJQuery(document) {
  const $ = (what) => {
    const found = typeof what === "string" ? document.querySelectorAll(what) : [what];
    const on = (types, callback) => types.split(" ").forEach((type) => found.forEach((each) => each.addEventListener(type, callback)));
    const own = { on, bind: on, ready: (callback) => document.addEventListener("DOMContentLoaded", callback) };
    const facts = { get: (index) => found[index], width: () => found[0].clientWidth, height: () => found[0].clientHeight, val: () => found[0].value };
    const chain = new Proxy(found, { get: (_, key) => found[key] || facts[key] || (key === Symbol.toStringTag ? "jQuery" : (...given) => {
      (own[key] || ((callback) => /^(key|mouse|click)/.test(key) && on(key, callback)))(...given);
      return chain;
    }) });
    return typeof what === "function" ? chain.ready(what) : chain;
  };
  return $;
}

exports.install = (game, { say, complain, end }) => {
  const clock = { now: 0, numbers: 0, boundary: null };
  const state = { showsShapes: false, printed: 0 };
  const pointer = { x: 0, y: 0 };
  const timers = [];
  const listeners = [];
  const held = new Set();

  const guarded = (action) => {
    try {
      action();
    } catch (error) {
      complain(error);
    }
  };
  const schedule = (timer) => {
    timers.push(timer);
    timers.sort((a, b) => a.due - b.due || a.number - b.number);
    return timer.number;
  };
  const start = (callback, wait, period, given) => schedule({ callback, due: clock.now + wait, period, given, number: ++clock.numbers });
  const wait = (ms) => Math.max(Math.floor(ms) || 0, 4);
  const cancel = (number) => timers.splice(0, Infinity, ...timers.filter((timer) => timer.number !== number));
  const fire = (type, facts, targets) => targets.forEach((target) => {
    const event = { type, target: targets[0], currentTarget: target, timeStamp: clock.now, preventDefault() {}, stopPropagation() {}, ...facts };
    const own = listeners.filter((each) => each.target === target && each.type === type);
    listeners.splice(0, Infinity, ...listeners.filter((each) => !(each.once && own.includes(each))));
    give({ event });
    [...own.map(({ callback }) => callback), target[`on${type}`]].filter(Boolean)
      .forEach((callback) => guarded(() => (callback.handleEvent ? callback.handleEvent(event) : callback.call(target, event))));
  });
  const note = {
    isWanted: () => state.showsShapes,
    shape(canvas, { kind, left, top, right, bottom }) {
      say("canvas", 0, 0, canvas.width, canvas.height);
      say("shape", kind, left, top, right - left, bottom - top);
    },
  };
  const later = (callback) => start(callback, 0, 0, []);
  const { document, elements, Element } = makeDocument(game, { listeners, note, later, fire });
  const everywhere = () => [...document.querySelectorAll("canvas"), document.body, document, globalThis];
  const storage = () => {
    const items = {};
    return { getItem: (key) => (key in items ? items[key] : null), setItem: (key, value) => { items[key] = String(value); }, removeItem() {}, clear() {} };
  };
  const requestAnimationFrame = (callback) => start(callback, screenFrame - (clock.now + 1e-6) % screenFrame + 1e-6, 0, null);
  const RealDate = Date;

  give(Object.fromEntries(elements.filter(({ id }) => id && !(id in globalThis)).map((element) => [element.id, element])));
  const named = Object.keys(Object.getOwnPropertyDescriptors(globalThis)).filter((name) => globalThis[name] instanceof Element);
  named.forEach((name) => Object.defineProperty(globalThis, name, { enumerable: true }));
  ["process", "Buffer", "onmessage", "name", "close", "postMessage", "importScripts"].forEach((name) => Reflect.deleteProperty(globalThis, name));
  give({
    window: globalThis, self: globalThis, document, innerWidth: 1280, innerHeight: 720, devicePixelRatio: 1,
    screen: { width: 1280, height: 720 }, navigator: { userAgent: "", getGamepads: () => [] }, localStorage: storage(), sessionStorage: storage(),
    location: { search: "", hash: "", href: "", reload() {} }, performance: { now: () => clock.now },
    console: new Proxy({}, { get: () => () => { state.printed += 1; } }), alert() {}, confirm: () => true, prompt: (_, usual) => usual || "1",
    setTimeout: (callback, ms, ...given) => start(callback, wait(ms), 0, given),
    setInterval: (callback, ms, ...given) => start(callback, wait(ms), wait(ms), given),
    requestAnimationFrame, clearTimeout: cancel, clearInterval: cancel, cancelAnimationFrame: cancel,
    addEventListener: Element.prototype.addEventListener.bind(globalThis), removeEventListener: Element.prototype.removeEventListener,
    getComputedStyle: () => ({ getPropertyValue: () => "" }), matchMedia: () => ({ matches: false, addEventListener() {} }), focus() {}, scrollTo() {},
    fetch: () => new Promise(() => {}), AudioContext: anything, FontFace: anything, Howl: anything, ResizeObserver: anything,
    HTMLElement: Element, HTMLCanvasElement: Element, CanvasRenderingContext2D: Context,
    Audio: function () { return new Element("audio"); }, Image: function () { return new Element("img"); },
    Path2D: function () { return new Context(null, note); },
    Date: new Proxy(RealDate, {
      construct: (_, given) => new RealDate(...(given.length > 0 ? given : [epoch + clock.now])),
      get: (_, key) => (key === "now" ? () => Math.floor(epoch + clock.now) : RealDate[key]),
    }),
  });
  const sketch = require("sketch").prepare({ game, document, pointer, clock, give });
  const settle = async () => {
    for (let turn = 0; turn < 8; ++turn) {
      await null; // promises that the game waits for
    }
  };

  // A game may have several timers. A frame ends when one of them comes round again.
  async function runFrame(delay) {
    const began = clock.now;
    const sites = new Set();
    clock.now += 1000 * delay;
    while (timers.length > 0 && timers[0].due <= began + 1000 * delay + 250) {
      const site = String(timers[0].callback);
      if (sites.size > 0 && (site === clock.boundary || sites.has(site))) {
        clock.boundary = site;
        break;
      }
      sites.add(site);
      const timer = timers.shift();
      clock.now = Math.max(clock.now, timer.due);
      if (timer.period > 0) {
        schedule({ ...timer, due: clock.now + timer.period });
      }
      guarded(() => (typeof timer.callback === "string" ? Function(timer.callback) : timer.callback).apply(globalThis, timer.given || [clock.now]));
      await settle();
    }
    clock.now += clock.now === began ? screenFrame : 0;
    return (clock.now - began) / 1000;
  }

  async function load(failed) {
    const useLibrary = (address) => {
      if (/jquery[^/]*$/i.test(address)) {
        give({ $: makeJQuery(document), jQuery: makeJQuery(document) });
        return true;
      }
      return sketch.standsInFor(address);
    };
    require("scripts").runScripts(game, { guarded, failed, useLibrary });
    await settle();
    document.readyState = "complete";
    fire("DOMContentLoaded", {}, [document, globalThis]);
    fire("load", {}, [document.body, globalThis]);
    guarded(sketch.begin);
    await settle();
    if (elements.every(({ tagName }) => tagName !== "CANVAS") && timers.length + listeners.length === 0) {
      end("quits");
    }
  }

  return {
    state, pointer, held, runFrame, load,
    kept: [clock, timers, listeners, pointer, ...sketch.kept],
    key(name, down) {
      const [key, keyCode] = namedKeys[name] || [name, name.toUpperCase().charCodeAt(0)];
      const code = name === "space" ? "Space" : namedKeys[name] ? key : (/\d/.test(name) ? "Digit" : "Key") + name.toUpperCase();
      held[down ? "add" : "delete"](name);
      fire(down ? "keydown" : "keyup", { key, code, keyCode, which: keyCode, repeat: false }, everywhere());
      const typed = key.length === 1 ? key.charCodeAt(0) : keyCode;
      if (down && (key.length === 1 || name === "return")) {
        fire("keypress", { key, code, keyCode: typed, which: typed, charCode: typed }, everywhere());
      }
    },
    mouse(x, y, down) {
      Object.assign(pointer, { x, y });
      const facts = { x, y, clientX: x, clientY: y, pageX: x, pageY: y, offsetX: x, offsetY: y, button: 0 };
      (down ? ["mousemove", "pointerdown", "mousedown"] : ["pointerup", "mouseup", "click"]).forEach((type) => fire(type, facts, everywhere()));
    },
    press(index) {
      const hears = (each) => each.onclick || each.onsubmit || listeners.some(({ target, type }) => target === each && /click|submit|mousedown/.test(type));
      const button = elements.filter((each) => hears(each) && !everywhere().includes(each))[index];
      ["mousedown", "click", "submit"].forEach((type) => fire(type, {}, button ? [button] : []));
    },
  };
};
