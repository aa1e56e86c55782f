// Variables, and pointers to their parts.

#include "back/spirv/writer.h"

void list_variable(Writer *writer, Id id, Space space) {
    VECTOR_PUSH(writer->arena, &writer->variables[space != SPACE_INPUT && space != SPACE_OUTPUT],
                id);
}

static uint32_t place_class(const Writer *writer, const Place *place) {
    if (place->space == SPACE_INTRINSIC)
        return place->storage;
    if (!(place->traits & TRAIT_TILE))
        return storage_class(writer, place->space);
    return is_attachment(without_arrays(place->type)) ? SpvStorageClassTileImageEXT
                                                      : SpvStorageClassTileAttachmentQCOM;
}

static Id write_variable(Writer *writer, const Place *place, Id initializer) {
    uint32_t storage = place_class(writer, place);
    Id pointer = place_pointer_type(writer, place);
    Id id = new_id(writer);
    emit_into(writer, place->space == SPACE_FUNCTION ? SECTION_VARIABLES : SECTION_GLOBALS,
              SpvOpVariable, (uint32_t[]){pointer, id, storage, initializer}, initializer ? 4 : 3);
    if (place->type->contains & (SCALARS_8_BIT | SCALARS_16_BIT))
        need_narrow_storage(writer, place->type, place->space);
    if (place->space != SPACE_FUNCTION)
        list_variable(writer, id,
                      storage == SpvStorageClassInput || storage == SpvStorageClassOutput
                          ? SPACE_INPUT
                          : place->space);
    decorate_aliasing(writer, id, place->type, true, place->traits & TRAIT_RESTRICT);
    return id;
}

Place local_variable(Writer *writer, const Type *type) {
    Place place = {.type = type, .space = SPACE_FUNCTION};
    place.id = write_variable(writer, &place, 0);
    return place;
}

Place table_variable(Writer *writer, Value constant) {
    Place place = {.type = constant_at(writer->module, constant)->type,
                   .space = SPACE_PRIVATE,
                   .id = map_get(&writer->tables, constant)};
    if (!place.id) {
        place.id = write_variable(writer, &place, constant_id(writer, constant));
        map_add(writer->arena, &writer->tables, constant, place.id);
        if (writer->version >= 4)
            decorate(writer, OPERANDS(place.id, SpvDecorationNonWritable));
    }
    return place;
}

// Some built-in values can change while a shader runs, and then Vulkan wants that said.
static bool is_volatile_built_in(const Writer *writer, BuiltIn built_in) {
    if (built_in == BUILT_IN_HELPER_INVOCATION)
        return writer->version >= 6 || module_uses(writer->module, OP_DEMOTE);
    if (built_in == BUILT_IN_RAY_TMAX)
        return writer->stage == STAGE_INTERSECTION;
    bool is_of_invocation = built_in <= BUILT_IN_SUBGROUP_LT_MASK ||
                            built_in >= BUILT_IN_GROUP_SIZE || built_in == BUILT_IN_SM_ID ||
                            built_in == BUILT_IN_SM_WARP_ID;
    return writer->stage >= STAGE_RAY_GENERATION && writer->stage != STAGE_ANY_HIT &&
           built_in >= BUILT_IN_SUBGROUP_SIZE && built_in <= BUILT_IN_GROUP_LT_MASK &&
           is_of_invocation;
}

// NVIDIA's task payload is an output or an input whose members say what they are.
static void mark_task_block(Writer *writer, Place *place) {
    place->space = writer->stage == STAGE_TASK ? SPACE_OUTPUT : SPACE_INPUT;
    Id block = type_id(writer, place->type);
    for (uint32_t i = 0; i < place->type->length; i++)
        emit_into(writer, SECTION_DECORATIONS, SpvOpMemberDecorate,
                  OPERANDS(block, i, SpvDecorationPerTaskNV));
}

