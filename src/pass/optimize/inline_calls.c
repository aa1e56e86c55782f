// Replaces a call by its callee's code, if that is small or has no other call. So each call adds a
// bounded amount, and a tree of calls cannot grow exponentially.
//
// An early RETURN becomes a store, and the code that it skipped becomes an ELSE. A function whose
// returns don't fit that, as in a loop, stays a function: flags would cost more than the call.

#include "pass/optimize/optimizer.h"

enum {
    // In instructions, beside the parameters.
    SMALLEST_CALL = 2,
    SMALL_FUNCTION = 12,
    SMALL_FUNCTION_OF_CONSTANTS = 40,
    HINTED_FUNCTION = 400,
    DEEPEST_INLINED_NESTING = 48, // well within what every target allows
};

// Which functions can be inlined

// How the code so far in a branch goes on.
typedef enum Outflow {
    OUTFLOW_ONWARD,   // to what follows, or it has returned in a way that an ELSE can express
    OUTFLOW_RETURNED, // it has returned on every path
    OUTFLOW_MIXED,    // it has on some, and so nothing may follow
} Outflow;

typedef struct ReturningConstruct {
    bool is_breakable; // or within one that is
    bool is_divided;
    bool first_returns; // on every path
    uint32_t returns;   // that came before it
} ReturningConstruct;

typedef struct ReturnSurvey {
    VECTOR(ReturningConstruct) open;
    Outflow outflow;
    uint32_t returns;
    bool *takes_rest;
} ReturnSurvey;

static void end_surveyed_construct(Optimizer *optimizer, ReturnSurvey *survey, Value end) {
    ReturningConstruct ended = survey->open.items[--survey->open.count];
    if (!ended.is_divided) {
        ended.first_returns = survey->outflow == OUTFLOW_RETURNED;
        survey->outflow = OUTFLOW_ONWARD;
    }
    if (!ended.first_returns) {
        survey->outflow = survey->returns == ended.returns ? OUTFLOW_ONWARD : OUTFLOW_MIXED;
    } else if (survey->outflow == OUTFLOW_ONWARD) {
        if (!survey->takes_rest)
            survey->takes_rest =
                NEW_ARRAY(optimizer->module->arena, bool, optimizer->function->code.count);
        survey->takes_rest[end] = true;
    }
}

// Returns whether the instruction leaves the function inlinable.
static bool follow_returns(Optimizer *optimizer, ReturnSurvey *survey, Value index) {
    Op op = optimizer->function->code.items[index].op;
    ReturningConstruct *top = &VECTOR_LAST(&survey->open);
    if (op == OP_END) {
        end_surveyed_construct(optimizer, survey, index);
    } else if (op == OP_ELSE) {
        top->is_divided = true;
        top->first_returns = survey->outflow == OUTFLOW_RETURNED;
        survey->outflow = OUTFLOW_ONWARD;
    } else if (survey->outflow != OUTFLOW_ONWARD) {
        return false;
    } else if (op == OP_RETURN) {
        survey->outflow = OUTFLOW_RETURNED;
        survey->returns++;
        return !top->is_breakable;
    } else if (opens_construct(op)) {
        ReturningConstruct opened = {top->is_breakable || op != OP_IF, .returns = survey->returns};
        VECTOR_PUSH(&optimizer->scratch, &survey->open, opened);
    }
    return true;
}

// In text, 'precise' would be lost; and an array of a specialized size can be passed, but not
// copied.
static bool needs_signature_in_text(const Function *function) {
    uint32_t flags = function->result_flags;
    uint32_t copied = function->result->contains;
    for (Value index = 1; index <= function->parameter_count; index++) {
        flags |= function->code.items[index].flags;
        copied |= function->code.items[index].type->contains;
    }
    return flags & FLAG_PRECISE || copied & CONTAINS_SPECIALIZED_ARRAY;
}

