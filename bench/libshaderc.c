#include "libshaderc.h"

#include <dlfcn.h>
#include <shaderc/shaderc.h>
#include <stdlib.h>
#include <string.h>

static void *library;
static shaderc_compiler_t compiler;
static shaderc_compile_options_t options;

static void *find_symbol(const char *name) {
    void *symbol = library ? dlsym(library, name) : NULL;
    if (!symbol) {
        fprintf(stderr, "swizzle-bench: %s\n", dlerror());
        exit(EXIT_FAILURE);
    }
    return symbol;
}

#define SHADERC(name) ((__typeof__(&shaderc_##name))find_symbol("shaderc_" #name))

// Those that are called while the clock runs are looked up ahead.
static __typeof__(&shaderc_compile_into_spv) compile_into_spv;
static __typeof__(&shaderc_result_get_compilation_status) get_status;
static __typeof__(&shaderc_result_release) release_result;
static __typeof__(&shaderc_result_get_bytes) get_bytes;
static __typeof__(&shaderc_result_get_length) get_length;

void libshaderc_load(const char *path) {
    library = dlopen(path, RTLD_NOW);
    compiler = SHADERC(compiler_initialize)();
    compile_into_spv = SHADERC(compile_into_spv);
    get_status = SHADERC(result_get_compilation_status);
    release_result = SHADERC(result_release);
    get_bytes = SHADERC(result_get_bytes);
    get_length = SHADERC(result_get_length);
}

static shaderc_include_result *resolve(void *user, const char *requested, int type,
                                       const char *includer, size_t depth) {
    (void)type;
    (void)depth;
    const File *file = find_included(user, requested, includer);
    shaderc_include_result *result = malloc(sizeof *result);
    if (result && file)
        *result =
            (shaderc_include_result){file->path, strlen(file->path), file->text, file->size, NULL};
    else if (result)
        *result = (shaderc_include_result){"", 0, "", 0, NULL};
    return result;
}

static void release(void *user, shaderc_include_result *result) {
    (void)user;
    free(result);
}

void libshaderc_prepare(const Case *shader) {
    if (options)
        SHADERC(compile_options_release)(options);
    options = SHADERC(compile_options_initialize)();
    uint32_t version = shaderc_env_version_vulkan_1_0 | shader->vulkan_minor << 12;
    SHADERC(compile_options_set_target_env)(options, shaderc_target_env_vulkan, version);
    if (shader->is_optimized)
        SHADERC(compile_options_set_optimization_level)
    (options, shaderc_optimization_level_performance);
    SHADERC(compile_options_set_include_callbacks)(options, resolve, release, (void *)shader);
    for (size_t i = 0; i < shader->macro_count; i++) {
        const swz_macro *macro = &shader->macros[i];
        SHADERC(compile_options_add_macro_definition)
        (options, macro->name, strlen(macro->name), macro->value, strlen(macro->value));
    }
}

bool libshaderc_compile(const Case *shader, bool (*then)(const void *spirv, size_t size)) {
    static const shaderc_shader_kind kinds[] = {
        [SWZ_STAGE_VERTEX] = shaderc_vertex_shader,
        [SWZ_STAGE_TESS_CONTROL] = shaderc_tess_control_shader,
        [SWZ_STAGE_TESS_EVALUATION] = shaderc_tess_evaluation_shader,
        [SWZ_STAGE_GEOMETRY] = shaderc_geometry_shader,
        [SWZ_STAGE_FRAGMENT] = shaderc_fragment_shader,
        [SWZ_STAGE_COMPUTE] = shaderc_compute_shader,
        [SWZ_STAGE_TASK] = shaderc_task_shader,
        [SWZ_STAGE_MESH] = shaderc_mesh_shader,
        [SWZ_STAGE_RAY_GENERATION] = shaderc_raygen_shader,
        [SWZ_STAGE_INTERSECTION] = shaderc_intersection_shader,
        [SWZ_STAGE_ANY_HIT] = shaderc_anyhit_shader,
        [SWZ_STAGE_CLOSEST_HIT] = shaderc_closesthit_shader,
        [SWZ_STAGE_MISS] = shaderc_miss_shader,
        [SWZ_STAGE_CALLABLE] = shaderc_callable_shader,
    };
    const File *file = shader->file;
    shaderc_compilation_result_t result = compile_into_spv(
        compiler, file->text, file->size, kinds[shader->stage], file->path, "main", options);
    bool has_succeeded = get_status(result) == shaderc_compilation_status_success;
    if (has_succeeded && then)
        has_succeeded = then(get_bytes(result), get_length(result));
    release_result(result);
    return has_succeeded;
}
