// Shifting the bindings that the source gives, and assigning those that it doesn't.
//
// Under relaxed rules for Vulkan, each loose uniform and each counter gets the binding of the block
// that it will be gathered in.

#include "front/glsl/check/extensions/extensions.h"
#include "ir/intrinsics.h"

typedef enum BindingRound {
    GIVEN_BINDINGS,
    USED_BINDINGS,
    UNUSED_BINDINGS
} BindingRound;

typedef struct Bindings {
    Map taken;
    Map by_linkage;    // one more than the binding
    Map cursor_places; // by set and shift: one more than an index into `cursors`
    U32Vector cursors; // all bindings from the shift up to here are taken
} Bindings;

void bind_relaxed_uniform(Checker *checker, Global *global, uint32_t token) {
    const GlslOptions *options = &checker->unit->options;
    set_slot(&global->attributes, SLOT_SET, options->bindings.uniform_set);
    if (options->bindings.has_uniform_binding)
        set_slot(&global->attributes, SLOT_BINDING, options->bindings.uniform_binding);
    else if (!options->assigns_bindings)
        error_at(
            checker, token, CODE_MISSING_LAYOUT,
            "the block that '%s' goes into needs a binding, which an option must give or assign",
            text_at(checker, token));
}

static bool is_gathered_later(const Checker *checker, const Global *global) {
    return under(checker, UNDER_VULKAN) && (global->space == SPACE_LOOSE_UNIFORM ||
                                            without_arrays(global->type)->kind == TYPE_COUNTER);
}

// What has one key shares a binding. No linkage_key has the top bit.
static uint64_t sharing_key(const Checker *checker, const Global *global) {
    if (!is_gathered_later(checker, global))
        return linkage_key(global);
    return BIT64(63) | (global->space == SPACE_LOOSE_UNIFORM ? BIT64(32) : global->source_binding);
}

// A counter's binding numbers OpenGL's buffers of counters, and so may clash with anything in a
// set.
static void release_counters(Checker *checker) {
    for (uint32_t i = 0; i < checker->module->globals.count; i++) {
        Global *global = checker->module->globals.items[i];
        if (without_arrays(global->type)->kind != TYPE_COUNTER)
            continue;
        global->source_binding = global->attributes.numbers[SLOT_BINDING];
        if (checker->unit->options.assigns_bindings)
            global->attributes.filled &= (uint16_t)~BIT(SLOT_BINDING);
    }
}

static uint64_t binding_in_set(uint32_t set, uint32_t binding) {
    return (uint64_t)set << 32 | binding;
}

static uint32_t lowest_free_binding(Arena *arena, Bindings *bindings, uint32_t set,
                                    uint32_t shift) {
    uint64_t key = binding_in_set(set, shift);
    uint32_t place = bindings->cursors.items ? map_get(&bindings->cursor_places, key) : 0;
    if (!place) {
        VECTOR_PUSH(arena, &bindings->cursors, shift);
        place = bindings->cursors.count;
        map_add(arena, &bindings->cursor_places, key, place);
    }
    uint32_t *next = &bindings->cursors.items[place - 1];
    while (map_get(&bindings->taken, binding_in_set(set, *next)))
        ++*next;
    return *next;
}

static void settle_binding(Checker *checker, Bindings *bindings, Global *global) {
    const BindingRules *rules = &checker->unit->options.bindings;
    Attributes *attributes = &global->attributes;
    uint32_t set = attributes->numbers[SLOT_SET];
    uint32_t shift = rules->shift ? rules->shift(rules->user, checker->stage, global) : 0;
    uint32_t known = map_get(&bindings->by_linkage, sharing_key(checker, global));
    uint32_t binding = has_slot(attributes, SLOT_BINDING)
                           ? attributes->numbers[SLOT_BINDING] + shift
                       : known ? known - 1
                               : lowest_free_binding(checker->arena, bindings, set, shift);
    set_slot(attributes, SLOT_BINDING, binding);
    if (!known)
        map_add(checker->arena, &bindings->by_linkage, sharing_key(checker, global), binding + 1);
    map_claim(checker->arena, &bindings->taken, binding_in_set(set, binding), 1);
}

static void run_binding_round(Checker *checker, Bindings *bindings, BindingRound round) {
    const U32Vector *interface = &checker->entry.interface;
    for (uint32_t i = 0; i < interface->count; i++) {
        Global *global = global_at(checker->module, interface->items[i]);
        bool is_due =
            has_slot(&global->attributes, SLOT_BINDING) == (round == GIVEN_BINDINGS) &&
            (round != USED_BINDINGS || map_get(&checker->used_globals, interface->items[i]));
        if (is_due && (is_bound(global) || is_gathered_later(checker, global)) &&
            !is_placed_by_intrinsic(checker->module, global))
            settle_binding(checker, bindings, global);
    }
}

// Bindings go first to the resources that are used, each the lowest that is free in its set.
void settle_bindings(Checker *const *stages, uint32_t count) {
    Bindings bindings = {0};
    BindingRound last =
        stages[0]->unit->options.assigns_bindings ? UNUSED_BINDINGS : GIVEN_BINDINGS;
    for (uint32_t i = 0; under(stages[0], UNDER_VULKAN) && i < count; i++)
        release_counters(stages[i]);
    for (BindingRound round = GIVEN_BINDINGS; round <= last; round++) {
        for (uint32_t i = 0; i < count; i++)
            run_binding_round(stages[i], &bindings, round);
    }
}
