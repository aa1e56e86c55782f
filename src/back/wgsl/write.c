// WGSL output, from lowering to the finished text.

#include "back/wgsl/wgsl.h"
#include "pass/bound_endless_loops.h"
#include "pass/demote_discards.h"
#include "pass/lower_fall_through.h"
#include "pass/lower_operations.h"
#include "pass/specialize_places.h"
#include "pass/split_samplers.h"

#include "back/wgsl/generated/reserved.inc"

enum {
    // Each stage is compiled alone, and shares its bind groups with the others. So a sampler's
    // binding follows from its texture's, and lies beyond those that shaders commonly use.
    SAMPLER_BINDING_OFFSET = 100,
    DEEPEST_WGSL_NESTING = 127,
};

static const Lack WGSL_LACKS[] = {
    {.op = OP_MODULO},
    {.op = OP_IS_NAN},
    {.op = OP_IS_INF},
    {.op = OP_EXPECT},
    {.op = OP_ALL_EQUAL},
    {OP_NEGATE, .first = ON_MATRIX},
    {OP_MULTIPLY, .first = ON_MATRIX},
    {OP_DIVIDE, .first = ON_MATRIX},
    {OP_DOT, .first = ON_SCALAR},
    {OP_NORMALIZE, .first = ON_SCALAR},
    {OP_REFLECT, .first = ON_SCALAR},
    {OP_REFRACT, .first = ON_SCALAR},
    {OP_FACE_FORWARD, .first = ON_SCALAR},
    {.op = OP_OUTER_PRODUCT},
    {.op = OP_INVERSE},
    {.op = OP_ADD_CARRY},
    {.op = OP_SUBTRACT_BORROW},
    {.op = OP_MULTIPLY_EXTENDED},
    {.op = OP_INTEGER_DOT},
    {.op = LACK_PROJECTION},
};

static void lower_for_wgsl(WgslOutput *output, const TextOptions *options) {
    Module *module = output->module;
    Diagnostics *diagnostics = options->diagnostics;
    // The type of a pointer says its address space. What stays is all in 'function'.
    PlaceChoice globals = {.spaces = ~(BIT(SPACE_FUNCTION) | BIT(SPACE_RESOURCE))};
    specialize_places(module, globals, diagnostics);
    if (options->binds_push_constants)
        bind_push_constants(output);
    split_samplers(module, &(SplitSamplerOptions){"WGSL", diagnostics, SAMPLER_BINDING_OFFSET});
    settle_wgsl_resources(output);
    lower_wgsl_buffers(output);
    lower_fall_through(module, &(FallThroughOptions){diagnostics, false});
    demote_discards(module);
    bound_endless_loops(module);
    pass_uniform_built_ins(output);
    lower_wgsl_interface(output);
    lower_operations(module, &(Lacks){WGSL_LACKS, COUNT_OF(WGSL_LACKS), 0, diagnostics, "WGSL"});
    find_viewed_buffers(output);
    lower_wgsl_operations(output);
    compute_non_finite_constants(module);
    settle_uniformity(output);
}

// Directives

static const struct {
    char keyword[11];
    char subject[41];
} DIRECTIVE_ROWS[] = {
    {"enable", " f16"},
    {"enable", " clip_distances"},
    {"enable", " dual_source_blending"},
    {"enable", " primitive_index"},
    {"enable", " subgroups"},
    {"enable", " subgroup_size_control"},
    {"requires", " buffer_view"},
    {"requires", " fragment_depth"},
    {"requires", " immediate_address_space"},
    {"requires", " packed_4x8_integer_dot_product"},
    {"requires", " readonly_and_readwrite_storage_textures"},
    {"requires", " subgroup_id"},
    {"requires", " texture_formats_tier1"},
    {"requires", " unrestricted_pointer_parameters"},
    {"diagnostic", "(off, derivative_uniformity)"},
    {"diagnostic", "(off, subgroup_uniformity)"},
};

static void require_directives(Printer *printer, uint32_t directives) {
    // Only WGSL has several entry points, and its front end has seen to this.
    const Module *module = printer->module;
    if (directives & ENABLE_SUBGROUPS && module->entry_points.count == 1 &&
        module->entry_points.items[0].stage == STAGE_VERTEX)
        refuse_feature(printer, "subgroups in a vertex shader");
    wgsl_output(printer)->directives |= directives;
}

static void put_directives(Printer *printer) {
    Interruption interruption = begin_part(printer);
    for (uint32_t rest = wgsl_output(printer)->directives; rest; rest &= rest - 1) {
        put(printer, DIRECTIVE_ROWS[lowest_bit(rest)].keyword);
        put(printer, DIRECTIVE_ROWS[lowest_bit(rest)].subject);
        put(printer, ";\n");
    }
    end_part(printer, interruption, PART_PREAMBLE);
}

// The whole

static Syntax wgsl_syntax(void) {
    return (Syntax){.name = "WGSL",
                    .traits = SYNTAX_LIKE_WGSL | SYNTAX_POINTERS | SYNTAX_CONSTANT_PARAMETERS |
                              SYNTAX_EAGER_CONDITIONAL | SYNTAX_OWN_SPECIALIZATION |
                              SYNTAX_SCALAR_SPECIALIZATION,
                    .deepest_nesting = DEEPEST_WGSL_NESTING,
                    .reserved = &WGSL_UNUSABLE_NAMES,
                    .phrases = WGSL_PHRASES,
                    .phrase_count = WGSL_PHRASE_COUNT,
                    .put_type = put_wgsl_type,
                    .put_declarator = put_wgsl_declarator,
                    .put_prototype = put_wgsl_prototype,
                    .put_struct = put_wgsl_struct,
                    .put_scalar = put_wgsl_scalar,
                    .put_zero = put_wgsl_zero,
                    .put_operation = put_wgsl_operation,
                    .choose_phrase = choose_wgsl_phrase,
                    .require = require_directives};
}

Text write_wgsl(Module *module, const TextOptions *options) {
    WgslOutput output = {.module = module, .diagnostics = options->diagnostics};
    refuse_long_vectors(module, options->diagnostics, "WGSL");
    lower_for_wgsl(&output, options);

    Syntax syntax = wgsl_syntax();
    Printer *printer = printer_create(module, &syntax, options, &output);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Type *type = module->globals.items[i]->type;
        printer->globals[i].has_bare_members = is_block(type) && type->structure->is_wrapper;
    }
    name_declarations(printer);
    name_aliased_buffers(printer);
    survey_overrides(printer);
    declare_specialized(printer);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (printer->globals[i].is_live)
            declare_wgsl_global(printer, i);
    }
    put_functions(printer);
    put_directives(printer);
    Text text = printer_finish(printer);
    unmap_frozen_overrides(printer);
    return text;
}
