#include "glslang.h"

#include "../../cli/limits_file.h"

#include <ctype.h>
#include <string.h>

static const char USAGE[] =
    "Usage: glslang [option]... [file]...\n"
    "\n"
    "This is swizzle, standing in for glslang. A file is NAME.STAGE or NAME.STAGE.glsl, where\n"
    "STAGE is vert, tesc, tese, geom, frag, comp, task, mesh, rgen, rint, rahit, rchit, rmiss or\n"
    "rcall; or NAME.conf, with resource limits. Without -V or -G, files are only checked.\n"
    "\n"
    "Options:\n"
    "  -V, -G, --client <api>100    write SPIR-V for vulkan or opengl, to STAGE.spv\n"
    "  --target-env <env>           vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6\n"
    "  -o <file>                    write there\n"
    "  -x                           as numbers\n"
    "  --vn, --variable-name <name> as a C array\n"
    "  --depfile <file>             and a rule for make\n"
    "  --spirv-dis, -H              print it as text\n"
    "  -E                           only preprocess\n"
    "  -l                           link the files; -V and -G do too\n"
    "  --validate-io                an input that no stage writes is an error\n"
    "  -q                           print reflection; --reflect-separate-buffers,\n"
    "                               --reflect-intermediate-io, --reflect-basic-array-suffix\n"
    "  -S <stage>                   the stage of every file\n"
    "  --stdin                      read standard input\n"
    "  -D<name[=value]>, -U<name>   define or undefine a macro\n"
    "  -P<text>                     read this after '#version'\n"
    "  -I<folder>                   look for included files there too\n"
    "  -d                           without '#version', take 110 rather than 100\n"
    "  --glsl-version <version>     in place of '#version': 450, 310es...\n"
    "  -R                           for Vulkan, take loose uniforms, atomic_uint and gl_VertexID\n"
    "  --sdub <name> <set> <binding>, --sacb <name> <set>\n"
    "                               the blocks that -R makes of uniforms and of counters\n"
    "  -e <name> --sep main         rename the entry point\n"
    "  --amb, --aml                 assign missing bindings, or locations\n"
    "  --shift-<kind>-binding [stage] <number> [set] [<number> <set>]...\n"
    "                               of sampler, texture, combined-sampler, image, ubo, ssbo or as\n"
    "  --rsb [stage] <set>          the set of resources that name none\n"
    "  -O, -Os, -Od                 optimize for speed, for size, or not at all\n"
    "  -g, -g0                      include the source and line numbers, or not even names\n"
    "  --invert-y                   negate the position's Y\n"
    "  --nan-clamp                  min, max and clamp prefer a number to a NaN\n"
    "  -w, -s, --quiet              hide warnings, all messages, or the files' names\n"
    "  --error-column               show columns in messages\n"
    "  --absolute-path              and whole paths\n"
    "  -c                           print the default limits\n"
    "  -h, --help, -v, --version, -dumpversion\n";

static const struct {
    char names[48];
    uint32_t switches;
    uint32_t flags; // of swz_options
} PLAIN_OPTIONS[] = {
    {"-l", LINKS, 0},
    {"-E", PREPROCESSES, 0},
    {"-q", REFLECTS, SWZ_REFLECT},
    {"--spirv-dis", DISASSEMBLES, 0},
    {"-x", WRITES_NUMBERS, 0},
    {"--stdin", READS_STANDARD_INPUT, 0},
    {"--quiet", IS_QUIET, 0},
    {"-s", IS_SILENT, 0},
    {"--error-column", SHOWS_COLUMNS, 0},
    {"--absolute-path", SHOWS_ABSOLUTE_PATHS, 0},
    {"-d", DEFAULTS_TO_DESKTOP, 0},
    {"-R", IS_RELAXED, 0},
    {"-g0", STRIPS_NAMES, 0},
    {"--nan-clamp", CLAMPS_NAN, 0},
    {"-Od", NEVER_OPTIMIZES, 0},
    {"--validate-io", VALIDATES_INPUTS, 0},
    {"--reflect-separate-buffers", SEPARATES_BUFFERS, 0},
    {"--reflect-intermediate-io", REFLECTS_ALL_STAGES, 0},
    {"--reflect-basic-array-suffix", SUFFIXES_ARRAYS, 0},
    {"-g", 0, SWZ_DEBUG_INFO},
    {"-O", 0, SWZ_OPTIMIZE},
    {"-Os", 0, SWZ_OPTIMIZE_SIZE},
    {"-w --suppress-warnings", 0, SWZ_NO_WARNINGS},
    {"--amb --auto-map-binding --auto-map-bindings", 0, SWZ_AUTO_BINDINGS},
    {"--aml --auto-map-locations", 0, SWZ_AUTO_LOCATIONS},
    {"--iy --invert-y", 0, SWZ_FLIP_Y},
    // These ask for what swizzle always does, or, like -t, change only how fast glslang is.
    {"-C -t --enhanced-msgs --discard-is-terminate", 0, 0},
    {"--relax-set-binding-limits", 0, 0},
    {"--reflect-all-block-variables", 0, 0},
};

