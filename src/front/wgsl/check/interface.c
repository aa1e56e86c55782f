// The attributes of inputs and outputs, as far as they can be judged without an entry point.

#include "front/wgsl/check/checker.h"

static bool has_built_in_type(WgslValueName name, const Type *type) {
    enum {
        MOST_CLIP_DISTANCES = 8
    };
    if (name != WGSL_VALUE_clip_distances)
        return type == vector_type(WGSL_VALUES[name].scalar, WGSL_VALUES[name].rows);
    return type->kind == TYPE_ARRAY && type->element == F32_TYPE && wgsl_is_constructible(type) &&
           type->length <= MOST_CLIP_DISTANCES;
}

static void read_built_in(WgslChecker *checker, NodeId attribute, WgslInterface *interface) {
    static const char *const depth_modes[] = {"greater", "less", NULL};
    NodeList words = wgsl_list(checker, wgsl_node(checker, attribute)->a);
    WgslValueName name = (WgslValueName)(1 + wgsl_choose_word(checker, words.items[0],
                                                              "built-in value", WGSL_VALUE_NAMES));
    if (name == WGSL_VALUE_NONE)
        return;
    const WgslBuiltInValue *row = &WGSL_VALUES[name];
    uint32_t token = wgsl_node(checker, words.items[0])->token;
    wgsl_require_extension(checker, row->extension, token);
    if (!has_built_in_type(name, interface->type)) {
        wgsl_error_at(checker, token, CODE_INTERFACE, "'%s' has the type '%s', not '%s'",
                      wgsl_text(checker, token),
                      name == WGSL_VALUE_clip_distances
                          ? "array<f32, 1 to 8>"
                          : wgsl_type_name(checker, vector_type(row->scalar, row->rows)),
                      wgsl_type_name(checker, interface->type));
        return;
    }
    interface->value = (uint8_t)name;
    if (words.count == 1)
        return;
    int mode = wgsl_choose_word(checker, words.items[1], "depth mode", depth_modes);
    if (mode >= 0 && name != WGSL_VALUE_frag_depth)
        wgsl_error(checker, words.items[1], CODE_ATTRIBUTE, "only 'frag_depth' takes a depth mode");
    else if (mode >= 0)
        interface->depth_mode = mode ? MODE_DEPTH_LESS : MODE_DEPTH_GREATER;
}

static uint32_t read_interpolation(WgslChecker *checker, NodeId attribute) {
    static const char *const kinds[] = {"perspective", "linear", "flat", NULL};
    static const char *const samplings[] = {"center", "centroid", "sample",
                                            "first",  "either",   NULL};
    static const uint32_t kind_traits[] = {0, TRAIT_NO_PERSPECTIVE, TRAIT_FLAT};
    static const uint32_t sampling_traits[] = {0, TRAIT_CENTROID, TRAIT_SAMPLE, TRAIT_FLAT,
                                               TRAIT_FLAT};
    NodeList words = wgsl_list(checker, wgsl_node(checker, attribute)->a);
    int kind = wgsl_choose_word(checker, words.items[0], "type of interpolation", kinds);
    int sampling =
        words.count > 1 ? wgsl_choose_word(checker, words.items[1], "sampling", samplings) : -1;
    if (kind < 0 || sampling < 0)
        return kind < 0 ? TRAIT_FLAT : kind_traits[kind];
    if ((kind_traits[kind] == TRAIT_FLAT) != (sampling_traits[sampling] == TRAIT_FLAT))
        wgsl_error(checker, attribute, CODE_ATTRIBUTE, "'%s' goes with %s", kinds[kind],
                   kind_traits[kind] == TRAIT_FLAT ? "'first' or 'either'"
                                                   : "'center', 'centroid' or 'sample'");
    return kind_traits[kind] | sampling_traits[sampling];
}

