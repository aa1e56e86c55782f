#include "bindings.h"

#include <stdlib.h>
#include <string.h>

enum {
    BOTH_STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT
};

static bool has_descriptor(const Supply *supply) {
    return supply->is_used && supply->resource->kind != SWZ_RESOURCE_PUSH_CONSTANTS;
}

static VkDescriptorType descriptor_type(const swz_resource *resource) {
    static const VkDescriptorType types[] = {
        [SWZ_RESOURCE_UNIFORM_BUFFER] = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
        [SWZ_RESOURCE_TEXTURE] = VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
        [SWZ_RESOURCE_SAMPLER] = VK_DESCRIPTOR_TYPE_SAMPLER,
        [SWZ_RESOURCE_COMBINED_SAMPLER] = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER};
    return types[resource->kind];
}

static void check_limits(const Gpu *gpu, const Supply *supply) {
    const swz_resource *resource = supply->resource;
    const VkPhysicalDeviceLimits *limits = &gpu->properties.limits;
    uint32_t largest =
        has_descriptor(supply) ? limits->maxUniformBufferRange : limits->maxPushConstantsSize;
    uint32_t set_count =
        limits->maxBoundDescriptorSets < MOST_SETS ? limits->maxBoundDescriptorSets : MOST_SETS;
    if (resource->type->size > largest)
        fail("'%s' has %u bytes, and %s takes %u at most", resource_name(resource),
             resource->type->size, gpu->properties.deviceName, largest);
    if (has_descriptor(supply) && resource->set >= set_count)
        fail("'%s' is in set %u, and the last that %s has is %u", resource_name(resource),
             resource->set, gpu->properties.deviceName, set_count - 1);
}

// Layouts

static void create_set_layout(Bindings *bindings, uint32_t set) {
    const Scene *scene = bindings->scene;
    VkDescriptorSetLayoutBinding *slots = allocate(scene->supply_count, sizeof *slots);
    VkDescriptorSetLayoutCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .pBindings = slots};
    for (size_t i = 0; i < scene->supply_count; i++) {
        const swz_resource *resource = scene->supplies[i].resource;
        if (has_descriptor(&scene->supplies[i]) && resource->set == set)
            slots[info.bindingCount++] = (VkDescriptorSetLayoutBinding){
                resource->binding, descriptor_type(resource), resource->count, BOTH_STAGES, NULL};
    }
    CHECKED(CreateDescriptorSetLayout, bindings->gpu->device, &info, NULL,
            &bindings->set_layouts[set]);
    free(slots);
}

// Push constants go in whole words.
static uint32_t push_size(const swz_resource *resource) {
    return (resource->type->size + 3) / 4 * 4;
}

static void create_layouts(Bindings *bindings) {
    const Scene *scene = bindings->scene;
    VkPushConstantRange pushed = {.stageFlags = BOTH_STAGES};
    for (size_t i = 0; i < scene->supply_count; i++) {
        const Supply *supply = &scene->supplies[i];
        if (!supply->is_used)
            continue;
        check_limits(bindings->gpu, supply);
        if (has_descriptor(supply))
            bindings->set_count = supply->resource->set + 1; // they are in order
        else
            pushed.size = push_size(supply->resource);
    }
    for (uint32_t set = 0; set < bindings->set_count; set++)
        create_set_layout(bindings, set);
    VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                       .setLayoutCount = bindings->set_count,
                                       .pSetLayouts = bindings->set_layouts,
                                       .pushConstantRangeCount = pushed.size != 0,
                                       .pPushConstantRanges = &pushed};
    CHECKED(CreatePipelineLayout, bindings->gpu->device, &info, NULL, &bindings->layout);
}

static void allocate_sets(Bindings *bindings) {
    const Scene *scene = bindings->scene;
    VkDescriptorPoolSize *sizes = allocate(scene->supply_count, sizeof *sizes);
    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = bindings->set_count,
                                       .pPoolSizes = sizes};
    for (size_t i = 0; i < scene->supply_count; i++) {
        const swz_resource *resource = scene->supplies[i].resource;
        if (has_descriptor(&scene->supplies[i]))
            sizes[pool.poolSizeCount++] =
                (VkDescriptorPoolSize){descriptor_type(resource), resource->count};
    }
    CHECKED(CreateDescriptorPool, bindings->gpu->device, &pool, NULL, &bindings->pool);
    free(sizes);
    VkDescriptorSetAllocateInfo sets = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorPool = bindings->pool,
                                        .descriptorSetCount = bindings->set_count,
                                        .pSetLayouts = bindings->set_layouts};
    CHECKED(AllocateDescriptorSets, bindings->gpu->device, &sets, bindings->sets);
}

// Contents

