// Members, swizzles and indexes, of values and of references.

#include "front/members.h"
#include "front/suggest.h"
#include "front/wgsl/check/checker.h"
#include "front/wgsl/check/help.h"

void wgsl_dereference(WgslOperand *operand) {
    const Type *pointer = operand->type;
    operand->type = pointer->element;
    operand->space = (uint8_t)wgsl_pointer_space(pointer);
    operand->access = (uint8_t)wgsl_pointer_access(pointer);
    operand->form |= WGSL_IS_REFERENCE;
}

static WgslOperand access_base(WgslChecker *checker, NodeId node) {
    WgslOperand base = wgsl_expression(checker, wgsl_node(checker, node)->a);
    if (base.type->kind == TYPE_PLACE)
        wgsl_dereference(&base);
    return base;
}

// Turns an operand into its part with that number.
static void take_part(WgslChecker *checker, WgslOperand *base, uint32_t number) {
    const Type *whole = base->type;
    base->type = part_type(whole, number);
    if (!(base->form & WGSL_IS_REFERENCE)) {
        base->value = build_extract(&checker->builder, base->value, number);
        return;
    }
    base->form |= WGSL_IS_PART | (whole->kind == TYPE_VECTOR ? WGSL_IS_COMPONENT : 0);
    base->value = wgsl_part_place(checker, base->value, number);
}

static WgslOperand struct_member(WgslChecker *checker, WgslOperand base, uint32_t token) {
    const Type *type = base.type;
    uint32_t index =
        find_member(checker->arena, &checker->member_index, type->id, type->structure->members,
                    type->length, checker->tokens[token].name);
    if (index < type->length) {
        take_part(checker, &base, index);
        return base;
    }
    const char *name = wgsl_text(checker, token);
    wgsl_error_at(checker, token, CODE_MEMBER, "'%s' has no member '%s'",
                  wgsl_type_name(checker, type), name);
    suggest_member(checker->diagnostics, &checker->module->names, type, name);
    return wgsl_faulty(base.node);
}

// The component that a letter names, plus 4 if it is a colour; or -1.
static int swizzle_letter(char letter) {
    static const int8_t numbers[26] = {['x' - 'a'] = 1, ['y' - 'a'] = 2, ['z' - 'a'] = 3,
                                       ['w' - 'a'] = 4, ['r' - 'a'] = 5, ['g' - 'a'] = 6,
                                       ['b' - 'a'] = 7, ['a' - 'a'] = 8};
    return letter >= 'a' && letter <= 'z' ? numbers[letter - 'a'] - 1 : -1;
}

static WgslOperand vector_swizzle(WgslChecker *checker, WgslOperand base, uint32_t token) {
    const char *letters = wgsl_text(checker, token);
    uint32_t swizzle = 0;
    uint32_t count = 0;
    for (; letters[count]; count++) {
        int number = swizzle_letter(letters[count]);
        if (number < 0 || count == 4 || number / 4 != swizzle_letter(letters[0]) / 4) {
            wgsl_error_at(
                checker, token, CODE_SWIZZLE,
                "'%s' is no swizzle: that has up to four letters, all of 'xyzw' or all of 'rgba'",
                letters);
            return wgsl_faulty(0);
        }
        if (number % 4 >= base.type->rows) {
            wgsl_error_at(checker, token, CODE_SWIZZLE, "'%s' has no component '%c'",
                          wgsl_type_name(checker, base.type), letters[count]);
            return wgsl_faulty(0);
        }
        swizzle |= (uint32_t)(number % 4) << (2 * count);
    }
    if (count == 1) {
        take_part(checker, &base, swizzle);
        return base;
    }
    wgsl_load(checker, &base);
    base.type = vector_type(base.type->scalar, count);
    base.value = build_swizzle(&checker->builder, base.value, swizzle, count);
    return base;
}

WgslOperand wgsl_member(WgslChecker *checker, NodeId node) {
    WgslOperand base = access_base(checker, node);
    uint32_t token = wgsl_node(checker, node)->token;
    base.node = node;
    if (base.type->kind == TYPE_VECTOR)
        return vector_swizzle(checker, base, token);
    if (base.type->kind == TYPE_STRUCT)
        return struct_member(checker, base, token);
    if (wgsl_is_faulty(&base))
        return base;
    wgsl_error_at(checker, token, CODE_MEMBER, "'%s' has no members, and so no '%s'",
                  wgsl_type_name(checker, base.type), wgsl_text(checker, token));
    return wgsl_faulty(0);
}