static void write_global(Writer *writer, const Global *global, Place *place) {
    Attributes attributes = global->attributes;
    if (is_volatile_built_in(writer, attributes.built_in))
        attributes.traits |= TRAIT_VOLATILE;
    if (global->space == SPACE_INPUT && attributes.traits & TRAIT_PER_PRIMITIVE &&
        is_numeric(without_arrays(global->type)) &&
        global->type->contains & (SCALARS_INTEGER | BIT(SCALAR_F64)))
        attributes.traits |= TRAIT_FLAT; // which it is anyway, and Vulkan wants said
    *place =
        (Place){.type = global->type, .space = (uint8_t)global->space, .traits = attributes.traits};
    if (global->space == SPACE_TASK_PAYLOAD && writer->module->mesh_lineage == LINEAGE_NV)
        mark_task_block(writer, place);
    if (global->space == SPACE_INTRINSIC)
        place->storage =
            find_intrinsic(writer->module, attributes.annotations, INTRINSIC_STORAGE_CLASS)->number;
    if (without_arrays(global->type)->kind == TYPE_COUNTER)
        place->space = SPACE_COUNTER;
    if (is_heap_space(global->space))
        return;
    if (global->space == SPACE_PRIVATE) // where it speaks of a pointer
        attributes.traits &= ~(uint32_t)TRAIT_RESTRICT;
    if (global->space == SPACE_WORKGROUP) { // which is coherent without being told
        attributes.traits &= ~(uint32_t)TRAITS_COHERENCE;
        place->traits |= TRAIT_WORKGROUP_COHERENT;
        if (global->initializer)
            need_extension(writer, "SPV_KHR_zero_initialize_workgroup_memory");
    }
    if (attributes.traits & TRAIT_HEAP) {
        place->alignment =
            has_slot(&attributes, SLOT_HEAP_STRIDE) ? attributes.numbers[SLOT_HEAP_STRIDE] : 0;
        need_narrow_storage(writer, global->type, global->space);
        return;
    }
    if (global->space == SPACE_HIT_OBJECT_ATTRIBUTE ||
        global->space == SPACE_HIT_OBJECT_ATTRIBUTE_NV)
        need_capability(writer, global->space == SPACE_HIT_OBJECT_ATTRIBUTE
                                    ? SpvCapabilityShaderInvocationReorderEXT
                                    : SpvCapabilityShaderInvocationReorderNV);
    if (is_unsized_array(global->type))
        need_capability(writer, SpvCapabilityRuntimeDescriptorArray);
    Id initializer = 0;
    if (global->initializer) // in a workgroup it is zero, and must be spelt as null
        initializer =
            global->space == SPACE_WORKGROUP
                ? emit_unique(writer, SpvOpConstantNull, type_id(writer, global->type), NULL, 0)
                : constant_id(writer, global->initializer);
    place->id = write_variable(writer, place, initializer);
    if (global->space == SPACE_WORKGROUP && is_block(global->type))
        need_shared_block(writer, place->id, global->type);
    if (global->name)
        give_name(writer, place->id, global->name);
    else
        emit_with_string(writer, SECTION_NAMES, SpvOpName, &place->id, 1, "", NULL, 0);
    decorate_attributes(writer, place->id, NO_MEMBER, global->type, &attributes);
    if (place->space == SPACE_COUNTER)
        decorate(writer, OPERANDS(place->id, SpvDecorationOffset, attributes.numbers[SLOT_OFFSET]));
}

Place *global_place(Writer *writer, Value global) {
    Place *place = &writer->globals[value_index(global)];
    if (!place->type) {
        Position position = writer->position;
        writer->position = global_at(writer->module, global)->position;
        write_global(writer, global_at(writer->module, global), place);
        writer->position = position;
    }
    return place;
}

// A local variable is written on its first use, as its declaration may be out of reach.
Place *place_of(Writer *writer, Value value) {
    if (value_kind(value) == VALUE_GLOBAL)
        return global_place(writer, value);
    Place *place = &writer->places[value];
    const Instruction *instruction = &writer->function->code.items[value];
    if (!writer->ids[value] &&
        (instruction->op == OP_VARIABLE || instruction->op == OP_COPY_PARAMETER)) {
        *place = (Place){.type = instruction->type,
                         .traits = instruction->flags & FLAG_RESTRICT ? TRAIT_RESTRICT : 0};
        place->id = write_variable(writer, place, 0);
        give_name(writer, place->id, instruction->immediate);
        decorate_precision(writer, place->id, instruction->type, instruction->flags);
        writer->ids[value] = place->id;
    }
    return place;
}

Id untyped_pointer_id(Writer *writer) {
    return emit_unique(writer, SpvOpTypeUntypedPointerKHR, 0,
                       OPERANDS(SpvStorageClassUniformConstant));
}

Id place_pointer_type(Writer *writer, const Place *place) {
    if (UNLIKELY(place->traits & TRAIT_HEAP) && place->space == SPACE_RESOURCE)
        return untyped_pointer_id(writer);
    if (UNLIKELY(place->traits & TRAIT_TILE))
        return pointer_id(writer, place_class(writer, place), type_id(writer, place->type));
    // A type is mostly pointed to in one way, so the last is remembered.
    PointerType *last = &writer->pointer_types[place->type->id];
    uint32_t way = (uint32_t)place->space << 16 | (uint32_t)place->rules.packing << 8 |
                   place->rules.is_row_major;
    if (!last->id || last->way != way || place->space == SPACE_INTRINSIC)
        *last = (PointerType){way, pointer_id(writer, place_class(writer, place),
                                              laid_type_id(writer, place->type, place->rules))};
    return last->id;
}

