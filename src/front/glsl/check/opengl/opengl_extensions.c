// The rules of OpenGL's smaller extensions, which Vulkan has no counterpart of.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

void needs_driver(Checker *checker, uint32_t token, const char *what) {
    if (!checker->module->opengl_only.what)
        checker->module->opengl_only = (OpenglOnly){what, checker->tokens[token].position};
}

void follow_opengl_extension(Checker *checker, Extension extension) {
    // These two change the meaning of plain code, so 'all : warn' doesn't turn them on.
    checker->has_handles = has(checker, FEATURE_BINDLESS) &&
                           (checker->has_handles || extension == EXTENSION_GL_ARB_bindless_texture);
    checker->has_geometry4 =
        has(checker, FEATURE_GEOMETRY4) && in_stage(checker, GEOM) &&
        (checker->has_geometry4 || extension == EXTENSION_GL_ARB_geometry_shader4);
    if (checker->has_geometry4 ||
        (extension == EXTENSION_GL_EXT_gpu_shader4 && has(checker, FEATURE_GPU_SHADER4)))
        checker->module->least_glsl_version = 150;
}

// Variables

static uint32_t either_annotation(const Checker *checker, uint32_t list, AnnotationKind first) {
    uint32_t token = annotation_token(checker, list, first);
    return token ? token : annotation_token(checker, list, first + 1);
}

static bool holds_images(const Type *type, ImageUsage usage) {
    type = without_arrays(type);
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->length; i++) {
        if (holds_images(member_of(type, i)->type, usage))
            return true;
    }
    return type->kind == TYPE_IMAGE && type->image.usage == usage;
}

// `bindless` is followed by its opposite. A uniform that says neither gets the default.
static void settle_bindless(Checker *checker, Global *global, ImageUsage usage,
                            AnnotationKind bindless) {
    uint32_t *own = &global->attributes.annotations;
    uint32_t token = either_annotation(checker, *own, bindless);
    bool suits = !is_block(without_arrays(global->type)) && holds_images(global->type, usage);
    if (token && !suits) {
        error_at(checker, token, CODE_LAYOUT, "'%s' does not apply to '%s'",
                 text_at(checker, token), type_name(checker, global->type));
    } else if (token && global->space == SPACE_INPUT) {
        warning_at(checker, token, CODE_LAYOUT, "'%s' is for uniforms, and is ignored here",
                   text_at(checker, token));
        *own = 0;
    } else if (!token && suits && global->space != SPACE_INPUT && global->space != SPACE_OUTPUT) {
        token = annotation_token(checker, checker->defaults[DEFAULTS_OF_UNIFORMS].annotations,
                                 bindless);
        Qualifiers inherited = {.annotations = *own};
        if (token)
            read_annotation(checker, &inherited, token, 0);
        *own = inherited.annotations;
    }
}

static void make_handles_flat(Global *global) {
    const Type *inner = without_arrays(global->type);
    if (!is_block(inner) && inner->contains & CONTAINS_HANDLE)
        global->attributes.traits |= TRAIT_FLAT;
    for (uint32_t i = 0; is_block(inner) && i < inner->length; i++) {
        if (member_of(inner, i)->type->contains & CONTAINS_HANDLE)
            member_of(inner, i)->attributes.traits |= TRAIT_FLAT;
    }
}

void check_opengl_variable(Checker *checker, const Qualifiers *qualifiers, Global *global,
                           uint32_t token) {
    bool is_fetched = qualifiers->traits & TRAIT_FETCHED;
    uint32_t noncoherent =
        annotation_token(checker, qualifiers->annotations, ANNOTATION_NONCOHERENT);
    uint32_t yuv = annotation_token(checker, qualifiers->annotations, ANNOTATION_YUV);
    if (noncoherent && !is_fetched)
        error_at(checker, noncoherent, CODE_LAYOUT, "only an 'inout' output can be 'noncoherent'");
    else if (is_fetched && !noncoherent && !qualifiers->has_faulty_layout)
        require(checker, FEATURE_COHERENT_FETCH, token, "an 'inout' that is not 'noncoherent'");
    if (yuv && (qualifiers->keys || noncoherent))
        error_at(checker, yuv, CODE_LAYOUT, "'yuv' goes with no other layout");
    if (global->space == SPACE_INPUT && in_stage(checker, FRAG))
        make_handles_flat(global);
    if (checker->has_handles) {
        settle_bindless(checker, global, IMAGE_COMBINED, ANNOTATION_BINDLESS_SAMPLER);
        settle_bindless(checker, global, IMAGE_STORAGE, ANNOTATION_BINDLESS_IMAGE);
    }
}

