// Redeclarations of built-in variables and blocks.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

bool check_redeclared_type(Checker *checker, const Type *original, const Type *type,
                           BuiltIn built_in, uint32_t token) {

    bool differs_in_size = original->kind == TYPE_ARRAY && type->kind == TYPE_ARRAY &&
                           original->element == type->element;
    if (type != original && !(differs_in_size && (original->length == 0 || type->length == 0)))
        error_at(checker, token, CODE_REDECLARED, "a built-in variable must keep its type, '%s'",
                 type_name(checker, original));
    else if (most_built_in_length(checker, built_in) &&
             type->length > most_built_in_length(checker, built_in))
        error_at(checker, token, CODE_ARRAY_SIZE, "'%s' has at most %u elements",
                 text_at(checker, token), most_built_in_length(checker, built_in));
    else
        return true;
    return false;
}

// The fixed functions' colours, whose interpolation a shader may choose.
static bool is_color(const Checker *checker, BuiltIn built_in) {
    if (in_stage(checker, FRAG))
        return built_in == BUILT_IN_COLOR || built_in == BUILT_IN_SECONDARY_COLOR;
    return built_in >= BUILT_IN_FRONT_COLOR && built_in <= BUILT_IN_BACK_SECONDARY_COLOR;
}

static bool repeats_layout(const Checker *checker, const Qualifiers *qualifiers, uint64_t keys) {
    return (checker->stage_layout.keys & keys) == (qualifiers->keys & keys);
}

void redeclare_built_in(Checker *checker, Qualifiers *qualifiers, const Type *type,
                        uint32_t token) {
    Symbol *symbol = resolve_name(checker, token, "variable");
    if (!symbol)
        return;
    bool is_variable = value_kind(symbol->value) == VALUE_GLOBAL;
    Attributes *attributes = is_variable ? declared_attributes(checker, symbol) : NULL;
    const Type **original = is_variable ? declared_type(checker, symbol) : NULL;
    BuiltIn built_in = is_variable ? attributes->built_in : BUILT_IN_NONE;
    bool is_array =
        built_in && (*original)->kind == TYPE_ARRAY && !(attributes->traits & TRAIT_PATCH);
    uint64_t layouts = built_in == BUILT_IN_FRAG_DEPTH ? BIT64(KEY_DEPTH)
                       : built_in == BUILT_IN_FRAG_COORD
                           ? BIT64(KEY_ORIGIN) | BIT64(KEY_PIXEL_CENTER)
                           : 0;
    uint64_t feedback = BIT64(KEY_XFB_BUFFER) | BIT64(KEY_XFB_STRIDE) | BIT64(KEY_STREAM);
    if (!is_variable ||
        (!is_array && !layouts && !qualifiers->annotations && symbol->kind != SYMBOL_MEMBER &&
         !is_color(checker, built_in) && built_in != BUILT_IN_FOG_FRAG_COORD &&
         built_in != BUILT_IN_FRAG_STENCIL_REF &&
         (built_in != BUILT_IN_LAYER || under(checker, UNDER_GL_DRIVER))))
        error_about(checker, token, CODE_RESERVED, "is built in, and cannot be redeclared");
    else if (STORAGES[qualifiers->storage].space !=
             global_at(checker->module, symbol->value)->space)
        error_at(checker, token, CODE_REDECLARED,
                 "a built-in variable must keep its storage qualifier");
    else if (!is_color(checker, built_in) &&
             qualifiers->traits & ~attributes->traits & TRAITS_OF_INTERPOLATION)
        error_about(checker, token, CODE_QUALIFIER, "takes no interpolation qualifier");
    else if (qualifiers->keys & ~(layouts | feedback))
        error_at(checker, token, CODE_LAYOUT, "this layout does not apply to '%s'",
                 text_at(checker, token));
    else if (built_in != BUILT_IN_LAST_FRAG_DATA &&
             annotation_token(checker, qualifiers->annotations, ANNOTATION_NONCOHERENT))
        error_at(checker, token, CODE_LAYOUT,
                 "only 'gl_LastFragData' can be redeclared as 'noncoherent'");
    else if (symbol->kind == SYMBOL_MEMBER &&
             member_of(global_at(checker->module, symbol->value)->type, symbol->member)->position)
        error_about(checker, token, CODE_REDECLARED, "was already redeclared in its block");
    else if (symbol->is_redeclared && !repeats_layout(checker, qualifiers, layouts))
        error_about(checker, token, CODE_REDECLARED, "was redeclared with another layout");
    else if (symbol->is_redeclared && is_color(checker, built_in) &&
             (attributes->traits ^ qualifiers->traits) & TRAITS_OF_INTERPOLATION)
        error_about(checker, token, CODE_REDECLARED, "was redeclared with another interpolation");
    else if (symbol->is_used && !is_array && !symbol->is_redeclared)
        error_about(checker, token, CODE_REDECLARED, "cannot be redeclared after it is used");
    else if (check_annotations_suit(checker, qualifiers->annotations, built_in) &&
             check_redeclared_type(checker, *original, type, built_in, token)) {
        if (qualifiers->annotations)
            attributes->annotations = qualifiers->annotations;
        attributes->traits |=
            qualifiers->traits & (TRAIT_INVARIANT | TRAIT_PRECISE |
                                  (is_color(checker, built_in) ? TRAITS_OF_INTERPOLATION : 0));
        if (is_color(checker, built_in) && qualifiers->marks & MARK_SMOOTH)
            attributes->traits |= TRAIT_SMOOTH;
        if (built_in == BUILT_IN_LAST_FRAG_DATA && qualifiers->precision)
            attributes->precision = qualifiers->precision;
        symbol->is_redeclared = true;
        if (is_unsized_array(*original))
            resize_declared_array(checker, original, type, token);
        merge_stage_layout(checker, qualifiers);
    }
}

