// Reading, writing and implicitly converting operands.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/help.h"
#include "front/glsl/check/opengl/opengl.h"

// Narrower targets are better, and an integer prefers 'float' to any other floating-point type.
#define NO RANK_IMPOSSIBLE
#define NO_SMALL NO, NO, NO, NO, NO, NO, NO
#define NO_INTEGERS NO, NO, NO, NO, NO, NO, NO, NO, NO
// clang-format off
static const ConversionRanks ALL_CONVERSIONS = {{
    //         bool i8  u8  i16 u16 i32 u32 i64 u64 bf16 f16 f32 f64
    /* bool */ {0,  NO, NO, NO, NO, NO, NO, NO, NO, NO,  NO, NO, NO, NO_SMALL},
    /* i8   */ {NO, 0,  2,  3,  4,  1,  5,  6,  7,  NO,  9,  8,  10, NO_SMALL},
    /* u8   */ {NO, NO, 0,  3,  4,  1,  5,  6,  7,  NO,  9,  8,  10, NO_SMALL},
    /* i16  */ {NO, NO, NO, 0,  4,  1,  5,  6,  7,  NO,  9,  8,  10, NO_SMALL},
    /* u16  */ {NO, NO, NO, NO, 0,  1,  5,  6,  7,  NO,  9,  8,  10, NO_SMALL},
    /* i32  */ {NO, NO, NO, NO, NO, 0,  5,  6,  7,  NO,  NO, 8,  10, NO_SMALL},
    /* u32  */ {NO, NO, NO, NO, NO, NO, 0,  6,  7,  NO,  NO, 8,  10, NO_SMALL},
    /* i64  */ {NO, NO, NO, NO, NO, NO, NO, 0,  7,  NO,  NO, NO, 10, NO_SMALL},
    /* u64  */ {NO, NO, NO, NO, NO, NO, NO, NO, 0,  NO,  NO, NO, 10, NO_SMALL},
    /* bf16 */ {NO, NO, NO, NO, NO, NO, NO, NO, NO, 0,   NO, 1,  2, NO_SMALL},
    /* f16  */ {NO, NO, NO, NO, NO, NO, NO, NO, NO, NO,  0,  1,  2, NO_SMALL},
    /* f32  */ {NO, NO, NO, NO, NO, NO, NO, NO, NO, NO,  NO, 0,  1, NO_SMALL},
    /* f64  */ {NO, NO, NO, NO, NO, NO, NO, NO, NO, NO,  NO, NO, 0, NO_SMALL},
    //                         bf16 f16 f32 f64 e5m2 e4m3 e3m2 e2m3 e2m1 ue8m0 mxint8
    /* e5m2 */   {NO_INTEGERS, 3,   2,  1,  4,  0,   NO,  NO,  NO,  NO,  NO,   NO},
    /* e4m3 */   {NO_INTEGERS, 3,   2,  1,  4,  NO,  0,   NO,  NO,  NO,  NO,   NO},
    /* e3m2 */   {NO_INTEGERS, 3,   2,  1,  4,  6,   5,   0,   NO,  NO,  NO,   NO},
    /* e2m3 */   {NO_INTEGERS, 3,   2,  1,  4,  NO,  5,   NO,  0,   NO,  NO,   NO},
    /* e2m1 */   {NO_INTEGERS, 3,   2,  1,  4,  6,   5,   NO,  NO,  0,   NO,   NO},
    /* ue8m0 */  {NO_INTEGERS, NO,  NO, NO, NO, NO,  NO,  NO,  NO,  NO,  0,    NO},
    /* mxint8 */ {NO_INTEGERS, 3,   2,  1,  4,  NO,  NO,  NO,  NO,  NO,  NO,   0},
}};
// clang-format on
#undef NO
#undef NO_SMALL
#undef NO_INTEGERS

