// What a student and an instructor do in the page, with the Linux program as the reference.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { assertChecksAsOnLinux, job, open, save, site, typeScript } = require("./job.js");
const { answerQuiz, assignQuiz, gradeQuiz, solveQuizCode, startQuiz } = require("./quiz.js");
const { inCheckout, ponglab, read, scratch, until } = require("./visit.js");

job("a Linux recording replays exactly", "#preset=lab", async (visit) => {
  const sources = [["lab"], ["arcade-1972"], ["multiball"], ["lab", "--set", `collision.response=${inCheckout("resources/scripts/angle.lua")}`]];
  for (const [index, source] of sources.entries()) {
    ponglab("run", ...source, "--ticks", "20000", "--no-events", "--save", `linux-${index}.toml`);
    await open(visit, `linux-${index}.toml`);
    await visit.find(`linux-${index}.toml`);
    assert.deepEqual(await visit.all("QMessageBox"), []);
    // The page writes checkpoints of its own, which Linux must meet too.
    const saved = await save(visit, "Save Whole Run As…");
    assert.equal(ponglab("run", saved, "--ticks", "20000", "--no-events"), ponglab("run", `linux-${index}.toml`, "--ticks", "20000", "--no-events"));
  }
  fs.writeFileSync(path.join(scratch, "changed.toml"), read("linux-0.toml").replace(/^seed = \d+/m, "seed = 999"));
  await open(visit, "changed.toml");
  await visit.find(/does not replay as it was recorded/);
});

job("the editor copies, pastes, checks and survives a reload", "#preset=lab", async (visit) => {
  const code = "function update(ball, _, _, dt) ball.x = ball.x + ball.vx * dt end -- é";
  await typeScript(visit, code);
  await visit.press("Control+a", "Control+c");
  assert.equal(await visit.clipboard(), code);
  await visit.page.evaluate(() => navigator.clipboard.writeText(" pasted"));
  await visit.press("Control+End", "Control+v");
  await visit.find(`${code} pasted`);
  await visit.reload();
  await visit.find(`${code} pasted`);
  await visit.click("Code", "Save Script");
  assert.equal(read(await visit.download()), `${code} pasted`);
  await visit.reload();
  await visit.find(`${code} pasted`);
});

job("check fails the shots that it fails on Linux", "#preset=lab", (visit) => assertChecksAsOnLinux(visit, "Lua", "box-overlap.lua"));

job("a link carries the moment and its script", "#preset=three-zones&set=tick_rate=30", async (visit) => {
  await visit.press("Space");
  await typeScript(visit, "function update(ball) ball.y = ball.y + 0.125 end");
  await visit.press("Control+Enter", "Escape");
  await visit.click("File", "Copy Link", "OK");
  const link = await visit.clipboard();
  const here = await save(visit, "Save This Moment As…");
  await visit.go(link);
  const there = await save(visit, "Save This Moment As…");
  assert.match(read(there), /tick_rate = 30[^]*ball\.y \+ 0\.125/);
  assert.equal(ponglab("run", there, "--ticks", "50"), ponglab("run", here, "--ticks", "50"));
  await visit.go(link.slice(0, -20));
  await visit.find(/cut short/);
});

job("a lesson's progress survives a reload", "#lesson=ticks", async (visit) => {
  await visit.click("Next");
  await visit.go(`${site.address}#mode=lessons`);
  await visit.click("Lessons", "Export Progress…");
  assert.match(read(await visit.download()), /^"?ticks.*read"?,0/m);
});

job("a log is judged", "#preset=lab", async (visit) => {
  fs.writeFileSync(path.join(scratch, "game.csv"), ponglab("run", "three-zones", "--set", "ball_speed=2400", "--ticks", "90", "--format", "csv"));
  await open(visit, "game.csv");
  await visit.find(/tunneled/i);
});

job("experiments give Linux's numbers, and can be canceled", "#preset=three-zones&mode=experiments", async (visit) => {
  await until("the full map", async () => (await visit.all("cancel")).length === 0);
  await visit.click("Lectern", "Export…");
  ponglab("map", "three-zones", "-o", "map.csv");
  assert.equal(read(await visit.download(".csv")), read("map.csv"));
  await visit.click("Round robin", "cancel");
  await visit.find(/^Canceled/);
});

job("the name's ending and the format agree", "#preset=three-zones&mode=experiments", async (visit) => {
  await until("the full map", async () => (await visit.all("cancel")).length === 0);
  await visit.click("Lectern", "Export…");
  await visit.find("download name");
  await visit.page.keyboard.type("mine.csv");
  const table = await visit.download();
  ponglab("map", "three-zones", "-o", "map.csv");
  assert.deepEqual([path.basename(table), read(table)], ["mine.csv", read("map.csv")]);
  await visit.click("Lectern", "Export…");
  await visit.find("download name");
  await visit.page.keyboard.type("v1.2.csv");
  const picture = await visit.download(".svg");
  assert.equal(path.basename(picture), "v1.2.svg");
  assert.match(read(picture), /<svg/);
});

