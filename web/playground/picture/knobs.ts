import { create } from "../dom.js";
import { shapeOf, type Uniform } from "./uniforms.js";

const MOST_KNOBS = 24;

/** Fields for the uniforms that get no value by their name. Values outlast edits of the shader. */
export class Knobs {
  readonly #values = new Map<string, number[]>();

  constructor(
    private readonly parent: HTMLElement,
    private readonly onChange: () => void,
  ) {}

  /** A matrix is the identity, and all else starts at zero. */
  valuesOf(uniform: Uniform): number[] {
    const { columns, rows } = shapeOf(uniform);
    const key = `${uniform.path} ${columns} ${rows}`;
    const values =
      this.#values.get(key) ??
      Array.from({ length: columns * rows }, (_, index) =>
        Number(columns > 1 && index % rows === Math.floor(index / rows)),
      );
    this.#values.set(key, values);
    return values;
  }

  show(uniforms: Uniform[]): void {
    const shown = uniforms.filter(({ type }) => type.kind !== "matrix").slice(0, MOST_KNOBS);
    this.parent.replaceChildren(...shown.map((uniform) => this.#knob(uniform)));
  }

  #knob(uniform: Uniform): HTMLElement {
    const values = this.valuesOf(uniform);
    const fields = values.map((value, index) => {
      const field = create("input", "");
      field.type = "number";
      field.step = uniform.type.scalar === "f32" ? "0.05" : "1";
      field.valueAsNumber = value;
      field.ariaLabel = values.length > 1 ? `${uniform.path}.${"xyzw"[index]}` : uniform.path;
      field.addEventListener("input", () => {
        values[index] = field.valueAsNumber || 0;
        this.onChange();
      });
      return field;
    });
    return create("div", "knob", create("span", "", uniform.path), ...fields);
  }
}