// A struct with a resource in it is passed as a place, and yet the callee has a copy of its
// numbers.
static bool takes_mixed_struct(const Function *function) {
    for (Value index = 1; index <= function->parameter_count; index++) {
        uint32_t contains = function->code.items[index].type->contains;
        if (contains & CONTAINS_STRUCT && contains & CONTAINS_OPAQUE)
            return true;
    }
    return false;
}

void survey_for_inlining(Optimizer *optimizer) {
    const Function *function = optimizer->function;
    FunctionSummary *summary = optimizer->summary;
    ReturnSurvey survey = {0};
    VECTOR_PUSH(&optimizer->scratch, &survey.open, (ReturningConstruct){0});
    bool fits = !(function->hints & HINT_DONT_FLATTEN) && !takes_mixed_struct(function) &&
                !(optimizer->options.is_for_text && needs_signature_in_text(function));
    uint32_t deepest = 0;
    summary->is_expression = true;
    for (Value index = 1; fits && index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        fits = follow_returns(optimizer, &survey, index);
        deepest = max_u32(deepest, survey.open.count - 1);
        bool is_statement = OPS[instruction->op].properties & (WRITES | CONTROL | EXITS);
        summary->is_expression &= !is_statement || instruction->op == OP_RETURN;
    }
    summary->is_inlinable = fits;
    summary->nesting = deepest + (survey.takes_rest ? survey.returns : 0);
    summary->takes_rest = survey.takes_rest;
}

// Inlining

// A function whose code is being copied.
typedef struct InlinedCall {
    Rewriter rewriter;
    const FunctionSummary *summary;
    Value next;
    Value result;
    bool stores_result; // `result` is a variable
} InlinedCall;

// A construct of the new code, or the body of a callee.
typedef struct InlinedRegion {
    uint32_t depth;
    uint32_t postponed_ends; // of the IFs whose ELSE runs on to the end of this branch
    bool is_divided;
    bool takes_only_expressions;
    bool is_before_test; // of a loop whose header has one
} InlinedRegion;

typedef struct Inliner {
    Optimizer *optimizer;
    VECTOR(InlinedCall) calls;
    VECTOR(InlinedRegion) regions;
} Inliner;

static uint32_t largest_inlined_size(const Optimizer *optimizer, const Function *callee,
                                     bool has_constants) {
    if (callee->hints & HINT_FLATTEN)
        return HINTED_FUNCTION;
    if (optimizer->options.favors_size)
        return SMALLEST_CALL;
    return has_constants ? SMALL_FUNCTION_OF_CONSTANTS : SMALL_FUNCTION;
}

static bool should_inline(const Inliner *inliner, const Rewriter *caller, const Instruction *call) {
    const Optimizer *optimizer = inliner->optimizer;
    const Value *operands = operands_of(&caller->old, call);
    const Function *callee = function_at(optimizer->module, operands[0]);
    const FunctionSummary *summary = &optimizer->functions[value_index(operands[0])];
    const InlinedRegion *region = &VECTOR_LAST(&inliner->regions);
    bool needs_expression = region->takes_only_expressions || region->is_before_test;
    if (!summary->is_inlinable || (needs_expression && !summary->is_expression) ||
        region->depth + summary->nesting > DEEPEST_INLINED_NESTING)
        return false;
    uint32_t constants = 0;
    for (uint32_t i = 1; i < call->count; i++) {
        // An image may have a format that the parameter leaves open.
        if (value_type(optimizer->module, &caller->old, operands[i]) != callee->code.items[i].type)
            return false;
        constants += is_constant(operands[i]);
    }
    uint32_t size = callee->code.count - 1 - callee->parameter_count;
    bool has_constants = constants && constants == callee->parameter_count;
    return summary->is_deferred || size <= largest_inlined_size(optimizer, callee, has_constants);
}

static void open_region(Inliner *inliner, uint32_t depth, bool takes_only_expressions) {
    const InlinedRegion *outer = &VECTOR_LAST(&inliner->regions);
    InlinedRegion region = {outer->depth + depth,
                            .takes_only_expressions = takes_only_expressions ||
                                                      outer->takes_only_expressions ||
                                                      outer->is_before_test};
    VECTOR_PUSH(&inliner->optimizer->scratch, &inliner->regions, region);
}

