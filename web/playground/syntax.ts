// Colouring for the languages that are read and written.

import {
  HighlightStyle,
  StreamLanguage,
  type StreamParser,
  type StringStream,
} from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { go } from "@codemirror/legacy-modes/mode/go";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { simpleMode } from "@codemirror/legacy-modes/mode/simple-mode";
import { tags } from "@lezer/highlight";

const TYPE = new RegExp(
  `^(?:${[
    "void|atomic|atomic_uint|array|ptr|[iuf](?:16|32|64)",
    "(?:packed_)?(?:bool|u?int|u?short|u?char|u?long|half|float|double)(?:\\d+_t|[1-4](?:x[1-4])?)?",
    "(?:[bdiu]|[fiu]\\d+)?(?:vec[2-4]|mat[2-4](?:x[2-4])?)[fhiu]?",
    "[iu]?(?:sampler|texture|image)(?:[123][dD]|Cube|Buffer)\\w*|sampler\\w*|texture_\\w+",
    "(?:RW)?(?:Texture|\\w*Buffer)\\w*|Sampler\\w*State",
  ].join("|")})$`,
);
const CONTROL = "break case const continue default discard else for if return struct switch while";

function words(list: string): Record<string, boolean> {
  return Object.fromEntries(list.split(" ").map((word) => [word, true]));
}

/** Also tells types by their spelling, and functions by the bracket after them. */
function refine(parser: StreamParser<unknown>): StreamLanguage<unknown> {
  return StreamLanguage.define({
    ...parser,
    token(stream, state) {
      const style = parser.token(stream, state);
      if (style !== "variable" && style !== "keyword" && style !== "atom") return style;
      if (TYPE.test(stream.current())) return "typeName";
      if (style !== "variable") return style;
      if (stream.current().startsWith("gl_")) return "atom";
      return stream.peek() === "(" ? "variableName.function" : style;
    },
  });
}

function likeC(keywords: string): StreamLanguage<unknown> {
  const mark = (stream: StringStream) => {
    stream.eatWhile(/\w/);
    return "meta";
  };
  return refine(
    clike({
      name: "shader",
      keywords: words(`${CONTROL} ${keywords}`),
      number: /^(?:0x[\da-f.]+(?:p[-+]?\d+)?|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)[a-z]*/i,
      atoms: words("true false"),
      hooks: { "#": mark, "@": mark },
    }),
  );
}

const listing = StreamLanguage.define(
  simpleMode({
    start: [
      { regex: /;.*/, token: "comment" },
      { regex: /"(?:[^\\"]|\\.)*"/, token: "string" },
      { regex: /[%@][\w.]+/, token: "typeName" },
      { regex: /Op\w+/, token: "variableName.function" },
      { regex: /-?\d[\w.+-]*/, token: "number" },
      { regex: /\w+/, token: "variable" },
    ],
  }),
);

export const SYNTAXES = {
  glsl: likeC(
    "attribute buffer centroid coherent do flat highp in inout invariant layout lowp mediump " +
      "noperspective out patch precise precision readonly restrict shared smooth subroutine " +
      "uniform varying volatile writeonly",
  ),
  wgsl: likeC("alias const_assert continuing diagnostic enable fn let loop override requires var"),
  kage: refine(go),
  hlsl: likeC(
    "cbuffer column_major do groupshared in inout nointerpolation out packoffset precise " +
      "register row_major static template typedef typename",
  ),
  msl: likeC(
    "auto constant constexpr device do fragment inline kernel namespace static template " +
      "thread threadgroup typename using vertex",
  ),
  reflection: StreamLanguage.define(json),
  spirv: listing,
  ir: listing,
};
export type Syntax = keyof typeof SYNTAXES;

export const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.keyword, color: "var(--violet)" },
  { tag: [tags.typeName, tags.propertyName], color: "var(--green)" },
  { tag: tags.function(tags.variableName), color: "var(--blue)" },
  { tag: [tags.number, tags.atom, tags.bool], color: "var(--orange)" },
  { tag: tags.string, color: "var(--yellow)" },
  { tag: tags.meta, color: "var(--red)" },
  { tag: tags.operator, color: "var(--dim)" },
]);
