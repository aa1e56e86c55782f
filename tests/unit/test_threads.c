// Sixteen threads compile at once, and write from the same modules. 'make test-threads' runs this
// under ThreadSanitizer.

#include "support.h"

#include <pthread.h>

enum {
    THREAD_COUNT = 16,
    LANGUAGE_COUNT = 3,
    TARGET_COUNT = SWZ_TARGET_MSL + 1,
    CASE_COUNT = LANGUAGE_COUNT * TARGET_COUNT * 2
};

static const char GLSL_SOURCE[] =
    "#version 450\n#define TAPS 4\n"
    "layout(binding = 0) uniform sampler2D image;\n"
    "layout(binding = 1) uniform Blur { mat3 turn; float weights[TAPS]; };\n"
    "layout(location = 0) out vec4 color;\n"
    "vec4 tap(int i) { return weights[i] * textureProj(image, turn * gl_FragCoord.xyz + i); }\n"
    "void main() { color = vec4(0); for (int i = 0; i < TAPS; i++) color += tap(i); }\n";

static const char WGSL_SOURCE[] =
    "@group(0) @binding(0) var<storage, read_write> sums: array<atomic<u32>>;\n"
    "override scale = 2.5;\n"
    "fn bump(p: ptr<function, u32>) { *p = *p / 3 + u32(scale); }\n"
    "@fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {\n"
    "  var i = u32(at.x); bump(&i); return vec4f(f32(atomicAdd(&sums[i], 1)));\n}\n";

static const char KAGE_SOURCE[] =
    "//kage:unit pixels\npackage main\nvar Time float\n"
    "func Fragment(at vec4, source vec2) vec4 { return imageSrc0At(source) * sin(Time / 3) }\n";

static const char *const SOURCES[LANGUAGE_COUNT] = {GLSL_SOURCE, WGSL_SOURCE, KAGE_SOURCE};

typedef struct Case {
    const char *source;
    swz_options options;
    const swz_module *module;
    swz_result *compiled;
    swz_result *written;
} Case;

typedef struct Worker {
    pthread_t thread;
    const Case *cases;
    int first;
    int matches;
} Worker;

static bool is_same_and_free(swz_result *result, const swz_result *expected) {
    bool is_same = has_same_output(result, expected) &&
                   strcmp(result->reflection_json, expected->reflection_json) == 0;
    swz_result_free(result);
    return is_same;
}

// Half of the threads keep a context.
static void *work(void *argument) {
    Worker *worker = argument;
    swz_context *context = worker->first % 2 ? swz_context_create(NULL) : NULL;
    for (int i = 0; i < CASE_COUNT; i++) {
        const Case *each = &worker->cases[(worker->first + i) % CASE_COUNT];
        worker->matches +=
            is_same_and_free(compile_string(context, each->source, &each->options), each->compiled);
        worker->matches +=
            is_same_and_free(swz_write(context, each->module, &each->options), each->written);
    }
    swz_context_free(context);
    return NULL;
}

static void sixteen_threads_get_the_same_bytes(void **state) {
    (void)state;
    swz_module *modules[LANGUAGE_COUNT];
    Case cases[CASE_COUNT];
    for (int i = 0; i < CASE_COUNT; i++) {
        int language = i % LANGUAGE_COUNT;
        Case *each = &cases[i];
        each->source = SOURCES[language];
        each->options =
            (swz_options){.language = SWZ_LANGUAGE_GLSL + language,
                          .stage = SWZ_STAGE_FRAGMENT,
                          .target = i / LANGUAGE_COUNT % TARGET_COUNT,
                          .flags = SWZ_REFLECT_JSON | (i < CASE_COUNT / 2 ? 0 : SWZ_OPTIMIZE)};
        if (i < LANGUAGE_COUNT)
            swz_result_free(
                swz_check(NULL, each->source, strlen(each->source), &each->options, &modules[i]));
        each->module = modules[language];
        each->compiled = compile_string(NULL, each->source, &each->options);
        each->written = swz_write(NULL, each->module, &each->options);
        assert_string_equal(each->compiled->log, "");
        assert_string_equal(each->written->log, "");
    }

    Worker workers[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) {
        workers[i] = (Worker){.cases = cases, .first = i};
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREAD_COUNT; i++)
        pthread_join(workers[i].thread, NULL);
    for (int i = 0; i < THREAD_COUNT; i++)
        assert_int_equal(workers[i].matches, 2 * CASE_COUNT);

    for (int i = 0; i < CASE_COUNT; i++) {
        swz_result_free(cases[i].compiled);
        swz_result_free(cases[i].written);
    }
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        swz_module_free(modules[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sixteen_threads_get_the_same_bytes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
