// Metal can't ask for the size of a buffer, so the application passes those that are needed.

#include "back/msl/msl.h"
#include "ir/layout.h"
#include "pass/rewrite.h"

typedef struct MslSizes {
    Module *module;
    Diagnostics *diagnostics;
    Type *block;
    Value global;
    VECTOR(Member) members;
    Map buffers; // to one more than the index of its member
} MslSizes;

// A place within a buffer that only members lead to.
typedef struct MslBufferPart {
    Value buffer;
    Value index; // in an array of buffers, or 0
    uint32_t offset;
    LayoutRules rules;
} MslBufferPart;

static MslBufferPart msl_find_buffer_part(const MslSizes *sizes, const Builder *builder,
                                          Value place) {
    const Type *type = type_of(builder, place);
    const Instruction *part = instruction_at(builder, value_kind(place) ? 0 : place);
    if (is_block(type) && part->op != OP_DEREFERENCE)
        return (MslBufferPart){part->count ? part->operands[0] : place,
                               part->operands[1],
                               0,
                               {type->structure->packing, false}};
    if (part->op != OP_MEMBER)
        refuse_in_target(sizes->diagnostics, builder->position, "MSL",
                         "way to find the length of this array");
    MslBufferPart whole = msl_find_buffer_part(sizes, builder, part->operands[0]);
    const Type *structure = type_of(builder, part->operands[0]);
    MslBufferPart found = whole;
    for (uint32_t i = 0, end = 0; i <= part->immediate; i++) {
        const Member *member = member_of(structure, i);
        found.rules = member_rules(whole.rules, member);
        found.offset =
            whole.offset + place_member(member, layout_of(member->type, found.rules), &end);
    }
    return found;
}

static void msl_add_sizes_buffer(MslSizes *sizes, Position position) {
    Module *module = sizes->module;
    sizes->block = struct_type_create(module, intern_string(&module->names, "BufferSizes"));
    sizes->block->structure->is_block = true;
    sizes->block->structure->packing = PACKING_STD430;
    sizes->global =
        add_global(module, &(Global){sizes->block, intern_string(&module->names, "buffer_sizes"),
                                     position, .space = SPACE_UNIFORM});
}

// The place of a buffer's size, or of the sizes of an array of buffers.
static Value msl_size_place(MslSizes *sizes, Builder *builder, Value buffer) {
    Module *module = sizes->module;
    if (!sizes->global)
        msl_add_sizes_buffer(sizes, builder->position);
    if (!map_get(&sizes->buffers, buffer)) {
        const Global *global = global_at(module, buffer);
        Member member = {with_innermost(module, global->type, U32_TYPE),
                         global->name ? global->name : global->type->structure->name,
                         .position = global->position};
        VECTOR_PUSH(module->arena, &sizes->members, member);
        map_add(module->arena, &sizes->buffers, buffer, sizes->members.count);
    }
    uint32_t index = map_get(&sizes->buffers, buffer) - 1;
    return build(builder, OP_MEMBER, sizes->members.items[index].type, index, &sizes->global, 1);
}

static Value msl_array_length(MslSizes *sizes, Builder *builder, Value array) {
    Module *module = sizes->module;
    MslBufferPart part = msl_find_buffer_part(sizes, builder, array);
    Value place = msl_size_place(sizes, builder, part.buffer);
    if (part.index)
        place = build_binary(builder, OP_ELEMENT, U32_TYPE, place, part.index);
    Value size = build_load(builder, place);
    if (part.offset) {
        Value offset = constant_u32(module, part.offset);
        size = build_binary(builder, OP_SUBTRACT, U32_TYPE,
                            build_binary(builder, OP_MAX, U32_TYPE, size, offset), offset);
    }
    uint32_t stride = layout_of(type_of(builder, array), part.rules).stride;
    return build_binary(builder, OP_DIVIDE, U32_TYPE, size, constant_u32(module, stride));
}

void msl_pass_buffer_sizes(Module *module, Diagnostics *diagnostics) {
    MslSizes sizes = {.module = module, .diagnostics = diagnostics};
    for (uint32_t i = 0; module_uses(module, OP_ARRAY_LENGTH) && i < module->functions.count; i++) {
        if (!function_uses(module->functions.items[i], OP_ARRAY_LENGTH))
            continue;
        Rewriter rewriter = rewrite_begin(module, module->functions.items[i]);
        for (Value old = 1; old < rewriter.old.code.count; old++) {
            const Instruction *instruction = rewrite_at(&rewriter, old);
            if (instruction->op != OP_ARRAY_LENGTH) {
                rewriter.renamed[old] = rewrite_copy(&rewriter, old);
                continue;
            }
            Value length = msl_array_length(&sizes, &rewriter.builder,
                                            rewritten_operand(&rewriter, instruction, 0));
            rewriter.renamed[old] =
                build_convert(&rewriter.builder, length, instruction->type->scalar);
        }
    }
    if (sizes.block)
        struct_type_define(sizes.block, sizes.members.items, sizes.members.count);
}
