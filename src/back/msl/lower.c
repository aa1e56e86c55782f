// The lowerings that only Metal needs, in one walk: of barriers here, and of texels and subgroups
// in the files beside this.

#include "back/msl/msl.h"
#include "pass/idioms.h"
#include "pass/rewrite.h"

typedef struct MslWalk {
    MslLowering *lowering;
    Rewriter rewriter;
    U32Vector operands;
    uint32_t carried_semantics; // from memory barriers, to the control barrier after them
} MslWalk;

_Noreturn void msl_refuse(const MslLowering *lowering, const Builder *builder,
                          const char *feature) {
    refuse_in_target(lowering->diagnostics, builder->position, "MSL", feature);
}

Value msl_load_built_in(MslLowering *lowering, Builder *builder, BuiltIn built_in, const char *name,
                        const Type *type) {
    Module *module = lowering->module;
    if (module->entry_points.count != 1)
        msl_refuse(lowering, builder, "way to do this in a file with several entry points");
    Value *input = &lowering->built_ins[built_in];
    if (!*input)
        *input = built_in_input(module, module->entry_points.items, built_in, name, type,
                                builder->position);
    return build_convert(builder, build_load(builder, *input), type->scalar);
}

// Barriers

static bool msl_shares_beyond_workgroup(const Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (module->globals.items[i]->space != SPACE_WORKGROUP &&
            module->globals.items[i]->attributes.traits & MSL_COHERENT_TRAITS)
            return true;
    }
    return false;
}

// Whether the control barrier that follows a memory barrier can order its memory too.
static bool msl_barrier_can_wait(const MslWalk *walk, const Instruction *barrier) {
    enum {
        MOST_JOINED = 4
    };
    const Module *module = walk->lowering->module;
    const Function *old = &walk->rewriter.old;
    const Instruction *next = barrier;
    while (next->op == OP_MEMORY_BARRIER && next < &VECTOR_LAST(&old->code) &&
           next < barrier + MOST_JOINED)
        next++;
    if (next->op != OP_CONTROL_BARRIER)
        return false;
    int64_t scope = integer_of(module, barrier->operands[0]);
    if (integer_of(module, next->operands[0]) != SCOPE_WORKGROUP)
        return scope == SCOPE_SUBGROUP;
    return scope == SCOPE_WORKGROUP || scope == SCOPE_SUBGROUP ||
           !(integer_of(module, barrier->operands[1]) & (SEMANTICS_BUFFERS | SEMANTICS_IMAGES)) ||
           !walk->lowering->shares_beyond_workgroup;
}

static void msl_lower_control_barrier(MslWalk *walk, const Value *operands) {
    Builder *builder = &walk->rewriter.builder;
    Module *module = builder->module;
    uint32_t semantics = (uint32_t)integer_of(module, operands[2]);
    int64_t scope = integer_of(module, operands[1]);
    bool reaches_further = scope != integer_of(module, operands[0]) && scope != SCOPE_SUBGROUP &&
                           scope != SCOPE_INVOCATION && semantics;
    Value joined[] = {operands[0], operands[0],
                      constant_u32(module, semantics | walk->carried_semantics)};
    walk->carried_semantics = 0;
    if (reaches_further)
        build(builder, OP_MEMORY_BARRIER, VOID_TYPE, 0, operands + 1, 2);
    build(builder, OP_CONTROL_BARRIER, VOID_TYPE, 0, joined, 3);
    if (reaches_further)
        build(builder, OP_MEMORY_BARRIER, VOID_TYPE, 0, operands + 1, 2);
}

// Metal's atomics are all relaxed, so fences give them their order.
static Value msl_lower_atomic(MslWalk *walk, Value old, const Value *operands) {
    Builder *builder = &walk->rewriter.builder;
    int64_t semantics = integer_of(builder->module, operands[2]);
    if (semantics & (SEMANTICS_RELEASE | SEMANTICS_ACQUIRE_RELEASE))
        build(builder, OP_MEMORY_BARRIER, VOID_TYPE, 0, operands + 1, 2);
    Value result = rewrite_copy(&walk->rewriter, old);
    const Value *acquired = operands + 2;
    if (walk->rewriter.old.code.items[old].op == OP_ATOMIC_COMPARE_EXCHANGE &&
        !(semantics & (SEMANTICS_ACQUIRE | SEMANTICS_ACQUIRE_RELEASE)))
        acquired++; // the semantics of a failed comparison
    if (integer_of(builder->module, *acquired) & (SEMANTICS_ACQUIRE | SEMANTICS_ACQUIRE_RELEASE))
        build_binary(builder, OP_MEMORY_BARRIER, VOID_TYPE, operands[1], *acquired);
    return result;
}

// The walk

