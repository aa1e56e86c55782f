// Where the bytes of a type lie in memory, and how many locations it takes between stages.
//
// Sizes saturate at UINT32_MAX. An array whose length is specialized counts with its default.
#ifndef SWZ_IR_LAYOUT_H
#define SWZ_IR_LAYOUT_H

#include "ir/types.h"

// The rules in force at some point within a block.
typedef struct LayoutRules {
    uint8_t packing; // Packing
    bool is_row_major;
} LayoutRules;

typedef struct Layout {
    uint32_t size; // an unsized array adds nothing
    uint32_t alignment;
    uint32_t stride; // of an array's elements, or of a matrix's columns or rows
} Layout;

Layout layout_of(const Type *type, LayoutRules rules);

// The rules for a member of a struct that is under `rules`.
static inline LayoutRules member_rules(LayoutRules rules, const Member *member) {
    rules.is_row_major |= (member->attributes.traits & TRAIT_ROW_MAJOR) != 0;
    return rules;
}

static inline bool is_placed_explicitly(const Member *member) {
    return has_slot(&member->attributes, SLOT_OFFSET) || has_slot(&member->attributes, SLOT_ALIGN);
}

// The offset of a member, given where the one before it ends; `*end` moves to its own end.
uint32_t place_member(const Member *member, Layout layout, uint32_t *end);

// In a vertex shader's inputs, a vector of 64-bit scalars takes one location, and elsewhere two.
uint32_t location_count(const Type *type, bool is_vertex_input);

#endif
