// Turns the inputs and outputs of each entry point into its function's parameters and result.
//
//     Output main(Input input, BUILT-INS THAT ARE PASSED ALONE...)
//
// Either struct is left out if it would be empty. They have one member for each location, a scalar
// or a vector, and one for each built-in that is used. The position comes first, then the locations
// in order, and then the other built-ins. Members' Attributes have SLOT_LOCATION or a built-in,
// SLOT_INDEX, and the traits that apply to the stage; an integer between stages is always flat.
//
// The function works on `input` and `output` directly where it can. A variable that other functions
// use becomes a private global. The source's globals stay in EntryPoint.interface for reflection,
// but no code uses them, and the printer takes them for dead.
//
// The stages are vertex, fragment and compute, and no two entry points share an input or output.
// One that has a signature already is left alone.
#ifndef SWZ_PASS_LOWER_INTERFACE_H
#define SWZ_PASS_LOWER_INTERFACE_H

#include "ir/ir.h"

// Bits of BuiltInForm.flags.
enum {
    PASSED_ALONE = BIT(0),      // as an input, it is a parameter of its own
    PASSED_ALWAYS = BIT(1),     // for POSITION; and for FRAG_COORD, where there are locations too
    PASSED_AS_ARRAY = BIT(2),   // an array stays one
    PASSED_UNLESS_ONE = BIT(3), // an output that is only ever set to 1 is left out
    PASSED_NEVER = BIT(4),      // an output is left out, with a warning
    PASSED_AS_GLOBAL = BIT(5),  // it is left as it is, for the back end to spell
};

// How a target has a built-in. With no rows it lacks it, and any use that stays is refused.
//
// An array is spread over members of up to `rows` elements, which SLOT_INDEX numbers from 0.
typedef struct BuiltInForm {
    uint8_t scalar;
    uint8_t rows;
    uint8_t flags;
} BuiltInForm;

typedef struct InterfaceRules {
    const char *target; // for errors
    // BUILT_IN_COUNT of each. They may be the same.
    const BuiltInForm *inputs;
    const BuiltInForm *outputs;
    bool zeroes_result; // so that every member is written
} InterfaceRules;

enum {
    WHOLE_GLOBAL = UINT32_MAX,
    STAGE_RESULT = UINT32_MAX, // as StageOrigin.index: the result, which is no struct
};

// Where an input or output of the source went. If it has several parts, this is its first.
typedef struct StageOrigin {
    Value global;
    uint32_t block_member; // or WHOLE_GLOBAL
    bool is_passed;
    const Type *structure; // or NULL for a parameter
    uint32_t index;        // of the member, or of the parameter from 0
} StageOrigin;

// What EntryPoint.signature holds afterwards. Later passes may add parameters after these.
typedef struct StageSignature {
    const Type *inputs;  // the struct that is the first parameter, or NULL
    const Type *outputs; // the struct that is the result, or NULL
    VECTOR(Member) parameters;
    VECTOR(StageOrigin) origins;
} StageSignature;

void lower_interface(Module *module, const InterfaceRules *rules, Diagnostics *diagnostics);

#endif
