// Places as the arguments of functions.
//
// SPIR-V can pass a pointer only to the whole of a local or private variable, or to a resource. So
// a function is written once for each path by which its arguments are reached: it is passed the
// indexes along the path, and the variable too unless that is one that it must name itself.

#include "back/spirv/writer.h"

static bool starts_path(const Place *place) {
    return !place->parent || place->space == SPACE_RESOURCE;
}

bool is_passed_as_pointer(const Place *place) {
    return starts_path(place) && (place->space <= SPACE_PRIVATE || place->space == SPACE_RESOURCE);
}

// What a callee knows of one link of a path. An image parameter takes its format and coherence
// from its argument.
static Place link_kind(const Writer *writer, const Place *place) {
    uint32_t traits = TRAIT_HEAP | TRAIT_TILE | TRAIT_NONTEMPORAL |
                      (writer->module->has_scoped_memory_model ? TRAITS_MEMORY : 0);
    bool is_named = starts_path(place) && !is_passed_as_pointer(place);
    return (Place){.type = place->type,
                   .id = is_named ? place->id : 0,
                   .index = place->step == STEP_MEMBER ? place->index : 0,
                   .traits = place->traits & traits,
                   .storage = place->space == SPACE_INTRINSIC ? place->storage : 0,
                   .rules = place->rules,
                   .space = place->space,
                   .step = starts_path(place) ? STEP_NONE : place->step,
                   .is_nonuniform = place->is_nonuniform};
}

void copy_path(Writer *writer, Place *copy, const Place *place) {
    for (*copy = link_kind(writer, place); !starts_path(place); copy = copy->parent) {
        place = place->parent;
        copy->parent = NEW(writer->arena, Place);
        *copy->parent = link_kind(writer, place);
    }
}

bool is_same_path(const Writer *writer, const Place *a, const Place *b) {
    for (;; a = a->parent, b = b->parent) {
        Place first = link_kind(writer, a);
        Place second = link_kind(writer, b);
        if (first.type != second.type || first.id != second.id || first.index != second.index ||
            first.traits != second.traits || first.space != second.space ||
            first.step != second.step || first.is_nonuniform != second.is_nonuniform)
            return false;
        if (starts_path(a))
            return true;
    }
}

// Where a link holds the ids that are passed for it. Returns how many there are.
static uint32_t passed_ids(Place *link, Id *ids[2]) {
    if (starts_path(link)) {
        ids[0] = &link->id;
        return is_passed_as_pointer(link);
    }
    ids[0] = &link->index;
    ids[1] = &link->end;
    return is_view(link) ? 2 : link->step != STEP_MEMBER;
}

static Place *next_link(const Place *link) {
    return starts_path(link) ? NULL : link->parent;
}

void push_path(Writer *writer, Place *place) {
    if (place->space == SPACE_RESOURCE)
        pointer_to(writer, place);
    for (Place *link = place; link; link = next_link(link)) {
        Id *ids[2];
        for (uint32_t i = 0, count = passed_ids(link, ids); i < count; i++)
            push_word(writer, *ids[i]);
    }
}

void push_path_types(Writer *writer, Place *place) {
    for (Place *link = place; link; link = next_link(link)) {
        Id *ids[2];
        for (uint32_t count = passed_ids(link, ids); count > 0; count--) {
            const Type *number = link->step == STEP_SIGNED_INDEX ? I32_TYPE : U32_TYPE;
            Id type =
                starts_path(link) ? place_pointer_type(writer, link) : type_id(writer, number);
            push_word(writer, type);
        }
    }
}

Id bind_path(Place *place, Id first) {
    for (Place *link = place; link; link = next_link(link)) {
        Id *ids[2];
        for (uint32_t i = 0, count = passed_ids(link, ids); i < count; i++)
            *ids[i] = first++;
    }
    return first;
}
