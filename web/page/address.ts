// The tab's entry in the browser's history, which is all that a reload keeps of the tab itself.
// Its address is a link to what the screen shows, and its state names the file of unsaved edits.

/** The part of the address after the #. */
export function presentLink(): string {
  return location.hash.slice(1);
}

export function addressWith(link: string): string {
  return `${location.href.split("#")[0]}${link && "#"}${link}`;
}

export function rememberLink(link: string): void {
  if (link !== presentLink()) history.replaceState(history.state, "", addressWith(link));
}

export function rememberedDraft(): string | undefined {
  const draft: unknown = history.state?.draft;
  return typeof draft === "string" ? draft : undefined;
}

export function rememberDraft(draft: string | undefined): void {
  if (draft !== rememberedDraft()) history.replaceState({ draft }, "");
}
