import type { Reflection } from "./reflection.js";

/** A string, or its bytes in UTF-8. */
export type SourceText = string | Uint8Array;

export type Language = "glsl" | "wgsl" | "kage";
export type Target = "spirv" | "glsl" | "wgsl" | "hlsl" | "msl";
export type Stage =
  | "vert"
  | "tesc"
  | "tese"
  | "geom"
  | "frag"
  | "comp"
  | "task"
  | "mesh"
  | "rgen"
  | "rint"
  | "rahit"
  | "rchit"
  | "rmiss"
  | "rcall";
export type GlslVersion =
  | `1${1 | 2 | 3 | 4 | 5}0`
  | "330"
  | `4${0 | 1 | 2 | 3 | 4 | 5 | 6}0`
  | "100es"
  | `3${0 | 1 | 2}0es`;
export type DumpKind = "preprocessed" | "tokens" | "ast" | "ir";

/** SPIR-V is words, and every other target is text. */
export type Output<T extends Target> = T extends "spirv" ? Uint32Array<ArrayBuffer> : string;

export interface IncludeRequest {
  /** What stands between the quotes or angle brackets. */
  requested: string;
  /** The name of the file that asks. */
  includer: string;
  isAngled: boolean;
  /** 1 for an include in the main source. */
  depth: number;
}

export interface IncludedFile {
  /** Names the file in messages, and tells files apart for `#pragma once`. */
  name: string;
  text: SourceText;
}

/**
 * Answers an `#include`, at once. Bare text is named as it was requested, and `null` or `undefined`
 * means that there is no such file. What it throws is thrown again by the call that compiles.
 */
export type Includer = (request: IncludeRequest) => SourceText | IncludedFile | null | undefined;

/** Moves whatever the source has at a set and binding. */
export interface Remap {
  set: number;
  binding: number;
  newSet: number;
  newBinding: number;
}

export interface Options<T extends Target = Target> {
  /** For messages, and to tell the language and the stage. */
  fileName?: string;
  /** Default: by the file name, else GLSL. */
  language?: Language;
  /** Default: by `#pragma shader_stage`, else by the file name. */
  stage?: Stage;
  /** The rules that GLSL is written to. Default: the first that it fits. */
  dialect?: "vulkan" | "opengl";
  /** For GLSL without `#version`. */
  defaultVersion?: GlslVersion;
  /** Macros, as `NAME` or `NAME(a,b)`. `null` undefines one. */
  defines?: Readonly<Record<string, string | number | null>>;
  /** Without it, `#include` is an error. */
  include?: Includer;
  /** GLSL's resource limits that differ from the defaults, such as `MaxDrawBuffers`. */
  limits?: Readonly<Record<string, number>>;
  /** Assign missing bindings and locations. */
  autoBind?: boolean;
  /** The values of WGSL's overrides, by name or id. */
  overrides?: Readonly<Record<string, number | boolean>>;
  /** Make the other overrides specialization constants. */
  keepOverrides?: boolean;
  /** For trusted WGSL: no bounds checks or other run-time guards. */
  noGuards?: boolean;

