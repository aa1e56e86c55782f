// Where one stage feeds another that ignores a varying, both make it a private variable. The code
// that computes it is then dead.

#include "ir/reach.h"
#include "pass/optimize/optimizer.h"

static bool is_plain_varying(const Global *global, Space space) {
    const Type *type = without_arrays(global->type);
    bool has_built_ins = is_block(type) && member_of(type, 0)->attributes.built_in;
    return global->space == space && !global->attributes.built_in && !has_built_ins;
}

// 0 if only its members have locations.
static uint64_t location_key(const Global *global) {
    const Attributes *attributes = &global->attributes;
    uint32_t component =
        has_slot(attributes, SLOT_COMPONENT) ? attributes->numbers[SLOT_COMPONENT] : 0;
    return has_slot(attributes, SLOT_LOCATION)
               ? 1 + ((uint64_t)attributes->numbers[SLOT_LOCATION] << 32 | component)
               : 0;
}

static void add_key(Arena *arena, Map *keys, uint64_t key) {
    if (!map_get(keys, key))
        map_add(arena, keys, key, 1);
}

// Finds the outputs that can go. Returns false if an input that is read is a block or has no plain
// match, and so might overlap any.
static bool find_unread(const Module *producer, const Module *consumer, Map *unread) {
    Arena *arena = producer->arena;
    Map written = {0};
    Map read = {0};
    for (uint32_t i = 0; i < producer->globals.count; i++) {
        if (is_plain_varying(producer->globals.items[i], SPACE_OUTPUT))
            add_key(arena, &written, location_key(producer->globals.items[i]));
    }
    Reach reach = reach_create(arena, consumer);
    reach_from(&reach, &(EntryPoint){.function = consumer->entry_points.items[0].function});
    for (uint32_t i = 0; i < reach.globals.count; i++) {
        const Global *input = global_at(consumer, reach.globals.items[i]);
        if (!is_plain_varying(input, SPACE_INPUT))
            continue;
        if (is_block(without_arrays(input->type)) || !location_key(input) ||
            !map_get(&written, location_key(input)))
            return false;
        add_key(arena, &read, location_key(input));
    }
    for (uint32_t i = 0; i < consumer->globals.count; i++) {
        const Global *input = consumer->globals.items[i];
        if (input->space == SPACE_INPUT && input->attributes.traits & TRAIT_SAMPLE)
            add_key(arena, &read, location_key(input)); // it sets how often the shader runs
    }
    for (uint32_t i = 0; i < producer->globals.count; i++) {
        const Global *output = producer->globals.items[i];
        uint64_t key = location_key(output);
        if (is_plain_varying(output, SPACE_OUTPUT) && key && !map_get(&read, key) &&
            !is_block(without_arrays(output->type)))
            add_key(arena, unread, key);
    }
    return true;
}

static void make_private(Module *module, Space space, const Map *unread) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (!is_plain_varying(global, space) || !map_get(unread, location_key(global)))
            continue;
        global->space = SPACE_PRIVATE;
        global->attributes = (Attributes){.precision = global->attributes.precision};
    }
    prune_interface(module);
}

// Where the invocations of a stage share their outputs, or these are captured, all stay. So they do
// for OpenGL's GLSL, whose application may capture any by its name.
bool has_removable_outputs(const Module *stage) {
    if (stage->entry_points.count != 1)
        return false;
    const EntryPoint *entry = &stage->entry_points.items[0];
    bool is_own = entry->stage == STAGE_VERTEX || entry->stage == STAGE_TESS_EVALUATION ||
                  entry->stage == STAGE_GEOMETRY;
    return is_own && !(entry->modes & BIT64(MODE_TRANSFORM_FEEDBACK)) && !stage->is_matched_by_name;
}

void remove_dead_varyings(Module *producer, Module *consumer, const Module *optimized) {
    Map unread = {0};
    if (!find_unread(producer, optimized, &unread))
        return;
    make_private(producer, SPACE_OUTPUT, &unread);
    make_private(consumer, SPACE_INPUT, &unread);
}
