import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../dist/index.js";
import { COMMAND, ROOT, WEB } from "./support.js";

const swizzle = await load();
const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");
const codes = (result) => result.diagnostics.map(({ code }) => code);
const compute = (body, before = "") =>
  `#version 450\n#pragma shader_stage(compute)\n${before}\nvoid main() { ${body} }`;

const VERTEX = `#version 450
  layout(push_constant) uniform Push { float scale; };
  layout(set = 1, binding = 2) uniform Block { vec4 shift; };
  void main() { gl_Position = shift * scale * float(gl_VertexIndex); }`;
const WGSL = `override gain = 1.0; @id(7) override on = false;
  @group(0) @binding(0) var<storage, read_write> data: array<f32>;
  @compute @workgroup_size(1) fn one(@builtin(local_invocation_index) i: u32) { if on { data[i] = gain; } }
  @compute @workgroup_size(2) fn two() { data[0] = gain; }`;
const INLINABLE = compute(
  "x = twice(x);",
  "layout(binding = 0) buffer B { int x; }; int twice(int value) { return value + value; }",
);

/** A source, the options that it needs, and then an option with the command's spelling of it. */
const OPTIONS = [
  [VERTEX, "vert", { environment: "vulkan1.3" }, "--env vulkan1.3"],
  [VERTEX, "vert", { spirvVersion: "1.4" }, "--spirv-version 1.4"],
  [VERTEX, "vert", { debugInfo: true }, "-g"],
  [VERTEX, "vert", { flipY: true }, "--flip-y"],
  [VERTEX, "vert", { convertDepth: "from-opengl" }, "--convert-depth from-opengl"],
  [VERTEX, "vert", { convertDepth: "to-opengl" }, "--convert-depth to-opengl"],
  [
    VERTEX,
    "vert",
    { remaps: [{ set: 1, binding: 2, newSet: 3, newBinding: 4 }] },
    "--remap 1:2=3:4",
  ],
  [VERTEX, "vert", { defines: { scale: "factor", shift: "x" } }, "-Dscale=factor -Dshift=x"],
  [VERTEX, "vert glsl", { glslVersion: "300es" }, "--glsl-version 300es"],
  [VERTEX, "vert glsl", { environment: "opengl" }, "--env opengl"],
  [VERTEX, "vert wgsl", { noImmediates: true }, "--no-immediates"],
  [VERTEX, "vert hlsl", { addBases: true }, "--add-bases"],
  [VERTEX, "vert hlsl", { shaderModel: "5.1" }, "--shader-model 5.1"],
  [VERTEX, "vert msl", { mslVersion: "3.1" }, "--msl-version 3.1"],
  ["void main() {}", "vert glsl", { defaultVersion: "310es" }, "--default-version 310es"],
  ["#version 450\nvoid main() {}", "vert glsl", { dialect: "opengl" }, "--dialect opengl"],
  [
    "#version 450\nout vec4 color; void main() { color = vec4(1); }",
    "frag",
    { autoBind: true, dialect: "vulkan" },
    "--auto-bind --dialect vulkan",
  ],
  [WGSL, "wgsl", { overrides: { gain: 0.25, 7: true } }, "--override gain=0.25 --override 7=true"],
  [WGSL, "wgsl", { keepOverrides: true }, "--keep-overrides"],
  [WGSL, "wgsl", { noGuards: true }, "--no-guards"],
  [WGSL, "wgsl", { entryPoint: "two" }, "--entry two"],
  [INLINABLE, "comp", { optimize: "speed" }, "-O"],
  [INLINABLE, "comp", { optimize: "size" }, "-Os"],
  [INLINABLE, "comp glsl", { minify: true }, "--minify"],
];

for (const [source, setting, options, spelling] of OPTIONS) {
  test(`an option does as ${spelling} does`, () => {
    const [kind, target = "spirv"] = setting.split(" ");
    const reading = kind === "wgsl" ? { language: kind } : { stage: kind };
    const words = [
      kind === "wgsl" ? "--from" : "--stage",
      kind,
      "--to",
      target,
      ...spelling.split(" "),
    ];
    const native = execFileSync(COMMAND, ["compile", ...words, "-", "-o", "-"], { input: source });
    const { output, log } = swizzle.compile(source, {
      ...reading,
      ...options,
      target,
      fileName: "<stdin>",
    });
    assert.deepEqual(Buffer.from(output?.buffer ?? output ?? log), native);
  });
}

