// Times swizzle beside a peer, shader by shader, on those that standard input lists.
//
//     swizzle-bench TRIES TARGET < LIST                      swizzle alone, which suits a profiler
//     swizzle-bench TRIES TARGET libshaderc LIBRARY < LIST   for MSL, SPIRV-Cross follows it
//     swizzle-bench TRIES TARGET NAME COMMAND... < LIST      a program, as peer.h describes
//
// Before those, -O has swizzle and libshaderc optimize, and --figures prints just two numbers: the
// seconds of all compiles, and the most bytes that one took.
//
// A target that holds one entry point gets a WGSL module's first.
// Each shader's time is the best of its tries, in CPU time.

#include "libshaderc.h"
#include "peer.h"
#include "spirv_cross.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MOST_PHASES = 8
};

typedef struct Bench {
    swz_context *context;
    long tries;
    swz_target target;
    bool optimizes;
    bool prints_figures;
    const char *peer_name;
    double (*time_peer)(const Case *shader); // NULL without a peer
} Bench;

typedef struct Totals {
    size_t shaders;
    size_t refused_by_us;
    size_t refused_by_peer;
    size_t bytes;
    double ours;
    double ours_fresh; // with a new context for each compile
    double peer;
    double phases[MOST_PHASES];
    const char *phase_names[MOST_PHASES];
    size_t most_memory;
    size_t summed_memory;
} Totals;

