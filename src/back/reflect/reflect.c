// Describes a module's resources, constants and entry points.

#include "back/reflect/reflector.h"
#include "ir/constants.h"

#include <stdlib.h>

// Resources

// Returns false for a global that the application does not supply.
bool find_resource_kind(const Global *global, swz_resource_kind *kind) {
    static const uint8_t by_usage[] = {[IMAGE_COMBINED] = SWZ_RESOURCE_COMBINED_SAMPLER,
                                       [IMAGE_TEXTURE] = SWZ_RESOURCE_TEXTURE,
                                       [IMAGE_STORAGE] = SWZ_RESOURCE_STORAGE_IMAGE};
    static const struct {
        uint8_t space;
        uint8_t type;
        uint8_t kind;
    } rows[] = {
        {SPACE_UNIFORM, TYPE_STRUCT, SWZ_RESOURCE_UNIFORM_BUFFER},
        {SPACE_STORAGE, TYPE_STRUCT, SWZ_RESOURCE_STORAGE_BUFFER},
        {SPACE_PUSH_CONSTANT, TYPE_STRUCT, SWZ_RESOURCE_PUSH_CONSTANTS},
        {SPACE_SHADER_RECORD, TYPE_STRUCT, SWZ_RESOURCE_SHADER_RECORD},
        {SPACE_RESOURCE, TYPE_SAMPLER, SWZ_RESOURCE_SAMPLER},
        {SPACE_RESOURCE, TYPE_ACCELERATION_STRUCTURE, SWZ_RESOURCE_ACCELERATION_STRUCTURE},
        {SPACE_RESOURCE, TYPE_TENSOR, SWZ_RESOURCE_TENSOR},
        {SPACE_RESOURCE, TYPE_COUNTER, SWZ_RESOURCE_ATOMIC_COUNTER},
    };
    const Type *type = without_arrays(global->type);
    if (global->space == SPACE_LOOSE_UNIFORM) {
        *kind = SWZ_RESOURCE_UNIFORM;
        return !global->attributes.built_in;
    }
    if (global->space == SPACE_RESOURCE && type->kind == TYPE_IMAGE) {
        *kind = image_dimension(type) == DIMENSION_SUBPASS ? SWZ_RESOURCE_INPUT_ATTACHMENT
                                                           : by_usage[type->image.usage];
        return true;
    }
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].space == global->space && rows[i].type == type->kind) {
            *kind = rows[i].kind;
            return true;
        }
    }
    return false;
}

static swz_access access_by_traits(uint32_t traits) {
    return (traits & TRAIT_WRITE_ONLY ? 0 : SWZ_ACCESS_READ) |
           (traits & TRAIT_READ_ONLY ? 0 : SWZ_ACCESS_WRITE);
}

// A buffer allows whatever any of its members does.
static swz_access resource_access(const Global *global, swz_resource_kind kind) {
    const Type *type = without_arrays(global->type);
    uint32_t traits = global->attributes.traits;
    if (kind == SWZ_RESOURCE_STORAGE_IMAGE || kind == SWZ_RESOURCE_TENSOR)
        return access_by_traits(traits);
    if (kind == SWZ_RESOURCE_ATOMIC_COUNTER)
        return SWZ_ACCESS_READ_WRITE;
    if (kind != SWZ_RESOURCE_STORAGE_BUFFER)
        return SWZ_ACCESS_READ;
    swz_access access = SWZ_ACCESS_NONE;
    for (uint32_t i = 0; i < type->length; i++)
        access |= access_by_traits(traits | member_of(type, i)->attributes.traits);
    return access;
}

