// All that a link carries. The page's controls have the same names and values.

import type { Language, Stage } from "../src/index.js";

export interface Shader {
  source: string;
  language: Language;
  /** WGSL names its own. */
  stage: Stage;
}

export const LANGUAGES: Record<Language, string> = { glsl: "GLSL", wgsl: "WGSL", kage: "Kage" };
export const STAGES: Record<Stage, string> = {
  vert: "Vertex",
  tesc: "Tessellation control",
  tese: "Tessellation evaluation",
  geom: "Geometry",
  frag: "Fragment",
  comp: "Compute",
  task: "Task",
  mesh: "Mesh",
  rgen: "Ray generation",
  rint: "Intersection",
  rahit: "Any hit",
  rchit: "Closest hit",
  rmiss: "Miss",
  rcall: "Callable",
};
export const TABS = {
  spirv: "SPIR-V",
  glsl: "GLSL",
  wgsl: "WGSL",
  hlsl: "HLSL",
  msl: "MSL",
  reflection: "Reflection",
  ir: "IR",
};
export type Tab = keyof typeof TABS;

/** For each target, the option that picks its version, and its values. */
export const VERSIONS: Partial<Record<Tab, { option: string; values: string }>> = {
  spirv: { option: "spirvVersion", values: "1.0 1.1 1.2 1.3 1.4 1.5 1.6" },
  glsl: {
    option: "glslVersion",
    values: "100es 300es 310es 320es 110 120 130 140 150 330 400 410 420 430 440 450 460",
  },
  hlsl: { option: "shaderModel", values: "5.1 6.0 6.1 6.2 6.3 6.4 6.5 6.6 6.7 6.8 6.9" },
  msl: { option: "mslVersion", values: "2.0 2.1 2.2 2.3 2.4 3.0 3.1 3.2" },
};

export const SWITCHES = ["optimize", "minify", "debugInfo", "autoBind"] as const;

export interface State extends Shader, Record<(typeof SWITCHES)[number], boolean> {
  tab: Tab;
  /** Of the tab's target, or "" for its default. */
  version: string;
  /** Of WGSL. If there is none of this name, the first is taken. */
  entryPoint: string;
}

/** Makes a state of anything, with defaults in place of what is missing or wrong. */
export function toState(given: Partial<Record<keyof State, unknown>>): State {
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  const key = <Key extends string>(
    table: Record<Key, string>,
    value: unknown,
    fallback: NoInfer<Key>,
  ): Key => (Object.hasOwn(table, text(value)) ? (value as Key) : fallback);
  const tab = key(TABS, given.tab, "wgsl");
  const language = key(LANGUAGES, given.language, "glsl");
  const stage = key(STAGES, given.stage, "frag");
  return {
    source: text(given.source),
    language,
    stage: language === "kage" && stage !== "vert" ? "frag" : stage,
    tab,
    version: VERSIONS[tab]?.values.split(" ").find((each) => each === given.version) ?? "",
    entryPoint: text(given.entryPoint),
    optimize: given.optimize === true,
    minify: given.minify === true,
    debugInfo: given.debugInfo === true,
    autoBind: given.autoBind === true,
  };
}
