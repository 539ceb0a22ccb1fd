// What the Rust host calls. host/imports.rs has the other side.

import type { Report } from "./worker.ts";

/** All pages on a disk, or on one host, may share their storage. */
const PREFIX = "mazetui/";

let panicReport: string | undefined;
let lastShareReport = 0;

export function readStored(name: string): string | null {
  return withStorage((storage) => storage.getItem(PREFIX + name));
}

/** Without a text, it removes the file. */
export function writeStored(name: string, text: string | undefined): void {
  withStorage((storage) =>
    text === undefined ? storage.removeItem(PREFIX + name) : storage.setItem(PREFIX + name, text),
  );
}

export function listStored(): string[] {
  const keys = withStorage((storage) => Object.keys(storage));
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  // With any other type, a browser would add an extension of its own.
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** In a worker, tells the page how far the errand has come. */
export function reportShare(share: number): void {
  if (performance.now() - lastShareReport < 50) return;
  lastShareReport = performance.now();
  postMessage({ share } satisfies Report);
}

export function notePanic(report: string): void {
  panicReport = report;
}

/** Why the module has thrown `error`. */
export function causeOf(error: unknown): string {
  return panicReport ?? String(error);
}

function withStorage<T>(action: (storage: Storage) => T): T {
  try {
    return action(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? "the browser's storage is full" : "the browser forbids this page to store data";
  }
}
