// Operations on cooperative matrices and tensors that have literal operands.

#include "back/spirv/writer.h"

// These are newer than the grammar that the other numbers come from.
enum {
    DECODE_VECTOR_OPERAND = 0x4,
    DECODE_VECTOR_CAPABILITY = 5447
};

static uint32_t multiplication_bits(const Writer *writer, const Instruction *instruction,
                                    const Value *operands) {
    static const uint8_t signs[] = {
        SpvCooperativeMatrixOperandsMatrixASignedComponentsKHRMask,
        SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask,
        SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHRMask |
            SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask};
    uint32_t bits =
        instruction->immediate ? SpvCooperativeMatrixOperandsSaturatingAccumulationKHRMask : 0;
    for (uint32_t i = 0; i < COUNT_OF(signs); i++)
        bits |= is_signed(operand_type(writer, operands[i])->scalar) ? signs[i] : 0;
    return bits;
}

static void push_tensor_addressing(Writer *writer, const Value *operands, uint32_t count) {
    uint32_t bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool is_decoder = value_kind(operands[i]) == VALUE_FUNCTION;
        if (bits & SpvTensorAddressingOperandsDecodeFuncMask) {
            bits |= DECODE_VECTOR_OPERAND;
            need_capability(writer, DECODE_VECTOR_CAPABILITY);
            need_extension(writer, "SPV_NV_cooperative_matrix_decode_vector");
        }
        bits |= is_decoder ? SpvTensorAddressingOperandsDecodeFuncMask
                           : SpvTensorAddressingOperandsTensorViewMask;
        if (is_decoder)
            need_capability(writer, SpvCapabilityCooperativeMatrixBlockLoadsNV);
    }
    push_word(writer, bits);
    push_operands(writer, operands, count);
}

static void push_tensor_transfer(Writer *writer, const Instruction *instruction,
                                 const Value *operands) {
    bool has_fallback = instruction->op == OP_TENSOR_READ && instruction->count == 3;
    uint32_t bits = (instruction->immediate ? SpvTensorOperandsNontemporalARMMask : 0) |
                    (has_fallback ? SpvTensorOperandsOutOfBoundsValueARMMask : 0);
    push_operands(writer, operands, (uint32_t)instruction->count - has_fallback);
    if (bits)
        push_word(writer, bits);
    push_operands(writer, operands + 2, has_fallback);
}

static Id write_without_use(Writer *writer, const Instruction *instruction, const Value *operands) {
    Op op = instruction->op;
    if (op == OP_COOPERATIVE_LENGTH) {
        Id matrix = type_id(writer, operand_type(writer, operands[0]));
        Id length = emit_value(writer, SpvOpCooperativeMatrixLengthNV, U32_TYPE, &matrix, 1);
        return write_conversion(writer, length, U32_TYPE, instruction->type);
    }
    uint32_t first = writer->scratch.count;
    if (op == OP_COOPERATIVE_MULTIPLY_ADD) {
        push_operands(writer, operands, 3);
        return emit_pushed(writer, SpvOpCooperativeMatrixMulAddNV, instruction->type, first);
    }
    uint32_t layout = instruction->count - 2u;
    bool is_store = op == OP_COOPERATIVE_STORE;
    push_operands(writer, operands, layout);
    push_operands(writer, (Value[]){operands[layout + 1], operands[layout]}, 2);
    push_memory_operands(writer, place_of(writer, operands[0]), is_store);
    return emit_pushed(writer,
                       is_store ? SpvOpCooperativeMatrixStoreNV : SpvOpCooperativeMatrixLoadNV,
                       instruction->type, first);
}

Id write_cooperative_operation(Writer *writer, const Instruction *instruction,
                               const Value *operands, uint32_t opcode) {
    Op op = instruction->op;
    if (is_matrix_without_use(instruction->type) ||
        is_matrix_without_use(operand_type(writer, operands[op == OP_COOPERATIVE_STORE])))
        return write_without_use(writer, instruction, operands);
    need_capability(writer, spirv_op_capability(opcode));
    uint32_t first = writer->scratch.count;
    switch (op) {
    case OP_COOPERATIVE_LENGTH:
        return emit_value(writer, opcode, U32_TYPE,
                          OPERANDS(type_id(writer, operand_type(writer, operands[0]))));
    case OP_COOPERATIVE_LOAD:
    case OP_COOPERATIVE_STORE:
        if (integer_of(writer->module, operands[instruction->count - 2]) >=
            SpvCooperativeMatrixLayoutRowBlockedInterleavedARM)
            need_capability(writer, SpvCapabilityCooperativeMatrixLayoutsARM);
        push_operands(writer, operands, instruction->count);
        push_memory_operands(writer, place_of(writer, operands[0]), op == OP_COOPERATIVE_STORE);
        break;
    case OP_COOPERATIVE_LOAD_TENSOR:
    case OP_COOPERATIVE_STORE_TENSOR:
        push_operands(writer, operands, 3);
        push_memory_operands(writer, place_of(writer, operands[0]),
                             op == OP_COOPERATIVE_STORE_TENSOR);
        push_tensor_addressing(writer, operands + 3, instruction->count - 3u);
        break;
    case OP_COOPERATIVE_MULTIPLY_ADD:
        push_operands(writer, operands, 3);
        push_word(writer, multiplication_bits(writer, instruction, operands));
        break;
    case OP_COOPERATIVE_REDUCE:
        push_operands(writer, operands, 1);
        push_word(writer, instruction->immediate);
        push_operands(writer, operands + 1, 1);
        break;
    default:
        push_tensor_transfer(writer, instruction, operands);
        break;
    }
    return emit_pushed(writer, opcode, instruction->type, first);
}
