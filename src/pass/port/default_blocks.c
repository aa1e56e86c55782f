// The two steps of a port that relaxed rules for Vulkan need.

#include "base/text.h"
#include "pass/port/steps.h"

// What the globals said of their blocks, before they were gathered.
typedef struct BlockSlots {
    Attributes of_uniforms;
    uint32_t counter_set;
    Map counter_numbers; // by binding: one more than the source's
} BlockSlots;

static BlockSlots note_block_slots(const Module *module) {
    BlockSlots slots = {0};
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        const uint32_t *numbers = global->attributes.numbers;
        if (global->space == SPACE_LOOSE_UNIFORM)
            slots.of_uniforms = global->attributes;
        if (without_arrays(global->type)->kind == TYPE_COUNTER &&
            !map_get(&slots.counter_numbers, numbers[SLOT_BINDING])) {
            slots.counter_set = numbers[SLOT_SET];
            map_add(module->arena, &slots.counter_numbers, numbers[SLOT_BINDING],
                    global->source_binding + 1);
        }
    }
    return slots;
}

static void place_default_block(Module *module, Global *block, const BlockSlots *slots,
                                const char *name) {
    Attributes *attributes = &block->attributes;
    if (block->space == SPACE_UNIFORM) {
        set_slot(attributes, SLOT_SET, slots->of_uniforms.numbers[SLOT_SET]);
        set_slot(attributes, SLOT_BINDING, slots->of_uniforms.numbers[SLOT_BINDING]);
    } else {
        uint32_t number = map_get(&slots->counter_numbers, attributes->numbers[SLOT_BINDING]) - 1;
        set_slot(attributes, SLOT_SET, slots->counter_set);
        name = format_string(module->arena, "%s_%u", name, number);
    }
    block->type->structure->name = intern_string(&module->names, name);
}

void gather_default_blocks(Module *const *stages, uint32_t count, const char *uniform_name,
                           const char *counter_name, Diagnostics *diagnostics) {
    PortOptions options = {.diagnostics = diagnostics};
    PortedProgram program = {stages, count, stages[0]->arena, &options};
    BlockSlots *slots = NEW_ARRAY(program.arena, BlockSlots, count);
    for (uint32_t i = 0; i < count; i++) {
        slots[i] = note_block_slots(stages[i]);
        port_counters(stages[i], diagnostics);
    }
    gather_uniforms(&program);
    for (uint32_t stage = 0; stage < count; stage++) {
        Module *module = stages[stage];
        for (uint32_t i = 0; i < module->globals.count; i++) {
            Global *global = module->globals.items[i];
            if (global->is_gathered)
                place_default_block(module, global, &slots[stage],
                                    global->space == SPACE_UNIFORM ? uniform_name : counter_name);
            else if (global->space == SPACE_RESOURCE)
                clear_slot(&global->attributes, SLOT_LOCATION);
        }
    }
}