static void close_postponed(Inliner *inliner, Builder *builder) {
    InlinedRegion *region = &VECTOR_LAST(&inliner->regions);
    for (; region->postponed_ends; region->postponed_ends--, region->depth--)
        build_control(builder, OP_END, 0, 0);
}

static Value declare_like(Builder *builder, const Type *type, Name name, uint32_t flags) {
    Value variable = build_nullary(builder, OP_VARIABLE, type, name);
    instruction_at(builder, variable)->flags = flags;
    return variable;
}

// `simplify` takes a constant operand for one that the source had as a constant.
static Value as_run_time_value(Builder *builder, Value value) {
    return is_constant(value)
               ? append_instruction(builder, OP_COPY, type_of(builder, value), 0, 1, value, 0, 0)
               : value;
}

static Value bind_parameter(Builder *builder, const Instruction *parameter, Value argument) {
    if (parameter->op != OP_COPY_PARAMETER)
        return as_run_time_value(builder, argument);
    Value variable = declare_like(builder, parameter->type, parameter->immediate, parameter->flags);
    build_store(builder, variable, argument);
    return variable;
}

static bool returns_only_at_end(const Function *function, const FunctionSummary *summary) {
    return !summary->takes_rest && VECTOR_LAST(&function->code).op == OP_RETURN;
}

static void enter_callee(Inliner *inliner, Rewriter *caller, const Instruction *call) {
    Optimizer *optimizer = inliner->optimizer;
    Value value = rewritten_operand(caller, call, 0);
    const Function *callee = function_at(optimizer->module, value);
    InlinedCall inlined = {
        {caller->builder, *callee, NEW_ARRAY(&optimizer->scratch, Value, callee->code.count)},
        &optimizer->functions[value_index(value)],
        .next = callee->parameter_count + 1};
    for (Value i = 1; i <= callee->parameter_count; i++)
        inlined.rewriter.renamed[i] = bind_parameter(&caller->builder, &callee->code.items[i],
                                                     rewritten_operand(caller, call, i));
    inlined.stores_result =
        callee->result != VOID_TYPE && !returns_only_at_end(callee, inlined.summary);
    if (inlined.stores_result)
        inlined.result =
            declare_like(&caller->builder, callee->result, callee->name, callee->result_flags);
    open_region(inliner, 0, false);
    VECTOR_PUSH(&optimizer->scratch, &inliner->calls, inlined);
}

static void leave_callee(Inliner *inliner) {
    InlinedCall inlined = inliner->calls.items[--inliner->calls.count];
    InlinedCall *caller = &VECTOR_LAST(&inliner->calls);
    Builder *builder = &caller->rewriter.builder;
    close_postponed(inliner, builder);
    inliner->regions.count--;
    if (inlined.stores_result) {
        inlined.result = build_load(builder, inlined.result);
        instruction_at(builder, inlined.result)->flags = inlined.rewriter.old.result_flags;
    }
    caller->rewriter.renamed[caller->next - 1] = as_run_time_value(builder, inlined.result);
}

static void keep_call(Optimizer *optimizer, Value callee) {
    FunctionSummary *summary = &optimizer->functions[value_index(callee)];
    if (!summary->is_deferred)
        return;
    summary->is_deferred = summary->is_inlinable = false;
    VECTOR_PUSH(optimizer->module->arena, &optimizer->pending, callee);
}

// Returns whether the END is to be copied.
static bool end_region(Inliner *inliner, InlinedCall *call, Value end) {
    Builder *builder = &call->rewriter.builder;
    bool takes_rest = call->summary && call->summary->takes_rest && call->summary->takes_rest[end];
    if (!takes_rest || !VECTOR_LAST(&inliner->regions).is_divided)
        close_postponed(inliner, builder);
    InlinedRegion ended = inliner->regions.items[--inliner->regions.count];
    if (takes_rest) {
        if (!ended.is_divided)
            build_control(builder, OP_ELSE, 0, 0);
        VECTOR_LAST(&inliner->regions).postponed_ends += 1 + ended.postponed_ends;
        VECTOR_LAST(&inliner->regions).depth = ended.depth;
    }
    return !takes_rest;
}

