// A workgroup must come to a barrier together. Other languages trust the shader to see to that, and
// WGSL wants to prove it. These lowerings give its analysis what it lacks.

#include "back/wgsl/wgsl.h"

// Built-ins
//
// A private variable is never uniform, so those built-ins that are reach functions as parameters.

bool is_uniform_built_in(BuiltIn built_in) {
    return built_in == BUILT_IN_WORKGROUP_ID || built_in == BUILT_IN_NUM_WORKGROUPS ||
           built_in == BUILT_IN_SUBGROUP_SIZE || built_in == BUILT_IN_NUM_SUBGROUPS;
}

// The parameter that stands for a global of `passed`, or else the value itself.
static Value passed_place(const Function *old, U32Vector passed, Value value) {
    for (uint32_t i = 0; i < passed.count; i++) {
        if (passed.items[i] == value)
            return old->parameter_count + 1 + i;
    }
    return value;
}

static void add_passed_built_in(Module *module, const Function *function, U32Vector *own,
                                Value global) {
    if (passed_place(function, *own, global) == global)
        VECTOR_PUSH(module->arena, own, global);
}

static void gather_built_ins(Module *module, Value value, U32Vector *passed) {
    const Function *function = function_at(module, value);
    U32Vector *own = &passed[value_index(value)];
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        Value first = instruction->count ? operands_of(function, instruction)[0] : 0;
        if (value_kind(first) == VALUE_GLOBAL &&
            is_uniform_built_in(global_at(module, first)->attributes.built_in))
            add_passed_built_in(module, function, own, first);
        for (uint32_t i = 0; instruction->op == OP_CALL && i < passed[value_index(first)].count;
             i++)
            add_passed_built_in(module, function, own, passed[value_index(first)].items[i]);
    }
}

static Value call_with_built_ins(Rewriter *rewriter, const Instruction *call, U32Vector own,
                                 U32Vector wanted) {
    Builder *builder = &rewriter->builder;
    Value *operands = NEW_ARRAY(builder->module->arena, Value, call->count + wanted.count);
    for (uint32_t i = 0; i < call->count; i++)
        operands[i] = rewritten_operand(rewriter, call, i);
    for (uint32_t i = 0; i < wanted.count; i++)
        operands[call->count + i] =
            build_load(builder, passed_place(&rewriter->old, own, wanted.items[i]));
    return build(builder, OP_CALL, call->type, 0, operands, call->count + wanted.count);
}

static void take_built_ins(Module *module, Function *function, U32Vector own,
                           const U32Vector *passed) {
    Rewriter rewriter = rewrite_begin(module, function);
    Value old = rewrite_range(&rewriter, 1, rewriter.old.parameter_count + 1);
    for (uint32_t i = 0; i < own.count; i++) {
        const Global *global = global_at(module, own.items[i]);
        build_nullary(&rewriter.builder, OP_COPY_PARAMETER, global->type, global->name);
    }
    function->parameter_count += own.count;
    for (; old < rewriter.old.code.count; old++) {
        const Instruction *instruction = rewrite_at(&rewriter, old);
        Value first = instruction->count ? operands_of(&rewriter.old, instruction)[0] : 0;
        if (instruction->op == OP_CALL && instruction->count < MAX_OPERANDS - BUILT_IN_COUNT) {
            rewriter.renamed[old] =
                call_with_built_ins(&rewriter, instruction, own, passed[value_index(first)]);
            continue;
        }
        rewriter.renamed[old] = rewrite_copy(&rewriter, old);
        if (value_kind(first) == VALUE_GLOBAL && instruction->count <= INLINE_OPERANDS)
            VECTOR_LAST(&function->code).operands[0] = passed_place(&rewriter.old, own, first);
    }
}

void pass_uniform_built_ins(WgslOutput *output) {
    Module *module = output->module;
    if (!module_uses(module, OP_CALL) || module->proven_uniform & BIT(UNIFORM_BARRIERS) ||
        !module_uses(module, OP_CONTROL_BARRIER) || module->entry_points.count != 1 ||
        module->entry_points.items[0].stage != STAGE_COMPUTE)
        return;
    U32Vector *passed = NEW_ARRAY(module->arena, U32Vector, module->functions.count);
    U32Vector order = functions_in_call_order(module);
    bool has_any = false;
    for (uint32_t i = 0; i + 1 < order.count; i++) { // the last is the entry point's
        gather_built_ins(module, order.items[i], passed);
        has_any |= passed[value_index(order.items[i])].count != 0;
    }
    for (uint32_t i = 0; has_any && i < order.count; i++)
        take_built_ins(module, function_at(module, order.items[i]),
                       passed[value_index(order.items[i])], passed);
}

