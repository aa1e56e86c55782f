// Conversions between scalars, and casts of bits.

#include "back/spirv/writer.h"

// A specialization constant has no OpBitcast, but adding zero changes an integer's sign as well.
static Id change_sign(Writer *writer, Id value, const Type *to) {
    if (!writer->is_constant)
        return emit_value(writer, SpvOpBitcast, to, &value, 1);
    return emit_value(writer, SpvOpIAdd, to, OPERANDS(value, splat_constant(writer, to, 0)));
}

static Id convert_integers(Writer *writer, Id value, const Type *from, const Type *to) {
    uint32_t from_bits = scalar_bits(from->scalar);
    if (from_bits == scalar_bits(to->scalar)) {
        if (to->kind == TYPE_COOPERATIVE_MATRIX)
            return emit_value(writer, SpvOpBitcast, to, &value, 1);
        return change_sign(writer, value, to);
    }
    if (is_signed(from->scalar) || from_bits > scalar_bits(to->scalar))
        return emit_move(writer, SpvOpSConvert, to, &value, 1);
    if (writer->is_constant && writer->version < 4) { // which has no OpUConvert there
        Id extended = emit_value(writer, SpvOpSConvert, to, &value, 1);
        return emit_value(writer, SpvOpBitwiseAnd, to,
                          OPERANDS(extended, splat_constant(writer, to, BIT64(from_bits) - 1)));
    }
    if (!is_signed(to->scalar))
        return emit_move(writer, SpvOpUConvert, to, &value, 1);
    // OpUConvert can only give an unsigned type.
    Type wide = *to;
    wide.scalar = (uint8_t)unsigned_twin(to->scalar);
    Id wide_type = to->kind != TYPE_COOPERATIVE_MATRIX
                       ? type_id(writer, with_scalar(to, wide.scalar))
                       : cooperative_matrix_id(writer, &wide);
    Id extended = emit_typed(writer, SpvOpUConvert, wide_type, &value, 1);
    return is_numeric(to) ? change_sign(writer, extended, to)
                          : emit_value(writer, SpvOpBitcast, to, &extended, 1);
}

static Id convert_columns(Writer *writer, Id value, const Type *from, const Type *to) {
    Id columns[4];
    for (uint32_t i = 0; i < to->columns; i++) {
        Id column =
            emit_value(writer, SpvOpCompositeExtract, part_type(from, i), OPERANDS(value, i));
        columns[i] = write_conversion(writer, column, part_type(from, i), part_type(to, i));
    }
    return emit_value(writer, SpvOpCompositeConstruct, to, columns, to->columns);
}

Id write_conversion(Writer *writer, Id value, const Type *from, const Type *to) {
    if (to->kind == TYPE_MATRIX)
        return convert_columns(writer, value, from, to);
    if (from->kind != to->kind) // between the kinds of long vector, which may be one type here
        return type_id(writer, from) == type_id(writer, to)
                   ? value
                   : write_bitcast(writer, value, from, to);
    if (to->kind == TYPE_COOPERATIVE_MATRIX &&
        !same_words(from->parameters, to->parameters, to->length))
        need_capability(writer, SpvCapabilityCooperativeMatrixConversionsNV);
    if (from->scalar == to->scalar)
        return emit_value(writer, SpvOpCooperativeMatrixConvertNV, to, &value, 1);
    if (is_float(from->scalar) && is_float(to->scalar))
        return emit_move(writer, SpvOpFConvert, to, &value, 1);
    if (is_integer(from->scalar) && is_integer(to->scalar))
        return convert_integers(writer, value, from, to);

    writer->computed_scalars |= from->contains;
    if (from->scalar == SCALAR_BOOL) {
        Id one = splat_constant(writer, to, bits_from_number(to->scalar, 1));
        return emit_value(writer, SpvOpSelect, to,
                          OPERANDS(value, one, splat_constant(writer, to, 0)));
    }
    if (to->scalar == SCALAR_BOOL)
        return emit_value(writer, is_float(from->scalar) ? SpvOpFUnordNotEqual : SpvOpINotEqual, to,
                          OPERANDS(value, splat_constant(writer, from, 0)));
    if (is_float(to->scalar))
        return emit_value(writer, is_signed(from->scalar) ? SpvOpConvertSToF : SpvOpConvertUToF, to,
                          &value, 1);
    return emit_value(writer, is_signed(to->scalar) ? SpvOpConvertFToS : SpvOpConvertFToU, to,
                      &value, 1);
}

Id write_bitcast(Writer *writer, Id value, const Type *from, const Type *to) {
    uint32_t opcode = SpvOpBitcast;
    if (from->kind == TYPE_POINTER && to->kind == TYPE_SCALAR)
        opcode = SpvOpConvertPtrToU;
    else if (to->kind == TYPE_POINTER && from->kind == TYPE_SCALAR)
        opcode = SpvOpConvertUToPtr;
    return emit_value(writer, opcode, to, &value, 1);
}
