// What NVIDIA's task and mesh shaders have that the common ones lack: task blocks, and views.

#include "front/glsl/check/extensions/extensions.h"

bool adopt_task_block(Checker *checker, Qualifiers *qualifiers, uint32_t token) {
    Storage wanted = in_stage(checker, TASK) ? STORAGE_OUT : STORAGE_IN;
    if (!in_stage(checker, TASK | MESH) || qualifiers->storage != wanted) {
        error_at(checker, token, CODE_INTERFACE,
                 "a 'taskNV' block must be 'out' in a task shader, or 'in' in a mesh shader");
        return false;
    }
    if (has_key(qualifiers, KEY_REFERENCE) || has_key(qualifiers, KEY_HEAP)) {
        error_at(checker, token, CODE_LAYOUT, "a 'taskNV' block does not lie in a buffer");
        return false;
    }
    qualifiers->storage = STORAGE_TASK_BLOCK;
    qualifiers->marks &= (uint16_t)~MARK_TASK;
    return true;
}

// Views

// Each built-in output that all views share, and its twin that has a value for each.
static const uint8_t VIEW_TWINS[][2] = {
    {BUILT_IN_POSITION, BUILT_IN_POSITION_PER_VIEW},
    {BUILT_IN_CLIP_DISTANCE, BUILT_IN_CLIP_DISTANCE_PER_VIEW},
    {BUILT_IN_CULL_DISTANCE, BUILT_IN_CULL_DISTANCE_PER_VIEW},
    {BUILT_IN_LAYER, BUILT_IN_LAYER_PER_VIEW},
    {BUILT_IN_VIEWPORT_MASK, BUILT_IN_VIEWPORT_MASK_PER_VIEW},
};

bool is_per_view_built_in(BuiltIn built_in) {
    for (uint32_t i = 0; i < COUNT_OF(VIEW_TWINS); i++) {
        if (VIEW_TWINS[i][1] == built_in)
            return true;
    }
    return false;
}

const Type *size_views(Checker *checker, const Type *type, uint32_t token) {
    uint32_t views = max_u32(limit_of(checker, LIMIT_MaxMeshViewCountNV), 1);
    if (type->kind == TYPE_ARRAY && (type->length == 0 || type->length == views))
        return array_type(checker->module, type->element, views, 0);
    if (type != ERROR_TYPE) {
        error_at(checker, token, CODE_ARRAY_SIZE,
                 "'%s' is 'perviewNV', so it needs an array of %u views", text_at(checker, token),
                 views);
        HELP(
            checker,
            "give it '[]' or '[gl_MaxMeshViewCountNV]', after any array of vertices or primitives");
    }
    return ERROR_TYPE;
}

const Type *size_variable_views(Checker *checker, const Type *type, uint32_t token) {
    const Type *views = size_views(checker, type->kind == TYPE_ARRAY ? type->element : type, token);
    if (views->contains & CONTAINS_UNSIZED_ARRAY) {
        error_about(checker, token, CODE_ARRAY_SIZE, "needs a size");
        return ERROR_TYPE;
    }
    return views == ERROR_TYPE ? views
                               : array_type(checker->module, views, type->length, type->size);
}

// The built-in member that a place is part of, if any.
static BuiltIn enclosing_built_in(const Checker *checker, Value place) {
    while (value_kind(place) == VALUE_INSTRUCTION) {
        const Instruction *access = instruction_at(&checker->builder, place);
        place = access->operands[0];
        if (access->op == OP_MEMBER)
            return member_of(type_of(&checker->builder, place), access->immediate)
                ->attributes.built_in;
        if (access->op != OP_ELEMENT)
            break;
    }
    return BUILT_IN_NONE;
}

// Checker.written_views has a bit for each entry of VIEW_TWINS.
void note_mesh_write(Checker *checker, const Operand *place) {
    BuiltIn built_in = enclosing_built_in(checker, place->value);
    for (uint32_t i = 0; built_in && i < 2 * COUNT_OF(VIEW_TWINS); i++) {
        if (VIEW_TWINS[i / 2][i % 2] != built_in)
            continue;
        if (checker->written_views & BIT(i ^ 1))
            error_in(checker, place->node, CODE_NOT_WRITABLE,
                     "a built-in output cannot be written both for each view and for all views");
        checker->written_views |= BIT(i);
    }
}

// The lineage

static bool is_nv_mesh_word(const Word *word) {
    return KEYWORDS[word->keyword].feature == FEATURE_MESH_NV ||
           BUILT_IN_FUNCTIONS[word->function].feature == FEATURE_MESH_NV ||
           BUILT_IN_VARIABLES[word->variable].feature == FEATURE_MESH_NV;
}

static void refuse_nv_mesh_words(Checker *checker) {
    for (uint32_t token = checker->unit->first_token; token < checker->unit->tokens.count;
         token++) {
        if (is_word(checker->tokens[token].kind) && is_nv_mesh_word(word_at(checker, token))) {
            error_about(checker, token, CODE_EXTENSION,
                        "cannot be used together with GL_EXT_mesh_shader");
            return;
        }
    }
}

void settle_mesh_lineage(Checker *checker) {
    if (!meshes_as_nv(checker)) {
        if (in_stage(checker, TASK | MESH))
            refuse_nv_mesh_words(checker);
        return;
    }
    checker->module->mesh_lineage = LINEAGE_NV;
    for (uint32_t i = 0; in_stage(checker, TASK | MESH) && i < checker->built_in_globals.count;
         i++) {
        const Global *global = global_at(checker->module, checker->built_in_globals.items[i]);
        if (global->attributes.built_in == BUILT_IN_NUM_WORKGROUPS)
            report_error(checker->diagnostics, (Span){global->position, 1, 0}, CODE_UNAVAILABLE,
                         "GL_NV_mesh_shader has no 'gl_NumWorkGroups'");
    }
}
