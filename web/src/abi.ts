// swizzle.h as it is laid out in wasm32. Its fields and enumerators never move.

import type { DumpKind, Stage, Target } from "./types.js";

export type Address = number;

export interface Heap {
  memory: WebAssembly.Memory;
  malloc(size: number): Address;
  free(memory: Address): void;
}

export interface Exports extends Heap {
  start(): void;
  include_callback(): Address;
  swz_version(): Address;
  swz_context_create(allocator: Address): Address;
  swz_compile(context: Address, source: Address, size: number, options: Address): Address;
  swz_check(
    context: Address,
    source: Address,
    size: number,
    options: Address,
    module: Address,
  ): Address;
  swz_dump(
    context: Address,
    source: Address,
    size: number,
    options: Address,
    kind: number,
  ): Address;
  swz_compile_program(context: Address, sources: Address, count: number, options: Address): Address;
  swz_check_program(context: Address, sources: Address, count: number, options: Address): Address;
  swz_result_free(result: Address): void;
  swz_glsl_extension(index: number): Address;
  swz_glsl_limit(limit: Address, index: number): void;
}

/** A struct. Every field has 4 bytes, unless `widths` says otherwise. */
export interface Layout<Field extends string> {
  size: number;
  fields: Map<Field, { offset: number; width: number }>;
}

function layout<const Field extends string>(
  names: readonly Field[],
  { widths, size }: { widths?: { [name in NoInfer<Field>]?: number }; size?: number } = {},
): Layout<Field> {
  const fields: Layout<Field>["fields"] = new Map();
  let end = 0;
  for (const name of names) {
    const width = widths?.[name] ?? 4;
    const offset = Math.ceil(end / width) * width;
    fields.set(name, { offset, width });
    end = offset + width;
  }
  return { size: size ?? end, fields };
}

export const OPTIONS = layout(
  [
    "file_name",
    "language",
    "stage",
    "dialect",
    "default_version",
    "macros",
    "macro_count",
    "include",
    "include_user",
    "target",
    "environment",
    "spirv_version",
    "entry_point",
    "flags",
    "log_format",
    "max_errors",
    "on_phase",
    "phase_user",
    "overrides",
    "override_count",
    "glsl_version",
    "shader_model",
    "msl_version",
    "remaps",
    "remap_count",
    "limits",
    "limit_count",
    "max_source_size",
    "max_nesting",
    "max_include_depth",
    "max_macro_tokens",
    "max_constant_size",
    "max_memory",
  ],
  { widths: { glsl_version: 2, shader_model: 2, msl_version: 2 }, size: 268 },
);
export const MACRO = layout(["name", "value"]);
export const OVERRIDE = layout(["name", "value"], { widths: { value: 8 } });
export const REMAP = layout(["set", "binding", "new_set", "new_binding"]);
export const LIMIT = layout(["name", "value"]);
export const SOURCE = layout(["file_name", "text", "size", "stage"], { size: 36 });
export const INCLUDE = layout([
  "requested",
  "includer",
  "is_angled",
  "depth",
  "name",
  "text",
  "size",
]);
export const DIAGNOSTIC = layout([
  "severity",
  "code",
  "message",
  "help",
  "file",
  "line",
  "column",
  "length",
]);
export const STAGE_RESULT = layout([
  "stage",
  "output",
  "output_size",
  "reflection",
  "reflection_json",
]);
export const RESULT = layout([
  "status",
  "output",
  "output_size",
  "log",
  "diagnostics",
  "diagnostic_count",
  "included_files",
  "included_file_count",
  "reflection",
  "reflection_json",
  "stages",
  "stage_count",
]);

export const STAGES: Record<Stage, number> = {
  vert: 1,
  tesc: 2,
  tese: 3,
  geom: 4,
  frag: 5,
  comp: 6,
  task: 7,
  mesh: 8,
  rgen: 9,
  rint: 10,
  rahit: 11,
  rchit: 12,
  rmiss: 13,
  rcall: 14,
};
export const TARGETS: Record<Target, number> = { spirv: 0, glsl: 1, wgsl: 2, hlsl: 3, msl: 4 };
export const DUMP_KINDS: Record<DumpKind, number> = { preprocessed: 0, tokens: 1, ast: 2, ir: 3 };
/** By swz_status, less 1. */
export const FAULTS = ["shader", "usage", "memory", "internal"] as const;
export const SEVERITIES = ["error", "warning", "note"] as const;
