// Refuses the languages and targets that this build leaves out.

#include "api/session.h"

static _Noreturn void refuse_part(Session *session, const char *ability, const char *option) {
    fail_usage(session, CODE_UNSUPPORTED, "this build of swizzle cannot %s, as SWIZZLE_%s was off",
               ability, option);
}

void require_target(Session *session) {
    static const struct {
        bool is_built;
        char ability[13];
        char option[9];
    } targets[] = {
        [SWZ_TARGET_SPIRV] = {SWIZZLE_TO_SPIRV, "write SPIR-V", "TO_SPIRV"},
        [SWZ_TARGET_GLSL] = {SWIZZLE_TO_GLSL, "write GLSL", "TO_GLSL"},
        [SWZ_TARGET_WGSL] = {SWIZZLE_TO_WGSL, "write WGSL", "TO_WGSL"},
        [SWZ_TARGET_HLSL] = {SWIZZLE_TO_HLSL, "write HLSL", "TO_HLSL"},
        [SWZ_TARGET_MSL] = {SWIZZLE_TO_MSL, "write MSL", "TO_MSL"},
    };
    swz_target target = session->options.target;
    if (!targets[target].is_built)
        refuse_part(session, targets[target].ability, targets[target].option);
}

#if !SWIZZLE_FROM_GLSL
void read_glsl(Session *session, Text *dump) {
    (void)dump;
    refuse_part(session, "read GLSL", "FROM_GLSL");
}

void read_glsl_program(Session *session) {
    read_glsl(session, NULL);
}
#endif

#if !SWIZZLE_FROM_WGSL
void read_wgsl(Session *session, Text *dump) {
    (void)dump;
    refuse_part(session, "read WGSL", "FROM_WGSL");
}
#endif

#if !SWIZZLE_FROM_KAGE
void read_kage(Session *session, Text *dump) {
    (void)dump;
    refuse_part(session, "read Kage", "FROM_KAGE");
}
#endif
