// Draws a scene's one rectangle with Vulkan, and reads the picture back.

#include "bindings.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Canvas {
    Gpu gpu;
    const Scene *scene;
    Bindings bindings;
    GpuImage target;
    VkRenderPass pass;
    VkFramebuffer framebuffer;
    VkPipeline pipeline;
    GpuBuffer vertices;
    GpuBuffer download;
} Canvas;

static void create_target(Canvas *canvas) {
    const Scene *scene = canvas->scene;
    canvas->target =
        create_image(&canvas->gpu, scene->width, scene->height,
                     VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
    VkAttachmentDescription attachment = {.format = IMAGE_FORMAT,
                                          .samples = VK_SAMPLE_COUNT_1_BIT,
                                          .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                          .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                          .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                                          .finalLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    VkAttachmentReference color = {0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    VkSubpassDescription subpass = {.colorAttachmentCount = 1, .pColorAttachments = &color};
    VkRenderPassCreateInfo pass = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                   .attachmentCount = 1,
                                   .pAttachments = &attachment,
                                   .subpassCount = 1,
                                   .pSubpasses = &subpass};
    CHECKED(CreateRenderPass, canvas->gpu.device, &pass, NULL, &canvas->pass);
    VkFramebufferCreateInfo framebuffer = {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                           .renderPass = canvas->pass,
                                           .attachmentCount = 1,
                                           .pAttachments = &canvas->target.view,
                                           .width = scene->width,
                                           .height = scene->height,
                                           .layers = 1};
    CHECKED(CreateFramebuffer, canvas->gpu.device, &framebuffer, NULL, &canvas->framebuffer);
}

// The vertex buffer has a vec4 for each location of each corner.
typedef float Vertex[MOST_LOCATIONS][4];

static void create_vertices(Canvas *canvas) {
    canvas->vertices = create_buffer(&canvas->gpu, CORNER_COUNT * sizeof(Vertex),
                                     VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    Vertex *vertices = canvas->vertices.bytes;
    for (uint32_t corner = 0; corner < CORNER_COUNT; corner++) {
        for (uint32_t i = 0; i < MOST_LOCATIONS; i++)
            memcpy(vertices[corner][i], canvas->scene->attributes[i].corners[corner],
                   sizeof vertices[corner][i]);
    }
}

static uint32_t describe_attributes(const Scene *scene, VkVertexInputAttributeDescription *found) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < MOST_LOCATIONS; i++) {
        if (scene->attributes[i].width)
            found[count++] = (VkVertexInputAttributeDescription){
                i, 0, VK_FORMAT_R32G32B32A32_SFLOAT, i * (uint32_t)sizeof(float[4])};
    }
    return count;
}

static VkPipelineShaderStageCreateInfo create_stage(const Gpu *gpu, VkShaderStageFlagBits stage,
                                                    Program program) {
    return (VkPipelineShaderStageCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
        .stage = stage,
        .module = create_shader(gpu, program.result->output, program.result->output_size),
        .pName = program.entry->output_name};
}

static void create_pipeline(Canvas *canvas) {
    const Scene *scene = canvas->scene;
    VkPipelineShaderStageCreateInfo stages[] = {
        create_stage(&canvas->gpu, VK_SHADER_STAGE_VERTEX_BIT, scene->vertex),
        create_stage(&canvas->gpu, VK_SHADER_STAGE_FRAGMENT_BIT, scene->fragment)};
    VkVertexInputAttributeDescription attributes[MOST_LOCATIONS];
    VkPipelineVertexInputStateCreateInfo vertices = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = 1,
        .pVertexBindingDescriptions = &(VkVertexInputBindingDescription){.stride = sizeof(Vertex)},
        .vertexAttributeDescriptionCount = describe_attributes(scene, attributes),
        .pVertexAttributeDescriptions = attributes};
    VkPipelineInputAssemblyStateCreateInfo assembly = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP};
    VkPipelineViewportStateCreateInfo viewport = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .pViewports = &(VkViewport){0, 0, (float)scene->width, (float)scene->height, 0, 1},
        .scissorCount = 1,
        .pScissors = &(VkRect2D){.extent = {scene->width, scene->height}}};
    VkPipelineRasterizationStateCreateInfo rasterization = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .frontFace = VK_FRONT_FACE_CLOCKWISE,
        .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    VkPipelineColorBlendAttachmentState channels = {.colorWriteMask =
                                                        (1u << scene->channel_count) - 1};
    VkPipelineColorBlendStateCreateInfo blending = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &channels};
    VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                         .stageCount = 2,
                                         .pStages = stages,
                                         .pVertexInputState = &vertices,
                                         .pInputAssemblyState = &assembly,
                                         .pViewportState = &viewport,
                                         .pRasterizationState = &rasterization,
                                         .pMultisampleState = &samples,
                                         .pColorBlendState = &blending,
                                         .layout = canvas->bindings.layout,
                                         .renderPass = canvas->pass};
    CHECKED(CreateGraphicsPipelines, canvas->gpu.device, VK_NULL_HANDLE, 1, &info, NULL,
            &canvas->pipeline);
    vk.DestroyShaderModule(canvas->gpu.device, stages[0].module, NULL);
    vk.DestroyShaderModule(canvas->gpu.device, stages[1].module, NULL);
}

