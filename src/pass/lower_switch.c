#include "pass/lower_switch.h"

#include "pass/idioms.h"
#include "pass/lower_fall_through.h"
#include "pass/rewrite.h"

// What is known of a SWITCH, a CASE or a BREAK.
typedef struct ChainFact {
    Value next;      // of a SWITCH or a CASE: the following CASE, or 0
    bool needs_loop; // of a SWITCH
    bool is_idle;    // of a BREAK: it ends its case
} ChainFact;

// An IF, LOOP or SWITCH that is open.
typedef struct ChainedConstruct {
    Value opener;
    Value breakable; // the innermost LOOP or SWITCH
    Value section;   // the latest CASE, or the opener
    Value counter;   // of the loop around the chain, or 0
    uint32_t open_ifs;
} ChainedConstruct;

typedef VECTOR(ChainedConstruct) ChainedConstructs;

static ChainFact *survey_chains(Arena *arena, const Function *function, ChainedConstructs *open) {
    ChainFact *facts = NEW_ARRAY(arena, ChainFact, function->code.count);
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        ChainedConstruct *top = &VECTOR_LAST(open);
        Op op = instruction->op;
        if (opens_construct(op)) {
            ChainedConstruct inner = {index, op == OP_IF ? top->breakable : index, index, 0, 0};
            VECTOR_PUSH(arena, open, inner);
        } else if (op == OP_END) {
            open->count--;
        } else if (op == OP_CASE) {
            facts[top->section].next = index;
            top->section = index;
        } else if (op == OP_BREAK && function->code.items[top->breakable].op == OP_SWITCH) {
            facts[index].is_idle = top->opener == top->breakable &&
                                   (instruction[1].op == OP_CASE || instruction[1].op == OP_END);
            facts[top->breakable].needs_loop |= !facts[index].is_idle;
        }
    }
    return facts;
}

// The condition of a case, or 0 if it always runs. The default is for what no later case takes.
static Value case_condition(Rewriter *rewriter, const ChainFact *facts, Value selector,
                            Value label) {
    Builder *builder = &rewriter->builder;
    bool is_default = rewriter->old.code.items[label].immediate;
    Value whole = 0;
    for (Value at = is_default ? facts[label].next : label; at;
         at = is_default ? facts[at].next : 0) {
        const Instruction *labels = &rewriter->old.code.items[at];
        whole = build_label_tests(builder, whole, is_default ? OP_NOT_EQUAL : OP_EQUAL, selector,
                                  operands_of(&rewriter->old, labels), labels->count);
    }
    return whole;
}

static void chain_case(Rewriter *rewriter, const ChainFact *facts, ChainedConstruct *top,
                       Value label) {
    Builder *builder = &rewriter->builder;
    if (top->open_ifs)
        build_control(builder, OP_ELSE, 0, 0);
    Value selector = rewritten_operand(rewriter, &rewriter->old.code.items[top->opener], 0);
    Value condition = case_condition(rewriter, facts, selector, label);
    if (condition) {
        build_control(builder, OP_IF, FORM_STATEMENT, condition);
        top->open_ifs++;
    }
}

static void chain_switches(Module *module, Function *function, ChainedConstructs *open) {
    const ChainFact *facts = survey_chains(module->arena, function, open);
    Rewriter rewriter = rewrite_begin(module, function);
    Builder *builder = &rewriter.builder;
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        Op op = rewrite_at(&rewriter, old)->op;
        ChainedConstruct *top = &VECTOR_LAST(open);
        if (op == OP_CASE) {
            chain_case(&rewriter, facts, top, old);
        } else if (op == OP_END && rewriter.old.code.items[top->opener].op == OP_SWITCH) {
            for (uint32_t i = 0; i < top->open_ifs; i++)
                build_control(builder, OP_END, 0, 0);
            if (top->counter)
                end_counted_loop(builder, top->counter);
        } else if (op != OP_SWITCH && !facts[old].is_idle) {
            rewriter.renamed[old] = rewrite_copy(&rewriter, old);
        }
        open->count -= op == OP_END;
        if (opens_construct(op)) {
            Value counter = facts[old].needs_loop
                                ? begin_counted_loop(builder, "once", constant_i32(module, 1))
                                : 0;
            VECTOR_PUSH(module->arena, open, (ChainedConstruct){.opener = old, .counter = counter});
        }
    }
}

void lower_switch(Module *module, Diagnostics *diagnostics) {
    if (!module_uses(module, OP_SWITCH))
        return;
    lower_fall_through(module,
                       &(FallThroughOptions){.diagnostics = diagnostics, .lowers_continue = true});
    ChainedConstructs open = {0};
    VECTOR_PUSH(module->arena, &open, (ChainedConstruct){0});
    for (uint32_t i = 0; i < module->functions.count; i++) {
        if (function_uses(module->functions.items[i], OP_SWITCH))
            chain_switches(module, module->functions.items[i], &open);
    }
}
