// The layouts that WGSL gives buffers, and the attributes that adjust them.

#include "back/wgsl/wgsl.h"
#include "ir/layout.h"
#include "pass/lower_layout.h"

void lower_wgsl_buffers(WgslOutput *output) {
    // Uniform buffers keep to the rules that hold without 'uniform_buffer_standard_layout'.
    static const LayoutScheme schemes[] = {
        {BIT(SPACE_UNIFORM), PACKING_STD430, SCHEME_FIXED_STRUCTS | SCHEME_STRICT},
        {BIT(SPACE_STORAGE), PACKING_STD430, SCHEME_FIXED_STRUCTS | SCHEME_TYPED_ATOMICS},
        {BIT(SPACE_PUSH_CONSTANT), PACKING_STD430, SCHEME_FIXED_STRUCTS | SCHEME_NO_ARRAYS},
        {BIT(SPACE_WORKGROUP), PACKING_NONE, SCHEME_TYPED_ATOMICS},
    };
    lower_layout(output->module, schemes, COUNT_OF(schemes),
                 (LoweringTarget){"WGSL", output->diagnostics});
}

static uint32_t wgsl_member_offset(const Type *type, uint32_t index) {
    return member_of(type, index)->attributes.numbers[SLOT_OFFSET];
}

// In a uniform buffer, an array or a struct may be marked with no alignment below 16.
static bool takes_alignment(const Type *type, uint32_t index, uint32_t alignment) {
    return wgsl_member_offset(type, index) % alignment == 0 &&
           (alignment >= 16 || member_of(type, index)->type->depth == 0);
}

// For a struct whose members don't give it its alignment.
static void mark_struct_alignment(const Type *type, LayoutMarks *marks) {
    uint32_t alignment = type->structure->fixed_alignment;
    uint32_t index = 0;
    while (index < type->length && !takes_alignment(type, index, alignment))
        index++;
    marks[index < type->length ? index : 0].alignment = alignment;
}

// A gap is left by '@align' after it where that can be, and else by '@size' before it.
const LayoutMarks *find_layout_marks(Printer *printer, const Type *type) {
    const Structure *structure = type->structure;
    LayoutMarks *marks = NEW_ARRAY(printer->arena, LayoutMarks, type->length);
    if (!structure->fixed_alignment)
        return marks;
    uint32_t end = 0;
    uint32_t widest = 1;
    for (uint32_t i = 0; i < type->length; i++) {
        Layout layout = layout_of(member_of(type, i)->type, (LayoutRules){PACKING_STD430, false});
        uint32_t offset = wgsl_member_offset(type, i);
        if (round_up(end, layout.alignment) != offset) {
            uint32_t alignment = min_u32(structure->fixed_alignment, BIT(lowest_bit(offset)));
            if (round_up(end, alignment) == offset && takes_alignment(type, i, alignment))
                marks[i].alignment = alignment;
            else
                marks[i - 1].size = offset - wgsl_member_offset(type, i - 1);
        }
        widest = max_u32(widest, max_u32(layout.alignment, marks[i].alignment));
        end = offset + layout.size;
    }
    if (widest < structure->fixed_alignment)
        mark_struct_alignment(type, marks);
    uint32_t last = type->length - 1;
    if (round_up(end, structure->fixed_alignment) != structure->fixed_size)
        marks[last].size = structure->fixed_size - wgsl_member_offset(type, last);
    return marks;
}

void put_layout_marks(Printer *printer, LayoutMarks marks) {
    if (marks.alignment)
        put_wgsl_attribute(printer, "@align(", marks.alignment);
    if (marks.size)
        put_wgsl_attribute(printer, "@size(", marks.size);
}
