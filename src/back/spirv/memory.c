// Loads, stores, atomics and barriers.

#include "back/spirv/writer.h"

enum {
    MOST_EXPANDED_SCALARS = 1 << 16
};

void check_is_expandable(Writer *writer, const Type *type) {
    check_id_count(writer);
    if (type->contains & CONTAINS_SPECIALIZED_ARRAY)
        refuse(writer, CODE_TARGET,
               "this cannot be done to an array that a specialization constant sizes");
    if (scalar_total(type) > MOST_EXPANDED_SCALARS)
        refuse(writer, CODE_LIMIT,
               "a value of more than %d components cannot be compared or repacked whole",
               MOST_EXPANDED_SCALARS);
}

static bool differs_in_memory(const Type *type) {
    return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT || type->scalar == SCALAR_BOOL;
}

// Converts a value from its type in memory to its plain type, or back.
static Id repack(Writer *writer, Id value, const Type *type, LayoutRules rules, bool to_memory) {
    if (!differs_in_memory(type))
        return value;
    if (type->scalar == SCALAR_BOOL) {
        const Type *stored = with_scalar(type, SCALAR_U32);
        return to_memory ? write_conversion(writer, value, type, stored)
                         : write_conversion(writer, value, stored, type);
    }
    LayoutRules plain = {0};
    Id result_type = laid_type_id(writer, type, to_memory ? rules : plain);
    if (type->contains & CONTAINS_SPECIALIZED_ARRAY)
        need_version(writer, 4, "copying an array that a specialization constant sizes");
    if (writer->version < 4 && scalar_total(type) > MOST_EXPANDED_SCALARS)
        need_version(writer, 4, "copying so large a value to or from a buffer");
    if (max_u32(writer->version, writer->needed_version) >= 4 &&
        !(type->contains & BIT(SCALAR_BOOL)))
        return emit_typed(writer, SpvOpCopyLogical, result_type, &value, 1);

    check_is_expandable(writer, type);
    uint32_t first = writer->scratch.count;
    for (uint32_t i = 0; i < type->length; i++) {
        LayoutRules inner =
            type->kind == TYPE_STRUCT ? member_rules(rules, member_of(type, i)) : rules;
        Id part = laid_type_id(writer, part_type(type, i), to_memory ? plain : inner);
        part = emit_typed(writer, SpvOpCompositeExtract, part, OPERANDS(value, i));
        part = repack(writer, part, part_type(type, i), inner, to_memory);
        push_word(writer, part);
    }
    writer->scratch.count = first;
    return emit_typed(writer, SpvOpCompositeConstruct, result_type, writer->scratch.items + first,
                      type->length);
}

static Id scope_id(Writer *writer, uint32_t scope) {
    bool is_scoped = writer->module->has_scoped_memory_model;
    // A stage without workgroups or shader calls can't name their scope, and a wider one does no
    // harm.
    bool has_group = writer->options.entry_point_count > 1 || writer->stage == STAGE_TESS_CONTROL ||
                     has_workgroups(writer->stage);
    if (scope == SCOPE_DEFAULT || (scope == SCOPE_WORKGROUP && !has_group) ||
        (scope == SCOPE_SHADER_CALL && writer->stage < STAGE_RAY_GENERATION))
        scope = is_scoped ? SCOPE_QUEUE_FAMILY : SCOPE_DEVICE;
    if (scope == SCOPE_SUBGROUP)
        need_version(writer, 3, "the scope of a subgroup");
    if (scope == SCOPE_DEVICE && is_scoped)
        need_capability(writer, SpvCapabilityVulkanMemoryModelDeviceScope);
    return u32_constant(writer, scope);
}

Id coherence_scope(Writer *writer, uint32_t traits) {
    if (traits & TRAIT_DEVICE_COHERENT)
        return scope_id(writer, SCOPE_DEVICE);
    if (traits & (TRAIT_COHERENT | TRAIT_VOLATILE))
        return scope_id(writer, SCOPE_QUEUE_FAMILY);
    if (traits & TRAIT_WORKGROUP_COHERENT)
        return scope_id(writer, SCOPE_WORKGROUP);
    if (traits & TRAIT_SUBGROUP_COHERENT)
        return scope_id(writer, SCOPE_SUBGROUP);
    return traits & TRAIT_SHADER_CALL_COHERENT ? scope_id(writer, SCOPE_SHADER_CALL) : 0;
}

