// The rules that vendors' extensions have for variables, and for the stage as a whole.

#include "front/glsl/check/extensions/extensions.h"

// Variables

static void check_bank(Checker *checker, const Global *global) {
    uint32_t list = global->attributes.annotations;
    uint32_t offset = annotation_token(checker, list, ANNOTATION_BANK_OFFSET);
    uint32_t token = offset ? offset : annotation_token(checker, list, ANNOTATION_BANK);
    if (token && global->space != SPACE_PUSH_CONSTANT)
        error_at(checker, token, CODE_LAYOUT, "this needs 'push_constant' too");
    else if (offset && find_annotation(checker->module, list, ANNOTATION_BANK_OFFSET)->number % 4)
        error_at(checker, offset, CODE_LAYOUT, "the offset must be a multiple of 4");
}

static void check_tile_attachment(Checker *checker, Global *global) {
    uint32_t token =
        annotation_token(checker, global->attributes.annotations, ANNOTATION_TILE_ATTACHMENT);
    if (!token)
        return;
    const Type *image = without_arrays(global->type);
    global->attributes.traits |= TRAIT_TILE;
    if (image->kind != TYPE_IMAGE || image_dimension(image) != DIMENSION_2D)
        error_at(checker, token, CODE_LAYOUT,
                 "only a 2D image or texture can be a tile attachment");
}

static void check_tile_image(Checker *checker, const Qualifiers *qualifiers, Global *global,
                             uint32_t token) {
    global->attributes.traits |= TRAIT_TILE;
    note_unportable_at(checker, token);
    if (!is_attachment(without_arrays(global->type)) || qualifiers->storage != STORAGE_TILE_IMAGE)
        error_at(checker, token, CODE_QUALIFIER,
                 "'tileImageEXT' goes on every attachment, and on nothing else");
    else if (!has_key(qualifiers, KEY_LOCATION) && !qualifiers->has_faulty_layout)
        error_about(checker, token, CODE_MISSING_LAYOUT, "needs a location");
}

// Blocks all lie in the same memory, where no other variable has a place.
static void check_shared(Checker *checker, const Qualifiers *qualifiers, const Global *global,
                         uint32_t token) {
    bool is_a_block = is_block(without_arrays(global->type));
    if (is_a_block)
        note_unportable_at(checker,
                           qualifier_token(checker, qualifiers, CLASS_STORAGE, UINT32_MAX));
    if (is_a_block && global->type->kind == TYPE_ARRAY)
        error_at(checker, token, CODE_INTERFACE, "a 'shared' block cannot be an array");
    if (checker->shared_tokens[is_a_block])
        return;
    checker->shared_tokens[is_a_block] = token;
    if (checker->shared_tokens[!is_a_block]) {
        error_at(checker, token, CODE_INTERFACE,
                 "'shared' variables must be all in blocks, or all outside them");
        note_at(checker, checker->shared_tokens[!is_a_block], "one of the other kind is here");
    }
}

void check_vendor_global(Checker *checker, const Qualifiers *qualifiers, Global *global,
                         uint32_t token) {
    if (global->space == SPACE_WORKGROUP)
        check_shared(checker, qualifiers, global, token);
    else if (is_heap_space(global->space) || without_arrays(global->type)->kind == TYPE_BUFFER)
        check_heap_global(checker, qualifiers, global, token);
    else if (qualifiers->storage == STORAGE_TILE_IMAGE ||
             is_attachment(without_arrays(global->type)))
        check_tile_image(checker, qualifiers, global, token);
    if (!qualifiers->annotations)
        return;
    check_bank(checker, global);
    check_tile_attachment(checker, global);
    uint32_t explicit =
        annotation_token(checker, qualifiers->annotations, ANNOTATION_EXPLICIT_INTERPOLATION);
    if (explicit &&
        (qualifiers->traits & TRAITS_OF_INTERPOLATION || qualifiers->marks & MARK_SMOOTH))
        error_at(checker, explicit, CODE_QUALIFIER,
                 "this cannot go together with another qualifier of interpolation");
}

// The stage

static void error_on(Checker *checker, const Global *global, Code code, const char *fault) {
    report_error(checker->diagnostics, (Span){global->position, 1, UINT32_MAX}, code, "'%s' %s",
                 name_text(checker->names, global->name), fault);
}

enum {
    MOST_ATTACHMENTS = 64
};

// `users` has, for each location, the attachment and the output that are there.
static void claim_attachment(Checker *checker, const Global *global, const Global *users[][2]) {
    bool is_output = global->space == SPACE_OUTPUT;
    uint64_t first = global->attributes.numbers[SLOT_LOCATION];
    uint64_t end = first + (global->type->kind == TYPE_ARRAY ? global->type->length : 1);
    if (end > min_u32(limit_of(checker, LIMIT_MaxDrawBuffers), MOST_ATTACHMENTS) && !is_output)
        error_on(checker, global, CODE_LIMIT, "reaches past the last color attachment");
    for (uint64_t i = first; i < end && i < MOST_ATTACHMENTS; i++) {
        const Global *other = users[i][!is_output];
        Scalar scalar = without_arrays(global->type)->scalar;
        Scalar wanted = other ? without_arrays(other->type)->scalar : scalar;
        if (users[i][is_output] && !is_output) {
            error_on(checker, global, CODE_OVERLAP, "has a location that is already taken");
            return;
        }
        if (is_float(scalar) != is_float(wanted) || is_signed(scalar) != is_signed(wanted)) {
            error_on(checker, global, CODE_OVERLAP,
                     "shares its location with another kind of number");
            return;
        }
        users[i][is_output] = global;
    }
}

