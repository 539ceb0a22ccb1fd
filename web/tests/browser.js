// Opens the built page from the disk in headless Chromium, and reads it as a screen reader would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContext} BrowserContext */

export const PAGE = new URL("../dist/index.html", import.meta.url);

/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  const onPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath() });
});
after(() => browser.close());

/**
 * A browser profile for one test, which fails if a page makes a request or throws.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function profile(test, options) {
  const viewport = { width: 1000, height: 600 };
  const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
  /** @type {string[]} */
  const faults = [];
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(PAGE.href) && !url.startsWith("blob:")) faults.push(url);
  });
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/**
 * @param {BrowserContext} context
 * @param {string} [fragment]
 */
export async function openTab(context, fragment = "") {
  const page = await context.newPage();
  await page.goto(PAGE.href + fragment);
  await shows(page, "words", /mazetui|close/);
  return page;
}

/**
 * Waits until the page says this.
 * @param {Page} page
 * @param {"status" | "caption" | "words" | "failure"} part
 * @param {RegExp} pattern
 */
export async function shows(page, part, pattern) {
  try {
    await page.locator(`#${part}`).filter({ hasText: pattern }).waitFor({ state: "attached" });
  } catch {
    assert.fail(`#${part} does not match ${pattern}:\n${await page.textContent("#words")}`);
  }
}

/**
 * Presses keys, whose names are parted by spaces.
 * @param {Page} page
 * @param {string} keys
 */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/**
 * Drops a file on the page.
 * @param {Page} page
 * @param {string} name
 * @param {string} text
 */
export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const data = new DataTransfer();
      data.items.add(new File([file.text], file.name));
      return data;
    },
    { name, text },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/**
 * Presses keys, and returns the file that the page then downloads.
 * @param {Page} page
 * @param {string} keys
 */
export async function downloaded(page, keys) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, keys)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/**
 * The texts of the drafts in the browser's storage.
 * @param {Page} page
 */
export async function drafts(page) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  return entries.flatMap(([key, text]) => (key.includes("recovered") ? [text] : [])).sort();
}

/**
 * The middle of a character of the screen, in pixels. A negative row counts from the bottom.
 * @param {Page} page
 * @param {number} column
 * @param {number} row
 */
export async function place(page, column, row) {
  const grid = await page.locator(".xterm-screen").boundingBox();
  // xterm.js keeps this field as large as one character.
  const cell = await page.locator(".xterm-helper-textarea").boundingBox();
  assert.ok(grid && cell);
  const top = row < 0 ? grid.y + grid.height : grid.y;
  return { x: grid.x + (column + 0.5) * cell.width, y: top + (row + 0.5) * cell.height };
}
