// Puts the script, the style, the module and the licences into one HTML file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { licences } from "./licences.js";

/** @param {string} entry */
function bundle(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome100", "firefox115", "safari16.4"],
  });
  return outputFiles.map((file) => file.text).join("");
}

const script = bundle("page/main.ts");
const packed = gzipSync(readFileSync("target/glue/host_bg.wasm"), { level: 9 }).toString("base64");
// The browser itself holds the page to making no request, and to running no other script.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "img-src data:",
  "worker-src blob:",
].join("; ");

/** @type {Record<string, string>} */
const parts = {
  "{{policy}}": policy,
  "<!-- style -->": `<style>${bundle("page/style.css")}</style>`,
  "<!-- licences -->": licences().replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  "<!-- scripts -->": [
    `<script id="module" type="text/plain">${packed}</script>`,
    `<script id="worker" type="text/plain">${bundle("page/worker.ts")}</script>`,
    `<script>${script}</script>`,
  ].join("\n"),
};
const template = readFileSync("page/index.html", "utf8");
const page = template.replace(/{{\w+}}|<!-- \w+ -->/g, (name) => parts[name] ?? name);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
console.log(`web/dist/index.html: ${Buffer.byteLength(page).toLocaleString("en")} bytes`);
