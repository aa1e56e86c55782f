#include "pass/find_ranges.h"

#include "ir/constants.h"

static const Interval ANY_WORD = {INT32_MIN, UINT32_MAX};

typedef struct RangeFacts {
    Interval range; // of a value; or of what a variable holds, before `until`
    Value until;
    // Of a load or a store: the next store to its variable. Of a variable: its first.
    Value next_store;
    Value loop;       // of a store: the innermost around it
    Value continuing; // of a loop
    Value end;
    uint32_t store_count; // of a variable
    bool escapes;         // it is used other than by whole loads and stores
} RangeFacts;

static const Instruction *ranged_instruction(const RangeFinder *finder, Value value) {
    return &finder->function->code.items[value_kind(value) == VALUE_INSTRUCTION ? value : 0];
}

static bool is_of_words(const Type *type) {
    return is_numeric(type) && (type->scalar == SCALAR_I32 || type->scalar == SCALAR_U32);
}

static Interval range_of_type(const Type *type) {
    if (!is_of_words(type))
        return ANY_WORD;
    return type->scalar == SCALAR_I32 ? (Interval){INT32_MIN, INT32_MAX}
                                      : (Interval){0, UINT32_MAX};
}

static bool is_within(Interval inner, Interval outer) {
    return inner.low >= outer.low && inner.high <= outer.high;
}

// Variables

// The local variable that an instruction loads or stores, or 0.
static Value accessed_variable(const RangeFinder *finder, const Instruction *access) {
    if (access->op != OP_LOAD && access->op != OP_STORE)
        return 0;
    const Instruction *place = ranged_instruction(finder, access->operands[0]);
    return place->op == OP_VARIABLE && is_of_words(place->type) ? access->operands[0] : 0;
}

static void survey_variables(RangeFinder *finder) {
    RangeFacts *facts = finder->facts.items;
    const Function *function = finder->function;
    for (Value index = function->code.count - 1; index > 0; index--) {
        const Instruction *instruction = &function->code.items[index];
        Value variable = accessed_variable(finder, instruction);
        const Value *operands = operands_of(function, instruction);
        for (uint32_t i = variable != 0; i < instruction->count; i++) {
            if (value_kind(operands[i]) == VALUE_INSTRUCTION)
                facts[operands[i]].escapes = true;
        }
        if (!variable)
            continue;
        facts[index].next_store = facts[variable].next_store;
        if (instruction->op == OP_STORE) {
            facts[variable].next_store = index;
            facts[variable].store_count++;
        }
    }
}

static void survey_loops(RangeFinder *finder) {
    RangeFacts *facts = finder->facts.items;
    Value loop = 0;
    for (Value index = 1; index < finder->function->code.count; index++) {
        Op op = finder->function->code.items[index].op;
        facts[index].loop = loop;
        if (opens_construct(op))
            VECTOR_PUSH(finder->arena, &finder->open, index);
        if (op == OP_LOOP) {
            loop = index;
        } else if (op == OP_CONTINUING) {
            facts[loop].continuing = index;
        } else if (op == OP_END && finder->open.items[--finder->open.count] == loop) {
            facts[loop].end = index;
            loop = facts[loop].loop;
        }
    }
}

// Intervals

