// Locations and bindings: that they are given, that they don't collide, and assigning the missing.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"
#include "ir/intrinsics.h"
#include "ir/layout.h"

// A set of locations, within which no two variables may overlap.
static uint32_t location_set(const Global *global) {
    const Attributes *attributes = &global->attributes;
    Space space = global->space;
    if (space == SPACE_INCOMING_RAY_PAYLOAD || space == SPACE_INCOMING_CALLABLE_DATA)
        space = space == SPACE_INCOMING_RAY_PAYLOAD ? SPACE_RAY_PAYLOAD : SPACE_CALLABLE_DATA;
    return (uint32_t)space << 1 |
           (has_slot(attributes, SLOT_INDEX) && attributes->numbers[SLOT_INDEX]);
}

static uint64_t slot_key(uint32_t set, uint32_t number) {
    return (uint64_t)set << 32 | number;
}

static bool claim_location(Checker *checker, uint32_t set, uint32_t location, LocationUse use) {
    uint32_t index = map_get(&checker->location_index, slot_key(set, location));
    if (!index) {
        VECTOR_PUSH(checker->arena, &checker->location_uses, use);
        map_add(checker->arena, &checker->location_index, slot_key(set, location),
                checker->location_uses.count);
        return true;
    }
    LocationUse *earlier = &checker->location_uses.items[index - 1];
    // On the desktop, vertex inputs may alias, as long as only one of them is used.
    if (set >> 1 == SPACE_INPUT && in_stage(checker, VERT) && under(checker, UNDER_GL_DRIVER) &&
        !checker->language.is_es)
        return true;
    if (!(earlier->components & use.components) &&
        is_float(earlier->scalar) == is_float(use.scalar) &&
        scalar_bits(earlier->scalar) == scalar_bits(use.scalar) &&
        earlier->interpolation == use.interpolation) {
        earlier->components |= use.components;
        return true;
    }
    error_at(checker, use.token, CODE_OVERLAP,
             earlier->components & use.components
                 ? "location %u is already taken"
                 : "location %u is shared with another kind of number or of interpolation",
             location);
    note_at(checker, earlier->token, "this has it too");
    return false;
}

// Returns how many locations the type takes.
static uint32_t claim_range(Checker *checker, uint32_t set, const Type *type,
                            const Attributes *attributes, uint32_t token) {
    const Type *inner = without_arrays(type);
    bool has_component = has_slot(attributes, SLOT_COMPONENT);
    uint32_t first = has_component ? attributes->numbers[SLOT_COMPONENT] : 0;
    uint32_t width = inner->contains & SCALARS_64_BIT ? 2 : 1;
    uint32_t used = is_scalar_or_vector(inner) ? inner->rows * width : 4;
    uint32_t count = location_count(type, false);
    if (has_component && !is_scalar_or_vector(inner)) {
        error_at(checker, token, CODE_LAYOUT,
                 "only scalars, vectors and arrays of them can have a component");
    } else if (has_component && (first + used > 4 || first % width)) {
        error_at(checker, token, CODE_LAYOUT, "'%s' does not fit at component %u",
                 type_name(checker, inner), first);
    } else if ((uint64_t)attributes->numbers[SLOT_LOCATION] + count > LOCATION_COUNT) {
        error_at(checker, token, CODE_LIMIT, "'%s' reaches past the last location, %d",
                 text_at(checker, token), LOCATION_COUNT - 1);
    } else {
        for (uint32_t i = 0; i < count; i++) {
            uint32_t here = used <= 4 ? used : i % 2 ? used - 4 : 4;
            LocationUse use = {
                token, (uint8_t)((BIT(here) - 1) << first), inner->scalar,
                (uint8_t)(attributes->traits & (TRAITS_OF_INTERPOLATION | TRAIT_PATCH))};
            if (!claim_location(checker, set, attributes->numbers[SLOT_LOCATION] + i, use))
                break;
        }
    }
    return min_u32(count, LOCATION_COUNT);
}

const LocationUse *location_use(const Checker *checker, Space space, uint32_t location) {
    uint32_t index = map_get(&checker->location_index, slot_key((uint32_t)space << 1, location));
    return index ? &checker->location_uses.items[index - 1] : NULL;
}

const Type *per_vertex_type(const Checker *checker, const Global *global) {
    bool is_arrayed = global->type->kind == TYPE_ARRAY &&
                      arrayed_by(checker, global->space, global->attributes.traits);
    const Type *type = is_arrayed ? global->type->element : global->type;
    return global->attributes.traits & TRAIT_PER_VIEW && type->kind == TYPE_ARRAY ? type->element
                                                                                  : type;
}

