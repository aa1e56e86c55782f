// HLSL output, from lowering to the finished text.

#include "back/hlsl/hlsl.h"
#include "pass/bound_endless_loops.h"
#include "pass/clear_workgroup_variables.h"
#include "pass/demote_discards.h"
#include "pass/lower_fall_through.h"
#include "pass/lower_signed_overflow.h"
#include "pass/specialize_places.h"
#include "pass/split_samplers.h"

#include "back/hlsl/generated/reserved.inc"

enum {
    HLSL_LEGACY_MODEL = 51,
    HLSL_BASE_MODEL = 60,
    // From its texture's binding, so that stages which are compiled apart agree on it.
    HLSL_SAMPLER_OFFSET = 100,
    HLSL_DEEPEST_NESTING = 250 // DXC allows 256 braces and parentheses together
};

void hlsl_require(Printer *printer, uint32_t need) {
    static const struct {
        uint8_t model;
        const char *feature;
    } needs[] = {
        {0, ""},
#define HLSL_NEED(identifier, model, feature) {model, feature},
#include "back/hlsl/needs.def"
#undef HLSL_NEED
    };
    uint32_t model = needs[need].model;
    if (printer->options->version && printer->options->version < model)
        refuse_feature(printer, "%s, for which it takes %u.%u", needs[need].feature, model / 10,
                       model % 10);
    HlslOutput *output = hlsl_output(printer);
    output->needed_model = max_u32(output->needed_model, model);
    output->has_16_bit_types |= need == HLSL_NEEDS_16_BITS;
}

static Syntax hlsl_syntax(bool is_legacy) {
    uint32_t legacy_traits = SYNTAX_EAGER_CONDITIONAL | SYNTAX_EAGER_LOGIC | SYNTAX_OPEN_LOOP_SCOPE;
    return (Syntax){.name = "HLSL",
                    .traits = SYNTAX_NO_AGGREGATE_LITERALS | SYNTAX_OWN_SPECIALIZATION |
                              (is_legacy ? legacy_traits : 0),
                    .deepest_nesting = HLSL_DEEPEST_NESTING,
                    .reserved = &HLSL_UNUSABLE_NAMES,
                    .reserved_prefixes = "SWIZZLE_CONSTANT_ ",
                    .phrases = HLSL_PHRASES,
                    .phrase_count = HLSL_PHRASE_COUNT,
                    .put_type = hlsl_put_type,
                    .put_declarator = hlsl_put_declarator,
                    .put_prototype = hlsl_put_prototype,
                    .put_struct = hlsl_put_struct,
                    .put_scalar = hlsl_put_scalar,
                    .put_zero = hlsl_put_zero,
                    .put_operation = hlsl_put_operation,
                    .choose_phrase = hlsl_choose_phrase,
                    .require = hlsl_require,
                    .put_hints = hlsl_put_hints};
}

static const char *hlsl_title(Arena *arena, uint32_t model) {
    return model ? format_string(arena, "HLSL for shader model %u.%u", model / 10, model % 10)
                 : "HLSL";
}

static void check_hlsl_entry_points(const Module *module, Diagnostics *diagnostics) {
    static const uint64_t known_modes =
        BIT64(MODE_ORIGIN_UPPER_LEFT) | BIT64(MODE_EARLY_FRAGMENT_TESTS) |
        BIT64(MODE_DEPTH_REPLACING) | BIT64(MODE_DEPTH_GREATER) | BIT64(MODE_DEPTH_LESS) |
        BIT64(MODE_DEPTH_UNCHANGED) | BIT64(MODE_STENCIL_REPLACING) | BIT64(MODE_FULL_QUADS) |
        BIT64(MODE_QUAD_DERIVATIVES) | BIT64(MODE_MAXIMAL_RECONVERGENCE) |
        BIT64(MODE_SUBGROUP_UNIFORM_CONTROL_FLOW);
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        Position position = function_at(module, entry->function)->position;
        uint64_t modes = entry->modes & ~known_modes;
        if (entry->stage != STAGE_VERTEX && entry->stage != STAGE_FRAGMENT &&
            entry->stage != STAGE_COMPUTE)
            refuse_in_target(
                diagnostics, position, HLSL_AS_WRITTEN,
                format_string(module->arena, "%s shaders", stage_long_name(entry->stage)));
        if (modes & (BIT64(MODE_TRANSFORM_FEEDBACK) | BIT64(MODE_POST_DEPTH_COVERAGE)))
            refuse_in_target(diagnostics, position, "HLSL",
                             entry->stage == STAGE_VERTEX ? "transform feedback"
                                                          : "post-depth coverage");
        if (modes)
            refuse_in_target(diagnostics, position, HLSL_AS_WRITTEN, "fragment interlock");
    }
}

