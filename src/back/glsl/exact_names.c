// The names by which OpenGL and the application find the parts of an interface. They are kept
// exactly, even where the printer would not choose them, unless the output can't have them.

#include "back/glsl/glsl.h"
#include "base/scan.h"

typedef struct GlslKeyword {
    uint8_t size;         // of its word in GLSL_KEYWORD_SPELLINGS
    uint16_t features[2]; // with either, the word is no name
} GlslKeyword;

// clang-format off
#define KEYWORD(word, token, needs, held) ROW(#word, FEATURE_##needs, FEATURE_##held)
#define QUALIFIER(word, kind, value, needs, held) ROW(#word, FEATURE_##needs, FEATURE_##held)
#define NUMERIC(word, scalar, columns, rows, needs, held) ROW(#word, FEATURE_##needs, FEATURE_##held)
#define IMAGE(word, usage, scalar, shape, needs, held) ROW(#word, FEATURE_##needs, FEATURE_##held)
#define TYPE(word, kind, shape, needs, held) ROW(#word, FEATURE_##needs, FEATURE_##held)
#define RESERVED(word, held) ROW(#word, FEATURE_NEVER, FEATURE_##held)
static const GlslKeyword GLSL_KEYWORDS[] = {
#define ROW(word, needs, held) {sizeof(word), {needs, held}},
#include "glsl/keywords.def"
#undef ROW
};
static const char GLSL_KEYWORD_SPELLINGS[] =
#define ROW(word, needs, held) word "\0"
#include "glsl/keywords.def"
#undef ROW
;
#undef KEYWORD
#undef QUALIFIER
#undef NUMERIC
#undef IMAGE
#undef TYPE
#undef RESERVED
// clang-format on

// Keeping

static uint64_t exact_name_key(ExactName name) {
    return (uint64_t)name.name << 1 | name.is_member;
}

static void keep_exact_name(Printer *printer, ExactName exact) {
    GlslOutput *output = glsl_output(printer);
    if (!exact.name || glsl_is_built_in_name(printer->module, exact.name) ||
        map_get(&output->lost_names, exact_name_key(exact)))
        return;
    if (!keep_name(printer, exact.name, exact.is_member))
        VECTOR_PUSH(printer->arena, &output->doubtful_names, exact);
}

static void keep_names_in_type(Printer *printer, Map *seen, const Type *type, bool is_bare) {
    type = without_arrays(type);
    if (type->kind != TYPE_STRUCT || map_get(seen, type->id) || glsl_is_built_in_block(type))
        return;
    map_add(printer->arena, seen, type->id, 1);
    keep_exact_name(printer, (ExactName){type->structure->name, false});
    for (uint32_t i = 0; i < type->length; i++) {
        keep_exact_name(printer, (ExactName){member_of(type, i)->name, !is_bare});
        keep_names_in_type(printer, seen, member_of(type, i)->type, false);
    }
}

void glsl_keep_exact_names(Printer *printer) {
    const Module *module = printer->module;
    Map seen = {0};
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (!printer->globals[i].is_live || global->attributes.built_in ||
            global->space == SPACE_PRIVATE || global->space == SPACE_WORKGROUP)
            continue;
        if (!is_block(without_arrays(global->type)) || global->is_plain)
            keep_exact_name(printer, (ExactName){global->name, false});
        keep_names_in_type(printer, &seen, global->type, !global->name);
    }
    for (uint32_t i = 0; i < printer->functions.count; i++) {
        if (glsl_is_subroutine(glsl_output(printer), printer->functions.items[i]))
            keep_exact_name(
                printer,
                (ExactName){function_at(module, printer->functions.items[i])->name, false});
    }
}

// Giving up

static const GlslKeyword *find_glsl_keyword(const char *name) {
    const char *word = GLSL_KEYWORD_SPELLINGS;
    for (uint32_t i = 0; i < COUNT_OF(GLSL_KEYWORDS); word += GLSL_KEYWORDS[i++].size) {
        if (strcmp(word, name) == 0)
            return &GLSL_KEYWORDS[i];
    }
    return NULL;
}

static bool is_in_force(const GlslOutput *output, Feature feature) {
    if (FEATURES[feature].unless & UNDER_GL_DRIVER)
        return false;
    for (const uint16_t *extension = FEATURES[feature].extensions; *extension; extension++) {
        if (output->uses_extension[*extension])
            return true;
    }
    return !output->is_own_version && glsl_version_has(output, feature);
}

static bool calls_by_name(const char *text, const char *name) {
    size_t length = strlen(name);
    for (const char *at = strstr(text, name); at; at = strstr(at + length, name)) {
        if (at > text && !is_name_byte(at[-1]) && at[length] == '(')
            return true;
    }
    return false;
}

// A variable hides the built-in function of its name. From 3.00 on, GLSL ES forbids that.
static bool is_name_lost(const GlslOutput *output, const char *text, const char *name,
                         bool is_member) {
    const GlslKeyword *keyword = find_glsl_keyword(name);
    if (keyword &&
        (is_in_force(output, keyword->features[0]) || is_in_force(output, keyword->features[1])))
        return true;
    bool may_hide = !output->is_es || glsl_is_legacy(output) || output->is_own_version;
    return !is_member && ((!keyword && !may_hide) || calls_by_name(text, name));
}

bool glsl_give_up_names(Printer *printer, const char *text) {
    GlslOutput *output = glsl_output(printer);
    uint32_t count = output->lost_names.entries.count;
    for (uint32_t i = 0; i < output->doubtful_names.count; i++) {
        ExactName exact = output->doubtful_names.items[i];
        if (is_name_lost(output, text, name_text(&printer->module->names, exact.name),
                         exact.is_member))
            map_add(printer->arena, &output->lost_names, exact_name_key(exact), 1);
    }
    return output->lost_names.entries.count > count;
}
