// Entry points, and the module as a whole.

#include "back/spirv/writer.h"
#include "ir/reach.h"

enum {
    SPIRV_MAGIC = 0x07230203,
    UNREGISTERED_GENERATOR = 0,
    MOST_IDS = 0x3FFFFF,
};

static const struct {
    uint16_t model;
    uint16_t capability;
} SPIRV_STAGES[STAGE_COUNT] = {
    {SpvExecutionModelVertex, SpvCapabilityShader},
    {SpvExecutionModelTessellationControl, SpvCapabilityTessellation},
    {SpvExecutionModelTessellationEvaluation, SpvCapabilityTessellation},
    {SpvExecutionModelGeometry, SpvCapabilityGeometry},
    {SpvExecutionModelFragment, SpvCapabilityShader},
    {SpvExecutionModelGLCompute, SpvCapabilityShader},
    {SpvExecutionModelTaskEXT, SpvCapabilityMeshShadingEXT},
    {SpvExecutionModelMeshEXT, SpvCapabilityMeshShadingEXT},
    {SpvExecutionModelRayGenerationKHR, SpvCapabilityRayTracingKHR},
    {SpvExecutionModelIntersectionKHR, SpvCapabilityRayTracingKHR},
    {SpvExecutionModelAnyHitKHR, SpvCapabilityRayTracingKHR},
    {SpvExecutionModelClosestHitKHR, SpvCapabilityRayTracingKHR},
    {SpvExecutionModelMissKHR, SpvCapabilityRayTracingKHR},
    {SpvExecutionModelCallableKHR, SpvCapabilityRayTracingKHR},
};

static void write_workgroup_size(Writer *writer, Id function, Value size) {
    const Module *module = writer->module;
    const Constant *sizes = constant_at(module, size);
    // The older way, a built-in constant, would size every entry point of the module.
    if (sizes->fallback && writer->options.entry_point_count > 1)
        need_version(writer, 6, "with several entry points, a specialized workgroup size");
    bool by_id = sizes->fallback && writer->version >= 6;
    uint32_t words[5] = {function, by_id ? SpvExecutionModeLocalSizeId : SpvExecutionModeLocalSize};
    for (uint32_t i = 0; i < 3; i++)
        words[i + 2] = by_id ? constant_id(writer, sizes->operands[i])
                             : (uint32_t)integer_of(module, sizes->operands[i]);
    emit_into(writer, SECTION_MODES, by_id ? SpvOpExecutionModeId : SpvOpExecutionMode, words, 5);
    if (sizes->fallback && !by_id)
        decorate(writer, OPERANDS(constant_id(writer, size), SpvDecorationBuiltIn,
                                  SpvBuiltInWorkgroupSize));
}

static void write_modes(Writer *writer, const EntryPoint *entry, Id function) {
    static const struct {
        uint16_t number;
        bool has_operand;
    } modes[MODE_COUNT] = {
#define MODE(identifier, has_number, spirv) {spirv, has_number},
#include "ir/modes.def"
#undef MODE
    };
    for (uint64_t rest = entry->modes; rest; rest &= rest - 1) {
        Mode mode = lowest_bit(rest);
        need_capability(writer, spirv_mode_capability(modes[mode].number));
        if (mode == MODE_MAXIMAL_RECONVERGENCE || mode == MODE_SUBGROUP_UNIFORM_CONTROL_FLOW)
            need_extension(writer, mode == MODE_MAXIMAL_RECONVERGENCE
                                       ? "SPV_KHR_maximal_reconvergence"
                                       : "SPV_KHR_subgroup_uniform_control_flow");
        if (mode == MODE_SUBGROUP_UNIFORM_CONTROL_FLOW)
            need_version(writer, 3, "uniform control flow in subgroups");
        uint32_t words[] = {function, modes[mode].number, entry->mode_numbers[mode]};
        emit_into(writer, SECTION_MODES, SpvOpExecutionMode, words, 2u + modes[mode].has_operand);
    }
    annotate_entry_point(writer, function, entry->annotations);
    if (entry->forces_opacity)
        need_capability(writer, SpvCapabilityRayTracingOpacityMicromapEXT);
    if (entry->culls_primitives)
        need_capability(writer, SpvCapabilityRayTraversalPrimitiveCullingKHR);
    if (entry->workgroup_size && !write_tile_rate(writer, entry, function))
        write_workgroup_size(writer, function, entry->workgroup_size);
}

