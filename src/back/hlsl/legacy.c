// Keeps clear of what FXC, the compiler for shader model 5.1, refuses or miscompiles.

#include "back/hlsl/hlsl.h"
#include "pass/rewrite.h"

// Stores that FXC can't address

// Whether a place is, or is in, a vector's component or a matrix's column that is chosen at run
// time.
static bool is_hlsl_unaddressable(const Module *module, const Function *function, Value place) {
    while (value_kind(place) == VALUE_INSTRUCTION) {
        const Instruction *part = &function->code.items[place];
        if (part->op != OP_ELEMENT || !is_numeric(value_type(module, function, part->operands[0])))
            break;
        if (!is_constant(part->operands[1]))
            return true;
        place = part->operands[0];
    }
    return false;
}

// Stores into `whole`, at the `count` indexes that lead from it, with a branch for each choice.
static void store_by_branches(Builder *builder, Value whole, const Value *indexes, uint32_t count,
                              const Instruction *store, Value value) {
    if (count == 0) {
        build(builder, store->op, VOID_TYPE, store->immediate, (Value[]){whole, value}, 2);
        return;
    }
    const Type *type = type_of(builder, whole);
    bool is_fixed = is_constant(*indexes);
    for (uint32_t i = 0; i < (is_fixed ? 1 : part_count(type)); i++) {
        Scalar scalar = type_of(builder, *indexes)->scalar;
        Value index = is_fixed ? *indexes : constant_bits(builder->module, scalar, i);
        if (!is_fixed)
            build_control(builder, OP_IF, FORM_STATEMENT,
                          build_binary(builder, OP_EQUAL, BOOL_TYPE, *indexes, index));
        Value part = build_binary(builder, OP_ELEMENT, part_type(type, 0), whole, index);
        store_by_branches(builder, part, indexes + 1, count - 1, store, value);
        if (!is_fixed)
            build_control(builder, OP_END, 0, 0);
    }
}

static bool is_hlsl_awkward_store(const Module *module, const Function *function,
                                  const Instruction *store) {
    return (store->op == OP_STORE || store->op == OP_STORE_COMPONENTS) &&
           is_hlsl_unaddressable(module, function, store->operands[0]);
}

static void replace_hlsl_store(Rewriter *rewriter, const Instruction *store) {
    Builder *builder = &rewriter->builder;
    Value indexes[2];
    uint32_t first = COUNT_OF(indexes);
    Value whole = rewritten_operand(rewriter, store, 0);
    while (!value_kind(whole) && instruction_at(builder, whole)->op == OP_ELEMENT &&
           is_numeric(type_of(builder, instruction_at(builder, whole)->operands[0]))) {
        indexes[--first] = instruction_at(builder, whole)->operands[1];
        whole = instruction_at(builder, whole)->operands[0];
    }
    store_by_branches(builder, whole, indexes + first, COUNT_OF(indexes) - first, store,
                      rewritten_operand(rewriter, store, 1));
}

// Switches

// FXC drops a switch whose only case is the default, so that becomes a loop that runs once.
static void replace_hlsl_lone_defaults(Module *module, Function *function) {
    Rewriter rewriter = rewrite_begin(module, function);
    Builder *builder = &rewriter.builder;
    const Instruction *code = rewriter.old.code.items;
    bool *is_lone = NEW_ARRAY(module->arena, bool, rewriter.old.code.count); // SWITCH, CASE and END
    U32Vector open = {0};
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        Op op = code[old].op;
        if (op == OP_IF || op == OP_LOOP || op == OP_SWITCH) {
            VECTOR_PUSH(module->arena, &open, old);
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
        for (Value old = 1; old < rewriter.old.code.count; old++) {
            const Instruction *instruction = rewrite_at(&rewriter, old);
            if (is_hlsl_awkward_store(module, &rewriter.old, instruction))
                replace_hlsl_store(&rewriter, instruction);
            else
                rewriter.renamed[old] = rewrite_copy(&rewriter, old);
        }
    }
}
