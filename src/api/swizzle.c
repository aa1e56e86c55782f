// The entry points of the library. All that can go wrong within one comes back here by longjmp.

#include "api/session.h"
#include "front/glsl/resource_limits.h"
#include "glsl/features.h"

#define STRING_OF(text) #text
#define VERSION_STRING(major, minor, patch) \
    STRING_OF(major) "." STRING_OF(minor) "." STRING_OF(patch)

const char *swz_version(void) {
    return VERSION_STRING(SWZ_VERSION_MAJOR, SWZ_VERSION_MINOR, SWZ_VERSION_PATCH);
}

swz_context *swz_context_create(const swz_allocator *allocator) {
    Allocator chosen = allocator
                           ? (Allocator){allocator->allocate, allocator->release, allocator->user}
                           : system_allocator();
    swz_context *context = chosen.allocate(chosen.user, sizeof *context);
    if (context)
        *context = (swz_context){arena_create(chosen), header_cache_create(chosen)};
    return context;
}

void swz_context_free(swz_context *context) {
    if (!context)
        return;
    Allocator allocator = context->arena.allocator;
    arena_destroy(&context->arena);
    header_cache_clear(&context->header_cache);
    allocator.release(allocator.user, context, sizeof *context);
}

// Returns false if memory ran out.
NO_INLINE static bool run_guarded(Session *session, void (*run)(Session *)) {
    jmp_buf escape;
    session->arena->escape = &escape;
    volatile bool has_memory = true;
    switch (setjmp(escape)) {
    case 0:
        run(session);
        // So that the verdict does not depend on how large the context's chunks are.
        if (arena_spent(session->arena) > session->arena->allowance)
            report_excess_memory(session);
        break;
    case ESCAPE_PAST_ALLOWANCE:
        report_excess_memory(session);
        break;
    case ESCAPE_FATAL_ERROR:
        break;
    default:
        has_memory = false;
        break;
    }
    session->arena->escape = NULL;
    session->arena->allowance = UINT64_MAX;
    return has_memory;
}

// An error that points to the other dialect outweighs all others.
static uint64_t measure_misfit(const Session *session) {
    const Diagnostics *diagnostics = &session->diagnostics;
    if (!session->is_reading_glsl || session->failure != SWZ_ERROR_SHADER)
        return 0;
    uint64_t misfit = diagnostics->error_count;
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *each = &diagnostics->list.items[i];
        if (each->severity == SEVERITY_ERROR &&
            (each->code == CODE_DIALECT || each->code == CODE_VERSION))
            misfit += BIT64(32);
    }
    return misfit;
}

static swz_result *run_once(swz_context *context, const swz_options *options, Session *session,
                            void (*run)(Session *)) {
    enum {
        DEFAULT_MAX_ERRORS = 100
    };
    Arena temporary = arena_create(system_allocator());
    Arena *arena = context ? &context->arena : &temporary;
    session->arena = arena;
    if (context) {
        session->header_cache = &context->header_cache;
        header_cache_begin_call(session->header_cache);
    }
    session->failure = SWZ_ERROR_SHADER;
    if (options)
        session->options = *options;
    session->diagnostics =
        (Diagnostics){.arena = arena,
                      .max_errors = session->options.max_errors ? session->options.max_errors
                                                                : DEFAULT_MAX_ERRORS,
                      .hides_warnings = session->options.flags & SWZ_NO_WARNINGS,
                      .warnings_are_errors = session->options.flags & SWZ_WARNINGS_AS_ERRORS};

    bool has_result = run_guarded(session, run) && run_guarded(session, make_result);
    session->misfit = measure_misfit(session);
    if (has_result && session->result && session->misfit)
        session->vulkan_fault = find_vulkan_fault(session);
    session->arena = NULL;
    if (!has_result)
        swz_result_free(session->result);
    swz_result *result = has_result && session->result ? session->result : out_of_memory_result();
    if (session->kept && session->checked && result->status == SWZ_OK) {
        *session->kept = session->checked;
        session->checked->arena = *arena;
        session->checked->ir.arena = NULL; // nothing more is added
        session->checked->ir.names.arena = NULL;
        *arena = arena_create(arena->allocator);
    }
    if (context && result->status == SWZ_ERROR_OUT_OF_MEMORY)
        header_cache_clear(&context->header_cache);
    if (context)
        arena_reset(arena);
    else
        arena_destroy(arena);
    return result;
}

