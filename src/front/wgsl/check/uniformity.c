// Searches a function's uniformity graph, and explains what it finds.

#include "front/wgsl/check/uniformity.h"

Cause add_cause(Uniformity *uniformity, Reason reason, uint32_t token, Cause a, Cause b) {
    if (!uniformity->is_active)
        return 0;
    VECTOR_PUSH(uniformity->arena, &uniformity->nodes,
                (CauseNode){.a = a, .b = b, .token = token, .reason = (uint8_t)reason});
    return uniformity->nodes.count - 1;
}

Cause varying_cause(Uniformity *uniformity, Reason reason, uint32_t token, uint32_t groups) {
    Cause cause = groups ? add_cause(uniformity, reason, token, 0, 0) : 0;
    if (cause)
        uniformity->nodes.items[cause].groups = (uint8_t)groups;
    return cause;
}

void begin_uniformity(Uniformity *uniformity) {
    uniformity->is_active = uniformity->is_needed;
    uniformity->nodes.count = 0;
    uniformity->requirements.count = 0;
    add_cause(uniformity, REASON_JOIN, 0, 0, 0);
    uniformity->flow = add_cause(uniformity, REASON_INPUT, 0, 0, 0);
}

void require_uniform(Uniformity *uniformity, Requirement requirement) {
    if (!uniformity->is_active || requirement.level == LEVEL_OFF)
        return;
    requirement.cause = join_causes(uniformity, requirement.cause, uniformity->flow);
    VECTOR_PUSH(uniformity->arena, &uniformity->requirements, requirement);
}

// Searching

static void visit_cause(Uniformity *uniformity, Cause cause, Cause from) {
    CauseNode *node = &uniformity->nodes.items[cause];
    if (!cause || node->visit == uniformity->visit)
        return;
    node->visit = uniformity->visit;
    node->found_from = from;
    VECTOR_PUSH(uniformity->arena, &uniformity->queue, cause);
}

// Leaves in the queue, nearest first, all that `start` depends on and that this visit has not seen.
static void search_causes(Uniformity *uniformity, Cause start) {
    uniformity->queue.count = 0;
    visit_cause(uniformity, start, 0);
    for (uint32_t next = 0; next < uniformity->queue.count; next++) {
        Cause cause = uniformity->queue.items[next];
        const CauseNode *node = &uniformity->nodes.items[cause];
        if (node->reason < REASON_INPUT) {
            visit_cause(uniformity, node->a, cause);
            visit_cause(uniformity, node->b, cause);
        }
    }
}

Influence influence_on(Uniformity *uniformity, Cause cause) {
    Influence influence = {0};
    uniformity->visit++;
    search_causes(uniformity, cause);
    for (uint32_t i = 0; i < uniformity->queue.count; i++) {
        const CauseNode *node = &uniformity->nodes.items[uniformity->queue.items[i]];
        influence.varying_groups |= node->groups;
        if (node->reason == REASON_INPUT && node->b)
            VECTOR_PUSH(uniformity->arena, &influence.inputs, node->b);
    }
    return influence;
}

Cause apply_influence(Uniformity *uniformity, const Influence *influence, const Cause *inputs,
                      Reason reason, uint32_t token) {
    Cause cause = varying_cause(uniformity, reason, token, influence->varying_groups);
    // Nothing is less uniform than what varies in every group.
    for (uint32_t i = 0;
         influence->varying_groups != WGSL_GROUPS_ALL && i < influence->inputs.count; i++)
        cause = join_causes(uniformity, cause, inputs[influence->inputs.items[i]]);
    return cause;
}

// Explaining

static const char *spelling_at(const Uniformity *uniformity, uint32_t token) {
    return token_text(&uniformity->unit->module->names, &uniformity->unit->tokens.items[token]);
}

PRINTF_LIKE(4, 5)
static void report_at_level(const Uniformity *uniformity, FilterLevel level, uint32_t token,
                            const char *pattern, ...) {
    static const Severity severities[] = {SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE};
    va_list arguments;
    va_start(arguments, pattern);
    report_list(uniformity->unit->diagnostics, severities[level], CODE_UNIFORMITY,
                span_of_token(&uniformity->unit->tokens, token), pattern, arguments);
    va_end(arguments);
}

