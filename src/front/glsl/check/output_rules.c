// The rules about which outputs a stage may have together.

#include "front/glsl/check/checker.h"

// A global, or a member of a block.
typedef struct Output {
    const Attributes *attributes; // NULL if there is none
    const Type **type;
    Name name;
    Position position; // of its declaration
} Output;

static Output output_of(Global *global) {
    return (Output){&global->attributes, &global->type, global->name, global->position};
}

static Output find_built_in_output(const Checker *checker, BuiltIn built_in) {
    for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
        Global *global = interface_at(checker, i);
        if (global->space != SPACE_OUTPUT)
            continue;
        if (global->attributes.built_in == built_in)
            return output_of(global);
        const Type *block = without_arrays(global->type);
        for (uint32_t j = 0; is_block(block) && j < block->length; j++) {
            Member *member = member_of(block, j);
            if (member->attributes.built_in == built_in)
                return (Output){&member->attributes, &member->type, member->name, member->position};
        }
    }
    return (Output){0};
}

static bool is_user_output(const Global *global) {
    return global->space == SPACE_OUTPUT && !global->attributes.built_in;
}

// The uses are looked for when they are first needed.
static Position output_use(const Checker *checker, Map *uses, Output output) {
    if (uses->entries.count == 0)
        *uses = find_global_uses(checker, STATIC_USES);
    return use_of(uses, output.attributes);
}

static void exclude_outputs(Checker *checker, Map *uses, Output a, Output b) {
    if (!a.attributes || !b.attributes)
        return;
    Position first = output_use(checker, uses, a);
    Position second = use_of(uses, b.attributes);
    if (!first || !second)
        return;
    error_at(checker, token_at(checker, max_u32(first, second)), CODE_INTERFACE,
             "a shader cannot write both '%s' and '%s'", name_text(checker->names, a.name),
             name_text(checker->names, b.name));
    note_at(checker, token_at(checker, min_u32(first, second)), "the other is used here");
}

static void check_color_outputs(Checker *checker) {
    Map uses = {0};
    Output color = find_built_in_output(checker, BUILT_IN_FRAG_COLOR);
    Output data = find_built_in_output(checker, BUILT_IN_FRAG_DATA);
    exclude_outputs(checker, &uses, color, data);
    if (has(checker, FEATURE_SECONDARY_COLORS)) {
        Output second_color = find_built_in_output(checker, BUILT_IN_SECONDARY_FRAG_COLOR);
        Output second_data = find_built_in_output(checker, BUILT_IN_SECONDARY_FRAG_DATA);
        exclude_outputs(checker, &uses, second_color, data.attributes ? data : second_data);
        exclude_outputs(checker, &uses, color, second_data);
    }
    for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
        Global *global = interface_at(checker, i);
        if (is_user_output(global))
            exclude_outputs(checker, &uses, color.attributes ? color : data, output_of(global));
    }
}

// How many elements an array has, or needs so far.
static uint32_t least_output_length(Checker *checker, Output output) {
    const ImplicitArray *array = output.type ? find_declared_array(checker, output.type) : NULL;
    return max_u32(output.type ? (*output.type)->length : 0, array ? array->least_length : 0);
}

static void check_clipping_outputs(Checker *checker) {
    Map uses = {0};
    Output clip = find_built_in_output(checker, BUILT_IN_CLIP_DISTANCE);
    Output cull = find_built_in_output(checker, BUILT_IN_CULL_DISTANCE);
    if (under(checker, UNDER_GL_DRIVER)) {
        Output vertex = find_built_in_output(checker, BUILT_IN_CLIP_VERTEX);
        exclude_outputs(checker, &uses, vertex, clip);
        exclude_outputs(checker, &uses, vertex, cull);
    }
    uint32_t cull_count = least_output_length(checker, cull);
    uint32_t count = least_output_length(checker, clip) + cull_count;
    uint32_t most = limit_of(checker, LIMIT_MaxCombinedClipAndCullDistances);
    if (count <= most)
        return;
    Output last = cull_count ? cull : clip;
    Position position = last.position ? last.position : output_use(checker, &uses, last);
    error_at(checker, token_at(checker, position), CODE_LIMIT,
             "there are %u clip and cull distances, and gl_MaxCombinedClipAndCullDistances is %u",
             count, most);
}

void check_outputs_agree(Checker *checker) {
    if (in_stage(checker, VERT | TESC | TESE | GEOM | MESH))
        check_clipping_outputs(checker);
    else if (in_stage(checker, FRAG) && under(checker, UNDER_OPENGL))
        check_color_outputs(checker);
}

void check_colors_are_located(Checker *checker) {
    const Global *unlocated = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
        const Global *global = interface_at(checker, i);
        count += is_user_output(global);
        if (is_user_output(global) && !unlocated && !has_slot(&global->attributes, SLOT_LOCATION))
            unlocated = global;
    }
    if (count > 1 && unlocated && !has(checker, FEATURE_DUAL_SOURCE))
        error_at(checker, token_at(checker, unlocated->position), CODE_MISSING_LAYOUT,
                 "'%s' needs a location, since in GLSL ES each of several outputs does",
                 name_text(checker->names, unlocated->name));
}
