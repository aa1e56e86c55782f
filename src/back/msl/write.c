// Writes the Metal Shading Language.

#include "back/msl/msl.h"
#include "pass/clear_workgroup_variables.h"
#include "pass/demote_discards.h"
#include "pass/find_ranges.h"
#include "pass/lower_demote.h"
#include "pass/lower_operations.h"
#include "pass/lower_words.h"
#include "pass/pass_globals.h"
#include "pass/specialize_places.h"
#include "pass/split_samplers.h"

#include "back/msl/generated/reserved.inc"

enum {
    MSL_OLDEST_VERSION = 20
};

// The versions are those of macOS.
static const struct {
    uint8_t version;
    const char *name;
} MSL_FEATURES[MSL_FEATURE_COUNT] = {
    [MSL_BASIC] = {MSL_OLDEST_VERSION, ""},
    [MSL_THREAD_LIMIT] = {21, "limits on threadgroups"},
    [MSL_INVARIANCE] = {21, "invariant positions"},
    [MSL_STENCIL_OUTPUT] = {21, "stencil outputs"},
    [MSL_TEXTURE_BUFFERS] = {21, "texture buffers"},
    [MSL_MULTISAMPLED_ARRAYS] = {21, "multisampled array textures"},
    [MSL_SIMD_GROUPS] = {21, "subgroup operations"},
    [MSL_SIMD_IN_FRAGMENTS] = {22, "subgroups in fragment shaders"},
    [MSL_SIMD_SIZE] = {22, "inputs for the size of subgroups"},
    [MSL_BALLOTS] = {22, "ballots"},
    [MSL_LEVEL_QUERIES] = {22, "queries or limits of the level of detail"},
    [MSL_PRIMITIVE_INPUTS] = {22, "primitive ids or barycentric coordinates"},
    [MSL_LONG_INTEGERS] = {23, "64-bit integers"},
    [MSL_POINTERS] = {23, "buffer references"},
    [MSL_HELPERS] = {23, "tests for helper invocations"},
    [MSL_POST_DEPTH_COVERAGE] = {23, "post-depth coverage"},
    [MSL_INTERPOLANTS] = {23, "interpolation functions"},
    [MSL_COMPARISON_LEVELS] = {23, "comparisons at a chosen level of detail"},
    [MSL_FLOAT_ATOMICS] = {30, "atomic floats"},
    [MSL_TEXTURE_ATOMICS] = {31, "atomic operations on images"},
    [MSL_BFLOAT] = {31, "bfloat16"},
    [MSL_FENCES] = {32, "memory barriers without a control barrier"},
    [MSL_COHERENCE] = {32, "coherent or volatile resources"},
};

bool msl_allows(const TextOptions *options, MslFeature feature) {
    return !options->version || MSL_FEATURES[feature].version <= options->version;
}

void msl_require(Printer *printer, uint32_t feature) {
    uint32_t version = MSL_FEATURES[feature].version;
    if (!msl_allows(printer->options, feature))
        refuse_feature(printer, "%s, which need version %u.%u", MSL_FEATURES[feature].name,
                       version / 10, version % 10);
    msl_writer(printer)->version = max_u32(msl_writer(printer)->version, version);
}

// Lowering

static const Lack MSL_LACKS[] = {
    {OP_MULTIPLY, .first = ON_MATRIX},
    {OP_DIVIDE, .first = ON_MATRIX},
    {OP_REMAINDER, .first = SCALARS_SIGNED}, // '%' is undefined for negative operands
    {.op = OP_MODULO},
    {OP_ABS, .first = SCALARS_UNSIGNED},
    {.op = OP_RADIANS},
    {.op = OP_DEGREES},
    {.op = OP_IS_NAN}, // which fast math would fold
    {.op = OP_IS_INF},
    {.op = OP_EXPECT},
    {OP_DOT, .first = ON_SCALAR},
    {OP_DOT, .first = SCALARS_INTEGER},
    {OP_LENGTH, .first = ON_SCALAR},
    {OP_DISTANCE, .first = ON_SCALAR},
    {OP_NORMALIZE, .first = ON_SCALAR},
    {OP_REFLECT, .first = ON_SCALAR},
    {OP_FACE_FORWARD, .first = ON_SCALAR},
    {OP_REFRACT, .first = ON_SCALAR},
    {.op = OP_OUTER_PRODUCT},
    {.op = OP_INVERSE},
    {.op = OP_ALL_EQUAL},
    {.op = OP_ADD_CARRY},
    {.op = OP_SUBTRACT_BORROW},
    {.op = OP_INTEGER_DOT},
    {.op = LACK_PROJECTION},
};

