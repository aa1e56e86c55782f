// Makes a storage buffer of the atomic counters at each binding, with the same bytes.

#include "base/text.h"
#include "pass/port/steps.h"
#include "pass/specialize_places.h"

#include <stdlib.h>

static bool holds_counters(const Type *type) {
    return without_arrays(type)->kind == TYPE_COUNTER;
}

static Value count_atomically(Rewriter *rewriter, const Instruction *count) {
    static const uint16_t operations[] = {
        [COUNTING_READ] = OP_ATOMIC_LOAD,
        [COUNTING_INCREMENT] = OP_ATOMIC_ADD,
        [COUNTING_DECREMENT] = OP_ATOMIC_ADD,
        [COUNTING_ADD] = OP_ATOMIC_ADD,
        [COUNTING_SUBTRACT] = OP_ATOMIC_ADD,
        [COUNTING_MIN] = OP_ATOMIC_MIN,
        [COUNTING_MAX] = OP_ATOMIC_MAX,
        [COUNTING_AND] = OP_ATOMIC_AND,
        [COUNTING_OR] = OP_ATOMIC_OR,
        [COUNTING_XOR] = OP_ATOMIC_XOR,
        [COUNTING_EXCHANGE] = OP_ATOMIC_EXCHANGE,
        [COUNTING_COMPARE_EXCHANGE] = OP_ATOMIC_COMPARE_EXCHANGE,
    };
    Builder *builder = &rewriter->builder;
    Module *module = builder->module;
    Counting counting = count->immediate;
    Value zero = constant_u32(module, 0);
    Value one = constant_u32(module, 1);
    Value value =
        counting >= COUNTING_ADD ? rewritten_operand(rewriter, count, count->count - 1u) : one;
    if (counting == COUNTING_DECREMENT || counting == COUNTING_SUBTRACT)
        value = build_binary(builder, OP_SUBTRACT, U32_TYPE, zero, value);
    Value operands[6] = {rewritten_operand(rewriter, count, 0), constant_u32(module, SCOPE_DEFAULT),
                         zero, value};
    if (counting == COUNTING_COMPARE_EXCHANGE) {
        operands[3] = zero;
        operands[4] = value;
        operands[5] = rewritten_operand(rewriter, count, 1);
    }
    Op op = operations[counting];
    Value before = build(builder, op, U32_TYPE, 0, operands, OPS[op].operand_count);
    return counting == COUNTING_DECREMENT
               ? build_binary(builder, OP_SUBTRACT, U32_TYPE, before, one)
               : before;
}

static bool concerns_counters(void *module, const Function *function,
                              const Instruction *instruction) {
    (void)function;
    if (instruction->op == OP_MEMORY_BARRIER)
        return integer_of(module, instruction->operands[1]) & SEMANTICS_COUNTERS;
    return instruction->op == OP_COUNTER || holds_counters(instruction->type);
}

static Value replace_counters(void *module, Rewriter *rewriter, Value old) {
    const Instruction *instruction = rewrite_at(rewriter, old);
    if (instruction->op == OP_COUNTER)
        return count_atomically(rewriter, instruction);
    Value value = rewrite_copy(rewriter, old);
    Instruction *copy = instruction_at(&rewriter->builder, value);
    if (copy->op == OP_MEMORY_BARRIER) {
        uint32_t others = (uint32_t)(integer_of(module, copy->operands[1]) & ~SEMANTICS_COUNTERS);
        copy->operands[1] = constant_u32(module, others | SEMANTICS_BUFFERS);
    } else {
        copy->type = with_innermost(module, copy->type, U32_TYPE);
    }
    return value;
}

typedef struct PlacedCounter {
    uint32_t binding;
    uint32_t offset;
    uint32_t global; // its index
} PlacedCounter;

static int compare_counters(const void *a, const void *b) {
    const PlacedCounter *first = a;
    const PlacedCounter *second = b;
    if (first->binding != second->binding)
        return first->binding < second->binding ? -1 : 1;
    return (first->offset > second->offset) - (first->offset < second->offset);
}

// The counters are those of one binding, in order.
static void add_counter_buffer(Module *module, const PlacedCounter *counters, uint32_t count,
                               MemberHome *homes) {
    Member *members = NEW_ARRAY(module->arena, Member, count);
    for (uint32_t i = 0; i < count; i++) {
        Global *global = module->globals.items[counters[i].global];
        global->type = with_innermost(module, global->type, U32_TYPE);
        members[i] = (Member){.type = global->type,
                              .name = global->name,
                              .position = global->position,
                              .attributes.precision = global->attributes.precision};
        set_slot(&members[i].attributes, SLOT_OFFSET, counters[i].offset);
    }
    const char *name = format_string(module->arena, "Counters%u", counters->binding);
    Value block =
        add_bare_block(module, intern_string(&module->names, name), SPACE_STORAGE, members, count);
    Global *buffer = global_at(module, block);
    buffer->is_gathered = buffer->has_source_slot = true;
    buffer->source_binding = counters->binding;
    set_slot(&buffer->attributes, SLOT_BINDING, counters->binding);
    for (uint32_t i = 0; i < count; i++)
        homes[counters[i].global] = (MemberHome){block, i};
}

void port_counters(Module *module, Diagnostics *diagnostics) {
    uint32_t global_count = module->globals.count;
    VECTOR(PlacedCounter) counters = {0};
    bool *is_counter = NEW_ARRAY(module->arena, bool, global_count);
    for (uint32_t i = 0; i < global_count; i++) {
        const uint32_t *numbers = module->globals.items[i]->attributes.numbers;
        is_counter[i] = holds_counters(module->globals.items[i]->type);
        if (is_counter[i])
            VECTOR_PUSH(module->arena, &counters,
                        (PlacedCounter){numbers[SLOT_BINDING], numbers[SLOT_OFFSET], i});
    }
    if (counters.count)
        specialize_places(module, (PlaceChoice){.globals = is_counter}, diagnostics);
    if (counters.count || module_uses(module, OP_MEMORY_BARRIER))
        replace_instructions(module, (Replacement){module, concerns_counters, replace_counters});
    if (!counters.count)
        return;

    qsort(counters.items, counters.count, sizeof *counters.items, compare_counters);
    MemberHome *homes = NEW_ARRAY(module->arena, MemberHome, global_count);
    for (uint32_t first = 0, end = 1; first < counters.count; end++) {
        if (end < counters.count && counters.items[end].binding == counters.items[first].binding)
            continue;
        add_counter_buffer(module, counters.items + first, end - first, homes);
        first = end;
    }
    move_into_blocks(module, homes, global_count);
}
