// Installs what `npm pack` makes outside the checkout, and uses it as others would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { launchBrowser, ROOT, serve, TYPES, WEB } from "./support.js";

const NAME = "swizzle-shader-compiler";
const SHADER = JSON.stringify("@compute @workgroup_size(1) fn main() {}");

describe("the packed package", () => {
  const folder = mkdtempSync(join(tmpdir(), "swizzle-package-"));
  const installed = join(folder, "node_modules", NAME);
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: folder, encoding: "utf8" });
  const runModule = (text) => run(process.execPath, "--input-type=module", "--eval", text);
  const scriptIn = (path) => readFileSync(path, "utf8").match(/```js\n(.*?)```/s)[1];

  before(() => {
    const archive = run("npm", "pack", "--silent", WEB).trim().split("\n").at(-1);
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    run("npm", "install", "--silent", "--offline", "--no-audit", `./${archive}`);
  });
  after(() => rmSync(folder, { recursive: true }));

  test("the examples of its README and the manual run", () => {
    assert.match(runModule(scriptIn(join(installed, "README.md"))), /@fragment/);
    const manual = join(ROOT, "docs/web.md");
    assert.equal(
      runModule(scriptIn(manual)),
      readFileSync(manual, "utf8").match(/```text\n(.*?)```/s)[1],
    );
    assert.match(readFileSync(join(installed, "LICENSE"), "utf8"), /MIT/);
  });

  test("the module is under 450 KB gzipped, and needs nothing of WASI", (context) => {
    const bytes = readFileSync(join(installed, "dist/swizzle.wasm"));
    const { length } = execFileSync("gzip", ["-9"], { input: bytes });
    context.diagnostic(`${bytes.length} bytes, and ${length} gzipped`);
    assert.ok(length < 450_000, `it has ${length} bytes`);
    const imports = WebAssembly.Module.imports(new WebAssembly.Module(bytes));
    assert.deepEqual(
      imports.map(({ name }) => name),
      ["include"],
    );
  });

  test("it loads from a path, a URL, bytes or a compiled module", () => {
    const printed = runModule(`
      import { readFileSync } from "node:fs";
      import { load } from "${NAME}";
      const url = new URL(import.meta.resolve("${NAME}/swizzle.wasm"));
      const bytes = readFileSync(url);
      for (const wasm of [url.pathname, url, url.href, bytes, new WebAssembly.Module(bytes)])
        console.log((await load(wasm)).check(${SHADER}, { language: "wgsl" }).ok);`);
    assert.equal(printed, "true\n".repeat(5));
  });

  test("its types tell outputs and failures apart", () => {
    writeFileSync(
      join(folder, "user.ts"),
      `import { load, type Reflection } from "${NAME}";
       const swizzle = await load();
       const binary = swizzle.compile("", { reflect: true });
       const linked = swizzle.compileProgram([{ text: "", stage: "vert" }], { target: "msl" });
       export const words: Uint32Array | string[] = binary.ok ? binary.output : [binary.fault];
       export const reflection: Reflection | undefined = binary.ok ? binary.reflection : undefined;
       export const text: string | undefined = linked.ok ? linked.stages.vert?.output : linked.log;
       // @ts-expect-error: it may have failed
       binary.output;
       // @ts-expect-error: there is no such version
       swizzle.check("", { glslVersion: "330es" });`,
    );
    const options = "--noEmit --strict --module nodenext --target es2022".split(" ");
    assert.equal(run(join(WEB, "node_modules/.bin/tsc"), ...options, "user.ts"), "");
  });

  test("it runs in a browser without a bundler, whatever type the server gives", async (context) => {
    writeFileSync(join(folder, "index.html"), "<!doctype html>");
    const server = await serve(folder, { ...TYPES, ".wasm": "application/octet-stream" });
    context.after(server.close);
    const browser = await launchBrowser();
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(server.url);
    const [output, fatal, missing] = await page.evaluate(`(async () => {
      const { load } = await import("./node_modules/${NAME}/dist/index.js");
      const swizzle = await load();
      return [
        swizzle.compile(${SHADER}, { language: "wgsl", target: "msl" }).output,
        swizzle.check("(".repeat(9), { language: "wgsl", maxErrors: 1 }).fault,
        await load("absent.wasm").catch(String),
      ];
    })()`);
    assert.match(output, /kernel void/);
    assert.equal(fatal, "shader");
    assert.match(missing, /absent\.wasm gave 404/);
  });
});
