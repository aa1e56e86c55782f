// Rewrites the few things that the IR says in a way that HLSL does not.

#include "back/hlsl/hlsl.h"
#include "pass/rewrite.h"

// Non-uniform resources

// It is the index that has to say so, and not the pair.
static void mark_hlsl_indexes(Function *function, const Instruction *pair) {
    for (uint32_t i = 0; i < 2; i++) {
        for (Value place = pair->operands[i]; value_kind(place) == VALUE_INSTRUCTION;) {
            Instruction *element = &function->code.items[place];
            if (element->op != OP_ELEMENT)
                break;
            if (!is_constant(element->operands[1]))
                element->flags |= FLAG_NONUNIFORM;
            place = element->operands[0];
        }
    }
}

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

static void adjust_hlsl_stores(Module *module, Function *function) {
    Rewriter rewriter = rewrite_begin(module, function);
    Builder *builder = &rewriter.builder;
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        const Instruction *store = rewrite_at(&rewriter, old);
        if (!is_hlsl_awkward_store(module, &rewriter.old, store)) {
            rewriter.renamed[old] = rewrite_copy(&rewriter, old);
            continue;
        }
        Value indexes[2];
        uint32_t first = COUNT_OF(indexes);
        Value whole = rewritten_operand(&rewriter, store, 0);
        while (!value_kind(whole) && instruction_at(builder, whole)->op == OP_ELEMENT &&
               is_numeric(type_of(builder, instruction_at(builder, whole)->operands[0]))) {
            indexes[--first] = instruction_at(builder, whole)->operands[1];
            whole = instruction_at(builder, whole)->operands[0];
        }
        store_by_branches(builder, whole, indexes + first, COUNT_OF(indexes) - first, store,
                          rewritten_operand(&rewriter, store, 1));
    }
}

void hlsl_adjust_code(Module *module, bool is_legacy) {
    if (!is_legacy && !module_uses(module, OP_COMBINE))
        return;
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        bool has_awkward_stores = false;
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *instruction = &function->code.items[index];
            has_awkward_stores |= is_legacy && is_hlsl_awkward_store(module, function, instruction);
            if (instruction->op == OP_COMBINE && instruction->flags & FLAG_NONUNIFORM)
                mark_hlsl_indexes(function, instruction);
        }
        if (has_awkward_stores)
            adjust_hlsl_stores(module, function);
    }
}
