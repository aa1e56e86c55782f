// All that the page shows of a shader. It runs in the worker.

import lighting from "../../examples/lighting.glsl";
import type { Diagnostic, EntryPoint, Options, Result, Swizzle } from "../src/index.js";
import type { Disassemble } from "./disassembler.js";
import { type Scene, sceneOf } from "./picture/scene.js";
import { type State, VERSIONS } from "./state.js";

const BATCH_MS = 4;
const TOO_LONG_TO_REPEAT_MS = 150;

export interface Tools {
  swizzle: Swizzle;
  disassemble: Disassemble;
}

export interface Translation {
  diagnostics: Diagnostic[];
  entryPoints: string[];
  entryPoint?: string;
  /** Absent if the source has errors. */
  output?: Output | { refusal: string };
  /** What to draw, or why there is nothing. Absent if the source has errors. */
  scene?: Scene | { refusal: string };
}

export interface Output {
  text: string;
  file: Blob;
  milliseconds: number;
}

/** Browsers blur their clocks by up to a millisecond, so a short job is timed in a batch. */
function timeBatch(job: () => unknown): number {
  const start = performance.now();
  for (let runs = 1; ; runs++) {
    job();
    const elapsed = performance.now() - start;
    if (elapsed >= BATCH_MS) return elapsed / runs;
  }
}

/** The first run also waits for the browser to compile swizzle, so it counts only if it is long. */
function timed<T>(job: () => T): [T, number] {
  const start = performance.now();
  const result = job();
  const first = performance.now() - start;
  if (first > TOO_LONG_TO_REPEAT_MS) return [result, first];
  return [result, Math.min(timeBatch(job), timeBatch(job), timeBatch(job))];
}

function write(
  { swizzle, disassemble }: Tools,
  state: State,
  reading: Options,
): Output | { refusal: string } {
  const { source, tab, version, optimize, minify, debugInfo } = state;
  const options: Options = { ...reading, optimize, minify, debugInfo };
  if (version) Object.assign(options, { [VERSIONS[tab]?.option ?? ""]: version });

  const [result, milliseconds] = timed(
    (): Result<{ output?: string | Uint32Array<ArrayBuffer>; reflection?: object }> => {
      if (tab === "ir") return swizzle.dump(source, "ir", options);
      if (tab === "reflection") return swizzle.check(source, { ...options, reflect: true });
      return swizzle.compile(source, { ...options, target: tab });
    },
  );
  if (!result.ok) return { refusal: result.log };
  const content = result.output ?? JSON.stringify(result.reflection, null, 2);
  const text = typeof content === "string" ? content : disassemble(content);
  return { text, file: new Blob([content]), milliseconds };
}

export function translate(tools: Tools, state: State): Translation {
  const { swizzle } = tools;
  const { source, language } = state;
  const stage = language === "wgsl" ? undefined : state.stage;
  const reading: Options = {
    fileName: `shader.${language === "glsl" ? stage : language}`,
    language,
    stage: language === "kage" ? stage : undefined,
    autoBind: state.autoBind,
    include: ({ requested }) => (requested === "lighting.glsl" ? lighting : null),
  };
  const { ok, diagnostics } = swizzle.check(source, reading);
  if (!ok) return { diagnostics, entryPoints: [] };

  let entries: EntryPoint[] = [];
  if (language === "wgsl") {
    const described = swizzle.check(source, { ...reading, reflect: true, keepOverrides: true });
    entries = (described.ok && described.reflection?.entry_points) || [];
  }
  const fragment = entries.find((each) => each.stage === "frag");
  const chosen = entries.find((each) => each.name === state.entryPoint) ?? fragment ?? entries[0];
  const drawn = chosen?.stage === "frag" ? chosen : fragment;
  return {
    diagnostics,
    entryPoints: entries.map((each) => each.name),
    entryPoint: chosen?.name,
    output: write(tools, state, { ...reading, entryPoint: chosen?.name }),
    scene:
      drawn || stage === "frag" || language === "kage"
        ? sceneOf(swizzle, source, {
            ...reading,
            entryPoint: drawn?.name,
            optimize: state.optimize,
          })
        : { refusal: "Only a fragment shader has a picture." },
  };
}
