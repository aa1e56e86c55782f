#include "patterns.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#ifdef ARENA_SANITIZED
#define STACK_SIZE (8 << 20) // AddressSanitizer makes every frame larger
#else
#define STACK_SIZE (512 << 10)
#endif

enum {
    MEMORY_CAP = 768 << 20
};

typedef struct Job {
    const Text *source;
    swz_options options;
    swz_result *result;
} Job;

Cost last_cost;
static size_t bytes_held; // by the compile at hand

static void *allocate_under_cap(void *user, size_t size) {
    (void)user;
    if (size > MEMORY_CAP - bytes_held)
        return NULL;
    bytes_held += size;
    last_cost.bytes = bytes_held > last_cost.bytes ? bytes_held : last_cost.bytes;
    return malloc(size);
}

static void release_under_cap(void *user, void *memory, size_t size) {
    (void)user;
    bytes_held -= size < bytes_held ? size : bytes_held;
    free(memory);
}

static void *run_job(void *argument) {
    Job *job = argument;
    last_cost = (Cost){0};
    bytes_held = 0;
    clock_t start = clock();
    swz_context *context =
        swz_context_create(&(swz_allocator){allocate_under_cap, release_under_cap, NULL});
    job->result =
        swz_compile(context, job->source->bytes.items, job->source->bytes.count, &job->options);
    swz_context_free(context);
    last_cost.seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    return NULL;
}

swz_result *compile_in_small_stack(const Text *source, swz_options options) {
    Job job = {source, options, NULL};
    if (options.language <= SWZ_LANGUAGE_GLSL)
        job.options.stage = SWZ_STAGE_COMPUTE;
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK_SIZE), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run_job, &job), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    return job.result;
}

static void append_numbered(Text *text, const char *part, int number) {
    for (const char *at = part; *at; at++) {
        if ((*at == '@' || *at == '$') && (at[1] < 'a' || at[1] > 'z'))
            text_format(text, "%d", number + (*at == '$'));
        else
            text_append_bytes(text, at, 1);
    }
}

swz_result *compile_pattern(const Pattern *pattern, int count, swz_options options) {
    print_message("%s, %d times, to target %d%s\n", pattern->name, count, options.target,
                  options.flags & SWZ_OPTIMIZE ? ", optimized" : "");
    Arena scratch = arena_create(system_allocator());
    Text source = text_create(&scratch);
    text_append(&source, pattern->start);
    for (int i = 0; i < count; i++)
        append_numbered(&source, pattern->opening, i);
    append_numbered(&source, pattern->middle, count);
    for (int i = 0; i < count; i++)
        text_append(&source, pattern->closing);
    text_append(&source, pattern->end);
    swz_result *result = compile_in_small_stack(&source, options);
    arena_destroy(&scratch);
    return result;
}