Id pointer_to(Writer *writer, Place *place) {
    if (!place->parent || place->block == writer->block) {
        if (UNLIKELY(!place->id))
            refuse(writer, CODE_TARGET, "an array in a descriptor heap can only be indexed");
        return place->id;
    }
    // Types nest only so deep, and a matrix and its column add two levels.
    Id words[MAX_NESTING + 4];
    uint32_t first = COUNT_OF(words);
    const Place *link = place;
    for (; link->parent; link = link->parent)
        words[--first] = link->index;
    words[--first] = link->id;
    Id type = place_pointer_type(writer, place);
    place->id = emit_typed(writer, SpvOpAccessChain, type, words + first,
                           (uint32_t)COUNT_OF(words) - first);
    place->block = writer->block;
    if (place->is_nonuniform)
        decorate(writer, OPERANDS(place->id, SpvDecorationNonUniform));
    return place->id;
}

static Place part_place(Place *whole, const Type *type, Step step, Id index) {
    Place part = *whole;
    part.step = (uint8_t)step;
    part.type = type;
    part.parent = whole;
    part.index = index;
    part.block = 0;
    return part;
}

static uint32_t alignment_after(uint32_t alignment, uint32_t offset) {
    return BIT(lowest_bit(alignment | offset));
}

Place element_place(Place *array, Id index) {
    Place element = part_place(array, part_type(array->type, 0), STEP_INDEX, index);
    if (array->space == SPACE_PHYSICAL) {
        // In a row-major matrix, neighbouring columns are only one scalar apart.
        bool is_interleaved = array->rules.is_row_major && array->type->kind == TYPE_MATRIX;
        element.alignment = alignment_after(
            array->alignment,
            layout_of(is_interleaved ? element.type : array->type, array->rules).stride);
    }
    return element;
}

Place member_place(Writer *writer, Place *whole, uint32_t index) {
    const Type *type = whole->type;
    const Member *member = member_of(type, index);
    Place place =
        part_place(whole, member->type, STEP_MEMBER, scalar_constant(writer, SCALAR_I32, index));
    LayoutRules rules =
        is_block(type) ? (LayoutRules){type->structure->packing, false} : whole->rules;
    place.rules = member_rules(rules, member);
    place.traits |= member->attributes.traits;
    if (member->attributes.built_in)
        need_built_in(writer, member->attributes.built_in);
    if (whole->space == SPACE_PHYSICAL) {
        uint32_t offset = 0;
        for (uint32_t i = 0, end = 0; i <= index; i++)
            offset = place_member(
                member_of(type, i),
                layout_of(member_of(type, i)->type, member_rules(rules, member_of(type, i))), &end);
        place.alignment = alignment_after(whole->alignment, offset);
    }
    return place;
}

// Descriptor heaps

Id heap_variable(Writer *writer, bool holds_samplers) {
    Id *id = &writer->heaps[holds_samplers];
    if (!*id) {
        need_capability(writer, SpvCapabilityUntypedPointersKHR);
        need_capability(writer, SpvCapabilityDescriptorHeapEXT);
        Id pointer = untyped_pointer_id(writer);
        *id = new_id(writer);
        emit_into(writer, SECTION_GLOBALS, SpvOpUntypedVariableKHR,
                  OPERANDS(pointer, *id, SpvStorageClassUniformConstant));
        decorate(writer,
                 OPERANDS(*id, SpvDecorationBuiltIn,
                          holds_samplers ? SpvBuiltInSamplerHeapEXT : SpvBuiltInResourceHeapEXT));
        list_variable(writer, *id, SPACE_RESOURCE);
    }
    return *id;
}

Id heap_array_type(Writer *writer, Id descriptor, uint32_t stride) {
    uint64_t key = (uint64_t)descriptor << 32 | stride;
    Id id = map_get(&writer->heap_types, key);
    if (id)
        return id;
    Id size = stride ? 0
                     : emit_unique(writer, SpvOpConstantSizeOfEXT, type_id(writer, U32_TYPE),
                                   &descriptor, 1);
    id = new_id(writer);
    emit_into(writer, SECTION_GLOBALS, SpvOpTypeRuntimeArray, OPERANDS(id, descriptor));
    if (stride)
        decorate(writer, OPERANDS(id, SpvDecorationArrayStride, stride));
    else
        emit_into(writer, SECTION_DECORATIONS, SpvOpDecorateId,
                  OPERANDS(id, SpvDecorationArrayStrideIdEXT, size));
    map_add(writer->arena, &writer->heap_types, key, id);
    return id;
}