// Returns NULL unless the global is a resource of the output.
static const swz_resource *describe_resource(Reflector *reflector, uint32_t index) {
    const Global *global = reflector->module->globals.items[index];
    swz_resource_kind kind;
    if (!reflector->map->globals[index] || !find_resource_kind(global, &kind))
        return NULL;
    bool is_array = global->type->kind == TYPE_ARRAY;
    swz_resource *resource = reflection_allocate(reflector, sizeof *resource);
    resource->name = reflection_name(reflector, global->name);
    resource->output_name = reflection_string(reflector, reflector->map->globals[index]);
    const Type *type = global->source_type ? global->source_type : global->type;
    resource->type =
        describe_type(reflector, type->kind == TYPE_ARRAY ? type->element : type, (LayoutRules){0});
    resource->kind = kind;
    resource->access = resource_access(global, kind);
    resource->count = is_array ? global->type->length : 1;
    resource->count_id = specialization_id(reflector->module, is_array ? global->type->size : 0);
    resource->set = slot_or_none(&global->attributes, SLOT_SET);
    resource->binding = slot_or_none(&global->attributes, SLOT_BINDING);
    resource->location = slot_or_none(&global->attributes, SLOT_LOCATION);
    resource->offset = slot_or_none(&global->attributes, SLOT_OFFSET);
    resource->input_attachment = slot_or_none(&global->attributes, SLOT_INPUT_ATTACHMENT);
    resource->source_set = global->has_source_slot ? global->source_set : SWZ_NONE;
    resource->source_binding = global->has_source_slot ? global->source_binding : SWZ_NONE;
    const Global *sampler = global->sampler ? global_at(reflector->module, global->sampler) : NULL;
    resource->sampler_name = sampler ? reflection_name(reflector, sampler->name) : NULL;
    resource->sampler_set = sampler ? sampler->source_set : SWZ_NONE;
    resource->sampler_binding = sampler ? sampler->source_binding : SWZ_NONE;
    if (reflector->map->blocks && reflector->map->blocks[index])
        resource->block_name = reflection_string(reflector, reflector->map->blocks[index]);
    resource->is_gathered = global->is_gathered;
    resource->is_plain = global->is_plain;
    return resource;
}

static void describe_resources(Reflector *reflector, swz_reflection *reflection) {
    uint32_t global_count = reflector->module->globals.count;
    Gathered resources = {0};
    reflector->resources = NEW_ARRAY(reflector->arena, const swz_resource *, global_count);
    for (uint32_t i = 0; i < global_count; i++) {
        reflector->resources[i] = describe_resource(reflector, i);
        if (reflector->resources[i])
            VECTOR_PUSH(reflector->arena, &resources, reflector->resources[i]);
    }
    reflection->resources = reflection_list(reflector, &resources);
    reflection->resource_count = resources.count;
}

// Constants

// A specialization constant is described as an override that was kept.
static const swz_constant *describe_constant(Reflector *reflector, const Override *override) {
    const Module *module = reflector->module;
    Scalar scalar = override->type->scalar;
    Value value = override->value;
    const char *output_name = value ? reflector->map->constants[value_index(value)] : NULL;
    swz_constant *constant = reflection_allocate(reflector, sizeof *constant);
    constant->name = reflection_name(reflector, override->name);
    constant->output_name = reflection_string(reflector, output_name ? output_name : "");
    constant->id = override->has_id ? override->id : SWZ_NONE;
    constant->is_specializable = output_name != NULL;
    constant->scalar = public_scalar(scalar);
    constant->has_value = value && (override->has_default || !is_specialized(module, value));
    if (constant->has_value) {
        constant->bits = constant_at(module, default_of(module, value))->bits;
        constant->value = number_from_bits(scalar, constant->bits);
    }
    return constant;
}

static void describe_constants(Reflector *reflector, swz_reflection *reflection) {
    const Module *module = reflector->module;
    Gathered constants = {0};
    bool *is_override = NEW_ARRAY(reflector->arena, bool, module->constants.count);
    for (uint32_t i = 0; i < module->overrides.count; i++) {
        const Override *override = &module->overrides.items[i];
        VECTOR_PUSH(reflector->arena, &constants, describe_constant(reflector, override));
        if (override->value)
            is_override[value_index(override->value)] = true;
    }
    // A constant may have several names, of which the first is its own.
    Name *names = NEW_ARRAY(reflector->arena, Name, module->constants.count);
    for (uint32_t i = module->named_constants.count; i-- > 0;) {
        NamedConstant named = module->named_constants.items[i];
        names[value_index(named.value)] = named.name;
    }
    for (uint32_t i = 0; i < module->constants.count; i++) {
        if (!reflector->map->constants[i] || is_override[i])
            continue;
        Override kept = {.name = names[i],
                         .id = module->constants.items[i].immediate,
                         .has_id = true,
                         .has_default = true,
                         .type = module->constants.items[i].type,
                         .value = make_value(VALUE_CONSTANT, i)};
        VECTOR_PUSH(reflector->arena, &constants, describe_constant(reflector, &kept));
    }
    reflection->constants = reflection_list(reflector, &constants);
    reflection->constant_count = constants.count;
}

