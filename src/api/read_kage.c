// Takes Kage through its front end.

#include "api/session.h"
#include "base/scan.h"
#include "front/kage/unit.h"

// To Go a CR is a space. In a file that has no LF, it was surely meant to end a line.
static void mend_line_ends(Session *session, SourceFile *file) {
    const char *first = memchr(file->text, '\n', file->size) ? NULL : strchr(file->text, '\r');
    if (!first)
        return;
    Span span = {file->start + (uint32_t)(first - file->text), 1, 0};
    report_warning(&session->diagnostics, span, CODE_CHARACTER,
                   "the lines end in CR alone, which Ebitengine takes for a space");
    report_help(&session->diagnostics, "save the file with LF or CRLF line ends");
    char *text = arena_copy(session->arena, file->text, (size_t)file->size + 1 + SCAN_PADDING);
    for (char *at = text; (at = strchr(at, '\r'));)
        *at = '\n';
    file->text = text;
}

void read_kage(Session *session, Text *dump) {
    swz_stage stage = session->options.stage;
    if (stage && stage != SWZ_STAGE_VERTEX && stage != SWZ_STAGE_FRAGMENT)
        fail_usage(session, CODE_STAGE, "Kage has only a vertex and a fragment stage");
    if (dump && session->dump_kind == SWZ_DUMP_PREPROCESSED)
        fail_usage(session, CODE_USAGE, "Kage has no preprocessor");
    KageUnit unit = {.module = &session->checked->ir,
                     .diagnostics = &session->diagnostics,
                     .stage = stage == SWZ_STAGE_VERTEX ? STAGE_VERTEX : STAGE_FRAGMENT};
    mend_line_ends(session, unit.module->sources.files.items);
    kage_lex(&unit);
    if (dump && session->dump_kind == SWZ_DUMP_TOKENS) {
        print_tokens(dump, unit.module, &unit.tokens);
        return;
    }
    session->checked->origin.kage_unit = unit.counts_pixels ? "pixels" : "texels";
    kage_parse(&unit);
    end_phase(session, "parse");
    if (dump)
        print_ast(dump, &unit.module->names, &unit.tokens, &unit.ast);
    else
        kage_check(&unit);
}
