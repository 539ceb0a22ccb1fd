// Exporting and generating can take seconds, so each runs in a worker with its own copy of the module.

import type { Errand } from "../target/glue/host.js";
import { element } from "./dom.ts";
import type { Runner } from "./runner.ts";
import type { Assignment, Report } from "./worker.ts";

export function startErrand(errand: Errand, module: ArrayBuffer, runner: Runner): void {
  const script = new Blob([element("worker", HTMLScriptElement).text], { type: "text/javascript" });
  const url = URL.createObjectURL(script);
  const worker = new Worker(url);
  const end = (bytes?: Uint8Array, error?: string) => {
    worker.onmessage = null;
    worker.onerror = null;
    worker.terminate();
    URL.revokeObjectURL(url);
    runner.send((session) => session.finishErrand(errand, bytes, error));
  };
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if (data.share === undefined) end(data.bytes, data.error);
    else if (!runner.ask(() => errand.report(data.share ?? 0))) end();
  };
  worker.onerror = (event) => end(undefined, event.message ?? "the browser has refused a worker");
  worker.postMessage({ module, request: errand.request() } satisfies Assignment);
}
