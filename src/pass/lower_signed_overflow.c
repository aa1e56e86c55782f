#include "pass/lower_signed_overflow.h"

#include "pass/rewrite.h"

// An open loop, and what its first test says of a variable.
typedef struct CountingLoop {
    Value start;
    bool is_settled; // it is past the point at which a test guards the rest
    Value counter;   // or 0
    int64_t least;
    int64_t most;
} CountingLoop;

typedef struct OverflowPass {
    Rewriter rewriter;
    uint32_t scalars;
    bool includes_vectors;
    VECTOR(CountingLoop) loops;
    VECTOR(bool) constructs; // that are open: whether each is a loop
    Value *last_writes;      // of each old variable
    Value *unsigned_results; // of each old instruction that was lowered
} OverflowPass;

static bool may_overflow(const OverflowPass *pass, const Instruction *instruction) {
    return instruction->op >= OP_NEGATE && instruction->op <= OP_MULTIPLY &&
           scalar_in(instruction->type->scalar, pass->scalars) &&
           (instruction->type->kind == TYPE_SCALAR ||
            (instruction->type->kind == TYPE_VECTOR && pass->includes_vectors));
}

// Counters

// The local i32 that a value has read within the innermost loop, before any write to it there; or
// 0.
static Value unchanged_counter(const OverflowPass *pass, Value value) {
    const Instruction *code = pass->rewriter.old.code.items;
    Value start = VECTOR_LAST(&pass->loops).start;
    if (value_kind(value) != VALUE_INSTRUCTION || value < start || code[value].op != OP_LOAD)
        return 0;
    Value place = code[value].operands[0];
    bool is_local = value_kind(place) == VALUE_INSTRUCTION &&
                    (code[place].op == OP_VARIABLE || code[place].op == OP_COPY_PARAMETER);
    return is_local && code[place].type == I32_TYPE && pass->last_writes[place] < start ? place : 0;
}

static void learn_from_test(OverflowPass *pass, Value condition) {
    const Module *module = pass->rewriter.builder.module;
    CountingLoop *loop = &VECTOR_LAST(&pass->loops);
    if (loop->is_settled || value_kind(condition) != VALUE_INSTRUCTION)
        return;
    loop->is_settled = true;
    const Instruction *test = &pass->rewriter.old.code.items[condition];
    if (test->op < OP_LESS || test->op > OP_GREATER_EQUAL)
        return;
    loop->counter = unchanged_counter(pass, test->operands[0]);
    if (!loop->counter)
        return;
    bool has_known_bound = is_known(module, test->operands[1]);
    int64_t bound = has_known_bound ? integer_of(module, test->operands[1]) : 0;
    if (test->op <= OP_LESS_EQUAL)
        loop->most = (has_known_bound ? bound : INT32_MAX) - (test->op == OP_LESS);
    else
        loop->least = (has_known_bound ? bound : INT32_MIN) + (test->op == OP_GREATER);
}

static bool is_bounded_step(const OverflowPass *pass, const Instruction *step) {
    const Module *module = pass->rewriter.builder.module;
    if (!pass->loops.count || (step->op != OP_ADD && step->op != OP_SUBTRACT) ||
        !is_known(module, step->operands[1]))
        return false;
    const CountingLoop *loop = &VECTOR_LAST(&pass->loops);
    if (!loop->counter || unchanged_counter(pass, step->operands[0]) != loop->counter)
        return false;
    int64_t change = integer_of(module, step->operands[1]) * (step->op == OP_ADD ? 1 : -1);
    return loop->least + change >= INT32_MIN && loop->most + change <= INT32_MAX;
}

static void follow_counters(OverflowPass *pass, Value old) {
    Arena *arena = pass->rewriter.builder.module->arena;
    const Instruction *instruction = &pass->rewriter.old.code.items[old];
    const Value *operands = operands_of(&pass->rewriter.old, instruction);
    Op op = instruction->op;
    if (op == OP_IF || op == OP_SWITCH || op == OP_LOOP)
        VECTOR_PUSH(arena, &pass->constructs, op == OP_LOOP);
    if (op == OP_LOOP)
        VECTOR_PUSH(arena, &pass->loops,
                    (CountingLoop){old, .least = INT32_MIN, .most = INT32_MAX});
    else if (op == OP_END)
        pass->loops.count -= pass->constructs.items[--pass->constructs.count];
    else if (op == OP_CONTINUE)
        VECTOR_LAST(&pass->loops).is_settled = true;
    else if (op == OP_BREAK_UNLESS)
        learn_from_test(pass, operands[0]);
    for (uint32_t i = 0; i < instruction->count && OPS[op].properties & WRITES; i++) {
        if (value_kind(operands[i]) == VALUE_INSTRUCTION)
            pass->last_writes[operands[i]] = old;
    }
}

// Rewriting

static Value unsigned_operand(OverflowPass *pass, Value old) {
    Builder *builder = &pass->rewriter.builder;
    if (value_kind(old) == VALUE_INSTRUCTION && pass->unsigned_results[old])
        return pass->unsigned_results[old];
    Value value = rewritten(&pass->rewriter, old);
    const Type *type = type_of(builder, value);
    const Type *twin = with_scalar(type, unsigned_twin(type->scalar));
    const Instruction *made = value_kind(value) ? NULL : instruction_at(builder, value);
    if (made && made->op == OP_CONVERT && type_of(builder, made->operands[0]) == twin)
        return made->operands[0];
    return build_convert(builder, value, twin->scalar);
}

static Value compute_unsigned(OverflowPass *pass, Value old) {
    Builder *builder = &pass->rewriter.builder;
    const Instruction *instruction = rewrite_at(&pass->rewriter, old);
    const Type *type = with_scalar(instruction->type, unsigned_twin(instruction->type->scalar));
    bool negates = instruction->op == OP_NEGATE;
    Value left = negates ? constant_zero(builder->module, type)
                         : unsigned_operand(pass, instruction->operands[0]);
    Value right = unsigned_operand(pass, instruction->operands[!negates]);
    pass->unsigned_results[old] =
        build_binary(builder, negates ? OP_SUBTRACT : instruction->op, type, left, right);
    return build_convert(builder, pass->unsigned_results[old], instruction->type->scalar);
}

void lower_signed_overflow(Module *module, uint32_t scalars, bool includes_vectors) {
    OverflowPass pass = {.scalars = scalars, .includes_vectors = includes_vectors};
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        uint32_t count = function->code.count;
        Value first = 1;
        while (first < count && !may_overflow(&pass, &function->code.items[first]))
            first++;
        if (first >= count)
            continue;
        pass.rewriter = rewrite_begin(module, function);
        pass.last_writes = NEW_ARRAY(module->arena, Value, count);
        pass.unsigned_results = NEW_ARRAY(module->arena, Value, count);
        for (Value old = 1; old < count; old++) {
            const Instruction *instruction = &pass.rewriter.old.code.items[old];
            bool is_lowered =
                may_overflow(&pass, instruction) && !is_bounded_step(&pass, instruction);
            pass.rewriter.renamed[old] =
                is_lowered ? compute_unsigned(&pass, old) : rewrite_copy(&pass.rewriter, old);
            follow_counters(&pass, old);
        }
    }
}
