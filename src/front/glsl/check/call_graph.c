// Finds recursion, and calls of functions that are never defined.

#include "front/glsl/check/opengl/opengl.h"

enum {
    UNVISITED,
    ON_PATH,
    VISITED
};

typedef struct PathStep {
    Routine *routine;
    const Call *next_call;
} PathStep;

typedef struct Path {
    VECTOR(PathStep) steps;
    bool checks_images;
    Map image_needs;
} Path;

// Chains of calls can be as long as the program, so this keeps its own stack.
// Returns whether it met a function without a body.
static bool walk_calls(Checker *checker, Path *path, Routine *root, bool needs_bodies) {
    bool lacks_body = false;
    root->visit = ON_PATH;
    VECTOR_PUSH(checker->arena, &path->steps, (PathStep){root, root->calls});
    while (path->steps.count) {
        PathStep *step = &VECTOR_LAST(&path->steps);
        const Call *call = step->next_call;
        if (!call) {
            step->routine->visit = VISITED;
            if (path->checks_images)
                check_passed_images(checker, &path->image_needs, step->routine->function);
            path->steps.count--;
            continue;
        }
        step->next_call = call->next;
        Routine *callee = call->callee;
        lacks_body |= !callee->is_defined;
        if (callee->visit == ON_PATH) {
            error_at(checker, call->token, CODE_RECURSION,
                     "this call makes '%s' call itself, and GLSL has no recursion",
                     text_at(checker, callee->token));
            HELP(checker, "rewrite it as a loop");
        } else if (callee->visit == UNVISITED) {
            if (!callee->is_defined && needs_bodies &&
                !name_entry(checker->names, name_at(checker, callee->token))->is_excused) {
                error_at(checker, call->token, CODE_FUNCTION, "'%s' is called, but never defined",
                         text_at(checker, callee->token));
                note_at(checker, callee->token, "it is declared here");
            }
            callee->visit = ON_PATH;
            VECTOR_PUSH(checker->arena, &path->steps, (PathStep){callee, callee->calls});
        }
    }
    return lacks_body;
}

void check_call_graph(Checker *checker) {
    Path path = {.checks_images = module_uses(checker->module, OP_TEXEL) &&
                                  !under(checker, UNDER_VULKAN) &&
                                  !checker->diagnostics->error_count};
    if (checker->main)
        walk_calls(checker, &path, checker->main, !checker->unit->options.may_be_partial);

    VECTOR(Routine *) unreached = {0};
    for (uint32_t i = 0; i < checker->routines.count; i++) {
        if (checker->routines.items[i]->visit == UNVISITED)
            VECTOR_PUSH(checker->arena, &unreached, checker->routines.items[i]);
    }
    bool lacks_body = false;
    for (uint32_t i = 0; i < unreached.count; i++) {
        if (unreached.items[i]->visit == UNVISITED)
            lacks_body |= walk_calls(checker, &path, unreached.items[i], false);
    }
    // What is never reached may call what is never defined, but the IR can't hold such a call.
    for (uint32_t i = 0; lacks_body && i < unreached.count; i++)
        function_at(checker->module, unreached.items[i]->function)->code.count = 0;
}
