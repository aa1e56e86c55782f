// Spells types and overloads as WGSL does, for messages.

#include "front/mend.h"
#include "front/wgsl/check/checker.h"
#include "front/wgsl/check/help.h"

static const char WGSL_SCALAR_NAMES[SCALAR_COUNT][15] = {[SCALAR_BOOL] = "bool",
                                                         [SCALAR_I32] = "i32",
                                                         [SCALAR_U32] = "u32",
                                                         [SCALAR_F16] = "f16",
                                                         [ABSTRACT_INT] = "abstract-int",
                                                         [SCALAR_F32] = "f32",
                                                         [ABSTRACT_FLOAT] = "abstract-float"};

const char *wgsl_enumerant_name(WgslWordKind kind, uint32_t value) {
    for (uint32_t i = 1; i < WGSL_PREDECLARED_COUNT; i++) {
        if (WGSL_PREDECLARED[i].kind == kind && WGSL_PREDECLARED[i].value == value)
            return WGSL_PREDECLARED[i].name;
    }
    return "handle";
}

static const WgslPredeclared *texture_row(uint32_t shape, uint32_t usage) {
    const WgslPredeclared *row = WGSL_PREDECLARED;
    while (row->kind != WGSL_WORD_TEXTURE || row->value != shape || row->usage != usage)
        row++;
    return row;
}

// Sizes are characters, so that they can be those of a pattern.
static const char *numeric_name(Arena *arena, const char *scalar, char columns, char rows) {
    if (columns != '1')
        return format_string(arena, "mat%cx%c<%s>", columns, rows, scalar);
    return rows == '1' ? scalar : format_string(arena, "vec%c<%s>", rows, scalar);
}

static const char *array_name(const WgslChecker *checker, const Type *type) {
    const char *count = format_string(checker->arena, "%u", type->length);
    if (type->size) {
        count =
            name_text(&checker->module->names, constant_at(checker->module, type->size)->immediate);
        count = count[0] >= '0' && count[0] <= '9' ? "(an override expression)" : count;
    }
    if (wgsl_is_buffer(type))
        return type->length ? format_string(checker->arena, "buffer<%s>", count) : "buffer";
    return format_string(checker->arena, "array<%s%s%s>", wgsl_type_name(checker, type->element),
                         type->length ? ", " : "", type->length ? count : "");
}

static const char *texture_name(Arena *arena, const Type *type) {
    const WgslPredeclared *row = texture_row(type->image.shape, type->image.usage);
    if (type->image.usage == IMAGE_STORAGE)
        return format_string(arena, "%s<%s, %s>", row->name,
                             wgsl_enumerant_name(WGSL_WORD_FORMAT, type->image.format),
                             wgsl_enumerant_name(WGSL_WORD_ACCESS, type->image.access));
    if (row->scalar != SCALAR_NONE)
        return row->name;
    return format_string(arena, "%s<%s>", row->name, WGSL_SCALAR_NAMES[type->scalar]);
}

const char *wgsl_type_name(const WgslChecker *checker, const Type *type) {
    Arena *arena = checker->arena;
    switch (type->kind) {
    case TYPE_ERROR:
    case TYPE_VOID:
        return "nothing";
    case TYPE_ARRAY:
        return array_name(checker, type);
    case TYPE_STRUCT:
        return name_text(&checker->module->names, type->structure->name);
    case TYPE_ATOMIC:
        return format_string(arena, "atomic<%s>", WGSL_SCALAR_NAMES[type->scalar]);
    case TYPE_PLACE:
        return format_string(
            arena, "ptr<%s, %s%s>", wgsl_enumerant_name(WGSL_WORD_SPACE, wgsl_pointer_space(type)),
            wgsl_type_name(checker, type->element),
            wgsl_pointer_space(type) == SPACE_STORAGE && wgsl_pointer_access(type) & ACCESS_WRITE
                ? ", read_write"
                : "");
    case TYPE_IMAGE:
        return texture_name(arena, type);
    case TYPE_SAMPLER:
        return wgsl_enumerant_name(WGSL_WORD_SAMPLER, type->image.shape);
    default:
        return numeric_name(arena, WGSL_SCALAR_NAMES[type->scalar], (char)('0' + type->columns),
                            (char)('0' + type->rows));
    }
}

const char *wgsl_type_names(const WgslChecker *checker, const WgslOperand *operands,
                            uint32_t count) {
    Text text = text_create(checker->arena);
    for (uint32_t i = 0; i < count; i++)
        text_format(&text, "%s%s", i ? ", " : "", wgsl_type_name(checker, operands[i].type));
    return text_string(&text);
}

// Overloads

