// What only OpenGL's drivers demand of the interface. Shaders for SPIR-V have been written against
// glslang, which lets most of it pass there, and Vulkan has no such limits.

#include "front/glsl/check/opengl/opengl.h"

static void check_location_is_available(Checker *checker, const Qualifiers *qualifiers,
                                        uint32_t target) {
    uint32_t token = qualifiers->tokens[KEY_LOCATION];
    bool is_at_an_end = in_stage(checker, qualifiers->storage == STORAGE_IN ? VERT : FRAG);
    if (target == ON_MEMBER)
        require(checker, FEATURE_MEMBER_LOCATIONS, token, "a location on a member");
    else if (!is_at_an_end)
        require(checker, FEATURE_VARYING_LOCATIONS, token, "a location between stages");
}

void check_driver_qualifiers(Checker *checker, const Qualifiers *qualifiers, uint32_t target) {
    bool is_varying = qualifiers->storage == STORAGE_IN || qualifiers->storage == STORAGE_OUT;
    if (is_varying && has_key(qualifiers, KEY_LOCATION))
        check_location_is_available(checker, qualifiers, target);
    if (qualifiers->is_old_varying && (target == ON_BLOCK || target == ON_MEMBER))
        error_at(checker, qualifiers->token, CODE_QUALIFIER,
                 "a block and its members take 'in' or 'out', and not the older words");
    if (is_varying && target == ON_VARIABLE && !qualifiers->is_old_varying)
        require(checker, FEATURE_IN_AND_OUT,
                qualifier_token(checker, qualifiers, CLASS_STORAGE, UINT32_MAX),
                format_string(checker->arena, "'%s' at file scope",
                              STORAGES[qualifiers->storage].name));
    if (has_key(qualifiers, KEY_OFFSET) && target == ON_MEMBER)
        require(checker, FEATURE_ENHANCED_LAYOUTS, qualifiers->tokens[KEY_OFFSET], NULL);
    if (has_key(qualifiers, KEY_STREAM))
        require(checker, FEATURE_GPU_SHADER5_DESKTOP, qualifiers->tokens[KEY_STREAM], NULL);
    if (has_key(qualifiers, KEY_ALIGN))
        require(checker, FEATURE_ENHANCED_LAYOUTS, qualifiers->tokens[KEY_ALIGN], NULL);
}

// An array takes a slot for each element.
static void check_slots_fit(Checker *checker, const Global *global, Slot slot, Limit limit,
                            uint32_t token) {
    uint64_t end = 1;
    for (const Type *type = global->type; type->kind == TYPE_ARRAY; type = type->element)
        end = end > UINT32_MAX ? end : end * max_u32(type->length, 1);
    end += global->attributes.numbers[slot];
    if (has_slot(&global->attributes, slot) && end > limit_of(checker, limit))
        error_at(checker, token, CODE_LIMIT, "'%s' needs %s %llu, and gl_%s is %u",
                 text_at(checker, token), slot == SLOT_BINDING ? "binding" : "location",
                 (unsigned long long)end - 1, LIMIT_ROWS[limit].name, limit_of(checker, limit));
}

void check_driver_limits(Checker *checker, const Global *global, uint32_t token) {
    const Type *inner = without_arrays(global->type);
    if (global->space == SPACE_OUTPUT && in_stage(checker, FRAG))
        check_slots_fit(checker, global, SLOT_LOCATION, LIMIT_MaxDrawBuffers, token);
    if (inner->kind == TYPE_IMAGE && inner->image.usage == IMAGE_COMBINED)
        check_slots_fit(checker, global, SLOT_BINDING, LIMIT_MaxCombinedTextureImageUnits, token);
}
