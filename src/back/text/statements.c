// The constructs in the body of a function. Open ones are kept on a stack, since a chain of
// 'else if' can be as long as the source.

#include "back/text/internal.h"

typedef enum LoopStyle {
    LOOP_HEADER,     // its CONTINUING, if it has any code, is in the header of a 'for'
    LOOP_DO,         // its CONTINUING is the condition of a 'do'
    LOOP_APPENDED,   // nothing continues, so its CONTINUING ends its body
    LOOP_CONTINUING, // as WGSL has it
    LOOP_GATED,      // its CONTINUING starts its body, and is skipped the first time
} LoopStyle;

typedef struct OpenText {
    Value opener;
    uint32_t outer_scope;
    uint32_t scope;
    LoopStyle style;
    const char *gate;
    bool is_chained; // an IF that stands for the whole ELSE of another
    bool has_braces; // the current case
    Value section;   // the latest CASE
} OpenText;

typedef struct Statements {
    Printer *printer;
    VECTOR(OpenText) open;
    Value next; // the instruction to go on with
} Statements;

static bool is_like_wgsl(const Printer *printer) {
    return printer->traits & SYNTAX_LIKE_WGSL;
}

static Op op_at(const Printer *printer, Value value) {
    return (Op)printed_instruction(printer, value)->op;
}

static Value first_operand(const Printer *printer, Value value) {
    return printed_instruction(printer, value)->operands[0];
}

// Whether a statement gives no text: a variable that is declared elsewhere.
static bool is_silent(const Printer *printer, Value value) {
    const ValuePlan *plan = plan_of(printer, value);
    return op_at(printer, value) == OP_VARIABLE && (plan->other || plan->is_hoisted);
}

static Value next_written(const Printer *printer, Value from, Value to) {
    from = next_statement(printer, from, to);
    while (from < to && is_silent(printer, from))
        from = next_statement(printer, from + 1, to);
    return from;
}

// Whether an instruction opens, parts or closes a construct that is written as statements.
static bool is_frame(const Printer *printer, Value value) {
    Op op = op_at(printer, value);
    if (op == OP_END)
        return plan_of(printer, plan_of(printer, value)->other)->placing != PLACING_NONE;
    return OPS[op].properties & CONTROL;
}

// Lines and braces

static void put_line(Printer *printer, const char *text) {
    put_indent(printer);
    put(printer, text);
    put(printer, "\n");
}

void open_braces(Printer *printer) {
    put(printer, " {\n");
    printer->indent++;
    uint32_t deepest = printer->syntax->deepest_nesting;
    if (deepest && printer->indent > deepest)
        refuse_feature(printer, "statements that are nested more than %u deep", deepest);
}

void close_braces(Printer *printer, const char *after) {
    printer->indent--;
    put_indent(printer);
    put(printer, "}");
    put(printer, after);
}

static void put_condition(Printer *printer, const char *keyword, Value condition, bool is_negated) {
    put(printer, keyword);
    put(printer, is_like_wgsl(printer) ? " " : " (");
    (is_negated ? put_negation : put_value)(printer, condition, PRECEDENCE_ANY);
    if (!is_like_wgsl(printer))
        put(printer, ")");
}

static void put_construct_hints(Printer *printer, Value opener) {
    const Instruction *instruction = printed_instruction(printer, opener);
    if (instruction->immediate >= HINT_FLATTEN && printer->syntax->put_hints)
        printer->syntax->put_hints(printer, (Op)instruction->op, instruction->immediate);
}

static OpenText *push_construct(Statements *statements, Value opener, uint32_t outer_scope) {
    OpenText open = {opener, outer_scope, .scope = scope_mark(statements->printer)};
    VECTOR_PUSH(statements->printer->arena, &statements->open, open);
    return &VECTOR_LAST(&statements->open);
}

// 'if'

static void begin_if(Statements *statements, Value opener, bool is_chained) {
    Printer *printer = statements->printer;
    Value end = plan_of(printer, opener)->other;
    if (printed_instruction(printer, end)->type != VOID_TYPE && !plan_of(printer, end)->name) {
        put_indent(printer);
        put_local(printer, end, DECLARATOR_VARIABLE, 0);
        put(printer, ";\n");
    }
    if (!is_chained)
        put_indent(printer);
    put_construct_hints(printer, opener);
    put_condition(printer, "if", first_operand(printer, opener), false);
    open_braces(printer);
    push_construct(statements, opener, scope_mark(printer))->is_chained = is_chained;
}

