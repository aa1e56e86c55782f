// Matches the outputs of one stage with the inputs of the next, by name.

#include "front/glsl/link/linker.h"

static uint64_t linked_varying_key(const Global *global) {
    Global output = *global;
    output.space = SPACE_OUTPUT;
    return linkage_key(&output);
}

Map index_varyings(const Checker *checker, Space space) {
    Map varyings = {0};
    for (uint32_t i = 0; i < checker->entry.interface.count; i++) {
        if (interface_at(checker, i)->space == space)
            map_add(checker->arena, &varyings, linked_varying_key(interface_at(checker, i)), i + 1);
    }
    return varyings;
}

Global *find_namesake(const Checker *checker, const Map *varyings, const Global *global) {
    uint32_t index = map_get(varyings, linked_varying_key(global));
    return index ? interface_at(checker, index - 1) : NULL;
}

// Later versions have dropped some of the rules, and the later of the two stages' versions counts.
static Likeness varying_likeness(const Checker *producer, const Checker *consumer) {
    Likeness likeness = {.traits = TRAIT_PATCH | TRAIT_PER_PRIMITIVE};
    uint32_t version = max_u32(producer->language.version, consumer->language.version);
    bool is_es = consumer->language.is_es;
    if (under(consumer, UNDER_SPIRV))
        return likeness;
    if (is_es || version < 440)
        likeness.traits |= TRAIT_FLAT | TRAIT_NO_PERSPECTIVE;
    if (version < (is_es ? 300 : 420) && !producer->outputs_are_invariant)
        likeness.traits |= TRAIT_INVARIANT;
    return likeness;
}

void match_varyings(Checker *producer, Global *output, Checker *consumer, Global *input) {
    Likeness likeness = varying_likeness(producer, consumer);
    Declared first = declared_global(producer, output);
    Declared second = declared_global(consumer, input);
    if (!match_qualifiers(&first, &second, &likeness))
        return;
    const Type *written = per_vertex_type(producer, output);
    const Type *read = per_vertex_type(consumer, input);
    first.type = written == output->type ? first.type : &written;
    second.type = read == input->type ? second.type : &read;
    // Vulkan lets an output be the longer vector.
    if (under(consumer, UNDER_VULKAN) && !lacks_location(input) && is_scalar_or_vector(written) &&
        is_scalar_or_vector(read) && written->scalar == read->scalar && written->rows > read->rows)
        return;
    match_types(&first, &second, &likeness);
}

// In GLSL ES 1.00, what a fragment shader has from the rasterizer is no more invariant than what
// that is made from.
static void check_built_in_invariance(Checker *producer, Checker *consumer, Global *input) {
    BuiltIn built_in = input->attributes.built_in;
    if (consumer->language.version != 100 || !(input->attributes.traits & TRAIT_INVARIANT) ||
        (built_in != BUILT_IN_FRAG_COORD && built_in != BUILT_IN_POINT_COORD))
        return;
    const char *source = built_in == BUILT_IN_FRAG_COORD ? "gl_Position" : "gl_PointSize";
    const Symbol *symbol = find_symbol(producer, intern_string(producer->names, source));
    if (!symbol || !(declared_attributes(producer, symbol)->traits & TRAIT_INVARIANT))
        error_at(consumer, token_at(consumer, input->position), CODE_LINK,
                 "'%s' can be 'invariant' only if the vertex shader's '%s' is",
                 name_text(consumer->names, input->name), source);
}

// Whether the two are at one place, or would be matched by their name.
static bool are_paired(const Global *output, const Global *input) {
    if (lacks_location(output) || lacks_location(input))
        return true;
    return first_location(output) == first_location(input) &&
           output->attributes.numbers[SLOT_COMPONENT] == input->attributes.numbers[SLOT_COMPONENT];
}

void match_interface(Checker *producer, Checker *consumer) {
    Map outputs = index_varyings(producer, SPACE_OUTPUT);
    for (uint32_t i = 0; i < consumer->entry.interface.count; i++) {
        Global *input = interface_at(consumer, i);
        if (input->space != SPACE_INPUT)
            continue;
        if (input->attributes.built_in) {
            check_built_in_invariance(producer, consumer, input);
            continue;
        }
        Global *output = find_namesake(producer, &outputs, input);
        if (!output || is_built_in_block(input) != is_built_in_block(output))
            continue;
        if (is_built_in_block(input) ? under(consumer, UNDER_OPENGL) &&
                                           is_redeclared_block(input) && is_redeclared_block(output)
                                     : are_paired(output, input))
            match_varyings(producer, output, consumer, input);
    }
}