static void check_attachments(Checker *checker) {
    const Global *users[MOST_ATTACHMENTS][2] = {{NULL}};
    const Global *subpass_input = NULL;
    bool has_attachment = false;
    for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
        const Global *global = interface_at(checker, i);
        const Type *inner = without_arrays(global->type);
        has_attachment |= is_attachment(inner);
        if (is_attachment(inner) ||
            (global->space == SPACE_OUTPUT && has_slot(&global->attributes, SLOT_LOCATION)))
            claim_attachment(checker, global, users);
        else if (inner->kind == TYPE_IMAGE && image_dimension(inner) == DIMENSION_SUBPASS)
            subpass_input = global;
    }
    if (has_attachment && subpass_input)
        error_on(checker, subpass_input, CODE_INTERFACE,
                 "is a subpass input, which a shader with tile images cannot have");
}

static void check_derivative_group(Checker *checker) {
    const Qualifiers *layout = &checker->stage_layout;
    uint32_t list = checker->entry.annotations;
    uint32_t quads = annotation_token(checker, list, ANNOTATION_DERIVATIVE_QUADS);
    uint32_t linear = annotation_token(checker, list, ANNOTATION_DERIVATIVE_LINEAR);
    // What a specialization constant will be is not known, so it is taken to fit.
    uint32_t sizes[3];
    for (uint32_t i = 0; i < 3; i++)
        sizes[i] = has_key(layout, KEY_SIZE_ID_X + i) ? 4 : key_or(layout, KEY_SIZE_X + i, 1);
    if (quads && (sizes[0] | sizes[1]) % 2)
        error_at(checker, quads, CODE_LAYOUT, "the workgroup's width and height must be even");
    else if (linear && sizes[0] * sizes[1] * sizes[2] % 4)
        error_at(checker, linear, CODE_LAYOUT, "the workgroup's size must be a multiple of 4");
    else if (!quads && !linear && has(checker, FEATURE_COMPUTE_DERIVATIVES_KHR))
        error_at(checker, checker->main->token, CODE_MISSING_LAYOUT,
                 "GL_KHR_compute_shader_derivatives needs a declaration such as "
                 "'layout(derivative_group_quadsKHR) in;'");
}

static void check_tile_rates(Checker *checker) {
    for (AnnotationKind kind = ANNOTATION_TILE_RATE_X; kind <= ANNOTATION_TILE_RATE_Z; kind++) {
        uint32_t token = annotation_token(checker, checker->entry.annotations, kind);
        if (!token)
            continue;
        uint32_t rate = find_annotation(checker->module, checker->entry.annotations, kind)->number;
        if (kind == ANNOTATION_TILE_RATE_Z ? rate == 0 : !is_power_of_two(rate))
            error_at(checker, token, CODE_LAYOUT, "this rate must be %s",
                     kind == ANNOTATION_TILE_RATE_Z ? "at least 1" : "a power of two");
        else if (checker->has_used_workgroup_size)
            error_at(checker, token, CODE_UNSUPPORTED,
                     "with a shading rate, the device chooses 'gl_WorkGroupSize', and reading it "
                     "is not implemented");
    }
}

static void give_stage_layout(Checker *checker, LayoutKey key, uint32_t value) {
    Qualifiers *layout = &checker->stage_layout;
    if (has_key(layout, key))
        error_at(checker, layout->tokens[key], CODE_LAYOUT,
                 "a passthrough shader takes this from its input");
    layout->keys |= BIT64(key);
    layout->values[key] = value;
}

// What comes out is the primitive that went in.
static void settle_passthrough(Checker *checker) {
    const Qualifiers *layout = &checker->stage_layout;
    Mode input = key_or(layout, KEY_PRIMITIVE, MODE_INPUT_TRIANGLES);
    uint32_t vertices = input == MODE_INPUT_POINTS ? 1 : input == MODE_INPUT_LINES ? 2 : 3;
    static const uint8_t outputs[] = {MODE_OUTPUT_POINTS, MODE_OUTPUT_LINE_STRIP,
                                      MODE_OUTPUT_TRIANGLE_STRIP};
    give_stage_layout(checker, KEY_OUTPUT_PRIMITIVE, outputs[vertices - 1]);
    give_stage_layout(checker, KEY_VERTICES, vertices);
    bool emits = false;
    for (Op op = OP_EMIT_VERTEX; op <= OP_END_STREAM_PRIMITIVE; op++)
        emits |= module_uses(checker->module, op);
    if (vertices == 3 && input != MODE_INPUT_TRIANGLES)
        error_at(checker, layout->tokens[KEY_PRIMITIVE], CODE_LAYOUT,
                 "a passthrough shader takes no adjacency");
    else if (key_or(layout, KEY_INVOCATIONS, 1) != 1)
        error_at(checker, layout->tokens[KEY_INVOCATIONS], CODE_LAYOUT,
                 "a passthrough shader has one invocation");
    else if (emits || checker->has_feedback_layout)
        error_at(checker, checker->main->token, CODE_STAGE,
                 "a passthrough shader cannot emit vertices, or have transform feedback");
}

void settle_vendor_stage(Checker *checker) {
    if (in_stage(checker, WORKGROUP_STAGES))
        check_derivative_group(checker);
    if (!checker->module->unportable)
        return;
    check_tile_rates(checker);
    check_processed_images(checker);
    if (in_stage(checker, FRAG))
        check_attachments(checker);
    if (has_annotation_anywhere(checker->module, ANNOTATION_PASSTHROUGH))
        settle_passthrough(checker);
}
