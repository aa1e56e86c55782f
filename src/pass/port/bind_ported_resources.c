// OpenGL numbers blocks, buffers, textures, images and counters apart, and lets a shader leave the
// numbers out. Here all get a binding in set 0, the same in each stage. An array keeps a number
// for each element, as it had.

#include "pass/port/steps.h"

enum {
    MOST_RESERVED_BINDINGS = 1024 // for one array
};

// Where two want one number, the earlier kind keeps it.
typedef enum BindingKind {
    BINDING_OF_BLOCK,
    BINDING_OF_BUFFER,
    BINDING_OF_TEXTURE,
    BINDING_OF_IMAGE,
    BINDING_OF_COUNTERS,
    BINDING_OF_LOOSE_UNIFORMS,
    BINDING_KIND_COUNT
} BindingKind;

// What one or more stages know by one name.
typedef struct BoundResource {
    BindingKind kind;
    uint32_t count;
    bool is_explicit;
    bool is_settled;
    uint32_t source_binding;
    uint32_t binding;
} BoundResource;

typedef struct Binder {
    const PortedProgram *program;
    VECTOR(BoundResource) resources;
    // Each of these gives an index into `resources`, plus 1.
    Map by_name;
    Map by_source_binding;
    Map taken;
    uint32_t first_free;
} Binder;

static BindingKind binding_kind(const Global *global) {
    const Type *type = without_arrays(global->type);
    if (global->space == SPACE_UNIFORM)
        return global->is_gathered ? BINDING_OF_LOOSE_UNIFORMS : BINDING_OF_BLOCK;
    if (global->space == SPACE_STORAGE)
        return global->is_gathered ? BINDING_OF_COUNTERS : BINDING_OF_BUFFER;
    return type->image.usage == IMAGE_STORAGE ? BINDING_OF_IMAGE : BINDING_OF_TEXTURE;
}

static bool needs_binding(const Global *global) {
    return takes_binding(global) && without_arrays(global->type)->kind != TYPE_COUNTER;
}

static BoundResource *bound_resource(Binder *binder, const Module *module, const Global *global) {
    BindingKind kind = binding_kind(global);
    uint64_t key = (uint64_t)kind << 32 | linked_name(binder->program, module, global);
    if (!map_get(&binder->by_name, key)) {
        VECTOR_PUSH(module->arena, &binder->resources, (BoundResource){.kind = kind, .count = 1});
        map_add(module->arena, &binder->by_name, key, binder->resources.count);
    }
    return &binder->resources.items[map_get(&binder->by_name, key) - 1];
}

static void list_resources(Binder *binder, const Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (!needs_binding(global))
            continue;
        BoundResource *resource = bound_resource(binder, module, global);
        resource->count =
            max_u32(resource->count, min_u32(element_total(global->type), MOST_RESERVED_BINDINGS));
        if (has_slot(&global->attributes, SLOT_BINDING)) {
            resource->is_explicit = true;
            resource->source_binding = global->attributes.numbers[SLOT_BINDING];
        }
    }
}

static bool try_binding(Binder *binder, BoundResource *resource, uint32_t binding) {
    for (uint32_t i = 0; i < resource->count; i++) {
        if (map_get(&binder->taken, (uint64_t)binding + i))
            return false;
    }
    for (uint32_t i = 0; i < resource->count; i++)
        map_add(binder->program->arena, &binder->taken, (uint64_t)binding + i, 1);
    resource->binding = binding;
    resource->is_settled = true;
    return true;
}

// Resources that OpenGL has at one unit stay together. Returns the first of those.
static BoundResource *first_at_unit(Binder *binder, BoundResource *resource) {
    if (!resource->is_explicit)
        return resource;
    uint64_t key =
        (uint64_t)resource->count << 40 | (uint64_t)resource->kind << 32 | resource->source_binding;
    if (!map_get(&binder->by_source_binding, key))
        map_add(binder->program->arena, &binder->by_source_binding, key,
                (uint32_t)(resource - binder->resources.items) + 1);
    return &binder->resources.items[map_get(&binder->by_source_binding, key) - 1];
}

static void take_free_binding(Binder *binder, BoundResource *resource) {
    while (map_get(&binder->taken, binder->first_free))
        binder->first_free++;
    for (uint32_t binding = binder->first_free; !resource->is_settled; binding++)
        try_binding(binder, resource, binding);
}

static void choose_bindings(Binder *binder) {
    for (BindingKind kind = 0; kind < BINDING_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < binder->resources.count; i++) {
            BoundResource *resource = &binder->resources.items[i];
            if (resource->kind != kind)
                continue;
            if (kind == BINDING_OF_LOOSE_UNIFORMS)
                take_free_binding(binder, resource);
            else if (resource->is_explicit && first_at_unit(binder, resource) == resource)
                try_binding(binder, resource, resource->source_binding);
        }
    }
    for (uint32_t i = 0; i < binder->resources.count; i++)
        take_free_binding(binder, first_at_unit(binder, &binder->resources.items[i]));
}

static void apply_bindings(Binder *binder, const Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (!needs_binding(global))
            continue;
        const BoundResource *resource =
            first_at_unit(binder, bound_resource(binder, module, global));
        global->has_source_slot = resource->is_explicit;
        global->source_binding = resource->source_binding;
        clear_slot(&global->attributes, SLOT_LOCATION);
        set_slot(&global->attributes, SLOT_SET, 0);
        set_slot(&global->attributes, SLOT_BINDING, resource->binding);
    }
}

void bind_ported_resources(const PortedProgram *program) {
    Binder binder = {.program = program};
    for (uint32_t i = 0; i < program->count; i++)
        list_resources(&binder, program->stages[i]);
    choose_bindings(&binder);
    for (uint32_t i = 0; i < program->count; i++)
        apply_bindings(&binder, program->stages[i]);
}