enum {
    NO_RESOURCE = -1 // of GLSL
};

static const struct {
    char abbreviation[8];
    char name[18];
    int kind; // swz_resource_kind
} SHIFTS[] = {
    {"--ssb", "sampler", SWZ_RESOURCE_SAMPLER},
    {"--stb", "texture", SWZ_RESOURCE_TEXTURE},
    {"--scsb", "combined-sampler", SWZ_RESOURCE_COMBINED_SAMPLER},
    {"--sib", "image", SWZ_RESOURCE_STORAGE_IMAGE},
    {"--sub", "ubo", SWZ_RESOURCE_UNIFORM_BUFFER},
    {"--scb", "cbuffer", SWZ_RESOURCE_UNIFORM_BUFFER},
    {"--sbb", "ssbo", SWZ_RESOURCE_STORAGE_BUFFER},
    {"--sab", "as", SWZ_RESOURCE_ACCELERATION_STRUCTURE},
    {"--suavb", "uav", NO_RESOURCE},
};

static void answer_question(const Glslang *glslang, const char *option) {
    if (is_among(option, "-h --help"))
        fputs(USAGE, stdout);
    else if (is_among(option, "-v --version"))
        printf("Glslang Version: " GLSLANG_VERSION "\n"
               "This is swizzle %s, standing in for glslang\n",
               swz_version());
    else if (is_among(option, "-dumpversion -dumpfullversion"))
        puts(GLSLANG_VERSION);
    else if (is_among(option, "-c"))
        print_default_limits();
    else
        return;
    end_call(glslang->call);
}

// Each of the following returns whether the option is one of its own.

static bool read_plain_option(Glslang *glslang, const char *option) {
    for (size_t i = 0; i < sizeof PLAIN_OPTIONS / sizeof *PLAIN_OPTIONS; i++) {
        if (is_among(option, PLAIN_OPTIONS[i].names)) {
            glslang->switches |= PLAIN_OPTIONS[i].switches;
            glslang->options.flags |= PLAIN_OPTIONS[i].flags;
            return true;
        }
    }
    return false;
}

// One number, or pairs of a number and a set.
static void read_shifts(Glslang *glslang, const char *option, int kind) {
    Call *call = glslang->call;
    swz_stage stage = take_optional_stage(call);
    do {
        swz_shift shift = {(swz_resource_kind)kind, stage, SWZ_NONE, take_number(call, option)};
        if (is_number(*call->rest))
            shift.set = take_number(call, option);
        if (kind != NO_RESOURCE)
            buffer_add(&glslang->shifts, &shift, sizeof shift);
    } while (is_number(*call->rest));
}

static bool read_shift_option(Glslang *glslang, const char *option) {
    const char *name = after_prefix(option, "--shift-");
    for (size_t i = 0; i < sizeof SHIFTS / sizeof *SHIFTS; i++) {
        const char *ending = name ? after_prefix(name, SHIFTS[i].name) : NULL;
        if (is_among(option, SHIFTS[i].abbreviation) ||
            (ending && is_among(ending, "-binding -bindings"))) {
            read_shifts(glslang, option, SHIFTS[i].kind);
            return true;
        }
    }
    return false;
}

static bool read_binding_option(Glslang *glslang, const char *option) {
    Call *call = glslang->call;
    swz_default_blocks *blocks = &glslang->default_blocks;
    if (is_among(option, "--rsb --resource-set-binding --resource-set-bindings")) {
        swz_stage stage = take_optional_stage(call);
        if (!is_number(*call->rest) || (glslang->options.default_set && stage))
            refuse_call(call, "%s: swizzle supports it only once, and only with a set", option);
        glslang->default_set_stage = stage;
        glslang->options.default_set = take_number(call, option);
    } else if (is_among(option, "--sdub --set-default-uniform-block")) {
        blocks->uniform_name = take_value(call, option);
        blocks->uniform_set = take_number(call, option);
        blocks->uniform_binding = take_number(call, option);
    } else if (is_among(option, "--sacb --set-atomic-counter-block")) {
        blocks->counter_name = take_value(call, option);
        blocks->counter_set = take_number(call, option);
    } else {
        return read_shift_option(glslang, option);
    }
    return true;
}

