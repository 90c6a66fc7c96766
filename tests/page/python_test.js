// Scripts in Python, which the page fetches when it is first used and runs in a sandboxed worker.
const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { assertChecksAsOnLinux, job, open, site, typeScript } = require("./job.js");
const { inCheckout, until } = require("./visit.js");

const update = "def update(ball, paddles, court, dt):";
const isPack = (address) => /python\.pack/.test(address);
const newScript = (visit) => visit.click("Code", "New Collision Method");
const status = (visit, pattern) => until(pattern, async () => pattern.test((await visit.find("code status")).text), 60);

// Pasted, so that the editor adds no indent.
async function run(visit, ...lines) {
  await visit.page.evaluate((code) => navigator.clipboard.writeText(code), lines.join("\n"));
  await visit.click("editor");
  await visit.press("Control+a", "Control+v", "Control+Enter");
}

job("a typed Python script runs", "#preset=lab", async (visit) => {
  await typeScript(visit, `import sys_\n${update}\nball.x += 1\nprint(f"{2 ** 100:,}")`, "Python");
  await visit.press("Control+Enter");
  await status(visit, /^Line 1: .*sys_/);
  await visit.press("Control+Home", "Shift+End", "Delete", "Control+Enter");
  await status(visit, /^Running as the collision method\.$/);
  await visit.find(/1,267,650,600,228,229,401,496,703,205,376/);
  assert.equal(visit.requests.filter(isPack).length, 1);
});

job("check fails the Python shots that it fails on Linux", "#preset=lab", (visit) => assertChecksAsOnLinux(visit, "Python", "box-overlap.py"));

job("the download shows its progress, and keys wait for it", "#preset=lab", async (visit) => {
  const held = new Promise((resolve) => visit.page.route(isPack, resolve));
  await newScript(visit);
  const request = await held;
  await visit.page.locator("#python", { hasText: "Downloading Python" }).locator("progress").waitFor();
  await visit.press("Control+a", "F5");
  await visit.page.keyboard.type("# typed blind");
  await request.continue();
  await visit.page.getByText("Starting Python").waitFor();
  await visit.find("# typed blind");
  assert.ok(await visit.page.locator("#python").isHidden());
});

job("a failed download is explained, and is tried again later", "#preset=lab", async (visit) => {
  await visit.page.route(isPack, (request) => request.fulfill({ status: 503 }));
  await newScript(visit);
  await status(visit, /Python could not be downloaded.*503/);
  await visit.press("Control+Enter", "Control+Enter", "Control+Enter");
  await visit.outline();
  assert.equal(visit.requests.filter(isPack).length, 1);
  await visit.page.unroute(isPack);
  await visit.page.waitForTimeout(5000);
  await visit.press("Control+Enter");
  await status(visit, /^Running/);
});

job("a download that stands still can be canceled", "#preset=lab", async (visit) => {
  await visit.page.route(isPack, () => {});
  await newScript(visit);
  await visit.page.getByRole("button", { name: "Cancel" }).click();
  await status(visit, /You canceled/);
  await visit.page.keyboard.type("# still here");
  await visit.find(/# still here/);
});

for (const [place, host] of Object.entries({
  "behind a redirect that it may not read": ({ redirecting }) => redirecting.unreadable,
  "from a disk": () => pathToFileURL(inCheckout("build/web/index.html")).href,
})) {
  job(`Python starts ${place}`, "#preset=lab", async (visit) => {
    await newScript(visit);
    await status(visit, /^Running/);
  }, { host });
}

for (const [what, [lines, error]] of Object.entries({
  "an endless loop inside try": [["try:", "    while True: pass", "except BaseException:", "    pass"], /^Line 4: .*loop/],
  "a huge sum": [["sum(range(10**12))"], /^Line 3: /],
  "a number that is squared without end": [["x = 3", "while True: x = x * x"], /^Line 4: /],
  "a huge allocation": [["x = bytearray(10**9)"], /^Line 3: .*memory/i],
})) {
  job(`${what} ends as an error on its line`, "#preset=lab", async (visit) => {
    await newScript(visit);
    await run(visit, update, "    ball.x += 1", ...lines.map((line) => `    ${line}`));
    await status(visit, error);
    await run(visit, update, "    print('alive', 6 * 7)");
    await visit.find(/alive 42/);
    assert.equal(await visit.page.locator("iframe").count(), 1);
  });
}

job("Python's worker reaches no storage and no network", "#preset=lab", async (visit) => {
  await newScript(visit);
  await status(visit, /^Running/);
  const [worker] = visit.page.workers();
  const outcomes = await worker.evaluate(async (address) => {
    const scope = self.WorkerGlobalScope.prototype; // the worker has stand-ins for some of these
    const ways = {
      fetch: () => scope.fetch.call(self, address, { mode: "no-cors" }),
      script: () => scope.importScripts.call(self, address),
      socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket(address.replace("http", "ws")), { onopen, onerror })),
      database: () => indexedDB.open("python"),
      cache: () => caches.open("python"),
      files: () => navigator.storage.getDirectory(),
    };
    const tries = Object.entries(ways).map(([name, way]) => (async () => way())().then(() => name, () => null));
    return { origin: self.origin, open: (await Promise.all(tries)).filter(Boolean) };
  }, `${site.address}page.js?from-python`);
  assert.deepEqual(outcomes, { origin: "null", open: [] });
  assert.deepEqual(site.heard.filter((address) => address.includes("from-python")), []);
});

job("copying, opening and leaving work while each tick waits for Python", "#preset=lab", async (visit) => {
  const code = [update, "    for _ in range(5000):", "        ball.vx *= 1", "    ball.x += dt * ball.vx * 1"];
  await newScript(visit);
  await run(visit, ...code);
  await status(visit, /^Running/); // and Check goes on for minutes
  await visit.page.evaluate(() => navigator.clipboard.writeText(""));
  await visit.press("Control+a", "Control+c");
  await until("the copy", async () => await visit.clipboard() === code.join("\n"));
  await visit.press("Control+End");
  await visit.page.keyboard.type(" # kept");
  await visit.find(/# kept/);
  await visit.upload([], () => visit.click("File", "Open…"));
  await visit.reload();
  await visit.find(/# kept/);
});

job("work is kept if the page is left while the program is suspended", "#preset=lab", async (visit) => {
  await visit.page.route(isPack, () => {});
  await newScript(visit);
  await visit.page.getByText("Downloading Python").waitFor();
  const keepsDraft = () => visit.page.evaluate(() => /def update/.test(JSON.stringify(localStorage)));
  assert.ok(!await keepsDraft());
  await visit.page.evaluate(() => dispatchEvent(new Event("pagehide")));
  assert.ok(await keepsDraft());
});

job("an exception that escapes the program is told of", "#preset=lab", async (visit) => {
  await visit.page.evaluate(() => window.ponglab.tell("text", { text: 5 }));
  await visit.page.getByText("Pong Lab met an error").waitFor();
  assert.equal(visit.errors.splice(0).length, 1);
});

job("a browser that cannot suspend the program says so, and runs Lua", "#preset=lab", async (visit) => {
  await open(visit, inCheckout("resources/scripts/swept.py"));
  await visit.find(/Update the browser, or choose Lua/);
  await typeScript(visit, "function update(ball) ball.x = ball.x + 1 end");
  await visit.press("Control+Enter");
  await status(visit, /^Running/);
  assert.deepEqual(visit.requests.filter(isPack), []);
}, {
  prepare: (visit) => visit.page.addInitScript(() => ["Suspending", "promising"].forEach((name) => delete WebAssembly[name])),
});
