// The licences of all that the page holds, from the packages' own files.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Package */

const TARGET = "wasm32-unknown-unknown";

/** @param {string[]} args */
function cargo(...args) {
  return execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** @returns {Package[]} */
function crates() {
  const tree = cargo("tree", "--target", TARGET, "--edges=normal,no-proc-macro", "--prefix=none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {(Package & { manifest_path: string })[]} */
  const all = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", TARGET),
  ).packages;
  return all
    .filter(({ name, version }) => linked.has(`${name} v${version}`) && name !== "mazetui-web")
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @returns {Package[]} */
function scripts() {
  /** @param {string} folder */
  const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const folders = Object.keys(manifest(".").dependencies).map((name) => join("node_modules", name));
  return folders.map((folder) => ({ ...manifest(folder), folder }));
}

/**
 * The fonts have a licence of their own, inside the crate that holds them.
 * @param {Package} crate
 * @returns {Package}
 */
function fonts(crate) {
  const folder = join(crate.folder, "assets/dejavu-fonts-ttf-2.37");
  return { name: "DejaVu fonts", version: "2.37", license: "Bitstream Vera", folder };
}

/** @param {Package} item */
function texts({ folder, license }) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const all = entries
    .map(({ name }) => name)
    .filter((name) => /^(licen[cs]e|copy|notice)/i.test(name));
  // Of licences that are offered as a choice, one is enough.
  const chosen = license.includes("AND") ? [] : all.filter((name) => /mit/i.test(name));
  const files = chosen.length > 0 ? chosen : all;
  return files.map((name) => readFileSync(join(folder, name), "utf8").trim()).join("\n\n");
}

export function licences() {
  const linked = crates();
  const named = (/** @type {string} */ name) => linked.filter((crate) => crate.name === name);
  const packages = [...named("mazetui"), ...scripts(), ...named("dejavu").map(fonts), ...linked];
  /** @type {Map<string, string[]>} */
  const titlesByText = new Map();
  for (const item of new Set(packages)) {
    const text = texts(item);
    const title = `${item.name} ${item.version} (${item.license})`;
    titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  }
  const sections = [...titlesByText].map(([text, titles]) => `${titles.join("\n")}\n\n${text}`);
  const lead = "This page holds mazetui, xterm.js, the DejaVu fonts and the Rust crates below.";
  return [lead, ...sections].join(`\n\n${"-".repeat(72)}\n\n`);
}
