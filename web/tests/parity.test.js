// The module gives the same bytes as the native command: verdict, messages and output.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { load } from "../dist/index.js";
import { COMMAND, ROOT } from "./support.js";

const SHADER = /\.(vert|tes[ce]|geom|frag|comp|task|mesh|r(gen|int|[ac]hit|miss|call)|wgsl|kage)$/;
const EXECUTE = "tests/execute";
const STATUSES = { shader: 1, usage: 2 };
const swizzle = await load();
process.chdir(ROOT);

/** The command's arguments as options. Each entry takes what it needs from the rest. */
const ARGUMENTS = {
  "--auto-bind": () => ({ autoBind: true }),
  "--default-version": (rest) => ({ defaultVersion: rest.shift() }),
  "--dialect": (rest) => ({ dialect: rest.shift() }),
  "--env": (rest) => ({ environment: rest.shift() }),
  "--from": (rest) => ({ language: rest.shift() }),
  "--glsl-version": (rest) => ({ glslVersion: rest.shift() }),
  "--keep-overrides": () => ({ keepOverrides: true }),
  "--override": (rest, { overrides }) => {
    const [name, value] = rest.shift().split("=");
    return { overrides: { ...overrides, [name]: JSON.parse(value) } };
  },
  "--spirv-version": (rest) => ({ spirvVersion: rest.shift() }),
  "--stage": (rest) => ({ stage: rest.shift() }),
  "--to": (rest) => ({ target: rest.shift() }),
  "--warn-reserved": () => ({ warnReserved: true }),
  "-D": (rest, { defines }) => {
    const [name, value = 1] = rest.shift().split("=");
    return { defines: { ...defines, [name]: value } };
  },
  "-g": () => ({ debugInfo: true }),
  "-O": () => ({ optimize: true }),
};

function optionsFor(words) {
  const rest = words.flatMap((word) => word.match(/^(--[\w-]+(?==)|-D)=?(.+)/)?.slice(1) ?? word);
  const options = {};
  while (rest.length) {
    const name = rest.shift();
    assert.ok(name in ARGUMENTS, `this test has yet to learn ${name}`);
    Object.assign(options, ARGUMENTS[name](rest, options));
  }
  return options;
}

function include({ requested, includer, isAngled }) {
  const folders = isAngled ? [EXECUTE] : [dirname(includer), EXECUTE];
  const name = folders.map((folder) => `${folder}/${requested}`).find(existsSync);
  return name && { name, text: readFileSync(name) };
}

/** As tests/execution.py completes a WGSL shader. */
function completeWgsl(text) {
  const recorded = text.replace(/^( *)EXPECT\(/gm, "$1record(1, ");
  return recorded + readFileSync(`${EXECUTE}/expect.wgsl`, "utf8");
}

/** A shader as it is, and if it checks itself, also with its inputs left for folding. */
function variantsOf(path) {
  const text = readFileSync(path, "utf8");
  const words = [...text.matchAll(/^\/\/ options: (.*)$/gm)].flatMap((line) => line[1].split(/ +/));
  if (!path.startsWith(EXECUTE)) return [{ path, text, words }];
  if (!path.endsWith(".wgsl"))
    return [words, [...words, "-D", "FOLD"]].map((each) => ({ path, text, words: each }));
  return [text, text.replaceAll("hide_", "")].map((each) => ({
    path: "-",
    text: completeWgsl(each),
    words: [...words, "--from", "wgsl"],
  }));
}

/** Returns whether the shader compiled, and how the two differ. */
function compare({ path, text, words }) {
  const input = path === "-" ? text : "";
  const native = spawnSync(COMMAND, ["compile", ...words, "-I", EXECUTE, path, "-o", "-"], {
    input,
    maxBuffer: 1 << 28,
  });
  assert.ifError(native.error);
  const fileName = path === "-" ? "<stdin>" : path;
  const result = swizzle.compile(path === "-" ? text : readFileSync(path), {
    ...optionsFor(words),
    fileName,
    include,
  });
  const output = Buffer.from(result.output?.buffer ?? result.output ?? "");
  const agreements = {
    status: native.status === (result.ok ? 0 : STATUSES[result.fault]),
    messages: result.fault === "usage" || native.stderr.toString() === result.log,
    output: native.stdout.equals(output),
  };
  return { ok: result.ok, differences: Object.keys(agreements).filter((key) => !agreements[key]) };
}

function shadersIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => SHADER.test(name) && name !== "expect.wgsl")
    .map((name) => join(folder, name));
}

