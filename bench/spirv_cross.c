#include "spirv_cross.h"

#include <spirv_cross/spirv_cross_c.h>
#include <stdint.h>

static spvc_context context;

bool spirv_cross_write_msl(const void *spirv, size_t size) {
    spvc_parsed_ir module;
    spvc_compiler compiler;
    spvc_compiler_options options;
    const char *text;
    if (!context && spvc_context_create(&context) != SPVC_SUCCESS)
        return false;
    // Each of these gives 0 when it succeeds.
    bool has_failed = spvc_context_parse_spirv(context, spirv, size / sizeof(uint32_t), &module) ||
                      spvc_context_create_compiler(context, SPVC_BACKEND_MSL, module,
                                                   SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, &compiler) ||
                      spvc_compiler_create_compiler_options(compiler, &options) ||
                      spvc_compiler_options_set_uint(options, SPVC_COMPILER_OPTION_MSL_VERSION,
                                                     SPVC_MAKE_MSL_VERSION(3, 0, 0)) ||
                      spvc_compiler_install_compiler_options(compiler, options) ||
                      spvc_compiler_compile(compiler, &text);
    spvc_context_release_allocations(context);
    return !has_failed;
}
