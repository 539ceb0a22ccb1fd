// Keys. An unseen field has the focus, since only a field brings up a tablet's keyboard.

import { element } from "./dom.ts";
import type { Runner } from "./runner.ts";

const field = () => element("keys", HTMLTextAreaElement);

export function watchKeyboard(runner: Runner): void {
  addEventListener("keydown", (event) => {
    const isOurs = event.target === field() || event.target === document.body;
    if (isOurs && !event.isComposing && press(event, runner)) event.preventDefault();
  });
  // Dead keys and the keyboards of some tablets send text, and name no key.
  const takeText = () => {
    for (const letter of field().value) runner.send((session) => session.key(letter, false, false));
    field().value = "";
  };
  field().addEventListener("compositionend", takeText);
  field().addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeText();
  });
  element("keyboard", HTMLButtonElement).addEventListener("click", () => takeFocus(true));
  takeFocus(false);
}

/** Has the keys go to the screen, with or without the keyboard of a tablet. */
export function takeFocus(showsKeyboard: boolean): void {
  const mode = showsKeyboard ? "text" : "none";
  // A tablet looks at the mode only when the field gains the focus.
  if (showsKeyboard || field().inputMode !== mode) field().blur();
  field().inputMode = mode;
  field().focus({ preventScroll: true });
}

/** Sends a key to the screen unless it is the browser's, and says whether it has. */
function press(event: KeyboardEvent, runner: Runner): boolean {
  const { key, shiftKey, altKey } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  // Many layouts need AltGr, or Option on a Mac, for signs such as [ and {.
  const isSign = event.getModifierState("AltGraph") || (!isCommand && /^[[\]{}<>]$/.test(key));
  if (isSign || !(isCommand || altKey)) {
    return runner.send((session) => session.key(key, shiftKey, false)) ?? false;
  }
  // Saving the page in place of the maze would seem to keep the edits, and lose them.
  const isSave = isCommand && key === "s" && !altKey;
  const saves = isSave && runner.ask((session) => session.isMazeOnTop());
  return (saves && runner.send((session) => session.key(key, false, true))) ?? false;
}
