// Atomics and barriers.

#include "back/wgsl/wgsl.h"

// Barriers

static bool is_uniform_load(const Function *function, Value index) {
    const Instruction *instruction = &function->code.items[index];
    return (instruction->op == OP_LOAD || instruction->op == OP_ATOMIC_LOAD) &&
           instruction->immediate;
}

// The kinds of memory that the module has, and that can be both written and read.
static uint32_t mutable_memories(const Module *module) {
    uint32_t semantics = SEMANTICS_SHARED;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (global->space == SPACE_STORAGE && !(global->attributes.traits & TRAIT_READ_ONLY))
            semantics |= SEMANTICS_BUFFERS;
        if (global->type->kind == TYPE_IMAGE && global->type->image.access == ACCESS_READ_WRITE)
            semantics |= SEMANTICS_IMAGES;
    }
    return semantics;
}

// Not those around a uniform load, which are part of it.
static bool is_own_barrier(const Function *function, Value index) {
    if (index == function->code.count)
        return false;
    Op op = function->code.items[index].op;
    return (op == OP_CONTROL_BARRIER || op == OP_MEMORY_BARRIER) &&
           !is_uniform_load(function, index - 1) &&
           !(index + 1 < function->code.count && is_uniform_load(function, index + 1));
}

// Barriers that follow each other directly.
typedef struct BarrierRun {
    uint32_t semantics;
    bool waits; // one is a CONTROL_BARRIER
} BarrierRun;

// It is empty unless a run starts at `index`.
static BarrierRun read_barrier_run(const WgslRewrite *rewrite, const Function *function,
                                   Value index) {
    const Module *module = rewrite->module;
    BarrierRun run = {0};
    if (is_own_barrier(function, index - 1))
        return run;
    for (; is_own_barrier(function, index); index++) {
        const Instruction *barrier = &function->code.items[index];
        uint32_t semantics = (uint32_t)integer_of(module, barrier->operands[barrier->count - 1]) &
                             (SEMANTICS_SHARED | SEMANTICS_BUFFERS | SEMANTICS_IMAGES);
        bool waits = barrier->op == OP_CONTROL_BARRIER;
        if (waits && integer_of(module, barrier->operands[0]) != SCOPE_WORKGROUP)
            refuse_in_wgsl(rewrite->output, barrier->position, "barriers but those of a workgroup");
        run.semantics |= waits ? semantics : semantics & rewrite->mutable_memories;
        run.waits |= waits;
    }
    return run;
}

// Each of WGSL's barriers waits for the workgroup, which a memory barrier by itself must not. It
// can only matter together with a later barrier that waits, or with an atomic operation.
void survey_memory_barriers(WgslRewrite *rewrite) {
    const Module *module = rewrite->module;
    if (!module_uses(module, OP_MEMORY_BARRIER))
        return;
    rewrite->mutable_memories = mutable_memories(module);
    Position lone = 0;
    bool has_atomics = false;
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *instruction = &function->code.items[index];
            has_atomics |=
                instruction->op >= OP_ATOMIC_LOAD && instruction->op <= OP_ATOMIC_COMPARE_EXCHANGE;
            BarrierRun run = read_barrier_run(rewrite, function, index);
            if (run.waits || !run.semantics)
                continue;
            rewrite->deferred_memories |= run.semantics;
            lone = instruction->position;
        }
    }
    if (rewrite->deferred_memories && has_atomics)
        refuse_in_wgsl(rewrite->output, lone,
                       "memory barrier that orders atomic operations without waiting");
}

// WGSL has a barrier for each kind of memory.
static void lower_barrier(WgslRewrite *rewrite, Value old) {
    BarrierRun run = read_barrier_run(rewrite, &rewrite->rewriter.old, old);
    if (!run.waits)
        return;
    uint32_t semantics = run.semantics | rewrite->deferred_memories;
    Value scope = constant_u32(rewrite->module, SCOPE_WORKGROUP);
    for (uint32_t rest = semantics ? semantics : SEMANTICS_SHARED; rest; rest &= rest - 1) {
        Value kind = constant_u32(rewrite->module, BIT(lowest_bit(rest)));
        build(rewrite->builder, OP_CONTROL_BARRIER, VOID_TYPE, 0, (Value[]){scope, scope, kind}, 3);
    }
}

// Atomics

// WGSL's exchange may fail for no reason, and is tried again if it does.
static Value lower_strong_exchange(WgslRewrite *rewrite, const Instruction *exchange) {
    static const char *const names[] = {"old_value", "exchanged"};
    Rewriter *rewriter = &rewrite->rewriter;
    Builder *builder = rewrite->builder;
    const Type *type = exchange->type;
    Value arguments[] = {rewritten_operand(rewriter, exchange, 0),
                         rewritten_operand(rewriter, exchange, 5),
                         rewritten_operand(rewriter, exchange, 4)};
    Value found =
        build_nullary(builder, OP_VARIABLE, type, intern_string(&rewrite->module->names, "found"));
    build_control(builder, OP_LOOP, FORM_STATEMENT, 0);
    Value result = build_native(rewrite, OP_NATIVE_WRITE, "atomicCompareExchangeWeak",
                                native_result_type(rewrite, type, BOOL_TYPE, names), arguments, 3);
    Value old_value = build_extract(builder, result, 0);
    build_store(builder, found, old_value);
    Value differs = build_binary(builder, OP_NOT_EQUAL, BOOL_TYPE, old_value, arguments[1]);
    Value is_done =
        build_binary(builder, OP_OR, BOOL_TYPE, build_extract(builder, result, 1), differs);
    build_control(builder, OP_BREAK_UNLESS, 0, build_unary(builder, OP_NOT, BOOL_TYPE, is_done));
    build_control(builder, OP_CONTINUING, 0, 0);
    build_control(builder, OP_END, 0, 0);
    return build_load(builder, found);
}

Value lower_wgsl_sharing(WgslRewrite *rewrite, Value old) {
    Rewriter *rewriter = &rewrite->rewriter;
    const Instruction *instruction = &rewriter->old.code.items[old];
    if (instruction->op == OP_CONTROL_BARRIER || instruction->op == OP_MEMORY_BARRIER) {
        lower_barrier(rewrite, old);
        return 0;
    }
    Value place = rewritten_operand(rewriter, instruction, 0);
    if (is_uniform_load(&rewriter->old, old))
        return build(rewrite->builder, OP_NATIVE_WRITE, instruction->type,
                     uniform_load_name(rewrite->module), &place, 1);
    Scalar scalar = type_of(rewrite->builder, place)->scalar;
    if (!value_kind(place) && instruction_at(rewrite->builder, place)->op == OP_TEXEL)
        refuse_rewritten(rewrite, "atomic operations on images");
    if (scalar != SCALAR_I32 && scalar != SCALAR_U32)
        refuse_rewritten(rewrite, "atomic operations but on 32-bit integers");
    if (integer_of(rewrite->module, rewritten_operand(rewriter, instruction, 2)) &
        (SEMANTICS_ACQUIRE | SEMANTICS_RELEASE | SEMANTICS_ACQUIRE_RELEASE))
        refuse_rewritten(rewrite, "atomic operations that acquire or release");
    if (instruction->op == OP_ATOMIC_COMPARE_EXCHANGE)
        return lower_strong_exchange(rewrite, instruction);
    return rewrite_copy(rewriter, old);
}