static void read_location(WgslChecker *checker, const WgslAttributes *attributes,
                          WgslInterface *interface) {
    const Type *type = interface->type;
    NodeId attribute = attributes->of[WGSL_AT_LOCATION];
    int64_t location = wgsl_attribute_number(checker, attribute, 0, UINT32_MAX);
    if (!is_scalar_or_vector(type) || type->scalar == SCALAR_BOOL)
        wgsl_error(checker, attribute, CODE_INTERFACE,
                   "a location holds a number or a vector of them, not '%s'",
                   wgsl_type_name(checker, type));
    else if (location >= 0)
        set_slot(&interface->attributes, SLOT_LOCATION, (uint32_t)location);

    NodeId interpolation = attributes->of[WGSL_AT_INTERPOLATE];
    if (interpolation)
        interface->attributes.traits = read_interpolation(checker, interpolation);
    if (interpolation && is_integer(type->scalar) && !(interface->attributes.traits & TRAIT_FLAT)) {
        wgsl_error(checker, interpolation, CODE_INTERFACE,
                   "an integer can only be interpolated as 'flat'");
        interface->attributes.traits = TRAIT_FLAT;
    }
    NodeId blend = attributes->of[WGSL_AT_BLEND_SOURCE];
    int64_t source = wgsl_attribute_number(checker, blend, 0, 1);
    if (blend)
        wgsl_require_extension(checker, WGSL_EXTENSION_DUAL_SOURCE_BLENDING,
                               wgsl_node(checker, blend)->token);
    if (source >= 0 && location > 0)
        wgsl_error(checker, blend, CODE_INTERFACE, "'@blend_src' goes only with '@location(0)'");
    if (source >= 0)
        set_slot(&interface->attributes, SLOT_INDEX, (uint32_t)source);
}

WgslInterface wgsl_read_interface(WgslChecker *checker, const WgslAttributes *attributes,
                                  const Type *type, uint32_t token) {
    static const WgslAttribute for_locations[] = {WGSL_AT_INTERPOLATE, WGSL_AT_BLEND_SOURCE};
    NodeId built_in = attributes->of[WGSL_AT_BUILT_IN];
    NodeId location = attributes->of[WGSL_AT_LOCATION];
    NodeId leading = built_in ? built_in : location ? location : attributes->of[WGSL_AT_UNKNOWN];
    WgslInterface interface = {
        .token = token, .attribute = wgsl_node(checker, leading)->token, .type = type};
    if (type == ERROR_TYPE)
        return interface;
    if (built_in)
        read_built_in(checker, built_in, &interface);
    if (location)
        read_location(checker, attributes, &interface);
    for (uint32_t i = 0; !location && i < COUNT_OF(for_locations); i++) {
        if (attributes->of[for_locations[i]])
            wgsl_error(checker, attributes->of[for_locations[i]], CODE_ATTRIBUTE,
                       "'@%s' goes only with '@location'", WGSL_ATTRIBUTES[for_locations[i]].name);
    }
    NodeId invariant = attributes->of[WGSL_AT_INVARIANT];
    if (invariant && interface.value != WGSL_VALUE_position && (interface.value || !built_in))
        wgsl_error(checker, invariant, CODE_ATTRIBUTE,
                   "'@invariant' goes only with '@builtin(position)'");
    interface.attributes.traits |= invariant ? TRAIT_INVARIANT : 0;
    return interface;
}

void wgsl_claim_slot(WgslChecker *checker, const WgslInterface *interface, Map *seen) {
    const Attributes *attributes = &interface->attributes;
    uint32_t location = attributes->numbers[SLOT_LOCATION];
    uint64_t key =
        has_slot(attributes, SLOT_LOCATION)
            ? (uint64_t)(WGSL_VALUE_COUNT + attributes->numbers[SLOT_INDEX]) << 32 | location
            : interface->value;
    uint32_t earlier = map_claim(checker->arena, seen, key, interface->attribute);
    if (!earlier)
        return;
    if (has_slot(attributes, SLOT_LOCATION)) {
        wgsl_error_at(checker, interface->attribute, CODE_OVERLAP, "location %u is used twice",
                      location);
    } else {
        uint32_t name = checker->declaration->symbol.token;
        wgsl_error_at(checker, name, CODE_OVERLAP, "'%s' has '%s' twice", wgsl_text(checker, name),
                      WGSL_VALUE_NAMES[interface->value - 1]);
        wgsl_note_at(checker, interface->attribute, "one is here");
    }
    wgsl_note_at(checker, earlier, "the other is here");
}
