// A user's own game, tested in the page.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { job, open, site } = require("./job.js");
const { inCheckout, ponglab, read, scratch } = require("./visit.js");

// Opens a copy of tests/games/modules, whose game.js is changed. Returns the copy's page.
async function openGame(visit, change) {
  const folder = fs.mkdtempSync(path.join(scratch, "game-"));
  const files = fs.readdirSync(inCheckout("tests/games/modules")).map((name) => {
    const text = read(inCheckout(`tests/games/modules/${name}`));
    fs.writeFileSync(path.join(folder, name), name === "game.js" ? change(text) : text);
    return path.join(folder, name);
  });
  await visit.upload(files, () => visit.click("Code", "Test Your Game…"));
  await visit.find(/^Run this game\?/);
  return path.join(folder, "index.html");
}

job("a canvas game gets the patch that it gets on Linux", "#preset=lab", async (visit) => {
  const game = await openGame(visit, (text) => text.replace(" && (ball.vx > 0) === (paddle.x > 300)", ""));
  assert.equal(await visit.page.locator("iframe").count(), 0);
  await visit.click("test game");
  await visit.find(/^1 finding in/);
  await visit.find("game.js:20");
  await visit.click("shot after", "save patch");
  const patch = read(await visit.download());
  assert.throws(() => ponglab("test", game, "--patch", "linux.patch"), { status: 1 });
  assert.equal(patch, read("linux.patch"));
  assert.equal(await visit.page.locator("iframe").count(), 0);
});

job("a game reaches no storage and no network", "#preset=lab", async (visit) => {
  // The probe's stand-ins hide some of the worker's own ways out, so the game goes around them.
  await openGame(visit, (text) => `${text}
    const ways = {
      network: () => WorkerGlobalScope.prototype.importScripts.call(globalThis, "${site.address}main.js?game"),
      storage: () => Object.getOwnPropertyDescriptor(WorkerGlobalScope.prototype, "indexedDB").get.call(globalThis).open("game"),
    };
    throw new Error(Object.entries(ways).map(([name, way]) => {
      try { way(); return name + " is open"; } catch (error) { return name + " " + error.name; }
    }).join(", "));`);
  await visit.click("test game");
  await visit.find(/network NetworkError, storage SecurityError/);
});

job("a game that hangs can be canceled", "#preset=lab", async (visit) => {
  await openGame(visit, (text) => `${text}\n/(a+)+b/.test("a".repeat(60));`);
  await visit.click("test game", "cancel game");
  await visit.find(/^Run this game\?/);
  assert.equal(await visit.page.locator("iframe").count(), 0);
});

job("a Python game is sent to the desktop", "#preset=lab", async (visit) => {
  await open(visit, inCheckout("tests/games/plain.py"));
  await visit.find(/needs the desktop Pong Lab/);
  assert.deepEqual(await visit.all("test game"), []);
});
