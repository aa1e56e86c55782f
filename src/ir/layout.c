#include "ir/layout.h"

static Layout vector_layout(Scalar scalar, uint32_t rows, LayoutRules rules) {
    uint32_t size = scalar_bits(scalar) / 8;
    uint32_t aligned_rows = rules.packing == PACKING_SCALAR ? 1 : rows >= 3 ? 4 : rows;
    return (Layout){size * rows, size * aligned_rows, size};
}

static uint32_t aggregate_alignment(uint32_t alignment, LayoutRules rules) {
    return rules.packing == PACKING_STD140 ? max_u32(alignment, 16) : alignment;
}

static Layout repeated_layout(Layout element, uint32_t count, LayoutRules rules) {
    uint32_t alignment = aggregate_alignment(element.alignment, rules);
    uint32_t stride = saturate_u32(round_up(element.size, alignment));
    uint64_t size = (uint64_t)stride * count;
    if (rules.packing == PACKING_SCALAR && count > 0) // has no padding at the end
        size -= stride - element.size;
    return (Layout){saturate_u32(size), alignment, stride};
}

uint32_t place_member(const Member *member, Layout layout, uint32_t *end) {
    const Attributes *attributes = &member->attributes;
    uint64_t offset = round_up(*end, layout.alignment);
    if (has_slot(attributes, SLOT_OFFSET))
        offset = attributes->numbers[SLOT_OFFSET];
    if (has_slot(attributes, SLOT_ALIGN))
        offset = round_up(offset, attributes->numbers[SLOT_ALIGN]);
    *end = saturate_u32(offset + layout.size);
    return saturate_u32(offset);
}

static Layout struct_layout(const Type *type, LayoutRules rules) {
    if (type->structure->fixed_alignment)
        return (Layout){type->structure->fixed_size, type->structure->fixed_alignment, 0};
    Layout whole = {.alignment = aggregate_alignment(1, rules)};
    uint32_t end = 0;
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = member_of(type, i);
        Layout layout = layout_of(member->type, member_rules(rules, member));
        place_member(member, layout, &end);
        whole.size = max_u32(whole.size, end);
        whole.alignment = max_u32(whole.alignment, layout.alignment);
    }
    if (rules.packing != PACKING_SCALAR)
        whole.size = saturate_u32(round_up(whole.size, whole.alignment));
    return whole;
}

Layout layout_of(const Type *type, LayoutRules rules) {
    switch (type->kind) {
    case TYPE_SCALAR:
    case TYPE_VECTOR:
        return vector_layout(type->scalar, type->rows, rules);
    case TYPE_LONG_VECTOR:
        return vector_layout(type->scalar, type->length, rules);
    case TYPE_ATOMIC:
        return vector_layout(type->scalar, 1, rules);
    case TYPE_MATRIX: {
        uint32_t inner = rules.is_row_major ? type->columns : type->rows;
        uint32_t outer = rules.is_row_major ? type->rows : type->columns;
        return repeated_layout(vector_layout(type->scalar, inner, rules), outer, rules);
    }
    case TYPE_ARRAY:
        return repeated_layout(layout_of(type->element, rules), type->length, rules);
    case TYPE_STRUCT:
        return struct_layout(type, rules);
    default: // a pointer
        return vector_layout(SCALAR_U64, 1, rules);
    }
}

uint32_t location_count(const Type *type, bool is_vertex_input) {
    if (type->kind == TYPE_ARRAY) {
        uint64_t each = location_count(type->element, is_vertex_input);
        return saturate_u32(each * max_u32(type->length, 1));
    }
    if (type->kind == TYPE_STRUCT) {
        uint64_t total = 0;
        for (uint32_t i = 0; i < type->length; i++)
            total += location_count(type_in_one_view(member_of(type, i)), is_vertex_input);
        return saturate_u32(total);
    }
    bool is_wide = type->contains & SCALARS_64_BIT && type->rows > 2 && !is_vertex_input;
    return max_u32(type->columns, 1) * (is_wide ? 2 : 1);
}
