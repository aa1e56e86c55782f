// Views of an array of words as other types. They are read and written a scalar at a time.

#include "back/spirv/writer.h"

static const LayoutRules VIEW_RULES = {PACKING_STD430, false};

static Id emit_on_u32(Writer *writer, uint32_t opcode, Id a, Id b) {
    return emit_value(writer, opcode, U32_TYPE, OPERANDS(a, b));
}

static Id add_number(Writer *writer, Id value, uint32_t number) {
    return number ? emit_on_u32(writer, SpvOpIAdd, value, u32_constant(writer, number)) : value;
}

Place view_place(Writer *writer, const Instruction *instruction) {
    Place *whole = place_of(writer, instruction->operands[0]);
    Place view = *whole;
    view.type = instruction->type;
    view.index = operand_id(writer, instruction->operands[1]);
    if (is_view(whole)) {
        view.index = emit_on_u32(writer, SpvOpIAdd, whole->index, view.index);
    } else {
        view.parent = whole;
        view.step = instruction->immediate ? STEP_BOUNDED_VIEW : STEP_VIEW;
    }
    Id size = operand_id(writer, instruction->operands[2]);
    view.end = emit_on_u32(writer, SpvOpIAdd, view.index, size);
    return view;
}

// Where a part of a composite starts within it.
static uint32_t part_offset(const Type *type, uint32_t index) {
    if (type->kind == TYPE_STRUCT)
        return member_of(type, index)->attributes.numbers[SLOT_OFFSET];
    return index * layout_of(type, VIEW_RULES).stride;
}

Place view_part(Writer *writer, const Place *whole, const Instruction *instruction) {
    Place part = *whole;
    part.type = instruction->type;
    if (instruction->op == OP_MEMBER) {
        uint32_t offset = part_offset(whole->type, instruction->immediate);
        part.index = add_number(writer, whole->index, offset);
        return part;
    }
    Id stride = u32_constant(writer, part_offset(whole->type, 1));
    Id index = operand_id(writer, instruction->operands[1]);
    Id offset = emit_on_u32(writer, SpvOpIMul, index, stride);
    part.index = emit_on_u32(writer, SpvOpIAdd, whole->index, offset);
    return part;
}

Id view_length(Writer *writer, const Place *view) {
    Id end = emit_standard(writer, SpvGLSLstd450UMax, U32_TYPE, OPERANDS(view->end, view->index));
    Id size = emit_on_u32(writer, SpvOpISub, end, view->index);
    return emit_on_u32(writer, SpvOpUDiv, size, u32_constant(writer, part_offset(view->type, 1)));
}

// One load or store through a view.
typedef struct ViewAccess {
    Writer *writer;
    Place *words;
    uint32_t word_size;
    Id first; // the index of the view's first word
    Id last;  // the highest index that may be used, or 0 for any
} ViewAccess;

static ViewAccess begin_view_access(Writer *writer, const Place *view) {
    check_is_expandable(writer, view->type);
    const Type *array = view->parent->type;
    ViewAccess access = {writer, view->parent, scalar_bits(array->element->scalar) / 8, 0, 0};
    access.first =
        emit_on_u32(writer, SpvOpUDiv, view->index, u32_constant(writer, access.word_size));
    if (view->step != STEP_BOUNDED_VIEW)
        return access;
    Id length = array->size     ? constant_id(writer, array->size)
                : array->length ? u32_constant(writer, array->length)
                                : array_length(writer, view->parent, U32_TYPE);
    access.last = emit_on_u32(writer, SpvOpISub, length, u32_constant(writer, 1));
    return access;
}

static Place word_place(const ViewAccess *access, uint32_t offset) {
    Writer *writer = access->writer;
    Id index = add_number(writer, access->first, offset / access->word_size);
    if (access->last)
        index = emit_standard(writer, SpvGLSLstd450UMin, U32_TYPE, OPERANDS(index, access->last));
    return element_place(access->words, index);
}

static Id load_word(const ViewAccess *access, uint32_t offset) {
    Place word = word_place(access, offset);
    Id bits = load_from(access->writer, &word);
    return word.type == U32_TYPE ? bits
                                 : write_conversion(access->writer, bits, word.type, U32_TYPE);
}

static void store_word(const ViewAccess *access, uint32_t offset, Id bits) {
    Place word = word_place(access, offset);
    if (word.type != U32_TYPE)
        bits = emit_move(access->writer, SpvOpUConvert, word.type, &bits, 1);
    store_into(access->writer, &word, bits);
}

static Id load_viewed(const ViewAccess *access, const Type *type, uint32_t offset) {
    Writer *writer = access->writer;
    if (type->kind != TYPE_SCALAR) {
        uint32_t first = writer->scratch.count;
        for (uint32_t i = 0; i < part_count(type); i++) {
            Id part = load_viewed(access, part_type(type, i), offset + part_offset(type, i));
            push_word(writer, part);
        }
        return emit_pushed(writer, SpvOpCompositeConstruct, type, first);
    }
    Id bits = load_word(access, offset);
    if (type->scalar == SCALAR_F16) {
        Id halves = emit_value(writer, SpvOpBitcast, vector_type(SCALAR_F16, 2), &bits, 1);
        return emit_value(writer, SpvOpCompositeExtract, type, OPERANDS(halves, 0));
    }
    if (access->word_size == 2) {
        Id high = load_word(access, offset + 2);
        high = emit_on_u32(writer, SpvOpShiftLeftLogical, high, u32_constant(writer, 16));
        bits = emit_on_u32(writer, SpvOpBitwiseOr, bits, high);
    }
    return type == U32_TYPE ? bits : emit_value(writer, SpvOpBitcast, type, &bits, 1);
}

static void store_viewed(const ViewAccess *access, const Type *type, uint32_t offset, Id value) {
    Writer *writer = access->writer;
    if (type->kind != TYPE_SCALAR) {
        for (uint32_t i = 0; i < part_count(type); i++) {
            const Type *part = part_type(type, i);
            store_viewed(access, part, offset + part_offset(type, i),
                         emit_value(writer, SpvOpCompositeExtract, part, OPERANDS(value, i)));
        }
        return;
    }
    if (type->scalar == SCALAR_F16)
        value = emit_value(writer, SpvOpCompositeConstruct, vector_type(SCALAR_F16, 2),
                           OPERANDS(value, value));
    Id bits = type == U32_TYPE ? value : emit_value(writer, SpvOpBitcast, U32_TYPE, &value, 1);
    store_word(access, offset, bits);
    if (access->word_size == 2 && type->scalar != SCALAR_F16)
        store_word(access, offset + 2,
                   emit_on_u32(writer, SpvOpShiftRightLogical, bits, u32_constant(writer, 16)));
}

Id load_from_view(Writer *writer, const Place *view) {
    ViewAccess access = begin_view_access(writer, view);
    return load_viewed(&access, view->type, 0);
}

void store_into_view(Writer *writer, const Place *view, Id value) {
    ViewAccess access = begin_view_access(writer, view);
    store_viewed(&access, view->type, 0, value);
}
