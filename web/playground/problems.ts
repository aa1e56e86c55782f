import type { Diagnostic } from "../src/index.js";
import { create, find } from "./dom.js";
import type { Editor } from "./editor.js";

function count(diagnostics: Diagnostic[], severity: Diagnostic["severity"]): string[] {
  const { length } = diagnostics.filter((each) => each.severity === severity);
  return length ? [`${length} ${severity}${length > 1 ? "s" : ""}`] : [];
}

function describe(diagnostic: Diagnostic, editor: Editor): HTMLElement {
  const { severity, line, column, message, help, range, file } = diagnostic;
  const place = line ? `${range ? "" : `${file}:`}${line}:${column}` : "";
  const text = create("span", "", message, create("span", "help", help ?? ""));
  const button = create("button", `problem ${severity}`, create("span", "place", place), text);
  if (range) button.addEventListener("click", () => editor.select(range));
  return create("li", "", button);
}

/** Lists diagnostics below the editor, and underlines them in it. */
export function showProblems(diagnostics: Diagnostic[], editor: Editor): void {
  const counts = [...count(diagnostics, "error"), ...count(diagnostics, "warning")];
  const verdict = find("verdict", HTMLElement);
  verdict.textContent = counts.join(", ") || "No problems";
  verdict.className =
    ["error", "warning"].find((severity) => counts[0]?.includes(severity)) ?? "fine";
  find("problems", HTMLElement).replaceChildren(
    ...diagnostics.map((each) => describe(each, editor)),
  );
  editor.underline(diagnostics.filter(({ file }) => file.startsWith("shader.")));
}
