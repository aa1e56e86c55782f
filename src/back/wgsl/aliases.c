// Storage buffers that share a binding, of which an entry point may use only one in WGSL. They
// become one array of words.

#include "back/wgsl/wgsl.h"
#include "pass/lower_words.h"

// Makes a block of words allow all that another does.
static void widen_words(Module *module, Global *kept, const Global *alias) {
    Member *words = arena_copy(module->arena, member_of(kept->type, 0), sizeof *words);
    if (words->type != member_of(alias->type, 0)->type)
        words->type = array_type(module, U32_TYPE, 0, 0);
    uint32_t promises = TRAIT_READ_ONLY | TRAIT_WRITE_ONLY | TRAIT_RESTRICT;
    kept->attributes.traits &= alias->attributes.traits | ~promises;
    words->attributes.traits &= kept->attributes.traits | ~promises;
    Type *block = struct_type_create(module, 0);
    *block->structure = *kept->type->structure;
    struct_type_define(block, words, 1);
    kept->type = block;
}

static void redirect_aliases(const WgslOutput *output, const uint8_t *packings,
                             Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        Instruction *member = &function->code.items[index];
        Value *global = &member->operands[0];
        if (member->op != OP_MEMBER || value_kind(*global) != VALUE_GLOBAL ||
            !packings[value_index(*global)])
            continue;
        if (output->aliased[value_index(*global)])
            *global = output->aliased[value_index(*global)];
        member->type = member_of(global_at(output->module, *global)->type, 0)->type;
    }
}

void merge_aliased_buffers(WgslOutput *output) {
    Module *module = output->module;
    uint8_t *packings = NEW_ARRAY(module->arena, uint8_t, module->globals.count);
    for (uint32_t i = 0; i < output->aliased_count; i++) {
        if (output->aliased[i])
            packings[i] = packings[value_index(output->aliased[i])] = PACKING_STD430;
    }
    lower_to_words(module, packings, (LoweringTarget){"WGSL", output->diagnostics});
    for (uint32_t i = 0; i < output->aliased_count; i++) {
        if (output->aliased[i])
            widen_words(module, global_at(module, output->aliased[i]), module->globals.items[i]);
    }
    for (uint32_t i = 0; i < module->functions.count; i++)
        redirect_aliases(output, packings, module->functions.items[i]);
}

void name_aliased_buffers(Printer *printer) {
    const WgslOutput *output = wgsl_output(printer);
    for (uint32_t i = 0; i < output->aliased_count; i++) {
        if (output->aliased[i])
            printer->globals[i].name = printer->globals[value_index(output->aliased[i])].name;
    }
}
