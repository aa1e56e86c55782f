// Structs and interface blocks.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"
#include "front/members.h"
#include "ir/layout.h"

// Of the memory qualifiers, these are true of a uniform block or harmless on one.
enum {
    UNIFORM_TRAITS =
        TRAIT_PRECISE | TRAIT_READ_ONLY | TRAIT_RESTRICT | TRAIT_NON_PRIVATE | TRAIT_NONTEMPORAL
};

typedef struct Members {
    VECTOR(Member) list;
    U32Vector tokens;
    Map index;
    const Qualifiers *block; // NULL in a struct
    bool is_built_in;
} Members;

static bool is_memory_block(const Qualifiers *block) {
    return block && STORAGES[block->storage].layouts & FOR_LAID_OUT;
}

static bool is_heap_block(const Qualifiers *block) {
    return STORAGES[block->storage].layouts & FOR_HEAP;
}

static const Qualifiers *memory_defaults(const Checker *checker, const Qualifiers *block) {
    return &checker->defaults[memory_defaults_of(block->storage)];
}

static void check_member_qualifiers(Checker *checker, Qualifiers *qualifiers,
                                    const Qualifiers *block) {
    if (!block) {
        allow_only(checker, qualifiers, 0, TRAIT_PRECISE, 0, "a member of a struct");
        allow_layouts(checker, qualifiers, ON_MEMBER, 0, "a member of a struct");
        return;
    }
    uint32_t traits = block->storage == STORAGE_UNIFORM ? UNIFORM_TRAITS
                                                        : allowed_traits(checker, block->storage);
    allow_only(checker, qualifiers, BIT(block->storage), traits,
               traits & TRAIT_FLAT ? MARK_SMOOTH : 0, "a member of this block");
    qualifiers->storage = block->storage;
    allow_layouts(checker, qualifiers, ON_MEMBER,
                  STORAGES[block->storage].layouts & ~(uint32_t)FOR_RAY_DATA, "a block's member");
    if (block->storage == STORAGE_UNIFORM && has_key(qualifiers, KEY_LOCATION))
        error_at(checker, qualifiers->tokens[KEY_LOCATION], CODE_LAYOUT,
                 "a member of a block of uniforms has no location");
    if (under(checker, UNDER_GL_DRIVER))
        check_driver_qualifiers(checker, qualifiers, ON_MEMBER);
    if (has_key(qualifiers, KEY_FORMAT))
        error_at(checker, qualifiers->tokens[KEY_FORMAT], CODE_LAYOUT,
                 "only an image has a format");
    if (has_key(qualifiers, KEY_XFB_STRIDE))
        set_feedback_stride(checker, qualifiers,
                            key_or(qualifiers, KEY_XFB_BUFFER, feedback_buffer(checker, block)));
}

static Attributes member_attributes(Checker *checker, const Qualifiers *qualifiers,
                                    const Qualifiers *block, Precision precision) {
    Attributes attributes = attributes_from(qualifiers, precision);
    if (!block)
        return attributes;
    // What is said of the block is said of each member, unless the member says otherwise.
    bool interpolates_itself =
        attributes.traits & (TRAIT_FLAT | TRAIT_NO_PERSPECTIVE) || qualifiers->marks & MARK_SMOOTH;
    attributes.traits |=
        block->traits & ~(interpolates_itself ? (uint32_t)(TRAIT_FLAT | TRAIT_NO_PERSPECTIVE) : 0);
    if (!is_memory_block(block) && !is_heap_block(block))
        return attributes;
    if (key_or(qualifiers, KEY_ROW_MAJOR,
               key_or(block, KEY_ROW_MAJOR,
                      key_or(memory_defaults(checker, block), KEY_ROW_MAJOR, 0))))
        attributes.traits |= TRAIT_ROW_MAJOR;
    if (has_key(block, KEY_ALIGN) && !has_key(qualifiers, KEY_ALIGN))
        set_slot(&attributes, SLOT_ALIGN, block->values[KEY_ALIGN]);
    return attributes;
}

