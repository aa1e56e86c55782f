// Calls of the built-in functions that vendors added, and of derivatives outside fragment shaders.

#include "front/glsl/check/checker.h"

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