// Without a dialect, GLSL is read in the other if the first finds fault with it. If both do, the
// one that finds less is reported.
static swz_result *run_session(swz_context *context, const swz_options *options, Session *session,
                               void (*run)(Session *)) {
    Session retry = *session;
    swz_result *result = run_once(context, options, session, run);
    if (session->options.dialect != SWZ_DIALECT_AUTO || result->status != SWZ_ERROR_SHADER ||
        session->misfit == 0)
        return result;
    retry.tries_other_dialect = true;
    retry.vulkan_fault = session->vulkan_fault;
    swz_result *other = run_once(context, options, &retry, run);
    bool is_better = retry.misfit < session->misfit || other->status == SWZ_ERROR_OUT_OF_MEMORY;
    swz_result_free(is_better ? result : other);
    return is_better ? other : result;
}

swz_result *swz_compile(swz_context *context, const char *source, size_t size,
                        const swz_options *options) {
    Session session = {.source = source, .size = size};
    return run_session(context, options, &session, run_compile);
}

swz_result *swz_check(swz_context *context, const char *source, size_t size,
                      const swz_options *options, swz_module **module) {
    if (module)
        *module = NULL;
    Session session = {.source = source, .size = size, .kept = module};
    return run_session(context, options, &session, run_check);
}

swz_result *swz_write(swz_context *context, const swz_module *module, const swz_options *options) {
    Session session = {.module = module ? &module->ir : NULL,
                       .origin = module ? &module->origin : NULL,
                       .module_size = module ? arena_spent(&module->arena) : 0};
    return run_session(context, options, &session, run_write);
}

swz_result *swz_compile_program(swz_context *context, const swz_source *sources,
                                size_t source_count, const swz_options *options) {
    Session session = {.sources = sources, .source_count = source_count};
    return run_session(context, options, &session, run_compile_program);
}

swz_result *swz_check_program(swz_context *context, const swz_source *sources, size_t source_count,
                              const swz_options *options) {
    Session session = {.sources = sources, .source_count = source_count};
    return run_session(context, options, &session, run_check_program);
}

swz_result *swz_dump(swz_context *context, const char *source, size_t size,
                     const swz_options *options, swz_dump_kind kind) {
    Session session = {.source = source, .size = size, .dump_kind = kind};
    return run_session(context, options, &session, run_dump);
}

void swz_module_free(swz_module *module) {
    if (!module)
        return;
    Arena arena = module->arena;
    arena_destroy(&arena);
}

swz_stage swz_stage_from_name(const char *name) {
    static_assert(SWZ_STAGE_CALLABLE == STAGE_CALLABLE + 1, "the stages are in one order");
    Stage stage = stage_from_name(name, strlen(name));
    return stage == STAGE_UNKNOWN ? SWZ_STAGE_AUTO : (swz_stage)(stage + 1);
}

const char *swz_stage_name(swz_stage stage) {
    bool is_stage = stage >= SWZ_STAGE_VERTEX && stage <= SWZ_STAGE_CALLABLE;
    return is_stage ? stage_short_name((Stage)(stage - 1)) : NULL;
}

const char *swz_glsl_extension(size_t index) {
    return SWIZZLE_FROM_GLSL && index < EXTENSION_COUNT - 1 ? EXTENSIONS[index + 1].name : NULL;
}

swz_limit swz_glsl_limit(size_t index) {
#if SWIZZLE_FROM_GLSL
    if (index < LIMIT_COUNT)
        return (swz_limit){LIMIT_ROWS[index].name, DEFAULT_LIMITS[index]};
#else
    (void)index;
#endif
    return (swz_limit){NULL, 0};
}