static void create_sampler(Bindings *bindings) {
    VkSamplerCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                .magFilter = VK_FILTER_LINEAR,
                                .minFilter = VK_FILTER_LINEAR,
                                .addressModeU = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                                .addressModeV = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE};
    CHECKED(CreateSampler, bindings->gpu->device, &info, NULL, &bindings->sampler);
}

VkBufferImageCopy whole_picture(const Picture *picture) {
    return (VkBufferImageCopy){
        .imageSubresource = {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT, .layerCount = 1},
        .imageExtent = {picture->width, picture->height, 1}};
}

// A missing image is one transparent pixel.
static VkImageView upload_image(Bindings *bindings, uint32_t number) {
    const Gpu *gpu = bindings->gpu;
    Picture picture = bindings->scene->images[number];
    uint8_t nothing[PIXEL_SIZE] = {0};
    if (!picture.pixels)
        picture = (Picture){1, 1, nothing};
    Texture *texture = &bindings->textures[number];
    texture->image = create_image(gpu, picture.width, picture.height,
                                  VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    texture->upload = create_buffer(gpu, picture_size(&picture), VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
    memcpy(texture->upload.bytes, picture.pixels, picture_size(&picture));

    VkBufferImageCopy copy = whole_picture(&picture);
    change_layout(gpu, texture->image, VK_IMAGE_LAYOUT_UNDEFINED,
                  VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    vk.CmdCopyBufferToImage(gpu->commands, texture->upload.handle, texture->image.handle,
                            VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &copy);
    change_layout(gpu, texture->image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                  VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    return texture->image.view;
}

static void write_descriptors(Bindings *bindings, const Supply *supply, GpuBuffer *buffer) {
    const swz_resource *resource = supply->resource;
    if (supply->bytes) {
        *buffer =
            create_buffer(bindings->gpu, resource->type->size, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
        memcpy(buffer->bytes, supply->bytes, resource->type->size);
    }
    for (uint32_t i = 0; i < resource->count; i++) {
        VkDescriptorBufferInfo uniforms = {buffer->handle, 0, VK_WHOLE_SIZE};
        VkDescriptorImageInfo image = {.sampler = bindings->sampler,
                                       .imageLayout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
        if (holds_images(resource))
            image.imageView = upload_image(bindings, supply->first_image + i);
        VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = bindings->sets[resource->set],
                                      .dstBinding = resource->binding,
                                      .dstArrayElement = i,
                                      .descriptorCount = 1,
                                      .descriptorType = descriptor_type(resource),
                                      .pImageInfo = &image,
                                      .pBufferInfo = &uniforms};
        vk.UpdateDescriptorSets(bindings->gpu->device, 1, &write, 0, NULL);
    }
}

static void push_constants(const Bindings *bindings, const Supply *supply) {
    uint32_t size = push_size(supply->resource);
    void *words = memcpy(allocate(size, 1), supply->bytes, supply->resource->type->size);
    vk.CmdPushConstants(bindings->gpu->commands, bindings->layout, BOTH_STAGES, 0, size, words);
    free(words);
}

void create_bindings(Bindings *bindings, const Gpu *gpu, const Scene *scene) {
    *bindings = (Bindings){
        .gpu = gpu, .scene = scene, .buffers = allocate(scene->supply_count, sizeof(GpuBuffer))};
    create_layouts(bindings);
    create_sampler(bindings);
    if (bindings->set_count)
        allocate_sets(bindings);
    for (size_t i = 0; i < scene->supply_count; i++) {
        const Supply *supply = &scene->supplies[i];
        if (has_descriptor(supply))
            write_descriptors(bindings, supply, &bindings->buffers[i]);
        else if (supply->is_used)
            push_constants(bindings, supply);
    }
    if (bindings->set_count)
        vk.CmdBindDescriptorSets(gpu->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, bindings->layout,
                                 0, bindings->set_count, bindings->sets, 0, NULL);
}

void destroy_bindings(const Bindings *bindings) {
    const Gpu *gpu = bindings->gpu;
    for (size_t i = 0; i < bindings->scene->supply_count; i++)
        destroy_buffer(gpu, bindings->buffers[i]);
    free(bindings->buffers);
    for (uint32_t i = 0; i < MOST_IMAGES; i++) {
        destroy_image(gpu, bindings->textures[i].image);
        destroy_buffer(gpu, bindings->textures[i].upload);
    }
    vk.DestroySampler(gpu->device, bindings->sampler, NULL);
    vk.DestroyDescriptorPool(gpu->device, bindings->pool, NULL);
    vk.DestroyPipelineLayout(gpu->device, bindings->layout, NULL);
    for (uint32_t set = 0; set < bindings->set_count; set++)
        vk.DestroyDescriptorSetLayout(gpu->device, bindings->set_layouts[set], NULL);
}
