// When to optimize, and what each target lets the optimizer do.

#include "pass/optimize/optimize.h"
#include "api/session.h"
#include "pass/rewrite.h"

bool wants_optimizing(const Session *session) {
    return session->options.flags & (SWZ_OPTIMIZE | SWZ_OPTIMIZE_SIZE | SWZ_MINIFY);
}

static void run_optimizer(Session *session, Module *module) {
    const swz_options *options = &session->options;
    bool is_glsl = options->target == SWZ_TARGET_GLSL;
    uint32_t version = options->glsl_version ? options->glsl_version : module->source_version;
    OptimizeOptions chosen = {
        .favors_size = options->flags & SWZ_OPTIMIZE_SIZE || !(options->flags & SWZ_OPTIMIZE),
        .is_for_text = options->target != SWZ_TARGET_SPIRV,
        .infers_precision = is_glsl && session->origin->language == SWZ_LANGUAGE_GLSL,
        .has_static_indexing = is_glsl && version == 100,
        .derives_layout =
            options->target == SWZ_TARGET_WGSL && session->origin->language == SWZ_LANGUAGE_WGSL,
        .derives_sample_rate = is_glsl,
        .verification = wants_verifying(session) ? &session->diagnostics : NULL};
    optimize_module(module, &chosen);
}

void optimize_as_asked(Session *session) {
    if (wants_optimizing(session))
        run_optimizer(session, module_to_lower(session));
}

// From the last stage back, as each shows what the one before it need not compute. Only optimized
// code tells which inputs count, but a stage's own options are yet to be applied: so it is a copy.
void remove_varyings_as_asked(Session *session) {
    const LinkedStage *stages = session->stages.items;
    if (!wants_optimizing(session) || session->only_validates ||
        stages[session->stages.count - 1].stage > STAGE_FRAGMENT)
        return;
    for (uint32_t i = session->stages.count - 1; i > 0; i--) {
        Module *producer = &stages[i - 1].checked->ir;
        Module *consumer = &stages[i].checked->ir;
        if (!has_removable_outputs(producer) || consumer->entry_points.count != 1)
            continue;
        Module *optimized = copy_module(session->arena, consumer);
        run_optimizer(session, optimized);
        remove_dead_varyings(producer, consumer, optimized);
    }
}
