// Matches an operation against the patterns of rules.def, and builds their results.

#include "ir/type_sets.h"
#include "pass/optimize/simplifier.h"

// A pattern is a list of these and of operations, each operation before its operands.
enum {
    TERM_W = OP_COUNT,
    TERM_X,
    TERM_Y,
    TERM_Z,
    TERM_K,
    TERM_L,
    TERM_ZERO,
    TERM_ONE,
    TERM_MINUS_ONE,
    NAMED_TERM_COUNT = TERM_ZERO - TERM_W,
};

typedef struct Rule {
    uint32_t types;
    uint16_t pattern[7];
    uint16_t result[5];
} Rule;

static const Rule RULES[] = {
#define F(op, ...) OP_##op, __VA_ARGS__
#define W TERM_W
#define X TERM_X
#define Y TERM_Y
#define Z TERM_Z
#define K TERM_K
#define L TERM_L
#define ZERO TERM_ZERO
#define ONE TERM_ONE
#define MINUS_ONE TERM_MINUS_ONE
#define ANY_TYPE 0
#define BOOLS ON_BOOL
#define UNSIGNED SCALARS_UNSIGNED
#define INTEGERS SCALARS_INTEGER
#define FLOATS ((SCALARS_FLOAT & ~SCALARS_WITHOUT_ARITHMETIC) | ON_SCALAR | ON_VECTOR)
#define INEXACT FLOATS
#define SIGNED_NUMBERS (FLOATS | SCALARS_SIGNED)
#define NUMBERS (FLOATS | SCALARS_INTEGER)
#define RULE(types, pattern, result) {types, {pattern}, {result}},
#include "pass/optimize/rules.def"
#undef RULE
#undef NUMBERS
#undef SIGNED_NUMBERS
#undef INEXACT
#undef FLOATS
#undef INTEGERS
#undef UNSIGNED
#undef BOOLS
#undef ANY_TYPE
#undef MINUS_ONE
#undef ONE
#undef ZERO
#undef L
#undef K
#undef Z
#undef Y
#undef X
#undef W
#undef F
};

static_assert(COUNT_OF(RULES) < UINT8_MAX, "Simplifier.first_rules has a byte for each");

void index_rules(Simplifier *simplifier) {
    for (uint32_t i = COUNT_OF(RULES); i > 0; i--)
        simplifier->first_rules[RULES[i - 1].pattern[0]] = (uint8_t)i;
}

// With a NaN, the order of the operands of MIN and MAX matters.
bool is_commutative(Op op, const Type *type) {
    return op == OP_ADD || op == OP_MULTIPLY || (op >= OP_BIT_AND && op <= OP_BIT_XOR) ||
           (op >= OP_AND && op <= OP_NOT_EQUAL) || op == OP_DOT ||
           ((op == OP_MIN || op == OP_MAX) && is_integer(type->scalar));
}

// Matching

typedef struct RuleMatch {
    const uint16_t *next; // term
    Value values[NAMED_TERM_COUNT];
} RuleMatch;

static uint64_t literal_bits(uint32_t term, Scalar scalar) {
    int32_t number = term == TERM_MINUS_ONE ? -1 : term == TERM_ONE;
    return is_float(scalar) ? bits_from_number(scalar, number)
                            : normalize_bits(scalar, (uint64_t)number);
}

static bool is_literal(const Module *module, Value value, uint32_t term) {
    if (!is_known(module, value))
        return false;
    const Constant *constant = constant_at(module, value);
    if (constant->kind == CONSTANT_SCALAR)
        return constant->bits == literal_bits(term, constant->type->scalar);
    for (uint32_t i = 0; i < constant->count; i++) {
        if (!is_literal(module, constant->operands[i], term))
            return false;
    }
    return is_numeric(constant->type);
}

// Whether an operation has to stay as it is written. Integers of less precision don't wrap.
static bool resists_rules(const Type *type, uint32_t flags) {
    uint32_t precision = flags & FLAG_PRECISION_MASK;
    if (is_integer(type->scalar))
        return precision && precision != PRECISION_HIGH;
    return is_float(type->scalar) && flags & FLAG_PRECISE;
}

static bool match_operands(const Simplifier *simplifier, RuleMatch *match, Op op, const Type *type,
                           const Value *operands);

