// Turns a short IF into SELECTs, where running both of its branches does no harm. Text is left to
// the compiler that reads it.

#include "pass/optimize/optimizer.h"

enum {
    MOST_SPECULATED = 6, // instructions of both branches together
    MOST_SELECTED = 2,   // variables that the branches store to, counted for each branch
};

typedef struct BranchCost {
    Value opener;
    uint32_t instructions; // more than MOST_SPECULATED if it can't be flattened
    uint32_t stores;
} BranchCost;

static bool is_selectable(const Type *type) {
    return is_scalar_or_vector(type) && !scalar_in(type->scalar, SCALARS_WITHOUT_ARITHMETIC);
}

// Whether a place is always there to be read: no index of it varies, and it is no descriptor.
static bool is_always_readable(const Optimizer *optimizer, Value place) {
    const Function *function = optimizer->function;
    Memory memory = memory_of(optimizer, function, place);
    for (; place != memory.root; place = definition_of(function, place)->operands[0]) {
        if (known_part(optimizer->module, function, definition_of(function, place)) < 0)
            return false;
    }
    const Type *whole = value_type(optimizer->module, function, place);
    return memory.kind == MEMORY_LOCAL ||
           (memory.kind <= MEMORY_CONSTANT && whole->kind != TYPE_ARRAY);
}

static bool is_speculable(const Optimizer *optimizer, const Instruction *instruction) {
    Op op = instruction->op;
    switch (op) {
    case OP_MEMBER:
    case OP_ELEMENT:
        return known_part(optimizer->module, optimizer->function, instruction) >= 0;
    case OP_LOAD:
        return is_always_readable(optimizer, instruction->operands[0]);
    case OP_DIVIDE:
    case OP_CONVERT: // for integers, these two have operands that are not allowed
        return is_float(instruction->type->scalar);
    case OP_INDEX:
    case OP_LOOSE_REMAINDER:
    case OP_REMAINDER:
    case OP_MODULO:
        return false;
    default:
        return (op >= OP_COPY && op <= OP_ALL_TRUE) || (op >= OP_ABS && op <= OP_FRACT) ||
               (op >= OP_MIN && op <= OP_MIX) || op == OP_DOT || op == OP_ELSE;
    }
}

static void add_branch_cost(const Optimizer *optimizer, BranchCost *cost,
                            const Instruction *instruction) {
    if (instruction->op == OP_STORE) {
        const Instruction *place = definition_of(optimizer->function, instruction->operands[0]);
        cost->stores +=
            place->op == OP_VARIABLE && is_selectable(place->type) ? 1 : MOST_SELECTED + 1;
    } else if (!is_speculable(optimizer, instruction)) {
        cost->instructions += MOST_SPECULATED + 1;
    } else if (!(OPS[instruction->op].properties & (PLACE | CONTROL))) {
        cost->instructions++;
    }
}

// For each instruction, whether it is an IF to flatten; or NULL if none is.
static const bool *choose_flattened(Optimizer *optimizer) {
    const Function *function = optimizer->function;
    bool *is_flattened = NULL;
    VECTOR(BranchCost) open = {0};
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        if (opens_construct(instruction->op)) {
            bool stays = instruction->op != OP_IF || instruction->immediate & HINT_DONT_FLATTEN;
            VECTOR_PUSH(&optimizer->scratch, &open,
                        (BranchCost){index, stays ? MOST_SPECULATED + 1 : 0, 0});
        } else if (instruction->op == OP_END && open.count) {
            BranchCost cost = open.items[--open.count];
            bool fits = cost.instructions <= MOST_SPECULATED && cost.stores <= MOST_SELECTED &&
                        (!instruction->count || is_selectable(instruction->type));
            if (fits && !is_flattened)
                is_flattened = NEW_ARRAY(&optimizer->scratch, bool, function->code.count);
            if (fits)
                is_flattened[cost.opener] = true;
            if (open.count) // a store is made to depend on one condition only
                VECTOR_LAST(&open).instructions +=
                    fits && !cost.stores ? cost.instructions + 1 : MOST_SPECULATED + 1;
        } else if (open.count && VECTOR_LAST(&open).instructions <= MOST_SPECULATED) {
            add_branch_cost(optimizer, &VECTOR_LAST(&open), instruction);
        }
    }
    return is_flattened;
}

typedef struct FlatBranch {
    Value condition;
    Value yielded; // by the first branch
    bool is_second;
} FlatBranch;

static Value build_choice(Builder *builder, Value if_false, Value if_true, Value condition,
                          uint32_t flags) {
    const Type *type = type_of(builder, if_true);
    Value choice = append_instruction(builder, OP_SELECT, type, 0, 3, if_false, if_true,
                                      build_splat(builder, condition, type));
    instruction_at(builder, choice)->flags = flags;
    return choice;
}

static void store_if(Rewriter *rewriter, const Instruction *store, const FlatBranch *branch) {
    Builder *builder = &rewriter->builder;
    Value variable = rewritten_operand(rewriter, store, 0);
    uint32_t flags = instruction_at(builder, variable)->flags;
    Value values[] = {build_load(builder, variable), rewritten_operand(rewriter, store, 1)};
    instruction_at(builder, values[0])->flags = flags;
    build_store(builder, variable,
                build_choice(builder, values[branch->is_second], values[!branch->is_second],
                             branch->condition, flags));
}

bool flatten_branches(Optimizer *optimizer) {
    const bool *is_flattened = optimizer->options.is_for_text ? NULL : choose_flattened(optimizer);
    if (!is_flattened)
        return false;
    Rewriter rewriter = begin_rebuilding(optimizer);
    FlatBranch open[MOST_SPECULATED + 1]; // all that is within a flattened IF is flattened too
    uint32_t depth = 0;
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        const Instruction *instruction = rewrite_at(&rewriter, old);
        Op op = instruction->op;
        if (is_flattened[old]) {
            open[depth++] = (FlatBranch){.condition = rewritten_operand(&rewriter, instruction, 0)};
            continue;
        }
        if (depth == 0 || (op != OP_STORE && op != OP_ELSE && op != OP_END)) {
            rewriter.renamed[old] = rewrite_copy(&rewriter, old);
            continue;
        }
        FlatBranch *branch = &open[depth - 1];
        Value first = instruction->count ? rewritten_operand(&rewriter, instruction, 0) : 0;
        if (op == OP_STORE)
            store_if(&rewriter, instruction, branch);
        else if (op == OP_ELSE)
            *branch = (FlatBranch){branch->condition, first, true};
        else if (first)
            rewriter.renamed[old] = build_choice(&rewriter.builder, first, branch->yielded,
                                                 branch->condition, instruction->flags);
        depth -= op == OP_END;
    }
    return true;
}
