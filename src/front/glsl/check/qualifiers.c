// Reads the qualifiers of a declaration, and checks where they may stand.

#include "base/scan.h"
#include "front/glsl/advice.h"
#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"
#include "front/suggest.h"

enum {
    TRAITS_INTERPOLATION = TRAIT_FLAT | TRAIT_NO_PERSPECTIVE | TRAIT_PER_VERTEX,
    TRAITS_AUXILIARY = TRAIT_CENTROID | TRAIT_SAMPLE | TRAIT_PATCH,
    TRAITS_VARYING = TRAITS_INTERPOLATION | TRAITS_AUXILIARY | TRAIT_PER_PRIMITIVE |
                     TRAIT_PER_VIEW | TRAIT_INVARIANT | TRAIT_PRECISE,
    GRAPHICS_STAGES = VERT | TESC | TESE | GEOM | FRAG,
};

const StorageInfo STORAGES[STORAGE_COUNT] = {
    [STORAGE_NONE] = {"", SPACE_PRIVATE, 0, ANY_STAGE, TRAIT_PRECISE},
    [STORAGE_IN] = {"in", SPACE_INPUT, FOR_IN, GRAPHICS_STAGES, TRAITS_VARYING},
    [STORAGE_OUT] = {"out", SPACE_OUTPUT, FOR_OUT, GRAPHICS_STAGES | MESH,
                     TRAITS_VARYING | TRAIT_FETCHED},
    [STORAGE_IN_OUT] = {"inout", SPACE_PRIVATE, 0, 0, 0},
    [STORAGE_UNIFORM] = {"uniform", SPACE_UNIFORM, FOR_UNIFORM, ANY_STAGE,
                         TRAITS_MEMORY | TRAIT_PRECISE},
    [STORAGE_BUFFER] = {"buffer", SPACE_STORAGE, FOR_BUFFER, ANY_STAGE,
                        TRAITS_MEMORY | TRAIT_PRECISE},
    [STORAGE_SHARED] = {"shared", SPACE_WORKGROUP, FOR_SHARED, WORKGROUP_STAGES,
                        TRAIT_PRECISE | TRAITS_COHERENCE | TRAIT_VOLATILE | TRAIT_NON_PRIVATE},
    [STORAGE_ATTRIBUTE] = {"attribute", SPACE_INPUT, FOR_IN, VERT, 0},
    [STORAGE_VARYING] = {"varying", SPACE_INPUT, FOR_IN, VERT | FRAG, TRAITS_VARYING},
    [STORAGE_TASK_PAYLOAD] = {"taskPayloadSharedEXT", SPACE_TASK_PAYLOAD, 0, TASK | MESH, 0},
    [STORAGE_TASK_BLOCK] = {"taskNV", SPACE_TASK_PAYLOAD, FOR_BUFFER, TASK | MESH, 0},
    [STORAGE_INTRINSIC] = {"spirv_storage_class", SPACE_INTRINSIC, FOR_RAY_DATA, ANY_STAGE,
                           TRAIT_PRECISE},
    [STORAGE_RAY_PAYLOAD] = {"rayPayloadEXT", SPACE_RAY_PAYLOAD, FOR_RAY_DATA, RGEN | RCHIT | RMISS,
                             0},
    [STORAGE_RAY_PAYLOAD_IN] = {"rayPayloadInEXT", SPACE_INCOMING_RAY_PAYLOAD, FOR_RAY_DATA,
                                RAHIT | RCHIT | RMISS, 0},
    [STORAGE_HIT_ATTRIBUTE] = {"hitAttributeEXT", SPACE_HIT_ATTRIBUTE, 0, HIT_STAGES, 0},
    [STORAGE_CALLABLE_DATA] = {"callableDataEXT", SPACE_CALLABLE_DATA, FOR_RAY_DATA,
                               RGEN | RCHIT | RMISS | RCALL, 0},
    [STORAGE_CALLABLE_DATA_IN] = {"callableDataInEXT", SPACE_INCOMING_CALLABLE_DATA, FOR_RAY_DATA,
                                  RCALL, 0},
    [STORAGE_HIT_OBJECT_ATTRIBUTE] = {"hitObjectAttributeEXT", SPACE_HIT_OBJECT_ATTRIBUTE,
                                      FOR_RAY_DATA, RGEN | RCHIT | RMISS, 0},
    [STORAGE_RESOURCE_HEAP] = {"resourceheap", SPACE_RESOURCE_HEAP, FOR_HEAP, ANY_STAGE, 0},
    [STORAGE_SAMPLER_HEAP] = {"samplerheap", SPACE_SAMPLER_HEAP, FOR_HEAP, ANY_STAGE, 0},
    [STORAGE_TILE_IMAGE] = {"tileImageEXT", SPACE_RESOURCE, FOR_RAY_DATA, FRAG, 0},
    [STORAGE_HIT_OBJECT_ATTRIBUTE_NV] = {"hitObjectAttributeNV", SPACE_HIT_OBJECT_ATTRIBUTE_NV,
                                         FOR_RAY_DATA, RGEN | RCHIT | RMISS, 0},
};