// Of several entry points, each lists only the variables that it can reach.
static void gather_variables(Writer *writer, Reach *reach, const EntryPoint *entry) {
    writer->variables[0].count = 0;
    writer->variables[1].count = 0;
    reach_from(reach, entry);
    for (uint32_t i = 0; i < reach->globals.count; i++) {
        const Place *place = &writer->globals[value_index(reach->globals.items[i])];
        if (place->id)
            list_variable(writer, place->id, place->space);
    }
    for (uint32_t i = 0; i < writer->tables.entries.count; i++)
        list_variable(writer, writer->tables.entries.items[i].value, SPACE_PRIVATE);
}

static uint32_t execution_model(const Writer *writer, Stage stage) {
    if (writer->module->mesh_lineage == LINEAGE_NV && (stage == STAGE_TASK || stage == STAGE_MESH))
        return stage == STAGE_TASK ? SpvExecutionModelTaskNV : SpvExecutionModelMeshNV;
    return SPIRV_STAGES[stage].model;
}

// Each lists its inputs and outputs, and from SPIR-V 1.4 on its other global variables.
static void write_entry_points(Writer *writer) {
    uint32_t count = writer->options.entry_point_count;
    Reach reach = count > 1 ? reach_create(writer->arena, writer->module) : (Reach){0};
    for (uint32_t index = 0; index < count; index++) {
        const EntryPoint *entry = &writer->options.entry_points[index];
        if (count > 1)
            gather_variables(writer, &reach, entry);
        U32Vector *listed = &writer->variables[0];
        for (uint32_t i = 0; writer->version >= 4 && i < writer->variables[1].count; i++)
            VECTOR_PUSH(writer->arena, listed, writer->variables[1].items[i]);
        Id function = function_id(writer, entry->function, NULL);
        emit_with_string(writer, SECTION_ENTRY_POINTS, SpvOpEntryPoint,
                         OPERANDS(execution_model(writer, entry->stage), function),
                         name_text(&writer->module->names, entry->name), listed->items,
                         listed->count);
    }
}

// Specialization constants are part of the interface, whether or not code uses them.
static void write_specialization_constants(Writer *writer) {
    const Module *module = writer->module;
    Map named = {0};
    for (uint32_t i = 0; i < module->named_constants.count; i++) {
        NamedConstant constant = module->named_constants.items[i];
        const Constant *value = constant_at(module, constant.value);
        bool is_written = value->kind == CONSTANT_PARAMETER ||
                          (value->fallback && writer->constant_ids[value_index(constant.value)]);
        if (is_written && !map_get(&named, constant.value)) {
            map_add(writer->arena, &named, constant.value, 1);
            give_name(writer, constant_id(writer, constant.value), constant.name);
        }
    }
}

// Before SPIR-V 1.3, buffers are BufferBlocks, unless something that they can't do is wanted.
static void choose_buffer_class(Writer *writer) {
    const Module *module = writer->module;
    bool is_wanted = false;
    for (uint32_t i = 0; writer->version < 3 && i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        const Type *block = without_arrays(global->type);
        if (global->space != SPACE_STORAGE || map_get(&writer->buffer_blocks, block->id))
            continue;
        map_add(writer->arena, &writer->buffer_blocks, block->id, 1);
        is_wanted |= block->contains & SCALARS_8_BIT || block->structure->is_referred_to;
    }
    writer->has_storage_class = writer->version >= 3 || is_wanted;
    if (is_wanted)
        need_extension(writer, "SPV_KHR_storage_buffer_storage_class");
}

void check_id_count(Writer *writer) {
    if (writer->next_id > MOST_IDS)
        refuse(writer, CODE_LIMIT, "the shader needs more than the %d ids that SPIR-V has",
               MOST_IDS);
}

