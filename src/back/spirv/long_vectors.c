// What long and cooperative vectors need besides the operations of other vectors.

#include "back/spirv/writer.h"

Id write_long_splat(Writer *writer, uint32_t opcode, const Type *type, Id scalar) {
    bool is_run_time = opcode == SpvOpCompositeConstruct;
    Id result_type = type_id(writer, type);
    uint32_t count = type->length;
    if (type->size) {
        need_capability(writer, SpvCapabilityReplicatedCompositesEXT);
        opcode = is_run_time                        ? SpvOpCompositeConstructReplicateEXT
                 : opcode == SpvOpConstantComposite ? SpvOpConstantCompositeReplicateEXT
                                                    : SpvOpSpecConstantCompositeReplicateEXT;
        count = 1;
    }
    uint32_t first = writer->scratch.count;
    for (uint32_t i = 0; i < count; i++)
        push_word(writer, scalar);
    if (is_run_time)
        return emit_pushed(writer, opcode, type, first);
    writer->scratch.count = first;
    return emit_unique(writer, opcode, result_type, writer->scratch.items + first, count);
}

Id write_vector_operation(Writer *writer, const Instruction *instruction, const Value *operands,
                          uint32_t opcode) {
    need_capability(writer, spirv_op_capability(opcode));
    uint32_t first = writer->scratch.count;
    switch (instruction->op) {
    case OP_VECTOR_LOAD:
        push_operands(writer, operands, 2);
        push_memory_operands(writer, place_of(writer, operands[0]), false);
        break;
    case OP_VECTOR_STORE:
    case OP_VECTOR_ACCUMULATE:
        push_operands(writer, (Value[]){operands[1], operands[2], operands[0]}, 3);
        if (instruction->op == OP_VECTOR_STORE)
            push_memory_operands(writer, place_of(writer, operands[1]), true);
        break;
    case OP_VECTOR_ACCUMULATE_PRODUCT:
        push_operands(writer, operands + 2, 2);
        push_operands(writer, operands, 2);
        push_operands(writer, (Value[]){operands[5], operands[6], operands[4]}, 3);
        break;
    default: {
        uint32_t signs = is_signed(operand_type(writer, operands[0])->scalar)
                             ? SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask
                             : 0;
        if (is_signed(instruction->type->scalar))
            signs |= SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask;
        push_operands(writer, operands, instruction->count);
        if (signs)
            push_word(writer, signs);
        break;
    }
    }
    return emit_pushed(writer, opcode, instruction->type, first);
}
