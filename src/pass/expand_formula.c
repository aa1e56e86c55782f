// Builds the formulas of expansions.def. They are constant, and tested, so none has an error.
//
// Besides the IR's operations, they have these functions:
//
//     i32(x) u32(x) f32(x)    conversions
//     result(x)               conversion to the scalar of the formula's result
//     as_u32(x) as_f32(x)     casts of bits
//     vec(...) mat(...)       constructors. Literals alone make a vector of u32
//     pair(a, b)              the formula's result, from parts that are converted to fit
//     sum(v)                  of a vector's components
//     largest(x)              the largest finite number of x's type

#include "base/scan.h"
#include "ir/print.h"
#include "pass/expansion.h"

enum {
    MOST_FORMULA_NAMES = 12
};

// A value; or, if that is 0, a literal that has no type yet.
typedef struct Term {
    Value value;
    double number;
} Term;

typedef struct FormulaWord {
    const char *text;
    size_t length;
} FormulaWord;

typedef struct Formula {
    Expander *expander;
    Builder *builder;
    const Type *result;
    const char *next;
    uint32_t name_count;
    FormulaWord names[MOST_FORMULA_NAMES];
    Value values[MOST_FORMULA_NAMES];
} Formula;

// Reading

static bool take_symbol(Formula *formula, const char *symbol) {
    while (*formula->next == ' ')
        formula->next++;
    size_t length = 0;
    for (; symbol[length]; length++) {
        if (symbol[length] != formula->next[length])
            return false;
    }
    formula->next += length;
    return true;
}

// It is empty if none stands there.
static FormulaWord take_word(Formula *formula) {
    take_symbol(formula, "");
    FormulaWord word = {formula->next, 0};
    while (is_name_byte(word.text[word.length]))
        word.length++;
    formula->next += word.length;
    return word;
}

static bool word_is(FormulaWord word, const char *text) {
    return *word.text == *text && strncmp(word.text, text, word.length) == 0 && !text[word.length];
}

static void define_word(Formula *formula, FormulaWord word, Value value) {
    assert(formula->name_count < MOST_FORMULA_NAMES);
    formula->names[formula->name_count] = word;
    formula->values[formula->name_count++] = value;
}

static Value word_value(const Formula *formula, FormulaWord word) {
    for (uint32_t i = 0; i < formula->name_count; i++) {
        FormulaWord name = formula->names[i];
        if (name.length == word.length && memcmp(name.text, word.text, word.length) == 0)
            return formula->values[i];
    }
    assert(false);
    return 0;
}

// Types

static Value term_value(const Formula *formula, Term term, Scalar scalar) {
    return term.value ? term.value : constant_number(formula->builder->module, scalar, term.number);
}

// Literals take the scalar of the first term that has one.
static void settle_terms(const Formula *formula, const Term *terms, uint32_t count, Scalar scalar,
                         Value *values) {
    for (uint32_t i = count; i-- > 0;) {
        if (terms[i].value)
            scalar = type_of(formula->builder, terms[i].value)->scalar;
    }
    for (uint32_t i = 0; i < count; i++)
        values[i] = term_value(formula, terms[i], scalar);
}

static void spread_scalars(const Formula *formula, Value *values, uint32_t count) {
    const Type *widest = BOOL_TYPE;
    for (uint32_t i = 0; i < count; i++) {
        if (type_of(formula->builder, values[i])->rows > widest->rows)
            widest = type_of(formula->builder, values[i]);
    }
    for (uint32_t i = 0; i < count; i++)
        values[i] = build_splat(formula->builder, values[i], widest);
}

static const Type *formula_result(const Formula *formula, Op op, const Type *first) {
    switch (op) {
    case OP_LENGTH:
    case OP_DOT:
    case OP_DETERMINANT:
    case OP_ALL_TRUE:
        return scalar_type(first->scalar);
    case OP_BIT_COUNT:
    case OP_FIND_MSB:
        return with_scalar(first, SCALAR_I32);
    case OP_PACK_HALF_2X16:
        return U32_TYPE;
    case OP_UNPACK_HALF_2X16:
        return vector_type(SCALAR_F32, 2);
    case OP_FREXP:
        return pair_type(formula->builder->module, first, with_scalar(first, SCALAR_I32));
    case OP_MULTIPLY_EXTENDED:
        return pair_type(formula->builder->module, first, first);
    case OP_INTEGER_DOT:
    case OP_BITCAST:
        return formula->result;
    default:
        return OPS[op].typing == TYPING_COMPARISON ? with_scalar(first, SCALAR_BOOL) : first;
    }
}