static bool msl_is_computed_input(const Module *module, Value value) {
    BuiltIn built_in = value_kind(value) == VALUE_GLOBAL
                           ? global_at(module, value)->attributes.built_in
                           : BUILT_IN_NONE;
    return built_in == BUILT_IN_HELPER_INVOCATION || built_in == BUILT_IN_SAMPLE_POSITION ||
           built_in == BUILT_IN_DEVICE_INDEX ||
           (built_in >= BUILT_IN_SUBGROUP_EQ_MASK && built_in <= BUILT_IN_SUBGROUP_LT_MASK);
}

static bool msl_may_change(const MslWalk *walk, const Instruction *instruction) {
    Op op = instruction->op;
    if (op == OP_LOAD || op == OP_ELEMENT)
        return msl_is_computed_input(walk->lowering->module, instruction->operands[0]);
    return op == OP_TEXEL || (op >= OP_SAMPLE && op <= OP_IMAGE_STORE) ||
           (op >= OP_ATOMIC_LOAD && op <= OP_SUBGROUP_XOR);
}

static Value msl_lower_computed_input(MslWalk *walk, const Instruction *user,
                                      const Value *operands) {
    Builder *builder = &walk->rewriter.builder;
    const Global *input = global_at(builder->module, operands[0]);
    Value value = msl_compute_built_in(walk->lowering, builder, input);
    if (user->op == OP_LOAD)
        return value;
    Value copy = build_nullary(builder, OP_VARIABLE, input->type, input->name);
    build_store(builder, copy, value);
    return build_element_place(builder, copy, operands[1]);
}

static Value msl_lower_instruction(MslWalk *walk, Value old) {
    Rewriter *rewriter = &walk->rewriter;
    const Instruction *instruction = rewrite_at(rewriter, old);
    Op op = instruction->op;
    walk->operands.count = 0;
    VECTOR_RESERVE(walk->lowering->module->arena, &walk->operands, INLINE_OPERANDS);
    for (uint32_t i = 0; i < instruction->count; i++)
        VECTOR_PUSH(walk->lowering->module->arena, &walk->operands,
                    rewritten_operand(rewriter, instruction, i));
    const Value *operands = walk->operands.items;
    assert(operands);
    Value value = 0;
    if (op == OP_LOAD || op == OP_ELEMENT) {
        value = msl_lower_computed_input(walk, instruction, operands);
    } else if (op <= OP_IMAGE_STORE) {
        value = msl_lower_texels(walk->lowering, &rewriter->builder, instruction, operands);
    } else if (op <= OP_ATOMIC_COMPARE_EXCHANGE) {
        value = msl_lower_atomic(walk, old, operands);
    } else if (op == OP_CONTROL_BARRIER) {
        msl_lower_control_barrier(walk, operands);
    } else if (op == OP_MEMORY_BARRIER && msl_barrier_can_wait(walk, instruction)) {
        walk->carried_semantics |= (uint32_t)integer_of(walk->lowering->module, operands[1]);
    } else {
        value = msl_lower_subgroup(walk->lowering, &rewriter->builder, instruction, operands);
        return value ? value : rewrite_copy(rewriter, old);
    }
    return value;
}

// A depth is widened to a vector, of which mostly only that first component is wanted.
static Value msl_copy_instruction(Rewriter *rewriter, Value old) {
    const Instruction *extract = &rewriter->old.code.items[old];
    if (extract->op == OP_EXTRACT && extract->immediate == 0 &&
        !is_constant(extract->operands[0])) {
        Builder *builder = &rewriter->builder;
        Value whole = rewritten_operand(rewriter, extract, 0);
        const Instruction *widened = instruction_at(builder, is_constant(whole) ? 0 : whole);
        if (widened->op == OP_CONSTRUCT &&
            rewriter->old.code.items[extract->operands[0]].op != OP_CONSTRUCT &&
            type_of(builder, operands_of(builder->function, widened)[0]) == extract->type)
            return operands_of(builder->function, widened)[0];
    }
    return rewrite_copy(rewriter, old);
}

static void msl_lower_function(MslWalk *walk, Function *function) {
    Value first = 1;
    while (first < function->code.count && !msl_may_change(walk, &function->code.items[first]))
        first++;
    if (first >= function->code.count)
        return;
    Rewriter *rewriter = &walk->rewriter;
    *rewriter = rewrite_begin(walk->lowering->module, function);
    for (Value old = 1; old < rewriter->old.code.count; old++) {
        const Instruction *instruction = &rewriter->old.code.items[old];
        rewriter->renamed[old] = msl_may_change(walk, instruction)
                                     ? msl_lower_instruction(walk, old)
                                     : msl_copy_instruction(rewriter, old);
    }
}

void msl_lower_code(Module *module, Diagnostics *diagnostics) {
    MslLowering lowering = {module, diagnostics,
                            .shares_beyond_workgroup = module_uses(module, OP_MEMORY_BARRIER) &&
                                                       msl_shares_beyond_workgroup(module)};
    MslWalk walk = {.lowering = &lowering};
    for (uint32_t i = 0; i < module->functions.count; i++)
        msl_lower_function(&walk, module->functions.items[i]);
}
