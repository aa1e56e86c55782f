#include "glslc.h"

#include <string.h>

static const char HELP[] =
    "glslc - Compile shaders into SPIR-V (this is swizzle, standing in for it)\n"
    "\n"
    "Usage: glslc [options] file...\n"
    "\n"
    "Options:\n"
    "  -o <file>               the output; '-' is standard output (default: a.spv)\n"
    "  -c, -S                  write FILE.spv, or FILE.spvasm as text, for each input\n"
    "  -E                      only preprocess, to standard output\n"
    "  -mfmt=<format>          bin, or c or num for lists of numbers\n"
    "  -M, -MM                 only print a rule for make\n"
    "  -MD                     write one too, to the output's name with '.d'\n"
    "  -MF <file>              where the rule goes\n"
    "  -MT <target>            its target\n"
    "  -Dmacro[=value]         define a macro\n"
    "  -I <folder>             look for included files there too\n"
    "  -fshader-stage=<stage>  of the inputs that follow: vert, frag, comp, compute...\n"
    "  -std=<version>          in place of '#version': 450, 450core, 310es...\n"
    "  -x glsl                 the only language that is read\n"
    "  -fentry-point=<name>    has no effect on GLSL, whose entry point is 'main'\n"
    "  --target-env=<env>      vulkan1.0 (the default) to vulkan1.4, or opengl\n"
    "  --target-spv=<version>  spv1.0 to spv1.6 (default: the environment's)\n"
    "  -O, -Os, -O0            optimize for speed, for size, or not at all\n"
    "  -g                      include the source and line numbers\n"
    "  -w, -Werror             hide warnings, or make them errors\n"
    "  -fauto-bind-uniforms    assign missing bindings\n"
    "  -fauto-map-locations    assign missing locations\n"
    "  -f<kind>-binding-base [stage] <number>\n"
    "                          shift the bindings of a kind: image, sampler, texture,\n"
    "                          ubo or cbuffer, ssbo, or uav (which GLSL has none of)\n"
    "  -fpreserve-bindings     keep resources that are not used\n"
    "  -finvert-y              negate the position's Y\n"
    "  -fnan-clamp             min, max and clamp prefer a number to a NaN\n"
    "  -flimit=<settings>      resource limits, as names and numbers\n"
    "  -flimit-file <file>     the same, from a file\n"
    "  --show-limits           print their defaults\n"
    "  --help, -h, --version\n";

static const struct {
    char name[24];
    uint32_t flag;
} FLAGS[] = {
    {"-g", SWZ_DEBUG_INFO},
    {"-w", SWZ_NO_WARNINGS},
    {"-fauto-bind-uniforms", SWZ_AUTO_BINDINGS},
    {"-fauto-map-locations", SWZ_AUTO_LOCATIONS},
    {"-finvert-y", SWZ_FLIP_Y},
    {"-fpreserve-bindings", 0}, // swizzle always does
};

static const struct {
    char name[24];
    UniformKind kind;
} BASES[] = {
    {"-fimage-binding-base", UNIFORM_IMAGE},     {"-fsampler-binding-base", UNIFORM_SAMPLER},
    {"-ftexture-binding-base", UNIFORM_TEXTURE}, {"-fubo-binding-base", UNIFORM_BUFFER},
    {"-fcbuffer-binding-base", UNIFORM_BUFFER},  {"-fssbo-binding-base", UNIFORM_STORAGE_BUFFER},
    {"-fuav-binding-base", UNIFORM_OF_HLSL},
};

static _Noreturn void refuse_value(const Glslc *glslc, const char *option, const char *value) {
    refuse_call(glslc->call, "invalid value '%s' in '%s'", value, option);
}

// As in '-Idir' and '-I dir'. NULL if the option is another.
static const char *value_of(Glslc *glslc, const char *option, const char *name) {
    const char *joined = after_prefix(option, name);
    return joined && !*joined ? take_value(glslc->call, name) : joined;
}