// It is the index that has to say that it is not uniform, and not the pair of texture and sampler.
static void mark_hlsl_nonuniform_indexes(Module *module) {
    for (uint32_t i = 0; i < module->functions.count && module_uses(module, OP_COMBINE); i++) {
        const Function *function = module->functions.items[i];
        Instruction *code = function->code.items;
        for (Value index = function->code.count; index-- > 1;) {
            const Instruction *whole = &code[index];
            bool is_handle = whole->op == OP_COMBINE ||
                             (whole->op == OP_ELEMENT && whole->type->contains & CONTAINS_RESOURCE);
            for (uint32_t k = 0; k < 2 && is_handle && whole->flags & FLAG_NONUNIFORM; k++) {
                Value part = whole->operands[k];
                if (!value_kind(part) && code[part].op == OP_ELEMENT)
                    code[part].flags |= FLAG_NONUNIFORM;
            }
        }
    }
}

static void lower_for_hlsl(Module *module, const TextOptions *options, const char *title) {
    // A parameter is copied in and out, which only an invocation's own memory can bear.
    static const PlaceChoice unpassable = {
        .spaces =
            ~(BIT(SPACE_FUNCTION) | BIT(SPACE_PRIVATE) | BIT(SPACE_OUTPUT) | BIT(SPACE_RESOURCE)),
        .resources = PLACES_OF_RESOURCE_ARRAYS | PLACES_OF_OTHER_RESOURCES};
    Diagnostics *diagnostics = options->diagnostics;
    bool is_legacy = options->version == HLSL_LEGACY_MODEL;
    InterfaceRules rules = hlsl_interface_rules(title);
    split_samplers(module, &(SplitSamplerOptions){title, diagnostics, HLSL_SAMPLER_OFFSET});
    specialize_places(module, unpassable, diagnostics);
    clear_workgroup_variables(module);
    hlsl_lower_built_ins(module, options);
    mark_hlsl_nonuniform_indexes(module);
    hlsl_lower_buffers(module, (LoweringTarget){title, diagnostics});
    demote_discards(module);
    bound_endless_loops(module);
    if (is_legacy)
        lower_fall_through(module, &(FallThroughOptions){diagnostics, true});
    lower_interface(module, &rules, diagnostics);
    lower_operations(module, &(Lacks){HLSL_LACKS, HLSL_LACK_COUNT, 0, diagnostics, title});
    if (is_legacy)
        hlsl_avoid_legacy_faults(module);
    else
        lower_signed_overflow(module); // FXC lets all integers wrap, and DXC vectors
}

// Says how to compile it.
static void put_hlsl_preamble(Printer *printer) {
    const HlslOutput *output = hlsl_output(printer);
    Interruption interruption = begin_part(printer);
    put(printer, printer->conditions & HLSL_2021 ? "// HLSL 2021" : "// HLSL");
    put_numbered(printer, " for shader model ", output->needed_model / 10, ".");
    put_number(printer, output->needed_model % 10);
    put(printer, output->has_16_bit_types ? ", with -enable-16bit-types for float16_t\n" : "\n");
    // DXC transposes what it copies between arrays of matrices, if only one is 'row_major'.
    if (output->has_matrix_members)
        put(printer, "#pragma pack_matrix(row_major)\n");
    end_part(printer, interruption, PART_PREAMBLE);
}

Text write_hlsl(Module *module, const TextOptions *options) {
    const char *title = hlsl_title(module->arena, options->version);
    bool is_legacy = options->version == HLSL_LEGACY_MODEL;
    refuse_long_vectors(module, options->diagnostics, "HLSL output");
    check_hlsl_entry_points(module, options->diagnostics);
    lower_for_hlsl(module, options, title);

    Syntax syntax = hlsl_syntax(is_legacy);
    HlslOutput output = {.needed_model = is_legacy ? HLSL_LEGACY_MODEL : HLSL_BASE_MODEL,
                         .owners = hlsl_assign_registers(module, options)};
    Printer *printer = printer_create(module, &syntax, options, &output);
    printer->title = title;
    printer->conditions = is_legacy ? HLSL_LEGACY : HLSL_2021;
    hlsl_name_built_ins(printer);
    hlsl_name_globals(printer);
    declare_specialized(printer);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (printer->globals[i].is_live)
            hlsl_declare_global(printer, i);
    }
    put_functions(printer);
    put_hlsl_preamble(printer);
    return printer_finish(printer);
}
