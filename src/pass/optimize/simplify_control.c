// Follows control flow for `simplify`. A branch whose condition is known leaves only the code that
// it takes, and what can't be reached is left out.

#include "pass/optimize/simplifier.h"

// An open construct of the old code.
typedef struct Frame {
    Op op;
    bool is_folded; // the new code lacks it
    bool is_divided;
    bool is_left; // its first branch runs on, or something breaks out of a folded switch
    bool has_continue;
    bool is_tested;
    uint32_t outer_section;
    uint32_t loop; // one more than the place of the innermost
    Value subject; // the condition or the selector
    Value yielded; // by the first branch
} Frame;

void open_section(Simplifier *simplifier) {
    simplifier->section = simplifier->is_open.count;
    VECTOR_PUSH(&simplifier->optimizer->scratch, &simplifier->is_open, true);
}

static void next_section(Simplifier *simplifier) {
    simplifier->is_open.items[simplifier->section] = false;
    open_section(simplifier);
}

Value recall_truth(const Simplifier *simplifier, Value condition) {
    if (value_kind(condition) != VALUE_INSTRUCTION)
        return condition;
    const Facts *facts = facts_of(simplifier, condition);
    return facts->content && simplifier->is_open.items[facts->content_section] ? facts->content
                                                                               : condition;
}

static void note_truth(Simplifier *simplifier, Value condition, bool truth) {
    if (value_kind(condition) != VALUE_INSTRUCTION)
        return;
    Value content = constant_bool(simplifier->module, truth);
    facts_of(simplifier, condition)->content = content;
    facts_of(simplifier, condition)->content_section = simplifier->section;
}

static Value make_control(Simplifier *simplifier, Op op, uint32_t immediate, Value operand) {
    return make_as_it_is(simplifier,
                         &(Operation){op, VOID_TYPE, immediate, &operand, operand != 0});
}

static Value copy_control(Simplifier *simplifier, Value old) {
    VECTOR_PUSH(&simplifier->optimizer->scratch, &simplifier->facts, (Facts){0});
    return rewrite_copy(&simplifier->rewriter, old);
}

// Leaves out the rest of a section but for its variables, which a later case may use.
static Value skip_section(Simplifier *simplifier, Value old) {
    Rewriter *rewriter = &simplifier->rewriter;
    Value end = section_end(&rewriter->old, old);
    for (; old < end; old++) {
        if (rewriter->old.code.items[old].op == OP_VARIABLE)
            rewriter->renamed[old] = copy_control(simplifier, old);
        simplifier->has_more = true;
    }
    return end;
}

static Frame *push_frame(Simplifier *simplifier, Op op, Value subject) {
    uint32_t count = simplifier->frames.count;
    Frame frame = {op, .outer_section = simplifier->section, .subject = subject};
    frame.loop = op == OP_LOOP ? count + 1 : count ? VECTOR_LAST(&simplifier->frames).loop : 0;
    VECTOR_PUSH(&simplifier->optimizer->scratch, &simplifier->frames, frame);
    return &VECTOR_LAST(&simplifier->frames);
}

// IF

// What an ELSE or an END yields. Where that is never reached, anything will do.
static Value yielded_value(Simplifier *simplifier, const Instruction *closer) {
    if (!closer->count)
        return 0;
    const Rewriter *rewriter = &simplifier->rewriter;
    if (simplifier->is_reached)
        return rewritten(rewriter, closer->operands[0]);
    const Type *type = value_type(simplifier->module, &rewriter->old, closer->operands[0]);
    return constant_zero(simplifier->module, type);
}

static void simplify_if(Simplifier *simplifier, const Instruction *instruction) {
    Value condition = rewritten(&simplifier->rewriter, instruction->operands[0]);
    Frame *frame = push_frame(simplifier, OP_IF, recall_truth(simplifier, condition));
    frame->is_folded = is_known(simplifier->module, frame->subject);
    if (frame->is_folded) {
        simplifier->is_reached = integer_of(simplifier->module, frame->subject);
        return;
    }
    make_control(simplifier, OP_IF, instruction->immediate, condition);
    open_section(simplifier);
    note_truth(simplifier, condition, true);
}

