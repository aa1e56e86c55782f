// Variables with a storage qualifier: inputs, outputs, resources, shared memory and ray data.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

bool inputs_may_be_invariant(const Checker *checker) {
    return checker->language.version < (checker->language.is_es ? 300u : 420u) &&
           !in_stage(checker, VERT);
}

uint32_t allowed_traits(const Checker *checker, Storage storage) {
    uint32_t traits = STORAGES[storage].traits;
    bool is_input = storage == STORAGE_IN;
    if (!is_input && storage != STORAGE_OUT)
        return traits;
    if (in_stage(checker, is_input ? VERT : FRAG)) // nothing is interpolated there
        traits &= TRAIT_PRECISE | TRAIT_INVARIANT | TRAIT_FETCHED;
    if (is_input && !inputs_may_be_invariant(checker))
        traits &= ~(uint32_t)TRAIT_INVARIANT;
    if (!in_stage(checker, is_input ? TESE : TESC))
        traits &= ~(uint32_t)TRAIT_PATCH;
    if (!in_stage(checker, is_input ? FRAG : MESH))
        traits &= ~(uint32_t)TRAIT_PER_PRIMITIVE;
    if (is_input || !in_stage(checker, MESH))
        traits &= ~(uint32_t)TRAIT_PER_VIEW;
    if (!is_input || !in_stage(checker, FRAG))
        traits &= ~(uint32_t)TRAIT_PER_VERTEX;
    return traits;
}

static const char *describe_storage(const Checker *checker, Storage storage) {
    return format_string(checker->arena, "'%s' variables of a %s shader", STORAGES[storage].name,
                         stage_long_name(checker->stage));
}

bool check_storage(Checker *checker, Qualifiers *qualifiers, uint32_t target) {
    if (qualifiers->storage == STORAGE_IN_OUT)
        settle_fetched_storage(checker, qualifiers, target);
    Storage storage = qualifiers->storage;
    const StorageInfo *info = &STORAGES[storage];
    if (storage == STORAGE_IN_OUT) {
        error_at(checker, qualifier_token(checker, qualifiers, CLASS_STORAGE, UINT32_MAX),
                 CODE_QUALIFIER, "only a parameter can be 'inout'");
        return false;
    }
    if (!in_stage(checker, info->stages))
        return require_stage(checker, info->stages,
                             qualifier_token(checker, qualifiers, CLASS_STORAGE, UINT32_MAX));

    uint32_t traits = allowed_traits(checker, storage);
    uint32_t marks =
        (traits & TRAIT_FLAT ? MARK_SMOOTH : 0) | (storage == STORAGE_IN ? MARK_NONUNIFORM : 0);
    if (qualifiers->traits & ~traits || qualifiers->marks & ~marks)
        allow_only(checker, qualifiers, UINT32_MAX, traits, marks,
                   describe_storage(checker, storage));
    else if (qualifiers->traits & TRAIT_PATCH &&
             (qualifiers->traits & TRAITS_OF_INTERPOLATION || qualifiers->marks & MARK_SMOOTH))
        error_at(checker, qualifiers->token, CODE_QUALIFIER,
                 "'patch' variables are not interpolated");
    allow_layouts(checker, qualifiers, target, info->layouts,
                  target == ON_BLOCK ? "a block" : "a variable");
    if (under(checker, UNDER_GL_DRIVER))
        check_driver_qualifiers(checker, qualifiers, target);
    return true;
}

LayoutKey arrayed_by(const Checker *checker, Space space, uint32_t traits) {
    if (traits & TRAIT_PATCH)
        return 0;
    if (space == SPACE_INPUT)
        return in_stage(checker, TESC | TESE | GEOM) || traits & TRAIT_PER_VERTEX ? KEY_PRIMITIVE
                                                                                  : 0;
    if (space != SPACE_OUTPUT || !in_stage(checker, TESC | MESH))
        return 0;
    return traits & TRAIT_PER_PRIMITIVE ? KEY_PRIMITIVES : KEY_VERTICES;
}

