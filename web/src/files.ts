import type { Diagnostic, SourceText } from "./types.js";

const LINE_DIRECTIVE = /#(?:[ \t]|\\\r?\n|\/\*[^#]*?\*\/)*line\b/;

/** The index that lies `byteCount` bytes of UTF-8 after `index`. */
function advance(text: string, index: number, byteCount: number): number {
  let at = index;
  for (let rest = byteCount; rest > 0 && at < text.length; ) {
    const point = text.codePointAt(at) ?? 0;
    rest -= point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    at += point < 0x10000 ? 1 : 2;
  }
  return at;
}

function findLineStarts(text: string): number[] {
  const first = text.startsWith("\uFEFF") ? 1 : 0;
  return [first, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
}

/** The sources of one call, in which diagnostics are found. */
export class Files {
  /** A name has `undefined` if it was given to different texts. */
  readonly #texts = new Map<string, SourceText | undefined>();
  readonly #lineStarts = new Map<string, number[]>();
  #hasLineDirective?: boolean;

  add(name: string | undefined, text: SourceText): void {
    const key = name ?? "<source>";
    const isTaken = this.#texts.has(key) && this.#texts.get(key) !== text;
    this.#texts.set(key, isTaken ? undefined : text);
  }

  rangeOf({ file, line, column, length }: Diagnostic): Diagnostic["range"] {
    // It may name any file, so one such directive casts doubt on them all.
    this.#hasLineDirective ??= [...this.#texts.values()].some(
      (text) => typeof text === "string" && LINE_DIRECTIVE.test(text),
    );
    const text = this.#texts.get(file);
    if (typeof text !== "string" || this.#hasLineDirective) return undefined;

    const starts = this.#lineStarts.get(file) ?? findLineStarts(text);
    this.#lineStarts.set(file, starts);
    const start = starts[line - 1];
    if (start === undefined) return undefined;
    const from = advance(text, start, column - 1);
    return { from, to: advance(text, from, length) };
  }
}
