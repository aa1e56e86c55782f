import aurora from "../../examples/aurora.frag";
import blur from "../../examples/blur.frag";
import camera from "../../examples/camera.rgen";
import dunes from "../../examples/dunes.frag";
import meshFragment from "../../examples/mesh.frag";
import meshVertex from "../../examples/mesh.vert";
import planet from "../../examples/planet.wgsl";
import rings from "../../examples/rings.kage";
import roseWindow from "../../examples/rose_window.kage";
import sum from "../../examples/sum.comp";
import lens from "./examples/lens.frag";
import mistakes from "./examples/mistakes.frag";
import type { Shader } from "./state.js";

export interface Example extends Shader {
  title: string;
}

export const FIRST_EXAMPLE: Example = {
  title: "Aurora",
  language: "glsl",
  stage: "frag",
  source: aurora,
};

export const EXAMPLES: Example[] = [
  FIRST_EXAMPLE,
  { title: "Dunes, as on Shadertoy", language: "glsl", stage: "frag", source: dunes },
  { title: "Lens, for WebGL 1", language: "glsl", stage: "frag", source: lens },
  { title: "Blur, for phones", language: "glsl", stage: "frag", source: blur },
  { title: "Three mistakes", language: "glsl", stage: "frag", source: mistakes },
  { title: "Mesh: vertices", language: "glsl", stage: "vert", source: meshVertex },
  { title: "Mesh: lighting", language: "glsl", stage: "frag", source: meshFragment },
  { title: "Parallel sum", language: "glsl", stage: "comp", source: sum },
  { title: "Ray-tracing camera", language: "glsl", stage: "rgen", source: camera },
  { title: "Ringed planet", language: "wgsl", stage: "frag", source: planet },
  { title: "Linked rings", language: "kage", stage: "frag", source: rings },
  { title: "Rose window", language: "kage", stage: "frag", source: roseWindow },
];
