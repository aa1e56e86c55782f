// Takes GLSL through its front end.

#include "api/read_glsl_bindings.h"
#include "base/scan.h"
#include "front/glsl/link/program.h"
#include "front/suggest.h"
#include "pass/zero_variables.h"

// As in 'blur.frag' and 'blur.frag.glsl'.
static Stage stage_by_file_name(const char *name) {
    const char *end = name + strlen(name);
    char buffer[8];
    const char *extension = take_extension(name, &end, buffer);
    if (strcmp(extension, "glsl") == 0)
        extension = take_extension(name, &end, buffer);
    static const struct {
        char extension[4];
        Stage stage;
    } others[] = {{"vs", STAGE_VERTEX},    {"vsh", STAGE_VERTEX},  {"fs", STAGE_FRAGMENT},
                  {"fsh", STAGE_FRAGMENT}, {"gs", STAGE_GEOMETRY}, {"gsh", STAGE_GEOMETRY},
                  {"cs", STAGE_COMPUTE},   {"csh", STAGE_COMPUTE}};
    for (uint32_t i = 0; i < COUNT_OF(others); i++) {
        if (strcmp(extension, others[i].extension) == 0)
            return others[i].stage;
    }
    return stage_from_name(extension, strlen(extension));
}

// The macros as directives. Each is kept to its own line, so that it can't reach into the next.
static const char *make_preamble(Session *session) {
    Text text = text_create(session->arena);
    for (size_t i = 0; i < session->options.macro_count; i++) {
        const swz_macro *macro = &session->options.macros[i];
        const char *value = macro->value ? macro->value : "";
        const char *after_name = macro->name ? portable_scan_name(macro->name) : NULL;
        if (after_name == macro->name || is_digit(*macro->name) ||
            (*after_name && *after_name != '('))
            fail_usage(session, CODE_USAGE, "'%s' is not a name for a macro",
                       macro->name ? macro->name : "");
        if (strpbrk(macro->name, "\r\n") || strpbrk(value, "\r\n"))
            fail_usage(session, CODE_USAGE, "the macro '%s' has a line break in it", macro->name);
        text_append(&text, macro->value ? "#define " : "#undef ");
        text_append(&text, macro->name);
        text_append(&text, " ");
        text_append(&text, value);
        text_append(&text, " \n");
    }
    if (session->options.macro_count && session->options.preamble)
        text_append(&text, session->options.preamble);
    return session->options.macro_count ? text_string(&text) : session->options.preamble;
}

COLD static _Noreturn void refuse_limit(Session *session, const char *name) {
    session->failure = SWZ_ERROR_USAGE;
    report_error(&session->diagnostics, NOWHERE, CODE_USAGE, "there is no limit named '%s'", name);
    Suggestion suggestion = suggestion_for(name);
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++)
        suggestion_consider(&suggestion, LIMIT_ROWS[limit].name);
    suggestion_report(&suggestion, &session->diagnostics);
    abandon(&session->diagnostics);
}

static const int32_t *make_limits(Session *session) {
    const swz_options *options = &session->options;
    if (options->limit_count == 0)
        return DEFAULT_LIMITS;
    if (!options->limits)
        fail_usage(session, CODE_USAGE, "the limits are NULL");
    int32_t *limits = arena_copy(session->arena, DEFAULT_LIMITS, sizeof DEFAULT_LIMITS);
    Limit next = 0;
    for (size_t i = 0; i < options->limit_count; i++) {
        const char *name = options->limits[i].name ? options->limits[i].name : "";
        int32_t value = options->limits[i].value;
        Limit limit = find_limit(name, next);
        next = limit + 1;
        if (limit == LIMIT_COUNT)
            refuse_limit(session, name);
        const LimitInfo *info = &LIMIT_ROWS[limit];
        if (info->least == info->most && value != info->least)
            fail_usage(session, CODE_UNSUPPORTED, "turning '%s' off is not implemented", name);
        if (value < info->least || value > info->most)
            fail_usage(session, CODE_USAGE, "the limit '%s' must be from %d to %d", name,
                       info->least, info->most);
        limits[limit] = value;
    }
    return limits;
}

static bool include_file(void *user, IncludeRequest *request) {
    Session *session = user;
    swz_include include = {.requested = request->requested,
                           .includer = request->includer,
                           .is_angled = request->is_angled,
                           .depth = request->depth};
    bool is_found = session->options.include(session->options.include_user, &include);
    request->error = include.error;
    if (!is_found)
        return false;
    static_assert(SWZ_PADDING >= 1 + SCAN_PADDING, "a scan would read past padded text");
    request->answer =
        (SourceText){.name = include.name && include.name[0] ? include.name : request->requested,
                     .text = include.text,
                     .size = include.text ? include.size : 0,
                     .is_padded = include.text && include.is_padded};
    Name name = intern_string(&session->checked->ir.names, request->answer.name);
    if (!map_get(&session->included_names, name)) {
        allow_for_source(session, request->answer.size);
        map_add(session->arena, &session->included_names, name, 1);
        VECTOR_PUSH(session->arena, &session->included_files,
                    name_text(&session->module->names, name));
    }
    return true;
}

static uint16_t dialect_of(const Session *session) {
    const swz_options *options = &session->options;
    bool is_for_spirv = writes_spirv_for_opengl(session);
    bool is_opengl = options->dialect ? options->dialect == SWZ_DIALECT_OPENGL
                                      : is_for_spirv != session->tries_other_dialect;
    if (!is_opengl)
        return UNDER_VULKAN;
    return is_for_spirv ? UNDER_GL_SPIRV : UNDER_GL_DRIVER;
}

