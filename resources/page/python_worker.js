// Python's worker, in the sandbox: Pyodide with the harness. python_start.js starts it.
import "./python_surroundings.js";
import createPyodideModule from "pyodide/pyodide.asm.mjs"; // package.cmake says where they are
import { info } from "pyodide/pyodide-lock.json";
import { loadPyodide } from "pyodide/pyodide.mjs";

const glue = `
from pyodide.ffi import to_js
def answer_page(request, tell_line, answer=answer, to_js=to_js):
    return to_js(answer(request.to_bytes(), tell_line))
`;

function load({ wasm, library, snapshot }) {
  // Pyodide fetches its files, and here nothing can be fetched.
  self.fetch = async (address) => new Response(/\.wasm$/.test(address) ? wasm : library, { headers: { "Content-Type": "application/wasm" } });
  return loadPyodide({
    createPyodideModule,
    indexURL: "pack:/",
    lockFileContents: { info, packages: {} },
    env: { PYTHONHASHSEED: "0" },
    jsglobals: {},
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
}

function serve(answer, port) {
  let toldLine = 0;
  const tellLine = (line) => {
    if (line !== toldLine) {
      port.postMessage(toldLine = line);
    }
  };
  port.onmessage = ({ data }) => {
    toldLine = 0;
    try {
      port.postMessage(answer(data, tellLine));
    } catch (error) {
      console.error(error);
      port.postMessage(null);
    }
  };
}

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    const pyodide = await load(data);
    let snapshot = null; // with which the next Python starts many times faster
    if (!data.snapshot) {
      [data.harness, glue].forEach((program) => pyodide.runPython(program));
      snapshot = pyodide.makeMemorySnapshot();
    }
    serve(pyodide.globals.get("answer_page"), port);
    self.postMessage({ snapshot }, snapshot ? [snapshot.buffer] : []);
  } catch (error) {
    self.postMessage({ uncaught: String(error.message).trim().split("\n").pop() });
  }
};
