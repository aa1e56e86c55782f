// Takes Kage through its front end.

#include "api/session.h"
#include "front/kage/unit.h"

void read_kage(Session *session, Text *dump) {
    swz_stage stage = session->options.stage;
    if (stage && stage != SWZ_STAGE_VERTEX && stage != SWZ_STAGE_FRAGMENT)
        fail_usage(session, CODE_STAGE, "Kage has only a vertex and a fragment stage");
    if (dump && session->dump_kind == SWZ_DUMP_PREPROCESSED)
        fail_usage(session, CODE_USAGE, "Kage has no preprocessor");
    KageUnit unit = {.module = &session->checked->ir,
                     .diagnostics = &session->diagnostics,
                     .stage = stage == SWZ_STAGE_VERTEX ? STAGE_VERTEX : STAGE_FRAGMENT};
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