// What about a type keeps it from being an input or an output here, or NULL.
static const char *varying_fault(const Checker *checker, const Type *type, Storage storage,
                                 bool is_member) {
    const Type *inner = without_arrays(type);
    bool is_es = checker->language.is_es && !is_member;
    bool is_attribute = storage == STORAGE_IN && in_stage(checker, VERT);
    bool is_color = storage == STORAGE_OUT && in_stage(checker, FRAG);
    if (type->contains & BIT(SCALAR_BOOL))
        return "a 'bool'";
    if (type->contains & (CONTAINS_OPAQUE | CONTAINS_COOPERATIVE | CONTAINS_LONG_VECTOR |
                          CONTAINS_POINTER | SCALARS_WITHOUT_ARITHMETIC))
        return "such a type";
    if ((is_attribute || is_color) && inner->kind == TYPE_STRUCT)
        return "a struct";
    if (is_color && type->contains & CONTAINS_HANDLE)
        return "a sampler or an image";
    if (is_color && type->contains & (CONTAINS_MATRIX | SCALARS_64_BIT))
        return "a matrix or a 64-bit type";
    if (is_es && type->kind == TYPE_ARRAY && (is_attribute || type->element->kind >= TYPE_ARRAY))
        return is_attribute ? "an array, in GLSL ES" : "an array of arrays or structs, in GLSL ES";
    if (is_es && inner->kind == TYPE_STRUCT && inner->depth > 1)
        return "a struct with a struct or an array in it, in GLSL ES";
    return NULL;
}

// Early versions pass fewer types between stages.
static void check_varying_is_available(Checker *checker, const Type *type, bool is_attribute,
                                       uint32_t token) {
    if (type->contains & CONTAINS_STRUCT)
        require(checker, FEATURE_V150, token, "a struct between stages");
    else if (type->contains & SCALARS_INTEGER)
        require(checker, FEATURE_INTEGER_VARYINGS, token, "an integer input or output");
    if (is_attribute && type->kind == TYPE_ARRAY)
        require(checker, FEATURE_V150, token, "an array of vertex inputs");
    if (is_attribute && type->contains & BIT(SCALAR_F64))
        require(checker, FEATURE_DOUBLE_ATTRIBUTES, token, "a vertex input of doubles");
}

void check_varying_type(Checker *checker, const Type *type, Storage storage, uint32_t traits,
                        uint32_t token, bool is_member) {
    const char *fault = varying_fault(checker, type, storage, is_member);
    if (fault) {
        error_at(checker, token, CODE_INTERFACE, "an %s of a %s shader cannot be or hold %s",
                 storage == STORAGE_IN ? "input" : "output", stage_long_name(checker->stage),
                 fault);
    } else if (storage == STORAGE_IN && in_stage(checker, FRAG) &&
               !(traits & (TRAIT_FLAT | TRAIT_PER_VERTEX | TRAIT_PER_PRIMITIVE)) &&
               type->contains & (SCALARS_INTEGER | BIT(SCALAR_F64))) {
        error_at(checker, token, CODE_INTERFACE,
                 "'%s' cannot be interpolated, so '%s' must be 'flat'", type_name(checker, type),
                 text_at(checker, token));
        HELP(checker, "write 'flat' before 'in'");
    } else if (type->contains & CONTAINS_HANDLE && storage == STORAGE_IN &&
               in_stage(checker, FRAG) && !(traits & TRAIT_FLAT)) {
        warning_at(checker, token, CODE_INTERFACE,
                   "a handle cannot be interpolated, so '%s' is taken to be 'flat'",
                   text_at(checker, token));
    } else if (under(checker, UNDER_GL_DRIVER)) {
        check_varying_is_available(checker, type, storage == STORAGE_IN && in_stage(checker, VERT),
                                   token);
    }
}

