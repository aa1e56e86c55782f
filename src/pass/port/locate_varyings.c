// OpenGL matches inputs and outputs by name. Here each pair gets one location, around those that
// the shaders give.

#include "ir/intrinsics.h"
#include "ir/layout.h"
#include "pass/port/steps.h"

enum {
    MOST_PORTED_LOCATIONS = 4096
};

// The outputs of one stage and the inputs of the next. At the ends of a program, one is NULL.
typedef struct Junction {
    const PortedProgram *program;
    Module *producer;
    Module *consumer;
    Map taken;
    uint32_t first_free;
} Junction;

static bool has_vertex_array(const Module *module, const Global *global) {
    Stage stage = sole_entry(module)->stage;
    uint32_t traits = global->attributes.traits;
    if (global->type->kind != TYPE_ARRAY || traits & TRAIT_PATCH)
        return false;
    if (global->space == SPACE_OUTPUT)
        return stage == STAGE_TESS_CONTROL || stage == STAGE_MESH;
    return (stage >= STAGE_TESS_CONTROL && stage <= STAGE_GEOMETRY) || traits & TRAIT_PER_VERTEX;
}

static const Type *located_type(const Module *module, const Global *global) {
    return has_vertex_array(module, global) ? global->type->element : global->type;
}

static bool is_ported_varying(const Module *module, const Global *global, Space space) {
    const Type *type = without_arrays(global->type);
    BuiltIn built_in =
        is_block(type) ? member_of(type, 0)->attributes.built_in : global->attributes.built_in;
    return global->space == space && (!built_in || is_fixed_function(built_in)) &&
           !is_placed_by_intrinsic(module, global);
}

// Where one member of a block has a location, each has.
static bool has_located_members(const Global *global) {
    const Type *type = without_arrays(global->type);
    return is_block(type) && has_slot(&member_of(type, 0)->attributes, SLOT_LOCATION);
}

static bool is_located(const Global *global) {
    return has_slot(&global->attributes, SLOT_LOCATION) || has_located_members(global);
}

// Of a type that has too many, just one too many.
static uint32_t locations_of(const Type *type) {
    return min_u32(location_count(type, false), MOST_PORTED_LOCATIONS + 1);
}

static void reserve_locations(Junction *junction, uint32_t first, const Type *type) {
    for (uint32_t i = first, end = first + locations_of(type); i < end; i++) {
        if (!map_get(&junction->taken, i))
            map_add(junction->program->arena, &junction->taken, i, 1);
    }
}

static bool are_locations_free(const Junction *junction, uint32_t first, const Type *type) {
    for (uint32_t i = first, end = first + locations_of(type); i < end; i++) {
        if (map_get(&junction->taken, i))
            return false;
    }
    return true;
}

static void take_decorated_locations(Junction *junction, const Module *module,
                                     const Global *global) {
    FOR_EACH_ANNOTATION (each, module, global->attributes.annotations) {
        if (each->kind != ANNOTATION_INTRINSIC)
            continue;
        const Intrinsic *intrinsic = intrinsic_at(module, each->number);
        if (intrinsic->form == INTRINSIC_DECORATION && intrinsic->number == SPIRV_LOCATION &&
            intrinsic->operands.count)
            reserve_locations(
                junction, (uint32_t)constant_at(module, intrinsic->operands.items[0].value)->bits,
                located_type(module, global));
    }
}

static void take_given_locations(Junction *junction, const Module *module, Space space) {
    for (uint32_t i = 0; module && i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (global->space == space)
            take_decorated_locations(junction, module, global);
        if (!is_ported_varying(module, global, space) || !is_located(global))
            continue;
        const Type *type = located_type(module, global);
        const Attributes *attributes = &global->attributes;
        if (!has_located_members(global)) {
            reserve_locations(junction, attributes->numbers[SLOT_LOCATION], type);
            continue;
        }
        for (uint32_t j = 0; j < type->length; j++) {
            const Member *member = member_of(type, j);
            reserve_locations(junction, member->attributes.numbers[SLOT_LOCATION], member->type);
        }
    }
}

static void give_location(Junction *junction, const Module *module, Global *global,
                          uint32_t location) {
    const Type *type = located_type(module, global);
    while (!are_locations_free(junction, location, type))
        location++;
    if (location + locations_of(type) > MOST_PORTED_LOCATIONS)
        refuse_at(junction->program->options->diagnostics, global->position, CODE_LIMIT,
                  "this reaches past the last location, %d", MOST_PORTED_LOCATIONS - 1);
    reserve_locations(junction, location, type);
    set_slot(&global->attributes, SLOT_LOCATION, location);
    while (map_get(&junction->taken, junction->first_free))
        junction->first_free++;
}

// OpenGL lets attributes alias, and gives a vector of doubles one location where others give two.
static void refuse_aliased_attributes(const PortedProgram *program, const Module *module) {
    Junction components[4] = {0};
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        const uint32_t *numbers = global->attributes.numbers;
        if (global->space != SPACE_INPUT || !is_located(global))
            continue;
        Junction *starts = &components[numbers[SLOT_COMPONENT]];
        starts->program = program;
        if (!are_locations_free(starts, numbers[SLOT_LOCATION], global->type))
            refuse_at(program->options->diagnostics, global->position, CODE_TARGET,
                      "outside OpenGL, this input overlaps another");
        reserve_locations(starts, numbers[SLOT_LOCATION], global->type);
    }
}

