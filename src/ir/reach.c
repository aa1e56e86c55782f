#include "ir/reach.h"

Reach reach_create(Arena *arena, const Module *module) {
    return (Reach){.arena = arena,
                   .module = module,
                   .function_marks = NEW_ARRAY(arena, uint32_t, module->functions.count),
                   .global_marks = NEW_ARRAY(arena, uint32_t, module->globals.count)};
}

static void reach_value(Reach *reach, Value value) {
    if (value_kind(value) < VALUE_GLOBAL)
        return;
    bool is_global = value_kind(value) == VALUE_GLOBAL;
    uint32_t *mark = &(is_global ? reach->global_marks : reach->function_marks)[value_index(value)];
    if (*mark == reach->mark)
        return;
    *mark = reach->mark;
    U32Vector *found = is_global ? &reach->globals : &reach->functions;
    VECTOR_PUSH(reach->arena, found, value);
}

void reach_from(Reach *reach, const EntryPoint *entry) {
    reach->mark++;
    reach->functions.count = 0;
    reach->globals.count = 0;
    reach_value(reach, entry->function);
    for (uint32_t i = 0; i < entry->interface.count; i++)
        reach_value(reach, entry->interface.items[i]);
    for (uint32_t next = 0; next < reach->functions.count; next++) {
        const Function *function = function_at(reach->module, reach->functions.items[next]);
        for (uint32_t index = 1; index < function->code.count; index++) {
            const Instruction *instruction = &function->code.items[index];
            const Value *operands = operands_of(function, instruction);
            for (uint32_t i = 0; i < instruction->count; i++)
                reach_value(reach, operands[i]);
        }
    }
}
