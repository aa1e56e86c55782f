#include "pass/buffers/offsets.h"

// The offset of a struct's member; or, with an index of 0, another type's stride.
static uint32_t cached_offset(OffsetCache *cache, const Type *type, LayoutRules rules,
                              uint32_t index) {
    if (is_numeric(type))
        return layout_of(type, rules).stride;
    uint64_t key = (uint64_t)type->id << 16 | (uint64_t)rules.packing << 8 | rules.is_row_major;
    uint32_t start = map_get(&cache->starts, key);
    if (start)
        return cache->numbers.items[start - 1 + index];
    start = cache->numbers.count;
    map_add(cache->arena, &cache->starts, key, start + 1);
    if (type->kind == TYPE_ARRAY)
        VECTOR_PUSH(cache->arena, &cache->numbers, layout_of(type, rules).stride);
    for (uint32_t i = 0, end = 0; type->kind == TYPE_STRUCT && i < type->length; i++) {
        const Member *member = member_of(type, i);
        Layout layout = layout_of(member->type, member_rules(rules, member));
        VECTOR_PUSH(cache->arena, &cache->numbers, place_member(member, layout, &end));
    }
    return cache->numbers.items[start + index];
}

static void add_offset_term(Module *module, ByteOffset *offset, Value index, uint32_t stride) {
    if (is_known(module, index)) {
        offset->fixed += (uint32_t)integer_of(module, index) * stride;
        return;
    }
    OffsetTerm *term = NEW(module->arena, OffsetTerm);
    *term = (OffsetTerm){offset->terms, index, stride};
    offset->terms = term;
    offset->strides |= stride;
}

static void add_element_offset(OffsetCache *cache, Module *module, ByteOffset *offset,
                               const AccessPath *step) {
    const Type *whole = step->parent->type;
    uint32_t stride = cached_offset(cache, whole, offset->rules, 0);
    if (whole->kind == TYPE_MATRIX && offset->rules.is_row_major) {
        offset->component_stride = stride;
        stride = scalar_bits(whole->scalar) / 8;
    } else if (offset->component_stride) {
        stride = offset->component_stride;
        offset->component_stride = 0;
    }
    add_offset_term(module, offset, step->operand, stride);
}

ByteOffset find_byte_offset(OffsetCache *cache, Module *module, const AccessPath *path,
                            bool from_view) {
    ByteOffset offset = {0};
    if (path->op == OP_VIEW) {
        offset =
            (ByteOffset){.start = path->parent, .view = path, .rules = {PACKING_STD430, false}};
        add_offset_term(module, &offset, path->operand, 1);
        return offset;
    }
    if (path->parent)
        offset = find_byte_offset(cache, module, path->parent, from_view);
    if (!offset.start) {
        if (!from_view && is_block(path->type))
            offset = (ByteOffset){.start = path, .rules = {path->type->structure->packing, false}};
    } else if (path->op == OP_MEMBER) {
        const Type *whole = path->parent->type;
        offset.fixed += cached_offset(cache, whole, offset.rules, path->immediate);
        offset.rules = member_rules(offset.rules, member_of(whole, path->immediate));
    } else if (path->op == OP_TRANSPOSE) {
        offset.rules.is_row_major = false;
    } else {
        add_element_offset(cache, module, &offset, path);
    }
    return offset;
}

// 0 if there are no terms. Each stride is a multiple of `unit`.
static Value sum_offset_terms(Builder *builder, const OffsetTerm *term, uint32_t unit) {
    if (!term)
        return 0;
    Value earlier = sum_offset_terms(builder, term->earlier, unit);
    Value own = build_with_number(builder, OP_MULTIPLY, term->index, term->stride / unit);
    return earlier ? build_binary(builder, OP_ADD, U32_TYPE, earlier, own) : own;
}

Value build_offset(Builder *builder, const ByteOffset *offset, uint32_t unit) {
    if (!offset->terms)
        return constant_u32(builder->module, offset->fixed / unit);
    uint32_t step = offset->strides % unit ? 1 : unit;
    Value sum = sum_offset_terms(builder, offset->terms, step);
    sum = build_with_number(builder, OP_ADD, sum, offset->fixed / step);
    return build_with_number(builder, OP_DIVIDE, sum, unit / step);
}

Value build_length(Builder *builder, const ByteOffset *offset, const Type *array, Value end) {
    // Such an array lies at a fixed offset in its view or block.
    uint32_t start = offset->fixed;
    if (offset->view && is_known(builder->module, offset->view->operand))
        start -= (uint32_t)integer_of(builder->module, offset->view->operand);
    if (start && offset->view) // which may end before the array starts
        end = build_with_number(builder, OP_MAX, end, start);
    Value size = build_with_number(builder, OP_SUBTRACT, end, start);
    return build_with_number(builder, OP_DIVIDE, size, layout_of(array, offset->rules).stride);
}