// Layouts

// The limit on X, which those on Y and Z follow.
static Limit widest_workgroup(const Checker *checker) {
    if (in_stage(checker, TASK | MESH) && meshes_as_nv(checker))
        return in_stage(checker, TASK) ? LIMIT_MaxTaskWorkGroupSizeX_NV
                                       : LIMIT_MaxMeshWorkGroupSizeX_NV;
    if (in_stage(checker, TASK))
        return LIMIT_MaxTaskWorkGroupSizeX_EXT;
    return in_stage(checker, MESH) ? LIMIT_MaxMeshWorkGroupSizeX_EXT
                                   : LIMIT_MaxComputeWorkGroupSizeX;
}

// The largest number that a layout takes.
static uint32_t layout_maximum(const Checker *checker, LayoutKey key) {
    switch (key) {
    case KEY_LOCATION:
        return 4094;
    case KEY_COMPONENT:
    case KEY_STREAM:
        return 3;
    case KEY_INDEX:
        return 1;
    case KEY_XFB_BUFFER:
        return limit_of(checker, LIMIT_MaxTransformFeedbackBuffers) - 1;
    case KEY_SIZE_X:
    case KEY_SIZE_Y:
    case KEY_SIZE_Z:
        return limit_of(checker, widest_workgroup(checker) + (key - KEY_SIZE_X));
    case KEY_VERTICES:
        if (in_stage(checker, MESH) && meshes_as_nv(checker))
            return limit_of(checker, LIMIT_MaxMeshOutputVerticesNV);
        return limit_of(checker, in_stage(checker, TESC)   ? LIMIT_MaxPatchVertices
                                 : in_stage(checker, MESH) ? LIMIT_MaxMeshOutputVerticesEXT
                                                           : LIMIT_MaxGeometryOutputVertices);
    case KEY_PRIMITIVES:
        return limit_of(checker, meshes_as_nv(checker) ? LIMIT_MaxMeshOutputPrimitivesNV
                                                       : LIMIT_MaxMeshOutputPrimitivesEXT);
    default:
        return INT32_MAX;
    }
}

static bool check_layout_number(Checker *checker, const Node *node, LayoutKey key,
                                uint32_t *number) {
    const char *name = text_at(checker, node->token);
    if (key == KEY_HEAP_OFFSET) { // which may be a variable, and is read with its block
        *number = node->a;
        return true;
    }
    if (node_at(checker, node->a)->kind != NODE_NUMBER)
        require(checker, FEATURE_ENHANCED_LAYOUTS, node->token,
                "a layout's value that is no literal");
    if (!check_known_integer(checker, node->a, name, layout_maximum(checker, key), number))
        return false;
    bool is_alignment = key == KEY_ALIGN || key == KEY_REFERENCE_ALIGN || key == KEY_HEAP_STRIDE;
    bool is_count = (key >= KEY_SIZE_X && key <= KEY_SIZE_Z) || key == KEY_INVOCATIONS ||
                    key == KEY_PRIMITIVES ||
                    (key == KEY_VERTICES && in_stage(checker, TESC | MESH));
    if (is_alignment && !is_power_of_two(*number))
        error_in(checker, node->a, CODE_LAYOUT, "%s must be a power of two", name);
    else if (is_count && *number == 0)
        error_in(checker, node->a, CODE_LAYOUT, "%s must be at least 1", name);
    else
        return true;
    return false;
}

static bool equal_but_for_case(const char *a, const char *b) {
    for (; *a == *b || (is_letter(*a) && (*a ^ *b) == 0x20); a++, b++) {
        if (*a == '\0')
            return true;
    }
    return false;
}

