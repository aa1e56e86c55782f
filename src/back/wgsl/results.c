// The structs that modf, frexp and atomicCompareExchangeWeak give. WGSL has no names for them, so
// where the output has to spell such a type it declares its own, and converts.

#include "back/wgsl/wgsl.h"

const Type *native_result_type(WgslRewrite *rewrite, const Type *first, const Type *second,
                               const char *const names[2]) {
    Module *module = rewrite->module;
    uint64_t key = (uint64_t)first->id << 32 | second->id;
    uint32_t known = map_get(&rewrite->native_pairs, key);
    if (known)
        return module->types.items[known - 1];
    Member *members = NEW_ARRAY(module->arena, Member, 2);
    for (uint32_t i = 0; i < 2; i++)
        members[i] =
            (Member){.type = i ? second : first, .name = intern_string(&module->names, names[i])};
    Type *type = struct_type_create(module, 0);
    struct_type_define(type, members, 2);
    map_add(module->arena, &rewrite->native_pairs, key, module->types.count);
    return type;
}

static void note_spelt_results(WgslRewrite *rewrite, const Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        Op op = instruction->op;
        if (op != OP_MODF && op != OP_FREXP && op != OP_NATIVE_WRITE && op != OP_COPY)
            rewrite->is_spelt[instruction->type->id] = true;
    }
}

// Only a 'let' can hold a value of a type that is not spelt.
static void find_spelt_types(WgslRewrite *rewrite) {
    const Module *module = rewrite->module;
    rewrite->is_spelt = NEW_ARRAY(module->arena, bool, FIRST_MODULE_TYPE + module->types.count);
    for (uint32_t i = 0; i < module->constants.count; i++)
        rewrite->is_spelt[module->constants.items[i].type->id] = true;
    for (uint32_t i = 0; i < module->types.count; i++) {
        if (module->types.items[i]->kind == TYPE_ARRAY)
            rewrite->is_spelt[module->types.items[i]->element->id] = true;
    }
    note_spelt_results(rewrite, &rewrite->rewriter.old);
    for (uint32_t i = 0; i < module->functions.count; i++)
        note_spelt_results(rewrite, module->functions.items[i]);
}

Value lower_native_result(WgslRewrite *rewrite, Value old) {
    static const char *const names[][2] = {
        {"fract", "whole"}, {"fract", "exp"}, {"old_value", "exchanged"}};
    Builder *builder = rewrite->builder;
    const Instruction *instruction = &rewrite->rewriter.old.code.items[old];
    const Type *type = instruction->type;
    if (type->structure->name && !rewrite->is_spelt)
        find_spelt_types(rewrite);
    Value result = rewrite_copy(&rewrite->rewriter, old);
    if (type->structure->name && !rewrite->is_spelt[type->id])
        return result;
    uint32_t form = instruction->op == OP_MODF ? 0 : instruction->op == OP_FREXP ? 1 : 2;
    instruction_at(builder, result)->type =
        native_result_type(rewrite, part_type(type, 0), part_type(type, 1), names[form]);
    Value first = build_extract(builder, result, 0);
    return build_binary(builder, OP_CONSTRUCT, type, first, build_extract(builder, result, 1));
}
