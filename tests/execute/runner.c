// Runs one workgroup of a compute shader on Vulkan's CPU device.
//
//     runner --version                   prints the newest SPIR-V version that the device takes
//     runner MODULE [ID=WORD]...         runs MODULE, with these specialization constants
//
// Binding 0 is the report, which is printed as words when the shader is done. Bindings 1 and 2
// (storage) and 3 (uniform) all show one buffer, whose word N starts as N. The push constant is
// that buffer's address.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

enum {
    REPORT_WORDS = 7,
    DATA_WORDS = 256,
    BINDING_COUNT = 4,
    UNIFORM_BINDING = 3,
    MOST_DEVICES = 16,
    MOST_CONSTANTS = 16,
    MOST_MODULE_WORDS = 1 << 20,
};

typedef struct Buffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    uint32_t *words;
} Buffer;

typedef struct Runner {
    VkInstance instance;
    VkPhysicalDevice processor;
    uint32_t api_version;
    VkDevice device;
    Buffer report;
    Buffer data;
    VkDescriptorSetLayout set_layout;
    VkDescriptorPool descriptor_pool;
    VkDescriptorSet set;
    VkPipelineLayout pipeline_layout;
    VkPipeline pipeline;
} Runner;

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "runner: cannot %s\n", what);
        exit(EXIT_FAILURE);
    }
}

#define CALL(function, ...) require(function(__VA_ARGS__) >= VK_SUCCESS, "call " #function)

static void find_processor(Runner *runner) {
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                 .pApplicationInfo = &application};
    CALL(vkCreateInstance, &info, NULL, &runner->instance);
    VkPhysicalDevice devices[MOST_DEVICES];
    uint32_t count = MOST_DEVICES;
    CALL(vkEnumeratePhysicalDevices, runner->instance, &count, devices);
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(devices[i], &properties);
        if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU &&
            properties.apiVersion >= VK_API_VERSION_1_2) {
            runner->processor = devices[i];
            runner->api_version = properties.apiVersion;
        }
    }
    require(runner->processor, "find a CPU device with Vulkan 1.2; is lavapipe installed?");
}

// Enables every feature that the device has. A CPU device has one queue family.
static void create_device(Runner *runner) {
    VkPhysicalDeviceVulkan13Features features_13 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
    VkPhysicalDeviceVulkan12Features features_12 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
        .pNext = runner->api_version >= VK_API_VERSION_1_3 ? &features_13 : NULL};
    VkPhysicalDeviceVulkan11Features features_11 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, .pNext = &features_12};
    VkPhysicalDeviceFeatures2 features = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                          .pNext = &features_11};
    vkGetPhysicalDeviceFeatures2(runner->processor, &features);
    require(features_12.bufferDeviceAddress, "take the addresses of buffers");
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueCount = 1,
                                     .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = &features,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue};
    CALL(vkCreateDevice, runner->processor, &info, NULL, &runner->device);
}

static uint32_t find_host_memory(const Runner *runner, uint32_t allowed_types) {
    VkMemoryPropertyFlags wanted =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(runner->processor, &memory);
    for (uint32_t type = 0;; type++) {
        require(type < memory.memoryTypeCount, "find memory that the host can see");
        if (allowed_types >> type & 1 &&
            (memory.memoryTypes[type].propertyFlags & wanted) == wanted)
            return type;
    }
}

// Word N starts as N * `step`.
static Buffer create_buffer(const Runner *runner, uint32_t word_count, uint32_t step) {
    Buffer buffer;
    VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                               .size = word_count * sizeof(uint32_t),
                               .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                        VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                        VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT};
    CALL(vkCreateBuffer, runner->device, &info, NULL, &buffer.handle);
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(runner->device, buffer.handle, &needs);
    VkMemoryAllocateFlagsInfo flags = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                       .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    VkMemoryAllocateInfo allocation = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                       .pNext = &flags,
                                       .allocationSize = needs.size,
                                       .memoryTypeIndex =
                                           find_host_memory(runner, needs.memoryTypeBits)};
    CALL(vkAllocateMemory, runner->device, &allocation, NULL, &buffer.memory);
    CALL(vkBindBufferMemory, runner->device, buffer.handle, buffer.memory, 0);
    void *mapped;
    CALL(vkMapMemory, runner->device, buffer.memory, 0, VK_WHOLE_SIZE, 0, &mapped);
    buffer.words = mapped;
    for (uint32_t i = 0; i < word_count; i++)
        buffer.words[i] = i * step;
    return buffer;
}