// Assigns what a branch yields, given the ELSE or END that closes it.
static void put_yield(Printer *printer, Value closer, Value end) {
    if (!printed_instruction(printer, closer)->count)
        return;
    Value value = first_operand(printer, closer);
    if (!value_kind(value) && plan_of(printer, value)->name == plan_of(printer, end)->name)
        return;
    put_indent(printer);
    put(printer, plan_of(printer, end)->name);
    put(printer, " = ");
    put_value(printer, value, PRECEDENCE_ANY);
    put(printer, ";\n");
}

// Whether the first statement of an ELSE is an IF that makes up all of it, and yields what it does.
static bool is_whole_else(const Printer *printer, Value first, Value end) {
    if (op_at(printer, first) != OP_IF ||
        printed_instruction(printer, first)->immediate >= HINT_FLATTEN)
        return false;
    Value inner_end = plan_of(printer, first)->other;
    bool yields_alike = printed_instruction(printer, end)->count
                            ? first_operand(printer, end) == inner_end
                            : !printed_instruction(printer, inner_end)->count;
    return yields_alike && next_written(printer, inner_end + 1, end) == end;
}

static void begin_else(Statements *statements, Value middle) {
    Printer *printer = statements->printer;
    OpenText *open = &VECTOR_LAST(&statements->open);
    Value end = plan_of(printer, open->opener)->other;
    put_yield(printer, middle, end);
    close_scope(printer, open->scope);
    Value first = next_written(printer, middle + 1, end);
    bool yields = printed_instruction(printer, end)->count;
    if (first == end && !yields)
        return;
    close_braces(printer, " else");
    if (is_whole_else(printer, first, end)) {
        plan_of(printer, plan_of(printer, first)->other)->name = plan_of(printer, end)->name;
        put(printer, " ");
        statements->next = first + 1;
        begin_if(statements, first, true);
    } else {
        open_braces(printer);
    }
}

// Loops

// Whether a loop's CONTINUING can stand in the header of a 'for'.
static bool fits_header(const Printer *printer, Value loop) {
    const ValuePlan *plan = plan_of(printer, loop);
    uint32_t count = 0;
    for (Value at = plan->middle; (at = next_statement(printer, at + 1, plan->other)) < plan->other;
         count++) {
        const ValuePlan *statement = plan_of(printer, at);
        if (statement->placing == PLACING_NAMED || is_frame(printer, at) ||
            is_declaration(printer, at) || statement->phrase->flags & PHRASE_STATEMENT ||
            OPS[op_at(printer, at)].properties & EXITS || op_at(printer, at) == OP_DEMOTE)
            return false;
    }
    return !plan->needs_body && (count <= 1 || !is_like_wgsl(printer));
}

static LoopStyle choose_loop_style(const Printer *printer, Value loop) {
    const ValuePlan *plan = plan_of(printer, loop);
    if (fits_header(printer, loop))
        return LOOP_HEADER;
    if (is_like_wgsl(printer))
        return LOOP_CONTINUING;
    Value first = next_statement(printer, plan->middle + 1, plan->other);
    if (op_at(printer, first) == OP_BREAK_UNLESS && !plan->needs_body &&
        !(printer->traits & SYNTAX_ONLY_FOR_LOOPS))
        return LOOP_DO;
    return plan->has_continue ? LOOP_GATED : LOOP_APPENDED;
}

// The loop in whose header a statement belongs, or 0: it declares a variable for that loop alone.
static Value loop_started_by(const Printer *printer, Value statement) {
    if (op_at(printer, statement) != OP_STORE || !is_declaration(printer, statement))
        return 0;
    Value count = printer->function->code.count;
    Value loop = next_statement(printer, statement + 1, count);
    if (loop == count || op_at(printer, loop) != OP_LOOP ||
        printed_instruction(printer, loop)->immediate % HINT_FLATTEN != FORM_FOR)
        return 0;
    const ValuePlan *variable = plan_of(printer, first_operand(printer, statement));
    LoopStyle style = choose_loop_style(printer, loop);
    bool is_for = style == LOOP_HEADER || style == LOOP_APPENDED;
    return is_for && variable->last_use > loop && variable->last_use < plan_of(printer, loop)->other
               ? loop
               : 0;
}

