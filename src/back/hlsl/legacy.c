// Keeps clear of what FXC, the compiler for shader model 5.1, refuses or miscompiles.

#include "back/hlsl/hlsl.h"
#include "pass/rewrite.h"

// Stores that FXC can't address

// The parts that lead to a place from its root, and what is stored there.
typedef struct HlslStore {
    Builder *builder;
    U32Vector path; // the last part first
    bool is_in_registers;
    Op op;
    uint32_t immediate;
    Value value;
} HlslStore;

// Returns the root if the path has an index, chosen at run time, that FXC can't store through: of a
// vector, of a matrix, or of an array in a struct. Else 0.
static Value find_hlsl_awkward_path(HlslStore *store, Value place) {
    Builder *builder = store->builder;
    bool indexes_numbers = false;
    bool indexes_array = false;
    bool indexes_member = false;
    store->path.count = 0;
    while (!value_kind(place)) {
        const Instruction *part = instruction_at(builder, place);
        if (part->op != OP_MEMBER && part->op != OP_ELEMENT)
            break;
        VECTOR_PUSH(builder->module->arena, &store->path, place);
        place = part->operands[0];
        if (part->op == OP_MEMBER)
            indexes_member |= indexes_array;
        else if (!is_constant(part->operands[1]))
            *(is_numeric(type_of(builder, place)) ? &indexes_numbers : &indexes_array) = true;
    }
    store->is_in_registers =
        !value_kind(place) || global_at(builder->module, place)->space == SPACE_PRIVATE;
    return indexes_numbers || (indexes_member && store->is_in_registers) ? place : 0;
}

// Follows the last `count` parts from `whole`. A vector or a matrix gets a branch for each index,
// and an array in a struct is changed in a copy.
static void store_along_path(const HlslStore *store, Value whole, uint32_t count, bool is_member) {
    Builder *builder = store->builder;
    if (count == 0) {
        build(builder, store->op, VOID_TYPE, store->immediate, (Value[]){whole, store->value}, 2);
        return;
    }
    Instruction part = *instruction_at(builder, store->path.items[count - 1]);
    const Type *type = type_of(builder, whole);
    Value index = part.operands[1];
    bool is_chosen = part.op == OP_ELEMENT && !is_constant(index);
    if (is_chosen && is_numeric(type)) {
        for (uint32_t i = 0; i < part_count(type); i++) {
            Value fixed = constant_bits(builder->module, type_of(builder, index)->scalar, i);
            build_control(builder, OP_IF, FORM_STATEMENT,
                          build_binary(builder, OP_EQUAL, BOOL_TYPE, index, fixed));
            store_along_path(store, build_binary(builder, OP_ELEMENT, part.type, whole, fixed),
                             count - 1, is_member);
            build_control(builder, OP_END, 0, 0);
        }
    } else if (is_chosen && is_member && store->is_in_registers) {
        Value copy = build_nullary(builder, OP_VARIABLE, type, 0);
        build_store(builder, copy, build_load(builder, whole));
        store_along_path(store, copy, count, false);
        build_store(builder, whole, build_load(builder, copy));
    } else {
        Value next =
            build(builder, part.op, part.type, part.immediate, (Value[]){whole, index}, part.count);
        store_along_path(store, next, count - 1, is_member || part.op == OP_MEMBER);
    }
}

static void rewrite_hlsl_store(HlslStore *store, Rewriter *rewriter, Value old) {
    const Instruction *instruction = rewrite_at(rewriter, old);
    Value root = find_hlsl_awkward_path(store, rewritten_operand(rewriter, instruction, 0));
    store->op = instruction->op;
    store->immediate = instruction->immediate;
    store->value = rewritten_operand(rewriter, instruction, 1);
    if (root)
        store_along_path(store, root, store->path.count, false);
    else
        rewrite_copy(rewriter, old);
}

// An argument that FXC can't store back to is passed in a variable.
static Value rewrite_hlsl_call(HlslStore *store, Rewriter *rewriter, Value old) {
    Builder *builder = store->builder;
    const Instruction *call = rewrite_at(rewriter, old);
    Value *operands = arena_array(builder->module->arena, call->count, sizeof *operands);
    for (uint32_t i = 0; i < call->count; i++) {
        Value place = operands[i] = rewritten_operand(rewriter, call, i);
        if (!is_place(builder->function, place) || !find_hlsl_awkward_path(store, place))
            continue;
        operands[i] = build_nullary(builder, OP_VARIABLE, type_of(builder, place), 0);
        build_store(builder, operands[i], build_load(builder, place));
    }
    Value result = build(builder, OP_CALL, call->type, 0, operands, call->count);
    for (uint32_t i = 0; i < call->count; i++) {
        Value place = rewritten_operand(rewriter, call, i);
        if (operands[i] == place)
            continue;
        Value root = find_hlsl_awkward_path(store, place);
        store->op = OP_STORE;
        store->immediate = 0;
        store->value = build_load(builder, operands[i]);
        store_along_path(store, root, store->path.count, false);
    }
    return result;
}

// Switches

// FXC drops a switch whose only case is the default, and refuses one without any. These become a
// loop that runs once.
static void replace_hlsl_lone_defaults(Module *module, Function *function) {
    Rewriter rewriter = rewrite_begin(module, function);
    Builder *builder = &rewriter.builder;
    const Instruction *code = rewriter.old.code.items;
    bool *is_lone = NEW_ARRAY(module->arena, bool, rewriter.old.code.count); // SWITCH, CASE and END
    U32Vector open = {0};
    VECTOR_PUSH(module->arena, &open, 0); // the function itself
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        Op op = code[old].op;
        if (opens_construct(op)) {
            VECTOR_PUSH(module->arena, &open, old);
            is_lone[old] = op == OP_SWITCH;
        } else if (op == OP_CASE) {
            is_lone[VECTOR_LAST(&open)] = old == VECTOR_LAST(&open) + 1 && code[old].immediate;
        } else if (op == OP_END) {
            Value opener = open.items[--open.count];
            is_lone[old] = is_lone[opener];
            is_lone[opener + 1] |= is_lone[opener];
        }
    }
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        Op op = rewrite_at(&rewriter, old)->op;
        if (!is_lone[old]) {
            rewriter.renamed[old] = rewrite_copy(&rewriter, old);
        } else if (op == OP_SWITCH) {
            build_control(builder, OP_LOOP, FORM_DO_WHILE, 0);
        } else if (op == OP_END) {
            build_control(builder, OP_CONTINUING, 0, 0);
            build_control(builder, OP_BREAK_UNLESS, 0, constant_bool(module, false));
            build_control(builder, OP_END, 0, 0);
        }
    }
}

void hlsl_avoid_legacy_faults(Module *module) {
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        if (function->code.count == 0)
            continue;
        if (function_uses(function, OP_SWITCH))
            replace_hlsl_lone_defaults(module, function);
        Rewriter rewriter = rewrite_begin(module, function);
        HlslStore store = {.builder = &rewriter.builder};
        for (Value old = 1; old < rewriter.old.code.count; old++) {
            Op op = rewriter.old.code.items[old].op;
            if (op == OP_STORE || op == OP_STORE_COMPONENTS)
                rewrite_hlsl_store(&store, &rewriter, old);
            else
                rewriter.renamed[old] = op == OP_CALL ? rewrite_hlsl_call(&store, &rewriter, old)
                                                      : rewrite_copy(&rewriter, old);
        }
    }
}
