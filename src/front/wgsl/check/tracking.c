// Follows the values of a function's variables through its control flow, for uniformity analysis.
//
// A jump only notes the time. When a variable's value is replaced, it is handed to each open frame
// that was jumped to while the value held. So no branch or jump has to visit all the variables.

#include "front/wgsl/check/uniformity.h"

// What a frame holds of a variable that has been used within it.
typedef struct FrameEntry {
    TrackedValue *variable;
    struct FrameEntry *outer; // of the same variable
    struct FrameEntry *next;  // of the same frame
    uint32_t frame;
    Cause cause; // the value to restore, those that have merged, or that at the loop's start
} FrameEntry;

uint32_t open_uniformity_frame(Uniformity *uniformity, FrameKind kind) {
    uint32_t index = uniformity->frames.count;
    if (!uniformity->is_needed)
        return 0;
    uint32_t loop_depth = index ? VECTOR_LAST(&uniformity->frames).loop_depth : 0;
    VECTOR_PUSH(uniformity->arena, &uniformity->frames,
                (FlowFrame){.kind = kind,
                            .opened_at = ++uniformity->clock,
                            .loop_depth = kind == FRAME_LOOP ? index + 1 : loop_depth});
    return index;
}

void jump_to_frame(Uniformity *uniformity, uint32_t frame) {
    if (uniformity->is_active)
        uniformity->frames.items[frame].jumped_at = ++uniformity->clock;
}

static void hand_to_frames(Uniformity *uniformity, const TrackedValue *variable) {
    for (FrameEntry *entry = variable->entry; entry; entry = entry->outer) {
        if (uniformity->frames.items[entry->frame].jumped_at > variable->since)
            entry->cause = join_causes(uniformity, entry->cause, variable->cause);
    }
}

// Makes a variable known to the open frames up to `depth`.
static void enter_frames(Uniformity *uniformity, TrackedValue *variable, uint32_t depth) {
    for (; variable->depth < depth; variable->depth++) {
        FlowFrame *frame = &uniformity->frames.items[variable->depth];
        if (frame->kind == FRAME_LOOP) {
            hand_to_frames(uniformity, variable);
            variable->cause = add_cause(uniformity, REASON_JOIN, 0, variable->cause, 0);
            variable->since = frame->opened_at;
        }
        bool merges = frame->kind == FRAME_MERGE || frame->kind == FRAME_CONTINUING;
        FrameEntry *entry = arena_allocate(uniformity->arena, sizeof *entry);
        *entry = (FrameEntry){variable, variable->entry, frame->entries, variable->depth,
                              merges ? 0 : variable->cause};
        variable->entry = entry;
        frame->entries = entry;
    }
}

void close_frame(Uniformity *uniformity) {
    if (!uniformity->is_needed)
        return;
    const FlowFrame *frame = &VECTOR_LAST(&uniformity->frames);
    bool was_active = uniformity->is_active;
    uniformity->is_active =
        true; // what was reached within the frame counts, even if its end is not
    for (FrameEntry *entry = frame->entries; entry; entry = entry->next) {
        TrackedValue *variable = entry->variable;
        if (frame->kind != FRAME_LOOP) {
            hand_to_frames(uniformity, variable);
            variable->cause = entry->cause;
            variable->since = ++uniformity->clock;
        } else if (was_active) {
            uniformity->nodes.items[entry->cause].b = variable->cause;
        }
        variable->entry = entry->outer;
        variable->depth = entry->frame;
    }
    uniformity->is_active = was_active;
    uniformity->frames.count--;
}

void begin_tracking(Uniformity *uniformity, TrackedValue *variable, Cause cause) {
    uint32_t depth = uniformity->frames.count;
    depth -= depth && VECTOR_LAST(&uniformity->frames).kind == FRAME_CONTINUING;
    *variable = (TrackedValue){.cause = cause, .since = ++uniformity->clock, .depth = depth};
}

Cause tracked_cause(Uniformity *uniformity, TrackedValue *variable) {
    if (!uniformity->is_active)
        return 0;
    if (uniformity->frames.count)
        enter_frames(uniformity, variable, VECTOR_LAST(&uniformity->frames).loop_depth);
    return variable->cause;
}

void assign_tracked(Uniformity *uniformity, TrackedValue *variable, Cause cause, bool is_whole,
                    uint32_t token) {
    if (!uniformity->is_active)
        return;
    enter_frames(uniformity, variable, uniformity->frames.count);
    hand_to_frames(uniformity, variable);
    cause = add_cause(uniformity, REASON_ASSIGNMENT, token, cause, uniformity->flow);
    variable->cause = is_whole ? cause : join_causes(uniformity, cause, variable->cause);
    variable->since = ++uniformity->clock;
}
