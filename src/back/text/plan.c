// Decides which values of a function are written where they are used, and which get names.
//
// A value moves to its use unless something between the two touches what it does, with one of them
// writing. So the operands of an expression never interfere with each other, and a target may
// evaluate them in any order.

#include "back/text/internal.h"

enum {
    DEEPEST_EXPRESSION = 48,
    LARGEST_CHEAP_VALUE = 5,
    LARGEST_REPEATED_PLACE = 14,
    LARGEST_SIZE = 100,
};

Planner *planner_create(const Printer *printer) {
    const Module *module = printer->module;
    Planner *planner = NEW(printer->arena, Planner);
    planner->effects = NEW_ARRAY(printer->arena, FunctionEffects, module->functions.count);
    planner->global_users = NEW_ARRAY(printer->arena, Value, module->globals.count);
    planner->function_users = NEW_ARRAY(printer->arena, Value, module->functions.count);
    return planner;
}

Value next_statement(const Printer *printer, Value from, Value to) {
    for (; from < to; from++) {
        const ValuePlan *plan = plan_of(printer, from);
        if (plan->placing >= PLACING_NAMED)
            break;
        if (printed_instruction(printer, from)->op == OP_IF)
            from = plan->other - 1;
    }
    return from;
}

// Uses

// Takes the members of a struct that was just put together from where they came.
static void forward_members(Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        Instruction *extract = &function->code.items[index];
        if (extract->op != OP_EXTRACT || value_kind(extract->operands[0]) != VALUE_INSTRUCTION)
            continue;
        const Instruction *whole = &function->code.items[extract->operands[0]];
        while (whole->op == OP_COPY && !whole->immediate && !is_constant(whole->operands[0]))
            whole = &function->code.items[whole->operands[0]];
        if (whole->op != OP_CONSTRUCT || whole->type->kind != TYPE_STRUCT)
            continue;
        extract->operands[0] = operands_of(function, whole)[extract->immediate];
        extract->op = OP_COPY;
        extract->immediate = 0;
    }
}

// Counts uses from the end, so that what only dead code uses is dead too.
static void count_uses(Printer *printer) {
    Planner *planner = printer->planner;
    const Function *function = printer->function;
    for (Value index = function->code.count - 1; index > 0; index--) {
        const Instruction *instruction = &function->code.items[index];
        ValuePlan *plan = plan_of(printer, index);
        bool stays = OPS[instruction->op].properties & (WRITES | CONTROL | EXITS) ||
                     (instruction->op == OP_COPY && instruction->immediate) ||
                     index <= function->parameter_count;
        if (!plan->uses && !stays)
            continue;
        plan->placing = plan->uses ? PLACING_INLINE : PLACING_STATEMENT;
        const Value *operands = operands_of(function, instruction);
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (value_kind(operands[i]) == VALUE_INSTRUCTION)
                plan_of(printer, operands[i])->uses++;
            else if (value_kind(operands[i]) == VALUE_GLOBAL)
                planner->global_users[value_index(operands[i])] = planner->function;
            else if (value_kind(operands[i]) == VALUE_FUNCTION)
                planner->function_users[value_index(operands[i])] = planner->function;
        }
    }
}

// Moving values

static const PlannedBlock *current_block(const Planner *planner) {
    return &planner->blocks.items[VECTOR_LAST(&planner->open)];
}

static bool happened_since(const Value *times, Footprint footprint, Value since) {
    for (; footprint; footprint &= footprint - 1) {
        if (times[lowest_bit(footprint)] > since)
            return true;
    }
    return false;
}

static void note_time(Value *times, Footprint footprint, Value now) {
    for (; footprint; footprint &= footprint - 1)
        times[lowest_bit(footprint)] = now;
}

// Whether an expression gives here what it gives where it stands.
static bool can_move_here(const Planner *planner, Value value) {
    const ValuePlan *plan = &planner->values.items[value];
    if (plan->block != VECTOR_LAST(&planner->open)) {
        bool enters_loop = current_block(planner)->loop > value;
        if (!plan->is_cheap || (enters_loop && plan->reads))
            return false;
    }
    if (plan->writes && planner->last_statement > value)
        return false;
    return !happened_since(planner->last_write, plan->reads | plan->writes, value) &&
           !happened_since(planner->last_read, plan->writes, value);
}

