// OpenGL's atomic counters.

#include "back/spirv/writer.h"

Id write_counter(Writer *writer, const Instruction *instruction, const Value *operands) {
    static const uint16_t opcodes[] = {
        [COUNTING_READ] = SpvOpAtomicLoad,
        [COUNTING_INCREMENT] = SpvOpAtomicIIncrement,
        [COUNTING_DECREMENT] = SpvOpAtomicIDecrement,
        [COUNTING_ADD] = SpvOpAtomicIAdd,
        [COUNTING_SUBTRACT] = SpvOpAtomicISub,
        [COUNTING_MIN] = SpvOpAtomicUMin,
        [COUNTING_MAX] = SpvOpAtomicUMax,
        [COUNTING_AND] = SpvOpAtomicAnd,
        [COUNTING_OR] = SpvOpAtomicOr,
        [COUNTING_XOR] = SpvOpAtomicXor,
        [COUNTING_EXCHANGE] = SpvOpAtomicExchange,
        [COUNTING_COMPARE_EXCHANGE] = SpvOpAtomicCompareExchange,
    };
    Counting counting = instruction->immediate;
    if (counting >= COUNTING_ADD)
        need_capability(writer, SpvCapabilityAtomicStorageOps);
    Id words[6] = {pointer_to(writer, place_of(writer, operands[0]))};
    uint32_t count = 1;
    words[count++] = u32_constant(writer, SCOPE_DEVICE);
    words[count++] = u32_constant(writer, 0);
    if (counting == COUNTING_COMPARE_EXCHANGE)
        words[count++] = u32_constant(writer, 0);
    for (uint32_t i = instruction->count - 1u; i > 0; i--) // the comparand comes last
        words[count++] = operand_id(writer, operands[i]);
    Id before = emit_value(writer, opcodes[counting], U32_TYPE, words, count);
    if (counting != COUNTING_DECREMENT)
        return before;
    return emit_value(writer, SpvOpISub, U32_TYPE, OPERANDS(before, u32_constant(writer, 1)));
}
