// Uses the playground in Chromium, and leaves screenshots in build/screenshots/.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import { deflateSync } from "node:zlib";
import { load } from "../dist/index.js";
import { launchBrowser, ROOT, serve, WEB } from "./support.js";

const [BLACK, RED, GREEN, YELLOW] = ["0,0,0", "255,0,0", "0,255,0", "255,255,0"];
/** Top left, top right, bottom left, bottom right; when red is X and green is Y. */
const TOP_FIRST = [BLACK, RED, GREEN, YELLOW];
const BOTTOM_FIRST = [GREEN, YELLOW, BLACK, RED];
const FRAGMENT = "#version 450\nlayout(location = 0) out vec4 color;\n";
const PLAIN = `${FRAGMENT}void main() { color = vec4(1, 0, 0, 1); }`;

const ORIENTATIONS = {
  "Vulkan's GLSL": [
    TOP_FIRST,
    "glsl",
    `${FRAGMENT}layout(location = 0) in vec2 uv;
     layout(binding = 0) uniform Block { layout(row_major) mat2x3 turn; vec2 resolution; } block;
     void main() { color = vec4(block.turn * round(vec2(uv.x, gl_FragCoord.y / block.resolution.y)), 1); }`,
  ],
  "WebGL's GLSL": [
    BOTTOM_FIRST,
    "glsl",
    `precision highp float; varying vec2 uv; uniform vec2 u_resolution;
     void main() { gl_FragColor = vec4(step(0.5, vec2(gl_FragCoord.x / u_resolution.x, uv.y)), 0, 1); }`,
  ],
  Shadertoy: [
    BOTTOM_FIRST,
    "glsl",
    "void mainImage(out vec4 c, vec2 at) { c = vec4(round(at / iResolution.xy), 0, 0); }",
  ],
  WGSL: [
    TOP_FIRST,
    "wgsl",
    `struct Inputs { time: f32, resolution: vec2f }
     @group(1) @binding(2) var<uniform> inputs: Inputs;
     @compute @workgroup_size(1) fn other() {}
     @fragment fn paint(@builtin(position) at: vec4f) -> @location(0) vec4f {
       return vec4(round(at.xy / inputs.resolution), 0, 1);
     }`,
  ],
  Kage: [
    TOP_FIRST,
    "kage",
    `//kage:unit pixels
     package main
     func Fragment(dst vec4, src vec2, color vec4) vec4 {
       return color * vec4(step(0.5, vec2(src.x/imageSrc0Size().x, dst.y/imageDstSize().y)), 0, 1)
     }`,
  ],
};

