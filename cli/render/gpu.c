#include "gpu.h"

#include "library.h"

#include <string.h>

enum {
    MOST_DEVICES = 16,
    MOST_QUEUE_FAMILIES = 16
};

static const VkImageSubresourceRange WHOLE_IMAGE = {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT,
                                                    .levelCount = VK_REMAINING_MIP_LEVELS,
                                                    .layerCount = VK_REMAINING_ARRAY_LAYERS};

Vulkan vk;

// It is kept until the process ends. Destroying it unloads the drivers, and lavapipe then leaks.
static VkInstance instance;

void check_vulkan(VkResult result, const char *function) {
    if (result == VK_ERROR_OUT_OF_HOST_MEMORY || result == VK_ERROR_OUT_OF_DEVICE_MEMORY)
        fail("Vulkan ran out of memory in %s", function);
    if (result == VK_ERROR_DEVICE_LOST)
        fail("Vulkan lost its device in %s; does the shader ever finish?", function);
    if (result < VK_SUCCESS)
        fail("Vulkan failed in %s, with the error %d%s", function, (int)result,
             strstr(function, "Pipelines") ? "; the shader may need what the device lacks" : "");
}

// The device

static _Noreturn void fail_for_lack_of_device(void) {
    fail("there is no device with Vulkan 1.1; install your GPU's driver, or lavapipe, which needs "
         "no "
         "GPU (on Debian, mesa-vulkan-drivers)");
}

static void create_instance(void) {
    static const char names[] =
#define VULKAN(name) "vk" #name "\0"
#include "vulkan.def"
#undef VULKAN
        ;
    load_library(LIBRARY_FILE("vulkan", "1"), names, &vk,
                 "Vulkan's loader and a driver (on Debian, libvulkan1 and mesa-vulkan-drivers)");
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                 .pApplicationInfo = &application};
    VkResult result = vk.CreateInstance(&info, NULL, &instance);
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER)
        fail_for_lack_of_device();
    check_vulkan(result, "vkCreateInstance");
}

static bool find_queue_family(VkPhysicalDevice processor, uint32_t *family) {
    VkQueueFlags wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    VkQueueFamilyProperties families[MOST_QUEUE_FAMILIES];
    uint32_t count = MOST_QUEUE_FAMILIES;
    vk.GetPhysicalDeviceQueueFamilyProperties(processor, &count, families);
    for (*family = 0; *family < count; ++*family) {
        if ((families[*family].queueFlags & wanted) == wanted)
            return true;
    }
    return false;
}

// The higher the better; 0 will not do.
static int rank_device(const VkPhysicalDeviceProperties *properties, GpuChoice choice) {
    VkPhysicalDeviceType type = properties->deviceType;
    if (properties->apiVersion < VK_API_VERSION_1_1)
        return 0;
    if (type == VK_PHYSICAL_DEVICE_TYPE_CPU)
        return 1;
    return choice == GPU_ON_CPU ? 0 : type == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? 3 : 2;
}

static void choose_processor(Gpu *gpu, GpuChoice choice) {
    VkPhysicalDevice processors[MOST_DEVICES];
    uint32_t count = MOST_DEVICES;
    if (vk.EnumeratePhysicalDevices(instance, &count, processors) < VK_SUCCESS)
        fail_for_lack_of_device();
    int best = 0;
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        uint32_t family;
        vk.GetPhysicalDeviceProperties(processors[i], &properties);
        int rank = rank_device(&properties, choice);
        if (rank > best && find_queue_family(processors[i], &family)) {
            best = rank;
            gpu->processor = processors[i];
            gpu->properties = properties;
            gpu->queue_family = family;
        }
    }
    if (!best)
        fail_for_lack_of_device();
}

static void create_device(Gpu *gpu) {
    uint32_t version = gpu->properties.apiVersion;
    VkPhysicalDeviceVulkan13Features features_13 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
    VkPhysicalDeviceVulkan12Features features_12 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
        .pNext = version >= VK_API_VERSION_1_3 ? &features_13 : NULL};
    VkPhysicalDeviceVulkan11Features features_11 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, .pNext = &features_12};
    VkPhysicalDeviceFeatures2 features = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                          .pNext =
                                              version >= VK_API_VERSION_1_2 ? &features_11 : NULL};
    vk.GetPhysicalDeviceFeatures2(gpu->processor, &features);
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = gpu->queue_family,
                                     .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = &features,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue};
    CHECKED(CreateDevice, gpu->processor, &info, NULL, &gpu->device);
}

void begin_commands(Gpu *gpu) {
    vk.DestroyCommandPool(gpu->device, gpu->command_pool, NULL);
    VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .queueFamilyIndex = gpu->queue_family};
    CHECKED(CreateCommandPool, gpu->device, &pool, NULL, &gpu->command_pool);
    VkCommandBufferAllocateInfo buffer = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                          .commandPool = gpu->command_pool,
                                          .commandBufferCount = 1};
    CHECKED(AllocateCommandBuffers, gpu->device, &buffer, &gpu->commands);
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    CHECKED(BeginCommandBuffer, gpu->commands, &begin);
}

void open_gpu(Gpu *gpu, GpuChoice choice) {
    create_instance();
    choose_processor(gpu, choice);
    create_device(gpu);
    gpu->command_pool = VK_NULL_HANDLE;
    begin_commands(gpu);
}

void close_gpu(const Gpu *gpu) {
    vk.DestroyCommandPool(gpu->device, gpu->command_pool, NULL);
    vk.DestroyDevice(gpu->device, NULL);
}

