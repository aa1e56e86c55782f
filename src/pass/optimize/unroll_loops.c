// Writes a loop's code out once for each of its rounds, if their number is known and the copies are
// small, or were asked for. `simplify` then puts the counter's value into each.

#include "ir/evaluate.h"
#include "pass/optimize/optimizer.h"

enum {
    // In instructions, for all the copies.
    LARGEST_UNROLLED = 64,
    LARGEST_INDEXING = 256, // which may let a local array be split
    LARGEST_HINTED = 2048,
    LOOP_OVERHEAD = 8,   // for the counter and the test, which the copies lose
    FURTHEST_START = 16, // from the loop back to the store that starts its counter
};

typedef struct LoopShape {
    Value start;
    Value test; // its only way out
    Value continuing;
    Value end;
    bool has_inner_loop;
} LoopShape;

// Returns whether nothing continues the loop, and just one jump directly in it leaves it.
static bool find_loop_shape(const Function *function, Value loop, LoopShape *shape) {
    *shape = (LoopShape){.start = loop};
    uint32_t depth = 0;
    Value inner_end = 0; // of the outermost loop or switch within
    Value inner_loop_end = 0;
    for (Value at = loop + 1; !shape->end; at++) {
        Op op = function->code.items[at].op;
        if (op == OP_LOOP && at > inner_loop_end)
            inner_loop_end = construct_end(function, at);
        if ((op == OP_LOOP || op == OP_SWITCH) && at > inner_end)
            inner_end = construct_end(function, at);
        bool leaves = (op == OP_BREAK || op == OP_BREAK_UNLESS) && at > inner_end;
        if ((op == OP_CONTINUE && at > inner_loop_end) || (leaves && (depth || shape->test)))
            return false;
        shape->test = leaves ? at : shape->test;
        shape->continuing = op == OP_CONTINUING && depth == 0 ? at : shape->continuing;
        shape->end = op == OP_END && depth == 0 ? at : 0;
        depth += opens_construct(op);
        depth -= op == OP_END;
    }
    shape->has_inner_loop = inner_loop_end != 0;
    return shape->test != 0;
}

// The counter

// The one store to a variable in the loop, if each whole round has it; else 0.
static Value find_only_step(const Function *function, const LoopShape *shape, Value counter) {
    Value step = 0;
    for (uint32_t at = shape->start + 1, depth = 0; at < shape->end; at++) {
        const Instruction *instruction = &function->code.items[at];
        const Value *operands = operands_of(function, instruction);
        depth += opens_construct(instruction->op);
        depth -= instruction->op == OP_END;
        for (uint32_t i = 0; i < instruction->count && instruction->op != OP_LOAD; i++) {
            if (operands[i] != counter)
                continue;
            if (instruction->op != OP_STORE || step || depth)
                return 0;
            step = at;
        }
    }
    return step;
}

static Value find_first_value(const Function *function, Value loop, Value counter) {
    for (Value at = loop - 1; at > counter && at + FURTHEST_START > loop; at--) {
        const Instruction *instruction = &function->code.items[at];
        if (instruction->op == OP_STORE && instruction->operands[0] == counter)
            return instruction->operands[1];
        if (instruction->op != OP_STORE && OPS[instruction->op].properties & (WRITES | CONTROL))
            return 0;
    }
    return 0;
}

typedef struct Counter {
    Module *module;
    const Function *function;
    const LoopShape *shape;
    Value variable;
    Value step;   // the store
    Value before; // what it holds in this round, before the step
    Value after;  // and after
} Counter;

// The variable that a value is computed from by a few operations with constants, or 0.
static Value find_counter(const Function *function, Value value, uint32_t depth) {
    const Instruction *instruction = definition_of(function, value);
    if (instruction->op == OP_LOAD) {
        const Instruction *place = definition_of(function, instruction->operands[0]);
        bool counts = place->op == OP_VARIABLE && is_integer_scalar(place->type);
        return counts ? instruction->operands[0] : 0;
    }
    if (depth == 0 || instruction->count == 0 || instruction->count > 2)
        return 0;
    return find_counter(function, instruction->operands[is_constant(instruction->operands[0])],
                        depth - 1);
}

// What a value of the loop is in this round, or 0 if that doesn't follow from the counter.
static Value value_in_round(const Counter *counter, Value value, uint32_t depth) {
    if (is_constant(value))
        return is_known(counter->module, value) ? value : 0;
    const Instruction *instruction = definition_of(counter->function, value);
    Op op = instruction->op;
    if (op == OP_LOAD && instruction->operands[0] == counter->variable &&
        value > counter->shape->start)
        return value < counter->step ? counter->before : counter->after;
    // These have a result whatever their operands are.
    bool is_total = (op >= OP_ADD && op <= OP_MULTIPLY) ||
                    (op >= OP_NOT && op <= OP_GREATER_EQUAL) ||
                    ((op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT || op == OP_DIVIDE) &&
                     is_known(counter->module, instruction->operands[1]) &&
                     integer_of(counter->module, instruction->operands[1]) > 0);
    if (depth == 0 || !is_total || instruction->type->kind != TYPE_SCALAR)
        return 0;
    Value operands[2];
    for (uint32_t i = 0; i < instruction->count; i++) {
        operands[i] = value_in_round(counter, instruction->operands[i], depth - 1);
        if (!operands[i])
            return 0;
    }
    return evaluate(counter->module, op, instruction->type, 0, operands, instruction->count);
}

