// Gathers the units of a program, and checks its stages.

#include "front/glsl/link/program.h"

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/link/linker.h"

GlslUnit *glsl_begin_unit(GlslProgram *program) {
    Module *shared = program->shared;
    // Macros and keywords are each unit's own.
    for (uint32_t i = 0; i < shared->names.entries.count; i++) {
        name_entry(&shared->names, i)->macro = 0;
        name_entry(&shared->names, i)->token = 0;
    }
    program->diagnostics->first_order = program->tokens.count;
    VECTOR_PUSH(shared->arena, &program->units,
                (LinkedUnit){.first_file = shared->sources.files.count});
    return &VECTOR_LAST(&program->units).unit;
}

void glsl_end_unit(GlslProgram *program) {
    GlslUnit *unit = &VECTOR_LAST(&program->units).unit;
    VECTOR_LAST(&program->units).end_file = program->shared->sources.files.count;
    program->diagnostics->first_order = 0;

    uint32_t first = program->tokens.count;
    VECTOR_RESERVE(program->shared->arena, &program->tokens, unit->tokens.count);
    memcpy(program->tokens.items + first, unit->tokens.items, unit->tokens.count * sizeof(Token));
    program->tokens.count += unit->tokens.count;
    unit->first_token = first;
    unit->tokens.count = program->tokens.count;
    for (uint32_t i = 1; i < unit->ast.nodes.count; i++)
        unit->ast.nodes.items[i].token += first;
    for (uint32_t i = 0; i < unit->directives.count; i++)
        unit->directives.items[i].token += first;
}

// What can be linked

static Span unit_span(const GlslUnit *unit) {
    return token_span(unit, unit->first_token);
}

// Why two units cannot be in one program, or NULL.
static const char *unit_conflict(const GlslUnit *a, const GlslUnit *b) {
    uint32_t stages = BIT(a->stage) | BIT(b->stage);
    if (a->language.is_es != b->language.is_es)
        return "GLSL ES cannot be linked with desktop GLSL";
    if ((a->language.version == 100) != (b->language.version == 100))
        return "GLSL ES 1.00 cannot be linked with a later version";
    if (a->language.is_es && a->stage == b->stage)
        return "in GLSL ES, a stage has only one unit";
    if (stages & (TASK | MESH) && stages & (VERT | TESC | TESE | GEOM))
        return "a task or mesh shader cannot be linked with another that makes vertices";
    if (stages & COMP && stages != COMP && is_under(&b->language, UNDER_OPENGL))
        return "in OpenGL, a compute shader cannot be linked with another stage";
    return NULL;
}

// Each unit is held against the first of each stage, which stands for the rest.
static void check_units_suit(const GlslProgram *program) {
    const GlslUnit *firsts[STAGE_COUNT] = {0};
    for (uint32_t i = 0; i < program->units.count; i++) {
        const GlslUnit *unit = &program->units.items[i].unit;
        for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
            const char *conflict = firsts[stage] ? unit_conflict(firsts[stage], unit) : NULL;
            if (!conflict)
                continue;
            report_error(program->diagnostics, unit_span(unit), CODE_LINK, "%s", conflict);
            report_note(program->diagnostics, unit_span(firsts[stage]), "the other unit is here");
            break;
        }
        firsts[unit->stage] = firsts[unit->stage] ? firsts[unit->stage] : unit;
    }
}

// Stages

static Checker *check_program_stage(GlslProgram *program, Stage stage) {
    Module *module = program->modules[stage];
    const Sources *sources = &program->shared->sources;
    module->names = names_copy(&program->shared->names);
    module->sources.marks = sources->marks;
    VECTOR(GlslUnit *) units = {0};
    for (uint32_t i = 0; i < program->units.count; i++) {
        LinkedUnit *linked = &program->units.items[i];
        if (linked->unit.stage != stage)
            continue;
        linked->unit.module = module;
        for (uint32_t file = linked->first_file; file < linked->end_file; file++)
            VECTOR_PUSH(module->arena, &module->sources.files, sources->files.items[file]);
        VECTOR_PUSH(module->arena, &units, &linked->unit);
    }
    return check_stage_units(units.items, units.count);
}

typedef struct Pipeline {
    Checker *stages[STAGE_COUNT];
    uint32_t count;
} Pipeline;

// The stage whose outputs a stage reads, or NULL if the program doesn't have it.
static Checker *producer_of(const Pipeline *pipeline, const Checker *consumer) {
    static const uint16_t producers[STAGE_COUNT] = {[STAGE_TESS_CONTROL] = VERT,
                                                    [STAGE_TESS_EVALUATION] = VERT | TESC,
                                                    [STAGE_GEOMETRY] = VERT | TESC | TESE,
                                                    [STAGE_FRAGMENT] =
                                                        VERT | TESC | TESE | GEOM | MESH};
    Checker *last = NULL;
    for (uint32_t i = 0; i < pipeline->count; i++)
        last =
            in_stage(pipeline->stages[i], producers[consumer->stage]) ? pipeline->stages[i] : last;
    bool lacks_evaluation = last && in_stage(last, TESC) && !in_stage(consumer, TESE);
    return lacks_evaluation ? NULL : last;
}

static void for_each_boundary(const Pipeline *pipeline, void (*step)(Checker *, Checker *)) {
    for (uint32_t i = 0; i < pipeline->count; i++) {
        Checker *producer = producer_of(pipeline, pipeline->stages[i]);
        if (producer)
            step(producer, pipeline->stages[i]);
    }
}

// Vulkan's default is one invocation, and OpenGL has none.
static void check_workgroup_is_sized(Checker *checker) {
    uint64_t sizes = (BIT64(KEY_SIZE_ID_Z + 1) - 1) & ~(BIT64(KEY_SIZE_X) - 1);
    if (in_stage(checker, COMP) && under(checker, UNDER_GL_DRIVER) &&
        !(checker->stage_layout.keys & sizes) &&
        !annotation_token(checker, checker->entry.annotations, ANNOTATION_VARIABLE_GROUP_SIZE))
        error_at(checker, checker->main->token, CODE_MISSING_LAYOUT,
                 "a compute shader needs a declaration such as 'layout(local_size_x = 64) in;'");
}

void glsl_link(GlslProgram *program) {
    const Diagnostics *diagnostics = program->diagnostics;
    for (uint32_t i = 0; i < program->units.count; i++)
        program->units.items[i].unit.tokens.items = program->tokens.items;
    check_units_suit(program);
    Pipeline pipeline = {0};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (program->modules[stage])
            pipeline.stages[pipeline.count++] = check_program_stage(program, stage);
    }
    if (!diagnostics->error_count) {
        match_uniforms(pipeline.stages, pipeline.count);
        for_each_boundary(&pipeline, match_interface);
    }
    // Units that errors have kept from being merged would seem to lack each other's functions.
    for (uint32_t i = 0; i < pipeline.count; i++) {
        if (!diagnostics->error_count || !pipeline.stages[i]->earlier_units)
            close_stage(pipeline.stages[i]);
    }
    if (diagnostics->error_count)
        return;
    check_workgroup_is_sized(pipeline.stages[0]);
    check_uniform_slots(pipeline.stages, pipeline.count);
    for_each_boundary(&pipeline, check_inputs_are_written);
    if (diagnostics->error_count)
        return;
    if (program->units.items[0].unit.options.assigns_locations)
        for_each_boundary(&pipeline, assign_interface_locations);
    assign_missing_slots(pipeline.stages, pipeline.count);
}
