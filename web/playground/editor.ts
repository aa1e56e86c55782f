import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Diagnostic } from "../src/index.js";
import { COLOURS, SYNTAXES, type Syntax } from "./syntax.js";

function editing(onChange: (text: string) => void): Extension {
  return [
    history(),
    indentOnInput(),
    closeBrackets(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    keymap.of([...closeBracketsKeymap, ...historyKeymap, ...lintKeymap, indentWithTab]),
    EditorView.updateListener.of((update) => {
      if (update.docChanged) onChange(update.state.doc.toString());
    }),
  ];
}

/** A pane of code. It can be edited if there is someone to tell of changes. */
export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #language = new Compartment();
  #syntax?: Syntax;

  constructor(parent: HTMLElement, label: string, onChange?: (text: string) => void) {
    this.#extensions = [
      lineNumbers(),
      drawSelection(),
      highlightSpecialChars(),
      highlightSelectionMatches(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      EditorState.allowMultipleSelections.of(true),
      EditorView.contentAttributes.of({ "aria-label": label }),
      onChange ? editing(onChange) : EditorState.readOnly.of(true),
      keymap.of([...defaultKeymap, ...searchKeymap]),
    ];
    this.#view = new EditorView({ parent });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Starts afresh, with nothing to undo. */
  open(text: string, syntax: Syntax): void {
    this.#syntax = syntax;
    const extensions = [this.#extensions, this.#language.of(Editor.#support(syntax))];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** Replaces only what differs, so that the pane stays where it was scrolled to. */
  update(text: string, syntax: Syntax): void {
    if (syntax !== this.#syntax) {
      this.open(text, syntax);
      return;
    }
    const old = this.text;
    let from = 0;
    while (from < old.length && old[from] === text[from]) from++;
    const { scrollTop } = this.#view.scrollDOM;
    this.#view.dispatch({ changes: { from, to: old.length, insert: text.slice(from) } });
    this.#view.scrollDOM.scrollTop = scrollTop;
  }

  setSyntax(syntax: Syntax): void {
    if (syntax === this.#syntax) return;
    this.#syntax = syntax;
    this.#view.dispatch({ effects: this.#language.reconfigure(Editor.#support(syntax)) });
  }

  /** The ranges must be in the present text. */
  underline(diagnostics: Diagnostic[]): void {
    const marks = diagnostics.flatMap(({ range, severity, message, help }) =>
      range
        ? {
            ...range,
            severity: severity === "note" ? ("info" as const) : severity,
            message: help ? `${message}\n${help}` : message,
          }
        : [],
    );
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  select({ from, to }: { from: number; to: number }): void {
    const { length } = this.#view.state.doc;
    const selection = { anchor: Math.min(from, length), head: Math.min(to, length) };
    this.#view.dispatch({
      selection,
      effects: EditorView.scrollIntoView(selection.anchor, { y: "center" }),
    });
    this.#view.focus();
  }

  static #support(syntax: Syntax): Extension {
    return [SYNTAXES[syntax], indentUnit.of(syntax === "kage" ? "\t" : "    ")];
  }
}
