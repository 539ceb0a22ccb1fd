// Files that come in and go out, and what the browser's storage keeps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { downloaded, drafts, drop, openTab, paste, press, profile, shows } from "./browser.js";

const MAZE = "S..\n..E\n";

/**
 * Opens MAZE, and presses keys in Edit.
 * @param {import("playwright-core").Page} page
 * @param {string} keys
 */
async function edit(page, keys) {
  await drop(page, "mine.txt", MAZE);
  await shows(page, "status", /mine\.txt/);
  await press(page, `3 ${keys}`);
  await shows(page, "status", /mine\.txt\*/);
}

/**
 * Wins a maze that is one corridor of this many steps.
 * @param {import("playwright-core").Page} page
 * @param {number} steps
 */
async function win(page, steps) {
  await drop(page, "corridor", `S${".".repeat(steps - 1)}E\n`);
  await shows(page, "status", /corridor/);
  await page.keyboard.type(`2${"l".repeat(steps)}`);
}

test("a maze is dropped, pasted or chosen, and its name stays text", async (t) => {
  const page = await openTab(await profile(t));
  await drop(page, "<img src=x>\x1b[2J", MAZE);
  await shows(page, "status", /<img src=x>.*\[2J · grid maze 2×3/);
  assert.equal(await page.locator("img").count(), 0);
  await paste(page, "S..#E\n\n.####\n");
  await shows(page, "status", /pasted\.txt · folding maze 1×5/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#choose")]);
  await chooser.setFiles(new URL("../../mazes/marsh", import.meta.url).pathname);
  await shows(page, "status", /marsh/);
  await press(page, "End");
  await shows(page, "status", /cost 21/);
});

test("a bad file and a large one are refused with the reason", async (t) => {
  const page = await openTab(await profile(t));
  await drop(page, "letter", "Dear class,\nhere is your homework.\n");
  await shows(page, "caption", /Cannot open\s+error/);
  await drop(page, "large", "1000 1000\n0 0 E\n");
  await shows(page, "caption", /160,000\s+squares.*terminal/s);
  await drop(page, "film", "#".repeat(9 << 20));
  await shows(page, "caption", /8\s+MiB.*terminal/s);
});

test("saving and exporting download a file", async (t) => {
  const page = await openTab(await profile(t));
  await edit(page, "l Space");
  const saved = await downloaded(page, "Control+s");
  assert.deepEqual([saved.name, String(saved.bytes)], ["mine.txt", "S#.\n..E\n"]);
  await shows(page, "caption", /Saved mine\.txt/);
  assert.deepEqual(await drafts(page), []);
  const picture = await downloaded(page, "x Enter");
  assert.deepEqual([picture.name, String(picture.bytes.subarray(1, 4))], ["mine.png", "PNG"]);
  await shows(page, "caption", /Exported mine\.png/);
});

test("keys act while a long export shows its progress", async (t) => {
  const page = await openTab(await profile(t), "#maze=demolition&at=start");
  await shows(page, "status", /demolition/);
  const download = page.waitForEvent("download", { timeout: 120_000 });
  await page.keyboard.type("xa.gif\nll");
  await shows(page, "words", /exporting +[1-9].*Search 2\//s);
  assert.equal((await download).suggestedFilename(), "a.gif");
});

test("a win survives a reload", async (t) => {
  const page = await openTab(await profile(t), "#maze=example0&play");
  await shows(page, "status", /example0.*Play/);
  await press(page, "k k l l l");
  await shows(page, "caption", /Solved/);
  await page.reload();
  await shows(page, "status", /example0/);
  await page.keyboard.type("o/example0");
  await shows(page, "words", /★ example0/);
});

test("unsaved edits survive a reload, and are listed once their tab is closed", async (t) => {
  const context = await profile(t);
  const page = await openTab(context);
  await edit(page, "l Space");
  await page.reload();
  await shows(page, "status", /mine\.txt\*.*Edit/);
  assert.deepEqual(await drafts(page), ["S#.\n..E\n"]);
  await page.close();

  const later = await openTab(context);
  await shows(later, "caption", /mine\.txt\.recovered-1/);
  await press(later, "Enter");
  await shows(later, "status", /mine\.txt\*/);
  await press(later, "q d");
  await shows(later, "status", /Choose a/);
  assert.deepEqual(await drafts(later), []);
});

test("two tabs keep each other's wins and edits", async (t) => {
  const context = await profile(t);
  const [first, second] = [await openTab(context), await openTab(context)];
  await win(first, 2);
  await second.waitForFunction(() => localStorage.length > 0);
  await win(second, 3);
  await first.waitForFunction(
    () => localStorage["mazetui/progress.json"].match(/"cost"/g).length === 2,
  );
  await edit(first, "l Space");
  await edit(second, "j Space");
  await first.reload();
  await shows(first, "status", /mine\.txt\*/);
  assert.equal(String((await downloaded(first, "S Enter")).bytes), "S#.\n..E\n");
  await shows(first, "caption", /Saved/);
  assert.deepEqual(await drafts(first), ["S..\n#.E\n"]);
});

test("full storage is reported, and leaving with edits is then questioned", async (t) => {
  const page = await openTab(await profile(t));
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.other = (localStorage.other ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await win(page, 2);
  await shows(page, "caption", /progress.*storage\s+is\s+full/s);
  await edit(page, "l Space");
  await shows(page, "caption", /Cannot keep your edits.*storage\s+is\s+full/s);
  const [question] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
});

test("forbidden storage is reported, and the rest works", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const page = await openTab(context);
  await shows(page, "caption", /forbids/);
  await edit(page, "l Space");
  await shows(page, "caption", /Cannot keep your edits.*forbids/s);
  assert.equal(String((await downloaded(page, "Escape Control+s")).bytes), "S#.\n..E\n");
});

test("when the module stops, a message shows and the edits are kept", async (t) => {
  const page = await openTab(await profile(t));
  await edit(page, "l Space");
  // A panic reaches the script as this error, thrown through the module.
  await page.evaluate(() => {
    URL.createObjectURL = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await press(page, "Control+s");
  await shows(page, "failure", /edits are kept.*unreachable/s);
  await page.click("#reload");
  await shows(page, "status", /mine\.txt\*/);
  assert.deepEqual(await drafts(page), ["S#.\n..E\n"]);
});
