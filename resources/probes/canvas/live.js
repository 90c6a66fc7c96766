// For `watch`, in a real browser: sends a row whenever one of the game's timers has moved something.
const { Variables } = require("variables");

exports.follow = () => {
  const watched = globalThis.ponglabWatched;
  const address = document.currentScript.src;
  const variables = new Variables();
  const realTimeout = setTimeout.bind(globalThis);
  let rows = "";
  let last = { time: performance.now(), values: "" };
  let calls = 0;

  Object.defineProperty(globalThis, "__probe", { value: {
    declare: (...details) => variables.declare(...details),
    at(file, line, self) {
      if (self && self.constructor) {
        variables.instances[self.constructor.name] = self;
      }
    },
  } });

  function noteFrame() {
    if (calls++ % 30 === 0) {
      variables.learn(watched);
    }
    const now = { time: performance.now(), values: watched.map((path) => variables.read(path)).join("\t") };
    if (now.values !== last.values) {
      rows += `frame\t${(now.time - last.time) / 1000}\t${now.values}\n`;
      last = now;
    }
  }

  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const real = globalThis[name].bind(globalThis);
    globalThis[name] = (callback, ...rest) => real((...given) => {
      (typeof callback === "string" ? Function(callback) : callback)(...given);
      noteFrame();
    }, ...rest);
  }

  const send = async () => {
    const body = rows;
    rows = "";
    await (body && fetch(address, { method: "POST", body }));
    realTimeout(send, 200);
  };
  send();
};
