// Decides whether GLSL that follows OpenGL's rules has to be ported, and how for each target.

#include "pass/port/port.h"
#include "api/session.h"
#include "pass/rewrite.h"

enum {
    FIRST_CHANNEL_BINDING = 1 // after the uniforms
};

bool is_ported(const Session *session) {
    if (writes_spirv_for_opengl(session))
        return session->origin->rules == RULES_OF_GL_DRIVER;
    return session->origin->rules != RULES_OF_VULKAN && !writes_glsl_for_opengl(session);
}

// The picture's origin is at the bottom, and the target's at the top. Flipping Y undoes this.
static void port_shadertoy(const Session *session, Module *module) {
    bool flips_y = session->options.flags & SWZ_FLIP_Y;
    Value resolution = 0;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        const char *name = name_text(&module->names, global->name);
        size_t stem = strlen("iChannel");
        if (strcmp(name, "iResolution") == 0 && global->type->scalar == SCALAR_F32 &&
            global->type->kind == TYPE_VECTOR)
            resolution = make_value(VALUE_GLOBAL, i);
        if (global->space == SPACE_RESOURCE && strncmp(name, "iChannel", stem) == 0 &&
            name[stem] >= '0' && name[stem] <= '3' && !name[stem + 1])
            set_slot(&global->attributes, SLOT_BINDING,
                     FIRST_CHANNEL_BINDING + (uint32_t)(name[stem] - '0'));
    }
    if (resolution && writes_spirv_for_opengl(session) == flips_y)
        flip_fragment_y(module, resolution);
}

static PortOptions choose_port_options(Session *session) {
    const swz_options *options = &session->options;
    swz_target target = options->target;
    // OpenGL ES has no base instance. Nor have HLSL's index, unless that is added, and WGSL.
    bool has_base = session->module->source_language != SOURCE_ESSL && target != SWZ_TARGET_WGSL &&
                    (target != SWZ_TARGET_HLSL || options->flags & SWZ_ADD_BASES);
    return (PortOptions){.diagnostics = &session->diagnostics,
                         .is_for_opengl = writes_spirv_for_opengl(session),
                         .has_base_instance = has_base,
                         .spreads_arrays = target == SWZ_TARGET_WGSL};
}

// GLSL ES has none, nor have versions from 1.40 on unless the source keeps to their profile.
static bool loses_fixed_functions(const Session *session, const Module *module) {
    uint32_t version = session->options.glsl_version;
    if (!module->has_fixed_functions || !writes_glsl_for_opengl(session) || !version ||
        version == module->source_version)
        return false;
    bool is_compatible = false;
    for (uint32_t i = 0; i < module->driver_extensions.count; i++)
        is_compatible |= strcmp(name_text(&module->names, module->driver_extensions.items[i]),
                                "GL_ARB_compatibility") == 0;
    return is_es_version(version) || (version >= 140 && !is_compatible);
}

// Stages that meet have to lose them together.
static void convert_stages(Session *session) {
    Module *modules[STAGE_COUNT];
    bool loses = false;
    for (uint32_t i = 0; i < session->stages.count; i++) {
        modules[i] = &session->stages.items[i].checked->ir;
        loses |= loses_fixed_functions(session, modules[i]);
    }
    for (uint32_t i = 0; loses && i < session->stages.count; i++)
        keep_entry_points(modules[i], 0, 1);
    if (loses)
        name_fixed_functions(modules, session->stages.count, &session->diagnostics);
}

void port_stages(Session *session) {
    if (!SWIZZLE_FROM_GLSL || session->only_validates)
        return;
    if (!is_ported(session)) {
        convert_stages(session);
        return;
    }
    Module *modules[STAGE_COUNT];
    for (uint32_t i = 0; i < session->stages.count; i++) {
        swz_module *checked = session->stages.items[i].checked;
        session->module = modules[i] = &checked->ir;
        refuse_opengl_only(session);
        keep_entry_points(modules[i], 0, 1);
        if (checked->origin.is_shadertoy)
            port_shadertoy(session, modules[i]);
    }
    // Task and mesh stages are listed after the fragment stage, which they feed.
    for (uint32_t i = 0; i + 1 < session->stages.count; i++) {
        Module *earlier = modules[i];
        if (earlier->entry_points.items[0].stage == STAGE_FRAGMENT) {
            modules[i] = modules[i + 1];
            modules[i + 1] = earlier;
        }
    }
    PortOptions options = choose_port_options(session);
    port_program(modules, session->stages.count, &options);
}

void port_module(Session *session) {
    if (!SWIZZLE_FROM_GLSL || session->origin->language != SWZ_LANGUAGE_GLSL)
        return;
    if (!is_ported(session)) {
        bool keeps_them = session->origin->rules != RULES_OF_VULKAN &&
                          session->options.target != SWZ_TARGET_SPIRV;
        if (!keeps_them && has_fixed_color_outputs(session->module))
            port_color_outputs(module_to_lower(session));
        if (loses_fixed_functions(session, session->module))
            name_fixed_functions(&(Module *){module_to_lower(session)}, 1, &session->diagnostics);
    } else if (!session->stages.count) {
        refuse_opengl_only(session);
        Module *module = module_to_lower(session);
        if (session->origin->is_shadertoy)
            port_shadertoy(session, module);
        PortOptions options = choose_port_options(session);
        port_program(&module, 1, &options);
    }
    if (session->lowered || session->stages.count)
        verify_session(session);
}
