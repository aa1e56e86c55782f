// Declaring names, and saying what is wrong with one that is not what its place needs.

#include "front/suggest.h"
#include "front/wgsl/check/checker.h"

void wgsl_bind(WgslChecker *checker, WgslSymbol *symbol) {
    const WgslSymbol *earlier = wgsl_lookup(checker, symbol->token);
    Name name = checker->tokens[symbol->token].name;
    if (!earlier || earlier->binding.depth != checker->scopes.depth) {
        scope_bind(&checker->scopes, &symbol->binding, name);
        return;
    }
    symbol->binding.name = name;
    wgsl_error_at(checker, symbol->token, CODE_REDECLARED, "'%s' is declared twice",
                  wgsl_text(checker, symbol->token));
    report_note(checker->diagnostics, wgsl_span(checker, earlier->token), "the first is here");
}

WgslSymbol *wgsl_declare_local(WgslChecker *checker, uint32_t token, WgslOperand operand) {
    WgslSymbol *symbol = arena_allocate(checker->arena, sizeof *symbol);
    const WgslLoop *loop = checker->loop;
    bool is_skipped = loop && loop->first_continue && loop->scope_depth == checker->scopes.depth;
    *symbol = (WgslSymbol){.kind = WGSL_SYMBOL_VALUE,
                           .token = token,
                           .operand = operand,
                           .skipping_loop = is_skipped ? loop : NULL};
    wgsl_bind(checker, symbol);
    return symbol;
}

const WgslPredeclared *wgsl_predeclared(const WgslChecker *checker, NodeId name) {
    const Node *node = wgsl_node(checker, name);
    bool is_free = node->kind == WGSL_NODE_NAME && !wgsl_lookup(checker, node->token);
    return &WGSL_PREDECLARED[is_free ? wgsl_word_at(checker, node->token)->predeclared : 0];
}

// What other shading languages call things that WGSL has under another name.
static const char *wgsl_name_for(const char *foreign) {
    static const char names[][2][20] = {
        {"float", "f32"},
        {"int", "i32"},
        {"uint", "u32"},
        {"half", "f16"},
        {"float2", "vec2f"},
        {"float3", "vec3f"},
        {"float4", "vec4f"},
        {"ivec2", "vec2i"},
        {"uvec3", "vec3u"},
        {"mat3", "mat3x3f"},
        {"mat4", "mat4x4f"},
        {"lerp", "mix"},
        {"frac", "fract"},
        {"rsqrt", "inverseSqrt"},
        {"dFdx", "dpdx"},
        {"dFdy", "dpdy"},
        {"texture", "textureSample"},
        {"texelFetch", "textureLoad"},
        {"barrier", "workgroupBarrier"},
    };
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i][0], foreign) == 0)
            return names[i][1];
    }
    return NULL;
}

static void report_undeclared_wgsl(WgslChecker *checker, uint32_t token) {
    NameEntry *entry = name_entry(&checker->module->names, checker->tokens[token].name);
    if (entry->is_excused)
        return;
    entry->is_excused = true;
    wgsl_error_at(checker, token, CODE_UNDECLARED, "'%s' is not declared", entry->text);
    Suggestion suggestion = suggestion_for(entry->text);
    for (uint32_t i = checker->scopes.bindings.count; i-- > 0;)
        suggestion_consider(&suggestion, name_text(&checker->module->names,
                                                   checker->scopes.bindings.items[i]->name));
    for (uint32_t i = 1; i < WGSL_WORD_COUNT; i++) {
        if (WGSL_WORDS[i].function || WGSL_WORDS[i].predeclared)
            suggestion_consider(&suggestion, WGSL_WORD_SPELLINGS + WGSL_WORDS[i].text);
    }
    if (wgsl_name_for(entry->text))
        suggestion.best = wgsl_name_for(entry->text);
    suggestion_report(&suggestion, checker->diagnostics);
}

static const char *word_kind_text(WgslWordKind kind) {
    switch (kind) {
    case WGSL_WORD_SPACE:
        return "an address space";
    case WGSL_WORD_ACCESS:
        return "an access mode";
    case WGSL_WORD_FORMAT:
        return "a texel format";
    default:
        return "a type";
    }
}

WgslOperand wgsl_misused(WgslChecker *checker, NodeId node, const char *wanted) {
    static const char kinds[][12] = {"", "a type", "a value", "a function"};
    uint32_t token = wgsl_node(checker, node)->token;
    if (wgsl_node(checker, node)->kind == NODE_ERROR)
        return wgsl_faulty(node);
    if (wgsl_node(checker, node)->kind != WGSL_NODE_NAME)
        return wgsl_error(checker, node, CODE_MISUSED_NAME, "%s is needed here, not a value",
                          wanted);
    const WgslSymbol *symbol = wgsl_lookup(checker, token);
    const WgslWord *word = wgsl_word_at(checker, token);
    if (!symbol && !word->function && !word->predeclared) {
        report_undeclared_wgsl(checker, token);
    } else if (!symbol || symbol->kind != WGSL_SYMBOL_FAULTY) {
        const char *kind = symbol ? kinds[symbol->kind]
                           : word->function
                               ? kinds[WGSL_SYMBOL_FUNCTION]
                               : word_kind_text(WGSL_PREDECLARED[word->predeclared].kind);
        wgsl_error_at(checker, token, CODE_MISUSED_NAME, "'%s' is %s, not %s",
                      wgsl_text(checker, token), kind, wanted);
        if (symbol)
            report_note(checker->diagnostics, wgsl_span(checker, symbol->token),
                        "it is declared here");
    }
    return wgsl_faulty(node);
}

bool wgsl_has_no_template(WgslChecker *checker, NodeId name) {
    const Node *node = wgsl_node(checker, name);
    if (node->a)
        wgsl_error(checker, name, CODE_MISUSED_NAME, "'%s' takes no template arguments",
                   wgsl_text(checker, node->token));
    return !node->a;
}

int wgsl_enumerant(WgslChecker *checker, NodeId node, WgslWordKind kind) {
    const WgslPredeclared *row = wgsl_predeclared(checker, node);
    if (row->kind == kind)
        return wgsl_has_no_template(checker, node) ? row->value : -1;
    wgsl_misused(checker, node, word_kind_text(kind));
    return -1;
}