static bool check_member_type(Checker *checker, const Members *members, const Type *type,
                              uint32_t traits, uint32_t token) {
    const Qualifiers *block = members->block;
    if (!check_is_storable(checker, type, token))
        return false;
    if (block && is_heap_block(block))
        return check_heap_member_type(checker, block->storage, type, token);
    if (type->contains & (block ? CONTAINS_OPAQUE | CONTAINS_COOPERATIVE | SCALARS_SUB_BYTE
                                : CONTAINS_RAY_OBJECT) ||
        without_arrays(type)->kind == TYPE_COUNTER || is_attachment(without_arrays(type))) {
        error_at(checker, token, CODE_INVALID_TYPE, "a %s cannot hold '%s'",
                 block ? "block" : "struct", type_name(checker, type));
        return false;
    }
    if (block && block->storage == STORAGE_TASK_BLOCK && type->contains & BIT(SCALAR_BOOL))
        error_at(checker, token, CODE_INTERFACE, "a 'taskNV' block cannot hold a 'bool'");
    if (type->contains & CONTAINS_UNSIZED_ARRAY &&
        !(members->is_built_in && traits & TRAIT_PER_VIEW) &&
        (!block || type->element->contains & CONTAINS_UNSIZED_ARRAY)) {
        error_about(checker, token, CODE_ARRAY_SIZE, "needs a size");
        return false;
    }
    if (block && !members->is_built_in &&
        (block->storage == STORAGE_IN || block->storage == STORAGE_OUT))
        check_varying_type(checker, type, block->storage, traits, token, true);
    return true;
}

static void add_member(Checker *checker, Members *members, const Type *type,
                       const Attributes *attributes, uint32_t token) {
    Name name = name_at(checker, token);
    if (members->list.count == MAX_STRUCT_MEMBERS)
        report_fatal(checker->diagnostics, token_span(checker->unit, token), CODE_LIMIT,
                     "a struct or block may have %d members at most", MAX_STRUCT_MEMBERS);
    uint32_t count = members->list.count;
    uint32_t earlier =
        find_member(checker->arena, &members->index, 0, members->list.items, count, name);
    if (earlier < count) {
        error_at(checker, token, CODE_REDECLARED, "there is already a member named '%s'",
                 text_at(checker, token));
        note_at(checker, members->tokens.items[earlier], "it is here");
        return;
    }
    if (attributes->traits & TRAIT_PER_VIEW)
        type = size_views(checker, type, token);
    if ((!members->is_built_in && !check_name_is_allowed(checker, token)) ||
        !check_member_type(checker, members, type, varying_traits(checker, attributes), token)) {
        name_entry(checker->names, name)->is_excused = true;
        return;
    }
    VECTOR_PUSH(checker->arena, &members->list,
                (Member){type, name, checker->tokens[token].position, *attributes, 0});
    VECTOR_PUSH(checker->arena, &members->tokens, token);
}

static bool defines_type(const Checker *checker, NodeId type) {
    NodeKind kind = node_at(checker, without_indexes(checker, type))->kind;
    return kind == NODE_STRUCT || kind == NODE_BLOCK;
}

static void read_member_declaration(Checker *checker, Members *members, const Node *node) {
    const Node *full_type = node_at(checker, node->a);
    if (node->kind != NODE_DECLARATION || !full_type->b || !node->b) {
        if (node->kind != NODE_ERROR)
            error_at(checker, node->token, CODE_SYNTAX,
                     "expected a member, with a type and a name");
        return;
    }
    Qualifiers qualifiers;
    read_qualifiers(checker, full_type, &qualifiers);
    bool is_in_heap = members->block && is_heap_block(members->block);
    if (qualifiers.nodes.count && !is_in_heap)
        check_member_qualifiers(checker, &qualifiers, members->block);
    const Type *type = ERROR_TYPE;
    if (is_in_heap && node_at(checker, full_type->b)->kind != NODE_STRUCT)
        type = heap_member_type(checker, &qualifiers, full_type->b);
    else if (defines_type(checker, full_type->b) &&
             (checker->language.version != 110 || members->block))
        error_at(checker, node->token, CODE_INVALID_TYPE,
                 "a struct cannot be defined inside a struct or a block");
    else
        type = resolve_value_type(checker, &qualifiers, full_type->b);
    if (UNLIKELY(type->contains & CONTAINS_HANDLE))
        check_handle_member(checker, type, node->token);
    Precision precision =
        members->is_built_in ? PRECISION_HIGH : settle_precision(checker, &qualifiers, type);
    Attributes attributes = member_attributes(checker, &qualifiers, members->block, precision);
    if (attributes.annotations && !members->is_built_in)
        check_annotations_suit(checker, attributes.annotations, BUILT_IN_NONE);

    NodeList declarators = list_at(checker, node->b);
    for (uint32_t i = 0; i < declarators.count; i++) {
        const Node *declarator = node_at(checker, declarators.items[i]);
        if (declarator->b)
            error_in(checker, declarator->b, CODE_INITIALIZER,
                     "a member cannot have an initializer");
        add_member(checker, members, declarator_type(checker, type, declarator), &attributes,
                   declarator->token);
    }
}