job("a message names a file as the user knows it", "#preset=lab", async (visit) => {
  fs.writeFileSync(path.join(scratch, "broken.toml"), "format = 2\nseed = = 3\n");
  await open(visit, "broken.toml");
  assert.match((await visit.find(/broken\.toml/)).text, /^broken\.toml:2/m);
  await visit.click("OK", "Lessons", "Instructor", "Grade Hand-ins…");
  fs.mkdirSync(path.join(scratch, "no lesson"));
  fs.writeFileSync(path.join(scratch, "no lesson/notes.txt"), "");
  await visit.upload(path.join(scratch, "no lesson"), () => visit.click("Add a Lesson Folder…"));
  assert.doesNotMatch((await visit.find(/no lesson/)).text, /\/files/);
});

job("a picture and a GIF are downloaded", "#preset=lab", async (visit) => {
  await visit.click("Lectern", "Export…", "Save…");
  assert.match(read(await visit.download()), /^.PNG/);
  await visit.click("Lectern", "Export…", "format");
  await visit.press("L", "Enter");
  await visit.click("Save…");
  assert.match(read(await visit.download()), /^GIF89a[^]*;$/);
});

job("homework is done, handed in and graded", "#assignment=week%201.toml", async (visit) => {
  await startQuiz(visit);
  await answerQuiz(visit);
  await visit.reload();
  await visit.click("Start");
  await solveQuizCode(visit);
  await visit.click("hand in");
  const handIn = await visit.download();
  const row = gradeQuiz(handIn);
  assert.deepEqual([row.student, row.score, row.problems], ["a1234", 2 + 4, []]);

  await visit.click("OK", "Lessons", "Close the Assignment", "Instructor", "Grade Hand-ins…");
  await visit.upload(inCheckout("tests/quiz"), () => visit.click("Add a Lesson Folder…"));
  await visit.find("QListWidget");
  await visit.page.waitForTimeout(1000);
  await visit.upload(path.dirname(handIn), () => visit.click("Choose a Folder of Hand-ins…"));
  await visit.find(/^Hand-ins: 1\. With problems: 0/);
  await visit.click("save grades");
  assert.match(read(await visit.download()), /a1234"?,6,9/);
}, { prepare: () => assignQuiz("week 1.toml") });

job("a course site's zip goes back to its gradebook, as on Linux", "#preset=lab", async (visit) => {
  const [handIn, zip, roster] = ["leeann_41_900_work.toml", "site.zip", "roster.csv"].map((name) => path.join(scratch, name));
  fs.writeFileSync(handIn, `format = 1\nstudent = "0071"\n[[answer]]\nstep = "still-inside"\nvalue = "A"
[[answer]]\nstep = "write-walls"\nlanguage = "python"\ncode = "def move(x, y, vx, vy, *rest): return x, y, vx, vy"\n`);
  execFileSync("python3", ["-m", "zipfile", "-c", zip, handIn]);
  fs.writeFileSync(roster, 'Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"Lee, Ann",41,0071,ann,A\n');
  await visit.click("Lessons", "Instructor", "Grade Hand-ins…", "week-1");
  await visit.upload(zip, () => visit.click("Choose the Zip…"));
  await visit.find(/^Hand-ins: 1\./);
  await visit.upload(roster, () => visit.click("roster"));
  await visit.click("save for site", "OK");
  assert.equal(read(await visit.download()), ponglab("grade", "week-1", "--hand-ins", zip, "--roster", roster, "--format", "canvas"));
  await visit.click("OK", "more for class", "Save the Students' Feedback…");
  assert.match(read(await visit.download()), /^PK[^]*feedback-leeann-0071\.html/);
});

// The middle of the bright pixels in the left paddle's lane, as a share of the height.
const leftPaddle = (visit) => visit.page.evaluate(() => {
  const canvas = document.querySelector(".main canvas");
  const width = Math.floor(canvas.width * 0.25);
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, canvas.height);
  const isBright = (x, y) => data[(y * width + x) * 4 + 1] > 150;
  for (let x = 0; x < width; ++x) {
    const rows = [...Array(canvas.height).keys()].filter((y) => isBright(x, y));
    if (rows.length > 70) {
      return rows[Math.floor(rows.length / 2)] / canvas.height;
    }
  }
  return null;
});

const playSays = (visit, words) => until(words, async () => words.test((await visit.all("ponglab::PlayPage"))[0].label));