uint32_t push_memory_operands(Writer *writer, const Place *place, bool is_write) {
    bool is_physical = place->space == SPACE_PHYSICAL;
    bool is_shared =
        is_physical || place->space == SPACE_STORAGE || place->space == SPACE_WORKGROUP;
    uint32_t traits = writer->module->has_scoped_memory_model && place->space != SPACE_RESOURCE
                          ? place->traits
                          : 0;
    Id scope = is_shared ? coherence_scope(writer, traits) : 0;
    uint32_t mask = is_physical ? SpvMemoryAccessAlignedMask : 0;
    // In the old model only declarations are coherent, and what a pointer reaches has none.
    bool must_not_cache = is_physical && !writer->module->has_scoped_memory_model &&
                          place->traits & (TRAIT_VOLATILE | TRAITS_COHERENCE);
    if (traits & TRAIT_VOLATILE || must_not_cache)
        mask |= SpvMemoryAccessVolatileMask;
    if (scope)
        mask |= is_write ? SpvMemoryAccessMakePointerAvailableMask
                         : SpvMemoryAccessMakePointerVisibleMask;
    if (scope || (is_shared && traits & TRAIT_NON_PRIVATE))
        mask |= SpvMemoryAccessNonPrivatePointerMask;
    if (place->traits & TRAIT_NONTEMPORAL && place->space != SPACE_RESOURCE)
        mask |= SpvMemoryAccessNontemporalMask;
    push_word(writer, mask);
    if (is_physical) // whatever the block promises, a scalar is aligned to its size
        push_word(writer,
                  max_u32(place->alignment,
                          layout_of(place->type, (LayoutRules){PACKING_SCALAR, false}).alignment));
    if (scope)
        push_word(writer, scope);
    return mask;
}

static bool has_memory_operands(const Writer *writer, const Place *place) {
    return place->space == SPACE_PHYSICAL || place->traits & TRAIT_NONTEMPORAL ||
           (writer->module->has_scoped_memory_model && place->traits);
}

Id load_from(Writer *writer, Place *place) {
    if (UNLIKELY(is_view(place)))
        return load_from_view(writer, place);
    if (UNLIKELY(is_heap_space(place->space)))
        return load_from_heap(writer, place);
    if (UNLIKELY(place->space == SPACE_OUTPUT) && writer->stage == STAGE_MESH &&
        writer->module->mesh_lineage != LINEAGE_NV)
        refuse(writer, CODE_TARGET,
               "in SPIR-V a mesh shader cannot read its outputs; compute the value in a variable, "
               "and store it once");
    const Type *type = place->type;
    bool repacks = place->rules.packing && differs_in_memory(type);
    Id pointer = pointer_to(writer, place);
    if (!is_numeric(type))
        writer->computed_scalars |= type->contains;
    Id value;
    if (!repacks && !has_memory_operands(writer, place)) {
        value = emit_move(writer, SpvOpLoad, type, &pointer, 1);
    } else {
        Id stored = laid_type_id(writer, type, place->rules);
        uint32_t first = writer->scratch.count;
        push_word(writer, pointer);
        writer->scratch.count -= push_memory_operands(writer, place, false) == 0;
        value = emit_typed(writer, SpvOpLoad, stored, writer->scratch.items + first,
                           writer->scratch.count - first);
        writer->scratch.count = first;
    }
    if (place->is_nonuniform && place->space == SPACE_RESOURCE)
        decorate(writer, OPERANDS(value, SpvDecorationNonUniform));
    return repacks ? repack(writer, value, type, place->rules, false) : value;
}

void store_into(Writer *writer, Place *place, Id value) {
    if (UNLIKELY(is_view(place))) {
        store_into_view(writer, place, value);
        return;
    }
    if (place->rules.packing)
        value = repack(writer, value, place->type, place->rules, true);
    Id pointer = pointer_to(writer, place);
    if (!has_memory_operands(writer, place)) {
        emit(writer, SpvOpStore, OPERANDS(pointer, value));
        return;
    }
    uint32_t first = writer->scratch.count;
    push_word(writer, pointer);
    push_word(writer, value);
    writer->scratch.count -= push_memory_operands(writer, place, true) == 0;
    emit_pushed(writer, SpvOpStore, VOID_TYPE, first);
}

// Each component is stored by itself, since another invocation may be writing the others.
static void store_components(Writer *writer, const Instruction *instruction) {
    Place *vector = place_of(writer, instruction->operands[0]);
    Id value = operand_id(writer, instruction->operands[1]);
    for (uint32_t i = 0; i < operand_type(writer, instruction->operands[1])->rows; i++) {
        Place component =
            element_place(vector, scalar_constant(writer, SCALAR_I32,
                                                  swizzle_component(instruction->immediate, i)));
        store_into(writer, &component,
                   emit_value(writer, SpvOpCompositeExtract, component.type, OPERANDS(value, i)));
    }
}

// SPIR-V can index only vectors as values. Anything else goes through a variable.
static Id write_index(Writer *writer, const Instruction *instruction) {
    Value composite = instruction->operands[0];
    const Type *type = operand_type(writer, composite);
    Id value = operand_id(writer, composite);
    Id index = operand_id(writer, instruction->operands[1]);
    if (type->kind == TYPE_VECTOR || is_long_vector(type))
        return emit_value(writer, SpvOpVectorExtractDynamic, instruction->type,
                          OPERANDS(value, index));
    Place whole =
        is_constant(composite) ? table_variable(writer, composite) : local_variable(writer, type);
    if (!is_constant(composite))
        store_into(writer, &whole, value);
    Place element = element_place(&whole, index);
    return load_from(writer, &element);
}

