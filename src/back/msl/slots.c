// Gives resources their indexes in Metal's three tables.
//
// A resource keeps its binding as its index where that fits and is free, lower sets first. The rest
// take the lowest free ones. Two may share an index if no entry point uses both.

#include "back/msl/msl.h"

#include <stdlib.h>

enum {
    MSL_LONGEST_TABLE = 128
};

static const struct {
    uint32_t length;
    const char *name;
} MSL_TABLES[] = {
    [MSL_TABLE_BUFFERS] = {31, "buffers"},
    [MSL_TABLE_TEXTURES] = {MSL_LONGEST_TABLE, "textures"},
    [MSL_TABLE_SAMPLERS] = {16, "samplers"},
};

// The indexes that one entry point has taken.
typedef struct MslTaken {
    uint64_t bits[MSL_TABLE_NONE][MSL_LONGEST_TABLE / 64];
} MslTaken;

typedef struct MslResource {
    Global *global;
    uint32_t order;
    U32Vector users; // entry points
    bool is_placed;
} MslResource;

MslTable msl_table_of(const Global *global) {
    switch (global->space) {
    case SPACE_UNIFORM:
    case SPACE_STORAGE:
    case SPACE_PUSH_CONSTANT:
        return MSL_TABLE_BUFFERS;
    case SPACE_RESOURCE:
        return without_arrays(global->type)->kind == TYPE_SAMPLER ? MSL_TABLE_SAMPLERS
                                                                  : MSL_TABLE_TEXTURES;
    default:
        return MSL_TABLE_NONE;
    }
}

// Takes the indexes from `first` on if they are free for all the resource's users.
static bool msl_try_slot(MslTaken *taken, MslResource *resource, uint32_t first) {
    Global *global = resource->global;
    MslTable table = msl_table_of(global);
    uint64_t end = (uint64_t)first + (global->type->kind == TYPE_ARRAY ? global->type->length : 1);
    if (end > MSL_TABLES[table].length)
        return false;
    uint64_t wanted[2] = {0};
    for (uint32_t index = first; index < end; index++)
        wanted[index / 64] |= BIT64(index % 64);
    for (uint32_t i = 0; i < resource->users.count; i++) {
        const uint64_t *bits = taken[resource->users.items[i]].bits[table];
        if (bits[0] & wanted[0] || bits[1] & wanted[1])
            return false;
    }
    for (uint32_t i = 0; i < resource->users.count; i++) {
        uint64_t *bits = taken[resource->users.items[i]].bits[table];
        bits[0] |= wanted[0];
        bits[1] |= wanted[1];
    }
    set_slot(&global->attributes, SLOT_BINDING, first);
    global->attributes.filled &= (uint16_t)~BIT(SLOT_SET);
    return resource->is_placed = true;
}

static void msl_check_resource(Printer *printer, const Global *global) {
    const Type *type = global->type;
    printer->position = global->position;
    if (global->attributes.traits & TRAIT_HEAP)
        refuse_feature(printer, "descriptor heaps");
    if (type->kind == TYPE_ARRAY && (!type->length || type->size))
        refuse_feature(printer, "arrays of resources whose length is not fixed");
    if (type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY)
        refuse_feature(printer, "arrays of arrays of resources");
}

static int msl_compare_resources(const void *left, const void *right) {
    const MslResource *a = left;
    const MslResource *b = right;
    uint64_t first = (uint64_t)a->global->attributes.numbers[SLOT_SET] << 32 | a->order;
    uint64_t second = (uint64_t)b->global->attributes.numbers[SLOT_SET] << 32 | b->order;
    return (first > second) - (first < second);
}

// Returns how many there are.
static uint32_t msl_gather_resources(Printer *printer, MslResource *resources) {
    const Module *module = printer->module;
    for (uint32_t entry = 0; entry < module->entry_points.count; entry++) {
        Value function = module->entry_points.items[entry].function;
        const U32Vector *used = &printer->passed_globals[value_index(function)];
        for (uint32_t i = 0; i < used->count; i++) {
            if (msl_table_of(global_at(module, used->items[i])) != MSL_TABLE_NONE)
                VECTOR_PUSH(printer->arena, &resources[value_index(used->items[i])].users, entry);
        }
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (!resources[i].users.count)
            continue;
        msl_check_resource(printer, module->globals.items[i]);
        resources[count++] = (MslResource){module->globals.items[i], i, resources[i].users, false};
    }
    qsort(resources, count, sizeof *resources, msl_compare_resources);
    return count;
}

void msl_assign_slots(Printer *printer) {
    const Module *module = printer->module;
    MslTaken *taken = NEW_ARRAY(printer->arena, MslTaken, module->entry_points.count);
    MslResource *resources = NEW_ARRAY(printer->arena, MslResource, module->globals.count);
    uint32_t count = msl_gather_resources(printer, resources);
    for (uint32_t i = 0; i < count; i++) {
        const Attributes *attributes = &resources[i].global->attributes;
        if (has_slot(attributes, SLOT_BINDING))
            msl_try_slot(taken, &resources[i],
                         attributes->numbers[SLOT_BINDING] % MSL_SAMPLER_BINDING_OFFSET);
    }
    for (uint32_t i = 0; i < count; i++) {
        MslTable table = msl_table_of(resources[i].global);
        printer->position = resources[i].global->position;
        for (uint32_t first = 0; !resources[i].is_placed; first++) {
            if (first == MSL_TABLES[table].length)
                refuse_feature(printer, "room for this among an entry point's %u %s", first,
                               MSL_TABLES[table].name);
            msl_try_slot(taken, &resources[i], first);
        }
    }
}
