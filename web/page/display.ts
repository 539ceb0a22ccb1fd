// The grid of characters. xterm.js only draws it: keys and the mouse never reach xterm.js.

import { FitAddon } from "@xterm/addon-fit";
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";
import { font } from "../target/glue/host.js";
import { element } from "./dom.ts";

/** Hides the cursor, keeps the last column from wrapping, and clears the screen. */
const BLANK = "\x1b[?25l\x1b[?7l\x1b[2J";
/** The width of 80 columns and some to spare, in units of the font's size. */
const WIDTH_OF_80_COLUMNS = 50;

export interface Cell {
  column: number;
  row: number;
}

export async function loadFonts(): Promise<void> {
  const bytes = (isMono: boolean, isBold: boolean) => new Uint8Array(font(isMono, isBold));
  const faces = [
    new FontFace("mazetui mono", bytes(true, false)),
    new FontFace("mazetui mono", bytes(true, true), { weight: "bold" }),
    new FontFace("mazetui signs", bytes(false, false)),
  ];
  for (const face of faces) document.fonts.add(await face.load());
}

export class Display {
  private readonly fitter = new FitAddon();
  private readonly terminal = new Terminal({
    fontFamily: '"mazetui mono", "mazetui signs", monospace',
    scrollback: 0,
    disableStdin: true,
    drawBoldTextInBrightColors: false,
  });

  private isResized = false;

  constructor() {
    distrustEmulatedPixels();
    this.terminal.loadAddon(this.fitter);
    this.terminal.open(element("screen", HTMLElement));
    try {
      const webgl = new WebglAddon();
      webgl.onContextLoss(() => webgl.dispose());
      this.terminal.loadAddon(webgl);
    } catch {
      // Without WebGL, xterm.js draws with elements, and takes its blocks and lines from the font.
    }
  }

  /** Takes the colours of the page, and returns the red, green and blue of its background. */
  takeColours(): [number, number, number] {
    const { backgroundColor, color } = getComputedStyle(document.body);
    this.terminal.options.theme = { background: backgroundColor, foreground: color };
    const [red = 0, green = 0, blue = 0] = backgroundColor.match(/\d+/g)?.map(Number) ?? [];
    return [red, green, blue];
  }

  /** Fills the window, and returns the columns and rows. The next write is onto a blank screen. */
  fit(): [number, number] {
    this.terminal.options.fontSize = fontSize();
    this.fitter.fit();
    this.isResized = true;
    return [this.terminal.cols, this.terminal.rows];
  }

  write(escapes: Uint8Array): void {
    // Clearing any earlier would flicker.
    if (this.isResized) this.terminal.write(BLANK);
    this.isResized = false;
    this.terminal.write(escapes);
  }

  /** The character that is nearest to a point of the window. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const { cols, rows, element } = this.terminal;
    const grid = element?.querySelector(".xterm-screen")?.getBoundingClientRect() ?? new DOMRect();
    const index = (share: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return {
      column: index((clientX - grid.left) / grid.width, cols),
      row: index((clientY - grid.top) / grid.height, rows),
    };
  }
}

/** About the browser's usual size. Under a finger, letters are as large as 80 columns allow, within reason. */
function fontSize(): number {
  const usual = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (!matchMedia("(pointer: coarse)").matches) return (usual * 15) / 16;
  const fitting = Math.floor(innerWidth / WIDTH_OF_80_COLUMNS);
  return Math.max(0.75 * usual, Math.min(1.25 * usual, fitting));
}

/**
 * When Chromium emulates a tablet, it reports the canvas's size in the pixels of the real display,
 * and xterm.js would draw a quarter of the screen. A size of 0 has xterm.js work the size out itself.
 */
function distrustEmulatedPixels(): void {
  const [entries, name] = [ResizeObserverEntry.prototype, "devicePixelContentBoxSize"];
  const reported = Object.getOwnPropertyDescriptor(entries, name)?.get;
  if (!reported) return;
  Object.defineProperty(entries, name, {
    get(this: ResizeObserverEntry) {
      const sizes: ResizeObserverSize[] = reported.call(this);
      const expected = this.contentRect.width * devicePixelRatio;
      const isRight = sizes.every((size) => Math.abs(size.inlineSize - expected) <= 2);
      return isRight ? sizes : [{ inlineSize: 0, blockSize: 0 }];
    },
  });
}
