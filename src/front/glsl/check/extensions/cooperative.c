// The functions on cooperative matrices, whose types are too rich for patterns.

#include "front/glsl/check/extensions/extensions.h"
#include "glsl/shapes.h"

static const char A_MATRIX[] = "a cooperative matrix";

static Value parameter_of(const Operand *matrix, uint32_t index) {
    return matrix->type->parameters[index];
}

static bool has_use(const Checker *checker, const Operand *matrix, CooperativeUse use) {
    return integer_of(checker->module, parameter_of(matrix, COOPERATIVE_USE)) == use;
}

// A size that is specialized may yet turn out to equal a known one. Two of them must be the same
// constant, as those of arrays must.
static bool may_be_equal(const Checker *checker, Value a, Value b) {
    return a == b || is_specialized(checker->module, a) != is_specialized(checker->module, b);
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

bool check_memory_array(Checker *checker, const Operand *array, uint32_t spaces, bool is_written,
                        bool holds_anything) {
    const Type *element = array->type->kind == TYPE_ARRAY ? array->type->element : NULL;
    if (element && array->flags & IS_PLACE && (spaces | BIT(SPACE_PHYSICAL)) >> array->space & 1 &&
        (holds_anything || ((is_scalar_or_vector(element) || element->kind == TYPE_LONG_VECTOR) &&
                            element->scalar != SCALAR_BOOL)))
        return is_written ? check_is_writable(checker, array) : check_is_readable(checker, array);
    error_in(checker, array->node, CODE_ARGUMENT,
             "this argument must be an array of numbers in 'buffer'%s memory",
             spaces & BIT(SPACE_WORKGROUP) ? " or 'shared'" : "");
    return false;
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
    if (!check_memory_array(checker, array, BIT(SPACE_STORAGE) | BIT(SPACE_WORKGROUP), !is_load,
                            takes_any) ||
        !convert_offset(checker, index, "the first element's index"))
        return 0;
    return build_binary(&checker->builder, OP_ELEMENT, array->type->element, array->value,
                        index->value);
}

// coopMatLoad and coopMatStore: matrix, array, index, stride, layout. For a matrix without a use,
// the layout is whether it is column-major.
static Operand lower_matrix_memory(Checker *checker, const BuiltInCall *call) {
    bool is_load = call->function->op == OP_COOPERATIVE_LOAD;
    Operand *arguments = call->arguments;
    Value place =
        check_argument_count(checker, call, 5, 5) ? check_matrix_memory(checker, call, is_load) : 0;
    if (!place || !convert(checker, &arguments[3], U32_TYPE, "the stride") ||
        !convert(checker, &arguments[4],
                 is_matrix_without_use(arguments[0].type) ? BOOL_TYPE : I32_TYPE, "the layout"))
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
    bool has_uses = call->function->feature != FEATURE_MATRIX_WITHOUT_USE;
    if (!check_argument_count(checker, call, 3, 3 + has_uses))
        return faulty(call->node);
    Operand *matrices = call->arguments;
    for (uint32_t i = 0; i < 3; i++) {
        if (!check_argument_kind(checker, &matrices[i], TYPE_COOPERATIVE_MATRIX, A_MATRIX))
            return faulty(call->node);
        if (!has_uses && keyword_shape(matrices[i].type) != keyword_shape(matrices[0].type))
            return error_in(checker, matrices[i].node, CODE_ARGUMENT,
                            "the matrices must all be floating-point, signed or unsigned");
        if ((has_uses && !has_use(checker, &matrices[i], i)) ||
            !may_be_equal(checker, parameter_of(&matrices[i], COOPERATIVE_SCOPE),
                          parameter_of(matrices, COOPERATIVE_SCOPE)))
            return error_in(checker, matrices[i].node, CODE_ARGUMENT,
                            "the matrices need one scope%s",
                            has_uses ? ", and the uses A, B and accumulator" : "");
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

static bool is_decoded_vector(const Type *type, Scalar scalar) {
    bool is_vector = type->kind == TYPE_VECTOR || (type->kind == TYPE_LONG_VECTOR && !type->size);
    uint32_t length = part_count(type);
    return is_vector && type->scalar == scalar && (length == 2 || length == 4 || length == 8);
}

// The overload of a function argument that takes `count` values and returns a scalar, or else a
// vector of those. NULL after an error.
static Routine *check_callback(Checker *checker, const Operand *argument, Scalar result,
                               bool returns_vector, uint32_t count) {
    bool is_function = value_kind(argument->value) == VALUE_FUNCTION;
    for (Routine *routine = is_function ? argument->root->overloads : NULL; routine;
         routine = routine->next_overload) {
        bool fits = routine->count == count && !routine->intrinsic &&
                    (returns_vector ? is_decoded_vector(routine->result, result)
                                    : routine->result == scalar_type(result));
        for (uint32_t i = 0; fits && i < count; i++)
            fits = routine->passing[i] == PASS_IN && routine->parameters[i].marks & MARK_CONST;
        if (fits) {
            record_call(checker, routine, node_at(checker, argument->node)->token);
            return routine;
        }
    }
    error_in(
        checker, argument->node, CODE_ARGUMENT,
        "this argument must name a function that takes %u values, each 'const', and returns %s'%s'",
        count, returns_vector ? "a vector of 2, 4 or 8 " : "",
        type_name(checker, scalar_type(result)));
    return NULL;
}

static Value report_callback(Checker *checker, const Operand *argument, const char *parameters) {
    error_in(checker, argument->node, CODE_ARGUMENT, "this function must take %s", parameters);
    return 0;
}

static Value check_decoder(Checker *checker, const Operand *argument, const Operand *matrix,
                           const Operand *layout, bool returns_vector) {
    if (returns_vector && !require(checker, FEATURE_VECTOR_DECODER,
                                   node_at(checker, argument->node)->token, "a second function"))
        return 0;
    const Routine *decoder =
        check_callback(checker, argument, matrix->type->scalar, returns_vector, 3);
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

// coopMatLoadTensorNV and coopMatStoreTensorNV: matrix, array, index, layout, [view], [decoders]
static Operand lower_tensor_memory(Checker *checker, const BuiltInCall *call) {
    bool is_load = call->function->op == OP_COOPERATIVE_LOAD_TENSOR;
    Operand *arguments = call->arguments;
    bool has_view = call->count > 4 && arguments[4].type->kind == TYPE_TENSOR_VIEW;
    uint32_t most = 4u + has_view + 2 * is_load;
    Value place = check_argument_count(checker, call, 4, most)
                      ? check_matrix_memory(checker, call, is_load)
                      : 0;
    if (!place ||
        !check_argument_kind(checker, &arguments[3], TYPE_TENSOR_LAYOUT, "a tensor layout"))
        return faulty(call->node);
    Operand matrix = arguments[0];
    load(checker, &matrix);
    Value operands[6] = {place, matrix.value, arguments[3].value};
    uint32_t count = 3;
    if (has_view)
        operands[count++] = arguments[4].value;
    for (uint32_t first = count; count + 1 < call->count; count++) {
        operands[count] =
            check_decoder(checker, &arguments[count + 1], &matrix, &arguments[3], count > first);
        if (!operands[count] ||
            !check_memory_array(checker, &arguments[1], BIT(SPACE_STORAGE), false, true))
            return faulty(call->node);
    }
    return is_load ? finish_into_result(checker, call, 0, operands, count)
                   : finish_call(checker, call, operands, count);
}

// A reduction keeps the size along which it does not combine, and one by quads halves both.
static bool has_reduced_size(const Checker *checker, const Operand *result, const Operand *matrix,
                             uint32_t mask) {
    enum {
        BY_ROWS = 1,
        BY_COLUMNS = 2,
        BY_QUADS = 4
    };
    const Module *module = checker->module;
    for (uint32_t i = COOPERATIVE_ROWS; i <= COOPERATIVE_COLUMNS; i++) {
        Value after = parameter_of(result, i);
        Value before = parameter_of(matrix, i);
        bool is_kept = mask == (i == COOPERATIVE_ROWS ? BY_ROWS : BY_COLUMNS);
        if ((is_kept || mask == BY_QUADS) && is_known(module, after) && is_known(module, before) &&
            integer_of(module, after) * (is_kept ? 1 : 2) != integer_of(module, before))
            return false;
    }
    return true;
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
    const Routine *combiner = check_callback(checker, &arguments[3], component->scalar, false, 2);
    if (!combiner || ((combiner->types[0] != component || combiner->types[1] != component) &&
                      !report_callback(checker, &arguments[3], "two components of the matrix")))
        return faulty(call->node);
    uint32_t mask = (uint32_t)integer_of(checker->module, arguments[2].value);
    if (!has_reduced_size(checker, &arguments[0], &arguments[1], mask))
        return error_in(checker, arguments[0].node, CODE_ARGUMENT,
                        "the result's size does not suit this reduction");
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
    const Routine *mapper =
        check_callback(checker, &arguments[2], matrix->scalar, false, call->count);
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

// Matrices with and without a use have separate functions.
static bool check_matrix_family(Checker *checker, const BuiltInCall *call) {
    bool is_without_use = call->function->feature == FEATURE_MATRIX_WITHOUT_USE;
    for (uint32_t i = 0; i < call->count; i++) {
        const Type *type = call->arguments[i].type;
        if (type->kind == TYPE_COOPERATIVE_MATRIX &&
            is_matrix_without_use(type) != is_without_use) {
            error_in(checker, call->arguments[i].node, CODE_ARGUMENT, "'%s' does not take '%s'",
                     text_at(checker, call->name), type_name(checker, type));
            return false;
        }
    }
    return true;
}

Operand lower_cooperative_call(Checker *checker, const BuiltInCall *call) {
    if (!check_matrix_family(checker, call))
        return faulty(call->node);
    switch (call->function->lowering) {
    case LOWER_COOPERATIVE_ARRAY:
        return lower_cooperative_array_call(checker, call);
    case LOWER_COOPERATIVE_VECTOR:
        return lower_cooperative_vector_call(checker, call);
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
