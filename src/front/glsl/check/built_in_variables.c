// Built-in variables, which come into being when they are first named.

#include "front/glsl/advice.h"
#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

static const char BLOCK_NAMES[][24] = {"", "gl_PerVertex", "gl_MeshPerPrimitiveEXT",
                                       "gl_MeshPerVertexNV", "gl_MeshPerPrimitiveNV"};

static uint32_t block_traits(BuiltInBlock block) {
    return block == BLOCK_PER_PRIMITIVE || block == BLOCK_NV_PRIMITIVE ? TRAIT_PER_PRIMITIVE : 0;
}

// No array is empty, whatever the limit.
static uint32_t length_by_limit(const Checker *checker, Limit limit) {
    return max_u32(limit_of(checker, limit), 1);
}

const Type *built_in_array(Checker *checker, const BuiltInVariable *row, const Type *element) {
    uint32_t length = row->length == BUILT_IN_UNSIZED ? 0 : row->length;
    if (row->built_in == BUILT_IN_SAMPLE_MASK && checker->language.is_es) // it has a bit for each
        length = (length_by_limit(checker, LIMIT_MaxSamples) + 31) / 32;
    else if (length >= BUILT_IN_BY_LIMIT)
        length = length_by_limit(checker, length - BUILT_IN_BY_LIMIT);
    return row->length ? array_type(checker->module, element, length, 0) : element;
}

const Type *built_in_type(Checker *checker, const BuiltInVariable *row) {
    const Type *type =
        built_in_array(checker, row, numeric_type(row->scalar, row->columns, row->rows));
    if (row->block >= BLOCK_NV_VERTEX && is_per_view_built_in(row->built_in))
        return array_type(checker->module, type, length_by_limit(checker, LIMIT_MaxMeshViewCountNV),
                          0);
    return type;
}

// Relaxed rules for Vulkan give OpenGL's names to its own indexes.
static BuiltIn meaning_of_row(const Checker *checker, const BuiltInVariable *row) {
    bool is_index = row->built_in == BUILT_IN_VERTEX_ID || row->built_in == BUILT_IN_INSTANCE_ID;
    if (!is_index || !in_stage(checker, VERT) || !under(checker, UNDER_VULKAN))
        return row->built_in;
    return row->built_in == BUILT_IN_VERTEX_ID ? BUILT_IN_VERTEX_INDEX : BUILT_IN_INSTANCE_INDEX;
}

Attributes built_in_attributes(const Checker *checker, const BuiltInVariable *row, Space space) {
    Attributes attributes = {.traits = row->traits & ~(uint32_t)TRAIT_ROW_MAJOR,
                             .built_in = meaning_of_row(checker, row)};
    if (row->scalar != SCALAR_BOOL)
        attributes.precision = checker->language.is_es ? row->precision : PRECISION_HIGH;
    if (space == SPACE_INPUT && in_stage(checker, FRAG) && is_integer(row->scalar))
        attributes.traits |= TRAIT_FLAT;
    attributes.traits |= block_traits(row->block);
    if (row->block >= BLOCK_NV_VERTEX && is_per_view_built_in(row->built_in))
        attributes.traits |= TRAIT_PER_VIEW;
    if (space == SPACE_OUTPUT && checker->outputs_are_invariant && !in_stage(checker, FRAG))
        attributes.traits |= TRAIT_INVARIANT;
    return attributes;
}

static Space built_in_space(const Checker *checker, const BuiltInVariable *row) {
    return in_stage(checker, row->input_stages) ? SPACE_INPUT : SPACE_OUTPUT;
}

// How long a built-in array may be made, or 0 for any length.
uint32_t most_built_in_length(const Checker *checker, BuiltIn built_in) {
    if (built_in == BUILT_IN_CLIP_DISTANCE || built_in == BUILT_IN_CLIP_DISTANCE_PER_VIEW)
        return length_by_limit(checker, LIMIT_MaxClipDistances);
    if (built_in == BUILT_IN_CULL_DISTANCE || built_in == BUILT_IN_CULL_DISTANCE_PER_VIEW)
        return length_by_limit(checker, LIMIT_MaxCullDistances);
    if (built_in == BUILT_IN_TEX_COORD)
        return length_by_limit(checker, LIMIT_MaxTextureCoords);
    return built_in == BUILT_IN_SAMPLE_MASK ? 2 : 0; // a bit for each of up to 64 samples
}

