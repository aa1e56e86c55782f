// Copies functions for the places that they are given, where a target can't pass those.
//
// A PLACE_PARAMETER whose argument is part of a chosen global is taken away. The callee names the
// global itself, and follows the same path into it; only the indexes along the path, and the
// offsets and sizes of its views, are passed, by value. A known index into an array of resources
// or of blocks stays a constant. So afterwards root_of_place gives the global for every such place.
//
// A function gets one copy for each combination of roots and paths, up to a limit. The first copy
// keeps its index, and all keep its name.
#ifndef SWZ_PASS_SPECIALIZE_PLACES_H
#define SWZ_PASS_SPECIALIZE_PLACES_H

#include "ir/ir.h"

// Kinds of arguments in SPACE_RESOURCE. An array is also of the kind that it holds.
enum {
    PLACES_OF_COMBINED_IMAGES = BIT(IMAGE_COMBINED),
    PLACES_OF_TEXTURES = BIT(IMAGE_TEXTURE),
    PLACES_OF_STORAGE_IMAGES = BIT(IMAGE_STORAGE),
    PLACES_OF_SAMPLERS = BIT(3),
    PLACES_OF_OTHER_RESOURCES = BIT(4), // structs of them too
    PLACES_OF_RESOURCE_ARRAYS = BIT(5),
};

typedef struct PlaceChoice {
    // BIT(space) for the chosen globals. With SPACE_PHYSICAL, what a pointer refers to is chosen
    // too, and the pointer is passed.
    uint32_t spaces;
    uint32_t resources; // kinds that are chosen even if SPACE_RESOURCE is not
    // A parameter that stays takes its argument's type, as an image's whose format or access it
    // left open. That too makes copies.
    bool follows_types;
    const bool *globals; // NULL, or for each global whether it is chosen whatever its space
} PlaceChoice;

void specialize_places(Module *module, PlaceChoice choice, Diagnostics *diagnostics);

#endif
