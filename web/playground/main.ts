// The page has one State. A change to it goes to the controls, the address and the worker.

import { type Change, connectControls, showControls, showEntryPoints } from "./controls.js";
import { find, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { type Example, FIRST_EXAMPLE } from "./examples.js";
import { decodeLink, encodeLink } from "./link.js";
import { copy, OutputPane } from "./output.js";
import { Picture } from "./picture/picture.js";
import { showProblems } from "./problems.js";
import { type State, toState } from "./state.js";
import type { Answer } from "./worker.js";

const TYPING_PAUSE_MS = 120;
const ADDRESS_PAUSE_MS = 400;

const worker = new Worker("worker.js", { type: "module" });
const editor = new Editor(find("source", HTMLElement), "Source", (source) =>
  change({ source }, TYPING_PAUSE_MS),
);
const outputPane = new OutputPane();
const picture = new Picture();

let state = toState(FIRST_EXAMPLE);
/** What the worker is busy with. */
let asked: State | undefined;
let askTimer = 0;
let addressTimer = 0;

function ask(): void {
  if (asked) return;
  asked = state;
  worker.postMessage(state);
}

function receive(answer: Answer): void {
  const isCurrent = asked === state;
  asked = undefined;
  if (!isCurrent) {
    ask();
    return;
  }
  if ("failure" in answer) {
    outputPane.show(state.tab, { refusal: answer.failure });
    picture.refuse("The compiler failed.");
  } else {
    const { diagnostics, output, scene, entryPoints, entryPoint } = answer;
    showProblems(diagnostics, editor);
    outputPane.show(state.tab, output);
    if (output) showEntryPoints(entryPoints, entryPoint);
    if (!scene) picture.markStale();
    else if ("refusal" in scene) picture.refuse(scene.refusal);
    else picture.show(scene);
  }
  document.body.ariaBusy = "false";
}

/** The address always carries the state, so a reload loses nothing. */
async function saveAddress(): Promise<void> {
  clearTimeout(addressTimer);
  const saved = state;
  const link = await encodeLink(saved);
  if (saved === state) history.replaceState(null, "", link);
}

function refresh(delay: number): void {
  document.body.ariaBusy = "true";
  showControls(state);
  clearTimeout(askTimer);
  askTimer = window.setTimeout(ask, delay);
}

function change(changed: Change, delay = 0): void {
  state = toState({ ...state, ...changed });
  if (changed.language) editor.setSyntax(state.language);
  refresh(delay);
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(saveAddress, ADDRESS_PAUSE_MS);
}

function open(opened: State): void {
  clearTimeout(addressTimer);
  editor.open(opened.source, opened.language);
  state = { ...opened, source: editor.text }; // with the editor's line ends
  outputPane.forget();
  picture.refuse("");
  picture.rewind();
  refresh(0);
}

/** What was being edited stays behind the browser's Back button. */
async function openExample(example: Example): Promise<void> {
  document.body.ariaBusy = "true";
  await saveAddress();
  history.pushState(null, "", location.href);
  open(toState({ ...state, ...example }));
  await saveAddress();
}

async function openAddress(): Promise<void> {
  document.body.ariaBusy = "true";
  try {
    open(location.hash ? await decodeLink(location.hash) : toState(FIRST_EXAMPLE));
  } catch {
    toast("That link is damaged, or holds too much.");
    open(state);
  }
}

worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => receive(data));
worker.addEventListener("error", () => receive({ failure: "The compiler could not be loaded." }));
addEventListener("popstate", openAddress);
connectControls(change, openExample);
find("share", HTMLButtonElement).addEventListener("click", async () => {
  await saveAddress();
  await copy(location.href, "A link that carries the source");
});
await openAddress();
