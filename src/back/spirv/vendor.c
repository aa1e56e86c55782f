// What vendors' extensions add to SPIR-V, where that is more than a row.

#include "back/spirv/writer.h"
#include "ir/annotations.h"

// Khronos's registry has these numbers, and its released grammar not yet.
enum {
    WAIT_QUEUES_CAPABILITY = 4539,
    WAIT_QUEUES_LOOP_CONTROL = 0x10000000,
    GATHER_ROW_CAPABILITY = 4543,
    GATHER_MODES_CAPABILITY = 4544,
    GATHER_BY_MODE_OPCODE = 4545,
};

// Groups of invocations

static Id write_group_ballot(Writer *writer, uint32_t opcode, Value condition) {
    need_capability(writer, spirv_op_capability(opcode));
    const Type *halves = vector_type(SCALAR_U32, 2);
    Id words = emit_value(writer, opcode, vector_type(SCALAR_U32, 4),
                          &(Id){operand_id(writer, condition)}, 1);
    Id low = emit_value(writer, SpvOpVectorShuffle, halves, OPERANDS(words, words, 0, 1));
    return write_bitcast(writer, low, halves, scalar_type(SCALAR_U64));
}

static Id write_group_scan(Writer *writer, uint32_t opcode, const Instruction *instruction) {
    static const uint8_t scans[] = {SpvGroupOperationReduce, SpvGroupOperationInclusiveScan,
                                    SpvGroupOperationExclusiveScan};
    need_capability(writer, SpvCapabilityGroups);
    need_extension(writer, "SPV_AMD_shader_ballot");
    Id words[3] = {u32_constant(writer, SCOPE_SUBGROUP), scans[instruction->immediate]};
    words[2] = operand_id(writer, instruction->operands[0]);
    return emit_value(writer, opcode, instruction->type, words, 3);
}

// Each of these sets has the name of its extension.
static Id write_in_amd_set(Writer *writer, uint32_t number, const Instruction *instruction,
                           const Value *operands) {
    Op op = instruction->op;
    const char *set = op == OP_INTERPOLATE_AT_VERTEX ? "SPV_AMD_shader_explicit_vertex_parameter"
                      : op <= OP_GROUP_COUNT_BELOW   ? "SPV_AMD_shader_ballot"
                                                     : "SPV_AMD_gcn_shader";
    need_extension(writer, set);
    if (op == OP_INTERPOLATE_AT_VERTEX)
        need_capability(writer, SpvCapabilityInterpolationFunction);
    uint32_t first = writer->scratch.count;
    push_word(writer, import_set(writer, set));
    push_word(writer, number);
    push_operands(writer, operands, instruction->count);
    return emit_pushed(writer, SpvOpExtInst, instruction->type, first);
}

// Images

static Id write_fragment_fetch(Writer *writer, uint32_t opcode, const Instruction *instruction,
                               const Value *operands) {
    need_capability(writer, spirv_op_capability(opcode));
    Id words[3] = {load_without_sampler(writer, operands[0])};
    uint32_t count = 1;
    if (image_dimension(operand_type(writer, operands[0])) == DIMENSION_SUBPASS)
        words[count++] = splat_constant(writer, vector_type(SCALAR_I32, 2), 0);
    for (uint32_t i = 1; i < instruction->count; i++)
        words[count++] = operand_id(writer, operands[i]);
    return emit_value(writer, opcode, instruction->type, words, count);
}

static void decorate_once(Writer *writer, Id id, uint32_t decoration) {
    uint64_t key = (uint64_t)id << 32 | decoration;
    if (!map_get(&writer->processed_images, key)) {
        map_add(writer->arena, &writer->processed_images, key, 1);
        decorate(writer, OPERANDS(id, decoration));
    }
}

// Marks the pointer that is loaded, and its variable. `part` is 0 for the texture of an image
// operand, and 1 for its sampler.
static void mark_processed_image(Writer *writer, Value image, uint32_t part, uint32_t decoration) {
    const Instruction *code = writer->function->code.items;
    if (!is_place(writer->function, image))
        image = code[image].operands[part];
    decorate_once(writer, pointer_to(writer, place_of(writer, image)), decoration);
    while (value_kind(image) == VALUE_INSTRUCTION && code[image].op == OP_ELEMENT)
        image = code[image].operands[0];
    Id variable = value_kind(image) == VALUE_GLOBAL ? global_place(writer, image)->id : 0;
    if (!variable)
        refuse(writer, CODE_TARGET,
               "SPIR-V marks the variables that hold weights or blocks to match, so these cannot "
               "come from a parameter or a heap");
    decorate_once(writer, variable, decoration);
}