static void put_for_header(Statements *statements, Value loop, Value start, bool has_step) {
    Printer *printer = statements->printer;
    const ValuePlan *plan = plan_of(printer, loop);
    Value test = next_statement(printer, loop + 1, plan->middle);
    Value condition = op_at(printer, test) == OP_BREAK_UNLESS ? first_operand(printer, test) : 0;
    Value step = has_step ? next_statement(printer, plan->middle + 1, plan->other) : plan->other;
    statements->next = condition ? test + 1 : loop + 1;
    if (!start && step == plan->other && !(printer->traits & SYNTAX_ONLY_FOR_LOOPS)) {
        if (condition)
            put_condition(printer, "while", condition, false);
        else
            put(printer, is_like_wgsl(printer) ? "loop" : "while (true)");
        return;
    }
    put(printer, "for (");
    if (start)
        put_simple_statement(printer, start);
    put(printer, condition ? "; " : ";");
    if (condition)
        put_value(printer, condition, PRECEDENCE_ANY);
    put(printer, ";");
    for (const char *before = " "; step < plan->other; before = ", ") {
        put(printer, before);
        put_simple_statement(printer, step);
        step = next_statement(printer, step + 1, plan->other);
    }
    put(printer, ")");
}

// Returns the name of the gate.
static const char *put_gated_header(Printer *printer) {
    const char *gate = claim_local_name(printer, "is_repeat");
    put(printer, "for (bool ");
    put(printer, gate);
    put(printer, " = false;; ");
    put(printer, gate);
    put(printer, " = true)");
    open_braces(printer);
    put_indent(printer);
    put(printer, "if (");
    put(printer, gate);
    put(printer, ")");
    return gate;
}

static void begin_loop(Statements *statements, Value loop, Value start) {
    Printer *printer = statements->printer;
    LoopStyle style = choose_loop_style(printer, loop);
    uint32_t outer_scope = scope_mark(printer);
    const char *gate = NULL;
    statements->next = loop + 1;
    put_indent(printer);
    put_construct_hints(printer, loop);
    if (style == LOOP_HEADER || style == LOOP_APPENDED) {
        put_for_header(statements, loop, start, style == LOOP_HEADER);
    } else if (style == LOOP_GATED) {
        gate = put_gated_header(printer);
        statements->next = plan_of(printer, loop)->middle + 1;
    } else {
        put(printer, style == LOOP_DO ? "do" : "loop");
    }
    open_braces(printer);
    if (printer->traits & SYNTAX_OPEN_LOOP_SCOPE)
        outer_scope = scope_mark(printer);
    OpenText *open = push_construct(statements, loop, outer_scope);
    open->style = style;
    open->gate = gate;
}

static void begin_continuing(Statements *statements) {
    Printer *printer = statements->printer;
    OpenText *open = &VECTOR_LAST(&statements->open);
    if (open->style == LOOP_CONTINUING) {
        put_indent(printer);
        put(printer, "continuing");
        open_braces(printer);
    } else if (open->style != LOOP_APPENDED) {
        statements->next = plan_of(printer, open->opener)->other;
    }
}

static void put_loop_test(Statements *statements, Value test) {
    Printer *printer = statements->printer;
    const OpenText *open = &VECTOR_LAST(&statements->open);
    put_indent(printer);
    if (open->style == LOOP_CONTINUING && test > plan_of(printer, open->opener)->middle) {
        put_condition(printer, "break if", first_operand(printer, test), true);
        put(printer, ";\n");
        return;
    }
    put_condition(printer, "if", first_operand(printer, test), true);
    open_braces(printer);
    put_line(printer, "break;");
    close_braces(printer, "\n");
}

// Returns false if only the gated part has ended, and the body is yet to come.
static bool end_loop(Statements *statements, OpenText *open) {
    Printer *printer = statements->printer;
    const ValuePlan *plan = plan_of(printer, open->opener);
    if (open->gate) {
        close_braces(printer, "\n");
        close_scope(printer, open->scope);
        open->gate = NULL;
        statements->next = open->opener + 1;
        return false;
    }
    if (open->style == LOOP_CONTINUING)
        close_braces(printer, "\n");
    close_braces(printer, open->style == LOOP_DO ? " " : "\n");
    if (open->style == LOOP_DO) {
        put_condition(printer, "while", first_operand(printer, plan->other - 1), false);
        put(printer, ";\n");
    }
    return true;
}

// 'switch'

static void begin_switch(Statements *statements, Value opener) {
    Printer *printer = statements->printer;
    put_indent(printer);
    put_construct_hints(printer, opener);
    put_condition(printer, "switch", first_operand(printer, opener), false);
    open_braces(printer);
    push_construct(statements, opener, scope_mark(printer));
}

// Whether the case that starts at `label` declares anything of its own.
static bool case_declares(const Printer *printer, Value label, Value end) {
    for (Value at = label; (at = next_written(printer, at + 1, end)) < end;) {
        if (op_at(printer, at) == OP_CASE)
            break;
        if (is_declaration(printer, at))
            return true;
        if (is_frame(printer, at) && op_at(printer, at) != OP_END)
            at = plan_of(printer, at)->other - 1;
    }
    return false;
}