static void explain_step(const Uniformity *uniformity, const CauseNode *node) {
    static const char before[][48] = {
        [REASON_CONDITION] = "control flow depends on the condition of this '",
        [REASON_ASSIGNMENT] = "which depends on what is given to '",
        [REASON_STAGE_INPUT] = "the input '",
        [REASON_MUTABLE_VARIABLE] = "'",
        [REASON_RESULT] = "the result of '",
        [REASON_CALLEE_WRITES] = "what '",
    };
    static const char after[][64] = {
        [REASON_CONDITION] = "'",
        [REASON_ASSIGNMENT] = "' here",
        [REASON_STAGE_INPUT] = "' differs between invocations",
        [REASON_MUTABLE_VARIABLE] = "' can be written, and so may differ between invocations",
        [REASON_RESULT] = "' may differ between invocations",
        [REASON_CALLEE_WRITES] = "' writes through a pointer may differ between invocations",
    };
    report_note(uniformity->unit->diagnostics,
                span_of_token(&uniformity->unit->tokens, node->token), "%s%s%s",
                before[node->reason], spelling_at(uniformity, node->token), after[node->reason]);
}

enum {
    MOST_EXPLAINED_STEPS = 8
};

// The steps from a requirement to the source that its search found: the first few, and the last.
static void explain_path(const Uniformity *uniformity, Cause source) {
    U32Vector steps = {0};
    for (Cause cause = source; cause; cause = uniformity->nodes.items[cause].found_from) {
        if (uniformity->nodes.items[cause].reason != REASON_JOIN)
            VECTOR_PUSH(uniformity->arena, &steps, cause);
    }
    for (uint32_t i = steps.count; i-- > 0;) {
        if (i == 0 || steps.count - i < MOST_EXPLAINED_STEPS)
            explain_step(uniformity, &uniformity->nodes.items[steps.items[i]]);
    }
}

COLD static void report_unmet(const Uniformity *uniformity, const Requirement *outermost,
                              Cause source) {
    VECTOR(const Requirement *) calls = {0};
    for (const Requirement *call = outermost; call; call = call->inner)
        VECTOR_PUSH(uniformity->arena, &calls, call);
    const Requirement *built_in = calls.items[--calls.count];
    Diagnostics *diagnostics = uniformity->unit->diagnostics;
    const char *name = spelling_at(uniformity, built_in->token);
    const char *within = built_in->group == WGSL_GROUPS_SUBGROUP ? " within the subgroup" : "";
    if (built_in->input)
        report_at_level(uniformity, outermost->level, built_in->token,
                        "argument %u of '%s' must be uniform%s", (built_in->input + 1) / 2, name,
                        within);
    else
        report_at_level(uniformity, outermost->level, built_in->token,
                        "'%s' must be called in control flow that is uniform%s", name, within);
    if (strncmp(name, "textureSample", strlen("textureSample")) == 0)
        report_help(diagnostics, "sample before the branch, give the level or the gradients "
                                 "yourself, or add 'diagnostic(off, derivative_uniformity);'");

    for (uint32_t i = calls.count; i-- > 0;) {
        const Requirement *call = calls.items[i];
        Span span = span_of_token(&uniformity->unit->tokens, call->token);
        if (i > 0 && calls.count - i >= MOST_EXPLAINED_STEPS)
            continue;
        if (call->input)
            report_note(diagnostics, span, "that depends on argument %u of this call of '%s'",
                        (call->input + 1) / 2, spelling_at(uniformity, call->token));
        else
            report_note(diagnostics, span, "it is reached through this call of '%s'",
                        spelling_at(uniformity, call->token));
    }
    explain_path(uniformity, source);
}

// Requirements

// What an earlier requirement of this visit has reached is settled, and is no news.
static void settle_requirement(Uniformity *uniformity, const Requirement *requirement,
                               UniformitySummary *summary) {
    search_causes(uniformity, requirement->cause);
    const Requirement *kept = NULL;
    Cause source = 0;
    for (uint32_t i = 0; i < uniformity->queue.count; i++) {
        const CauseNode *node = &uniformity->nodes.items[uniformity->queue.items[i]];
        if (!source && node->groups & requirement->group)
            source = uniformity->queue.items[i];
        if (node->reason != REASON_INPUT)
            continue;
        if (!kept)
            kept = arena_copy(uniformity->arena, requirement, sizeof *requirement);
        VECTOR_PUSH(uniformity->arena, &summary->requirements,
                    (Requirement){.input = node->b,
                                  .level = requirement->level,
                                  .group = requirement->group,
                                  .inner = kept});
    }
    if (source)
        report_unmet(uniformity, requirement, source);
}

void settle_requirements(Uniformity *uniformity, UniformitySummary *summary) {
    for (uint32_t group = WGSL_GROUPS_WORKGROUP; group <= WGSL_GROUPS_SUBGROUP; group++) {
        uniformity->visit++;
        for (uint32_t level = LEVEL_ERROR; level < LEVEL_OFF; level++) {
            for (uint32_t i = 0; i < uniformity->requirements.count; i++) {
                const Requirement *requirement = &uniformity->requirements.items[i];
                if (requirement->group == group && requirement->level == level)
                    settle_requirement(uniformity, requirement, summary);
            }
        }
    }
}
