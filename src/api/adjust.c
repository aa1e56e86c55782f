// The options that change a module for whichever target it is written to.

#include "api/session.h"
#include "pass/adjust_position.h"
#include "pass/rewrite.h"

enum {
    DEPTH_FLAGS = SWZ_DEPTH_TO_ZERO_ONE | SWZ_DEPTH_TO_MINUS_ONE_ONE
};

static uint64_t remap_key(uint32_t set, uint32_t binding) {
    return (uint64_t)set << 32 | binding;
}

// By the source's slot: one more than the remapping's place.
static Map index_remaps(Session *session) {
    const swz_options *options = &session->options;
    Map places = {0};
    for (size_t i = 0; i < options->remap_count; i++) {
        const swz_remap *remap = &options->remaps[i];
        uint64_t key = remap_key(remap->set, remap->binding);
        if (map_get(&places, key))
            fail_usage(session, CODE_USAGE, "binding %u of set %u is remapped twice",
                       remap->binding, remap->set);
        if (remap->new_set > INT32_MAX || remap->new_binding > INT32_MAX)
            fail_usage(session, CODE_USAGE, "a set or a binding is at most %d", INT32_MAX);
        map_add(session->arena, &places, key, (uint32_t)i + 1);
    }
    return places;
}

void check_adjustments(Session *session) {
    const swz_options *options = &session->options;
    if ((options->flags & DEPTH_FLAGS) == DEPTH_FLAGS)
        fail_usage(session, CODE_USAGE, "the depth range can be converted only one way");
    if (options->remap_count && !options->remaps)
        fail_usage(session, CODE_USAGE, "the remappings are NULL");
}

void note_source_slots(Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        global->has_source_slot = has_slot(&global->attributes, SLOT_BINDING);
        global->source_set = global->attributes.numbers[SLOT_SET];
        global->source_binding = global->attributes.numbers[SLOT_BINDING];
    }
}

Module *module_to_lower(Session *session) {
    if (session->lowered)
        return session->lowered;
    bool is_disposable = session->checked && !session->kept;
    Module *module =
        is_disposable ? &session->checked->ir : copy_module(session->arena, session->module);
    keep_entry_points(module,
                      (uint32_t)(session->entry_points - session->module->entry_points.items),
                      session->entry_point_count);
    session->entry_points = module->entry_points.items;
    session->module = session->lowered = module;
    return module;
}

static void remap_bindings(Session *session, Module *module) {
    Map places = index_remaps(session);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        const uint32_t *numbers = global->attributes.numbers;
        uint32_t place = map_get(&places, remap_key(numbers[SLOT_SET], numbers[SLOT_BINDING]));
        if (!has_slot(&global->attributes, SLOT_BINDING) || !place)
            continue;
        set_slot(&global->attributes, SLOT_SET, session->options.remaps[place - 1].new_set);
        set_slot(&global->attributes, SLOT_BINDING, session->options.remaps[place - 1].new_binding);
    }
}

void adjust_module(Session *session) {
    uint32_t flags = session->options.flags;
    DepthChange depth = flags & SWZ_DEPTH_TO_ZERO_ONE        ? DEPTH_FROM_SYMMETRIC
                        : flags & SWZ_DEPTH_TO_MINUS_ONE_ONE ? DEPTH_TO_SYMMETRIC
                                                             : DEPTH_KEPT;
    if (flags & (SWZ_FLIP_Y | DEPTH_FLAGS))
        adjust_position(module_to_lower(session), flags & SWZ_FLIP_Y, depth, &session->diagnostics);
    if (session->options.remap_count)
        remap_bindings(session, module_to_lower(session));
}
