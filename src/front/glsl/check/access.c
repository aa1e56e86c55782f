// Parts of things: members, swizzles, elements, and '.length()'.

#include "front/glsl/advice.h"
#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"
#include "front/members.h"
#include "front/suggest.h"
#include "front/swizzles.h"

// A part of an operand, which keeps what is known of the whole.
static Operand part_of(Checker *checker, Operand whole, Value part, NodeId node) {
    if (value_kind(part) == VALUE_INSTRUCTION && !(whole.flags & IS_PLACE))
        instruction_at(&checker->builder, part)->flags |= whole.precision & FLAG_PRECISION_MASK;
    whole.type = type_of(&checker->builder, part);
    whole.value = part;
    whole.node = node;
    whole.flags &= (uint8_t)~IS_SWIZZLED;
    return copy_operand(&whole);
}

Operand select_member(Checker *checker, Operand base, uint32_t index, NodeId node) {
    const Member *member = member_of(base.type, index);
    Op op = base.flags & IS_PLACE ? OP_MEMBER : OP_EXTRACT;
    if (UNLIKELY(member->attributes.built_in == BUILT_IN_POINT_SIZE) &&
        in_stage(checker, TESC | TESE | GEOM))
        require(checker, FEATURE_POINT_SIZE_IN_BLOCKS, node_at(checker, node)->token, NULL);
    base.traits |= member->attributes.traits;
    base.precision = member->attributes.precision;
    Value part = build(&checker->builder, op, member->type, index, &base.value, 1);
    return part_of(checker, base, part, node);
}

static Operand check_member(Checker *checker, Operand base, NodeId node) {
    uint32_t token = node_at(checker, node)->token;
    Name name = name_at(checker, token);
    const Type *type = base.type;
    uint32_t index = find_member(checker->arena, &checker->member_index, type->id,
                                 type->structure->members, type->length, name);
    if (index < type->length)
        return select_member(checker, base, index, node);
    if (name_entry(checker->names, name)->is_excused)
        return faulty(node);
    error_at(checker, token, CODE_MEMBER, "'%s' has no member '%s'", type_name(checker, base.type),
             text_at(checker, token));
    suggest_member(checker->diagnostics, checker->names, type, text_at(checker, token));
    return faulty(node);
}

COLD static Operand refuse_swizzle(Checker *checker, NodeId node, const Type *type) {
    uint32_t token = node_at(checker, node)->token;
    report_swizzle(checker->diagnostics,
                   &(FaultySwizzle){token_span(checker->unit, token), text_at(checker, token),
                                    type_name(checker, type), type->rows, .has_p = true,
                                    .names_function = word_at(checker, token)->function != 0});
    return faulty(node);
}

static Operand select_element(Checker *checker, Operand base, Value index, NodeId node) {
    Builder *builder = &checker->builder;
    const Type *type = part_type(base.type, 0);
    Value part;
    if (base.flags & IS_PLACE)
        part = build_binary(builder, OP_ELEMENT, type, base.value, index);
    else if (is_known(checker->module, index) && !base.type->size &&
             base.type->kind != TYPE_COOPERATIVE_MATRIX &&
             integer_of(checker->module, index) <= MAX_IMMEDIATE)
        part = build_extract(builder, base.value, (uint32_t)integer_of(checker->module, index));
    else
        part = build_binary(builder, OP_INDEX, type, base.value, index);
    return part_of(checker, base, part, node);
}

static Operand select_components(Checker *checker, Operand base, uint32_t swizzle, uint32_t count,
                                 NodeId node) {
    if (base.type->kind == TYPE_SCALAR && count > 1)
        load(checker, &base);
    if (!(base.flags & IS_PLACE))
        return part_of(checker, base, build_swizzle(&checker->builder, base.value, swizzle, count),
                       node);
    if (base.type->kind == TYPE_SCALAR)
        return part_of(checker, base, base.value, node);

    if (base.flags & IS_SWIZZLED) {
        uint32_t composed = 0;
        for (uint32_t i = 0; i < count; i++)
            composed |= swizzle_component(base.swizzle, swizzle_component(swizzle, i)) << (2 * i);
        swizzle = composed;
    }
    if (count == 1)
        return select_element(checker, base, constant_i32(checker->module, (int32_t)swizzle), node);
    base.type = vector_type(base.type->scalar, count);
    base.swizzle = (uint8_t)swizzle;
    base.flags |= IS_SWIZZLED;
    for (uint32_t i = 0, seen = 0; i < count; i++) {
        base.flags |= seen >> swizzle_component(swizzle, i) & 1 ? HAS_REPEATS : 0;
        seen |= BIT(swizzle_component(swizzle, i));
    }
    base.node = node;
    return base;
}

