// What the page shows once the module has stopped, or could not start.

import { rememberDraft, rememberLink } from "./address.ts";
import { element, setText } from "./dom.ts";
import { causeOf } from "./imports.ts";

export function showFailure(error: unknown, hasDraft: boolean): void {
  const edits = "Your unsaved edits are kept. Reload to go on with them.";
  setText("failure-edits", hasDraft ? edits : "");
  setText("failure-report", causeOf(error));
  element("surface", HTMLElement).hidden = true;
  element("failure", HTMLElement).hidden = false;
  element("reload", HTMLButtonElement).onclick = () => location.reload();
  element("restart", HTMLButtonElement).onclick = () => {
    rememberDraft(undefined);
    rememberLink("");
    location.reload();
  };
  element("reload", HTMLButtonElement).focus();
}
