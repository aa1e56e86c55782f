// The phases of a compile, in order, and the options that steer them.

#include "api/session.h"
#include "back/spirv/spirv.h"
#include "base/characters.h"
#include "base/scan.h"
#include "ir/print.h"
#include "ir/verify.h"
#include "pass/propagate_precise.h"

// Options

_Noreturn void fail_usage(Session *session, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    session->failure = SWZ_ERROR_USAGE;
    report_list(&session->diagnostics, SEVERITY_ERROR, code, NOWHERE, pattern, arguments);
    va_end(arguments);
    abandon(&session->diagnostics);
}

static bool is_vulkan(swz_environment environment) {
    return environment >= SWZ_ENV_VULKAN_1_0 && environment <= SWZ_ENV_VULKAN_1_4;
}

void check_options(Session *session) {
    const swz_options *options = &session->options;
    bool is_known =
        (unsigned)options->language <= SWZ_LANGUAGE_KAGE &&
        (unsigned)options->stage <= SWZ_STAGE_CALLABLE &&
        (unsigned)options->dialect <= SWZ_DIALECT_RELAXED_VULKAN &&
        (unsigned)options->default_stage <= SWZ_STAGE_CALLABLE &&
        (unsigned)options->target <= SWZ_TARGET_MSL &&
        ((unsigned)options->environment <= SWZ_ENV_OPENGL || is_vulkan(options->environment)) &&
        (unsigned)options->log_format <= SWZ_LOG_JSON &&
        options->flags < 2 * SWZ_ALLOW_UNWRITTEN_INPUTS;
    for (size_t i = 0; i < COUNT_OF(options->reserved); i++)
        is_known &= options->reserved[i] == NULL && !options->reserved_number;
    if (!is_known)
        fail_usage(session, CODE_USAGE,
                   "the options hold a value that this version of swizzle does not know; were they "
                   "zero-initialized?");
    uint32_t spirv = options->spirv_version;
    if (spirv &&
        (spirv < SWZ_SPIRV_VERSION(1, 0) || spirv > SWZ_SPIRV_VERSION(1, 6) || spirv & UINT8_MAX))
        fail_usage(session, CODE_USAGE, "the SPIR-V version must be from 1.0 to 1.6");
    bool opengl_takes_target =
        options->target == SWZ_TARGET_SPIRV || options->target == SWZ_TARGET_GLSL;
    if (options->environment == SWZ_ENV_OPENGL && !opengl_takes_target)
        fail_usage(session, CODE_USAGE, "OpenGL takes only GLSL and SPIR-V");
    check_text_options(session);
    check_adjustments(session);
    apply_limits(session);
}

const char *take_extension(const char *name, const char **end, char lowered[8]) {
    const char *start = *end;
    while (start > name && is_name_byte(start[-1]))
        start--;
    size_t length = (size_t)(*end - start);
    if (start == name || start[-1] != '.' || length >= 8)
        return "";
    for (size_t i = 0; i < length; i++)
        lowered[i] = (char)(is_letter(start[i]) ? start[i] | 0x20 : start[i]);
    lowered[length] = '\0';
    *end = start - 1;
    return lowered;
}

swz_language language_of(const Session *session) {
    const char *name = session_file_name(session);
    const char *end = name + strlen(name);
    char buffer[8];
    const char *extension = take_extension(name, &end, buffer);
    if (session->options.language != SWZ_LANGUAGE_AUTO)
        return session->options.language;
    if (strcmp(extension, "wgsl") == 0)
        return SWZ_LANGUAGE_WGSL;
    return strcmp(extension, "kage") == 0 || strcmp(extension, "go") == 0 ? SWZ_LANGUAGE_KAGE
                                                                          : SWZ_LANGUAGE_GLSL;
}

// Phases

void end_phase(const Session *session, const char *phase) {
    if (session->options.on_phase)
        session->options.on_phase(session->options.phase_user, phase);
}

// Each reads the module's first file as far as it is asked to.
static void (*const FRONT_ENDS[SWZ_LANGUAGE_KAGE + 1])(Session *, Text *) = {
    [SWZ_LANGUAGE_GLSL] = read_glsl,
    [SWZ_LANGUAGE_WGSL] = read_wgsl,
    [SWZ_LANGUAGE_KAGE] = read_kage,
};

