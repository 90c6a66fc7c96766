// Runs a canvas game's probe where it can do no harm: in a worker, in a frame that has no origin and
// so no storage, and whose policy allows no request.
import { tell } from "./program.js";

const longestSilence = 20000; // ms

const frameText = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>
let worker;
onmessage = ({ data, ports: [port] }) => {
  if (worker) worker.terminate();
  worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onmessage = (event) => port.postMessage(event.data);
  worker.onerror = (event) => port.postMessage("ended\\tcrashes\\t\\t0\\t" + event.message + "\\n");
  port.onmessage = (event) => worker.postMessage(event.data);
};
</script>`;

let frame = null;
let loaded = null;
let run = null; // the game that is running, with what it has said

function reply(text) {
  clearTimeout(run.timer);
  Object.assign(run, { text: "", owed: 0 });
  tell("gameReplied", { text });
}

function replyIfWhole() {
  clearTimeout(run.timer);
  if (run.owed > 0 && (run.done >= run.owed || run.hasEnded)) {
    run.done = 0;
    reply(run.text);
  } else if (run.owed > 0) {
    run.timer = setTimeout(() => reply(`${run.text}ended\thangs\t\t0\t\n`), longestSilence);
  }
}

function stop() {
  if (run) {
    clearTimeout(run.timer);
    run.port.close();
  }
  run = null;
}

export const answers = {
  startGame({ program }) {
    stop();
    if (!frame) {
      frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: frameText });
      frame.sandbox = "allow-scripts";
      loaded = new Promise((resolve) => { frame.onload = ({ target }) => resolve(target); });
      document.body.append(frame);
    }
    const { port1, port2 } = new MessageChannel();
    run = { port: port1, text: "", done: 0, owed: 0 };
    port1.onmessage = ({ data }) => {
      const text = String(data);
      run.text += text;
      run.done += text.endsWith("done\n") ? 1 : 0;
      run.hasEnded = run.hasEnded || /^ended\t/m.test(text);
      replyIfWhole();
    };
    loaded.then(({ contentWindow }) => contentWindow && contentWindow.postMessage(program, "*", [port2]));
  },
  askGame({ commands, takes }) {
    run.owed = takes;
    run.port.postMessage(commands);
    run.timer = setTimeout(replyIfWhole); // the program cannot be answered while it asks
  },
  endGame() {
    stop();
    if (frame) {
      frame.remove();
    }
    frame = null;
  },
};
