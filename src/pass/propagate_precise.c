#include "pass/propagate_precise.h"

// Each sweep runs backwards, and so follows straight code to its start. Only loops and calls need
// another. If a few don't settle it, everything is marked, so that the time stays linear.
enum {
    MOST_SWEEPS = 8
};

typedef struct Propagation {
    Module *module;
    bool *global_is_needed;
    bool has_changed;
} Propagation;

static void set_flag(Propagation *propagation, Instruction *instruction) {
    propagation->has_changed |= !(instruction->flags & FLAG_PRECISE);
    instruction->flags |= FLAG_PRECISE;
}

static void need_value(Propagation *propagation, Function *function, Value value) {
    if (value_kind(value) == VALUE_INSTRUCTION) {
        set_flag(propagation, &function->code.items[value]);
    } else if (value_kind(value) == VALUE_GLOBAL) {
        propagation->has_changed |= !propagation->global_is_needed[value_index(value)];
        propagation->global_is_needed[value_index(value)] = true;
    } else if (value_kind(value) == VALUE_FUNCTION) {
        Function *callee = function_at(propagation->module, value);
        propagation->has_changed |= !(callee->result_flags & FLAG_PRECISE);
        callee->result_flags |= FLAG_PRECISE;
    }
}

static bool holds_precise_member(const Type *type) {
    type = without_arrays(type);
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->length; i++) {
        if (member_of(type, i)->attributes.traits & TRAIT_PRECISE ||
            holds_precise_member(member_of(type, i)->type))
            return true;
    }
    return false;
}

static bool is_precise_place(const Propagation *propagation, const Function *function,
                             Value place) {
    const Module *module = propagation->module;
    if (holds_precise_member(value_type(module, function, place)))
        return true;
    while (value_kind(place) == VALUE_INSTRUCTION) {
        const Instruction *access = &function->code.items[place];
        if (access->op != OP_MEMBER && access->op != OP_ELEMENT)
            return access->flags & FLAG_PRECISE;
        place = access->operands[0];
        if (access->op == OP_MEMBER &&
            member_of(value_type(module, function, place), access->immediate)->attributes.traits &
                TRAIT_PRECISE)
            return true;
    }
    return value_kind(place) == VALUE_GLOBAL &&
           (propagation->global_is_needed[value_index(place)] ||
            global_at(module, place)->attributes.traits & TRAIT_PRECISE);
}

static void propagate_through_call(Propagation *propagation, Function *function,
                                   const Instruction *call) {
    const Value *operands = operands_of(function, call);
    Function *callee = function_at(propagation->module, operands[0]);
    for (uint32_t i = 1; i < call->count; i++) {
        Instruction *parameter = &callee->code.items[i];
        if (parameter->op == OP_PLACE_PARAMETER &&
            is_precise_place(propagation, function, operands[i]))
            set_flag(propagation, parameter);
        if (parameter->flags & FLAG_PRECISE)
            need_value(propagation, function, operands[i]);
    }
}

static void sweep_function(Propagation *propagation, Function *function) {
    bool yields_precise = false; // whether any END from here on does
    for (uint32_t index = function->code.count; index-- > 1;) {
        Instruction *instruction = &function->code.items[index];
        const Value *operands = operands_of(function, instruction);
        Op op = instruction->op;
        bool is_needed = instruction->flags & FLAG_PRECISE;
        if (op == OP_STORE || op == OP_STORE_COMPONENTS) {
            if (is_precise_place(propagation, function, operands[0]))
                need_value(propagation, function, operands[1]);
        } else if (op == OP_CALL) {
            propagate_through_call(propagation, function, instruction);
        }
        yields_precise |= op == OP_END && is_needed;
        is_needed |= (op == OP_RETURN && function->result_flags & FLAG_PRECISE) ||
                     (op == OP_ELSE && yields_precise);
        for (uint32_t i = 0; is_needed && i < instruction->count; i++)
            need_value(propagation, function, operands[i]);
    }
}

void propagate_precise(Module *module) {
    if (!module->has_precise)
        return;
    Propagation propagation = {module, NEW_ARRAY(module->arena, bool, module->globals.count), true};
    for (uint32_t sweep = 0; sweep < MOST_SWEEPS && propagation.has_changed; sweep++) {
        propagation.has_changed = false;
        for (uint32_t i = module->functions.count; i-- > 0;)
            sweep_function(&propagation, module->functions.items[i]);
    }
    for (uint32_t i = 0; propagation.has_changed && i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        for (uint32_t j = 0; j < function->code.count; j++)
            function->code.items[j].flags |= FLAG_PRECISE;
    }
}
