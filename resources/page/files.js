// Uploads and downloads. Each upload has a folder of its own, and all that is written is downloaded.
import { makeFolder, put, watch } from "./memory_files.js";
import { notify, tell } from "./program.js";

const root = "/files";
const mostBytes = 500e6;
let folders = 0;

const newFolder = () => makeFolder(`${root}/${++folders}`);

function download(path, bytes) {
  if (bytes !== null) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
}

// Returns the path to open: a folder, a game's page, or the first file that is not a script which another may name.
async function receive(files) {
  if (files.length === 0) {
    return "";
  }
  const folder = newFolder();
  try {
    if (files.reduce((sum, file) => sum + file.size, 0) > mostBytes) {
      throw new Error(`it is more than ${mostBytes / 1e6} MB`);
    }
    for (const file of files) {
      put(`${folder}/${file.webkitRelativePath || file.name}`, new Uint8Array(await file.arrayBuffer()));
    }
  } catch (error) {
    notify(`That could not be read: ${error.message}`);
    return "";
  }
  const main = files.find((file) => /\.html?$/i.test(file.name)) || files.find((file) => !/\.(lua|py)$/i.test(file.name)) || files[0];
  return `${folder}/${main.webkitRelativePath.split("/")[0] || main.name}`;
}

async function fetchBeside(path) {
  try {
    const address = path.split("/").map(encodeURIComponent).join("/");
    const response = await fetch(`./${address}`, { cache: "no-cache" }).catch(() => {
      throw new Error("there is no connection, or this site does not let a page read it. "
        + "Download the file yourself, and choose Lessons > Open an Assignment");
    });
    if (!response.ok) {
      throw new Error(`the server answered ${response.status}`);
    }
    if (/^text\/html/.test(response.headers.get("Content-Type")) && /^\s*</.test(await response.clone().text())) {
      throw new Error("the server sent a web page in its place, perhaps to have you log in");
    }
    return { path: await receive([new File([await response.blob()], path.split("/").pop())]) };
  } catch (error) {
    return { failure: `${path} could not be fetched from beside this page: ${error.message}` };
  }
}

export const answers = {
  newFolder,
  upload({ folder }) {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory: folder });
    input.onchange = input.oncancel = async () => tell("uploaded", { path: await receive([...input.files]) });
    input.click();
  },
  fetchBeside({ path }) {
    fetchBeside(path).then((result) => tell("fetched", result));
  },
};

export function listen() {
  watch(root, download);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const path = await receive([...event.dataTransfer.files]);
    if (path) {
      tell("dropped", { path });
    }
  });
}
