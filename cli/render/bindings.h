// Puts a scene's uniforms and images on a device, where a pipeline finds them.
#ifndef SWZ_CLI_RENDER_BINDINGS_H
#define SWZ_CLI_RENDER_BINDINGS_H

#include "gpu.h"
#include "scene.h"

enum {
    MOST_SETS = 32
};

typedef struct Texture {
    GpuBuffer upload;
    GpuImage image;
} Texture;

typedef struct Bindings {
    const Gpu *gpu;
    const Scene *scene;
    VkPipelineLayout layout;
    uint32_t set_count;
    VkDescriptorSetLayout set_layouts[MOST_SETS];
    VkDescriptorSet sets[MOST_SETS];
    VkDescriptorPool pool;
    VkSampler sampler;
    Texture textures[MOST_IMAGES];
    GpuBuffer *buffers; // for each supply
} Bindings;

// Also records the commands that upload and bind them.
void create_bindings(Bindings *bindings, const Gpu *gpu, const Scene *scene);
void destroy_bindings(const Bindings *bindings);

// A copy between a whole image and a buffer.
VkBufferImageCopy whole_picture(const Picture *picture);

#endif