static uint32_t count_located_members(const Type *type) {
    uint32_t count = 0;
    for (uint32_t i = 0; is_block(type) && i < type->length; i++) {
        const Attributes *attributes = &member_of(type, i)->attributes;
        count += has_slot(attributes, SLOT_LOCATION) || has_slot(attributes, SLOT_COMPONENT);
    }
    return count;
}

// Once one member has a location, each gets one and the block has none.
static void claim_member_locations(Checker *checker, Global *global, const Type *block,
                                   uint32_t token) {
    uint32_t next = global->attributes.numbers[SLOT_LOCATION];
    uint32_t at = token;
    for (uint32_t i = 0; i < block->length; i++) {
        Member *member = member_of(block, i);
        if (!has_slot(&member->attributes, SLOT_LOCATION)) {
            if (!has_slot(&global->attributes, SLOT_LOCATION)) {
                error_at(checker, token, CODE_MISSING_LAYOUT,
                         "either the block or every member needs a location");
                return;
            }
            set_slot(&member->attributes, SLOT_LOCATION, next);
        }
        at = member_token(checker, member, at);
        next = member->attributes.numbers[SLOT_LOCATION] +
               claim_range(checker, location_set(global), type_in_one_view(member),
                           &member->attributes, at);
    }
    global->attributes.filled &= (uint16_t)~BIT(SLOT_LOCATION);
}

static void report_missing_location(Checker *checker, uint32_t token) {
    error_about(checker, token, CODE_MISSING_LAYOUT, "needs a location");
    HELP(checker, "put 'layout(location = 0)' before it, with a number of its own");
}

void claim_locations(Checker *checker, Global *global, uint32_t token) {
    const Type *type = per_vertex_type(checker, global);
    Attributes *attributes = &global->attributes;
    if (count_located_members(without_arrays(type))) {
        if (type->kind == TYPE_ARRAY)
            error_at(checker, token, CODE_LAYOUT,
                     "in an array of blocks, members cannot have locations");
        else
            claim_member_locations(checker, global, type, token);
    } else if (has_slot(attributes, SLOT_LOCATION)) {
        if (type->contains & CONTAINS_UNSIZED_ARRAY)
            VECTOR_PUSH(checker->arena, &checker->late_locations, (LateLocation){global, token});
        else
            claim_range(checker, location_set(global), type, attributes, token);
    } else if (has_slot(attributes, SLOT_COMPONENT) || has_slot(attributes, SLOT_INDEX)) {
        error_at(checker, token, CODE_MISSING_LAYOUT,
                 "a component or an index needs a location too");
    } else if (!checker->unit->options.assigns_locations && under(checker, UNDER_SPIRV)) {
        report_missing_location(checker, token);
    }
}

void claim_late_locations(Checker *checker) {
    for (uint32_t i = 0; i < checker->late_locations.count; i++) {
        LateLocation late = checker->late_locations.items[i];
        claim_range(checker, location_set(late.global), per_vertex_type(checker, late.global),
                    &late.global->attributes, late.token);
    }
}

bool is_bound(const Global *global) {
    return (global->space == SPACE_RESOURCE || global->space == SPACE_UNIFORM ||
            global->space == SPACE_STORAGE) &&
           !(global->attributes.traits & TRAIT_HEAP) &&
           !is_attachment(without_arrays(global->type));
}

static void check_heap(Checker *checker, const Global *global, uint32_t token) {
    const Type *inner = without_arrays(global->type);
    if (global->type->kind != TYPE_ARRAY)
        error_at(checker, token, CODE_LAYOUT, "what lies in a descriptor heap must be an array");
    else if (inner->kind == TYPE_IMAGE && inner->image.usage == IMAGE_COMBINED)
        error_at(checker, token, CODE_LAYOUT,
                 "a descriptor heap holds textures and samplers apart, never combined");
}

