// Value constructors.

#include "front/wgsl/check/checker.h"
#include "front/wgsl/check/help.h"

typedef struct Construction {
    NodeId node;
    WgslOperand *arguments;
    uint32_t count;
} Construction;

static WgslOperand refuse_construction(WgslChecker *checker, const Construction *construction,
                                       const Type *type, const char *help) {
    enum {
        MOST_LISTED_PARTS = 17
    };
    const char *given = wgsl_type_names(checker, construction->arguments,
                                        min_u32(construction->count, MOST_LISTED_PARTS));
    wgsl_error(checker, construction->node, CODE_CONSTRUCTOR, "'%s' cannot be made from (%s)",
               type ? wgsl_type_name(checker, type)
                    : wgsl_text(checker, wgsl_node(checker, construction->node)->token),
               given);
    report_advice(checker->diagnostics, help);
    return wgsl_faulty(construction->node);
}

static WgslOperand constructed(WgslChecker *checker, const Construction *construction,
                               const Type *type, Value value) {
    WgslOperand result = {.type = type, .value = value, .node = construction->node};
    for (uint32_t i = 0; i < construction->count; i++) {
        result.phase = (uint8_t)later_phase(result.phase, construction->arguments[i].phase);
        result.cause =
            join_causes(&checker->uniformity, result.cause, construction->arguments[i].cause);
    }
    return result;
}

// A composite of `count` arguments from `first` on.
static Value compose(WgslChecker *checker, const Type *type, const WgslOperand *first,
                     uint32_t count) {
    VECTOR_RESERVE(checker->arena, &checker->scratch, count);
    Value *parts = checker->scratch.items + checker->scratch.count;
    for (uint32_t i = 0; i < count; i++)
        parts[i] = first[i].value;
    return build(&checker->builder, OP_CONSTRUCT, type, 0, parts, count);
}

// Whether the arguments have the shapes from which a vector or a matrix is put together.
static bool has_numeric_parts(const Construction *construction, const Type *type) {
    const WgslOperand *arguments = construction->arguments;
    uint32_t total = 0;
    for (uint32_t i = 0; i < construction->count; i++) {
        const Type *part = arguments[i].type;
        if (!is_scalar_or_vector(part))
            return false;
        if (type->kind == TYPE_MATRIX && (part->rows != arguments[0].type->rows ||
                                          (part->rows != 1 && part->rows != type->rows)))
            return false;
        total += part->rows;
    }
    return total == component_count(type) || (total == 1 && type->kind == TYPE_VECTOR);
}

static WgslOperand construct_wgsl_numeric(WgslChecker *checker, const Construction *construction,
                                          const Type *type) {
    WgslOperand *arguments = construction->arguments;
    uint32_t count = construction->count;
    if (count == 1 && is_numeric(arguments[0].type) &&
        with_scalar(arguments[0].type, type->scalar) == type) {
        wgsl_change_scalar(checker, &arguments[0], type->scalar);
        return constructed(checker, construction, type, arguments[0].value);
    }
    if (type->kind == TYPE_SCALAR || !has_numeric_parts(construction, type))
        return refuse_construction(
            checker, construction, type,
            type->kind == TYPE_SCALAR ? "it takes one scalar"
            : type->kind == TYPE_VECTOR
                ? format_string(checker->arena, "it takes one scalar, or exactly %u components",
                                type->rows)
                : "it takes all its columns, or all its components");
    for (uint32_t i = 0; i < count; i++) {
        if (!wgsl_converts(checker, arguments[i].type,
                           with_scalar(arguments[i].type, type->scalar)))
            return refuse_construction(
                checker, construction, type,
                format_string(
                    checker->arena, "its parts must have its own scalar type; %s",
                    wgsl_conversion_advice(checker, &arguments[i],
                                           with_scalar(arguments[i].type, type->scalar))));
    }
    for (uint32_t i = 0; i < count; i++)
        wgsl_change_scalar(checker, &arguments[i], type->scalar);
    if (count == 1)
        return constructed(checker, construction, type,
                           build_splat(&checker->builder, arguments[0].value, type));
    if (type->kind == TYPE_VECTOR || count == type->columns)
        return constructed(checker, construction, type, compose(checker, type, arguments, count));
    Value columns[4];
    for (uint32_t i = 0; i < type->columns; i++)
        columns[i] =
            compose(checker, part_type(type, 0), arguments + (size_t)i * type->rows, type->rows);
    return constructed(checker, construction, type,
                       build(&checker->builder, OP_CONSTRUCT, type, 0, columns, type->columns));
}

