// Values and places, and the operations that all targets write alike.

#include "back/text/internal.h"

Expression instruction_expression(const Printer *printer, Value value) {
    const Instruction *instruction = printed_instruction(printer, value);
    return (Expression){(Op)instruction->op,
                        instruction->type,
                        operands_of(printer->function, instruction),
                        instruction->count,
                        instruction->immediate,
                        (uint8_t)instruction->flags,
                        value};
}

const Instruction *inlined_instruction(const Printer *printer, Value value) {
    if (value_kind(value) != VALUE_INSTRUCTION ||
        plan_of(printer, value)->placing != PLACING_INLINE)
        return NULL;
    return printed_instruction(printer, value);
}

const char *result_name(const Printer *printer, Value statement) {
    return plan_of(printer, statement)->name;
}

const char *open_precedence(Printer *printer, Precedence own, Precedence context) {
    if (own >= context)
        return "";
    put(printer, "(");
    return ")";
}

// The form of the IF that an END closes.
static uint32_t conditional_form(const Printer *printer, Value end) {
    return printed_instruction(printer, plan_of(printer, end)->other)->immediate % HINT_FLATTEN;
}

Precedence precedence_of(const Printer *printer, Value value) {
    const Instruction *instruction = inlined_instruction(printer, value);
    if (!instruction)
        return PRECEDENCE_POSTFIX;
    if (instruction->op != OP_END)
        return plan_of(printer, value)->phrase->precedence;
    uint32_t form = conditional_form(printer, value);
    return form == FORM_AND ? PRECEDENCE_AND : form == FORM_OR ? PRECEDENCE_OR : PRECEDENCE_ANY;
}

// Values

static bool is_pointer_parameter(const Printer *printer, Value value) {
    if (!(printer->traits & SYNTAX_POINTERS) || value_kind(value) != VALUE_INSTRUCTION)
        return false;
    const Instruction *parameter = printed_instruction(printer, value);
    return parameter->op == OP_PLACE_PARAMETER && !(parameter->type->contains & CONTAINS_RESOURCE);
}

static void put_conditional(Printer *printer, Value end, Precedence context) {
    static const Phrase logic[] = {{OP_AND, PRECEDENCE_AND, .infix = "&&"},
                                   {OP_OR, PRECEDENCE_OR, .infix = "||"}};
    const ValuePlan *plan = plan_of(printer, end);
    Value condition = printed_instruction(printer, plan->other)->operands[0];
    Value if_true = printed_instruction(printer, plan->middle)->operands[0];
    Value if_false = printed_instruction(printer, end)->operands[0];
    Expression expression = instruction_expression(printer, end);
    uint32_t form = conditional_form(printer, end);
    if (form == FORM_AND || form == FORM_OR) {
        expression.op = form == FORM_AND ? OP_AND : OP_OR;
        expression.operands = (Value[]){condition, form == FORM_AND ? if_true : if_false};
        expression.count = 2;
        put_phrase(printer, &logic[form == FORM_OR], &expression, context);
        return;
    }
    expression.op = OP_SELECT;
    expression.operands = (Value[]){if_false, if_true, condition};
    expression.count = 3;
    if (printer->traits & SYNTAX_LIKE_WGSL)
        put_expression(printer, &expression, context);
    else
        put_common_operation(printer, &expression, context);
}

void put_instruction(Printer *printer, Value value, Precedence context) {
    const Instruction *instruction = printed_instruction(printer, value);
    Position outer = printer->position;
    printer->position = instruction->position ? instruction->position : outer;
    if (instruction->op == OP_END) {
        put_conditional(printer, value, context);
    } else {
        Expression expression = instruction_expression(printer, value);
        put_phrase(printer, plan_of(printer, value)->phrase, &expression, context);
    }
    printer->position = outer;
}

void put_value(Printer *printer, Value value, Precedence context) {
    if (is_constant(value)) {
        put_constant(printer, value, context);
    } else if (value_kind(value) == VALUE_GLOBAL) {
        put(printer, printer->globals[value_index(value)].name);
    } else if (value_kind(value) == VALUE_FUNCTION) {
        put(printer, printer->function_names[value_index(value)]);
    } else if (plan_of(printer, value)->placing == PLACING_INLINE) {
        put_instruction(printer, value, context);
    } else if (is_pointer_parameter(printer, value)) {

        const char *end = open_precedence(printer, PRECEDENCE_UNARY, context);
        put(printer, "*");
        put(printer, plan_of(printer, value)->name);
        put(printer, end);
    } else {
        put(printer, plan_of(printer, value)->name);
    }
}

