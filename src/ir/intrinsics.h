// What the source spells out in SPIR-V's own terms. Little here knows what it means.
//
// An instruction is named by an INTRINSIC, and a type by a TYPE_INTRINSIC. The other forms are
// named by annotations, whose number is their index in Module.intrinsics.
#ifndef SWZ_IR_INTRINSICS_H
#define SWZ_IR_INTRINSICS_H

#include "ir/annotations.h"
#include "ir/constants.h"

typedef enum IntrinsicForm {
    INTRINSIC_INSTRUCTION,
    INTRINSIC_TYPE,
    INTRINSIC_MODE,
    INTRINSIC_MODE_ID,
    INTRINSIC_DECORATION,
    INTRINSIC_DECORATION_ID,
    INTRINSIC_DECORATION_STRING,
    INTRINSIC_STORAGE_CLASS,
    INTRINSIC_FORM_COUNT
} IntrinsicForm;

// The keyword of each form.
extern const char INTRINSIC_WORDS[INTRINSIC_FORM_COUNT][24];

// The decorations whose meaning does matter.
enum {
    SPIRV_BUILT_IN = 11,
    SPIRV_LOCATION = 30,
    SPIRV_BINDING = 33,
};

typedef enum IntrinsicPassing {
    INTRINSIC_AS_LITERAL, // a scalar or a string
    INTRINSIC_AS_ID,      // a constant or a global
    INTRINSIC_AS_TYPE,    // a constant, which stands for its type
} IntrinsicPassing;

typedef struct IntrinsicOperand {
    Value value;
    IntrinsicPassing passing;
} IntrinsicOperand;

typedef struct Intrinsic {
    IntrinsicForm form;
    uint32_t number;        // the opcode, execution mode, decoration or storage class
    Name instruction_set;   // or 0 for the core
    uint32_t literal_mask;  // of an instruction: the arguments that are written as literal words
    uint32_t minor_version; // of SPIR-V, where more is known to be needed than its form needs
    VECTOR(IntrinsicOperand) operands; // of the other forms
    U32Vector extensions;              // names
    U32Vector capabilities;
} Intrinsic;

static inline bool is_intrinsic_annotation(const Annotation *annotation) {
    return annotation->kind == ANNOTATION_INTRINSIC ||
           annotation->kind == ANNOTATION_INTRINSIC_MODE;
}

static inline const Intrinsic *intrinsic_at(const Module *module, uint32_t index) {
    return &module->intrinsics.items[index];
}

static inline const Intrinsic *intrinsic_of_type(const Module *module, const Type *type) {
    return intrinsic_at(module, (uint32_t)integer_of(module, type->parameters[0]));
}

// Returns its index.
uint32_t add_intrinsic(Module *module, const Intrinsic *intrinsic);
// The first of a form in a list of annotations, or NULL.
const Intrinsic *find_intrinsic(const Module *module, uint32_t list, IntrinsicForm form);
// Whether it has a storage class, built-in, location or binding by these, and so needs no slot.
bool is_placed_by_intrinsic(const Module *module, const Global *global);

#endif
