#include "pass/rewrite.h"

#include "ir/intrinsics.h"

#include "ir/reach.h"

// Copying

#define DETACH(arena, vector)                                                                  \
    ((vector)->capacity = (vector)->count,                                                     \
     (vector)->items = (vector)->count ? arena_copy(arena, (vector)->items,                    \
                                                    (vector)->count * sizeof *(vector)->items) \
                                       : NULL)

static void detach_table(Arena *arena, Table *table) {
    if (table->slots)
        table->slots = arena_copy(arena, table->slots, (table->mask + 1) * sizeof *table->slots);
}

Module *copy_module(Arena *arena, const Module *module) {
    Module *copy = arena_copy(arena, module, sizeof *module);
    copy->arena = copy->names.arena = arena;
    detach_table(arena, &copy->names.table);
    detach_table(arena, &copy->type_table);
    detach_table(arena, &copy->pair_types.table);
    detach_table(arena, &copy->long_vector_types.table);
    detach_table(arena, &copy->constant_table);
    DETACH(arena, &copy->names.entries);
    DETACH(arena, &copy->types);
    DETACH(arena, &copy->pair_types.entries);
    DETACH(arena, &copy->long_vector_types.entries);
    DETACH(arena, &copy->constants);
    DETACH(arena, &copy->named_constants);
    DETACH(arena, &copy->mentions);
    DETACH(arena, &copy->overrides);
    DETACH(arena, &copy->globals);
    DETACH(arena, &copy->functions);
    DETACH(arena, &copy->entry_points);
    DETACH(arena, &copy->intrinsics);
    DETACH(arena, &copy->driver_extensions);
    for (uint32_t i = 0; i < copy->globals.count; i++)
        copy->globals.items[i] = arena_copy(arena, copy->globals.items[i], sizeof(Global));
    for (uint32_t i = 0; i < copy->functions.count; i++) {
        Function *function = arena_copy(arena, copy->functions.items[i], sizeof *function);
        DETACH(arena, &function->code);
        DETACH(arena, &function->operands);
        copy->functions.items[i] = function;
    }
    for (uint32_t i = 0; i < copy->entry_points.count; i++)
        DETACH(arena, &copy->entry_points.items[i].interface);
    return copy;
}

// What is reached

// A function whose callees are being listed.
typedef struct CallSearch {
    Value function;
    Value next;
} CallSearch;

// Moves on to the next function that the code mentions, and that is not yet seen. 0 if none is.
static Value next_unseen_callee(const Module *module, CallSearch *search, const bool *is_seen) {
    const Function *function = function_at(module, search->function);
    for (; search->next < function->code.count; search->next++) {
        const Instruction *instruction = &function->code.items[search->next];
        if (instruction->op != OP_CALL && instruction->op < OP_COOPERATIVE_REDUCE)
            continue; // it takes no function
        const Value *operands = operands_of(function, instruction);
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (value_kind(operands[i]) == VALUE_FUNCTION && !is_seen[value_index(operands[i])])
                return operands[i];
        }
    }
    return 0;
}

U32Vector functions_in_call_order(const Module *module) {
    U32Vector order = {0};
    VECTOR(CallSearch) stack = {0};
    bool *is_seen = NEW_ARRAY(module->arena, bool, module->functions.count);
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        Value found = module->entry_points.items[i].function;
        if (is_seen[value_index(found)])
            continue;
        do {
            if (found) {
                is_seen[value_index(found)] = true;
                VECTOR_PUSH(module->arena, &stack, (CallSearch){found, 1});
            }
            found = next_unseen_callee(module, &VECTOR_LAST(&stack), is_seen);
            if (!found)
                VECTOR_PUSH(module->arena, &order, stack.items[--stack.count].function);
        } while (stack.count);
    }
    return order;
}

void keep_entry_points(Module *module, uint32_t first, uint32_t count) {
    module->entry_points.items += first;
    module->entry_points.count = module->entry_points.capacity = count;
    U32Vector reached = functions_in_call_order(module);
    bool *is_reached = NEW_ARRAY(module->arena, bool, module->functions.count);
    for (uint32_t i = 0; i < reached.count; i++)
        is_reached[value_index(reached.items[i])] = true;
    for (uint32_t i = 0; i < module->functions.count; i++) {
        if (!is_reached[i])
            module->functions.items[i]->code.count = 0;
    }
}

void prune_interface(Module *module) {
    U32Vector *interface = &module->entry_points.items[0].interface;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < interface->count; i++) {
        if (global_at(module, interface->items[i])->space != SPACE_PRIVATE)
            interface->items[kept++] = interface->items[i];
    }
    interface->count = kept;
}

bool *find_live_globals(const Module *module) {
    bool *is_live = NEW_ARRAY(module->arena, bool, module->globals.count);
    Reach reach = reach_create(module->arena, module);
    for (uint32_t entry = 0; entry < module->entry_points.count; entry++) {
        reach_from(&reach, &module->entry_points.items[entry]);
        for (uint32_t i = 0; i < reach.globals.count; i++)
            is_live[value_index(reach.globals.items[i])] = true;
    }
    return is_live;
}

bool function_uses(const Function *function, Op op) {
    for (uint32_t i = 1; i < function->code.count; i++) {
        if (function->code.items[i].op == op)
            return true;
    }
    return false;
}

Space space_of_place(const Module *module, const Function *function, Value place) {
    Value root = root_of_place(function, place);
    if (value_kind(root) == VALUE_GLOBAL)
        return global_at(module, root)->space;
    return function->code.items[root].op == OP_DEREFERENCE ? SPACE_PHYSICAL : SPACE_FUNCTION;
}

uint32_t element_total(const Type *type) {
    uint32_t total = 1;
    for (; type->kind == TYPE_ARRAY; type = type->element)
        total = type->size ? 0 : saturate_u32((uint64_t)total * type->length);
    return total;
}

// Rebuilding

Rewriter rewrite_begin(Module *module, Function *function) {
    Rewriter rewriter = {.builder = {.module = module, .position = function->position},
                         .old = *function,
                         .renamed = NEW_ARRAY(module->arena, Value, function->code.count)};
    memset(&function->code, 0, sizeof function->code);
    function->operands = (U32Vector){0};
    builder_begin(&rewriter.builder, function, rewriter.old.code.count + 16);
    return rewriter;
}

Value rewrite_copy(Rewriter *rewriter, Value old) {
    Function *function = rewriter->builder.function;
    Arena *arena = rewriter->builder.module->arena;
    const Instruction *original = rewrite_at(rewriter, old);
    VECTOR_PUSH(arena, &function->code, *original);
    Instruction *copy = &VECTOR_LAST(&function->code);
    if (original->count <= INLINE_OPERANDS) {
        for (uint32_t i = 0; i < original->count; i++)
            copy->operands[i] = rewritten(rewriter, original->operands[i]);
    } else {
        copy->operands[0] = function->operands.count;
        for (uint32_t i = 0; i < original->count; i++)
            VECTOR_PUSH(arena, &function->operands, rewritten_operand(rewriter, original, i));
    }
    return function->code.count - 1;
}

Value rewrite_range(Rewriter *rewriter, Value first, Value end) {
    for (Value old = first; old < end; old++)
        rewriter->renamed[old] = rewrite_copy(rewriter, old);
    return end;
}
