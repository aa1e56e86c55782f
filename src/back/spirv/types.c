// Writes types. A struct or an array is written once for each layout that it is used in.

#include "back/spirv/writer.h"

uint32_t storage_class(const Writer *writer, Space space) {
    static const uint16_t classes[SPACE_COUNT] = {
        [SPACE_FUNCTION] = SpvStorageClassFunction,
        [SPACE_PRIVATE] = SpvStorageClassPrivate,
        [SPACE_INPUT] = SpvStorageClassInput,
        [SPACE_OUTPUT] = SpvStorageClassOutput,
        [SPACE_RESOURCE] = SpvStorageClassUniformConstant,
        [SPACE_LOOSE_UNIFORM] = SpvStorageClassUniformConstant,
        [SPACE_COUNTER] = SpvStorageClassAtomicCounter,
        [SPACE_UNIFORM] = SpvStorageClassUniform,
        [SPACE_STORAGE] = SpvStorageClassStorageBuffer,
        [SPACE_PUSH_CONSTANT] = SpvStorageClassPushConstant,
        [SPACE_WORKGROUP] = SpvStorageClassWorkgroup,
        [SPACE_PHYSICAL] = SpvStorageClassPhysicalStorageBuffer,
        [SPACE_TASK_PAYLOAD] = SpvStorageClassTaskPayloadWorkgroupEXT,
        [SPACE_RAY_PAYLOAD] = SpvStorageClassRayPayloadKHR,
        [SPACE_INCOMING_RAY_PAYLOAD] = SpvStorageClassIncomingRayPayloadKHR,
        [SPACE_HIT_ATTRIBUTE] = SpvStorageClassHitAttributeKHR,
        [SPACE_CALLABLE_DATA] = SpvStorageClassCallableDataKHR,
        [SPACE_INCOMING_CALLABLE_DATA] = SpvStorageClassIncomingCallableDataKHR,
        [SPACE_SHADER_RECORD] = SpvStorageClassShaderRecordBufferKHR,
        [SPACE_HIT_OBJECT_ATTRIBUTE] = SpvStorageClassHitObjectAttributeEXT,
        [SPACE_HIT_OBJECT_ATTRIBUTE_NV] = SpvStorageClassHitObjectAttributeNV,
    };
    return space == SPACE_STORAGE && !writer->has_storage_class ? SpvStorageClassUniform
                                                                : classes[space];
}

Id pointer_id(Writer *writer, uint32_t storage, Id pointee) {
    return emit_unique(writer, SpvOpTypePointer, 0, OPERANDS(storage, pointee));
}

static const uint16_t FLOAT_ENCODINGS[SCALAR_COUNT] = {
    [SCALAR_BF16] = SpvFPEncodingBFloat16KHR,
    [SCALAR_E5M2] = SpvFPEncodingFloat8E5M2EXT,
    [SCALAR_E4M3] = SpvFPEncodingFloat8E4M3EXT,
    [SCALAR_E3M2] = SpvFPEncodingFloat6E3M2EXT,
    [SCALAR_E2M3] = SpvFPEncodingFloat6E2M3EXT,
    [SCALAR_E2M1] = SpvFPEncodingFloat4E2M1EXT,
    [SCALAR_UE8M0] = SpvFPEncodingFloat8UnsignedE8M0EXT,
    [SCALAR_MXINT8] = SpvFPEncodingMXInt8EXT,
};

static Id write_scalar_type(Writer *writer, Scalar scalar) {
    writer->declared_scalars |= BIT(scalar);
    if (scalar == SCALAR_BOOL)
        return emit_unique(writer, SpvOpTypeBool, 0, NULL, 0);
    if (scalar_in(scalar, SCALARS_WITHOUT_ARITHMETIC))
        return emit_unique(writer, SpvOpTypeFloat, 0,
                           OPERANDS(scalar_bits(scalar), FLOAT_ENCODINGS[scalar]));
    if (is_float(scalar))
        return emit_unique(writer, SpvOpTypeFloat, 0, OPERANDS(scalar_bits(scalar)));
    return emit_unique(writer, SpvOpTypeInt, 0, OPERANDS(scalar_bits(scalar), is_signed(scalar)));
}

