// What a module must declare: capabilities, extensions, instruction sets and a version.

#include "back/spirv/writer.h"
#include "base/string_list.h"
#include "pass/refuse.h"

static const struct {
    uint16_t number;
    uint8_t core_version;
    uint8_t text_size; // in CAPABILITY_TEXTS
} CAPABILITIES[] = {
#define CAPABILITY(name, version, extension) \
    {SpvCapability##name, version, sizeof #name + sizeof(extension)},
#include "back/spirv/generated/capabilities.inc"
#undef CAPABILITY
};

// Each one's name, and then its extension's.
static const char CAPABILITY_TEXTS[] =
#define CAPABILITY(name, version, extension) #name "\0" extension "\0"
#include "back/spirv/generated/capabilities.inc"
#undef CAPABILITY
    ;

void need_version(Writer *writer, uint32_t minor, const char *what) {
    static const char environments[][4] = {"1.0", "1.1", "1.1", "1.1", "1.2", "1.2", "1.3"};
    if (minor <= writer->version)
        return;
    writer->needed_version = max_u32(writer->needed_version, minor);
    if (writer->options.minor_version == LOWEST_SPIRV ||
        writer->lacking_position == writer->position + 1)
        return;
    writer->lacking_position = writer->position + 1;
    report_error(writer->diagnostics, late_span(writer->position), CODE_TARGET,
                 "%s needs SPIR-V 1.%u, and the target is 1.%u", what, minor, writer->version);
    if (writer->options.is_for_opengl)
        report_help(writer->diagnostics, "OpenGL promises only 1.0; ask for more by its version");
    else
        report_help(writer->diagnostics, "target vulkan%s or later", environments[minor]);
}

void need_extension(Writer *writer, const char *name) {
    for (uint32_t i = 0; i < writer->extensions.count; i++) {
        if (strcmp(writer->extensions.items[i], name) == 0)
            return;
    }
    VECTOR_PUSH(writer->arena, &writer->extensions, name);
    emit_with_string(writer, SECTION_EXTENSIONS, SpvOpExtension, NULL, 0, name, NULL, 0);
}

// The version that a capability's extension asks for, which the grammar doesn't say.
static uint32_t version_with_extension(uint32_t capability) {
    switch (capability) {
    case SpvCapabilityTensorAddressingNV:
    case SpvCapabilityCooperativeMatrixReductionsNV:
    case SpvCapabilityCooperativeMatrixConversionsNV:
    case SpvCapabilityCooperativeMatrixPerElementOperationsNV:
        return 6;
    case SpvCapabilityRayTracingKHR:
    case SpvCapabilityMeshShadingEXT:
    case SpvCapabilityShaderInvocationReorderEXT:
    case SpvCapabilityShaderInvocationReorderNV:
    case SpvCapabilityRayTracingMotionBlurNV:
    case SpvCapabilityRayTracingClusterAccelerationStructureNV:
    case SpvCapabilityRayTracingSpheresGeometryNV:
    case SpvCapabilityRayTracingLinearSweptSpheresGeometryNV:
    case SpvCapabilityDisplacementMicromapNV:
    case SpvCapabilityRayTracingDisplacementMicromapNV:
        return 4;
    case SpvCapabilityVulkanMemoryModel:
    case SpvCapabilityGroupNonUniformRotateKHR:
    case SpvCapabilityLongVectorEXT:
    case SpvCapabilityDescriptorHeapEXT:
    case SpvCapabilityCooperativeMatrixConversionQCOM:
        return 3;
    default:
        return 0;
    }
}

void need_capability(Writer *writer, uint32_t capability) {
    if (capability == SpvCapabilityMeshShadingEXT && writer->module->mesh_lineage == LINEAGE_NV)
        capability = SpvCapabilityMeshShadingNV;
    for (uint32_t i = 0; i < writer->capabilities.count; i++) {
        if (writer->capabilities.items[i] == capability)
            return;
    }
    VECTOR_PUSH(writer->arena, &writer->capabilities, capability);
    emit_into(writer, SECTION_CAPABILITIES, SpvOpCapability, &capability, 1);
    const char *name = CAPABILITY_TEXTS;
    for (uint32_t i = 0; i < COUNT_OF(CAPABILITIES) && CAPABILITIES[i].number <= capability;
         name += CAPABILITIES[i++].text_size) {
        if (CAPABILITIES[i].number != capability || CAPABILITIES[i].core_version <= writer->version)
            continue;
        if (capability ==
            SpvCapabilityRayTraversalPrimitiveCullingKHR) { // which either extension has
            need_common_rays(writer);
            return;
        }
        const char *extension = next_string(name);
        bool has_extension = extension[0];
        uint32_t version =
            has_extension ? version_with_extension(capability) : CAPABILITIES[i].core_version;
        if (version > writer->version)
            need_version(writer, version, format_string(writer->arena, "the capability %s", name));
        if (has_extension)
            need_extension(writer, extension);
    }
}

Id import_set(Writer *writer, const char *name) {
    for (uint32_t i = 0; i < writer->imports.count; i++) {
        if (writer->imports.items[i].name == name ||
            strcmp(writer->imports.items[i].name, name) == 0)
            return writer->imports.items[i].id;
    }
    if (strncmp(name, "NonSemantic.", strlen("NonSemantic.")) == 0 && writer->version < 6)
        need_extension(writer, "SPV_KHR_non_semantic_info");
    Id id = new_id(writer);
    VECTOR_PUSH(writer->arena, &writer->imports, (Import){name, id});
    emit_with_string(writer, SECTION_IMPORTS, SpvOpExtInstImport, &id, 1, name, NULL, 0);
    return id;
}

// Where the grammar offers several capabilities, the stage decides.
static uint32_t built_in_capability(const Writer *writer, BuiltIn built_in) {
    Stage stage = writer->stage;
    bool is_vertex = stage == STAGE_VERTEX || stage == STAGE_TESS_EVALUATION;
    bool lacks_subgroups = writer->options.minor_version != LOWEST_SPIRV && writer->version < 3;
    if (stage == STAGE_MESH &&
        (built_in == BUILT_IN_VIEWPORT_MASK || built_in == BUILT_IN_POSITION_PER_VIEW ||
         built_in == BUILT_IN_VIEWPORT_MASK_PER_VIEW))
        return SpvCapabilityMeshShadingNV;
    switch (built_in) {
    case BUILT_IN_POINT_SIZE:
        if (stage == STAGE_TESS_CONTROL || stage == STAGE_TESS_EVALUATION)
            return SpvCapabilityTessellationPointSize;
        return stage == STAGE_GEOMETRY ? SpvCapabilityGeometryPointSize : SpvCapabilityShader;
    case BUILT_IN_LAYER:
        if (stage == STAGE_TESS_CONTROL) // which only NVIDIA's extension gives one
            return SpvCapabilityShaderViewportMaskNV;
        if (is_vertex)
            return writer->version >= 5 ? SpvCapabilityShaderLayer
                                        : SpvCapabilityShaderViewportIndexLayerEXT;
        return stage == STAGE_FRAGMENT ? SpvCapabilityGeometry : SpvCapabilityShader;
    case BUILT_IN_VIEWPORT_INDEX:
        if (is_vertex)
            return writer->version >= 5 ? SpvCapabilityShaderViewportIndex
                                        : SpvCapabilityShaderViewportIndexLayerEXT;
        return stage == STAGE_MESH ? SpvCapabilityShader : SpvCapabilityMultiViewport;
    case BUILT_IN_PRIMITIVE_ID:
        return stage == STAGE_FRAGMENT ? SpvCapabilityGeometry : SpvCapabilityShader;
    case BUILT_IN_VIEWPORT_MASK:
        return SpvCapabilityShaderViewportMaskNV;
    case BUILT_IN_POSITION_PER_VIEW:
    case BUILT_IN_VIEWPORT_MASK_PER_VIEW:
        return SpvCapabilityPerViewAttributesNV;
    case BUILT_IN_DRAW_INDEX:
        return stage == STAGE_VERTEX ? SpvCapabilityDrawParameters : SpvCapabilityShader;
    default:
        if (stage >= STAGE_RAY_GENERATION &&
            spirv_built_in_capability(built_in_number(built_in)) == SpvCapabilityRayTracingKHR)
            return ray_capability(writer);
        if ((built_in >= BUILT_IN_GROUP_SIZE && built_in <= BUILT_IN_GROUP_LT_MASK) ||
            (lacks_subgroups && (built_in == BUILT_IN_SUBGROUP_SIZE ||
                                 built_in == BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID)))
            return SpvCapabilitySubgroupBallotKHR;
        if (built_in >= BUILT_IN_SUBGROUP_SIZE && built_in <= BUILT_IN_SUBGROUP_LT_MASK)
            return built_in >= BUILT_IN_SUBGROUP_EQ_MASK ? SpvCapabilityGroupNonUniformBallot
                                                         : SpvCapabilityGroupNonUniform;
        return spirv_built_in_capability(built_in_number(built_in));
    }
}

void need_built_in(Writer *writer, BuiltIn built_in) {
    if (built_in >= BUILT_IN_IJ_NO_PERSP && built_in <= BUILT_IN_IJ_PULL_MODEL)
        need_extension(writer, "SPV_AMD_shader_explicit_vertex_parameter");
    need_capability(writer, built_in_capability(writer, built_in));
}

void need_narrow_storage(Writer *writer, const Type *type, Space space) {
    static const uint16_t capabilities[SPACE_COUNT][2] = {
        [SPACE_INPUT] = {0, SpvCapabilityStorageInputOutput16},
        [SPACE_OUTPUT] = {0, SpvCapabilityStorageInputOutput16},
        [SPACE_UNIFORM] = {SpvCapabilityUniformAndStorageBuffer8BitAccess,
                           SpvCapabilityUniformAndStorageBuffer16BitAccess},
        [SPACE_STORAGE] = {SpvCapabilityStorageBuffer8BitAccess,
                           SpvCapabilityStorageBuffer16BitAccess},
        [SPACE_PHYSICAL] = {SpvCapabilityStorageBuffer8BitAccess,
                            SpvCapabilityStorageBuffer16BitAccess},
        [SPACE_SHADER_RECORD] = {SpvCapabilityStorageBuffer8BitAccess,
                                 SpvCapabilityStorageBuffer16BitAccess},
        [SPACE_PUSH_CONSTANT] = {SpvCapabilityStoragePushConstant8,
                                 SpvCapabilityStoragePushConstant16},
    };
    for (uint32_t i = 0; i < 2; i++) {
        uint32_t scalars = type->contains & (i ? SCALARS_16_BIT : SCALARS_8_BIT);
        if (scalars && capabilities[space][i])
            need_capability(writer, capabilities[space][i]);
        writer->stored_scalars |= scalars;
        if (!capabilities[space][i] || space == SPACE_SHADER_RECORD)
            writer->computed_scalars |= scalars;
    }
}

static uint32_t indexing_capability(const Place *array, bool is_nonuniform) {
    const Type *element = array->type->element;
    bool is_image = element->kind == TYPE_IMAGE;
    bool is_storage = is_image && element->image.usage == IMAGE_STORAGE;
    if (is_storage && image_dimension(element) == DIMENSION_SUBPASS)
        return is_nonuniform ? SpvCapabilityInputAttachmentArrayNonUniformIndexing
                             : SpvCapabilityInputAttachmentArrayDynamicIndexing;
    if (is_image && image_dimension(element) == DIMENSION_BUFFER && is_storage)
        return is_nonuniform ? SpvCapabilityStorageTexelBufferArrayNonUniformIndexing
                             : SpvCapabilityStorageTexelBufferArrayDynamicIndexing;
    if (is_image && image_dimension(element) == DIMENSION_BUFFER)
        return is_nonuniform ? SpvCapabilityUniformTexelBufferArrayNonUniformIndexing
                             : SpvCapabilityUniformTexelBufferArrayDynamicIndexing;
    // Vulkan 1.0's capabilities for dynamic indexing are left out, as glslang leaves them out:
    // applications count on that, and don't enable the features that go with them.
    if (!is_nonuniform)
        return SpvCapabilityShader;
    if (is_image || element->kind == TYPE_SAMPLER)
        return is_storage ? SpvCapabilityStorageImageArrayNonUniformIndexing
                          : SpvCapabilitySampledImageArrayNonUniformIndexing;
    if (array->space == SPACE_RESOURCE)
        return SpvCapabilityShaderNonUniform;
    return array->space == SPACE_UNIFORM ? SpvCapabilityUniformBufferArrayNonUniformIndexing
                                         : SpvCapabilityStorageBufferArrayNonUniformIndexing;
}

void need_descriptor_indexing(Writer *writer, const Place *array, bool is_nonuniform) {
    if (is_nonuniform)
        need_capability(writer, SpvCapabilityShaderNonUniform);
    need_capability(writer, indexing_capability(array, is_nonuniform));
}

void need_scalar_capabilities(Writer *writer) {
    static const uint16_t capabilities[SCALAR_COUNT] = {
        [SCALAR_I8] = SpvCapabilityInt8,
        [SCALAR_U8] = SpvCapabilityInt8,
        [SCALAR_I16] = SpvCapabilityInt16,
        [SCALAR_U16] = SpvCapabilityInt16,
        [SCALAR_I64] = SpvCapabilityInt64,
        [SCALAR_U64] = SpvCapabilityInt64,
        [SCALAR_F16] = SpvCapabilityFloat16,
        [SCALAR_BF16] = SpvCapabilityBFloat16TypeKHR,
        [SCALAR_F64] = SpvCapabilityFloat64,
        [SCALAR_E5M2] = SpvCapabilityFloat8EXT,
        [SCALAR_E4M3] = SpvCapabilityFloat8EXT,
        [SCALAR_E3M2] = SpvCapabilityFloat6EXT,
        [SCALAR_E2M3] = SpvCapabilityFloat6EXT,
        [SCALAR_E2M1] = SpvCapabilityFloat4EXT,
        [SCALAR_UE8M0] = SpvCapabilityFloat8UnsignedE8M0EXT,
        [SCALAR_MXINT8] = SpvCapabilityMXInt8EXT};
    if (writer->declared_scalars & SCALARS_MICROSCALING) // whose extension builds on it
        need_extension(writer, "SPV_EXT_float8");
    // Storing either integer of a width lets a module declare both.
    uint32_t integers = writer->stored_scalars & SCALARS_INTEGER;
    uint32_t stored = writer->stored_scalars | (integers & SCALARS_SIGNED) << 1 |
                      (integers & SCALARS_UNSIGNED) >> 1;
    uint32_t excused = stored & ~writer->computed_scalars & ~SCALARS_WITHOUT_ARITHMETIC;
    for (uint32_t rest = writer->declared_scalars & ~excused; rest; rest &= rest - 1) {
        if (capabilities[lowest_bit(rest)])
            need_capability(writer, capabilities[lowest_bit(rest)]);
    }
}
