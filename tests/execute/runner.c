// Runs a compute shader on Vulkan's CPU device.
//
//     runner --version                   prints the newest SPIR-V version that the device takes
//     runner MODULE XxYxZ [ID=WORD]...   runs so many workgroups, with specialization constants
//     runner MODULE --bytes FILE         runs one, on other data: see the end of this comment
//     runner --serve                     runs one workgroup for each request on standard input
//
// Binding 0 is the report, which is printed as words when the shader is done. Bindings 1 and 2
// (storage) and 3 (uniform) all show one buffer, whose word N starts as N. The push constants are
// that buffer's address, and then its words 2 to 31. Bindings 4 (sampled) and 5 (storage) show one
// r32uint image of 4 by 2, with two layers and two levels. A texel starts as
// 100 + 10 * layer + level.
//
// With --bytes, the file fills the one buffer and the push constants. The report is as long as the
// file, and each of its bytes starts as 0xEE.
//
// A request to --serve is three words: the sizes in bytes of a module, of data, and of pairs of a
// specialization constant's id and value. Those three follow. The data fills the one buffer. The
// answer is the report's first word, and then the data as the shader left it.

#include "render/gpu.h"

#include <stdlib.h>
#include <string.h>

enum {
    REPORT_WORDS = 7,
    DATA_WORDS = 256,
    PUSHED_WORDS = 32,
    MOST_FILE_WORDS = 1 << 14,
    BINDING_COUNT = 6,
    MOST_CONSTANTS = 16,
    MOST_MODULE_WORDS = 1 << 20,
};

static const VkDescriptorType BINDING_TYPES[BINDING_COUNT] = {
    VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
    VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
    VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,  VK_DESCRIPTOR_TYPE_STORAGE_IMAGE};

// Of a specialization constant.
typedef struct Setting {
    uint32_t id;
    uint32_t word;
} Setting;

typedef struct Runner {
    uint32_t workgroups[3];
    const char *data_path; // or NULL
    uint32_t report_words;
    Gpu gpu;
    GpuBuffer report;
    GpuBuffer data;
    GpuImage image;
    VkDescriptorSetLayout set_layout;
    VkDescriptorPool descriptor_pool;
    VkDescriptorSet set;
    VkPipelineLayout pipeline_layout;
    VkPipeline pipeline;
} Runner;

static void require(bool condition, const char *what) {
    if (!condition)
        fail("the runner cannot %s", what);
}

// Word N starts as N * `step`.
static GpuBuffer create_words(const Runner *runner, uint32_t word_count, uint32_t step) {
    GpuBuffer buffer =
        create_buffer(&runner->gpu, word_count * sizeof(uint32_t),
                      VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                          VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT);
    uint32_t *words = buffer.bytes;
    for (uint32_t i = 0; i < word_count; i++)
        words[i] = i * step;
    return buffer;
}

static GpuImage create_texels(const Gpu *gpu) {
    VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                              .imageType = VK_IMAGE_TYPE_2D,
                              .format = VK_FORMAT_R32_UINT,
                              .extent = {4, 2, 1},
                              .mipLevels = 2,
                              .arrayLayers = 2,
                              .samples = VK_SAMPLE_COUNT_1_BIT,
                              .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT |
                                       VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    GpuImage image = create_image_as(gpu, &info, VK_IMAGE_VIEW_TYPE_2D_ARRAY);
    VkImageLayout filling = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    change_layout(gpu, image, VK_IMAGE_LAYOUT_UNDEFINED, filling);
    for (uint32_t layer = 0; layer < info.arrayLayers; layer++) {
        for (uint32_t level = 0; level < info.mipLevels; level++) {
            VkClearColorValue texel = {.uint32 = {100 + 10 * layer + level}};
            VkImageSubresourceRange part = {VK_IMAGE_ASPECT_COLOR_BIT, level, 1, layer, 1};
            vk.CmdClearColorImage(gpu->commands, image.handle, filling, &texel, 1, &part);
        }
    }
    change_layout(gpu, image, filling, VK_IMAGE_LAYOUT_GENERAL);
    return image;
}

static void create_layouts(Runner *runner) {
    VkDescriptorSetLayoutBinding bindings[BINDING_COUNT];
    for (uint32_t i = 0; i < BINDING_COUNT; i++)
        bindings[i] = (VkDescriptorSetLayoutBinding){i, BINDING_TYPES[i], 1,
                                                     VK_SHADER_STAGE_COMPUTE_BIT, NULL};
    VkDescriptorSetLayoutCreateInfo set = {.sType =
                                               VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                           .bindingCount = BINDING_COUNT,
                                           .pBindings = bindings};
    CHECKED(CreateDescriptorSetLayout, runner->gpu.device, &set, NULL, &runner->set_layout);
    VkPushConstantRange pushed = {VK_SHADER_STAGE_COMPUTE_BIT, 0, PUSHED_WORDS * sizeof(uint32_t)};
    VkPipelineLayoutCreateInfo pipeline = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                           .setLayoutCount = 1,
                                           .pSetLayouts = &runner->set_layout,
                                           .pushConstantRangeCount = 1,
                                           .pPushConstantRanges = &pushed};
    CHECKED(CreatePipelineLayout, runner->gpu.device, &pipeline, NULL, &runner->pipeline_layout);
}

