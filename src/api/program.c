// Several GLSL sources as one program. All stages are checked before any is written.

#include "api/session.h"

void select_source(Session *session, size_t index) {
    const swz_source *source = &session->sources[index];
    session->source = source->text;
    session->size = source->size;
    session->options.file_name = source->file_name;
}

static void check_sources(Session *session) {
    if (!session->sources || session->source_count == 0)
        fail_usage(session, CODE_USAGE, "a program needs a source");
    for (size_t i = 0; i < session->source_count; i++) {
        const swz_source *source = &session->sources[i];
        bool is_known = (unsigned)source->stage <= SWZ_STAGE_CALLABLE && !source->reserved_number;
        for (size_t j = 0; j < COUNT_OF(source->reserved); j++)
            is_known &= source->reserved[j] == NULL;
        if (!is_known)
            fail_usage(session, CODE_USAGE,
                       "a source holds a value that this version of swizzle does not know; was it "
                       "zero-initialized?");
        select_source(session, i);
        if (language_of(session) != SWZ_LANGUAGE_GLSL)
            fail_usage(session, CODE_USAGE, "only GLSL can be linked");
    }
}

static void select_stage(Session *session, const LinkedStage *stage) {
    session->options.file_name = stage->file_name;
    session->checked = stage->checked;
    session->module = &stage->checked->ir;
    session->origin = &stage->checked->origin;
    session->lowered = NULL;
    session->output_map = NULL;
}

// What has to be alike in all stages is settled here, where they are at hand together.
static void build_stages(Session *session) {
    check_options(session);
    check_sources(session);
    read_glsl_program(session);
    if (session->diagnostics.error_count)
        abandon(&session->diagnostics);
    for (uint32_t i = 0; i < session->stages.count; i++) {
        select_stage(session, &session->stages.items[i]);
        finish_module(session);
    }
    end_phase(session, "check");
    port_stages(session);
    remove_varyings_as_asked(session);
}

static void write_stages(Session *session, void (*write)(Session *)) {
    for (uint32_t i = 0; i < session->stages.count && !session->diagnostics.error_count; i++) {
        LinkedStage *stage = &session->stages.items[i];
        select_stage(session, stage);
        write(session);
        stage->module = session->module;
        stage->output = session->output;
        stage->output_size = session->output_size;
        stage->output_map = session->output_map;
    }
    session->output = NULL;
    session->output_size = 0;
    session->output_map = NULL;
}

void run_compile_program(Session *session) {
    build_stages(session);
    write_stages(session, write_as_asked);
}

void run_check_program(Session *session) {
    session->only_validates = !names_target(&session->options) && !wants_reflection(session);
    build_stages(session);
    write_stages(session, check_as_asked);
}
