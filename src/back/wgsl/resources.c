// WebGPU's rules on what an entry point may have bound, and on what it may do with that.

#include "back/wgsl/wgsl.h"
#include "ir/reach.h"

enum {
    PUSH_CONSTANT_BINDING = 200, // beyond the samplers, for the reason that write.c gives
    SCALARS_IN_WGSL =
        BIT(SCALAR_BOOL) | BIT(SCALAR_I32) | BIT(SCALAR_U32) | BIT(SCALAR_F16) | BIT(SCALAR_F32),
};

void bind_push_constants(WgslOutput *output) {
    Module *module = output->module;
    uint32_t binding = PUSH_CONSTANT_BINDING;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Attributes *attributes = &module->globals.items[i]->attributes;
        if (has_slot(attributes, SLOT_BINDING) && attributes->numbers[SLOT_SET] == 0)
            binding = max_u32(binding, attributes->numbers[SLOT_BINDING] + 1);
    }
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (global->space != SPACE_PUSH_CONSTANT)
            continue;
        global->space = SPACE_UNIFORM;
        set_slot(&global->attributes, SLOT_SET, 0);
        set_slot(&global->attributes, SLOT_BINDING, binding);
    }
}

// Whether a resource is declared though no code uses it: only if that is sure to be possible.
static bool is_worth_declaring(const Global *global) {
    const Type *type = global->type;
    if (global->space == SPACE_INPUT || global->space == SPACE_OUTPUT)
        return true;
    if (type->kind == TYPE_IMAGE)
        return !lacking_image_feature(type);
    uint32_t lacking = (SCALARS_ALL & ~SCALARS_IN_WGSL) | BIT(SCALAR_F16) | CONTAINS_POINTER;
    return type->kind == TYPE_SAMPLER || (is_block(type) && !(type->contains & lacking));
}

static void drop_unused_resources(const WgslOutput *output, EntryPoint *entry) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < entry->interface.count; i++) {
        Value global = entry->interface.items[i];
        if (is_worth_declaring(global_at(output->module, global)) &&
            !(output->aliased && output->aliased[value_index(global)]))
            entry->interface.items[kept++] = global;
    }
    entry->interface.count = kept;
}

static void refuse_vertex_writes(const WgslOutput *output, const Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        Op op = instruction->op;
        if (op != OP_STORE && op != OP_STORE_COMPONENTS && op != OP_IMAGE_STORE &&
            (op < OP_ATOMIC_LOAD || op > OP_ATOMIC_COMPARE_EXCHANGE))
            continue;
        Value place = operands_of(function, instruction)[0];
        if (op == OP_IMAGE_STORE ||
            space_of_place(output->module, function, place) == SPACE_STORAGE)
            refuse_in_wgsl(output, instruction->position,
                           "atomics or stores to buffers and images in a vertex shader");
    }
}

// A buffer whose members can all only be read is one that can only be read.
static void settle_buffer_access(Global *buffer, Stage stage) {
    const Type *block = without_arrays(buffer->type);
    uint32_t shared = TRAIT_READ_ONLY;
    for (uint32_t i = 0; i < block->length && stage != STAGE_VERTEX; i++)
        shared &= member_of(block, i)->attributes.traits;
    buffer->attributes.traits |= shared;
}

static void note_alias(WgslOutput *output, Value later, Value earlier) {
    Module *module = output->module;
    if (global_at(module, later)->space != SPACE_STORAGE ||
        global_at(module, earlier)->space != SPACE_STORAGE)
        refuse_in_wgsl(output, global_at(module, later)->position,
                       "resources that share a binding, other than storage buffers");
    if (!output->aliased) {
        output->aliased_count = module->globals.count;
        output->aliased = NEW_ARRAY(module->arena, Value, module->globals.count);
    }
    output->aliased[value_index(later)] = earlier;
}

static void settle_used_resources(WgslOutput *output, const Reach *reach, Stage stage) {
    Module *module = output->module;
    Map bindings = {0};
    for (uint32_t i = 0; i < reach->globals.count; i++) {
        Global *global = global_at(module, reach->globals.items[i]);
        const Attributes *attributes = &global->attributes;
        if (!has_slot(attributes, SLOT_BINDING))
            continue;
        if (global->type->kind == TYPE_ARRAY)
            refuse_in_wgsl(output, global->position, "arrays of textures, samplers or buffers");
        uint64_t key =
            (uint64_t)attributes->numbers[SLOT_SET] << 32 | attributes->numbers[SLOT_BINDING];
        if (map_get(&bindings, key))
            note_alias(output, reach->globals.items[i], map_get(&bindings, key));
        else
            map_add(module->arena, &bindings, key, reach->globals.items[i]);
        if (global->space == SPACE_STORAGE)
            settle_buffer_access(global, stage);
    }
    for (uint32_t i = 0; stage == STAGE_VERTEX && i < reach->functions.count; i++)
        refuse_vertex_writes(output, function_at(module, reach->functions.items[i]));
}

void settle_wgsl_resources(WgslOutput *output) {
    Module *module = output->module;
    Reach reach = reach_create(module->arena, module);
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        EntryPoint *entry = &module->entry_points.items[i];
        if (entry->stage != STAGE_VERTEX && entry->stage != STAGE_FRAGMENT &&
            entry->stage != STAGE_COMPUTE)
            refuse_in_wgsl(
                output, function_at(module, entry->function)->position,
                format_string(module->arena, "%s shaders", stage_long_name(entry->stage)));
        reach_from(&reach, &(EntryPoint){.function = entry->function});
        settle_used_resources(output, &reach, entry->stage);
        drop_unused_resources(output, entry);
    }
    if (output->aliased)
        merge_aliased_buffers(output);
}