static bool match_value(const Simplifier *simplifier, RuleMatch *match, Value value) {
    uint32_t term = *match->next++;
    if (term >= TERM_ZERO)
        return is_literal(simplifier->module, value, term);
    if (term >= TERM_W) {
        Value *named = &match->values[term - TERM_W];
        *named = *named ? *named : value;
        return *named == value && (term < TERM_K || is_known(simplifier->module, value));
    }
    const Instruction *inner = definition_of(simplifier->function, value);
    return inner->op == term && !resists_rules(inner->type, inner->flags) &&
           match_operands(simplifier, match, inner->op, inner->type, inner->operands);
}

static bool match_operands(const Simplifier *simplifier, RuleMatch *match, Op op, const Type *type,
                           const Value *operands) {
    RuleMatch start = *match;
    bool fits = true;
    for (uint32_t i = 0; fits && i < OPS[op].operand_count; i++)
        fits = match_value(simplifier, match, operands[i]);
    if (fits || !is_commutative(op, type))
        return fits;
    *match = start;
    return match_value(simplifier, match, operands[1]) &&
           match_value(simplifier, match, operands[0]);
}

// Results

static Value make_result_term(Simplifier *simplifier, RuleMatch *match, const Type *type) {
    uint32_t term = *match->next++;
    if (term >= TERM_ZERO) {
        uint64_t bits = literal_bits(term, type->scalar);
        return constant_from_components(simplifier->module, type,
                                        (uint64_t[]){bits, bits, bits, bits});
    }
    if (term >= TERM_W)
        return match->values[term - TERM_W];
    Value operands[INLINE_OPERANDS];
    for (uint32_t i = 0; i < OPS[term].operand_count; i++)
        operands[i] = make_result_term(simplifier, match, type);
    return make_simplest(simplifier,
                         &(Operation){(Op)term, type, 0, operands, OPS[term].operand_count});
}

// What an operation's operands are, at a glance.
typedef struct Glance {
    uint16_t ops[INLINE_OPERANDS]; // that made them
    bool has_constant;
    bool has_twins;
} Glance;

static Glance glance_at(const Simplifier *simplifier, const Operation *operation) {
    Glance glance = {0};
    for (uint32_t i = 0; i < operation->count; i++) {
        Value operand = operation->operands[i];
        glance.ops[i] = definition_of(simplifier->function, operand)->op;
        glance.has_constant |= is_constant(operand);
        glance.has_twins |= i && operand == operation->operands[0];
    }
    return glance;
}

// Goes by the first term that doesn't fit just any value.
static bool may_match(const Rule *rule, const Glance *glance) {
    const uint16_t *term = rule->pattern + 1;
    for (; *term >= TERM_W && *term <= TERM_Z; term++) {
        if (term[0] == term[-1])
            return glance->has_twins;
    }
    if (*term > TERM_Z)
        return glance->has_constant;
    return *term == glance->ops[0] || *term == glance->ops[1] || *term == glance->ops[2];
}

// A rule that has an L makes two constants one.
static bool is_allowed_rule(const Simplifier *simplifier, const Rule *rule,
                            const RuleMatch *match) {
    const Type *type = simplified_type(simplifier, match->values[TERM_X - TERM_W]);
    if (match->values[TERM_L - TERM_W] && resists_rules(type, simplifier->flags))
        return false;
    return is_in_type_set(type, rule->types) &&
           !(is_float(type->scalar) && keeps_floats(simplifier));
}

Value apply_rules(Simplifier *simplifier, const Operation *operation) {
    if (!is_numeric(operation->type) ||
        !is_numeric(simplified_type(simplifier, operation->operands[0])))
        return 0;
    Glance glance = glance_at(simplifier, operation);
    for (const Rule *rule = &RULES[simplifier->first_rules[operation->op] - 1];
         rule < RULES + COUNT_OF(RULES) && rule->pattern[0] == operation->op; rule++) {
        if (!may_match(rule, &glance))
            continue;
        RuleMatch match = {.next = rule->pattern + 1};
        if (match_operands(simplifier, &match, operation->op, operation->type,
                           operation->operands) &&
            is_allowed_rule(simplifier, rule, &match)) {
            if (operation->op == OP_NOT) // the opposite comparison has the same precision
                simplifier->flags =
                    definition_of(simplifier->function, *operation->operands)->flags;
            match.next = rule->result;
            return make_result_term(simplifier, &match, operation->type);
        }
    }
    return 0;
}