static Value add_built_in(Checker *checker, const Global *model, LayoutKey sizing_key,
                          uint32_t token) {
    Value place = add_global(checker->module, model);
    Global *global = global_at(checker->module, place);
    global->position = checker->tokens[token].position;
    if (global->type->kind == TYPE_ARRAY && (sizing_key || global->type->length == 0))
        track_array(checker, (ImplicitArray){.type = &global->type,
                                             .token = token,
                                             .most_length = most_built_in_length(
                                                 checker, global->attributes.built_in),
                                             .sizing_key = (uint8_t)sizing_key});
    VECTOR_PUSH(checker->arena, &checker->entry.interface, place);
    return place;
}

// Blocks

Value *known_built_in_block(Checker *checker, BuiltInBlock block, Space space) {
    return &checker->built_in_blocks[space == SPACE_INPUT ? 0 : block];
}

const char *built_in_block_name(const Checker *checker, BuiltInBlock block) {
    return block == BLOCK_PER_VERTEX && in_stage(checker, MESH) ? "gl_MeshPerVertexEXT"
                                                                : BLOCK_NAMES[block];
}

Value add_built_in_block(Checker *checker, BuiltInBlock block, Global model, uint32_t token) {
    const Type *members = without_arrays(model.type);
    for (uint32_t i = 0; i < members->length; i++) {
        if (is_unsized_array(type_in_one_view(member_of(members, i))))
            track_array(checker,
                        (ImplicitArray){.type = &member_of(members, i)->type,
                                        .token = token,
                                        .most_length = most_built_in_length(
                                            checker, member_of(members, i)->attributes.built_in)});
    }
    LayoutKey key = arrayed_by(checker, model.space, block_traits(block));
    Value place = add_built_in(checker, &model, key, token);
    *known_built_in_block(checker, block, model.space) = place;
    return place;
}

// These are only written.
static bool is_viewport_mask(BuiltIn built_in) {
    return built_in == BUILT_IN_VIEWPORT_MASK || built_in == BUILT_IN_SECONDARY_VIEWPORT_MASK ||
           built_in == BUILT_IN_VIEWPORT_MASK_PER_VIEW;
}

// The block as the shader redeclared it, or else with every member that the language has.
static Value built_in_block(Checker *checker, const BuiltInVariable *row, uint32_t token) {
    Space space = built_in_space(checker, row);
    if (*known_built_in_block(checker, row->block, space))
        return *known_built_in_block(checker, row->block, space);
    enum {
        MOST_MEMBERS = 16
    };
    Member *members = arena_array(checker->arena, MOST_MEMBERS, sizeof *members);
    uint32_t count = 0;
    for (uint32_t i = 1;
         i < BUILT_IN_VARIABLE_COUNT && BUILT_IN_VARIABLES[i].form != FORM_OF_CONSTANT; i++) {
        const BuiltInVariable *member = &BUILT_IN_VARIABLES[i];
        if (member->form == FORM_OF_MEMBER && member->block == row->block &&
            has(checker, member->feature) &&
            (space == SPACE_OUTPUT || !is_viewport_mask(member->built_in)))
            members[count++] = (Member){built_in_type(checker, member),
                                        intern_string(checker->names, variable_name(member)), 0,
                                        built_in_attributes(checker, member, space), 0};
    }
    Type *type = struct_type_create(
        checker->module, intern_string(checker->names, built_in_block_name(checker, row->block)));
    type->structure->is_block = true;
    struct_type_define(type, members, count);
    Global model = {.type = type, .space = space};
    if (row->form == FORM_OF_BLOCK) {
        model.type = array_type(checker->module, type, 0, 0);
        model.name = intern_string(checker->names, variable_name(row));
    }
    return add_built_in_block(checker, row->block, model, token);
}