static void answer_question(const Glslc *glslc, const char *option) {
    if (is_among(option, "--help -h")) {
        fputs(HELP, stdout);
    } else if (is_among(option, "--version")) {
        printf("shaderc v2026.3 swizzle %s\n\nTarget: SPIR-V 1.0\n", swz_version());
    } else if (is_among(option, "--show-limits")) {
        ShadercSettings defaults;
        settings_init(&defaults);
        for (size_t i = 0; i < SHADERC_LIMIT_COUNT; i++)
            printf("%s %ld\n", swz_glsl_limit(i).name, (long)settings_get_limit(&defaults, i));
    } else {
        return;
    }
    end_call(glslc->call);
}

// Each of the following returns whether the option is one of its own.

static bool read_table_option(Glslc *glslc, const char *option) {
    for (size_t i = 0; i < sizeof FLAGS / sizeof *FLAGS; i++) {
        if (strcmp(option, FLAGS[i].name) == 0) {
            glslc->settings.flags |= FLAGS[i].flag;
            return true;
        }
    }
    for (size_t i = 0; i < sizeof BASES / sizeof *BASES; i++) {
        if (strcmp(option, BASES[i].name) == 0) {
            swz_stage stage = take_optional_stage(glslc->call);
            settings_set_base(&glslc->settings, stage, BASES[i].kind,
                              take_number(glslc->call, option));
            return true;
        }
    }
    return false;
}

// -E outranks -S, and that -c.
static void ask_for(Glslc *glslc, Product product) {
    glslc->product = product > glslc->product ? product : glslc->product;
    glslc->names_by_input = true;
}

static bool read_output_option(Glslc *glslc, const char *option) {
    const char *value;
    if (is_among(option, "-c")) {
        ask_for(glslc, PRODUCT_BINARY);
    } else if (is_among(option, "-S")) {
        ask_for(glslc, PRODUCT_ASSEMBLY);
    } else if (is_among(option, "-E")) {
        ask_for(glslc, PRODUCT_PREPROCESSED);
    } else if (is_among(option, "-M -MM")) {
        ask_for(glslc, PRODUCT_PREPROCESSED);
        glslc->lists_only = true;
        glslc->settings.flags |= SWZ_NO_WARNINGS;
    } else if (is_among(option, "-MD")) {
        glslc->lists_too = true;
    } else if ((value = value_of(glslc, option, "-MF"))) {
        glslc->list_file = value;
    } else if ((value = value_of(glslc, option, "-MT"))) {
        glslc->list_target = value;
    } else if ((value = value_of(glslc, option, "-o"))) {
        glslc->output = value;
    } else if ((value = after_prefix(option, "-mfmt="))) {
        if (!is_among(value, "bin num c"))
            refuse_value(glslc, option, value);
        glslc->format = *value == 'b'   ? WORDS_BINARY
                        : *value == 'n' ? WORDS_AS_NUMBERS
                                        : WORDS_IN_BRACES;
    } else {
        return false;
    }
    return true;
}

static void define_macro(Glslc *glslc, const char *definition) {
    size_t length = strcspn(definition, "=");
    const char *value = definition + length + (definition[length] == '=');
    if (length == 0)
        refuse_call(glslc->call, "argument to '-D' is missing");
    if (after_prefix(definition, "GL_"))
        refuse_call(glslc->call, "names beginning with 'GL_' cannot be defined: -D%s", definition);
    settings_define(&glslc->settings, definition, length, value, strlen(value));
}

// The limits that only glslang has are in its files, which glslc takes too.
static void set_shaderc_limit(void *target, size_t index, int32_t value) {
    Glslc *glslc = target;
    if (index < SHADERC_LIMIT_COUNT)
        settings_set_limit(&glslc->settings, index, value);
    else if (value != swz_glsl_limit(index).value)
        refuse_call(glslc->call, "the limit %s cannot be changed", swz_glsl_limit(index).name);
}