static void record_drawing(const Canvas *canvas) {
    const Scene *scene = canvas->scene;
    VkCommandBuffer commands = canvas->gpu.commands;
    float alpha = scene->channel_count < 4 ? 1 : 0; // a shader without alpha draws opaquely
    VkRenderPassBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                   .renderPass = canvas->pass,
                                   .framebuffer = canvas->framebuffer,
                                   .renderArea.extent = {scene->width, scene->height},
                                   .clearValueCount = 1,
                                   .pClearValues = &(VkClearValue){.color.float32[3] = alpha}};
    vk.CmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
    vk.CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, canvas->pipeline);
    vk.CmdBindVertexBuffers(commands, 0, 1, &canvas->vertices.handle, &(VkDeviceSize){0});
    vk.CmdDraw(commands, CORNER_COUNT, 1, 0, 0);
    vk.CmdEndRenderPass(commands);
}

static Picture download_picture(Canvas *canvas) {
    const Gpu *gpu = &canvas->gpu;
    Picture picture = {.width = canvas->scene->width, .height = canvas->scene->height};
    size_t size = picture_size(&picture);
    canvas->download = create_buffer(gpu, size, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    change_layout(gpu, canvas->target, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
                  VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    VkBufferImageCopy copy = whole_picture(&picture);
    vk.CmdCopyImageToBuffer(gpu->commands, canvas->target.handle,
                            VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, canvas->download.handle, 1,
                            &copy);
    run_commands(gpu);
    picture.pixels = memcpy(allocate(size, 1), canvas->download.bytes, size);
    return picture;
}

static void destroy_canvas(const Canvas *canvas) {
    const Gpu *gpu = &canvas->gpu;
    destroy_buffer(gpu, canvas->download);
    destroy_buffer(gpu, canvas->vertices);
    vk.DestroyPipeline(gpu->device, canvas->pipeline, NULL);
    vk.DestroyFramebuffer(gpu->device, canvas->framebuffer, NULL);
    vk.DestroyRenderPass(gpu->device, canvas->pass, NULL);
    destroy_image(gpu, canvas->target);
    destroy_bindings(&canvas->bindings);
    close_gpu(gpu);
}

static void report_crash(int signal_number) {
    static const char message[] = "swizzle: error: the Vulkan driver crashed; the shader may need "
                                  "a feature that the device lacks\n";
    (void)signal_number;
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    _Exit(EXIT_CALL_AT_FAULT);
}

// A driver need not refuse a shader that it cannot run.
static void handle_crashes(void (*handler)(int)) {
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        signal(signals[i], handler);
}

Picture draw_scene(const Scene *scene) {
    Canvas canvas = {.scene = scene};
    handle_crashes(report_crash);
    open_gpu(&canvas.gpu, GPU_FASTEST);
    create_bindings(&canvas.bindings, &canvas.gpu, scene);
    create_target(&canvas);
    create_vertices(&canvas);
    create_pipeline(&canvas);
    record_drawing(&canvas);
    Picture picture = download_picture(&canvas);
    destroy_canvas(&canvas);
    handle_crashes(SIG_DFL);
    return picture;
}
