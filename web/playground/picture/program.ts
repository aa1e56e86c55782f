import type { Resource } from "../../src/index.js";
import type { Scene } from "./scene.js";
import { shapeOf, type Uniform, uniformsOf } from "./uniforms.js";

type Gl = WebGL2RenderingContext;
/** Missing numbers are zeros. */
export type Values = (uniform: Uniform) => number[];

function link(gl: Gl, scene: Scene): WebGLProgram {
  const program = gl.createProgram();
  let log = "";
  const shaders = [gl.createShader(gl.VERTEX_SHADER), gl.createShader(gl.FRAGMENT_SHADER)];
  for (const [index, shader] of shaders.entries()) {
    if (!shader) continue;
    gl.shaderSource(shader, index ? scene.fragment : scene.vertex);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    log += gl.getShaderInfoLog(shader) ?? "";
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
  log ||= gl.getProgramInfoLog(program) ?? "";
  gl.deleteProgram(program);
  throw new Error(log.replaceAll("\0", "").trim());
}

function setPlain(
  gl: Gl,
  location: WebGLUniformLocation,
  uniform: Uniform,
  values: number[],
): void {
  const { columns, rows } = shapeOf(uniform);
  const numbers = Array.from({ length: columns * rows }, (_, index) => values[index] ?? 0);
  if (columns > 1) {
    const shape = columns === rows ? `${rows}` : `${columns}x${rows}`;
    gl[`uniformMatrix${shape}fv` as "uniformMatrix2fv"](location, false, numbers);
  } else {
    const suffix = uniform.type.scalar === "u32" ? "ui" : uniform.type.scalar === "f32" ? "f" : "i";
    gl[`uniform${rows}${suffix}v` as "uniform1fv"](location, numbers);
  }
}

function store(block: DataView, uniform: Uniform, values: number[]): void {
  const { type, offset } = uniform;
  const { columns, rows } = shapeOf(uniform);
  const stride = type.kind === "matrix" ? (type.stride ?? 0) : 0;
  const [columnStep, rowStep] =
    type.kind === "matrix" && type.is_row_major ? [4, stride] : [stride, 4];
  for (const [index, value] of values.slice(0, columns * rows).entries()) {
    const at = offset + Math.floor(index / rows) * columnStep + (index % rows) * rowStep;
    if (type.scalar === "f32") block.setFloat32(at, value, true);
    else block.setInt32(at, value, true);
  }
}

/** A scene that WebGL has linked. The constructor throws WebGL's complaint. */
export class Program {
  /** Those that the shader may use. */
  readonly uniforms: Uniform[] = [];
  readonly #gl: Gl;
  readonly #program: WebGLProgram;
  readonly #buffers: WebGLBuffer[] = [];
  readonly #setters: ((values: Values) => void)[] = [];

  constructor(
    gl: Gl,
    readonly scene: Scene,
  ) {
    this.#gl = gl;
    this.#program = link(gl, scene);
    for (const resource of scene.reflection.resources) {
      const uniforms = uniformsOf(scene.reflection, resource);
      if (resource.block_name) this.#addBlock(resource, resource.block_name, uniforms);
      else for (const uniform of uniforms) this.#addPlain(uniform);
    }
  }

  use(values: Values): void {
    this.#gl.useProgram(this.#program);
    for (const set of this.#setters) set(values);
  }

  free(): void {
    this.#gl.deleteProgram(this.#program);
    for (const buffer of this.#buffers) this.#gl.deleteBuffer(buffer);
  }

  #addPlain(uniform: Uniform): void {
    const location = this.#gl.getUniformLocation(this.#program, uniform.outputPath);
    if (!location) return;
    this.uniforms.push(uniform);
    this.#setters.push((values) => setPlain(this.#gl, location, uniform, values(uniform)));
  }

  #addBlock(resource: Resource, name: string, uniforms: Uniform[]): void {
    const gl = this.#gl;
    const index = gl.getUniformBlockIndex(this.#program, name);
    if (index === gl.INVALID_INDEX) return;
    const size = gl.getActiveUniformBlockParameter(
      this.#program,
      index,
      gl.UNIFORM_BLOCK_DATA_SIZE,
    );
    const block = new DataView(new ArrayBuffer(Math.max(size, resource.type.size ?? 0)));
    const buffer = gl.createBuffer();
    gl.uniformBlockBinding(this.#program, index, index);
    this.#buffers.push(buffer);
    this.uniforms.push(...uniforms);
    this.#setters.push((values) => {
      for (const uniform of uniforms) store(block, uniform, values(uniform));
      gl.bindBufferBase(gl.UNIFORM_BUFFER, index, buffer);
      gl.bufferData(gl.UNIFORM_BUFFER, block, gl.DYNAMIC_DRAW);
    });
  }
}
