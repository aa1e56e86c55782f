#include "input.h"

#include <string.h>

enum {
    IN_GLSL = 1 << SWZ_LANGUAGE_GLSL,
    IN_WGSL = 1 << SWZ_LANGUAGE_WGSL,
    IN_KAGE = 1 << SWZ_LANGUAGE_KAGE,
    IN_ALL = IN_GLSL | IN_WGSL | IN_KAGE,
};

const OptionWord OPTION_WORDS[] = {
    {"-O", IN_ALL, SETS_FLAG, SWZ_OPTIMIZE},
    {"-Os", IN_ALL, SETS_FLAG, SWZ_OPTIMIZE_SIZE},
    {"--minify", IN_ALL, SETS_FLAG, SWZ_MINIFY},
    {"-g", IN_ALL, SETS_FLAG, SWZ_DEBUG_INFO},
    {"--flip-y", IN_ALL, SETS_FLAG, SWZ_FLIP_Y},
    {"--convert-depth=from-opengl", IN_ALL, SETS_FLAG, SWZ_DEPTH_TO_ZERO_ONE},
    {"--add-bases", IN_ALL, SETS_FLAG, SWZ_ADD_BASES},
    {"--no-immediates", IN_ALL, SETS_FLAG, SWZ_NO_IMMEDIATES},
    {"--auto-bind", IN_GLSL, SETS_FLAG, SWZ_AUTO_BIND},
    {"--warn-reserved", IN_GLSL, SETS_FLAG, SWZ_WARN_RESERVED},
    {"--keep-overrides", IN_WGSL, SETS_FLAG, SWZ_KEEP_OVERRIDES},
    {"--no-guards", IN_WGSL, SETS_FLAG, SWZ_NO_GUARDS},
    {"--stage=vert", IN_ALL, SETS_STAGE, SWZ_STAGE_VERTEX},
    {"--stage=frag", IN_ALL, SETS_STAGE, SWZ_STAGE_FRAGMENT},
    {"--stage=comp", IN_GLSL | IN_WGSL, SETS_STAGE, SWZ_STAGE_COMPUTE},
    {"--stage=tesc", IN_GLSL, SETS_STAGE, SWZ_STAGE_TESS_CONTROL},
    {"--stage=tese", IN_GLSL, SETS_STAGE, SWZ_STAGE_TESS_EVALUATION},
    {"--stage=geom", IN_GLSL, SETS_STAGE, SWZ_STAGE_GEOMETRY},
    {"--stage=task", IN_GLSL, SETS_STAGE, SWZ_STAGE_TASK},
    {"--stage=mesh", IN_GLSL, SETS_STAGE, SWZ_STAGE_MESH},
    {"--stage=rgen", IN_GLSL, SETS_STAGE, SWZ_STAGE_RAY_GENERATION},
    {"--stage=rint", IN_GLSL, SETS_STAGE, SWZ_STAGE_INTERSECTION},
    {"--stage=rahit", IN_GLSL, SETS_STAGE, SWZ_STAGE_ANY_HIT},
    {"--stage=rchit", IN_GLSL, SETS_STAGE, SWZ_STAGE_CLOSEST_HIT},
    {"--stage=rmiss", IN_GLSL, SETS_STAGE, SWZ_STAGE_MISS},
    {"--stage=rcall", IN_GLSL, SETS_STAGE, SWZ_STAGE_CALLABLE},
    {"--dialect=vulkan", IN_GLSL, SETS_DIALECT, SWZ_DIALECT_VULKAN},
    {"--dialect=opengl", IN_GLSL, SETS_DIALECT, SWZ_DIALECT_OPENGL},
    {"--default-version=110", IN_GLSL, SETS_DEFAULT_VERSION, 0},
    {"--env=opengl", IN_ALL, SETS_ENVIRONMENT, SWZ_ENV_OPENGL},
    {"--env=vulkan1.0", IN_ALL, SETS_ENVIRONMENT, SWZ_ENV_VULKAN_1_0},
    {"--env=vulkan1.1", IN_ALL, SETS_ENVIRONMENT, SWZ_ENV_VULKAN_1_1},
    {"--env=vulkan1.3", IN_ALL, SETS_ENVIRONMENT, SWZ_ENV_VULKAN_1_3},
    {"--spirv-version=1.4", IN_ALL, SETS_SPIRV_VERSION, SWZ_SPIRV_VERSION(1, 4)},
    {"--glsl-version=110", IN_ALL, SETS_GLSL_VERSION, 110},
    {"--glsl-version=130", IN_ALL, SETS_GLSL_VERSION, 130},
    {"--glsl-version=330", IN_ALL, SETS_GLSL_VERSION, 330},
    {"--glsl-version=460", IN_ALL, SETS_GLSL_VERSION, 460},
    {"--glsl-version=100es", IN_ALL, SETS_GLSL_VERSION, 100},
    {"--glsl-version=300es", IN_ALL, SETS_GLSL_VERSION, 300},
    {"--glsl-version=310es", IN_ALL, SETS_GLSL_VERSION, 310},
    {"--shader-model=5.1", IN_ALL, SETS_SHADER_MODEL, 51},
    {"--shader-model=6.8", IN_ALL, SETS_SHADER_MODEL, 68},
    {"--msl-version=2.0", IN_ALL, SETS_MSL_VERSION, 20},
    {"--msl-version=3.2", IN_ALL, SETS_MSL_VERSION, 32},
    {"--entry=main", IN_WGSL, SETS_ENTRY_POINT, 0},
    {"--override=0=3", IN_WGSL, SETS_OVERRIDE, 0},
    {"--remap=0:0=5:7", IN_ALL, SETS_REMAP, 0},
    {"--diagnostics=json", IN_ALL, SETS_LOG_FORMAT, SWZ_LOG_JSON},
    {"--color=always", IN_ALL, SETS_LOG_FORMAT, SWZ_LOG_COLOR},
};

