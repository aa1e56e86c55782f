// Writes constants, specialized ones too.

#include "back/spirv/writer.h"

// A literal has one word, or two for 64 bits. A narrow signed one fills its word with its sign.
static uint32_t literal_words(Scalar scalar, uint64_t bits, uint32_t *words) {
    words[0] = (uint32_t)bits;
    words[1] = (uint32_t)(bits >> 32);
    return scalar_bits(scalar) == 64 ? 2 : 1;
}

Id scalar_constant(Writer *writer, Scalar scalar, uint64_t bits) {
    bool is_small = scalar == SCALAR_I32 && bits < COUNT_OF(writer->small_integers);
    if (is_small && writer->small_integers[bits])
        return writer->small_integers[bits];
    Id type = type_id(writer, scalar_type(scalar));
    if (scalar == SCALAR_BOOL)
        return emit_unique(writer, bits ? SpvOpConstantTrue : SpvOpConstantFalse, type, NULL, 0);
    writer->computed_scalars |= BIT(scalar);
    uint32_t words[2];
    uint32_t count = literal_words(scalar, bits, words);
    Id id = emit_unique(writer, SpvOpConstant, type, words, count);
    if (is_small)
        writer->small_integers[bits] = id;
    return id;
}

Id splat_constant(Writer *writer, const Type *type, uint64_t bits) {
    Id part = scalar_constant(writer, type->scalar, bits);
    if (type->kind == TYPE_SCALAR)
        return part;
    if (is_long_vector(type))
        return write_long_splat(writer, SpvOpConstantComposite, type, part);
    return emit_unique(writer, SpvOpConstantComposite, type_id(writer, type),
                       (Id[]){part, part, part, part}, type->rows);
}

static Id write_parameter(Writer *writer, const Constant *constant) {
    Scalar scalar = constant->type->scalar;
    uint64_t bits = constant_at(writer->module, constant->fallback)->bits;
    uint32_t words[4] = {type_id(writer, constant->type)};
    words[1] = new_id(writer);
    writer->computed_scalars |= BIT(scalar);
    if (scalar == SCALAR_BOOL)
        emit_into(writer, SECTION_GLOBALS, bits ? SpvOpSpecConstantTrue : SpvOpSpecConstantFalse,
                  words, 2);
    else
        emit_into(writer, SECTION_GLOBALS, SpvOpSpecConstant, words,
                  2 + literal_words(scalar, bits, words + 2));
    decorate(writer, OPERANDS(words[1], SpvDecorationSpecId, constant->immediate));
    return words[1];
}

static Id write_composite_constant(Writer *writer, const Constant *constant) {
    uint32_t opcode = constant->fallback ? SpvOpSpecConstantComposite : SpvOpConstantComposite;
    if (constant->count == 1 && is_long_vector(constant->type))
        return write_long_splat(writer, opcode, constant->type,
                                constant_id(writer, constant->operands[0]));
    Id type = type_id(writer, constant->type);
    uint32_t first = writer->scratch.count;
    push_word(writer, type);
    push_word(writer, 0);
    push_operands(writer, constant->operands, constant->count);
    Id id = new_id(writer);
    writer->scratch.items[first + 1] = id;
    emit_into(writer, SECTION_GLOBALS, opcode, writer->scratch.items + first, constant->count + 2);
    writer->scratch.count = first;
    return id;
}

// Its operands have been written.
static Id write_one_constant(Writer *writer, const Constant *constant) {
    Id id;
    switch (constant->kind) {
    case CONSTANT_SCALAR:
        return scalar_constant(writer, constant->type->scalar, constant->bits);
    case CONSTANT_COMPOSITE:
        return write_composite_constant(writer, constant);
    case CONSTANT_ZERO:
        writer->computed_scalars |= constant->type->contains;
        return emit_unique(writer, SpvOpConstantNull, type_id(writer, constant->type), NULL, 0);
    case CONSTANT_STRING:
        return write_string(writer, name_text(&writer->module->names, constant->immediate));
    case CONSTANT_PARAMETER:
        return write_parameter(writer, constant);
    default: {
        Instruction operation = {.type = constant->type,
                                 .op = constant->op,
                                 .count = (uint16_t)constant->count,
                                 .immediate = constant->immediate & MAX_IMMEDIATE};
        writer->computed_scalars |= constant->type->contains;
        writer->is_constant = true;
        id = write_operation(writer, &operation, constant->operands);
        writer->is_constant = false;
        return id;
    }
    }
}

// Operations on specialization constants can chain as long as the source, so this keeps its own
// stack of the constants that wait for their operands.
Id write_constant(Writer *writer, Value constant) {
    Id *ids = writer->constant_ids;
    uint32_t first = writer->scratch.count;
    push_word(writer, constant);
    while (writer->scratch.count > first) {
        uint32_t height = writer->scratch.count;
        Value top = VECTOR_LAST(&writer->scratch);
        const Constant *pending = constant_at(writer->module, top);
        for (uint32_t i = ids[value_index(top)] ? 0 : pending->count; i-- > 0;) {
            if (!ids[value_index(pending->operands[i])])
                push_word(writer, pending->operands[i]);
        }
        if (writer->scratch.count > height)
            continue;
        writer->scratch.count--;
        if (!ids[value_index(top)])
            ids[value_index(top)] = write_one_constant(writer, pending);
    }
    return ids[value_index(constant)];
}
