// Finds a shader's uniforms by reflection, and gives values to those with well-known names.

import type { ReflectedType, Reflection, Resource } from "../../src/index.js";

/** A scalar, a vector or a matrix within a resource. */
export interface Uniform {
  /** As the source would name it: `lights[1].color`. */
  path: string;
  /** As WebGL knows it, outside a block. */
  outputPath: string;
  /** In a block. */
  offset: number;
  type: Extract<ReflectedType, { kind: "scalar" | "vector" | "matrix" }>;
}

export interface Frame {
  width: number;
  height: number;
  seconds: number;
  delta: number;
  count: number;
  /** In pixels, as the shader counts them. `drag` is Shadertoy's: where it is, and where it began. */
  pointer: number[];
  drag: number[];
}

const MOST_ELEMENTS = 64;

export function uniformsOf(reflection: Reflection, resource: Resource): Uniform[] {
  const join = (outer: string, inner: string) => (outer ? `${outer}.${inner}` : inner);
  const within = (
    type: ReflectedType,
    path: string,
    outputPath: string,
    offset: number,
  ): Uniform[] => {
    switch (type.kind) {
      case "scalar":
      case "vector":
      case "matrix":
        return [{ path, outputPath, offset, type }];
      case "array":
        return Array.from({ length: Math.min(type.length, MOST_ELEMENTS) }, (_, index) =>
          within(
            type.element,
            `${path}[${index}]`,
            `${outputPath}[${index}]`,
            offset + index * (type.stride ?? 0),
          ),
        ).flat();
      case "struct":
        return (reflection.structs[type.index]?.members ?? []).flatMap((member) =>
          within(
            member.type,
            join(path, member.name),
            join(outputPath, member.output_name),
            offset + (member.offset ?? 0),
          ),
        );
      default:
        return [];
    }
  };
  const { type: element, count: length } = resource;
  const isArray = resource.kind === "uniform" && length > 1;
  const type: ReflectedType = isArray ? { kind: "array", element, length } : element;
  return within(type, resource.name, resource.output_name, 0);
}

export function shapeOf({ type }: Uniform): { columns: number; rows: number } {
  return { columns: "columns" in type ? type.columns : 1, rows: "rows" in type ? type.rows : 1 };
}

function today(): number[] {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate());
  return [
    now.getFullYear(),
    now.getMonth(),
    now.getDate(),
    (now.getTime() - midnight.getTime()) / 1000,
  ];
}

export type Supplier = (frame: Frame) => number[];

/** By the last name in a path. The first that matches holds. */
const SUPPLIERS: [RegExp, Supplier][] = [
  [/^iMouse$/, ({ drag }) => drag],
  [/^iTimeDelta$/, ({ delta }) => [delta]],
  [/^iFrameRate$/, ({ delta }) => [1 / delta]],
  [/^iSampleRate$/, () => [44100]],
  [/^iDate$/, today],
  [/^(i|u_?|iChannel)?time$/i, ({ seconds }) => [seconds]],
  [/^(i|u_?)?frame$/i, ({ count }) => [count]],
  [/^(i|u_?|iChannel)?(resolution|screen_?size)$/i, ({ width, height }) => [width, height, 1]],
  [/^(u_?)?(mouse|cursor)$/i, ({ pointer }) => pointer],
  [/^(u_?)?texel_?(size|step)$/i, ({ width, height }) => [1 / width, 1 / height]],
  [/^__image\w+Sizes?$/, ({ width, height }) => [width, height]],
  [/^__image\w+Origins?$/, () => [0, 0]],
  [
    /^__projectionMatrix$/,
    ({ width, height }) =>
      [
        [2 / width, 0, 0, 0],
        [0, 2 / height, 0, 0],
        [0, 0, 1, 0],
        [-1, -1, 0, 1],
      ].flat(),
  ],
];

export function supplierOf({ path }: Uniform): Supplier | undefined {
  const name = path.replace(/^.*\./, "").replace(/\[.*/, "");
  return SUPPLIERS.find(([pattern]) => pattern.test(name))?.[1];
}
