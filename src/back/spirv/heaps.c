// Blocks that lie in descriptor heaps.
//
// Only the device knows how large a descriptor is, so a place in such a block is a number of bytes
// that the shader computes and the driver folds. Place.index holds it. Place.alignment holds the
// size that the source gives to its descriptors or, in a column of a row-major matrix, the distance
// between components.

#include "back/spirv/writer.h"

// A number of bytes: `id`, or else `known`.
typedef struct Bytes {
    uint32_t known;
    Id id;
} Bytes;

typedef struct Extent {
    Bytes size;
    Bytes alignment;
} Extent;

static Id bytes_id(Writer *writer, Bytes bytes) {
    return bytes.id ? bytes.id : u32_constant(writer, bytes.known);
}

// `known` is the result if both operands are known.
static Bytes combine_bytes(Writer *writer, uint32_t opcode, Bytes a, Bytes b, uint32_t known) {
    if (!a.id && !b.id)
        return (Bytes){known, 0};
    Id ids[2] = {bytes_id(writer, a)};
    ids[1] = bytes_id(writer, b);
    return (Bytes){0, emit_typed(writer, opcode, type_id(writer, U32_TYPE), ids, 2)};
}

static Bytes add_bytes(Writer *writer, Bytes a, Bytes b) {
    return !a.id && !a.known ? b : combine_bytes(writer, SpvOpIAdd, a, b, a.known + b.known);
}

static Bytes multiply_bytes(Writer *writer, Bytes a, Bytes b) {
    return combine_bytes(writer, SpvOpIMul, a, b, a.known * b.known);
}

static Bytes align_bytes(Writer *writer, Bytes end, Bytes alignment) {
    if (!end.id && (!end.known || !alignment.id))
        return (Bytes){end.known ? round_up(end.known, alignment.known) : 0, 0};
    Bytes slack = combine_bytes(writer, SpvOpISub, alignment, (Bytes){1, 0}, alignment.known - 1);
    Bytes count = combine_bytes(writer, SpvOpUDiv, add_bytes(writer, end, slack), alignment, 0);
    return multiply_bytes(writer, count, alignment);
}

static Bytes larger_bytes(Writer *writer, Bytes a, Bytes b) {
    if (a.id == b.id)
        return (Bytes){max_u32(a.known, b.known), a.id};
    Id ids[2] = {bytes_id(writer, a)};
    ids[1] = bytes_id(writer, b);
    return (Bytes){0, emit_standard(writer, SpvGLSLstd450UMax, U32_TYPE, ids, 2)};
}

// Layout

static uint32_t given_descriptor_size(const Member *member) {
    return has_slot(&member->attributes, SLOT_HEAP_STRIDE)
               ? member->attributes.numbers[SLOT_HEAP_STRIDE]
               : 0;
}

static Extent heap_extent(Writer *writer, const Type *type, LayoutRules rules,
                          uint32_t descriptor_size);

// Lays out the first `count` members into `whole`, and returns where the last of them starts.
static Bytes place_heap_members(Writer *writer, const Type *type, LayoutRules rules, uint32_t count,
                                Extent *whole) {
    Bytes offset = {0, 0};
    *whole = (Extent){.alignment = {1, 0}};
    for (uint32_t i = 0; i < count; i++) {
        const Member *member = member_of(type, i);
        Extent own = heap_extent(writer, member->type, member_rules(rules, member),
                                 given_descriptor_size(member));
        offset = has_slot(&member->attributes, SLOT_OFFSET)
                     ? (Bytes){member->attributes.numbers[SLOT_OFFSET], 0}
                     : align_bytes(writer, whole->size, own.alignment);
        whole->size = add_bytes(writer, offset, own.size);
        whole->alignment = larger_bytes(writer, whole->alignment, own.alignment);
    }
    return offset;
}

static Extent heap_extent(Writer *writer, const Type *type, LayoutRules rules,
                          uint32_t descriptor_size) {
    Extent extent;
    if (!(type->contains & (CONTAINS_RESOURCE | CONTAINS_SPECIALIZED_ARRAY))) {
        Layout layout = layout_of(type, rules);
        return (Extent){{layout.size, 0}, {layout.alignment, 0}};
    }
    if (type->kind == TYPE_STRUCT) {
        place_heap_members(writer, type, rules, type->length, &extent);
        extent.size = align_bytes(writer, extent.size, extent.alignment);
    } else if (type->kind == TYPE_ARRAY) {
        extent = heap_extent(writer, type->element, rules, descriptor_size);
        Bytes length = {type->length, type->size ? constant_id(writer, type->size) : 0};
        extent.size =
            multiply_bytes(writer, align_bytes(writer, extent.size, extent.alignment), length);
    } else {
        extent.size = (Bytes){descriptor_size, 0};
        if (!descriptor_size) {
            Id descriptor = type_id(writer, type);
            extent.size.id = emit_unique(writer, SpvOpConstantSizeOfEXT, type_id(writer, U32_TYPE),
                                         &descriptor, 1);
        }
        extent.alignment = extent.size;
    }
    return extent;
}

// Places