// Places and handles can't be held in a variable.
static bool is_unnameable(const Printer *printer, Value value) {
    const Instruction *instruction = printed_instruction(printer, value);
    const Phrase *phrase = plan_of(printer, value)->phrase;
    return instruction->op == OP_COMBINE || (phrase && phrase->flags & PHRASE_UNNAMEABLE) ||
           (OPS[instruction->op].properties & PLACE && instruction->count);
}

// Sees to it that a name is in scope here.
static void reach_name(Printer *printer, Value value) {
    Planner *planner = printer->planner;
    ValuePlan *plan = plan_of(printer, value);
    const PlannedBlock *home = &planner->blocks.items[plan->block];
    if (!home->is_closed)
        return;
    ValuePlan *construct = plan_of(printer, home->opener);
    bool is_in_continuing = home->opener == home->loop && !construct->other;
    construct->needs_body |= is_in_continuing;
    if (!is_in_continuing || (construct->has_continue && !(printer->traits & SYNTAX_LIKE_WGSL)))
        plan->is_hoisted = true;
}

// Makes a value, or a place's indexes, keep what they had where they stand.
static void pin(Printer *printer, Value value) {
    if (value_kind(value) != VALUE_INSTRUCTION)
        return;
    const Instruction *instruction = printed_instruction(printer, value);
    ValuePlan *plan = plan_of(printer, value);
    if (is_unnameable(printer, value)) {
        for (uint32_t i = 0; i < instruction->count; i++)
            pin(printer, instruction->operands[i]);
        return;
    }
    bool is_always_the_same = !instruction->count && !(plan->reads | plan->writes);
    if (plan->placing == PLACING_INLINE && !is_always_the_same)
        plan->placing = PLACING_NAMED;
    reach_name(printer, value);
}

static void use_variable(Printer *printer, Value variable, Value user) {
    ValuePlan *plan = plan_of(printer, variable);
    const Instruction *instruction = printed_instruction(printer, user);
    if (!plan->last_use && instruction->op == OP_STORE && instruction->operands[0] == variable &&
        plan->block == VECTOR_LAST(&printer->planner->open) && plan->placing == PLACING_NAMED)
        plan->other = user;
    plan->last_use = user;
}

static bool is_initializer_list(const Printer *printer, Value value) {
    const Phrase *phrase = plan_of(printer, value)->phrase;
    return phrase && phrase->flags & PHRASE_INITIALIZER;
}

// Whether a list can stand in its user: another list, or a declaration that stays where it is.
static bool takes_initializer_list(Printer *printer, Value user) {
    const Instruction *instruction = printed_instruction(printer, user);
    Value place = instruction->op == OP_STORE ? instruction->operands[0] : 0;
    bool declares = place ? !value_kind(place) && plan_of(printer, place)->other == user
                          : instruction->op == OP_COPY && instruction->immediate;
    if (declares)
        VECTOR_PUSH(printer->arena, &printer->planner->listed_declarations, user);
    return declares || is_initializer_list(printer, user);
}

// A declaration that was hoisted has become an assignment, which takes no list.
static void name_assigned_lists(Printer *printer) {
    U32Vector *declarations = &printer->planner->listed_declarations;
    while (declarations->count) {
        Value user = declarations->items[--declarations->count];
        const Instruction *instruction = printed_instruction(printer, user);
        bool is_store = instruction->op == OP_STORE;
        if (plan_of(printer, is_store ? instruction->operands[0] : user)->is_hoisted)
            plan_of(printer, instruction->operands[is_store])->placing = PLACING_NAMED;
    }
}

// Makes an operand part of its user's expression, or else names it.
static void use_value(Printer *printer, Value user, Value value, bool must_be_cheap) {
    if (value_kind(value) != VALUE_INSTRUCTION)
        return;
    ValuePlan *plan = plan_of(printer, value);
    if (plan->root && value_kind(plan->root) == VALUE_INSTRUCTION)
        use_variable(printer, plan->root, user);
    bool is_repeated = plan->uses > 1 || must_be_cheap;
    if (plan->placing != PLACING_INLINE || (is_repeated && !plan->is_cheap) ||
        printer->planner->blocks.items[plan->block].is_closed ||
        !can_move_here(printer->planner, value) ||
        (is_initializer_list(printer, value) && !takes_initializer_list(printer, user))) {
        pin(printer, value);
        return;
    }
    ValuePlan *whole = plan_of(printer, user);
    whole->reads |= plan->reads;
    whole->writes |= plan->writes;
    whole->depth = (uint8_t)max_u32(whole->depth, plan->depth + 1u);
    whole->size = (uint8_t)min_u32(whole->size + plan->size, LARGEST_SIZE);
}

