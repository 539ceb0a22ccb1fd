// Runs one errand, and reports to errands.ts.

import { initSync, runErrand } from "../target/glue/host.js";
import { causeOf } from "./imports.ts";

export interface Assignment {
  module: ArrayBuffer;
  request: string;
}

/** It has one of these. The last report has no share. */
export interface Report {
  share?: number;
  bytes?: Uint8Array;
  error?: string;
}

self.onmessage = ({ data: { module, request } }: MessageEvent<Assignment>) => {
  const report = (report: Report) => postMessage(report);
  try {
    initSync({ module });
    report({ bytes: runErrand(request) });
  } catch (error) {
    report({ error: causeOf(error) });
  }
};
