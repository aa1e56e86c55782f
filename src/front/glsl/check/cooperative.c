// The functions on cooperative matrices, whose types are too rich for patterns.

#include "front/glsl/check/checker.h"

static const char A_MATRIX[] = "a cooperative matrix";

static Value parameter_of(const Operand *matrix, uint32_t index) {
    return matrix->type->parameters[index];
}

static bool has_use(const Checker *checker, const Operand *matrix, CooperativeUse use) {
    return integer_of(checker->module, parameter_of(matrix, COOPERATIVE_USE)) == use;
}

// Sizes that are specialized may yet turn out equal.
static bool may_be_equal(const Checker *checker, Value a, Value b) {
    return a == b || is_specialized(checker->module, a) || is_specialized(checker->module, b);
}

static bool check_result_matrix(Checker *checker, const Operand *result) {
    Operand unread = *result;
    unread.flags = 0;
    return check_argument_kind(checker, &unread, TYPE_COOPERATIVE_MATRIX, A_MATRIX) &&
           check_is_writable(checker, result);
}

// Builds the call's operation, and stores its value in the first argument.
static Operand finish_into_result(Checker *checker, const BuiltInCall *call, uint32_t immediate,
                                  const Value *operands, uint32_t count) {
    const Operand *result = &call->arguments[0];
    store(checker, result,
          build(&checker->builder, call->function->op, result->type, immediate, operands, count));
    return (Operand){.type = VOID_TYPE, .node = call->node};
}

// Checks the first three arguments of a load or a store: the matrix, an array and an index into it.
// Returns the place of that element, or 0.
static Value check_matrix_memory(Checker *checker, const BuiltInCall *call, bool is_load) {
    Operand *matrix = &call->arguments[0];
    const Operand *array = &call->arguments[1];
    Operand *index = &call->arguments[2];
    if (is_load ? !check_result_matrix(checker, matrix)
                : !check_argument_kind(checker, matrix, TYPE_COOPERATIVE_MATRIX, A_MATRIX))
        return 0;
    bool takes_any = call->function->lowering == LOWER_COOPERATIVE_TENSOR;
    uint32_t spaces = BIT(SPACE_STORAGE) | BIT(SPACE_PHYSICAL) | BIT(SPACE_WORKGROUP);
    if (array->type->kind != TYPE_ARRAY || !(array->flags & IS_PLACE) ||
        !(spaces >> array->space & 1) ||
        (!takes_any && (!is_scalar_or_vector(array->type->element) ||
                        array->type->contains & BIT(SCALAR_BOOL)))) {
        error_in(checker, array->node, CODE_ARGUMENT,
                 "this argument must be an array of numbers in 'buffer' or 'shared' memory");
        return 0;
    }
    if (!(is_load ? check_is_readable(checker, array) : check_is_writable(checker, array)) ||
        !convert_offset(checker, index, "the first element's index"))
        return 0;
    return build_binary(&checker->builder, OP_ELEMENT, array->type->element, array->value,
                        index->value);
}

// coopMatLoad and coopMatStore: matrix, array, index, stride, layout
static Operand lower_matrix_memory(Checker *checker, const BuiltInCall *call) {
    bool is_load = call->function->op == OP_COOPERATIVE_LOAD;
    Operand *arguments = call->arguments;
    Value place =
        check_argument_count(checker, call, 5, 5) ? check_matrix_memory(checker, call, is_load) : 0;
    if (!place || !convert(checker, &arguments[3], U32_TYPE, "the stride") ||
        !convert(checker, &arguments[4], I32_TYPE, "the layout"))
        return faulty(call->node);
    if (!is_constant(arguments[4].value))
        return error_in(checker, arguments[4].node, CODE_NOT_CONSTANT,
                        "the layout must be constant");
    if (is_load)
        return finish_into_result(checker, call, 0,
                                  (Value[]){place, arguments[4].value, arguments[3].value}, 3);
    return finish_call(checker, call,
                       (Value[]){place, arguments[0].value, arguments[4].value, arguments[3].value},
                       4);
}

