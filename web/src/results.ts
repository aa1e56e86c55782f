// Copies a swz_result out of the module's memory.

import {
  type Address,
  DIAGNOSTIC,
  FAULTS,
  RESULT,
  SEVERITIES,
  STAGE_RESULT,
  STAGES,
} from "./abi.js";
import type { Files } from "./files.js";
import type { Memory } from "./memory.js";
import type { Compiled, Diagnostic, Result } from "./types.js";

function readDiagnostic(memory: Memory, address: Address, files: Files): Diagnostic {
  const { severity, code, message, help, file, ...place } = memory.readStruct(DIAGNOSTIC, address);
  const diagnostic: Diagnostic = {
    severity: SEVERITIES[severity] ?? "error",
    code: memory.readString(code),
    message: memory.readString(message),
    file: memory.readString(file),
    ...place,
  };
  if (help) diagnostic.help = memory.readString(help);
  const range = files.rangeOf(diagnostic);
  return range ? { ...diagnostic, range } : diagnostic;
}

function readProduct(
  memory: Memory,
  {
    output,
    output_size,
    reflection_json,
  }: Record<"output" | "output_size" | "reflection_json", number>,
  isText: boolean,
): Partial<Compiled> {
  const product: Partial<Compiled> = {};
  if (output)
    product.output = isText
      ? memory.readString(output, output_size)
      : memory.readWords(output, output_size / 4);
  if (reflection_json) product.reflection = JSON.parse(memory.readString(reflection_json));
  return product;
}

export function readResult(
  memory: Memory,
  address: Address,
  files: Files,
  isText: boolean,
): Result<object> {
  const result = memory.readStruct(RESULT, address);
  const list = <T>(items: Address, count: number, read: (item: Address) => T): T[] =>
    Array.from(memory.readWords(items, count), read);
  const report = {
    log: memory.readString(result.log),
    diagnostics: list(result.diagnostics, result.diagnostic_count, (item) =>
      readDiagnostic(memory, item, files),
    ),
    includedFiles: list(result.included_files, result.included_file_count, (item) =>
      memory.readString(item),
    ),
  };
  if (result.status)
    return { ok: false, fault: FAULTS[result.status - 1] ?? "internal", ...report };

  const stages = list(result.stages, result.stage_count, (item) => {
    const stage = memory.readStruct(STAGE_RESULT, item);
    return [Object.keys(STAGES)[stage.stage - 1], readProduct(memory, stage, isText)];
  });
  const products = stages.length
    ? { stages: Object.fromEntries(stages) }
    : readProduct(memory, result, isText);
  return { ok: true, ...products, ...report };
}
