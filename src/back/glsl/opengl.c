// What OpenGL and OpenGL ES have, and the lowering of what they lack.

#include "back/glsl/glsl.h"
#include "pass/combine_samplers.h"
#include "pass/lower_demote.h"
#include "pass/lower_fall_through.h"
#include "pass/lower_image_queries.h"
#include "pass/lower_image_shapes.h"
#include "pass/lower_switch.h"
#include "pass/rewrite.h"

// Extensions

bool glsl_opengl_has_extension(const GlslOutput *output, Extension extension) {
    // The first desktop version that can have it, where that is later than for Vulkan; 0 if only
    // Vulkan has it.
    // clang-format off
    static const struct {
        uint16_t first;
        uint16_t last;
        uint16_t since;
    } rows[] = {
#define RANGE(first, last, since) {EXTENSION_GL_##first, EXTENSION_GL_##last, since}
#define ONE(name, since) RANGE(name, name, since)
        ONE(ARB_compute_shader, 420), ONE(ARB_shader_storage_buffer_object, 400),
        ONE(ARB_gpu_shader5, 150), ONE(ARB_gpu_shader_fp64, 150), ONE(ARB_vertex_attrib_64bit, 150),
        ONE(ARB_tessellation_shader, 150), ONE(ARB_enhanced_layouts, 140),
        ONE(ARB_texture_multisample, 140), ONE(ARB_viewport_array, 150),
        ONE(ARB_shader_draw_parameters, 140), ONE(ARB_fragment_layer_viewport, 150),
        ONE(ARB_shader_image_load_store, 140), ONE(ARB_shader_image_size, 420),
        ONE(ARB_gpu_shader_int64, 400), ONE(ARB_shader_stencil_export, 140),
        ONE(NV_mesh_shader, 450),
        RANGE(EXT_shader_16bit_storage, EXT_shader_atomic_float2, 0),
        ONE(EXT_shader_image_int64, 0), ONE(EXT_samplerless_texture_functions, 0),
        RANGE(EXT_shader_subgroup_extended_types_int8, EXT_device_group, 0),
        ONE(EXT_terminate_invocation, 0), ONE(EXT_fragment_shading_rate, 0),
        RANGE(EXT_fragment_shader_barycentric, EXT_expect_assume, 0), ONE(EXT_spirv_intrinsics, 0),
#undef ONE
#undef RANGE
    };
    // clang-format on
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        if (extension >= rows[i].first && extension <= rows[i].last)
            return rows[i].since && output->version >= rows[i].since;
    }
    return !glsl_is_legacy(output) ||
           (extension == EXTENSION_GL_ARB_arrays_of_arrays && output->version == 120);
}

// Lowering

// For each global, those of TRAIT_READ_ONLY and TRAIT_WRITE_ONLY that its uses rule out.
static uint32_t *find_denied_limits(const Module *module) {
    uint32_t *denied = NEW_ARRAY(module->arena, uint32_t, module->globals.count);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *access = &function->code.items[index];
            if (access->op != OP_IMAGE_LOAD && access->op != OP_IMAGE_STORE)
                continue;
            Value root = root_of_place(function, operands_of(function, access)[0]);
            denied[value_index(root)] |=
                access->op == OP_IMAGE_LOAD ? TRAIT_WRITE_ONLY : TRAIT_READ_ONLY;
        }
    }
    return denied;
}

// OpenGL ES can both read and write only the formats of one 32-bit component.
static void limit_image_access(Module *module) {
    enum {
        LIMITS = TRAIT_READ_ONLY | TRAIT_WRITE_ONLY
    };
    uint32_t *denied = NULL;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        const Type *type = without_arrays(global->type);
        if (type->kind != TYPE_IMAGE || type->image.usage != IMAGE_STORAGE ||
            format_has_atomics(type->image.format) || global->attributes.traits & LIMITS)
            continue;
        denied = denied ? denied : find_denied_limits(module);
        if (denied[i] != LIMITS)
            global->attributes.traits |= denied[i] ? LIMITS ^ denied[i] : TRAIT_READ_ONLY;
    }
}

// Mesa takes a 'continue' within two switches for a 'break' of the inner one.
static bool continues_from_nested_switches(const Module *module) {
    U32Vector depths = {0}; // for each open construct: how many switches lie within the last loop
    VECTOR_PUSH(module->arena, &depths, 0);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            Op op = function->code.items[index].op;
            uint32_t depth = VECTOR_LAST(&depths);
            if (op == OP_CONTINUE && depth > 1)
                return true;
            if (opens_construct(op))
                VECTOR_PUSH(module->arena, &depths, op == OP_LOOP ? 0 : depth + (op == OP_SWITCH));
            depths.count -= op == OP_END;
        }
    }
    return false;
}

// Joining textures with samplers, and making subpass inputs 2D, leave vendors' operations behind.
static void refuse_vendor_images(const Module *module, const GlslOutput *output,
                                 Diagnostics *diagnostics) {
    for (uint32_t i = 0; module->unportable && i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *call = &function->code.items[index];
            if (call->op < OP_READ_TILE_COLOR || call->op > OP_MATCH_GATHER_SSD)
                continue;
            Value image = operands_of(function, call)[0];
            if (call->op >= OP_SAMPLE_BOX || !is_place(function, image) ||
                image_dimension(value_type(module, function, image)) == DIMENSION_SUBPASS)
                refuse_in_target(diagnostics, call->position, output->title,
                                 "such operation on this image in OpenGL");
        }
    }
}

void glsl_lower_for_opengl(Module *module, const GlslOutput *output, Diagnostics *diagnostics) {
    refuse_vendor_images(module, output, diagnostics);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        global->is_plain =
            global->space == SPACE_PUSH_CONSTANT ||
            (global->space == SPACE_UNIFORM && !glsl_version_has(output, FEATURE_UNIFORM_BLOCKS));
        if (global->is_plain)
            global->attributes.filled = 0;
        if (global->space == SPACE_LOOSE_UNIFORM && global->initializer &&
            !glsl_version_has(output, FEATURE_UNIFORM_INITIALIZERS))
            refuse_in_target(diagnostics, global->position, output->title,
                             "initializers of uniforms");
    }
    if (module->has_fixed_functions && !output->is_es)
        glsl_keep_depth_modes(module);
    lower_image_shapes(module, BIT(DIMENSION_SUBPASS) | (output->is_es ? BIT(DIMENSION_1D) : 0));
    combine_samplers(module, diagnostics);
    LackingQueries queries = {!glsl_version_has(output, FEATURE_QUERY_LEVELS),
                              !glsl_version_has(output, FEATURE_QUERY_SAMPLES),
                              glsl_is_legacy(output)};
    lower_image_queries(module, queries, (LoweringTarget){output->title, diagnostics});
    if (output->is_es)
        limit_image_access(module);
    if (!output->is_matched_by_name)
        glsl_assign_units(module, output, diagnostics);
    // A shader that asks whether it has been demoted needs the extension.
    if (!module_uses(module, OP_IS_HELPER))
        lower_demote(module);
    if (glsl_is_legacy(output))
        lower_switch(module, diagnostics);
    else if (module_uses(module, OP_SWITCH) && continues_from_nested_switches(module))
        lower_fall_through(
            module, &(FallThroughOptions){.diagnostics = diagnostics, .lowers_continue = true});
}