Value wgsl_bound(WgslChecker *checker, Value index, Value count) {
    Builder *builder = &checker->builder;
    if (!checker->unit->options.has_guards)
        return is_known(checker->module, index) ? build_convert(builder, index, SCALAR_U32) : index;
    index = build_convert(builder, index, SCALAR_U32);
    const Type *type = type_of(builder, count);
    Value last = build_binary(builder, OP_SUBTRACT, type, count, wgsl_number(checker, type, 1));
    return build_binary(builder, OP_MIN, type, index, last);
}

// The count of what can be indexed, or 0 where that is not constant and no guard needs it.
static Value indexed_count(WgslChecker *checker, const WgslOperand *base) {
    if (base->type->kind != TYPE_ARRAY)
        return constant_u32(checker->module, part_count(base->type));
    if (base->type->length)
        return wgsl_array_count(checker, base->type);
    bool has_guards = checker->unit->options.has_guards;
    return has_guards ? build_unary(&checker->builder, OP_ARRAY_LENGTH, U32_TYPE, base->value) : 0;
}

// Replaces an index that is known to be out of bounds.
static void check_index_bounds(WgslChecker *checker, const Type *type, Value count,
                               WgslOperand *index) {
    int64_t number = integer_of(checker->module, index->value);
    int64_t known_count =
        is_known(checker->module, count) ? integer_of(checker->module, count) : INT64_MAX;
    if (number >= 0 && number < known_count)
        return;
    Phase phase =
        later_phase(index->phase, type->size && number >= 0 ? PHASE_OVERRIDE : PHASE_CONST);
    wgsl_fault(checker, phase, index->node, CODE_INDEX, "the index %lld is outside '%s'",
               (long long)number, wgsl_type_name(checker, type));
    index->value = constant_zero(checker->module, index->type);
}

WgslOperand wgsl_index(WgslChecker *checker, NodeId node) {
    WgslOperand base = access_base(checker, node);
    WgslOperand index = wgsl_value(checker, wgsl_node(checker, node)->b);
    if (wgsl_is_faulty(&base) || wgsl_is_faulty(&index))
        return wgsl_faulty(node);
    if (base.type->kind < TYPE_VECTOR || base.type->kind > TYPE_ARRAY || wgsl_is_buffer(base.type))
        return wgsl_error(checker, base.node, CODE_INDEX, "'%s' cannot be indexed",
                          wgsl_type_name(checker, base.type));
    if (!is_integer_scalar(index.type)) {
        wgsl_error(checker, index.node, CODE_INDEX, "an index must be an integer, not '%s'",
                   wgsl_type_name(checker, index.type));
        report_advice(checker->diagnostics, wgsl_conversion_advice(checker, &index, U32_TYPE));
        return wgsl_faulty(node);
    }
    wgsl_concretize(checker, &index);
    if (index.phase != PHASE_CONST)
        wgsl_concretize(checker, &base);
    const Type *whole = base.type;
    Value count = indexed_count(checker, &base);
    if (wgsl_is_evaluated(checker, &index))
        check_index_bounds(checker, whole, count, &index);
    Value number = wgsl_bound(checker, index.value, count);

    base.node = node;
    base.phase = (uint8_t)later_phase(base.phase, index.phase);
    base.cause = join_causes(&checker->uniformity, base.cause, index.cause);
    bool is_reference = base.form & WGSL_IS_REFERENCE;
    // Without guards, a 'let' can be known to be out of bounds.
    if (!is_reference && is_known(checker->module, number) &&
        integer_of(checker->module, number) < min_u32(part_count(whole), MAX_IMMEDIATE)) {
        take_part(checker, &base, (uint32_t)integer_of(checker->module, number));
        return base;
    }
    base.type = part_type(whole, 0);
    base.value = build_binary(&checker->builder, is_reference ? OP_ELEMENT : OP_INDEX, base.type,
                              base.value, number);
    if (is_reference)
        base.form |= WGSL_IS_PART | (whole->kind == TYPE_VECTOR ? WGSL_IS_COMPONENT : 0);
    return base;
}
