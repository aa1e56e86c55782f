// Qualcomm's functions on the arrays that hold a row or a column of a cooperative matrix.

#include "front/glsl/check/extensions/extensions.h"

enum {
    SCALARS_OF_ROWS = BIT(SCALAR_I32) | BIT(SCALAR_U32) | BIT(SCALAR_F32) | BIT(SCALAR_F16),
    SCALARS_OF_FACTORS = BIT(SCALAR_I8) | BIT(SCALAR_U8) | BIT(SCALAR_F32) | BIT(SCALAR_F16),
    BITS_IN_A_FACTOR_ROW = 256,
};

static bool check_row_array(Checker *checker, const Operand *array, uint32_t scalars) {
    const Type *type = array->type;
    if (type->kind == TYPE_ARRAY && type->length && type->element->kind == TYPE_SCALAR &&
        scalar_in(type->element->scalar, scalars))
        return true;
    Text names = text_create(checker->arena);
    for (; scalars; scalars &= scalars - 1)
        text_format(&names, "%s'%s'",
                    !names.bytes.count         ? ""
                    : is_power_of_two(scalars) ? " or "
                                               : ", ",
                    type_name(checker, scalar_type(lowest_bit(scalars))));
    error_in(checker, array->node, CODE_ARGUMENT,
             "this argument must be a sized array of %s, not '%s'", text_string(&names),
             type_name(checker, type));
    return false;
}

static uint64_t bits_in_array(const Type *array) {
    return (uint64_t)array->length * scalar_bits(array->element->scalar);
}

static bool check_array_bitcast(Checker *checker, const Operand *source, const Operand *target) {
    if (!check_row_array(checker, source, SCALARS_OF_ROWS) ||
        !check_row_array(checker, target, SCALARS_OF_ROWS))
        return false;
    if (source->type->size || target->type->size ||
        bits_in_array(source->type) == bits_in_array(target->type))
        return true;
    error_in(checker, target->node, CODE_ARGUMENT,
             "both arrays must have the same number of bytes");
    return false;
}

static bool check_subarray(Checker *checker, const Operand *source, Operand *start,
                           const Operand *target) {
    if (!check_row_array(checker, source, SCALARS_OF_ROWS) ||
        !check_row_array(checker, target, BIT(source->type->element->scalar)))
        return false;
    if (start->type == U32_TYPE)
        replace_operand(checker, start, build_convert(&checker->builder, start->value, SCALAR_I32),
                        start->node, start);
    if (!convert(checker, start, I32_TYPE, "the first index"))
        return false;
    int64_t first =
        is_known(checker->module, start->value) ? integer_of(checker->module, start->value) : 0;
    if (first >= 0 && (source->type->size || target->type->size ||
                       first + target->type->length <= source->type->length))
        return true;
    error_in(checker, start->node, CODE_INDEX, "the part does not lie within '%s'",
             type_name(checker, source->type));
    return false;
}

// The array has the bits of a row, or of a column if the matrix's use is B.
static bool check_matrix_row(Checker *checker, const Operand *matrix, const Operand *array) {
    const Module *module = checker->module;
    const Type *type = matrix->type;
    if (!check_argument_kind(checker, &(Operand){.type = type, .node = matrix->node},
                             TYPE_COOPERATIVE_MATRIX, "a cooperative matrix"))
        return false;
    int64_t use = integer_of(module, type->parameters[COOPERATIVE_USE]);
    bool is_factor = use != COOPERATIVE_USE_ACCUMULATOR;
    Value scope = type->parameters[COOPERATIVE_SCOPE];
    Value length =
        type->parameters[use == COOPERATIVE_USE_B ? COOPERATIVE_ROWS : COOPERATIVE_COLUMNS];
    uint64_t bits = is_known(module, length)
                        ? (uint64_t)integer_of(module, length) * scalar_bits(type->scalar)
                        : 0;
    const char *fault = NULL;
    if (is_known(module, scope) && integer_of(module, scope) != SCOPE_SUBGROUP)
        fault = "its scope is not the subgroup";
    else if (!scalar_in(type->scalar, is_factor ? SCALARS_OF_FACTORS : SCALARS_OF_ROWS))
        fault = "its use does not allow such components";
    else if (is_factor && bits && bits != BITS_IN_A_FACTOR_ROW)
        fault = "a factor must give each invocation 32 bytes";
    else if (!check_row_array(checker, array, BIT(type->scalar) | BIT(SCALAR_U32)))
        return false;
    else if (bits && !array->type->size && bits != bits_in_array(array->type))
        fault = "the array has another size";
    if (fault)
        error_in(checker, matrix->node, CODE_ARGUMENT, "'%s' cannot be converted, as %s",
                 type_name(checker, type), fault);
    return !fault;
}

Operand lower_cooperative_array_call(Checker *checker, const BuiltInCall *call) {
    Op op = call->function->op;
    uint32_t count = OPS[op].operand_count;
    if (!check_argument_count(checker, call, count, count))
        return faulty(call->node);
    Operand *source = &call->arguments[0];
    const Operand *target = &call->arguments[count - 1];
    bool is_sound = op == OP_BITCAST_ARRAY   ? check_array_bitcast(checker, source, target)
                    : op == OP_COPY_SUBARRAY ? check_subarray(checker, source, source + 1, target)
                    : op == OP_ARRAY_TO_COOPERATIVE ? check_matrix_row(checker, target, source)
                                                    : check_matrix_row(checker, source, target);
    if (!is_sound || !check_is_writable(checker, target))
        return faulty(call->node);
    note_unportable_at(checker, call->name);
    Value operands[] = {source->value, call->arguments[1].value, target->value};
    return finish_call(checker, call, operands, count);
}