// GLSL once took layouts in any case, and shaders still rely on that.
COLD static const Word *find_misspelt_layout(Checker *checker, uint32_t token) {
    const char *text = text_at(checker, token);
    Suggestion suggestion = suggestion_for(text);
    for (const Word *word = WORDS; word < WORDS + WORD_COUNT; word++) {
        if (!word->layout && !word->format)
            continue;
        if (equal_but_for_case(text, WORD_SPELLINGS + word->text)) {
            if (checker->language.is_es)
                warning_at(checker, token, CODE_LAYOUT, "in GLSL ES, this should be written '%s'",
                           WORD_SPELLINGS + word->text);
            return word;
        }
        suggestion_consider(&suggestion, WORD_SPELLINGS + word->text);
    }
    error_at(checker, token, CODE_LAYOUT, "'%s' is not a layout qualifier", text);
    suggestion_report(&suggestion, checker->diagnostics);
    report_advice(checker->diagnostics, advice_on(text));
    return NULL;
}

static void read_layout(Checker *checker, const Node *node, Qualifiers *qualifiers) {
    static const LayoutInfo format_row = {
        KEY_FORMAT, 0,         ON_VARIABLE | ON_MEMBER, FOR_UNIFORM | FOR_HEAP,
        0,          ANY_STAGE, FEATURE_IMAGES};
    const Word *word = word_at(checker, node->token);
    if (ANNOTATION_WORDS[word->spelling].is_layout) {
        read_annotation(checker, qualifiers, node->token, node->a);
        return;
    }
    if (!word->layout && !word->format)
        word = find_misspelt_layout(checker, node->token);
    if (!word) {
        qualifiers->has_faulty_layout = true;
        return;
    }
    const LayoutInfo *row = word->layout ? &LAYOUTS[word->layout] : &format_row;
    uint32_t value = word->layout ? row->value : word->format;
    bool takes_number = row->value == LAYOUT_TAKES_NUMBER;
    const char *name = text_at(checker, node->token);
    if (row->key == KEY_INDEX && node->a && lists_subroutine_types(checker, qualifiers->nodes))
        return; // which define_subroutine reads
    bool is_sound = false;
    if (takes_number && !node->a)
        error_at(checker, node->token, CODE_LAYOUT, "'%s' needs a value, as in '%s = 1'", name,
                 name);
    else if (node->a && !takes_number)
        error_at(checker, node->token, CODE_LAYOUT, "'%s' takes no value", name);

    else if (require(checker, row->feature, node->token, NULL))
        is_sound = !takes_number || check_layout_number(checker, node, row->key, &value);
    if (!is_sound) {
        qualifiers->has_faulty_layout = true;
        return;
    }
    if (row->key == KEY_PRIMITIVE && has_key(qualifiers, KEY_PRIMITIVE) &&
        !checker->language.is_es && under(checker, UNDER_GL_DRIVER))
        require(checker, FEATURE_PACK_420, node->token, "a second primitive in one declaration");
    if (row->key == KEY_SET && value)
        require(checker, FEATURE_VULKAN, node->token, "a set other than 0");
    qualifiers->keys |= BIT64(row->key);
    qualifiers->values[row->key] = value;
    qualifiers->tokens[row->key] = node->token;
    qualifiers->rows[row->key] = row;
    checker->has_feedback_layout |= row->key >= KEY_XFB_BUFFER && row->key <= KEY_XFB_STRIDE;
}

bool check_placement(Checker *checker, const Qualifiers *qualifiers, const LayoutInfo *row,
                     uint32_t token, uint32_t target, uint32_t storage, const char *what) {
    if (row->storages & storage && row->targets & target)
        return require_stage(checker, storage == FOR_IN ? row->input_stages : row->other_stages,
                             token);
    const char *name = STORAGES[qualifiers->storage].name;
    error_at(checker, token, CODE_LAYOUT, "'%s' does not apply to %s%s%s%s",
             text_at(checker, token), what, name[0] ? " that is '" : "", name, name[0] ? "'" : "");
    if (!name[0] && target == ON_VARIABLE && word_at(checker, token)->layout &&
        row->key == KEY_LOCATION && is_at_file_scope(checker))
        HELP(checker, "add 'in' or 'out'");
    return false;
}

void allow_layouts(Checker *checker, Qualifiers *qualifiers, uint32_t target, uint32_t storage,
                   const char *what) {
    for (uint64_t rest = qualifiers->keys; rest; rest &= rest - 1) {
        uint32_t key = lowest_bit(rest);
        if (check_placement(checker, qualifiers, qualifiers->rows[key], qualifiers->tokens[key],
                            target, storage, what))
            continue;
        qualifiers->keys &= ~BIT64(key);
        qualifiers->has_faulty_layout = true;
    }
    if (qualifiers->annotations)
        allow_annotations(checker, qualifiers, target, storage, what);
}

