// Settings, progress, scores, homework and typed code: each file is an entry in the browser's storage.
// So a reload finds them, and two tabs do not undo each other's work.
import { put, watch } from "./memory_files.js";
import { notify, tell } from "./program.js";

const folder = "/ponglab";

// A lock file holds only within its tab. So the tabs tell each other which backups of typed code are theirs,
// and none takes over an open tab's.
const tabs = new BroadcastChannel(folder);
const heldHere = new Set();
const heldElsewhere = new Set();
tabs.onmessage = ({ data }) => (data ? data.forEach((path) => heldElsewhere.add(path)) : tabs.postMessage(heldHere));
tabs.postMessage(null); // the answers come while the program loads

function attempt(useStorage) {
  try {
    useStorage();
  } catch (error) {
    notify("This browser is not keeping your work: its storage is full or off. Save or hand in before you leave.");
  }
}

function keep(path, bytes) {
  if (bytes && /\/drafts\/\w+\.json$/.test(path)) {
    tabs.postMessage(heldHere.add(path));
  }
  if (!path.endsWith(".lock")) {
    attempt(() => (bytes ? localStorage.setItem(path, new TextDecoder().decode(bytes)) : localStorage.removeItem(path)));
  }
}

function take(key, text) {
  if (key !== null && key.startsWith(`${folder}/`) && !heldElsewhere.has(key)) {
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