void begin_module(Session *session) {
    if (session->options.override_count && language_of(session) != SWZ_LANGUAGE_WGSL)
        fail_usage(session, CODE_USAGE, "only WGSL has overrides to set");
    session->checked = arena_allocate(session->arena, sizeof *session->checked);
    session->checked->origin = (Origin){.language = language_of(session)};
    session->origin = &session->checked->origin;
    Module *module = &session->checked->ir;
    module_init(module, session->arena);
    module->keeps_mentions = session->kept || session->options.target != SWZ_TARGET_SPIRV;
    session->module = module;
}

void add_source(Session *session) {
    if (!session->source && session->size)
        fail_usage(session, CODE_USAGE, "the source is NULL");
    SourceText text = {session_file_name(session), session->source, session->size, false};
    allow_for_source(session, session->size);
    const SourceFile *file =
        add_source_file(&session->diagnostics, &session->checked->ir.sources, text, NOWHERE);
    refuse_other_encoding(&session->diagnostics, file);
}

static void read_source(Session *session, Text *dump) {
    check_options(session);
    begin_module(session);
    add_source(session);
    FRONT_ENDS[language_of(session)](session, dump);
}

void verify_session(Session *session) {
    if (!wants_verifying(session))
        return;
    const char *fault = verify_module(session->module, session->arena);
    if (fault)
        report_fatal(&session->diagnostics, NOWHERE, CODE_INTERNAL, "swizzle made faulty code: %s",
                     fault);
}

void finish_module(Session *session) {
    session->is_reading_glsl = false;
    if (session->vulkan_fault.first)
        warn_of_dialect(session);
    propagate_precise(&session->checked->ir);
    note_source_slots(&session->checked->ir);
    verify_session(session);
}

static void build_module(Session *session) {
    read_source(session, NULL);
    if (session->diagnostics.error_count)
        abandon(&session->diagnostics);
    finish_module(session);
    end_phase(session, "check");
}

static const char *list_entry_points(const Session *session) {
    const Module *module = session->module;
    Text text = text_create(session->arena);
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        text_format(&text, "%s'%s'", i ? ", " : ", only ",
                    name_text(&module->names, module->entry_points.items[i].name));
    return text_string(&text);
}

// Chooses the entry point that the options name, or else all.
static void choose_entry_points(Session *session) {
    const Module *module = session->module;
    const char *wanted = session->options.entry_point;
    session->entry_points = module->entry_points.items;
    session->entry_point_count = module->entry_points.count;
    for (uint32_t i = 0; wanted && i < module->entry_points.count; i++) {
        if (strcmp(wanted, name_text(&module->names, module->entry_points.items[i].name)) == 0) {
            session->entry_points += i;
            session->entry_point_count = 1;
            return;
        }
    }
    if (wanted)
        fail_usage(session, CODE_ENTRY_POINT, "the shader has no entry point '%s'%s", wanted,
                   list_entry_points(session));
}

// Reports, once each, the errors that count only for the chosen entry points.
static void report_faults(Session *session) {
    Map reported = {0};
    for (uint32_t index = 0; index < session->entry_point_count; index++) {
        const EntryPoint *entry = &session->entry_points[index];
        for (uint32_t i = 0; i < entry->faults.count; i++) {
            const Fault *fault = &entry->faults.items[i];
            if (map_get(&reported, (uintptr_t)fault->message))
                continue;
            map_add(session->arena, &reported, (uintptr_t)fault->message, 1);
            report_error(&session->diagnostics, fault->span, fault->code, "%s", fault->message);
            if (fault->help)
                report_help(&session->diagnostics, "%s", fault->help);
        }
    }
    if (session->diagnostics.error_count)
        abandon(&session->diagnostics);
}

void refuse_opengl_only(Session *session) {
    const OpenglOnly *found = &session->module->opengl_only;
    if (found->what)
        report_fatal(&session->diagnostics, (Span){found->position, 1, 0}, CODE_TARGET,
                     "only GLSL for OpenGL has %s", found->what);
}

