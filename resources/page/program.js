// The way to the program (widgets/browser/bridge.h), and a line for the user when it cannot speak.
import { enter, suspendable } from "./entries.js";

export const program = { module: null, running: false, answers: {} };

// Half of a surrogate pair is not Unicode, and the program would refuse the message.
const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value);

const compiledFunction = (address) => program.module.getWasmTableEntry(address);
const suspendables = new Map();
let listener = 0; // the address of the function that takes messages
let reply = null;

function suspendableAt(address) {
  if (!suspendables.has(address)) {
    suspendables.set(address, suspendable(compiledFunction(address)));
  }
  return suspendables.get(address);
}

function deliver(take, what, details) {
  reply = null;
  return take(...[what, JSON.stringify(details, wellFormed)].map((text) => program.module.stringToNewUTF8(text)));
}

const send = (what, details, kind) => enter({ call: () => deliver(suspendableAt(listener), what, details), result: () => reply, kind });

export const answers = {
  connect({ address }) { listener = address; },
  reply({ answer }) { reply = answer; },
};

// Qt's timers and wake-ups.
export function callBack(address, argument) {
  enter({ call: () => suspendableAt(address)(argument), kind: `${address} ${argument}` });
}

export async function openWindow() {
  program.module.callMain([]);
  const running = await send("open", {});
  if (!running) {
    throw new Error("its window did not open");
  }
  Object.assign(program, { running });
}

// Returns the program's answer, or a promise of it if the program is waiting for Python.
// A message of some `kind` makes the one before it needless, if that is of the same kind.
export function tell(what, details = {}, kind = undefined) {
  return program.running ? send(what, details, kind) : null;
}

// For what the browser must have before its event ends. The program may be in the middle of anything,
// so the listener must change nothing in it.
export function interrupt(what) {
  if (!program.running) {
    return null;
  }
  deliver(compiledFunction(listener), what, {});
  return reply;
}

// A view of its memory, which is good only until the program next runs.
export function view(Type, address, count) {
  return new Type(program.module.HEAPU8.buffer, address, count);
}

export function notify(text) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  notice.hidden = false;
  notice.onclick = () => { notice.hidden = true; };
}
