// Writes what the source spells out in SPIR-V's own terms.

#include "ir/intrinsics.h"
#include "back/spirv/writer.h"

static void need_intrinsic(Writer *writer, const Intrinsic *intrinsic) {
    need_version(writer, intrinsic->minor_version, "an extension of this shader");
    for (uint32_t i = 0; i < intrinsic->extensions.count; i++)
        need_extension(writer, name_text(&writer->module->names, intrinsic->extensions.items[i]));
    for (uint32_t i = 0; i < intrinsic->capabilities.count; i++) {
        uint32_t capability = intrinsic->capabilities.items[i];
        need_capability(writer, capability);
        writer->has_physical_pointers |= capability == SpvCapabilityPhysicalStorageBufferAddresses;
    }
}

static void push_literal(Writer *writer, const Constant *constant) {
    if (constant->kind == CONSTANT_STRING) {
        const char *text = name_text(&writer->module->names, constant->immediate);
        size_t length = strlen(text);
        for (size_t i = 0; i <= length; i++) {
            if (i % 4 == 0)
                push_word(writer, 0);
            VECTOR_LAST(&writer->scratch) |= (uint32_t)(uint8_t)text[i] << (i % 4 * 8);
        }
        return;
    }
    push_word(writer, (uint32_t)constant->bits);
    if (constant->type->contains & SCALARS_64_BIT)
        push_word(writer, (uint32_t)(constant->bits >> 32));
}

static void push_intrinsic_operands(Writer *writer, const Intrinsic *intrinsic) {
    enum {
        MOST_OPERAND_WORDS = UINT16_MAX - 8
    };
    uint32_t first = writer->scratch.count;
    for (uint32_t i = 0; i < intrinsic->operands.count; i++) {
        IntrinsicOperand operand = intrinsic->operands.items[i];
        if (operand.passing == INTRINSIC_AS_LITERAL) {
            push_literal(writer, constant_at(writer->module, operand.value));
            continue;
        }
        Id id = operand.passing == INTRINSIC_AS_TYPE
                    ? type_id(writer, constant_at(writer->module, operand.value)->type)
                : is_constant(operand.value)
                    ? constant_id(writer, operand.value)
                    : pointer_to(writer, global_place(writer, operand.value));
        push_word(writer, id);
    }
    if (writer->scratch.count - first > MOST_OPERAND_WORDS)
        refuse(writer, CODE_LIMIT, "an intrinsic has more operands than an instruction can hold");
}

Id write_intrinsic(Writer *writer, const Instruction *instruction, const Value *operands) {
    const Module *module = writer->module;
    const Intrinsic *intrinsic = &module->intrinsics.items[instruction->immediate];
    need_intrinsic(writer, intrinsic);
    writer->computed_scalars |= instruction->type->contains;
    uint32_t first = writer->scratch.count;
    for (uint32_t i = 0; intrinsic->instruction_set && i < 2; i++)
        push_word(writer, 0);
    for (uint32_t i = 0; i < instruction->count; i++) {
        if (i < 32 && intrinsic->literal_mask >> i & 1)
            push_word(writer, (uint32_t)constant_at(module, operands[i])->bits);
        else
            push_operands(writer, &operands[i], 1);
    }
    if (intrinsic->instruction_set)
        return write_in_set(writer, name_text(&module->names, intrinsic->instruction_set),
                            intrinsic->number, instruction, first);
    return emit_pushed(writer, intrinsic->number, instruction->type, first);
}

Id write_intrinsic_type(Writer *writer, const Type *type) {
    const Intrinsic *intrinsic = intrinsic_of_type(writer->module, type);
    need_intrinsic(writer, intrinsic);
    Id result = intrinsic->instruction_set ? type_id(writer, VOID_TYPE) : 0;
    uint32_t first = writer->scratch.count;
    if (result) {
        Id set = import_set(writer, name_text(&writer->module->names, intrinsic->instruction_set));
        push_word(writer, set);
        push_word(writer, intrinsic->number);
    }
    push_intrinsic_operands(writer, intrinsic);
    uint32_t count = writer->scratch.count - first;
    writer->scratch.count = first;
    return emit_unique(writer, result ? SpvOpExtInst : intrinsic->number, result,
                       count ? writer->scratch.items + first : NULL, count);
}

// Before they came into the core, this extension had decorations by ids and by strings.
static bool has_hlsl_functionality(const Writer *writer) {
    for (uint32_t i = 0; i < writer->extensions.count; i++) {
        if (strcmp(writer->extensions.items[i], "SPV_GOOGLE_hlsl_functionality1") == 0)
            return true;
    }
    return false;
}

void write_intrinsic_annotation(Writer *writer, const Annotation *annotation, Id id, int member) {
    static const uint16_t opcodes[INTRINSIC_FORM_COUNT][2] = {
        [INTRINSIC_MODE] = {SpvOpExecutionMode, 0},
        [INTRINSIC_MODE_ID] = {SpvOpExecutionModeId, 0},
        [INTRINSIC_DECORATION] = {SpvOpDecorate, SpvOpMemberDecorate},
        [INTRINSIC_DECORATION_ID] = {SpvOpDecorateId, 0},
        [INTRINSIC_DECORATION_STRING] = {SpvOpDecorateString, SpvOpMemberDecorateString},
    };
    const Intrinsic *intrinsic = intrinsic_at(writer->module, annotation->number);
    IntrinsicForm form = intrinsic->form;
    writer->position = annotation->position;
    need_intrinsic(writer, intrinsic);
    if (form == INTRINSIC_STORAGE_CLASS)
        return;
    if (form == INTRINSIC_MODE_ID ||
        (form == INTRINSIC_DECORATION_ID && !has_hlsl_functionality(writer)))
        need_version(writer, 2, INTRINSIC_WORDS[form]);
    if (form == INTRINSIC_DECORATION_STRING && writer->version < 4 &&
        !has_hlsl_functionality(writer))
        need_extension(writer, "SPV_GOOGLE_decorate_string");

    uint32_t first = writer->scratch.count;
    push_word(writer, id);
    if (member != NO_MEMBER)
        push_word(writer, (uint32_t)member);
    push_word(writer, intrinsic->number);
    push_intrinsic_operands(writer, intrinsic);
    emit_into(writer,
              annotation->kind == ANNOTATION_INTRINSIC_MODE ? SECTION_MODES : SECTION_DECORATIONS,
              opcodes[form][member != NO_MEMBER], writer->scratch.items + first,
              writer->scratch.count - first);
    writer->scratch.count = first;
}

void write_annotation_in_code(Writer *writer, const Instruction *instruction,
                              const Value *operands) {
    Id id = writer->function_id;
    if (instruction->count && is_place(writer->function, operands[0])) {
        const Place *place = place_of(writer, operands[0]);
        if (!is_passed_as_pointer(place))
            refuse(writer, CODE_TARGET, "a decorated parameter must be given a whole variable");
        id = place->id;
    } else if (instruction->count) {
        id = operand_id(writer, operands[0]);
    }
    FOR_EACH_ANNOTATION (each, writer->module, instruction->immediate)
        write_intrinsic_annotation(writer, each, id, NO_MEMBER);
}
