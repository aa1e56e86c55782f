// Finds what 32-bit integers lie within. It follows constants, masks, limits, variables that are
// assigned once, and the counters of loops.
#ifndef SWZ_PASS_FIND_RANGES_H
#define SWZ_PASS_FIND_RANGES_H

#include "ir/ir.h"

// It holds for every component.
typedef struct Interval {
    int64_t low;
    int64_t high;
} Interval;

// Set the first three, and zero the rest.
typedef struct RangeFinder {
    const Module *module;
    Arena *arena;
    bool marks_arithmetic;
    Function *function;
    VECTOR(struct RangeFacts) facts;
    U32Vector open; // constructs
    Value untested; // the loop that has had no control flow yet
} RangeFinder;

void begin_ranges(RangeFinder *finder, Function *function);
// Call it for each instruction, in order.
void follow_ranges(RangeFinder *finder, Value index);
// Of a constant, or of an instruction that has been followed.
Interval interval_of(const RangeFinder *finder, Value value);
// Of a load that the test of a loop has just compared: what it lies within if the loop goes on.
Interval counter_interval(const RangeFinder *finder, Value load);
void set_interval(RangeFinder *finder, Value instruction, Interval range);
Interval interval_overlap(Interval a, Interval b);

// For a target in which signed arithmetic doesn't wrap by itself: sets FLAG_IN_RANGE on operations
// of i32, in place. It comes after every pass that changes code.
void mark_arithmetic_in_range(Module *module);

#endif
