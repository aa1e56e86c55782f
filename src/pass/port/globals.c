// Adding, moving and removing the globals of a module that is being ported.

#include "ir/reach.h"
#include "pass/port/steps.h"

Name shared_name(const PortedProgram *program, const Module *module, Name name) {
    return intern_string(&program->stages[0]->names, name_text(&module->names, name));
}

Name linked_name(const PortedProgram *program, const Module *module, const Global *global) {
    const Type *type = without_arrays(global->type);
    return shared_name(program, module, is_block(type) ? type->structure->name : global->name);
}

Value add_to_interface(Module *module, const Global *global) {
    Value value = add_global(module, global);
    VECTOR_PUSH(module->arena, interface_of(module), value);
    return value;
}

void retire_global(Global *global) {
    *global = (Global){.type = F32_TYPE, .space = SPACE_PRIVATE};
}

bool *find_used_globals(const Module *module) {
    bool *is_used = NEW_ARRAY(module->arena, bool, module->globals.count);
    Reach reach = reach_create(module->arena, module);
    reach_from(&reach, &(EntryPoint){.function = sole_entry(module)->function});
    for (uint32_t i = 0; i < reach.globals.count; i++)
        is_used[value_index(reach.globals.items[i])] = true;
    return is_used;
}

void retype_array(Module *module, Value global, const Type *type) {
    global_at(module, global)->type = type;
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            Instruction *element = &function->code.items[index];
            if (element->op == OP_ELEMENT && element->operands[0] == global)
                element->type = type->element;
        }
    }
}

Value add_bare_block(Module *module, Name name, Space space, Member *members, uint32_t count) {
    Type *type = struct_type_create(module, name);
    type->structure->is_block = true;
    type->structure->packing = space == SPACE_UNIFORM ? PACKING_STD140 : PACKING_STD430;
    struct_type_define(type, members, count);
    return add_to_interface(
        module, &(Global){.type = type, .position = members[0].position, .space = space});
}

typedef struct GlobalMoves {
    const MemberHome *homes;
    uint32_t count;
    U32Vector operands;
} GlobalMoves;

static const MemberHome *home_of(const GlobalMoves *moves, Value value) {
    bool may_have_moved = value_kind(value) == VALUE_GLOBAL && value_index(value) < moves->count;
    return may_have_moved && moves->homes[value_index(value)].block
               ? &moves->homes[value_index(value)]
               : NULL;
}

static bool uses_moved_global(void *state, const Function *function,
                              const Instruction *instruction) {
    const Value *operands = operands_of(function, instruction);
    for (uint32_t i = 0; i < instruction->count; i++) {
        if (home_of(state, operands[i]))
            return true;
    }
    return false;
}

static Value use_members(void *state, Rewriter *rewriter, Value old) {
    GlobalMoves *moves = state;
    Builder *builder = &rewriter->builder;
    const Instruction *instruction = rewrite_at(rewriter, old);
    moves->operands.count = 0;
    for (uint32_t i = 0; i < instruction->count; i++) {
        Value operand = rewritten_operand(rewriter, instruction, i);
        const MemberHome *home = home_of(moves, operand);
        if (home)
            operand =
                build(builder, OP_MEMBER, type_of(builder, operand), home->index, &home->block, 1);
        VECTOR_PUSH(builder->module->arena, &moves->operands, operand);
    }
    Value result = build(builder, instruction->op, instruction->type, instruction->immediate,
                         moves->operands.items, instruction->count);
    instruction_at(builder, result)->flags = instruction->flags;
    return result;
}

void move_into_blocks(Module *module, const MemberHome *homes, uint32_t count) {
    GlobalMoves moves = {.homes = homes, .count = count};
    replace_instructions(module, (Replacement){&moves, uses_moved_global, use_members});
    for (uint32_t i = 0; i < count; i++) {
        if (homes[i].block)
            retire_global(module->globals.items[i]);
    }
    prune_interface(module);
}