// Votes

Value add_workgroup_vote(Module *module, const char *name) {
    return add_global(module, &(Global){.type = atomic_type(module, SCALAR_U32),
                                        .name = intern_string(&module->names, name),
                                        .space = SPACE_WORKGROUP});
}

void build_vote(Builder *builder, Value vote, Value condition) {
    Value zero = constant_u32(builder->module, 0);
    Value operands[] = {vote, zero, zero, build_convert(builder, condition, SCALAR_U32)};
    build(builder, OP_ATOMIC_STORE, VOID_TYPE, 0, operands, 4);
}

Value build_vote_result(Builder *builder, Value vote) {
    Module *module = builder->module;
    Value word = build(builder, OP_NATIVE_WRITE, U32_TYPE, uniform_load_name(module), &vote, 1);
    return build_binary(builder, OP_NOT_EQUAL, BOOL_TYPE, word, constant_u32(module, 0));
}

// Conditions
//
// A condition that alone decides whether a barrier comes is uniform in any valid shader. Handing it
// through workgroupUniformLoad changes nothing, and proves that.

// The function's body, or a construct that is open.
typedef struct BarrierScope {
    Value decider;  // the IF or BREAK_UNLESS on which the code here depends, or 0
    uint32_t jumps; // that came before it
    bool starts_with_barrier;
} BarrierScope;

// Marks the deciders of barriers. Returns whether every call of the function comes to one.
static bool find_deciders(Arena *arena, const Function *function, const bool *always_waits,
                          bool *is_decider) {
    VECTOR(BarrierScope) open = {0};
    VECTOR_PUSH(arena, &open, (BarrierScope){0});
    uint32_t jumps = 0;
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        BarrierScope *top = &VECTOR_LAST(&open);
        Op op = instruction->op;
        bool waits =
            op == OP_CONTROL_BARRIER ||
            (op == OP_CALL && always_waits[value_index(operands_of(function, instruction)[0])]);
        if (waits && top->jumps == jumps) {
            is_decider[top->decider] = true;
            top->starts_with_barrier |= !top->decider;
        } else if (opens_construct(op)) {
            // No case of a switch is sure to run, so its count of jumps never matches.
            BarrierScope scope = {op == OP_IF ? index : 0, jumps - (op == OP_SWITCH), false};
            VECTOR_PUSH(arena, &open, scope);
        } else if (op == OP_ELSE || op == OP_BREAK_UNLESS) {
            is_decider[index] = op == OP_BREAK_UNLESS && top->starts_with_barrier;
            top->decider = op == OP_ELSE ? top->decider : index;
            top->jumps = jumps;
        }
        open.count -= op == OP_END;
        jumps += (OPS[op].properties & EXITS) != 0;
    }
    is_decider[0] = false;
    return open.items[0].starts_with_barrier;
}

static Value agree_on(Builder *builder, Value *agreed, Value condition) {
    if (!*agreed)
        *agreed = add_workgroup_vote(builder->module, "agreed");
    build_vote(builder, *agreed, condition);
    return build_vote_result(builder, *agreed);
}

void agree_on_conditions(Module *module, U32Vector order, bool *const *may_vary) {
    bool *always_waits = NEW_ARRAY(module->arena, bool, module->functions.count);
    Value agreed = 0;
    for (uint32_t i = 0; i < order.count; i++) {
        uint32_t number = value_index(order.items[i]);
        Function *function = module->functions.items[number];
        bool *is_decider = NEW_ARRAY(module->arena, bool, function->code.count);
        always_waits[number] = find_deciders(module->arena, function, always_waits, is_decider);
        Rewriter rewriter = rewrite_begin(module, function);
        for (Value old = 1; old < rewriter.old.code.count; old++) {
            const Instruction *instruction = rewrite_at(&rewriter, old);
            Value condition = instruction->operands[0];
            if (is_decider[old] && !value_kind(condition) && may_vary[number][condition])
                build_control(&rewriter.builder, instruction->op, instruction->immediate,
                              agree_on(&rewriter.builder, &agreed, rewriter.renamed[condition]));
            else
                rewriter.renamed[old] = rewrite_copy(&rewriter, old);
        }
    }
}
