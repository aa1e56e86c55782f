// Where GLSL for OpenGL and OpenGL ES differs from Vulkan's.

#include "back/glsl/glsl.h"
#include "pass/combine_samplers.h"
#include "pass/lower_demote.h"
#include "pass/lower_fall_through.h"
#include "pass/lower_image_queries.h"
#include "pass/lower_image_shapes.h"
#include "pass/lower_switch.h"
#include "pass/rewrite.h"

// Extensions

bool glsl_opengl_has_extension(const GlslOutput *output, Extension extension) {
    // The first desktop version that can have it, where that is later than for Vulkan; 0 if only
    // Vulkan has it.
    // clang-format off
    static const struct {
        uint8_t first;
        uint8_t last;
        uint16_t since;
    } rows[] = {
#define RANGE(first, last, since) {EXTENSION_GL_##first, EXTENSION_GL_##last, since}
#define ONE(name, since) RANGE(name, name, since)
        ONE(ARB_compute_shader, 420), ONE(ARB_shader_storage_buffer_object, 400),
        ONE(ARB_gpu_shader5, 150), ONE(ARB_gpu_shader_fp64, 150), ONE(ARB_vertex_attrib_64bit, 150),
        ONE(ARB_tessellation_shader, 150), ONE(ARB_enhanced_layouts, 140),
        ONE(ARB_texture_multisample, 140), ONE(ARB_viewport_array, 150),
        ONE(ARB_shader_draw_parameters, 140), ONE(ARB_fragment_layer_viewport, 150),
        ONE(ARB_shader_image_load_store, 140), ONE(ARB_shader_image_size, 420),
        RANGE(EXT_shader_16bit_storage, EXT_shader_atomic_float2, 0),
        ONE(EXT_shader_image_int64, 0), ONE(EXT_samplerless_texture_functions, 0),
        RANGE(EXT_shader_subgroup_extended_types_int8, EXT_device_group, 0),
        ONE(EXT_terminate_invocation, 0), ONE(EXT_fragment_shading_rate, 0),
        RANGE(EXT_fragment_shader_barycentric, EXT_expect_assume, 0), ONE(EXT_spirv_intrinsics, 0),
#undef ONE
#undef RANGE
    };
    // clang-format on
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        if (extension >= rows[i].first && extension <= rows[i].last)
            return rows[i].since && output->version >= rows[i].since;
    }
    return !glsl_is_legacy(output) ||
           (extension == EXTENSION_GL_ARB_arrays_of_arrays && output->version == 120);
}

// Lowering

// For each global, those of TRAIT_READ_ONLY and TRAIT_WRITE_ONLY that its uses rule out.
static uint32_t *find_denied_limits(const Module *module) {
    uint32_t *denied = NEW_ARRAY(module->arena, uint32_t, module->globals.count);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *access = &function->code.items[index];
            if (access->op != OP_IMAGE_LOAD && access->op != OP_IMAGE_STORE)
                continue;
            Value root = root_of_place(function, operands_of(function, access)[0]);
            denied[value_index(root)] |=
                access->op == OP_IMAGE_LOAD ? TRAIT_WRITE_ONLY : TRAIT_READ_ONLY;
        }
    }
    return denied;
}

// OpenGL ES can both read and write only the formats of one 32-bit component.
static void limit_image_access(Module *module) {
    enum {
        LIMITS = TRAIT_READ_ONLY | TRAIT_WRITE_ONLY
    };
    uint32_t *denied = NULL;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        const Type *type = without_arrays(global->type);
        if (type->kind != TYPE_IMAGE || type->image.usage != IMAGE_STORAGE ||
            format_has_atomics(type->image.format) || global->attributes.traits & LIMITS)
            continue;
        denied = denied ? denied : find_denied_limits(module);
        if (denied[i] != LIMITS)
            global->attributes.traits |= denied[i] ? LIMITS ^ denied[i] : TRAIT_READ_ONLY;
    }
}

// Mesa takes a 'continue' within two switches for a 'break' of the inner one.
static bool continues_from_nested_switches(const Module *module) {
    U32Vector depths = {0}; // for each open construct: how many switches lie within the last loop
    VECTOR_PUSH(module->arena, &depths, 0);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            Op op = function->code.items[index].op;
            uint32_t depth = VECTOR_LAST(&depths);
            if (op == OP_CONTINUE && depth > 1)
                return true;
            if (opens_construct(op))
                VECTOR_PUSH(module->arena, &depths, op == OP_LOOP ? 0 : depth + (op == OP_SWITCH));
            depths.count -= op == OP_END;
        }
    }
    return false;
}

