// The types that have numbers for parameters: cooperative matrices, tensors and their addressing.

#include "front/glsl/check/extensions/extensions.h"

// A type's parameter as a u32 constant, so that equal types are one; 0 after an error.
static Value check_type_parameter(Checker *checker, NodeId node) {
    Value value = check_integer_constant(checker, node, "a type's parameter");
    return value ? build_convert(&checker->builder, value, SCALAR_U32) : 0;
}

// The scope and the sizes may be specialization constants, which are known only later.
static bool check_matrix_shape(Checker *checker, const Value *numbers, const NodeId *nodes) {
    for (uint32_t i = COOPERATIVE_SCOPE; i <= COOPERATIVE_COLUMNS; i++) {
        Operand number = {.value = numbers[i], .node = nodes[i]};
        if (is_specialized(checker->module, number.value))
            continue;
        if (i == COOPERATIVE_SCOPE
                ? !check_known_argument(checker, &number, "a matrix's scope", SCOPE_WORKGROUP,
                                        SCOPE_SUBGROUP)
                : !check_known_argument(checker, &number, "a matrix's size", 1, INT32_MAX))
            return false;
    }
    return true;
}

// coopmat<SCALAR, scope, rows, columns, use> and tensorARM<SCALAR, rank>
const Type *scalar_and_numbers_type(Checker *checker, TypeKind kind, NodeId node,
                                    NodeList parameters) {
    bool is_matrix = kind == TYPE_COOPERATIVE_MATRIX;
    uint32_t count = is_matrix ? COOPERATIVE_PARAMETER_COUNT : 1;
    if (parameters.count != count + 1 || !names_type(checker, parameters.items[0]))
        return error_in(checker, node, CODE_INVALID_TYPE, "expected %s",
                        is_matrix ? "'coopmat<type, scope, rows, columns, use>'"
                                  : "'tensorARM<type, rank>'")
            .type;
    const Type *scalar = as_known_scalar(checker, resolve_type(checker, parameters.items[0]));
    if (scalar == ERROR_TYPE)
        return scalar;
    if (scalar->kind != TYPE_SCALAR || (is_matrix && scalar == BOOL_TYPE))
        return error_in(checker, parameters.items[0], CODE_INVALID_TYPE,
                        "the components must be numbers, not '%s'", type_name(checker, scalar))
            .type;
    if (scalar->contains & SCALARS_MICROSCALING)
        return error_in(checker, parameters.items[0], CODE_INVALID_TYPE,
                        "the components cannot be '%s'", type_name(checker, scalar))
            .type;
    if (!is_matrix)
        require(checker, TENSOR_FEATURES[scalar->scalar], node_at(checker, node)->token,
                "a tensor of this type");
    Value numbers[COOPERATIVE_PARAMETER_COUNT];
    for (uint32_t i = 0; i < count; i++) {
        numbers[i] = check_type_parameter(checker, parameters.items[i + 1]);
        if (!numbers[i])
            return ERROR_TYPE;
    }
    if (is_matrix && !check_matrix_shape(checker, numbers, parameters.items + 1))
        return ERROR_TYPE;
    Operand last = {.value = numbers[count - 1], .node = parameters.items[count]};
    if (is_matrix ? !check_known_argument(checker, &last, "a matrix's use", 0,
                                          COOPERATIVE_USE_ACCUMULATOR)
                  : !check_known_argument(checker, &last, "a tensor's rank", 1, UINT8_MAX))
        return ERROR_TYPE;
    checker->module->has_scoped_memory_model |= is_matrix;
    return parameterized_type(checker->module, kind, scalar->scalar, numbers, count);
}

