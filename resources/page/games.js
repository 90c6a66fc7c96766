// Runs a canvas game's probe, in a sandbox.
import { tell } from "./program.js";
import { Sandbox } from "./sandbox.js";

const longestSilence = 20000; // ms

let sandbox = null;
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
    sandbox = sandbox || new Sandbox();
    run = { port: sandbox.run(program), text: "", done: 0, owed: 0 };
    run.port.onmessage = ({ data }) => {
      const text = data && data.uncaught ? `ended\tcrashes\t\t0\t${data.uncaught}\n` : String(data);
      run.text += text;
      run.done += text.endsWith("done\n") ? 1 : 0;
      run.hasEnded = run.hasEnded || /^ended\t/m.test(text);
      replyIfWhole();
    };
  },
  askGame({ commands, takes }) {
    run.owed = takes;
    run.port.postMessage(commands);
    run.timer = setTimeout(replyIfWhole); // the program cannot be answered while it asks
  },
  endGame() {
    stop();
    if (sandbox) {
      sandbox.close();
    }
    sandbox = null;
  },
};
