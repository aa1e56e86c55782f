// Metal can't ask for the size of a buffer, so the application passes those that are needed.

#include "back/msl/msl.h"
#include "ir/layout.h"
#include "pass/idioms.h"
#include "pass/rewrite.h"

// Where the array that ends a buffer lies.
typedef struct MslOpenArray {
    uint32_t offset;
    uint32_t stride;
} MslOpenArray;

typedef struct MslSizes {
    Module *module;
    Diagnostics *diagnostics;
    Type *block;
    Value global;
    VECTOR(Member) members;
    VECTOR(MslOpenArray) arrays; // for each member
    Map buffers;                 // to one more than the index of its member
} MslSizes;

static MslOpenArray msl_find_open_array(const Type *type) {
    LayoutRules rules = {type->structure->packing, false};
    uint32_t offset = 0;
    for (; type->kind == TYPE_STRUCT; type = member_of(type, type->length - 1)->type) {
        uint32_t start = 0;
        for (uint32_t i = 0, end = 0; i < type->length; i++) {
            const Member *member = member_of(type, i);
            start =
                place_member(member, layout_of(member->type, member_rules(rules, member)), &end);
        }
        offset += start;
        rules = member_rules(rules, member_of(type, type->length - 1));
    }
    return (MslOpenArray){offset, layout_of(type, rules).stride};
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

// The index of the member that holds a buffer's size, or the sizes of an array of buffers.
static uint32_t msl_size_member(MslSizes *sizes, Value buffer) {
    Module *module = sizes->module;
    if (!map_get(&sizes->buffers, buffer)) {
        const Global *global = global_at(module, buffer);
        Member member = {.type = with_innermost(module, global->type, U32_TYPE),
                         .name = global->name ? global->name : global->type->structure->name,
                         .position = global->position};
        VECTOR_PUSH(module->arena, &sizes->members, member);
        VECTOR_PUSH(module->arena, &sizes->arrays,
                    msl_find_open_array(without_arrays(global->type)));
        map_add(module->arena, &sizes->buffers, buffer, sizes->members.count);
    }
    return map_get(&sizes->buffers, buffer) - 1;
}

static Value msl_array_length(MslSizes *sizes, Builder *builder, Value place) {
    Module *module = sizes->module;
    Value index = 0; // in an array of buffers
    while (value_kind(place) == VALUE_INSTRUCTION) {
        const Instruction *part = instruction_at(builder, place);
        if (part->op != OP_MEMBER && (part->op != OP_ELEMENT || index))
            refuse_in_target(sizes->diagnostics, builder->position, "MSL",
                             "way to find the length of this array");
        index = part->operands[1];
        place = part->operands[0];
    }
    if (!sizes->global)
        msl_add_sizes_buffer(sizes, builder->position);
    uint32_t member = msl_size_member(sizes, place);
    assert(member < sizes->members.count);
    MslOpenArray array = sizes->arrays.items[member];
    place = build(builder, OP_MEMBER, sizes->members.items[member].type, member, &sizes->global, 1);
    if (index)
        place = build_element_place(builder, place, index);
    Value size = build_load(builder, place);
    if (array.offset)
        size = build_with_number(builder, OP_MAX, size, array.offset);
    size = build_with_number(builder, OP_SUBTRACT, size, array.offset);
    return build_binary(builder, OP_DIVIDE, U32_TYPE, size, constant_u32(module, array.stride));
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
