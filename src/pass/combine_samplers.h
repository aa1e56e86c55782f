// For targets that have only combined samplers. Afterwards no code has a texture or a sampler.
//
// Each pair of a texture and a sampler that is used becomes one combined sampler, which compares
// if its uses do. Arrays of either become arrays of it, with the texture's indexes first. What
// only fetches or measures shares a pair that will do, or else gets one without a sampler.
//
// A texture's first pair is the texture's own global, with its name and binding. Others are new
// globals, TEXTURE_SAMPLER, without a binding. Global.sampler says which sampler each has.
// Functions that take textures or samplers are copied for each that they are given.
#ifndef SWZ_PASS_COMBINE_SAMPLERS_H
#define SWZ_PASS_COMBINE_SAMPLERS_H

#include "ir/ir.h"

void combine_samplers(Module *module, Diagnostics *diagnostics);

#endif