static void claim_binding(Checker *checker, Global *global, const Qualifiers *qualifiers,
                          uint32_t token) {
    Attributes *attributes = &global->attributes;
    bool is_placed = has_slot(attributes, SLOT_SET) || has_slot(attributes, SLOT_BINDING);
    const Qualifiers *defaults =
        &checker->defaults[global->space == SPACE_STORAGE ? DEFAULTS_OF_BUFFERS
                                                          : DEFAULTS_OF_UNIFORMS];
    bool goes_to_heap = has_key(defaults, KEY_HEAP) ||
                        (is_unsized_array(global->type) && has(checker, FEATURE_DESCRIPTOR_HEAP));
    if (has_key(qualifiers, KEY_HEAP) || (goes_to_heap && !is_placed && is_bound(global))) {
        attributes->traits |= TRAIT_HEAP;
        check_heap(checker, global, token);
    }
    if (has_key(qualifiers, KEY_HEAP_STRIDE) && !has_key(qualifiers, KEY_HEAP) &&
        !(attributes->traits & TRAIT_HEAP && has_key(defaults, KEY_HEAP)))
        error_at(checker, qualifiers->tokens[KEY_HEAP_STRIDE], CODE_LAYOUT,
                 "this needs 'descriptor_heap' too");

    // As in glslang, only a tensor may rely on the default binding.
    if (without_arrays(global->type)->kind == TYPE_TENSOR && is_bound(global) &&
        !has_slot(attributes, SLOT_BINDING) && !checker->unit->options.assigns_bindings)
        set_slot(attributes, SLOT_BINDING, 0);
    if (!is_bound(global)) {
        if (is_placed)
            error_at(checker, token, CODE_LAYOUT,
                     "push constants, shader records and heaps have no set or binding");
        else if (global->type->kind == TYPE_ARRAY && !(attributes->traits & TRAIT_HEAP))
            error_at(checker, token, CODE_INTERFACE,
                     "push constants and shader records cannot be arrays");
    } else if (!has_slot(attributes, SLOT_BINDING) && !checker->unit->options.assigns_bindings &&
               under(checker, UNDER_SPIRV)) {
        error_about(checker, token, CODE_MISSING_LAYOUT, "needs a binding");
        HELP(checker, "put 'layout(binding = 0)' before it, with a number of its own");
    } else if (!has_slot(attributes, SLOT_SET) && under(checker, UNDER_VULKAN)) {
        set_slot(attributes, SLOT_SET, checker->unit->options.bindings.default_set);
    }
}

// Each element and member of a uniform takes a location, whatever its size.
uint32_t uniform_location_count(const Type *type) {
    uint64_t count = type->kind != TYPE_STRUCT;
    if (type->kind == TYPE_ARRAY)
        count = (uint64_t)max_u32(type->length, 1) * uniform_location_count(type->element);
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->length; i++)
        count += uniform_location_count(member_of(type, i)->type);
    return count < LOCATION_COUNT ? (uint32_t)count : LOCATION_COUNT;
}

static void claim_uniform_locations(Checker *checker, const Global *global,
                                    const Qualifiers *qualifiers, uint32_t token) {
    uint32_t at = qualifiers->tokens[KEY_LOCATION];
    if (is_block(without_arrays(global->type))) {
        error_at(checker, at, CODE_LAYOUT, "a block of uniforms has no location");
    } else if (require(checker, FEATURE_UNIFORM_LOCATIONS, at, "a location on a uniform")) {
        uint32_t first = qualifiers->values[KEY_LOCATION];
        uint32_t set = SPACE_LOOSE_UNIFORM << 1 | (global->dispatcher != 0);
        uint32_t end = first + uniform_location_count(global->type);
        LocationUse use = {token, 1, SCALAR_NONE, 0};
        while (first < end && claim_location(checker, set, first, use))
            first++;
    }
}

void claim_slots(Checker *checker, Global *global, const Qualifiers *qualifiers, uint32_t token) {
    if (qualifiers->annotations && is_placed_by_intrinsic(checker->module, global))
        return;
    uint32_t layouts = STORAGES[qualifiers->storage].layouts;
    if (layouts & FOR_UNIFORM && has_key(qualifiers, KEY_LOCATION))
        claim_uniform_locations(checker, global, qualifiers, token);
    if (global->space == SPACE_LOOSE_UNIFORM) {
        if (qualifiers->keys & ~BIT64(KEY_LOCATION))
            error_at(checker, token, CODE_LAYOUT,
                     "the only layout of a uniform that is not opaque is 'location'");
        else if (!has_key(qualifiers, KEY_LOCATION) && under(checker, UNDER_GL_SPIRV) &&
                 !checker->unit->options.assigns_locations)
            report_missing_location(checker, token);
        else if (under(checker, UNDER_VULKAN))
            bind_relaxed_uniform(checker, global, token);
        return;
    }
    const Type *inner = without_arrays(global->type);
    if (inner->kind == TYPE_COUNTER && under(checker, UNDER_VULKAN))
        set_slot(&global->attributes, SLOT_SET, checker->unit->options.bindings.counter_set);
    if (inner->kind == TYPE_COUNTER)
        place_counter(checker, global, token);
    else if (has_key(qualifiers, KEY_OFFSET))
        error_at(checker, qualifiers->tokens[KEY_OFFSET], CODE_LAYOUT,
                 "only an atomic counter or a block's member has an offset");
    else if (layouts & (FOR_IN | FOR_OUT))
        claim_locations(checker, global, token);
    else if (layouts & FOR_MEMORY)
        claim_binding(checker, global, qualifiers, token);
    else if (has_slot(&global->attributes, SLOT_LOCATION))
        claim_location(checker, location_set(global), global->attributes.numbers[SLOT_LOCATION],
                       (LocationUse){token, 1, SCALAR_NONE, 0});
}