test("SPIR-V is words that later calls leave alone, and bytes serve as source", () => {
  const { output } = swizzle.compile(compute(""));
  const copy = output.slice();
  assert.ok(output instanceof Uint32Array);
  assert.equal(output[0], 0x07230203);
  assert.ok(swizzle.compile(`${compute("")} ${" ".repeat(8 << 20)}`).ok);
  assert.deepEqual(output, copy);
  assert.deepEqual(swizzle.compile(Buffer.from(compute(""))).output, copy);
});

test("a diagnostic has its place in bytes, and as indexes into the string", () => {
  const source = "\uFEFF#version 450\r\n\rvoid main() { /* é🙂 */ int count; cuont = 1; }";
  const result = swizzle.check(source, { fileName: "ü.frag" });
  const from = source.indexOf("cuont");
  assert.deepEqual([result.ok, result.fault], [false, "shader"]);
  assert.deepEqual(result.diagnostics[0], {
    severity: "error",
    code: "undeclared-name",
    message: "'cuont' is not declared",
    help: "did you mean 'count'?",
    file: "ü.frag",
    line: 3,
    column: 39,
    length: 5,
    range: { from, to: from + 5 },
  });
  assert.match(result.log, /^ü\.frag:3:39: error/);
  assert.ok(swizzle.check(source, { stage: "frag", color: true }).log.includes("\x1b["));

  const [moved] = swizzle.check(compute("x;", "#line 1")).diagnostics;
  assert.deepEqual([moved.line, moved.range], [1, undefined]);
});

test("warnings and errors can be limited", () => {
  const warned = compute("", "#extension GL_no_such_thing : enable");
  const severities = (warnings) =>
    swizzle.check(warned, { warnings }).diagnostics.map(({ severity }) => severity);
  assert.deepEqual(["show", "hide", "error"].map(severities), [["warning"], [], ["error"]]);
  const reserved = "#version 120\nvoid main() { int uint = 1; }";
  assert.match(swizzle.check(reserved, { stage: "vert", warnReserved: true }).log, /warning/);

  const wrong = compute(Array.from({ length: 150 }, (_, index) => `x${index};\n`).join(""));
  const count = (maxErrors) =>
    codes(swizzle.check(wrong, { maxErrors })).filter((code) => code === "undeclared-name").length;
  assert.deepEqual([2, undefined, Infinity].map(count), [2, 100, 150]);
});

test("the compiler's limits can be lowered", () => {
  const source = compute(
    "int a[3] = int[](TWO, TWO, (((((1))))));",
    '#define TWO 1 + 1\n#include "a"',
  );
  const include = ({ depth }) => (depth < 3 ? '#include "a"' : "");
  assert.ok(swizzle.check(source, { include, verify: true }).ok);
  const limits = {
    maxSourceSize: 50,
    maxNesting: 4,
    maxIncludeDepth: 2,
    maxMacroTokens: 3,
    maxConstantSize: 2,
    maxMemory: 1000,
  };
  const logs = Object.entries(limits).map(
    ([name, value]) => swizzle.check(source, { include, [name]: value }).log,
  );
  assert.equal(new Set(logs.map((log) => log.match(/error: .*/)[0])).size, logs.length);
});

test("the deepest nesting fits the stack, and deeper is an error", () => {
  const nested = (depth) =>
    compute(
      `${"{".repeat(depth)} float x = ${"abs(".repeat(depth)}float(gl_GlobalInvocationID.x)${")".repeat(depth)}; ${"}".repeat(depth)}`,
    );
  for (const target of ["spirv", "glsl", "hlsl", "msl"])
    assert.equal(swizzle.compile(nested(120), { target }).log, "");
  const brackets = (depth) => compute(`int x = ${"(".repeat(depth)}1${")".repeat(depth)};`);
  assert.equal(swizzle.compile(brackets(250)).log, "");
  assert.equal(swizzle.compile(brackets(100_000)).fault, "shader");
});