static Id write_image_processing(Writer *writer, uint32_t opcode, const Instruction *instruction,
                                 const Value *operands) {
    Op op = instruction->op;
    need_version(writer, 4, "image processing");
    need_capability(writer, spirv_op_capability(opcode));
    if (op >= OP_MATCH_WINDOW_SAD) // for the decoration of textures
        need_extension(writer, "SPV_QCOM_image_processing");
    Id words[5];
    for (uint32_t i = 0; i < instruction->count; i++) {
        bool is_image = operand_type(writer, operands[i])->kind == TYPE_IMAGE;
        words[i] =
            is_image ? load_with_sampler(writer, operands[i]) : operand_id(writer, operands[i]);
        if (is_image && op >= OP_MATCH_BLOCK_SAD)
            mark_processed_image(writer, operands[i], 0, SpvDecorationBlockMatchTextureQCOM);
        if (is_image && (op == OP_MATCH_WINDOW_SAD || op == OP_MATCH_WINDOW_SSD))
            mark_processed_image(writer, operands[i], 1, SpvDecorationBlockMatchSamplerQCOM);
    }
    if (op == OP_SAMPLE_WEIGHTED)
        mark_processed_image(writer, operands[2], 0, SpvDecorationWeightTextureQCOM);
    return emit_value(writer, opcode, instruction->type, words, instruction->count);
}

uint32_t push_gather_mode(Writer *writer, uint32_t mask) {
    need_version(writer, 4, "this kind of gather");
    need_capability(writer,
                    mask & IMAGE_GATHERS_ROW ? GATHER_ROW_CAPABILITY : GATHER_MODES_CAPABILITY);
    need_extension(writer, "SPV_QCOM_image_processing3");
    uint32_t mode = lowest_bit(mask & IMAGE_GATHERS_OTHERS) - lowest_bit(IMAGE_GATHERS_ROW);
    Id id = scalar_constant(writer, SCALAR_I32, mode);
    push_word(writer, id);
    return GATHER_BY_MODE_OPCODE;
}

Id write_vendor_operation(Writer *writer, const Instruction *instruction, const Value *operands,
                          uint32_t number) {
    Op op = instruction->op;
    if (op == OP_GROUP_BALLOT)
        return write_group_ballot(writer, number, operands[0]);
    if (op >= OP_GROUP_ADD && op <= OP_ACTIVE_GROUP_MAX)
        return write_group_scan(writer, number, instruction);
    if (op == OP_SUBGROUP_PARTITION) {
        need_version(writer, 3, "a subgroup operation");
        need_capability(writer, SpvCapabilityGroupNonUniform);
        need_capability(writer, spirv_op_capability(number));
        return emit_value(writer, number, instruction->type, &(Id){operand_id(writer, operands[0])},
                          1);
    }
    if (op == OP_FETCH_FRAGMENT_MASK || op == OP_FETCH_FRAGMENT)
        return write_fragment_fetch(writer, number, instruction, operands);
    if (op >= OP_SAMPLE_BOX)
        return write_image_processing(writer, number, instruction, operands);
    return write_in_amd_set(writer, number, instruction, operands);
}

// Aborting

// An array of the bytes of text, which is padded with at least one zero to whole words.
static Id write_text_type(Writer *writer, uint32_t size, bool is_laid_out) {
    writer->computed_scalars |= BIT(SCALAR_I8);
    Id words[3] = {0, type_id(writer, scalar_type(SCALAR_I8))};
    words[2] = u32_constant(writer, size);
    words[0] = new_id(writer);
    emit_into(writer, SECTION_GLOBALS, SpvOpTypeArray, words, 3);
    decorate(writer, OPERANDS(words[0], SpvDecorationUTFEncodedKHR));
    if (is_laid_out)
        decorate(writer, OPERANDS(words[0], SpvDecorationArrayStride, 1));
    return words[0];
}

// In a message, a bool is a u32.
static const Type *message_part_type(const Writer *writer, Value value) {
    const Type *type = operand_type(writer, value);
    return type->scalar == SCALAR_BOOL ? with_scalar(type, SCALAR_U32) : type;
}

// The struct of a text and the values that follow it, which lie as under the scalar layout.
static Id write_message_type(Writer *writer, const Instruction *instruction, Id text_type,
                             uint32_t text_size, bool is_laid_out) {
    const Value *operands = operands_of(writer->function, instruction);
    Id words[UINT8_MAX + 1] = {new_id(writer), text_type};
    uint32_t end = text_size;
    for (uint32_t i = 0; i < instruction->count; i++) {
        uint32_t offset = 0;
        if (i > 0) {
            const Type *type = message_part_type(writer, operands[i]);
            Layout layout = layout_of(type, (LayoutRules){PACKING_SCALAR, false});
            offset = (uint32_t)round_up(end, layout.alignment);
            end = offset + layout.size;
            words[i + 1] = type_id(writer, type);
            writer->computed_scalars |= type->contains;
        }
        if (is_laid_out)
            emit_into(writer, SECTION_DECORATIONS, SpvOpMemberDecorate,
                      OPERANDS(words[0], i, SpvDecorationOffset, offset));
    }
    emit_into(writer, SECTION_GLOBALS, SpvOpTypeStruct, words, instruction->count + 1u);
    return words[0];
}

