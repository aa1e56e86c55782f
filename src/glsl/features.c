#include "glsl/features.h"

static_assert(EXTENSION_COUNT <= UINT8_MAX && FEATURE_COUNT <= UINT8_MAX,
              "rows hold them in bytes");

// clang-format off
#define HAS_MACRO_WHOLE true
#define HAS_MACRO_PARTIAL false
#define EXTENSION(name, desktop, es, extent) {#name, {desktop, es}, HAS_MACRO_##extent},
const ExtensionInfo EXTENSIONS[EXTENSION_COUNT] = {
    {"", {0, 0}, false},
#include "glsl/extensions.def"
};
#undef EXTENSION

#define EXT(name) EXTENSION_GL_##name
#define FEATURE(identifier, desktop, es, ...) {{desktop, es}, {__VA_ARGS__}},
const FeatureInfo FEATURES[FEATURE_COUNT] = {
#include "glsl/features.def"
};
#undef FEATURE
#undef EXT
// clang-format on