Value input_vertices(Checker *checker, uint32_t token) {
    const Word *word = word_of(checker->names, intern_string(checker->names, "gl_in"));
    return built_in_block(checker, &BUILT_IN_VARIABLES[word->variable], token);
}

// The row of a name that applies to this stage, or NULL.
static const BuiltInVariable *find_row(const Checker *checker, const Word *word, uint32_t *stages) {
    for (uint32_t i = 0; i < word->variable_count; i++) {
        const BuiltInVariable *row = &BUILT_IN_VARIABLES[word->variable + i];
        *stages |= (uint32_t)row->input_stages | row->output_stages;
        if (in_stage(checker, *stages))
            return row;
    }
    return NULL;
}

uint32_t find_built_in_member(Checker *checker, Value block, Name name, uint32_t token) {
    const Type *type = without_arrays(global_at(checker->module, block)->type);
    uint32_t index = member_index(type, name);
    if (index < type->length)
        return index;
    error_about(checker, token, CODE_UNDECLARED, "was left out when 'gl_PerVertex' was redeclared");
    return NO_SUCH_MEMBER;
}

static Value built_in_variable(Checker *checker, const BuiltInVariable *row, uint32_t token) {
    Space space = built_in_space(checker, row);
    if (row->form == FORM_OF_STATE)
        return state_uniform(checker, row, token);
    if (!row->built_in) {
        checker->has_used_workgroup_size = true;
        if (!(checker->stage_layout.keys & (BIT64(KEY_VERTICES) - BIT64(KEY_SIZE_X))))
            error_at(checker, token, CODE_MISSING_LAYOUT,
                     "the workgroup's size must be declared before 'gl_WorkGroupSize' is used");
        return workgroup_size(checker);
    }
    if (row->built_in >= BUILT_IN_LAST_FRAG_DATA && row->built_in <= BUILT_IN_LOCAL_GROUP_SIZE)
        note_opengl_built_in(checker, row, token);
    // Some values have two names.
    for (uint32_t i = 0; i < checker->built_in_globals.count; i++) {
        const Global *global = global_at(checker->module, checker->built_in_globals.items[i]);
        if (global->attributes.built_in == meaning_of_row(checker, row) && global->space == space)
            return checker->built_in_globals.items[i];
    }
    Global model = {.type = built_in_type(checker, row),
                    .name = intern_string(checker->names, variable_name(row)),
                    .space = space,
                    .attributes = built_in_attributes(checker, row, space)};
    LayoutKey key =
        row->built_in == BUILT_IN_PRIMITIVE_INDICES ? KEY_OUTPUT_PRIMITIVE : KEY_PRIMITIVES;
    Value place = add_built_in(checker, &model,
                               in_stage(checker, MESH) && space == SPACE_OUTPUT ? key : 0, token);
    VECTOR_PUSH(checker->arena, &checker->built_in_globals, place);
    return place;
}

static Value built_in_constant(Checker *checker, const BuiltInVariable *row) {
    const int32_t *limits = checker->unit->options.limits;
    uint64_t components[COUNT_OF(row->components)];
    for (uint32_t i = 0; i < COUNT_OF(components); i++)
        components[i] = (uint64_t)(row->is_limit ? limits[row->components[i]] : row->components[i]);
    return constant_from_components(checker->module, built_in_type(checker, row), components);
}

// A value has one variable, so where the source names the subgroup's, the older name means that.
static const BuiltInVariable *preferred_row(const Checker *checker, const BuiltInVariable *row) {
    if (row->built_in < BUILT_IN_GROUP_SIZE || row->built_in > BUILT_IN_GROUP_LT_MASK)
        return row;
    BuiltIn twin = row->built_in == BUILT_IN_GROUP_SIZE
                       ? BUILT_IN_SUBGROUP_SIZE
                       : row->built_in - BUILT_IN_GROUP_LT_MASK + BUILT_IN_SUBGROUP_LT_MASK;
    const BuiltInVariable *other = BUILT_IN_VARIABLES;
    while (other->built_in != twin)
        other++;
    for (uint32_t i = checker->unit->first_token;
         has(checker, other->feature) && i < checker->unit->tokens.count; i++) {
        if (checker->tokens[i].kind == TOKEN_NAME &&
            &BUILT_IN_VARIABLES[word_at(checker, i)->variable] == other)
            return other;
    }
    return row;
}

