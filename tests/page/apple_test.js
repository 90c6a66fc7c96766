// Chromium is told that it is on a Mac, and is sent the events that a Mac's browsers send.
const assert = require("node:assert/strict");
const { job, typeScript } = require("./job.js");

const onMac = {
  prepare: (visit) => visit.page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" })),
};

async function assertEdits(visit, keys, expected) {
  await visit.press("Meta+a");
  await visit.page.keyboard.insertText("one two\nthree four five\nsix");
  await visit.press("ArrowUp", "End", "ArrowLeft", "ArrowLeft", ...keys, "|"); // from between "fi" and "ve"
  assert.equal((await visit.find("editor")).text, expected, keys.join(" "));
}

job("Command goes by line and Option by word", "#preset=lab", async (visit) => {
  await typeScript(visit, "");
  await assertEdits(visit, ["Meta+ArrowLeft"], "one two\n|three four five\nsix");
  await assertEdits(visit, ["Meta+ArrowRight"], "one two\nthree four five|\nsix");
  await assertEdits(visit, ["Meta+ArrowUp"], "|one two\nthree four five\nsix");
  await assertEdits(visit, ["Meta+ArrowDown"], "one two\nthree four five\nsix|");
  await assertEdits(visit, ["Meta+Shift+ArrowLeft"], "one two\n|ve\nsix");
  await assertEdits(visit, ["Meta+Backspace"], "one two\n|ve\nsix");
  await assertEdits(visit, ["Alt+ArrowLeft", "Alt+ArrowLeft"], "one two\nthree |four five\nsix");
  await assertEdits(visit, ["Alt+ArrowRight"], "one two\nthree four five|\nsix");
  await assertEdits(visit, ["Alt+Shift+ArrowLeft"], "one two\nthree four |ve\nsix");
  await assertEdits(visit, ["Alt+Backspace"], "one two\nthree four |ve\nsix");
  await assertEdits(visit, ["Control+a"], "one two\n|three four five\nsix");
  await assertEdits(visit, ["Control+e"], "one two\nthree four five|\nsix");
  await assertEdits(visit, ["Control+g"], "one two\nthree four fi|ve\nsix");
}, onMac);

job("no key stays down after Command", "#preset=classic&mode=play", async (visit) => {
  await visit.page.evaluate(() => {
    const { module } = window.ponglab.program;
    const copyIn = module.stringToNewUTF8; // a message's name, and then its details
    let last = "";
    window.down = new Set();
    module.stringToNewUTF8 = (text) => {
      if (last === "key") {
        const { key, down } = JSON.parse(text);
        window.down[down ? "add" : "delete"](key);
      }
      last = text;
      return copyIn(text);
    };
  });
  const down = () => visit.page.evaluate(() => [...window.down]);
  await visit.page.keyboard.down("w");
  assert.deepEqual(await down(), ["w"]);
  await visit.page.keyboard.down("Meta");
  await visit.page.keyboard.down("ArrowUp");
  await visit.page.keyboard.up("Meta"); // the two others were released meanwhile
  assert.deepEqual(await down(), []);
}, onMac);

job("a Mac is told of Cmd, and its shortcuts work", "#preset=lab", async (visit) => {
  await visit.press("Control+1");
  const { text } = await visit.find("QTextBrowser");
  assert.match(text, /Control\+1 to Control\+9[^]*Each Cmd command[^]*Cmd\+Shift\+S/);
  assert.doesNotMatch(text, /Ctrl/);
  await visit.press("Escape");
  await visit.click("Code", "Language", "Lua", "Code", "Edit a Copy Of", "Box overlap");
  const tips = (await visit.outline()).map(({ tip }) => tip).join("\n");
  assert.match(tips, /Cmd\+/);
  assert.doesNotMatch(tips, /Ctrl/);
  await visit.press("Meta+Shift+M");
  await visit.find("download name");
}, onMac);

job("the Enter that ends a composition in Safari breaks no line", "#preset=lab", async (visit) => {
  await typeScript(visit, "-- ");
  await visit.page.evaluate(() => {
    const field = document.activeElement;
    field.value = "日本";
    field.dispatchEvent(new CompositionEvent("compositionend", { data: field.value }));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", code: "Enter", keyCode: 229 }));
  });
  await visit.press("Enter", "x");
  assert.equal((await visit.find("editor")).text, "-- 日本\nx");
});

job("the file chooser grays out nothing on an iPad", "#preset=lab", async (visit) => {
  const [chooser] = await Promise.all([visit.page.waitForEvent("filechooser"), visit.click("File", "Open…")]);
  assert.equal(await chooser.element().evaluate((input) => input.accept), "");
});
