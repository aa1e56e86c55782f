// Calls of built-in functions.

#include "front/kage/check/checker.h"
#include "front/mend.h"

static const char *kage_callee_name(const KageChecker *checker, NodeId call) {
    return kage_text(checker, kage_node(checker, kage_node(checker, call)->a)->token);
}

// In a message, F stands for floats, and T for floats or ints.
static const char *kage_pattern_text(const KageBuiltIn *row, const Pattern *pattern) {
    bool takes_ints = scalar_in(SCALAR_I32, row->signature.scalars);
    if (pattern->kind == TYPE_ARRAY)
        return "array";
    if (pattern->scalar != PATTERN_T)
        return pattern->rows == 2 ? "vec2" : "vec3";
    if (pattern->columns == PATTERN_N)
        return "matN";
    if (pattern->rows == 1)
        return takes_ints ? "scalar" : "float";
    return takes_ints ? "T" : "F";
}

// What to do about the first argument that does not fit, in the row in which the fewest don't.
static void kage_append_mend(KageChecker *checker, Text *text, const KageWord *word,
                             KageOperands arguments) {
    if (arguments.count > MOST_PATTERN_PARAMETERS)
        return;
    const Type *types[MOST_PATTERN_PARAMETERS];
    for (uint32_t i = 0; i < arguments.count; i++)
        types[i] = arguments.items[i].flags & KAGE_IS_UNTYPED ? F32_TYPE : arguments.items[i].type;
    uint32_t fewest = UINT32_MAX;
    uint32_t start = text->bytes.count;
    const KageBuiltIn *rows = &KAGE_BUILT_INS[word->function];
    for (const KageBuiltIn *row = rows; row < rows + word->function_count; row++) {
        if (row->signature.count != arguments.count || row->patterns[1].kind == TYPE_ARRAY)
            continue;
        Match match = nearest_match(&row->signature, row->patterns + 1, types, arguments.count, 0);
        const char *advice = NULL;
        uint32_t misfits = 0;
        uint32_t number = 0;
        for (uint32_t i = arguments.count; i-- > 0;) {
            const Type *wanted = pattern_type(checker->module, &row->patterns[i + 1], &match);
            if (wanted == types[i])
                continue;
            misfits++;
            number = i + 1;
            advice = kage_conversion_advice(checker, &arguments.items[i], wanted);
        }
        if (advice && misfits < fewest) {
            fewest = misfits;
            text->bytes.count = start;
            text_format(text, "; for argument %u, %s", number, advice);
        }
    }
}

static void kage_help_with_signatures(KageChecker *checker, const KageWord *word,
                                      KageOperands arguments) {
    Text text = text_create(checker->arena);
    const KageBuiltIn *rows = &KAGE_BUILT_INS[word->function];
    for (const KageBuiltIn *row = rows; row < rows + word->function_count; row++) {
        text_append(&text, row == rows ? "it takes (" : " or (");
        for (uint32_t i = 1; i <= row->signature.count; i++)
            text_format(&text, "%s%s", i > 1 ? ", " : "",
                        kage_pattern_text(row, &row->patterns[i]));
        text_append(&text, row == rows && row->lowering == KAGE_LOWER_EXTREME ? ", ...)" : ")");
    }
    if (rows->patterns[1].rows == PATTERN_N && rows->patterns[1].columns == 1)
        text_append(&text, scalar_in(SCALAR_I32, rows->signature.scalars)
                               ? ", where T is 'float', 'int' or a vector"
                               : ", where F is 'float' or 'vecN'");
    kage_append_mend(checker, &text, word, arguments);
    report_advice(checker->diagnostics, text_string(&text));
}

COLD static KageOperand kage_report_no_overload(KageChecker *checker, const KageWord *word,
                                                KageOperands arguments, NodeId id) {
    const char *name = kage_callee_name(checker, id);
    kage_error_in(checker, id, CODE_NO_OVERLOAD, "'%s' cannot be called with %s", name,
                  arguments.count ? kage_describe_all(checker, arguments) : "no arguments");
    if (KAGE_BUILT_INS[word->function].detail == OP_ATAN && arguments.count == 2)
        KAGE_HELP(checker, "with two arguments, it is 'atan2(y, x)'");
    else if (strcmp(name, "len") == 0 && arguments.count == 1 &&
             arguments.items[0].type->kind == TYPE_VECTOR)
        KAGE_HELP(checker,
                  "it counts an array's elements; for a vector's magnitude, write 'length(v)'");
    else
        kage_help_with_signatures(checker, word, arguments);
    return kage_faulty(id);
}

// The scalar that untyped constants become in a function that takes both floats and ints: that of
// the typed arguments, or else the widest of their own kinds.
static Scalar kage_scalar_of_numbers(KageOperands arguments) {
    Scalar scalar = SCALAR_I32;
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (!(arguments.items[i].flags & KAGE_IS_UNTYPED))
            return arguments.items[i].type->scalar;
        if (arguments.items[i].type == F32_TYPE)
            scalar = SCALAR_F32;
    }
    return scalar;
}

