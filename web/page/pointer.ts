// The mouse, the wheel and a finger.

import { Gesture } from "../target/glue/host.js";
import type { Cell, Display } from "./display.ts";
import { takeFocus } from "./keyboard.ts";
import type { Runner } from "./runner.ts";

/** A touchpad sends many small turns. This many pixels count as one notch of a wheel. */
const NOTCH = 50;

/** A button or a finger that is down. */
interface Hold {
  isRight: boolean;
  /** On a list, a finger scrolls when it moves, and presses only if it has not. */
  scrolls: boolean;
  hasMoved: boolean;
}

export function watchPointer(surface: HTMLElement, display: Display, runner: Runner): void {
  let hold: Hold | undefined;
  let last: Cell = { column: -1, row: -1 };
  let turned = 0;
  const send = (gesture: Gesture, { column, row }: Cell) =>
    runner.send((session) => session.point(gesture, hold?.isRight ?? false, column, row));
  const isMazeOnTop = () => runner.ask((session) => session.isMazeOnTop());

  surface.addEventListener("pointerdown", (event) => {
    const isRight = event.button === 2 && !event.shiftKey;
    if (!event.isPrimary || !(event.button === 0 || isRight)) return;
    hold = { isRight, scrolls: event.pointerType === "touch" && !isMazeOnTop(), hasMoved: false };
    last = display.cellAt(event);
    surface.setPointerCapture(event.pointerId);
    if (!hold.scrolls) send(Gesture.Press, last);
  });

  surface.addEventListener("pointermove", (event) => {
    const cell = display.cellAt(event);
    if (!event.isPrimary || (cell.column === last.column && cell.row === last.row)) return;
    if (hold?.scrolls) {
      const gesture = cell.row < last.row ? Gesture.ScrollDown : Gesture.ScrollUp;
      for (let rows = Math.abs(cell.row - last.row); rows > 0; rows--) send(gesture, cell);
      hold.hasMoved ||= cell.row !== last.row;
    } else {
      send(hold ? Gesture.Drag : Gesture.Hover, cell);
    }
    last = cell;
  });

  const letGo = (event: PointerEvent) => {
    if (!event.isPrimary || !hold) return;
    if (hold.scrolls && !hold.hasMoved && event.type === "pointerup") send(Gesture.Press, last);
    send(Gesture.Release, last);
    hold = undefined;
  };
  surface.addEventListener("pointerup", letGo);
  surface.addEventListener("pointercancel", letGo);

  // The focus stays with the keys. A tablet brings up its keyboard only in answer to a click.
  surface.addEventListener("mousedown", (event) => event.preventDefault());
  surface.addEventListener("click", () => {
    takeFocus(runner.ask((session) => session.isFieldOnTop()) ?? false);
  });
  // On a maze, the right button clears walls. With Shift it is the browser's.
  surface.addEventListener("contextmenu", (event) => {
    if (isMazeOnTop() && !event.shiftKey) event.preventDefault();
  });

  const wheel = (event: WheelEvent) => {
    if (event.ctrlKey || event.metaKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    turned += isInPixels ? event.deltaY : Math.sign(event.deltaY) * NOTCH;
    if (Math.abs(turned) < NOTCH) return;
    send(turned < 0 ? Gesture.ScrollUp : Gesture.ScrollDown, display.cellAt(event));
    turned = 0;
  };
  surface.addEventListener("wheel", wheel, { passive: false });
}
