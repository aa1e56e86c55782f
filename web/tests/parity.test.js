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
  "--dialect": (rest) => ({ dialect: rest.shift() }),
  "--env": (rest) => ({ environment: rest.shift() }),
  "--from": (rest) => ({ language: rest.shift() }),
  "--keep-overrides": () => ({ keepOverrides: true }),
  "--override": (rest, { overrides }) => {
    const [name, value] = rest.shift().split("=");
    return { overrides: { ...overrides, [name]: JSON.parse(value) } };
  },
  "--spirv-version": (rest) => ({ spirvVersion: rest.shift() }),
  "--stage": (rest) => ({ stage: rest.shift() }),
  "--to": (rest) => ({ target: rest.shift() }),
  "-D": (rest) => ({ defines: { [rest.shift()]: 1 } }),
  "-g": () => ({ debugInfo: true }),
  "-O": () => ({ optimize: true }),
};

function optionsFor(words) {
  const rest = words.flatMap((word) => word.match(/^(--[\w-]+)=(.*)/)?.slice(1) ?? word);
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
  const result = swizzle.compile(text, { ...optionsFor(words), fileName, include });
  const output = Buffer.from(result.output?.buffer ?? result.output ?? "");
  const agreements = {
    status: native.status === (result.ok ? 0 : STATUSES[result.fault]),
    messages: result.fault === "usage" || native.stderr.toString() === result.log,
    output: native.stdout.equals(output),
  };
  return { ok: result.ok, differences: Object.keys(agreements).filter((key) => !agreements[key]) };
}

for (const folder of ["examples", "tests/valid", EXECUTE]) {
  const paths = readdirSync(folder, { recursive: true })
    .filter((name) => SHADER.test(name) && name !== "expect.wgsl")
    .map((name) => join(folder, name));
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
