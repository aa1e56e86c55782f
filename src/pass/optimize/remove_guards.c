// Drops limits, masks and comparisons that the ranges of their operands settle. Most are the guards
// that keep an index in bounds or a divisor from zero.
//
// To what find_ranges knows it adds the size of the workgroup, and the conditions that hold.

#include "pass/find_ranges.h"
#include "pass/optimize/optimizer.h"

// What was known of a value before a condition narrowed it.
typedef struct Narrowing {
    Value value;
    Interval range;
    Value limit;
} Narrowing;

typedef struct GuardedBranch {
    Value condition; // 0 in a loop or a switch
    uint32_t first_narrowing;
    bool is_divided;
} GuardedBranch;

typedef struct GuardRemover {
    Optimizer *optimizer;
    Function *function;
    RangeFinder ranges;
    Value *limits; // by value: another that it is less than, or 0
    VECTOR(Narrowing) narrowings;
    VECTOR(GuardedBranch) open;
} GuardRemover;

static bool has_word_type(const GuardRemover *remover, Value value) {
    const Type *type = value_type(remover->optimizer->module, remover->function, value);
    return type == I32_TYPE || type == U32_TYPE;
}

// Conditions

static void narrow_value(GuardRemover *remover, Value value, Interval range, Value limit) {
    if (value_kind(value) != VALUE_INSTRUCTION)
        return;
    Narrowing before = {value, interval_of(&remover->ranges, value), remover->limits[value]};
    VECTOR_PUSH(&remover->optimizer->scratch, &remover->narrowings, before);
    set_interval(&remover->ranges, value, interval_overlap(before.range, range));
    remover->limits[value] = limit ? limit : before.limit;
}

// From here to the end of the section, `low` is less than `high`; or at most that, if `gap` is 0.
static void assume_order(GuardRemover *remover, Value low, Value high, int64_t gap) {
    Interval below = {INT64_MIN, interval_of(&remover->ranges, high).high - gap};
    Interval above = {interval_of(&remover->ranges, low).low + gap, INT64_MAX};
    narrow_value(remover, low, below, gap ? high : 0);
    narrow_value(remover, high, above, 0);
}

static void assume_condition(GuardRemover *remover, Value condition, bool truth, uint32_t depth) {
    const Instruction *test = definition_of(remover->function, condition);
    const Value *operands = test->operands;
    Op op = test->op;
    if (depth && op == OP_NOT)
        assume_condition(remover, operands[0], !truth, depth - 1);
    for (uint32_t i = 0; depth && op == (truth ? OP_AND : OP_OR) && i < 2; i++)
        assume_condition(remover, operands[i], truth, depth - 1);
    if (op < OP_LESS || op > OP_GREATER_EQUAL || !has_word_type(remover, operands[0]))
        return;
    bool is_first_lower = (op <= OP_LESS_EQUAL) == truth;
    bool is_strict = (op == OP_LESS || op == OP_GREATER) == truth;
    assume_order(remover, operands[!is_first_lower], operands[is_first_lower], is_strict);
}

// The test of a loop bounds its counter's variable. The body may use what the test has loaded.
static void bound_tested_counter(GuardRemover *remover, const Instruction *test) {
    const Instruction *comparison = definition_of(remover->function, test->operands[0]);
    if (comparison->op >= OP_LESS && comparison->op <= OP_GREATER_EQUAL)
        narrow_value(remover, comparison->operands[0],
                     counter_interval(&remover->ranges, comparison->operands[0]), 0);
}

static void forget_narrowings(GuardRemover *remover, uint32_t first) {
    while (remover->narrowings.count > first) {
        Narrowing before = remover->narrowings.items[--remover->narrowings.count];
        set_interval(&remover->ranges, before.value, before.range);
        remover->limits[before.value] = before.limit;
    }
}

static void follow_conditions(GuardRemover *remover, const Instruction *instruction) {
    enum {
        DEEPEST_CONDITION = 3
    };
    Op op = instruction->op;
    if (opens_construct(op)) {
        GuardedBranch opened = {op == OP_IF ? instruction->operands[0] : 0,
                                .first_narrowing = remover->narrowings.count};
        VECTOR_PUSH(&remover->optimizer->scratch, &remover->open, opened);
    }
    if (op == OP_IF || op == OP_BREAK_UNLESS)
        assume_condition(remover, instruction->operands[0], true, DEEPEST_CONDITION);
    if (opens_construct(op) || op == OP_BREAK_UNLESS)
        return;
    GuardedBranch *branch = &VECTOR_LAST(&remover->open);
    forget_narrowings(remover, branch->first_narrowing);
    bool has_exited = !branch->is_divided && OPS[instruction[-1].op].properties & EXITS;
    if (op == OP_ELSE || (op == OP_END && has_exited))
        assume_condition(remover, branch->condition, false, DEEPEST_CONDITION);
    branch->is_divided = true;
    remover->open.count -= op == OP_END;
}

// An invocation's place in its workgroup

// How many invocations a workgroup has at most along an axis, or for 3 in all.
static int64_t workgroup_extent(const Module *module, uint32_t axis) {
    enum {
        MOST_ENTRY_POINTS = 8 // that are worth a look for each load
    };
    int64_t most = module->entry_points.count > MOST_ENTRY_POINTS ? UINT32_MAX : 1;
    for (uint32_t i = 0; i < module->entry_points.count && most < UINT32_MAX; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        Value size = entry->annotations ? 0 : entry->workgroup_size; // which may replace the size
        int64_t extent = entry->stage < STAGE_COMPUTE || is_known(module, size) ? 1 : UINT32_MAX;
        for (uint32_t k = 0; k < 3 && is_known(module, size) && extent < INT32_MAX; k++) {
            if (axis == k || axis == 3)
                extent *= integer_of(module, constant_at(module, size)->operands[k]);
        }
        most = extent > most ? extent : most;
    }
    return most;
}