static Operand dereference(Checker *checker, Operand pointer) {
    load(checker, &pointer);
    const Type *block = pointer.type->element;
    if (block->length == 0)
        return error_in(checker, pointer.node, CODE_INVALID_TYPE,
                        "the members of '%s' have not been declared yet",
                        type_name(checker, block));
    uint32_t traits =
        pointer.root && pointer.root->kind == SYMBOL_VALUE ? pointer.root->referent_traits : 0;
    Value place = build(&checker->builder, OP_DEREFERENCE, block, traits, &pointer.value, 1);
    return (Operand){.type = block,
                     .value = place,
                     .node = pointer.node,
                     .traits = traits,
                     .flags = IS_PLACE,
                     .space = SPACE_PHYSICAL};
}

NO_INLINE Operand check_field(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    Operand base = check_expression(checker, node->a);
    builder_at(checker, node->token);
    if (base.type->kind == TYPE_POINTER)
        base = dereference(checker, base);
    else if (base.type->kind == TYPE_BUFFER)
        base = open_buffer(checker, base);
    if (base.type->kind == TYPE_STRUCT && base.type != checker->color_standard)
        return check_member(checker, base, id);
    if (is_faulty(&base))
        return base;
    if (!is_scalar_or_vector(base.type)) {
        error_at(checker, node->token, CODE_MEMBER, "'%s' has no member '%s'",
                 type_name(checker, base.type), text_at(checker, node->token));
        if (word_at(checker, node->token)->special == SPECIAL_LENGTH)
            HELP(checker, "write 'length()'");
        else if (base.type->kind == TYPE_ARRAY || base.type->kind == TYPE_MATRIX ||
                 is_long_vector(base.type))
            HELP(checker, "index it first, as with '[0]'");
        return faulty(id);
    }
    uint32_t swizzle;
    const char *letters = text_at(checker, node->token);
    uint32_t count = read_swizzle(letters, base.type->rows, true, &swizzle);
    if (count == 0 || letters[count])
        return refuse_swizzle(checker, id, base.type);
    if (base.type->kind == TYPE_SCALAR &&
        !require(checker, FEATURE_PACK_420, node->token, "swizzling a scalar"))
        return faulty(id);
    if (UNLIKELY(base.type->contains & checker->storage_only_scalars) && count > 1)
        check_arithmetic(checker, base.type, node->token);
    return select_components(checker, base, swizzle, count, id);
}

// The default of such a size bounds the indexes, and that of one computed from it doesn't.
COLD static bool is_named_parameter(const Checker *checker, Value size) {
    const Module *module = checker->module;
    for (uint32_t i = 0; i < module->named_constants.count; i++) {
        if (module->named_constants.items[i].value == size)
            return constant_at(module, size)->kind == CONSTANT_PARAMETER;
    }
    return false;
}

static bool check_known_index(Checker *checker, const Operand *base, const Operand *index) {
    int64_t number = integer_of(checker->module, index->value);
    const Type *type = base->type;
    bool has_bound = !is_unsized_array(type) && type->kind != TYPE_COOPERATIVE_MATRIX &&
                     !(type->size && is_long_vector(type));
    if (number >= 0 && number < (has_bound ? part_count(type) : INT32_MAX))
        return true;
    if (number >= 0 && type->size && number < INT32_MAX && !is_named_parameter(checker, type->size))
        return true;
    if (number >= 0 && scalar_bits(index->type->scalar) == 64 && is_runtime_array(checker, base))
        return true;
    error_in(checker, index->node, CODE_INDEX, "the index %lld is out of range for '%s'",
             (long long)number, type_name(checker, type));
    return false;
}

