// Precision qualifiers and their defaults.

#include "front/glsl/check/checker.h"

enum {
    NO_PRECISION_KEY,
    FLOAT_PRECISION_KEY,
    INTEGER_PRECISION_KEY,
    SAMPLER_PRECISION_KEY,
};

// Types with the same key share a default. A texture shares its sampler's.
static uint32_t precision_key(const Type *type) {
    if (type->kind == TYPE_IMAGE) {
        uint32_t is_storage = type->image.usage == IMAGE_STORAGE;
        return BIT(24) | is_storage << 16 | (uint32_t)type->scalar << 8 | type->image.shape;
    }
    if (type->kind == TYPE_SAMPLER)
        return SAMPLER_PRECISION_KEY;
    if (type->scalar == SCALAR_I32 || type->scalar == SCALAR_U32)
        return INTEGER_PRECISION_KEY;
    return type->scalar == SCALAR_F32 ? FLOAT_PRECISION_KEY : NO_PRECISION_KEY;
}

static Precision predefined_precision(const Checker *checker, const Type *type) {
    if (!checker->language.is_es || type->kind == TYPE_SAMPLER)
        return PRECISION_HIGH;
    if (type->kind == TYPE_IMAGE) {
        bool is_plain = type->image.shape == DIMENSION_2D || type->image.shape == DIMENSION_CUBE ||
                        image_dimension(type) == DIMENSION_EXTERNAL ||
                        (type->image.shape & SHAPE_DEPTH && checker->language.version == 100);
        bool has_default =
            is_plain && type->scalar == SCALAR_F32 && type->image.usage != IMAGE_STORAGE;
        return has_default ? PRECISION_LOW : PRECISION_NONE;
    }
    if (checker->stage != STAGE_FRAGMENT)
        return PRECISION_HIGH;
    return type->scalar == SCALAR_F32 ? PRECISION_NONE : PRECISION_MEDIUM;
}

static void set_default_precision(Checker *checker, uint32_t key, Precision precision) {
    DefaultPrecision entry = {key, checker->scopes.depth, precision};
    for (uint32_t i = checker->precisions.count; i-- > 0;) {
        DefaultPrecision *known = &checker->precisions.items[i];
        if (known->depth == entry.depth && known->key == key) {
            *known = entry;
            return;
        }
    }
    VECTOR_PUSH(checker->arena, &checker->precisions, entry);
}

static Precision check_counter_precision(Checker *checker, Precision given, uint32_t token) {
    if (given != PRECISION_NONE && given != PRECISION_HIGH)
        error_at(checker, token, CODE_PRECISION, "an atomic counter is always 'highp'");
    return PRECISION_HIGH;
}

Precision settle_precision(Checker *checker, const Qualifiers *qualifiers, const Type *type) {
    type = without_arrays(type);
    if (type->kind == TYPE_COUNTER)
        return check_counter_precision(
            checker, qualifiers->precision,
            qualifier_token(checker, qualifiers, CLASS_PRECISION, UINT32_MAX));
    uint32_t key = precision_key(type);
    if (key == NO_PRECISION_KEY) {
        // Sized types have the precision that they are named for, whatever is asked.
        bool is_number =
            type->contains & SCALARS_ALL & ~BIT(SCALAR_BOOL) && type->kind != TYPE_STRUCT;
        if (qualifiers->precision && type != ERROR_TYPE && !is_number)
            error_at(checker, qualifier_token(checker, qualifiers, CLASS_PRECISION, UINT32_MAX),
                     CODE_PRECISION, "'%s' cannot have a precision", type_name(checker, type));
        return is_number ? PRECISION_HIGH : PRECISION_NONE;
    }
    if (qualifiers->precision)
        return qualifiers->precision;
    for (uint32_t i = checker->precisions.count; i-- > 0;) {
        if (checker->precisions.items[i].key == key)
            return checker->precisions.items[i].precision;
    }
    Precision precision = predefined_precision(checker, type);
    if (precision == PRECISION_NONE) {
        const char *name = type_name(checker, type->kind == TYPE_IMAGE ? type : F32_TYPE);
        error_at(checker, qualifiers->token, CODE_PRECISION, "'%s' has no default precision here",
                 name);
        HELP(checker, "add 'precision highp %s;' after '#version'", name);
        if (type->kind != TYPE_IMAGE) // one error is enough for all the floats
            set_default_precision(checker, key, PRECISION_HIGH);
    }
    return precision;
}

void check_precision_statement(Checker *checker, const Node *node) {
    const Keyword *keyword = keyword_at(checker, node->token);
    const Type *type = resolve_type(checker, node->a);
    bool is_allowed = type == F32_TYPE || type == I32_TYPE || type->kind == TYPE_IMAGE ||
                      type->kind == TYPE_SAMPLER;
    if (keyword->kind != CLASS_PRECISION)
        error_at(checker, node->token, CODE_PRECISION, "expected 'highp', 'mediump' or 'lowp'");
    else if (type->kind == TYPE_COUNTER)
        check_counter_precision(checker, keyword->value, node->token);
    else if (is_allowed)
        set_default_precision(checker, precision_key(type), keyword->value);
    else if (type != ERROR_TYPE)
        error_in(checker, node->a, CODE_PRECISION,
                 "only 'float', 'int' and opaque types have a default precision");
}