void write_abort(Writer *writer, const Instruction *instruction) {
    const Module *module = writer->module;
    const Value *operands = operands_of(writer->function, instruction);
    need_capability(writer, SpvCapabilityAbortKHR);
    need_capability(writer, SpvCapabilityConstantDataKHR);
    const char *text = name_text(&module->names, constant_at(module, operands[0])->immediate);
    uint32_t size = ((uint32_t)strlen(text) / 4 + 1) * 4;
    Id text_type = write_text_type(writer, size, false);
    Id parts[UINT8_MAX] = {new_id(writer)};
    emit_with_string(writer, SECTION_GLOBALS, SpvOpConstantDataKHR, OPERANDS(text_type, parts[0]),
                     text, NULL, 0);
    for (uint32_t i = 1; i < instruction->count; i++) {
        const Type *type = operand_type(writer, operands[i]);
        parts[i] = operand_id(writer, operands[i]);
        if (type->scalar == SCALAR_BOOL)
            parts[i] =
                write_conversion(writer, parts[i], type, message_part_type(writer, operands[i]));
    }
    Id plain = write_message_type(writer, instruction, text_type, size, false);
    Id laid_out =
        write_message_type(writer, instruction, write_text_type(writer, size, true), size, true);
    Id message = emit_typed(writer, SpvOpCompositeConstruct, plain, parts, instruction->count);
    emit(writer, SpvOpAbortKHR, OPERANDS(laid_out, message));
}

// Loops, entry points and variables

// They are only hints, and so are dropped where the version cannot hear them.
uint32_t push_loop_counts(Writer *writer, uint32_t hints) {
    static const struct {
        uint32_t control;
        uint32_t version;
    } rows[LOOP_COUNT_KINDS] = {
        {SpvLoopControlDependencyLengthMask, 1}, {SpvLoopControlMinIterationsMask, 4},
        {SpvLoopControlMaxIterationsMask, 4},    {SpvLoopControlIterationMultipleMask, 4},
        {SpvLoopControlPeelCountMask, 4},        {SpvLoopControlPartialCountMask, 4},
        {WAIT_QUEUES_LOOP_CONTROL, 0},
    };
    LoopCounts counts = loop_counts_of(writer->module, hints);
    if (hints & HINT_INDEPENDENT_ITERATIONS)
        counts.given &= ~BIT(LOOP_DEPENDENCY_LENGTH);
    if (hints & HINT_DONT_FLATTEN)
        counts.given &= ~(BIT(LOOP_PEELED_ITERATIONS) | BIT(LOOP_UNROLLED_ITERATIONS));
    uint32_t control = 0;
    for (uint32_t rest = counts.given; rest; rest &= rest - 1) {
        if (writer->version >= rows[lowest_bit(rest)].version) {
            control |= rows[lowest_bit(rest)].control;
            push_word(writer, counts.numbers[lowest_bit(rest)]);
        }
    }
    if (control & WAIT_QUEUES_LOOP_CONTROL) {
        need_capability(writer, WAIT_QUEUES_CAPABILITY);
        need_extension(writer, "SPV_QCOM_multiple_wait_queues");
    }
    return control;
}

bool write_tile_rate(Writer *writer, const EntryPoint *entry, Id function) {
    uint32_t words[5] = {function, SpvExecutionModeTileShadingRateQCOM};
    bool has_rate = false;
    for (uint32_t i = 0; i < 3; i++) {
        const Annotation *rate =
            find_annotation(writer->module, entry->annotations, ANNOTATION_TILE_RATE_X + i);
        words[i + 2] = rate ? rate->number : 1;
        has_rate |= rate != NULL;
    }
    if (has_rate)
        emit_into(writer, SECTION_MODES, SpvOpExecutionMode, words, 5);
    return has_rate;
}

void need_shared_block(Writer *writer, Id variable, const Type *block) {
    need_version(writer, 4, "a 'shared' block");
    need_capability(writer, SpvCapabilityWorkgroupMemoryExplicitLayoutKHR);
    if (block->contains & SCALARS_8_BIT)
        need_capability(writer, SpvCapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR);
    if (block->contains & SCALARS_16_BIT)
        need_capability(writer, SpvCapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR);
    uint32_t count = 0;
    for (uint32_t i = 0; i < writer->module->globals.count && count < 2; i++)
        count += writer->module->globals.items[i]->space == SPACE_WORKGROUP;
    if (count > 1)
        decorate(writer, OPERANDS(variable, SpvDecorationAliased));
}
