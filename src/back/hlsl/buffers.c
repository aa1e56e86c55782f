// The layouts of HLSL's buffers.

#include "back/hlsl/hlsl.h"
#include "ir/layout.h"
#include "pass/lower_words.h"

void hlsl_lower_buffers(Module *module, LoweringTarget target) {
    // Only a 'cbuffer' has 'packoffset', and a block with a name is a ConstantBuffer.
    static const LayoutScheme schemes[] = {
        {BIT(SPACE_UNIFORM) | BIT(SPACE_PUSH_CONSTANT), PACKING_STD140,
         SCHEME_REGISTERS | SCHEME_BOOLS | SCHEME_BLOCK_OFFSETS | SCHEME_IF_NAMELESS},
        {BIT(SPACE_UNIFORM) | BIT(SPACE_PUSH_CONSTANT), PACKING_STD140,
         SCHEME_REGISTERS | SCHEME_BOOLS},
    };
    lower_views(module, target);
    lower_to_bytes(module, target);
    lower_layout(module, schemes, COUNT_OF(schemes), target);
}

void hlsl_put_cbuffer_members(Printer *printer, const Type *block) {
    static const char components[4][4] = {")", ".y)", ".z)", ".w)"};
    bool has_offsets = false; // all have one, or none
    for (uint32_t i = 0; i < block->length && can_mark_registers(block); i++)
        has_offsets |= is_placed_explicitly(member_of(block, i));
    LayoutRules rules = {block->structure->packing, false};
    for (uint32_t i = 0, end = 0; i < block->length; i++) {
        const Member *member = member_of(block, i);
        hlsl_put_member(printer, block, i);
        if (has_offsets) {
            Layout layout = layout_of(member->type, member_rules(rules, member));
            uint32_t offset = place_member(member, layout, &end);
            put_numbered(printer, " : packoffset(c", offset / 16, components[offset / 4 % 4]);
        }
        put(printer, ";\n");
    }
}