static const struct {
    uint32_t scalars;
    Feature feature;
} NARROW_ARITHMETIC[] = {
    {SCALARS_BYTE_INTEGER, FEATURE_INT8},
    {BIT(SCALAR_I16) | BIT(SCALAR_U16), FEATURE_INT16},
    {BIT(SCALAR_F16), FEATURE_FLOAT16},
};

void settle_conversions(Checker *checker) {
    checker->storage_only_scalars = 0;
    for (uint32_t i = 0; i < COUNT_OF(NARROW_ARITHMETIC); i++) {
        if (!has(checker, NARROW_ARITHMETIC[i].feature))
            checker->storage_only_scalars |= NARROW_ARITHMETIC[i].scalars;
    }
    ConversionRanks *ranks = &checker->conversions;
    *ranks = ALL_CONVERSIONS;
    if (has(checker, FEATURE_SIZED_TYPES))
        return;
    // In the core language, 'int' goes as well to 'uint' as to 'float'.
    bool to_unsigned = has(checker, FEATURE_INT_TO_UINT);
    ranks->of[SCALAR_I32][SCALAR_U32] =
        to_unsigned ? ranks->of[SCALAR_I32][SCALAR_F32] : RANK_IMPOSSIBLE;
    if (under(checker, UNDER_GL_DRIVER)) // GL_ARB_gpu_shader_int64 lacks this one; glslang has it
        ranks->of[SCALAR_U32][SCALAR_I64] = RANK_IMPOSSIBLE;
    uint32_t narrow = checker->storage_only_scalars;
    if (!has(checker, FEATURE_INT64))
        narrow |= BIT(SCALAR_I64) | BIT(SCALAR_U64);
    uint32_t fixed =
        has(checker, FEATURE_CONVERSIONS) ? narrow : SCALARS_ALL & ~SCALARS_WITHOUT_ARITHMETIC;
    for (; fixed; fixed &= fixed - 1) {
        uint32_t from = lowest_bit(fixed);
        memset(ranks->of[from], RANK_IMPOSSIBLE, sizeof ranks->of[from]);
        ranks->of[from][from] = RANK_EXACT;
    }
}

// GL_EXT_shader_explicit_arithmetic_types knows two grades: promotions, which are to 'int' and from
// a float to 'double', and all other conversions. Built-in functions keep the finer ranks, by which
// fewer calls are ambiguous.
const ConversionRanks *conversions_for_overloads(Checker *checker) {
    if (!has(checker, FEATURE_SIZED_TYPES))
        return &checker->conversions;
    if (checker->graded_conversions)
        return checker->graded_conversions;
    ConversionRanks *ranks = arena_copy(checker->arena, &ALL_CONVERSIONS, sizeof *ranks);
    for (Scalar from = 0; from < SCALAR_COUNT; from++) {
        for (Scalar to = 0; to < SCALAR_COUNT; to++) {
            if (from != to && ranks->of[from][to] != RANK_IMPOSSIBLE)
                ranks->of[from][to] = to == (is_float(from) ? SCALAR_F64 : SCALAR_I32) ? 1 : 2;
        }
    }
    checker->graded_conversions = ranks;
    return ranks;
}

bool check_arithmetic(Checker *checker, const Type *type, uint32_t token) {
    uint32_t missing = type->contains & checker->storage_only_scalars;
    for (uint32_t i = 0; missing && i < COUNT_OF(NARROW_ARITHMETIC); i++) {
        if (missing & NARROW_ARITHMETIC[i].scalars) {
            const char *subject =
                format_string(checker->arena, "doing more with '%s' than to store it",
                              type_name(checker, scalar_type(lowest_bit(missing))));
            return require(checker, NARROW_ARITHMETIC[i].feature, token, subject);
        }
    }
    return true;
}

Operand make_operand(Checker *checker, Value value, NodeId node, Precision precision) {
    const Type *type = type_of(&checker->builder, value);
    if (type->scalar == SCALAR_BOOL)
        precision = PRECISION_NONE;
    if (value_kind(value) == VALUE_INSTRUCTION)
        instruction_at(&checker->builder, value)->flags |= precision & FLAG_PRECISION_MASK;
    return (Operand){.type = type, .value = value, .node = node, .precision = (uint8_t)precision};
}

