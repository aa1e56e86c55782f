// Calls of the built-in functions that vendors added, and of derivatives outside fragment shaders.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

// The layout may stand anywhere in the source, so it is looked for ahead.
bool has_derivatives(Checker *checker) {
    if (in_stage(checker, FRAG))
        return true;
    if (!in_stage(checker, WORKGROUP_STAGES) || !has(checker, FEATURE_COMPUTE_DERIVATIVES))
        return false;
    for (uint32_t i = checker->unit->first_token;
         !checker->has_sought_derivative_group && i < checker->unit->tokens.count; i++) {
        uint32_t row = checker->tokens[i].kind == TOKEN_NAME ? word_at(checker, i)->spelling : 0;
        checker->has_derivative_group |=
            row && ANNOTATION_WORDS[row].family == ANNOTATION_DERIVATIVE_QUADS;
    }
    checker->has_sought_derivative_group = true;
    return checker->has_derivative_group;
}

// Without groups of four, a derivative is zero.
static Operand lower_ungrouped_derivative(Checker *checker, const BuiltInCall *call) {
    if (call->function->op == OP_QUERY_LOD)
        return error_in(checker, call->node, CODE_MISSING_LAYOUT,
                        "this needs a layout such as 'derivative_group_quadsNV'");
    Value zero = constant_zero(checker->module, call->result);
    return make_operand(checker, build_unary(&checker->builder, OP_COPY, call->result, zero),
                        call->node, PRECISION_HIGH);
}

// The struct that SAMPLE_FOOTPRINT gives: a bool, and then the members of the footprint.
static const Type *footprint_result(Checker *checker, const Type *footprint, bool is_3d) {
    if (!checker->footprint_results[is_3d]) {
        Member *members = NEW_ARRAY(checker->arena, Member, footprint->length + 1);
        members[0] =
            (Member){.type = BOOL_TYPE, .name = intern_string(checker->names, "has_one_level")};
        memcpy(members + 1, member_of(footprint, 0), footprint->length * sizeof *members);
        Type *type =
            struct_type_create(checker->module, intern_string(checker->names, "Footprint"));
        struct_type_define(type, members, footprint->length + 1);
        checker->footprint_results[is_3d] = type;
    }
    return checker->footprint_results[is_3d];
}

// Returns the immediate.
static uint32_t gather_footprint_operands(const BuiltInCall *call, Value *operands,
                                          uint32_t *count) {
    uint32_t mask = 0;
    for (Role role = ROLE_NONE; role <= ROLE_MIN_LOD; role++) {
        for (uint32_t i = 0; i < call->count; i++) {
            if (call->patterns[i].role != role || call->patterns[i].passing == PASS_OUT)
                continue;
            operands[(*count)++] = call->arguments[i].value;
            mask |= role ? BIT(role - ROLE_COMPARE) : 0;
        }
    }
    return mask;
}

static Operand lower_footprint(Checker *checker, const BuiltInCall *call) {
    Builder *builder = &checker->builder;
    bool is_3d = image_dimension(call->arguments[0].type) == DIMENSION_3D;
    const char *name = is_3d ? "gl_TextureFootprint3DNV" : "gl_TextureFootprint2DNV";
    const Type *footprint = state_structure(checker, name);
    const Operand *output = &call->arguments[call->count - 1];
    output -= call->patterns[call->count - 1].role == ROLE_BIAS;
    if (output->type != footprint)
        return error_in(checker, output->node, CODE_ARGUMENT, "this argument must be '%s'", name);
    Value operands[MOST_PATTERN_PARAMETERS];
    uint32_t count = 0;
    uint32_t mask = gather_footprint_operands(call, operands, &count);
    if (!(mask & (IMAGE_LOD | IMAGE_GRADIENT_X)) && !has_derivatives(checker))
        return error_in(checker, call->node, CODE_STAGE,
                        "without derivatives, a footprint needs a level or gradients");
    Value result = build(builder, OP_SAMPLE_FOOTPRINT, footprint_result(checker, footprint, is_3d),
                         mask, operands, count);
    for (uint32_t i = 0; i < footprint->length; i++)
        operands[i] = build_extract(builder, result, i + 1);
    store(checker, output, build(builder, OP_CONSTRUCT, footprint, 0, operands, footprint->length));
    return make_operand(checker, build_extract(builder, result, 0), call->node, PRECISION_NONE);
}

static bool check_weighted_shapes(Checker *checker, const BuiltInCall *call) {
    const Operand *image = &call->arguments[0];
    const Operand *weights = &call->arguments[2];
    if (image->type->image.shape != DIMENSION_2D)
        error_in(checker, image->node, CODE_ARGUMENT, "this argument must be a 'sampler2D'");
    else if (!(weights->type->image.shape & SHAPE_ARRAYED))
        error_in(checker, weights->node, CODE_ARGUMENT, "the weights must be a 'sampler2DArray'");
    else
        return true;
    return false;
}

