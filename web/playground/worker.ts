// Compiles away from the page, so that a huge shader never holds up typing.

import { load } from "../src/index.js";
import type { State } from "./state.js";
import { type Translation, translate } from "./translate.js";

export type Answer = Translation | { failure: string };

const loading = load();

addEventListener("message", async ({ data }: MessageEvent<State>) => {
  let answer: Answer;
  try {
    answer = translate(await loading, data);
  } catch (error) {
    answer = { failure: `${error}` };
  }
  postMessage(answer);
});
