// Parts of things: swizzles and elements.

#include "front/kage/check/checker.h"
#include "front/swizzles.h"

COLD static KageOperand kage_refuse_swizzle(KageChecker *checker, NodeId id, const Type *type) {
    uint32_t token = kage_node(checker, id)->token;
    report_swizzle(checker->diagnostics,
                   &(FaultySwizzle){span_of_token(&checker->unit->tokens, token),
                                    kage_text(checker, token), kage_type_name(checker->arena, type),
                                    type->rows, .has_p = false,
                                    .names_function = kage_word(checker, token)->function != 0});
    return kage_faulty(id);
}

// `base` is not swizzled. An index that is a constant of the IR is in range.
static KageOperand kage_select_element(KageChecker *checker, KageOperand base, Value index) {
    Builder *builder = &checker->builder;
    base.type = part_type(base.type, 0);
    if (base.flags & KAGE_IS_PLACE)
        base.value = build_binary(builder, OP_ELEMENT, base.type, base.value, index);
    else if (is_constant(index))
        base.value =
            build_extract(builder, base.value, (uint32_t)integer_of(checker->module, index));
    else
        base.value = build_binary(builder, OP_INDEX, base.type, base.value, index);
    base.flags &= ~(uint32_t)KAGE_IS_SWIZZLED;
    return base;
}

static KageOperand kage_select_components(KageChecker *checker, KageOperand base, uint32_t swizzle,
                                          uint32_t count) {
    const Type *type = vector_type(base.type->scalar, count);
    if (!(base.flags & KAGE_IS_PLACE))
        return kage_operand(type, build_swizzle(&checker->builder, base.value, swizzle, count),
                            base.node);
    uint32_t composed = 0;
    for (uint32_t i = 0, seen = 0; i < count; i++) {
        uint32_t component = swizzle_component(swizzle, i);
        if (base.flags & KAGE_IS_SWIZZLED)
            component = swizzle_component(base.swizzle, component);
        base.flags |= seen >> component & 1 ? KAGE_HAS_REPEATS : 0;
        seen |= BIT(component);
        composed |= component << (2 * i);
    }
    if (count == 1)
        return kage_select_element(checker, base, constant_i32(checker->module, (int32_t)composed));
    base.type = type;
    base.swizzle = composed;
    base.flags |= KAGE_IS_SWIZZLED;
    return base;
}

NO_INLINE KageOperand kage_check_selector(KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    KageOperand base = kage_check_single(checker, node->a);
    if (kage_is_faulty(&base))
        return base;
    if (base.type->kind != TYPE_VECTOR) {
        kage_error_at(checker, node->token, CODE_MEMBER, "%s has no member '%s'",
                      kage_describe(checker, &base), kage_text(checker, node->token));
        if (base.type->kind != TYPE_SCALAR)
            KAGE_HELP(checker, "index it first, as with '[0]'");
        else if (base.type != BOOL_TYPE)
            KAGE_HELP(checker, "only vectors have swizzles; make one, as with 'vec2(x)'");
        return kage_faulty(id);
    }
    uint32_t swizzle;
    const char *letters = kage_text(checker, node->token);
    uint32_t count = read_swizzle(letters, base.type->rows, false, &swizzle);
    if (count == 0 || letters[count])
        return kage_refuse_swizzle(checker, id, base.type);
    kage_builder_at(checker, node->token);
    base.node = id;
    return kage_select_components(checker, base, swizzle, count);
}

// The component of a place that an index into its swizzle stands for.
static Value kage_index_through_swizzle(KageChecker *checker, const KageOperand *base,
                                        Value index) {
    uint64_t components[4];
    for (uint32_t i = 0; i < COUNT_OF(components); i++)
        components[i] = swizzle_component(base->swizzle, i);
    const Type *type = with_scalar(base->type, SCALAR_I32);
    Value table = constant_from_components(checker->module, type, components);
    return kage_select_element(checker, kage_operand(type, table, 0), index).value;
}

NO_INLINE KageOperand kage_check_index(KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    KageOperand base = kage_check_single(checker, node->a);
    KageOperand index = kage_check_value(checker, node->b);
    if (base.type->kind == TYPE_SCALAR)
        base = kage_error_in(checker, node->a, CODE_INDEX, "%s cannot be indexed",
                             kage_describe(checker, &base));
    if (!kage_require_type(checker, &index, I32_TYPE, "an index") || kage_is_faulty(&base))
        return kage_faulty(id);
    uint32_t count = part_count(base.type);
    if (kage_is_exact(&index) && (uint64_t)kage_exact_to_integer(index.exact) >= count) {
        kage_error_in(checker, node->b, CODE_INDEX, "the index %lld is out of range for '%s'",
                      (long long)kage_exact_to_integer(index.exact),
                      kage_type_name(checker->arena, base.type));
        return kage_faulty(id);
    }
    Value value = kage_value(checker, &index);
    // To Kage this is an index at run time, and out of range it may give any element.
    if (is_constant(value) && (uint64_t)integer_of(checker->module, value) >= count)
        value = constant_i32(checker->module, 0);
    kage_builder_at(checker, node->token);
    if (base.flags & KAGE_IS_SWIZZLED)
        value = kage_index_through_swizzle(checker, &base, value);
    base.node = id;
    return kage_select_element(checker, base, value);
}
