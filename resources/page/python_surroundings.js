// What must be so in Python's worker before Pyodide's code is read.
const mostMemory = 512 * 2 ** 20;
const pageSize = 2 ** 16;

// Pyodide takes a refusal as a full memory, so the script gets a MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function growWithinLimit(pages) {
  if (this.buffer.byteLength + pages * pageSize > mostMemory) {
    throw new RangeError("out of memory");
  }
  return grow.call(this, pages);
};

// Pyodide tries this to tell a classic worker, where it could not import its parts. Here they are bundled.
self.importScripts = undefined;
