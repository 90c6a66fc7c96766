// The page on a plain host, behind one that redirects each file to another site as Canvas does, and from a disk.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { job, site } = require("./job.js");
const { assignQuiz, startQuiz } = require("./quiz.js");
const { inCheckout } = require("./visit.js");

const asScript = (visit) => visit.requests.some((address) => address.endsWith("ponglab.pack.js"));

function bytesIn(file) {
  const stats = fs.statSync(file);
  return stats.isFile() ? stats.size : fs.readdirSync(file).reduce((sum, name) => sum + bytesIn(path.join(file, name)), 0);
}

test("a visit that does not use Python downloads under 8 MB", () => {
  const unasked = ["licenses", "ponglab.pack.js", "python.pack", "python.pack.js"]
    .reduce((sum, name) => sum + bytesIn(inCheckout(`build/web/${name}`)), 0);
  assert.ok(bytesIn(inCheckout("build/web")) - unasked < 8e6);
});

job("a plain host is asked for the pack once, and no other site for anything", "#lesson=ticks", async (visit) => {
  await visit.find("Next");
  assert.ok(!asScript(visit));
  assert.deepEqual(visit.requests.filter((address) => /^http/.test(address) && !address.startsWith(site.address)), []);
});

job("Python is not fetched until it is used", "#preset=lab", async (visit) => {
  for (const mode of ["Experiments", "Lessons", "Lab", "Play"]) {
    await visit.click(mode);
  }
  await visit.go(`${site.address}#lesson=ticks`);
  await visit.click("Next");
  assert.deepEqual(visit.requests.filter((address) => /python/.test(address)), []);
});

job("an assignment opens behind a redirect", "#assignment=week1.toml", async (visit) => {
  await startQuiz(visit);
  await visit.find(/^It flies at/);
  assert.ok(!asScript(visit));
}, { host: ({ redirecting }) => redirecting.readable, prepare: () => assignQuiz("week1.toml") });

job("the page starts behind a redirect that it may not read", "#assignment=week1.toml", async (visit) => {
  await visit.find(/week1\.toml could not be fetched.*Download the file yourself/);
  assert.ok(asScript(visit));
  await visit.go(`${site.redirecting.unreadable}#assignment=week1.html`);
  await startQuiz(visit);
  await visit.find(/^It flies at/);
}, { host: ({ redirecting }) => redirecting.unreadable, prepare: () => ["week1.toml", "week1.html"].forEach((name) => assignQuiz(name)) });

job("the page starts from a disk", "#lesson=ticks", async (visit) => {
  await visit.find("Next");
}, { host: () => pathToFileURL(inCheckout("build/web/index.html")).href });
