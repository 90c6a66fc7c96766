// A test in a browser, and the steps that many take.
const assert = require("node:assert/strict");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { startHosts } = require("./hosts.js");
const { Visit, inCheckout, openBrowser, ponglab, scratch, until } = require("./visit.js");

const site = {};

before(async () => Object.assign(site, await startHosts(), await openBrowser()));
after(async () => {
  await site.closeBrowser();
  site.closeHosts();
});

// Each job has a browser profile of its own. It fails on any script error or request to another site.
function job(name, fragment, act, { prepare, host = ({ address }) => address, ...options } = {}) {
  test(name, async () => {
    const context = await site.browser.newContext({
      viewport: { width: 1366, height: 768 }, permissions: ["clipboard-read", "clipboard-write"], ...options,
    });
    const visit = new Visit(await context.newPage());
    try {
      await (prepare && prepare(visit));
      await visit.go(host(site) + fragment);
      await act(visit);
      assert.deepEqual(visit.errors, []);
      assert.deepEqual(visit.requests.filter((address) => /^http/.test(address) && !site.origins.includes(new URL(address).origin)), []);
    } finally {
      await visit.page.screenshot({ path: inCheckout(`build/page-tests/${name.replace(/\W+/g, "-")}.png`) });
      await context.close();
    }
  });
}

const open = (visit, file) => visit.upload(path.resolve(scratch, file), () => visit.click("File", "Open…"));

async function save(visit, command) {
  await visit.click("File", command);
  return visit.download();
}

async function typeScript(visit, code, language = "Lua") {
  await visit.click("Code", "Language", language, "Code", "New Collision Method", "editor");
  await visit.press("Control+a");
  await visit.page.keyboard.type(code);
}

async function assertChecksAsOnLinux(visit, language, twin) {
  await visit.click("Code", "Language", language, "Code", "Edit a Copy Of", "Box overlap");
  await until("the report", async () => (await visit.all("family fast")).some((each) => /\d/.test(each.description)), 120);
  const output = (() => {
    try {
      return ponglab("check", inCheckout(`resources/scripts/${twin}`), "--format", "json");
    } catch (failure) {
      return failure.stdout;
    }
  })();
  for (const { id, failed } of JSON.parse(output).families) {
    assert.match((await visit.find(`family ${id}`)).description, failed ? new RegExp(`\\b${failed}\\b`) : /pass/i);
  }
}

module.exports = { assertChecksAsOnLinux, job, open, save, site, typeScript };