Value find_by_location(const Checker *checker, Space space, uint32_t location) {
    for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
        const Global *global = interface_at(checker, i);
        if (global->space == space && has_slot(&global->attributes, SLOT_LOCATION) &&
            global->attributes.numbers[SLOT_LOCATION] == location)
            return checker->entry.interface.items[i];
    }
    return 0;
}

bool lacks_location(const Global *global) {
    const Type *inner = without_arrays(global->type);
    return !global->attributes.built_in && !is_built_in_block(global) &&
           !has_slot(&global->attributes, SLOT_LOCATION) && !count_located_members(inner);
}

static void assign_locations(Checker *checker) {
    uint32_t next_locations[2] = {0};
    for (uint32_t index = 0; index < checker->entry.interface.count; index++) {
        Global *global = interface_at(checker, index);
        if ((global->space != SPACE_INPUT && global->space != SPACE_OUTPUT) ||
            !lacks_location(global) || is_placed_by_intrinsic(checker->module, global))
            continue;
        uint32_t *next = &next_locations[global->space == SPACE_OUTPUT];
        uint32_t count =
            min_u32(location_count(per_vertex_type(checker, global), false), LOCATION_COUNT);
        for (uint32_t i = *next; i < *next + count; i++) {
            if (map_get(&checker->location_index, slot_key(location_set(global), i)))
                *next = i + 1;
        }
        set_slot(&global->attributes, SLOT_LOCATION, *next);
        *next += count;
    }
}

uint64_t linkage_key(const Global *global) {
    const Type *inner = without_arrays(global->type);
    uint32_t kind = (uint32_t)global->space << 2;
    if (is_block(inner))
        return slot_key(kind | 1, inner->structure->name);
    // Some built-in values have two names.
    if (global->attributes.built_in && global->space != SPACE_LOOSE_UNIFORM)
        return slot_key(kind | 2, global->attributes.built_in);
    return global->name;
}

// In SPIR-V, OpenGL knows a loose uniform only by its location. These come after all that are
// given.
static void assign_uniform_locations(Checker *const *stages, uint32_t count) {
    Map by_name = {0}; // one more than the location
    uint32_t next = 0;
    for (uint32_t round = 0; round < 2 * count; round++) {
        const Module *module = stages[round % count]->module;
        for (uint32_t i = 0; i < module->globals.count; i++) {
            Global *global = module->globals.items[i];
            if ((global->space != SPACE_LOOSE_UNIFORM && global->space != SPACE_RESOURCE) ||
                has_slot(&global->attributes, SLOT_LOCATION) != (round < count) ||
                (global->space == SPACE_RESOURCE && round >= count))
                continue;
            if (!map_get(&by_name, global->name)) {
                uint32_t first = round < count ? global->attributes.numbers[SLOT_LOCATION] : next;
                map_add(module->arena, &by_name, global->name, first + 1);
                next = max_u32(next, first + uniform_location_count(global->type));
            }
            set_slot(&global->attributes, SLOT_LOCATION, map_get(&by_name, global->name) - 1);
        }
    }
}

void assign_missing_slots(Checker *const *stages, uint32_t count) {
    const GlslOptions *options = &stages[0]->unit->options;
    for (uint32_t i = 0; options->assigns_locations && i < count; i++)
        assign_locations(stages[i]);
    if (options->assigns_locations && under(stages[0], UNDER_GL_SPIRV))
        assign_uniform_locations(stages, count);
    if (options->assigns_bindings || options->bindings.shift || options->is_relaxed)
        settle_bindings(stages, count);
}
