// Struct declarations, and their layout.

#include "front/wgsl/check/checker.h"

static const Type *member_type(WgslChecker *checker, const Node *field, bool is_last) {
    const Type *type = wgsl_type(checker, field->a);
    if (type == ERROR_TYPE)
        return type;
    if (!wgsl_is_plain(type) || type->contains & CONTAINS_SPECIALIZED_ARRAY)
        return wgsl_error(checker, field->a, CODE_INVALID_TYPE, "a struct cannot hold '%s'",
                          wgsl_type_name(checker, type))
            .type;
    if (type->contains & CONTAINS_UNSIZED_ARRAY && (!is_last || type->kind != TYPE_ARRAY))
        return wgsl_error(checker, field->a, CODE_INVALID_TYPE,
                          "an array that is sized at run time can only be the last member of the "
                          "outermost struct")
            .type;
    return type;
}

// The size and the alignment that a member takes.
static Layout member_layout(WgslChecker *checker, const WgslAttributes *attributes,
                            const Type *type) {
    Layout layout = wgsl_layout(type);
    NodeId align = attributes->of[WGSL_AT_ALIGN];
    int64_t alignment = wgsl_attribute_number(checker, align, 1, UINT32_MAX);
    if (alignment > 0 && !is_power_of_two((uint64_t)alignment))
        wgsl_error(checker, align, CODE_LAYOUT, "an alignment must be a power of two");
    else if (alignment > 0 && alignment < layout.alignment)
        wgsl_error(checker, align, CODE_LAYOUT, "'%s' must be aligned to a multiple of %u bytes",
                   wgsl_type_name(checker, type), layout.alignment);
    else if (alignment > 0)
        layout.alignment = (uint32_t)alignment;

    NodeId sized = attributes->of[WGSL_AT_SIZE];
    int64_t size = wgsl_attribute_number(checker, sized, 1, UINT32_MAX);
    if (size > 0 && is_unsized_array(type))
        wgsl_error(checker, sized, CODE_LAYOUT,
                   "an array that is sized at run time takes no '@size'");
    else if (size > 0 && size < layout.size)
        wgsl_error(checker, sized, CODE_LAYOUT, "'%s' takes at least %u bytes",
                   wgsl_type_name(checker, type), layout.size);
    else if (size > 0)
        layout.size = (uint32_t)size;
    return layout;
}

// Dual-source blending takes exactly two outputs, of one type, at location 0.
static void check_blend_sources(WgslChecker *checker, const WgslInterface *members,
                                uint32_t count) {
    const WgslInterface *sources[2] = {0};
    const WgslInterface *plain = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const Attributes *attributes = &members[i].attributes;
        if (has_slot(attributes, SLOT_INDEX))
            sources[attributes->numbers[SLOT_INDEX]] = &members[i];
        else if (has_slot(attributes, SLOT_LOCATION))
            plain = &members[i];
    }
    if (!sources[0] && !sources[1])
        return;
    if (plain || !sources[0] || !sources[1])
        wgsl_error_at(
            checker, plain ? plain->token : sources[!sources[0]]->token, CODE_INTERFACE,
            "with '@blend_src', a struct has exactly two locations: one for each source, 0 and 1");
    else if (sources[0]->type != sources[1]->type)
        wgsl_error_at(checker, (sources[0] > sources[1] ? sources[0] : sources[1])->token,
                      CODE_INTERFACE, "both blend sources must have one type");
}

static void check_member_name(WgslChecker *checker, uint32_t token, Map *names) {
    uint32_t earlier = map_claim(checker->arena, names, checker->tokens[token].name, token);
    if (!earlier)
        return;
    wgsl_error_at(checker, token, CODE_REDECLARED, "this struct has a member '%s' already",
                  wgsl_text(checker, token));
    wgsl_note_at(checker, earlier, "the first is here");
}

// What the members come to so far.
typedef struct StructSoFar {
    Member *members;
    WgslInterface *interfaces;
    Map names;
    Map slots;
    uint64_t end;
    uint32_t alignment;
} StructSoFar;