// coopMatMulAdd: a, b, c, [operands]
static Operand lower_matrix_multiply(Checker *checker, const BuiltInCall *call) {
    enum {
        SATURATING_ACCUMULATION = 0x10
    };
    if (!check_argument_count(checker, call, 3, 4))
        return faulty(call->node);
    Operand *matrices = call->arguments;
    for (uint32_t i = 0; i < 3; i++) {
        if (!check_argument_kind(checker, &matrices[i], TYPE_COOPERATIVE_MATRIX, A_MATRIX))
            return faulty(call->node);
        if (!has_use(checker, &matrices[i], i) ||
            !may_be_equal(checker, parameter_of(&matrices[i], COOPERATIVE_SCOPE),
                          parameter_of(matrices, COOPERATIVE_SCOPE)))
            return error_in(checker, matrices[i].node, CODE_ARGUMENT,
                            "the matrices need one scope, and the uses A, B and accumulator");
    }
    if (!may_be_equal(checker, parameter_of(&matrices[0], COOPERATIVE_COLUMNS),
                      parameter_of(&matrices[1], COOPERATIVE_ROWS)) ||
        !may_be_equal(checker, parameter_of(&matrices[0], COOPERATIVE_ROWS),
                      parameter_of(&matrices[2], COOPERATIVE_ROWS)) ||
        !may_be_equal(checker, parameter_of(&matrices[1], COOPERATIVE_COLUMNS),
                      parameter_of(&matrices[2], COOPERATIVE_COLUMNS)))
        return error_in(checker, call->node, CODE_ARGUMENT,
                        "the matrices' sizes must be MxK, KxN and MxN");
    bool saturates = false;
    if (call->count == 4) {
        if (!convert(checker, &matrices[3], I32_TYPE, "the operands") ||
            !check_known_argument(checker, &matrices[3], "the operands", 0,
                                  2 * SATURATING_ACCUMULATION - 1))
            return faulty(call->node);
        saturates = integer_of(checker->module, matrices[3].value) & SATURATING_ACCUMULATION;
    }
    Value operands[] = {matrices[0].value, matrices[1].value, matrices[2].value};
    Value sum = build(&checker->builder, OP_COOPERATIVE_MULTIPLY_ADD, matrices[2].type, saturates,
                      operands, 3);
    return make_operand(checker, sum, call->node, PRECISION_HIGH);
}

// The overload of a function argument that takes `count` values and returns a scalar, or NULL.
static Routine *check_callback(Checker *checker, const Operand *argument, Scalar result,
                               uint32_t count) {
    bool is_function = value_kind(argument->value) == VALUE_FUNCTION;
    for (Routine *routine = is_function ? argument->root->overloads : NULL; routine;
         routine = routine->next_overload) {
        bool fits = routine->count == count && routine->result == scalar_type(result) &&
                    !routine->intrinsic;
        for (uint32_t i = 0; fits && i < count; i++)
            fits = routine->passing[i] == PASS_IN;
        if (fits) {
            record_call(checker, routine, node_at(checker, argument->node)->token);
            return routine;
        }
    }
    error_in(checker, argument->node, CODE_ARGUMENT,
             "this argument must name a function that takes %u values and returns '%s'", count,
             type_name(checker, scalar_type(result)));
    return NULL;
}

static Value report_callback(Checker *checker, const Operand *argument, const char *parameters) {
    error_in(checker, argument->node, CODE_ARGUMENT, "this function must take %s", parameters);
    return 0;
}

static Value check_decoder(Checker *checker, const Operand *argument, const Operand *matrix,
                           const Operand *layout) {
    const Routine *decoder = check_callback(checker, argument, matrix->type->scalar, 3);
    if (!decoder)
        return 0;
    uint32_t dimensions = (uint32_t)integer_of(checker->module, parameter_of(layout, 0));
    const Type *coordinates = array_type(checker->module, U32_TYPE, dimensions, 0);
    if (decoder->types[0]->kind != TYPE_POINTER || decoder->types[1] != coordinates ||
        decoder->types[2] != coordinates)
        return report_callback(checker, argument,
                               "a reference, and two arrays with a 'uint' for each dimension");
    return decoder->function;
}

// coopMatLoadTensorNV and coopMatStoreTensorNV: matrix, array, index, layout, [view], [decoder]
static Operand lower_tensor_memory(Checker *checker, const BuiltInCall *call) {
    bool is_load = call->function->op == OP_COOPERATIVE_LOAD_TENSOR;
    Operand *arguments = call->arguments;
    bool has_view = call->count > 4 && arguments[4].type->kind == TYPE_TENSOR_VIEW;
    uint32_t most = 4u + has_view + is_load;
    Value place = check_argument_count(checker, call, 4, most)
                      ? check_matrix_memory(checker, call, is_load)
                      : 0;
    if (!place ||
        !check_argument_kind(checker, &arguments[3], TYPE_TENSOR_LAYOUT, "a tensor layout"))
        return faulty(call->node);
    Operand matrix = arguments[0];
    load(checker, &matrix);
    Value operands[5] = {place, matrix.value, arguments[3].value};
    uint32_t count = 3;
    if (has_view)
        operands[count++] = arguments[4].value;
    if (call->count > count + 1) {
        operands[count] = check_decoder(checker, &arguments[count + 1], &matrix, &arguments[3]);
        if (!operands[count++])
            return faulty(call->node);
    }
    return is_load ? finish_into_result(checker, call, 0, operands, count)
                   : finish_call(checker, call, operands, count);
}

