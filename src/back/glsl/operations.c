// The operations that GLSL spells by more than their types.

#include "back/glsl/glsl.h"
#include "ir/builder.h"

// GLSL's functions take and give signed integers where the IR allows unsigned ones too.

void glsl_put_as(Printer *printer, Value value, Scalar scalar) {
    const Type *type = printed_type(printer, value);
    const Instruction *made = inlined_instruction(printer, value);
    if (type->scalar == scalar || !is_integer(type->scalar)) {
        put_value(printer, value, PRECEDENCE_ANY);
    } else if (is_known(printer->module, value)) {
        Builder folder = {.module = printer->module};
        put_value(printer, build_convert(&folder, value, scalar), PRECEDENCE_ANY);
    } else if (made && made->op == OP_CONVERT &&
               printed_type(printer, made->operands[0])->scalar == scalar &&
               scalar_bits(type->scalar) >= scalar_bits(scalar)) {
        put_value(printer, made->operands[0], PRECEDENCE_ANY);
    } else {
        glsl_put_type(printer, with_scalar(type, scalar));
        put_call_arguments(printer, &value, 1);
    }
}

const char *glsl_open_result(Printer *printer, const Type *type, Scalar given) {
    if (type->scalar == given)
        return "";
    glsl_put_type(printer, type);
    put(printer, "(");
    return ")";
}

static void put_glsl_bit_function(Printer *printer, const Expression *expression) {
    static const char names[][18] = {"bitCount(", "findLSB(",         "findMSB(",
                                     "",          "bitfieldExtract(", "bitfieldInsert("};
    bool is_field = expression->op >= OP_BITFIELD_EXTRACT;
    const char *end = is_field ? "" : glsl_open_result(printer, expression->type, SCALAR_I32);
    uint32_t plain = is_field ? expression->count - 2 : 1;
    put(printer, names[expression->op - OP_BIT_COUNT]);
    put_arguments(printer, expression->operands, plain);
    for (uint32_t i = plain; i < expression->count; i++) {
        put(printer, ", ");
        glsl_put_as(printer, expression->operands[i], SCALAR_I32);
    }
    put(printer, ")");
    put(printer, end);
}

static void put_glsl_integer_dot(Printer *printer, const Expression *expression) {
    bool is_packed = printed_type(printer, expression->operands[0])->kind == TYPE_SCALAR;
    put(printer, is_packed ? "dotPacked4x8" : "dot");
    put(printer, expression->count == 3 ? "AccSatEXT" : "EXT");
    put_call_arguments(printer, expression->operands, expression->count);
}

static void put_glsl_clock(Printer *printer, const Expression *expression) {
    bool is_real = integer_of(printer->module, expression->operands[0]) == SCOPE_DEVICE;
    glsl_require(printer, is_real ? FEATURE_REALTIME_CLOCK : FEATURE_CLOCK);
    if (expression->type->kind == TYPE_SCALAR)
        glsl_require(printer, FEATURE_INT64);
    put(printer, is_real ? "clockRealtime" : "clock");
    put(printer, expression->type->kind == TYPE_VECTOR ? "2x32" : "");
    put(printer, is_real ? "EXT()" : "ARB()");
}

// In GLSL ES, the stages after the vertex shader each have an extension for it.
static void require_point_size(Printer *printer) {
    Stage stage = glsl_output(printer)->entry->stage;
    if (!glsl_output(printer)->is_es || !(BIT(stage) & (TESC | TESE | GEOM)))
        return;
    if (glsl_has(printer, FEATURE_POINT_SIZE_IN_BLOCKS)) // by the source's own choice
        glsl_require(printer, FEATURE_POINT_SIZE_IN_BLOCKS);
    else
        glsl_enable(printer, stage == STAGE_GEOMETRY ? EXTENSION_GL_EXT_geometry_point_size
                                                     : EXTENSION_GL_EXT_tessellation_point_size);
}