describe("the playground", () => {
  let browser, server, page, complaints, swizzle;

  before(async () => {
    [browser, server, swizzle] = await Promise.all([
      launchBrowser(),
      serve(join(WEB, "build/playground")),
      load(),
    ]);
    page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      colorScheme: "dark",
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => complaints.push(`${error}`));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on(
      "request",
      (request) => request.url().includes(server.url) || complaints.push(request.url()),
    );
  });
  beforeEach(() => {
    complaints = [];
  });
  afterEach(() => assert.deepEqual(complaints, []));
  after(async () => {
    await browser?.close();
    server?.close();
  });

  async function settle() {
    await page.waitForSelector("body[aria-busy=false]");
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }

  async function visit(address) {
    await page.goto("about:blank");
    await page.goto(address);
    await settle();
  }

  // Links that people have kept must go on working, so their form is spelled out here.
  const open = (state) =>
    visit(`${server.url}#${deflateSync(JSON.stringify(state)).toString("base64url")}`);
  const text = (selector) => page.locator(selector).textContent();
  const sourceLines = () => page.locator("#source .cm-line").allTextContents();
  const screenshot = (name) =>
    page.screenshot({ path: join(WEB, `build/screenshots/${name}.png`) });

  async function act(method, ...parameters) {
    await page[method](...parameters);
    await settle();
  }

  async function saved() {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    return readFileSync(await download.path());
  }

  /** The colours at the middles of a grid's cells, by rows from the top. */
  function colours(side) {
    return page.evaluate((count) => {
      const picture = document.querySelector("canvas");
      const pen = new OffscreenCanvas(count, count).getContext("2d", { willReadFrequently: true });
      pen.imageSmoothingEnabled = false;
      pen.drawImage(picture, 0, 0, count, count);
      const { data } = pen.getImageData(0, 0, count, count);
      return Array.from({ length: count * count }, (_, at) =>
        data.slice(4 * at, 4 * at + 3).join(),
      );
    }, side);
  }

  test("every example compiles, and is drawn if it can be", async () => {
    await visit(server.url);
    const titles = await page.locator("#example optgroup option").allTextContents();
    const drawn = [];
    for (const title of titles) {
      await act("selectOption", "#example", title);
      assert.equal(await text("#verdict"), title === "Three mistakes" ? "3 errors" : "No problems");
      if (!(await text("#picture-note"))) {
        assert.ok(new Set(await colours(12)).size > 20, `${title} is blank`);
        drawn.push(await page.inputValue("#language"));
      }
      if (/Aurora|planet|rings|Lens|lighting/.test(title))
        await screenshot(title.split(/\W/)[0].toLowerCase());
    }
    assert.deepEqual(drawn, ["glsl", "glsl", "glsl", "glsl", "wgsl", "kage", "kage"]);
  });

  for (const [name, [expected, language, source]] of Object.entries(ORIENTATIONS)) {
    test(`${name} is drawn the right way up`, async () => {
      await open({ language, source });
      assert.equal(await text("#picture-note"), "");
      assert.deepEqual(await colours(2), expected);
    });
  }

  test("the picture follows time, the pointer and the fields of other uniforms", async () => {
    const source = `precision highp float; uniform float time, level; uniform vec2 mouse;
      void main() { gl_FragColor = vec4(time > 0.0, mouse.x < 50.0, level, 1); }`;
    await open({ source });
    assert.deepEqual(await colours(1), [BLACK]);
    await act("hover", "canvas", { position: { x: 20, y: 20 } });
    assert.deepEqual(await colours(1), [GREEN]);
    await act("fill", "[aria-label=level]", "0.2");
    assert.deepEqual(await colours(1), ["0,255,51"]);
    await act("press", "#play", "Enter");
    await act("press", "#play", "Enter");
    assert.deepEqual(await colours(1), ["255,255,51"]);
    await act("press", "#rewind", "Enter");
    assert.deepEqual(await colours(1), ["0,255,51"]);
  });

  test("an error is underlined as it is typed, and the last picture stays", async () => {
    await open({ source: PLAIN });
    await page.press("#source .cm-content", "Control+End");
    await act("type", "#source .cm-content", " /* é🙂 */ float x = wrong;");
    assert.equal(await text(".cm-lintRange-error"), "wrong");
    assert.match(await text("#problems"), /'wrong' is not declared/);
    assert.deepEqual(await colours(1), [RED]);
    await page.click(".problem");
    await page.keyboard.type("1.0");
    await settle();
    assert.equal(await text("#verdict"), "No problems");
    assert.equal(await page.locator(".cm-lintRange").count(), 0);
  });

  test("each tab has what the package writes, under the options", async () => {
    const source = readFileSync(join(ROOT, "examples/blur.frag"), "utf8");
    const compile = (options) => swizzle.compile(source, { fileName: "shader.frag", ...options });
    await open({ source });
    for (const target of ["spirv", "glsl", "wgsl", "hlsl", "msl"]) {
      await act("click", `#tab-${target}`);
      const { output } = compile({ target });
      assert.deepEqual(await saved(), Buffer.from(output.buffer ?? output), target);
      assert.match(await text("#measures"), /^[\d,]+ bytes in [\d.]+ ms$/);
    }
    await act("click", "#tab-spirv");
    assert.match(await text("#output"), /OpEntryPoint Fragment %\d+ "main"/);
    await screenshot("spirv");
    await act("click", "#tab-reflection");
    assert.deepEqual(JSON.parse(await saved()), compile({ reflect: true }).reflection);

    await act("click", "#tab-glsl");
    await act("selectOption", "#version", "100es");
    await act("check", "#optimize");
    await act("check", "#minify");
    const { output } = compile({
      target: "glsl",
      glslVersion: "100es",
      optimize: true,
      minify: true,
    });
    assert.equal(`${await saved()}`, output);
    assert.match(await text("#output"), /#version 100/);
  });

  test("a target's refusal is shown in its tab, and an entry point can be chosen", async () => {
    await open({
      source: readFileSync(join(ROOT, "examples/camera.rgen"), "utf8"),
      stage: "rgen",
      tab: "wgsl",
    });
    assert.match(await text("#output-note"), /error: .*WGSL/);
    assert.equal(await text("#verdict"), "No problems");
    await open({ language: "wgsl", source: ORIENTATIONS.WGSL[2], tab: "glsl" });
    await act("selectOption", "#entryPoint", "other");
    assert.match(await text("#output"), /local_size_x/);
  });

  test("a link carries the source and the options, and source is only ever text", async () => {
    const markup = '<img src="none" onerror="document.title=1"></script> é🙂';
    await open({ source: PLAIN });
    await act("click", "#tab-msl");
    await act("check", "#optimize");
    await page.press("#source .cm-content", "Control+End");
    await page.keyboard.insertText(`\n#error ${markup}`);
    await settle();
    await page.click("#share");
    await page.waitForSelector("#toast.shown");
    await visit(await page.evaluate(() => navigator.clipboard.readText()));

    assert.equal((await sourceLines()).join("\n"), `${PLAIN}\n#error ${markup}`);
    assert.ok(await page.isChecked("#optimize"));
    assert.equal(await text("[aria-selected=true]"), "MSL");
    await page.hover(".cm-lintRange-error");
    for (const place of ["#problems", ".cm-tooltip"])
      assert.match(await text(place), /<img src="none"/);
    assert.equal(await page.locator("main img[src]").count(), 0);
  });

  test("Back returns to what an example replaced", async () => {
    await open({ source: PLAIN });
    await act("selectOption", "#example", "Parallel sum");
    await page.goBack();
    await page.waitForSelector("#source :text('color')");
    assert.equal((await sourceLines()).join("\n"), PLAIN);
  });

  test("a damaged link is reported, and odd values in one are ignored", async () => {
    await visit(`${server.url}#eJyrVkrLz1eyUkpKLFKq`);
    assert.match(await text("#toast"), /damaged/);
    await open({ source: " ".repeat(9 << 20) });
    assert.match(await text("#toast"), /too much/);
    await open({ source: PLAIN, language: "constructor", stage: 7, tab: "<b>", version: {} });
    assert.deepEqual(await colours(1), [RED]);
  });

  test("it fits a phone, and has light colours too", async () => {
    await page.emulateMedia({ colorScheme: "light" });
    await open({ source: readFileSync(join(WEB, "playground/examples/mistakes.frag"), "utf8") });
    await page.hover(".cm-lintRange-error");
    await page.waitForSelector(".cm-tooltip");
    await screenshot("light");
    await page.setViewportSize({ width: 380, height: 760 });
    await act("selectOption", "#example", "Rose window");
    await screenshot("phone");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 380);
  });
});
