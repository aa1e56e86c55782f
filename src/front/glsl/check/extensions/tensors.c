// The functions on tensors, and on the layouts and views that address them.

#include "front/glsl/check/extensions/extensions.h"

// The arguments are those of the type, and have not been checked yet.
static Operand lower_tensor_creation(Checker *checker, BuiltInCall call) {
    TypeKind kind =
        call.function->op == OP_TENSOR_VIEW_CREATE ? TYPE_TENSOR_VIEW : TYPE_TENSOR_LAYOUT;
    NodeList parameters = list_at(checker, node_at(checker, call.node)->b);
    call.result = tensor_addressing_type(checker, kind, call.node, parameters);
    return call.result == ERROR_TYPE ? faulty(call.node) : finish_call(checker, &call, NULL, 0);
}

static Operand lower_tensor_update(Checker *checker, const BuiltInCall *call) {
    Operand *arguments = call->arguments;
    bool is_view = call->function->op >= OP_TENSOR_VIEW_SET_DIMENSION;
    if (!check_argument_count(checker, call, 1, UINT32_MAX) ||
        !check_argument_kind(checker, &arguments[0],
                             is_view ? TYPE_TENSOR_VIEW : TYPE_TENSOR_LAYOUT,
                             is_view ? "a tensor view" : "a tensor layout"))
        return faulty(call->node);
    uint32_t dimensions = (uint32_t)integer_of(checker->module, arguments[0].type->parameters[0]);
    uint32_t count = 1 + (call->function->immediate >> 16) * dimensions +
                     (call->function->immediate & UINT16_MAX);
    if (!check_argument_count(checker, call, count, count))
        return faulty(call->node);
    Value operands[MOST_PATTERN_PARAMETERS] = {arguments[0].value};
    for (uint32_t i = 1; i < count; i++) {
        if (!convert(checker, &arguments[i], U32_TYPE, "this argument"))
            return faulty(call->node);
        operands[i] = arguments[i].value;
    }
    Value value =
        build(&checker->builder, call->function->op, arguments[0].type, 0, operands, count);
    return make_operand(checker, value, call->node, PRECISION_NONE);
}

static uint32_t tensor_rank(const Checker *checker, const Operand *tensor) {
    return (uint32_t)integer_of(checker->module, tensor->type->parameters[0]);
}

// tensorSizeARM: tensor, dimension
static Operand lower_tensor_size(Checker *checker, BuiltInCall call) {
    Operand *arguments = call.arguments;
    if (!check_argument_count(checker, &call, 2, 2) ||
        !convert(checker, &arguments[1], U32_TYPE, "the dimension") ||
        !check_known_argument(checker, &arguments[1], "the dimension", 0,
                              tensor_rank(checker, arguments) - 1))
        return faulty(call.node);
    call.result = U32_TYPE;
    return finish_call(checker, &call, (Value[]){arguments[0].value, arguments[1].value}, 2);
}

static bool check_tensor_data(Checker *checker, const Operand *tensor, const Operand *data,
                              bool is_read) {
    const Type *component = scalar_type(tensor->type->scalar);
    if (data->type != component &&
        (data->type->kind != TYPE_ARRAY || data->type->element != component || !data->type->length))
        error_in(checker, data->node, CODE_ARGUMENT, "the data must be '%s', or an array of that",
                 type_name(checker, component));
    else if (!is_read && tensor->traits & TRAIT_READ_ONLY)
        error_in(checker, tensor->node, CODE_NOT_WRITABLE,
                 "the tensor cannot be written, as it is 'readonly'");
    else
        return !is_read || (check_is_readable(checker, tensor) && check_is_writable(checker, data));
    return false;
}

// tensorReadARM and tensorWriteARM: tensor, coordinates, data, [operands], [value out of bounds]
static Operand lower_tensor_transfer(Checker *checker, const BuiltInCall *call) {
    enum {
        NONTEMPORAL = 1,
        HAS_FALLBACK = 2
    };
    Operand *arguments = call->arguments;
    bool is_read = call->function->op == OP_TENSOR_READ;
    uint32_t flags = 0;
    if (call->count > 3) {
        if (!convert(checker, &arguments[3], U32_TYPE, "the operands") ||
            !check_known_argument(checker, &arguments[3], "the operands", 0,
                                  NONTEMPORAL | (is_read ? HAS_FALLBACK : 0)))
            return faulty(call->node);
        flags = (uint32_t)integer_of(checker->module, arguments[3].value);
    }
    bool has_fallback = flags & HAS_FALLBACK;
    const Type *coordinates =
        array_type(checker->module, U32_TYPE, tensor_rank(checker, arguments), 0);
    if (!check_argument_count(checker, call, has_fallback ? 5 : 3, has_fallback ? 5 : 4) ||
        !convert(checker, &arguments[1], coordinates, "the coordinates") ||
        !check_tensor_data(checker, &arguments[0], &arguments[2], is_read) ||
        (has_fallback && !convert(checker, &arguments[4], scalar_type(arguments[0].type->scalar),
                                  "the value out of bounds")))
        return faulty(call->node);

    Value third = !is_read ? arguments[2].value : has_fallback ? arguments[4].value : 0;
    Value operands[] = {arguments[0].value, arguments[1].value, third};
    Value value =
        build(&checker->builder, call->function->op, is_read ? arguments[2].type : VOID_TYPE,
              flags & NONTEMPORAL, operands, third ? 3 : 2);
    if (is_read)
        store(checker, &arguments[2], value);
    return (Operand){.type = VOID_TYPE, .node = call->node};
}

Operand lower_tensor_call(Checker *checker, const BuiltInCall *call) {
    if (call->function->lowering == LOWER_TENSOR_CREATE)
        return lower_tensor_creation(checker, *call);
    if (call->function->lowering == LOWER_TENSOR_UPDATE)
        return lower_tensor_update(checker, call);
    if (!check_argument_count(checker, call, 2, UINT32_MAX) ||
        !check_argument_kind(checker, &call->arguments[0], TYPE_TENSOR, "a tensor"))
        return faulty(call->node);
    return call->function->op == OP_TENSOR_SIZE ? lower_tensor_size(checker, *call)
                                                : lower_tensor_transfer(checker, call);
}
