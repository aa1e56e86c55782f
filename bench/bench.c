// Times swizzle beside libshaderc in one process, on the shaders that standard input lists.
//
//     swizzle-bench LIBSHADERC|- [TRIES] < LIST
//
// Each shader's time is the best of a few tries, in CPU time. With '-', swizzle runs alone, which
// suits a profiler.

#include "peer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    DEFAULT_TRIES = 3,
    PHASE_COUNT = 4
};

typedef struct Totals {
    size_t shaders;
    size_t left_out;
    size_t bytes;
    double ours;
    double peer;
    double phases[PHASE_COUNT];
    const char *phase_names[PHASE_COUNT];
    size_t most_memory;
    size_t summed_memory;
} Totals;

// One compile by swizzle.
typedef struct Run {
    const Case *shader;
    Totals *totals;
    size_t bytes;
    size_t phase;
    double phase_start;
    size_t memory;
    size_t peak_memory;
} Run;

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int include_for_swizzle(void *user, swz_include *include) {
    Run *run = user;
    const File *file = find_included(run->shader, include->requested, include->includer);
    if (!file)
        return 0;
    include->name = file->path;
    include->text = file->text;
    include->size = file->size;
    include->is_padded = 1; // libshaderc reads included text in place, too
    run->bytes += file->size;
    return 1;
}

static void end_phase(void *user, const char *name) {
    Run *run = user;
    double now = read_clock(CLOCK_THREAD_CPUTIME_ID);
    run->totals->phase_names[run->phase] = name;
    run->totals->phases[run->phase++] += now - run->phase_start;
    run->phase_start = now;
}

static void *allocate_counted(void *user, size_t size) {
    Run *run = user;
    run->memory += size;
    run->peak_memory = run->memory > run->peak_memory ? run->memory : run->peak_memory;
    return malloc(size);
}

static void release_counted(void *user, void *memory, size_t size) {
    ((Run *)user)->memory -= size;
    free(memory);
}

static bool compile_with_swizzle(swz_context *context, Run *run, swz_phase_fn on_phase) {
    const Case *shader = run->shader;
    swz_options options = {.file_name = shader->file->path,
                           .stage = shader->stage,
                           .environment = SWZ_ENV_VULKAN_1_0 + shader->vulkan_minor,
                           .macros = shader->macros,
                           .macro_count = shader->macro_count,
                           .include = include_for_swizzle,
                           .include_user = run,
                           .on_phase = on_phase,
                           .phase_user = run};
    run->bytes = shader->file->size;
    swz_result *result = swz_compile(context, shader->file->text, shader->file->size, &options);
    bool has_succeeded = result->status == SWZ_OK;
    swz_result_free(result);
    return has_succeeded;
}

// Memory is counted in a new context, and phases apart from the total, as the clock costs time.
static void measure_details(swz_context *context, Run *run) {
    run->phase_start = read_clock(CLOCK_THREAD_CPUTIME_ID);
    compile_with_swizzle(context, run, end_phase);
    swz_context *counted =
        swz_context_create(&(swz_allocator){allocate_counted, release_counted, run});
    compile_with_swizzle(counted, run, NULL);
    swz_context_free(counted);
    Totals *totals = run->totals;
    totals->most_memory =
        run->peak_memory > totals->most_memory ? run->peak_memory : totals->most_memory;
    totals->summed_memory += run->peak_memory;
}

// The best time of swizzle, or with a NULL run of the peer; infinite if it refuses the shader.
static double best_time(swz_context *context, Run *run, const Case *shader, long tries) {
    double best = INFINITY;
    for (long i = 0; i < tries; i++) {
        double start = read_clock(CLOCK_THREAD_CPUTIME_ID);
        if (run ? !compile_with_swizzle(context, run, NULL) : !peer_compile(shader))
            return INFINITY;
        double time = read_clock(CLOCK_THREAD_CPUTIME_ID) - start;
        best = time < best ? time : best;
    }
    return best;
}

static void measure(swz_context *context, const Case *shader, bool has_peer, long tries,
                    Totals *totals) {
    if (has_peer)
        peer_prepare(shader);
    double peer = has_peer ? best_time(NULL, NULL, shader, tries) : 0;
    Run run = {.shader = shader, .totals = totals};
    double ours = best_time(context, &run, shader, tries);
    if (isinf(ours) || isinf(peer)) {
        printf("  left out, as %s refuses it: %s\n", isinf(ours) ? "swizzle" : "libshaderc",
               shader->file->path);
        totals->left_out++;
        return;
    }
    measure_details(context, &run);
    totals->shaders++;
    totals->bytes += run.bytes;
    totals->ours += ours;
    totals->peer += peer;
}

static void print_totals(const Totals *totals) {
    double count = (double)totals->shaders;
    double megabytes = (double)totals->bytes / 1e6;
    printf("  %zu shaders (%zu left out), %.1f KB each with their includes\n", totals->shaders,
           totals->left_out, megabytes * 1e3 / count);
    printf("  swizzle     %9.1f us a shader %8.1f MB/s\n", totals->ours / count * 1e6,
           megabytes / totals->ours);
    double all_phases = 0;
    for (size_t i = 0; i < PHASE_COUNT; i++)
        all_phases += totals->phases[i];
    for (size_t i = 0; i < PHASE_COUNT; i++) {
        double share = totals->phases[i] / all_phases;
        printf("    %-10s%9.1f us %3.0f%%\n", totals->phase_names[i],
               share * totals->ours / count * 1e6, share * 100);
    }
    printf("    peak memory %.0f KB on average, %.0f KB at most\n",
           (double)totals->summed_memory / count / 1e3, (double)totals->most_memory / 1e3);
    if (totals->peer == 0)
        return;
    printf("  libshaderc  %9.1f us a shader %8.1f MB/s\n", totals->peer / count * 1e6,
           megabytes / totals->peer);
    printf("  ratio %.1f\n", totals->peer / totals->ours);
}

int main(int argc, char **argv) {
    long tries = argc == 3 ? strtol(argv[2], NULL, 10) : DEFAULT_TRIES;
    if (argc < 2 || argc > 3 || tries < 1) {
        fputs("usage: swizzle-bench LIBSHADERC|- [TRIES] < LIST\n", stderr);
        return EXIT_FAILURE;
    }
    bool has_peer = strcmp(argv[1], "-") != 0;
    if (has_peer)
        peer_load(argv[1]);
    swz_context *context = swz_context_create(NULL);
    Totals totals = {0};
    for (Case shader; read_case(stdin, &shader); free(shader.line))
        measure(context, &shader, has_peer, tries, &totals);
    swz_context_free(context);
    if (totals.shaders == 0) {
        fputs("swizzle-bench: no shader could be timed\n", stderr);
        return EXIT_FAILURE;
    }
    print_totals(&totals);
    return EXIT_SUCCESS;
}