static bool adopt_member(Checker *checker, Member *member, BuiltInBlock block, Space space,
                         uint32_t block_token) {
    uint32_t token = member_token(checker, member, block_token);
    const BuiltInVariable *row = &BUILT_IN_VARIABLES[word_at(checker, token)->variable];
    for (uint32_t i = 1; i < word_at(checker, token)->variable_count && row->block != block; i++)
        row++;
    if (row->form != FORM_OF_MEMBER || row->block != block) {
        error_at(checker, block_token, CODE_REDECLARED, "'%s' has no member '%s' to redeclare",
                 built_in_block_name(checker, block), text_at(checker, token));
        note_at(checker, token, "it is listed here");
        return false;
    }
    if (has_slot(&member->attributes, SLOT_LOCATION) ||
        has_slot(&member->attributes, SLOT_COMPONENT))
        error_at(checker, token, CODE_LAYOUT, "a built-in variable has no location");
    Attributes attributes = built_in_attributes(checker, row, space);
    if ((member->attributes.traits ^ attributes.traits) & TRAIT_PER_VIEW) {
        error_at(checker, token, CODE_REDECLARED,
                 "a built-in variable cannot gain or lose 'perviewNV'");
        return false;
    }
    const Type *original = built_in_type(checker, row);
    if (attributes.traits & TRAIT_PER_VIEW)
        original = original->element;
    member->attributes.built_in = attributes.built_in;
    member->attributes.traits |= attributes.traits;
    // A mesh shader's block lists the shading rate wherever it exists, enabled or not.
    return (block == BLOCK_PER_PRIMITIVE || require(checker, row->feature, token, NULL)) &&
           check_annotations_suit(checker, member->attributes.annotations, row->built_in) &&
           check_redeclared_type(checker, original, type_in_one_view(member), row->built_in, token);
}

