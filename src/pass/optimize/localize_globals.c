// Makes variables of an entry point out of the private globals that no other function has.

#include "pass/optimize/optimizer.h"

enum {
    LARGEST_LOCALIZED = 256 // in scalars. No more would be promoted, and targets limit their stacks
};

// One that is never written is as good as a constant already.
static bool is_private_variable(const Optimizer *optimizer, uint32_t index) {
    const GlobalUse *use = &optimizer->globals[index];
    return use->is_written && use->kind == MEMORY_PRIVATE &&
           optimizer->module->globals.items[index]->space == SPACE_PRIVATE;
}

void survey_callees(Optimizer *optimizer) {
    const Module *module = optimizer->module;
    for (uint32_t i = 0; i < module->globals.count; i++)
        optimizer->has_private_variables |= is_private_variable(optimizer, i);
    if (!optimizer->has_private_variables)
        return;
    U32Vector reached = functions_in_call_order(module);
    for (uint32_t number = 0; number < reached.count; number++) {
        const FunctionSummary *summary = &optimizer->functions[value_index(reached.items[number])];
        const Function *function = function_at(module, reached.items[number]);
        for (Value index = 1; summary->calls && index < function->code.count; index++) {
            const Instruction *instruction = &function->code.items[index];
            const Value *operands = operands_of(function, instruction);
            for (uint32_t i = 0; i < instruction->count; i++) {
                if (value_kind(operands[i]) == VALUE_GLOBAL)
                    optimizer->globals[value_index(operands[i])].is_needed_by_callee = true;
            }
        }
    }
}

static bool can_localize(const Optimizer *optimizer, Value value) {
    if (value_kind(value) != VALUE_GLOBAL)
        return false;
    const Global *global = global_at(optimizer->module, value);
    const GlobalUse *use = &optimizer->globals[value_index(value)];
    return is_private_variable(optimizer, value_index(value)) && !use->is_needed_by_callee &&
           use->local_owner != optimizer->function && !global->attributes.traits &&
           !global->attributes.annotations && !(global->type->contains & CONTAINS_OPAQUE) &&
           scalar_total(global->type) <= LARGEST_LOCALIZED;
}

static U32Vector find_localizable(Optimizer *optimizer) {
    const Function *function = optimizer->function;
    U32Vector found = {0};
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        const Value *operands = operands_of(function, instruction);
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (!can_localize(optimizer, operands[i]))
                continue;
            optimizer->globals[value_index(operands[i])].local_owner = function;
            VECTOR_PUSH(&optimizer->scratch, &found, operands[i]);
        }
    }
    return found;
}

static Value declare_localized(Builder *builder, const Global *global) {
    builder->position = global->position;
    Value variable = build_nullary(builder, OP_VARIABLE, global->type, global->name);
    instruction_at(builder, variable)->flags = global->attributes.precision;
    if (global->initializer)
        build_store(builder, variable, global->initializer);
    return variable;
}

void localize_globals(Optimizer *optimizer) {
    U32Vector found =
        optimizer->has_private_variables ? find_localizable(optimizer) : (U32Vector){0};
    if (found.count == 0)
        return;
    Function *function = optimizer->function;
    Rewriter rewriter = begin_rebuilding(optimizer);
    Value old = 1;
    for (; old <= function->parameter_count; old++)
        rewriter.renamed[old] = rewrite_copy(&rewriter, old);
    for (uint32_t i = 0; i < found.count; i++)
        optimizer->globals[value_index(found.items[i])].local =
            declare_localized(&rewriter.builder, global_at(optimizer->module, found.items[i]));
    for (; old < rewriter.old.code.count; old++) {
        rewriter.renamed[old] = rewrite_copy(&rewriter, old);
        Instruction *copy = &VECTOR_LAST(&function->code);
        Value *operands = changeable_operands(function, copy);
        for (uint32_t i = 0; i < copy->count; i++) {
            if (value_kind(operands[i]) != VALUE_GLOBAL)
                continue;
            const GlobalUse *use = &optimizer->globals[value_index(operands[i])];
            operands[i] = use->local_owner == function ? use->local : operands[i];
        }
    }
}