static void read_members(Checker *checker, Members *members, const Node *node, Type *type) {
    NodeList declarations = list_at(checker, node->a);
    // Most declarations have one name, and then this is exact.
    members->list.items = arena_array(checker->arena, declarations.count, sizeof(Member));
    members->list.capacity = declarations.count;
    members->tokens = (U32Vector){arena_array(checker->arena, declarations.count, sizeof(uint32_t)),
                                  0, declarations.count};
    for (uint32_t i = 0; i < declarations.count; i++) {
        const Node *declaration = node_at(checker, declarations.items[i]);
        uint32_t before = members->list.count;
        read_member_declaration(checker, members, declaration);
        type->structure->is_incomplete |=
            declaration->kind != NODE_DECLARATION ||
            members->list.count - before != list_at(checker, declaration->b).count;
    }
    struct_type_define(type, members->list.items, members->list.count);
}

NO_INLINE const Type *check_struct(Checker *checker, const Node *node) {
    bool has_name = checker->tokens[node->token].kind == TOKEN_NAME;
    Type *structure =
        struct_type_create(checker->module, has_name ? name_at(checker, node->token) : 0);
    read_members(checker, &(Members){0}, node, structure);
    const Type *type =
        structure->length ? within_limits(checker, structure, node->token) : ERROR_TYPE;
    if (checker->earlier_units && type != ERROR_TYPE && is_at_file_scope(checker))
        type = shared_struct(checker, type);
    if (has_name)
        declare(checker, node->token, SYMBOL_TYPE)->type = type;
    return type;
}

uint32_t member_index(const Type *structure, Name name) {
    uint32_t index = 0;
    while (index < structure->length && member_of(structure, index)->name != name)
        index++;
    return index;
}

Type *changeable_type(const Checker *checker, const Type *type) {
    return checker->module->types.items[type->id - FIRST_MODULE_TYPE];
}

uint32_t member_token(const Checker *checker, const Member *member, uint32_t block_token) {
    uint32_t token = block_token;
    while (checker->tokens[token].position != member->position ||
           name_at(checker, token) != member->name)
        token++;
    return token;
}

// Memory

static Packing block_packing(Checker *checker, const Qualifiers *block) {
    if (has_key(block, KEY_PUSH_CONSTANT) || has_key(block, KEY_SHADER_RECORD) ||
        block->storage == STORAGE_TASK_BLOCK)
        return key_or(block, KEY_PACKING, PACKING_STD430);
    bool is_uniform = block->storage == STORAGE_UNIFORM;
    Packing usual = under(checker, UNDER_GL_DRIVER) && block->storage != STORAGE_SHARED
                        ? PACKING_SHARED
                    : is_uniform ? PACKING_STD140
                                 : PACKING_STD430;
    Packing packing =
        key_or(block, KEY_PACKING, key_or(memory_defaults(checker, block), KEY_PACKING, usual));
    if (is_uniform && packing == PACKING_STD430)
        require(checker, FEATURE_SCALAR_LAYOUT,
                has_key(block, KEY_PACKING) ? block->tokens[KEY_PACKING] : block->token,
                "'std430' on a uniform block");
    return packing;
}

