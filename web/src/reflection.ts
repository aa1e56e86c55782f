// The JSON of docs/reflection.md. A field that is false or does not apply is left out.

import type { Language, Stage, Target } from "./types.js";

export type Scalar =
  | "bool"
  | `${"i" | "u"}${8 | 16 | 32 | 64}`
  | "bf16"
  | `f${16 | 32 | 64}`
  | "e5m2"
  | "e4m3"
  | "e3m2"
  | "e2m3"
  | "e2m1"
  | "ue8m0"
  | "mxint8";
export type ScalarValue = number | boolean | "inf" | "-inf" | "nan";
/** The specialization constant that can change a number. */
export type ConstantId = number | "computed";

/** A type as it is laid out in one place. Sizes and strides are in bytes, and only in buffers. */
export type ReflectedType = { size?: number } & (
  | { kind: "scalar"; scalar: Scalar }
  | { kind: "vector"; scalar: Scalar; rows: number }
  | {
      kind: "matrix";
      scalar: Scalar;
      columns: number;
      rows: number;
      stride?: number;
      is_row_major?: true;
    }
  | {
      kind: "array";
      element: ReflectedType;
      length: number;
      length_id?: ConstantId;
      stride?: number;
    }
  | { kind: "struct"; name: string; index: number }
  | { kind: "pointer"; element: ReflectedType }
  | {
      kind: "image";
      scalar: Scalar;
      dimension?: "1d" | "2d" | "3d" | "cube" | "rect" | "buffer";
      is_arrayed?: true;
      is_multisampled?: true;
      is_depth?: true;
      format?: string;
    }
  | { kind: "sampler"; is_depth?: true }
  | { kind: "opaque" }
);

export interface Named {
  /** What the source calls it. */
  name: string;
  /** What the output calls it. */
  output_name: string;
}

/** An input, an output, or a member of a struct. */
export interface Variable extends Named {
  type: ReflectedType;
  built_in?: string;
  offset?: number;
  location?: number;
  component?: number;
  blend_source?: number;
  qualifiers?: (
    | "flat"
    | "no_perspective"
    | "centroid"
    | "sample"
    | "patch"
    | "per_vertex"
    | "per_primitive"
    | "invariant"
  )[];
  initializer?: ScalarValue[];
}

export interface EntryPoint extends Named {
  stage: Stage;
  workgroup_size?: [number, number, number];
  workgroup_size_ids?: (ConstantId | null)[];
  subgroup_size?: number;
  inputs: Variable[];
  outputs: Variable[];
  /** Indexes of the resources that it uses. */
  resources: number[];
}

export interface Resource extends Named {
  kind:
    | "uniform_buffer"
    | "storage_buffer"
    | "push_constants"
    | "shader_record"
    | "texture"
    | "sampler"
    | "combined_sampler"
    | "storage_image"
    | "input_attachment"
    | "acceleration_structure"
    | "tensor"
    | "uniform"
    | "atomic_counter";
  access: "none" | "read" | "write" | "read_write";
  /** The type of one of them. */
  type: ReflectedType;
  /** 1 unless it is an array; 0 if that is sized at run time. */
  count: number;
  count_id?: ConstantId;
  set?: number;
  binding?: number;
  source_set?: number;
  source_binding?: number;
  sampler_name?: string;
  sampler_set?: number;
  sampler_binding?: number;
  block_name?: string;
  is_gathered?: true;
  is_plain?: true;
  location?: number;
  offset?: number;
  input_attachment?: number;
}

/** A specialization constant, or a WGSL override. */
export interface Constant extends Named {
  id?: number;
  is_specializable?: true;
  scalar: Scalar;
  value?: ScalarValue;
}

export interface Struct extends Named {
  is_block?: true;
  size?: number;
  members: Variable[];
}

export interface Reflection {
  version: number;
  language: Language;
  target: Target;
  kage_unit?: "pixels" | "texels";
  is_shadertoy?: true;
  entry_points: EntryPoint[];
  resources: Resource[];
  constants: Constant[];
  structs: Struct[];
}