Id array_length(Writer *writer, const Place *array, const Type *type) {
    if (is_view(array))
        return view_length(writer, array);
    Place *block = array->parent;
    Id pointer = pointer_to(writer, block);
    return emit_value(writer, SpvOpArrayLength, type, OPERANDS(pointer, block->type->length - 1));
}

Id write_memory_operation(Writer *writer, const Instruction *instruction, const Value *operands) {
    switch (instruction->op) {
    case OP_STORE_COMPONENTS:
        store_components(writer, instruction);
        return 0;
    case OP_INDEX:
        return write_index(writer, instruction);
    default:
        return array_length(writer, place_of(writer, operands[0]), instruction->type);
    }
}

static uint32_t known_u32(const Writer *writer, Value constant) {
    return (uint32_t)integer_of(writer->module, constant);
}

static void need_atomic_capabilities(Writer *writer, Op op, const Type *type) {
    static const uint16_t additions[] = {SpvCapabilityAtomicFloat16AddEXT,
                                         SpvCapabilityAtomicFloat32AddEXT,
                                         SpvCapabilityAtomicFloat64AddEXT};
    static const uint16_t extremes[] = {SpvCapabilityAtomicFloat16MinMaxEXT,
                                        SpvCapabilityAtomicFloat32MinMaxEXT,
                                        SpvCapabilityAtomicFloat64MinMaxEXT};
    Scalar scalar = type->scalar;
    if (type->kind == TYPE_VECTOR) {
        need_capability(writer, SpvCapabilityAtomicFloat16VectorNV);
    } else if (!is_float(scalar)) {
        if (scalar_bits(scalar) == 64)
            need_capability(writer, SpvCapabilityInt64Atomics);
    } else if (op == OP_ATOMIC_ADD) {
        need_capability(writer, additions[scalar - SCALAR_F16]);
        need_extension(writer, "SPV_EXT_shader_atomic_float_add");
    } else if (op == OP_ATOMIC_MIN || op == OP_ATOMIC_MAX) {
        need_capability(writer, extremes[scalar - SCALAR_F16]);
    }
}

Id write_atomic(Writer *writer, const Instruction *instruction, const Value *operands,
                uint32_t opcode) {
    Place *place = place_of(writer, operands[0]);
    need_atomic_capabilities(writer, instruction->op, place->type);
    bool is_volatile = writer->module->has_scoped_memory_model && place->traits & TRAIT_VOLATILE;
    uint32_t semantics_end = instruction->op == OP_ATOMIC_COMPARE_EXCHANGE ? 4 : 3;
    Id words[6] = {pointer_to(writer, place)};
    words[1] = scope_id(writer, known_u32(writer, operands[1]));
    for (uint32_t i = 2; i < instruction->count; i++) {
        words[i] = i < semantics_end
                       ? u32_constant(writer, known_u32(writer, operands[i]) |
                                                  (is_volatile ? SEMANTICS_VOLATILE : 0))
                       : operand_id(writer, operands[i]);
    }
    return emit_value(writer, opcode, instruction->type, words, instruction->count);
}

static uint32_t barrier_opcode(Writer *writer, Op op) {
    // The grammar still gives these numbers to Intel's extension.
    enum {
        SPLIT_BARRIER_CAPABILITY = 6141,
        SPLIT_BARRIER_ARRIVE = 6142,
        SPLIT_BARRIER_WAIT = 6143,
    };
    if (op == OP_CONTROL_BARRIER || op == OP_MEMORY_BARRIER)
        return op == OP_CONTROL_BARRIER ? SpvOpControlBarrier : SpvOpMemoryBarrier;
    need_capability(writer, SPLIT_BARRIER_CAPABILITY);
    need_extension(writer, "SPV_EXT_split_barrier");
    return op == OP_BARRIER_ARRIVE ? SPLIT_BARRIER_ARRIVE : SPLIT_BARRIER_WAIT;
}

void write_barrier(Writer *writer, const Instruction *instruction, const Value *operands) {
    uint32_t scope = known_u32(writer, operands[instruction->count - 2]);
    uint32_t semantics = known_u32(writer, operands[instruction->count - 1]);
    // In the old memory model, a barrier orders outputs without being able to say so.
    if (semantics & SEMANTICS_OUTPUTS && !writer->module->has_scoped_memory_model) {
        scope = SCOPE_INVOCATION;
        semantics = 0;
    }
    if (semantics & SEMANTICS_COUNTERS)
        need_capability(writer, SpvCapabilityAtomicStorage);
    Id words[3];
    uint32_t count = 0;
    if (instruction->op != OP_MEMORY_BARRIER)
        words[count++] = scope_id(writer, known_u32(writer, operands[0]));
    words[count++] = scope_id(writer, scope);
    words[count++] = u32_constant(writer, semantics);
    emit(writer, barrier_opcode(writer, instruction->op), words, count);
}