// Operations

static Term apply_to_terms(Formula *formula, Op op, const Term *terms, uint32_t count) {
    Value values[MOST_EXPANDED_OPERANDS] = {0};
    settle_terms(formula, terms, count, formula->result->scalar, values);
    if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT)
        values[1] = term_value(formula, terms[1], SCALAR_U32);
    if (op == OP_MULTIPLY && type_of(formula->builder, values[0])->kind == TYPE_MATRIX)
        op = OP_SCALE;
    if (OPS[op].properties & BY_COMPONENT)
        spread_scalars(formula, values, count);
    const Type *type = formula_result(formula, op, type_of(formula->builder, values[0]));
    return (Term){.value = expand(formula->expander, &(Wanted){op, type, 0, values, count})};
}

static Value construct_from_terms(Formula *formula, bool is_matrix, const Term *terms,
                                  uint32_t count) {
    Value parts[MOST_EXPANDED_OPERANDS] = {0};
    settle_terms(formula, terms, count, SCALAR_U32, parts);
    uint32_t rows = 0;
    for (uint32_t i = 0; i < count; i++)
        rows += type_of(formula->builder, parts[i])->rows;
    const Type *first = type_of(formula->builder, parts[0]);
    const Type *type = is_matrix ? numeric_type(first->scalar, count, first->rows)
                                 : vector_type(first->scalar, rows);
    return build(formula->builder, OP_CONSTRUCT, type, 0, parts, count);
}

static Value construct_pair(Formula *formula, const Term *terms) {
    Value parts[2];
    for (uint32_t i = 0; i < COUNT_OF(parts); i++)
        parts[i] = expand_convert(formula->expander, terms[i].value,
                                  part_type(formula->result, i)->scalar);
    return build(formula->builder, OP_CONSTRUCT, formula->result, 0, parts, COUNT_OF(parts));
}

static Value sum_components(Formula *formula, Value vector) {
    const Type *type = type_of(formula->builder, vector);
    Value sum = build_extract(formula->builder, vector, 0);
    for (uint32_t i = 1; i < type->rows; i++)
        sum = expand_binary(formula->expander, OP_ADD, scalar_type(type->scalar), sum,
                            build_extract(formula->builder, vector, i));
    return sum;
}

static Value apply_formula_function(Formula *formula, FormulaWord name, const Term *terms,
                                    uint32_t count) {
    if (word_is(name, "vec") || word_is(name, "mat"))
        return construct_from_terms(formula, *name.text == 'm', terms, count);
    if (word_is(name, "pair"))
        return construct_pair(formula, terms);
    if (word_is(name, "sum"))
        return sum_components(formula, terms[0].value);
    if (word_is(name, "largest")) {
        Scalar scalar = type_of(formula->builder, terms[0].value)->scalar;
        return constant_number(formula->builder->module, scalar,
                               is_float(scalar) ? largest_float(scalar) : 0x1p64);
    }
    bool is_cast = *name.text == 'a';
    char letter = name.text[is_cast ? 3 : 0];
    Scalar scalar = letter == 'i'   ? SCALAR_I32
                    : letter == 'u' ? SCALAR_U32
                    : letter == 'f' ? SCALAR_F32
                                    : formula->result->scalar;
    Value value = term_value(formula, terms[0], scalar);
    if (!is_cast)
        return expand_convert(formula->expander, value, scalar);
    return expand_unary(formula->expander, OP_BITCAST,
                        with_scalar(type_of(formula->builder, value), scalar), value);
}

// Grammar

static Term formula_expression(Formula *formula);

// call: word '(' expression {',' expression} ')'
static Term formula_call(Formula *formula, FormulaWord name) {
    Term terms[MOST_EXPANDED_OPERANDS] = {0};
    uint32_t count = 0;
    do
        terms[count++] = formula_expression(formula);
    while (take_symbol(formula, ","));
    take_symbol(formula, ")");
    if (*name.text >= 'a')
        return (Term){.value = apply_formula_function(formula, name, terms, count)};
    Op op = OP_BITCAST;
    while (!word_is(name, op_name(op)))
        op++;
    return apply_to_terms(formula, op, terms, count);
}

