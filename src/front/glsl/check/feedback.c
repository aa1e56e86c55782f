// Transform feedback and geometry streams.

#include "front/glsl/check/checker.h"
#include "ir/layout.h"

uint32_t feedback_buffer(const Checker *checker, const Qualifiers *qualifiers) {
    return key_or(qualifiers, KEY_XFB_BUFFER,
                  key_or(&checker->defaults[DEFAULTS_OF_OUTPUTS], KEY_XFB_BUFFER, 0));
}

static void check_feedback_limit(Checker *checker, uint32_t stride, uint32_t token) {
    uint32_t most = limit_of(checker, LIMIT_MaxTransformFeedbackInterleavedComponents);
    if (stride / 4 > most)
        error_at(checker, token, CODE_LIMIT,
                 "a stride of %u bytes is past gl_MaxTransformFeedbackInterleavedComponents, %u",
                 stride, most);
}

void set_feedback_stride(Checker *checker, const Qualifiers *qualifiers, uint32_t buffer) {
    uint32_t stride = qualifiers->values[KEY_XFB_STRIDE];
    uint32_t *known = &checker->feedback_strides[buffer];
    bool has_halves = has(checker, FEATURE_FLOAT16_STORAGE) || has(checker, FEATURE_INT16_STORAGE);
    uint32_t unit = has_halves ? 2 : 4;
    if (stride % unit || (*known && *known != stride))
        error_at(checker, qualifiers->tokens[KEY_XFB_STRIDE], CODE_LAYOUT,
                 "a buffer has one stride, which is a multiple of %u", unit);
    else
        check_feedback_limit(checker, stride, qualifiers->tokens[KEY_XFB_STRIDE]);
    *known = *known ? *known : stride;
}

// Captured values are packed tightly. Returns where they end.
static uint32_t capture(Checker *checker, Attributes *attributes, const Type *type, uint32_t buffer,
                        uint32_t token) {
    Layout layout = layout_of(type, (LayoutRules){PACKING_SCALAR, false});
    uint32_t start = attributes->numbers[SLOT_XFB_OFFSET];
    FeedbackRange range = {buffer,           start, saturate_u32((uint64_t)start + layout.size),
                           layout.alignment, token, 0};
    if (type->contains & CONTAINS_UNSIZED_ARRAY)
        error_at(checker, token, CODE_LAYOUT, "an array without a size cannot be captured");
    else if (start % layout.alignment)
        error_at(checker, token, CODE_LAYOUT, "this 'xfb_offset' must be a multiple of %u",
                 layout.alignment);
    for (uint32_t i = 0; i < checker->feedback.count; i++) {
        const FeedbackRange *other = &checker->feedback.items[i];
        if (other->buffer == buffer && other->start < range.end && range.start < other->end) {
            error_at(checker, token, CODE_OVERLAP,
                     "this overlaps another output in its feedback buffer");
            note_at(checker, other->token, "the other is here");
            return range.end;
        }
    }
    VECTOR_PUSH(checker->arena, &checker->feedback, range);
    return range.end;
}