// No path may end within a CONTINUING. In text, headers and conditionals stay expressions.
static void follow_regions(Inliner *inliner, InlinedCall *call, const Instruction *instruction) {
    InlinedRegion *region = &VECTOR_LAST(&inliner->regions);
    bool is_for_text = inliner->optimizer->options.is_for_text;
    uint32_t form = instruction->immediate % HINT_FLATTEN;
    if (opens_construct(instruction->op)) {
        open_region(inliner, 1, is_for_text && form >= FORM_CONDITIONAL && form <= FORM_OR);
        VECTOR_LAST(&inliner->regions).is_before_test =
            is_for_text && (form == FORM_FOR || form == FORM_WHILE);
    } else if (instruction->op == OP_ELSE) {
        close_postponed(inliner, &call->rewriter.builder);
        region->is_divided = true;
    }
    if (instruction->op == OP_BREAK_UNLESS)
        region->is_before_test = false;
    if (instruction->op == OP_CONTINUING)
        region->takes_only_expressions = true;
}

static void inline_instruction(Inliner *inliner) {
    InlinedCall *call = &VECTOR_LAST(&inliner->calls);
    Rewriter *rewriter = &call->rewriter;
    Value old = call->next++;
    const Instruction *instruction = rewrite_at(rewriter, old);
    if (instruction->op == OP_CALL) {
        if (should_inline(inliner, rewriter, instruction)) {
            enter_callee(inliner, rewriter, instruction);
            return;
        }
        keep_call(inliner->optimizer, rewritten_operand(rewriter, instruction, 0));
    } else if (instruction->op == OP_RETURN && call->summary) {
        Value value = instruction->count ? rewritten_operand(rewriter, instruction, 0) : 0;
        if (call->stores_result)
            build_store(&rewriter->builder, call->result, value);
        else
            call->result = value;
        return;
    } else if (instruction->op == OP_END) {
        if (!end_region(inliner, call, old))
            return;
    } else if (OPS[instruction->op].properties & CONTROL) {
        follow_regions(inliner, call, instruction);
    }
    rewriter->renamed[old] = rewrite_copy(rewriter, old);
}

// Unless the function is printed, its own parameters become values too, which can be promoted.
static void copy_parameters(const Optimizer *optimizer, Rewriter *rewriter) {
    const Function *old = &rewriter->old;
    for (Value i = 1; i <= old->parameter_count; i++)
        rewriter->renamed[i] = rewrite_copy(rewriter, i);
    for (Value i = 1; i <= old->parameter_count && !optimizer->options.is_for_text; i++) {
        if (old->code.items[i].op != OP_COPY_PARAMETER)
            continue;
        instruction_at(&rewriter->builder, i)->op = OP_PARAMETER;
        rewriter->renamed[i] = bind_parameter(&rewriter->builder, &old->code.items[i], i);
    }
}

void inline_calls(Optimizer *optimizer) {
    const Function *function = optimizer->function;
    if (!function_uses(function, OP_CALL) && !function_uses(function, OP_COPY_PARAMETER))
        return;
    Inliner inliner = {.optimizer = optimizer};
    InlinedCall own = {begin_rebuilding(optimizer), .next = function->parameter_count + 1};
    copy_parameters(optimizer, &own.rewriter);
    VECTOR_PUSH(&optimizer->scratch, &inliner.calls, own);
    VECTOR_PUSH(&optimizer->scratch, &inliner.regions, (InlinedRegion){0});
    for (;;) {
        const InlinedCall *call = &VECTOR_LAST(&inliner.calls);
        if (call->next < call->rewriter.old.code.count)
            inline_instruction(&inliner);
        else if (inliner.calls.count > 1)
            leave_callee(&inliner);
        else
            return;
    }
}
