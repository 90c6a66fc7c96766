// Settings, progress, scores, homework and typed code: each file is an entry in the browser's storage.
// So a reload finds them, and two tabs do not undo each other's work.
import { put, watch } from "./memory_files.js";
import { notify, tell } from "./program.js";

const folder = "/ponglab";

function attempt(useStorage) {
  try {
    useStorage();
  } catch (error) {
    notify("This browser is not keeping your work: its storage is full or off. Save or hand in before you leave.");
  }
}

function keep(path, bytes) {
  if (!path.endsWith(".lock")) {
    attempt(() => (bytes ? localStorage.setItem(path, new TextDecoder().decode(bytes)) : localStorage.removeItem(path)));
  }
}

function take(key, text) {
  if (key !== null && key.startsWith(`${folder}/`)) {
    put(key, text);
  }
}

export const answers = { keptFolder: () => folder };

export function restore() {
  watch(folder, keep);
  attempt(() => Object.entries(localStorage).forEach(([key, text]) => take(key, text)));
  addEventListener("storage", (event) => take(event.key, event.newValue));
  addEventListener("pagehide", () => tell("leaving"));
  document.addEventListener("visibilitychange", () => document.hidden && tell("leaving"));
}
