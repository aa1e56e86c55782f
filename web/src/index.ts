import { createCompiler } from "./compiler.js";
import type { Swizzle } from "./types.js";

export type * from "./reflection.js";
export type * from "./types.js";

/** swizzle.wasm: its address, its bytes, or a compiled `WebAssembly.Module`. */
export type WasmSource = string | URL | ArrayBuffer | Uint8Array | CompiledModule;

/** A `WebAssembly.Module`, which the types of Node alone do not declare. */
type CompiledModule = object;

async function compileAt(address: string | URL): Promise<WebAssembly.Module> {
  // Asked for in this way, bundlers for the browser never see it.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && !/^(https?|data|blob):/.test(`${address}`)) {
    const path = `${address}`.startsWith("file:") ? new URL(address) : address;
    return WebAssembly.compile(new Uint8Array(await files.readFile(path)));
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`swizzle: fetching ${address} gave ${response.status}`);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Loads a compiler, by default from the swizzle.wasm beside this file. */
export async function load(
  wasm: WasmSource = new URL("./swizzle.wasm", import.meta.url),
): Promise<Swizzle> {
  if (wasm instanceof WebAssembly.Module) return createCompiler(wasm);
  if (typeof wasm === "string" || wasm instanceof URL) return createCompiler(await compileAt(wasm));
  return createCompiler(await WebAssembly.compile(wasm as BufferSource));
}