Operand derive_operand(Checker *checker, Value value, NodeId node, const Operand *a,
                       const Operand *b) {
    Operand result = make_operand(checker, value, node, max_u32(a->precision, b->precision));
    result.flags = (a->flags | b->flags) & IS_NONUNIFORM;
    return copy_operand(&result);
}

void replace_operand(Checker *checker, Operand *operand, Value value, NodeId node,
                     const Operand *other) {
    Operand result = derive_operand(checker, value, node, operand, other);
    *operand = copy_operand(&result);
}

static const char *root_name(const Checker *checker, const Operand *operand) {
    if (!operand->root || !operand->root->binding.name)
        return "this";
    return format_string(checker->arena, "'%s'",
                         name_text(checker->names, operand->root->binding.name));
}

static void note_root(Checker *checker, const Operand *operand) {
    if (operand->root && operand->root->binding.depth > 0)
        note_at(checker, operand->root->token, "it is declared here");
}

bool check_is_readable(Checker *checker, const Operand *operand) {
    if (!(operand->traits & TRAIT_WRITE_ONLY))
        return true;
    error_in(checker, operand->node, CODE_NOT_READABLE, "%s cannot be read, as it is 'writeonly'",
             root_name(checker, operand));
    note_root(checker, operand);
    return false;
}

void load_place(Checker *checker, Operand *operand) {
    const Type *type = operand->type;
    if (type->contains & CONTAINS_OPAQUE)
        return;
    if (UNLIKELY(type->contains & CONTAINS_UNSIZED_ARRAY || is_block(without_arrays(type)))) {
        *operand =
            error_in(checker, operand->node, CODE_INVALID_TYPE,
                     is_unsized_array(type) ? "an array without a size can only be indexed"
                                            : "a block can only be used through its members");
        return;
    }
    check_is_readable(checker, operand);
    Builder *builder = &checker->builder;
    Value value = build_load(builder, operand->value);
    instruction_at(builder, value)->flags = operand->precision & FLAG_PRECISION_MASK;
    if (operand->flags & IS_SWIZZLED) {
        value = build_swizzle(builder, value, operand->swizzle, type->rows);
        instruction_at(builder, value)->flags = operand->precision & FLAG_PRECISION_MASK;
    }
    operand->value = value;
    operand->flags &= IS_NONUNIFORM;
}

// Why an operand can't be written, to follow "as it is"; or NULL.
static const char *why_unwritable(const Checker *checker, const Operand *operand) {
    if (operand->root && operand->root->marks & MARK_CONST)
        return "'const'";
    if (!(operand->flags & IS_PLACE))
        return is_constant(operand->value) ? "a constant" : "a value and not a variable";
    if (operand->type->contains & CONTAINS_OPAQUE)
        return "opaque";
    if (operand->traits & TRAIT_READ_ONLY)
        return "'readonly'";
    if (operand->flags & HAS_REPEATS)
        return "swizzled with a component twice";
    if (operand->flags & IS_OTHER_VERTEX)
        return "an output that is not indexed by 'gl_InvocationID'";
    switch (operand->space) {
    case SPACE_INPUT:
        return "an input";
    case SPACE_UNIFORM:
    case SPACE_LOOSE_UNIFORM:
    case SPACE_PUSH_CONSTANT:
    case SPACE_SHADER_RECORD:
    case SPACE_RESOURCE_HEAP:
    case SPACE_SAMPLER_HEAP:
        return "uniform";
    case SPACE_HIT_ATTRIBUTE:
        return in_stage(checker, RINT) ? NULL : "an input in this stage";
    case SPACE_TASK_PAYLOAD:
        return in_stage(checker, TASK) ? NULL : "an input in this stage";
    default:
        return NULL;
    }
}