job("a phone opens in Play, and fingers steer, pause and leave", "", async (visit) => {
  const device = await visit.page.context().newCDPSession(visit.page);
  const touch = (type, ...points) => device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ id, x, y })) });
  await playSays(visit, /One player/);
  await visit.go(`${site.address}#preset=classic&mode=play`);
  await touch("touchStart", [900, 380]);
  for (const [y, paddle] of [[280, 234], [480, 534]]) {
    await touch("touchMove", [900, y]);
    await until(`the paddle at ${paddle}`, async () => Math.abs(await leftPaddle(visit) * 768 - paddle) < 15);
  }
  await touch("touchEnd");
  await visit.page.touchscreen.tap(1330, 40);
  await playSays(visit, /Paused/);
  // Upward from the bottom, the first row is the way out.
  for (let y = 740; y > 400 && /Paused/.test((await visit.all("ponglab::PlayPage"))[0].label); y -= 30) {
    await visit.page.touchscreen.tap(683, y);
    await visit.outline();
  }
  await playSays(visit, /One player/);
}, { hasTouch: true, isMobile: true });

job("a swipe scrolls the list of lessons, and a tap opens one", "#mode=lessons", async (visit) => {
  const device = await visit.page.context().newCDPSession(visit.page);
  const touch = (type, ...ys) => device.send("Input.dispatchTouchEvent", { type, touchPoints: ys.map((y) => ({ x: 400, y })) });
  const list = () => visit.find("ponglab::LessonBrowser");
  const openedByTap = async () => {
    await list();
    await visit.page.touchscreen.tap(150, 150);
    return (await visit.find("step text")).text;
  };
  const first = await openedByTap();
  await visit.click("Lessons", /All Lessons/);
  await list();
  await touch("touchStart", 600);
  for (const y of [560, 480, 330]) {
    await touch("touchMove", y);
  }
  await touch("touchEnd");
  assert.notEqual(await openedByTap(), first);
}, { hasTouch: true });

job("a gamepad that is plugged in late works the menus and the paddle", "#mode=play", async (visit) => {
  const hold = (change) => visit.page.evaluate((given) => {
    const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === given.button }));
    navigator.getGamepads = () => [null, { index: 1, axes: [0, given.y || 0], buttons }];
  }, change);
  const push = async (button) => {
    for (const change of [{}, { button }, {}]) {
      await hold(change);
      await visit.page.waitForTimeout(250);
    }
  };
  await push(0);
  await playSays(visit, /The ladder/);
  await push(0);
  await hold({ y: 1 });
  await until("the paddle at the bottom", async () => await leftPaddle(visit) > 0.85);
  await push(9);
  await playSays(visit, /Paused/);
});

job("a high score survives a reload", "#preset=classic&mode=play", async (visit) => {
  const stored = () => visit.page.evaluate(() => Object.entries(localStorage).find(([key]) => /^\/.*\/scores\.ini$/.test(key)));
  await visit.page.mouse.move(400, 0);
  const [, scores] = await until("the match's end", stored, 240);
  await visit.go(site.address);
  const kept = await visit.page.evaluate((file) => window.ponglab.program.module.FS.readFile(file, { encoding: "utf8" }), (await stored())[0]);
  assert.match(scores, /=-?\d/);
  assert.equal(kept, scores);
});

job("sound starts at the first key", "#preset=lab", async (visit) => {
  await visit.page.waitForTimeout(2000);
  assert.equal(await visit.page.evaluate(() => window.loudest), 0);
  await visit.press("g");
  await until("a bounce's sound", () => visit.page.evaluate(() => window.loudest > 0.01));
}, {
  prepare: (visit) => visit.page.addInitScript(() => {
    window.loudest = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function listen(when) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  }),
});

job("each overlay's demonstration is one click away", "#preset=lab", async (visit) => {
  const words = {
    normals: /A normal is/, "center-line": /draws a line/, "future-ball": /dashed line/, "fake-ball": /unseen/, deadzone: /jitters/,
  };
  for (const [overlay, sentence] of Object.entries(words)) {
    await visit.click(`show me ${overlay}`);
    await visit.find(sentence);
  }
  await visit.click("Too wide");
  await visit.find(/Miss: deadzone/);
  await visit.click("Back to my scene");
  await visit.find(/Two AIs at play/);
});

job("Alt and a digit stand for an F key, and a button's menu opens", "#preset=lab", async (visit) => {
  await visit.press("Alt+3");
  await visit.find("One-hour path");
  await visit.press("Alt+3", "Space", "n");
  await visit.click("Copy");
  await visit.press("ArrowDown", "Enter");
  assert.match(await visit.clipboard(), /Leaves the court/);
});

job("unsaved edits are asked about before another scene opens", "#preset=lab", async (visit) => {
  await visit.click("open parameters", "+ Ball");
  await open(visit, inCheckout("tests/cases/corner.toml"));
  await visit.click("Cancel");
  await visit.find("edited");
  await open(visit, inCheckout("tests/cases/corner.toml"));
  await visit.click("Save");
  assert.match(read(await visit.download()), /add = "ball"/);
  await visit.find("corner.toml");
});

job("a program cannot be connected, and the page says so", "#preset=lab", async (visit) => {
  await visit.click("Code", "Connect a Program…");
  await visit.find(/cannot start a program/);
});