// Gives constants their types. They keep the flag of untyped ones, by which messages know them.
static void kage_adapt_arguments(const KageBuiltIn *row, KageOperands arguments) {
    bool takes_ints = scalar_in(SCALAR_I32, row->signature.scalars);
    Scalar scalar = takes_ints ? kage_scalar_of_numbers(arguments) : SCALAR_F32;
    for (uint32_t i = 0; i < arguments.count; i++) {
        KageOperand *argument = &arguments.items[i];
        uint32_t flags = argument->flags;
        if (takes_ints && arguments.items[0].type->kind == TYPE_VECTOR)
            kage_forget_type(argument);
        kage_adapt(argument, scalar);
        argument->flags = flags;
    }
}

// Returns the row that takes the arguments, or NULL.
static const KageBuiltIn *kage_match(const KageWord *word, KageOperands arguments, Match *match) {
    const KageBuiltIn *rows = &KAGE_BUILT_INS[word->function];
    const Type *types[KAGE_MOST_BUILT_IN_PARAMETERS];
    Overloads call = {.arguments = types, .count = arguments.count};
    if (rows->lowering == KAGE_LOWER_EXTREME && arguments.count != 2 && arguments.count > 0) {
        for (uint32_t i = 1; i < arguments.count; i++) {
            if (arguments.items[i].type != arguments.items[0].type)
                return NULL;
        }
        call.count = 2;
    }
    for (uint32_t i = 0; i < min_u32(call.count, COUNT_OF(types)); i++)
        types[i] = arguments.items[min_u32(i, arguments.count - 1)].type;
    for (const KageBuiltIn *row = rows; row < rows + word->function_count; row++) {
        if (signature_fits_exactly(&call, &row->signature, row->patterns, match))
            return row;
    }
    return NULL;
}

static Value kage_build_mathematics(KageChecker *checker, const KageBuiltIn *row, const Type *type,
                                    KageOperands arguments) {
    Builder *builder = &checker->builder;
    Op op = row->detail;
    if (row->lowering == KAGE_LOWER_EXTREME) {
        Value result = arguments.items[0].value;
        for (uint32_t i = 1; i < arguments.count; i++)
            result = build_binary(builder, op, type, result,
                                  build_splat(builder, arguments.items[i].value, type));
        return result;
    }
    Value values[KAGE_MOST_BUILT_IN_PARAMETERS] = {0};
    for (uint32_t i = 0; i < arguments.count; i++) {
        values[i] = arguments.items[i].value;
        if (OPS[op].properties & BY_COMPONENT)
            values[i] = build_splat(builder, values[i], type);
    }
    return build(builder, op, type, 0, values, arguments.count);
}

static KageOperand kage_call_fragment_function(KageChecker *checker, const KageBuiltIn *row,
                                               NodeId id) {
    if (!checker->function ||
        kage_word(checker, checker->function->symbol.token)->special != KAGE_SPECIAL_FRAGMENT) {
        kage_error_in(checker, id, CODE_STAGE, "'%s' can be called only in 'Fragment' itself",
                      kage_callee_name(checker, id));
        KAGE_HELP(checker, row->lowering == KAGE_LOWER_DISCARD
                               ? "return a 'bool' that tells 'Fragment' to call it"
                               : "call it there, and pass the result on");
        return kage_faulty(id);
    }
    if (row->lowering == KAGE_LOWER_DISCARD)
        return kage_operand(VOID_TYPE, build_control(&checker->builder, OP_DISCARD, 0, 0), id);
    return kage_operand(BOOL_TYPE, build_load(&checker->builder, kage_front_facing(checker)), id);
}

NO_INLINE KageOperand kage_call_built_in(KageChecker *checker, const KageWord *word,
                                         KageOperands arguments, NodeId id) {
    kage_adapt_arguments(&KAGE_BUILT_INS[word->function], arguments);
    Match match;
    const KageBuiltIn *row = kage_match(word, arguments, &match);
    if (!row)
        return kage_report_no_overload(checker, word, arguments, id);
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (!kage_value(checker, &arguments.items[i]))
            return kage_faulty(id);
    }
    switch (row->lowering) {
    case KAGE_LOWER_PLAIN:
    case KAGE_LOWER_EXTREME: {
        const Type *type = pattern_type(checker->module, &row->patterns[0], &match);
        return kage_operand(type, kage_build_mathematics(checker, row, type, arguments), id);
    }
    case KAGE_LOWER_ARRAY_LENGTH: {
        uint32_t length = arguments.items[0].type->length;
        return kage_number(I32_TYPE, kage_exact_from_integer(checker->arena, length), 0, id);
    }
    case KAGE_LOWER_FRONT_FACING:
    case KAGE_LOWER_DISCARD:
        return kage_call_fragment_function(checker, row, id);
    default: {
        Name name = checker->tokens[kage_node(checker, kage_node(checker, id)->a)->token].name;
        Value position = arguments.count ? arguments.items[0].value : 0;
        Value result = kage_build_image_call(checker, row, name, position);
        return kage_operand(type_of(&checker->builder, result), result, id);
    }
    }
}
