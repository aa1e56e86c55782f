// Writes the operations that are not control flow, places or calls.

#include "back/spirv/writer.h"

typedef enum Spelling {
    SPELT_BY_HAND,
    SPELT_CORE,      // the opcode, and the same operands
    SPELT_BY_COLUMN, // as that, but a matrix takes one for each column
    SPELT_EXTENDED,  // in GLSL.std.450
    SPELT_SUBGROUP,  // after the scope
    SPELT_SCAN,      // after the scope and the kind of scan
    SPELT_ATOMIC,
    SPELT_IMAGE,
    SPELT_COOPERATIVE,
    SPELT_VECTOR,
    SPELT_INTO_PLACE, // its result is stored in its last operand
    SPELT_RAY,        // by the tables of rays.c

    SPELT_VENDOR,
} Spelling;

static const struct {
    uint16_t spelling;
    uint16_t opcodes[4];
} SPELLINGS[OP_COUNT] = {
#define ROW(op, form, on_float, on_signed, on_unsigned, on_bool) \
    [OP_##op] = {SPELT_##form, {on_float, on_signed, on_unsigned, on_bool}},
#define ONE(op, form, opcode) [OP_##op] = {SPELT_##form, {opcode, opcode, opcode, opcode}},
#include "back/spirv/opcodes.def"
#undef ONE
#undef ROW
};

static uint32_t opcode_for(Op op, Scalar scalar) {
    uint32_t column = is_float(scalar) ? 0 : is_signed(scalar) ? 1 : scalar == SCALAR_BOOL ? 3 : 2;
    return SPELLINGS[op].opcodes[column];
}

static Id write_plainly(Writer *writer, uint32_t opcode, const Type *type, const Value *operands,
                        uint32_t count) {
    if (count <= 2) {
        Id words[2];
        for (uint32_t i = 0; i < count; i++)
            words[i] = operand_id(writer, operands[i]);
        return emit_value(writer, opcode, type, words, count);
    }
    uint32_t first = writer->scratch.count;
    push_operands(writer, operands, count);
    return emit_pushed(writer, opcode, type, first);
}

static Id write_into_place(Writer *writer, uint32_t opcode, const Instruction *instruction,
                           const Value *operands) {
    uint32_t last = instruction->count - 1u;
    need_capability(writer, spirv_op_capability(opcode));
    Id value = write_plainly(writer, opcode, operand_type(writer, operands[last]), operands, last);
    store_into(writer, place_of(writer, operands[last]), value);
    return 0;
}

static Id extract_id(Writer *writer, Id composite, const Type *type, uint32_t index) {
    return emit_value(writer, SpvOpCompositeExtract, part_type(type, index),
                      OPERANDS(composite, index));
}

static Id write_by_column(Writer *writer, uint32_t opcode, const Instruction *instruction,
                          const Value *operands) {
    const Type *type = instruction->type;
    Id columns[4];
    for (uint32_t column = 0; column < type->columns; column++) {
        Id parts[2];
        for (uint32_t i = 0; i < instruction->count; i++)
            parts[i] = extract_id(writer, operand_id(writer, operands[i]), type, column);
        columns[column] = emit_value(writer, opcode, part_type(type, 0), parts, instruction->count);
    }
    return emit_value(writer, SpvOpCompositeConstruct, type, columns, type->columns);
}

// Vulkan has derivatives of 32-bit floats only.
static Id write_widened(Writer *writer, uint32_t opcode, const Type *type, Value operand) {
    if (type->scalar == SCALAR_F64)
        refuse(writer, CODE_TARGET, "SPIR-V has no derivatives of doubles");
    const Type *wide = with_scalar(type, SCALAR_F32);
    Id value = write_conversion(writer, operand_id(writer, operand), type, wide);
    return write_conversion(writer, emit_value(writer, opcode, wide, &value, 1), wide, type);
}

// Vulkan leaves OpSRem undefined for negative operands.
static Id write_signed_remainder(Writer *writer, const Type *type, const Value *operands) {
    Id dividend = operand_id(writer, operands[0]);
    Id divisor = operand_id(writer, operands[1]);
    Id quotient = emit_value(writer, SpvOpSDiv, type, OPERANDS(dividend, divisor));
    Id whole = emit_value(writer, SpvOpIMul, type, OPERANDS(quotient, divisor));
    return emit_value(writer, SpvOpISub, type, OPERANDS(dividend, whole));
}

Id emit_standard(Writer *writer, uint32_t number, const Type *type, const Id *ids, uint32_t count) {
    if (!writer->standard_set)
        writer->standard_set = import_set(writer, "GLSL.std.450");
    Id words[5] = {writer->standard_set, number};
    for (uint32_t i = 0; i < count; i++)
        words[i + 2] = ids[i];
    return emit_value(writer, SpvOpExtInst, type, words, count + 2);
}

static Id write_extended(Writer *writer, uint32_t number, const Instruction *instruction,
                         const Value *operands) {
    if (instruction->op >= OP_INTERPOLATE_AT_CENTROID) {
        need_capability(writer, SpvCapabilityInterpolationFunction);
        if (instruction->type->scalar == SCALAR_F16)
            need_extension(writer, "SPV_AMD_gpu_shader_half_float");
    }
    Id ids[3];
    for (uint32_t i = 0; i < instruction->count; i++)
        ids[i] = operand_id(writer, operands[i]);
    return emit_standard(writer, number, instruction->type, ids, instruction->count);
}

static Id write_subgroup(Writer *writer, uint32_t opcode, const Instruction *instruction,
                         const Value *operands) {
    static const uint8_t scans[] = {SpvGroupOperationReduce,
                                    SpvGroupOperationInclusiveScan,
                                    SpvGroupOperationExclusiveScan,
                                    SpvGroupOperationClusteredReduce,
                                    SpvGroupOperationPartitionedReduceNV,
                                    SpvGroupOperationPartitionedInclusiveScanNV,
                                    SpvGroupOperationPartitionedExclusiveScanNV};
    Op op = instruction->op;
    need_version(writer, 3, "a subgroup operation");
    need_capability(writer, SpvCapabilityGroupNonUniform);
    if (op >= OP_SUBGROUP_ADD && instruction->immediate > SCAN_CLUSTERED)
        need_capability(writer, SpvCapabilityGroupNonUniformPartitionedEXT);
    else if (op >= OP_SUBGROUP_ADD)
        need_capability(writer, instruction->immediate == SCAN_CLUSTERED
                                    ? SpvCapabilityGroupNonUniformClustered
                                    : SpvCapabilityGroupNonUniformArithmetic);
    else
        need_capability(writer, spirv_op_capability(opcode));
    if ((op == OP_SUBGROUP_BROADCAST || op == OP_QUAD_BROADCAST) && !is_constant(operands[1]))
        need_version(writer, 5, "a broadcast from an invocation that is not constant");

    Id words[5] = {u32_constant(writer, SCOPE_SUBGROUP)};
    uint32_t count = 1;
    if (SPELLINGS[op].spelling == SPELT_SCAN)
        words[count++] = scans[instruction->immediate];
    for (uint32_t i = 0; i < instruction->count; i++)
        words[count++] = operand_id(writer, operands[i]);
    if (op == OP_QUAD_SWAP)
        words[count++] = u32_constant(writer, instruction->immediate);
    return emit_value(writer, opcode, instruction->type, words, count);
}

static Id write_all_equal(Writer *writer, Id a, Id b, const Type *type) {
    if (is_scalar_or_vector(type) || is_long_vector(type)) {
        Id equal = emit_value(writer, opcode_for(OP_EQUAL, type->scalar),
                              with_scalar(type, SCALAR_BOOL), OPERANDS(a, b));
        return type->kind == TYPE_SCALAR ? equal
                                         : emit_value(writer, SpvOpAll, BOOL_TYPE, &equal, 1);
    }
    Id all = 0;
    for (uint32_t i = 0; i < part_count(type); i++) {
        Id left = extract_id(writer, a, type, i);
        Id equal =
            write_all_equal(writer, left, extract_id(writer, b, type, i), part_type(type, i));
        all = all ? emit_value(writer, SpvOpLogicalAnd, BOOL_TYPE, OPERANDS(all, equal)) : equal;
    }
    return all;
}

static Id write_shuffle(Writer *writer, const Instruction *instruction, const Value *operands) {
    uint32_t words[6] = {operand_id(writer, operands[0])};
    words[1] = operand_id(writer, operands[1]);
    for (uint32_t i = 0; i < instruction->type->rows; i++) {
        uint32_t chosen = shuffle_component(instruction->immediate, i);
        words[i + 2] = chosen < 4 ? chosen : chosen - 4 + operand_type(writer, operands[0])->rows;
    }
    return emit_value(writer, SpvOpVectorShuffle, instruction->type, words,
                      instruction->type->rows + 2u);
}

static Id write_swizzle(Writer *writer, const Instruction *instruction, Id vector) {
    uint32_t words[6] = {vector, vector};
    for (uint32_t i = 0; i < instruction->type->rows; i++)
        words[i + 2] = swizzle_component(instruction->immediate, i);
    return emit_value(writer, SpvOpVectorShuffle, instruction->type, words,
                      instruction->type->rows + 2u);
}

static uint32_t product_opcode(Writer *writer, const Instruction *instruction,
                               const Value *operands) {
    const Type *left = operand_type(writer, operands[0]);
    if (instruction->op == OP_SCALE)
        return left->kind == TYPE_VECTOR || is_long_vector(left) ? SpvOpVectorTimesScalar
                                                                 : SpvOpMatrixTimesScalar;
    if (instruction->op == OP_DOT) {
        if (left->scalar == SCALAR_BF16)
            need_capability(writer, SpvCapabilityBFloat16DotProductKHR);
        if (left->scalar == SCALAR_BF16 && left->kind == TYPE_SCALAR)
            refuse(writer, CODE_TARGET, "SPIR-V has no product of two 'bfloat16_t' scalars");
        return left->kind == TYPE_SCALAR ? SpvOpFMul : SpvOpDot;
    }
    if (left->kind == TYPE_VECTOR)
        return SpvOpVectorTimesMatrix;
    return instruction->type->kind == TYPE_VECTOR ? SpvOpMatrixTimesVector : SpvOpMatrixTimesMatrix;
}

// With mixed signs, the signed vector comes first.
static Id write_integer_dot(Writer *writer, const Instruction *instruction, const Value *operands) {
    static const uint16_t opcodes[2][3] = {{SpvOpUDot, SpvOpSUDot, SpvOpSDot},
                                           {SpvOpUDotAccSat, SpvOpSUDotAccSat, SpvOpSDotAccSat}};
    const Type *left = operand_type(writer, operands[0]);
    const Type *right = operand_type(writer, operands[1]);
    bool is_packed = left->kind == TYPE_SCALAR;
    bool is_four_bytes = left->rows == 4 && scalar_bits(left->scalar) == 8;
    need_capability(writer, SpvCapabilityDotProduct);
    need_capability(writer, is_packed       ? SpvCapabilityDotProductInput4x8BitPacked
                            : is_four_bytes ? SpvCapabilityDotProductInput4x8Bit
                                            : SpvCapabilityDotProductInputAll);
    bool swaps = !is_signed(left->scalar) && is_signed(right->scalar);
    uint32_t words[4];
    for (uint32_t i = 0; i < instruction->count; i++)
        words[i] = operand_id(writer, operands[i < 2 ? i ^ swaps : i]);
    words[instruction->count] = SpvPackedVectorFormatPackedVectorFormat4x8Bit;
    uint32_t opcode =
        opcodes[instruction->count == 3][is_signed(left->scalar) + is_signed(right->scalar)];
    return emit_value(writer, opcode, instruction->type, words,
                      (uint32_t)instruction->count + is_packed);
}

Id write_in_set(Writer *writer, const char *set, uint32_t number, const Instruction *instruction,
                uint32_t first) {
    Id type = type_id(writer, instruction->type);
    writer->scratch.items[first] = import_set(writer, set);
    writer->scratch.items[first + 1] = number;
    Id id = emit_typed(writer, SpvOpExtInst, type, writer->scratch.items + first,
                       writer->scratch.count - first);
    writer->scratch.count = first;
    return id;
}

static Id write_debug_print(Writer *writer, const Instruction *instruction, const Value *operands) {
    uint32_t first = writer->scratch.count;
    push_word(writer, 0);
    push_word(writer, 0);
    push_operands(writer, operands, instruction->count);
    return write_in_set(writer, "NonSemantic.DebugPrintf", SpvDebugPrintfDebugPrintf, instruction,
                        first);
}

static Id write_by_hand(Writer *writer, const Instruction *instruction, const Value *operands) {
    const Type *type = instruction->type;
    switch (instruction->op) {
    case OP_EXTRACT:
        return emit_value(writer, SpvOpCompositeExtract, type,
                          OPERANDS(operand_id(writer, operands[0]), instruction->immediate));
    case OP_SWIZZLE:
        return write_swizzle(writer, instruction, operand_id(writer, operands[0]));
    case OP_SHUFFLE:
        return write_shuffle(writer, instruction, operands);
    case OP_INSERT: {
        Id vector = operand_id(writer, operands[0]);
        return emit_value(
            writer, SpvOpCompositeInsert, type,
            OPERANDS(operand_id(writer, operands[1]), vector, instruction->immediate));
    }
    case OP_SPLAT: {
        Id part = operand_id(writer, operands[0]);
        if (is_long_vector(type))
            return write_long_splat(writer, SpvOpCompositeConstruct, type, part);
        return emit_value(writer, SpvOpCompositeConstruct, type, (Id[]){part, part, part, part},
                          max_u32(type->rows, 1));
    }
    case OP_SELECT:
        return write_plainly(writer, SpvOpSelect, type,
                             (Value[]){operands[2], operands[1], operands[0]}, 3);
    case OP_BITCAST:
        return write_bitcast(writer, operand_id(writer, operands[0]),
                             operand_type(writer, operands[0]), type);
    case OP_CONVERT_SATURATING: {
        Id value = write_conversion(writer, operand_id(writer, operands[0]),
                                    operand_type(writer, operands[0]), type);
        decorate(writer, OPERANDS(value, SpvDecorationSaturatedToLargestFloat8NormalConversionEXT));
        return value;
    }
    case OP_BITCAST_FIELD:
        need_capability(writer, SpvCapabilityBitcastExtractEXT);
        return write_plainly(writer, SpvOpBitcastExtractEXT, type, operands, 2);
    case OP_ALL_EQUAL: {
        check_is_expandable(writer, operand_type(writer, operands[0]));
        Id left = operand_id(writer, operands[0]);
        return write_all_equal(writer, left, operand_id(writer, operands[1]),
                               operand_type(writer, operands[0]));
    }
    case OP_SCALE:
    case OP_DOT:
    case OP_MATRIX_MULTIPLY:
        return write_plainly(writer, product_opcode(writer, instruction, operands), type, operands,
                             2);
    case OP_INTEGER_DOT:
        return write_integer_dot(writer, instruction, operands);
    case OP_STORE_COMPONENTS:
    case OP_INDEX:
    case OP_ARRAY_LENGTH:
        return write_memory_operation(writer, instruction, operands);
    case OP_COUNTER:
        return write_counter(writer, instruction, operands);
    case OP_CONTROL_BARRIER:
    case OP_MEMORY_BARRIER:
    case OP_BARRIER_ARRIVE:
    case OP_BARRIER_WAIT:
        write_barrier(writer, instruction, operands);
        return 0;
    case OP_DEBUG_PRINT:
        return write_debug_print(writer, instruction, operands);
    case OP_ANNOTATE:
        write_annotation_in_code(writer, instruction, operands);
        return 0;
    case OP_INTRINSIC:
        return write_intrinsic(writer, instruction, operands);
    default: // COMBINE is written where it is used, which SPIR-V wants in the same block
        assert(instruction->op == OP_NOP || instruction->op == OP_COMBINE);
        return 0;
    }
}

// An index that is a negative constant is invalid, and one that is only found to be so is not.
static Id write_copy(Writer *writer, const Type *type, Value value) {
    Id id = operand_id(writer, value);
    bool is_negative = is_known(writer->module, value) && is_integer_scalar(type) &&
                       integer_of(writer->module, value) < 0;
    return is_negative ? emit_value(writer, SpvOpCopyObject, type, &id, 1) : id;
}

Id write_operation(Writer *writer, const Instruction *instruction, const Value *operands) {
    Op op = instruction->op;
    const Type *first = instruction->count ? operand_type(writer, operands[0]) : VOID_TYPE;
    if (op == OP_CONVERT)
        return write_conversion(writer, operand_id(writer, operands[0]), first, instruction->type);
    if (op == OP_COPY)
        return write_copy(writer, instruction->type, operands[0]);
    writer->computed_scalars |= first->contains;
    for (uint32_t i = 1; writer->stored_scalars && !writer->is_constant && i < instruction->count;
         i++)
        writer->computed_scalars |= is_place(writer->function, operands[i])
                                        ? 0
                                        : operand_type(writer, operands[i])->contains;
    uint32_t opcode = opcode_for(op, first->scalar);
    switch (SPELLINGS[op].spelling) {
    case SPELT_BY_COLUMN:
        if (instruction->type->kind == TYPE_MATRIX)
            return write_by_column(writer, opcode, instruction, operands);
        break;
    case SPELT_CORE:
        if (op == OP_REMAINDER && is_signed(first->scalar))
            return write_signed_remainder(writer, first, operands);
        if (op >= OP_DPDX) { // what comes before is in every module's reach
            need_capability(writer, spirv_op_capability(opcode));

            if (op <= OP_FWIDTH_COARSE && first->scalar != SCALAR_F32)
                return write_widened(writer, opcode, first, operands[0]);
        }
        break;
    case SPELT_EXTENDED:
        return write_extended(writer, opcode, instruction, operands);
    case SPELT_SUBGROUP:
    case SPELT_SCAN:
        return write_subgroup(writer, opcode, instruction, operands);
    case SPELT_VENDOR:
        return write_vendor_operation(writer, instruction, operands, opcode);
    case SPELT_ATOMIC:
        return write_atomic(writer, instruction, operands, opcode);
    case SPELT_RAY:
        return write_ray_operation(writer, instruction, operands, opcode);
    case SPELT_IMAGE:
        return write_image_operation(writer, instruction, operands, opcode);
    case SPELT_VECTOR:
        return write_vector_operation(writer, instruction, operands, opcode);
    case SPELT_INTO_PLACE:
        return write_into_place(writer, opcode, instruction, operands);
    case SPELT_COOPERATIVE:
        return write_cooperative_operation(writer, instruction, operands, opcode);
    default:
        return write_by_hand(writer, instruction, operands);
    }
    return write_plainly(writer, opcode, instruction->type, operands, instruction->count);
}