static void need_image_capabilities(Writer *writer, const Type *type) {
    bool is_storage = type->image.usage == IMAGE_STORAGE;
    bool is_arrayed = type->image.shape & SHAPE_ARRAYED;
    switch (image_dimension(type)) {
    case DIMENSION_1D:
        need_capability(writer, is_storage ? SpvCapabilityImage1D : SpvCapabilitySampled1D);
        break;
    case DIMENSION_BUFFER:
        need_capability(writer, is_storage ? SpvCapabilityImageBuffer : SpvCapabilitySampledBuffer);
        break;
    case DIMENSION_CUBE:
        if (is_arrayed)
            need_capability(writer, is_storage ? SpvCapabilityImageCubeArray
                                               : SpvCapabilitySampledCubeArray);
        break;
    case DIMENSION_RECT:
        if (!writer->options.is_for_opengl)
            refuse(writer, CODE_TARGET, "Vulkan has no rectangle textures");
        need_capability(writer, is_storage ? SpvCapabilityImageRect : SpvCapabilitySampledRect);
        break;
    case DIMENSION_SUBPASS:
        need_capability(writer, is_storage ? SpvCapabilityInputAttachment
                                           : SpvCapabilityTileImageColorReadAccessEXT);
        break;
    default:
        if (is_storage && type->image.shape & SHAPE_MULTISAMPLED) {
            need_capability(writer, SpvCapabilityStorageImageMultisample);
            if (is_arrayed)
                need_capability(writer, SpvCapabilityImageMSArray);
        }
        break;
    }
    if (scalar_bits(type->scalar) == 64)
        need_capability(writer, SpvCapabilityInt64ImageEXT);
    if (type->scalar == SCALAR_F16) {
        need_capability(writer, SpvCapabilityFloat16ImageAMD);
        writer->computed_scalars |= BIT(SCALAR_F16);
    }
}

Id bare_image_id(Writer *writer, const Type *image) {
    static const uint8_t dimensions[] = {SpvDim1D,   SpvDim2D,     SpvDim3D,          SpvDimCube,
                                         SpvDimRect, SpvDimBuffer, SpvDimSubpassData, SpvDim2D};
    static const uint8_t formats[FORMAT_COUNT] = {
        SpvImageFormatUnknown,
#define FORMAT(identifier, name, scalar, spirv, is_in_es) spirv,
#include "ir/formats.def"
#undef FORMAT
    };
    uint32_t shape = image->image.shape;
    need_image_capabilities(writer, image);
    need_capability(writer, spirv_format_capability(formats[image->image.format]));
    Id texel = type_id(writer, scalar_type(image->scalar));
    if (is_attachment(image))
        return emit_unique(
            writer, SpvOpTypeImage, 0,
            OPERANDS(texel, SpvDimTileImageDataEXT, 0, 0, 0, 2, SpvImageFormatUnknown));
    return emit_unique(
        writer, SpvOpTypeImage, 0,
        OPERANDS(texel, dimensions[image_dimension(image)], (shape & SHAPE_DEPTH) != 0,
                 (shape & SHAPE_ARRAYED) != 0, (shape & SHAPE_MULTISAMPLED) != 0,
                 image->image.usage == IMAGE_STORAGE ? 2 : 1, formats[image->image.format]));
}

static Id write_image_type(Writer *writer, const Type *type) {
    Id image = bare_image_id(writer, type);
    // SPIR-V 1.6 no longer lets a buffer have a sampler, which it never used.
    bool has_sampler = type->image.usage == IMAGE_COMBINED &&
                       (image_dimension(type) != DIMENSION_BUFFER || writer->version < 6);
    return has_sampler ? emit_unique(writer, SpvOpTypeSampledImage, 0, &image, 1) : image;
}

static Id write_array_type(Writer *writer, const Type *type, LayoutRules rules) {
    if (is_unsized_array(type->element))
        refuse(writer, CODE_TARGET, "in SPIR-V, the elements of an array need a size");
    Id element = laid_type_id(writer, type->element, rules);
    Id length = type->size     ? constant_id(writer, type->size)
                : type->length ? u32_constant(writer, type->length)
                               : 0;
    Id id = new_id(writer);
    emit_into(writer, SECTION_GLOBALS, length ? SpvOpTypeArray : SpvOpTypeRuntimeArray,
              (uint32_t[]){id, element, length}, length ? 3 : 2);
    if (rules.packing)
        decorate(writer, OPERANDS(id, SpvDecorationArrayStride, layout_of(type, rules).stride));
    return id;
}

static void decorate_member_layout(Writer *writer, Id id, uint32_t index, const Member *member,
                                   LayoutRules rules, uint32_t *end) {
    rules = member_rules(rules, member);
    uint32_t offset = place_member(member, layout_of(member->type, rules), end);
    emit_into(writer, SECTION_DECORATIONS, SpvOpMemberDecorate,
              OPERANDS(id, index, SpvDecorationOffset, offset));
    const Type *inner = without_arrays(member->type);
    if (inner->kind != TYPE_MATRIX)
        return;
    emit_into(
        writer, SECTION_DECORATIONS, SpvOpMemberDecorate,
        OPERANDS(id, index, rules.is_row_major ? SpvDecorationRowMajor : SpvDecorationColMajor));
    emit_into(writer, SECTION_DECORATIONS, SpvOpMemberDecorate,
              OPERANDS(id, index, SpvDecorationMatrixStride, layout_of(inner, rules).stride));
}

