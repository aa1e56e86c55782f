// Indexes that have not 32 bits, and GL_EXT_shader_64bit_indexing.

#include "front/glsl/check/extensions/extensions.h"

void use_wide_indexing(Checker *checker, uint32_t token) {
    if (find_annotation(checker->module, checker->entry.annotations, ANNOTATION_WIDE_INDEXING))
        return;
    Annotation annotation = {.kind = ANNOTATION_WIDE_INDEXING,
                             .name = intern_string(checker->names, "shader_64bit_indexing"),
                             .position = checker->tokens[token].position};
    VECTOR_PUSH(checker->arena, &checker->annotation_tokens, token);
    checker->entry.annotations =
        add_annotation(checker->module, checker->entry.annotations, annotation);
}

bool is_runtime_array(Checker *checker, const Operand *operand) {
    return is_unsized_array(operand->type) && value_kind(operand->value) == VALUE_INSTRUCTION &&
           (operand->space == SPACE_STORAGE || operand->space == SPACE_PHYSICAL) &&
           !is_implicit_array(checker, operand->value);
}

// SPIR-V takes every index as signed, and only a runtime array can be as large as 4 GiB.
bool settle_index_width(Checker *checker, const Operand *base, Operand *index) {
    uint32_t bits = scalar_bits(index->type->scalar);
    if (bits == 64 && !require(checker, FEATURE_WIDE_INDEXING, node_at(checker, index->node)->token,
                               "an index of 64 bits"))
        return false;
    bool is_out_of_range = is_known(checker->module, index->value) &&
                           (uint64_t)integer_of(checker->module, index->value) > INT32_MAX;
    Scalar scalar = index->type->scalar;
    if (bits >= 32 && is_runtime_array(checker, base))
        scalar = scalar == SCALAR_U32 ? SCALAR_U64 : scalar;
    else if (bits != 32 && !is_out_of_range)
        scalar = SCALAR_I32;
    index->value = build_convert(&checker->builder, index->value, scalar);
    index->type = type_of(&checker->builder, index->value);
    return true;
}

bool convert_offset(Checker *checker, Operand *offset, const char *purpose) {
    if (!is_integer_scalar(offset->type) || scalar_bits(offset->type->scalar) != 64)
        return convert(checker, offset, U32_TYPE, purpose);
    return require(checker, FEATURE_WIDE_INDEXING, node_at(checker, offset->node)->token,
                   "an offset of 64 bits") &&
           convert(checker, offset, scalar_type(SCALAR_U64), purpose);
}
