// shaderc_compiler_t, and the results of compiling with it.

#include "abi.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// shaderc_compilation_status
enum {
    STATUS_SUCCESS = 0,
    STATUS_INVALID_STAGE = 1,
    STATUS_COMPILATION_ERROR = 2,
    STATUS_INTERNAL_ERROR = 3,
    STATUS_NULL_RESULT = 4,
    STATUS_INVALID_ASSEMBLY = 5,
};

enum {
    MOST_IDLE_CONTEXTS = 64
};

// A call takes a context out for as long as it runs, so threads share one handle without a lock.
typedef struct Compiler {
    _Atomic(swz_context *) idle[MOST_IDLE_CONTEXTS];
} Compiler;

typedef struct Result {
    int status;
    Outcome outcome;
} Result;

EXPORTED Compiler *shaderc_compiler_initialize(void) {
    Compiler *compiler = malloc(sizeof *compiler);
    for (size_t i = 0; compiler && i < MOST_IDLE_CONTEXTS; i++)
        atomic_init(&compiler->idle[i], NULL);
    return compiler;
}

EXPORTED void shaderc_compiler_release(Compiler *compiler) {
    for (size_t i = 0; compiler && i < MOST_IDLE_CONTEXTS; i++)
        swz_context_free(atomic_load(&compiler->idle[i]));
    free(compiler);
}

// May return NULL, with which the library works too.
static swz_context *take_context(Compiler *compiler) {
    for (size_t i = 0; i < MOST_IDLE_CONTEXTS; i++) {
        if (!atomic_load_explicit(&compiler->idle[i], memory_order_relaxed))
            continue;
        swz_context *context = atomic_exchange(&compiler->idle[i], NULL);
        if (context)
            return context;
    }
    return swz_context_create(NULL);
}

static void return_context(Compiler *compiler, swz_context *context) {
    for (size_t i = 0; i < MOST_IDLE_CONTEXTS; i++) {
        swz_context *none = NULL;
        if (atomic_compare_exchange_strong(&compiler->idle[i], &none, context))
            return;
    }
    swz_context_free(context);
}

// Includes

// The library copies each answer, so only the latest is held.
typedef struct Inclusion {
    const Options *options;
    Included *latest;
    Growing words; // its name or its error, terminated
} Inclusion;

static void release_latest(Inclusion *inclusion) {
    if (inclusion->latest)
        inclusion->options->release(inclusion->options->include_user, inclusion->latest);
    inclusion->latest = NULL;
}

static int ask_program(void *user, swz_include *include) {
    Inclusion *inclusion = user;
    const Options *options = inclusion->options;
    release_latest(inclusion);
    Included *found = options->resolve(options->include_user, include->requested,
                                       (int)include->is_angled, include->includer, include->depth);
    if (!found)
        return false;
    inclusion->latest = found;
    Growing *words = &inclusion->words;
    words->size = 0;
    if (found->name_length == 0) {
        grow(words, found->text, found->size);
        include->error = words->size ? words->bytes : NULL;
        return false;
    }
    grow(words, found->name, found->name_length);
    include->name = growing_text(words);
    include->text = found->text;
    include->size = found->size;
    return true;
}

// Compiling

static Result *refuse(int status, const char *name, const char *reason) {
    Result *result = calloc(1, sizeof *result);
    if (result) {
        result->status = status;
        result->outcome.messages.error_count = 1;
        grow_format(&result->outcome.messages.text, "%s: error: %s\n", name, reason);
    }
    return result;
}

static const char *find_refusal(const Options *options) {
    static const char reasons[REFUSAL_COUNT][80] = {
        [REFUSAL_HLSL] = "swizzle does not read HLSL",
        [REFUSAL_HLSL_OFFSETS] = "swizzle does not support 'set_hlsl_offsets'",
        [REFUSAL_COMBINING] = "swizzle does not support 'set_auto_combined_image_sampler'",
        [REFUSAL_COMPATIBILITY] = "OpenGL compatibility profile is not supported",
        [REFUSAL_ENVIRONMENT] = "the target environment has no such version",
    };
    for (size_t i = 0; i < REFUSAL_COUNT; i++) {
        if (options->refusals[i])
            return reasons[i];
    }
    return NULL;
}

static bool mentions(const Job *job, const char *word) {
    size_t length = strlen(word);
    for (size_t i = 0; i + length <= job->size; i++) {
        if (job->text[i] == word[0] && memcmp(job->text + i, word, length) == 0)
            return true;
    }
    return false;
}

