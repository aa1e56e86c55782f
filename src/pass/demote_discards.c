// An invocation that runs on as a helper can't be told from one that has ended, except that a loop
// might never end. So wherever a loop can run after a discard, each function returns, up to the
// entry point.

#include "pass/demote_discards.h"

#include "pass/idioms.h"
#include "pass/rewrite.h"

typedef struct Discarder {
    Value last_loop; // the last instruction that is part of a loop, or that calls one
    bool discards;   // itself, or through a call
    bool is_followed_by_loop;
} Discarder;

typedef struct Demotion {
    Module *module;
    Discarder *functions;
    Value flag; // the global that is set once the invocation has discarded, or 0
    Rewriter rewriter;
} Demotion;

static bool is_discard(Op op) {
    return op == OP_DISCARD || op == OP_TERMINATE_INVOCATION;
}

// NULL unless the instruction is a call.
static Discarder *called_discarder(const Demotion *demotion, const Function *function,
                                   const Instruction *call) {
    if (call->op != OP_CALL)
        return NULL;
    return &demotion->functions[value_index(operands_of(function, call)[0])];
}

static void survey_discarder(Demotion *demotion, Value value) {
    const Function *function = function_at(demotion->module, value);
    Discarder *own = &demotion->functions[value_index(value)];
    uint32_t depth = 0; // of constructs, within the outermost loop
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        const Discarder *callee = called_discarder(demotion, function, instruction);
        Op op = instruction->op;
        depth += depth ? opens_construct(op) : op == OP_LOOP;
        if (depth || (callee && callee->last_loop))
            own->last_loop = index;
        depth -= depth && op == OP_END;
        own->discards |= is_discard(op) || (callee && callee->discards);
    }
}

static Value discard_flag(Demotion *demotion) {
    if (!demotion->flag)
        demotion->flag = add_flag_global(demotion->module, "has_discarded");
    return demotion->flag;
}

// What an invocation that has discarded returns, or 0 if its function gives nothing.
static Value idle_result(const Builder *builder) {
    const Type *result = builder->function->result;
    return result == VOID_TYPE ? 0 : constant_zero(builder->module, result);
}

static void return_if_discarded(Demotion *demotion) {
    Builder *builder = &demotion->rewriter.builder;
    Value has_discarded = build_load(builder, discard_flag(demotion));
    build_exit_if(builder, has_discarded, OP_RETURN, idle_result(builder));
}

// Nothing returns from a CONTINUING, so its loop ends first. `old` is its BREAK_UNLESS or its END,
// and the result is the latter.
static Value end_loop_if_discarded(Demotion *demotion, Value old) {
    Rewriter *rewriter = &demotion->rewriter;
    Builder *builder = &rewriter->builder;
    const Instruction *test = rewrite_at(rewriter, old);
    Value goes_on =
        build_unary(builder, OP_NOT, BOOL_TYPE, build_load(builder, discard_flag(demotion)));
    if (test->op == OP_BREAK_UNLESS)
        goes_on =
            build_binary(builder, OP_AND, BOOL_TYPE, rewritten_operand(rewriter, test, 0), goes_on);
    build_control(builder, OP_BREAK_UNLESS, 0, goes_on);
    build_control(builder, OP_END, 0, 0);
    return_if_discarded(demotion);
    return old + (test->op == OP_BREAK_UNLESS);
}

static void demote_in_function(Demotion *demotion, Value value) {
    Rewriter *rewriter = &demotion->rewriter;
    Builder *builder = &rewriter->builder;
    const Discarder *own = &demotion->functions[value_index(value)];
    *rewriter = rewrite_begin(demotion->module, function_at(demotion->module, value));
    uint32_t depth = 0; // 1 directly in a CONTINUING, and more within that
    bool must_end_loop = false;
    for (Value old = 1; old < rewriter->old.code.count; old++) {
        const Instruction *instruction = rewrite_at(rewriter, old);
        Op op = instruction->op;
        bool is_followed = own->is_followed_by_loop || old < own->last_loop;
        if (must_end_loop && depth == 1 && (op == OP_BREAK_UNLESS || op == OP_END)) {
            old = end_loop_if_discarded(demotion, old);
            must_end_loop = false;
            depth = 0;
        } else if (is_discard(op)) {
            build_control(builder, OP_DEMOTE, 0, 0);
            if (own->is_followed_by_loop)
                build_store(builder, discard_flag(demotion), constant_bool(builder->module, true));
            if (is_followed)
                build_control(builder, OP_RETURN, 0, idle_result(builder));
        } else {
            rewriter->renamed[old] = rewrite_copy(rewriter, old);
            depth += depth ? opens_construct(op) : op == OP_CONTINUING;
            depth -= depth && op == OP_END;
        }
        Discarder *callee = called_discarder(demotion, &rewriter->old, instruction);
        if (!callee || !callee->discards || !is_followed)
            continue;
        callee->is_followed_by_loop = true;
        must_end_loop = depth != 0;
        if (!must_end_loop)
            return_if_discarded(demotion);
    }
}

void demote_discards(Module *module) {
    if (!module_uses(module, OP_DISCARD) && !module_uses(module, OP_TERMINATE_INVOCATION))
        return;
    Demotion demotion = {module,
                         .functions = NEW_ARRAY(module->arena, Discarder, module->functions.count)};
    U32Vector order = functions_in_call_order(module);
    for (uint32_t i = 0; i < order.count; i++)
        survey_discarder(&demotion, order.items[i]);
    for (uint32_t i = order.count; i-- > 0;) {
        if (demotion.functions[value_index(order.items[i])].discards)
            demote_in_function(&demotion, order.items[i]);
    }
}
