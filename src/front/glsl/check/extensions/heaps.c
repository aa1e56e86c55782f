// Blocks that lie in descriptor heaps, and the types of the buffers that they describe.

#include "front/glsl/check/extensions/extensions.h"

void declare_buffer_type(Checker *checker, const Qualifiers *qualifiers, const Node *block,
                         const Node *instance) {
    uint64_t allowed =
        BIT64(KEY_BUFFER_TYPE) | BIT64(KEY_PACKING) | BIT64(KEY_ROW_MAJOR) | BIT64(KEY_ALIGN);
    uint64_t others = qualifiers->keys & ~allowed;
    note_unportable_at(checker, qualifiers->tokens[KEY_BUFFER_TYPE]);
    if (instance)
        error_at(checker, instance->token, CODE_INTERFACE, "a buffer's type has no instance name");
    else if (others)
        error_at(checker, qualifiers->tokens[lowest_bit(others)], CODE_LAYOUT,
                 "this does not apply to a buffer's type");
    const Type *type =
        check_described_block(checker, qualifiers, block, name_at(checker, block->token));
    declare(checker, block->token, SYMBOL_TYPE)->type = type;
}

// Members

// A block that is declared where it is used.
static const Type *inline_block_type(Checker *checker, Qualifiers *qualifiers, const Node *node) {
    const Type *type = ERROR_TYPE;
    if (!(STORAGES[qualifiers->storage].layouts & FOR_MEMORY))
        error_at(checker, qualifiers->token, CODE_QUALIFIER,
                 "a block in a heap must be 'uniform' or 'buffer'");
    else if (check_storage(checker, qualifiers, ON_BLOCK))
        type = check_described_block(checker, qualifiers, node,
                                     intern_string(checker->names, "Buffer"));
    qualifiers->keys = 0;
    qualifiers->traits = 0;
    return type;
}

const Type *heap_member_type(Checker *checker, Qualifiers *qualifiers, NodeId node) {
    if (node_at(checker, node)->kind == NODE_BLOCK)
        return inline_block_type(checker, qualifiers, node_at(checker, node));
    const Type *type = resolve_type(checker, node);
    const Type *inner = without_arrays(type);
    bool is_buffer = inner->kind == TYPE_BUFFER;
    uint32_t storages = BIT(STORAGE_RESOURCE_HEAP) | BIT(STORAGE_SAMPLER_HEAP);
    if (is_buffer)
        storages |= BIT(inner->length == SPACE_UNIFORM ? STORAGE_UNIFORM : STORAGE_BUFFER);
    allow_only(checker, qualifiers, storages,
               is_buffer || inner->kind == TYPE_IMAGE ? TRAITS_MEMORY : 0, 0,
               "this member of a heap");
    allow_layouts(checker, qualifiers, ON_MEMBER, FOR_HEAP, "a member of a heap");
    if (inner->kind == TYPE_IMAGE && image_dimension(inner) != DIMENSION_SUBPASS)
        return check_resource(checker, qualifiers, type, qualifiers->token);
    if (has_key(qualifiers, KEY_FORMAT))
        error_at(checker, qualifiers->tokens[KEY_FORMAT], CODE_LAYOUT,
                 "only an image has a format");
    else if (has_key(qualifiers, KEY_HEAP_STRIDE) &&
             (inner->kind == TYPE_STRUCT || !(inner->contains & CONTAINS_RESOURCE)))
        error_at(checker, qualifiers->tokens[KEY_HEAP_STRIDE], CODE_LAYOUT,
                 "only a descriptor can be given a size");
    return type;
}

