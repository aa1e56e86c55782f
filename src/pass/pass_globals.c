#include "pass/pass_globals.h"

#include "pass/refuse.h"

#include <stdlib.h>

enum {
    // Without a limit, a chain of calls could make the output quadratic.
    MOST_PASSED_GLOBALS = 1024
};

typedef struct GlobalPasser {
    Arena *arena;
    U32Vector *lists;
    // For each global and function, the latest function whose list has taken it in.
    Value *global_takers;
    Value *function_takers;
} GlobalPasser;

static void take_global(GlobalPasser *passer, Value taker, Value global) {
    if (passer->global_takers[value_index(global)] == taker)
        return;
    passer->global_takers[value_index(global)] = taker;
    VECTOR_PUSH(passer->arena, &passer->lists[value_index(taker)], global);
}

static void take_callee_globals(GlobalPasser *passer, Value taker, Value callee) {
    if (passer->function_takers[value_index(callee)] == taker)
        return;
    passer->function_takers[value_index(callee)] = taker;
    const U32Vector *list = &passer->lists[value_index(callee)];
    for (uint32_t i = 0; i < list->count; i++)
        take_global(passer, taker, list->items[i]);
}

static int compare_passed_globals(const void *a, const void *b) {
    return (*(const Value *)a > *(const Value *)b) - (*(const Value *)a < *(const Value *)b);
}

U32Vector *pass_globals(const Module *module, U32Vector order, Diagnostics *diagnostics) {
    Arena *arena = module->arena;
    GlobalPasser passer = {arena, NEW_ARRAY(arena, U32Vector, module->functions.count),
                           NEW_ARRAY(arena, Value, module->globals.count),
                           NEW_ARRAY(arena, Value, module->functions.count)};

    for (uint32_t next = 0; next < order.count; next++) {
        Value taker = order.items[next];
        const Function *function = function_at(module, taker);
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *instruction = &function->code.items[index];
            const Value *operands = operands_of(function, instruction);
            for (uint32_t i = 0; i < instruction->count; i++) {
                if (value_kind(operands[i]) == VALUE_GLOBAL)
                    take_global(&passer, taker, operands[i]);
                if (value_kind(operands[i]) != VALUE_FUNCTION)
                    continue;
                if (passer.lists[value_index(operands[i])].count > MOST_PASSED_GLOBALS)
                    refuse_at(diagnostics, instruction->position, CODE_LIMIT,
                              "this call would have to pass more than %d global variables",
                              MOST_PASSED_GLOBALS);
                take_callee_globals(&passer, taker, operands[i]);
            }
        }
        U32Vector *list = &passer.lists[value_index(taker)];
        if (list->count > 1)
            qsort(list->items, list->count, sizeof *list->items, compare_passed_globals);
    }
    return passer.lists;
}