static void create_set(Runner *runner) {
    VkDescriptorPoolSize sizes[BINDING_COUNT];
    for (uint32_t i = 0; i < BINDING_COUNT; i++)
        sizes[i] = (VkDescriptorPoolSize){BINDING_TYPES[i], 1};
    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = 1,
                                       .poolSizeCount = BINDING_COUNT,
                                       .pPoolSizes = sizes};
    CHECKED(CreateDescriptorPool, runner->gpu.device, &pool, NULL, &runner->descriptor_pool);
    VkDescriptorSetAllocateInfo set = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                       .descriptorPool = runner->descriptor_pool,
                                       .descriptorSetCount = 1,
                                       .pSetLayouts = &runner->set_layout};
    CHECKED(AllocateDescriptorSets, runner->gpu.device, &set, &runner->set);
}

static void bind_resources(const Runner *runner, VkDeviceSize data_size) {
    for (uint32_t i = 0; i < BINDING_COUNT; i++) {
        VkDescriptorBufferInfo buffer = {i ? runner->data.handle : runner->report.handle, 0,
                                         i ? data_size : VK_WHOLE_SIZE};
        VkDescriptorImageInfo image = {VK_NULL_HANDLE, runner->image.view, VK_IMAGE_LAYOUT_GENERAL};
        VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = runner->set,
                                      .dstBinding = i,
                                      .descriptorCount = 1,
                                      .descriptorType = BINDING_TYPES[i],
                                      .pImageInfo = &image,
                                      .pBufferInfo = &buffer};
        vk.UpdateDescriptorSets(runner->gpu.device, 1, &write, 0, NULL);
    }
}

static VkShaderModule load_module(const Runner *runner, const char *path) {
    static uint32_t words[MOST_MODULE_WORDS];
    FILE *file = fopen(path, "rb");
    require(file, "open the module");
    size_t size = fread(words, 1, sizeof words, file);
    require(feof(file), "read the whole module");
    fclose(file);
    return create_shader(&runner->gpu, words, size);
}

// Destroys the module.
static void create_pipeline(Runner *runner, VkShaderModule module, const Setting *settings,
                            uint32_t count) {
    VkSpecializationMapEntry entries[MOST_CONSTANTS];
    uint32_t values[MOST_CONSTANTS];
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = (VkSpecializationMapEntry){settings[i].id, i * sizeof *values, sizeof *values};
        values[i] = settings[i].word;
    }
    VkSpecializationInfo specialization = {count, entries, count * sizeof *values, values};
    VkComputePipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .module = module,
                  .pName = "main",
                  .pSpecializationInfo = count ? &specialization : NULL},
        .layout = runner->pipeline_layout};
    CHECKED(CreateComputePipelines, runner->gpu.device, VK_NULL_HANDLE, 1, &info, NULL,
            &runner->pipeline);
    vk.DestroyShaderModule(runner->gpu.device, info.stage.module, NULL);
}

static void record_dispatch(const Runner *runner) {
    VkCommandBuffer commands = runner->gpu.commands;
    vk.CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, runner->pipeline);
    vk.CmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, runner->pipeline_layout, 0,
                             1, &runner->set, 0, NULL);
    VkBufferDeviceAddressInfo data = {.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
                                      .buffer = runner->data.handle};
    VkDeviceAddress address = vk.GetBufferDeviceAddress(runner->gpu.device, &data);
    uint32_t pushed[PUSHED_WORDS];
    memcpy(pushed, runner->data.bytes, sizeof pushed);
    if (!runner->data_path)
        memcpy(pushed, &address, sizeof address);
    vk.CmdPushConstants(commands, runner->pipeline_layout, VK_SHADER_STAGE_COMPUTE_BIT, 0,
                        sizeof pushed, pushed);
    vk.CmdDispatch(commands, runner->workgroups[0], runner->workgroups[1], runner->workgroups[2]);
}

static void destroy_objects(const Runner *runner) {
    VkDevice device = runner->gpu.device;
    vk.DestroyPipeline(device, runner->pipeline, NULL);
    vk.DestroyPipelineLayout(device, runner->pipeline_layout, NULL);
    vk.DestroyDescriptorPool(device, runner->descriptor_pool, NULL);
    vk.DestroyDescriptorSetLayout(device, runner->set_layout, NULL);
    destroy_buffer(&runner->gpu, runner->report);
    destroy_buffer(&runner->gpu, runner->data);
    destroy_image(&runner->gpu, runner->image);
}

