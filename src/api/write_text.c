// The way from a checked module to GLSL, WGSL, HLSL or MSL.

#include "api/session.h"
#include "back/text/writers.h"

static Text (*const TEXT_WRITERS[SWZ_TARGET_MSL + 1])(Module *, const TextOptions *) = {
    [SWZ_TARGET_SPIRV] = NULL,
#if SWIZZLE_TO_GLSL
    [SWZ_TARGET_GLSL] = write_glsl,
#endif
#if SWIZZLE_TO_WGSL
    [SWZ_TARGET_WGSL] = write_wgsl,
#endif
#if SWIZZLE_TO_HLSL
    [SWZ_TARGET_HLSL] = write_hlsl,
#endif
#if SWIZZLE_TO_MSL
    [SWZ_TARGET_MSL] = write_msl,
#endif
};

static bool is_listed(uint32_t number, const uint16_t *list, uint32_t count) {
    while (count && list[count - 1] != number)
        count--;
    return count != 0;
}

bool is_es_version(uint32_t version) {
    return version == 100 || (version >= 300 && version <= 320);
}

static bool is_too_old_for_vulkan(uint32_t version) {
    return version < (is_es_version(version) ? 310 : 140);
}

void check_text_options(Session *session) {
    static const uint16_t glsl[] = {0,   100, 110, 120, 130, 140, 150, 300, 310,
                                    320, 330, 400, 410, 420, 430, 440, 450, 460};
    static const uint16_t hlsl[] = {0, 51, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69};
    static const uint16_t msl[] = {0, 20, 21, 22, 23, 24, 30, 31, 32};
    const swz_options *options = &session->options;
    if (!is_listed(options->glsl_version, glsl, COUNT_OF(glsl)))
        fail_usage(session, CODE_USAGE, "GLSL has no version %u", options->glsl_version);
    if (options->target == SWZ_TARGET_GLSL && options->environment > SWZ_ENV_OPENGL &&
        options->glsl_version && is_too_old_for_vulkan(options->glsl_version))
        fail_usage(session, CODE_USAGE, "Vulkan takes GLSL from 1.40 and GLSL ES from 3.10");
    if (!is_listed(options->shader_model, hlsl, COUNT_OF(hlsl)))
        fail_usage(session, CODE_USAGE, "the shader model must be 5.1, or from 6.0 to 6.9");
    if (!is_listed(options->msl_version, msl, COUNT_OF(msl)))
        fail_usage(session, CODE_USAGE, "MSL's version must be from 2.0 to 2.4, or 3.0 to 3.2");
}

bool writes_glsl_for_opengl(const Session *session) {
    const swz_options *options = &session->options;
    if (options->target != SWZ_TARGET_GLSL)
        return false;
    if (options->environment != SWZ_ENV_AUTO)
        return options->environment == SWZ_ENV_OPENGL;
    return session->origin->rules != RULES_OF_VULKAN ||
           (options->glsl_version && is_too_old_for_vulkan(options->glsl_version));
}

static uint32_t default_glsl_version(const Session *session) {
    if (session->origin->language != SWZ_LANGUAGE_GLSL)
        return 450;
    uint32_t version =
        max_u32(session->module->source_version, session->module->least_glsl_version);
    return is_ported(session) ? max_u32(version, is_es_version(version) ? 310 : 450) : version;
}

static TextOptions choose_text_options(Session *session) {
    const swz_options *options = &session->options;
    TextOptions chosen = {.is_for_opengl = options->environment == SWZ_ENV_OPENGL,
                          .adds_bases = options->flags & SWZ_ADD_BASES,
                          .binds_push_constants = options->flags & SWZ_NO_IMMEDIATES,
                          .minifies = options->flags & SWZ_MINIFY,
                          .verifies = wants_verifying(session),
                          .map = session->output_map,
                          .diagnostics = &session->diagnostics};
    if (options->target == SWZ_TARGET_GLSL) {
        chosen.version =
            options->glsl_version ? options->glsl_version : default_glsl_version(session);
        chosen.is_es = is_es_version(chosen.version);
        chosen.is_own_version = session->origin->language == SWZ_LANGUAGE_GLSL &&
                                chosen.version == session->module->source_version;
        chosen.is_for_opengl = writes_glsl_for_opengl(session);
    } else if (options->target != SWZ_TARGET_WGSL) {
        chosen.version =
            options->target == SWZ_TARGET_HLSL ? options->shader_model : options->msl_version;
    }
    return chosen;
}

static void refuse_unportable(Session *session) {
    static const char titles[SWZ_TARGET_MSL + 1][8] = {
        [SWZ_TARGET_WGSL] = "WGSL", [SWZ_TARGET_HLSL] = "HLSL", [SWZ_TARGET_MSL] = "MSL"};
    const Module *module = session->module;
    if (!module->unportable || session->options.target == SWZ_TARGET_GLSL)
        return;
    report_fatal(&session->diagnostics, (Span){module->unportable_position, 1, 0}, CODE_TARGET,
                 "'%s' cannot be written in %s", name_text(&module->names, module->unportable),
                 titles[session->options.target]);
}

void write_text(Session *session) {
    refuse_unportable(session);
    Module *module = module_to_lower(session);
    TextOptions options = choose_text_options(session);
    if (!options.is_for_opengl || session->options.target != SWZ_TARGET_GLSL)
        refuse_opengl_only(session);
    Text text = TEXT_WRITERS[session->options.target](module, &options);
    if (options.minifies)
        text = squeeze_text(session->arena, text_string(&text),
                            session->options.target != SWZ_TARGET_WGSL);
    session->output = text_string(&text);
    session->output_size = text.bytes.count;
}