static Id heap_pointer(Writer *writer, const Place *place) {
    Id heap = heap_variable(writer, place->space == SPACE_SAMPLER_HEAP);
    writer->computed_scalars |= BIT(SCALAR_U8);
    Id bytes = heap_array_type(writer, type_id(writer, scalar_type(SCALAR_U8)), 1);
    Id pointer = untyped_pointer_id(writer);
    return emit_typed(writer, SpvOpUntypedAccessChainKHR, pointer,
                      OPERANDS(bytes, heap, place->index));
}

static Place heap_member(Writer *writer, const Place *whole, Bytes start, uint32_t index) {
    const Member *member = member_of(whole->type, index);
    LayoutRules rules = {PACKING_SCALAR, whole->rules.is_row_major};
    Extent before;
    Bytes offset = place_heap_members(writer, whole->type, rules, index + 1, &before);
    return (Place){.type = member->type,
                   .index = bytes_id(writer, add_bytes(writer, start, offset)),
                   .traits = whole->traits | member->attributes.traits,
                   .alignment = given_descriptor_size(member),
                   .rules = member_rules(rules, member),
                   .space = whole->space};
}

static Place heap_item(Writer *writer, const Place *whole, Bytes index) {
    const Type *type = whole->type;
    Place item = *whole;
    item.type = part_type(type, 0);
    Bytes stride = {scalar_bits(type->scalar) / 8, 0};
    if (type->kind == TYPE_ARRAY) {
        Extent extent = heap_extent(writer, item.type, whole->rules, whole->alignment);
        stride = align_bytes(writer, extent.size, extent.alignment);
    } else if (type->kind == TYPE_MATRIX && whole->rules.is_row_major) {
        item.alignment = layout_of(type, whole->rules).stride;
    } else if (type->kind == TYPE_MATRIX) {
        stride.known = layout_of(type, whole->rules).stride;
    } else if (whole->alignment) {
        stride.known = whole->alignment;
    }
    Bytes offset = multiply_bytes(writer, index, stride);
    item.index = add_bytes(writer, offset, (Bytes){0, whole->index}).id;
    return item;
}

static Bytes block_start(Writer *writer, const Global *global) {
    Value offset = global->heap_offset;
    if (!offset || is_known(writer->module, offset))
        return (Bytes){offset ? (uint32_t)integer_of(writer->module, offset) : 0, 0};
    const Type *type = operand_type(writer, offset);
    Id id;
    if (is_constant(offset)) {
        id = constant_id(writer, offset);
    } else {
        Place member =
            member_place(writer, global_place(writer, offset), global->heap_offset_member);
        type = member.type;
        id = load_from(writer, &member);
    }
    return (Bytes){0, type == U32_TYPE ? id : write_conversion(writer, id, type, U32_TYPE)};
}

Place heap_part(Writer *writer, const Place *whole, const Instruction *instruction) {
    Value base = instruction->operands[0];
    Place part;
    if (instruction->op == OP_ELEMENT) {
        part = heap_item(writer, whole, (Bytes){0, operand_id(writer, instruction->operands[1])});
    } else {
        Bytes start = value_kind(base) == VALUE_GLOBAL
                          ? block_start(writer, global_at(writer->module, base))
                          : (Bytes){0, whole->index};
        part = heap_member(writer, whole, start, instruction->immediate);
    }
    TypeKind kind = part.type->kind;
    if (kind != TYPE_IMAGE && kind != TYPE_SAMPLER && kind != TYPE_ACCELERATION_STRUCTURE)
        return part;
    return (Place){.type = part.type,
                   .id = heap_pointer(writer, &part),
                   .traits = part.traits | TRAIT_HEAP,
                   .space = SPACE_RESOURCE};
}

Place heap_buffer(Writer *writer, const Instruction *dereference) {
    const Place *descriptor = place_of(writer, dereference->operands[0]);
    Place block = {.type = dereference->type,
                   .traits = dereference->immediate,
                   .space = (uint8_t)descriptor->type->length};
    need_narrow_storage(writer, block.type, block.space);
    Id pointer = heap_pointer(writer, descriptor);
    block.id =
        emit_typed(writer, SpvOpBufferPointerEXT, place_pointer_type(writer, &block), &pointer, 1);
    return block;
}

Id load_from_heap(Writer *writer, const Place *place) {
    const Type *type = place->type;
    writer->computed_scalars |= type->contains;
    if (type->kind == TYPE_SCALAR || type->kind == TYPE_POINTER ||
        (type->kind == TYPE_VECTOR && !place->alignment)) {
        const Type *stored = type->scalar == SCALAR_BOOL ? with_scalar(type, SCALAR_U32) : type;
        Id value = emit_value(writer, SpvOpLoad, stored, &(Id){heap_pointer(writer, place)}, 1);
        return stored == type ? value : write_conversion(writer, value, stored, type);
    }
    if (!place->index || type->contains & CONTAINS_RESOURCE)
        refuse(writer, CODE_UNSUPPORTED, "this part of a heap can only be read member by member");
    check_is_expandable(writer, type);
    uint32_t first = writer->scratch.count;
    for (uint32_t i = 0; i < part_count(type); i++) {
        Place part = type->kind == TYPE_STRUCT
                         ? heap_member(writer, place, (Bytes){0, place->index}, i)
                         : heap_item(writer, place, (Bytes){i, 0});
        Id value = load_from_heap(writer, &part);
        push_word(writer, value);
    }
    return emit_pushed(writer, SpvOpCompositeConstruct, type, first);
}
