// Operations on images.

#include "back/spirv/writer.h"

// The place of the image itself, also within a COMBINE.
static Place *image_place(Writer *writer, Value image) {
    if (!is_place(writer->function, image))
        image = writer->function->code.items[image].operands[0];
    return place_of(writer, image);
}

Id load_with_sampler(Writer *writer, Value image) {
    if (is_place(writer->function, image))
        return load_from(writer, place_of(writer, image));
    const Instruction *combine = &writer->function->code.items[image];
    Id parts[2];
    bool is_nonuniform = combine->flags & FLAG_NONUNIFORM;
    for (uint32_t i = 0; i < 2; i++) {
        Place *place = place_of(writer, combine->operands[i]);
        parts[i] = load_from(writer, place);
        is_nonuniform |= place->is_nonuniform;
    }
    Id id = emit_value(writer, SpvOpSampledImage, combine->type, parts, 2);
    if (is_nonuniform) {
        need_capability(writer, SpvCapabilityShaderNonUniform);
        need_capability(writer, SpvCapabilitySampledImageArrayNonUniformIndexing);
        decorate(writer, OPERANDS(id, SpvDecorationNonUniform));
    }
    return id;
}

Id load_without_sampler(Writer *writer, Value image) {
    Place *place = image_place(writer, image);
    Id id = load_from(writer, place);
    Id bare = bare_image_id(writer, place->type);
    if (bare == type_id(writer, place->type))
        return id;
    id = emit_typed(writer, SpvOpImage, bare, &id, 1);
    if (place->is_nonuniform)
        decorate(writer, OPERANDS(id, SpvDecorationNonUniform));
    return id;
}

static uint32_t texel_opcode(Op op, uint32_t mask) {
    // By whether it is projected, compares, and has an explicit level.
    static const uint16_t samples[2][2][2] = {
        {{SpvOpImageSampleImplicitLod, SpvOpImageSampleExplicitLod},
         {SpvOpImageSampleDrefImplicitLod, SpvOpImageSampleDrefExplicitLod}},
        {{SpvOpImageSampleProjImplicitLod, SpvOpImageSampleProjExplicitLod},
         {SpvOpImageSampleProjDrefImplicitLod, SpvOpImageSampleProjDrefExplicitLod}}};
    static const uint16_t sparse_samples[2][2] = {
        {SpvOpImageSparseSampleImplicitLod, SpvOpImageSparseSampleExplicitLod},
        {SpvOpImageSparseSampleDrefImplicitLod, SpvOpImageSparseSampleDrefExplicitLod}};
    static const uint16_t gathers[2][2] = {{SpvOpImageGather, SpvOpImageDrefGather},
                                           {SpvOpImageSparseGather, SpvOpImageSparseDrefGather}};
    bool is_sparse = mask & IMAGE_SPARSE;
    bool compares = mask & IMAGE_COMPARE;
    bool is_explicit = mask & (IMAGE_LOD | IMAGE_GRADIENT_X);
    switch (op) {
    case OP_SAMPLE:
        return is_sparse ? sparse_samples[compares][is_explicit]
                         : samples[(mask & IMAGE_PROJECTED) != 0][compares][is_explicit];
    case OP_SAMPLE_FOOTPRINT:
        return SpvOpImageSampleFootprintNV;
    case OP_GATHER:
        return gathers[is_sparse][compares];
    case OP_FETCH:
        return is_sparse ? SpvOpImageSparseFetch : SpvOpImageFetch;
    case OP_IMAGE_LOAD:
        return is_sparse ? SpvOpImageSparseRead : SpvOpImageRead;
    default:
        return SpvOpImageWrite;
    }
}

// SPIR-V's bit for one of the IR's optional operands, which come in the same order.
static uint32_t image_operand_bit(Writer *writer, uint32_t bit, Value operand) {
    switch (bit) {
    case IMAGE_BIAS:
        return SpvImageOperandsBiasMask;
    case IMAGE_LOD:
        return SpvImageOperandsLodMask;
    case IMAGE_OFFSET:
        if (is_constant(operand))
            return SpvImageOperandsConstOffsetMask;
        need_capability(writer, SpvCapabilityImageGatherExtended);
        return SpvImageOperandsOffsetMask;
    case IMAGE_OFFSETS:
        need_capability(writer, SpvCapabilityImageGatherExtended);
        return SpvImageOperandsConstOffsetsMask;
    case IMAGE_SAMPLE:
        return SpvImageOperandsSampleMask;
    case IMAGE_MIN_LOD:
        need_capability(writer, SpvCapabilityMinLod);
        return SpvImageOperandsMinLodMask;
    default:
        return SpvImageOperandsGradMask;
    }
}

