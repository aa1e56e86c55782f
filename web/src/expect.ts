// Checks of what callers pass, since JavaScript has no types to hold them to.

import type { SourceText } from "./types.js";

export function refuse(what: string, expected: string, value: unknown): never {
  const isPlain = value === null || !["object", "function"].includes(typeof value);
  const kind = isPlain ? String(value) : Object.prototype.toString.call(value);
  const given = typeof value === "string" ? JSON.stringify(value) : kind;
  throw new TypeError(`swizzle: ${what} must be ${expected}, not ${given}`);
}

export function isText(value: unknown): value is SourceText {
  // Not `instanceof`, which fails on an array from another realm, as under test runners.
  return (
    typeof value === "string" || Object.prototype.toString.call(value) === "[object Uint8Array]"
  );
}

export function expectText(what: string, value: unknown): SourceText {
  return isText(value) ? value : refuse(what, "a string or a Uint8Array", value);
}

/** A string that C can hold. */
export function expectString(what: string, value: unknown): string {
  return typeof value === "string" && !value.includes("\0")
    ? value
    : refuse(what, "a string without NUL", value);
}

export function expectInteger(what: string, value: unknown, least: number, most: number): number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most
    ? value
    : refuse(what, `an integer from ${least} to ${most}`, value);
}

export function expectObject(what: string, value: unknown): Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]"
    ? (value as Record<string, unknown>)
    : refuse(what, "an object", value);
}

export function expectArray(what: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(what, "an array", value);
}

export function expectChoice<T>(what: string, value: unknown, choices: Record<string, T>): T {
  return typeof value === "string" && Object.hasOwn(choices, value)
    ? (choices[value] as T)
    : refuse(what, `one of "${Object.keys(choices).join('", "')}"`, value);
}
