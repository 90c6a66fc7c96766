// Takes the program's requests to Python, and its answers back (widgets/browser/python_exchange.cpp).
import { canSuspend, suspending } from "./entries.js";
import { view } from "./program.js";
import { startPython } from "./python_start.js";

const kinds = { unavailable: -1, answered: 0, timedOut: 1, crashed: 2 };
const mostPythons = 3;
const mostBytes = 4 * 2 ** 20;
const beat = 100; // ms

const pythons = new Map(); // by author, with the one that was used last at the end
let harness = "";
let asked = null; // the request that has no answer yet
let watchdog = 0;
let bytes = null; // of the last outcome, until the program has room for them

function end(author) {
  pythons.get(author).close();
  pythons.delete(author);
}

function settle(kind, answer = new Uint8Array()) {
  const { author, lastLine, outcome, resolve } = asked;
  asked = null;
  if (kind === kinds.timedOut || kind === kinds.crashed) {
    end(author);
  }
  bytes = answer;
  view(Int32Array, outcome, 3).set([kind, lastLine, bytes.length]);
  resolve();
}

// A script may have taken over its worker, so this trusts nothing.
function hear(author, message) {
  if (!asked || asked.author !== author) {
    return;
  }
  if (typeof message === "number") {
    asked.lastLine = message;
  } else if (message instanceof Uint8Array && message.length <= mostBytes) {
    settle(kinds.answered, message);
  } else {
    settle(kinds.crashed);
  }
}

// It counts beats and reads no clock, so the time in which the tab sleeps is not held against a script.
function watch() {
  if (!asked || !pythons.has(asked.author)) {
    clearInterval(watchdog);
    watchdog = 0;
  } else if (--asked.beatsLeft < 0) {
    settle(kinds.timedOut);
  }
}

function send(python, request) {
  pythons.delete(asked.author);
  pythons.set(asked.author, python);
  python.port.postMessage(request);
  watchdog = watchdog || setInterval(watch, beat);
}

async function startAndSend(author, request) {
  if (pythons.size === mostPythons) {
    end(pythons.keys().next().value);
  }
  try {
    const python = await startPython(harness);
    python.port.onmessage = ({ data }) => hear(author, data);
    send(python, request);
  } catch (error) {
    settle(kinds.unavailable, new TextEncoder().encode(error.message));
  }
}

export const imports = {
  waitForPython: suspending((author, address, size, patience, outcome) => new Promise((resolve) => {
    const request = view(Uint8Array, address, size).slice();
    asked = { author, lastLine: 0, beatsLeft: Math.ceil(patience / beat), outcome, resolve };
    if (pythons.has(author)) {
      send(pythons.get(author), request);
    } else {
      startAndSend(author, request);
    }
  })),
  copyPythonsBytes: (address) => view(Uint8Array, address, bytes.length).set(bytes),
};

export const answers = {
  runsPython: () => canSuspend,
  useHarness({ program }) { harness = program; },
};