// A port numbers the stages of a program alike, by their names.
static bool leaves_slots_to_port(const Session *session) {
    return session->sources && dialect_of(session) == UNDER_GL_DRIVER &&
           session->options.environment != SWZ_ENV_OPENGL;
}

static bool assigns(const Session *session, uint32_t flag) {
    return session->options.flags & (SWZ_AUTO_BIND | flag) && !leaves_slots_to_port(session);
}

// A kept module outlives the cache's texts and names. And the cache saves the call some memory,
// which must not decide whether it stays within a limit that the caller set.
static HeaderCache *usable_header_cache(const Session *session) {
    return session->kept || !session->arena->allowance_grows ? NULL : session->header_cache;
}

static void preprocess(Session *session, GlslUnit *unit) {
    const swz_options *options = &session->options;
    *unit = (GlslUnit){.module = &session->checked->ir, .diagnostics = &session->diagnostics};
    unit->options = (GlslOptions){
        .stage = options->stage ? (Stage)(options->stage - 1) : STAGE_UNKNOWN,
        .stage_by_name = options->default_stage ? (Stage)(options->default_stage - 1)
                                                : stage_by_file_name(session_file_name(session)),
        .default_version = options->default_version,
        .forced_version = options->forced_version,
        .preamble = make_preamble(session),
        .dialect = dialect_of(session),
        .is_relaxed = options->dialect == SWZ_DIALECT_RELAXED_VULKAN,
        .may_be_partial = options->dialect && dialect_of(session) == UNDER_GL_DRIVER &&
                          session->only_validates && !session->sources,
        .warns_of_later_words = options->flags & SWZ_WARN_RESERVED,
        .assigns_bindings = assigns(session, SWZ_AUTO_BINDINGS),
        .assigns_locations = assigns(session, SWZ_AUTO_LOCATIONS),
        .allows_unwritten_inputs = options->flags & SWZ_ALLOW_UNWRITTEN_INPUTS,
        .bindings = make_binding_rules(session),
        .limits = make_limits(session),

        .include = options->include ? include_file : NULL,
        .include_user = session,
        .header_cache = usable_header_cache(session)};
    session->is_reading_glsl = true;
    glsl_preprocess(unit);
    end_phase(session, "preprocess");
}

static void require_known_stage(Session *session, const GlslUnit *unit) {
    if (unit->stage != STAGE_UNKNOWN)
        return;
    session->failure = SWZ_ERROR_USAGE;
    report_error(&session->diagnostics, NOWHERE, CODE_USAGE,
                 "the shader's stage cannot be told from its name");
    report_help(&session->diagnostics,
                "end the name in '.vert', '.frag' or '.comp', give '--stage frag', or add "
                "'#pragma shader_stage(fragment)'; for WGSL or Kage, give '--from'");
    abandon(&session->diagnostics);
}

// Once the unit's stage has been checked.
static void note_origin(const Session *session, swz_module *checked, const GlslUnit *unit) {
    checked->origin.rules = is_under(&unit->language, UNDER_GL_DRIVER)  ? RULES_OF_GL_DRIVER
                            : is_under(&unit->language, UNDER_GL_SPIRV) ? RULES_OF_GL_SPIRV
                                                                        : RULES_OF_VULKAN;
    checked->origin.is_shadertoy |= unit->is_shadertoy;
    if (unit->is_shadertoy && !session->diagnostics.error_count) // as WebGL does
        zero_variables(&checked->ir);
}

void read_glsl(Session *session, Text *dump) {
    GlslUnit unit;
    preprocess(session, &unit);
    if (!dump) {
        require_known_stage(session, &unit);
        glsl_parse(&unit);
        end_phase(session, "parse");
        glsl_check(&unit);
        note_origin(session, session->checked, &unit);
        add_default_blocks(session);
    } else if (session->dump_kind == SWZ_DUMP_PREPROCESSED_LINES) {
        glsl_print_with_lines(dump, &unit);
    } else if (session->dump_kind == SWZ_DUMP_PREPROCESSED) {
        glsl_print_preprocessed(dump, &unit);
    } else if (session->dump_kind == SWZ_DUMP_TOKENS) {
        print_tokens(dump, unit.module, &unit.tokens);
    } else {
        glsl_parse(&unit);
        print_ast(dump, &unit.module->names, &unit.tokens, &unit.ast);
    }
}

void read_glsl_program(Session *session) {
    swz_stage default_stage = session->options.stage;
    begin_module(session);
    session->all_sources = &session->checked->ir.sources;
    GlslProgram program = {.shared = &session->checked->ir, .diagnostics = &session->diagnostics};
    const char *file_names[STAGE_COUNT] = {0};
    for (size_t i = 0; i < session->source_count; i++) {
        swz_stage stage = session->sources[i].stage;
        session->options.stage = stage ? stage : default_stage;
        select_source(session, i);
        GlslUnit *unit = glsl_begin_unit(&program);
        add_source(session);
        preprocess(session, unit);
        require_known_stage(session, unit);
        glsl_parse(unit);
        glsl_end_unit(&program);
        end_phase(session, "parse");
        if (!file_names[unit->stage])
            file_names[unit->stage] = session_file_name(session);
    }
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (!file_names[stage])
            continue;
        begin_module(session);
        program.modules[stage] = &session->checked->ir;
        VECTOR_PUSH(session->arena, &session->stages,
                    (LinkedStage){.stage = stage,
                                  .file_name = file_names[stage],
                                  .checked = session->checked});
    }
    glsl_link(&program);
    for (uint32_t i = 0; i < session->stages.count; i++) {
        for (uint32_t j = 0; j < program.units.count; j++) {
            const GlslUnit *unit = &program.units.items[j].unit;
            if (unit->stage == session->stages.items[i].stage)
                note_origin(session, session->stages.items[i].checked, unit);
        }
    }
    add_default_blocks(session);
}