bool check_is_writable(Checker *checker, const Operand *operand) {
    if (is_faulty(operand))
        return false;
    const char *why = why_unwritable(checker, operand);
    if (why) {
        error_in(checker, operand->node, CODE_NOT_WRITABLE, "%s cannot be changed, as it is %s",
                 root_name(checker, operand), why);
        note_root(checker, operand);
        if (strcmp(why, "an input") == 0 || strcmp(why, "uniform") == 0)
            HELP(checker, "change a copy, as after '%s copy = %s;'",
                 type_name(checker, operand->type), quote_node(checker, operand->node));
    } else if (operand->space == SPACE_OUTPUT) {
        note_built_in_write(checker, operand);
    } else if (under(checker, UNDER_OPENGL) && operand->root &&
               type_of(&checker->builder, operand->root->value)->contains & CONTAINS_RESOURCE) {
        // The parameter is the uniform itself, and not a copy.
        needs_driver(checker, node_at(checker, operand->node)->token,
                     "assignments to a parameter that holds a sampler or an image");
    }
    return !why;
}

bool check_is_whole_value(Checker *checker, const Type *type, NodeId node, const char *action) {
    const char *why = NULL;
    if (type == VOID_TYPE || type->kind == TYPE_STRING)
        why = "has no values";
    else if (type->contains & CONTAINS_OPAQUE)
        why = "is opaque";
    else if (type->contains & CONTAINS_UNSIZED_ARRAY)
        why = "has no size";
    else if (type->contains & CONTAINS_SPECIALIZED_ARRAY)
        why = "is sized by a specialization constant";
    else if (is_block(without_arrays(type)))
        why = "is a block";
    if (why)
        error_in(checker, node, CODE_OPERANDS, "cannot %s '%s', which %s", action,
                 type_name(checker, type), why);
    else if (type->contains & CONTAINS_ARRAY && !has(checker, FEATURE_ARRAY_VALUES) &&
             (type->kind == TYPE_ARRAY || checker->language.is_es))
        require(checker, FEATURE_ARRAY_VALUES, node_at(checker, node)->token,
                format_string(checker->arena, "to %s an array", action));
    return !why && type != ERROR_TYPE;
}

void store(Checker *checker, const Operand *place, Value value) {
    if (place->flags & IS_SWIZZLED)
        build(&checker->builder, OP_STORE_COMPONENTS, VOID_TYPE, place->swizzle,
              (Value[]){place->value, value}, 2);
    else
        build_store(&checker->builder, place->value, value);
}

bool try_convert(Checker *checker, Operand *operand, const Type *type) {
    load(checker, operand);
    if (operand->type == type)
        return type != ERROR_TYPE;
    if (conversion_rank(&checker->conversions, operand->type, type) == RANK_IMPOSSIBLE &&
        !converts_as_long_vector(checker, operand->type, type))
        return type->contains & CONTAINS_HANDLE && convert_to_handle(checker, operand, type);
    Value value = build_convert(&checker->builder, operand->value, type->scalar);
    replace_operand(checker, operand, value, operand->node, operand);
    return true;
}

bool convert(Checker *checker, Operand *operand, const Type *type, const char *purpose) {
    if (try_convert(checker, operand, type))
        return true;
    if (!is_faulty(operand) && type != ERROR_TYPE) {
        error_in(checker, operand->node, CODE_TYPE_MISMATCH, "%s must be '%s', not '%s'", purpose,
                 type_name(checker, type), type_name(checker, operand->type));
        help_with_conversion(checker, operand->node, operand->type, type);
    }
    *operand = faulty(operand->node);
    return false;
}

Scalar common_scalar(const Checker *checker, Scalar a, Scalar b) {
    if (checker->conversions.of[a][b] != RANK_IMPOSSIBLE)
        return b;
    return checker->conversions.of[b][a] != RANK_IMPOSSIBLE ? a : SCALAR_NONE;
}