// How often the test lets the loop go on; or more than `most`, also if that is not known.
static uint32_t count_rounds(Optimizer *optimizer, const LoopShape *shape, uint32_t most) {
    enum {
        DEEPEST_TERM = 3
    };
    Module *module = optimizer->module;
    const Function *function = optimizer->function;
    const Instruction *test = &function->code.items[shape->test];
    if (test->op == OP_BREAK || test->operands[0] == constant_bool(module, false))
        return 0;
    Counter counter = {module, function, shape,
                       .variable = find_counter(function, test->operands[0], DEEPEST_TERM)};
    counter.step = counter.variable ? find_only_step(function, shape, counter.variable) : 0;
    counter.before = counter.step ? find_first_value(function, shape->start, counter.variable) : 0;
    if (!is_known(module, counter.before))
        return UINT32_MAX;
    for (uint32_t rounds = 0; rounds <= most; rounds++) {
        counter.after =
            value_in_round(&counter, function->code.items[counter.step].operands[1], DEEPEST_TERM);
        Value goes_on =
            counter.after ? value_in_round(&counter, test->operands[0], DEEPEST_TERM) : 0;
        if (goes_on != constant_bool(module, true))
            return goes_on ? rounds : UINT32_MAX;
        counter.before = counter.after;
    }
    return UINT32_MAX;
}

// Unrolling

static bool indexes_variable(const Function *function, const LoopShape *shape) {
    for (Value at = shape->start; at < shape->end; at++) {
        const Instruction *access = &function->code.items[at];
        if (access->op == OP_ELEMENT && !is_constant(access->operands[1]) &&
            definition_of(function, root_of_place(function, at))->op == OP_VARIABLE)
            return true;
    }
    return false;
}

static uint32_t largest_unrolled_size(const Optimizer *optimizer, const LoopShape *shape) {
    const Function *function = optimizer->function;
    if (optimizer->options.favors_size)
        return shape->end - shape->start;
    if (function->code.items[shape->start].immediate & HINT_FLATTEN)
        return LARGEST_HINTED;
    if (shape->has_inner_loop)
        return 0;
    return indexes_variable(function, shape) ? LARGEST_INDEXING : LARGEST_UNROLLED;
}

// Most loops start with a test against something that is not known, and need no closer look.
static bool has_unknown_bound(const Optimizer *optimizer, Value loop) {
    const Instruction *test = &optimizer->function->code.items[loop + 1];
    while (!(OPS[test->op].properties & (CONTROL | EXITS)))
        test++;
    if (test->op != OP_BREAK_UNLESS)
        return false;
    const Instruction *comparison = definition_of(optimizer->function, test->operands[0]);
    return comparison->count == 2 && !is_known(optimizer->module, comparison->operands[0]) &&
           !is_known(optimizer->module, comparison->operands[1]);
}

// Returns the number of whole rounds, or UINT32_MAX if the loop stays.
static uint32_t plan_unrolling(Optimizer *optimizer, Value loop, LoopShape *shape) {
    uint32_t hints = optimizer->function->code.items[loop].immediate;
    if (hints & HINT_DONT_FLATTEN || has_unknown_bound(optimizer, loop) ||
        !find_loop_shape(optimizer->function, loop, shape))
        return UINT32_MAX;
    uint32_t size = shape->end - loop;
    uint32_t copied = max_u32(size, LOOP_OVERHEAD + 1) - LOOP_OVERHEAD;
    uint32_t most = largest_unrolled_size(optimizer, shape) / copied;
    most = min_u32(max_u32(most, 1), optimizer->unroll_budget / size);
    // What comes before the test is copied once more.
    if (shape->test > shape->continuing && most)
        most--;
    uint32_t rounds = count_rounds(optimizer, shape, most);
    if (rounds != UINT32_MAX)
        optimizer->unroll_budget -= rounds * size;
    return rounds;
}

static void copy_round(Rewriter *rewriter, const LoopShape *shape, Value end) {
    for (Value old = shape->start + 1; old < end; old++) {
        if (old != shape->test && old != shape->continuing)
            rewriter->renamed[old] = rewrite_copy(rewriter, old);
    }
}

bool unroll_loops(Optimizer *optimizer) {
    typedef struct UnrolledLoop {
        LoopShape shape;
        uint32_t rounds;
    } UnrolledLoop;
    VECTOR(UnrolledLoop) chosen = {0};
    const Function *function = optimizer->function;
    for (Value at = 1; at < function->code.count; at++) {
        UnrolledLoop loop;
        if (function->code.items[at].op != OP_LOOP)
            continue;
        loop.rounds = plan_unrolling(optimizer, at, &loop.shape);
        if (loop.rounds != UINT32_MAX) {
            VECTOR_PUSH(&optimizer->scratch, &chosen, loop);
            at = loop.shape.end;
        }
    }
    if (chosen.count == 0)
        return false;
    Rewriter rewriter = begin_rebuilding(optimizer);
    for (uint32_t old = 1, next = 0; old < rewriter.old.code.count; old++) {
        if (next == chosen.count || old != chosen.items[next].shape.start) {
            rewriter.renamed[old] = rewrite_copy(&rewriter, old);
            continue;
        }
        const UnrolledLoop *loop = &chosen.items[next++];
        for (uint32_t round = 0; round < loop->rounds; round++)
            copy_round(&rewriter, &loop->shape, loop->shape.end);
        copy_round(&rewriter, &loop->shape, loop->shape.test);
        old = loop->shape.end;
    }
    return true;
}
