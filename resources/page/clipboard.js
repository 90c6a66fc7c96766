// Copy and paste.
import { field, tap } from "./keys.js";
import { notify, tell, view } from "./program.js";

let outgoing = null;

const refuse = () => notify("The browser did not allow copying. Save or export it instead.");

export const answers = {
  // The older way, since it also works on a page that came over plain http.
  copyText({ text }) {
    outgoing = text;
    field.value = " "; // Safari copies only when something is selected
    field.select();
    const copied = document.execCommand("copy");
    field.value = "";
    outgoing = null;
    if (!copied) {
      refuse();
    }
  },
  copyPicture({ address, count }) {
    const picture = new Blob([view(Uint8Array, address, count).slice()], { type: "image/png" });
    (async () => navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]))().catch(refuse);
  },
};

export function listen() {
  field.addEventListener("copy", (event) => {
    if (outgoing !== null) {
      event.clipboardData.setData("text/plain", outgoing);
      event.preventDefault();
    }
  });
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    tell("pasted", { text: event.clipboardData.getData("text/plain") });
    tap({ key: "v", control: true });
  });
}
