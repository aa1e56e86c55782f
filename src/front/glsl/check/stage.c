// Declarations that hold for the whole stage, such as 'layout(local_size_x = 64) in;'.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

static const uint64_t STAGE_KEYS = (BIT64(KEY_COUNT) - 1) & ~(BIT64(KEY_SIZE_X) - 1);

static uint32_t output_primitive(uint32_t mode) {
    switch (mode) {
    case MODE_INPUT_POINTS:
        return MODE_OUTPUT_POINTS;
    case MODE_INPUT_LINES:
        return MODE_OUTPUT_LINES;
    case MODE_INPUT_TRIANGLES:
        return MODE_OUTPUT_TRIANGLES;
    default:
        return mode;
    }
}

void merge_stage_layout(Checker *checker, const Qualifiers *qualifiers) {
    Qualifiers *layout = &checker->stage_layout;
    checker->unit_layout_keys |= qualifiers->keys;
    for (uint64_t rest = qualifiers->keys & STAGE_KEYS; rest; rest &= rest - 1) {
        LayoutKey key = lowest_bit(rest);
        uint32_t value = qualifiers->values[key];
        uint32_t token = qualifiers->tokens[key];
        if (key == KEY_PRIMITIVE && qualifiers->storage == STORAGE_OUT) {
            key = KEY_OUTPUT_PRIMITIVE;
            value = output_primitive(value);
        }
        if (has_key(layout, key)) {
            if (layout->values[key] != value) {
                error_about(checker, token, CODE_LAYOUT, "contradicts an earlier layout");
                note_at(checker, layout->tokens[key], "the earlier one is here");
            }
            continue;
        }
        if (key <= KEY_SIZE_ID_Z && checker->has_used_workgroup_size)
            error_at(checker, token, CODE_LAYOUT,
                     "the workgroup's size must be declared before 'gl_WorkGroupSize' is used");
        layout->keys |= BIT64(key);
        layout->values[key] = value;
        layout->tokens[key] = token;
        size_arrays_by_layout(checker, key, token);
    }
    if (has_key(qualifiers, KEY_POST_DEPTH) && has(checker, FEATURE_IMPLIED_EARLY_TESTS))
        checker->entry.modes |= BIT64(MODE_EARLY_FRAGMENT_TESTS);
    merge_stage_annotations(checker, qualifiers);
}

static void merge_defaults(Qualifiers *defaults, const Qualifiers *qualifiers) {
    defaults->keys |= qualifiers->keys;
    for (uint64_t rest = qualifiers->keys; rest; rest &= rest - 1)
        defaults->values[lowest_bit(rest)] = qualifiers->values[lowest_bit(rest)];
}

void check_default_declaration(Checker *checker, Qualifiers *qualifiers) {
    Storage storage = qualifiers->storage;
    uint32_t layouts = storage ? STORAGES[storage].layouts & (FOR_IN | FOR_OUT | FOR_LAID_OUT)
                       : has_key(qualifiers, KEY_PRIMITIVE_CULLING) ? FOR_NO_STORAGE
                                                                    : 0;
    if (!is_at_file_scope(checker) || !layouts) {
        if (!qualifiers->has_faulty_layout)
            error_at(
                checker, qualifiers->token, CODE_QUALIFIER,
                "qualifiers alone must be at file scope, with 'in', 'out', 'uniform' or 'buffer'");
        return;
    }
    allow_only(checker, qualifiers, UINT32_MAX, 0, 0, "a declaration without a variable");
    allow_layouts(checker, qualifiers, ON_DEFAULT, layouts, "a declaration without a variable");
    if (under(checker, UNDER_GL_DRIVER))
        check_driver_qualifiers(checker, qualifiers, ON_DEFAULT);
    merge_stage_layout(checker, qualifiers);
    if (storage == STORAGE_UNIFORM)
        merge_annotations(checker, &checker->defaults[DEFAULTS_OF_UNIFORMS].annotations,
                          qualifiers->annotations);
    if (storage == STORAGE_OUT && has_key(qualifiers, KEY_XFB_STRIDE))
        set_feedback_stride(checker, qualifiers, feedback_buffer(checker, qualifiers));
    if (storage == STORAGE_OUT)
        merge_defaults(&checker->defaults[DEFAULTS_OF_OUTPUTS], qualifiers);
    else if (layouts & FOR_LAID_OUT)
        merge_defaults(&checker->defaults[memory_defaults_of(storage)], qualifiers);
    if (storage == STORAGE_SHARED)
        require(checker, FEATURE_SHARED_BLOCKS, qualifiers->token, "a layout for 'shared'");
}

