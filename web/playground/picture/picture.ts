// The live picture: its clock, its size, its pointer, and what it says when there is none.

import { find } from "../dom.js";
import { Knobs } from "./knobs.js";
import { Program } from "./program.js";
import { Renderer } from "./renderer.js";
import type { Scene } from "./scene.js";
import { type Frame, type Supplier, supplierOf, type Uniform } from "./uniforms.js";

const SLOW_FRAME_SECONDS = 0.06;
const SLOW_FRAMES_TO_SHRINK = 3;
const SMALLEST_SCALE = 0.25;

export class Picture {
  readonly #canvas = find("canvas", HTMLCanvasElement);
  readonly #note = find("picture-note", HTMLElement);
  readonly #clock = find("clock", HTMLElement);
  readonly #play = find("play", HTMLButtonElement);
  readonly #knobs = new Knobs(find("knobs", HTMLElement), () => this.#request());
  // The buffer is kept so that the picture can be saved.
  readonly #gl = this.#canvas.getContext("webgl2", {
    alpha: false,
    antialias: false,
    depth: false,
    preserveDrawingBuffer: true,
  });
  #renderer = this.#gl && new Renderer(this.#gl);
  #program?: Program;
  #suppliers = new Map<Uniform, Supplier | undefined>();

  #isPlaying = false;
  #isRequested = false;
  #isUnproven = false;
  #seconds = 0;
  #frameCount = 0;
  #lastFrameAt?: number;
  #slowFrames = 0;
  #scale = 1;
  /** As fractions of the picture, from its top left. */
  #pointer = { x: 0.5, y: 0.5 };
  #drag?: { x: number; y: number; startX: number; startY: number; isHeld: boolean };

  constructor() {
    this.#setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.#play.addEventListener("click", () => this.#setPlaying(!this.#isPlaying));
    find("rewind", HTMLButtonElement).addEventListener("click", () => this.rewind());
    new ResizeObserver(() => this.#request()).observe(this.#canvas);
    document.addEventListener("visibilitychange", () => {
      this.#lastFrameAt = undefined;
    });
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const)
      this.#canvas.addEventListener(type, (event) => this.#follow(event));

    this.#canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.refuse(
        "The browser stopped the picture. The shader may take too long: edit it to try again.",
      );
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      this.#renderer = this.#gl && new Renderer(this.#gl);
    });
  }

  show(scene: Scene): void {
    this.#canvas.classList.remove("stale");
    const shown = this.#program?.scene;
    if (shown && JSON.stringify(shown) === JSON.stringify(scene)) return;
    try {
      if (!this.#gl) throw new Error("this browser lacks it");
      this.#replace(new Program(this.#gl, scene), "");
    } catch (error) {
      this.refuse(`WebGL 2 can't draw this shader: ${(error as Error).message}`);
    }
  }

  refuse(reason: string): void {
    this.#replace(undefined, reason);
  }

  /** The source has errors. The last picture stays, dimmed. */
  markStale(): void {
    this.#canvas.classList.add("stale");
    if (!this.#program) this.refuse("The picture appears once the shader has no errors.");
  }

  rewind(): void {
    this.#seconds = 0;
    this.#frameCount = 0;
    this.#scale = 1;
    this.#request();
  }

  #replace(program: Program | undefined, note: string): void {
    this.#program?.free();
    this.#program = program;
    this.#note.textContent = note;
    const uniforms = program?.uniforms ?? [];
    this.#suppliers = new Map(uniforms.map((uniform) => [uniform, supplierOf(uniform)]));
    this.#knobs.show(uniforms.filter((uniform) => !this.#suppliers.get(uniform)));
    this.#isUnproven = true;
    this.#lastFrameAt = undefined;
    this.#request();
  }

  #setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    this.#play.ariaLabel = isPlaying ? "Pause" : "Play";
    this.#lastFrameAt = undefined;
    this.#request();
  }

  #follow(event: PointerEvent): void {
    const x = event.offsetX / this.#canvas.clientWidth;
    const y = event.offsetY / this.#canvas.clientHeight;
    this.#pointer = { x, y };
    if (event.type === "pointerdown") {
      this.#canvas.setPointerCapture(event.pointerId);
      this.#drag = { x, y, startX: x, startY: y, isHeld: true };
    } else if (this.#drag?.isHeld) {
      this.#drag = { ...this.#drag, x, y, isHeld: event.type !== "pointerup" };
    }
    this.#request();
  }

  #request(): void {
    if (this.#isRequested) return;
    this.#isRequested = true;
    requestAnimationFrame((now) => {
      this.#isRequested = false;
      if (this.#program) this.#draw(this.#program, now);
    });
  }

  #draw(program: Program, now: number): void {
    const frame = this.#nextFrame(now, program.scene.isTopFirst);
    this.#renderer?.draw(
      program,
      (uniform) => this.#suppliers.get(uniform)?.(frame) ?? this.#knobs.valuesOf(uniform),
    );
    this.#clock.textContent = `${frame.seconds.toFixed(1)} s · ${frame.width}×${frame.height}`;
    // Asking for errors waits for the GPU, so only a program's first frame does.
    if (this.#isUnproven && this.#gl?.getError())
      this.refuse(
        "WebGL 2 can't draw this shader with what is here: 2D textures, and one colour of floats.",
      );
    this.#isUnproven = false;
    if (this.#isPlaying) this.#request();
  }

  #nextFrame(now: number, isTopFirst: boolean): Frame {
    const delta = this.#isPlaying ? (now - (this.#lastFrameAt ?? now)) / 1000 : 0;
    this.#lastFrameAt = now;
    this.#seconds += delta;
    this.#frameCount += Number(this.#isPlaying);
    this.#slowFrames = delta > SLOW_FRAME_SECONDS ? this.#slowFrames + 1 : 0;
    if (this.#slowFrames === SLOW_FRAMES_TO_SHRINK) {
      this.#scale = Math.max(this.#scale * 0.7, SMALLEST_SCALE);
      this.#slowFrames = 0;
    }

    // A still picture can afford all its pixels.
    const density = Math.min(devicePixelRatio, 2) * (this.#isPlaying ? this.#scale : 1);
    const width = Math.max(Math.round(this.#canvas.clientWidth * density), 1);
    const height = Math.max(Math.round(this.#canvas.clientHeight * density), 1);
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });

    const pixel = (x: number, y: number) => [x * width, (isTopFirst ? y : 1 - y) * height];
    const drag = this.#drag;
    const start = drag
      ? pixel(drag.startX, drag.startY).map((each) => (drag.isHeld ? each : -each))
      : [];
    return {
      width,
      height,
      seconds: this.#seconds,
      delta: delta || 1 / 60,
      count: this.#frameCount,
      pointer: pixel(this.#pointer.x, this.#pointer.y),
      drag: drag ? [...pixel(drag.x, drag.y), ...start] : [],
    };
  }
}