void glsl_lower_for_opengl(Module *module, const GlslOutput *output, Diagnostics *diagnostics) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        global->is_plain = global->space == SPACE_PUSH_CONSTANT ||
                           (global->space == SPACE_UNIFORM && output->version < 140);
        if (global->is_plain)
            global->attributes.filled = 0;
    }
    lower_image_shapes(module, BIT(DIMENSION_SUBPASS) | (output->is_es ? BIT(DIMENSION_1D) : 0));
    combine_samplers(module, diagnostics);
    LackingQueries queries = {!glsl_version_has(output, FEATURE_QUERY_LEVELS),
                              !glsl_version_has(output, FEATURE_QUERY_SAMPLES),
                              glsl_is_legacy(output)};
    lower_image_queries(module, queries, (LoweringTarget){output->title, diagnostics});
    if (output->is_es)
        limit_image_access(module);
    glsl_assign_units(module, output, diagnostics);
    // A shader that asks whether it has been demoted needs the extension.
    if (!module_uses(module, OP_IS_HELPER))
        lower_demote(module);
    if (glsl_is_legacy(output))
        lower_switch(module, diagnostics);
    else if (module_uses(module, OP_SWITCH) && continues_from_nested_switches(module))
        lower_fall_through(
            module, &(FallThroughOptions){.diagnostics = diagnostics, .lowers_continue = true});
}

// Inputs and outputs

bool glsl_is_between_stages(const GlslOutput *output, Space space) {
    return space == SPACE_INPUT ? output->entry->stage != STAGE_VERTEX
                                : space == SPACE_OUTPUT && output->entry->stage != STAGE_FRAGMENT;
}

bool glsl_opengl_omits_slot(const GlslOutput *output, Space space, Slot slot) {
    if (slot == SLOT_LOCATION)
        return !glsl_version_has(output, glsl_is_between_stages(output, space)
                                             ? FEATURE_VARYING_LOCATIONS
                                             : FEATURE_LOCATIONS);
    return slot == SLOT_BINDING && !glsl_version_has(output, FEATURE_BINDINGS);
}

// Without locations, OpenGL matches the stages by names, which the source did not have to.
static const char *name_by_location(Printer *printer, const Global *global) {
    Stage stage = glsl_output(printer)->entry->stage;
    if (stage != STAGE_VERTEX && stage != STAGE_FRAGMENT)
        refuse_feature(printer,
                       "locations between stages, which a %s shader needs; they came with "
                       "version 4.10",
                       stage_long_name(stage));
    Interruption interruption = begin_part(printer);
    put_numbered(printer, "location", global->attributes.numbers[SLOT_LOCATION], "");
    if (global->attributes.numbers[SLOT_COMPONENT])
        refuse_feature(printer, "components between stages");
    const char *name = claim_name(printer, text_string(&printer->out));
    printer->out.bytes.count = 0;
    end_part(printer, interruption, PART_GLOBALS);
    return name;
}

static void check_es_interface(Printer *printer, const Global *global) {
    const GlslOutput *output = glsl_output(printer);
    const Type *type = global->type;
    if (glsl_is_between_stages(output, global->space)) {
        bool is_per_vertex = !(BIT(output->entry->stage) & (VERT | FRAG));
        if (type->kind == TYPE_ARRAY && !is_per_vertex && !is_numeric(type->element) &&
            !is_block(type->element))
            refuse_feature(printer, "arrays of arrays or of structs between stages");
    } else if (global->space == SPACE_INPUT && type->kind == TYPE_ARRAY) {
        refuse_feature(printer, "arrays as the inputs of a vertex shader");
    }
}

void glsl_name_for_opengl(Printer *printer, uint32_t index) {
    const GlslOutput *output = glsl_output(printer);
    const Global *global = printer->module->globals.items[index];
    if (global->space != SPACE_INPUT && global->space != SPACE_OUTPUT)
        return;
    if (output->is_es)
        check_es_interface(printer, global);
    if (glsl_is_legacy(output))
        glsl_name_for_legacy(printer, index);
    if (glsl_is_between_stages(output, global->space) && !is_block(without_arrays(global->type)) &&
        has_slot(&global->attributes, SLOT_LOCATION) &&
        glsl_opengl_omits_slot(output, global->space, SLOT_LOCATION))
        printer->globals[index].name = name_by_location(printer, global);
}

const char *glsl_opengl_built_in(Printer *printer, BuiltIn built_in) {
    const GlslOutput *output = glsl_output(printer);
    if (built_in == BUILT_IN_VERTEX_INDEX) {
        glsl_require_version(printer, 130, 300, "index of a vertex");
        return "gl_VertexID";
    }
    if (built_in == BUILT_IN_INSTANCE_INDEX) {
        glsl_require_version(printer, 140, 300, "index of an instance");
        return "gl_InstanceID";
    }
    if (built_in == BUILT_IN_POINT_COORD)
        glsl_require_version(printer, 120, 100, "'gl_PointCoord'");
    if (built_in != BUILT_IN_FRAG_DEPTH || output->version != 100)
        return NULL;
    glsl_enable_old(printer, OLD_FRAG_DEPTH);
    return "gl_FragDepthEXT";
}

// Specialization constants, which are macros that the application may define