// These are the generic attributes with which drivers have long let them alias.
static void locate_fixed_attributes(Junction *junction, const Module *module) {
    static const uint8_t locations[] = {0, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, 14, 15};
    static_assert(COUNT_OF(locations) == BUILT_IN_MULTI_TEX_COORD_7 - BUILT_IN_VERTEX + 1,
                  "each attribute has a location");
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        BuiltIn built_in = global->attributes.built_in;
        if (global->space == SPACE_INPUT && is_fixed_function(built_in))
            give_location(junction, module, global, locations[built_in - BUILT_IN_VERTEX]);
    }
}

// Pairs

static uint64_t pairing_key(const Junction *junction, const Module *module, const Global *global) {
    BuiltIn built_in = global->attributes.built_in;
    if (built_in == BUILT_IN_COLOR || built_in == BUILT_IN_SECONDARY_COLOR)
        built_in =
            built_in == BUILT_IN_COLOR ? BUILT_IN_FRONT_COLOR : BUILT_IN_FRONT_SECONDARY_COLOR;
    return built_in ? (uint64_t)built_in << 32 : linked_name(junction->program, module, global);
}

// In OpenGL an input that nothing writes is undefined, and elsewhere it is an error.
static Global *add_missing_output(const Junction *junction, const Global *input) {
    Module *producer = junction->producer;
    const EntryPoint *entry = sole_entry(producer);
    Importer importer = {.into = producer, .from = junction->consumer};
    Global output = {.type = import_type(&importer, located_type(junction->consumer, input)),
                     .name = import_name(&importer, input->name),
                     .position = function_at(producer, entry->function)->position,
                     .space = SPACE_OUTPUT,
                     .attributes = input->attributes};
    if (entry->stage == STAGE_TESS_CONTROL && !(input->attributes.traits & TRAIT_PATCH))
        output.type =
            array_type(producer, output.type, entry->mode_numbers[MODE_OUTPUT_VERTICES], 0);
    return global_at(producer, add_to_interface(producer, &output));
}

static void join_varyings(Junction *junction, Global *output, Global *input) {
    if (!is_located(output) && !is_located(input))
        give_location(junction, junction->producer, output, junction->first_free);
    Global *unlocated = is_located(output) ? input : output;
    const Attributes *given = &(unlocated == input ? output : input)->attributes;
    if (is_located(unlocated) || !has_slot(given, SLOT_LOCATION))
        return;
    set_slot(&unlocated->attributes, SLOT_LOCATION, given->numbers[SLOT_LOCATION]);
    if (has_slot(given, SLOT_COMPONENT))
        set_slot(&unlocated->attributes, SLOT_COMPONENT, given->numbers[SLOT_COMPONENT]);
}

// In OpenGL the fragment shader alone may say how to interpolate, and WebGPU wants both to.
static void share_interpolation(Global *output, Global *input) {
    if (input->attributes.built_in && !(input->attributes.traits & TRAITS_OF_INTERPOLATION))
        input->attributes.traits |= output->attributes.traits & TRAITS_OF_INTERPOLATION;
    output->attributes.traits &= ~(uint32_t)TRAITS_OF_INTERPOLATION;
    output->attributes.traits |= input->attributes.traits & TRAITS_OF_INTERPOLATION;
}

static void pair_varyings(Junction *junction) {
    Module *producer = junction->producer;
    Module *consumer = junction->consumer;
    Map outputs = {0};
    for (uint32_t i = 0; i < producer->globals.count; i++) {
        const Global *output = producer->globals.items[i];
        uint64_t key = pairing_key(junction, producer, output);
        if (is_ported_varying(producer, output, SPACE_OUTPUT) && !map_get(&outputs, key))
            map_add(producer->arena, &outputs, key, make_value(VALUE_GLOBAL, i));
    }
    const bool *is_used = find_used_globals(consumer);
    for (uint32_t i = 0; i < consumer->globals.count; i++) {
        Global *input = consumer->globals.items[i];
        if (!is_ported_varying(consumer, input, SPACE_INPUT))
            continue;
        Value found = map_get(&outputs, pairing_key(junction, consumer, input));
        if (found) {
            join_varyings(junction, global_at(producer, found), input);
            if (sole_entry(consumer)->stage == STAGE_FRAGMENT)
                share_interpolation(global_at(producer, found), input);
        } else if (!is_used[i]) {
            retire_global(input);
        } else if (!is_located(input)) {
            join_varyings(junction, add_missing_output(junction, input), input);
        }
    }
    prune_interface(consumer);
}

static void locate_the_rest(Junction *junction, const Module *module, Space space) {
    for (uint32_t i = 0; module && i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (space == SPACE_INPUT && global->space == space) // it means nothing there
            global->attributes.traits &= ~(uint32_t)TRAIT_INVARIANT;
        if (!is_ported_varying(module, global, space))
            continue;
        if (!is_located(global))
            give_location(junction, module, global, junction->first_free);
        global->attributes.built_in = BUILT_IN_NONE;
        global->attributes.traits &= ~(uint32_t)TRAIT_SMOOTH;
    }
}

void locate_varyings(const PortedProgram *program) {
    for (uint32_t i = 0; i <= program->count; i++) {
        Junction junction = {.program = program,
                             .producer = i > 0 ? program->stages[i - 1] : NULL,
                             .consumer = i < program->count ? program->stages[i] : NULL};
        take_given_locations(&junction, junction.producer, SPACE_OUTPUT);
        take_given_locations(&junction, junction.consumer, SPACE_INPUT);
        if (junction.producer && junction.consumer)
            pair_varyings(&junction);
        if (junction.consumer && sole_entry(junction.consumer)->stage == STAGE_VERTEX) {
            refuse_aliased_attributes(program, junction.consumer);
            locate_fixed_attributes(&junction, junction.consumer);
        }
        locate_the_rest(&junction, junction.producer, SPACE_OUTPUT);
        locate_the_rest(&junction, junction.consumer, SPACE_INPUT);
    }
}