// Some arrays may be indexed by a variable only in later versions, or never.
static void check_variable_index(Checker *checker, const Operand *base, const Operand *index) {
    const Type *element = without_arrays(base->type);
    uint32_t token = node_at(checker, index->node)->token;
    bool is_es = checker->language.is_es;
    bool is_descriptor =
        (element->contains & CONTAINS_RESOURCE) ||
        (is_block(element) && (base->space == SPACE_UNIFORM || base->space == SPACE_STORAGE));
    if (is_es && base->space == SPACE_OUTPUT && in_stage(checker, FRAG) &&
        base->type->kind == TYPE_ARRAY && base->root->binding.depth > 0)
        error_in(checker, index->node, CODE_NOT_CONSTANT,
                 "in GLSL ES, an array of fragment outputs needs a constant index");
    else if (!is_descriptor || has(checker, FEATURE_NONUNIFORM) || checker->has_handles ||
             !has(checker, FEATURE_V130))
        return; // the first versions leave it to the driver
    else if (is_es && base->space == SPACE_STORAGE && under(checker, UNDER_GL_DRIVER))
        error_in(checker, index->node, CODE_NOT_CONSTANT,
                 "in GLSL ES, an array of buffers needs a constant index");
    else if (is_es || (element->kind == TYPE_IMAGE && element->image.usage != IMAGE_STORAGE) ||
             (base->space == SPACE_UNIFORM && under(checker, UNDER_GL_DRIVER)))
        require(checker, FEATURE_GPU_SHADER5, token, "a variable index into an array of resources");
}

static bool is_invocation_id(const Checker *checker, const Operand *index) {
    return node_at(checker, index->node)->kind == NODE_NAME && index->root &&
           value_kind(index->root->value) == VALUE_GLOBAL &&
           global_at(checker->module, index->root->value)->attributes.built_in ==
               BUILT_IN_INVOCATION_ID;
}

// For 'v.zx[i]': the index into the vector itself.
static Value unswizzled_index(Checker *checker, const Operand *base, Value index) {
    uint64_t components[4];
    for (uint32_t i = 0; i < base->type->rows; i++)
        components[i] = swizzle_component(base->swizzle, i);
    const Type *type = vector_type(SCALAR_I32, base->type->rows);
    Operand table = {.type = type,
                     .value = constant_from_components(checker->module, type, components)};
    return select_element(checker, table, index, 0).value;
}

Operand index_operand(Checker *checker, Operand base, NodeId id) {
    const Node *node = node_at(checker, id);
    if (!node->b)
        return is_faulty(&base) ? base : error_in(checker, id, CODE_SYNTAX, "the index is missing");
    if (base.type->kind == TYPE_POINTER)
        load(checker, &base);
    Operand index = check_value(checker, node->b);
    builder_at(checker, node->token);
    TypeKind kind = base.type->kind;
    if (is_faulty(&base) || is_faulty(&index))
        return faulty(id);
    if (kind == TYPE_POINTER)
        return reference_arithmetic(checker, TOKEN_PLUS, base, index, id);
    if (kind != TYPE_ARRAY && kind != TYPE_VECTOR && kind != TYPE_MATRIX &&
        kind != TYPE_COOPERATIVE_MATRIX && !is_long_vector(base.type))
        return error_in(checker, id, CODE_INDEX, "'%s' cannot be indexed",
                        type_name(checker, base.type));
    if (!is_integer_scalar(index.type)) {
        error_in(checker, node->b, CODE_INDEX, "an index must be 'int' or 'uint', not '%s'",
                 type_name(checker, index.type));
        if (index.type->kind == TYPE_SCALAR)
            HELP(checker, "convert it with 'int(...)'");
        return faulty(id);
    }
    if (UNLIKELY(scalar_bits(index.type->scalar) != 32 || checker->promotes_indices) &&
        !settle_index_width(checker, &base, &index))
        return faulty(id);
    if (UNLIKELY(base.type->contains & checker->storage_only_scalars) && kind == TYPE_VECTOR)
        check_arithmetic(checker, base.type, node->token);

    if (!is_known(checker->module, index.value))
        check_variable_index(checker, &base, &index);
    else if (!check_known_index(checker, &base, &index))
        return faulty(id);
    if (is_unsized_array(base.type))
        note_array_index(checker, &base, &index);
    if (in_stage(checker, TESC) && base.space == SPACE_OUTPUT &&
        value_kind(base.value) == VALUE_GLOBAL && !(base.traits & TRAIT_PATCH) &&
        !is_invocation_id(checker, &index))
        base.flags |= IS_OTHER_VERTEX;

    Value number =
        base.flags & IS_SWIZZLED ? unswizzled_index(checker, &base, index.value) : index.value;
    Operand element = select_element(checker, base, number, id);
    element.flags |= index.flags & IS_NONUNIFORM;
    if (element.flags & IS_NONUNIFORM && element.flags & IS_PLACE)
        instruction_at(&checker->builder, element.value)->flags |= FLAG_NONUNIFORM;
    return copy_operand(&element);
}