  /** Default: SPIR-V. */
  target?: T;
  /** The API that will load the output. Default: the lowest Vulkan that will do. */
  environment?: "opengl" | `vulkan1.${0 | 1 | 2 | 3 | 4}`;
  spirvVersion?: `1.${0 | 1 | 2 | 3 | 4 | 5 | 6}`;
  glslVersion?: GlslVersion;
  shaderModel?: "5.1" | `6.${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;
  mslVersion?: `2.${0 | 1 | 2 | 3 | 4}` | `3.${0 | 1 | 2}`;
  /** Keep only this entry point. */
  entryPoint?: string;
  /** `true` is `"speed"`. */
  optimize?: boolean | "speed" | "size";
  /** Write text as briefly as can be, keeping only the interface's names. */
  minify?: boolean;
  /** Put the source and its line numbers in the output. */
  debugInfo?: boolean;
  /** Describe the output's interface in `reflection`. */
  reflect?: boolean;
  remaps?: readonly Remap[];
  /** Negate the position's Y. */
  flipY?: boolean;
  /** `"from-opengl"` takes the position's depth from -1..1 to 0..1. */
  convertDepth?: "from-opengl" | "to-opengl";
  /** In WGSL output, make push constants a uniform buffer. */
  noImmediates?: boolean;
  /** In HLSL output, count vertices and instances from the draw's first. */
  addBases?: boolean;

  warnings?: "show" | "hide" | "error";
  /** Warn of names that later versions of GLSL reserve. */
  warnReserved?: boolean;
  /** Stop after so many errors. Default: 100. `Infinity` is no limit. */
  maxErrors?: number;
  /** Write `log` with ANSI colours. */
  color?: boolean;
  /** Check swizzle's own intermediate code. */
  verify?: boolean;

  /** In bytes, with the includes. The default, 64 MiB, is the most. */
  maxSourceSize?: number;
  /** The default, 256, is the most. */
  maxNesting?: number;
  /** Default: 128. */
  maxIncludeDepth?: number;
  /** Default: 4,194,304. */
  maxMacroTokens?: number;
  /** Values in one constructor. The default, 65,532, is the most. */
  maxConstantSize?: number;
  /** In bytes. Default: 256 MiB, and more as the source is longer. */
  maxMemory?: number;
}

/** One of the GLSL sources of a program. */
export interface ProgramSource {
  text: SourceText;
  fileName?: string;
  stage?: Stage;
}

export interface Diagnostic {
  /** A note is another place that is involved in the diagnostic before it. */
  severity: "error" | "warning" | "note";
  /** Stable, such as `"undeclared-name"`. */
  code: string;
  message: string;
  /** What would mend it. */
  help?: string;
  file: string;
  /** From 1, as `#line` counts; 0 if it has no place. */
  line: number;
  /** From 1, in bytes of UTF-8. */
  column: number;
  /** In bytes of UTF-8. */
  length: number;
  /**
   * The same place as indexes into the file's string, for editors. It is absent if the file was
   * given as bytes, or if a source has `#line`.
   */
  range?: { from: number; to: number };
}

export interface Report {
  /** The diagnostics, ready to print. */
  log: string;
  diagnostics: Diagnostic[];
  /** Each once, by the name that the includer gave. */
  includedFiles: string[];
}

export interface Failure extends Report {
  ok: false;
  /** What is at fault: the shader, the options, the supply of memory, or swizzle itself. */
  fault: "shader" | "usage" | "memory" | "internal";
}

export type Result<Success> = (Report & { ok: true } & Success) | Failure;

export interface Checked {
  /** With the option `reflect`. */
  reflection?: Reflection;
}

export interface Compiled<T extends Target = Target> extends Checked {
  output: Output<T>;
}

export interface Linked<EachStage> {
  stages: Partial<Record<Stage, EachStage>>;
}

/** A loaded compiler. Its calls are synchronous, and nothing that they return has to be freed. */
export interface Swizzle {
  readonly version: string;
  compile<T extends Target = "spirv">(
    source: SourceText,
    options?: Options<T>,
  ): Result<Compiled<T>>;
  /** Writes nothing. If the options name a target, the shader must be expressible there. */
  check(source: SourceText, options?: Options): Result<Checked>;
  /** Links GLSL sources as one program, and compiles each of its stages. */
  compileProgram<T extends Target = "spirv">(
    sources: readonly ProgramSource[],
    options?: Options<T>,
  ): Result<Linked<Compiled<T>>>;
  checkProgram(sources: readonly ProgramSource[], options?: Options): Result<Linked<Checked>>;
  /** The source after one phase. All but preprocessed text may change in any release. */
  dump(source: SourceText, kind: DumpKind, options?: Options): Result<{ output: string }>;
  /** The GLSL extensions that swizzle implements. */
  glslExtensions(): string[];
  /** GLSL's resource limits, with their defaults. */
  glslLimits(): Record<string, number>;
}