static bool is_cheap_to_repeat(const Printer *printer, Value index) {
    const Instruction *instruction = printed_instruction(printer, index);
    const ValuePlan *plan = plan_of(printer, index);
    if (plan->writes || plan->reads & FOOTPRINT_CONTROL)
        return false;
    // A place parameter is in no race with other invocations, though its footprint allows for one.
    if ((plan->reads & (FOOTPRINT_SHARED | FOOTPRINT_SHARED << 1)) == FOOTPRINT_SHARED)
        return false;
    if (is_unnameable(printer, index))
        return plan->size <= LARGEST_REPEATED_PLACE;
    Op op = instruction->op;
    if (op != OP_LOAD && op != OP_EXTRACT && op != OP_SWIZZLE && op != OP_SPLAT && op != OP_COPY)
        return instruction->count == 0 && OPS[op].properties == PURE;
    const Instruction *operand = inlined_instruction(printer, instruction->operands[0]);
    return plan->size <= LARGEST_CHEAP_VALUE &&
           (!operand || plan_of(printer, instruction->operands[0])->is_cheap);
}

static void settle_placing(Printer *printer, Value index) {
    const Instruction *instruction = printed_instruction(printer, index);
    ValuePlan *plan = plan_of(printer, index);
    plan->is_cheap = is_cheap_to_repeat(printer, index);
    if (is_unnameable(printer, index))
        return;
    uint32_t flags = plan->phrase->flags;
    bool assigns = flags & PHRASE_STATEMENT && (plan->uses || !(flags & PHRASE_MAY_DROP));
    bool needs_name =
        assigns || plan->depth > DEEPEST_EXPRESSION || (plan->uses > 1 && !plan->is_cheap) ||
        (instruction->op == OP_COPY && instruction->immediate) || instruction->op == OP_VARIABLE;
    if (needs_name && instruction->type != VOID_TYPE)
        plan->placing = PLACING_NAMED;
    if (plan->placing >= PLACING_NAMED)
        printer->planner->last_statement = index;
}

// A target may skip an operand, or copy a place in before it evaluates the other arguments.
static bool must_come_first(const ValuePlan *operand, const ValuePlan *user, bool takes_places) {
    if (user->phrase->flags & PHRASE_SKIPS)
        return operand->writes || operand->reads & FOOTPRINT_CONTROL;
    return takes_places && operand->writes;
}

// Whether a value that is no constant would be written as a constant expression.
static bool looks_constant(const Printer *printer, Value value) {
    const Instruction *instruction = inlined_instruction(printer, value);
    if (!instruction || (instruction->op != OP_COPY && instruction->op != OP_END))
        return false;
    const ValuePlan *plan = plan_of(printer, value);
    Value parts[] = {value, plan->other, plan->middle};
    for (uint32_t i = 0; i < (instruction->op == OP_END ? COUNT_OF(parts) : 1); i++) {
        Value operand = printed_instruction(printer, parts[i])->operands[0];
        if (!is_constant(operand) && !looks_constant(printer, operand))
            return false;
    }
    return true;
}

// A target would give such an operand a literal's loose type, or refuse what it computes from it,
// where back ends see to that only for true constants.
static bool would_be_folded(const Printer *printer, Op user, Value operand) {
    if (!OPS[user].evaluator && user != OP_ELEMENT && user != OP_INDEX)
        return false;
    return looks_constant(printer, operand) && (printer->traits & SYNTAX_LIKE_WGSL ||
                                                !is_float(printed_type(printer, operand)->scalar));
}

// Whether a value is an array or a matrix that no variable holds.
static bool is_indexed_temporary(const Printer *printer, Value value) {
    TypeKind kind = printed_type(printer, value)->kind;
    if (kind != TYPE_ARRAY && kind != TYPE_MATRIX)
        return false;
    const Instruction *whole = inlined_instruction(printer, value);
    while (whole && (whole->op == OP_EXTRACT || whole->op == OP_INDEX || whole->op == OP_COPY))
        whole = inlined_instruction(printer, whole->operands[0]);
    return whole && whole->op != OP_LOAD;
}