// An offset on a block captures every member. Returns whether any is captured.
static bool capture_members(Checker *checker, Global *global, const Type *block, uint32_t buffer,
                            uint32_t token) {
    bool captures_all = has_slot(&global->attributes, SLOT_XFB_OFFSET);
    uint32_t next = global->attributes.numbers[SLOT_XFB_OFFSET];
    global->attributes.filled &= (uint16_t)~BIT(SLOT_XFB_OFFSET);
    bool captures_any = false;
    for (uint32_t i = 0; i < block->length; i++) {
        Member *member = member_of(block, i);
        Attributes *own = &member->attributes;
        token = member_token(checker, member, token);
        if ((has_slot(own, SLOT_XFB_BUFFER) && own->numbers[SLOT_XFB_BUFFER] != buffer) ||
            (has_slot(own, SLOT_STREAM) &&
             own->numbers[SLOT_STREAM] != global->attributes.numbers[SLOT_STREAM]))
            error_at(checker, token, CODE_LAYOUT,
                     "a member must have the buffer and the stream of its block");
        own->filled &= (uint16_t) ~(BIT(SLOT_XFB_BUFFER) | BIT(SLOT_XFB_STRIDE) | BIT(SLOT_STREAM));
        if (captures_all && !has_slot(own, SLOT_XFB_OFFSET)) {
            uint32_t alignment =
                layout_of(member->type, (LayoutRules){PACKING_SCALAR, false}).alignment;
            set_slot(own, SLOT_XFB_OFFSET, i == 0 ? next : saturate_u32(round_up(next, alignment)));
        }
        if (has_slot(own, SLOT_XFB_OFFSET)) {
            next = capture(checker, own, member->type, buffer, token);
            captures_any = true;
        }
    }
    return captures_any;
}

void claim_feedback(Checker *checker, Global *global, const Qualifiers *qualifiers,
                    uint32_t token) {
    Attributes *attributes = &global->attributes;
    uint32_t buffer = feedback_buffer(checker, qualifiers);
    uint32_t stream = key_or(qualifiers, KEY_STREAM,
                             key_or(&checker->defaults[DEFAULTS_OF_OUTPUTS], KEY_STREAM, 0));
    attributes->filled &=
        (uint16_t) ~(BIT(SLOT_XFB_BUFFER) | BIT(SLOT_XFB_STRIDE) | BIT(SLOT_STREAM));
    if (stream)
        set_slot(attributes, SLOT_STREAM, stream);
    if (has_key(qualifiers, KEY_XFB_STRIDE))
        set_feedback_stride(checker, qualifiers, buffer);

    uint32_t first_range = checker->feedback.count;
    const Type *inner = without_arrays(global->type);
    bool is_captured = has_slot(attributes, SLOT_XFB_OFFSET);
    if (is_block(inner))
        is_captured = capture_members(checker, global, inner, buffer, token);
    else if (is_captured)
        capture(checker, attributes, global->type, buffer, token);
    if (is_captured)
        set_slot(attributes, SLOT_XFB_BUFFER, buffer);
    for (uint32_t i = first_range; i < checker->feedback.count; i++)
        checker->feedback.items[i].owner = linkage_key(global);
}

void settle_feedback(Checker *checker) {
    if (checker->feedback.count == 0 && !checker->has_feedback_layout)
        return;
    checker->entry.modes |= BIT64(MODE_TRANSFORM_FEEDBACK);
    uint32_t ends[MOST_FEEDBACK_BUFFERS] = {0};
    uint32_t alignments[MOST_FEEDBACK_BUFFERS] = {0};
    for (uint32_t i = 0; i < checker->feedback.count; i++) {
        const FeedbackRange *range = &checker->feedback.items[i];
        uint32_t stride = checker->feedback_strides[range->buffer];
        if (stride && (range->end > stride || stride % range->alignment))
            error_at(checker, range->token, CODE_LAYOUT,
                     "this does not fit its buffer's stride of %u", stride);
        else
            check_feedback_limit(checker, range->end, range->token);
        ends[range->buffer] = max_u32(ends[range->buffer], range->end);
        alignments[range->buffer] =
            max_u32(alignments[range->buffer], max_u32(range->alignment, 2));
    }
    for (uint32_t i = 0; i < checker->module->globals.count; i++) {
        Attributes *attributes = &checker->module->globals.items[i]->attributes;
        if (!has_slot(attributes, SLOT_XFB_BUFFER))
            continue;
        uint32_t buffer = attributes->numbers[SLOT_XFB_BUFFER];
        uint32_t stride = checker->feedback_strides[buffer];
        set_slot(attributes, SLOT_XFB_STRIDE,
                 stride ? stride : saturate_u32(round_up(ends[buffer], alignments[buffer])));
    }
}