static bool read_source_option(Glslc *glslc, const char *option) {
    const char *value;
    if ((value = after_prefix(option, "-D"))) {
        define_macro(glslc, value);
    } else if ((value = value_of(glslc, option, "-I"))) {
        glslc->files.include_folders[glslc->files.include_folder_count++] = value;
    } else if ((value = value_of(glslc, option, "-x"))) {
        if (!is_among(value, "glsl"))
            refuse_call(glslc->call, "unsupported option: '-x %s': swizzle reads GLSL here", value);
    } else if ((value = after_prefix(option, "-fshader-stage="))) {
        glslc->next_stage = swz_stage_from_name(value);
        if (!glslc->next_stage)
            refuse_call(glslc->call, "stage not recognized: '%s'", value);
    } else if ((value = after_prefix(option, "-std="))) {
        int version;
        Profile profile;
        if (!parse_version_and_profile(value, &version, &profile))
            refuse_value(glslc, option, value);
        settings_force_version(&glslc->settings, version, profile);
    } else if ((value = after_prefix(option, "-flimit="))) {
        parse_limits(glslc->call, value, set_shaderc_limit, glslc);
    } else if (is_among(option, "-flimit-file")) {
        read_limits_file(glslc->call, take_value(glslc->call, option), set_shaderc_limit, glslc);
    } else if (is_among(option, "-Werror")) {
        glslc->settings.warnings_are_errors = true;
    } else {
        return after_prefix(option, "-fentry-point="); // which in glslc too is for HLSL
    }
    return true;
}

static bool read_target_option(Glslc *glslc, const char *option) {
    ShadercSettings *settings = &glslc->settings;
    const char *value;
    if ((value = after_prefix(option, "--target-env="))) {
        settings->environment = is_among(value, "opengl opengl4.5") ? SWZ_ENV_OPENGL
                                : is_among(value, "vulkan")         ? SWZ_ENV_VULKAN_1_0
                                                                    : vulkan_by_name(value);
        if (!settings->environment)
            refuse_value(glslc, option, value);
    } else if ((value = after_prefix(option, "--target-spv="))) {
        settings->spirv_version = spirv_by_name(after_prefix(value, "spv"));
        if (!settings->spirv_version)
            refuse_value(glslc, option, value);
    } else if ((value = after_prefix(option, "-O"))) {
        if (*value && !is_among(value, "0 s"))
            refuse_value(glslc, option, value);
        settings_optimize(settings, !*value ? SWZ_OPTIMIZE : *value == 's' ? SWZ_OPTIMIZE_SIZE : 0);
    } else if (is_among(option, "-fnan-clamp")) {
        settings->clamps_nan = true;
    } else {
        return false;
    }
    return true;
}

static const char *find_contradiction(const Glslc *glslc) {
    bool has_several = glslc->files.input_count > 1;
    bool names_list = glslc->list_file || glslc->list_target;
    if (glslc->files.input_count == 0)
        return "no input files";
    if (has_several && !glslc->names_by_input)
        return "linking multiple files is not supported yet. Use -c to compile files individually.";
    if (has_several && glslc->output && !is_standard_stream(glslc->output))
        return "cannot specify -o when generating multiple output files";
    if (glslc->lists_only && glslc->lists_too)
        return "-M and -MD cannot be used together";
    if (names_list && !glslc->lists_only && !glslc->lists_too)
        return "-MF and -MT need -M or -MD";
    if (names_list && has_several)
        return "-MF and -MT take only one input file";
    if (glslc->format && glslc->product != PRODUCT_BINARY)
        return "-mfmt cannot be used with -S, -E or -M";
    return NULL;
}

void parse_glslc(Glslc *glslc, Call *call) {
    *glslc = (Glslc){.call = call, .stages = allocate(call->count, sizeof(swz_stage))};
    settings_init(&glslc->settings);
    glslc->files.inputs = allocate(call->count, sizeof(char *));
    glslc->files.include_folders = allocate(call->count, sizeof(char *));
    while (*call->rest) {
        const char *argument = *call->rest++;
        if (argument[0] != '-' || is_standard_stream(argument)) {
            glslc->stages[glslc->files.input_count] = glslc->next_stage;
            glslc->files.inputs[glslc->files.input_count++] = argument;
        } else if (!read_table_option(glslc, argument) && !read_output_option(glslc, argument) &&
                   !read_source_option(glslc, argument) && !read_target_option(glslc, argument)) {
            answer_question(glslc, argument);
            refuse_call(call, "unsupported option: '%s'", argument);
        }
    }
    if (find_contradiction(glslc))
        refuse_call(call, "%s", find_contradiction(glslc));
}