static int64_t lesser_bound(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t greater_bound(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static Interval interval_hull(Interval a, Interval b) {
    return (Interval){lesser_bound(a.low, b.low), greater_bound(a.high, b.high)};
}

// Code in which the two exclude each other is never reached, and any answer will do for it.
Interval interval_overlap(Interval a, Interval b) {
    Interval both = {greater_bound(a.low, b.low), lesser_bound(a.high, b.high)};
    return both.low <= both.high ? both : a;
}

void set_interval(RangeFinder *finder, Value instruction, Interval range) {
    finder->facts.items[instruction].range = range;
}

Interval interval_of(const RangeFinder *finder, Value value) {
    const Module *module = finder->module;
    if (value_kind(value) == VALUE_INSTRUCTION)
        return finder->facts.items[value].range;
    if (!is_known(module, value))
        return range_of_type(value_type(module, finder->function, value));
    const Constant *constant = constant_at(module, value);
    if (!is_scalar_or_vector(constant->type) || !is_integer(constant->type->scalar))
        return ANY_WORD;
    Interval range = {INT64_MAX, INT64_MIN};
    for (uint32_t i = 0; i < constant->type->rows; i++) {
        int64_t number = integer_of(module, constant->count ? constant->operands[i] : value);
        range = interval_hull(range, (Interval){number, number});
    }
    return range;
}

static Interval product_interval(Interval a, Interval b) {
    if (a.high > INT32_MAX && b.high > INT32_MAX)
        return (Interval){0, INT64_MAX};
    int64_t corners[] = {a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high};
    Interval range = {corners[0], corners[0]};
    for (uint32_t i = 1; i < COUNT_OF(corners); i++)
        range = interval_hull(range, (Interval){corners[i], corners[i]});
    return range;
}

// The result as if nothing wrapped; for a shift whose operands C may refuse, one out of range.
static Interval exact_interval(Op op, Interval a, Interval b) {
    switch (op) {
    case OP_NEGATE:
        return (Interval){-a.high, -a.low};
    case OP_ADD:
        return (Interval){a.low + b.low, a.high + b.high};
    case OP_SUBTRACT:
        return (Interval){a.low - b.high, a.high - b.low};
    case OP_MULTIPLY:
        return product_interval(a, b);
    default:
        if (a.low < 0 || b.low < 0 || b.high > 30)
            return (Interval){0, INT64_MAX};
        return (Interval){a.low << b.low, a.high << b.high};
    }
}

static Interval binary_interval(Op op, Interval a, Interval b) {
    switch (op) {
    case OP_MIN:
        return (Interval){lesser_bound(a.low, b.low), lesser_bound(a.high, b.high)};
    case OP_MAX:
        return (Interval){greater_bound(a.low, b.low), greater_bound(a.high, b.high)};
    case OP_SELECT:
        return interval_hull(a, b);
    case OP_BIT_AND:
        if (a.low < 0 && b.low < 0)
            return ANY_WORD;
        return (Interval){0, a.low < 0 || (b.low >= 0 && b.high < a.high) ? b.high : a.high};
    case OP_SHIFT_RIGHT:
        if (b.low < 0 || b.high > 31)
            return ANY_WORD;
        return (Interval){lesser_bound(0, (a.low - (INT64_C(1) << b.low)) / (INT64_C(1) << b.low)),
                          greater_bound(0, a.high) >> b.low};
    case OP_DIVIDE:
        if (b.low < 1)
            return ANY_WORD;
        return (Interval){lesser_bound(0, a.low / b.low), greater_bound(0, a.high / b.low)};
    default: // the remainders
        return b.low < 1 ? ANY_WORD : (Interval){a.low < 0 ? 1 - b.high : 0, b.high - 1};
    }
}

static Interval converted_interval(const Instruction *conversion, const Type *type,
                                   Interval range) {
    Scalar from = type->scalar;
    if (is_of_words(type))
        return is_within(range, range_of_type(conversion->type)) ? range : ANY_WORD;
    if (conversion->op == OP_BITCAST || (is_signed(from) && conversion->type->scalar == SCALAR_U32))
        return ANY_WORD;
    if (from == SCALAR_BOOL)
        return (Interval){0, 1};
    if (!is_integer(from) || scalar_bits(from) > 16)
        return ANY_WORD;
    int64_t count = INT64_C(1) << scalar_bits(from);
    return is_signed(from) ? (Interval){-count / 2, count / 2 - 1} : (Interval){0, count - 1};
}

// Of an instruction that gives i32 or u32.
static Interval instruction_interval(RangeFinder *finder, Value index) {
    Instruction *instruction = &finder->function->code.items[index];
    const Value *operands = operands_of(finder->function, instruction);
    Interval a = instruction->count > 0 ? interval_of(finder, operands[0]) : ANY_WORD;
    Interval b = instruction->count > 1 ? interval_of(finder, operands[1]) : ANY_WORD;
    switch (instruction->op) {
    case OP_NEGATE:
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_SHIFT_LEFT:
        a = exact_interval(instruction->op, a, b);
        if (!is_within(a, range_of_type(instruction->type)))
            return ANY_WORD;
        if (finder->marks_arithmetic && instruction->type->scalar == SCALAR_I32)
            instruction->flags |= FLAG_IN_RANGE;
        return a;
    case OP_MIN:
    case OP_MAX:
    case OP_SELECT:
    case OP_BIT_AND:
    case OP_SHIFT_RIGHT:
    case OP_DIVIDE:
    case OP_REMAINDER:
    case OP_LOOSE_REMAINDER:
        return binary_interval(instruction->op, a, b);
    case OP_CLAMP:
        return interval_hull(b, interval_of(finder, operands[2]));
    case OP_CONSTRUCT:
        for (uint32_t i = 1; i < instruction->count; i++)
            a = interval_hull(a, interval_of(finder, operands[i]));
        return a;
    case OP_COPY:
    case OP_SPLAT:
    case OP_SWIZZLE:
    case OP_EXTRACT:
        return a;
    case OP_CONVERT:
    case OP_BITCAST:
        return converted_interval(instruction,
                                  value_type(finder->module, finder->function, operands[0]), a);
    case OP_IMAGE_SIZE:
        return (Interval){0, INT32_MAX};
    case OP_LOAD:
        return accessed_variable(finder, instruction) &&
                       index < finder->facts.items[operands[0]].until
                   ? a
                   : ANY_WORD;
    default:
        return ANY_WORD;
    }
}

// Loops

// By how much a store changes its own variable, or ANY_WORD.
static Interval counter_step(const RangeFinder *finder, Value store, Value loop) {
    const Instruction *access = ranged_instruction(finder, store);
    const Instruction *sum = ranged_instruction(finder, access->operands[1]);
    if ((sum->op != OP_ADD && sum->op != OP_SUBTRACT) || !is_constant(sum->operands[1]) ||
        sum->operands[0] < loop ||
        accessed_variable(finder, ranged_instruction(finder, sum->operands[0])) !=
            access->operands[0])
        return ANY_WORD;
    return exact_interval(sum->op, (Interval){0, 0}, interval_of(finder, sum->operands[1]));
}

// A loop starts with a test of a counter, which only the loop's CONTINUING changes. So from the
// test to there, the counter is within the bound; and if it only nears that, beyond its start.
static void bound_counter(RangeFinder *finder, Value loop, Value test) {
    RangeFacts *facts = finder->facts.items;
    const Instruction *comparison =
        ranged_instruction(finder, ranged_instruction(finder, test)->operands[0]);
    if (comparison->op < OP_LESS || comparison->op > OP_GREATER_EQUAL)
        return;
    Value load = comparison->operands[0];
    Value counter = accessed_variable(finder, ranged_instruction(finder, load));
    if (!counter || load < loop || facts[counter].escapes)
        return;
    Value store = facts[load].next_store;
    Value later = facts[store].next_store;
    if (store < facts[loop].continuing || facts[store].loop != loop ||
        (later && later < facts[loop].end))
        return;

    Value first = facts[counter].next_store;
    Interval all = range_of_type(ranged_instruction(finder, counter)->type);
    Interval start = facts[counter].store_count == 2 && first < loop ? facts[first].range : all;
    Interval bound = interval_of(finder, comparison->operands[1]);
    Interval step = counter_step(finder, store, loop);
    Interval range = all;
    if (comparison->op <= OP_LESS_EQUAL) {
        range.high = greater_bound(all.low, bound.high - (comparison->op == OP_LESS));
        if (step.low >= 0 && range.high + step.high <= all.high)
            range.low = lesser_bound(start.low, range.high);
    } else {
        range.low = lesser_bound(all.high, bound.low + (comparison->op == OP_GREATER));
        if (step.high <= 0 && range.low + step.low >= all.low)
            range.high = greater_bound(start.high, range.low);
    }
    facts[counter].range = range;
    facts[counter].until = store;
    facts[load].until = store;
}

Interval counter_interval(const RangeFinder *finder, Value load) {
    Value counter = accessed_variable(finder, ranged_instruction(finder, load));
    return counter && finder->facts.items[load].until ? finder->facts.items[counter].range
                                                      : interval_of(finder, load);
}

void begin_ranges(RangeFinder *finder, Function *function) {
    finder->function = function;
    finder->untested = 0;
    VECTOR_RESERVE(finder->arena, &finder->facts, function->code.count);
    memset(finder->facts.items, 0, function->code.count * sizeof(RangeFacts));
    survey_variables(finder);
    survey_loops(finder);
}

void follow_ranges(RangeFinder *finder, Value index) {
    RangeFacts *facts = finder->facts.items;
    const Instruction *instruction = &finder->function->code.items[index];
    Op op = instruction->op;
    facts[index].range = range_of_type(instruction->type);
    if (is_of_words(instruction->type))
        facts[index].range =
            interval_overlap(facts[index].range, instruction_interval(finder, index));
    Value variable = op == OP_STORE ? accessed_variable(finder, instruction) : 0;
    if (variable)
        facts[index].range = interval_of(finder, instruction->operands[1]);
    if (variable && facts[variable].store_count == 1 && !facts[variable].escapes) {
        facts[variable].range = facts[index].range;
        facts[variable].until = finder->function->code.count;
    }
    if (op == OP_BREAK_UNLESS && finder->untested)
        bound_counter(finder, finder->untested, index);
    if (OPS[op].properties & (CONTROL | EXITS))
        finder->untested = op == OP_LOOP ? index : 0;
}

static bool has_signed_arithmetic(const Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        Op op = instruction->op;
        if (((op >= OP_NEGATE && op <= OP_MULTIPLY) || op == OP_SHIFT_LEFT) &&
            instruction->type->scalar == SCALAR_I32)
            return true;
    }
    return false;
}

void mark_arithmetic_in_range(Module *module) {
    RangeFinder finder = {.module = module, .arena = module->arena, .marks_arithmetic = true};
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        if (!has_signed_arithmetic(function))
            continue;
        begin_ranges(&finder, function);
        for (Value index = 1; index < function->code.count; index++)
            follow_ranges(&finder, index);
    }
}