static void simplify_else(Simplifier *simplifier, const Instruction *instruction) {
    Frame *frame = &VECTOR_LAST(&simplifier->frames);
    frame->is_divided = true;
    frame->is_left = simplifier->is_reached;
    frame->yielded = yielded_value(simplifier, instruction);
    if (frame->is_folded) {
        simplifier->is_reached = !integer_of(simplifier->module, frame->subject);
        return;
    }
    make_control(simplifier, OP_ELSE, 0, frame->yielded);
    next_section(simplifier);
    note_truth(simplifier, frame->subject, false);
    simplifier->is_reached = true;
}

static Value end_if(Simplifier *simplifier, const Frame *frame, const Instruction *end) {
    Value yielded = yielded_value(simplifier, end);
    bool is_true = frame->is_folded && integer_of(simplifier->module, frame->subject);
    bool first_goes_on = frame->is_divided ? frame->is_left : simplifier->is_reached;
    bool second_goes_on = frame->is_divided ? simplifier->is_reached : !is_true;
    simplifier->is_reached = first_goes_on || second_goes_on;
    if (frame->is_folded)
        return is_true ? frame->yielded : yielded;
    Value result =
        make_as_it_is(simplifier, &(Operation){OP_END, end->type, 0, &yielded, end->count});
    if (first_goes_on != second_goes_on)
        note_truth(simplifier, frame->subject, first_goes_on);
    return yielded == frame->yielded ? yielded : result;
}

// LOOP

// GLSL ES 1.00 has only loops that count, so there a step stays even if it is never reached.
static void simplify_loop(Simplifier *simplifier, Value old, uint32_t form) {
    Frame *loop = push_frame(simplifier, OP_LOOP, 0);
    loop->has_continue = form == FORM_FOR && simplifier->optimizer->options.has_static_indexing;
    note_loop_writes(simplifier, old);
    copy_control(simplifier, old);
    open_section(simplifier);
}

// Text can put the test and the CONTINUING in a header only if they share no values with the body.
static void simplify_loop_test(Simplifier *simplifier, const Instruction *test) {
    Frame *loop = &VECTOR_LAST(&simplifier->frames);
    Value condition = recall_truth(simplifier, rewritten(&simplifier->rewriter, test->operands[0]));
    if (condition != constant_bool(simplifier->module, true))
        make_control(simplifier, OP_BREAK_UNLESS, 0, condition);
    if (condition == constant_bool(simplifier->module, false))
        simplifier->is_reached = false;
    if (simplifier->optimizer->options.is_for_text && !loop->is_tested)
        next_section(simplifier);
    loop->is_tested = true;
    note_truth(simplifier, condition, true);
}

// What follows a CONTINUE in the body has not always run.
static void simplify_continuing(Simplifier *simplifier, Value old) {
    const Frame *loop = &VECTOR_LAST(&simplifier->frames);
    copy_control(simplifier, old);
    if (loop->has_continue || simplifier->optimizer->options.is_for_text)
        next_section(simplifier);
    simplifier->is_reached |= loop->has_continue;
}

// SWITCH

// The CASE at which a known selector enters, or 0.
static Value find_taken_case(const Simplifier *simplifier, Value opener, Value selector) {
    const Function *old = &simplifier->rewriter.old;
    Value fallback = 0;
    for (Value at = opener + 1; old->code.items[at].op == OP_CASE; at = section_end(old, at + 1)) {
        const Instruction *labels = &old->code.items[at];
        fallback = labels->immediate ? at : fallback;
        for (uint32_t i = 0; i < labels->count; i++) {
            if (constant_at(simplifier->module, operands_of(old, labels)[i])->bits ==
                constant_at(simplifier->module, selector)->bits)
                return at;
        }
    }
    return fallback;
}