static VkDescriptorType binding_type(uint32_t binding) {
    return binding == UNIFORM_BINDING ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                                      : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

static void create_layouts(Runner *runner) {
    VkDescriptorSetLayoutBinding bindings[BINDING_COUNT];
    for (uint32_t i = 0; i < BINDING_COUNT; i++)
        bindings[i] = (VkDescriptorSetLayoutBinding){i, binding_type(i), 1,
                                                     VK_SHADER_STAGE_COMPUTE_BIT, NULL};
    VkDescriptorSetLayoutCreateInfo set = {.sType =
                                               VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                           .bindingCount = BINDING_COUNT,
                                           .pBindings = bindings};
    CALL(vkCreateDescriptorSetLayout, runner->device, &set, NULL, &runner->set_layout);
    VkPushConstantRange address = {VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(VkDeviceAddress)};
    VkPipelineLayoutCreateInfo pipeline = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                           .setLayoutCount = 1,
                                           .pSetLayouts = &runner->set_layout,
                                           .pushConstantRangeCount = 1,
                                           .pPushConstantRanges = &address};
    CALL(vkCreatePipelineLayout, runner->device, &pipeline, NULL, &runner->pipeline_layout);
}

static void bind_buffers(Runner *runner) {
    VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, BINDING_COUNT - 1},
                                    {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1}};
    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = 1,
                                       .poolSizeCount = 2,
                                       .pPoolSizes = sizes};
    CALL(vkCreateDescriptorPool, runner->device, &pool, NULL, &runner->descriptor_pool);
    VkDescriptorSetAllocateInfo set = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                       .descriptorPool = runner->descriptor_pool,
                                       .descriptorSetCount = 1,
                                       .pSetLayouts = &runner->set_layout};
    CALL(vkAllocateDescriptorSets, runner->device, &set, &runner->set);
    for (uint32_t i = 0; i < BINDING_COUNT; i++) {
        VkDescriptorBufferInfo buffer = {i ? runner->data.handle : runner->report.handle, 0,
                                         VK_WHOLE_SIZE};
        VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = runner->set,
                                      .dstBinding = i,
                                      .descriptorCount = 1,
                                      .descriptorType = binding_type(i),
                                      .pBufferInfo = &buffer};
        vkUpdateDescriptorSets(runner->device, 1, &write, 0, NULL);
    }
}

static VkShaderModule load_module(const Runner *runner, const char *path) {
    static uint32_t words[MOST_MODULE_WORDS];
    FILE *file = fopen(path, "rb");
    require(file, "open the module");
    VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = fread(words, 1, sizeof words, file),
                                     .pCode = words};
    require(feof(file), "read the whole module");
    fclose(file);
    VkShaderModule module;
    CALL(vkCreateShaderModule, runner->device, &info, NULL, &module);
    return module;
}

static void create_pipeline(Runner *runner, const char *path, char **constants, uint32_t count) {
    require(count <= MOST_CONSTANTS, "take so many constants");
    VkSpecializationMapEntry entries[MOST_CONSTANTS];
    uint32_t values[MOST_CONSTANTS];
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = (VkSpecializationMapEntry){0, i * sizeof *values, sizeof *values};
        require(sscanf(constants[i], "%u=%u", &entries[i].constantID, &values[i]) == 2,
                "read a constant as ID=WORD");
    }
    VkSpecializationInfo specialization = {count, entries, count * sizeof *values, values};
    VkComputePipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .module = load_module(runner, path),
                  .pName = "main",
                  .pSpecializationInfo = count ? &specialization : NULL},
        .layout = runner->pipeline_layout};
    CALL(vkCreateComputePipelines, runner->device, VK_NULL_HANDLE, 1, &info, NULL,
         &runner->pipeline);
    vkDestroyShaderModule(runner->device, info.stage.module, NULL);
}

