import type { Address, Heap, Layout } from "./abi.js";
import type { SourceText } from "./types.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One call's view of the module's memory. What it allocates lasts until `release`. */
export class Memory {
  readonly #heap: Heap;
  readonly #allocations: Address[] = [];

  constructor(heap: Heap) {
    this.#heap = heap;
  }

  /** Valid until the memory next grows. */
  bytes(address: Address, size?: number): Uint8Array {
    return new Uint8Array(this.#heap.memory.buffer, address, size);
  }

  readString(address: Address, size = this.bytes(address).indexOf(0)): string {
    return address ? decoder.decode(this.bytes(address, size)) : "";
  }

  readWords(address: Address, count: number): Uint32Array<ArrayBuffer> {
    return new Uint32Array(this.bytes(address, 4 * count).slice().buffer);
  }

  /** The structs that are read have only fields of 4 bytes. */
  readStruct<Field extends string>(layout: Layout<Field>, address: Address): Record<Field, number> {
    const view = new DataView(this.#heap.memory.buffer, address);
    const values = {} as Record<Field, number>;
    for (const [name, { offset }] of layout.fields) values[name] = view.getUint32(offset, true);
    return values;
  }

  writeStruct<Field extends string>(
    layout: Layout<Field>,
    address: Address,
    values: Partial<Record<Field, number>>,
  ): void {
    const view = new DataView(this.#heap.memory.buffer, address);
    for (const [name, { offset, width }] of layout.fields) {
      const value = values[name];
      if (value === undefined) continue;
      if (width === 2) view.setUint16(offset, value, true);
      else if (width === 8) view.setFloat64(offset, value, true);
      else view.setUint32(offset, value, true);
    }
  }

  /** Returns zeroed memory. */
  allocate(size: number): Address {
    const address = size < 2 ** 31 ? this.#heap.malloc(size + 1) : 0;
    if (!address) throw new RangeError(`swizzle: there is no room for ${size} bytes of input`);
    this.#allocations.push(address);
    this.bytes(address, size + 1).fill(0);
    return address;
  }

  /** The text is followed by a NUL. */
  addText(source: SourceText): { text: Address; size: number } {
    const bytes = typeof source === "string" ? encoder.encode(source) : source;
    const text = this.allocate(bytes.length);
    this.bytes(text, bytes.length).set(bytes);
    return { text, size: bytes.length };
  }

  addString(string: string | undefined): Address {
    return string === undefined ? 0 : this.addText(string).text;
  }

  addStructs<Field extends string>(
    layout: Layout<Field>,
    items: readonly Partial<Record<Field, number>>[],
  ): Address {
    if (items.length === 0) return 0;
    const address = this.allocate(items.length * layout.size);
    for (const [index, item] of items.entries())
      this.writeStruct(layout, address + index * layout.size, item);
    return address;
  }

  release(): void {
    for (const address of this.#allocations.splice(0)) this.#heap.free(address);
  }
}