// For SPIR-V, offsets may come in any order, but members may not overlap.
static void check_offsets(Checker *checker, const Members *members, Packing packing) {
    uint32_t *bounds = arena_array(checker->arena, members->list.count, 2 * sizeof *bounds);
    uint32_t end = 0;
    uint32_t furthest = 0;
    for (size_t i = 0; i < members->list.count; i++) {
        const Member *member = &members->list.items[i];
        uint32_t token = members->tokens.items[i];
        Layout layout =
            layout_of(member->type, member_rules((LayoutRules){(uint8_t)packing, false}, member));
        uint32_t offset = place_member(member, layout, &end);
        bounds[2 * i] = offset;
        bounds[2 * i + 1] = end;
        if (end > INT32_MAX || layout.stride > INT32_MAX) {
            error_at(checker, token, CODE_LIMIT, "the block is larger than the limit of 2 GiB");
            return;
        }
        if (has_slot(&member->attributes, SLOT_OFFSET) &&
            member->attributes.numbers[SLOT_OFFSET] % layout.alignment)
            error_at(checker, token, CODE_LAYOUT, "the offset of '%s' must be a multiple of %u",
                     text_at(checker, token), layout.alignment);
        if (offset < furthest && under(checker, UNDER_GL_DRIVER)) {
            error_at(checker, token, CODE_OVERLAP,
                     "in OpenGL, '%s' must lie after the members before it",
                     text_at(checker, token));
            note_at(checker, members->tokens.items[i - 1], "the last of them is here");
            return;
        }
        for (size_t j = 0; j < i && offset < furthest; j++) {
            if (offset < bounds[2 * j + 1] && (bounds[2 * j] < end || layout.size == 0)) {
                error_about(checker, token, CODE_OVERLAP, "overlaps another member");
                note_at(checker, members->tokens.items[j], "the other is here");
                return;
            }
        }
        furthest = max_u32(furthest, end);
    }
}

static bool has_explicit_offset(const Members *members) {
    for (uint32_t i = 0; i < members->list.count; i++) {
        if (has_slot(&members->list.items[i].attributes, SLOT_OFFSET))
            return true;
    }
    return false;
}

static void settle_packing(Checker *checker, const Members *members, Structure *block) {
    Packing packing = block_packing(checker, members->block);
    bool is_open = packing >= PACKING_SHARED;
    block->packing = (uint8_t)(is_open ? PACKING_STD140 : packing);
    block->open_packing = (uint8_t)(is_open ? packing : PACKING_NONE);
    for (uint32_t i = 0; is_open && i < members->list.count; i++) {
        if (members->list.items[i].attributes.filled & (BIT(SLOT_OFFSET) | BIT(SLOT_ALIGN)))
            error_at(checker, members->tokens.items[i], CODE_LAYOUT,
                     "'offset' and 'align' need the block to be 'std140' or 'std430'");
    }
    check_offsets(checker, members, block->packing);
}

// The last member of a buffer is sized at run time, and other unsized arrays by their use.
static void track_member_arrays(Checker *checker, const Members *members) {
    for (uint32_t i = 0; i < members->list.count; i++) {
        Member *member = &members->list.items[i];
        uint32_t token = members->tokens.items[i];
        if (!is_unsized_array(member->type) ||
            ((members->block->storage == STORAGE_BUFFER || is_heap_block(members->block)) &&
             i + 1 == members->list.count))
            continue;
        if (checker->language.is_es || is_heap_block(members->block))
            error_at(checker, token, CODE_ARRAY_SIZE,
                     "only the last member of a buffer can lack a size");
        else if (has_explicit_offset(members)) // they were checked for overlaps already
            error_at(checker, token, CODE_ARRAY_SIZE,
                     "in a block with explicit offsets, this array needs a size");
        else
            track_array(checker, (ImplicitArray){.type = &member->type, .token = token});
    }
}

const Type *check_described_block(Checker *checker, const Qualifiers *qualifiers, const Node *node,
                                  Name name) {
    Members members = {.block = qualifiers};
    Type *block = struct_type_create(checker->module, name);
    block->structure->is_block = true;
    block->structure->alignment = key_or(qualifiers, KEY_REFERENCE_ALIGN, 16);
    read_members(checker, &members, node, block);
    if (!block->length || within_limits(checker, block, node->token) == ERROR_TYPE)
        return ERROR_TYPE;
    settle_packing(checker, &members, block->structure);
    track_member_arrays(checker, &members);
    return has_key(qualifiers, KEY_REFERENCE)
               ? pointer_type(checker->module, block)
               : buffer_type(checker->module, block, STORAGES[qualifiers->storage].space);
}

