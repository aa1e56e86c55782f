//     case 1: A            case 1, 2, 3:
//     case 2: B      ->        if (s == 1) { A }
//     case 3: C                if (s == 1 || s == 2) { B }
//                              C

#include "pass/lower_fall_through.h"

#include "pass/idioms.h"
#include "pass/refuse.h"
#include "pass/rewrite.h"

// What is known of a CASE or a SWITCH.
typedef struct SwitchFact {
    Value next;  // the CASE or END that follows a case
    Value guard; // of a case that falls through: whether its code runs
    bool falls_through;
    bool is_left_by_continue;
} SwitchFact;

// An IF, LOOP or SWITCH that is open.
typedef struct SurveyedNesting {
    Value opener;
    Value section;      // its latest CASE or ELSE
    uint32_t breakable; // the place on the stack of the innermost loop or switch
    bool was_reached;
    bool is_left;       // by a break, or from the end of its first branch
    bool is_exhaustive; // it has an ELSE or a default
    Value flag;         // in the new code: the variable that stands for CONTINUE
} SurveyedNesting;

typedef struct SwitchLowering {
    Module *module;
    const FallThroughOptions *options;
    SwitchFact *facts;
    VECTOR(SurveyedNesting) open;
    Rewriter rewriter;
    U32Vector scratch;
} SwitchLowering;

static SurveyedNesting *push_surveyed(SwitchLowering *lowering, Value opener, Op op) {
    uint32_t breakable =
        op == OP_IF ? VECTOR_LAST(&lowering->open).breakable : lowering->open.count;
    VECTOR_PUSH(lowering->module->arena, &lowering->open,
                (SurveyedNesting){.opener = opener, .breakable = breakable});
    return &VECTOR_LAST(&lowering->open);
}

static SurveyedNesting *innermost_breakable(const SwitchLowering *lowering) {
    return &lowering->open.items[VECTOR_LAST(&lowering->open).breakable];
}

// Surveying

// Returns whether the CONTINUE has to be lowered.
static bool survey_continue(SwitchLowering *lowering, const Function *function) {
    Value opener = innermost_breakable(lowering)->opener;
    return lowering->facts[opener].is_left_by_continue =
               lowering->options->lowers_continue && function->code.items[opener].op == OP_SWITCH;
}

// Returns whether what follows the construct is reached.
static bool survey_construct_end(SwitchLowering *lowering, const Function *function, Value end,
                                 bool is_reached) {
    SurveyedNesting construct = lowering->open.items[--lowering->open.count];
    lowering->facts[construct.section].next = end;
    if (lowering->facts[construct.opener].is_left_by_continue)
        survey_continue(lowering, function);
    if (function->code.items[construct.opener].op != OP_LOOP)
        construct.is_left |= is_reached || !construct.is_exhaustive;
    return construct.is_left && construct.was_reached;
}

// Fills in the facts, and returns whether there is anything to do.
static bool survey_switches(SwitchLowering *lowering, const Function *function) {
    bool has_work = false;
    bool is_reached = true;
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        SurveyedNesting *top = &VECTOR_LAST(&lowering->open);
        Op op = instruction->op;
        if (opens_construct(op)) {
            push_surveyed(lowering, index, op)->was_reached = is_reached;
            is_reached = true;
        } else if (op == OP_ELSE || op == OP_CASE) {
            bool falls_through = op == OP_CASE && top->section && is_reached;
            lowering->facts[top->section] = (SwitchFact){index, .falls_through = falls_through};
            has_work |= falls_through;
            top->is_left |= op == OP_ELSE && is_reached;
            top->is_exhaustive |= op == OP_ELSE || instruction->immediate;
            top->section = index;
            is_reached = true;
        } else if (op == OP_END) {
            is_reached = survey_construct_end(lowering, function, index, is_reached);
        } else if (op == OP_BREAK || op == OP_BREAK_UNLESS) {
            innermost_breakable(lowering)->is_left = true;
        } else if (op == OP_CONTINUE) {
            has_work |= survey_continue(lowering, function);
        }
        is_reached &= !(OPS[op].properties & EXITS);
    }
    return has_work;
}

// Merging cases

static Value test_labels(SwitchLowering *lowering, Value selector, Value label, Op comparison,
                         Value sum) {
    const Function *old = &lowering->rewriter.old;
    const Instruction *labels = &old->code.items[label];
    return build_label_tests(&lowering->rewriter.builder, sum, comparison, selector,
                             operands_of(old, labels), labels->count);
}

