// Conversions and arithmetic on buffer references.

#include "front/glsl/check/extensions/extensions.h"
#include "ir/layout.h"

// Follows casts, and choices by a known condition, from a reference back to what it was made of.
static Value origin_of_reference(const Builder *builder, Value value) {
    while (value_kind(value) == VALUE_INSTRUCTION) {
        const Instruction *made = instruction_at(builder, value);
        if (made->op == OP_BITCAST) {
            value = made->operands[0];
            continue;
        }
        if (made->op != OP_END)
            return value;
        Value results[2] = {made->operands[0], 0};
        for (made--; made->op == OP_BITCAST || made->op == OP_NOP || made->op == OP_ELSE; made--)
            results[1] = made->op == OP_ELSE ? made->operands[0] : results[1];
        if (made->op != OP_IF || !is_known(builder->module, made->operands[0]))
            return value;
        value = results[integer_of(builder->module, made->operands[0])];
    }
    return value;
}

// A constant address that comes back out of references is still a constant.
static Value cast_reference(Builder *builder, Value value, const Type *type) {
    Value origin = is_numeric(type) ? origin_of_reference(builder, value) : 0;
    if (is_known(builder->module, origin) && is_numeric(type_of(builder, origin)))
        value = origin;
    return type == type_of(builder, value) ? value : build_unary(builder, OP_BITCAST, type, value);
}

// Either `type` or the operand's is a reference.
Operand convert_reference(Checker *checker, const Type *type, Operand from, NodeId node) {
    const Type *other = type->kind == TYPE_POINTER ? from.type : type;
    if (other == vector_type(SCALAR_U32, 2))
        require(checker, FEATURE_REFERENCE_UVEC2, node_at(checker, node)->token,
                "converting between a reference and 'uvec2'");
    else if (other->kind != TYPE_POINTER && other != scalar_type(SCALAR_U64))
        return error_in(
            checker, node, CODE_CONSTRUCTOR,
            "a reference converts only to and from 'uint64_t', 'uvec2' and other references");
    Value value = cast_reference(&checker->builder, from.value, type);
    return make_operand(checker, value, node, PRECISION_HIGH);
}

// How far apart two blocks of a reference's type lie, as an i64; 0 after an error.
static Value referent_stride(Checker *checker, const Operand *reference) {
    const Type *block = reference->type->element;
    if (block->length == 0 || block->contains & CONTAINS_UNSIZED_ARRAY) {
        error_in(checker, reference->node, CODE_OPERANDS, "'%s' has no size to step by",
                 type_name(checker, block));
        return 0;
    }
    LayoutRules rules = {block->structure->packing, false};
    uint32_t end = 0;
    for (uint32_t i = 0; i < block->length; i++) {
        const Member *member = member_of(block, i);
        place_member(member, layout_of(member->type, member_rules(rules, member)), &end);
    }
    return constant_bits(checker->module, SCALAR_I64, round_up(end, block->structure->alignment));
}

static Value address_of(Builder *builder, const Operand *reference) {
    Value address = cast_reference(builder, reference->value, scalar_type(SCALAR_U64));
    return build_convert(builder, address, SCALAR_I64);
}

Operand reference_arithmetic(Checker *checker, TokenKind kind, Operand left, Operand right,
                             NodeId node) {
    if (kind == TOKEN_PLUS && left.type->kind != TYPE_POINTER)
        return reference_arithmetic(checker, kind, right, left, node);
    bool is_distance = kind == TOKEN_MINUS && left.type == right.type;
    if (left.type->kind != TYPE_POINTER || (!is_distance && !is_integer_scalar(right.type)))
        return error_in(checker, node, CODE_OPERANDS,
                        "there is no such arithmetic on '%s' and '%s'",
                        type_name(checker, left.type), type_name(checker, right.type));
    uint32_t token = node_at(checker, node)->token;
    Value stride = referent_stride(checker, &left);
    if (!stride ||
        !require(checker, FEATURE_REFERENCE_ARITHMETIC, token, "arithmetic on a reference"))
        return faulty(node);

    Builder *builder = &checker->builder;
    const Type *wide = scalar_type(SCALAR_I64);
    Value address = address_of(builder, &left);
    Value result;
    if (is_distance) {
        Value bytes =
            build_binary(builder, OP_SUBTRACT, wide, address, address_of(builder, &right));
        result = build_binary(builder, OP_DIVIDE, wide, bytes, stride);
    } else {
        Value count = build_convert(builder, right.value, SCALAR_I64);
        Value bytes = build_binary(builder, OP_MULTIPLY, wide, count, stride);
        address =
            build_binary(builder, kind == TOKEN_PLUS ? OP_ADD : OP_SUBTRACT, wide, address, bytes);
        result = build_unary(builder, OP_BITCAST, left.type,
                             build_convert(builder, address, SCALAR_U64));
    }
    return make_operand(checker, result, node, PRECISION_HIGH);
}
