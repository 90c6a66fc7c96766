// The program's files are in memory. This tells which of them it has written or removed.
import { program } from "./program.js";

const watchers = [];
const touched = new Set();
let isOurs = false;

const system = () => program.module.FS;

// Once the program has returned, so that a save's temporary file has gone.
function report() {
  for (const path of touched) {
    const bytes = system().analyzePath(path).exists ? system().readFile(path) : null;
    watchers.filter(({ folder }) => path.startsWith(`${folder}/`)).forEach(({ use }) => use(path, bytes));
  }
  touched.clear();
}

function after(name, pathsOf) {
  const original = system()[name];
  system()[name] = (...given) => {
    const result = original(...given);
    for (const path of isOurs ? [] : pathsOf(...given)) {
      touched.add(path);
      queueMicrotask(report);
    }
    return result;
  };
}

// Emscripten 3.1.69 only hides a file that another is renamed over. It comes back when that one is removed.
function removeWhatRenamingReplaces() {
  const { rename } = system();
  system().rename = (from, to) => {
    const [source, target] = [from, to].map((path) => system().analyzePath(path).object);
    if (source && target && source !== target && system().isFile(target.mode)) {
      system().unlink(to);
    }
    rename(from, to);
  };
}

// `use` gets a file's bytes, or null if it was removed.
export function watch(folder, use) {
  if (watchers.length === 0) {
    removeWhatRenamingReplaces();
    after("close", (stream) => (stream.isWrite && system().isFile(stream.node.mode) ? [stream.path] : []));
    after("rename", (from, to) => [from, to]);
    after("unlink", (path) => [path]);
  }
  system().mkdirTree(folder);
  watchers.push({ folder, use });
}

export function makeFolder(path) {
  system().mkdirTree(path);
  return path;
}

// Null removes the file. Nobody is told.
export function put(path, contents) {
  isOurs = true;
  try {
    makeFolder(path.slice(0, path.lastIndexOf("/")));
    if (contents !== null) {
      system().writeFile(path, contents);
    } else if (system().analyzePath(path).exists) {
      system().unlink(path);
    }
  } finally {
    isOurs = false;
  }
}
