// Loads the program, and starts it.
import createProgram from "compiled-program"; // package.cmake says where it is
import * as clipboard from "./clipboard.js";
import { downloadProgram } from "./download.js";
import * as files from "./files.js";
import * as games from "./games.js";
import * as keys from "./keys.js";
import { notify, program, tell } from "./program.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import * as windows from "./windows.js";

export { program, tell }; // for tests/page

const loading = document.getElementById("loading");
const bar = loading.querySelector("progress");
const status = loading.querySelector("p");

// People type ? for #. Any other query is the host's own.
const query = /^\?(lesson|preset|assignment|moment|mode)=/.test(location.search) ? location.search : "";
const fragment = () => (location.hash || query).slice(1);

Object.assign(program.answers, clipboard.answers, files.answers, games.answers, keys.answers, sound.answers, storage.answers, windows.answers, {
  fragment,
  pageAddress: () => location.href.split("#")[0],
  openAddress: ({ address }) => /^https?:/.test(address) && !window.open(address, "_blank", "noopener"),
});

function showProgress(bytes) {
  const megabytes = (count) => (count / 1e6).toFixed(1);
  bar.value += bytes;
  status.textContent = `Loading: ${megabytes(bar.value)} of ${megabytes(bar.max)} MB`;
}

async function start() {
  status.textContent = "Loading…";
  const wasm = await WebAssembly.compile(await downloadProgram(showProgress));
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
