// 'enable', 'requires', and diagnostic filters.

#include "front/suggest.h"
#include "front/wgsl/check/checker.h"

static const char *const FILTERED_RULES[FILTERED_RULE_COUNT] = {"derivative_uniformity",
                                                                "subgroup_uniformity"};

// A rule of two words belongs to some other implementation, and is no news.
static void set_filter_level(WgslChecker *checker, const Node *rule, FilterLevel level) {
    if (rule->a)
        return;
    const char *name = wgsl_text(checker, rule->token);
    Suggestion suggestion = suggestion_for(name);
    for (uint32_t i = 0; i < FILTERED_RULE_COUNT; i++) {
        if (strcmp(name, FILTERED_RULES[i]) == 0) {
            checker->filters.levels[i] = (uint8_t)level;
            if (level != LEVEL_ERROR)
                checker->module->proven_uniform &= (uint8_t)~BIT(UNIFORM_DERIVATIVES + i);
            return;
        }
        suggestion_consider(&suggestion, FILTERED_RULES[i]);
    }
    report_warning(checker->diagnostics, wgsl_span(checker, rule->token), CODE_UNDECLARED,
                   "there is no diagnostic rule '%s'", name);
    suggestion_report(&suggestion, checker->diagnostics);
}

void wgsl_apply_filter(WgslChecker *checker, NodeId filter, Map *seen, bool may_repeat) {
    static const char *const levels[] = {"error", "warning", "info", "off", NULL};
    NodeList words = wgsl_list(checker, wgsl_node(checker, filter)->a);
    if (words.count != 2) {
        wgsl_error(checker, filter, CODE_DIRECTIVE, "'diagnostic' takes a severity and a rule");
        return;
    }
    int level = wgsl_choose_word(checker, words.items[0], "severity", levels);
    if (level < 0)
        return;
    const Node *rule = wgsl_node(checker, words.items[1]);
    Name second = rule->a ? checker->tokens[wgsl_node(checker, rule->a)->token].name : 0;
    uint64_t key = (uint64_t)second << 32 | checker->tokens[rule->token].name;
    NodeId earlier = map_claim(checker->arena, seen, key, words.items[0]);
    uint32_t severity = wgsl_node(checker, words.items[0])->token;
    if (!earlier) {
        set_filter_level(checker, rule, (FilterLevel)level);
    } else if (!may_repeat || checker->tokens[wgsl_node(checker, earlier)->token].name !=
                                  checker->tokens[severity].name) {
        wgsl_error(checker, words.items[1], CODE_DIRECTIVE,
                   "this rule has a severity here already");
        wgsl_note_in(checker, earlier, "it is given here");
    }
}

static void enable_wgsl_extension(WgslChecker *checker, NodeId word) {
    int extension = wgsl_choose_word(checker, word, "extension", WGSL_EXTENSION_NAMES);
    if (extension >= 0)
        checker->extensions |= BIT(extension);
    if (extension == WGSL_EXTENSION_SUBGROUP_SIZE_CONTROL)
        checker->extensions |= BIT(WGSL_EXTENSION_SUBGROUPS);
}

void wgsl_check_directives(WgslChecker *checker) {
    NodeList items = wgsl_list(checker, checker->unit->ast.declarations);
    Map filtered = {0};
    bool is_late = false;
    for (uint32_t i = 0; i < items.count; i++) {
        const Node *node = wgsl_node(checker, items.items[i]);
        if (node->kind != WGSL_NODE_DIRECTIVE) {
            is_late |= node->kind != NODE_ERROR;
            continue;
        }
        if (is_late)
            wgsl_error_about(checker, node->token, CODE_DIRECTIVE,
                             "must come before all declarations");
        TokenKind keyword = checker->tokens[node->token].kind;
        if (keyword == TOKEN_DIAGNOSTIC) {
            wgsl_apply_filter(checker, items.items[i], &filtered, true);
            continue;
        }
        NodeList words = wgsl_list(checker, node->a);
        for (uint32_t j = 0; j < words.count; j++) {
            if (keyword == TOKEN_ENABLE)
                enable_wgsl_extension(checker, words.items[j]);
            else
                wgsl_choose_word(checker, words.items[j], "language feature",
                                 WGSL_LANGUAGE_FEATURES);
        }
    }
}
