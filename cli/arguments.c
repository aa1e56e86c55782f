// Reads the command line.

#include "command.h"
#include "files.h"
#include "limits_file.h"
#include "support.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef enum Option {
    OPTION_OUTPUT,
    OPTION_DEFINE,
    OPTION_UNDEFINE,
    OPTION_INCLUDE,
    OPTION_THREADS,
    OPTION_FROM,
    OPTION_TO,
    OPTION_STAGE,
    OPTION_ENTRY,
    OPTION_OVERRIDE,
    OPTION_DIALECT,
    OPTION_DEFAULT_VERSION,
    OPTION_LIMITS,
    OPTION_ENV,
    OPTION_SPIRV_VERSION,
    OPTION_GLSL_VERSION,
    OPTION_SHADER_MODEL,
    OPTION_MSL_VERSION,
    OPTION_DEPTH_RANGE,
    OPTION_REMAP,
    OPTION_DEPFILE,
    OPTION_FORMAT,
    OPTION_NAME,
    OPTION_DIAGNOSTICS,
    OPTION_COLOR,
    OPTION_MAX_ERRORS,
    OPTION_SIZE,
    OPTION_UNIFORM,
    OPTION_IMAGE,
    OPTION_VERTEX,
    // The rest take no value.
    OPTION_FLAG,
    OPTION_LINK,
    OPTION_CONFINE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_EXTENSIONS,
    OPTION_DEFAULT_LIMITS,
} Option;

static const struct {
    char name[20];
    Option option;
    uint32_t flag;
} OPTIONS[] = {
    {"-o", OPTION_OUTPUT, 0},
    {"-D", OPTION_DEFINE, 0},
    {"-U", OPTION_UNDEFINE, 0},
    {"-I", OPTION_INCLUDE, 0},
    {"-j", OPTION_THREADS, 0},
    {"--from", OPTION_FROM, 0},
    {"--to", OPTION_TO, 0},
    {"--stage", OPTION_STAGE, 0},
    {"--entry", OPTION_ENTRY, 0},
    {"--override", OPTION_OVERRIDE, 0},
    {"--dialect", OPTION_DIALECT, 0},
    {"--default-version", OPTION_DEFAULT_VERSION, 0},
    {"--limits", OPTION_LIMITS, 0},
    {"--env", OPTION_ENV, 0},
    {"--spirv-version", OPTION_SPIRV_VERSION, 0},
    {"--glsl-version", OPTION_GLSL_VERSION, 0},
    {"--shader-model", OPTION_SHADER_MODEL, 0},
    {"--msl-version", OPTION_MSL_VERSION, 0},
    {"--convert-depth", OPTION_DEPTH_RANGE, 0},
    {"--remap", OPTION_REMAP, 0},
    {"--depfile", OPTION_DEPFILE, 0},
    {"--format", OPTION_FORMAT, 0},
    {"--name", OPTION_NAME, 0},
    {"--diagnostics", OPTION_DIAGNOSTICS, 0},
    {"--color", OPTION_COLOR, 0},
    {"--max-errors", OPTION_MAX_ERRORS, 0},
    {"--size", OPTION_SIZE, 0},
    {"--uniform", OPTION_UNIFORM, 0},
    {"--image", OPTION_IMAGE, 0},
    {"--vertex", OPTION_VERTEX, 0},
    {"-O", OPTION_FLAG, SWZ_OPTIMIZE},
    {"-Os", OPTION_FLAG, SWZ_OPTIMIZE_SIZE},
    {"--minify", OPTION_FLAG, SWZ_MINIFY},
    {"-g", OPTION_FLAG, SWZ_DEBUG_INFO},
    {"-w", OPTION_FLAG, SWZ_NO_WARNINGS},
    {"-Werror", OPTION_FLAG, SWZ_WARNINGS_AS_ERRORS},
    {"--auto-bind", OPTION_FLAG, SWZ_AUTO_BIND},
    {"--keep-overrides", OPTION_FLAG, SWZ_KEEP_OVERRIDES},
    {"--no-guards", OPTION_FLAG, SWZ_NO_GUARDS},
    {"--flip-y", OPTION_FLAG, SWZ_FLIP_Y},
    {"--add-bases", OPTION_FLAG, SWZ_ADD_BASES},
    {"--warn-reserved", OPTION_FLAG, SWZ_WARN_RESERVED},
    {"--no-immediates", OPTION_FLAG, SWZ_NO_IMMEDIATES},
    {"--verify", OPTION_FLAG, SWZ_VERIFY},
    {"--link", OPTION_LINK, 0},
    {"--confine-includes", OPTION_CONFINE, 0},
    {"--extensions", OPTION_EXTENSIONS, 0},
    {"--default-limits", OPTION_DEFAULT_LIMITS, 0},
    {"-h", OPTION_HELP, 0},
    {"--help", OPTION_HELP, 0},
    {"--version", OPTION_VERSION, 0},
};

