// OpenGL's bindings. It has no sets, and numbers each kind of resource apart.
//
// Stages are compiled one by one, and must agree on where a resource is. So the number follows from
// the source's set and binding alone, unless that is taken or too large.

#include "back/glsl/glsl.h"
#include "pass/rewrite.h"

enum {
    BINDINGS_IN_A_SET = 8,
    MOST_OPENGL_BINDINGS = 80, // which drivers of OpenGL 4 have for textures and uniform blocks
};

typedef enum UnitKind {
    UNIT_UNIFORM_BLOCK,
    UNIT_STORAGE_BLOCK,
    UNIT_TEXTURE,
    UNIT_IMAGE,
    UNIT_NONE
} UnitKind;

typedef struct Units {
    bool is_taken[UNIT_NONE][MOST_OPENGL_BINDINGS];
    Map aliases; // by kind and the slot that was asked for: one more than the number given
} Units;

static UnitKind unit_kind(const Global *global) {
    const Type *type = without_arrays(global->type);
    if (global->space == SPACE_RESOURCE && type->kind == TYPE_IMAGE)
        return type->image.usage == IMAGE_STORAGE ? UNIT_IMAGE : UNIT_TEXTURE;
    if (global->space == SPACE_UNIFORM && !global->is_plain)
        return UNIT_UNIFORM_BLOCK;
    return global->space == SPACE_STORAGE ? UNIT_STORAGE_BLOCK : UNIT_NONE;
}

// Each element of an array has a number of its own.
static uint32_t unit_count(const Type *type) {
    uint32_t count = 1;
    for (; type->kind == TYPE_ARRAY; type = type->element)
        count = min_u32(count * min_u32(max_u32(type->length, 1), UINT8_MAX), UINT8_MAX);
    return count;
}

static bool take_units(Units *units, Global *global, uint64_t first) {
    bool *is_taken = units->is_taken[unit_kind(global)];
    uint32_t count = unit_count(global->type);
    if (first + count > MOST_OPENGL_BINDINGS || memchr(is_taken + first, true, count))
        return false;
    memset(is_taken + first, true, count);
    global->attributes.filled = 0;
    set_slot(&global->attributes, SLOT_BINDING, (uint32_t)first);
    return true;
}

// Buffers that the source has at one binding are one buffer, and keep sharing a number.
static bool place_resource(Units *units, Arena *arena, Global *global, bool may_move) {
    const Attributes *attributes = &global->attributes;
    bool has_binding = has_slot(attributes, SLOT_BINDING);
    uint64_t set = attributes->numbers[SLOT_SET];
    uint64_t binding = attributes->numbers[SLOT_BINDING];
    uint64_t key = (set << 32 | binding << 1) | (global->space == SPACE_STORAGE);
    bool can_alias = has_binding && global->space != SPACE_RESOURCE;
    if (can_alias && map_get(&units->aliases, key)) {
        global->attributes.filled = 0;
        set_slot(&global->attributes, SLOT_BINDING, map_get(&units->aliases, key) - 1);
        return true;
    }
    bool is_placed = has_binding && take_units(units, global, set * BINDINGS_IN_A_SET + binding);
    for (uint32_t first = 0; may_move && !is_placed && first < MOST_OPENGL_BINDINGS; first++)
        is_placed = take_units(units, global, first);
    if (is_placed && can_alias)
        map_add(arena, &units->aliases, key, attributes->numbers[SLOT_BINDING] + 1);
    return is_placed;
}

void glsl_assign_units(Module *module, const GlslOutput *output, Diagnostics *diagnostics) {
    enum {
        TURN_OF_SET_0,
        TURN_OF_OTHER_SETS,
        TURN_OF_THE_REST
    };
    Units units = {0};
    bool *is_placed = NEW_ARRAY(module->arena, bool, module->globals.count);
    const bool *is_live = NULL;
    for (uint32_t turn = TURN_OF_SET_0; turn <= TURN_OF_THE_REST; turn++) {
        for (uint32_t i = 0; i < module->globals.count; i++) {
            Global *global = module->globals.items[i];
            if (is_placed[i] || unit_kind(global) == UNIT_NONE ||
                (turn == TURN_OF_SET_0 && global->attributes.numbers[SLOT_SET]))
                continue;
            is_placed[i] = place_resource(&units, module->arena, global, turn == TURN_OF_THE_REST);
            if (is_placed[i] || turn != TURN_OF_THE_REST)
                continue;
            is_live = is_live ? is_live : find_live_globals(module);
            if (is_live[i])
                refuse_in_target(diagnostics, global->position, output->title,
                                 "room for more than 80 resources of one kind");
        }
    }
}