// coopMatReduceNV: result, matrix, mask, function
static Operand lower_reduction(Checker *checker, const BuiltInCall *call) {
    Operand *arguments = call->arguments;
    const Type *component = scalar_type(arguments[1].type->scalar);
    if (!check_argument_count(checker, call, 4, 4) ||
        !convert(checker, &arguments[2], I32_TYPE, "the mask") ||
        !check_known_argument(checker, &arguments[2], "the mask", 1, 4))
        return faulty(call->node);
    if (!has_use(checker, &arguments[0], COOPERATIVE_USE_ACCUMULATOR) ||
        !has_use(checker, &arguments[1], COOPERATIVE_USE_ACCUMULATOR) ||
        arguments[0].type->scalar != component->scalar || !is_float(component->scalar))
        return error_in(checker, call->node, CODE_ARGUMENT,
                        "both matrices must be accumulators of one floating-point type");
    const Routine *combiner = check_callback(checker, &arguments[3], component->scalar, 2);
    if (!combiner || ((combiner->types[0] != component || combiner->types[1] != component) &&
                      !report_callback(checker, &arguments[3], "two components of the matrix")))
        return faulty(call->node);
    uint32_t mask = (uint32_t)integer_of(checker->module, arguments[2].value);
    return finish_into_result(checker, call, mask,
                              (Value[]){arguments[1].value, combiner->function}, 2);
}

// coopMatPerElementNV: result, matrix, function, arguments...
static Operand lower_per_element(Checker *checker, const BuiltInCall *call) {
    Operand *arguments = call->arguments;
    const Type *matrix = arguments[1].type;
    const Type *component = scalar_type(matrix->scalar);
    if (!check_argument_count(checker, call, 3, UINT8_MAX) ||
        !convert(checker, &arguments[1], arguments[0].type, "the matrix"))
        return faulty(call->node);
    const Routine *mapper = check_callback(checker, &arguments[2], matrix->scalar, call->count);
    if (!mapper ||
        ((mapper->types[0] != U32_TYPE || mapper->types[1] != U32_TYPE ||
          mapper->types[2] != component) &&
         !report_callback(checker, &arguments[2], "a row and a column as 'uint', and a component")))
        return faulty(call->node);
    Value operands[UINT8_MAX] = {arguments[1].value, mapper->function};
    for (uint32_t i = 3; i < call->count; i++) {
        bool is_spread = arguments[i].type == matrix && mapper->types[i] == component;
        if (!is_spread && !convert(checker, &arguments[i], mapper->types[i], "this argument"))
            return faulty(call->node);
        operands[i - 1] = arguments[i].value;
    }
    return finish_into_result(checker, call, 0, operands, call->count - 1);
}

// coopMatTransposeNV: result, matrix
static Operand lower_transposition(Checker *checker, const BuiltInCall *call) {
    const Operand *result = &call->arguments[0];
    const Operand *matrix = &call->arguments[1];
    if (!check_argument_count(checker, call, 2, 2))
        return faulty(call->node);
    if (!has_use(checker, result, COOPERATIVE_USE_B) ||
        !has_use(checker, matrix, COOPERATIVE_USE_ACCUMULATOR) ||
        result->type->scalar != matrix->type->scalar ||
        !may_be_equal(checker, parameter_of(result, COOPERATIVE_ROWS),
                      parameter_of(matrix, COOPERATIVE_COLUMNS)) ||
        !may_be_equal(checker, parameter_of(result, COOPERATIVE_COLUMNS),
                      parameter_of(matrix, COOPERATIVE_ROWS)))
        return error_in(checker, call->node, CODE_ARGUMENT,
                        "an MxN accumulator transposes only to an NxM matrix of use B, with the "
                        "same components");
    return finish_into_result(checker, call, 0, &matrix->value, 1);
}

Operand lower_cooperative_call(Checker *checker, const BuiltInCall *call) {
    switch (call->function->lowering) {
    case LOWER_COOPERATIVE_MEMORY:
        return lower_matrix_memory(checker, call);
    case LOWER_COOPERATIVE_MULTIPLY:
        return lower_matrix_multiply(checker, call);
    case LOWER_COOPERATIVE_TENSOR:
        return lower_tensor_memory(checker, call);
    default:
        break;
    }
    if (!check_argument_count(checker, call, 2, UINT32_MAX) ||
        !check_result_matrix(checker, &call->arguments[0]) ||
        !check_argument_kind(checker, &call->arguments[1], TYPE_COOPERATIVE_MATRIX, A_MATRIX))
        return faulty(call->node);
    if (call->function->op == OP_COOPERATIVE_REDUCE)
        return lower_reduction(checker, call);
    return call->function->op == OP_COOPERATIVE_PER_ELEMENT ? lower_per_element(checker, call)
                                                            : lower_transposition(checker, call);
}