test("includes come through the callback", () => {
  const requests = [];
  const files = {
    "a.glsl": "#include <b.glsl>\n",
    "b.glsl": { name: "lib/b.glsl", text: "int x = wrong;" },
  };
  const include = (request) => {
    requests.push(request);
    return files[request.requested];
  };
  const result = swizzle.check(compute("", '#include "a.glsl"'), {
    include,
    fileName: "main.comp",
    dialect: "vulkan",
  });
  assert.deepEqual(requests, [
    { requested: "a.glsl", includer: "main.comp", isAngled: false, depth: 1 },
    { requested: "b.glsl", includer: "a.glsl", isAngled: true, depth: 2 },
  ]);
  assert.deepEqual(result.includedFiles, ["a.glsl", "lib/b.glsl"]);
  const [{ file, range }] = result.diagnostics;
  assert.deepEqual([file, range], ["lib/b.glsl", { from: 8, to: 13 }]);
  assert.match(
    swizzle.check(compute("", '#include "c.glsl"'), { include }).log,
    /error: .*c\.glsl/,
  );
});

test("an includer may throw, grow the memory, or compile", () => {
  const source = compute("f();", '#include "a"');
  const error = new Error("no disk");
  const fail = () => {
    throw error;
  };
  assert.throws(() => swizzle.compile(source, { include: fail }), error);
  assert.throws(() => swizzle.compile(source, { include: async () => "" }), /Promise/);
  const include = () => {
    assert.equal(
      swizzle.check(compute("", '#include "b"'), { include: () => "!" }).fault,
      "shader",
    );
    return `${" ".repeat(30 << 20)} void f() {}`;
  };
  assert.deepEqual(
    swizzle.compile(source, { include }).output,
    swizzle.compile(source, { include: () => "void f() {}" }).output,
  );
});

test("a program is linked, and each stage has its output and reflection", () => {
  const sources = ["mesh.frag", "mesh.vert"].map((fileName) => ({
    fileName,
    text: example(fileName),
  }));
  const options = { target: "wgsl", reflect: true, include: ({ requested }) => example(requested) };
  const { stages } = swizzle.compileProgram(sources, options);
  assert.deepEqual(Object.keys(stages), ["vert", "frag"]);
  assert.match(stages.vert.output, /@vertex/);
  assert.match(stages.frag.output, /@fragment/);
  assert.deepEqual(swizzle.checkProgram(sources, options).stages.frag, {
    reflection: stages.frag.reflection,
  });

  const result = swizzle.checkProgram([
    {
      stage: "vert",
      fileName: "v",
      text: "#version 330\nout vec2 uv; void main() { uv = vec2(0); }",
    },
    {
      stage: "frag",
      fileName: "f",
      text: "#version 330\nin vec3 uv; out vec3 c; void main() { c = uv; }",
    },
  ]);
  assert.deepEqual(
    result.diagnostics.map(({ severity, file }) => [severity, file]),
    [
      ["error", "f"],
      ["note", "v"],
    ],
  );
  assert.equal(swizzle.checkProgram([]).fault, "usage");
});

test("reflection, dumps and lists are the command's", () => {
  const ask = (...words) =>
    execFileSync(COMMAND, words, { cwd: join(ROOT, "examples"), encoding: "utf8" });
  const [fileName, source] = ["sum.comp", example("sum.comp")];
  assert.deepEqual(
    swizzle.check(source, { fileName, reflect: true }).reflection,
    JSON.parse(ask("reflect", fileName)),
  );
  for (const kind of ["preprocessed", "tokens", "ast", "ir"])
    assert.equal(swizzle.dump(source, kind, { fileName }).output, ask("dump", kind, fileName));
  assert.deepEqual(swizzle.glslExtensions(), ask("--extensions").trim().split("\n"));
  const limits = Object.entries(swizzle.glslLimits()).map((pair) => `${pair.join(" ")}\n`);
  assert.equal(limits.join(""), ask("--default-limits"));
  assert.equal(swizzle.version, JSON.parse(readFileSync(join(WEB, "package.json"))).version);
});

