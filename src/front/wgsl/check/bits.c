// The built-in functions on integers and bits that take several operations of the IR.

#include "front/wgsl/check/checker.h"

// Combines the components of a vector from left to right.
static Value reduce_components(WgslChecker *checker, Op op, Value vector) {
    Builder *builder = &checker->builder;
    const Type *type = type_of(builder, vector);
    Value result = build_extract(builder, vector, 0);
    for (uint32_t i = 1; i < type->rows; i++)
        result = wgsl_apply_binary(checker, op, scalar_type(type->scalar), result,
                                   build_extract(builder, vector, i));
    return result;
}

static Value integer_dot(WgslChecker *checker, Value a, Value b) {
    const Type *type = type_of(&checker->builder, a);
    return reduce_components(checker, OP_ADD, wgsl_apply_binary(checker, OP_MULTIPLY, type, a, b));
}

// Where no bit is set, the IR finds -1.
static Value count_zeros(WgslChecker *checker, const WgslCall *call) {
    Builder *builder = &checker->builder;
    const Type *type = with_scalar(call->result, SCALAR_U32);
    Value bits = build_convert(builder, call->arguments[0].value, SCALAR_U32);
    Value found = build_unary(builder, call->function->op, type, bits);
    Value count =
        call->function->op == OP_FIND_MSB
            ? build_binary(builder, OP_SUBTRACT, type, wgsl_number(checker, type, 31), found)
            : build_binary(builder, OP_MIN, type, found, wgsl_number(checker, type, 32));
    return build_convert(builder, count, call->result->scalar);
}

static Value lower_bit_field(WgslChecker *checker, const WgslCall *call) {
    Module *module = checker->module;
    Builder *builder = &checker->builder;
    WgslOperand *offset = &call->arguments[call->count - 2];
    WgslOperand *count = &call->arguments[call->count - 1];
    bool are_known = is_known(module, offset->value) && is_known(module, count->value);
    int64_t end =
        are_known ? integer_of(module, offset->value) + integer_of(module, count->value) : 0;
    if (end > 32)
        wgsl_fault(checker, later_phase(offset->phase, count->phase), call->node, CODE_ARGUMENT,
                   "the offset and the count come to %lld, which is more than 32 bits",
                   (long long)end);
    if (are_known || checker->unit->options.has_guards) {
        Value width = constant_u32(module, 32);
        offset->value = build_binary(builder, OP_MIN, U32_TYPE, offset->value, width);
        Value room = build_binary(builder, OP_SUBTRACT, U32_TYPE, width, offset->value);
        count->value = build_binary(builder, OP_MIN, U32_TYPE, count->value, room);
    }
    return wgsl_lower_plainly(checker, call);
}

// Four shifts, from `first` in steps of `step`.
static Value byte_shifts(WgslChecker *checker, int first, int step) {
    uint64_t amounts[4];
    for (int i = 0; i < 4; i++) {
        int amount = first + i * step;
        amounts[i] = (uint64_t)amount;
    }
    return constant_from_components(checker->module, vector_type(SCALAR_U32, 4), amounts);
}

static Value pack_four_bytes(WgslChecker *checker, const WgslCall *call) {
    Builder *builder = &checker->builder;
    const Type *type = call->arguments[0].type;
    const Type *words = vector_type(SCALAR_U32, 4);
    Value bytes = call->arguments[0].value;
    if (call->function->op == OP_CLAMP) {
        double lowest = is_signed(type->scalar) ? INT8_MIN : 0;
        bytes = wgsl_clamp(checker, bytes, lowest, lowest + UINT8_MAX);
    }
    bytes = build_convert(builder, bytes, SCALAR_U32);
    bytes = build_binary(builder, OP_BIT_AND, words, bytes, wgsl_number(checker, words, UINT8_MAX));
    bytes = build_binary(builder, OP_SHIFT_LEFT, words, bytes, byte_shifts(checker, 0, 8));
    return reduce_components(checker, OP_BIT_OR, bytes);
}

// Each byte goes to the top, and comes down again with its sign.
static Value unpack_four_bytes(WgslChecker *checker, Value word, Scalar scalar) {
    Builder *builder = &checker->builder;
    const Type *type = vector_type(scalar, 4);
    Value bytes = build_splat(builder, build_convert(builder, word, scalar), type);
    bytes = build_binary(builder, OP_SHIFT_LEFT, type, bytes, byte_shifts(checker, 24, -8));
    return build_binary(builder, OP_SHIFT_RIGHT, type, bytes, byte_shifts(checker, 24, 0));
}

// How many bits a type has that can be cast, or 0.
static uint32_t castable_bits(const Type *type) {
    bool is_castable = is_scalar_or_vector(type) && type->scalar != SCALAR_BOOL;
    return is_castable ? scalar_bits(type->scalar) * type->rows : 0;
}

static Value lower_bitcast(WgslChecker *checker, WgslCall *call) {
    if (!wgsl_has_arguments(checker, call, 1))
        return wgsl_refuse(call);
    WgslOperand operand = call->arguments[0];
    const Type *to = wgsl_template_type(checker, call);
    if (to == ERROR_TYPE)
        return wgsl_refuse(call);
    // An abstract operand becomes the best concrete type that has the right size.
    const Type *from = operand.type;
    if (wgsl_is_abstract(from) && is_scalar_or_vector(from)) {
        Scalar scalar = from->scalar == ABSTRACT_FLOAT ? SCALAR_F32 : SCALAR_I32;
        if (from->scalar == ABSTRACT_INT && with_scalar(from, SCALAR_U32) == to)
            scalar = SCALAR_U32;
        if (castable_bits(to) == 16u * from->rows)
            scalar = SCALAR_F16;
        from = with_scalar(from, scalar);
    }
    if (!castable_bits(to) || castable_bits(from) != castable_bits(to)) {
        wgsl_error(checker, call->node, CODE_NO_OVERLOAD,
                   "'bitcast' works between numbers and vectors of one size, not from '%s' to '%s'",
                   wgsl_type_name(checker, operand.type), wgsl_type_name(checker, to));
        return wgsl_refuse(call);
    }
    wgsl_change_scalar(checker, &operand, from->scalar);
    wgsl_set_site(checker, call->node, operand.phase);
    call->result = to;
    return from == to ? operand.value : wgsl_apply(checker, OP_BITCAST, to, &operand.value, 1);
}

Value wgsl_lower_bits(WgslChecker *checker, WgslCall *call) {
    const WgslOperand *arguments = call->arguments;
    switch (call->function->lowering) {
    case WGSL_LOWER_INTEGER_DOT:
        return integer_dot(checker, arguments[0].value, arguments[1].value);
    case WGSL_LOWER_COUNT_ZEROS:
        return count_zeros(checker, call);
    case WGSL_LOWER_BIT_FIELD:
        return lower_bit_field(checker, call);
    case WGSL_LOWER_PACK_BYTES:
        return pack_four_bytes(checker, call);
    case WGSL_LOWER_UNPACK_BYTES:
        return unpack_four_bytes(checker, arguments[0].value, call->result->scalar);
    case WGSL_LOWER_PACKED_DOT: {
        Value left = unpack_four_bytes(checker, arguments[0].value, call->result->scalar);
        return integer_dot(checker, left,
                           unpack_four_bytes(checker, arguments[1].value, call->result->scalar));
    }
    default:
        return lower_bitcast(checker, call);
    }
}
