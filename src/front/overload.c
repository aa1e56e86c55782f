#include "front/overload.h"

void overloads_begin(Overloads *overloads, const Type *const *arguments, uint32_t count) {
    overloads->arguments = arguments;
    overloads->count = count;
    overloads->matches.count = 0;
    overloads->ranks.count = 0;
}

bool differ_only_in_format(const Type *a, const Type *b) {
    while (a->kind == TYPE_ARRAY && b->kind == TYPE_ARRAY && a->length == b->length) {
        a = a->element;
        b = b->element;
    }
    return a->kind == TYPE_IMAGE && b->kind == TYPE_IMAGE && a->scalar == b->scalar &&
           a->image.shape == b->image.shape && a->image.usage == b->image.usage;
}

static uint32_t argument_rank(const ConversionRanks *conversions, const Type *argument,
                              const Type *parameter, Passing passing) {
    if (argument == parameter || differ_only_in_format(argument, parameter))
        return RANK_EXACT;
    uint32_t in = conversion_rank(conversions, argument, parameter);
    uint32_t out = conversion_rank(conversions, parameter, argument);
    switch (passing) {
    case PASS_IN:
        return in;
    case PASS_OUT:
        return out;
    case PASS_IN_OUT:
        return max_u32(in, out);
    default:
        return RANK_IMPOSSIBLE;
    }
}

static bool offer_match(Overloads *overloads, Match match, const Type *const *parameters,
                        const uint8_t *passing, uint32_t count) {
    Arena *arena = overloads->module->arena;
    VECTOR_RESERVE(arena, &overloads->ranks, count);
    match.ranks = overloads->ranks.count;
    uint32_t worst = RANK_EXACT;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t rank = argument_rank(overloads->conversions, overloads->arguments[i],
                                      parameters[i], passing[i]);
        if (rank == RANK_IMPOSSIBLE)
            return false;
        overloads->ranks.items[match.ranks + i] = (uint8_t)rank;
        worst = max_u32(worst, rank);
    }
    overloads->ranks.count += count;
    VECTOR_PUSH(arena, &overloads->matches, match);
    return worst == RANK_EXACT;
}

bool overloads_offer(Overloads *overloads, uint32_t id, const Type *const *parameters,
                     const uint8_t *passing) {
    return offer_match(overloads, (Match){.id = id}, parameters, passing, overloads->count);
}

static bool bind_size(Match *match, uint32_t pattern, uint8_t size, uint32_t smallest) {
    if (pattern < PATTERN_N)
        return pattern == size;
    uint8_t *bound = &match->sizes[pattern - PATTERN_N];
    if (*bound == 0)
        *bound = size;
    return *bound == size && size >= smallest;
}

// Whether an argument has the form of a pattern, whatever its scalar. Binds N and M.
static bool bind_form(const Overloads *overloads, const Signature *signature,
                      const Pattern *pattern, const Type *type, Match *match) {
    if (pattern->length) {
        if (type->kind != TYPE_ARRAY || type->length != pattern->length || type->size)
            return false;
        type = type->element;
    }
    switch (pattern->kind) {
    case TYPE_SCALAR:
        return bind_size(match, pattern->rows, type->rows, signature->smallest_size) &&
               bind_size(match, pattern->columns, type->columns, 2);
    case TYPE_IMAGE:
        return type->kind == TYPE_IMAGE && type->image.usage == pattern->usage &&
               overloads->shape_sets[signature->shapes] >> type->image.shape & 1;
    case TYPE_SAMPLER:
        return type->kind == TYPE_SAMPLER && (type->image.shape != 0) == pattern->usage;
    default:
        return type->kind == pattern->kind;
    }
}

// The scalar that a pattern other than T wants of an argument that has the scalar `given`.
static uint8_t wanted_scalar(const Pattern *pattern, uint8_t given) {
    if (pattern->scalar != PATTERN_INDEX)
        return pattern->scalar;
    return given == SCALAR_U32 ? SCALAR_U32 : SCALAR_I32;
}

