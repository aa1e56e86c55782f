// GLSL output, from lowering to the finished text.

#include "back/glsl/glsl.h"
#include "pass/lower_operations.h"
#include "pass/specialize_places.h"

#include "back/glsl/generated/reserved.inc"

static Syntax glsl_syntax(void) {
    return (Syntax){.name = "GLSL",
                    .reserved = &GLSL_UNUSABLE_NAMES,
                    .reserved_prefixes = "gl_ GL_ webgl_ _webgl_ ",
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

static const Lack GLSL_LACKS[] = {
    {OP_REMAINDER, .first = SCALARS_SIGNED | SCALARS_FLOAT},
    {OP_MODULO, .first = SCALARS_INTEGER},
    {OP_DOT, .first = SCALARS_INTEGER},
    {OP_ABS, .first = SCALARS_UNSIGNED},
    {OP_AND, .first = ON_VECTOR},
    {OP_OR, .first = ON_VECTOR},
    {.op = OP_QUANTIZE_TO_F16},
    {.op = LACK_LONG_ZERO},
};

static void lower_for_glsl(Module *module, const TextOptions *options) {
    // A parameter is copied in and out, and can't give an image's format.
    PlaceChoice unpassable = {.spaces = ~(BIT(SPACE_FUNCTION) | BIT(SPACE_PRIVATE) |
                                          BIT(SPACE_OUTPUT) | BIT(SPACE_RESOURCE)),
                              .resources = PLACES_OF_STORAGE_IMAGES};
    specialize_places(module, unpassable, options->diagnostics);
    glsl_lower_buffers(module, options);
    lower_operations(module,
                     &(Lacks){GLSL_LACKS, COUNT_OF(GLSL_LACKS), 0, options->diagnostics, "GLSL"});
    glsl_pass_arguments_directly(module);
}

static const char *glsl_title(Printer *printer) {
    const GlslOutput *output = glsl_output(printer);
    put(printer, output->is_es ? "GLSL ES " : "GLSL ");
    put_numbered(printer, "", output->version / 100, ".");
    put_numbered(printer, "", output->version / 10 % 10, "0");
    return text_string(&printer->out);
}

static void name_glsl_globals(Printer *printer) {
    const Module *module = printer->module;
    printer->function_names[value_index(glsl_output(printer)->entry->function)] = "main";
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (!printer->globals[i].is_live || glsl_name_built_in(printer, i))
            continue;
        printer->globals[i].has_bare_members =
            is_block(global->type) && (!global->name || global->type->structure->is_wrapper);
    }
    name_declarations(printer);
}

Text write_glsl(Module *module, const TextOptions *options) {
    require_one_entry_point(module, options->diagnostics);
    lower_for_glsl(module, options);

    Syntax syntax = glsl_syntax();
    GlslOutput output = {.entry = module->entry_points.items,
                         .version = options->version,
                         .is_es = options->is_es,
                         .is_for_opengl = options->is_for_opengl};
    Printer *printer = printer_create(module, &syntax, options, &output);
    printer->title = glsl_title(printer);
    name_glsl_globals(printer);
    glsl_name_workgroup_size(printer);
    declare_specialized(printer);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (printer->globals[i].is_live)
            glsl_declare_global(printer, i);
    }
    put_functions(printer);
    glsl_define_referents(printer);
    glsl_put_preamble(printer);
    return printer_finish(printer);
}
