// Finds the row that spells an operation, and writes what it says.

#include "back/text/internal.h"
#include "base/scan.h"

#define INFIX(name, level, text) \
    { OP_##name, PRECEDENCE_##level, .infix = (text) }
#define ARITHMETIC(name, level, text) \
    { OP_##name, PRECEDENCE_##level, .spreads = 3, .infix = (text) }
// Written by put_common_operation.
#define COMMON(name) \
    { OP_##name, .flags = PHRASE_COMMON }

enum {
    PHRASE_COMMON = BIT(7)
};

static const Phrase C_PHRASES[] = {
    {OP_BREAK, .pattern = "break"},
    {OP_CONTINUE, .pattern = "continue"},
    COMMON(RETURN),
    COMMON(CALL),

    COMMON(VARIABLE),
    COMMON(MEMBER),
    COMMON(ELEMENT),
    COMMON(LOAD),
    COMMON(STORE),
    COMMON(STORE_COMPONENTS),
    COMMON(COPY),
    COMMON(EXTRACT),
    COMMON(INDEX),
    COMMON(SWIZZLE),
    COMMON(NEGATE),
    COMMON(NOT),
    COMMON(BIT_NOT),
    {OP_CONSTRUCT, .pattern = "$T($*)"},
    {OP_SPLAT, .pattern = "$T($0)"},
    {OP_CONVERT, .pattern = "$T($0)"},
    {OP_SELECT, .flags = PHRASE_COMMON | PHRASE_SKIPS, .result = ON_SCALAR},
    ARITHMETIC(ADD, SUM, "+"),
    ARITHMETIC(SUBTRACT, SUM, "-"),
    {OP_MULTIPLY, PRECEDENCE_PRODUCT, .spreads = 3, .first = ON_SCALAR | ON_VECTOR, .infix = "*"},
    ARITHMETIC(DIVIDE, PRODUCT, "/"),
    ARITHMETIC(LOOSE_REMAINDER, PRODUCT, "%"),
    ARITHMETIC(REMAINDER, PRODUCT, "%"),
    INFIX(SCALE, PRODUCT, "*"),
    INFIX(MATRIX_MULTIPLY, PRODUCT, "*"),
    INFIX(BIT_AND, BIT_AND, "&"),
    INFIX(BIT_OR, BIT_OR, "|"),
    INFIX(BIT_XOR, BIT_XOR, "^"),
    INFIX(SHIFT_LEFT, SHIFT, "<<"),
    INFIX(SHIFT_RIGHT, SHIFT, ">>"),
    {OP_AND, PRECEDENCE_AND, .flags = PHRASE_SKIPS, .infix = "&&"},
    {OP_OR, PRECEDENCE_OR, .flags = PHRASE_SKIPS, .infix = "||"},
    INFIX(EQUAL, EQUALITY, "=="),
    INFIX(NOT_EQUAL, EQUALITY, "!="),
    INFIX(LESS, RELATION, "<"),
    INFIX(LESS_EQUAL, RELATION, "<="),
    INFIX(GREATER, RELATION, ">"),
    INFIX(GREATER_EQUAL, RELATION, ">="),
};

#undef INFIX
#undef ARITHMETIC
#undef COMMON

// Finding

void index_phrases(Printer *printer) {
    for (uint32_t i = printer->syntax->phrase_count; i-- > 0;)
        printer->first_phrases[0][printer->syntax->phrases[i].op] = &printer->syntax->phrases[i];
    for (uint32_t i = COUNT_OF(C_PHRASES); i-- > 0;)
        printer->first_phrases[1][C_PHRASES[i].op] = &C_PHRASES[i];
}

const Phrase *find_phrase(Printer *printer, const Expression *expression) {
    static const Phrase missing = {OP_NOP, .flags = PHRASE_REFUSED};
    const Syntax *syntax = printer->syntax;
    const Phrase *chosen =
        syntax->choose_phrase ? syntax->choose_phrase(printer, expression) : NULL;
    if (chosen)
        return chosen;
    const Phrase *ends[] = {syntax->phrases + syntax->phrase_count,
                            C_PHRASES + COUNT_OF(C_PHRASES)};
    for (uint32_t table = 0; table < COUNT_OF(ends); table++) {
        const Phrase *row = printer->first_phrases[table][expression->op];
        for (; row && row < ends[table] && row->op == expression->op; row++) {
            if ((row->when & printer->conditions) == row->when &&
                (!row->result || is_in_type_set(expression->type, row->result)) &&
                (!row->first ||
                 is_in_type_set(printed_type(printer, expression->operands[0]), row->first)))
                return row;
        }
    }
    return &missing;
}

// Operands

// The scalar that a vector is made of, if that can be written in its place; else 0.
static Value spread_scalar(Printer *printer, Value value) {
    if (is_constant(value)) {
        Expression made = constant_expression(printer->module, value);
        return made.op == OP_SPLAT && made.type->kind == TYPE_VECTOR ? made.operands[0] : 0;
    }
    const Instruction *splat = inlined_instruction(printer, value);
    return splat && splat->op == OP_SPLAT && splat->type->kind == TYPE_VECTOR ? splat->operands[0]
                                                                              : 0;
}

void put_operand(Printer *printer, Value value, bool may_be_scalar, Precedence context) {
    Value scalar = may_be_scalar ? spread_scalar(printer, value) : 0;
    put_value(printer, scalar ? scalar : value, context);
}

// Operators

static bool is_comparing_precedence(Precedence precedence) {
    return precedence == PRECEDENCE_EQUALITY || precedence == PRECEDENCE_RELATION;
}

// The context of an operand of an operator. WGSL's bitwise and logical operators mix with few
// others, and its comparisons with none alike.
static Precedence operand_precedence(const Printer *printer, Precedence own, Value operand,
                                     bool is_left) {
    if (!(printer->traits & SYNTAX_LIKE_WGSL) || own >= PRECEDENCE_SUM)
        return is_left ? own : own + 1;
    if (is_comparing_precedence(own)) // on the right, '>>' could close a template list
        return is_left ? PRECEDENCE_SHIFT : PRECEDENCE_SUM;
    if (is_left && own != PRECEDENCE_SHIFT && precedence_of(printer, operand) == own)
        return own;
    return own <= PRECEDENCE_AND ? PRECEDENCE_EQUALITY : PRECEDENCE_UNARY;
}

static void put_infix(Printer *printer, const Phrase *phrase, const Expression *expression,
                      Precedence context) {
    const Value *operands = expression->operands;
    Precedence own = phrase->precedence;
    // In WGSL, 'a < b, c > d' is a template list.
    if (context == PRECEDENCE_ARGUMENT && printer->traits & SYNTAX_LIKE_WGSL &&
        (expression->op == OP_LESS || own <= PRECEDENCE_AND))
        context = PRECEDENCE_UNARY;
    const char *end = open_precedence(printer, own, context);
    bool right_is_scalar = phrase->spreads & 2 && spread_scalar(printer, operands[1]);
    put_operand(printer, operands[0], phrase->spreads & 1 && !right_is_scalar,
                operand_precedence(printer, own, operands[0], true));
    put(printer, " ");
    put(printer, phrase->infix);
    put(printer, " ");
    put_operand(printer, operands[1], right_is_scalar,
                operand_precedence(printer, own, operands[1], false));
    put(printer, end);
}

// Patterns

static const Type *placeholder_type(const Printer *printer, char letter,
                                    const Expression *expression) {
    if (letter == 'T' || letter == 'S')
        return letter == 'T' ? expression->type : scalar_type(expression->type->scalar);
    if (letter <= 'D')
        return printed_type(printer, expression->operands[letter - 'A']);
    const Type *first = printed_type(printer, expression->operands[0]);
    if (letter == 'F' || letter == 'J')
        return with_scalar(first, letter == 'F' ? SCALAR_F32 : SCALAR_I32);
    uint32_t doublings = highest_bit(scalar_bits(first->scalar) / 8);
    return with_scalar(first, (Scalar)(SCALAR_I8 + 2 * doublings + (letter == 'U')));
}

static void put_operands(Printer *printer, const Expression *expression, uint32_t scalars) {
    for (uint32_t i = 0; i < expression->count; i++) {
        if (i)
            put(printer, ", ");
        put_operand(printer, expression->operands[i], i < 8 && scalars >> i & 1,
                    i + 1 < expression->count ? PRECEDENCE_ARGUMENT : PRECEDENCE_ANY);
    }
}

static void put_placeholder(Printer *printer, const char *at, const Expression *expression,
                            uint32_t scalars) {
    uint32_t number = (uint32_t)(at[1] - '0');
    if (at[0] == '&')
        put_reference(printer, expression->operands[number]);
    else if (is_digit(at[1]))
        put_operand(printer, expression->operands[number], scalars >> number & 1,
                    at[0] == '#'   ? PRECEDENCE_POSTFIX
                    : at[0] == '@' ? PRECEDENCE_UNARY
                    : at[2] == ',' ? PRECEDENCE_ARGUMENT
                                   : PRECEDENCE_ANY);
    else if (at[1] == '*')
        put_operands(printer, expression, scalars);
    else if (at[1] == 'R')
        put(printer, plan_of(printer, expression->value)->name);
    else if (at[1] == 'N')
        put_number(printer, printed_type(printer, expression->operands[0])->rows);
    else
        put_type(printer, placeholder_type(printer, at[1], expression));
}

static void put_spread_pattern(Printer *printer, const char *pattern, const Expression *expression,
                               uint32_t scalars) {
    const char *start = pattern;
    for (const char *at = pattern;; at++) {
        bool is_placeholder =
            *at == '$' || ((*at == '#' || *at == '&' || *at == '@') && is_digit(at[1]));
        if (*at && *at != '\n' && !is_placeholder)
            continue;
        put_bytes(printer, start, (size_t)(at - start));
        if (!*at)
            return;
        if (is_placeholder)
            put_placeholder(printer, at++, expression, scalars);
        else
            put_line_break(printer);
        start = at + 1;
    }
}

void put_pattern(Printer *printer, const char *pattern, const Expression *expression) {
    put_spread_pattern(printer, pattern, expression, 0);
}

// Helpers

// A type that stands for those of the operands and the result together.
static const Type *helper_signature(Printer *printer, const Expression *expression) {
    const Type *signature = expression->type;
    for (uint32_t i = 0; i < expression->count; i++)
        signature = place_type(printer->module, signature,
                               printed_type(printer, expression->operands[i])->id);
    return signature;
}

// "mod_vec3": the name, and the letters and digits of the first operand's type.
static const char *helper_title(Printer *printer, const char *name, const Expression *expression) {
    if (!expression->count)
        return name;
    Text *out = &printer->out;
    uint32_t start = out->bytes.count;
    put(printer, name);
    put(printer, "_");
    put_type(printer, printed_type(printer, expression->operands[0]));
    const char *title =
        arena_string(printer->arena, out->bytes.items + start, out->bytes.count - start);
    out->bytes.count = start;
    return title;
}

static const char *declare_helper(Printer *printer, const Phrase *phrase,
                                  const Expression *expression) {
    static const char letters[][2] = {"a", "b", "c", "d", "e", "f", "g", "h"};
    const Type *signature = helper_signature(printer, expression);
    const char *name = find_helper(printer, phrase, signature);
    if (name)
        return name;
    name =
        add_helper(printer, phrase, signature, helper_title(printer, phrase->pattern, expression));
    Declarator parameters[COUNT_OF(letters)];
    assert(expression->count <= COUNT_OF(letters));
    for (uint32_t i = 0; i < expression->count; i++) {
        Value operand = expression->operands[i];
        bool passes_place = is_place(printer->function, operand);
        parameters[i] =
            (Declarator){printed_type(printer, operand), letters[i],
                         passes_place ? DECLARATOR_PLACE_PARAMETER : DECLARATOR_PARAMETER,
                         .is_written = passes_place};
    }
    Interruption interruption = begin_part(printer);
    printer->syntax->put_prototype(printer,
                                   &(Prototype){name, expression->type, .parameters = parameters,
                                                .parameter_count = expression->count});
    put(printer, " {");
    printer->indent++;
    put_line_break(printer);
    put_pattern(printer, phrase->helper, expression);
    put(printer, "\n}\n");
    end_part(printer, interruption, PART_HELPERS);
    return name;
}

// Writing

static _Noreturn void refuse_phrase(Printer *printer, const Phrase *phrase, Op op) {
    if (phrase->pattern)
        refuse_feature(printer, "%s", phrase->pattern);
    refuse_operation(printer->options->diagnostics, printer->position, printer->title, op);
}

// The operands that are written as scalars: all that may be, or none.
static uint32_t find_scalars(Printer *printer, const Phrase *phrase, const Expression *expression) {
    for (uint32_t rest = phrase->spreads; rest; rest &= rest - 1) {
        if (!spread_scalar(printer, expression->operands[lowest_bit(rest)]))
            return 0;
    }
    return phrase->spreads;
}

void put_phrase(Printer *printer, const Phrase *phrase, const Expression *expression,
                Precedence context) {
    if (phrase->flags & PHRASE_REFUSED)
        refuse_phrase(printer, phrase, expression->op);
    if (phrase->needs)
        printer->syntax->require(printer, phrase->needs);
    if (phrase->flags & PHRASE_COMMON) {
        put_common_operation(printer, expression, context);
    } else if (phrase->infix) {
        put_infix(printer, phrase, expression, context);
    } else if (phrase->helper) {
        put(printer, declare_helper(printer, phrase, expression));
        put_call_arguments(printer, expression->operands, expression->count);
    } else if (phrase->pattern) {
        Precedence own = phrase->precedence ? phrase->precedence : PRECEDENCE_POSTFIX;
        const char *end = open_precedence(printer, own, context);
        put_spread_pattern(printer, phrase->pattern, expression,
                           find_scalars(printer, phrase, expression));
        put(printer, end);
    } else {
        printer->syntax->put_operation(printer, expression, context);
    }
}

void put_expression(Printer *printer, const Expression *expression, Precedence context) {
    put_phrase(printer, find_phrase(printer, expression), expression, context);
}