static void check_image_format(Checker *checker, const Qualifiers *qualifiers, const Type *image,
                               uint32_t token) {
    static const bool is_in_es[FORMAT_COUNT] = {
        false,
#define FORMAT(identifier, name, scalar, spirv, in_es) in_es,
#include "ir/formats.def"
#undef FORMAT
    };
    Format format = key_or(qualifiers, KEY_FORMAT, FORMAT_UNKNOWN);
    if (format == FORMAT_UNKNOWN) {
        if (!(qualifiers->traits & TRAIT_WRITE_ONLY) && !qualifiers->has_faulty_layout &&
            !has(checker, FEATURE_IMAGE_LOAD_FORMATTED)) {
            error_at(checker, token, CODE_MISSING_LAYOUT,
                     "an image that can be read needs a format");
            HELP(checker, "add one such as 'layout(rgba8)', or 'writeonly'");
        }
        return;
    }
    uint32_t at = qualifiers->tokens[KEY_FORMAT];

    if (format_scalar(format) != (image->scalar == SCALAR_F16 ? SCALAR_F32 : image->scalar))
        error_at(checker, at, CODE_LAYOUT, "the format '%s' does not suit '%s'",
                 text_at(checker, at), type_name(checker, image));
    else if (!is_in_es[format] && !require(checker, FEATURE_ALL_IMAGE_FORMATS, at, NULL))
        return;
    else if (checker->language.is_es && !format_has_atomics(format) &&
             !(qualifiers->traits & (TRAIT_READ_ONLY | TRAIT_WRITE_ONLY)))
        error_at(checker, at, CODE_QUALIFIER,
                 "in GLSL ES, an image of this format must be 'readonly' or 'writeonly'");
}

const Type *check_resource(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                           uint32_t token) {
    const Type *inner = without_arrays(type);
    if (!(inner->contains & CONTAINS_RESOURCE) && inner->kind != TYPE_INTRINSIC) {
        error_at(checker, token, CODE_INTERFACE,
                 "in Vulkan, a uniform of type '%s' must be in a block", type_name(checker, type));
        HELP(checker, "write 'layout(binding = 0) uniform Uniforms { %s %s; };'",
             type_name(checker, type), text_at(checker, token));
        return type;
    }
    if (inner->kind == TYPE_STRUCT) {
        error_at(checker, token, CODE_INTERFACE,
                 "in Vulkan, a uniform cannot be a struct with an opaque type in it");
        return type;
    }
    bool is_subpass = inner->kind == TYPE_IMAGE && image_dimension(inner) == DIMENSION_SUBPASS &&
                      !is_attachment(inner);
    bool may_lack_index =
        is_subpass && type == inner && has(checker, FEATURE_OPTIONAL_ATTACHMENT_INDEX);
    bool is_storage =
        inner->kind == TYPE_IMAGE && inner->image.usage == IMAGE_STORAGE && !is_subpass;
    if (!is_storage && inner->kind != TYPE_TENSOR && qualifiers->traits & TRAITS_MEMORY)
        allow_only(checker, qualifiers, UINT32_MAX, ~(uint32_t)TRAITS_MEMORY | TRAIT_NON_PRIVATE,
                   UINT32_MAX, "a type that is not an image");
    if (is_subpass && !in_stage(checker, FRAG) && !qualifiers->has_faulty_layout)
        error_at(checker, token, CODE_STAGE, "only a fragment shader has subpass inputs");
    else if (is_subpass != has_key(qualifiers, KEY_INPUT_ATTACHMENT) && !may_lack_index &&
             !qualifiers->has_faulty_layout)
        error_at(checker, token, CODE_LAYOUT,
                 "'input_attachment_index' goes on every subpass input, and on nothing else");
    if (has_key(qualifiers, KEY_FORMAT) && !is_storage && inner->kind != TYPE_TENSOR)
        error_at(checker, qualifiers->tokens[KEY_FORMAT], CODE_LAYOUT,
                 "only an image has a format");
    if (!is_storage)
        return type;
    check_image_format(checker, qualifiers, inner, token);
    Image image = {inner->image.shape, IMAGE_STORAGE,
                   (uint8_t)key_or(qualifiers, KEY_FORMAT, FORMAT_UNKNOWN), 0};
    return with_innermost(checker->module, type,
                          image_type(checker->module, TYPE_IMAGE, inner->scalar, image));
}

