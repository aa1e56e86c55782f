// For targets that keep textures and samplers apart, and whose types say how each is used.
//
// - A combined sampler, or an array of them, becomes a texture with the same name and binding. If
//   it is ever sampled, a global NAME_sampler is added, in the same set. So too for parameters.
// - SAMPLE, GATHER and QUERY_LOD take a COMBINE. All other operations take the texture's place.
// - A texture has SHAPE_DEPTH if it had, or if it is used in a comparison. A sampler that is used
//   has SHAPE_DEPTH just if it is used in comparisons; one that is used both ways is refused.
// - A storage image has an Image.access: the one that it had, or else the least that will do.
// - Each image or sampler parameter has exactly the type of its arguments, format and access too.
//   A function that is given several types is copied for each.
#ifndef SWZ_PASS_SPLIT_SAMPLERS_H
#define SWZ_PASS_SPLIT_SAMPLERS_H

#include "ir/ir.h"

typedef struct SplitSamplerOptions {
    const char *target; // its name, for errors
    Diagnostics *diagnostics;
    // A new sampler gets the first free binding from its texture's plus this.
    uint32_t binding_offset;
} SplitSamplerOptions;

void split_samplers(Module *module, const SplitSamplerOptions *options);

#endif
