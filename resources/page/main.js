// Loads the program, and starts it.
import * as clipboard from "./clipboard.js";
import * as files from "./files.js";
import * as keys from "./keys.js";
import createProgram from "./ponglab.js";
import { notify, program, tell } from "./program.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import * as windows from "./windows.js";

const loading = document.getElementById("loading");
const bar = loading.querySelector("progress");
const status = loading.querySelector("p");

// People type ? for #. Any other query is the host's own.
const query = /^\?(lesson|preset|assignment|moment|mode)=/.test(location.search) ? location.search : "";
const fragment = () => (location.hash || query).slice(1);

Object.assign(program.answers, clipboard.answers, files.answers, sound.answers, storage.answers, windows.answers, {
  fragment,
  pageAddress: () => location.href.split("#")[0],
  openAddress: ({ address }) => /^https?:/.test(address) && !window.open(address, "_blank", "noopener"),
});

// It is packed beforehand, since many hosts compress nothing.
async function download() {
  const response = await fetch("ponglab.pack");
  if (!response.ok) {
    throw new Error(`ponglab.pack: the server answered ${response.status}`);
  }
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      status.textContent = `Loading: ${megabytes(bar.value)} of ${megabytes(bar.max)} MB`;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
  status.textContent = "Loading…";
  const wasm = await WebAssembly.compile(await download());
  program.module = await createProgram({
    instantiateWasm: (imports, use) => WebAssembly.instantiate(wasm, imports).then(use),
    answer: (what, details) => program.answers[what](details),
  });
  storage.restore();
  files.listen();
  program.module.callMain([]);
  program.running = true;
  [windows, keys, clipboard, sound].forEach((part) => part.listen());
  addEventListener("hashchange", () => fragment() && tell("link", { fragment: fragment() }));
  addEventListener("error", () => notify("Pong Lab met an error. Reload the page: your progress and code are kept."));
  loading.hidden = true;
}

start().catch((error) => {
  bar.hidden = true;
  status.textContent = `Pong Lab could not start. Reload the page, or try a newer browser. (${error.message})`;
});