// Names

// A reference's block, declared now or ahead, that has no members yet.
static Type *reference_block(Checker *checker, uint32_t token) {
    Type *shared = checker->earlier_units ? shared_reference_block(checker, token) : NULL;
    if (shared)
        return shared;
    const Symbol *earlier = find_symbol(checker, name_at(checker, token));
    if (earlier && earlier->kind == SYMBOL_TYPE && earlier->type->kind == TYPE_POINTER &&
        earlier->type->element->length == 0)
        return changeable_type(checker, earlier->type->element);
    Type *block = struct_type_create(checker->module, name_at(checker, token));
    block->structure->is_block = true;
    declare(checker, token, SYMBOL_TYPE)->type = pointer_type(checker->module, block);
    return block;
}

void declare_reference_ahead(Checker *checker, uint32_t token) {
    const Symbol *earlier = find_symbol(checker, name_at(checker, token));
    if (!earlier || earlier->kind != SYMBOL_TYPE || earlier->type->kind != TYPE_POINTER)
        reference_block(checker, token);
}

// Blocks of different storages may share a name.
static void declare_block_name(Checker *checker, uint32_t token, Storage storage) {
    Symbol *symbol = find_symbol(checker, name_at(checker, token));
    if (!symbol || symbol->kind != SYMBOL_BLOCK)
        symbol = declare(checker, token, SYMBOL_BLOCK);
    else if (symbol->block_storages >> storage & 1)
        report_redeclaration(checker, token, symbol);
    symbol->block_storages |= BIT(storage);
}

// A name that a block declares is far from the block's start, so the error points at both.
static bool check_name_is_free(Checker *checker, uint32_t block_token, uint32_t token) {
    const Symbol *earlier = find_symbol(checker, name_at(checker, token));
    if (!earlier || earlier->binding.depth != checker->scopes.depth ||
        earlier->kind == SYMBOL_FAULTY)
        return true;
    error_at(checker, block_token, CODE_REDECLARED,
             "this block declares '%s', which is already declared", text_at(checker, token));
    note_at(checker, token, "the block has the name here");
    note_at(checker, earlier->token, "it was declared here");
    return false;
}

// `instance` is the token of its name, or 0.
static void declare_instance(Checker *checker, const Members *members, const Type *type,
                             uint32_t block_token, uint32_t instance) {
    Value place = 0;
    if (type != ERROR_TYPE)
        place = declare_interface(checker, members->block, type, block_token,
                                  instance ? name_at(checker, instance) : 0);
    if (instance) {
        declare(checker, instance, place ? SYMBOL_VALUE : SYMBOL_FAULTY)->value = place;
        return;
    }
    for (uint32_t i = 0; i < members->list.count; i++) {
        if (!check_name_is_free(checker, block_token, members->tokens.items[i]))
            continue;
        Symbol *symbol =
            declare(checker, members->tokens.items[i], place ? SYMBOL_MEMBER : SYMBOL_FAULTY);
        symbol->value = place;
        symbol->member = i;
    }
}

