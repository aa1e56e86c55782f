// A compute shader often starts with 'if (index >= count) return;', and has barriers after that.
// Devices don't wait for the invocations that have ended, but WGSL can't say so. There they go on
// to the last barrier, and skip all that has an effect, or that could take long.

#include "back/wgsl/wgsl.h"
#include "pass/idioms.h"

typedef struct Retirement {
    Module *module;
    bool *waits; // by function: it may come to a barrier
    Value flag;  // the global that is set once the invocation would have returned
    Rewriter rewriter;
    // By instruction, of the function at hand.
    Value *ends;        // of a construct
    bool *has_barrier;  // it is or holds one
    Value last_barrier; // the end of the last statement of the body that has one
} Retirement;

static void survey_barriers(Retirement *retirement, Value value) {
    Module *module = retirement->module;
    const Function *function = function_at(module, value);
    Name uniform_load = uniform_load_name(module);
    bool *has_barrier = NEW_ARRAY(module->arena, bool, function->code.count);
    retirement->has_barrier = has_barrier;
    retirement->ends = NEW_ARRAY(module->arena, Value, function->code.count);
    retirement->last_barrier = 0;
    U32Vector open = {0};
    VECTOR_PUSH(module->arena, &open, 0);
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        Op op = instruction->op;
        has_barrier[index] =
            op == OP_CONTROL_BARRIER ||
            (op == OP_NATIVE_WRITE && instruction->immediate == uniform_load) ||
            (op == OP_CALL &&
             retirement->waits[value_index(operands_of(function, instruction)[0])]);
        if (opens_construct(op))
            VECTOR_PUSH(module->arena, &open, index);
        if (op == OP_END) {
            Value opener = open.items[--open.count];
            retirement->ends[opener] = index;
            has_barrier[index] = has_barrier[opener];
        }
        has_barrier[VECTOR_LAST(&open)] |= has_barrier[index];
        retirement->last_barrier = has_barrier[index] ? index : retirement->last_barrier;
    }
    retirement->waits[value_index(value)] = retirement->last_barrier != 0;
}

// Whether a statement of the entry point's body is an IF that may vary, and ends in a RETURN.
static bool is_early_return(const Retirement *retirement, const Function *function, Value index,
                            const bool *may_vary) {
    const Instruction *instruction = &function->code.items[index];
    return instruction->op == OP_IF && index < retirement->last_barrier &&
           !retirement->has_barrier[index] && !value_kind(instruction->operands[0]) &&
           may_vary[instruction->operands[0]] &&
           function->code.items[retirement->ends[index] - 1].op == OP_RETURN;
}

// Rewriting

static void begin_unless_retired(Retirement *retirement) {
    Builder *builder = &retirement->rewriter.builder;
    Value is_retired = build_load(builder, retirement->flag);
    build_control(builder, OP_IF, FORM_STATEMENT,
                  build_unary(builder, OP_NOT, BOOL_TYPE, is_retired));
}

// The workgroup does return, if none of it goes on.
static void lower_early_return(Retirement *retirement, Value opener, bool is_guarded) {
    Module *module = retirement->module;
    Builder *builder = &retirement->rewriter.builder;
    if (is_guarded)
        begin_unless_retired(retirement);
    rewrite_range(&retirement->rewriter, opener, retirement->ends[opener] - 1);
    build_store(builder, retirement->flag, constant_bool(module, true));
    for (uint32_t i = 0; i < 1U + is_guarded; i++)
        build_control(builder, OP_END, 0, 0);

    Value vote = add_workgroup_vote(module, "goes_on");
    begin_unless_retired(retirement);
    build_vote(builder, vote, constant_bool(module, true));
    build_control(builder, OP_END, 0, 0);
    Value all_retired = build_unary(builder, OP_NOT, BOOL_TYPE, build_vote_result(builder, vote));
    build_exit_if(builder, all_retired, OP_RETURN, 0);
}

static bool must_be_skipped(const Retirement *retirement, Value old) {
    const Function *function = &retirement->rewriter.old;
    const Instruction *instruction = &function->code.items[old];
    if (retirement->has_barrier[old])
        return false;
    if (instruction->op == OP_STORE)
        return space_of_place(retirement->module, function, instruction->operands[0]) >
               SPACE_PRIVATE;
    return retirement->ends[old] || OPS[instruction->op].properties & (WRITES | CONVERGENT);
}

// Copies an instruction, or a whole construct that has no barrier. Returns the last that it took.
static Value copy_guarded(Retirement *retirement, Value old) {
    Rewriter *rewriter = &retirement->rewriter;
    Builder *builder = &rewriter->builder;
    if (!must_be_skipped(retirement, old)) {
        rewrite_range(rewriter, old, old + 1);
        return old;
    }
    Value last = retirement->ends[old] ? retirement->ends[old] : old;
    const Type *type = rewrite_at(rewriter, last)->type;
    begin_unless_retired(retirement);
    rewrite_range(rewriter, old, last + 1);
    if (type == VOID_TYPE) {
        build_control(builder, OP_END, 0, 0);
        return last;
    }
    rewriter->renamed[last] =
        end_yielding_if(builder, rewriter->renamed[last], constant_zero(builder->module, type));
    return last;
}

static void retire_in_entry(Retirement *retirement, const bool *may_vary) {
    Rewriter *rewriter = &retirement->rewriter;
    bool is_guarded = false;
    Value old = 1;
    for (Value statement_end = 0; old <= retirement->last_barrier; old++) {
        bool is_in_body = old > statement_end;
        statement_end = max_u32(statement_end, retirement->ends[old]);
        if (is_in_body && is_early_return(retirement, &rewriter->old, old, may_vary)) {
            lower_early_return(retirement, old, is_guarded);
            is_guarded = true;
            old = statement_end;
        } else if (is_guarded) {
            old = copy_guarded(retirement, old);
        } else {
            rewrite_range(rewriter, old, old + 1);
        }
    }
    build_exit_if(&rewriter->builder, build_load(&rewriter->builder, retirement->flag), OP_RETURN,
                  0);
    rewrite_range(rewriter, old, rewriter->old.code.count);
}

bool defer_early_returns(Module *module, U32Vector order, bool *const *may_vary) {
    if (module->entry_points.count != 1)
        return false;
    Retirement retirement = {module,
                             .waits = NEW_ARRAY(module->arena, bool, module->functions.count)};
    Value entry = module->entry_points.items[0].function;
    for (uint32_t i = 0; i + 1 < order.count; i++) // the last is the entry point's
        survey_barriers(&retirement, order.items[i]);
    survey_barriers(&retirement, entry);
    const Function *body = function_at(module, entry);
    Value first = 1;
    while (first < body->code.count &&
           !is_early_return(&retirement, body, first, may_vary[value_index(entry)]))
        first = max_u32(first, retirement.ends[first]) + 1;
    if (first == body->code.count)
        return false;

    retirement.flag = add_flag_global(module, "has_returned");
    for (uint32_t i = 0; i < order.count; i++) {
        if (!retirement.waits[value_index(order.items[i])])
            continue;
        survey_barriers(&retirement, order.items[i]);
        retirement.rewriter = rewrite_begin(module, function_at(module, order.items[i]));
        if (order.items[i] == entry)
            retire_in_entry(&retirement, may_vary[value_index(entry)]);
        for (Value old = 1; order.items[i] != entry && old < retirement.rewriter.old.code.count;
             old++)
            old = copy_guarded(&retirement, old);
    }
    return true;
}
