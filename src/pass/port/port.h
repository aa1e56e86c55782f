// Makes modules that follow OpenGL's rules into what they would be had they been written for
// Vulkan. docs/porting.md says what becomes of each thing.
#ifndef SWZ_PASS_PORT_PORT_H
#define SWZ_PASS_PORT_PORT_H

#include "ir/ir.h"

typedef struct PortOptions {
    Diagnostics *diagnostics;
    // The output is SPIR-V for OpenGL, which keeps counters, rectangle textures, OpenGL's indexes
    // of vertices and instances, and its window coordinates.
    bool is_for_opengl;
    // The target's instance index counts from a draw's first instance, and it can tell that.
    bool has_base_instance;
    // The target has no arrays of resources, so each element becomes a global.
    bool spreads_arrays;
} PortOptions;

// `stages` are those of one program, in the pipeline's order. Each has one entry point, and no
// unreached code.
void port_program(Module *const *stages, uint32_t count, const PortOptions *options);

// For stages that follow relaxed rules for Vulkan: gathers their loose uniforms and their counters
// in blocks, at the bindings that those have. A counter's buffer is named by its source_binding.
void gather_default_blocks(Module *const *stages, uint32_t count, const char *uniform_name,
                           const char *counter_name, Diagnostics *diagnostics);

// The part of a port which shaders for SPIR-V need too: the fixed functions' colour outputs.
bool has_fixed_color_outputs(const Module *module);
void port_color_outputs(Module *module);

// For a version of OpenGL's GLSL that lacks the fixed functions, and needs nothing else of a port.
void name_fixed_functions(Module *const *stages, uint32_t count, Diagnostics *diagnostics);

// Measures the fragment's position and derivatives from the other end of the Y axis. `size` is a
// global vector whose second component is the picture's height.
void flip_fragment_y(Module *module, Value size);

#endif