void put_reference(Printer *printer, Value place) {
    if (is_pointer_parameter(printer, place)) {
        put(printer, plan_of(printer, place)->name);
        return;
    }
    if (printer->traits & SYNTAX_POINTERS &&
        !(printed_type(printer, place)->contains & CONTAINS_RESOURCE))
        put(printer, "&");
    put_value(printer, place, PRECEDENCE_UNARY);
}

void put_arguments(Printer *printer, const Value *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (i)
            put(printer, ", ");
        if (is_place(printer->function, values[i]))
            put_reference(printer, values[i]);
        else
            put_value(printer, values[i], i + 1 < count ? PRECEDENCE_ARGUMENT : PRECEDENCE_ANY);
    }
}

void put_call_arguments(Printer *printer, const Value *values, uint32_t count) {
    put(printer, "(");
    put_arguments(printer, values, count);
    put(printer, ")");
}

static void put_function_call(Printer *printer, const Expression *call) {
    put_value(printer, call->operands[0], PRECEDENCE_POSTFIX);
    put(printer, "(");
    put_arguments(printer, call->operands + 1, call->count - 1);
    if (printer->passed_globals) {
        const U32Vector *passed = &printer->passed_globals[value_index(call->operands[0])];
        put(printer, call->count > 1 && passed->count ? ", " : "");
        put_arguments(printer, passed->items, passed->count);
    }
    put(printer, ")");
}

// Parts

void put_swizzle(Printer *printer, uint32_t swizzle, uint32_t count) {
    char text[5] = ".";
    for (uint32_t i = 0; i < count; i++)
        text[i + 1] = "xyzw"[swizzle_component(swizzle, i)];
    put_bytes(printer, text, count + 1);
}

// A swizzle of a swizzle is written as one.
static void put_components(Printer *printer, Value vector, uint32_t swizzle, uint32_t count) {
    for (const Instruction *inner;
         (inner = inlined_instruction(printer, vector)) && inner->op == OP_SWIZZLE;
         vector = inner->operands[0]) {
        uint32_t outer = swizzle;
        swizzle = 0;
        for (uint32_t i = 0; i < count; i++)
            swizzle |= swizzle_component(inner->immediate, swizzle_component(outer, i)) << (2 * i);
    }
    put_value(printer, vector, PRECEDENCE_POSTFIX);
    put_swizzle(printer, swizzle, count);
}

void put_slice(Printer *printer, Value vector, uint32_t first, uint32_t count) {
    enum {
        IN_ORDER = 0xE4
    };
    if (count == printed_type(printer, vector)->rows) {
        put_value(printer, vector, PRECEDENCE_ARGUMENT);
        return;
    }
    put_components(printer, vector, IN_ORDER >> (2 * first), count);
}

static void put_part(Printer *printer, Value whole, uint32_t index) {
    const Type *type = printed_type(printer, whole);
    if (value_kind(whole) == VALUE_GLOBAL &&
        printer->globals[value_index(whole)].has_bare_members) {
        put(printer, member_names(printer, type)[index]);
        return;
    }
    if (type->kind == TYPE_VECTOR) {
        put_components(printer, whole, index, 1);
        return;
    }
    put_value(printer, whole, PRECEDENCE_POSTFIX);
    if (type->kind == TYPE_STRUCT) {
        put(printer, ".");
        put(printer, member_names(printer, type)[index]);
    } else {
        put_numbered(printer, "[", index, "]");
    }
}

static void put_element(Printer *printer, Value whole, Value index) {
    const Module *module = printer->module;
    if (is_known(module, index) && integer_of(module, index) >= 0 &&
        integer_of(module, index) < part_count(printed_type(printer, whole))) {
        put_part(printer, whole, (uint32_t)integer_of(module, index));
        return;
    }
    put_value(printer, whole, PRECEDENCE_POSTFIX);
    put(printer, "[");
    put_value(printer, index, PRECEDENCE_ANY);
    put(printer, "]");
}

