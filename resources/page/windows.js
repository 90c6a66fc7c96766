// A canvas for each of the program's windows, and the pointer on it.
import { modifiersOf, offerScreenKeyboard, takeFocus } from "./keys.js";
import { tell, view } from "./program.js";

const desk = document.getElementById("desk");
const windows = new Map();
const layers = { main: 0, panel: 1, dialog: 1, popup: 2, tip: 3 };
let raises = 0;
let scale = 1;
let held = 0; // the buttons that the program knows to be down
const fingers = new Map(); // by the browser's id: the window that each is on, and where

// On a small screen all is drawn smaller, so that the panels still fit.
function viewport() {
  const [leastWidth, leastHeight] = [1280, 600];
  scale = Math.min(1, innerWidth / leastWidth, innerHeight / leastHeight) || 1;
  desk.style.transform = scale < 1 ? `scale(${scale})` : "";
  return {
    width: Math.max(Math.floor(innerWidth / scale), leastWidth),
    height: Math.max(Math.floor(innerHeight / scale), leastHeight),
    ratio: devicePixelRatio * scale,
  };
}

function tellPointer(id, type, event, details) {
  const place = { x: event.clientX / scale, y: event.clientY / scale };
  tell("pointer", { id, type, ...place, ...modifiersOf(event), ...details }, type === "move" && `pointer on ${id}`);
}

// Qt wants all of a window's fingers in each event. One that no widget takes, it turns into the mouse.
function tellFinger(id, change, event) {
  fingers.set(event.pointerId, { id, finger: event.pointerId, x: event.clientX / scale, y: event.clientY / scale });
  const points = [...fingers.values()].filter((each) => each.id === id);
  if (change === "up") {
    fingers.delete(event.pointerId);
  }
  const kind = change === "move" && `finger ${event.pointerId}`;
  tell("touch", { id, points, changed: event.pointerId, change }, kind);
}

const isFinger = (event) => event.pointerType === "touch";

function followButtons(id, event) {
  const { buttons } = event;
  for (const button of [1, 2, 4].filter((bit) => (buttons ^ held) & bit)) {
    held ^= button;
    tellPointer(id, held & button ? "down" : "up", event, { button, buttons: held });
  }
}

function listenToCanvas(id, canvas) {
  canvas.onpointerdown = (event) => {
    takeFocus();
    canvas.setPointerCapture(event.pointerId);
    tell("raise", { id });
    if (isFinger(event)) {
      tellFinger(id, "down", event);
    } else {
      followButtons(id, event);
    }
  };
  canvas.onpointermove = (event) => {
    if (fingers.has(event.pointerId)) {
      tellFinger(id, "move", event);
    } else if (!isFinger(event)) {
      tellPointer(id, "move", event, { buttons: held });
      if (held) {
        followButtons(id, event);
      }
    }
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (fingers.has(event.pointerId)) {
      tellFinger(id, "up", event);
    } else if (!isFinger(event)) {
      followButtons(id, event);
    }
    offerScreenKeyboard(isFinger(event));
  };
  canvas.onpointerenter = (event) => isFinger(event) || tellPointer(id, "enter", event);
  canvas.onpointerleave = (event) => isFinger(event) || tellPointer(id, "leave", event);
  canvas.onwheel = (event) => {
    event.preventDefault();
    const eighths = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? -1.2 : -40; // Qt has 120 to a notch
    tellPointer(id, "wheel", event, { dx: Math.round(event.deltaX * eighths), dy: Math.round(event.deltaY * eighths) });
  };
}

function makeTitleBar(id, frame) {
  const header = document.createElement("header");
  const [title, close] = ["span", "button"].map((tag) => header.appendChild(document.createElement(tag)));
  Object.assign(close, { textContent: "×", title: "Close", tabIndex: -1, onclick: () => tell("close", { id }) });
  title.onpointerdown = (start) => {
    const [x, y] = [frame.offsetLeft, frame.offsetTop];
    tell("raise", { id });
    title.setPointerCapture(start.pointerId);
    title.onpointermove = (now) => tell("move", {
      id,
      x: Math.round(x + (now.clientX - start.clientX) / scale),
      y: Math.round(y + (now.clientY - start.clientY) / scale),
    });
  };
  title.onlostpointercapture = () => { title.onpointermove = null; };
  frame.append(header);
  return title;
}

function windowWith(id) {
  if (!windows.has(id)) {
    const frame = desk.appendChild(document.createElement("div"));
    const title = makeTitleBar(id, frame);
    const canvas = frame.appendChild(document.createElement("canvas"));
    listenToCanvas(id, canvas);
    windows.set(id, { frame, title, canvas, context: canvas.getContext("2d", { alpha: false }), kind: "dialog" });
  }
  return windows.get(id);
}

export const answers = {
  viewport,
  isHandheld: () => matchMedia("(pointer: coarse)").matches,
  placeWindow({ id, kind, visible, title, x, y, width, height }) {
    const shown = Object.assign(windowWith(id), { kind });
    Object.assign(shown.frame, { className: `window ${kind}`, hidden: !visible });
    Object.assign(shown.frame.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    shown.title.textContent = title;
  },
  raiseWindow({ id }) {
    const { frame, kind } = windowWith(id);
    frame.style.zIndex = layers[kind] * 1e7 + ++raises;
  },
  removeWindow({ id }) {
    windowWith(id).frame.remove();
    windows.delete(id);
  },
  paintWindow({ id, address, columns, rows, x, y, width, height }) {
    const { canvas, context } = windowWith(id);
    if (canvas.width !== columns || canvas.height !== rows) {
      Object.assign(canvas, { width: columns, height: rows });
      [x, y, width, height] = [0, 0, columns, rows];
    }
    const source = view(Int32Array, address, columns * rows);
    const image = new ImageData(width, height);
    const target = new Int32Array(image.data.buffer);
    for (let row = 0, to = 0; row < height; ++row) {
      for (let from = (y + row) * columns + x, end = to + width; to < end; ++from, ++to) {
        const pixel = source[from]; // red and blue change places
        target[to] = 0xff000000 | (pixel & 0xff00) | ((pixel & 0xff) << 16) | ((pixel >> 16) & 0xff);
      }
    }
    context.putImageData(image, x, y);
  },
  setCursor({ id, name }) {
    windowWith(id).canvas.style.cursor = name;
  },
  setFullScreen({ on }) {
    if (on && document.fullscreenEnabled) {
      document.documentElement.requestFullscreen().catch(() => tell("leftFullScreen"));
    } else if (document.fullscreenElement) {
      document.exitFullscreen();
    }
  },
};

export function listen() {
  addEventListener("resize", () => tell("resized", {}, "resized"));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || tell("leftFullScreen"));
  // A window that closes under a pressed button or a finger never sees it released.
  addEventListener("pointerup", (event) => {
    held &= event.buttons;
    if (fingers.has(event.pointerId)) {
      tellFinger(fingers.get(event.pointerId).id, "up", event);
    }
  });
  for (const type of ["mousedown", "contextmenu"]) {
    desk.addEventListener(type, (event) => event.preventDefault()); // the focus stays where it is
  }
}