static bool add_wgsl_member(WgslChecker *checker, NodeList fields, uint32_t index,
                            StructSoFar *whole) {
    uint32_t allowed = WGSL_INTERFACE_ATTRIBUTES | BIT(WGSL_AT_BLEND_SOURCE) | BIT(WGSL_AT_ALIGN) |
                       BIT(WGSL_AT_SIZE);
    WgslAttributes attributes =
        wgsl_read_attributes(checker, fields.items[index], allowed, "a member");
    const Node *field =
        wgsl_node(checker, wgsl_bare_node(&checker->unit->ast, fields.items[index]));
    check_member_name(checker, field->token, &whole->names);
    const Type *type = member_type(checker, field, index + 1 == fields.count);
    if (type == ERROR_TYPE)
        return false;
    whole->interfaces[index] = wgsl_read_interface(checker, &attributes, type, field->token);
    const Attributes *slots = &whole->interfaces[index].attributes;
    if (has_slot(slots, SLOT_LOCATION) &&
        has_slot(slots, SLOT_INDEX) == (attributes.of[WGSL_AT_BLEND_SOURCE] != 0))
        wgsl_claim_slot(checker, &whole->interfaces[index], &whole->slots);

    Layout layout = member_layout(checker, &attributes, type);
    uint64_t offset = round_up(whole->end, layout.alignment);
    whole->end = offset + layout.size;
    whole->alignment = max_u32(whole->alignment, layout.alignment);
    const Token *name = &checker->tokens[field->token];
    whole->members[index] = (Member){.type = type, .name = name->name, .position = name->position};
    if (checker->unit->options.is_for_wgsl) {
        whole->members[index].attributes = *slots;
        whole->members[index].attributes.built_in =
            WGSL_VALUES[whole->interfaces[index].value].built_in;
    }
    set_slot(&whole->members[index].attributes, SLOT_OFFSET, saturate_u32(offset));
    return true;
}

void wgsl_check_struct(WgslChecker *checker, const Node *node) {
    NodeList fields = wgsl_list(checker, node->a);
    StructSoFar whole = {.members = NEW_ARRAY(checker->arena, Member, fields.count),
                         .interfaces = NEW_ARRAY(checker->arena, WgslInterface, fields.count)};
    uint32_t error_count = checker->diagnostics->error_count;
    bool is_sound = true;
    for (uint32_t i = 0; i < fields.count; i++)
        is_sound &= add_wgsl_member(checker, fields, i, &whole);
    if (!is_sound)
        return;
    if (checker->diagnostics->error_count == error_count)
        check_blend_sources(checker, whole.interfaces, fields.count);

    Type *type = struct_type_create(checker->module, checker->tokens[node->token].name);
    struct_type_define(type, whole.members, fields.count);
    uint64_t size = round_up(whole.end, whole.alignment);
    if (size >= UINT32_MAX || fields.count > MAX_STRUCT_MEMBERS || type->weight > MAX_TYPE_WEIGHT ||
        type->depth > wgsl_deepest_type(checker)) {
        wgsl_error_at(checker, node->token, CODE_LIMIT,
                      "a struct has less than 4 GiB, at most %d members, %d with the nested ones, "
                      "and %u levels",
                      MAX_STRUCT_MEMBERS, MAX_TYPE_WEIGHT, wgsl_deepest_type(checker));
        return;
    }
    Structure *structure = type->structure;
    structure->fixed_size = (uint32_t)size;
    structure->fixed_alignment = whole.alignment;
    // One that is sized at run time can be nothing but the whole of a buffer.
    structure->is_block = type->contains & CONTAINS_UNSIZED_ARRAY;
    structure->packing = structure->is_block ? PACKING_STD430 : PACKING_NONE;
    VECTOR_PUSH(checker->arena, &checker->interfaces, whole.interfaces);
    map_add(checker->arena, &checker->interface_indexes, type->id, checker->interfaces.count);
    checker->declaration->symbol.operand.type = type;
    checker->declaration->symbol.kind = WGSL_SYMBOL_TYPE;
}