uint32_t newest_spirv(const Gpu *gpu) {
    uint32_t version = gpu->properties.apiVersion;
    return version >= VK_API_VERSION_1_3 ? 6 : version >= VK_API_VERSION_1_2 ? 5 : 3;
}

// Buffers and images

static VkDeviceMemory allocate_memory(const Gpu *gpu, VkMemoryRequirements needs,
                                      VkMemoryPropertyFlags wanted, bool has_address) {
    VkPhysicalDeviceMemoryProperties kinds;
    vk.GetPhysicalDeviceMemoryProperties(gpu->processor, &kinds);
    uint32_t kind = 0;
    while (kind < kinds.memoryTypeCount &&
           !(needs.memoryTypeBits >> kind & 1 &&
             (kinds.memoryTypes[kind].propertyFlags & wanted) == wanted))
        kind++;
    if (kind == kinds.memoryTypeCount)
        fail("%s has no memory of the kind that is needed", gpu->properties.deviceName);
    VkMemoryAllocateFlagsInfo address = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                         .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 .pNext = has_address ? &address : NULL,
                                 .allocationSize = needs.size,
                                 .memoryTypeIndex = kind};
    VkDeviceMemory memory;
    CHECKED(AllocateMemory, gpu->device, &info, NULL, &memory);
    return memory;
}

GpuBuffer create_buffer(const Gpu *gpu, size_t size, VkBufferUsageFlags usage) {
    GpuBuffer buffer;
    VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
    CHECKED(CreateBuffer, gpu->device, &info, NULL, &buffer.handle);
    VkMemoryRequirements needs;
    vk.GetBufferMemoryRequirements(gpu->device, buffer.handle, &needs);
    buffer.memory = allocate_memory(
        gpu, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
        usage & VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT);
    CHECKED(BindBufferMemory, gpu->device, buffer.handle, buffer.memory, 0);
    CHECKED(MapMemory, gpu->device, buffer.memory, 0, VK_WHOLE_SIZE, 0, &buffer.bytes);
    memset(buffer.bytes, 0, size);
    return buffer;
}

void destroy_buffer(const Gpu *gpu, GpuBuffer buffer) {
    vk.DestroyBuffer(gpu->device, buffer.handle, NULL);
    vk.FreeMemory(gpu->device, buffer.memory, NULL);
}

GpuImage create_image_as(const Gpu *gpu, const VkImageCreateInfo *info, VkImageViewType view_type) {
    GpuImage image;
    CHECKED(CreateImage, gpu->device, info, NULL, &image.handle);
    VkMemoryRequirements needs;
    vk.GetImageMemoryRequirements(gpu->device, image.handle, &needs);
    image.memory = allocate_memory(gpu, needs, 0, false);
    CHECKED(BindImageMemory, gpu->device, image.handle, image.memory, 0);
    VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = image.handle,
                                  .viewType = view_type,
                                  .format = info->format,
                                  .subresourceRange = WHOLE_IMAGE};
    CHECKED(CreateImageView, gpu->device, &view, NULL, &image.view);
    return image;
}

GpuImage create_image(const Gpu *gpu, uint32_t width, uint32_t height, VkImageUsageFlags usage) {
    uint32_t largest = gpu->properties.limits.maxImageDimension2D;
    if (width > largest || height > largest)
        fail("a picture of %ux%u is too large for %s, where a side may be at most %u", width,
             height, gpu->properties.deviceName, largest);
    VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                              .imageType = VK_IMAGE_TYPE_2D,
                              .format = IMAGE_FORMAT,
                              .extent = {width, height, 1},
                              .mipLevels = 1,
                              .arrayLayers = 1,
                              .samples = VK_SAMPLE_COUNT_1_BIT,
                              .usage = usage};
    return create_image_as(gpu, &info, VK_IMAGE_VIEW_TYPE_2D);
}

void destroy_image(const Gpu *gpu, GpuImage image) {
    vk.DestroyImageView(gpu->device, image.view, NULL);
    vk.DestroyImage(gpu->device, image.handle, NULL);
    vk.FreeMemory(gpu->device, image.memory, NULL);
}

// Commands

void change_layout(const Gpu *gpu, GpuImage image, VkImageLayout from, VkImageLayout to) {
    VkImageMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                    .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                    .dstAccessMask =
                                        VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                    .oldLayout = from,
                                    .newLayout = to,
                                    .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                    .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                    .image = image.handle,
                                    .subresourceRange = WHOLE_IMAGE};
    vk.CmdPipelineBarrier(gpu->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                          VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1, &barrier);
}

VkShaderModule create_shader(const Gpu *gpu, const void *words, size_t size) {
    VkShaderModuleCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = size, .pCode = words};
    uint32_t minor_version = info.pCode[1] >> 8 & UINT8_MAX;
    if (minor_version > newest_spirv(gpu))
        fail("the shader is SPIR-V 1.%u, and %s takes 1.%u at most", minor_version,
             gpu->properties.deviceName, newest_spirv(gpu));
    VkShaderModule module;
    CHECKED(CreateShaderModule, gpu->device, &info, NULL, &module);
    return module;
}

void run_commands(const Gpu *gpu) {
    VkMemoryBarrier to_host = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    vk.CmdPipelineBarrier(gpu->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                          VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_host, 0, NULL, 0, NULL);
    CHECKED(EndCommandBuffer, gpu->commands);
    VkQueue queue;
    vk.GetDeviceQueue(gpu->device, gpu->queue_family, 0, &queue);
    VkSubmitInfo submission = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                               .commandBufferCount = 1,
                               .pCommandBuffers = &gpu->commands};
    CHECKED(QueueSubmit, queue, 1, &submission, VK_NULL_HANDLE);
    CHECKED(QueueWaitIdle, queue);
}
