// The walk over a module's declarations, and the ways of reporting errors.

#include "front/wgsl/check/checker.h"

#include "front/suggest.h"

WgslOperand wgsl_error(WgslChecker *checker, NodeId node, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(checker->diagnostics, SEVERITY_ERROR, code, wgsl_node_span(checker, node), pattern,
                arguments);
    va_end(arguments);
    return wgsl_faulty(node);
}

void wgsl_error_at(WgslChecker *checker, uint32_t token, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(checker->diagnostics, SEVERITY_ERROR, code, wgsl_span(checker, token), pattern,
                arguments);
    va_end(arguments);
}

void wgsl_error_about(WgslChecker *checker, uint32_t token, Code code, const char *fault) {
    wgsl_error_at(checker, token, code, "'%s' %s", wgsl_text(checker, token), fault);
}

void wgsl_note_at(WgslChecker *checker, uint32_t token, const char *text) {
    report_note(checker->diagnostics, wgsl_span(checker, token), "%s", text);
}

void wgsl_note_in(WgslChecker *checker, NodeId node, const char *text) {
    report_note(checker->diagnostics, wgsl_node_span(checker, node), "%s", text);
}

void wgsl_fault(WgslChecker *checker, Phase phase, NodeId node, Code code, const char *pattern,
                ...) {
    if (phase >= checker->unevaluated)
        return;
    Span span = wgsl_node_span(checker, node);
    va_list arguments;
    va_start(arguments, pattern);
    if (phase == PHASE_CONST) {
        report_list(checker->diagnostics, SEVERITY_ERROR, code, span, pattern, arguments);
    } else {
        Text message = text_create(checker->arena);
        text_format_list(&message, pattern, arguments);
        Fault fault = {code, span, text_string(&message), "that comes of the values of overrides"};
        VECTOR_PUSH(checker->arena, &checker->declaration->faults, fault);
    }
    va_end(arguments);
}

bool wgsl_require_extension(WgslChecker *checker, WgslExtension extension, uint32_t token) {
    if (checker->extensions >> extension & 1)
        return true;
    const char *name = WGSL_EXTENSION_NAMES[extension];
    wgsl_error_at(checker, token, CODE_UNAVAILABLE, "'%s' needs the extension '%s'",
                  wgsl_text(checker, token), name);
    report_help(checker->diagnostics, "start the module with 'enable %s;'", name);
    checker->extensions |= BIT(extension); // once is enough
    return false;
}

int wgsl_choose_word(WgslChecker *checker, NodeId word, const char *what,
                     const char *const *words) {
    const Node *node = wgsl_node(checker, word);
    const char *text = wgsl_text(checker, node->token);
    for (int i = 0; words[i] && !node->a; i++) {
        if (strcmp(words[i], text) == 0)
            return i;
    }
    wgsl_error(checker, word, CODE_UNDECLARED, "there is no %s '%s%s%s'", what, text,
               node->a ? "." : "",
               node->a ? wgsl_text(checker, wgsl_node(checker, node->a)->token) : "");
    Text list = text_create(checker->arena);
    Suggestion suggestion = suggestion_for(text);
    for (int i = 0; words[i]; i++) {
        text_format(&list, "%s%s", i ? ", " : "", words[i]);
        suggestion_consider(&suggestion, words[i]);
    }
    report_help(checker->diagnostics, "choose from: %s", text_string(&list));
    suggestion_report(&suggestion, checker->diagnostics);
    return -1;
}

static void check_module_constant(WgslChecker *checker, const Node *node) {
    WgslSymbol *symbol = &checker->declaration->symbol;
    symbol->operand = wgsl_constant(checker, node);
    symbol->kind = WGSL_SYMBOL_VALUE;
    if (!wgsl_is_faulty(&symbol->operand) && !wgsl_is_abstract(symbol->operand.type))
        VECTOR_PUSH(checker->arena, &checker->module->named_constants,
                    (NamedConstant){symbol->binding.name, symbol->operand.value});
}

static void check_wgsl_declaration(WgslChecker *checker, WgslDeclaration *declaration) {
    const Node *node = wgsl_node(checker, wgsl_bare_node(&checker->unit->ast, declaration->node));
    checker->declaration = declaration;
    checker->builder.position = checker->tokens[node->token].position;
    switch (node->kind) {
    case WGSL_NODE_FUNCTION:
        wgsl_check_function(checker, node);
        return;
    case WGSL_NODE_VAR:
        wgsl_check_global(checker, node);
        return;
    case WGSL_NODE_OVERRIDE:
        wgsl_check_override(checker, node);
        return;
    case WGSL_NODE_STRUCT:
        wgsl_check_struct(checker, node);
        break;
    case WGSL_NODE_CONST:
        check_module_constant(checker, node);
        break;
    case WGSL_NODE_ALIAS:
        declaration->symbol.operand.type = wgsl_type(checker, node->a);
        declaration->symbol.kind = WGSL_SYMBOL_TYPE;
        break;
    default:
        wgsl_assertion(checker, node);
        break;
    }
    if (wgsl_node(checker, declaration->node)->kind == WGSL_NODE_ATTRIBUTED)
        wgsl_read_attributes(checker, declaration->node, 0, "this kind of declaration");
}

static bool names_uniform_function(const Names *names) {
    for (Name name = 1; name < names->entries.count; name++) {
        const WgslWord *word = wgsl_word(names, name);
        if (WGSL_BUILT_IN_FUNCTIONS[word->function].properties &
            (WGSL_DERIVES | WGSL_SYNCHRONIZES | WGSL_COOPERATES))
            return true;
    }
    return false;
}

void wgsl_check(WgslUnit *unit) {
    Module *module = unit->module;
    WgslChecker checker = {.unit = unit,
                           .module = module,
                           .arena = module->arena,
                           .diagnostics = unit->diagnostics,
                           .nodes = unit->ast.nodes.items,
                           .tokens = unit->tokens.items,
                           .builder = {.module = module},
                           .scopes = {.names = &module->names, .depth = 1},
                           .overloads = {.module = module,
                                         .conversions = &WGSL_CONVERSIONS,
                                         .shape_sets = WGSL_SHAPE_SETS},
                           .uniformity = {.unit = unit, .arena = module->arena},
                           .extensions = BIT(WGSL_EXTENSION_NONE),
                           .unevaluated = PHASE_RUN_TIME};

    module->proven_uniform = BIT(UNIFORM_KIND_COUNT) - 1;
    checker.uniformity.is_needed = names_uniform_function(&module->names);
    wgsl_check_directives(&checker);
    wgsl_order_declarations(&checker);
    wgsl_begin_overrides(&checker);

    // Outside functions, expressions leave code only if they are faulty or wait for specialization.
    Function *outside = NEW(checker.arena, Function);
    for (uint32_t i = 0; i < checker.ordered.count; i++) {
        outside->code.count = 0;
        outside->operands.count = 0;
        builder_begin(&checker.builder, outside, 8);
        if (!checker.ordered.items[i]->is_in_cycle)
            check_wgsl_declaration(&checker, checker.ordered.items[i]);
    }
    wgsl_finish_overrides(&checker);
    wgsl_answer_alias_questions(&checker);
}