static Id write_struct_type(Writer *writer, const Type *type, LayoutRules rules) {
    const Structure *structure = type->structure;
    if (structure->is_block)
        rules = (LayoutRules){structure->packing, false};
    uint32_t first = writer->scratch.count;
    push_word(writer, 0);
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = member_of(type, i);
        Id member_type = laid_type_id(writer, member->type, member_rules(rules, member));
        push_word(writer, member_type);
    }
    Id id = new_id(writer);
    writer->scratch.items[first] = id;
    emit_into(writer, SECTION_GLOBALS, SpvOpTypeStruct, writer->scratch.items + first,
              type->length + 1);
    writer->scratch.count = first;

    give_name(writer, id, structure->name);
    uint32_t end = 0;
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = member_of(type, i);
        if (member->name)
            emit_with_string(writer, SECTION_NAMES, SpvOpMemberName, OPERANDS(id, i),
                             name_text(&writer->module->names, member->name), NULL, 0);
        if (rules.packing)
            decorate_member_layout(writer, id, i, member, rules, &end);
        decorate_attributes(writer, id, (int)i, member->type, &member->attributes);
    }
    if (structure->annotations)
        decorate_attributes(writer, id, NO_MEMBER, type,
                            &(Attributes){.annotations = structure->annotations});
    if (structure->is_block) {
        bool is_buffer = !writer->has_storage_class && map_get(&writer->buffer_blocks, type->id);
        decorate(writer, OPERANDS(id, is_buffer ? SpvDecorationBufferBlock : SpvDecorationBlock));
    }
    return id;
}

// Blocks may refer to each other in a ring, or in a chain of any length. So a pointer is declared
// ahead, and its block is written after the outermost type that is being asked for.
static Id declare_pointer_type(Writer *writer, const Type *type) {
    need_capability(writer, SpvCapabilityPhysicalStorageBufferAddresses);
    writer->has_physical_pointers = true;
    Id id = new_id(writer);
    emit_into(writer, SECTION_GLOBALS, SpvOpTypeForwardPointer,
              OPERANDS(id, SpvStorageClassPhysicalStorageBuffer));
    VECTOR_PUSH(writer->arena, &writer->forward_pointers, type);
    return id;
}

static void define_pointer_types(Writer *writer) {
    while (writer->forward_pointers.count) {
        const Type *pointer = writer->forward_pointers.items[--writer->forward_pointers.count];
        need_narrow_storage(writer, pointer->element, SPACE_PHYSICAL);
        Id block = type_id(writer, pointer->element);
        emit_into(
            writer, SECTION_GLOBALS, SpvOpTypePointer,
            OPERANDS(writer->type_ids[pointer->id], SpvStorageClassPhysicalStorageBuffer, block));
    }
}

static Id write_parameterized_type(Writer *writer, const Type *type, uint32_t opcode) {
    Id operands[8];
    uint32_t count = 0;
    need_capability(writer, spirv_op_capability(opcode));
    if (type->scalar != SCALAR_NONE) {
        operands[count++] = type_id(writer, scalar_type(type->scalar));
        writer->computed_scalars |= BIT(type->scalar);
    }
    if (type->kind == TYPE_COOPERATIVE_MATRIX && type->scalar == SCALAR_BF16)
        need_capability(writer, SpvCapabilityBFloat16CooperativeMatrixKHR);
    if (type->kind == TYPE_COOPERATIVE_MATRIX && type->contains & SCALARS_FLOAT8)
        need_capability(writer, SpvCapabilityFloat8CooperativeMatrixEXT);
    for (uint32_t i = 0; i < type->length; i++)
        operands[count++] = constant_id(writer, type->parameters[i]);
    return emit_unique(writer, opcode, 0, operands, count);
}

static Id write_long_vector_type(Writer *writer, const Type *type) {
    bool is_cooperative = type->kind == TYPE_COOPERATIVE_VECTOR;
    need_capability(writer,
                    is_cooperative ? SpvCapabilityCooperativeVectorNV : SpvCapabilityLongVectorEXT);
    Id component = type_id(writer, scalar_type(type->scalar));
    writer->computed_scalars |= is_cooperative ? BIT(type->scalar) : 0;
    if (!is_cooperative && !type->size)
        return emit_unique(writer, SpvOpTypeVector, 0, OPERANDS(component, type->length));
    Id length = type->size ? constant_id(writer, type->size) : u32_constant(writer, type->length);
    return emit_unique(writer, SpvOpTypeVectorIdEXT, 0, OPERANDS(component, length));
}

