// GLSL output, from lowering to the finished text.

#include "back/glsl/glsl.h"
#include "pass/lower_array_values.h"
#include "pass/specialize_places.h"

#include "back/glsl/generated/reserved.inc"

static Syntax glsl_syntax(void) {
    return (Syntax){.name = "GLSL",
                    .reserved = &GLSL_UNUSABLE_NAMES,
                    .reserved_prefixes = "gl_ GL_ webgl_ _webgl_ SPEC_CONSTANT_ ",
                    .phrases = GLSL_PHRASES,
                    .phrase_count = GLSL_PHRASE_COUNT,
                    .put_type = glsl_put_type,
                    .put_declarator = glsl_put_declarator,
                    .put_prototype = glsl_put_prototype,
                    .put_struct = glsl_put_struct,
                    .put_scalar = glsl_put_scalar,
                    .put_zero = glsl_put_zero,
                    .put_operation = glsl_put_operation,
                    .choose_phrase = glsl_choose_phrase,
                    .require = glsl_require,
                    .put_hints = glsl_put_hints};
}

static void require_one_entry_point(const Module *module, Diagnostics *diagnostics) {
    if (module->entry_points.count == 1)
        return;
    report_error(diagnostics, NOWHERE, CODE_TARGET,
                 "GLSL holds one entry point, and the shader has %u", module->entry_points.count);
    report_help(diagnostics, "choose one, as with '--entry %s'",
                name_text(&module->names, module->entry_points.items[0].name));
    abandon(diagnostics);
}

static void lower_for_glsl(Module *module, GlslOutput *output, const TextOptions *options) {
    if (output->is_for_opengl)
        refuse_long_vectors(module, options->diagnostics, output->title);
    // A parameter is copied in and out, and can't give an image's format.
    PlaceChoice unpassable = {.spaces =
                                  ~(BIT(SPACE_FUNCTION) | BIT(SPACE_PRIVATE) | BIT(SPACE_OUTPUT) |
                                    BIT(SPACE_RESOURCE) | BIT(SPACE_LOOSE_UNIFORM)),
                              .resources = PLACES_OF_STORAGE_IMAGES};
    glsl_choose_subroutines(module, output, options->diagnostics);
    specialize_places(module, unpassable, options->diagnostics);
    if (output->is_for_opengl)
        glsl_lower_for_opengl(module, output, options->diagnostics);
    glsl_lower_buffers(module, output, options);
    glsl_lower_operations(module, output, options->diagnostics);
    if (output->version < 120)
        lower_array_values(module);
    glsl_pass_arguments_directly(module);
    if (output->has_subroutines)
        glsl_lower_subroutines(module, output);
}

static void make_glsl_title(GlslOutput *output) {
    const char *language = output->is_es ? "GLSL ES " : "GLSL ";
    const char number[] = {(char)('0' + output->version / 100), '.',
                           (char)('0' + output->version / 10 % 10), '0', '\0'};
    memcpy(output->title, language, strlen(language));
    memcpy(output->title + strlen(language), number, sizeof number);
}

static void name_glsl_globals(Printer *printer) {
    const Module *module = printer->module;
    printer->function_names[value_index(glsl_output(printer)->entry->function)] = "main";
    if (glsl_output(printer)->is_matched_by_name) {
        glsl_keep_exact_names(printer);
        glsl_name_state_structs(printer);
    }
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (!printer->globals[i].is_live || glsl_name_built_in(printer, i))
            continue;
        if (glsl_output(printer)->is_for_opengl)
            glsl_name_for_opengl(printer, i);
        printer->globals[i].has_bare_members =
            is_block(global->type) && (!global->name || global->type->structure->is_wrapper);
    }
    name_declarations(printer);
}

static void print_glsl(Printer *printer) {
    const Module *module = printer->module;
    const GlslOutput *output = glsl_output(printer);
    printer->title = output->title;
    if (output->is_for_opengl)
        printer->traits |= SYNTAX_OWN_SPECIALIZATION;
    if (output->has_subroutines)
        printer->traits |= SYNTAX_SUBROUTINES;
    name_glsl_globals(printer);
    glsl_name_workgroup_size(printer);
    declare_specialized(printer);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (printer->globals[i].is_live)
            glsl_declare_global(printer, i);
    }
    glsl_put_intrinsic_modes(printer);
    put_functions(printer);
    glsl_define_referents(printer);
    glsl_put_preamble(printer);
}

Text write_glsl(Module *module, const TextOptions *options) {
    require_one_entry_point(module, options->diagnostics);
    GlslOutput model = {.entry = module->entry_points.items,
                        .version = options->version,
                        .is_es = options->is_es,
                        .is_for_opengl = options->is_for_opengl,
                        .is_own_version = options->is_own_version,
                        .is_matched_by_name = options->is_for_opengl && module->is_matched_by_name};
    make_glsl_title(&model);
    if (model.is_matched_by_name)
        glsl_find_given_extensions(&model, module);
    lower_for_glsl(module, &model, options);

    Syntax syntax = glsl_syntax();
    for (;;) {
        GlslOutput output = model;
        Printer *printer = printer_create(module, &syntax, options, &output);
        print_glsl(printer);
        Text text = printer_finish(printer);
        if (!glsl_give_up_names(printer, text_string(&text)))
            return text;
        model.lost_names = output.lost_names;
    }
}