Value workgroup_size(Checker *checker) {
    const Qualifiers *layout = &checker->stage_layout;
    Value sizes[3];
    for (uint32_t i = 0; i < 3; i++) {
        sizes[i] = constant_u32(checker->module, key_or(layout, KEY_SIZE_X + i, 1));
        if (has_key(layout, KEY_SIZE_ID_X + i))
            sizes[i] =
                constant_parameter(checker->module, layout->values[KEY_SIZE_ID_X + i], sizes[i]);
    }
    return constant_composite(checker->module, vector_type(SCALAR_U32, 3), sizes, 3);
}

static void set_mode(EntryPoint *entry, Mode mode, uint32_t number) {
    entry->modes |= BIT64(mode);
    entry->mode_numbers[mode] = number;
}

static void check_required_layouts(Checker *checker) {
    static const struct {
        uint16_t stages;
        uint8_t key;
        char example[44];
    } required[] = {
        {TESC, KEY_VERTICES, "layout(vertices = 3) out;"},
        {TESE | GEOM, KEY_PRIMITIVE, "layout(triangles) in;"},
        {GEOM, KEY_OUTPUT_PRIMITIVE, "layout(triangle_strip) out;"},
        {MESH, KEY_OUTPUT_PRIMITIVE, "layout(triangles) out;"},
        {GEOM | MESH, KEY_VERTICES, "layout(max_vertices = 3) out;"},
        {MESH, KEY_PRIMITIVES, "layout(max_primitives = 1) out;"},
    };
    for (uint32_t i = 0; i < COUNT_OF(required); i++) {
        if (in_stage(checker, required[i].stages) &&
            !has_key(&checker->stage_layout, required[i].key))
            error_at(checker, checker->main->token, CODE_MISSING_LAYOUT,
                     "a %s shader needs a declaration such as '%s'",
                     stage_long_name(checker->stage), required[i].example);
    }
}

void check_stage_is_available(Checker *checker) {
    Feature feature = in_stage(checker, RAY_STAGES) ? FEATURE_V460 : STAGE_FEATURES[checker->stage];
    if (feature == FEATURE_MESH)
        feature = meshes_as_nv(checker) ? FEATURE_MESH_NV : feature;
    if (!has(checker, feature))
        require(checker, feature, checker->main ? checker->main->token : checker->unit->first_token,
                format_string(checker->arena, "a %s shader", stage_long_name(checker->stage)));
}

// A mesh shader writes the indices of the kind of primitive that it declares.
static void check_mesh_indices(Checker *checker) {
    static const struct {
        uint16_t built_in;
        uint8_t mode;
        char layout[12];
    } kinds[] = {
        {BUILT_IN_PRIMITIVE_POINT_INDICES, MODE_OUTPUT_POINTS, "points"},
        {BUILT_IN_PRIMITIVE_LINE_INDICES, MODE_OUTPUT_LINES, "lines"},
        {BUILT_IN_PRIMITIVE_TRIANGLE_INDICES, MODE_OUTPUT_TRIANGLES, "triangles"},
    };
    const Qualifiers *layout = &checker->stage_layout;
    for (uint32_t i = 0; i < checker->built_in_globals.count; i++) {
        const Global *global = global_at(checker->module, checker->built_in_globals.items[i]);
        for (uint32_t j = 0; j < COUNT_OF(kinds); j++) {
            if (global->attributes.built_in == kinds[j].built_in &&
                layout->values[KEY_OUTPUT_PRIMITIVE] != kinds[j].mode)
                error_at(checker, layout->tokens[KEY_OUTPUT_PRIMITIVE], CODE_LAYOUT,
                         "the shader uses '%s', which needs '%s' here",
                         name_text(checker->names, global->name), kinds[j].layout);
        }
    }
}

