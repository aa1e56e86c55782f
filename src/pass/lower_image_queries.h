// What a target can't ask of an image, the application has to tell it.
//
// It goes in a new block of plain uniforms, whose members are named after the images: NAME_levels,
// NAME_samples and NAME_size (of level 0). They are signed integers, or arrays of them for an array
// of images. It comes after combine_samplers, and the module has one entry point.
#ifndef SWZ_PASS_LOWER_IMAGE_QUERIES_H
#define SWZ_PASS_LOWER_IMAGE_QUERIES_H

#include "pass/lower_layout.h"

typedef struct LackingQueries {
    bool levels;
    bool samples;
    // IMAGE_SIZE, and FETCH, which samples the middle of the texel. Only level 0 can be had.
    bool texels;
} LackingQueries;

void lower_image_queries(Module *module, LackingQueries lacking, LoweringTarget target);

#endif