static void end_case(Printer *printer, OpenText *open, Value closer) {
    if (!open->section)
        return;
    if (op_at(printer, closer) == OP_END && plan_of(printer, closer)->is_reached &&
        !is_like_wgsl(printer))
        put_line(printer, "break;");
    if (open->has_braces)
        close_braces(printer, "\n");
    else
        printer->indent--;
    close_scope(printer, open->scope);
}

static void begin_case(Statements *statements, Value label) {
    Printer *printer = statements->printer;
    OpenText *open = &VECTOR_LAST(&statements->open);
    Expression labels = instruction_expression(printer, label);
    end_case(printer, open, label);
    put_indent(printer);
    for (uint32_t i = 0; i < labels.count + labels.immediate; i++) {
        if (i && is_like_wgsl(printer)) {
            put(printer, ", ");
        } else if (i) {
            put(printer, ":");
            put_line_break(printer);
        }
        if (i < labels.count && (i == 0 || !is_like_wgsl(printer)))
            put(printer, "case ");
        if (i < labels.count)
            put_constant_contents(printer, labels.operands[i], PRECEDENCE_CONDITIONAL);
        else
            put(printer, "default");
    }
    put(printer, ":");
    open->section = label;
    open->has_braces = is_like_wgsl(printer) ||
                       case_declares(printer, label, plan_of(printer, open->opener)->other);
    if (open->has_braces) {
        open_braces(printer);
    } else {
        put(printer, "\n");
        printer->indent++;
    }
}

static void end_switch(Printer *printer, OpenText *open, Value end) {
    end_case(printer, open, end);
    if (is_like_wgsl(printer) && !plan_of(printer, open->opener)->middle)
        put_line(printer, "default: {}");
    close_braces(printer, "\n");
}

// Statements

static void end_construct(Statements *statements, Value end) {
    Printer *printer = statements->printer;
    OpenText *open = &VECTOR_LAST(&statements->open);
    if (op_at(printer, open->opener) == OP_SWITCH) {
        end_switch(printer, open, end);
    } else if (op_at(printer, open->opener) == OP_LOOP) {
        if (!end_loop(statements, open))
            return;
    } else {
        put_yield(printer, end, end);
        if (!open->is_chained)
            close_braces(printer, "\n");
    }
    close_scope(printer, open->outer_scope);
    statements->open.count--;
}

// Whether a jump goes where control would go anyway.
static bool is_idle_jump(const Statements *statements, Value jump) {
    const Printer *printer = statements->printer;
    const Instruction *instruction = printed_instruction(printer, jump);
    if (instruction->op == OP_RETURN)
        return !instruction->count && jump + 1 == printer->function->code.count;
    return instruction->op == OP_BREAK && is_like_wgsl(printer) &&
           op_at(printer, VECTOR_LAST(&statements->open).opener) == OP_SWITCH &&
           (instruction[1].op == OP_CASE || instruction[1].op == OP_END);
}

static void put_statement(Statements *statements, Value at) {
    Printer *printer = statements->printer;
    printer->position = printed_instruction(printer, at)->position;
    statements->next = at + 1;
    switch (is_frame(printer, at) ? op_at(printer, at) : OP_NOP) {
    case OP_IF:
        begin_if(statements, at, false);
        break;
    case OP_ELSE:
        begin_else(statements, at);
        break;
    case OP_LOOP:
        begin_loop(statements, at, 0);
        break;
    case OP_CONTINUING:
        begin_continuing(statements);
        break;
    case OP_BREAK_UNLESS:
        put_loop_test(statements, at);
        break;
    case OP_SWITCH:
        begin_switch(statements, at);
        break;
    case OP_CASE:
        begin_case(statements, at);
        break;
    case OP_END:
        end_construct(statements, at);
        break;
    default:
        if (loop_started_by(printer, at)) {
            begin_loop(statements, loop_started_by(printer, at), at);
        } else if (!is_idle_jump(statements, at)) {
            put_indent(printer);
            put_simple_statement(printer, at);
            put(printer, ";\n");
        }
        break;
    }
}

void put_body(Printer *printer) {
    Statements statements = {printer, .next = printer->function->parameter_count + 1};
    Value count = printer->function->code.count;
    push_construct(&statements, 0, scope_mark(printer)); // for the function itself
    for (Value at; (at = next_written(printer, statements.next, count)) < count;)
        put_statement(&statements, at);
}