void settle_fetched_storage(Checker *checker, Qualifiers *qualifiers, uint32_t target) {
    uint32_t token = qualifier_token(checker, qualifiers, CLASS_STORAGE, UINT32_MAX);
    if (!has(checker, FEATURE_V130) || target != ON_VARIABLE || !in_stage(checker, FRAG) ||
        !has(checker, FEATURE_FRAMEBUFFER_FETCH))
        return;
    require(checker, FEATURE_FRAMEBUFFER_FETCH, token, NULL);
    needs_driver(checker, token, "outputs that are 'inout'");
    qualifiers->storage = STORAGE_OUT;
    qualifiers->traits |= TRAIT_FETCHED;
}

// The whole shader

static void check_exclusion(Checker *checker, AnnotationKind kind, LayoutKey key) {
    uint32_t token = annotation_token(checker, checker->entry.annotations, kind);
    if (!token || !has_key(&checker->stage_layout, key))
        return;
    uint32_t other = checker->stage_layout.tokens[key];
    error_at(checker, max_u32(token, other), CODE_LAYOUT, "'%s' cannot go together with '%s'",
             text_at(checker, token), text_at(checker, other));
    note_at(checker, min_u32(token, other), "the earlier one is here");
}

static void check_yuv_is_alone(Checker *checker) {
    uint32_t yuv = 0;
    uint32_t count = checker->entry.modes >> MODE_DEPTH_REPLACING & 1;
    for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
        const Global *global = interface_at(checker, i);
        if (global->space != SPACE_OUTPUT || global->attributes.built_in)
            continue;
        count += max_u32(global->type->length, 1);
        yuv =
            max_u32(yuv, annotation_token(checker, global->attributes.annotations, ANNOTATION_YUV));
    }
    if (yuv && count > 1)
        error_at(checker, yuv, CODE_INTERFACE,
                 "a shader with a 'yuv' output can have no other, and cannot write the depth");
}

void note_opengl_built_in(Checker *checker, const BuiltInVariable *row, uint32_t token) {
    needs_driver(checker, token, format_string(checker->arena, "'%s'", variable_name(row)));
    if (row->built_in == BUILT_IN_LAST_FRAG_DATA)
        checker->last_frag_data = token;
}

static void check_last_frag_data(Checker *checker) {
    const Symbol *symbol = find_symbol(checker, name_at(checker, checker->last_frag_data));
    if (symbol && symbol->kind == SYMBOL_VALUE &&
        !annotation_token(checker, declared_attributes(checker, symbol)->annotations,
                          ANNOTATION_NONCOHERENT))
        require(checker, FEATURE_COHERENT_FETCH, checker->last_frag_data,
                "a 'gl_LastFragData' that is not redeclared as 'noncoherent'");
}

void check_opengl_layouts(Checker *checker) {
    enum {
        MOST_VIEWS = 32
    };
    if (checker->last_frag_data)
        check_last_frag_data(checker);
    if (!checker->module->annotations.count)
        return;
    check_exclusion(checker, ANNOTATION_INNER_COVERAGE, KEY_POST_DEPTH);
    for (LayoutKey key = KEY_SIZE_X; key <= KEY_SIZE_Z; key++)
        check_exclusion(checker, ANNOTATION_VARIABLE_GROUP_SIZE, key);
    uint32_t list = checker->entry.annotations;
    uint32_t variable = annotation_token(checker, list, ANNOTATION_VARIABLE_GROUP_SIZE);
    if (variable && checker->has_used_workgroup_size) {
        error_at(checker, variable, CODE_LAYOUT,
                 "a shader that uses 'gl_WorkGroupSize' must have a fixed size");
        HELP(checker, "use 'gl_LocalGroupSizeARB'");
    }
    const Annotation *views = find_annotation(checker->module, list, ANNOTATION_VIEW_COUNT);
    if (views && (views->number == 0 || views->number > MOST_VIEWS))
        error_at(checker, annotation_token(checker, list, ANNOTATION_VIEW_COUNT), CODE_LAYOUT,
                 "num_views must be from 1 to %d", MOST_VIEWS);
    if (in_stage(checker, FRAG))
        check_yuv_is_alone(checker);
}