// Entry points

static Gathered describe_interface(Reflector *reflector, const EntryPoint *entry, Space space) {
    Gathered variables = {0};
    for (uint32_t i = 0; i < entry->interface.count; i++) {
        const Global *global = global_at(reflector->module, entry->interface.items[i]);
        const char *output_name = reflector->map->globals[value_index(entry->interface.items[i])];
        if (global->space != space || !output_name)
            continue;
        const swz_type *type = describe_type(reflector, global->type, (LayoutRules){0});
        swz_variable *variable =
            describe_variable(reflector, global->name, type, &global->attributes);
        variable->output_name = reflection_string(reflector, output_name);
        VECTOR_PUSH(reflector->arena, &variables, variable);
    }
    return variables;
}

static int compare_values(const void *a, const void *b) {
    return (*(const Value *)a > *(const Value *)b) - (*(const Value *)a < *(const Value *)b);
}

// Only code counts as a use. They come in the order of their declaration.
static Gathered find_used_resources(Reflector *reflector, const EntryPoint *entry) {
    reach_from(&reflector->reach, &(EntryPoint){.function = entry->function});
    U32Vector *globals = &reflector->reach.globals;
    if (globals->count)
        qsort(globals->items, globals->count, sizeof *globals->items, compare_values);
    Gathered resources = {0};
    for (uint32_t i = 0; i < globals->count; i++) {
        const swz_resource *resource = reflector->resources[value_index(globals->items[i])];
        if (resource)
            VECTOR_PUSH(reflector->arena, &resources, resource);
    }
    return resources;
}

static const swz_entry_point *describe_entry_point(Reflector *reflector, uint32_t index) {
    const Module *module = reflector->module;
    const EntryPoint *entry = &module->entry_points.items[index];
    swz_entry_point *described = reflection_allocate(reflector, sizeof *described);
    described->name = reflection_name(reflector, entry->name);
    described->output_name = reflection_string(reflector, reflector->map->entry_points[index]);
    described->stage = (swz_stage)(entry->stage + 1);
    described->subgroup_size = entry->subgroup_size;
    for (uint32_t axis = 0; axis < 3; axis++) {
        Value size =
            entry->workgroup_size ? constant_at(module, entry->workgroup_size)->operands[axis] : 0;
        described->workgroup_size[axis] = size ? (uint32_t)integer_of(module, size) : 0;
        described->workgroup_size_ids[axis] = specialization_id(module, size);
    }
    Gathered inputs = describe_interface(reflector, entry, SPACE_INPUT);
    described->inputs = reflection_list(reflector, &inputs);
    described->input_count = inputs.count;
    Gathered outputs = describe_interface(reflector, entry, SPACE_OUTPUT);
    described->outputs = reflection_list(reflector, &outputs);
    described->output_count = outputs.count;
    Gathered resources = find_used_resources(reflector, entry);
    described->resources = reflection_list(reflector, &resources);
    described->resource_count = resources.count;
    return described;
}

static void describe_entry_points(Reflector *reflector, swz_reflection *reflection) {
    Gathered entry_points = {0};
    reflector->reach = reach_create(reflector->arena, reflector->module);
    for (uint32_t i = 0; i < reflector->module->entry_points.count; i++) {
        if (reflector->map->entry_points[i])
            VECTOR_PUSH(reflector->arena, &entry_points, describe_entry_point(reflector, i));
    }
    reflection->entry_points = reflection_list(reflector, &entry_points);
    reflection->entry_point_count = entry_points.count;
}

swz_reflection *reflect_module(ReflectionSpace *space, const Module *module, const OutputMap *map) {
    Reflector reflector = {.module = module, .map = map, .arena = space->arena, .space = space};
    swz_reflection *reflection = reflection_allocate(&reflector, sizeof *reflection);
    describe_resources(&reflector, reflection);
    describe_constants(&reflector, reflection);
    describe_entry_points(&reflector, reflection);
    complete_types(&reflector);
    reflection->structs = reflection_list(&reflector, &reflector.structs);
    reflection->struct_count = reflector.structs.count;
    return reflection;
}