// Metal qualifies only a whole buffer.
static void msl_gather_member_traits(Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (global->space != SPACE_STORAGE)
            continue;
        const Type *block = without_arrays(global->type);
        uint32_t of_all = TRAIT_READ_ONLY;
        for (uint32_t k = 0; k < block->length; k++) {
            of_all &= member_of(block, k)->attributes.traits;
            global->attributes.traits |=
                member_of(block, k)->attributes.traits & MSL_COHERENT_TRAITS;
        }
        global->attributes.traits |= of_all;
    }
}

// A coherent image has a type of its own in Metal, which the IR's types don't tell.
static bool msl_has_coherent_images(const Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (global->space == SPACE_RESOURCE && global->attributes.traits & MSL_COHERENT_TRAITS)
            return true;
    }
    return false;
}

static void msl_check_stages(const Module *module, Diagnostics *diagnostics) {
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        Position position = function_at(module, entry->function)->position;
        Stage stage = entry->stage;
        if (stage != STAGE_VERTEX && stage != STAGE_FRAGMENT && stage != STAGE_COMPUTE)
            refuse_at(diagnostics, position, CODE_TARGET,
                      "MSL output has no %s shaders, only vertex, fragment and compute ones",
                      stage_long_name(stage));
        if (entry->subgroup_size)
            refuse_in_target(diagnostics, position, "MSL", "way to choose the size of subgroups");
        if (entry->modes & BIT64(MODE_TRANSFORM_FEEDBACK))
            refuse_in_target(diagnostics, position, "MSL", "transform feedback");
    }
}

static void msl_lower(Module *module, bool keeps_helpers, Diagnostics *diagnostics) {
    // What is left to pass by reference is in 'thread'.
    PlaceChoice places = {
        .spaces = BIT(SPACE_UNIFORM) | BIT(SPACE_STORAGE) | BIT(SPACE_PUSH_CONSTANT) |
                  BIT(SPACE_WORKGROUP) | BIT(SPACE_PHYSICAL),
        .resources = msl_has_coherent_images(module) ? PLACES_OF_STORAGE_IMAGES : 0};
    msl_check_stages(module, diagnostics);
    msl_gather_member_traits(module);
    clear_workgroup_variables(module);
    specialize_places(module, places, diagnostics);
    split_samplers(module, &(SplitSamplerOptions){"MSL", diagnostics, MSL_SAMPLER_BINDING_OFFSET});
    lower_views(module, (LoweringTarget){"MSL", diagnostics});
    msl_pass_buffer_sizes(module, diagnostics);
    msl_lower_buffers(module, diagnostics);
    if (!keeps_helpers)
        lower_demote(module);
    demote_discards(module);
    lower_operations(module, &(Lacks){MSL_LACKS, COUNT_OF(MSL_LACKS), 0, diagnostics, "MSL"});
    msl_lower_code(module, diagnostics);
    msl_lower_interface(module, diagnostics);
    mark_arithmetic_in_range(module);
}

// Writing