static const char *pattern_name(Arena *arena, const Signature *signature, const Pattern *pattern,
                                const Type *argument) {
    static const char sizes[] = "01234NM";
    const char *scalar = pattern->scalar == PATTERN_T       ? "T"
                         : pattern->scalar == PATTERN_INDEX ? "i32 or u32"
                         : pattern->scalar == SCALAR_NONE   ? ""
                                                            : WGSL_SCALAR_NAMES[pattern->scalar];
    switch (pattern->kind) {
    case TYPE_SAMPLER:
        return pattern->usage ? "sampler_comparison" : "sampler";
    case TYPE_ATOMIC:
        return "ptr<atomic<T>>";
    case TYPE_IMAGE: {
        bool fits = argument && argument->kind == TYPE_IMAGE &&
                    WGSL_SHAPE_SETS[signature->shapes] >> argument->image.shape & 1;
        const WgslPredeclared *row = texture_row(
            fits ? argument->image.shape : lowest_bit(WGSL_SHAPE_SETS[signature->shapes]),
            pattern->usage);
        bool has_scalar = row->scalar == SCALAR_NONE && row->usage != IMAGE_STORAGE;
        return has_scalar ? format_string(arena, "%s<%s>", row->name, scalar) : row->name;
    }
    default:
        if (pattern->rows == PATTERN_N && signature->smallest_size == 1)
            return format_string(arena, "%s or vecN<%s>", scalar, scalar);
        return numeric_name(arena, scalar, sizes[pattern->columns], sizes[pattern->rows]);
    }
}

static void append_signature(Text *text, const Signature *signature, const WgslOperand *arguments,
                             uint32_t count) {
    const Pattern *parameters = WGSL_BUILT_IN_PATTERNS + signature->patterns + 1;
    for (uint32_t i = 0; i < signature->count; i++)
        text_format(text, "%s%s", i ? ", " : "(",
                    pattern_name(text->arena, signature, &parameters[i],
                                 i < count ? arguments[i].type : NULL));
    text_append(text, signature->count ? ")" : "()");
    const char *separator = ", where T is ";
    for (uint32_t rest = signature->scalars & ~SCALARS_64_BIT; rest; rest &= rest - 1) {
        text_format(text, "%s%s", separator, WGSL_SCALAR_NAMES[lowest_bit(rest)]);
        separator = " or ";
    }
}

// How much of the arguments' form a signature has.
static uint32_t signature_likeness(const Signature *signature, const WgslOperand *arguments,
                                   uint32_t count) {
    const Pattern *parameters = WGSL_BUILT_IN_PATTERNS + signature->patterns + 1;
    uint32_t likeness = signature->count == count ? 4 : 0;
    for (uint32_t i = 0; i < count && i < signature->count; i++) {
        const Type *type = arguments[i].type;
        if (type->kind == TYPE_IMAGE && parameters[i].kind == TYPE_IMAGE)
            likeness += 8 * (WGSL_SHAPE_SETS[signature->shapes] >> type->image.shape & 1 &&
                             type->image.usage == parameters[i].usage);
        else if (is_numeric(type) && parameters[i].kind == TYPE_SCALAR)
            likeness +=
                (type->columns > 1) == (parameters[i].columns > 1) &&
                ((type->rows > 1) == (parameters[i].rows > 1) || signature->smallest_size == 1);
    }
    return likeness;
}

// An instance of a signature whose parameters are all numbers, and how the arguments miss it.
typedef struct WgslInstance {
    const Type *types[MOST_PATTERN_PARAMETERS];
    uint32_t distance; // UINT32_MAX if there is no such instance
} WgslInstance;

// Only the first `deciding` arguments have a say in which instance it is.
static WgslInstance nearest_wgsl_instance(WgslChecker *checker, const Signature *signature,
                                          const WgslOperand *arguments, uint32_t count,
                                          uint32_t deciding) {
    const Pattern *parameters = WGSL_BUILT_IN_PATTERNS + signature->patterns + 1;
    WgslInstance instance = {.distance = UINT32_MAX};
    if (signature->count != count)
        return instance;
    for (uint32_t i = 0; i < count; i++) {
        if (parameters[i].kind != TYPE_SCALAR || parameters[i].scalar == PATTERN_INDEX ||
            !is_numeric(arguments[i].type))
            return instance;
        instance.types[i] = arguments[i].type;
    }
    Match match = nearest_match(signature, parameters, instance.types, deciding, SCALARS_64_BIT);
    instance.distance = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Type *given = arguments[i].type;
        const Type *wanted = instance.types[i] =
            pattern_type(checker->module, &parameters[i], &match);
        if (!wgsl_converts(checker, given, wanted))
            instance.distance +=
                2 + (given->rows != wanted->rows) + 4 * (given->kind > wanted->kind) +
                8 * ((given->kind == TYPE_MATRIX) != (wanted->kind == TYPE_MATRIX));
    }
    return instance;
}