static U32Vector join_sections(Writer *writer) {
    check_id_count(writer);
    uint32_t header[] = {SPIRV_MAGIC, BIT(16) | writer->version << 8, UNREGISTERED_GENERATOR,
                         writer->next_id, 0};
    size_t total = COUNT_OF(header);
    for (uint32_t i = 0; i <= SECTION_FUNCTIONS; i++)
        total += writer->sections[i].count;
    U32Vector words = {0};
    VECTOR_RESERVE(writer->arena, &words, total);
    memcpy(words.items, header, sizeof header);
    words.count = COUNT_OF(header);
    for (uint32_t i = 0; i <= SECTION_FUNCTIONS; i++) {
        const U32Vector *section = &writer->sections[i];
        if (section->count)
            memcpy(words.items + words.count, section->items, section->count * sizeof *words.items);
        words.count += section->count;
    }
    return words;
}

// Asks for an entry point's function, and writes what depends on its stage.
static void begin_entry_point(Writer *writer, const EntryPoint *entry) {
    writer->stage = entry->stage;
    writer->position = function_at(writer->module, entry->function)->position;
    need_capability(writer, entry->stage >= STAGE_RAY_GENERATION
                                ? ray_capability(writer)
                                : SPIRV_STAGES[entry->stage].capability);
    write_modes(writer, entry, function_id(writer, entry->function, NULL));
    for (uint32_t i = 0; i < entry->interface.count; i++)
        global_place(writer, entry->interface.items[i]);
}

static void write_module(Writer *writer) {
    const Module *module = writer->module;
    Arena *arena = writer->arena;
    writer->next_id = 1;
    writer->position = function_at(module, writer->options.entry_points->function)->position;
    writer->unique = table_create(arena, module->constants.count + 48);
    writer->type_ids = NEW_ARRAY(arena, Id, FIRST_MODULE_TYPE + module->types.count);
    writer->pointer_types = NEW_ARRAY(arena, PointerType, FIRST_MODULE_TYPE + module->types.count);
    writer->constant_ids = NEW_ARRAY(arena, Id, module->constants.count);
    writer->globals = NEW_ARRAY(arena, Place, module->globals.count);
    writer->instances = NEW_ARRAY(arena, Instance *, module->functions.count);
    for (Section section = SECTION_NAMES; section <= SECTION_GLOBALS; section++)
        VECTOR_RESERVE(arena, &writer->sections[section], 512);

    need_capability(writer, SpvCapabilityShader);
    if (module->has_scoped_memory_model)
        need_capability(writer, SpvCapabilityVulkanMemoryModel);
    choose_buffer_class(writer);
    write_sources(writer);
    for (uint32_t i = 0; i < writer->options.entry_point_count; i++)
        begin_entry_point(writer, &writer->options.entry_points[i]);
    write_queued_functions(writer);
    write_specialization_constants(writer);
    need_scalar_capabilities(writer);

    emit_into(
        writer, SECTION_IMPORTS, SpvOpMemoryModel,
        OPERANDS(writer->has_physical_pointers ? SpvAddressingModelPhysicalStorageBuffer64
                                               : SpvAddressingModelLogical,
                 module->has_scoped_memory_model ? SpvMemoryModelVulkan : SpvMemoryModelGLSL450));
    write_entry_points(writer);
}

U32Vector write_spirv(const Module *module, SpirvOptions options, Diagnostics *diagnostics) {
    // For each version that may be needed, that of the lowest Vulkan which has it.
    static const uint8_t vulkan_versions[] = {0, 3, 3, 3, 5, 5, 6};

    // The version decides how much else is written, so a higher one means starting again.
    for (uint32_t version = options.minor_version == LOWEST_SPIRV ? 0 : options.minor_version;;) {
        Writer writer = {.module = module,
                         .arena = diagnostics->arena,
                         .diagnostics = diagnostics,
                         .options = options,
                         .version = version};
        write_module(&writer);
        if (writer.lacking_position)
            abandon(diagnostics);
        if (writer.needed_version <= version) {
            if (options.map)
                *options.map = map_output(&writer);
            return join_sections(&writer);
        }
        version = vulkan_versions[writer.needed_version];
    }
}
