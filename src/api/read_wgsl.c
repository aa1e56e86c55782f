// Takes WGSL through its front end.

#include "api/session.h"
#include "front/wgsl/unit.h"

static WgslOptions wgsl_options(Session *session) {
    const swz_options *options = &session->options;
    WgslSetting *settings = NEW_ARRAY(session->arena, WgslSetting, options->override_count);
    for (size_t i = 0; i < options->override_count; i++) {
        if (!options->overrides || !options->overrides[i].name)
            fail_usage(session, CODE_USAGE, "an override that is set lacks its name");
        settings[i] = (WgslSetting){options->overrides[i].name, options->overrides[i].value};
    }
    // Whatever reads WGSL output guards it in turn.
    bool stays_wgsl = options->target == SWZ_TARGET_WGSL && !session->kept;
    bool changes_position =
        options->flags & (SWZ_FLIP_Y | SWZ_DEPTH_TO_ZERO_ONE | SWZ_DEPTH_TO_MINUS_ONE_ONE);
    return (WgslOptions){.settings = settings,
                         .setting_count = options->override_count,
                         .keeps_overrides = options->flags & SWZ_KEEP_OVERRIDES,
                         .has_guards = !(options->flags & SWZ_NO_GUARDS) && !stays_wgsl,
                         .is_for_wgsl = stays_wgsl,
                         .keeps_signatures = stays_wgsl && !changes_position};
}

// Other languages may have these. A browser refuses them, and so the user should hear of them.
static void refuse_trimmed_bytes(Session *session, const SourceFile *file) {
    if (file->size == session->size)
        return;
    bool ends_in_nul = session->source[session->size - 1] == '\0';
    Span span = {file->start + (ends_in_nul ? file->size : 0), 1, ends_in_nul ? UINT32_MAX : 0};
    report_error(&session->diagnostics, span, CODE_CHARACTER, "WGSL may not %s",
                 ends_in_nul ? "hold a NUL byte" : "start with a byte order mark");
    report_help(&session->diagnostics, ends_in_nul ? "leave the terminator out of the source's size"
                                                   : "save the file as UTF-8 without one");
}

// A stage among the options keeps only the entry points of that stage.
static void keep_stage(Session *session, Module *module) {
    Stage stage = (Stage)(session->options.stage - 1);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        if (module->entry_points.items[i].stage == stage)
            module->entry_points.items[kept++] = module->entry_points.items[i];
    }
    module->entry_points.count = kept;
    if (kept == 0 && session->diagnostics.error_count == 0)
        fail_usage(session, CODE_ENTRY_POINT, "the shader has no %s entry point",
                   stage_long_name(stage));
}

void read_wgsl(Session *session, Text *dump) {
    Module *module = &session->checked->ir;
    const SourceFile *file = &module->sources.files.items[0];
    WgslUnit unit = {
        .module = module, .diagnostics = &session->diagnostics, .options = wgsl_options(session)};
    refuse_trimmed_bytes(session, file);
    wgsl_lex(&unit);
    end_phase(session, "preprocess");
    if (!dump) {
        wgsl_parse(&unit);
        end_phase(session, "parse");
        wgsl_check(&unit);
        if (session->options.stage)
            keep_stage(session, module);
    } else if (session->dump_kind == SWZ_DUMP_PREPROCESSED) {
        text_append_bytes(dump, file->text, file->size);
    } else if (session->dump_kind == SWZ_DUMP_TOKENS) {
        print_tokens(dump, module, &unit.tokens);
    } else {
        wgsl_parse(&unit);
        print_ast(dump, &module->names, &unit.tokens, &unit.ast);
    }
}