// Returns false unless there is a form that the arguments can be converted to.
static bool help_with_instance(WgslChecker *checker, WgslRows rows, const WgslOperand *arguments,
                               uint32_t count, bool assigns) {
    WgslInstance best = {.distance = UINT32_MAX};
    for (uint32_t i = 0; i < rows.count; i++) {
        WgslInstance rival =
            nearest_wgsl_instance(checker, &WGSL_BUILT_IN_FUNCTIONS[rows.first + i].signature,
                                  arguments, count, assigns ? 1 : count);
        if (rival.distance < best.distance)
            best = rival;
    }
    if (best.distance == UINT32_MAX || best.distance == 0)
        return false;
    Text help = text_create(checker->arena);
    for (uint32_t i = 0; i < count; i++)
        text_format(&help, "%s%s", i ? ", " : "the nearest form takes (",
                    wgsl_type_name(checker, best.types[i]));
    text_append(&help, ")");
    for (uint32_t i = 0; i < count; i++) {
        if (wgsl_converts(checker, arguments[i].type, best.types[i]))
            continue;
        const char *advice = wgsl_conversion_advice(checker, &arguments[i], best.types[i]);
        if (!advice || (assigns && i == 0))
            return false;
        text_format(&help, "; %s", advice);
    }
    if (assigns && is_integer(arguments[0].type->scalar) && is_float(arguments[1].type->scalar))
        text_format(&help, ", or make '%s' a float by declaring it with '0.0' rather than '0'",
                    wgsl_quote(checker, arguments[0].node));
    report_advice(checker->diagnostics, text_string(&help));
    return true;
}

// For calls that are right in GLSL, and for operators that mean something else elsewhere.
static const char *advise_on_habit(const char *name, const WgslOperand *arguments, uint32_t count) {
    const Type *first = count ? arguments[0].type : VOID_TYPE;
    if (strcmp(name, "atan") == 0 && count == 2)
        return "with two arguments, it is 'atan2(y, x)'";
    if (strcmp(name, "^") == 0 && is_float(first->scalar))
        return "for a power, use 'pow(x, y)'";
    if (strcmp(name, "textureLoad") == 0 && count == 2 && first->kind == TYPE_IMAGE &&
        first->image.usage != IMAGE_STORAGE && first->image.shape == DIMENSION_2D)
        return "give integer coordinates and the mip level, as in 'textureLoad(image, vec2i(x, y), "
               "0)'";
    if (strcmp(name, "-") == 0 && count == 1 && first->scalar == SCALAR_U32)
        return "an unsigned number has no negative; convert it first, as in '-i32(x)'";
    if (strcmp(name, "select") == 0 && first == BOOL_TYPE)
        return "the condition comes last: 'select(if_false, if_true, condition)'";
    return NULL;
}

WgslOperand wgsl_report_no_overload(WgslChecker *checker, NodeId node, WgslRows rows,
                                    const WgslOperand *arguments, uint32_t count) {
    enum {
        MOST_LISTED_ARGUMENTS = 12
    };
    const char *name = wgsl_text(checker, wgsl_node(checker, node)->token);
    bool is_call = wgsl_node(checker, node)->kind == WGSL_NODE_CALL;
    const char *given = wgsl_type_names(checker, arguments, min_u32(count, MOST_LISTED_ARGUMENTS));
    wgsl_error(checker, node, is_call ? CODE_NO_OVERLOAD : CODE_OPERANDS, "'%s' does not take (%s)",
               name, given);

    const char *habit = advise_on_habit(name, arguments, count);
    bool assigns = wgsl_node(checker, node)->kind == WGSL_NODE_ASSIGN;
    if (report_advice(checker->diagnostics, habit) ||
        help_with_instance(checker, rows, arguments, count, assigns))
        return wgsl_faulty(node);

    const Signature *best = &WGSL_BUILT_IN_FUNCTIONS[rows.first].signature;
    for (uint32_t i = 1; i < rows.count; i++) {
        const Signature *rival = &WGSL_BUILT_IN_FUNCTIONS[rows.first + i].signature;
        if (signature_likeness(rival, arguments, count) >
            signature_likeness(best, arguments, count))
            best = rival;
    }
    Text help = text_create(checker->arena);
    text_format(&help, "the nearest form takes ");
    append_signature(&help, best, arguments, count);
    report_advice(checker->diagnostics, text_string(&help));
    return wgsl_faulty(node);
}
