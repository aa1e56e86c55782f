import type { Address, Heap } from "../src/abi.js";
import { Memory } from "../src/memory.js";

export type Disassemble = (words: Uint32Array) => string;

interface Exports extends Heap {
  disassemble(words: Address, count: number): Address;
}

export async function loadDisassembler(): Promise<Disassemble> {
  const response = await fetch("disassembler.wasm");
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  const exports = instance.exports as unknown as Exports;
  return (words) => {
    const memory = new Memory(exports);
    const copy = memory.addText(new Uint8Array(words.buffer)).text;
    const address = exports.disassemble(copy, words.length);
    const text = address ? memory.readString(address) : "; too large to show";
    exports.free(address);
    memory.release();
    return text;
  };
}