test("faulty shaders get the same messages", () => {
  // Of a missing file, the command also says where it looked.
  const paths = shadersIn("tests/diagnostics").filter((path) => !path.includes("include_missing"));
  const variants = paths.flatMap(variantsOf);
  assert.ok(variants.length > 50);
  assert.deepEqual(
    variants.filter((each) => compare(each).differences.length).map(({ path }) => path),
    [],
  );
});

for (const folder of ["examples", "tests/valid", EXECUTE]) {
  const paths = shadersIn(folder);
  for (const target of ["spirv", "glsl", "wgsl", "hlsl", "msl"]) {
    test(`${folder} to ${target}`, (context) => {
      const faults = [];
      let compiled = 0;
      for (const path of paths) {
        for (const variant of variantsOf(path)) {
          for (const extra of [[], ["-O"]]) {
            const words = [...variant.words, "--to", target, ...extra];
            const { ok, differences } = compare({ ...variant, words });
            compiled += ok;
            if (differences.length) faults.push(`${path} ${words.join(" ")}: ${differences}`);
          }
        }
      }
      context.diagnostic(`${compiled} outputs`);
      assert.deepEqual(faults, []);
      assert.ok(compiled > paths.length / 4, "too few shaders compiled for this to tell much");
    });
  }
}

// C libraries differ in the last bit of these, so swizzle has its own.
test("folded functions agree to a double's last bit", () => {
  const names =
    "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 log log2 pow atan2";
  const calls = names.split(" ").flatMap((name) =>
    Array.from({ length: 100 }, (_, index) => {
      const x = (index + 0.5) / 100 + Number(name === "acosh");
      return `${name}(${x}${/pow|atan2/.test(name) ? ", 1.7" : ""})`;
    }),
  );
  const stores = calls.map(
    (call, index) => `bits[${index}] = fract(frexp(${call}).fract * 0x1p33);`,
  );
  const text = `@group(0) @binding(0) var<storage, read_write> bits: array<f32, ${calls.length}>;
    @compute @workgroup_size(1) fn main() { ${stores.join("\n")} }`;
  assert.deepEqual(compare({ path: "-", text, words: ["--from", "wgsl"] }), {
    ok: true,
    differences: [],
  });
});

// The module has a printf of its own.
test("numbers of every size are written alike", () => {
  const doubles = [5e-324, 2.2250738585072014e-308, Number.MAX_VALUE, 0.5, 2.5, 9.5, 0.95, 1e23];
  for (let exponent = -1074; exponent < 1024; exponent += 7)
    doubles.push(2 ** exponent, Math.sin(exponent) * 2 ** exponent);
  const floats = doubles.map(Math.fround).filter(Number.isFinite);
  const text = `#version 450
    #extension GL_ARB_gpu_shader_int64 : require
    layout(binding = 0) buffer Numbers { int64_t i; uint64_t u; double d; float f; };
    void main() {
      i = -9223372036854775807l; u = 18446744073709551615ul;
      ${doubles.map((each) => `d = ${each.toExponential()}lf;`).join("\n")}
      ${floats.map((each) => `f = ${each.toExponential()};`).join("\n")}
    }`;
  const words = ["--stage", "comp", "--to", "glsl"];
  assert.deepEqual(compare({ path: "-", text, words }), { ok: true, differences: [] });
});
