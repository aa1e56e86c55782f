// A Vulkan device, loaded at run time, and the chores that every use of one has. The tests' runner
// of compute shaders uses this too. Whatever fails says so and exits.
#ifndef SWZ_CLI_RENDER_GPU_H
#define SWZ_CLI_RENDER_GPU_H

#include "../support.h"

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan.h>

typedef struct Vulkan {
#define VULKAN(name) PFN_vk##name name;
#include "vulkan.def"
#undef VULKAN
} Vulkan;

// Filled by open_gpu.
extern Vulkan vk;

void check_vulkan(VkResult result, const char *function);

// Calls a function that returns a VkResult.
#define CHECKED(function, ...) check_vulkan(vk.function(__VA_ARGS__), "vk" #function)

typedef struct Gpu {
    VkPhysicalDevice processor;
    VkPhysicalDeviceProperties properties;
    uint32_t queue_family;
    VkDevice device;
    VkCommandPool command_pool;
    VkCommandBuffer commands; // being recorded, until run_commands
} Gpu;

typedef enum GpuChoice {
    GPU_FASTEST,
    GPU_ON_CPU
} GpuChoice;

// Enables every core feature that the device has. A process calls this once.
void open_gpu(Gpu *gpu, GpuChoice choice);
void close_gpu(const Gpu *gpu);

// The minor version of the newest SPIR-V that the device takes.
uint32_t newest_spirv(const Gpu *gpu);

// Memory that the host sees, and that starts as zeros.
typedef struct GpuBuffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    void *bytes;
} GpuBuffer;

GpuBuffer create_buffer(const Gpu *gpu, size_t size, VkBufferUsageFlags usage);
// One of all zeros is ignored, here and in destroy_image.
void destroy_buffer(const Gpu *gpu, GpuBuffer buffer);

#define IMAGE_FORMAT VK_FORMAT_R8G8B8A8_UNORM

typedef struct GpuImage {
    VkImage handle;
    VkDeviceMemory memory;
    VkImageView view;
} GpuImage;

GpuImage create_image_as(const Gpu *gpu, const VkImageCreateInfo *info, VkImageViewType view_type);
// One in IMAGE_FORMAT, with one level and one layer.
GpuImage create_image(const Gpu *gpu, uint32_t width, uint32_t height, VkImageUsageFlags usage);
void destroy_image(const Gpu *gpu, GpuImage image);
// Records a change of layout, which waits for all that comes before it.
void change_layout(const Gpu *gpu, GpuImage image, VkImageLayout from, VkImageLayout to);

VkShaderModule create_shader(const Gpu *gpu, const void *words, size_t size);

// Runs what has been recorded, once, and waits until the host can see what it wrote.
void run_commands(const Gpu *gpu);
// Forgets what has been recorded, and starts again. open_gpu does this too.
void begin_commands(Gpu *gpu);

#endif