void glsl_put_specialization_macro(Printer *printer, Value parameter) {
    put_numbered(printer, "SPEC_CONSTANT_", constant_at(printer->module, parameter)->immediate, "");
}

void glsl_put_specialization(Printer *printer, Value parameter) {
    const Type *type = constant_at(printer->module, parameter)->type;
    put(printer, " = ");
    const char *end = glsl_open_result(printer, type, SCALAR_I32);
    glsl_put_specialization_macro(printer, parameter);
    put(printer, end);
}

// Of constants that share an id, one with a name gives the default.
void glsl_define_specialization_macros(Printer *printer) {
    const Module *module = printer->module;
    Map defined = {0};
    for (uint32_t turn = 0; turn < 2; turn++) {
        for (uint32_t i = 0; i < module->constants.count; i++) {
            Value value = make_value(VALUE_CONSTANT, i);
            const Constant *constant = constant_at(module, value);
            if (constant->kind != CONSTANT_PARAMETER || map_get(&defined, constant->immediate) ||
                (turn == 0 && !constant_is_named(printer, value)))
                continue;
            map_add(printer->arena, &defined, constant->immediate, value);
            put(printer, "#ifndef ");
            glsl_put_specialization_macro(printer, value);
            put(printer, "\n#define ");
            glsl_put_specialization_macro(printer, value);
            put(printer, " ");
            uint64_t bits = constant_at(module, default_of(module, value))->bits;
            if (constant->type == BOOL_TYPE)
                put(printer, bits ? "true" : "false");
            else
                glsl_put_scalar(printer, constant->type->scalar, bits, PRECEDENCE_ANY);
            put(printer, "\n#endif\n");
        }
    }
}

// Operations

static void require_dynamic_index(Printer *printer, const Expression *element) {
    const GlslOutput *output = glsl_output(printer);
    const Type *held = without_arrays(element->type);
    Value root = root_of_place(printer->function, element->value);
    Space space =
        value_kind(root) == VALUE_GLOBAL ? global_at(printer->module, root)->space : SPACE_FUNCTION;
    bool is_buffer = is_block(held) && (space == SPACE_UNIFORM || space == SPACE_STORAGE) &&
                     !global_at(printer->module, root)->is_plain;
    if (output->is_es &&
        (held->image.usage == IMAGE_STORAGE || (is_buffer && space == SPACE_STORAGE)))
        refuse_feature(printer, "variable index into an array of storage images or buffers");
    if (output->is_es && space == SPACE_OUTPUT && output->entry->stage == STAGE_FRAGMENT &&
        printed_type(printer, element->operands[0])->kind == TYPE_ARRAY && output->version > 100 &&
        !global_at(printer->module, root)->attributes.built_in)
        refuse_feature(printer, "variable index into an array of outputs");
    if ((is_buffer || held->kind == TYPE_IMAGE) && !glsl_is_legacy(output))
        glsl_require(printer, FEATURE_GPU_SHADER5);
}

// A coarse derivative may be any that the device has.
static const Phrase *coarse_derivative_phrase(Op op) {
    static const Phrase phrases[] = {{OP_DPDX, .pattern = "dFdx($0)"},
                                     {OP_DPDY, .pattern = "dFdy($0)"},
                                     {OP_FWIDTH, .pattern = "fwidth($0)"}};
    return &phrases[(op - OP_DPDX) % COUNT_OF(phrases)];
}

// Vulkan counts instances from the first one of the draw.
static const Phrase *instance_phrase(const Printer *printer, Value place) {
    static const Phrase phrases[] = {{OP_LOAD, PRECEDENCE_SUM, .pattern = "$0 + gl_BaseInstance"},
                                     {OP_LOAD, .pattern = "uint($0 + gl_BaseInstance)"}};
    if (value_kind(place) != VALUE_GLOBAL || !glsl_has(printer, FEATURE_V460) ||
        global_at(printer->module, place)->attributes.built_in != BUILT_IN_INSTANCE_INDEX)
        return NULL;
    return &phrases[printed_type(printer, place) == U32_TYPE];
}

const Phrase *glsl_opengl_phrase(Printer *printer, const Expression *expression) {
    Op op = expression->op;
    if (value_kind(expression->value) == VALUE_INSTRUCTION)
        printer->position = printer->function->code.items[expression->value].position;
    if (op == OP_ELEMENT && !is_constant(expression->operands[1]))
        require_dynamic_index(printer, expression);
    if (op >= OP_DPDX && op <= OP_FWIDTH_COARSE && glsl_output(printer)->version == 100)
        glsl_enable_old(printer, OLD_DERIVATIVES);
    if (op >= OP_DPDX_COARSE && op <= OP_FWIDTH_COARSE &&
        !glsl_has(printer, FEATURE_DERIVATIVE_CONTROL))
        return coarse_derivative_phrase(op);
    if (glsl_is_legacy(glsl_output(printer)))
        return glsl_legacy_phrase(printer, expression);
    return op == OP_LOAD ? instance_phrase(printer, expression->operands[0]) : NULL;
}