static void bound_invocation(GuardRemover *remover, Value index) {
    const Module *module = remover->optimizer->module;
    const Instruction *instruction = &remover->function->code.items[index];
    bool is_part = instruction->op == OP_EXTRACT;
    const Instruction *load =
        is_part ? definition_of(remover->function, instruction->operands[0]) : instruction;
    if (load->op != OP_LOAD || value_kind(load->operands[0]) != VALUE_GLOBAL ||
        global_at(module, load->operands[0])->attributes.built_in !=
            (is_part ? BUILT_IN_LOCAL_INVOCATION_ID : BUILT_IN_LOCAL_INVOCATION_INDEX))
        return;
    int64_t extent = workgroup_extent(module, is_part ? instruction->immediate : 3);
    if (extent < INT32_MAX)
        set_interval(&remover->ranges, index, (Interval){0, extent - 1});
}

// Guards

// Whether `value` is at most `bound`, as ranges show or because that is one less than its limit.
static bool is_at_most(const GuardRemover *remover, Value value, Value bound) {
    if (interval_of(&remover->ranges, value).high <= interval_of(&remover->ranges, bound).low)
        return true;
    const Module *module = remover->optimizer->module;
    const Instruction *last = definition_of(remover->function, bound);
    return value_kind(value) == VALUE_INSTRUCTION && last->op == OP_SUBTRACT &&
           last->operands[0] == remover->limits[value] && is_known(module, last->operands[1]) &&
           integer_of(module, last->operands[1]) == 1;
}

static Value settle_comparison(const GuardRemover *remover, Op op, Interval a, Interval b) {
    Module *module = remover->optimizer->module;
    bool can_be_less = a.low < b.high;
    bool can_be_equal = a.low <= b.high && b.low <= a.high;
    bool can_be_greater = a.high > b.low;
    uint32_t outcomes = can_be_less | can_be_equal << 1 | can_be_greater << 2;
    // For EQUAL to GREATER_EQUAL, the outcomes in which each holds.
    static const uint8_t holds_in[] = {2, 5, 1, 3, 4, 6};
    uint32_t holding = outcomes & holds_in[op - OP_EQUAL];
    return holding == 0 || holding == outcomes ? constant_bool(module, holding != 0) : 0;
}

// The value that an instruction is known to give, or 0.
static Value settle_guard(const GuardRemover *remover, const Instruction *instruction) {
    const Value *operands = instruction->operands;
    Op op = instruction->op;
    bool is_comparison = op >= OP_EQUAL && op <= OP_GREATER_EQUAL;
    if ((!is_comparison && op != OP_MIN && op != OP_MAX && op != OP_CLAMP && op != OP_BIT_AND) ||
        !has_word_type(remover, operands[0]))
        return 0;
    Interval a = interval_of(&remover->ranges, operands[0]);
    Interval b = interval_of(&remover->ranges, operands[1]);
    switch (op) {
    case OP_MIN:
    case OP_MAX:
        if (is_at_most(remover, operands[0], operands[1]))
            return operands[op == OP_MAX];
        return is_at_most(remover, operands[1], operands[0]) ? operands[op == OP_MIN] : 0;
    case OP_CLAMP:
        return b.high <= a.low && is_at_most(remover, operands[0], operands[2]) ? operands[0] : 0;
    case OP_BIT_AND: {
        bool is_low_mask = b.low == b.high && is_power_of_two((uint64_t)b.low + 1);
        return is_low_mask && a.low >= 0 && a.high <= b.low ? operands[0] : 0;
    }
    default:
        return settle_comparison(remover, op, a, b);
    }
}

static bool has_guards(const Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        Op op = instruction->op;
        if ((op == OP_MIN || op == OP_CLAMP || op == OP_SELECT || op == OP_BIT_AND) &&
            (instruction->type == I32_TYPE || instruction->type == U32_TYPE))
            return true;
    }
    return false;
}

bool remove_guards(Optimizer *optimizer) {
    Function *function = optimizer->function;
    if (!has_guards(function))
        return false;
    GuardRemover remover = {optimizer, function,
                            .ranges = {.module = optimizer->module, .arena = &optimizer->scratch},
                            .limits = NEW_ARRAY(&optimizer->scratch, Value, function->code.count)};
    begin_ranges(&remover.ranges, function);
    bool has_changed = false;
    for (Value index = 1; index < function->code.count; index++) {
        Instruction *instruction = &function->code.items[index];
        Value settled = settle_guard(&remover, instruction);
        if (settled)
            *instruction = (Instruction){instruction->type,  OP_COPY,  1, instruction->position, 0,
                                         instruction->flags, {settled}};
        has_changed |= settled != 0;
        follow_ranges(&remover.ranges, index);
        if (instruction->op == OP_BREAK_UNLESS)
            bound_tested_counter(&remover, instruction);
        if (instruction->type == U32_TYPE)
            bound_invocation(&remover, index);
        if (OPS[instruction->op].properties & CONTROL)
            follow_conditions(&remover, instruction);
    }
    return has_changed;
}
