// `simplify` rebuilds a function in one walk, and makes each instruction the simplest that it can
// from what is known by then. This is what its files share.
//
// Nothing is ever rolled back. A fact records the section (a branch, a case or a part of a loop) in
// which it was found, and holds while that is open. A fact about memory also records its time, and
// holds until something that may overlap is written. A loop's writes count from its start.
#ifndef SWZ_PASS_OPTIMIZE_SIMPLIFIER_H
#define SWZ_PASS_OPTIMIZE_SIMPLIFIER_H

#include "pass/optimize/optimizer.h"

// Of a value or a place of the new code, or of a global.
typedef struct Facts {
    uint32_t section; // that it stands in
    // What a place holds, or what a condition is known to be.
    Value content;
    uint32_t content_section;
    uint32_t content_time;
    Value store; // that gave the place its content, or 0
    // Of a variable or a global: when any part of it was last touched.
    uint32_t read_time;
    uint32_t write_time;
    bool is_undefined; // so any content will do, and `content` is 0
} Facts;

typedef struct Simplifier {
    Optimizer *optimizer;
    Module *module;
    Rewriter rewriter;
    Function *function; // the new code
    uint32_t flags;     // for what is made of the instruction at hand
    bool has_more;      // another walk would find more

    VECTOR(Facts) facts;
    Facts *global_facts;
    Table numbers;
    VECTOR(bool) is_open; // by section
    uint32_t section;
    VECTOR(struct Frame) frames;
    bool is_reached;

    // The clock runs on from one walk to the next, so that the facts of globals need no clearing.
    uint32_t clock;
    uint32_t start_time;
    uint32_t jump_time;
    uint32_t any_read_time; // of what could have read any global
    uint32_t any_write_time;
    uint32_t private_write_time;
    uint32_t shared_write_time;

    uint8_t first_rules[OP_COUNT]; // one more than the place in the table
} Simplifier;

// An instruction that is yet to be made.
typedef struct Operation {
    Op op;
    const Type *type;
    uint32_t immediate;
    Value *operands;
    uint32_t count;
} Operation;

// The pointer lasts until the next instruction is made.
static inline Facts *facts_of(const Simplifier *simplifier, Value value) {
    return value_kind(value) == VALUE_GLOBAL ? &simplifier->global_facts[value_index(value)]
                                             : &simplifier->facts.items[value];
}

static inline const Type *simplified_type(const Simplifier *simplifier, Value value) {
    return value_type(simplifier->module, simplifier->function, value);
}

// Whether floats must be computed at run time, and just as they are written.
static inline bool keeps_floats(const Simplifier *simplifier) {
    return simplifier->optimizer->keeps_floats || simplifier->flags & FLAG_PRECISE;
}

// simplify.c

// Each may change the operation's operands.
Value make_simplest(Simplifier *simplifier, const Operation *operation);
Value make_as_it_is(Simplifier *simplifier, const Operation *operation);
// A constant as a value that no back end, and no compiler after that, takes for one.
Value make_opaque(Simplifier *simplifier, Value constant);

// simplify_control.c

void open_section(Simplifier *simplifier);
// Takes an old instruction that is CONTROL or EXITS, and returns the one to go on with.
Value simplify_control(Simplifier *simplifier, Value old);
// The constant that a condition is known to be here, or else the condition.
Value recall_truth(const Simplifier *simplifier, Value condition);

// fold_constants.c

// For constant operands. Returns 0 if the operation has to stay, and may then make one opaque.
Value fold_constants(Simplifier *simplifier, const Operation *operation);

// simplify_composites.c. These return 0 if they find nothing simpler.

Value simplify_composite(Simplifier *simplifier, const Operation *operation);
// A vector with the components that a swizzle names replaced. It never returns 0.
Value make_updated(Simplifier *simplifier, Value vector, uint32_t swizzle, Value components);
Value make_extract(Simplifier *simplifier, Value composite, uint32_t index);

// apply_rules.c

void index_rules(Simplifier *simplifier);
// Returns 0 if no rule fits.
Value apply_rules(Simplifier *simplifier, const Operation *operation);
bool is_commutative(Op op, const Type *type);

// number_values.c

// An earlier instruction that gives the same, or else a new one.
Value make_numbered(Simplifier *simplifier, const Operation *operation);

// forward_memory.c

Value make_variable(Simplifier *simplifier, const Operation *variable);
Value make_load(Simplifier *simplifier, Value place);
void make_store(Simplifier *simplifier, const Operation *store);
// The place from which a value was loaded, if that still holds it; else 0.
Value unchanged_source(const Simplifier *simplifier, Value value);
// For an operation that is no load or store.
void note_accesses(Simplifier *simplifier, const Operation *operation);
// Forgets what the old loop that starts here may overwrite.
void note_loop_writes(Simplifier *simplifier, Value loop);

#endif
