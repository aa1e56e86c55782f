// The menus, tabs and switches.

import { create, fillSelect, find } from "./dom.js";
import { EXAMPLES, type Example } from "./examples.js";
import { LANGUAGES, STAGES, type State, SWITCHES, TABS, VERSIONS } from "./state.js";

export type Change = Partial<Record<keyof State, unknown>>;

const select = (id: string) => find(id, HTMLSelectElement);

function addTabs(onChange: (change: Change) => void): void {
  const buttons = Object.entries(TABS).map(([tab, title]) => {
    const button = create("button", "", title);
    button.id = `tab-${tab}`;
    button.role = "tab";
    button.addEventListener("click", () => onChange({ tab, version: "" }));
    return button;
  });
  for (const [index, button] of buttons.entries()) {
    button.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step ? buttons.at((index + step) % buttons.length) : undefined;
      next?.focus();
      next?.click();
    });
  }
  find("tabs", HTMLElement).append(...buttons);
}

function addExamples(onChoose: (example: Example) => void): void {
  const menu = select("example");
  for (const [language, label] of Object.entries(LANGUAGES)) {
    const titles = EXAMPLES.filter((each) => each.language === language).map(
      (each) => new Option(each.title),
    );
    menu.append(Object.assign(create("optgroup", "", ...titles), { label }));
  }
  menu.addEventListener("change", () => {
    const example = EXAMPLES.find((each) => each.title === menu.value);
    if (example) onChoose(example);
  });
}

export function connectControls(
  onChange: (change: Change) => void,
  onChoose: (example: Example) => void,
): void {
  addTabs(onChange);
  addExamples(onChoose);
  for (const name of ["language", "stage", "version", "entryPoint"])
    select(name).addEventListener("change", () => onChange({ [name]: select(name).value }));
  for (const name of SWITCHES) {
    const box = find(name, HTMLInputElement);
    box.addEventListener("change", () => onChange({ [name]: box.checked }));
  }
}

export function showControls(state: State): void {
  select("example").value = EXAMPLES.find((each) => each.source === state.source)?.title ?? "";
  fillSelect(select("language"), Object.entries(LANGUAGES), state.language);
  const stages = Object.entries(STAGES).filter(
    ([stage]) => state.language === "glsl" || stage === "vert" || stage === "frag",
  );
  fillSelect(select("stage"), stages, state.stage);
  select("stage").hidden = state.language === "wgsl";

  const versions = VERSIONS[state.tab]?.values.split(" ") ?? [];
  const labelled = versions.map((each): [string, string] => [each, each.replace("es", " ES")]);
  fillSelect(select("version"), [["", "Version"], ...labelled], state.version);
  select("version").hidden = versions.length === 0;

  for (const name of SWITCHES) find(name, HTMLInputElement).checked = state[name];
  for (const tab of Object.keys(TABS)) {
    const button = find(`tab-${tab}`, HTMLButtonElement);
    button.ariaSelected = `${tab === state.tab}`;
    button.tabIndex = tab === state.tab ? 0 : -1;
  }
}

export function showEntryPoints(names: string[], chosen = ""): void {
  fillSelect(
    select("entryPoint"),
    names.map((name) => [name, name]),
    chosen,
  );
  select("entryPoint").hidden = names.length < 2;
}
