// The event loop. When the screen stands still, no timer and no frame is pending.

import type { Session } from "../target/glue/host.js";
import { rememberDraft, rememberLink } from "./address.ts";
import { copyLink } from "./clipboard.ts";
import type { Display } from "./display.ts";
import { setText } from "./dom.ts";
import { startErrand } from "./errands.ts";
import { showFailure } from "./failure.ts";

/** How long a frame waits for jobs, so that quick work shows no placeholder. */
const GRACE = 12;
/** After a job that has taken this long, the next ones are taken to be slow too, for a while. */
const SLOW_JOB = 100;
const MEMORY_OF_SLOW_JOBS = 30_000;
/** xterm.js paints a frame or two after it is written to. */
const TIME_TO_PAINT = 50;
/** A frame that is later than this was held up by a hidden tab, which the animation does not make up for. */
const MOST_LATENESS = 250;
/** The words for a screen reader follow a moving picture no faster than this. */
const TIME_TO_LISTEN = 1000;
/** Browsers refuse a page that changes its address more than about three times a second. */
const ADDRESS_DELAY = 400;

export class Runner {
  private hasFailed = false;
  private hasDraft = false;
  /** Whether the last frame has left jobs waiting. */
  private hasJobs = false;
  private lastSlowJob = Number.NEGATIVE_INFINITY;
  private pendingFrame: number | undefined;
  private timer: number | undefined;
  /** A new draft must not be reloaded with the address of an earlier maze or tab. */
  private isAddressUrgent = false;
  private addressTimer: number | undefined;
  private lastFrame = performance.now();
  /** How much time may pass for the screen by the next frame. */
  private longestTick = 0;
  private lastWords = 0;

  constructor(
    private readonly session: Session,
    private readonly display: Display,
    private readonly module: ArrayBuffer,
  ) {}

  /** Asks the session something. After a panic there is no answer. */
  ask<T>(question: (session: Session) => T): T | undefined {
    if (this.hasFailed) return undefined;
    try {
      return question(this.session);
    } catch (error) {
      this.hasFailed = true;
      showFailure(error, this.hasDraft);
      return undefined;
    }
  }

  /** Tells the session something, and has the next frame show the outcome. */
  send<T>(message: (session: Session) => T): T | undefined {
    this.requestFrame();
    const answer = this.ask(message);
    const link = this.ask((session) => session.takeLinkToCopy());
    if (link) void copyLink(link, this);
    return answer;
  }

  /** Stores what would be lost if the page ended now, and says whether any edits still would be. */
  secure(): boolean {
    const isAtRisk = this.ask((session) => {
      while (session.settle()) session.runJob();
      this.keepDraft();
      return session.hasUnsavedEdits() && !this.hasDraft;
    });
    return isAtRisk ?? false;
  }

  private requestFrame(): void {
    clearTimeout(this.timer);
    this.pendingFrame ??= requestAnimationFrame(() => {
      this.pendingFrame = undefined;
      this.ask(() => this.frame());
    });
  }

  private frame(): void {
    const { session } = this;
    const now = performance.now();
    session.tick(Math.min(now - this.lastFrame, this.longestTick));
    this.lastFrame = now;
    // The draft comes first, so that it outlives a panic in what follows.
    this.keepDraft();
    // Where jobs are slow, the answer to a key and the word "searching" are painted before them.
    const paintsFirst = !this.hasJobs && now - this.lastSlowJob < MEMORY_OF_SLOW_JOBS;
    this.hasJobs = paintsFirst ? session.settle() : this.runJobs();
    for (let errand = session.takeErrand(); errand; errand = session.takeErrand()) {
      startErrand(errand, this.module, this);
    }
    this.keepDraft();
    this.display.write(session.draw());

    const pause = paintsFirst ? TIME_TO_PAINT : 0;
    const wait = this.hasJobs ? pause : session.untilNextFrame();
    this.longestTick = wait === undefined ? 0 : wait + MOST_LATENESS;
    if (wait !== undefined) this.timer = window.setTimeout(() => this.requestFrame(), wait);
    if (wait === undefined || now - this.lastWords > TIME_TO_LISTEN) {
      this.lastWords = now;
      this.speak();
      this.addressTimer ??= window.setTimeout(() => this.updateAddress(), ADDRESS_DELAY);
    }
    if (this.isAddressUrgent) this.updateAddress();
  }

  /** Runs jobs for a moment, and says whether any are left. */
  private runJobs(): boolean {
    const start = performance.now();
    while (this.session.settle()) {
      this.session.runJob();
      const taken = performance.now() - start;
      if (taken > SLOW_JOB) this.lastSlowJob = performance.now();
      if (taken > GRACE) return this.session.settle();
    }
    return false;
  }

  private updateAddress(): void {
    clearTimeout(this.addressTimer);
    this.addressTimer = undefined;
    const link = this.ask((session) => session.address());
    if (link === undefined) return;
    rememberLink(link);
    this.isAddressUrgent = false;
  }

  private keepDraft(): void {
    const draft = this.session.keepDraft();
    this.isAddressUrgent ||= !this.hasDraft && draft !== undefined;
    this.hasDraft = draft !== undefined;
    rememberDraft(draft);
  }

  private speak(): void {
    const [status = "", caption = "", words = ""] = this.session.words();
    setText("status", status);
    setText("caption", caption);
    setText("words", words);
  }
}
