import { type Address, type Exports, INCLUDE } from "./abi.js";
import { expectObject, expectString, expectText, isText } from "./expect.js";
import { Files } from "./files.js";
import { Memory } from "./memory.js";
import { addOptions } from "./options.js";
import { readResult } from "./results.js";
import type { Options, Result } from "./types.js";

/** One call into the library. */
export interface Call {
  exports: Exports;
  memory: Memory;
  files: Files;
  context: Address;
  options: Address;
}

/** A running module, with the context that its calls share. */
export class Instance {
  readonly exports: Exports;
  /** A call was cut short, so the stack and the heap can't be trusted. */
  isBroken = false;
  readonly #context: Address;
  #answerInclude?: (include: Address) => boolean;

  constructor(module: WebAssembly.Module) {
    const include = (_user: Address, request: Address) => Number(this.#answerInclude?.(request));
    const instance = new WebAssembly.Instance(module, { host: { include } });
    this.exports = instance.exports as unknown as Exports;
    this.exports.start();
    this.#context = this.exports.swz_context_create(0);
  }

  /** `prepare` copies the sources in, and returns what calls the library and gives a swz_result. */
  run(
    options: Options,
    writesText: boolean,
    prepare: (call: Call) => () => Address,
  ): Result<object> {
    const { exports } = this;
    const memory = new Memory(exports);
    const files = new Files();
    const thrown: unknown[] = [];
    // An includer may compile something itself, while the context is in use.
    const outer = this.#answerInclude;
    const context = outer ? 0 : this.#context;
    this.#answerInclude = (include) => {
      try {
        return thrown.length === 0 && answerInclude(memory, files, options, include);
      } catch (error) {
        thrown.push(error);
        return false;
      }
    };

    let result = 0;
    try {
      const encoded = addOptions(memory, options, exports.include_callback());
      result = this.#guard(prepare({ exports, memory, files, context, options: encoded }));
      if (thrown.length) throw thrown[0];
      return readResult(memory, result, files, writesText);
    } finally {
      this.#answerInclude = outer;
      if (!this.isBroken) {
        exports.swz_result_free(result);
        memory.release();
      }
    }
  }

  #guard(callLibrary: () => Address): Address {
    try {
      return callLibrary();
    } catch (error) {
      this.isBroken = true;
      throw error;
    }
  }
}

function answerInclude(memory: Memory, files: Files, options: Options, address: Address): boolean {
  const request = memory.readStruct(INCLUDE, address);
  const requested = memory.readString(request.requested);
  const answer = options.include?.({
    requested,
    includer: memory.readString(request.includer),
    isAngled: request.is_angled !== 0,
    depth: request.depth,
  });
  if (answer === null || answer === undefined) return false;

  const file = isText(answer)
    ? { name: requested, text: answer }
    : expectObject("an included file", answer);
  const name = expectString("an included file's name", file.name);
  const text = expectText("an included file's text", file.text);
  files.add(name, text);
  memory.writeStruct(INCLUDE, address, { name: memory.addString(name), ...memory.addText(text) });
  return true;
}