static Id write_type_alone(Writer *writer, const Type *type, LayoutRules rules) {
    switch (type->kind) {
    case TYPE_SCALAR:
        return write_scalar_type(writer, type->scalar);
    case TYPE_ATOMIC:
        return type_id(writer, scalar_type(type->scalar));
    case TYPE_COUNTER:
        need_capability(writer, SpvCapabilityAtomicStorage);
        return type_id(writer, U32_TYPE);
    case TYPE_VECTOR:
    case TYPE_MATRIX: {
        Id part = type_id(writer, part_type(type, 0));
        return emit_unique(writer, type->kind == TYPE_VECTOR ? SpvOpTypeVector : SpvOpTypeMatrix, 0,
                           OPERANDS(part, part_count(type)));
    }
    case TYPE_ARRAY:
        return write_array_type(writer, type, rules);
    case TYPE_STRUCT:
        return write_struct_type(writer, type, rules);
    case TYPE_POINTER:
        return declare_pointer_type(writer, type);
    case TYPE_IMAGE:
        return write_image_type(writer, type);
    case TYPE_BUFFER:
        return emit_unique(writer, SpvOpTypeBufferEXT, 0,
                           OPERANDS(storage_class(writer, (Space)type->length)));
    case TYPE_SAMPLER:
        return emit_unique(writer, SpvOpTypeSampler, 0, NULL, 0);
    case TYPE_ACCELERATION_STRUCTURE:
        need_capability(writer, ray_capability(writer));
        return emit_unique(writer, SpvOpTypeAccelerationStructureKHR, 0, NULL, 0);
    case TYPE_INTRINSIC:
        return write_intrinsic_type(writer, type);
    case TYPE_RAY_QUERY:
        return write_parameterized_type(writer, type, SpvOpTypeRayQueryKHR);
    case TYPE_HIT_OBJECT_NV:
        return write_parameterized_type(writer, type, SpvOpTypeHitObjectNV);
    case TYPE_HIT_OBJECT:
        return write_parameterized_type(writer, type, SpvOpTypeHitObjectEXT);
    case TYPE_LONG_VECTOR:
    case TYPE_COOPERATIVE_VECTOR:
        return write_long_vector_type(writer, type);
    case TYPE_COOPERATIVE_MATRIX:
        return cooperative_matrix_id(writer, type);
    case TYPE_TENSOR_LAYOUT:
        return write_parameterized_type(writer, type, SpvOpTypeTensorLayoutNV);
    case TYPE_TENSOR_VIEW:
        return write_parameterized_type(writer, type, SpvOpTypeTensorViewNV);
    case TYPE_TENSOR:
        return write_parameterized_type(writer, type, SpvOpTypeTensorARM);
    default:
        assert(type == VOID_TYPE);
        return emit_unique(writer, SpvOpTypeVoid, 0, NULL, 0);
    }
}

static uint64_t laid_type_key(const Type *type, LayoutRules rules) {
    return (uint64_t)type->id << 16 | (uint64_t)rules.packing << 8 |
           (rules.is_row_major && type->contains & CONTAINS_MATRIX);
}

Id write_type(Writer *writer, const Type *type, LayoutRules rules) {
    writer->type_depth++;
    Id id = write_type_alone(writer, type, rules);
    if (rules.packing)
        map_add(writer->arena, &writer->laid_types, laid_type_key(type, rules), id);
    else
        writer->type_ids[type->id] = id;
    if (writer->type_depth == 1)
        define_pointer_types(writer);
    writer->type_depth--;
    return id;
}

// In memory a bool is a u32. A block brings its own rules.
Id laid_type_id(Writer *writer, const Type *type, LayoutRules rules) {
    if (!rules.packing)
        return type_id(writer, type);
    if (UNLIKELY(type->size) && is_long_vector(type))
        refuse(writer, CODE_TARGET,
               "Vulkan has no layout for a vector whose length is specialized");
    if ((type->kind != TYPE_ARRAY && type->kind != TYPE_STRUCT) || is_block(type))
        return type_id(writer, type->scalar == SCALAR_BOOL ? with_scalar(type, SCALAR_U32) : type);
    Id id = map_get(&writer->laid_types, laid_type_key(type, rules));
    return id ? id : write_type(writer, type, rules);
}

Id cooperative_matrix_id(Writer *writer, const Type *type) {
    if (integer_of(writer->module, type->parameters[COOPERATIVE_SCOPE]) == SCOPE_WORKGROUP &&
        !has_workgroups(writer->stage))
        refuse(writer, CODE_TARGET, "a %s shader has no workgroup to share a matrix in",
               stage_long_name(writer->stage));
    return write_parameterized_type(writer, type,
                                    is_matrix_without_use(type) ? SpvOpTypeCooperativeMatrixNV
                                                                : SpvOpTypeCooperativeMatrixKHR);
}