typedef enum Color {
    COLOR_AUTO,
    COLOR_ALWAYS,
    COLOR_NEVER
} Color;

typedef struct Reader {
    Command *command;
    Color color;
    bool wants_json;
    bool has_target;
} Reader;

static unsigned choose(const char *what, const char *value, const char *words) {
    int index = find_word(value, words);
    if (index < 0)
        fail("%s takes one of: %s; not '%s'", what, words, value);
    return (unsigned)index;
}

static uint32_t read_count(const char *what, const char *value, uint32_t least) {
    char *end;
    unsigned long count = strtoul(value, &end, 10);
    if (*value < '0' || *value > '9' || *end || count < least || count > INT32_MAX)
        fail("%s takes a whole number from %u up, not '%s'", what, least, value);
    return (uint32_t)count;
}

static void add_macro(Command *command, char *text, bool defines) {
    char *equals = defines ? strchr(text, '=') : NULL;
    if (equals)
        *equals = '\0';
    const char *value = equals ? equals + 1 : defines ? "1" : NULL;
    command->macros[command->options.macro_count++] = (swz_macro){text, value};
}

static void add_override(Command *command, char *text) {
    char *equals = strchr(text, '=');
    if (!equals || equals == text)
        fail("--override takes NAME=VALUE, not '%s'", text);
    *equals = '\0';
    const char *number = equals + 1;
    char *end;
    double value = strtod(number, &end);
    if (strcmp(number, "true") == 0 || strcmp(number, "false") == 0)
        value = *number == 't';
    else if (end == number || *end || number[strspn(number, "0123456789+-.eE")])
        fail("the value of the override '%s' must be a decimal number, not '%s'", text, number);
    command->overrides[command->options.override_count++] = (swz_override){text, value};
}

