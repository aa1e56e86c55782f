// The checker's walk over a file, and its messages.

#include "front/glsl/check/checker.h"
#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

void error_at(Checker *checker, uint32_t token, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    Span span = token_span(checker->unit, token);
    report_list(checker->diagnostics, SEVERITY_ERROR, code, span, pattern, arguments);
    va_end(arguments);
}

void error_about(Checker *checker, uint32_t token, Code code, const char *fault) {
    error_at(checker, token, code, "'%s' %s", text_at(checker, token), fault);
}

Operand error_in(Checker *checker, NodeId node, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    Span span = node_span(checker->unit, node);
    report_list(checker->diagnostics, SEVERITY_ERROR, code, span, pattern, arguments);
    va_end(arguments);
    return faulty(node);
}

void warning_at(Checker *checker, uint32_t token, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    Span span = token_span(checker->unit, token);
    report_list(checker->diagnostics, SEVERITY_WARNING, code, span, pattern, arguments);
    va_end(arguments);
}

void note_at(Checker *checker, uint32_t token, const char *text) {
    report_note(checker->diagnostics, token_span(checker->unit, token), "%s", text);
}

bool require(Checker *checker, Feature feature, uint32_t token, const char *subject) {
    const Language *language = &checker->language;
    if (has_core_feature(language, feature) ||
        feature_behavior(language, feature) == BEHAVIOR_ENABLE)
        return true;
    if (!subject)
        subject = describe_token(checker->names, &checker->tokens[token]);
    Span span = token_span(checker->unit, token);
    return demand_feature(language, checker->diagnostics, feature, span, subject);
}

bool require_stage(Checker *checker, uint32_t stages, uint32_t token) {
    if (in_stage(checker, stages))
        return true;
    error_at(checker, token, CODE_STAGE, "'%s' cannot be used in a %s shader",
             text_at(checker, token), stage_long_name(checker->stage));
    Text list = text_create(checker->arena);
    for (uint32_t rest = stages; rest; rest &= rest - 1) {
        text_append(&list, rest == stages ? "" : is_power_of_two(rest) ? " and " : ", ");
        text_append(&list, stage_long_name(lowest_bit(rest)));
    }
    if (stages)
        HELP(checker, "it is for %s shaders", text_string(&list));
    return false;
}

static void follow_pragma(Checker *checker, const Directive *pragma) {
    Span span = {pragma->position, pragma->length, pragma->token};
    bool is_invariant = pragma->kind == DIRECTIVE_INVARIANT_ALL;
    checker->outputs_are_invariant |= is_invariant;
    checker->promotes_indices |= pragma->kind == DIRECTIVE_PROMOTE_INDICES;
    if (pragma->kind == DIRECTIVE_WIDE_INDEXING)
        use_wide_indexing(checker, pragma->token);
    if (!under(checker, UNDER_GL_DRIVER)) // glslang takes them anywhere

        return;
    if (pragma->kind == DIRECTIVE_TUNING && !is_at_file_scope(checker))
        report_error(checker->diagnostics, span, CODE_DIRECTIVE,
                     "this pragma must stand outside functions");
    if (is_invariant && in_stage(checker, FRAG) && under(checker, FROM_ES_300))
        report_error(checker->diagnostics, span, CODE_DIRECTIVE,
                     "in GLSL ES, a fragment shader cannot make all its outputs invariant");
}

void follow_directives(Checker *checker, uint32_t token) {
    const GlslUnit *unit = checker->unit;
    uint32_t first = checker->next_directive;
    for (; checker->next_directive < unit->directives.count; checker->next_directive++) {
        const Directive *directive = &unit->directives.items[checker->next_directive];
        if (directive->token > token)
            break;
        if (directive->kind == DIRECTIVE_EXTENSION) {
            set_behavior(&checker->language, directive->extension, directive->behavior);
            if (directive->extension == NO_EXTENSION ||
                EXTENSIONS[directive->extension].is_opengl_only)
                follow_opengl_extension(checker, directive->extension);
        } else {
            follow_pragma(checker, directive);
        }
    }
    if (checker->next_directive != first)
        settle_conversions(checker);
}

static void check_external_declaration(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    follow_directives(checker, node->token);

    while (node_at(checker, id)->kind == NODE_ATTRIBUTED)
        id = node_at(checker, id)->b;
    if (node_at(checker, id)->kind == NODE_FUNCTION) {
        Value function = check_function(checker, id);
        for (; function && node->kind == NODE_ATTRIBUTED; node = node_at(checker, node->b))
            check_function_attributes(checker, list_at(checker, node->a),
                                      function_at(checker->module, function));
    } else if (node->kind == NODE_ATTRIBUTED)
        error_at(checker, node->token, CODE_QUALIFIER,
                 "an attribute cannot stand on a declaration");
    else if (node->kind == NODE_PRECISION)
        check_precision_statement(checker, node);
    else if (node->kind == NODE_DECLARATION)
        check_declaration(checker, id);
}

// Makes main start by running the initializers of global variables that are not constant.
static void call_initializers(Checker *checker) {
    Function *initializer = function_at(checker->module, checker->initializer.function);
    if (initializer->code.count == 1 || !checker->main)
        return;
    initializer->name = intern_string(checker->names, "initialize_globals");
    checker->builder.function = function_at(checker->module, checker->main->function);
    builder_fill_gap(&checker->builder, checker->initializer_gap, OP_CALL, VOID_TYPE,
                     checker->initializer.function);
    checker->routine = checker->main;
    record_call(checker, &checker->initializer, checker->main->token);
}

