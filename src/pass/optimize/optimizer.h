// What the optimizer's passes share. Each works on Optimizer.function, and one that returns a bool
// says whether it has left something for `simplify` to do.
#ifndef SWZ_PASS_OPTIMIZE_OPTIMIZER_H
#define SWZ_PASS_OPTIMIZE_OPTIMIZER_H

#include "pass/optimize/optimize.h"
#include "pass/rewrite.h"

// Who can change what a place holds.
typedef enum MemoryKind {
    MEMORY_LOCAL,     // this function
    MEMORY_PRIVATE,   // this invocation
    MEMORY_CONSTANT,  // nobody
    MEMORY_SHARED,    // other invocations too, and stores to other shared places
    MEMORY_PARAMETER, // it may be any of those above
    MEMORY_VOLATILE,  // every access counts
} MemoryKind;

typedef struct Memory {
    Value root;
    MemoryKind kind;
} Memory;

typedef struct GlobalUse {
    uint8_t kind; // MemoryKind
    bool is_read;
    bool is_written;
    bool is_needed_by_callee; // once calls are inlined: a function that is no entry point has it
    Value local;              // the variable that stands for it in the entry point `local_owner`
    const Function *local_owner;
} GlobalUse;

typedef struct FunctionSummary {
    uint32_t calls;      // how many there are; more than one if it is also used in another way
    bool is_untouchable; // a back end counts on its code as it is
    bool is_pure;        // a call has no effect but its result
    bool is_inlinable;
    bool is_deferred;   // it is not optimized by itself, as its one call is expected to take it in
    bool is_expression; // it has no variables, effects or control flow
    uint32_t nesting;   // once it is inlined
    // By instruction, or NULL if it returns only at its end: the END of an IF whose first branch
    // returns, and whose second has to take in the code that follows.
    const bool *takes_rest;
} FunctionSummary;

typedef struct Optimizer {
    Module *module;
    OptimizeOptions options;
    bool keeps_floats; // nothing that computes with floats is folded or rewritten
    bool has_private_variables;
    GlobalUse *globals;
    FunctionSummary *functions;
    U32Vector pending;      // functions that were deferred, and then not inlined
    uint32_t unroll_budget; // in instructions

    Function *function;
    FunctionSummary *summary; // its own
    Arena scratch;            // lasts for one pass
    Function spare;           // memory for the next pass's code
    struct Simplifier *simplifier;
} Optimizer;

// The instruction that a value is, or the NOP if it is none.
static inline const Instruction *definition_of(const Function *function, Value value) {
    return &function->code.items[value_kind(value) == VALUE_INSTRUCTION ? value : 0];
}

static inline bool is_variable(const Instruction *instruction) {
    return instruction->op == OP_VARIABLE || instruction->op == OP_COPY_PARAMETER;
}

static inline bool is_store(Op op) {
    return op == OP_STORE || op == OP_STORE_COMPONENTS;
}

// optimize.c

// As rewrite_begin, in memory that earlier passes have done with.
Rewriter begin_rebuilding(Optimizer *optimizer);

// survey.c

// Fills in what is known of globals and functions before any pass.
void survey_module(Optimizer *optimizer, U32Vector functions);
Memory memory_of(const Optimizer *optimizer, const Function *function, Value place);
// Whether it is a matrix, a vector, a struct or an array whose parts can be named one by one.
bool has_fixed_parts(const Type *type);
// The part that a MEMBER, an ELEMENT or an INDEX takes, or -1 if that is not known or none.
int32_t known_part(const Module *module, const Function *function, const Instruction *access);

// The passes

// Decides whether the function can be inlined, as it now stands.
void survey_for_inlining(Optimizer *optimizer);
void inline_calls(Optimizer *optimizer);
// Finds what localize_globals needs to know, once calls are inlined.
void survey_callees(Optimizer *optimizer);
void localize_globals(Optimizer *optimizer);
bool split_variables(Optimizer *optimizer);
bool simplify(Optimizer *optimizer);
void remove_dead_code(Optimizer *optimizer);
bool unroll_loops(Optimizer *optimizer);
bool flatten_branches(Optimizer *optimizer);
bool remove_guards(Optimizer *optimizer);

// keep_precision.c. The first comes before the passes, and the second after them.

void note_precision(Optimizer *optimizer);
void restore_precision(Optimizer *optimizer);

// keep_interface.c. The first comes before the passes, and the second after them.

// For each entry point, the globals that it uses; or NULL if none could be lost.
U32Vector *note_interface(const Optimizer *optimizer);
void restore_interface(const Optimizer *optimizer, const U32Vector *used);

#endif
