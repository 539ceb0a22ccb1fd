// Starts the module, and connects it to the page.

import init, { Session } from "../target/glue/host.js";
import { presentLink, rememberedDraft } from "./address.ts";
import { Display, loadFonts } from "./display.ts";
import { element } from "./dom.ts";
import { showFailure } from "./failure.ts";
import { watchFiles } from "./files.ts";
import { takeFocus, watchKeyboard } from "./keyboard.ts";
import { watchPointer } from "./pointer.ts";
import { Runner } from "./runner.ts";

async function start(): Promise<void> {
  const module = await unpackModule();
  await init({ module_or_path: module });
  await loadFonts();
  const [entropy = 0] = crypto.getRandomValues(new Uint32Array(1));
  const reducesMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const display = new Display();
  const runner = new Runner(new Session(entropy, reducesMotion), display, module);

  followWindow(display, runner);
  watchKeyboard(runner);
  watchPointer(element("surface", HTMLElement), display, runner);
  watchFiles(runner);
  guardEdits(runner);
  runner.send((session) => session.follow(presentLink(), rememberedDraft()));
  addEventListener("hashchange", ({ newURL }) => {
    runner.send((session) => session.follow(new URL(newURL).hash.slice(1)));
  });
}

/** The page holds the module compressed, in Base64. */
function unpackModule(): Promise<ArrayBuffer> {
  const text = atob(element("module", HTMLScriptElement).text);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).arrayBuffer();
}

function followWindow(display: Display, runner: Runner): void {
  const paint = () => runner.send((session) => session.setBackground(...display.takeColours()));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);
  paint();

  const fit = () => runner.send((session) => session.resize(...display.fit()));
  new ResizeObserver(fit).observe(element("screen", HTMLElement));
  // On another display the window may keep its size, while its characters get another.
  const awaitOtherDensity = () => {
    const onChange = () => {
      requestAnimationFrame(fit);
      awaitOtherDensity();
    };
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", onChange, { once: true });
  };
  awaitOtherDensity();
  fit();
}

function guardEdits(runner: Runner): void {
  // Another tab may have taken this tab's draft away. A hidden tab gets no frame in which to mend that.
  addEventListener("storage", () => runner.send(() => runner.secure()));
  document.addEventListener("visibilitychange", () => runner.send(() => runner.secure()));
  addEventListener("beforeunload", (event) => {
    if (runner.send(() => runner.secure())) event.preventDefault();
  });
}

const licences = element("licences", HTMLDialogElement);
element("show-licences", HTMLButtonElement).addEventListener("click", () => licences.showModal());
licences.addEventListener("close", () => takeFocus(false));
start().catch((error) => showFailure(error, false));
