// The attributes of functions, and those that give a loop a count.

#include "front/glsl/check/extensions/extensions.h"

bool read_loop_count(Checker *checker, const Node *attribute, LoopCounts *counts) {
    Special name = word_at(checker, attribute->token)->special;
    if (name < SPECIAL_DEPENDENCY_LENGTH || name > SPECIAL_WAIT_QUEUES)
        return false;
    LoopCount kind = (LoopCount)(name - SPECIAL_DEPENDENCY_LENGTH);
    bool is_of_queues = kind == LOOP_WAIT_QUEUES;
    Feature feature = is_of_queues                     ? FEATURE_WAIT_QUEUES
                      : kind == LOOP_DEPENDENCY_LENGTH ? FEATURE_ATTRIBUTES
                                                       : FEATURE_LOOP_COUNTS;
    if (!has(checker, feature) || (!attribute->a && !is_of_queues))
        return false;
    const char *what = text_at(checker, attribute->token);
    uint32_t *number = &counts->numbers[kind];
    if (attribute->a && !check_known_integer(checker, attribute->a, what, INT32_MAX, number))
        return true;
    if (*number == 0 && !is_of_queues)
        error_in(checker, attribute->a, CODE_QUALIFIER, "%s must be at least 1", what);
    counts->given |= BIT(kind);
    return true;
}

uint32_t add_loop_counts(Checker *checker, uint32_t hints, LoopCounts counts, uint32_t token) {
    enum {
        MOST_IN_HINTS = MAX_IMMEDIATE >> HINT_DEPENDENCY_LENGTH_SHIFT
    };
    Module *module = checker->module;
    uint32_t length = counts.numbers[LOOP_DEPENDENCY_LENGTH];
    if (counts.given <= BIT(LOOP_DEPENDENCY_LENGTH) && length <= MOST_IN_HINTS)
        return hints | length << HINT_DEPENDENCY_LENGTH_SHIFT;
    if (module->loop_counts.count > MOST_IN_HINTS) {
        error_at(checker, token, CODE_LIMIT, "at most %d loops can have counts", MOST_IN_HINTS + 1);
        return hints;
    }
    VECTOR_PUSH(checker->arena, &module->loop_counts, counts);
    return hints | HINT_HAS_COUNTS |
           (module->loop_counts.count - 1) << HINT_DEPENDENCY_LENGTH_SHIFT;
}

static void read_inlining(Checker *checker, uint32_t token, uint8_t hint, Function *function) {
    if (!require(checker, FEATURE_FUNCTION_CONTROL, token, NULL))
        return;
    if (function->hints & ~hint)
        error_at(checker, token, CODE_QUALIFIER,
                 "a function cannot be both 'inline' and 'noinline'");
    function->hints = hint;
}

void check_function_attributes(Checker *checker, NodeList attributes, Function *function) {
    for (uint32_t i = 0; i < attributes.count; i++) {
        uint32_t token = node_at(checker, attributes.items[i])->token;
        Special name = word_at(checker, token)->special;
        bool reconverges = name == SPECIAL_MAXIMALLY_RECONVERGES;
        if (name == SPECIAL_INLINE || name == SPECIAL_NO_INLINE)
            read_inlining(checker, token, name == SPECIAL_INLINE ? HINT_FLATTEN : HINT_DONT_FLATTEN,
                          function);
        else if (!reconverges && name != SPECIAL_SUBGROUP_UNIFORM_CONTROL_FLOW)
            warning_at(checker, token, CODE_QUALIFIER,
                       "the attribute '%s' means nothing on a function", text_at(checker, token));
        else if (require(checker,
                         reconverges ? FEATURE_MAXIMAL_RECONVERGENCE : FEATURE_UNIFORM_CONTROL_FLOW,
                         token, NULL))
            checker->entry.modes |= BIT64(reconverges ? MODE_MAXIMAL_RECONVERGENCE
                                                      : MODE_SUBGROUP_UNIFORM_CONTROL_FLOW);
    }
}