const size_t OPTION_WORD_COUNT = sizeof OPTION_WORDS / sizeof OPTION_WORDS[0];

bool split_input(Slice input, Slice *source, Slice *words) {
    size_t mark_size = strlen(OPTIONS_MARK);
    size_t end = input.size - (input.size && input.text[input.size - 1] == '\n');
    size_t start = end;
    while (start && input.text[start - 1] != '\n')
        start--;
    if (!start-- || end - start < mark_size ||
        memcmp(input.text + start, OPTIONS_MARK, mark_size) != 0)
        return false;
    *source = (Slice){input.text, start};
    *words = (Slice){input.text + start + mark_size, end - start - mark_size};
    return true;
}

const OptionWord *take_option(Slice *words) {
    for (const OptionWord *word = OPTION_WORDS; word < OPTION_WORDS + OPTION_WORD_COUNT; word++) {
        size_t size = 1 + strlen(word->text);
        if (size <= words->size && words->text[0] == ' ' &&
            (size == words->size || words->text[size] == ' ') &&
            memcmp(words->text + 1, word->text, size - 1) == 0) {
            *words = (Slice){words->text + size, words->size - size};
            return word;
        }
    }
    return NULL;
}

static void apply_option(const OptionWord *word, swz_options *options) {
    static const swz_override override = {"0", 3};
    static const swz_remap remap = {0, 0, 5, 7};
    switch (word->effect) {
    case SETS_FLAG:
        options->flags |= word->value;
        break;
    case SETS_STAGE:
        options->stage = (swz_stage)word->value;
        break;
    case SETS_DIALECT:
        options->dialect = (swz_dialect)word->value;
        break;
    case SETS_ENVIRONMENT:
        options->environment = (swz_environment)word->value;
        break;
    case SETS_SPIRV_VERSION:
        options->spirv_version = word->value;
        break;
    case SETS_GLSL_VERSION:
        options->glsl_version = (uint16_t)word->value;
        break;
    case SETS_SHADER_MODEL:
        options->shader_model = (uint16_t)word->value;
        break;
    case SETS_MSL_VERSION:
        options->msl_version = (uint16_t)word->value;
        break;
    case SETS_DEFAULT_VERSION:
        options->default_version = "110";
        break;
    case SETS_ENTRY_POINT:
        options->entry_point = "main";
        break;
    case SETS_OVERRIDE:
        options->overrides = &override;
        options->override_count = 1;
        break;
    case SETS_REMAP:
        options->remaps = &remap;
        options->remap_count = 1;
        break;
    case SETS_LOG_FORMAT:
        options->log_format = (swz_log_format)word->value;
        break;
    }
}

bool read_options(Slice words, swz_options *options) {
    for (const OptionWord *word = take_option(&words); word; word = take_option(&words))
        apply_option(word, options);
    return words.size == 0;
}
