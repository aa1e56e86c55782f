// Gives each resource registers of its own. It keeps its binding unless that would overlap
// another's.

#include "back/hlsl/hlsl.h"
#include "pass/rewrite.h"

#include <stdlib.h>

// An array takes a register for each element, where Vulkan gives it one binding.
typedef struct HlslRange {
    Global *global;
    Value value;
    uint64_t bank; // the space and the class
    uint32_t first;
    uint32_t count; // 0 if it has no end
} HlslRange;

bool hlsl_is_coherent(const Global *global) {
    return global->attributes.traits & (TRAIT_COHERENT | TRAIT_DEVICE_COHERENT | TRAIT_VOLATILE);
}

char hlsl_register_class(const Global *global) {
    const Type *type = without_arrays(global->type);
    if (global->space == SPACE_UNIFORM || global->space == SPACE_PUSH_CONSTANT)
        return 'b';
    if (global->space == SPACE_STORAGE)
        return global->attributes.traits & TRAIT_READ_ONLY ? 't' : 'u';
    if (global->space != SPACE_RESOURCE)
        return 0;
    if (type->kind == TYPE_SAMPLER)
        return 's';
    bool is_writable = type->kind == TYPE_IMAGE && type->image.usage == IMAGE_STORAGE &&
                       image_dimension(type) != DIMENSION_SUBPASS;
    return is_writable ? 'u' : 't';
}

static uint64_t hlsl_binding_key(const Global *global) {
    const uint32_t *numbers = global->attributes.numbers;
    return (uint64_t)numbers[SLOT_SET] << 32 | numbers[SLOT_BINDING];
}

// Buffers of bytes need no second view. The one that is declared must allow what all of them do.
static Value *merge_hlsl_aliases(Module *module, const bool *is_live) {
    Value *owners = NEW_ARRAY(module->arena, Value, module->globals.count);
    Map first_at = {0};
    for (const char *kind = "ut"; *kind && module->entry_points.count == 1; kind++) {
        for (uint32_t i = 0; i < module->globals.count; i++) {
            const Global *global = module->globals.items[i];
            if (!is_live[i] || global->space != SPACE_STORAGE || global->type->kind == TYPE_ARRAY ||
                hlsl_register_class(global) != *kind)
                continue;
            owners[i] = map_get(&first_at, hlsl_binding_key(global));
            if (!owners[i])
                map_add(module->arena, &first_at, hlsl_binding_key(global),
                        make_value(VALUE_GLOBAL, i));
            else if (hlsl_is_coherent(global))
                global_at(module, owners[i])->attributes.traits |= TRAIT_COHERENT;
        }
    }
    return owners;
}

static int compare_hlsl_ranges(const void *a, const void *b) {
    const HlslRange *first = a;
    const HlslRange *second = b;
    if (first->bank != second->bank)
        return first->bank < second->bank ? -1 : 1;
    if (first->first != second->first)
        return first->first < second->first ? -1 : 1;
    return first->value < second->value ? -1 : 1;
}

// Moves those of `count` ranges in one bank that run into the next. `*space` is the last one taken.
static void part_hlsl_ranges(const Module *module, HlslRange *ranges, uint32_t count,
                             uint32_t *space) {
    const HlslRange *last = &ranges[count - 1];
    uint64_t end = (uint64_t)last->first + last->count;
    for (HlslRange *range = ranges; range < last; range++) {
        // Entry points may each have their own resource at one binding.
        bool is_shared = range->count == 1 && module->entry_points.count > 1;
        if (is_shared || (range->count && range->count <= range[1].first - range->first))
            continue;
        bool fits = range->count && last->count && end + range->count <= UINT32_MAX;
        if (!fits)
            set_slot(&range->global->attributes, SLOT_SET, ++*space);
        set_slot(&range->global->attributes, SLOT_BINDING, fits ? (uint32_t)end : 0);
        end += fits ? range->count : 0;
    }
}

const Value *hlsl_assign_registers(Module *module, const TextOptions *options) {
    const bool *is_live = find_live_globals(module);
    const Value *owners = merge_hlsl_aliases(module, is_live);
    HlslRange *ranges = arena_array(module->arena, module->globals.count, sizeof *ranges);
    uint32_t count = 0;
    uint32_t space = HLSL_OWN_SPACE;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        Attributes *attributes = &global->attributes;
        char kind = hlsl_register_class(global);
        if (!is_live[i] || !kind || owners[i])
            continue;
        if (attributes->traits & TRAIT_HEAP)
            refuse_in_target(options->diagnostics, global->position, HLSL_AS_WRITTEN,
                             "descriptor heaps");
        if (global->space == SPACE_PUSH_CONSTANT && !has_slot(attributes, SLOT_BINDING)) {
            set_slot(attributes, SLOT_SET, HLSL_OWN_SPACE);
            set_slot(attributes, SLOT_BINDING, HLSL_PUSH_CONSTANT_REGISTER);
        }
        space = max_u32(space, attributes->numbers[SLOT_SET]);
        ranges[count++] =
            (HlslRange){global, make_value(VALUE_GLOBAL, i),
                        (uint64_t)attributes->numbers[SLOT_SET] << 8 | (uint8_t)kind,
                        attributes->numbers[SLOT_BINDING], element_total(global->type)};
    }
    if (count > 1)
        qsort(ranges, count, sizeof *ranges, compare_hlsl_ranges);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        while (end < count && ranges[end].bank == ranges[first].bank)
            end++;
        part_hlsl_ranges(module, ranges + first, end - first, &space);
    }
    return owners;
}
