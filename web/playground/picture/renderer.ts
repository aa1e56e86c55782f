import type { Program, Values } from "./program.js";
import { drawTestCard } from "./test-card.js";

/** Draws programs over the whole canvas. It lasts until the context is lost. */
export class Renderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #framebuffer: WebGLFramebuffer;
  #preparedFor = "";

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    const colours = gl.createRenderbuffer();
    this.#framebuffer = gl.createFramebuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, colours);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colours);

    // Every sampler starts at unit 0.
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);

    // For Kage's vertex stage: both positions are the corners in pixels, and the colour is white.
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (const location of [0, 1]) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 2, gl.FLOAT, false, 0, 0);
    }
    gl.vertexAttrib4f(2, 1, 1, 1, 1);
    gl.vertexAttrib4f(3, 0, 0, 0, 0);
  }

  draw(program: Program, values: Values): void {
    const gl = this.#gl;
    const { width, height } = gl.canvas;
    const { isTopFirst } = program.scene;
    this.#prepare(width, height, isTopFirst);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.clear(gl.COLOR_BUFFER_BIT);
    program.use(values);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);

    // Turning the picture over afterwards keeps coordinates and derivatives as the shader expects.
    const [bottom, top] = isTopFirst ? [height, 0] : [0, height];
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, bottom, width, top, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  #prepare(width: number, height: number, isTopFirst: boolean): void {
    const purpose = `${width} ${height} ${isTopFirst}`;
    if (purpose === this.#preparedFor) return;
    this.#preparedFor = purpose;
    const gl = this.#gl;
    gl.viewport(0, 0, width, height);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
    gl.bufferData(
      gl.ARRAY_BUFFER,
      Float32Array.of(0, 0, width, 0, 0, height, width, height),
      gl.STATIC_DRAW,
    );
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, !isTopFirst);
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGBA,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      drawTestCard(width, height),
    );
    gl.generateMipmap(gl.TEXTURE_2D);
  }
}