// To shaderc a file's name is only a label, and the library would take the stage from it.
static bool surely_lacks_stage(const Job *job) {
    return job->product != PRODUCT_PREPROCESSED && !job->stage && !job->default_stage &&
           !mentions(job, "shader_stage") && !mentions(job, "include");
}

static Result *compile_with(Compiler *compiler, Job job, const Options *options) {
    static const int statuses[] = {[VERDICT_DONE] = STATUS_SUCCESS,
                                   [VERDICT_NO_STAGE] = STATUS_INVALID_STAGE,
                                   [VERDICT_REJECTED] = STATUS_COMPILATION_ERROR,
                                   [VERDICT_FAULT] = STATUS_INTERNAL_ERROR};
    if (!job.name)
        return refuse(STATUS_COMPILATION_ERROR, "shaderc", "the input file's name is null");
    if (!compiler)
        return refuse(STATUS_INTERNAL_ERROR, job.name, "the compiler is null");
    if (!job.text && job.size)
        return refuse(STATUS_COMPILATION_ERROR, job.name, "the source is null");
    if (find_refusal(options))
        return refuse(STATUS_COMPILATION_ERROR, job.name, find_refusal(options));
    if (surely_lacks_stage(&job))
        return refuse(STATUS_INVALID_STAGE, job.name, "the source has no '#pragma shader_stage'");
    Result *result = malloc(sizeof *result);
    if (!result)
        return NULL;

    Inclusion inclusion = {.options = options};
    job.include = options->resolve && options->release ? ask_program : NULL;
    job.include_user = &inclusion;
    swz_context *context = take_context(compiler);
    result->outcome = compile_as_shaderc(context, &options->settings, &job);
    result->status = statuses[result->outcome.verdict];
    return_context(compiler, context);
    release_latest(&inclusion);
    growing_free(&inclusion.words);
    return result;
}

static Result *compile_job(Compiler *compiler, Job job, int kind, const Options *options) {
    job.stage = shader_kind(kind).forced;
    job.default_stage = shader_kind(kind).by_default;
    if (options)
        return compile_with(compiler, job, options);
    Options defaults = {0};
    settings_init(&defaults.settings);
    return compile_with(compiler, job, &defaults);
}

// In these three, the entry point's name is for HLSL. GLSL's is always "main".

EXPORTED Result *shaderc_compile_into_spv(Compiler *compiler, const char *text, size_t size,
                                          int kind, const char *name, const char *entry_point,
                                          const Options *options) {
    (void)entry_point;
    Job job = {.product = PRODUCT_BINARY, .name = name, .text = text, .size = size};
    return compile_job(compiler, job, kind, options);
}

EXPORTED Result *shaderc_compile_into_spv_assembly(Compiler *compiler, const char *text,
                                                   size_t size, int kind, const char *name,
                                                   const char *entry_point,
                                                   const Options *options) {
    (void)entry_point;
    Job job = {.product = PRODUCT_ASSEMBLY, .name = name, .text = text, .size = size};
    return compile_job(compiler, job, kind, options);
}

EXPORTED Result *shaderc_compile_into_preprocessed_text(Compiler *compiler, const char *text,
                                                        size_t size, int kind, const char *name,
                                                        const char *entry_point,
                                                        const Options *options) {
    (void)entry_point;
    Job job = {.product = PRODUCT_PREPROCESSED, .name = name, .text = text, .size = size};
    return compile_job(compiler, job, kind, options);
}

EXPORTED Result *shaderc_assemble_into_spv(Compiler *compiler, const char *text, size_t size,
                                           const Options *options) {
    (void)compiler;
    (void)text;
    (void)size;
    (void)options;
    return refuse(STATUS_INVALID_ASSEMBLY, "shaderc", "swizzle does not assemble SPIR-V");
}

// Results

EXPORTED void shaderc_result_release(Result *result) {
    if (result)
        outcome_free(&result->outcome);
    free(result);
}

EXPORTED int shaderc_result_get_compilation_status(const Result *result) {
    return result ? result->status : STATUS_NULL_RESULT;
}

EXPORTED const char *shaderc_result_get_bytes(const Result *result) {
    return result ? result->outcome.output : NULL;
}

EXPORTED size_t shaderc_result_get_length(const Result *result) {
    return result ? result->outcome.output_size : 0;
}

EXPORTED const char *shaderc_result_get_error_message(const Result *result) {
    return result ? growing_text(&result->outcome.messages.text) : "";
}

EXPORTED size_t shaderc_result_get_num_errors(const Result *result) {
    return result ? result->outcome.messages.error_count : 0;
}

EXPORTED size_t shaderc_result_get_num_warnings(const Result *result) {
    return result ? result->outcome.messages.warning_count : 0;
}