// Whether the code from a CASE on leaves its switch only by a BREAK that stands directly in it.
static bool runs_straight(const Function *function, Value taken) {
    uint32_t depth = 0;
    for (Value at = taken;; at++) {
        Op op = function->code.items[at].op;
        if (op == OP_BREAK || (op == OP_END && depth == 0))
            return depth == 0;
        if (op == OP_LOOP || op == OP_SWITCH)
            at = construct_end(function, at);
        depth += op == OP_IF;
        depth -= op == OP_END;
    }
}

// The frame of a folded switch has the CASE that is taken as its subject.
static void simplify_switch(Simplifier *simplifier, Value old, const Instruction *instruction) {
    Value selector = rewritten(&simplifier->rewriter, instruction->operands[0]);
    bool is_decided = is_known(simplifier->module, selector);
    Value taken = is_decided ? find_taken_case(simplifier, old, selector) : 0;
    Frame *frame = push_frame(simplifier, OP_SWITCH, taken);
    frame->is_folded = is_decided && (!taken || runs_straight(&simplifier->rewriter.old, taken));
    if (frame->is_folded) {
        frame->is_left = !taken;
        simplifier->is_reached = false;
        return;
    }
    copy_control(simplifier, old);
    open_section(simplifier);
}

static void simplify_case(Simplifier *simplifier, Value old) {
    const Frame *frame = &VECTOR_LAST(&simplifier->frames);
    if (frame->is_folded) {
        simplifier->is_reached |= old == frame->subject;
        return;
    }
    copy_control(simplifier, old);
    next_section(simplifier);
    simplifier->is_reached = true;
}

// All constructs

static Value simplify_end(Simplifier *simplifier, Value old, const Instruction *end) {
    Frame frame = simplifier->frames.items[--simplifier->frames.count];
    if (!frame.is_folded) {
        simplifier->is_open.items[simplifier->section] = false;
        simplifier->section = frame.outer_section;
    }
    if (frame.op == OP_IF)
        return end_if(simplifier, &frame, end);
    simplifier->is_reached |= !frame.is_folded || frame.is_left;
    return frame.is_folded ? 0 : copy_control(simplifier, old);
}

static void simplify_exit(Simplifier *simplifier, Value old, Op op) {
    Frame *frame = simplifier->frames.count ? &VECTOR_LAST(&simplifier->frames) : NULL;
    simplifier->is_reached = false;
    if (frame && op == OP_BREAK && frame->op == OP_SWITCH && frame->is_folded) {
        frame->is_left = true;
        return;
    }
    if (frame && op == OP_CONTINUE)
        simplifier->frames.items[frame->loop - 1].has_continue = true;
    copy_control(simplifier, old);
}

Value simplify_control(Simplifier *simplifier, Value old) {
    const Instruction *instruction = &simplifier->rewriter.old.code.items[old];
    switch (instruction->op) {
    case OP_IF:
        simplify_if(simplifier, instruction);
        break;
    case OP_ELSE:
        simplify_else(simplifier, instruction);
        break;
    case OP_LOOP:
        simplify_loop(simplifier, old, instruction->immediate % HINT_FLATTEN);
        break;
    case OP_BREAK_UNLESS:
        simplifier->jump_time = ++simplifier->clock;
        simplify_loop_test(simplifier, instruction);
        break;
    case OP_CONTINUING:
        simplify_continuing(simplifier, old);
        break;
    case OP_SWITCH:
        simplify_switch(simplifier, old, instruction);
        break;
    case OP_CASE:
        simplify_case(simplifier, old);
        break;
    case OP_END:
        simplifier->rewriter.renamed[old] = simplify_end(simplifier, old, instruction);
        break;
    default:
        simplifier->jump_time = ++simplifier->clock;
        simplify_exit(simplifier, old, instruction->op);
        break;
    }
    return simplifier->is_reached ? old + 1 : skip_section(simplifier, old + 1);
}