// A part of a type that the heap cannot hold, or NULL.
static const Type *misplaced_part(const Type *type, Storage heap) {
    type = without_arrays(type);
    if (type->kind == TYPE_STRUCT) {
        const Type *part = NULL;
        for (uint32_t i = 0; i < type->length && !part; i++)
            part = misplaced_part(member_of(type, i)->type, heap);
        return part;
    }
    if (type->kind == TYPE_POINTER || (is_numeric(type) && !(type->contains & SCALARS_SUB_BYTE)))
        return NULL;
    bool is_image = type->kind == TYPE_IMAGE && type->image.usage != IMAGE_COMBINED &&
                    image_dimension(type) != DIMENSION_SUBPASS;
    bool belongs = heap == STORAGE_SAMPLER_HEAP ? type->kind == TYPE_SAMPLER
                                                : is_image || type->kind == TYPE_BUFFER ||
                                                      type->kind == TYPE_ACCELERATION_STRUCTURE;
    return belongs ? NULL : type;
}

bool check_heap_member_type(Checker *checker, Storage heap, const Type *type, uint32_t token) {
    const Type *part = misplaced_part(type, heap);
    if (part)
        error_at(checker, token, CODE_INVALID_TYPE, "a '%s' block cannot hold '%s'",
                 STORAGES[heap].name, type_name(checker, part));
    else if (type->kind == TYPE_ARRAY && type->element->contains & CONTAINS_UNSIZED_ARRAY)
        error_about(checker, token, CODE_ARRAY_SIZE, "needs a size");
    else
        return true;
    return false;
}

// Blocks

// The expression is checked for what it names, and its code is dropped.
static void read_heap_offset(Checker *checker, Global *global, NodeId node) {
    Function *function = checker->builder.function;
    uint32_t start = function->code.count;
    Operand offset = check_expression(checker, node);
    const Instruction *made =
        value_kind(offset.value) == VALUE_INSTRUCTION ? &function->code.items[offset.value] : NULL;
    bool is_member = made && made->op == OP_MEMBER && value_kind(made->operands[0]) == VALUE_GLOBAL;
    bool is_unchanging = offset.space == SPACE_PUSH_CONSTANT || offset.space == SPACE_UNIFORM ||
                         (offset.space == SPACE_STORAGE && offset.traits & TRAIT_READ_ONLY);
    function->code.count = start;
    if (is_faulty(&offset))
        return;
    if (offset.type != U32_TYPE && offset.type != I32_TYPE) {
        error_in(checker, node, CODE_LAYOUT, "the offset must be 'int' or 'uint', not '%s'",
                 type_name(checker, offset.type));
    } else if (is_known(checker->module, offset.value) &&
               integer_of(checker->module, offset.value) < 0) {
        error_in(checker, node, CODE_LAYOUT, "the offset cannot be negative");
    } else if (is_constant(offset.value)) {
        global->heap_offset = offset.value;
    } else if (is_member && is_unchanging) {
        global->heap_offset = made->operands[0];
        global->heap_offset_member = made->immediate;
    } else {
        error_in(checker, node, CODE_LAYOUT,
                 "the offset must be a constant, or a member of a block that cannot be written");
    }
}

void check_heap_global(Checker *checker, const Qualifiers *qualifiers, Global *global,
                       uint32_t token) {
    note_unportable_at(checker, qualifier_token(checker, qualifiers, CLASS_STORAGE, UINT32_MAX));
    if (!is_heap_space(global->space))
        error_at(checker, token, CODE_INVALID_TYPE, "only a member of a heap can be a buffer");
    else if (!is_block(global->type))
        error_at(checker, token, CODE_INTERFACE, "what is '%s' must be one block",
                 STORAGES[qualifiers->storage].name);
    else if (has_key(qualifiers, KEY_HEAP_OFFSET))
        read_heap_offset(checker, global, qualifiers->values[KEY_HEAP_OFFSET]);
}

Operand open_buffer(Checker *checker, Operand descriptor) {
    const Type *block = descriptor.type->element;
    uint32_t traits = descriptor.traits & TRAITS_MEMORY;
    return (Operand){
        .type = block,
        .value = build(&checker->builder, OP_DEREFERENCE, block, traits, &descriptor.value, 1),
        .node = descriptor.node,
        .traits = traits,
        .flags = IS_PLACE,
        .space = (uint8_t)descriptor.type->length};
}