static void plan_operation(Printer *printer, Value index) {
    Planner *planner = printer->planner;
    ValuePlan *plan = plan_of(printer, index);
    Expression expression = instruction_expression(printer, index);
    plan->phrase = find_phrase(printer, &expression);
    plan->size = expression.count != 0;
    if (OPS[expression.op].properties & PLACE) {
        Value base =
            expression.count && expression.op != OP_DEREFERENCE ? expression.operands[0] : 0;
        plan->root = !base ? index : value_kind(base) ? base : plan_of(printer, base)->root;
    }
    if ((expression.op == OP_EXTRACT || expression.op == OP_INDEX) &&
        printer->traits & SYNTAX_INDEXES_NAMES &&
        is_indexed_temporary(printer, expression.operands[0]))
        pin(printer, expression.operands[0]);
    bool takes_places = false;
    for (uint32_t i = 0; i < expression.count && expression.op == OP_CALL; i++)
        takes_places |= is_place(printer->function, expression.operands[i]);
    for (uint32_t i = 0; i < expression.count; i++) {
        Value operand = expression.operands[i];
        if (!value_kind(operand) &&
            (must_come_first(plan_of(printer, operand), plan, takes_places) ||
             would_be_folded(printer, expression.op, operand)))
            pin(printer, operand);
        use_value(printer, index, operand, plan->phrase->flags & PHRASE_REPEATS);
    }
    ValuePlan *target = expression.op == OP_STORE && !value_kind(expression.operands[0])
                            ? plan_of(printer, expression.operands[0])
                            : NULL;
    FunctionEffects effects = instruction_effects(printer, &expression);
    if (target && target->other == index)
        target->is_written = false;
    note_time(planner->last_read, effects.reads, index);
    note_time(planner->last_write, effects.writes, index);
    plan->reads |= effects.reads;
    plan->writes |= effects.writes;
    settle_placing(printer, index);
}

// Control flow

static void open_block(Printer *printer, Value opener) {
    Planner *planner = printer->planner;
    bool is_loop = opener && printed_instruction(printer, opener)->op == OP_LOOP;
    PlannedBlock block = {opener,
                          is_loop  ? opener
                          : opener ? current_block(planner)->loop
                                   : 0,
                          false};
    VECTOR_PUSH(printer->arena, &planner->open, planner->blocks.count);
    VECTOR_PUSH(printer->arena, &planner->blocks, block);
}

// Returns the construct that the block belongs to.
static Value close_block(Printer *printer, Value closer) {
    Planner *planner = printer->planner;
    PlannedBlock *block = &planner->blocks.items[planner->open.items[--planner->open.count]];
    block->is_closed = true;
    plan_of(printer, closer)->is_reached = planner->is_reached;
    planner->is_reached = true;
    return block->opener;
}

static void note_jump(Printer *printer, Op op) {
    Planner *planner = printer->planner;
    planner->last_write[lowest_bit(FOOTPRINT_CONTROL)] = planner->last_statement;
    planner->is_reached &= op == OP_BREAK_UNLESS;
    if (op == OP_CONTINUE)
        plan_of(printer, current_block(planner)->loop)->has_continue = true;
    if (op != OP_BREAK && op != OP_BREAK_UNLESS)
        return;
    for (uint32_t i = planner->open.count - 1;; i--) {
        Value opener = planner->blocks.items[planner->open.items[i]].opener;
        if (printed_instruction(printer, opener)->op != OP_IF) {
            plan_of(printer, opener)->has_break = true;
            return;
        }
    }
}

static bool can_be_conditional(const Printer *printer, Value opener, Value end) {
    Value middle = plan_of(printer, opener)->middle;
    const Type *type = printed_instruction(printer, end)->type;
    if (!is_scalar_or_vector(type) || next_statement(printer, opener + 1, middle) != middle ||
        next_statement(printer, middle + 1, end) != end)
        return false;
    uint32_t form = printed_instruction(printer, opener)->immediate % HINT_FLATTEN;
    bool is_logic = form == FORM_AND || form == FORM_OR;
    if (!(printer->traits & (is_logic ? SYNTAX_EAGER_LOGIC : SYNTAX_EAGER_CONDITIONAL)))
        return true;
    // A side that should have been skipped must do no harm, and take no great time. It may also be
    // evaluated before the condition.
    const ValuePlan *sides[] = {plan_of(printer, middle), plan_of(printer, end)};
    Footprint changing = FOOTPRINT_CONTROL | plan_of(printer, opener)->writes;
    if (sides[0]->writes | sides[1]->writes || (sides[0]->reads | sides[1]->reads) & changing)
        return false;
    for (Value index = opener + 1; index < end; index++) {
        if (printed_instruction(printer, index)->op == OP_CALL)
            return false;
    }
    return true;
}

