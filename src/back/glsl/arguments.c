// The IR passes places, and so an 'inout' argument that could be aliased goes through a variable of
// its own. GLSL copies in and out by itself, and can be given the argument as the author wrote it.

#include "back/glsl/glsl.h"

static bool is_unnamed_variable(const Function *function, Value value) {
    return value_kind(value) == VALUE_INSTRUCTION &&
           function->code.items[value].op == OP_VARIABLE && !function->code.items[value].immediate;
}

// The STORE that copies `place` into `variable`, if nothing is changed from there to the call; or
// 0.
static Value find_copy_in(const Function *function, Value call, Value variable, Value place) {
    for (Value at = call - 1; at > variable; at--) {
        const Instruction *instruction = &function->code.items[at];
        if (instruction->op == OP_STORE && instruction->operands[0] == variable) {
            const Instruction *load = instruction - 1;
            return instruction->operands[1] == at - 1 && load->op == OP_LOAD &&
                           load->operands[0] == place
                       ? at
                       : 0;
        }
        bool is_other_copy =
            instruction->op == OP_STORE && is_unnamed_variable(function, instruction->operands[0]);
        if (OPS[instruction->op].properties & (WRITES | CONTROL) && !is_other_copy)
            break;
    }
    return 0;
}

static void remove_instruction(Function *function, Value value) {
    function->code.items[value] = (Instruction){.type = VOID_TYPE, .op = OP_NOP};
}

// `load` and the STORE after it copy a variable back, after a call.
static void pass_directly(const Module *module, Function *function, const uint8_t *uses, Value call,
                          Value load) {
    Instruction *calling = &function->code.items[call];
    Value *operands = changeable_operands(function, calling);
    Value variable = function->code.items[load].operands[0];
    Value place = function->code.items[load + 1].operands[0];
    if (!is_unnamed_variable(function, variable) || uses[load] != 1)
        return;
    for (uint32_t i = 1; i < calling->count; i++) {
        if (operands[i] != variable)
            continue;
        bool is_output = function_at(module, operands[0])->code.items[i].flags & FLAG_OUTPUT_ONLY;
        Value copy_in = is_output ? 0 : find_copy_in(function, call, variable, place);
        if (is_output ? uses[variable] != 2 : !copy_in || uses[variable] != 3)
            return;
        operands[i] = place;
        remove_instruction(function, load);
        remove_instruction(function, load + 1);
        if (copy_in)
            remove_instruction(function, copy_in);
    }
}

// Up to 255 each.
static const uint8_t *count_value_uses(Arena *arena, const Function *function) {
    uint8_t *uses = NEW_ARRAY(arena, uint8_t, function->code.count);
    for (Value at = 1; at < function->code.count; at++) {
        const Instruction *instruction = &function->code.items[at];
        const Value *operands = operands_of(function, instruction);
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (value_kind(operands[i]) == VALUE_INSTRUCTION && uses[operands[i]] < UINT8_MAX)
                uses[operands[i]]++;
        }
    }
    return uses;
}

static bool is_copy_at(const Function *function, Value at) {
    const Instruction *load = &function->code.items[at];
    return at + 1 < function->code.count && load->op == OP_LOAD && load[1].op == OP_STORE &&
           load[1].operands[1] == at;
}

void glsl_pass_arguments_directly(Module *module) {
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        const uint8_t *uses = NULL;
        for (Value call = 1; call + 2 < function->code.count; call++) {
            if (function->code.items[call].op != OP_CALL)
                continue;
            for (Value load = call + 1; load < function->code.count && is_copy_at(function, load);
                 load += 2) {
                uses = uses ? uses : count_value_uses(module->arena, function);
                pass_directly(module, function, uses, call, load);
            }
        }
    }
}
