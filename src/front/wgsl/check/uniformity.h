// Uniformity analysis. The checker builds each function's graph as it walks it.
//
// A Cause is a node of the specification's graph: a value or a point of control flow, with edges to
// what it depends on. 0 depends on nothing. A value leaves out its dependence on the control flow
// that it is computed in; that is added where it is stored, returned, tested or required.
#ifndef SWZ_FRONT_WGSL_CHECK_UNIFORMITY_H
#define SWZ_FRONT_WGSL_CHECK_UNIFORMITY_H

#include "front/wgsl/unit.h"

typedef uint32_t Cause;

// What a node stands for, which is what a message says of it.
typedef enum Reason {
    REASON_JOIN,
    REASON_CONDITION,
    REASON_ASSIGNMENT,
    // What callers supply. `b` is the number of the input: see input_number.
    REASON_INPUT,
    // What may not be uniform.
    REASON_STAGE_INPUT,
    REASON_MUTABLE_VARIABLE,
    REASON_RESULT,
    REASON_CALLEE_WRITES,
} Reason;

typedef struct CauseNode {
    Cause a;
    Cause b;
    uint32_t token;
    uint8_t reason;
    uint8_t groups; // in which it is itself not uniform
    uint32_t visit; // the latest search that reached it
    Cause found_from;
} CauseNode;

// A function's inputs are the control flow at its call (0), and each argument and what it points
// to.
static inline uint32_t input_number(uint32_t parameter, bool is_contents) {
    return 1 + 2 * parameter + is_contents;
}

typedef enum FilterLevel {
    LEVEL_ERROR,
    LEVEL_WARNING,
    LEVEL_INFO,
    LEVEL_OFF
} FilterLevel;

// Something that has to be uniform for a call.
typedef struct Requirement {
    Cause cause;
    uint32_t token; // of the call
    uint32_t input; // which of the callee's it is
    uint8_t level;
    uint8_t group;
    const struct Requirement *inner; // what the callee needs it for; NULL for a built-in function
} Requirement;

// What a function's result, or what it leaves behind a pointer, depends on.
typedef struct Influence {
    uint8_t varying_groups; // whatever its inputs are
    U32Vector inputs;
} Influence;

// All that callers need to know of a function.
typedef struct UniformitySummary {
    VECTOR(Requirement) requirements; // of its inputs: `input` says which, and `inner` why
    Influence result;
    Influence *contents; // for each parameter that points into the function address space
} UniformitySummary;

// The value of a variable in the function address space, at the point that the walk has reached.
typedef struct TrackedValue {
    Cause cause;
    uint32_t since;           // when it got that value
    uint32_t depth;           // how many of the open frames know of it, or enclose its declaration
    struct FrameEntry *entry; // what the innermost of those holds of it
} TrackedValue;

typedef enum FrameKind {
    FRAME_BRANCH,     // as it closes, variables get back the values that they had as it opened
    FRAME_MERGE,      // as it closes, they get all the values that they had at its jumps
    FRAME_CONTINUING, // as that, for variables that are declared directly within it too
    FRAME_LOOP,       // the values that they have as it closes also reach its start
} FrameKind;

typedef struct FlowFrame {
    FrameKind kind;
    uint32_t opened_at;
    uint32_t jumped_at;
    uint32_t loop_depth; // one more than the index of the innermost FRAME_LOOP, or 0
    struct FrameEntry *entries;
} FlowFrame;

typedef struct Uniformity {
    const WgslUnit *unit;
    Arena *arena;
    bool is_needed; // the module names a function that requires uniformity
    bool is_active; // it is needed, and the walk is at code that can be reached
    Cause flow;
    VECTOR(CauseNode) nodes;
    VECTOR(Requirement) requirements;
    VECTOR(FlowFrame) frames;
    U32Vector queue;
    uint32_t clock;
    uint32_t visit;
} Uniformity;

// uniformity.c

// Gives 0 unless the analysis is active.
Cause add_cause(Uniformity *uniformity, Reason reason, uint32_t token, Cause a, Cause b);
Cause varying_cause(Uniformity *uniformity, Reason reason, uint32_t token, uint32_t groups);

static inline Cause join_causes(Uniformity *uniformity, Cause a, Cause b) {
    if (!a || !b || a == b)
        return a ? a : b;
    return add_cause(uniformity, REASON_JOIN, 0, a, b);
}

// The control flow that a condition leads to.
static inline Cause flow_under(Uniformity *uniformity, Cause condition, uint32_t token) {
    return condition ? add_cause(uniformity, REASON_CONDITION, token, condition, uniformity->flow)
                     : uniformity->flow;
}

void begin_uniformity(Uniformity *uniformity);
// The requirement's cause is joined with the current control flow.
void require_uniform(Uniformity *uniformity, Requirement requirement);
// Reports the requirements that are not met, and leaves the others to callers.
void settle_requirements(Uniformity *uniformity, UniformitySummary *summary);
Influence influence_on(Uniformity *uniformity, Cause cause);
// What an influence comes to in a call, given the cause of each of its inputs.
Cause apply_influence(Uniformity *uniformity, const Influence *influence, const Cause *inputs,
                      Reason reason, uint32_t token);

// tracking.c. A variable costs time only in the frames within which it is used.

// Returns the frame's index.
uint32_t open_uniformity_frame(Uniformity *uniformity, FrameKind kind);
void jump_to_frame(Uniformity *uniformity, uint32_t frame);
void close_frame(Uniformity *uniformity);
void begin_tracking(Uniformity *uniformity, TrackedValue *variable, Cause cause);
Cause tracked_cause(Uniformity *uniformity, TrackedValue *variable);
// `is_whole` is false if part of the old value stays.
void assign_tracked(Uniformity *uniformity, TrackedValue *variable, Cause cause, bool is_whole,
                    uint32_t token);

#endif
