import { find, toast } from "./dom.js";
import { Editor } from "./editor.js";
import type { Tab } from "./state.js";
import type { Output, Translation } from "./translate.js";

const SUFFIXES: Partial<Record<Tab, string>> = { spirv: "spv", msl: "metal", reflection: "json" };

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} is copied.`);
  } catch {
    toast("The browser doesn't allow copying here.");
  }
}

/** The pane that shows what a tab asks for. */
export class OutputPane {
  readonly #pane = find("output", HTMLElement);
  readonly #editor = new Editor(this.#pane, "Output");
  readonly #note = find("output-note", HTMLElement);
  readonly #copy = find("copy", HTMLButtonElement);
  readonly #download = find("download", HTMLButtonElement);
  #tab?: Tab;
  #output?: Output;

  constructor() {
    this.#copy.addEventListener("click", () => copy(this.#editor.text, "The output"));
    this.#download.addEventListener("click", () => this.#save());
  }

  /** Without an output the source has errors, and the tab's last one stays, dimmed. */
  show(tab: Tab, output: Translation["output"]): void {
    this.#output = output && "text" in output ? output : undefined;
    this.#pane.classList.toggle("stale", !output);
    this.#copy.disabled = this.#download.disabled = !this.#output;
    if (output && "refusal" in output) this.#note.textContent = output.refusal;
    else if (output) this.#note.textContent = "";
    else if (tab !== this.#tab || this.#note.textContent)
      this.#note.textContent = "The output appears once the shader has no errors.";
    this.#tab = tab;

    let measures = "";
    if (this.#output) {
      const { text, file, milliseconds } = this.#output;
      this.#editor.update(text, tab);
      const time = milliseconds.toFixed(milliseconds < 10 ? 2 : 0);
      measures = `${file.size.toLocaleString("en")} bytes in ${time} ms`;
    }
    find("measures", HTMLElement).textContent = measures;
  }

  forget(): void {
    this.#tab = undefined;
  }

  #save(): void {
    if (!this.#output || !this.#tab) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(this.#output.file);
    link.download = `shader.${SUFFIXES[this.#tab] ?? this.#tab}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
}