static void record_dispatch(const Runner *runner, VkCommandBuffer commands) {
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    CALL(vkBeginCommandBuffer, commands, &begin);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, runner->pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, runner->pipeline_layout, 0, 1,
                            &runner->set, 0, NULL);
    VkBufferDeviceAddressInfo data = {.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
                                      .buffer = runner->data.handle};
    VkDeviceAddress address = vkGetBufferDeviceAddress(runner->device, &data);
    vkCmdPushConstants(commands, runner->pipeline_layout, VK_SHADER_STAGE_COMPUTE_BIT, 0,
                       sizeof address, &address);
    vkCmdDispatch(commands, 1, 1, 1);
    VkMemoryBarrier to_host = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT,
                         0, 1, &to_host, 0, NULL, 0, NULL);
    CALL(vkEndCommandBuffer, commands);
}

static void dispatch_and_wait(const Runner *runner) {
    VkCommandPoolCreateInfo pool_info = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
    VkCommandPool pool;
    CALL(vkCreateCommandPool, runner->device, &pool_info, NULL, &pool);
    VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                        .commandPool = pool,
                                        .commandBufferCount = 1};
    VkCommandBuffer commands;
    CALL(vkAllocateCommandBuffers, runner->device, &info, &commands);
    record_dispatch(runner, commands);

    VkQueue queue;
    vkGetDeviceQueue(runner->device, 0, 0, &queue);
    VkSubmitInfo submission = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                               .commandBufferCount = 1,
                               .pCommandBuffers = &commands};
    CALL(vkQueueSubmit, queue, 1, &submission, VK_NULL_HANDLE);
    CALL(vkQueueWaitIdle, queue);
    vkDestroyCommandPool(runner->device, pool, NULL);
}

static void destroy_device(const Runner *runner) {
    VkDevice device = runner->device;
    vkDestroyPipeline(device, runner->pipeline, NULL);
    vkDestroyPipelineLayout(device, runner->pipeline_layout, NULL);
    vkDestroyDescriptorPool(device, runner->descriptor_pool, NULL);
    vkDestroyDescriptorSetLayout(device, runner->set_layout, NULL);
    vkDestroyBuffer(device, runner->report.handle, NULL);
    vkDestroyBuffer(device, runner->data.handle, NULL);
    vkFreeMemory(device, runner->report.memory, NULL);
    vkFreeMemory(device, runner->data.memory, NULL);
    vkDestroyDevice(device, NULL);
}

static void run_module(Runner *runner, const char *path, char **constants, uint32_t count) {
    create_device(runner);
    runner->report = create_buffer(runner, REPORT_WORDS, 0);
    runner->data = create_buffer(runner, DATA_WORDS, 1);
    create_layouts(runner);
    bind_buffers(runner);
    create_pipeline(runner, path, constants, count);
    dispatch_and_wait(runner);
    for (uint32_t i = 0; i < REPORT_WORDS; i++)
        printf("%u\n", runner->report.words[i]);
    destroy_device(runner);
}

int main(int argc, char **argv) {
    require(argc > 1, "run without a module or --version");
    Runner runner = {0};
    find_processor(&runner);
    if (strcmp(argv[1], "--version") == 0)
        puts(runner.api_version >= VK_API_VERSION_1_3 ? "1.6" : "1.5");
    else
        run_module(&runner, argv[1], argv + 2, (uint32_t)argc - 2);
    vkDestroyInstance(runner.instance, NULL);
    return EXIT_SUCCESS;
}
