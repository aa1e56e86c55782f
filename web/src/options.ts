// Turns Options into swz_options.

import {
  type Address,
  type Layout,
  LIMIT,
  MACRO,
  OPTIONS,
  OVERRIDE,
  REMAP,
  STAGES,
  TARGETS,
} from "./abi.js";
import {
  expectArray,
  expectChoice,
  expectInteger,
  expectObject,
  expectString,
  refuse,
} from "./expect.js";
import type { Memory } from "./memory.js";
import type { Options } from "./types.js";

type Field = typeof OPTIONS extends Layout<infer Name> ? Name : never;
type Fields = Partial<Record<Field, number>>;
/** Checks one option's value, and gives the fields that it sets. */
type Encoder = (what: string, value: unknown, memory: Memory) => Fields;

const UINT32_MAX = 2 ** 32 - 1;
const INT32_MAX = 2 ** 31 - 1;
const OPTIMIZE = 1 << 15;

/** Each version by its digits, as a number. */
function versions(names: string, encode = (digits: number) => digits): Record<string, number> {
  return Object.fromEntries(
    names.split(" ").map((name) => [name, encode(Number(name.replace(/\D/g, "")))]),
  );
}

const GLSL_VERSIONS = versions(
  "110 120 130 140 150 330 400 410 420 430 440 450 460 100es 300es 310es 320es",
);
const VULKANS = versions(
  "vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3 vulkan1.4",
  (digits) => 90 + digits,
);
const SPIRV_VERSIONS = versions(
  "1.0 1.1 1.2 1.3 1.4 1.5 1.6",
  (digits) => (1 << 16) | ((digits % 10) << 8),
);

function choice(field: Field, choices: Record<string, number>): Encoder {
  return (what, value) => ({ [field]: expectChoice(what, value, choices) });
}

function flag(bits: number, field: Field = "flags"): Encoder {
  return (what, value) =>
    typeof value === "boolean"
      ? { [field]: value ? bits : 0 }
      : refuse(what, "true or false", value);
}

function limit(field: Field): Encoder {
  return (what, value) => ({ [field]: expectInteger(what, value, 1, UINT32_MAX) });
}

function string(field: Field): Encoder {
  return (what, value, memory) => ({ [field]: memory.addString(expectString(what, value)) });
}

/** An object, as an array of structs that each have a name and a value. */
function table(
  [field, countField]: [Field, Field],
  layout: Layout<"name" | "value">,
  encode: (what: string, value: unknown, memory: Memory) => number,
): Encoder {
  return (what, object, memory) => {
    const rows = Object.entries(expectObject(what, object)).map(([name, value]) => ({
      name: memory.addString(expectString(`a name in ${what}`, name)),
      value: encode(`${what}.${name}`, value, memory),
    }));
    return { [field]: memory.addStructs(layout, rows), [countField]: rows.length };
  };
}

const ENCODERS: Record<keyof Options, Encoder> = {
  fileName: string("file_name"),
  language: choice("language", { glsl: 1, wgsl: 2, kage: 3 }),
  stage: choice("stage", STAGES),
  dialect: choice("dialect", { vulkan: 1, opengl: 2 }),
  defaultVersion(what, value, memory) {
    const number = expectChoice(what, value, GLSL_VERSIONS);
    const saysEs = number >= 300 && number <= 320;
    return { default_version: memory.addString(saysEs ? `${number} es` : `${number}`) };
  },
  defines: table(["macros", "macro_count"], MACRO, (what, value, memory) =>
    value === null
      ? 0
      : memory.addString(typeof value === "number" ? `${value}` : expectString(what, value)),
  ),
  include: (what, value) => (typeof value === "function" ? {} : refuse(what, "a function", value)),
  limits: table(["limits", "limit_count"], LIMIT, (what, value) =>
    expectInteger(what, value, -INT32_MAX - 1, INT32_MAX),
  ),
  autoBind: flag(1 << 1),
  overrides: table(["overrides", "override_count"], OVERRIDE, (what, value) =>
    typeof value === "number" || typeof value === "boolean"
      ? Number(value)
      : refuse(what, "a number or a boolean", value),
  ),
  keepOverrides: flag(1 << 5),
  noGuards: flag(1 << 6),

  target: choice("target", TARGETS),
  environment: choice("environment", { opengl: 1, ...VULKANS }),
  spirvVersion: choice("spirv_version", SPIRV_VERSIONS),
  glslVersion: choice("glsl_version", GLSL_VERSIONS),
  shaderModel: choice("shader_model", versions("5.1 6.0 6.1 6.2 6.3 6.4 6.5 6.6 6.7 6.8 6.9")),
  mslVersion: choice("msl_version", versions("2.0 2.1 2.2 2.3 2.4 3.0 3.1 3.2")),
  entryPoint: string("entry_point"),
  optimize: (what, value, memory) =>
    (typeof value === "boolean"
      ? flag(OPTIMIZE)
      : choice("flags", { speed: OPTIMIZE, size: 1 << 16 }))(what, value, memory),
  minify: flag(1 << 17),
  debugInfo: flag(1 << 0),
  reflect: flag(1 << 8),
  remaps(what, value, memory) {
    const rows = expectArray(what, value).map((remap, index) => {
      const given = expectObject(`${what}[${index}]`, remap);
      const part = (key: string) =>
        expectInteger(`${what}[${index}].${key}`, given[key], 0, UINT32_MAX - 1);
      return {
        set: part("set"),
        binding: part("binding"),
        new_set: part("newSet"),
        new_binding: part("newBinding"),
      };
    });
    return { remaps: memory.addStructs(REMAP, rows), remap_count: rows.length };
  },
  flipY: flag(1 << 9),
  convertDepth: choice("flags", { "from-opengl": 1 << 10, "to-opengl": 1 << 11 }),
  noImmediates: flag(1 << 12),
  addBases: flag(1 << 13),

  warnings: choice("flags", { show: 0, hide: 1 << 2, error: 1 << 3 }),
  warnReserved: flag(1 << 14),
  maxErrors: (what, value) => ({
    max_errors: value === Infinity ? UINT32_MAX : expectInteger(what, value, 1, UINT32_MAX),
  }),
  color: flag(1, "log_format"),
  verify: flag(1 << 4),

  maxSourceSize: limit("max_source_size"),
  maxNesting: limit("max_nesting"),
  maxIncludeDepth: limit("max_include_depth"),
  maxMacroTokens: limit("max_macro_tokens"),
  maxConstantSize: limit("max_constant_size"),
  maxMemory: limit("max_memory"),
};

/** Throws a TypeError if an option is unknown or has a value that it can't take. */
export function addOptions(memory: Memory, options: Options, includeCallback: Address): Address {
  const fields: Fields = {};
  let flags = 0;
  for (const [name, value] of Object.entries(expectObject("options", options))) {
    if (!Object.hasOwn(ENCODERS, name))
      throw new TypeError(`swizzle: there is no option "${name}"`);
    if (value === undefined) continue;
    const encoded = ENCODERS[name as keyof Options](`options.${name}`, value, memory);
    Object.assign(fields, encoded);
    flags |= encoded.flags ?? 0;
  }
  return memory.addStructs(OPTIONS, [
    { ...fields, flags, include: options.include ? includeCallback : 0 },
  ]);
}
