// The functions that move cooperative vectors through memory, and multiply them by matrices there.

#include "front/glsl/check/extensions/extensions.h"

typedef enum VectorArgument {
    NO_VECTOR_ARGUMENT,
    VECTOR_RESULT,
    VECTOR_VALUE,
    VECTOR_SOURCE,      // an array in a buffer or in shared memory
    VECTOR_TARGET,      // the same, to be written
    VECTOR_WEIGHTS,     // an array in a buffer
    VECTOR_SUMS,        // the same, to be written
    VECTOR_OFFSET,      // in bytes
    VECTOR_STRIDE,      // in bytes
    VECTOR_ENUMERANT,   // a constant: a component type or a layout
    VECTOR_SIZE,        // a constant
    VECTOR_TRANSPOSING, // a constant
} VectorArgument;

// For each operation from OP_VECTOR_LOAD on.
static const uint8_t VECTOR_SIGNATURES[][MOST_PATTERN_PARAMETERS] = {
    {VECTOR_RESULT, VECTOR_SOURCE, VECTOR_OFFSET},
    {VECTOR_VALUE, VECTOR_TARGET, VECTOR_OFFSET},
    {VECTOR_RESULT, VECTOR_VALUE, VECTOR_ENUMERANT, VECTOR_WEIGHTS, VECTOR_OFFSET, VECTOR_ENUMERANT,
     VECTOR_SIZE, VECTOR_SIZE, VECTOR_ENUMERANT, VECTOR_TRANSPOSING, VECTOR_STRIDE},
    {VECTOR_RESULT, VECTOR_VALUE, VECTOR_ENUMERANT, VECTOR_WEIGHTS, VECTOR_OFFSET, VECTOR_ENUMERANT,
     VECTOR_WEIGHTS, VECTOR_OFFSET, VECTOR_ENUMERANT, VECTOR_SIZE, VECTOR_SIZE, VECTOR_ENUMERANT,
     VECTOR_TRANSPOSING, VECTOR_STRIDE},
    {VECTOR_VALUE, VECTOR_VALUE, VECTOR_SUMS, VECTOR_OFFSET, VECTOR_STRIDE, VECTOR_ENUMERANT,
     VECTOR_ENUMERANT},
    {VECTOR_VALUE, VECTOR_SUMS, VECTOR_OFFSET},
};

static bool convert_constant_argument(Checker *checker, Operand *argument, const Type *type) {
    if (!convert(checker, argument, type, "this argument"))
        return false;
    if (!is_constant(argument->value))
        error_in(checker, argument->node, CODE_NOT_CONSTANT, "this argument must be constant");
    return is_constant(argument->value);
}

static bool check_vector_argument(Checker *checker, Operand *argument, VectorArgument kind) {
    static const char wanted[] = "a cooperative vector";
    switch (kind) {
    case VECTOR_RESULT:
        return check_argument_kind(checker,
                                   &(Operand){.type = argument->type, .node = argument->node},
                                   TYPE_COOPERATIVE_VECTOR, wanted) &&
               check_is_writable(checker, argument);
    case VECTOR_VALUE:
        return check_argument_kind(checker, argument, TYPE_COOPERATIVE_VECTOR, wanted);
    case VECTOR_SOURCE:
    case VECTOR_TARGET:
        return check_memory_array(checker, argument, BIT(SPACE_STORAGE) | BIT(SPACE_WORKGROUP),
                                  kind == VECTOR_TARGET, false);
    case VECTOR_WEIGHTS:
    case VECTOR_SUMS:
        return check_memory_array(checker, argument, BIT(SPACE_STORAGE), kind == VECTOR_SUMS,
                                  false);
    case VECTOR_OFFSET:
        return convert_offset(checker, argument, "the offset");
    case VECTOR_STRIDE:
        return convert(checker, argument, U32_TYPE, "the stride");
    case VECTOR_ENUMERANT:
        return convert_constant_argument(checker, argument, I32_TYPE);
    default:
        return convert_constant_argument(checker, argument,
                                         kind == VECTOR_SIZE ? U32_TYPE : BOOL_TYPE);
    }
}

static bool check_extent(Checker *checker, const Type *vector, const Operand *extent,
                         const char *whose, const char *lines) {
    if (vector->size || !is_known(checker->module, extent->value) ||
        integer_of(checker->module, extent->value) == vector->length)
        return true;
    error_in(checker, extent->node, CODE_ARGUMENT, "the matrix must have the %s's %u %s", whose,
             vector->length, lines);
    return false;
}

// The result of a product has a component for each of the matrix's rows, and the input one for each
// column unless it is packed.
static bool check_product_shape(Checker *checker, const BuiltInCall *call) {
    enum {
        PACKED_SIGNED_BYTES = 1000491000,
        PACKED_UNSIGNED_BYTES
    };
    const Operand *arguments = call->arguments;
    int64_t reading = integer_of(checker->module, arguments[2].value);
    bool may_be_packed = !is_known(checker->module, arguments[2].value) ||
                         reading == PACKED_SIGNED_BYTES || reading == PACKED_UNSIGNED_BYTES;
    const Operand *rows = &arguments[call->count - 5];
    return check_extent(checker, arguments[0].type, rows, "result", "rows") &&
           (may_be_packed ||
            check_extent(checker, arguments[1].type, rows + 1, "input", "columns"));
}

Operand lower_cooperative_vector_call(Checker *checker, const BuiltInCall *call) {
    Op op = call->function->op;
    const uint8_t *signature = VECTOR_SIGNATURES[op - OP_VECTOR_LOAD];
    uint32_t first = signature[0] == VECTOR_RESULT;
    uint32_t count = first + OPS[op].operand_count;
    if (!check_argument_count(checker, call, count, count))
        return faulty(call->node);
    Operand *arguments = call->arguments;
    Value values[MOST_PATTERN_PARAMETERS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (!check_vector_argument(checker, &arguments[i], signature[i]))
            return faulty(call->node);
        values[i] = arguments[i].value;
    }
    if (op == OP_VECTOR_ACCUMULATE_PRODUCT &&
        arguments[0].type->scalar != arguments[1].type->scalar)
        return error_in(checker, arguments[1].node, CODE_ARGUMENT,
                        "both vectors must have one type of component");
    if ((op == OP_VECTOR_MULTIPLY || op == OP_VECTOR_MULTIPLY_ADD) &&
        !check_product_shape(checker, call))
        return faulty(call->node);
    Value value = build(&checker->builder, op, first ? arguments[0].type : VOID_TYPE, 0,
                        values + first, count - first);
    if (first)
        store(checker, &arguments[0], value);
    return (Operand){.type = VOID_TYPE, .node = call->node};
}