static WgslOperand construct_wgsl_aggregate(WgslChecker *checker, const Construction *construction,
                                            const Type *type) {
    if (construction->count != type->length)
        return wgsl_error(checker, construction->node, CODE_CONSTRUCTOR,
                          "'%s' is made of %u value%s, not %u", wgsl_type_name(checker, type),
                          type->length, type->length == 1 ? "" : "s", construction->count);
    uint32_t limit = checker->diagnostics->limits.constant_size;
    if (construction->count > limit)
        return wgsl_error(checker, construction->node, CODE_LIMIT,
                          "a constructor may have %u values at most", limit);
    bool are_sound = true;
    for (uint32_t i = 0; i < construction->count; i++)
        are_sound &= wgsl_convert(checker, &construction->arguments[i], part_type(type, i),
                                  type->kind == TYPE_ARRAY ? "each element" : "this member");
    if (!are_sound)
        return wgsl_faulty(construction->node);
    return constructed(checker, construction, type,
                       compose(checker, type, construction->arguments, construction->count));
}

// The type of 'array', 'vec3' or 'mat2x2' without a template list.
static const Type *inferred_type(WgslChecker *checker, const Construction *construction,
                                 const WgslPredeclared *row) {
    bool is_array = row->kind == WGSL_WORD_ARRAY;
    const Type *common =
        construction->count == 0 && row->columns == 1 ? scalar_type(ABSTRACT_INT) : NULL;
    for (uint32_t i = 0; i < construction->count && (common || i == 0); i++) {
        const Type *type = construction->arguments[i].type;
        if (!is_array)
            type = is_numeric(type) ? scalar_type(type->scalar) : ERROR_TYPE;
        common = i ? wgsl_common_type(checker, common, type) : type;
    }
    if (common && row->columns > 1)
        common = common->scalar == ABSTRACT_INT ? scalar_type(ABSTRACT_FLOAT)
                 : is_float(common->scalar)     ? common
                                                : NULL;
    if (!common || !wgsl_is_constructible(common))
        return refuse_construction(checker, construction, NULL,
                                   row->columns > 1
                                       ? "its parts must have one type of float in common"
                                       : "its parts must have one type in common")
            .type;
    if (is_array)
        return wgsl_array_type(checker, construction->node, common, construction->count, 0);
    return numeric_type(common->scalar, row->columns, row->rows);
}

WgslOperand wgsl_construct(WgslChecker *checker, NodeId node, uint32_t first_argument) {
    NodeId name = wgsl_node(checker, node)->a;
    const WgslPredeclared *row = wgsl_predeclared(checker, name);
    bool is_inferred = !wgsl_node(checker, name)->a && row->scalar == SCALAR_NONE &&
                       (row->kind == WGSL_WORD_ARRAY || row->kind == WGSL_WORD_NUMERIC);
    const Type *type =
        is_inferred ? NULL : wgsl_type(checker, name); // which may move the arguments
    Construction construction = {node, checker->operands.items + first_argument,
                                 checker->operands.count - first_argument};
    if (is_inferred)
        type = inferred_type(checker, &construction, row);
    if (type == ERROR_TYPE)
        return wgsl_faulty(node);
    if (!wgsl_is_constructible(type))
        return wgsl_error(checker, node, CODE_CONSTRUCTOR, "a value of type '%s' cannot be made",
                          wgsl_type_name(checker, type));
    wgsl_set_site(checker, node, PHASE_RUN_TIME);
    if (construction.count == 0)
        return constructed(checker, &construction, type, constant_zero(checker->module, type));
    return is_numeric(type) ? construct_wgsl_numeric(checker, &construction, type)
                            : construct_wgsl_aggregate(checker, &construction, type);
}
