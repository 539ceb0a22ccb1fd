// Links that are followed, copied and pasted.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drop, openTab, PAGE, paste, press, profile, shows } from "./browser.js";

/**
 * Presses the key that copies a link, and returns the part from its #.
 * @param {import("playwright-core").Page} page
 */
async function copiedLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "y");
  await shows(page, "caption", /Copied a link/);
  const address = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(address.startsWith(`${PAGE.href}#v=1&`), address);
  return new URL(address).hash;
}

test("a link opens a maze with its penalty, an algorithm, a race, a quiz or a lesson", async (t) => {
  const page = await openTab(await profile(t), "#maze=example3&penalty=15");
  await shows(page, "status", /example3/);
  await shows(page, "words", /Penalty 15/);
  for (const [link, pattern] of Object.entries({
    "#maze=trap&algorithm=greedy&at=end": /cost 44/,
    "#maze=marsh&algorithm=bfs&versus=astar": /BFS.*A\*/,
    "#maze=knock4x4&quiz": /You are Dijkstra/,
    "#lesson=3": /More than a cell/,
  })) {
    await page.goto(PAGE.href + link);
    await shows(page, "words", pattern);
  }
  await page.goBack();
  await shows(page, "status", /knock4x4.*Learn/);
});

test("a teacher's own maze and moment reach a student who has no file", async (t) => {
  const teacher = await openTab(await profile(t));
  await drop(teacher, "week <3>.txt", "S..#E\n\n.####\n");
  await shows(teacher, "status", /week <3>/);
  await press(teacher, "p 7 Enter Tab ArrowRight ArrowRight");
  await shows(teacher, "words", /Move 2\/4/);
  const link = await copiedLink(teacher);

  const student = await openTab(await profile(t), link);
  await shows(student, "status", /week <3>\.txt · folding maze 1×5/);
  await shows(student, "words", /Move 2\/4.*Penalty 7/);

  // The link may name a copy of the page that is out of reach, and come broken into lines.
  const other = await openTab(await profile(t));
  await paste(other, `<file:///elsewhere/index.html${link.slice(0, -9)}\r\n${link.slice(-9)}>.`);
  await shows(other, "words", /Move 2\/4.*Penalty 7/);
});

test("a teacher's own lesson is dropped, and handed on as a link", async (t) => {
  const lesson = readFileSync(new URL("../../assets/lessons/queue.toml", import.meta.url), "utf8");
  const teacher = await openTab(await profile(t));
  await drop(teacher, "broken.toml", "version = 1\ntitle = 3\n");
  await shows(teacher, "caption", /Cannot open this lesson.*broken\.toml/s);
  await drop(teacher, "own.toml", lesson.replace(/^title = .*/m, 'title = "Week one"'));
  await shows(teacher, "status", /Week one/);
  await shows(await openTab(await profile(t), await copiedLink(teacher)), "status", /Week one/);
});

test("the address follows the screen, so a reload keeps the place", async (t) => {
  const page = await openTab(await profile(t), "#maze=example3");
  await shows(page, "status", /example3/);
  await press(page, "Tab ArrowDown");
  await page.waitForURL(/#v=1&maze=example3&at=move-5$/);
  await page.reload();
  await shows(page, "words", /Move 5\/20/);
});

test("a damaged link is explained, and its text stays text", async (t) => {
  const page = await openTab(await profile(t), "#v=1&name=mine&data=PCOAX");
  await shows(page, "caption", /Cannot open this link.*cut short or damaged/s);
  await page.goto(`${PAGE.href}#maze=<img src=x onerror=alert(1)>%1B[2J`);
  await shows(page, "caption", /no maze `<img src=x/);
  assert.equal(await page.locator("img").count(), 0);
  await press(page, "Escape");
  await shows(page, "status", /Choose a/);
});
