// What all attributes have in common: where they may stand, and their arguments.

#include "front/suggest.h"
#include "front/wgsl/check/checker.h"

COLD static void report_unknown_attribute(WgslChecker *checker, uint32_t token) {
    const char *name = wgsl_text(checker, token);
    wgsl_error_at(checker, token, CODE_ATTRIBUTE, "there is no attribute '@%s'", name);
    Suggestion suggestion = suggestion_for(name);
    for (uint32_t i = 1; i < WGSL_ATTRIBUTE_COUNT; i++)
        suggestion_consider(&suggestion, WGSL_ATTRIBUTES[i].name);
    suggestion_report(&suggestion, checker->diagnostics);
}

// Gives WGSL_AT_UNKNOWN for one that is faulty.
static WgslAttribute identify_attribute(WgslChecker *checker, const Node *node, uint32_t allowed,
                                        const char *what) {
    WgslAttribute attribute = wgsl_word_at(checker, node->token)->attribute;
    const WgslAttributeInfo *info = &WGSL_ATTRIBUTES[attribute];
    uint32_t count = wgsl_list(checker, node->a).count;
    if (attribute == WGSL_AT_UNKNOWN)
        report_unknown_attribute(checker, node->token);
    else if (!(allowed >> attribute & 1))
        wgsl_error_at(checker, node->token, CODE_ATTRIBUTE, "'@%s' cannot be applied to %s",
                      info->name, what);
    else if (count < info->fewest || count > info->most)
        wgsl_error_at(checker, node->token, CODE_ATTRIBUTE, "'@%s' takes %s%u argument%s, not %u",
                      info->name,
                      info->fewest == info->most ? ""
                      : count > info->most       ? "at most "
                                                 : "at least ",
                      count > info->most ? info->most : info->fewest,
                      (count > info->most ? info->most : info->fewest) == 1 ? "" : "s", count);
    else
        return attribute;
    return WGSL_AT_UNKNOWN;
}

WgslAttributes wgsl_read_attributes(WgslChecker *checker, NodeId node, uint32_t allowed,
                                    const char *what) {
    WgslAttributes attributes = {0};
    if (wgsl_node(checker, node)->kind != WGSL_NODE_ATTRIBUTED)
        return attributes;
    NodeList list = wgsl_list(checker, wgsl_node(checker, node)->a);
    Map filtered = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        const Node *item = wgsl_node(checker, list.items[i]);
        WgslAttribute attribute = identify_attribute(checker, item, allowed, what);
        if (attribute == WGSL_AT_DIAGNOSTIC)
            wgsl_apply_filter(checker, list.items[i], &filtered, false);
        else if (attribute != WGSL_AT_UNKNOWN && attributes.of[attribute])
            wgsl_error_at(checker, item->token, CODE_ATTRIBUTE, "'@%s' is given twice",
                          WGSL_ATTRIBUTES[attribute].name);
        else
            attributes.of[attribute] = list.items[i];
    }
    return attributes;
}

NO_INLINE static void read_statement_attributes(WgslChecker *checker, NodeId node) {
    wgsl_read_attributes(checker, node, BIT(WGSL_AT_DIAGNOSTIC), "a statement");
}

NodeId wgsl_enter_filters(WgslChecker *checker, NodeId node) {
    if (wgsl_node(checker, node)->kind != WGSL_NODE_ATTRIBUTED)
        return node;
    read_statement_attributes(checker, node);
    return wgsl_node(checker, node)->b;
}

int64_t wgsl_attribute_number(WgslChecker *checker, NodeId attribute, uint32_t least,
                              uint32_t most) {
    if (!attribute)
        return -1;
    const Node *node = wgsl_node(checker, attribute);
    WgslOperand number = wgsl_value(checker, wgsl_list(checker, node->a).items[0]);
    if (!wgsl_require_phase(checker, &number, PHASE_CONST, "the argument of this attribute"))
        return -1;
    const char *name = wgsl_text(checker, node->token);
    if (!is_integer_scalar(number.type)) {
        wgsl_error(checker, number.node, CODE_ATTRIBUTE, "'@%s' takes an integer, not '%s'", name,
                   wgsl_type_name(checker, number.type));
        return -1;
    }
    wgsl_concretize(checker, &number);
    int64_t value = integer_of(checker->module, number.value);
    if (value >= least && value <= most)
        return value;
    wgsl_error(checker, number.node, CODE_ATTRIBUTE, "the argument of '@%s' must be at %s %u", name,
               value < least ? "least" : "most", value < least ? least : most);
    return -1;
}