static bool check_vendor_arguments(Checker *checker, const BuiltInCall *call) {
    Op op = call->function->op;
    if (op == OP_GROUP_SWIZZLE || op == OP_GROUP_SWIZZLE_MASKED)
        return check_known_argument(checker, &call->arguments[1], "each component", 0,
                                    op == OP_GROUP_SWIZZLE ? 3 : 31);
    if (op == OP_SAMPLE_WEIGHTED)
        return check_weighted_shapes(checker, call);
    if (op == OP_SUBGROUP_PARTITION || (op >= OP_SUBGROUP_ADD && op <= OP_SUBGROUP_XOR))
        return require(checker, SUBGROUP_FEATURES[call->arguments[0].type->scalar], call->name,
                       "a subgroup operation on this type");
    return true;
}

Operand lower_vendor_call(Checker *checker, const BuiltInCall *call, const Value *operands,
                          uint32_t count) {
    if (call->function->feature == FEATURE_COMPUTE_DERIVATIVES && !has_derivatives(checker))
        return lower_ungrouped_derivative(checker, call);
    note_unportable_at(checker, call->name);
    if (call->function->op == OP_SAMPLE_FOOTPRINT)
        return lower_footprint(checker, call);
    return check_vendor_arguments(checker, call) ? finish_call(checker, call, operands, count)
                                                 : faulty(call->node);
}

// Whether the input, or a member of its block, is declared to be so.
static bool is_explicitly_interpolated(const Checker *checker, const Operand *input) {
    const Module *module = checker->module;
    const Global *global = global_at(module, input->root->value);
    const Type *block = without_arrays(global->type);
    bool is_explicit =
        find_annotation(module, global->attributes.annotations, ANNOTATION_EXPLICIT_INTERPOLATION);
    for (uint32_t i = 0; is_block(block) && i < block->length && !is_explicit; i++)
        is_explicit = find_annotation(module, member_of(block, i)->attributes.annotations,
                                      ANNOTATION_EXPLICIT_INTERPOLATION);
    return is_explicit;
}

bool check_explicit_interpolation(Checker *checker, const BuiltInCall *call) {
    if (is_explicitly_interpolated(checker, &call->arguments[0]))
        return check_known_argument(checker, &call->arguments[1], "the vertex", 0, 2);
    error_in(checker, call->arguments[0].node, CODE_ARGUMENT,
             "this input must be declared '__explicitInterpAMD'");
    return false;
}

// Image processing

typedef enum ImageUse {
    USED_PLAINLY = 1,
    USED_AS_WEIGHTS,
    USED_FOR_MATCHING,
} ImageUse;

static ImageUse image_use(Op op, uint32_t operand) {
    if (op >= OP_MATCH_BLOCK_SAD && op <= OP_MATCH_GATHER_SSD)
        return USED_FOR_MATCHING;
    return op == OP_SAMPLE_WEIGHTED && operand == 2 ? USED_AS_WEIGHTS : USED_PLAINLY;
}

// The global that holds the texture of an image operand, or 0.
static Value texture_variable(const Function *function, Value image) {
    while (value_kind(image) == VALUE_INSTRUCTION) {
        const Instruction *made = &function->code.items[image];
        if (made->op != OP_COMBINE && made->op != OP_ELEMENT)
            return 0;
        image = made->operands[0];
    }
    return image;
}

static void check_image_uses(Checker *checker, const Function *function, Map *uses) {
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        if (instruction->op == OP_COMBINE || OPS[instruction->op].properties & PLACE)
            continue;
        for (uint32_t i = 0; i < instruction->count; i++) {
            Value operand = operands_of(function, instruction)[i];
            if (value_type(checker->module, function, operand)->kind != TYPE_IMAGE)
                continue;
            Value variable = texture_variable(function, operand);
            uint32_t earlier = map_get(uses, variable);
            if (variable && !earlier)
                map_add(checker->arena, uses, variable, image_use(instruction->op, i));
            else if (variable && earlier != image_use(instruction->op, i))
                report_error(
                    checker->diagnostics, (Span){instruction->position, 1, UINT32_MAX},
                    CODE_ARGUMENT,
                    "'%s' holds weights or blocks to match, and can serve for nothing else",
                    name_text(checker->names, global_at(checker->module, variable)->name));
        }
    }
}

void check_processed_images(Checker *checker) {
    const Module *module = checker->module;
    bool is_used = false;
    for (Op op = OP_SAMPLE_WEIGHTED; op <= OP_MATCH_GATHER_SSD; op++)
        is_used |= module_uses(module, op);
    Map uses = {0};
    for (uint32_t i = 0; is_used && i < module->functions.count; i++)
        check_image_uses(checker, module->functions.items[i], &uses);
}