// Keywords

// Two old extensions say which way a variable goes by 'varying in' and 'varying out'.
static bool is_directed_varying(const Checker *checker, uint32_t token) {
    const Keyword *next = keyword_at(checker, token + 1);
    if (checker->tokens[token + 1].kind != TOKEN_QUALIFIER || next->kind != CLASS_STORAGE)
        return false;
    if (checker->has_geometry4)
        return next->value == STORAGE_IN || next->value == STORAGE_OUT;
    return next->value == STORAGE_OUT && in_stage(checker, FRAG) &&
           has(checker, FEATURE_GPU_SHADER4);
}

static void add_storage(Checker *checker, Qualifiers *qualifiers, Storage storage, uint32_t token) {
    qualifiers->is_old_varying |= storage == STORAGE_VARYING || storage == STORAGE_ATTRIBUTE;
    if (storage == STORAGE_VARYING && is_directed_varying(checker, token))
        return;
    if (storage == STORAGE_VARYING && checker->has_geometry4)
        storage = STORAGE_OUT;
    if (storage == STORAGE_ATTRIBUTE || storage == STORAGE_VARYING) {
        bool is_output = storage == STORAGE_VARYING && checker->stage == STAGE_VERTEX;
        require_stage(checker, STORAGES[storage].stages, token);
        storage = is_output ? STORAGE_OUT : STORAGE_IN;
    }
    if (qualifiers->storage == STORAGE_NONE)
        qualifiers->storage = (uint8_t)storage;
    else if ((BIT(storage) | BIT(qualifiers->storage)) == (BIT(STORAGE_IN) | BIT(STORAGE_OUT)))
        qualifiers->storage = STORAGE_IN_OUT;
    else
        error_at(checker, token, CODE_QUALIFIER, "'%s' cannot go together with '%s'",
                 text_at(checker, token), STORAGES[qualifiers->storage].name);
}

// Which kind of qualifier a keyword would be a second one of, or NULL.
static const char *clashing_kind(const Qualifiers *qualifiers, const Keyword *keyword) {
    uint32_t traits = keyword->kind == CLASS_TRAIT ? keyword->value : 0;
    uint32_t marks = keyword->kind == CLASS_MARK ? keyword->value : 0;
    if (keyword->kind == CLASS_PRECISION && qualifiers->precision)
        return "precision";
    if ((traits & TRAITS_INTERPOLATION || marks & MARK_SMOOTH) &&
        (qualifiers->traits & TRAITS_INTERPOLATION || qualifiers->marks & MARK_SMOOTH))
        return "interpolation";
    if (traits & TRAITS_AUXILIARY && qualifiers->traits & TRAITS_AUXILIARY)
        return "auxiliary storage";
    if (traits & TRAITS_COHERENCE && qualifiers->traits & TRAITS_COHERENCE)
        return "coherence";
    return traits & qualifiers->traits || marks & qualifiers->marks ? "such" : NULL;
}

static void read_keyword(Checker *checker, uint32_t token, Qualifiers *qualifiers) {
    const Keyword *keyword = keyword_at(checker, token);
    const char *clash = clashing_kind(qualifiers, keyword);
    if (clash) {
        error_at(checker, token, CODE_QUALIFIER, "only one %s qualifier is allowed", clash);
    } else if (keyword->kind == CLASS_STORAGE) {
        add_storage(checker, qualifiers, keyword->value, token);
    } else if (keyword->kind == CLASS_PRECISION) {
        qualifiers->precision = (uint8_t)keyword->value;
    } else if (keyword->kind == CLASS_ANNOTATION) {
        read_annotation(checker, qualifiers, token, 0);
    } else if (keyword->kind == CLASS_TRAIT) {
        qualifiers->traits |= keyword->value;
        if (keyword->value == TRAIT_NONTEMPORAL)
            note_unportable_at(checker, token);
        checker->module->has_precise |= keyword->value == TRAIT_PRECISE;
        checker->module->has_scoped_memory_model |= keyword->feature == FEATURE_MEMORY_SCOPES ||
                                                    keyword->value == TRAIT_SHADER_CALL_COHERENT;
    } else {
        qualifiers->marks |= (uint16_t)keyword->value;
    }
}