// To declare that the depth is replaced would lose the fragment's own, and to read it without that
// is invalid. What is read is undefined, so a plain variable does. The same goes for the stencil.
static void keep_unwritten_outputs_private(Checker *checker) {
    U32Vector *interface = &checker->entry.interface;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < interface->count; i++) {
        Global *global = global_at(checker->module, interface->items[i]);
        BuiltIn built_in = global->attributes.built_in;
        Mode mode = built_in == BUILT_IN_FRAG_DEPTH ? MODE_DEPTH_REPLACING : MODE_STENCIL_REPLACING;
        if ((built_in == BUILT_IN_FRAG_DEPTH || built_in == BUILT_IN_FRAG_STENCIL_REF) &&
            !(checker->entry.modes & BIT64(mode))) {
            global->space = SPACE_PRIVATE;
            global->attributes = (Attributes){.precision = global->attributes.precision};
        } else {
            interface->items[kept++] = interface->items[i];
        }
    }
    interface->count = kept;
}

// NVIDIA's extension lets a control shader have the layer, and Vulkan lets it be only declared.
static void check_layer_is_unused(Checker *checker) {
    for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
        const Global *global = interface_at(checker, i);
        if (global->attributes.built_in != BUILT_IN_LAYER)
            continue;
        Map uses = find_global_uses(checker, STATIC_USES);
        Position use = use_of(&uses, &global->attributes);
        if (use)
            needs_driver(checker, token_at(checker, use), "a layer in a control shader");
    }
}

void settle_stage(Checker *checker) {
    check_stage_is_available(checker);
    settle_vendor_stage(checker);
    if (checker->has_geometry4)
        leave_layouts_to_application(checker);
    else
        check_required_layouts(checker);
    if (in_stage(checker, MESH) && has_key(&checker->stage_layout, KEY_OUTPUT_PRIMITIVE))
        check_mesh_indices(checker);
    if (in_stage(checker, FRAG))
        keep_unwritten_outputs_private(checker);
    if (in_stage(checker, TESC))
        check_layer_is_unused(checker);
    EntryPoint *entry = &checker->entry;
    const Qualifiers *layout = &checker->stage_layout;
    entry->name = name_at(checker, checker->main->token);
    entry->stage = checker->stage;
    entry->function = checker->main->function;
    entry->culls_primitives = has_key(layout, KEY_PRIMITIVE_CULLING);
    settle_rays(checker);
    if (has(checker, FEATURE_MESH_NV))
        settle_mesh_lineage(checker);
    for (uint64_t rest = layout->keys & ~(BIT64(KEY_PRIMITIVE) - 1); rest; rest &= rest - 1)
        set_mode(entry, layout->values[lowest_bit(rest)], 0);
    if (has_key(layout, KEY_VERTICES))
        set_mode(entry, MODE_OUTPUT_VERTICES, layout->values[KEY_VERTICES]);
    if (has_key(layout, KEY_PRIMITIVES))
        set_mode(entry, MODE_OUTPUT_PRIMITIVES, layout->values[KEY_PRIMITIVES]);

    if (in_stage(checker, WORKGROUP_STAGES) &&
        !find_annotation(checker->module, entry->annotations, ANNOTATION_VARIABLE_GROUP_SIZE))
        entry->workgroup_size = workgroup_size(checker);
    if (in_stage(checker, GEOM))
        set_mode(entry, MODE_INVOCATIONS, key_or(layout, KEY_INVOCATIONS, 1));
    if (in_stage(checker, TESE)) {
        set_mode(entry, key_or(layout, KEY_SPACING, MODE_SPACING_EQUAL), 0);
        set_mode(entry, key_or(layout, KEY_WINDING, MODE_COUNTERCLOCKWISE), 0);
    }
    if (in_stage(checker, FRAG) && !has_key(layout, KEY_ORIGIN))
        set_mode(entry,
                 under(checker, UNDER_VULKAN) ? MODE_ORIGIN_UPPER_LEFT : MODE_ORIGIN_LOWER_LEFT, 0);
    if (has_key(layout, KEY_POST_DEPTH) && !(entry->modes & BIT64(MODE_EARLY_FRAGMENT_TESTS)))
        error_at(checker, layout->tokens[KEY_POST_DEPTH], CODE_MISSING_LAYOUT,
                 "under GL_EXT_post_depth_coverage, this needs 'early_fragment_tests' too");
    if (checker->interlock_calls && !has_key(layout, KEY_INTERLOCK))
        set_mode(entry, MODE_PIXEL_INTERLOCK_ORDERED, 0);
}
