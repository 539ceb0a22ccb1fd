// Mazes that are dropped, pasted or chosen.

import { element } from "./dom.ts";
import { takeFocus } from "./keyboard.ts";
import type { Runner } from "./runner.ts";

/** The largest maze that the page takes is smaller than this in every format that mazetui writes. */
const MOST_MEBIBYTES = 8;

export function watchFiles(runner: Runner): void {
  const chooser = element("file", HTMLInputElement);
  element("choose", HTMLButtonElement).addEventListener("click", () => {
    takeFocus(false);
    chooser.click();
  });
  chooser.addEventListener("change", async () => {
    await openFiles([...(chooser.files ?? [])], runner);
    // Otherwise the same file could not be chosen again.
    chooser.value = "";
  });

  const take = (event: Event, data: DataTransfer | null) => {
    event.preventDefault();
    const text = data?.getData("text/plain");
    // A spreadsheet copies its cells both as text and as a picture. A file manager adds the file's name.
    const isCells = event.type === "paste" && text && data?.types.includes("text/html");
    if (data?.files.length && !isCells) void openFiles([...data.files], runner);
    else if (text && isWithinLimit("The text", text.length, runner)) {
      runner.send((session) => session.paste(text));
    }
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

/** Opens the first file. The others join the list of mazes. */
async function openFiles(files: File[], runner: Runner): Promise<void> {
  const contents = await Promise.all(files.map((file) => read(file, runner)));
  const isAllRead = contents.every((bytes) => bytes !== undefined);
  files.forEach((file, index) => {
    const bytes = contents[index];
    if (bytes)
      runner.send((session) => session.addFile(file.name, bytes, isAllRead && index === 0));
  });
}

async function read(file: File, runner: Runner): Promise<Uint8Array | undefined> {
  if (!isWithinLimit(file.name, file.size, runner)) return undefined;
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    refuse(
      `The browser cannot read ${file.name}. If it is a folder, drop the files in it.`,
      runner,
    );
    return undefined;
  }
}

function isWithinLimit(name: string, bytes: number, runner: Runner): boolean {
  if (bytes <= MOST_MEBIBYTES << 20) return true;
  const advice = "Use mazetui in a terminal for larger ones.";
  refuse(`${name} is too big here: the limit is ${MOST_MEBIBYTES} MiB. ${advice}`, runner);
  return false;
}

function refuse(reason: string, runner: Runner): void {
  runner.send((session) => session.tell("Cannot open", reason));
}