static Space space_of(const Checker *checker, const Qualifiers *qualifiers, const Type *type) {
    if (has_key(qualifiers, KEY_PUSH_CONSTANT))
        return SPACE_PUSH_CONSTANT;
    if (has_key(qualifiers, KEY_SHADER_RECORD))
        return SPACE_SHADER_RECORD;
    const Type *inner = without_arrays(type);
    if (qualifiers->storage != STORAGE_UNIFORM || is_block(inner))
        return STORAGES[qualifiers->storage].space;
    bool is_resource = (inner->contains & CONTAINS_RESOURCE && inner->kind != TYPE_STRUCT) ||
                       inner->kind == TYPE_INTRINSIC;
    bool may_be_loose =
        !under(checker, inner->contains & CONTAINS_RESOURCE ? UNDER_VULKAN : UNDER_STRICT_VULKAN);
    return is_resource || !may_be_loose ? SPACE_RESOURCE : SPACE_LOOSE_UNIFORM;
}

void check_is_sole(Checker *checker, Value place, uint32_t token) {
    uint32_t sole_spaces = BIT(SPACE_PUSH_CONSTANT) | BIT(SPACE_SHADER_RECORD) |
                           BIT(SPACE_TASK_PAYLOAD) | BIT(SPACE_INCOMING_RAY_PAYLOAD) |
                           BIT(SPACE_HIT_ATTRIBUTE) | BIT(SPACE_INCOMING_CALLABLE_DATA);
    Space space = global_at(checker->module, place)->space;
    bool is_in_bank =
        space == SPACE_PUSH_CONSTANT && global_at(checker->module, place)->attributes.annotations;
    if (!(sole_spaces >> space & 1) || is_in_bank)
        return;
    if (checker->sole_globals[space]) {
        error_at(checker, token, CODE_INTERFACE,
                 "a shader can have only one variable or block of this kind");
        Span other = {global_at(checker->module, checker->sole_globals[space])->position, 1, 0};
        report_note(checker->diagnostics, other, "the other is here");
    }
    checker->sole_globals[space] = place;
}

static void track_interface_array(Checker *checker, Global *global, uint32_t token) {
    const Type *type = global->type;
    LayoutKey key = arrayed_by(checker, global->space, global->attributes.traits);
    bool is_descriptor = global->space == SPACE_RESOURCE || global->space == SPACE_UNIFORM ||
                         global->space == SPACE_STORAGE;
    if (type->kind != TYPE_ARRAY) {
        if (key && (global->name || !is_passed_through(checker, global->attributes.annotations))) {
            error_about(checker, token, CODE_INTERFACE,
                        "has a value for each vertex or primitive, so it must be an array");
            HELP(checker,
                 is_block(type) ? "end the block with a name and '[]'" : "add '[]' after its name");
        }
    } else if (is_unsized_array(type->element) ||
               (is_unsized_array(type) && !key && checker->language.is_es &&
                !(is_descriptor && has(checker, FEATURE_NONUNIFORM)))) {
        error_about(checker, token, CODE_ARRAY_SIZE, "needs a size");
    } else if (!key && checker->language.is_es && type->element->kind == TYPE_ARRAY &&
               is_block(without_arrays(type))) {
        error_at(checker, token, CODE_INTERFACE, "GLSL ES has no arrays of arrays of blocks");
    } else if (is_descriptor && type->element->kind == TYPE_ARRAY && under(checker, UNDER_VULKAN)) {
        error_at(checker, token, CODE_INTERFACE, "Vulkan has no arrays of arrays of resources");
    } else if (key || (is_unsized_array(type) && !(global->attributes.traits & TRAIT_HEAP))) {
        track_array(checker, (ImplicitArray){.type = &global->type,
                                             .token = token,
                                             .sizing_key = (uint8_t)key,
                                             .may_stay_unsized = is_descriptor});
    }
}

