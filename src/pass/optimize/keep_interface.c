// What an application sees of a shader must not depend on how much of its code was dead.

#include "ir/reach.h"
#include "pass/optimize/optimizer.h"

// Any mention of these makes a fragment shader run once for each sample.
static bool is_per_sample(const Global *global) {
    BuiltIn built_in = global->attributes.built_in;
    return built_in == BUILT_IN_SAMPLE_ID || built_in == BUILT_IN_SAMPLE_POSITION ||
           (global->space == SPACE_INPUT && global->attributes.traits & TRAIT_SAMPLE &&
            is_numeric(global->type));
}

static bool is_supplied(const Global *global) {
    return global->space >= SPACE_RESOURCE && global->space <= SPACE_PUSH_CONSTANT;
}

// A lone entry point commonly lists all the resources that there are.
static bool could_lose_interface(const Optimizer *optimizer) {
    const Module *module = optimizer->module;
    const U32Vector *listed = &module->entry_points.items[0].interface;
    uint32_t unlisted = 0;
    for (uint32_t i = 0; i < module->globals.count; i++)
        unlisted +=
            is_supplied(module->globals.items[i]) || is_per_sample(module->globals.items[i]);
    for (uint32_t i = 0; i < listed->count; i++)
        unlisted -= is_supplied(global_at(module, listed->items[i]));
    return unlisted || module->entry_points.count > 1 || optimizer->options.derives_layout;
}

U32Vector *note_interface(const Optimizer *optimizer) {
    const Module *module = optimizer->module;
    if (!could_lose_interface(optimizer))
        return NULL;
    U32Vector *used = NEW_ARRAY(module->arena, U32Vector, module->entry_points.count);
    Reach reach = reach_create(module->arena, module);
    for (uint32_t index = 0; index < module->entry_points.count; index++) {
        reach_from(&reach, &(EntryPoint){.function = module->entry_points.items[index].function});
        for (uint32_t i = 0; i < reach.globals.count; i++) {
            const Global *global = global_at(module, reach.globals.items[i]);
            if (is_supplied(global) || is_per_sample(global))
                VECTOR_PUSH(module->arena, &used[index], reach.globals.items[i]);
        }
    }
    return used;
}

static void build_mention(Builder *builder, Value value) {
    const Global *global = global_at(builder->module, value);
    if (is_per_sample(global)) {
        Value load = build_load(builder, value);
        build(builder, OP_COPY, global->type, intern_string(&builder->module->names, "unused"),
              &load, 1);
    } else {
        build_control(builder, OP_NATIVE_WRITE, 0, value);
    }
}

static void mention_at_start(Module *module, Function *function, U32Vector globals) {
    Rewriter rewriter = rewrite_begin(module, function);
    Value old = 1;
    for (; old <= function->parameter_count; old++)
        rewriter.renamed[old] = rewrite_copy(&rewriter, old);
    for (uint32_t i = 0; i < globals.count; i++)
        build_mention(&rewriter.builder, globals.items[i]);
    for (; old < rewriter.old.code.count; old++)
        rewriter.renamed[old] = rewrite_copy(&rewriter, old);
}

static bool was_reached(const Reach *reach, Value global) {
    return reach->global_marks[value_index(global)] == reach->mark;
}

void restore_interface(const Optimizer *optimizer, const U32Vector *used) {
    Module *module = optimizer->module;
    const OptimizeOptions *options = &optimizer->options;
    Reach reach = reach_create(module->arena, module);
    for (uint32_t index = 0; index < module->entry_points.count; index++) {
        EntryPoint *entry = &module->entry_points.items[index];
        U32Vector lost = {0};
        reach_from(&reach, &(EntryPoint){.function = entry->function});
        for (uint32_t i = 0; i < used[index].count; i++) {
            Value global = used[index].items[i];
            bool needs_mention = is_supplied(global_at(module, global))
                                     ? options->derives_layout
                                     : options->derives_sample_rate;
            if (needs_mention && !was_reached(&reach, global))
                VECTOR_PUSH(module->arena, &lost, global);
        }
        if (lost.count)
            mention_at_start(module, function_at(module, entry->function), lost);
        reach_from(&reach, entry);
        for (uint32_t i = 0; i < used[index].count; i++) {
            if (!was_reached(&reach, used[index].items[i]))
                VECTOR_PUSH(module->arena, &entry->interface, used[index].items[i]);
        }
    }
}