test("resource limits and macros reach the source", () => {
  const source = compute(
    "",
    "int a[gl_MaxDrawBuffers == 3 && N == 2 ? 1 : -1];\n#ifdef GL_core_profile\n#endif",
  );
  assert.ok(
    swizzle.check(source, { limits: { MaxDrawBuffers: 3 }, defines: { N: 2, M: null } }).ok,
  );
  assert.ok(!swizzle.check(source, { defines: { N: 2 } }).ok);
  assert.equal(swizzle.check(source, { limits: { MaxNonsense: 3 } }).fault, "usage");
});

test("a wrong call throws an error that names the fault", () => {
  const wrongs = [
    [{ taget: "wgsl" }, /no option "taget"/],
    [{ target: "metal" }, /options\.target must be one of "spirv", .*, not "metal"/],
    [{ stage: "toString" }, /options\.stage/],
    [{ glslVersion: 450 }, /options\.glslVersion/],
    [{ flipY: "no" }, /true or false/],
    [{ fileName: "a\0b" }, /without NUL/],
    [{ defines: new Map() }, /must be an object/],
    [{ remaps: [{ set: -1 }] }, /remaps\[0\]\.set/],
    [{ maxErrors: 1.5 }, /an integer/],
    [null, /options must be an object/],
  ];
  for (const [options, message] of wrongs)
    assert.throws(() => swizzle.compile("", options), { name: "TypeError", message });
  assert.throws(() => swizzle.compile(), /the source must be a string/);
  assert.throws(() => swizzle.compileProgram(["text"]), /sources\[0\]/);
  assert.ok(swizzle.compile(compute(""), { target: undefined }).ok);
});

/** A compiler whose module's exports the test can see and replace. */
async function loadWatched(context, replace = () => ({})) {
  const { Instance } = WebAssembly;
  const instances = [];
  context.mock.method(WebAssembly, "Instance", function watch(...parameters) {
    const { exports } = new Instance(...parameters);
    instances.push(exports);
    return { exports: { ...exports, ...replace(instances.length) } };
  });
  return [await load(), instances];
}

test("memory does not grow with calls, even those that end in a fatal error", async (context) => {
  const [compiler, [{ memory }]] = await loadWatched(context);
  const source = compute("x; y;", `#include "a"\n${" ".repeat(10_000)}`);
  const sizeAfter = (count) => {
    for (let index = 0; index < count; index++) {
      assert.equal(
        compiler.compile(source, { maxErrors: 1, include: () => source.slice(-5000, -99) }).fault,
        "shader",
      );
      assert.throws(() => compiler.compile(source, { fileName: source, target: 1 }));
    }
    return memory.buffer.byteLength;
  };
  assert.equal(sizeAfter(10), sizeAfter(2000));
});

test("memory that is freed is used again, in pieces of any size", async (context) => {
  const [, [{ malloc, free, memory }]] = await loadWatched(context);
  const whole = malloc(1 << 22);
  free(whole);
  const size = memory.buffer.byteLength;
  const bytes = ({ address, length }) => new Uint8Array(memory.buffer, address, length);
  const pieces = Array.from({ length: 251 }, (_, index) => ({
    address: malloc(index * 97),
    length: index * 97,
  }));
  for (const [index, piece] of pieces.entries()) bytes(piece).fill(index);
  for (let step = 0; step < pieces.length; step++) {
    const index = (step * 100) % pieces.length;
    assert.ok(
      pieces[index].address % 16 === 0 && bytes(pieces[index]).every((byte) => byte === index),
    );
    free(pieces[index].address);
  }
  assert.deepEqual([malloc(1 << 22), memory.buffer.byteLength], [whole, size]);
  assert.deepEqual([malloc(2 ** 31 - 1), malloc(-1)], [0, 0]);
});

test("after a trap, the next call starts afresh", async (context) => {
  const trap = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  const [compiler] = await loadWatched(context, (count) =>
    count === 1 ? { swz_compile: trap } : {},
  );
  assert.throws(() => compiler.compile(compute("")), WebAssembly.RuntimeError);
  assert.ok(compiler.compile(compute("")).ok);
});