static void add_remap(Command *command, const char *text) {
    static const char endings[] = ":=:";
    uint32_t numbers[sizeof endings];
    const char *next = text;
    for (size_t i = 0; i < sizeof endings; i++) {
        char *end;
        unsigned long number = strtoul(next, &end, 10);
        if (*next < '0' || *next > '9' || *end != endings[i] || number >= UINT32_MAX)
            fail("--remap takes SET:BINDING=SET:BINDING, not '%s'", text);
        numbers[i] = (uint32_t)number;
        next = end + 1;
    }
    command->remaps[command->options.remap_count++] =
        (swz_remap){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static const char GLSL_VERSIONS[] =
    "110 120 130 140 150 330 400 410 420 430 440 450 460 100es 300es 310es 320es";

// The digits of one of `versions`, as a number.
static uint16_t choose_version(const char *what, const char *value, const char *versions) {
    choose(what, value, versions);
    unsigned number = 0;
    for (; *value; value++) {
        if (*value >= '0' && *value <= '9')
            number = number * 10 + (unsigned)(*value - '0');
    }
    return (uint16_t)number;
}

static void set_default_version(Command *command, const char *value) {
    choose("--default-version", value, GLSL_VERSIONS);
    bool says_es = value[3] && value[0] == '3';
    snprintf(command->default_version, sizeof command->default_version, "%.3s%s", value,
             says_es ? " es" : "");
    command->options.default_version = command->default_version;
}

static void set_size(Drawing *drawing, const char *value) {
    char *end = NULL;
    unsigned long width = strtoul(value, &end, 10);
    unsigned long height = *end == 'x' ? strtoul(end + 1, &end, 10) : 0;
    if (*end || width < 1 || width > LARGEST_PICTURE || height < 1 || height > LARGEST_PICTURE)
        fail("--size takes WIDTHxHEIGHT, each from 1 to %d; not '%s'", LARGEST_PICTURE, value);
    drawing->width = (uint32_t)width;
    drawing->height = (uint32_t)height;
}

static void add_setting(Drawing *drawing, Option option, const char *name, char *text) {
    Settings *settings = option == OPTION_UNIFORM ? &drawing->uniforms
                         : option == OPTION_IMAGE ? &drawing->images
                                                  : &drawing->vertices;
    const char *form = option == OPTION_UNIFORM ? "NAME=VALUE,VALUE..."
                       : option == OPTION_IMAGE ? "NUMBER=FILE.png"
                                                : "LOCATION=VALUE,VALUE...";
    char *equals = strchr(text, '=');
    if (!equals || equals == text || !equals[1])
        fail("%s takes %s, not '%s'", name, form, text);
    *equals = '\0';
    uint32_t number = option == OPTION_UNIFORM ? 0 : read_count(name, text, 0);
    settings->items[settings->count++] = (Setting){text, number, equals + 1};
}

static void apply_output_option(Reader *reader, Option option, const char *name, char *value) {
    Command *command = reader->command;
    swz_options *options = &command->options;
    unsigned choice;
    switch (option) {
    case OPTION_ENV:
        choice = choose(name, value, "opengl vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3 vulkan1.4");
        options->environment = choice ? SWZ_ENV_VULKAN_1_0 + choice - 1 : SWZ_ENV_OPENGL;
        break;
    case OPTION_SPIRV_VERSION:
        options->spirv_version =
            SWZ_SPIRV_VERSION(1, choose(name, value, "1.0 1.1 1.2 1.3 1.4 1.5 1.6"));
        break;
    case OPTION_GLSL_VERSION:
        options->glsl_version = choose_version(name, value, GLSL_VERSIONS);
        break;
    case OPTION_SHADER_MODEL:
        options->shader_model =
            choose_version(name, value, "5.1 6.0 6.1 6.2 6.3 6.4 6.5 6.6 6.7 6.8 6.9");
        break;
    case OPTION_MSL_VERSION:
        options->msl_version = choose_version(name, value, "2.0 2.1 2.2 2.3 2.4 3.0 3.1 3.2");
        break;
    case OPTION_DEPTH_RANGE:
        options->flags |= choose(name, value, "from-opengl to-opengl") ? SWZ_DEPTH_TO_MINUS_ONE_ONE
                                                                       : SWZ_DEPTH_TO_ZERO_ONE;
        break;
    case OPTION_REMAP:
        add_remap(command, value);
        break;
    case OPTION_DEPFILE:
        command->depfile = value;
        break;
    case OPTION_FORMAT:
        command->format = FORMAT_BINARY + choose(name, value, "binary header");
        break;
    case OPTION_NAME:
        if (!is_identifier(value))
            fail("--name takes a C identifier, not '%s'", value);
        command->array_name = value;
        break;
    case OPTION_DIAGNOSTICS:
        reader->wants_json = choose(name, value, "text json");
        break;
    case OPTION_COLOR:
        reader->color = choose(name, value, "auto always never");
        break;
    case OPTION_SIZE:
        set_size(&command->drawing, value);
        break;
    case OPTION_UNIFORM:
    case OPTION_IMAGE:
    case OPTION_VERTEX:
        add_setting(&command->drawing, option, name, value);
        break;
    default:
        choice = read_count(name, value, 0);
        options->max_errors = choice ? choice : SWZ_UNLIMITED;
        break;
    }
}

static void apply_option(Reader *reader, Option option, const char *name, char *value) {
    Command *command = reader->command;
    swz_options *options = &command->options;
    switch (option) {
    case OPTION_OUTPUT:
        command->output = value;
        break;
    case OPTION_DEFINE:
    case OPTION_UNDEFINE:
        add_macro(command, value, option == OPTION_DEFINE);
        break;
    case OPTION_INCLUDE:
        command->include_folders[command->include_folder_count++] = value;
        break;
    case OPTION_THREADS:
        command->thread_count = read_count(name, value, 1);
        break;
    case OPTION_FROM:
        options->language = SWZ_LANGUAGE_GLSL + choose(name, value, "glsl wgsl kage");
        break;
    case OPTION_TO:
        options->target = choose(name, value, "spirv glsl wgsl hlsl msl");
        reader->has_target = true;
        break;
    case OPTION_STAGE:
        options->stage = swz_stage_from_name(value);
        if (!options->stage)
            choose(name, value,
                   "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall");
        break;
    case OPTION_ENTRY:
        options->entry_point = value;
        break;
    case OPTION_OVERRIDE:
        add_override(command, value);
        break;
    case OPTION_DIALECT:
        options->dialect = SWZ_DIALECT_VULKAN + choose(name, value, "vulkan opengl");
        break;
    case OPTION_LIMITS:
        read_limits(command, value);
        break;
    case OPTION_DEFAULT_VERSION:
        set_default_version(command, value);
        break;
    default:
        apply_output_option(reader, option, name, value);
        break;
    }
}

static _Noreturn void finish_early(Option option) {
    if (option == OPTION_HELP)
        print_help();
    else if (option == OPTION_VERSION)
        printf("swizzle %s\n", swz_version());
    else if (option == OPTION_EXTENSIONS)
        print_extensions();
    else
        print_default_limits();
    exit(fflush(stdout) == 0 ? EXIT_DONE : EXIT_CALL_AT_FAULT);
}

// Takes '-Xvalue', '--name=value', or the value as the next argument. Returns how many it took.
static int read_option(Reader *reader, char **arguments) {
    char *argument = arguments[0];
    for (size_t i = 0; i < sizeof OPTIONS / sizeof *OPTIONS; i++) {
        const char *name = OPTIONS[i].name;
        Option option = OPTIONS[i].option;
        size_t length = strlen(name);
        bool is_long = name[1] == '-';
        if (strncmp(argument, name, length) != 0)
            continue;
        char *rest = argument + length;
        if (*rest && (is_long ? *rest != '=' : option >= OPTION_FLAG))
            continue;
        if (option >= OPTION_HELP)
            finish_early(option);
        if (option >= OPTION_FLAG) {
            if (*rest)
                fail("%s takes no value", name);
            reader->command->options.flags |= OPTIONS[i].flag;
            reader->command->links |= option == OPTION_LINK;
            reader->command->confines_includes |= option == OPTION_CONFINE;
            return 1;
        }
        char *value = *rest ? rest + is_long : arguments[1];
        if (!value || !*value)
            fail("%s needs a value", name);
        apply_option(reader, option, name, value);
        return *rest ? 1 : 2;
    }
    fail("there is no option '%s'; see 'swizzle --help'", argument);
}

// Takes the action, and what to dump, off the front of the inputs.
static void read_action(Command *command) {
    const char **words = command->inputs;
    if (command->input_count == 0)
        fail("say what to do: check, compile, reflect, render or dump; see 'swizzle --help'");
    if (find_word(words[0], "glslc glslang") >= 0)
        fail("'%s' must come before any option", words[0]);
    command->action = choose("swizzle", words[0], "check compile dump reflect render");
    size_t taken = 1;
    if (command->action == ACTION_DUMP)
        command->dump_kind = choose("dump", command->input_count > 1 ? words[taken++] : "",
                                    "preprocessed tokens ast ir");
    command->input_count -= taken;
    memmove(words, words + taken, command->input_count * sizeof *words);
}

static void check_drawing(const Command *command) {
    const Drawing *drawing = &command->drawing;
    if (command->action != ACTION_RENDER) {
        if (drawing->width || drawing->uniforms.count || drawing->images.count ||
            drawing->vertices.count)
            fail("--size, --uniform, --image and --vertex are for render");
        return;
    }
    if (!command->output)
        fail("render needs -o and the name of a PNG file");
    if (command->options.target != SWZ_TARGET_SPIRV ||
        command->options.environment == SWZ_ENV_OPENGL)
        fail("render draws through SPIR-V for Vulkan, and takes no other --to or --env");
    for (size_t i = 0; i < drawing->images.count; i++) {
        if (is_same_file(command->output, drawing->images.items[i].value))
            fail("cannot write '%s': it is one of the shader's images", command->output);
    }
}

static void check_linking(const Command *command) {
    if (command->action == ACTION_DUMP || command->action == ACTION_RENDER)
        fail("--link is for check, compile and reflect");
    if (command->action == ACTION_COMPILE &&
        (command->array_name || (command->output && is_standard_stream(command->output))))
        fail("--link writes a file for each stage, and takes neither --name nor '-o -'");
}

static void check_combination(const Command *command) {
    if (command->input_count == 0)
        fail("name a shader, or '-' for standard input");
    if (command->links)
        check_linking(command);
    else if (command->action >= ACTION_DUMP && command->input_count > 1)
        fail("dump, reflect and render each take one shader");
    if (command->action == ACTION_CHECK && command->output)
        fail("check writes nothing, and so takes no -o");
    if (command->action != ACTION_COMPILE &&
        (command->depfile || command->format || command->array_name))
        fail("--depfile, --format and --name are for compile");
    if (command->input_count > 1 && !command->links &&
        (command->array_name || (command->output && is_standard_stream(command->output))))
        fail("--name and '-o -' are for one shader");
    check_drawing(command);
}

static bool errors_can_have_color(void) {
    const char *terminal = getenv("TERM");
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           errors_go_to_terminal();
}

static void settle_defaults(Reader *reader) {
    Command *command = reader->command;
    if (command->action == ACTION_COMPILE && command->output && command->input_count == 1 &&
        !command->links) {
        char extension[32];
        snprintf(extension, sizeof extension, "%s", file_extension(command->output));
        for (char *letter = extension; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        int target = find_word(extension, "spv glsl wgsl hlsl metal");
        if (!reader->has_target && target >= 0)
            command->options.target = (swz_target)target;
        if (!reader->has_target && swz_stage_from_name(extension))
            command->options.target = SWZ_TARGET_GLSL;
        if (command->format == FORMAT_BY_NAME && find_word(extension, "h hpp") >= 0)
            command->format = FORMAT_HEADER;
    }
    if (command->options.target != SWZ_TARGET_SPIRV && command->format == FORMAT_HEADER)
        fail("a C header holds SPIR-V, and no other output");
    if (command->action == ACTION_REFLECT)
        command->options.flags |= SWZ_REFLECT_JSON;
    if (command->action == ACTION_RENDER)
        command->options.flags |= SWZ_REFLECT;
    if (!command->drawing.width)
        command->drawing.width = command->drawing.height = DEFAULT_PICTURE;
    if (reader->wants_json)
        command->options.log_format = SWZ_LOG_JSON;
    else if (reader->color == COLOR_ALWAYS ||
             (reader->color == COLOR_AUTO && errors_can_have_color()))
        command->options.log_format = SWZ_LOG_COLOR;
}

void parse_command(Command *command, int argc, char **argv) {
    size_t most = (size_t)argc;
    *command = (Command){.inputs = allocate(most, sizeof(const char *)),
                         .include_folders = allocate(most, sizeof(const char *)),
                         .macros = allocate(most, sizeof(swz_macro)),
                         .overrides = allocate(most, sizeof(swz_override)),
                         .remaps = allocate(most, sizeof(swz_remap))};
    command->options.remaps = command->remaps;
    command->options.overrides = command->overrides;
    command->options.macros = command->macros;
    command->drawing = (Drawing){.uniforms.items = allocate(most, sizeof(Setting)),
                                 .images.items = allocate(most, sizeof(Setting)),
                                 .vertices.items = allocate(most, sizeof(Setting))};
    Reader reader = {.command = command};
    bool takes_options = true;
    for (int i = 1; i < argc;) {
        if (takes_options && strcmp(argv[i], "--") == 0) {
            takes_options = false;
            i++;
        } else if (takes_options && argv[i][0] == '-' && argv[i][1]) {
            i += read_option(&reader, argv + i);
        } else {
            command->inputs[command->input_count++] = argv[i++];
        }
    }
    read_action(command);
    check_combination(command);
    settle_defaults(&reader);
}

void free_command(Command *command) {
    free(command->inputs);
    free(command->include_folders);
    free(command->macros);
    free(command->overrides);
    free(command->remaps);
    free(command->limits);
    free(command->limit_names);
    free(command->drawing.uniforms.items);
    free(command->drawing.images.items);
    free(command->drawing.vertices.items);
}
