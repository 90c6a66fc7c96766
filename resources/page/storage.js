// Settings, progress, scores, homework and typed code: each file is an entry in the browser's storage.
// The program reads what is stored now and stores what it writes at once, so tabs share it as windows share a disk.
import { isInProgram } from "./entries.js";
import { put, watch } from "./memory_files.js";
import { interrupt, notify, tell } from "./program.js";

const folder = "/ponglab";
const isWork = (path) => /\/(work|drafts)\//.test(path);
const timeKey = (path) => `modified ${path}`; // of two versions of an assignment, the program prefers the later work
const seen = new Map(); // each entry as this tab last read or wrote it
const refused = new Set(); // files that are only in memory
let isFresh = false;
let askedToLast = false;
let toldOfRefusal = false;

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
    return true;
  } catch (error) {
    if (!toldOfRefusal) {
      toldOfRefusal = true;
      notify("This browser is not keeping your work: its storage is full or off. Save or hand in before you leave.");
    }
    return false;
  }
}

// Else the browser may clear it to make room. Firefox asks the user, so wait until there is work to keep.
function askToLast() {
  if (!askedToLast && navigator.storage && navigator.storage.persist) {
    askedToLast = true;
    navigator.storage.persist().catch(() => {});
  }
}

function keep(path, bytes) {
  if (bytes && /\/drafts\/\w+\.json$/.test(path)) {
    tabs.postMessage(heldHere.add(path));
  }
  refused.delete(path);
  if (bytes === null) {
    return !seen.delete(path) || attempt(() => [path, timeKey(path)].forEach((key) => localStorage.removeItem(key)));
  }
  if (path.endsWith(".lock")) {
    return true;
  }
  const text = new TextDecoder().decode(bytes);
  const store = () => {
    localStorage.setItem(timeKey(path), Date.now());
    localStorage.setItem(path, text);
  };
  if (!attempt(store)) {
    refused.add(path);
    return false;
  }
  seen.set(path, text);
  if (isWork(path)) {
    askToLast();
  }
  return true;
}

// The browser's "storage" events would not do: a tab that sleeps or is in the history misses them.
function takeOtherTabsChanges() {
  if (isFresh) {
    return;
  }
  isFresh = true;
  queueMicrotask(() => { isFresh = false; }); // nothing changes until the program has returned
  let stored;
  try {
    stored = new Map(Object.entries(localStorage).filter(([key]) => key.startsWith(`${folder}/`) && !heldElsewhere.has(key)));
  } catch (error) {
    return; // it is off, as the first write will tell
  }
  for (const path of new Set([...seen.keys(), ...stored.keys()])) {
    if (!stored.has(path)) {
      seen.delete(path);
      put(path, null);
    } else if (stored.get(path) !== seen.get(path)) {
      seen.set(path, stored.get(path));
      put(path, stored.get(path), Number(localStorage.getItem(timeKey(path))));
    }
  }
}

// If the program is waiting for Python, the page may be gone before that message has its turn.
function leave() {
  tell("leaving");
  if (isInProgram()) {
    interrupt("keepWork");
  }
}

function askBeforeLosingWork(event) {
  leave();
  if ([...refused].some(isWork)) {
    event.preventDefault();
  }
}

export const answers = { keptFolder: () => folder };

export function restore() {
  watch(folder, keep, takeOtherTabsChanges);
  addEventListener("beforeunload", askBeforeLosingWork);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}
