// Prints what Dawn finds wrong in each WGSL file. The first argument is a folder from which the npm
// package "webgpu" can be found.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const [folder, ...paths] = process.argv.slice(2);
const { create } = await import(pathToFileURL(createRequire(`${folder}/`).resolve("webgpu")));
globalThis.gpu = create(["backend=null"]); // Dawn lives only as long as this object does.
const adapter = await globalThis.gpu.requestAdapter();
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });

for (const path of paths) {
  device.pushErrorScope("validation");
  device.createShaderModule({ code: readFileSync(path, "utf8") });
  const error = await device.popErrorScope();
  console.log(error ? `\nrejected ${path}: ${error.message}` : `\naccepted ${path}`);
}
process.exit(0);