// Operators

// Two minus signs are parted, or they would read as '--'.
static void put_prefix(Printer *printer, const char *prefix, Value operand, Precedence context) {
    const char *end = open_precedence(printer, PRECEDENCE_UNARY, context);
    put(printer, prefix);
    uint32_t start = printer->out.bytes.count;
    put_value(printer, operand, PRECEDENCE_UNARY);
    if (*prefix == '-' && printer->out.bytes.items[start] == '-') {
        put(printer, " ");
        char *text = printer->out.bytes.items + start;
        memmove(text + 1, text, printer->out.bytes.count - start - 1);
        *text = ' ';
    }
    put(printer, end);
}

// Of floats only equality has an opposite, as a NaN fails every other comparison.
static Op opposite_comparison(const Printer *printer, const Instruction *comparison) {
    static const uint16_t opposites[] = {OP_NOT_EQUAL, OP_EQUAL,      OP_GREATER_EQUAL,
                                         OP_GREATER,   OP_LESS_EQUAL, OP_LESS};
    if (comparison->op < OP_EQUAL || comparison->op > OP_GREATER_EQUAL ||
        (comparison->op > OP_NOT_EQUAL &&
         is_float(printed_type(printer, comparison->operands[0])->scalar)))
        return OP_NOP;
    return opposites[comparison->op - OP_EQUAL];
}

void put_negation(Printer *printer, Value condition, Precedence context) {
    static const Phrase unequal = {OP_NOT_EQUAL, PRECEDENCE_EQUALITY, .infix = "!="};
    const Instruction *instruction = inlined_instruction(printer, condition);
    if (is_known(printer->module, condition)) {
        put(printer, integer_of(printer->module, condition) ? "false" : "true");
    } else if (instruction && instruction->op == OP_NOT) {
        put_value(printer, instruction->operands[0], context);
    } else if (instruction && instruction->op == OP_ALL_EQUAL &&
               plan_of(printer, condition)->phrase->infix) {
        Expression whole = instruction_expression(printer, condition);
        put_phrase(printer, &unequal, &whole, context);
    } else if (instruction && opposite_comparison(printer, instruction)) {
        Expression opposite = instruction_expression(printer, condition);
        opposite.op = opposite_comparison(printer, instruction);
        put_expression(printer, &opposite, context);
    } else {
        put_prefix(printer, "!", condition, context);
    }
}

static void put_select(Printer *printer, const Value *operands, Precedence context) {
    const char *end = open_precedence(printer, PRECEDENCE_CONDITIONAL, context);
    put_value(printer, operands[2], PRECEDENCE_OR);
    put(printer, " ? ");
    put_value(printer, operands[1], PRECEDENCE_OR);
    put(printer, " : ");
    put_value(printer, operands[0], PRECEDENCE_CONDITIONAL);
    put(printer, end);
}

void put_common_operation(Printer *printer, const Expression *expression, Precedence context) {
    const Value *operands = expression->operands;
    switch (expression->op) {
    case OP_RETURN:
        put(printer, expression->count ? "return " : "return");
        if (expression->count)
            put_value(printer, operands[0], PRECEDENCE_ANY);
        break;
    case OP_CALL:
        put_function_call(printer, expression);
        break;
    case OP_MEMBER:
    case OP_EXTRACT:
        put_part(printer, operands[0], expression->immediate);
        break;
    case OP_ELEMENT:
    case OP_INDEX:
        put_element(printer, operands[0], operands[1]);
        break;
    case OP_SWIZZLE:
        put_components(printer, operands[0], expression->immediate, expression->type->rows);
        break;
    case OP_STORE:
    case OP_STORE_COMPONENTS:
        put_assignment(printer, expression);
        break;
    case OP_NEGATE:
    case OP_BIT_NOT:
        put_prefix(printer, expression->op == OP_NEGATE ? "-" : "~", operands[0], context);
        break;
    case OP_NOT:
        put_negation(printer, operands[0], context);
        break;
    case OP_SELECT:
        put_select(printer, operands, context);
        break;
    default: // LOAD and COPY
        put_value(printer, operands[0], context);
        break;
    }
}