static void require_dynamic_index(Printer *printer, const Expression *element) {
    const GlslOutput *output = glsl_output(printer);
    const Type *held = without_arrays(element->type);
    Value root = root_of_place(printer->function, element->value);
    Space space =
        value_kind(root) == VALUE_GLOBAL ? global_at(printer->module, root)->space : SPACE_FUNCTION;
    bool is_buffer = is_block(held) && (space == SPACE_UNIFORM || space == SPACE_STORAGE) &&
                     !global_at(printer->module, root)->is_plain;
    bool is_storage_image = held->image.usage == IMAGE_STORAGE;
    if (output->is_es && output->is_for_opengl &&
        (is_storage_image || (is_buffer && space == SPACE_STORAGE)))
        refuse_feature(printer, "variable index into an array of storage images or buffers");
    if (output->is_es && space == SPACE_OUTPUT && output->entry->stage == STAGE_FRAGMENT &&
        printed_type(printer, element->operands[0])->kind == TYPE_ARRAY && output->version > 100 &&
        !global_at(printer->module, root)->attributes.built_in)
        refuse_feature(printer, "variable index into an array of outputs");
    bool is_sampler = held->kind == TYPE_IMAGE && !is_storage_image;
    bool is_restricted = (is_sampler && !glsl_has(printer, FEATURE_BINDLESS)) ||
                         (is_buffer && (output->is_es || output->is_for_opengl)) ||
                         (is_storage_image && output->is_es);
    if (is_restricted && !glsl_is_legacy(output))
        glsl_require(printer, FEATURE_GPU_SHADER5);
}

const Phrase *glsl_choose_phrase(Printer *printer, const Expression *expression) {
    static const Phrase braces = {OP_CONSTRUCT, .flags = PHRASE_INITIALIZER, .pattern = "{$*}"};
    static const Phrase nonuniform = {OP_ELEMENT, .needs = FEATURE_NONUNIFORM,
                                      .pattern = "#0[nonuniformEXT($1)]"};
    static const Phrase subroutine_call = {.op = OP_CALL};
    const Type *first =
        expression->count ? printed_type(printer, expression->operands[0]) : VOID_TYPE;
    const Phrase *own =
        glsl_output(printer)->is_for_opengl ? glsl_opengl_phrase(printer, expression) : NULL;
    if (own)
        return own;
    switch (expression->op) {
    case OP_LOAD:
    case OP_STORE:
        return glsl_built_in_phrase(printer, expression);
    case OP_CONSTRUCT: // glslang has no constructor for an array of cooperative matrices
        return without_arrays(expression->type)->kind == TYPE_COOPERATIVE_MATRIX ? &braces : NULL;
    case OP_MEMBER:
        glsl_require_member(printer, first, expression->immediate);
        if (member_of(first, expression->immediate)->attributes.built_in == BUILT_IN_POINT_SIZE)
            require_point_size(printer);
        return NULL;
    case OP_ELEMENT:
        if (!is_constant(expression->operands[1]))
            require_dynamic_index(printer, expression);
        if (printed_type(printer, expression->operands[1])->contains & SCALARS_64_BIT)
            glsl_require(printer, FEATURE_WIDE_INDEXING);
        return expression->flags & FLAG_NONUNIFORM ? &nonuniform : NULL;
    case OP_VECTOR_LOAD:
    case OP_VECTOR_STORE:
    case OP_VECTOR_MULTIPLY:
    case OP_VECTOR_MULTIPLY_ADD:
    case OP_VECTOR_ACCUMULATE_PRODUCT:
    case OP_VECTOR_ACCUMULATE:
        glsl_require_vector_offsets(printer, expression);
        return NULL;
    case OP_CONVERT:
    case OP_CONVERT_SATURATING:
        if (first->kind == TYPE_COOPERATIVE_MATRIX &&
            !same_words(first->parameters, expression->type->parameters, first->length))
            glsl_require(printer, FEATURE_COOPERATIVE_MATRIX2);
        return NULL;
    case OP_CALL:
        return glsl_output(printer)->has_subroutines &&
                       function_at(printer->module, expression->operands[0])->is_dispatcher
                   ? &subroutine_call
                   : NULL;
    case OP_MATRIX_MULTIPLY:
        return glsl_fixed_transform_phrase(printer, expression);
    case OP_QUAD_ALL:
    case OP_QUAD_ANY:
        glsl_require(printer, FEATURE_SUBGROUP_VOTE);
        return NULL;
    case OP_BITCAST:
        return glsl_bitcast_phrase(first, expression->type);
    case OP_IGNORE_INTERSECTION:
    case OP_TERMINATE_RAY:
        return glsl_ray_exit_phrase(printer, expression->op);
    case OP_SAMPLE:
        return glsl_sample_phrase(expression);
    default:
        return NULL;
    }
}