NO_INLINE Operand check_index(Checker *checker, NodeId id) {
    NodeId base = node_at(checker, id)->a;
    if (UNLIKELY(checker->has_geometry4) && names_vertex_array(checker, base))
        return check_vertex_array(checker, id);
    return index_operand(checker, check_expression(checker, base), id);
}

// The length as an integer, or 0 after an error.
static Value length_of(Checker *checker, const Operand *base, uint32_t token, bool is_wide) {
    Builder *builder = builder_at(checker, token);
    const Type *type = base->type;
    if (type->kind == TYPE_COOPERATIVE_MATRIX) {
        Value zero = constant_zero(checker->module, type);
        if (!is_matrix_without_use(type))
            return build_unary(builder, OP_COOPERATIVE_LENGTH, U32_TYPE, zero);
        // A constant expression, although only the driver knows its value.
        return constant_operation(checker->module, OP_COOPERATIVE_LENGTH, 0, &zero, 1,
                                  constant_i32(checker->module, 1));
    }
    if (type->kind == TYPE_VECTOR || type->kind == TYPE_MATRIX) {
        if (!checker->language.is_es &&
            !require(checker, FEATURE_PACK_420, token, "the length of a vector or matrix") &&
            type->kind == TYPE_VECTOR)
            HELP(checker, "for its magnitude, write 'length(v)'; to count its components, use "
                          "'#version 420'");
    } else if (type->kind != TYPE_ARRAY && !is_long_vector(type)) {
        error_at(checker, token, CODE_MEMBER, "'%s' has no length", type_name(checker, type));
        return 0;
    }
    require(checker, FEATURE_ARRAY_VALUES, token, NULL);
    if (!is_unsized_array(type))
        return type->size ? type->size : constant_u32(checker->module, part_count(type));
    if (base->space == SPACE_STORAGE && is_runtime_array(checker, base)) {
        if (is_wide)
            use_wide_indexing(checker, token);
        const Type *result = scalar_type(is_wide ? SCALAR_U64 : SCALAR_U32);
        return build_unary(builder, OP_ARRAY_LENGTH, result, base->value);
    }
    error_at(checker, token, CODE_ARRAY_SIZE,
             "the array has no size yet, or none that can be asked for");
    return 0;
}

Operand check_method_call(Checker *checker, NodeId id) {
    const Node *call = node_at(checker, id);
    const Node *method = node_at(checker, call->a);
    Operand base = check_expression(checker, method->a);
    if (is_faulty(&base))
        return base;
    bool is_wide = word_at(checker, method->token)->special == SPECIAL_LENGTH64;
    if (is_wide && !require(checker, FEATURE_WIDE_INDEXING, method->token, NULL))
        return faulty(id);
    if (word_at(checker, method->token)->special != SPECIAL_LENGTH && !is_wide) {
        const char *name = text_at(checker, method->token);
        error_in(checker, call->a, CODE_MEMBER,
                 "'%s' cannot be called; the only method is 'length'", name);
        if (word_at(checker, method->token)->function)
            HELP(checker, "it is a function: write '%s(v)'", name);
        else
            report_advice(checker->diagnostics, advice_on(name));
        return faulty(id);
    }
    if (list_at(checker, call->b).count)
        return error_in(checker, id, CODE_ARGUMENT, "'length' takes no arguments");
    Value length = length_of(checker, &base, method->token, is_wide);
    if (!length)
        return faulty(id);
    Precision precision = is_constant(length) ? PRECISION_NONE : PRECISION_HIGH;
    return make_operand(checker,
                        build_convert(&checker->builder, length, is_wide ? SCALAR_I64 : SCALAR_I32),
                        id, precision);
}
