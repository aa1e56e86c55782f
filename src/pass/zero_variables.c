#include "pass/zero_variables.h"

#include "pass/rewrite.h"

static bool starts_undefined(const Function *function, Value index) {
    const Instruction *variable = &function->code.items[index];
    if (variable->op != OP_VARIABLE || !variable->immediate)
        return false;
    return index + 1 == function->code.count || variable[1].op != OP_STORE ||
           variable[1].operands[0] != index;
}

static void store_zero_in(Builder *builder, Value place) {
    build_store(builder, place, constant_zero(builder->module, type_of(builder, place)));
}

static void zero_in_function(Module *module, Function *function) {
    Rewriter rewriter = rewrite_begin(module, function);
    Value old = rewrite_range(&rewriter, 1, rewriter.old.parameter_count + 1);
    for (Value parameter = 1; parameter < old; parameter++) {
        if (rewrite_at(&rewriter, parameter)->flags & FLAG_OUTPUT_ONLY)
            store_zero_in(&rewriter.builder, parameter);
    }
    for (; old < rewriter.old.code.count; old++) {
        rewriter.renamed[old] = rewrite_copy(&rewriter, old);
        if (starts_undefined(&rewriter.old, old))
            store_zero_in(&rewriter.builder, rewriter.renamed[old]);
    }
}

void zero_variables(Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (global->space == SPACE_PRIVATE && !global->initializer)
            global->initializer = constant_zero(module, global->type);
    }
    for (uint32_t i = 0; i < module->functions.count; i++) {
        if (module->functions.items[i]->code.count)
            zero_in_function(module, module->functions.items[i]);
    }
}