// As in '-DNAME', '--D NAME' and '--define-macro NAME'. NULL if the option is another.
static const char *text_of(Glslang *glslang, const char *option, const char *joined,
                           const char *apart) {
    if (is_among(option, apart))
        return take_value(glslang->call, option);
    const char *text = after_prefix(option, joined);
    return text && *text ? text : NULL;
}

static void force_version(Glslang *glslang, const char *version) {
    if (!is_among(version, "100 110 120 130 140 150 300es 310es 320es 330 400 410 420 430 440 450 "
                           "460"))
        refuse_call(glslang->call, "--glsl-version: there is no version '%s'", version);
    snprintf(glslang->forced_version, sizeof glslang->forced_version, "%.3s %.2s", version,
             version + 3);
    glslang->options.forced_version = glslang->forced_version;
}

static bool read_source_option(Glslang *glslang, const char *option) {
    Call *call = glslang->call;
    const char *text;
    if ((text = text_of(glslang, option, "-D", "--d --define-macro"))) {
        size_t length = strcspn(text, "=");
        buffer_print(&glslang->preamble, "#define %.*s %s \n", (int)length, text,
                     text + length + (text[length] == '='));
    } else if ((text = text_of(glslang, option, "-U", "--u --undef-macro"))) {
        buffer_print(&glslang->preamble, "#undef %s\n", text);
    } else if ((text = text_of(glslang, option, "-P", "--p --preamble-text"))) {
        buffer_print(&glslang->preamble, "%s\n", text);
    } else if ((text = text_of(glslang, option, "-I", "-I"))) {
        glslang->files.include_folders[glslang->files.include_folder_count++] = text;
    } else if (is_among(option, "-S")) {
        text = take_value(call, option);
        glslang->options.stage = swz_stage_from_name(text);
        if (!glslang->options.stage)
            refuse_call(call, "-S: there is no stage '%s'", text);
    } else if (is_among(option, "--glsl-version")) {
        force_version(glslang, take_value(call, option));
    } else if (is_among(option, "--sep --source-entrypoint")) {
        if (!is_among(take_value(call, option), "main"))
            refuse_call(call, "%s: GLSL's entry point must be 'main'", option);
        glslang->renames_main = true;
    } else {
        return false;
    }
    return true;
}

static void choose_client(Glslang *glslang, bool is_vulkan) {
    swz_environment *environment = &glslang->options.environment;
    if (!is_vulkan)
        *environment = SWZ_ENV_OPENGL;
    else if (*environment < SWZ_ENV_VULKAN_1_0)
        *environment = SWZ_ENV_VULKAN_1_0;
}

static void choose_environment(Glslang *glslang, const char *name) {
    uint32_t spirv = spirv_by_name(after_prefix(name, "spirv"));
    if (spirv)
        glslang->options.spirv_version = spirv;
    else if (vulkan_by_name(name))
        glslang->options.environment = vulkan_by_name(name);
    else if (is_among(name, "opengl"))
        choose_client(glslang, false);
    else
        refuse_call(glslang->call,
                    "--target-env: '%s' is not opengl, vulkan1.0 to vulkan1.4, or spirv1.0 to "
                    "spirv1.6",
                    name);
}

static bool read_output_option(Glslang *glslang, const char *option) {
    Call *call = glslang->call;
    if (is_among(option, "-V -V100 -G -G100")) {
        choose_client(glslang, option[1] == 'V');
    } else if (is_among(option, "--client")) {
        const char *client = take_value(call, option);
        if (!is_among(client, "vulkan100 opengl100"))
            refuse_call(call, "--client: '%s' is neither vulkan100 nor opengl100", client);
        choose_client(glslang, client[0] == 'v');
    } else if (is_among(option, "-H")) {
        glslang->switches |= DISASSEMBLES;
        choose_client(glslang, glslang->options.environment != SWZ_ENV_OPENGL);
    } else if (is_among(option, "--target-env")) {
        choose_environment(glslang, take_value(call, option));
    } else if (is_among(option, "-o")) {
        glslang->output = take_value(call, option);
    } else if (is_among(option, "--depfile")) {
        glslang->depfile = take_value(call, option);
    } else if (is_among(option, "--vn --variable-name")) {
        glslang->array_name = take_value(call, option);
        glslang->switches |= WRITES_NUMBERS;
        if (!is_identifier(glslang->array_name))
            refuse_call(call, "%s: '%s' is not a name in C", option, glslang->array_name);
    } else if (is_among(option, "-e --entry-point")) {
        glslang->entry_name = take_value(call, option);
        if (strlen(glslang->entry_name) > LONGEST_ENTRY_NAME)
            refuse_call(call, "%s: a name has %d bytes at most", option, LONGEST_ENTRY_NAME);
    } else {
        return false;
    }
    return true;
}