// An IF that yields a value becomes one expression, or else assigns to a name.
static void plan_yielding_end(Printer *printer, Value opener, Value end) {
    ValuePlan *plan = plan_of(printer, end);
    if (!can_be_conditional(printer, opener, end)) {
        plan->placing = PLACING_NAMED;
        return;
    }
    ValuePlan *parts[] = {plan_of(printer, opener), plan_of(printer, plan->middle)};
    for (uint32_t i = 0; i < COUNT_OF(parts); i++) {
        plan->reads |= parts[i]->reads;
        plan->writes |= parts[i]->writes;
        plan->depth = (uint8_t)max_u32(plan->depth, parts[i]->depth);
        parts[i]->placing = PLACING_NONE;
    }
    plan->size = LARGEST_SIZE;
    if (plan->uses != 1 || plan->depth > DEEPEST_EXPRESSION)
        plan->placing = PLACING_NAMED;
}

static bool has_default_case(const Printer *printer, Value opener) {
    return plan_of(printer, opener)->middle != 0;
}

static void plan_end(Printer *printer, Value end) {
    Planner *planner = printer->planner;
    Value opener = close_block(printer, end);
    ValuePlan *construct = plan_of(printer, opener);
    ValuePlan *plan = plan_of(printer, end);
    construct->other = end;
    plan->other = opener;
    plan->middle = construct->middle;
    plan->block = VECTOR_LAST(&planner->open);
    switch (printed_instruction(printer, opener)->op) {
    case OP_IF:
        planner->is_reached =
            plan->is_reached || !plan->middle || plan_of(printer, plan->middle)->is_reached;
        break;
    case OP_SWITCH:
        planner->is_reached =
            plan->is_reached || construct->has_break || !has_default_case(printer, opener);
        break;
    default:
        planner->is_reached = construct->has_break;
        break;
    }
    planner->is_reached &= construct->is_reached;
    if (printed_instruction(printer, end)->type != VOID_TYPE)
        plan_yielding_end(printer, opener, end);
    if (plan->placing >= PLACING_NAMED)
        planner->last_statement = end;
}

static void plan_control(Printer *printer, Value index) {
    Planner *planner = printer->planner;
    const Instruction *instruction = printed_instruction(printer, index);
    Op op = instruction->op;
    if (instruction->count && op != OP_CASE)
        use_value(printer, index, instruction->operands[0], false);
    if (opens_construct(op)) {
        plan_of(printer, index)->is_reached = planner->is_reached;
        planner->is_reached = true;
        open_block(printer, index);
    } else if (op == OP_END) {
        plan_end(printer, index);
    } else if (op == OP_BREAK_UNLESS) {
        planner->last_statement = index;
        note_jump(printer, op);
    } else {
        Value opener = close_block(printer, index);
        if (op != OP_CASE || instruction->immediate)
            plan_of(printer, opener)->middle = index;
        open_block(printer, opener);
    }
}

void plan_function(Printer *printer, Value value) {
    Planner *planner = printer->planner;
    Function *function = printer->function;
    planner->function = value;
    planner->values.count = planner->blocks.count = planner->open.count = 0;
    VECTOR_RESERVE(printer->arena, &planner->values, function->code.count);
    memset(planner->values.items, 0, function->code.count * sizeof(ValuePlan));
    memset(planner->last_read, 0, sizeof planner->last_read);
    memset(planner->last_write, 0, sizeof planner->last_write);
    planner->last_statement = 0;
    planner->is_reached = true;
    forward_members(function);
    count_uses(printer);
    const U32Vector *passed = printer->passed_globals;
    for (uint32_t i = 0; passed && i < passed[value_index(value)].count; i++)
        planner->global_users[value_index(passed[value_index(value)].items[i])] = value;

    open_block(printer, 0);
    for (Value index = 1; index < function->code.count; index++) {
        ValuePlan *plan = plan_of(printer, index);
        uint32_t properties = OPS[function->code.items[index].op].properties;
        if (plan->placing == PLACING_NONE)
            continue;
        plan->block = VECTOR_LAST(&planner->open);
        if (index <= function->parameter_count) {
            *plan = (ValuePlan){.root = properties & PLACE ? index : 0,
                                .placing = PLACING_NAMED,
                                .last_use = index};
        } else if (properties & CONTROL) {
            plan_control(printer, index);
        } else {
            plan_operation(printer, index);
            if (properties & EXITS)
                note_jump(printer, function->code.items[index].op);
        }
    }
    name_assigned_lists(printer);
}