// One compile by swizzle.
typedef struct Run {
    const Case *shader;
    Totals *totals;
    size_t bytes;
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
    const char **names = run->totals->phase_names;
    size_t phase = 0;
    while (phase + 1 < MOST_PHASES && names[phase] && strcmp(names[phase], name) != 0)
        phase++;
    names[phase] = name;
    run->totals->phases[phase] += now - run->phase_start;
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

static swz_options options_for(Run *run) {
    const Case *shader = run->shader;
    return (swz_options){.file_name = shader->file->path,
                         .stage = shader->stage,
                         .target = shader->target,
                         .entry_point = shader->entry_point,
                         .environment = SWZ_ENV_VULKAN_1_0 + shader->vulkan_minor,
                         .flags = shader->is_optimized ? SWZ_OPTIMIZE : 0,
                         .macros = shader->macros,
                         .macro_count = shader->stage ? shader->macro_count : 0,
                         .overrides = shader->overrides,
                         .override_count = shader->stage ? 0 : shader->macro_count,
                         .include = include_for_swizzle,
                         .include_user = run,
                         .phase_user = run};
}

static bool compile_with_swizzle(swz_context *context, Run *run, swz_phase_fn on_phase) {
    const Case *shader = run->shader;
    swz_options options = options_for(run);
    options.on_phase = on_phase;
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

// Like every peer's, these times are infinite for a shader that is refused.
static double time_swizzle(swz_context *context, Run *run) {
    double start = read_clock(CLOCK_THREAD_CPUTIME_ID);
    bool has_succeeded = compile_with_swizzle(context, run, NULL);
    return has_succeeded ? read_clock(CLOCK_THREAD_CPUTIME_ID) - start : INFINITY;
}

static double time_libshaderc(const Case *shader) {
    libshaderc_prepare(shader);
    double start = read_clock(CLOCK_THREAD_CPUTIME_ID);
    bool has_succeeded =
        libshaderc_compile(shader, shader->target == SWZ_TARGET_MSL ? spirv_cross_write_msl : NULL);
    return has_succeeded ? read_clock(CLOCK_THREAD_CPUTIME_ID) - start : INFINITY;
}

static void measure(const Bench *bench, const Case *shader, Totals *totals) {
    Run run = {.shader = shader, .totals = totals};
    // SPIRV-Cross aborts on some of what Metal lacks.
    bool asks_peer = bench->time_peer && (shader->target != SWZ_TARGET_MSL ||
                                          compile_with_swizzle(bench->context, &run, NULL));
    double peer = asks_peer ? INFINITY : 0;
    for (long i = 0; asks_peer && i < bench->tries; i++)
        peer = fmin(peer, bench->time_peer(shader));
    double ours = INFINITY;
    for (long i = 0; i < bench->tries; i++)
        ours = fmin(ours, time_swizzle(bench->context, &run));
    if (asks_peer) // so that these tries find the processor's caches as the others did
        peer = fmin(peer, bench->time_peer(shader));
    double fresh = INFINITY;
    for (long i = 0; !bench->prints_figures && i < bench->tries; i++)
        fresh = fmin(fresh, time_swizzle(NULL, &run));
    if (isinf(ours) || isinf(peer)) {
        printf("  left out, as %s refuses it: %s\n", isinf(ours) ? "swizzle" : bench->peer_name,
               shader->file->path);
        totals->refused_by_us += isinf(ours) ? 1 : 0;
        totals->refused_by_peer += isinf(peer) ? 1 : 0;
        return;
    }
    measure_details(bench->context, &run);
    totals->shaders++;
    totals->bytes += run.bytes;
    totals->ours += ours;
    totals->ours_fresh += fresh;
    totals->peer += peer;
}

static void measure_for_target(const Bench *bench, Case *shader, Totals *totals) {
    swz_result *described = NULL;
    if (bench->target == SWZ_TARGET_GLSL || bench->target == SWZ_TARGET_HLSL) {
        Run run = {.shader = shader};
        swz_options options = options_for(&run);
        options.flags = SWZ_REFLECT;
        described =
            swz_check(bench->context, shader->file->text, shader->file->size, &options, NULL);
        if (described->reflection)
            shader->entry_point = described->reflection->entry_points[0]->name;
    }
    shader->target = bench->target;
    shader->is_optimized = bench->optimizes;
    measure(bench, shader, totals);
    swz_result_free(described);
}

static void print_totals(const Totals *totals, const char *peer_name) {
    double count = (double)totals->shaders;
    double megabytes = (double)totals->bytes / 1e6;
    printf("  %zu shaders, %.1f KB each with their includes\n", totals->shaders,
           megabytes * 1e3 / count);
    printf("  swizzle     %9.1f us a shader %8.1f MB/s %4zu refused\n", totals->ours / count * 1e6,
           megabytes / totals->ours, totals->refused_by_us);
    double all_phases = 0;
    for (size_t i = 0; i < MOST_PHASES; i++)
        all_phases += totals->phases[i];
    for (size_t i = 0; i < MOST_PHASES && totals->phase_names[i]; i++) {
        double share = totals->phases[i] / all_phases;
        printf("    %-10s%9.1f us %3.0f%%\n", totals->phase_names[i],
               share * totals->ours / count * 1e6, share * 100);
    }
    printf("    peak memory %.0f KB on average, %.0f KB at most\n",
           (double)totals->summed_memory / count / 1e3, (double)totals->most_memory / 1e3);
    printf("  afresh      %9.1f us a shader, each in a new context\n",
           totals->ours_fresh / count * 1e6);
    if (totals->peer == 0)
        return;
    printf("  %-11s %9.1f us a shader %8.1f MB/s %4zu refused\n", peer_name,
           totals->peer / count * 1e6, megabytes / totals->peer, totals->refused_by_peer);
    printf("  ratio %.1f, and afresh %.1f\n", totals->peer / totals->ours,
           totals->peer / totals->ours_fresh);
}

static bool read_target(const char *name, swz_target *target) {
    static const char *const names[] = {
        [SWZ_TARGET_SPIRV] = "spirv", [SWZ_TARGET_GLSL] = "glsl", [SWZ_TARGET_WGSL] = "wgsl",
        [SWZ_TARGET_HLSL] = "hlsl",   [SWZ_TARGET_MSL] = "msl",
    };
    for (*target = SWZ_TARGET_SPIRV; *target <= SWZ_TARGET_MSL; ++*target) {
        if (strcmp(name, names[*target]) == 0)
            return true;
    }
    return false;
}

int main(int argc, char **argv) {
    Bench bench = {0};
    for (; argc > 1; argc--, argv++) {
        if (strcmp(argv[1], "-O") == 0)
            bench.optimizes = true;
        else if (strcmp(argv[1], "--figures") == 0)
            bench.prints_figures = true;
        else
            break;
    }
    bench.tries = argc > 2 ? strtol(argv[1], NULL, 10) : 0;
    if (argc == 4 || bench.tries < 1 || !read_target(argv[2], &bench.target)) {
        fputs("usage: swizzle-bench [-O] [--figures] TRIES TARGET\n"
              "                     [libshaderc LIBRARY | NAME COMMAND...] < LIST\n",
              stderr);
        return EXIT_FAILURE;
    }
    bench.peer_name = argv[3];
    if (bench.peer_name && strncmp(bench.peer_name, "libshaderc", strlen("libshaderc")) == 0) {
        libshaderc_load(argv[4]);
        bench.time_peer = time_libshaderc;
    } else if (bench.peer_name) {
        peer_start(argv + 4);
        bench.time_peer = peer_time;
    }
    bench.context = swz_context_create(NULL);
    Totals totals = {0};
    for (Case shader; read_case(stdin, &shader); free(shader.line))
        measure_for_target(&bench, &shader, &totals);
    swz_context_free(bench.context);
    if (totals.shaders == 0) {
        fputs("swizzle-bench: no shader could be timed\n", stderr);
        return EXIT_FAILURE;
    }
    if (bench.prints_figures)
        printf("%.9f %zu\n", totals.ours, totals.most_memory);
    else
        print_totals(&totals, bench.peer_name);
    return EXIT_SUCCESS;
}
