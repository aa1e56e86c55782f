// The fixed functions' variables become plain ones, which OpenGL matches by their names.

#include "pass/port/steps.h"

// Every version has these.
static bool is_lasting_state(const char *name) {
    return strcmp(name, "gl_DepthRange") == 0 || strcmp(name, "gl_NumSamples") == 0;
}

static void name_fixed_function(Module *module, Global *global, Diagnostics *diagnostics) {
    BuiltIn built_in = global->attributes.built_in;
    const char *name = name_text(&module->names, global->name);
    Stage stage = sole_entry(module)->stage;
    if (!is_fixed_function(built_in) || is_lasting_state(name))
        return;
    // Its inputs would need the names of its outputs.
    if (global->space == SPACE_INPUT && stage != STAGE_VERTEX && stage != STAGE_FRAGMENT)
        refuse_at(diagnostics, global->position, CODE_TARGET,
                  "in a %s shader, '%s' needs the compatibility profile", stage_long_name(stage),
                  name);
    if (stage == STAGE_FRAGMENT && built_in == BUILT_IN_COLOR)
        global->name = intern_string(&module->names, "gl_FrontColor");
    if (stage == STAGE_FRAGMENT && built_in == BUILT_IN_SECONDARY_COLOR)
        global->name = intern_string(&module->names, "gl_FrontSecondaryColor");
    global->attributes.built_in = BUILT_IN_NONE;
    global->attributes.traits &= ~(uint32_t)TRAIT_SMOOTH;
}

void name_fixed_functions(Module *const *stages, uint32_t count, Diagnostics *diagnostics) {
    PortOptions options = {.diagnostics = diagnostics, .is_for_opengl = true};
    port_fixed_functions(&(PortedProgram){stages, count, stages[0]->arena, &options});
    for (uint32_t stage = 0; stage < count; stage++) {
        Module *module = stages[stage];
        for (uint32_t i = 0; i < module->globals.count; i++)
            name_fixed_function(module, module->globals.items[i], diagnostics);
    }
}
