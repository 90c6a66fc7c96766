// Stops the game between two frames, and does what Pong Lab asks there.
const { Variables, asNumber } = require("variables");

const mostStatements = 30e6; // in one frame

// Mulberry32
function seedChance(seed) {
  let state = seed;
  Math.random = () => {
    state = (state + 0x6D2B79F5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), 1 | state);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), 61 | bits);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

exports.start = (game, send, lineOfMistake) => {
  let lines = [];
  let watched = [];
  let fence = [];
  let isFencedOut = false;
  let tracedValues = null;
  let statements = 0;
  let isOver = false;
  const place = { file: -1, line: 0 };
  const peeks = new Map();
  const saved = new Map();

  const say = (...words) => lines.push(words.join("\t"));
  const flush = () => {
    send(lines.map((line) => `${line}\n`).join(""));
    lines = [];
  };
  const where = () => [game.traced[place.file] || "", place.line];
  const end = (why, text = "") => {
    if (!isOver) {
      say("ended", why, ...where(), text);
      flush();
    }
    isOver = true;
  };
  // As in a browser, an error ends only the callback that it is in.
  const complain = (error) => isOver || say("error", ...where(), String(error).split("\n")[0]);

  const browser = require("browser").install(game, { say, complain, end });
  const variables = new Variables();
  const values = () => watched.map((path) => variables.read(path)).join("\t");
  const noteChange = () => {
    if (tracedValues !== null && tracedValues !== values()) {
      tracedValues = values();
      say("now", tracedValues);
    }
  };

  // Pong Lab has put calls of these into the game's scripts.
  Object.defineProperty(globalThis, "__probe", { value: {
    declare: (...details) => variables.declare(...details),
    at(file, line, self) {
      if (++statements > mostStatements) {
        end(browser.state.printed > 1e6 ? "floods" : "hangs");
        throw new Error("stopped");
      }
      place.file = file;
      place.line = line;
      if (self && self.constructor) {
        variables.instances[self.constructor.name] = self;
      }
      if (tracedValues === null) {
        return false;
      }
      noteChange();
      say("at", ...where());
      return peeks.has(where().join());
    },
    peek(evaluate) {
      const [file, line, traced] = [place.file, place.line, tracedValues];
      const expressions = peeks.get(where().join());
      tracedValues = null;
      say("peeked", ...expressions.map((expression) => {
        try {
          return asNumber(evaluate(expression));
        } catch (error) {
          return NaN; // most of the expressions are guesses
        }
      }));
      [place.file, place.line, tracedValues] = [file, line, traced];
    },
  } });

  const endFrame = (seconds) => {
    noteChange();
    const now = watched.map((path) => variables.read(path));
    say("frame", seconds, ...now);
    isFencedOut = fence.length > 0 && !(fence[0] <= now[0] && now[0] <= fence[1] && fence[2] <= now[1] && now[1] <= fence[3]);
  };

  const commands = {
    async step(count, delay) {
      for (let frame = 0; frame < Number(count) && !isFencedOut && !isOver; ++frame) {
        statements = browser.state.printed = 0;
        endFrame(await browser.runFrame(Number(delay)));
      }
    },
    save: (slot) => saved.set(slot, variables.snapshot(browser.kept)),
    restore(slot) {
      commands.fence();
      commands.shapes("0");
      commands.trace("0");
      [...browser.held].forEach((name) => browser.key(name, false));
      saved.get(slot)();
    },
    done: () => say("done") && flush(),
    variables: () => variables.find().forEach((path) => say("variable", path, variables.read(path))),
    watch: (...paths) => variables.learn(watched = paths),
    read() {
      tracedValues = tracedValues && values();
      say("frame", 0, values());
    },
    set: (path, value) => variables.learn([path]) || variables.write(path, Number(value)),
    seed: (seed) => seedChance(Number(seed)),
    fence(...bounds) {
      fence = bounds.map(Number);
      isFencedOut = false;
    },
    shapes: (on) => { browser.state.showsShapes = on === "1"; },
    key: (name, down) => browser.key(name, down === "1"),
    mouse: (x, y, down) => browser.mouse(Number(x), Number(y), down === "1"),
    press: (button) => browser.press(Number(button)),
    peek: (file, line, ...expressions) => peeks.set([file, line].join(), expressions),
    trace(on) {
      tracedValues = on === "1" ? values() : null;
      peeks.clear();
    },
  };

  seedChance(game.seed);
  variables.scopes.set("mouse", browser.pointer);
  let pending = "";
  let work = browser.load((file, firstLine, text, error) => {
    Object.assign(place, { file: game.traced.indexOf(file), line: firstLine + lineOfMistake(text) });
    end("crashes", String(error));
  });
  const hear = (text) => {
    const heard = (pending + text).split("\n");
    pending = heard.pop();
    work = work.then(async () => {
      for (const [word, ...words] of heard.map((line) => line.split("\t"))) {
        await (isOver || commands[word](...words));
      }
    });
  };
  return { hear, complain };
};