#if SWIZZLE_TO_SPIRV
static void write_binary(Session *session) {
    static const uint8_t by_environment[] = {0, 3, 5, 6, 6};
    const swz_options *options = &session->options;

    refuse_opengl_only(session);
    SpirvOptions spirv = {.minor_version = LOWEST_SPIRV,
                          .is_for_opengl = options->environment == SWZ_ENV_OPENGL,
                          .has_debug_info = options->flags & SWZ_DEBUG_INFO,
                          .optimizes = wants_optimizing(session),
                          .entry_points = session->entry_points,
                          .entry_point_count = session->entry_point_count,
                          .map = session->output_map};
    if (spirv.is_for_opengl && session->origin->rules == RULES_OF_VULKAN) {
        session->failure = SWZ_ERROR_USAGE;
        report_error(&session->diagnostics, NOWHERE, CODE_UNSUPPORTED,
                     "only GLSL that is written for OpenGL can become SPIR-V for OpenGL");
        report_help(&session->diagnostics, "write GLSL for OpenGL, with '--to glsl'");
        abandon(&session->diagnostics);
    }
    if (options->spirv_version)
        spirv.minor_version = options->spirv_version >> 8 & UINT8_MAX;
    else if (spirv.is_for_opengl)
        spirv.minor_version = 0;
    else if (options->environment)
        spirv.minor_version = by_environment[options->environment - SWZ_ENV_VULKAN_1_0];
    U32Vector words = write_spirv(session->module, spirv, &session->diagnostics);
    session->output = words.items;
    session->output_size = words.count * sizeof *words.items;
}
#endif

static void write_target(Session *session) {
    require_target(session);
    report_faults(session);
    if (session->entry_point_count == 0) { // which only WGSL allows
        report_error(&session->diagnostics, NOWHERE, CODE_ENTRY_POINT,
                     "the shader has no entry point, and so nothing to write");
        report_help(&session->diagnostics,
                    "put '@vertex', '@fragment' or '@compute' before a function");
        abandon(&session->diagnostics);
    }
    if (wants_reflection(session))
        session->output_map = NEW(session->arena, OutputMap);
    port_module(session);
    adjust_module(session);
    optimize_as_asked(session);
    if (session->options.target != SWZ_TARGET_SPIRV)
        write_text(session);
#if SWIZZLE_TO_SPIRV
    else
        write_binary(session);
#endif
    end_phase(session, "write");
}

void write_as_asked(Session *session) {
    choose_entry_points(session);
    write_target(session);
}

void check_as_asked(Session *session) {
    const swz_options *options = &session->options;
    choose_entry_points(session);
    if (wants_reflection(session) || (names_target(options) && session->entry_point_count))
        write_target(session);
    else if (options->entry_point || options->override_count)
        report_faults(session);
    session->output = NULL;
    session->output_size = 0;
}

void run_compile(Session *session) {
    build_module(session);
    write_as_asked(session);
}

void run_check(Session *session) {
    session->only_validates =
        !names_target(&session->options) && !wants_reflection(session) && !session->kept;
    build_module(session);
    check_as_asked(session);
}

void run_write(Session *session) {
    check_options(session);
    if (!session->module)
        fail_usage(session, CODE_USAGE, "the module is NULL");
    write_as_asked(session);
}

void run_dump(Session *session) {
    Text text = text_create(session->arena);
    if ((unsigned)session->dump_kind > SWZ_DUMP_PREPROCESSED_LINES)
        fail_usage(session, CODE_USAGE, "there is no such kind of dump");
    if (session->dump_kind == SWZ_DUMP_PREPROCESSED_LINES &&
        language_of(session) != SWZ_LANGUAGE_GLSL)
        fail_usage(session, CODE_USAGE, "only GLSL is preprocessed");
    if (session->dump_kind == SWZ_DUMP_IR) {
        build_module(session);
        print_module(&text, session->module);
    } else {
        read_source(session, &text);
    }
    session->output = text_string(&text);
    session->output_size = text.bytes.count;
}
