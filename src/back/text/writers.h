// The back ends that write text. Each lowers the module, which it changes, and prints it. What a
// target cannot express is reported, and abandons the compile.
#ifndef SWZ_BACK_TEXT_WRITERS_H
#define SWZ_BACK_TEXT_WRITERS_H

#include "back/output_map.h"
#include "base/text.h"

typedef struct TextOptions {
    // GLSL's version (450), HLSL's shader model (60) or MSL's version (21). 0 is the default.
    uint32_t version;
    bool is_es;
    bool is_for_opengl;
    bool is_own_version;       // the module's names and extensions are known to suit it
    bool adds_bases;           // to the indexes of vertices and instances, in HLSL
    bool binds_push_constants; // as a uniform buffer, in WGSL
    bool minifies;             // names that the interface doesn't need are made short
    bool verifies;             // the IR is checked after lowering
    OutputMap *map;            // filled in unless NULL
    Diagnostics *diagnostics;
} TextOptions;

Text write_glsl(Module *module, const TextOptions *options);
Text write_hlsl(Module *module, const TextOptions *options);
Text write_wgsl(Module *module, const TextOptions *options);
Text write_msl(Module *module, const TextOptions *options);

// The finished text of any of these, in as few bytes as it will go in. WGSL is not like C.
Text squeeze_text(Arena *arena, const char *text, bool is_like_c);

#endif
