// Downloads Python when it is first needed, and starts it in a sandbox. The program's window stands
// still meanwhile, so the page shows the progress.
import { downloadPack, showDownload } from "./download.js";
import { Sandbox } from "./sandbox.js";

const box = document.getElementById("python");
const [status, bar, cancel] = ["[role=status]", "progress", "button"].map((part) => box.querySelector(part));
const restAfterFailure = 5000; // ms, or a check would try once for each of its shots

let parts = null;
let snapshot = null; // the memory of a Python that has run the harness and no script
let failure = null;

// The first line has the sizes of the parts. See packs.cmake.
function unpack(pack) {
  let at = pack.indexOf(10) + 1;
  const sizes = new TextDecoder().decode(pack.subarray(0, at)).split(" ").map(Number);
  const [worker, wasm, library] = sizes.map((size) => pack.slice(at, at += size));
  return { worker, wasm, library };
}

async function download(signal) {
  status.textContent = "Downloading Python…";
  try {
    parts = unpack(new Uint8Array(await downloadPack("python.pack", showDownload(box, "Downloading Python"), signal)));
  } catch (error) {
    throw new Error(`Python could not be downloaded (${error.message}). Check your connection, and try again.`);
  }
}

// Its first message comes before any script has run, and so can be trusted.
function boot(sandbox, harness) {
  status.textContent = "Starting Python…";
  bar.removeAttribute("value");
  const { port1: port, port2 } = new MessageChannel(); // which does not go by way of the frame
  const viaFrame = sandbox.run(parts.worker);
  viaFrame.postMessage({ wasm: parts.wasm, library: parts.library, harness, snapshot }, [port2]);
  return new Promise((resolve, reject) => {
    viaFrame.onmessage = ({ data }) => {
      viaFrame.close();
      if (data.uncaught) {
        reject(new Error(`Python could not start (${data.uncaught}). Reload the page, or try a newer browser.`));
      } else {
        snapshot = snapshot || data.snapshot;
        resolve(port);
      }
    };
  });
}

async function start(harness) {
  const stop = new AbortController();
  const canceled = new Promise((_, reject) => {
    cancel.onclick = () => {
      reject(new Error("You canceled the start of Python. To start it, run the script again."));
      stop.abort();
    };
  });
  if (!parts) {
    await Promise.race([canceled, download(stop.signal)]);
  }
  const sandbox = new Sandbox();
  try {
    const port = await Promise.race([canceled, boot(sandbox, harness)]);
    return { port, close: () => [port, sandbox].forEach((each) => each.close()) };
  } catch (error) {
    sandbox.close();
    throw error;
  }
}

// Returns { port, close }. The message of what it throws is for the user.
export async function startPython(harness) {
  if (failure) {
    throw failure;
  }
  box.hidden = false;
  box.onmousedown = (event) => event.preventDefault(); // the keys stay with the program
  try {
    return await start(harness);
  } catch (error) {
    failure = error;
    setTimeout(() => { failure = null; }, restAfterFailure);
    throw error;
  } finally {
    box.hidden = true;
  }
}
