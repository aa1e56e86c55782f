#include "pass/lower_image_shapes.h"
#include "pass/port/steps.h"

void port_program(Module *const *stages, uint32_t count, const PortOptions *options) {
    PortedProgram program = {stages, count, stages[0]->arena, options};
    port_fixed_functions(&program);
    for (uint32_t i = 0; i < count; i++) {
        split_resources(stages[i], false, options->diagnostics);
        if (options->is_for_opengl)
            continue;
        port_system_values(stages[i], options);
        port_counters(stages[i], options->diagnostics);
        lower_image_shapes(stages[i], BIT(DIMENSION_RECT));
    }
    gather_uniforms(&program);
    bind_ported_resources(&program);
    for (uint32_t i = 0; options->spreads_arrays && i < count; i++)
        split_resources(stages[i], true, options->diagnostics);
    locate_varyings(&program);
}
