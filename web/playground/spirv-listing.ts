const HEADER_WORDS = 5;

/** The module's words in hexadecimal, an instruction a line. */
export function listSpirv(words: Uint32Array): string {
  const hexadecimal = (word: number) => word.toString(16).padStart(8, "0");
  const [, version = 0, , bound] = words;
  const lines = [`; SPIR-V ${version >> 16}.${(version >> 8) & 255}, ids below ${bound}`];
  lines.push(Array.from(words.subarray(0, HEADER_WORDS), hexadecimal).join(" "));
  for (let at = HEADER_WORDS; at < words.length; ) {
    const end = at + Math.max((words[at] ?? 0) >>> 16, 1);
    lines.push(Array.from(words.subarray(at, end), hexadecimal).join(" "));
    at = end;
  }
  return lines.join("\n");
}
