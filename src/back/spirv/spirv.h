// Writes a module as SPIR-V for Vulkan or OpenGL.
#ifndef SWZ_BACK_SPIRV_SPIRV_H
#define SWZ_BACK_SPIRV_SPIRV_H

#include "back/output_map.h"
#include "base/diagnostics.h"
#include "ir/ir.h"

enum {
    LOWEST_SPIRV = UINT8_MAX // as a minor version: that of the lowest Vulkan that will do
};

typedef struct SpirvOptions {
    uint32_t minor_version;
    bool is_for_opengl;
    bool has_debug_info;
    bool optimizes;                 // variables become values, and blocks are merged
    const EntryPoint *entry_points; // those of the module that are to be written: at least one
    uint32_t entry_point_count;
    OutputMap *map; // filled in, unless it is NULL
} SpirvOptions;

// The module is only read. What it can't express is reported, and abandons the compile.
U32Vector write_spirv(const Module *module, SpirvOptions options, Diagnostics *diagnostics);

#endif