// primary: number | '(' expression ')' | call | word
static Term formula_primary(Formula *formula) {
    if (take_symbol(formula, "0x")) {
        uint64_t bits = 0;
        parse_digits(&formula->next, 16, &bits);
        return (Term){.number = (double)bits};
    }
    if (is_digit(*formula->next))
        return (Term){.number = parse_decimal(&formula->next)};
    if (take_symbol(formula, "(")) {
        Term inner = formula_expression(formula);
        take_symbol(formula, ")");
        return inner;
    }
    FormulaWord word = take_word(formula);
    return take_symbol(formula, "(") ? formula_call(formula, word)
                                     : (Term){.value = word_value(formula, word)};
}

// unary: ('-' | '~' | '!') unary | primary {'[' digit ']' | '.' components}
static Term formula_unary(Formula *formula) {
    Op op = take_symbol(formula, "-")   ? OP_NEGATE
            : take_symbol(formula, "~") ? OP_BIT_NOT
            : take_symbol(formula, "!") ? OP_NOT
                                        : OP_NOP;
    Term term = op ? formula_unary(formula) : formula_primary(formula);
    if (op)
        return term.value ? apply_to_terms(formula, op, &term, 1) : (Term){.number = -term.number};
    while (take_symbol(formula, "[")) {
        term.value = build_extract(formula->builder, term.value, (uint32_t)(*formula->next - '0'));
        formula->next += 2;
    }
    if (take_symbol(formula, ".")) {
        FormulaWord letters = take_word(formula);
        uint32_t swizzle = 0;
        for (size_t i = 0; i < letters.length; i++)
            swizzle |= (uint32_t)(letters.text[i] - 'x' + 4) % 4 << (2 * i);
        term.value = build_swizzle(formula->builder, term.value, swizzle, (uint32_t)letters.length);
    }
    return term;
}

// binary: unary {operator unary}, with the operators that bind more tightly than `outer`
static Term formula_binary(Formula *formula, uint32_t outer) {
    static const struct {
        char symbol[3];
        uint8_t level;
        uint16_t op;
    } operators[] = {
        {"&&", 1, OP_AND},        {"|", 2, OP_BIT_OR},       {"^", 3, OP_BIT_XOR},
        {"&", 4, OP_BIT_AND},     {"==", 5, OP_EQUAL},       {"!=", 5, OP_NOT_EQUAL},
        {"<<", 7, OP_SHIFT_LEFT}, {">>", 7, OP_SHIFT_RIGHT}, {"<", 6, OP_LESS},
        {">", 6, OP_GREATER},     {"+", 8, OP_ADD},          {"-", 8, OP_SUBTRACT},
        {"*", 9, OP_MULTIPLY},    {"/", 9, OP_DIVIDE},
    };
    Term terms[2] = {formula_unary(formula)};
    for (;;) {
        const char *before = formula->next;
        uint32_t row = 0;
        while (row < COUNT_OF(operators) && !take_symbol(formula, operators[row].symbol))
            row++;
        if (row == COUNT_OF(operators) || operators[row].level <= outer) {
            formula->next = before;
            return terms[0];
        }
        terms[1] = formula_binary(formula, operators[row].level);
        terms[0] = apply_to_terms(formula, operators[row].op, terms, 2);
    }
}

// expression: binary ['?' expression ':' expression]
static Term formula_expression(Formula *formula) {
    Term terms[3] = {[2] = formula_binary(formula, 0)};
    if (!take_symbol(formula, "?"))
        return terms[2];
    terms[1] = formula_expression(formula);
    take_symbol(formula, ":");
    terms[0] = formula_expression(formula);
    return apply_to_terms(formula, OP_SELECT, terms, 3);
}

// formula: {word '=' expression ';'} expression
Value expand_formula(Expander *expander, const char *parameters, const char *text,
                     const Wanted *wanted) {
    Formula formula = {expander, &expander->builder, wanted->type, .next = parameters};
    for (uint32_t i = 0; i < wanted->count; i++)
        define_word(&formula, take_word(&formula), wanted->operands[i]);
    formula.next = text;
    while (strchr(formula.next, ';')) {
        FormulaWord name = take_word(&formula);
        take_symbol(&formula, "=");
        Value value = formula_expression(&formula).value;
        define_word(&formula, name, expand_named(expander, name.text, name.length, value));
        take_symbol(&formula, ";");
    }
    Value result = formula_expression(&formula).value;
    assert(!*formula.next);
    return result;
}
