// Times Dawn's createShaderModule on its null backend: Tint's parse and validation, with no output.
// ../peer.h describes what it reads and answers.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { create } from "webgpu";

globalThis.gpu = create(["backend=null"]); // Dawn lives only as long as this object does.
const adapter = await globalThis.gpu.requestAdapter();
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] });

let count = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const [path] = line.split("\t");
  const code = `${readFileSync(path, "utf8")}\n// ${count++}`; // Dawn caches by text.
  device.pushErrorScope("validation");
  const usage = process.cpuUsage();
  const start = process.hrtime.bigint();
  device.createShaderModule({ code });
  const elapsed = Number(process.hrtime.bigint() - start) / 1e9;
  // Node has no clock for one thread. Both of these are at least that thread's CPU time.
  const { user, system } = process.cpuUsage(usage);
  const seconds = Math.min(elapsed, (user + system) / 1e6);
  console.log(`\nseconds ${(await device.popErrorScope()) ? "inf" : seconds}`);
}
process.exit(0);