// In the compatibility profile, a fragment's fixed inputs can be redeclared together.
static void redeclare_per_fragment(Checker *checker, const Type *block, uint32_t block_token) {
    for (uint32_t i = 0; i < block->length; i++) {
        const Member *member = member_of(block, i);
        uint32_t token = member_token(checker, member, block_token);
        BuiltIn built_in = BUILT_IN_VARIABLES[word_at(checker, token)->variable].built_in;
        Qualifiers qualifiers = {.storage = STORAGE_IN, .traits = member->attributes.traits};
        if (is_color(checker, built_in) || built_in == BUILT_IN_TEX_COORD ||
            built_in == BUILT_IN_FOG_FRAG_COORD)
            redeclare_built_in(checker, &qualifiers, member->type, token);
        else
            error_at(checker, token, CODE_REDECLARED,
                     "'gl_PerFragment' has no member '%s' to redeclare", text_at(checker, token));
    }
    checker->has_listed_fixed_inputs = true;
}

// The row of the array that a block must be redeclared as; of a member, if it must be nameless.
static const BuiltInVariable *find_block_row(const Checker *checker, const char *name,
                                             Space space) {
    for (uint32_t i = 1; i < BUILT_IN_VARIABLE_COUNT; i++) {
        const BuiltInVariable *row = &BUILT_IN_VARIABLES[i];
        if (row->block &&
            in_stage(checker, space == SPACE_INPUT ? row->input_stages : row->output_stages) &&
            strcmp(name, built_in_block_name(checker, row->block)) == 0)
            return row;
    }
    return NULL;
}

void redeclare_built_in_block(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                              uint32_t block_token, uint32_t instance_token) {
    const char *name = text_at(checker, block_token);
    Space space = STORAGES[qualifiers->storage].space;
    if (strcmp(name, "gl_PerFragment") == 0 && in_stage(checker, FRAG) && space == SPACE_INPUT &&
        !instance_token && has(checker, FEATURE_FIXED_FUNCTION)) {
        redeclare_per_fragment(checker, type, block_token);
        return;
    }
    const BuiltInVariable *row =
        space == SPACE_INPUT || space == SPACE_OUTPUT ? find_block_row(checker, name, space) : NULL;
    if (!row) {
        error_at(checker, block_token, CODE_RESERVED,
                 "a %s shader has no built-in '%s' block named '%s'",
                 stage_long_name(checker->stage), STORAGES[qualifiers->storage].name, name);
        return;
    }
    if (in_stage(checker, MESH) && !require(checker, row->feature, block_token, NULL))
        return;
    bool is_named = row->form == FORM_OF_BLOCK &&
                    (instance_token || !is_passed_through(checker, qualifiers->annotations));
    if (*known_built_in_block(checker, row->block, space)) {
        error_at(checker, block_token, CODE_REDECLARED,
                 "'%s' can be redeclared only once, and before any member is used", name);
        return;
    }
    if (is_named ? !instance_token ||
                       strcmp(text_at(checker, instance_token), variable_name(row)) != 0 ||
                       type->kind != TYPE_ARRAY || type->element->kind == TYPE_ARRAY
                 : instance_token != 0) {
        error_at(checker, block_token, CODE_REDECLARED, "this block must end with '}%s%s%s;'",
                 is_named ? " " : "", is_named ? variable_name(row) : "", is_named ? "[]" : "");
        return;
    }
    if (has_key(qualifiers, KEY_LOCATION))
        error_at(checker, qualifiers->tokens[KEY_LOCATION], CODE_LAYOUT,
                 "a built-in block has no location");
    const Type *block = without_arrays(type);
    bool is_sound = true;
    for (uint32_t i = 0; i < block->length; i++)
        is_sound &= adopt_member(checker, member_of(block, i), row->block, space, block_token);
    if (!is_sound)
        return;
    Global model = {.type = type,
                    .name = is_named ? name_at(checker, instance_token) : 0,
                    .space = space,
                    .attributes = attributes_from(qualifiers, PRECISION_NONE)};
    Value place = add_built_in_block(checker, row->block, model, block_token);
    if (space == SPACE_OUTPUT)
        claim_feedback(checker, global_at(checker->module, place), qualifiers, block_token);
}