static void put_glsl_lone_operation(Printer *printer, const Expression *expression) {
    const char *end;
    switch (expression->op) {
    case OP_DEREFERENCE:
        if (printed_type(printer, expression->operands[0])->kind == TYPE_POINTER)
            glsl_referent(printer, expression->type)->traits |=
                expression->immediate &
                (TRAITS_COHERENCE | TRAIT_VOLATILE | TRAIT_NON_PRIVATE | TRAIT_NONTEMPORAL);
        put_value(printer, expression->operands[0], PRECEDENCE_POSTFIX);
        break;
    case OP_ARRAY_LENGTH:
        end = glsl_open_result(printer, expression->type, SCALAR_I32);
        put_pattern(printer,
                    scalar_bits(expression->type->scalar) == 64 ? "#0.length64()" : "#0.length()",
                    expression);
        put(printer, end);
        break;
    case OP_BITCAST:
    case OP_BITCAST_FIELD:
        glsl_put_bitcast(printer, expression);
        break;
    case OP_INTEGER_DOT:
        put_glsl_integer_dot(printer, expression);
        break;
    case OP_CALL:
        glsl_put_subroutine_call(printer, expression);
        break;
    case OP_COUNTER:
        glsl_put_counting(printer, expression);
        break;
    case OP_READ_CLOCK:
        put_glsl_clock(printer, expression);
        break;
    case OP_INTRINSIC:
        glsl_put_intrinsic(printer, expression);
        break;
    default:
        glsl_put_image_operation(printer, expression);
        break;
    }
}

void glsl_put_operation(Printer *printer, const Expression *expression, Precedence context) {
    static const struct {
        uint16_t first;
        uint16_t last;
        void (*put)(Printer *, const Expression *);
    } kinds[] = {
        {OP_BIT_COUNT, OP_BITFIELD_INSERT, put_glsl_bit_function},
        {OP_ATOMIC_LOAD, OP_ATOMIC_COMPARE_EXCHANGE, glsl_put_atomic},
        {OP_CONTROL_BARRIER, OP_MEMORY_BARRIER, glsl_put_barrier},
        {OP_BARRIER_ARRIVE, OP_BARRIER_WAIT, glsl_put_split_barrier},
        {OP_GROUP_ANY, OP_GROUP_ALL_EQUAL, glsl_put_group_vote},
        {OP_GROUP_ADD, OP_ACTIVE_GROUP_MAX, glsl_put_group_scan},
        {OP_SUBGROUP_PARTITION, OP_SUBGROUP_PARTITION, glsl_put_subgroup_operation},
        {OP_SUBGROUP_ELECT, OP_SUBGROUP_XOR, glsl_put_subgroup_operation},
        {OP_TRACE_RAY, OP_HIT_OBJECT_GET, glsl_put_ray_operation},
        {OP_COOPERATIVE_LENGTH, OP_TENSOR_SIZE, glsl_put_tensor_operation},
        {OP_NOP, OP_COUNT, put_glsl_lone_operation},
    };
    if (expression->op == OP_CONVERT) { // between types that the version spells alike
        put_value(printer, expression->operands[0], context);
        return;
    }
    uint32_t kind = 0;
    while (expression->op < kinds[kind].first || expression->op > kinds[kind].last)
        kind++;
    kinds[kind].put(printer, expression);
}