// Only what an entry point uses is declared. A block that merely wraps a type is that type.
static void msl_choose_globals(Printer *printer) {
    const Module *module = printer->module;

    for (uint32_t entry = 0; entry < module->entry_points.count; entry++) {
        Value function = module->entry_points.items[entry].function;
        const U32Vector *used = &printer->passed_globals[value_index(function)];
        for (uint32_t i = 0; i < used->count; i++) {
            const Global *global = global_at(module, used->items[i]);
            const Type *type = global->type;
            GlobalText *text = &printer->globals[value_index(used->items[i])];
            text->is_live = true;
            text->has_bare_members =
                is_block(type) && type->structure->is_wrapper && type->length == 1;
            if (global->space == SPACE_STORAGE && global->attributes.traits & TRAIT_VOLATILE)
                msl_writer(printer)->has_volatile = true;
        }
    }
}

static void msl_put_preamble(Printer *printer, bool needs_safe_math) {
    uint32_t version = max_u32(msl_writer(printer)->version, printer->options->version);
    Interruption interruption = begin_part(printer);
    put_numbered(printer, "// MSL ", version / 10, ".");
    put_numbered(printer, "", version % 10, " or later.");
    if (needs_safe_math)
        put(printer, " Compile it without fast math.\n"
                     "#pragma METAL fp math_mode(safe)");
    if (printer->module->has_precise)
        put(printer, "\n#pragma METAL fp contract(off)");
    put(printer, "\n#include <metal_stdlib>\n\nusing namespace metal;\n");
    end_part(printer, interruption, PART_PREAMBLE);
}

// Reflection names a specialization constant by what the application sets.
static void msl_map_settings(const Printer *printer, OutputMap *map) {
    for (uint32_t i = 0; i < printer->module->constants.count; i++) {
        if (map->constants[i])
            map->constants[i] = msl_writer(printer)->setting_names[i];
    }
}

Text write_msl(Module *module, const TextOptions *options) {
    const Syntax syntax = {
        .name = "MSL",
        .traits = SYNTAX_OWN_SPECIALIZATION | SYNTAX_SCALAR_SPECIALIZATION | SYNTAX_INDEXES_NAMES |
                  SYNTAX_PASSES_GLOBALS,
        .deepest_nesting = 250, // Clang takes 256 brackets
        .reserved = &MSL_UNUSABLE_NAMES,
        .reserved_prefixes = "METAL_ SWIZZLE_CONSTANT_ ",
        .phrases = MSL_PHRASES,
        .phrase_count = MSL_PHRASE_COUNT,
        .put_type = msl_put_type,
        .put_declarator = msl_put_declarator,
        .put_prototype = msl_put_prototype,
        .put_struct = msl_put_struct,
        .put_scalar = msl_put_scalar,
        .put_zero = msl_put_zero,
        .put_operation = msl_put_operation,
        .choose_phrase = msl_choose_phrase,
        .require = msl_require,
        .put_hints = msl_put_hints,
        .put_prologue = msl_put_prologue,
    };
    bool needs_safe_math =
        module->has_precise || module_uses(module, OP_IS_NAN) || module_uses(module, OP_IS_INF);
    // In older versions, discard_fragment() may end the invocation.
    bool keeps_helpers = module_uses(module, OP_DEMOTE) && msl_allows(options, MSL_HELPERS);
    refuse_long_vectors(module, options->diagnostics, "MSL");
    msl_lower(module, keeps_helpers, options->diagnostics);

    MslWriter writer = {.version = MSL_OLDEST_VERSION};
    Printer *printer = printer_create(module, &syntax, options, &writer);
    if (options->version)
        printer->title = format_string(printer->arena, "MSL %u.%u", options->version / 10,
                                       options->version % 10);
    printer->conditions = keeps_helpers ? MSL_NEEDS_HELPERS : 0;
    printer->passed_globals = pass_globals(module, printer->functions, options->diagnostics);
    msl_choose_globals(printer);
    msl_assign_slots(printer);
    msl_survey_stages(printer);
    msl_sort_specialized(printer);
    name_declarations(printer);
    declare_specialized(printer);
    put_functions(printer);
    msl_declare_pointees(printer);
    msl_put_preamble(printer, needs_safe_math);
    Text text = printer_finish(printer);
    if (options->map)
        msl_map_settings(printer, options->map);
    return text;
}
