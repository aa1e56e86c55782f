// Turns a fragment shader of any language into a program for WebGL 2.

import type { Options, Reflection, Swizzle, Variable } from "../../src/index.js";

export interface Scene {
  vertex: string;
  fragment: string;
  reflection: Reflection;
  /** It counts rows from the top, as all but OpenGL do. */
  isTopFirst: boolean;
}

const PREFIXES: Record<string, string> = { f32: "", i32: "i", u32: "u" };
const SCALARS: Record<string, string> = { f32: "float", i32: "int", u32: "uint" };

/** A `vec2` runs from 0 to 1 over the picture, and any other input is all ones. */
function feed({
  type,
  output_name,
  qualifiers,
}: Variable): { declaration: string; statement: string } | undefined {
  if (type.kind !== "scalar" && type.kind !== "vector") return undefined;
  const spelling =
    type.kind === "scalar" ? SCALARS[type.scalar] : `${PREFIXES[type.scalar]}vec${type.rows}`;
  const isFlat = qualifiers?.includes("flat");
  const value = spelling === "vec2" ? "vec2(gl_VertexID & 1, gl_VertexID >> 1)" : `${spelling}(1)`;
  return {
    declaration: `${isFlat ? "flat " : ""}out ${spelling} ${output_name};\n`,
    statement: `${output_name} = ${value};\n`,
  };
}

function vertexShaderFor(inputs: Variable[]): string {
  const fed = inputs.flatMap((input) =>
    input.output_name.startsWith("gl_") ? [] : (feed(input) ?? []),
  );
  return `#version 300 es
    ${fed.map((each) => each.declaration).join("")}
    void main() {
      gl_Position = vec4(2 * (gl_VertexID & 1) - 1, (gl_VertexID & 2) - 1, 0, 1);
      ${fed.map((each) => each.statement).join("")}
    }`;
}

export function sceneOf(
  swizzle: Swizzle,
  source: string,
  reading: Options,
): Scene | { refusal: string } {
  const isGlsl = reading.language === "glsl";
  const isKage = reading.language === "kage";
  const isTopFirst = !isGlsl || swizzle.check(source, { ...reading, dialect: "vulkan" }).ok;
  const options: Options<"glsl"> = {
    ...reading,
    dialect: isGlsl ? (isTopFirst ? "vulkan" : "opengl") : undefined,
    target: "glsl",
    environment: "opengl",
    glslVersion: "300es",
  };
  const fragment = swizzle.compile(source, {
    ...options,
    stage: isKage ? "frag" : undefined,
    reflect: true,
  });
  if (!fragment.ok || !fragment.reflection) {
    const error = fragment.diagnostics.find((each) => each.severity === "error");
    return { refusal: `WebGL 2 can't draw this shader: ${error?.message}` };
  }
  const { output, reflection } = fragment;
  const engine = isKage ? swizzle.compile(source, { ...options, stage: "vert" }) : undefined;
  return {
    vertex: engine?.ok ? engine.output : vertexShaderFor(reflection.entry_points[0]?.inputs ?? []),
    fragment: output,
    reflection,
    isTopFirst: isTopFirst && !reflection.is_shadertoy,
  };
}
