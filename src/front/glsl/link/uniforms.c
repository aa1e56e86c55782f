// The uniforms and buffers of a program, which all its stages share.

#include "front/glsl/link/linker.h"

typedef struct StageUniforms {
    Checker *checker;
    Map index; // by linkage_key: its place in the interface, from 1
    Map uses;  // only in GLSL ES 1.00
} StageUniforms;

static bool is_shared_by_stages(const Global *global) {
    uint32_t spaces = BIT(SPACE_RESOURCE) | BIT(SPACE_UNIFORM) | BIT(SPACE_STORAGE) |
                      BIT(SPACE_PUSH_CONSTANT) | BIT(SPACE_LOOSE_UNIFORM);
    return spaces >> global->space & 1 && !global->attributes.built_in;
}

// Declarations

static Likeness uniform_likeness(const Language *language, const Global *global) {
    return (Likeness){.traits = TRAIT_ROW_MAJOR | (language->is_es ? TRAITS_MEMORY : 0),
                      .slots = BIT(SLOT_LOCATION) | BIT(SLOT_SET) | BIT(SLOT_BINDING) |
                               BIT(SLOT_OFFSET) | BIT(SLOT_ALIGN),
                      .has_precision = language->is_es && !is_block(without_arrays(global->type)),
                      .has_order_everywhere = language->is_es && language->version == 300};
}

static bool match_uniform(const StageUniforms *earlier, Global *a, const StageUniforms *later,
                          Global *b) {
    Declared first = declared_global(earlier->checker, a);
    Declared second = declared_global(later->checker, b);
    Likeness likeness = uniform_likeness(&later->checker->language, b);
    // GLSL ES 1.00 compares the precisions of only those that both stages use.
    if (later->checker->language.version == 100)
        likeness.has_precision =
            use_of(&earlier->uses, &a->attributes) && use_of(&later->uses, &b->attributes);
    if (!match_types(&first, &second, &likeness) || !match_qualifiers(&first, &second, &likeness))
        return false;
    if (is_block(without_arrays(a->type)))
        return match_memory_blocks(&first, &second, a, b);
    return !a->initializer || !b->initializer ||
           are_same_constants(earlier->checker->module, a->initializer, later->checker->module,
                              b->initializer) ||
           report_mismatch(&first, &second, "has one initial value", "another");
}

// A size, a slot or an initializer may be missing from any stage, so each is compared with all.
static void match_with_earlier_stages(const StageUniforms *stages, uint32_t stage, Global *global) {
    for (uint32_t i = 0; i < stage; i++) {
        uint32_t twin = map_get(&stages[i].index, linkage_key(global));
        if (twin && !match_uniform(&stages[i], interface_at(stages[i].checker, twin - 1),
                                   &stages[stage], global))
            return;
    }
}

void match_uniforms(Checker *const *checkers, uint32_t count) {
    StageUniforms stages[STAGE_COUNT] = {0};
    GlobalNames names = {0};
    for (uint32_t stage = 0; stage < count; stage++) {
        Checker *checker = stages[stage].checker = checkers[stage];
        if (checker->language.version == 100)
            stages[stage].uses = find_global_uses(checker, STATIC_USES);
        for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
            Global *global = interface_at(checker, i);
            if (!is_shared_by_stages(global))
                continue;
            map_add(checker->arena, &stages[stage].index, linkage_key(global), i + 1);
            claim_global_names(&names, checker, global);
            match_with_earlier_stages(stages, stage, global);
        }
    }
}

// Slots

typedef struct SlotOwner {
    Checker *checker;
    const Global *global;
} SlotOwner;

typedef struct UniformSlots {
    VECTOR(SlotOwner) owners;
    Map index; // from 1
} UniformSlots;

// Takes `count` slots from `first` on. `what` says what they are.
static void take_uniform_slots(UniformSlots *slots, SlotOwner owner, uint64_t first, uint32_t count,
                               const char *what) {
    Checker *checker = owner.checker;
    VECTOR_PUSH(checker->arena, &slots->owners, owner);
    for (uint64_t slot = first; slot < first + count; slot++) {
        uint32_t index = map_claim(checker->arena, &slots->index, slot, slots->owners.count);
        if (!index)
            continue;
        SlotOwner other = slots->owners.items[index - 1];
        if (other.global->name == owner.global->name)
            continue;
        error_at(checker, token_at(checker, owner.global->position), CODE_OVERLAP,
                 "'%s' has the %s of '%s'", name_text(checker->names, owner.global->name), what,
                 name_text(checker->names, other.global->name));
        note_at(other.checker, token_at(other.checker, other.global->position),
                "that is declared here");
        return;
    }
}

void check_uniform_slots(Checker *const *stages, uint32_t count) {
    UniformSlots locations = {0};
    UniformSlots counters = {0};
    for (uint32_t stage = 0; stage < count; stage++) {
        for (uint32_t i = 0; i < stages[stage]->entry.interface.count; i++) {
            const Global *global = interface_at(stages[stage], i);
            const uint32_t *numbers = global->attributes.numbers;
            SlotOwner owner = {stages[stage], global};
            if (without_arrays(global->type)->kind == TYPE_COUNTER)
                take_uniform_slots(&counters, owner,
                                   (uint64_t)numbers[SLOT_BINDING] << 32 |
                                       numbers[SLOT_OFFSET] / sizeof(uint32_t),
                                   scalar_total(global->type), "binding and offset");
            else if (is_shared_by_stages(global) && has_slot(&global->attributes, SLOT_LOCATION))
                take_uniform_slots(&locations, owner, numbers[SLOT_LOCATION],
                                   uniform_location_count(global->type), "location");
        }
    }
}