static void check_variable_type(Checker *checker, const Qualifiers *qualifiers, Global *global,
                                uint32_t token) {
    const Type *type = global->type;
    if (type->contains & SCALARS_SUB_BYTE) {
        error_at(checker, token, CODE_INVALID_TYPE,
                 "'%s' variables cannot hold numbers of less than a byte",
                 STORAGES[qualifiers->storage].name);
        return;
    }
    switch (global->space) {
    case SPACE_INPUT:
    case SPACE_OUTPUT:
        if (type->kind == TYPE_ARRAY && arrayed_by(checker, global->space, qualifiers->traits))
            type = type->element;
        check_varying_type(checker, type, qualifiers->storage,
                           varying_traits(checker, &global->attributes), token, false);
        break;
    case SPACE_RESOURCE:
        global->type = check_resource(checker, qualifiers, type, token);
        break;
    case SPACE_LOOSE_UNIFORM:
        allow_only(checker, qualifiers, UINT32_MAX, TRAIT_PRECISE, 0,
                   "a uniform that is not an image");
        break;
    case SPACE_INTRINSIC: // which alone knows what it can hold
        break;
    case SPACE_STORAGE:
        error_at(checker, token, CODE_INTERFACE, "a 'buffer' variable must be in a block");
        HELP(checker, "write 'buffer Data { %s %s; };'", type_name(checker, type),
             text_at(checker, token));
        break;
    default:
        if (type->contains & (CONTAINS_OPAQUE | CONTAINS_COOPERATIVE) ||
            (type->contains & CONTAINS_LONG_VECTOR && global->space != SPACE_WORKGROUP))
            error_at(checker, token, CODE_INVALID_TYPE, "'%s' variables cannot have the type '%s'",
                     STORAGES[qualifiers->storage].name, type_name(checker, type));
        if (is_unsized_array(type) && global->space != SPACE_WORKGROUP)
            error_about(checker, token, CODE_ARRAY_SIZE, "needs a size");
        check_arithmetic(checker, type, token);
        break;
    }
}

Value declare_interface(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                        uint32_t token, Name name) {
    if (qualifiers->traits & TRAIT_PER_VIEW && !is_block(without_arrays(type))) {
        type = size_variable_views(checker, type, token);
        if (type == ERROR_TYPE)
            return 0;
    }
    Global model = {.type = type,
                    .name = name,
                    .position = checker->tokens[token].position,
                    .space = space_of(checker, qualifiers, type),
                    .attributes = attributes_from(qualifiers, PRECISION_NONE)};
    model.attributes.filled &= (uint16_t)~BIT(SLOT_ALIGN); // which a block hands to its members
    if (model.space == SPACE_OUTPUT && checker->outputs_are_invariant && !in_stage(checker, FRAG))
        model.attributes.traits |= TRAIT_INVARIANT;
    Value place = add_global(checker->module, &model);
    Global *global = global_at(checker->module, place);

    uint32_t error_count = checker->diagnostics->error_count;
    if (!is_block(without_arrays(type)))
        check_variable_type(checker, qualifiers, global, token);
    check_vendor_global(checker, qualifiers, global, token);
    if (checker->diagnostics->error_count == error_count && !qualifiers->has_faulty_layout) {
        claim_slots(checker, global, qualifiers, token);
        if (under(checker, UNDER_GL_DRIVER))
            check_driver_limits(checker, global, token);
        if (global->space == SPACE_OUTPUT)
            claim_feedback(checker, global, qualifiers, token);
    }
    if (UNLIKELY(qualifiers->annotations || qualifiers->traits & TRAIT_FETCHED ||
                 checker->has_handles))
        check_opengl_variable(checker, qualifiers, global, token);
    track_interface_array(checker, global, token);
    check_is_sole(checker, place, token);
    if (global->space != SPACE_WORKGROUP)
        VECTOR_PUSH(checker->arena, &checker->entry.interface, place);
    return place;
}