// One CASE for all of `run`. Returns the place in it of the default, or its length.
static uint32_t build_merged_case(SwitchLowering *lowering, U32Vector run) {
    const Function *old = &lowering->rewriter.old;
    U32Vector *labels = &lowering->scratch;
    uint32_t default_place = run.count;
    labels->count = 0;
    for (uint32_t i = 0; i < run.count; i++) {
        const Instruction *label = &old->code.items[run.items[i]];
        for (uint32_t j = 0; j < label->count; j++)
            VECTOR_PUSH(lowering->module->arena, labels, operands_of(old, label)[j]);
        default_place = label->immediate ? i : default_place;
    }
    if (labels->count > MAX_OPERANDS)
        refuse_at(lowering->options->diagnostics, lowering->rewriter.builder.position, CODE_LIMIT,
                  "at most %d cases can fall through into each other", MAX_OPERANDS);
    build(&lowering->rewriter.builder, OP_CASE, VOID_TYPE, default_place < run.count, labels->items,
          labels->count);
    return default_place;
}

// Before the default, a case runs for the labels up to its own; from there on, for all but those
// after it.
static void merge_cases(SwitchLowering *lowering, Value first, Value selector) {
    SwitchFact *facts = lowering->facts;
    U32Vector run = {0};
    VECTOR_PUSH(lowering->module->arena, &run, first);
    for (Value label = first; facts[label].falls_through; label = facts[label].next)
        VECTOR_PUSH(lowering->module->arena, &run, facts[label].next);
    uint32_t default_place = build_merged_case(lowering, run);
    Value sum = 0;
    for (uint32_t i = 0; i < default_place && i + 1 < run.count; i++)
        facts[run.items[i]].guard = sum =
            test_labels(lowering, selector, run.items[i], OP_EQUAL, sum);
    sum = 0;
    for (uint32_t i = run.count - 1; i > default_place; i--)
        facts[run.items[i - 1]].guard = sum =
            test_labels(lowering, selector, run.items[i], OP_NOT_EQUAL, sum);
}

static void lower_case(SwitchLowering *lowering, Value label) {
    Rewriter *rewriter = &lowering->rewriter;
    SurveyedNesting *top = &VECTOR_LAST(&lowering->open);
    const SwitchFact *fact = &lowering->facts[label];
    if (lowering->facts[top->section].falls_through)
        build_control(&rewriter->builder, OP_END, 0, 0);
    else if (fact->falls_through)
        merge_cases(lowering, label,
                    rewritten_operand(rewriter, &rewriter->old.code.items[top->opener], 0));
    else
        rewrite_copy(rewriter, label);
    if (fact->falls_through)
        build_control(&rewriter->builder, OP_IF, FORM_STATEMENT, fact->guard);
    top->section = label;
}

// 'continue'

static void build_lowered_continue(SwitchLowering *lowering) {
    Builder *builder = &lowering->rewriter.builder;
    Value flag = innermost_breakable(lowering)->flag;
    if (flag)
        build_store(builder, flag, constant_bool(lowering->module, true));
    build_control(builder, flag ? OP_BREAK : OP_CONTINUE, 0, 0);
}

static void lower_switches(SwitchLowering *lowering, Function *function) {
    Module *module = lowering->module;
    Rewriter *rewriter = &lowering->rewriter;
    Builder *builder = &rewriter->builder;
    *rewriter = rewrite_begin(module, function);
    for (Value old = 1; old < rewriter->old.code.count; old++) {
        Op op = rewrite_at(rewriter, old)->op;
        Value flag = 0;
        if (lowering->facts[old].is_left_by_continue) {
            flag = build_nullary(builder, OP_VARIABLE, BOOL_TYPE,
                                 intern_string(&module->names, "continues"));
            build_store(builder, flag, constant_bool(module, false));
        }
        if (op == OP_CASE)
            lower_case(lowering, old);
        else if (op == OP_CONTINUE)
            build_lowered_continue(lowering);
        else
            rewriter->renamed[old] = rewrite_copy(rewriter, old);

        if (opens_construct(op)) {
            push_surveyed(lowering, old, op)->flag = flag;
        } else if (op == OP_END && (flag = lowering->open.items[--lowering->open.count].flag)) {
            build_control(builder, OP_IF, FORM_STATEMENT, build_load(builder, flag));
            build_lowered_continue(lowering);
            build_control(builder, OP_END, 0, 0);
        }
    }
}

void lower_fall_through(Module *module, const FallThroughOptions *options) {
    if (!module_uses(module, OP_SWITCH))
        return;
    SwitchLowering lowering = {.module = module, .options = options};
    push_surveyed(&lowering, 0, OP_NOP);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        if (!function_uses(function, OP_SWITCH))
            continue;
        lowering.facts = NEW_ARRAY(module->arena, SwitchFact, function->code.count);
        if (survey_switches(&lowering, function))
            lower_switches(&lowering, function);
    }
}