// Pushes what the access of a storage image needs, and returns the bits that announce it.
static uint32_t push_storage_operands(Writer *writer, const Place *image, bool is_write) {
    if (image_dimension(image->type) == DIMENSION_SUBPASS)
        return 0;
    if (image->type->image.format == FORMAT_UNKNOWN || image->type->image.format == FORMAT_BGRA8)
        need_capability(writer, is_write ? SpvCapabilityStorageImageWriteWithoutFormat
                                         : SpvCapabilityStorageImageReadWithoutFormat);
    uint32_t bits = image->traits & TRAIT_NONTEMPORAL ? SpvImageOperandsNontemporalMask : 0;
    if (bits)
        need_version(writer, 6, "a 'nontemporal' image");
    if (!writer->module->has_scoped_memory_model)
        return bits;
    bits |= image->traits & TRAIT_VOLATILE ? SpvImageOperandsVolatileTexelMask : 0;
    Id scope = coherence_scope(writer, image->traits);
    if (scope) {
        push_word(writer, scope);
        bits |= is_write ? SpvImageOperandsMakeTexelAvailableMask
                         : SpvImageOperandsMakeTexelVisibleMask;
    }
    return bits |
           (scope || image->traits & TRAIT_NON_PRIVATE ? SpvImageOperandsNonPrivateTexelMask : 0);
}

static Id write_texel_operation(Writer *writer, const Instruction *instruction,
                                const Value *operands) {
    Op op = instruction->op;
    uint32_t mask = instruction->immediate;
    uint32_t opcode = texel_opcode(op, mask);
    need_capability(writer, spirv_op_capability(opcode));
    uint32_t positional = mask & (IMAGE_COMPARE | IMAGE_COMPONENT | IMAGE_TEXEL);
    uint32_t next = op == OP_SAMPLE_FOOTPRINT ? 4 : positional ? 3 : 2;
    Id image = op == OP_SAMPLE || op == OP_GATHER || op == OP_SAMPLE_FOOTPRINT
                   ? load_with_sampler(writer, operands[0])
                   : load_without_sampler(writer, operands[0]);
    uint32_t first = writer->scratch.count;
    push_word(writer, image);
    push_operands(writer, operands + 1, next - 1);
    if (mask & IMAGE_GATHERS_OTHERS)
        opcode = push_gather_mode(writer, mask);
    if (op != OP_SAMPLE && op != OP_SAMPLE_FOOTPRINT && op != OP_FETCH &&
        mask & (IMAGE_LOD | IMAGE_BIAS))
        need_capability(writer, op == OP_GATHER ? SpvCapabilityImageGatherBiasLodAMD
                                                : SpvCapabilityImageReadWriteLodAMD);

    uint32_t bits_index = writer->scratch.count;
    uint32_t bits = 0;
    push_word(writer, 0);
    for (uint32_t rest = mask & ~positional & (BIT(IMAGE_OPERAND_COUNT) - 1); rest;
         rest &= rest - 1) {
        bits |= image_operand_bit(writer, BIT(lowest_bit(rest)), operands[next]);
        push_operands(writer, &operands[next++], 1);
    }
    if (op == OP_IMAGE_LOAD || op == OP_IMAGE_STORE)
        bits |=
            push_storage_operands(writer, image_place(writer, operands[0]), op == OP_IMAGE_STORE);
    writer->scratch.items[bits_index] = bits;
    writer->scratch.count -= bits == 0;
    return emit_pushed(writer, opcode, instruction->type, first);
}

Id write_image_operation(Writer *writer, const Instruction *instruction, const Value *operands,
                         uint32_t opcode) {
    if (!opcode)
        return write_texel_operation(writer, instruction, operands);
    need_capability(writer, SpvCapabilityImageQuery);
    Id words[2] = {instruction->op == OP_QUERY_LOD ? load_with_sampler(writer, operands[0])
                                                   : load_without_sampler(writer, operands[0])};
    if (instruction->count == 2)
        words[1] = operand_id(writer, operands[1]);
    bool has_level = instruction->op == OP_IMAGE_SIZE && instruction->count == 2;
    return emit_value(writer, has_level ? SpvOpImageQuerySizeLod : opcode, instruction->type, words,
                      instruction->count);
}
