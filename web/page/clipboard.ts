// Copying a link.

import { addressWith } from "./address.ts";
import type { Runner } from "./runner.ts";

/** Some chats cut a message at this length. */
const LONG_LINK = 2000;

/** A browser allows this only while it handles a key or a click. */
export async function copyLink(link: string, runner: Runner): Promise<void> {
  const address = addressWith(link);
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    // A page that is served without HTTPS has no clipboard.
    prompt("The browser does not let this page copy the link. Copy it from here:", address);
    return;
  }
  const sentences = ["Copied a link."];
  if (address.length > LONG_LINK) {
    sentences[0] = `Copied a link of ${address.length.toLocaleString("en")} characters, which a chat may cut.`;
  }
  if (location.protocol === "file:") {
    sentences.push("On another computer, paste it into the page there.");
  }
  runner.send((session) => session.confirm(sentences.join(" ")));
}
