// Gathers the units of a program, and checks its stages.

#include "front/glsl/link/program.h"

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

static void link_stage(GlslProgram *program, Stage stage) {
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
        linked->unit.tokens.items = program->tokens.items;
        for (uint32_t file = linked->first_file; file < linked->end_file; file++)
            VECTOR_PUSH(module->arena, &module->sources.files, sources->files.items[file]);
        VECTOR_PUSH(module->arena, &units, &linked->unit);
    }
    if (units.count > 1)
        report_fatal(program->diagnostics, token_span(units.items[1], units.items[1]->first_token),
                     CODE_UNSUPPORTED, "several units of one stage cannot be linked");
    glsl_check(units.items[0]);
}

void glsl_link(GlslProgram *program) {
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (program->modules[stage])
            link_stage(program, stage);
    }
}
