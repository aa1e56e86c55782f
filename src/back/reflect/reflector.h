// The state that the files which build a reflection share.
#ifndef SWZ_BACK_REFLECT_REFLECTOR_H
#define SWZ_BACK_REFLECT_REFLECTOR_H

#include "back/reflect/reflect.h"
#include "ir/layout.h"
#include "ir/reach.h"

// A type of the IR, and its description under some rules.
typedef struct Described {
    const Type *type;
    LayoutRules rules;
    swz_type *description;
} Described;

// Pointers to things of one kind, gathered in the arena.
typedef VECTOR(const void *) Gathered;

typedef struct Reflector {
    const Module *module;
    const OutputMap *map;
    Arena *arena;
    ReflectionSpace *space;
    Map described_types; // by type and rules: an index into `described`, plus 1
    VECTOR(Described) described;
    Gathered structs;
    const swz_resource **resources; // for each global, or NULL
    Reach reach;
} Reflector;

// types.c

// These put things in the reflection's own space. reflection_allocate zeroes.
void *reflection_allocate(Reflector *reflector, size_t size);
const char *reflection_string(Reflector *reflector, const char *text);
const void *reflection_list(Reflector *reflector, const Gathered *list);

static inline const char *reflection_name(Reflector *reflector, Name name) {
    return reflection_string(reflector, name_text(&reflector->module->names, name));
}

static inline uint32_t slot_or_none(const Attributes *attributes, Slot slot) {
    return has_slot(attributes, slot) ? attributes->numbers[slot] : SWZ_NONE;
}

static inline swz_scalar public_scalar(Scalar scalar) {
    static_assert(SWZ_SCALAR_MXINT8 == SCALAR_MXINT8 + 1 && SCALAR_MXINT8 + 1 == SCALAR_NONE,
                  "the scalars are in one order");
    return scalar == SCALAR_NONE ? SWZ_SCALAR_NONE : (swz_scalar)(scalar + 1);
}

// The id of a specialization constant, SWZ_COMPUTED, or SWZ_NONE for a fixed constant or no value.
uint32_t specialization_id(const Module *module, Value constant);

// The description is complete only after complete_types, as structs may refer to each other in a
// ring, or in a chain of any length.
const swz_type *describe_type(Reflector *reflector, const Type *type, LayoutRules rules);
void complete_types(Reflector *reflector);

// Leaves out the offset, and gives it one name for both the source and the output.
swz_variable *describe_variable(Reflector *reflector, Name name, const swz_type *type,
                                const Attributes *attributes);

#endif