Symbol *bring_in_built_in(Checker *checker, uint32_t token) {
    uint32_t stages = 0;
    const BuiltInVariable *row = find_row(checker, word_at(checker, token), &stages);
    if (!row) {
        require_stage(checker, stages, token);
        return NULL;
    }
    if (!require(checker, row->feature, token, NULL)) {
        if (under(checker, FEATURES[row->feature].unless))
            report_advice(checker->diagnostics, advice_on(variable_name(row)));
        return NULL;
    }
    if (row->feature == FEATURE_INSTANCE_ID && checker->language.version == 100) {
        error_at(checker, token, CODE_UNAVAILABLE, "GLSL ES 1.00 has no 'gl_InstanceID'");
        HELP(checker, "the extension calls it 'gl_InstanceIDEXT' here");
        return NULL;
    }
    if (checker->has_listed_fixed_inputs && row->feature == FEATURE_FIXED_FUNCTION &&
        row->form == FORM_OF_VARIABLE) {
        error_at(checker, token, CODE_UNDECLARED,
                 "'%s' was left out when 'gl_PerFragment' was redeclared", variable_name(row));
        return NULL;
    }

    Symbol *symbol = NEW(checker->arena, Symbol);
    *symbol = (Symbol){.kind = row->form == FORM_OF_MEMBER ? SYMBOL_MEMBER : SYMBOL_VALUE,
                       .token = token,
                       .traits = row->traits & TRAIT_ROW_MAJOR};
    if (row->form == FORM_OF_CONSTANT) {
        symbol->value = built_in_constant(checker, row);
    } else if (row->form == FORM_OF_STRUCTURE) {
        symbol->kind = SYMBOL_TYPE;
        symbol->type = state_structure(checker, variable_name(row));
    } else {
        symbol->value = row->block ? built_in_block(checker, row, token)
                                   : built_in_variable(checker, preferred_row(checker, row), token);
    }
    if (symbol->kind == SYMBOL_MEMBER) {
        symbol->member =
            find_built_in_member(checker, symbol->value, name_at(checker, token), token);
        if (symbol->member == NO_SUCH_MEMBER)
            return NULL;
    }
    scope_predeclare(&checker->scopes, &symbol->binding, name_at(checker, token));
    return symbol;
}

Value load_built_in(Checker *checker, const char *name, uint32_t token) {
    const Word *word = word_of(checker->names, intern_string(checker->names, name));
    return build_load(&checker->builder,
                      built_in_variable(checker, &BUILT_IN_VARIABLES[word->variable], token));
}

void note_built_in_write(Checker *checker, const Operand *place) {
    if (in_stage(checker, MESH))
        note_mesh_write(checker, place);
    if (!in_stage(checker, FRAG) || !place->root || place->root->binding.depth > 0)
        return;
    BuiltIn built_in = declared_attributes(checker, place->root)->built_in;
    if (built_in == BUILT_IN_FRAG_DEPTH)
        checker->entry.modes |= BIT64(MODE_DEPTH_REPLACING);
    if (built_in == BUILT_IN_FRAG_STENCIL_REF)
        checker->entry.modes |= BIT64(MODE_STENCIL_REPLACING);
    if (built_in == BUILT_IN_FRAG_DEPTH && checker->language.is_es &&
        has_key(&checker->stage_layout, KEY_EARLY_TESTS))
        error_in(checker, place->node, CODE_NOT_WRITABLE,
                 "in GLSL ES, the depth cannot be written after early fragment tests");
}
