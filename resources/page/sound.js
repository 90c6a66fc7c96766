// Plays the program's samples, each batch right after the one before.
import { tell, view } from "./program.js";

const lead = 0.08; // seconds queued, which must outlast a slow frame
let context = null;
let queuedUntil = 0;

const isOn = () => context !== null && context.state === "running";

export const answers = {
  soundRate: () => (isOn() ? context.sampleRate : 0),
  soundRoom() {
    const seconds = lead - Math.max(queuedUntil - context.currentTime, 0);
    return seconds < 0.02 ? 0 : Math.floor(seconds * context.sampleRate);
  },
  playSound({ address, count }) {
    const buffer = context.createBuffer(1, count, context.sampleRate);
    buffer.copyToChannel(Float32Array.from(view(Int16Array, address, count), (sample) => sample / 32768), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    queuedUntil = Math.max(queuedUntil, context.currentTime);
    source.start(queuedUntil);
    queuedUntil += buffer.duration;
    return isOn();
  },
};

// A browser allows sound only from a key or a click.
function wake() {
  if (context === null) {
    context = new AudioContext();
    context.onstatechange = () => tell("soundChanged");
  }
  if (!isOn()) {
    context.resume();
  }
}

export function listen() {
  ["keydown", "mousedown", "pointerup"].forEach((type) => addEventListener(type, wake, true));
}