static Place heap_element(Writer *writer, const Place *array, Id index) {
    Place place = {.type = array->type->element, .space = array->space, .traits = array->traits};
    Id heap = heap_variable(writer, place.type->kind == TYPE_SAMPLER);
    bool is_buffer = place.space != SPACE_RESOURCE;
    Id descriptor = is_buffer ? emit_unique(writer, SpvOpTypeBufferEXT, 0,
                                            OPERANDS(storage_class(writer, place.space)))
                              : type_id(writer, place.type);
    Id array_type = heap_array_type(writer, descriptor, array->alignment);
    place.id = emit_typed(writer, SpvOpUntypedAccessChainKHR, untyped_pointer_id(writer),
                          OPERANDS(array_type, heap, index));
    if (is_buffer)
        place.id = emit_typed(writer, SpvOpBufferPointerEXT, place_pointer_type(writer, &place),
                              &place.id, 1);
    return place;
}

static Place indexed_place(Writer *writer, Place *array, const Instruction *instruction) {
    Id index = operand_id(writer, instruction->operands[1]);
    bool holds_descriptors = array->type->kind == TYPE_ARRAY &&
                             (array->space == SPACE_RESOURCE ||
                              (is_block(array->type->element) &&
                               (array->space == SPACE_UNIFORM || array->space == SPACE_STORAGE)));
    if (!holds_descriptors)
        return element_place(array, index);
    if (array->traits & TRAIT_HEAP) // whose accesses are all taken to be nonuniform
        return heap_element(writer, array, index);
    Place element = element_place(array, index);
    element.is_nonuniform |= (instruction->flags & FLAG_NONUNIFORM) != 0;
    if (element.is_nonuniform || !is_constant(instruction->operands[1]))
        need_descriptor_indexing(writer, array, element.is_nonuniform);
    return element;
}

static Place texel_place(Writer *writer, const Instruction *instruction) {
    Place *image = place_of(writer, instruction->operands[0]);

    if (!format_suits_atomic(image->type->image.format, instruction->type))
        refuse(writer, CODE_TARGET, "this image was passed in with a format that has no atomics");
    Id operands[4] = {type_id(writer, image->type)};
    operands[1] = pointer_to(writer, image);
    operands[2] = operand_id(writer, instruction->operands[1]);
    operands[3] = operand_id(writer, instruction->operands[2]);
    Place texel = {.type = instruction->type, .space = SPACE_RESOURCE, .traits = image->traits};
    if (image->traits & TRAIT_HEAP) {
        Id pointer =
            emit_unique(writer, SpvOpTypeUntypedPointerKHR, 0, OPERANDS(SpvStorageClassImage));
        texel.id = emit_typed(writer, SpvOpUntypedImageTexelPointerEXT, pointer, operands, 4);
    } else {
        Id pointer = pointer_id(writer, SpvStorageClassImage, type_id(writer, instruction->type));
        texel.id = emit_typed(writer, SpvOpImageTexelPointer, pointer, operands + 1, 3);
    }
    if (image->is_nonuniform)
        decorate(writer, OPERANDS(texel.id, SpvDecorationNonUniform));
    return texel;
}

void write_place(Writer *writer, Value index) {
    const Instruction *instruction = &writer->function->code.items[index];
    Place *place = &writer->places[index];
    switch (instruction->op) {
    case OP_MEMBER:
    case OP_ELEMENT: {
        Place *whole = place_of(writer, instruction->operands[0]);
        if (UNLIKELY(is_view(whole))) {
            *place = view_part(writer, whole, instruction);
        } else if (UNLIKELY(is_heap_space(whole->space))) {
            *place = heap_part(writer, whole, instruction);
        } else if (instruction->op == OP_MEMBER) {
            *place = member_place(writer, whole, instruction->immediate);
        } else {
            *place = indexed_place(writer, whole, instruction);
            if (operand_type(writer, instruction->operands[1]) == I32_TYPE)
                place->step = STEP_SIGNED_INDEX;
        }
        break;
    }
    case OP_VIEW:
        *place = view_place(writer, instruction);
        break;
    case OP_DEREFERENCE:
        if (operand_type(writer, instruction->operands[0])->kind == TYPE_BUFFER) {
            *place = heap_buffer(writer, instruction);
            break;
        }
        *place = (Place){.type = instruction->type,
                         .space = SPACE_PHYSICAL,
                         .traits = instruction->immediate,
                         .alignment = instruction->type->structure->alignment,
                         .id = operand_id(writer, instruction->operands[0])};
        break;
    case OP_TEXEL:
        *place = texel_place(writer, instruction);
        break;
    default:
        break;
    }
}
