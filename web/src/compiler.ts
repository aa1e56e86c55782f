import { type Address, DUMP_KINDS, LIMIT, SOURCE, STAGES } from "./abi.js";
import { expectArray, expectChoice, expectObject, expectString, expectText } from "./expect.js";
import { type Call, Instance } from "./instance.js";
import { Memory } from "./memory.js";
import type { Options, ProgramSource, Result, SourceText, Swizzle } from "./types.js";

function addProgramSources({ memory, files }: Call, sources: readonly ProgramSource[]): Address {
  const rows = expectArray("sources", sources).map((source, index) => {
    const what = `sources[${index}]`;
    const { text, fileName, stage } = expectObject(what, source);
    const name = fileName === undefined ? undefined : expectString(`${what}.fileName`, fileName);
    const content = expectText(`${what}.text`, text);
    files.add(name, content);
    return {
      file_name: memory.addString(name),
      ...memory.addText(content),
      stage: stage === undefined ? 0 : expectChoice(`${what}.stage`, stage, STAGES),
    };
  });
  return memory.addStructs(SOURCE, rows);
}

export function createCompiler(module: WebAssembly.Module): Swizzle {
  let instance = new Instance(module);

  function soundInstance(): Instance {
    if (instance.isBroken) instance = new Instance(module);
    return instance;
  }

  function runOnSource<Success>(
    name: "swz_compile" | "swz_check" | "swz_dump",
    source: SourceText,
    options: Options = {},
    lastArgument = 0,
  ): Result<Success> {
    const writesText = name === "swz_dump" || (options?.target ?? "spirv") !== "spirv";
    return soundInstance().run(options, writesText, (call) => {
      const { text, size } = call.memory.addText(expectText("the source", source));
      call.files.add(options.fileName, source);
      return () => call.exports[name](call.context, text, size, call.options, lastArgument);
    }) as Result<Success>;
  }

  function runOnProgram<Success>(
    name: "swz_compile_program" | "swz_check_program",
    sources: readonly ProgramSource[],
    options: Options = {},
  ): Result<Success> {
    return soundInstance().run(options, (options?.target ?? "spirv") !== "spirv", (call) => {
      const address = addProgramSources(call, sources);
      return () => call.exports[name](call.context, address, sources.length, call.options);
    }) as Result<Success>;
  }

  return {
    version: new Memory(instance.exports).readString(instance.exports.swz_version()),
    compile: (source, options) => runOnSource("swz_compile", source, options),
    check: (source, options) => runOnSource("swz_check", source, options),
    compileProgram: (sources, options) => runOnProgram("swz_compile_program", sources, options),
    checkProgram: (sources, options) => runOnProgram("swz_check_program", sources, options),
    dump: (source, kind, options) =>
      runOnSource("swz_dump", source, options, expectChoice("the kind of dump", kind, DUMP_KINDS)),

    glslExtensions() {
      const { exports } = soundInstance();
      const memory = new Memory(exports);
      const names: string[] = [];
      for (;;) {
        const name = exports.swz_glsl_extension(names.length);
        if (!name) return names;
        names.push(memory.readString(name));
      }
    },

    glslLimits() {
      const { exports } = soundInstance();
      const memory = new Memory(exports);
      const address = memory.allocate(LIMIT.size);
      const limits: Record<string, number> = {};
      for (let index = 0; ; index++) {
        exports.swz_glsl_limit(address, index);
        const { name, value } = memory.readStruct(LIMIT, address);
        if (!name) break;
        limits[memory.readString(name)] = value | 0;
      }
      memory.release();
      return limits;
    },
  };
}