// Before GLSL 4.20, qualifiers come in the order of these numbers. 0 is for those that are free.
static uint32_t customary_rank(const Keyword *keyword) {
    if (keyword->kind == CLASS_TRAIT) {
        if (keyword->value & (TRAIT_PRECISE | TRAIT_INVARIANT))
            return 1;
        return keyword->value & TRAITS_INTERPOLATION ? 2
               : keyword->value & TRAITS_AUXILIARY   ? 3
                                                     : 0;
    }
    if (keyword->kind == CLASS_ANNOTATION)
        return 0;
    if (keyword->kind == CLASS_MARK)
        return keyword->value == MARK_SMOOTH ? 2 : keyword->value == MARK_CONST ? 4 : 0;
    return keyword->kind == CLASS_STORAGE ? 5 : 6;
}

NO_INLINE static void read_each_qualifier(Checker *checker, const Node *full_type,
                                          Qualifiers *qualifiers) {
    uint32_t highest_rank = 0;
    for (uint32_t i = 0; i < qualifiers->nodes.count; i++) {
        const Node *node = node_at(checker, qualifiers->nodes.items[i]);
        if (node->kind == NODE_LAYOUT)
            read_layout(checker, node, qualifiers);
        if (node->kind == NODE_LAYOUT && qualifiers->storage && under(checker, UNDER_GL_DRIVER))
            require(checker, FEATURE_ANY_QUALIFIER_ORDER, node->token,
                    "a layout after the storage qualifier");
        if (node->kind == NODE_INTRINSIC)
            read_intrinsic_qualifier(checker, node, qualifiers);
        if (node->kind != NODE_QUALIFIER)
            continue;
        read_keyword(checker, node->token, qualifiers);
        uint32_t rank = customary_rank(keyword_at(checker, node->token));
        if (rank && rank < highest_rank)
            require(checker, FEATURE_ANY_QUALIFIER_ORDER, node->token, "this order of qualifiers");
        highest_rank = max_u32(highest_rank, rank);
    }
    if (UNLIKELY(checker->has_handles))
        set_aside_handle_qualifiers(checker, full_type, qualifiers);
}

void read_qualifiers(Checker *checker, const Node *full_type, Qualifiers *qualifiers) {
    memset(qualifiers, 0, offsetof(Qualifiers, values));
    qualifiers->nodes = list_at(checker, full_type->a);
    qualifiers->token = full_type->token;
    if (qualifiers->nodes.count || checker->has_handles)
        read_each_qualifier(checker, full_type, qualifiers);
}

uint32_t qualifier_token(const Checker *checker, const Qualifiers *qualifiers, QualifierClass kind,
                         uint32_t bits) {
    for (uint32_t i = 0; i < qualifiers->nodes.count; i++) {
        const Node *node = node_at(checker, qualifiers->nodes.items[i]);
        const Keyword *keyword = keyword_at(checker, node->token);
        if (node->kind == NODE_QUALIFIER && keyword->kind == kind && keyword->value & bits)
            return node->token;
    }
    return qualifiers->token;
}

void allow_only(Checker *checker, const Qualifiers *qualifiers, uint32_t storages, uint32_t traits,
                uint32_t marks, const char *what) {
    uint32_t token;
    if (qualifiers->storage && !(storages >> qualifiers->storage & 1))
        token = qualifier_token(checker, qualifiers, CLASS_STORAGE, UINT32_MAX);
    else if (qualifiers->traits & ~traits)
        token = qualifier_token(checker, qualifiers, CLASS_TRAIT, ~traits);
    else if (qualifiers->marks & ~marks)
        token = qualifier_token(checker, qualifiers, CLASS_MARK, ~marks);
    else
        return;
    error_at(checker, token, CODE_QUALIFIER, "'%s' does not apply to %s", text_at(checker, token),
             what);
    HELP(checker, "leave it out%s",
         strcmp(what, "a local variable") == 0 ? ", or move the declaration outside the function"
                                               : "");
}

Attributes attributes_from(const Qualifiers *qualifiers, Precision precision) {
    Attributes attributes = {.traits = qualifiers->traits,
                             .precision = (uint8_t)precision,
                             .annotations = qualifiers->annotations};
    for (uint64_t rest = qualifiers->keys & (BIT(SLOT_COUNT) - 1); rest; rest &= rest - 1)
        set_slot(&attributes, lowest_bit(rest), qualifiers->values[lowest_bit(rest)]);
    return attributes;
}
