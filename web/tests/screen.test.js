// The screen in the page: keys, the mouse, a finger, and the window.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { openTab, PAGE, place, press, profile, shows } from "./browser.js";

/** @param {import("playwright-core").Page} page */
async function openExample3(page) {
  await page.keyboard.type("/example3\n");
  await shows(page, "status", /example3/);
}

test("the page is one file of less than 5 MB, with the licences of its parts", async (t) => {
  assert.ok(statSync(PAGE).size < 5_000_000);
  const page = await openTab(await profile(t));
  await page.click("text=Licences");
  const text = await page.innerText("#licences");
  for (const part of [/xterm\.js authors/, /Copyright .* Bitstream/, /ratatui \d/]) {
    assert.match(text, part);
  }
});

test("example3 plays to its end, and then uses no timer and draws no frame", async (t) => {
  const page = await openTab(await profile(t, { reducedMotion: "no-preference" }));
  await openExample3(page);
  await press(page, "> > > >");
  await shows(page, "words", /Move 20\/20 paused/);
  await shows(page, "status", /best: 20 steps, 2 folds/);
  await shows(page, "caption", /At the end/);

  // The flap may still be settling, so this waits for the first second in which nothing is asked for.
  const asked = await page.evaluate(async () => {
    const { setTimeout, requestAnimationFrame } = window;
    let count = 0;
    /** @type {(original: Function) => Function} */
    const counted = (original) => {
      return (/** @type {unknown[]} */ ...args) => ++count && original(...args);
    };
    Object.assign(window, {
      setTimeout: counted(setTimeout),
      requestAnimationFrame: counted(requestAnimationFrame),
    });
    for (let second = 0; second < 10; second++) {
      count = 0;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      if (count === 0) break;
    }
    return count;
  });
  assert.equal(asked, 0);
});

test("the slider follows its keys and the mouse", async (t) => {
  const page = await openTab(await profile(t));
  await openExample3(page);
  await press(page, "End -");
  await shows(page, "words", /cost 19/);
  const [from, to] = [await place(page, 75, -2), await place(page, 55, -2)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await shows(page, "words", /Penalty 0 .*cost 4/);
});

test("the wheel moves through the list", async (t) => {
  const page = await openTab(await profile(t));
  await page.keyboard.type("/example");
  await shows(page, "caption", /example0/);
  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 120);
  await shows(page, "caption", /example1/);
});

test("a finger steps by the footer's hints", async (t) => {
  const tablet = { viewport: { width: 820, height: 1100 }, hasTouch: true, isMobile: true };
  const page = await openTab(await profile(t, tablet));
  await openExample3(page);
  const [back, on] = [await place(page, 1, -1), await place(page, 5, -1)];
  for (const { x, y } of [on, on, on, back]) await page.touchscreen.tap(x, y);
  await shows(page, "words", /Search 2\/20/);
});

test("on a dense display every pixel is drawn", async (t) => {
  const page = await openTab(await profile(t, { deviceScaleFactor: 2 }));
  const densities = await page
    .locator("canvas:visible")
    .evaluateAll((/** @type {HTMLCanvasElement[]} */ all) =>
      all.map((canvas) => Math.round(canvas.width / canvas.clientWidth)),
    );
  assert.deepEqual(new Set(densities), new Set([2]));
});

test("the screen follows the size of the window", async (t) => {
  const page = await openTab(await profile(t));
  await page.setViewportSize({ width: 200, height: 150 });
  await shows(page, "words", /Too small/);
  await page.setViewportSize({ width: 1200, height: 700 });
  await shows(page, "words", /Choose a/);
  const grid = await page.locator(".xterm-screen").boundingBox();
  assert.ok(grid && grid.width > 1185 && grid.width <= 1200 && grid.height > 650);
});

test("the browser keeps its own shortcuts", async (t) => {
  const page = await openTab(await profile(t));
  await openExample3(page);
  /** @param {Record<string, string | boolean | undefined>} key */
  const isTaken = (key) =>
    page.evaluate((key) => {
      const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
      return !document.activeElement?.dispatchEvent(event);
    }, key);
  const browsers = [
    ...[..."rlfcpz+-01"].flatMap((key) => [
      { key, ctrlKey: true },
      { key, metaKey: true },
    ]),
    ...["F5", "F11", "F12"].map((key) => ({ key })),
    { key: "ArrowLeft", altKey: true },
    { key: "Tab", shiftKey: true },
  ];
  for (const key of browsers) assert.equal(await isTaken(key), false, JSON.stringify(key));
  assert.ok(await isTaken({ key: " " }));
  assert.ok(await isTaken({ key: "[", ctrlKey: true, altKey: true, modifierAltGraph: true }));
});

test("each visit generates other mazes", async (t) => {
  const context = await profile(t);
  const seeds = new Set();
  for (let visit = 0; visit < 3; visit++) {
    const page = await openTab(context);
    await press(page, "g Enter");
    await shows(page, "status", /fold-8x12-\d+/);
    seeds.add(await page.innerText("#status"));
  }
  assert.ok(seeds.size > 1);
});