bool signature_fits_exactly(const Overloads *overloads, const Signature *signature,
                            const Pattern *table, Match *match) {
    uint32_t count = overloads->count;
    if (signature->count != count)
        return false;
    *match = (Match){.scalar = SCALAR_NONE};
    const Pattern *parameters = table + signature->patterns + 1;
    for (uint32_t i = 0; i < count; i++) {
        const Type *argument = overloads->arguments[i];
        if (!bind_form(overloads, signature, &parameters[i], argument, match))
            return false;
        uint8_t scalar = parameters[i].length ? argument->element->scalar : argument->scalar;
        bool is_variable = parameters[i].scalar == PATTERN_T;
        if (is_variable && match->scalar == SCALAR_NONE && scalar_in(scalar, signature->scalars))
            match->scalar = scalar;
        if (scalar != (is_variable ? match->scalar : wanted_scalar(&parameters[i], scalar)))
            return false;
    }
    return true;
}

const Type *pattern_type(Module *module, const Pattern *pattern, const Match *match) {
    if (pattern->kind != TYPE_SCALAR)
        return &SIMPLE_TYPES[pattern->kind];
    uint32_t columns = pattern->columns;
    uint32_t rows = pattern->rows;
    const Type *type =
        numeric_type(pattern->scalar == PATTERN_T ? match->scalar : pattern->scalar,
                     columns < PATTERN_N ? columns : match->sizes[columns - PATTERN_N],
                     rows < PATTERN_N ? rows : match->sizes[rows - PATTERN_N]);
    return pattern->length ? array_type(module, type, pattern->length, 0) : type;
}

const Type *parameter_type(Module *module, const Pattern *pattern, const Match *match,
                           const Type *argument) {
    if (pattern->kind != TYPE_SCALAR)
        return argument;
    if (pattern->scalar == PATTERN_INDEX)
        return with_scalar(argument, wanted_scalar(pattern, argument->scalar));
    return pattern_type(module, pattern, match);
}

void overloads_offer_signature(Overloads *overloads, uint32_t id, const Signature *signature,
                               const Pattern *table, uint32_t scalars) {
    uint32_t count = overloads->count;
    assert(signature->count == count);
    Match match = {.id = id};
    const Pattern *patterns = table + signature->patterns + 1;
    scalars = signature->scalars ? scalars & signature->scalars : BIT(SCALAR_NONE);
    for (uint32_t i = 0; i < count; i++) {
        const Type *argument = overloads->arguments[i];
        if (!bind_form(overloads, signature, &patterns[i], argument, &match))
            return;
        // Images and atomics don't convert, so one settles T.
        if (patterns[i].kind != TYPE_SCALAR && patterns[i].scalar == PATTERN_T)
            scalars &= BIT(argument->scalar);
        else if (patterns[i].kind == TYPE_IMAGE && patterns[i].scalar != argument->scalar)
            return;
    }
    for (; scalars; scalars &= scalars - 1) {
        match.scalar = (uint8_t)lowest_bit(scalars);
        const Type *parameters[MOST_PATTERN_PARAMETERS] = {0};
        uint8_t passing[MOST_PATTERN_PARAMETERS] = {0};
        for (uint32_t i = 0; i < count; i++) {
            parameters[i] =
                parameter_type(overloads->module, &patterns[i], &match, overloads->arguments[i]);
            passing[i] = patterns[i].passing;
        }
        offer_match(overloads, match, parameters, passing, count);
    }
}

// Whether `a` is at least as good as `b` in every argument.
static bool is_no_worse(const Overloads *overloads, const Match *a, const Match *b) {
    for (uint32_t i = 0; i < overloads->count; i++) {
        if (overloads->ranks.items[a->ranks + i] > overloads->ranks.items[b->ranks + i])
            return false;
    }
    return true;
}

Resolution overloads_choose(const Overloads *overloads, Match *best) {
    if (overloads->matches.count == 0)
        return NO_MATCH;
    const Match *matches = overloads->matches.items;
    const Match *leader = &matches[0];
    for (uint32_t i = 1; i < overloads->matches.count; i++) {
        if (is_no_worse(overloads, &matches[i], leader))
            leader = &matches[i];
    }
    *best = *leader;
    for (uint32_t i = 0; i < overloads->matches.count; i++) {
        const Match *rival = &matches[i];
        if (rival != leader &&
            (!is_no_worse(overloads, leader, rival) || is_no_worse(overloads, rival, leader)))
            return AMBIGUOUS;
    }
    return RESOLVED;
}
