// Runs a browser game for Pong Lab. docs/probes.md gives the protocol.
//
// Pong Lab joins these files into one program, with `game`: { mode, seed, page, files,
// traced, pictures }. It runs under Node.js, in the page's sandboxed worker, or in a real browser.
const game = require("game");

function underNode(process, nodeRequire) {
  const write = (text) => process.stdout.write(text);
  if (game.mode === "watch") {
    require("server").serve(game, nodeRequire, process);
    return;
  }
  const lineOfMistake = (text) => {
    try {
      return new (nodeRequire("vm").Script)(text, { filename: "script" }) && 0;
    } catch (error) {
      return Number(/^script:(\d+)/.exec(error.stack)[1]);
    }
  };
  const probe = require("probe").start(game, write, lineOfMistake);
  process.on("unhandledRejection", probe.complain);
  process.stdin.setEncoding("utf8").on("data", probe.hear).on("end", () => process.exit());
}

function inWorker(worker) {
  const post = worker.postMessage.bind(worker);
  const listen = worker.addEventListener.bind(worker);
  const probe = require("probe").start(game, post, () => 0);
  listen("unhandledrejection", (event) => {
    event.preventDefault(); // it is the game's error, and not the page's
    probe.complain(event.reason);
  });
  listen("message", (event) => probe.hear(event.data));
}

if (typeof process === "object") {
  underNode(process, process.mainModule.require.bind(process.mainModule));
} else if (typeof document === "object") {
  require("live").follow(game);
} else {
  inWorker(globalThis);
}
