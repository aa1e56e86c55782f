// What the two halves of lower_interface share: one shapes the signature, the other the code.
#ifndef SWZ_PASS_STAGE_VARIABLES_H
#define SWZ_PASS_STAGE_VARIABLES_H

#include "pass/lower_interface.h"

// An input or output: a global, or a member of a block.
typedef struct StageVariable {
    Member declared; // with what it inherits from its block
    Value global;
    uint32_t block_member;
    const BuiltInForm *form; // of a built-in
    bool is_output;

    Position used_at;
    bool is_used;
    bool is_more_than_one; // some use is not a store of the constant 1
    bool is_shared;        // with another function than the entry point's
    bool is_used_whole;    // several of its leaves are read at once, or indexed at run time
    bool is_addressed;     // a leaf is used otherwise than by a load or a store

    uint32_t first_leaf;
    uint32_t leaf_count; // 0 if it is not passed
    Value copy;          // a private global or a local variable that stands for it, or 0
    bool is_direct;      // the entry point's function uses its leaves, even if it has a copy
} StageVariable;

// A scalar or a vector within a variable, or an array that is passed as one.
typedef struct StageLeaf {
    const Type *type;
    Member wanted;      // the member that it would have if it shared it with no other
    uint32_t component; // of the member, at which it starts
    bool is_output;
    bool is_alone;
    uint32_t index; // of the member, or of the parameter from 0
    Value member;   // its place
    Value place;    // of the leaf itself, if that is in the member as it is
} StageLeaf;

typedef struct StageLowering {
    Module *module;
    const InterfaceRules *rules;
    Diagnostics *diagnostics;
    VECTOR(StageVariable) variables;
    VECTOR(StageLeaf) leaves;
    uint32_t *global_variables; // for each global, one more than the index of its first, or 0
    uint32_t global_count;
} StageLowering;

static inline bool is_stage_leaf(const StageVariable *variable, const Type *type) {
    return is_scalar_or_vector(type) || (variable->form && variable->form->flags & PASSED_AS_ARRAY);
}

// Makes the leaves and the signature for `count` variables, whose uses are known.
StageSignature *shape_signature(StageLowering *lowering, const EntryPoint *entry,
                                StageVariable *variables, uint32_t count);
_Noreturn void refuse_in_interface(const StageLowering *lowering, Position position,
                                   const char *feature);

#endif