// What is left open may be settled by another unit, so only a whole stage is worth keeping.
static void close_partial_unit(Checker *checker) {
    check_stage_is_available(checker);
    if (checker->main && has_key(&checker->stage_layout, KEY_SIZE_X))
        settle_vendor_stage(checker);
    claim_late_locations(checker);
    checker->module->functions.count = 0;
}

// The compatibility profile counts as the extension that it grew from.
static void note_driver_needs(Checker *checker) {
    Module *module = checker->module;
    const GlslUnit *unit = checker->unit;
    module->is_matched_by_name = true;
    module->has_fixed_functions = true;
    checker->entry.is_all_invariant |= checker->outputs_are_invariant && !in_stage(checker, FRAG);
    for (uint32_t i = 0; i < unit->directives.count; i++) {
        const Directive *directive = &unit->directives.items[i];
        if (directive->kind == DIRECTIVE_EXTENSION && directive->extension &&
            directive->behavior != BEHAVIOR_DISABLE)
            VECTOR_PUSH(checker->arena, &module->driver_extensions,
                        intern_string(checker->names, EXTENSIONS[directive->extension].name));
    }
    if (checker->language.is_compatibility ||
        checker->language.version < module->least_glsl_version)
        VECTOR_PUSH(checker->arena, &module->driver_extensions,
                    intern_string(checker->names, EXTENSIONS[EXTENSION_GL_ARB_compatibility].name));
}

void close_stage(Checker *checker) {
    Module *module = checker->module;
    uint32_t end = checker->unit->tokens.count - 1;
    check_opengl_layouts(checker);
    if (!checker->diagnostics->error_count)
        check_outputs_agree(checker);
    call_initializers(checker);
    if (checker->subroutines && !checker->diagnostics->error_count)
        settle_subroutines(checker);
    check_call_graph(checker);
    if (checker->diagnostics->error_count)
        return;
    if (checker->unit->options.may_be_partial) {
        close_partial_unit(checker);
        return;
    }
    if (!checker->main) {
        uint32_t count = checker->routines.count;
        error_at(checker, count ? checker->routines.items[count - 1]->token : end, CODE_ENTRY_POINT,
                 "the shader has no entry point");
        if (count &&
            strcmp(text_at(checker, checker->routines.items[count - 1]->token), "mainImage") == 0)
            HELP(checker, "delete '#version' to have it read as Shadertoy's, or call it from 'void "
                          "main()', as in 'mainImage(color, gl_FragCoord.xy)'");
        else
            HELP(checker, "define 'void main()'");
        return;
    }
    settle_stage(checker);
    settle_implicit_arrays(checker);
    claim_late_locations(checker);
    settle_feedback(checker);
    for (uint32_t i = 0; i < checker->read_despite_qualifier.count; i++)
        checker->read_despite_qualifier.items[i]->traits &= ~(uint32_t)TRAIT_WRITE_ONLY;
    if (checker->language.is_es && in_stage(checker, FRAG) &&
        !checker->unit->options.assigns_locations)
        check_colors_are_located(checker);
    VECTOR_PUSH(checker->arena, &module->entry_points, checker->entry);
}

Checker *checker_create(GlslUnit *first) {
    Module *module = first->module;
    Checker *checker = NEW(module->arena, Checker);
    checker->module = module;
    checker->arena = module->arena;
    checker->names = &module->names;
    checker->diagnostics = first->diagnostics;
    checker->tokens = first->tokens.items;
    checker->stage = first->stage;
    checker->scopes.names = &module->names;
    checker->builder.module = module;
    checker->overloads.module = module;
    checker->overloads.conversions = &checker->conversions;
    checker->overloads.shape_sets = SHAPE_SETS;
    // Real shaders have about a constant for every 20 tokens, and a type for every 40.
    uint32_t token_count = first->tokens.count - first->first_token;
    table_reserve(module->arena, &module->constant_table, token_count / 16);
    table_reserve(module->arena, &module->type_table, min_u32(token_count / 32, 256));
    VECTOR_RESERVE(module->arena, &module->constants, token_count / 16);

    checker->initializer.function = add_function(module, 0, VOID_TYPE, 0);
    checker->initializer.is_defined = true;
    checker->routine = &checker->initializer;
    builder_begin(&checker->builder, function_at(module, checker->initializer.function), 1);
    return checker;
}

void check_unit(Checker *checker, GlslUnit *unit) {
    Module *module = checker->module;
    checker->unit = unit;
    checker->nodes = unit->ast.nodes.items;
    checker->language = unit->language;
    module->source_language = unit->language.is_es ? SOURCE_ESSL : SOURCE_GLSL;
    module->source_version = max_u32(module->source_version, unit->language.version);
    settle_conversions(checker);

    enter_scope(checker);
    NodeList declarations = list_at(checker, unit->ast.declarations);
    for (uint32_t i = 0; i < declarations.count; i++)
        check_external_declaration(checker, declarations.items[i]);
    follow_directives(checker, unit->tokens.count - 1);
    if (under(checker, UNDER_GL_DRIVER))
        note_driver_needs(checker);
}

void glsl_check(GlslUnit *unit) {
    Checker *checker = checker_create(unit);
    check_unit(checker, unit);
    close_stage(checker);
    if (unit->module->entry_points.count)
        assign_missing_slots(&checker, 1);
}