// fcoopmatNV<bits, scope, rows, columns> and its kin, which hold scalars like `model`
const Type *matrix_without_use_type(Checker *checker, Scalar model, NodeId node,
                                    NodeList parameters) {
    if (parameters.count != 1 + COOPERATIVE_USE)
        return error_in(checker, node, CODE_INVALID_TYPE,
                        "expected '%s<bits, scope, rows, columns>'",
                        text_at(checker, node_at(checker, node)->token))
            .type;
    uint32_t bits = 0;
    if (!check_known_integer(checker, parameters.items[0], "the number of bits", 64, &bits))
        return ERROR_TYPE;
    uint32_t scalars = is_float(model)    ? BIT(SCALAR_F16) | BIT(SCALAR_F32) | BIT(SCALAR_F64)
                       : is_signed(model) ? SCALARS_SIGNED
                                          : SCALARS_UNSIGNED;
    while (scalars && scalar_bits(lowest_bit(scalars)) != bits)
        scalars &= scalars - 1;
    if (!scalars)
        return error_in(checker, parameters.items[0], CODE_INVALID_TYPE,
                        "the components must have %s16, 32 or 64 bits",
                        is_float(model) ? "" : "8, ")
            .type;
    Value numbers[COOPERATIVE_USE];
    for (uint32_t i = 0; i < COOPERATIVE_USE; i++) {
        numbers[i] = check_type_parameter(checker, parameters.items[i + 1]);
        if (!numbers[i])
            return ERROR_TYPE;
    }
    if (!check_matrix_shape(checker, numbers, parameters.items + 1))
        return ERROR_TYPE;
    checker->module->has_scoped_memory_model = true;
    return parameterized_type(checker->module, TYPE_COOPERATIVE_MATRIX, lowest_bit(scalars),
                              numbers, COOPERATIVE_USE);
}

// A specialization constant stays as it is, since glslang takes no operation on one here.
static Value check_tensor_parameter(Checker *checker, NodeId node) {
    Value value = check_integer_constant(checker, node, "a type's parameter");
    if (!value ||
        (is_specialized(checker->module, value) && type_of(&checker->builder, value) == I32_TYPE))
        return value;
    return build_convert(&checker->builder, value, SCALAR_U32);
}

// tensorLayoutNV<dimensions, clamp mode = 0> and
// tensorViewNV<dimensions, has sizes = false, permutation = 0, 1, ...>
const Type *tensor_addressing_type(Checker *checker, TypeKind kind, NodeId node,
                                   NodeList parameters) {
    enum {
        MOST_DIMENSIONS = 5
    };
    Module *module = checker->module;
    // If it is specialized, its default says how many numbers go with it.
    Value rank = parameters.count ? check_tensor_parameter(checker, parameters.items[0])
                                  : constant_u32(module, 0);
    if (!rank)
        return ERROR_TYPE;
    uint32_t dimensions = min_u32((uint32_t)integer_of(module, rank), MOST_DIMENSIONS + 1);
    uint32_t count = kind == TYPE_TENSOR_VIEW ? 2 + dimensions : 2;
    if (dimensions == 0 || dimensions > MOST_DIMENSIONS || parameters.count > count)
        return error_in(checker, node, CODE_INVALID_TYPE,
                        "expected from 1 to %d dimensions, and at most %u parameters",
                        MOST_DIMENSIONS, count)
            .type;

    Value values[2 + MOST_DIMENSIONS] = {rank};
    for (uint32_t i = 1; i < count; i++) {
        bool is_flag = kind == TYPE_TENSOR_VIEW && i == 1;
        if (i >= parameters.count)
            values[i] =
                is_flag ? constant_bool(module, false) : constant_u32(module, max_u32(i, 2) - 2);
        else if (is_flag)
            values[i] = check_condition(checker, parameters.items[i]);
        else
            values[i] = check_tensor_parameter(checker, parameters.items[i]);
        if (values[i] && !is_constant(values[i]))
            error_in(checker, parameters.items[i], CODE_NOT_CONSTANT,
                     "a type's parameter must be constant");
        if (!is_constant(values[i]))
            return ERROR_TYPE;
    }
    return parameterized_type(module, kind, SCALAR_NONE, values, count);
}
