// Appends instructions to the sections of a module.

#include "back/spirv/writer.h"
#include "pass/refuse.h"

_Noreturn void refuse(Writer *writer, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(writer->diagnostics, SEVERITY_ERROR, code, late_span(writer->position), pattern,
                arguments);
    va_end(arguments);
    abandon(writer->diagnostics);
}

// Starts an instruction of `count` words after its first, and returns where those go.
static ALWAYS_INLINE uint32_t *begin_instruction(Writer *writer, Section section, uint32_t opcode,
                                                 uint32_t count) {
    if (UNLIKELY(count >= UINT16_MAX))
        refuse(writer, CODE_LIMIT,
               "this is too large for SPIR-V, whose instructions have at most %d words",
               UINT16_MAX);
    U32Vector *words = &writer->sections[section];
    VECTOR_RESERVE(writer->arena, words, count + 1);
    uint32_t *first = words->items + words->count;
    words->count += count + 1;
    *first = (count + 1) << 16 | opcode;
    return first + 1;
}

// Most instructions are so short that a call of memcpy would cost more than it saves.
static ALWAYS_INLINE void copy_words(uint32_t *to, const uint32_t *from, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        to[i] = from[i];
}

void emit_into(Writer *writer, Section section, uint32_t opcode, const uint32_t *words,
               uint32_t count) {
    copy_words(begin_instruction(writer, section, opcode, count), words, count);
}

void emit_with_string(Writer *writer, Section section, uint32_t opcode, const uint32_t *words,
                      uint32_t count, const char *string, const uint32_t *after,
                      uint32_t after_count) {
    size_t length = strlen(string);
    uint32_t string_words = (uint32_t)(length / 4 + 1);
    uint32_t *to = begin_instruction(writer, section, opcode, count + string_words + after_count);
    copy_words(to, words, count);
    to += count;
    const unsigned char *bytes = (const unsigned char *)string;
    for (; length >= 4; length -= 4, bytes += 4)
        *to++ = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                (uint32_t)bytes[3] << 24;
    *to = 0;
    for (size_t i = 0; i < length; i++)
        *to |= (uint32_t)bytes[i] << (8 * i);
    copy_words(to + 1, after, after_count);
}

static Id emit_specialized(Writer *writer, uint32_t opcode, Id type, const uint32_t *words,
                           uint32_t count) {
    uint32_t *to = begin_instruction(writer, SECTION_GLOBALS, SpvOpSpecConstantOp, count + 3);
    to[0] = type;
    to[1] = new_id(writer);
    to[2] = opcode;
    copy_words(to + 3, words, count);
    return to[1];
}

Id emit_typed(Writer *writer, uint32_t opcode, Id type, const uint32_t *words, uint32_t count) {
    if (UNLIKELY(writer->is_constant))
        return emit_specialized(writer, opcode, type, words, count);
    uint32_t *to = begin_instruction(writer, SECTION_BODY, opcode, count + 2);
    Id id = new_id(writer);
    to[0] = type;
    to[1] = id;
    copy_words(to + 2, words, count);
    return id;
}

Id emit_move(Writer *writer, uint32_t opcode, const Type *type, const uint32_t *words,
             uint32_t count) {
    Id id = emit_typed(writer, opcode, type_id(writer, type), words, count);
    if (writer->flags && !writer->is_constant) {
        decorate_precision(writer, id, type, writer->flags);
        bool is_arithmetic = opcode >= SpvOpFNegate && opcode <= SpvOpDot && is_float(type->scalar);
        if (writer->flags & FLAG_PRECISE && is_arithmetic)
            decorate(writer, OPERANDS(id, SpvDecorationNoContraction));
    }
    return id;
}

Id emit_value(Writer *writer, uint32_t opcode, const Type *type, const uint32_t *words,
              uint32_t count) {
    if (type == VOID_TYPE) {
        emit(writer, opcode, words, count);
        return 0;
    }
    writer->computed_scalars |= type->contains;
    return emit_move(writer, opcode, type, words, count);
}

Id emit_pushed(Writer *writer, uint32_t opcode, const Type *type, uint32_t first) {
    if (type != VOID_TYPE)
        type_id(writer, type); // which may use the stack
    VECTOR_RESERVE(writer->arena, &writer->scratch, 1);
    Id id = emit_value(writer, opcode, type, writer->scratch.items + first,
                       writer->scratch.count - first);
    writer->scratch.count = first;
    return id;
}

Id emit_unique(Writer *writer, uint32_t opcode, Id type, const uint32_t *words, uint32_t count) {
    uint32_t id_index = type ? 2 : 1;
    uint32_t header = (count + id_index + 1) << 16 | opcode;
    uint32_t hash = hash_finish(hash_words(hash_add(header, (uint64_t)type << 32), words, count));
    U32Vector *globals = &writer->sections[SECTION_GLOBALS];
    for (Probe probe = table_probe(&writer->unique, hash); probe_next(&probe);) {
        const uint32_t *known = globals->items + probe.value - 1;
        if (known[0] == header && (!type || known[1] == type) &&
            same_words(known + id_index + 1, words, count))
            return known[id_index];
    }
    table_insert(writer->arena, &writer->unique, hash, globals->count + 1);
    uint32_t *to = begin_instruction(writer, SECTION_GLOBALS, opcode, count + id_index);
    to[0] = type;
    to[id_index - 1] = new_id(writer);
    copy_words(to + id_index, words, count);
    return to[id_index - 1];
}

void decorate(Writer *writer, const uint32_t *words, uint32_t count) {
    emit_into(writer, SECTION_DECORATIONS, SpvOpDecorate, words, count);
}

void give_name(Writer *writer, Id id, Name name) {
    if (name)
        emit_with_string(writer, SECTION_NAMES, SpvOpName, &id, 1,
                         name_text(&writer->module->names, name), NULL, 0);
}
