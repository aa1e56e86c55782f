// NVIDIA's earlier extensions, whose words are the common ones with another suffix.

#include "back/glsl/glsl.h"

Feature glsl_in_lineage(const Module *module, Feature feature) {
    if (feature == FEATURE_RAY_TRACING || feature == FEATURE_RAY_TRACING_NV)
        return module->ray_lineage == LINEAGE_NV ? FEATURE_RAY_TRACING_NV : FEATURE_RAY_TRACING;
    if (feature == FEATURE_MESH || feature == FEATURE_MESH_NV)
        return module->mesh_lineage == LINEAGE_NV ? FEATURE_MESH_NV : FEATURE_MESH;
    return feature;
}

void glsl_put_word(Printer *printer, Feature feature, const char *kind, const char *word) {
    Feature own = glsl_in_lineage(printer->module, feature);
    const char *suffix = own != feature ? strstr(word, "EXT") : NULL;
    if (suffix)
        word = format_string(printer->arena, "%.*sNV%s", (int)(suffix - word), word,
                             suffix + strlen("EXT"));
    glsl_require_word(printer, own, kind, word);
    put(printer, word);
}
