// Compiles away from the page, so that a huge shader never holds up typing.

import { load } from "../src/index.js";
import { loadDisassembler } from "./disassembler.js";
import type { State } from "./state.js";
import { type Translation, translate } from "./translate.js";

export type Answer = Translation | { failure: string };

const loading = Promise.all([load(), loadDisassembler()]);

addEventListener("message", async ({ data }: MessageEvent<State>) => {
  let answer: Answer;
  try {
    const [swizzle, disassemble] = await loading;
    answer = translate({ swizzle, disassemble }, data);
  } catch (error) {
    answer = { failure: `${error}` };
  }
  postMessage(answer);
});
