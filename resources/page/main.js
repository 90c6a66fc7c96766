// Loads the program, and starts it.
import createProgram from "compiled-program"; // package.cmake says where it is
import * as clipboard from "./clipboard.js";
import { downloadPack, showDownload } from "./download.js";
import * as files from "./files.js";
import * as gamepads from "./gamepads.js";
import * as games from "./games.js";
import * as keys from "./keys.js";
import { answers, callBack, notify, openWindow, program, tell } from "./program.js";
import * as python from "./python.js";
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

const parts = [clipboard, files, gamepads, games, keys, python, sound, storage, windows];
Object.assign(program.answers, answers, ...parts.map((part) => part.answers), {
  fragment,
  pageAddress: () => location.href.split("#")[0],
  openAddress: ({ address }) => /^https?:/.test(address) && !window.open(address, "_blank", "noopener"),
});

async function start() {
  status.textContent = "Loading…";
  const wasm = await WebAssembly.compile(await downloadPack("ponglab.pack", showDownload(loading, "Loading")));
  program.module = await createProgram({
    instantiateWasm: (imports, use) => WebAssembly.instantiate(wasm, imports).then(use),
    answer: (what, details) => program.answers[what](details),
    callBack,
    ...python.imports,
  });
  storage.restore();
  files.listen();
  await openWindow();
  [windows, keys, clipboard, sound].forEach((part) => part.listen());
  addEventListener("hashchange", () => fragment() && tell("link", { fragment: fragment() }));
  addEventListener("error", () => notify("Pong Lab met an error. Reload the page: your progress and code are kept."));
}

start().then(() => { loading.hidden = true; }, (error) => {
  bar.hidden = true;
  status.textContent = `Pong Lab could not start. Reload the page, or try a newer browser. (${error.message})`;
});