// Long options are taken in any case.
static void read_option(Glslang *glslang, const char *given) {
    Buffer lowered = {0};
    buffer_add_string(&lowered, given);
    char *option = lowered.bytes;
    for (size_t i = 0; given[1] == '-' && option[i]; i++)
        option[i] = (char)tolower((unsigned char)option[i]);
    const char *spelling = given[1] == '-' ? option : given; // values may point into a short one
    if (!read_plain_option(glslang, spelling) && !read_output_option(glslang, spelling) &&
        !read_source_option(glslang, spelling) && !read_binding_option(glslang, spelling)) {
        answer_question(glslang, spelling);
        refuse_call(glslang->call, "%s: swizzle does not support this option (use -h for usage)",
                    given);
    }
    buffer_free(&lowered);
}

static void add_limit(void *target, size_t index, int32_t value) {
    swz_limit limit = {swz_glsl_limit(index).name, value};
    buffer_add(target, &limit, sizeof limit);
}

static const char *find_contradiction(const Glslang *glslang) {
    uint32_t switches = glslang->switches;
    bool writes = glslang->options.environment != SWZ_ENV_AUTO;
    if (switches & READS_STANDARD_INPUT && !glslang->options.stage)
        return "must provide -S when --stdin is given";
    if (switches & READS_STANDARD_INPUT && glslang->files.input_count)
        return "--stdin cannot be used with files";
    if (switches & PREPROCESSES && switches & LINKS)
        return "can't use -E when linking is selected";
    if (switches & REFLECTS && !(switches & LINKS))
        return "reflection requires -l for linking";
    if (!writes && glslang->options.spirv_version)
        return "to generate SPIR-V, also specify client semantics. See -G and -V.";
    if (!writes && (glslang->output || glslang->depfile))
        return "no binary generation requested (e.g., -V)";
    return NULL;
}

static void settle_options(Glslang *glslang) {
    swz_options *options = &glslang->options;
    uint32_t switches = glslang->switches;
    options->language = SWZ_LANGUAGE_GLSL;
    options->dialect = options->environment < SWZ_ENV_VULKAN_1_0 ? SWZ_DIALECT_OPENGL
                       : switches & IS_RELAXED                   ? SWZ_DIALECT_RELAXED_VULKAN
                                                                 : SWZ_DIALECT_VULKAN;
    if (switches & DEFAULTS_TO_DESKTOP)
        options->default_version = "110";
    if (switches & NEVER_OPTIMIZES)
        options->flags &= ~(uint32_t)(SWZ_OPTIMIZE | SWZ_OPTIMIZE_SIZE);
    if (switches & STRIPS_NAMES)
        options->flags &= ~(uint32_t)SWZ_DEBUG_INFO;
    if (!(switches & VALIDATES_INPUTS))
        options->flags |= SWZ_ALLOW_UNWRITTEN_INPUTS;
    options->preamble = glslang->preamble.bytes;
    options->limits = (swz_limit *)glslang->limits.bytes;
    options->limit_count = glslang->limits.size / sizeof(swz_limit);
    options->shifts = (swz_shift *)glslang->shifts.bytes;
    options->shift_count = glslang->shifts.size / sizeof(swz_shift);
    options->default_blocks = &glslang->default_blocks;
}

void parse_glslang(Glslang *glslang, Call *call) {
    *glslang = (Glslang){.call = call};
    Command *files = &glslang->files;
    files->inputs = allocate(call->count, sizeof(char *));
    files->include_folders = allocate(call->count, sizeof(char *));
    while (*call->rest) {
        const char *argument = *call->rest++;
        if (argument[0] == '-')
            read_option(glslang, argument);
        else if (is_among(file_extension(argument), "conf"))
            read_limits_file(call, argument, add_limit, &glslang->limits);
        else
            files->inputs[files->input_count++] = argument;
    }
    if (glslang->options.environment)
        glslang->switches |= LINKS;
    if (find_contradiction(glslang))
        refuse_call(call, "%s (use -h for usage)", find_contradiction(glslang));
    if (glslang->switches & READS_STANDARD_INPUT)
        files->inputs[files->input_count++] = "-";
    if (files->input_count == 0) {
        fputs(USAGE, stdout);
        refuse_call(call, "no input files");
    }
    settle_options(glslang);
}