static void create_buffers(Runner *runner) {
    if (!runner->data_path) {
        runner->report_words = REPORT_WORDS;
        runner->report = create_words(runner, REPORT_WORDS, 0);
        runner->data = create_words(runner, DATA_WORDS, 1);
        return;
    }
    static uint32_t words[MOST_FILE_WORDS];
    FILE *file = fopen(runner->data_path, "rb");
    require(file, "open the data");
    uint32_t count = (uint32_t)fread(words, sizeof *words, MOST_FILE_WORDS, file);
    require(feof(file) && count >= PUSHED_WORDS, "take data of this size");
    fclose(file);
    runner->report_words = count;
    runner->report = create_words(runner, count, 0);
    runner->data = create_words(runner, count, 0);
    memset(runner->report.bytes, 0xEE, count * sizeof *words);
    memcpy(runner->data.bytes, words, count * sizeof *words);
}

static void prepare_resources(Runner *runner) {
    require(runner->gpu.properties.apiVersion >= VK_API_VERSION_1_2,
            "take the addresses of buffers");
    runner->image = create_texels(&runner->gpu);
    create_layouts(runner);
    create_set(runner);
}

static void run_module(Runner *runner, const char *path, char **constants, uint32_t count) {
    require(count <= MOST_CONSTANTS, "take so many constants");
    Setting settings[MOST_CONSTANTS];
    for (uint32_t i = 0; i < count; i++)
        require(sscanf(constants[i], "%u=%u", &settings[i].id, &settings[i].word) == 2,
                "read a constant as ID=WORD");
    create_buffers(runner);
    prepare_resources(runner);
    bind_resources(runner, VK_WHOLE_SIZE);
    create_pipeline(runner, load_module(runner, path), settings, count);
    record_dispatch(runner);
    run_commands(&runner->gpu);
    const uint32_t *report = runner->report.bytes;
    for (uint32_t i = 0; i < runner->report_words; i++)
        printf("%u\n", report[i]);
    destroy_objects(runner);
}

static void receive(void *bytes, size_t size, size_t room) {
    require(size <= room && fread(bytes, 1, size, stdin) == size, "take this request");
}

static void serve(Runner *runner) {
    static uint32_t words[MOST_MODULE_WORDS];
    runner->report = create_words(runner, REPORT_WORDS, 0);
    runner->data = create_words(runner, MOST_FILE_WORDS, 0);
    prepare_resources(runner);
    struct {
        uint32_t module, data, settings;
    } sizes;
    while (fread(&sizes, sizeof sizes, 1, stdin) == 1) {
        Setting settings[MOST_CONSTANTS];
        receive(words, sizes.module, sizeof words);
        receive(runner->data.bytes, sizes.data, MOST_FILE_WORDS * sizeof *words);
        receive(settings, sizes.settings, sizeof settings);
        memset(runner->report.bytes, 0xEE, REPORT_WORDS * sizeof *words);
        bind_resources(runner, sizes.data);
        vk.DestroyPipeline(runner->gpu.device, runner->pipeline, NULL);
        create_pipeline(runner, create_shader(&runner->gpu, words, sizes.module), settings,
                        sizes.settings / sizeof *settings);
        record_dispatch(runner);
        run_commands(&runner->gpu);
        begin_commands(&runner->gpu);
        fwrite(runner->report.bytes, sizeof *words, 1, stdout);
        fwrite(runner->data.bytes, 1, sizes.data, stdout);
        require(fflush(stdout) == 0, "answer");
    }
    destroy_objects(runner);
}

int main(int argc, char **argv) {
    require(argc > 1, "run without a module or --version");
    Runner runner = {.workgroups = {1, 1, 1}};
    open_gpu(&runner.gpu, GPU_ON_CPU);
    if (strcmp(argv[1], "--version") == 0) {
        printf("1.%u\n", newest_spirv(&runner.gpu));
    } else if (strcmp(argv[1], "--serve") == 0) {
        serve(&runner);
    } else if (argc == 4 && strcmp(argv[2], "--bytes") == 0) {
        runner.data_path = argv[3];
        run_module(&runner, argv[1], NULL, 0);
    } else {
        uint32_t *counts = runner.workgroups;
        require(argc > 2 && sscanf(argv[2], "%ux%ux%u", &counts[0], &counts[1], &counts[2]) == 3,
                "read the count of workgroups as XxYxZ");
        run_module(&runner, argv[1], argv + 3, (uint32_t)argc - 3);
    }
    close_gpu(&runner.gpu);
    return EXIT_SUCCESS;
}