static bool check_block_storage(Checker *checker, Qualifiers *qualifiers, uint32_t token) {
    if (qualifiers->marks & MARK_TASK && !adopt_task_block(checker, qualifiers, token))
        return false;
    Storage storage = qualifiers->storage;
    if (!is_at_file_scope(checker)) {
        error_at(checker, token, CODE_INTERFACE, "a block must be declared at file scope");
    } else if (!storage || storage == STORAGE_TILE_IMAGE || storage == STORAGE_TASK_PAYLOAD) {
        error_at(checker, token, CODE_INTERFACE,
                 "a block must be 'uniform', 'buffer', 'in' or 'out'");
    } else if ((storage == STORAGE_IN && in_stage(checker, VERT)) ||
               (storage == STORAGE_OUT && in_stage(checker, FRAG))) {
        error_at(checker, token, CODE_STAGE, "a %s shader cannot have an '%s' block",
                 stage_long_name(checker->stage), STORAGES[storage].name);
    } else if (check_storage(checker, qualifiers, ON_BLOCK)) {
        if (storage == STORAGE_IN || storage == STORAGE_OUT)
            require(checker, FEATURE_IO_BLOCKS, token, "a block of inputs or outputs");
        if (storage == STORAGE_UNIFORM &&
            require(checker, FEATURE_UNIFORM_BLOCKS, token, "a block of uniforms"))
            allow_only(checker, qualifiers, UINT32_MAX, UNIFORM_TRAITS, UINT32_MAX,
                       "a uniform block");
        if (storage == STORAGE_SHARED)
            require(checker, FEATURE_SHARED_BLOCKS, token, "a 'shared' block");
        if (checker->language.is_es && storage <= STORAGE_OUT)
            allow_only(checker, qualifiers, UINT32_MAX,
                       ~(uint32_t)(TRAITS_OF_INTERPOLATION | TRAIT_INVARIANT), 0,
                       "a block in GLSL ES");
        if (qualifiers->precision)
            error_at(checker, qualifiers->token, CODE_PRECISION, "a block cannot have a precision");
        return true;
    }
    return false;
}

void check_block(Checker *checker, const Node *declaration, Qualifiers *qualifiers) {
    const Node *node = node_at(checker, node_at(checker, declaration->a)->b);
    NodeList declarators = list_at(checker, declaration->b);
    const Node *instance = declarators.count ? node_at(checker, declarators.items[0]) : NULL;
    if (instance && (declarators.count > 1 || instance->b))
        error_at(checker, instance->token, CODE_SYNTAX,
                 "a block has one name at most, and no initializer");
    bool is_reference = has_key(qualifiers, KEY_REFERENCE); // even where that is misplaced
    bool is_sound = check_block_storage(checker, qualifiers, node->token);
    bool has_name = checker->tokens[node->token].kind == TOKEN_NAME;
    if (!has_name && !is_heap_block(qualifiers)) {
        error_at(checker, node->token + 1, CODE_SYNTAX, "a block needs a name before its '{'");
        return;
    }
    if (is_sound && has_key(qualifiers, KEY_BUFFER_TYPE)) {
        declare_buffer_type(checker, qualifiers, node, instance);
        return;
    }

    Members members = {.block = qualifiers,
                       .is_built_in =
                           has_name && memcmp(text_at(checker, node->token), "gl_", 3) == 0};
    is_reference &= is_sound;
    Type *block =
        is_reference
            ? reference_block(checker, node->token)
            : struct_type_create(checker->module, has_name ? name_at(checker, node->token)
                                                           : intern_string(checker->names, "Heap"));
    block->structure->is_block = true;
    block->structure->alignment = key_or(qualifiers, KEY_REFERENCE_ALIGN, 16);
    if (has_key(qualifiers, KEY_REFERENCE_ALIGN) && !is_reference)
        error_at(checker, qualifiers->tokens[KEY_REFERENCE_ALIGN], CODE_LAYOUT,
                 "this needs 'buffer_reference' too");
    if (qualifiers->annotations)
        annotate_referent(checker, qualifiers, is_reference ? block : NULL);
    read_members(checker, &members, node, block);
    const Type *type =
        is_sound && block->length ? within_limits(checker, block, node->token) : ERROR_TYPE;
    if (type != ERROR_TYPE && is_memory_block(qualifiers))
        settle_packing(checker, &members, block->structure);
    if (instance)
        type = declarator_type(checker, type, instance);

    if (members.is_built_in) {
        if (type != ERROR_TYPE)
            redeclare_built_in_block(checker, qualifiers, type, node->token,
                                     instance ? instance->token : 0);
        return;
    }
    track_member_arrays(checker, &members);
    if (!is_reference && has_name)
        declare_block_name(checker, node->token, qualifiers->storage);
    if (instance ? check_name_is_free(checker, node->token, instance->token) : !is_reference)
        declare_instance(checker, &members, type, node->token, instance ? instance->token : 0);
}
