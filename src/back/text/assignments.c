// The statements that are no constructs: declarations, assignments and calls.

#include "back/text/internal.h"

// Whether two operands are written alike, and so within one statement are the same.
static bool are_written_alike(const Printer *printer, Value a, Value b) {
    const Instruction *first = inlined_instruction(printer, a);
    const Instruction *second = inlined_instruction(printer, b);
    if (a == b || !first || !second)
        return a == b;
    if (first->op != second->op || first->immediate != second->immediate ||
        (first->op != OP_LOAD && first->op != OP_MEMBER && first->op != OP_ELEMENT))
        return false;
    return are_written_alike(printer, first->operands[0], second->operands[0]) &&
           (first->count < 2 ||
            are_written_alike(printer, first->operands[1], second->operands[1]));
}

// Whether a value is what a store replaces.
static bool is_old_value(const Printer *printer, Value value, const Expression *store) {
    const Instruction *read = inlined_instruction(printer, value);
    if (read && store->op == OP_STORE_COMPONENTS) {
        if (read->op != OP_SWIZZLE || read->immediate != store->immediate)
            return false;
        read = inlined_instruction(printer, read->operands[0]);
    }
    return read && read->op == OP_LOAD &&
           are_written_alike(printer, read->operands[0], store->operands[0]);
}

// The operator of a value that can be stored by 'x += y' and its like, or NULL.
static const Phrase *compound_operator(const Printer *printer, const Expression *store) {
    const Instruction *value = inlined_instruction(printer, store->operands[1]);
    const Phrase *phrase = value ? plan_of(printer, store->operands[1])->phrase : NULL;
    if (!phrase || !phrase->infix || value->type->scalar == SCALAR_BOOL ||
        printed_type(printer, value->operands[0]) != value->type ||
        !is_old_value(printer, value->operands[0], store))
        return NULL;
    // Metal multiplies no vector by a matrix in place.
    return value->op == OP_MATRIX_MULTIPLY ? NULL : phrase;
}

void put_assignment(Printer *printer, const Expression *store) {
    const Phrase *compound = compound_operator(printer, store);
    const Type *type = printed_type(printer, store->operands[1]);
    const Instruction *value = compound ? printed_instruction(printer, store->operands[1]) : NULL;
    bool is_step = compound && (value->op == OP_ADD || value->op == OP_SUBTRACT) &&
                   is_integer_scalar(type) && is_known(printer->module, value->operands[1]) &&
                   integer_of(printer->module, value->operands[1]) == 1;
    bool is_swizzled = store->op == OP_STORE_COMPONENTS;
    put_value(printer, store->operands[0],
              is_swizzled || is_step ? PRECEDENCE_POSTFIX : PRECEDENCE_ANY);
    if (is_swizzled)
        put_swizzle(printer, store->immediate, type->rows);
    if (!compound) {
        put(printer, " = ");
        put_value(printer, store->operands[1], PRECEDENCE_ANY);
        return;
    }
    if (compound->needs)
        printer->syntax->require(printer, compound->needs);
    if (is_step) {
        put(printer, value->op == OP_ADD ? "++" : "--");
        return;
    }
    put(printer, " ");
    put(printer, compound->infix);
    put(printer, "= ");
    put_operand(printer, value->operands[1], compound->spreads & 2, PRECEDENCE_ANY);
}

// Declarations

void put_local(Printer *printer, Value value, DeclaratorKind kind, Value initializer) {
    const Instruction *instruction = printed_instruction(printer, value);
    ValuePlan *plan = plan_of(printer, value);
    bool has_name = (instruction->op == OP_COPY || OPS[instruction->op].properties & PLACE) &&
                    instruction->immediate;
    plan->name = claim_local_name(
        printer, has_name ? name_text(&printer->module->names, instruction->immediate)
                          : invent_name(printer, value));
    Declarator declarator = {instruction->type,
                             plan->name,
                             kind,
                             value,
                             initializer,
                             (uint8_t)instruction->flags,
                             plan->is_written || !initializer};
    printer->syntax->put_declarator(printer, &declarator);
}

// The variable that a STORE declares, or 0.
static Value declared_by_store(const Printer *printer, Value value) {
    const Instruction *store = printed_instruction(printer, value);
    if (store->op != OP_STORE || value_kind(store->operands[0]) != VALUE_INSTRUCTION)
        return 0;
    const ValuePlan *variable = plan_of(printer, store->operands[0]);
    return variable->other == value && !variable->is_hoisted ? store->operands[0] : 0;
}

bool is_declaration(const Printer *printer, Value value) {
    const ValuePlan *plan = plan_of(printer, value);
    return (plan->placing == PLACING_NAMED && !plan->is_hoisted) ||
           declared_by_store(printer, value);
}

static void put_named_value(Printer *printer, Value value) {
    const ValuePlan *plan = plan_of(printer, value);
    uint32_t flags = plan->phrase ? plan->phrase->flags : 0;
    if (flags & PHRASE_STATEMENT) {
        if (!plan->is_hoisted) {
            put_local(printer, value, DECLARATOR_VARIABLE, 0);
            put(printer, ";");
            put_line_break(printer);
        }
        put_instruction(printer, value, PRECEDENCE_ANY);
        return;
    }
    const char *hoisted = plan->is_hoisted ? plan->name : NULL;
    bool is_declared = !hoisted || flags & PHRASE_INITIALIZER;
    if (is_declared)
        put_local(printer, value, DECLARATOR_VALUE, value);
    else
        put(printer, hoisted);
    put(printer, " = ");
    put_instruction(printer, value, PRECEDENCE_ANY);
    if (hoisted && is_declared) {
        put(printer, ";");
        put_line_break(printer);
        put(printer, hoisted);
        put(printer, " = ");
        put(printer, plan->name);
        plan_of(printer, value)->name = hoisted;
    }
}

// A list that the author wrote in place stays there.
static void put_initializer(Printer *printer, Value value) {
    bool is_in_place = is_known(printer->module, value) &&
                       printed_type(printer, value)->kind == TYPE_ARRAY &&
                       !(printer->traits & SYNTAX_NO_AGGREGATE_LITERALS) &&
                       !constant_is_named(printer, value) && !mentioned_name(printer, value);
    (is_in_place ? put_constant_contents : put_value)(printer, value, PRECEDENCE_ANY);
}

void put_simple_statement(Printer *printer, Value value) {
    const Instruction *instruction = printed_instruction(printer, value);
    Value variable = declared_by_store(printer, value);
    printer->position = instruction->position;
    if (instruction->op == OP_VARIABLE) {
        put_local(printer, value, DECLARATOR_VARIABLE, 0);
    } else if (variable) {
        put_local(printer, variable, DECLARATOR_VARIABLE, instruction->operands[1]);
        put(printer, " = ");
        put_initializer(printer, instruction->operands[1]);
    } else if (plan_of(printer, value)->placing == PLACING_NAMED) {
        put_named_value(printer, value);
    } else {
        if (printer->traits & SYNTAX_LIKE_WGSL && instruction->type != VOID_TYPE &&
            instruction->op != OP_CALL)
            put(printer, "_ = ");
        put_instruction(printer, value, PRECEDENCE_ANY);
    }
}
