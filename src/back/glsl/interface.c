// GLSL's global variables and blocks, with their qualifiers.

#include "back/glsl/glsl.h"
#include "ir/layout.h"

// Layouts

void glsl_layout_word(GlslLayout *layout, const char *word) {
    put(layout->printer, layout->is_open ? ", " : "layout(");
    put(layout->printer, word);
    layout->is_open = true;
}

void glsl_layout_number(GlslLayout *layout, const char *word, uint32_t number) {
    if (number > INT32_MAX)
        refuse_feature(layout->printer, "'%s' as large as %u", word, number);
    glsl_layout_word(layout, word);
    put_numbered(layout->printer, " = ", number, "");
}

void glsl_layout_end(GlslLayout *layout) {
    if (layout->is_open)
        put(layout->printer, ") ");
}

static void put_glsl_slots(GlslLayout *layout, Space space, const Attributes *attributes) {
    static const struct {
        uint8_t slot;
        uint16_t feature;
        bool is_zero_implied;
        char word[24];
    } rows[] = {
        {SLOT_LOCATION, FEATURE_LOCATIONS, false, "location"},
        {SLOT_COMPONENT, FEATURE_ENHANCED_LAYOUTS, true, "component"},
        {SLOT_INDEX, FEATURE_DUAL_SOURCE, false, "index"},
        {SLOT_INPUT_ATTACHMENT, FEATURE_ALWAYS, false, "input_attachment_index"},
        {SLOT_SET, FEATURE_ALWAYS, true, "set"},
        {SLOT_BINDING, FEATURE_ANY_BINDING, false, "binding"},
        {SLOT_XFB_BUFFER, FEATURE_ENHANCED_LAYOUTS, false, "xfb_buffer"},
        {SLOT_XFB_OFFSET, FEATURE_ENHANCED_LAYOUTS, false, "xfb_offset"},
        {SLOT_XFB_STRIDE, FEATURE_ENHANCED_LAYOUTS, false, "xfb_stride"},
        {SLOT_STREAM, FEATURE_GPU_SHADER5_DESKTOP, true, "stream"},
        {SLOT_HEAP_STRIDE, FEATURE_DESCRIPTOR_HEAP, false, "descriptor_stride"},
    };
    const GlslOutput *output = glsl_output(layout->printer);
    if (attributes->traits & TRAIT_HEAP) {
        glsl_require(layout->printer, FEATURE_DESCRIPTOR_HEAP);
        glsl_layout_word(layout, "descriptor_heap");
    }
    for (uint32_t i = 0; i < COUNT_OF(rows) && attributes->filled; i++) {
        uint32_t number = attributes->numbers[rows[i].slot];
        if (!has_slot(attributes, rows[i].slot) || (rows[i].is_zero_implied && !number))
            continue;
        if (output->is_for_opengl && glsl_opengl_omits_slot(output, space, rows[i].slot))
            continue;
        if (output->is_for_opengl && rows[i].slot == SLOT_INDEX &&
            has_slot(attributes, SLOT_LOCATION) &&
            glsl_opengl_omits_slot(output, space, SLOT_LOCATION))
            refuse_feature(layout->printer, "locations, which the index of a colour needs");
        if (output->is_for_opengl && rows[i].slot == SLOT_SET)
            refuse_feature(layout->printer, "descriptor sets in OpenGL");
        glsl_require_word(layout->printer, rows[i].feature, "layout", rows[i].word);
        if (output->is_for_opengl && rows[i].slot == SLOT_LOCATION)
            glsl_require(layout->printer, glsl_location_feature(output, space));
        glsl_layout_number(layout, rows[i].word, number);
    }
}

// Qualifiers

void glsl_put_traits(Printer *printer, uint32_t traits) {
    // In the order that old versions demand.
    static const struct {
        uint32_t trait;
        uint16_t feature;
        char word[22];
    } rows[] = {
        {TRAIT_PRECISE, FEATURE_GPU_SHADER5, "precise "},
        {TRAIT_INVARIANT, FEATURE_ALWAYS, "invariant "},
        {TRAIT_SMOOTH, FEATURE_V130, "smooth "},
        {TRAIT_FLAT, FEATURE_V130, "flat "},
        {TRAIT_NO_PERSPECTIVE, FEATURE_NO_PERSPECTIVE, "noperspective "},
        {TRAIT_PER_VERTEX, FEATURE_BARYCENTRICS, "pervertexEXT "},
        {TRAIT_PER_PRIMITIVE, FEATURE_MESH, "perprimitiveEXT "},
        {TRAIT_PER_VIEW, FEATURE_MESH_NV, "perviewNV "},
        {TRAIT_CENTROID, FEATURE_V120, "centroid "},
        {TRAIT_SAMPLE, FEATURE_SAMPLE_INTERPOLATION, "sample "},
        {TRAIT_PATCH, FEATURE_TESSELLATION, "patch "},
        {TRAIT_COHERENT, FEATURE_MEMORY_QUALIFIERS, "coherent "},
        {TRAIT_DEVICE_COHERENT, FEATURE_MEMORY_SCOPES, "devicecoherent "},
        {TRAIT_WORKGROUP_COHERENT, FEATURE_MEMORY_SCOPES, "workgroupcoherent "},
        {TRAIT_SUBGROUP_COHERENT, FEATURE_MEMORY_SCOPES, "subgroupcoherent "},
        {TRAIT_SHADER_CALL_COHERENT, FEATURE_RAY_TRACING, "shadercallcoherent "},
        {TRAIT_NON_PRIVATE, FEATURE_MEMORY_SCOPES, "nonprivate "},
        {TRAIT_NONTEMPORAL, FEATURE_NONTEMPORAL, "nontemporal "},
        {TRAIT_VOLATILE, FEATURE_MEMORY_QUALIFIERS, "volatile "},
        {TRAIT_RESTRICT, FEATURE_MEMORY_QUALIFIERS, "restrict "},
        {TRAIT_READ_ONLY, FEATURE_MEMORY_QUALIFIERS, "readonly "},
        {TRAIT_WRITE_ONLY, FEATURE_MEMORY_QUALIFIERS, "writeonly "},
    };
    if (traits & TRAITS_COHERENCE && !printer->module->has_scoped_memory_model)
        traits = (traits & ~(uint32_t)TRAITS_COHERENCE) | TRAIT_COHERENT;
    if (traits & TRAIT_INVARIANT)
        glsl_require_version(printer, 120, 100, "qualifier 'invariant'");
    for (uint32_t i = 0; i < COUNT_OF(rows) && traits; i++) {
        if (traits & rows[i].trait)
            glsl_put_word(printer, rows[i].feature, "qualifier", rows[i].word);
    }
}

static const struct {
    char word[26];
    uint16_t feature;
} GLSL_SPACES[SPACE_COUNT] = {
    [SPACE_INPUT] = {"in ", FEATURE_ALWAYS},
    [SPACE_OUTPUT] = {"out ", FEATURE_ALWAYS},
    [SPACE_RESOURCE] = {"uniform ", FEATURE_ALWAYS},
    [SPACE_UNIFORM] = {"uniform ", FEATURE_UNIFORM_BLOCKS},
    [SPACE_LOOSE_UNIFORM] = {"uniform ", FEATURE_ALWAYS},
    [SPACE_STORAGE] = {"buffer ", FEATURE_BUFFERS},
    [SPACE_PUSH_CONSTANT] = {"uniform ", FEATURE_ALWAYS},
    [SPACE_WORKGROUP] = {"shared ", FEATURE_COMPUTE},
    [SPACE_RESOURCE_HEAP] = {"resourceheap ", FEATURE_HEAP_BLOCKS},
    [SPACE_SAMPLER_HEAP] = {"samplerheap ", FEATURE_HEAP_BLOCKS},
    [SPACE_PHYSICAL] = {"buffer ", FEATURE_REFERENCES},
    [SPACE_TASK_PAYLOAD] = {"taskPayloadSharedEXT ", FEATURE_MESH},
    [SPACE_RAY_PAYLOAD] = {"rayPayloadEXT ", FEATURE_RAY_TRACING},
    [SPACE_INCOMING_RAY_PAYLOAD] = {"rayPayloadInEXT ", FEATURE_RAY_TRACING},
    [SPACE_HIT_ATTRIBUTE] = {"hitAttributeEXT ", FEATURE_RAY_TRACING},
    [SPACE_CALLABLE_DATA] = {"callableDataEXT ", FEATURE_RAY_TRACING},
    [SPACE_INCOMING_CALLABLE_DATA] = {"callableDataInEXT ", FEATURE_RAY_TRACING},
    [SPACE_SHADER_RECORD] = {"buffer ", FEATURE_RAY_TRACING},
    [SPACE_HIT_OBJECT_ATTRIBUTE] = {"hitObjectAttributeEXT ", FEATURE_REORDER},
    [SPACE_HIT_OBJECT_ATTRIBUTE_NV] = {"hitObjectAttributeNV ", FEATURE_REORDER_NV},
};

static void put_glsl_space(Printer *printer, Space space) {
    const GlslOutput *output = glsl_output(printer);

    if (glsl_is_legacy(output) && (space == SPACE_INPUT || space == SPACE_OUTPUT))
        put(printer, glsl_is_between_stages(output, space) ? "varying " : "attribute ");
    else if (space == SPACE_TASK_PAYLOAD && printer->module->mesh_lineage == LINEAGE_NV)
        put(printer, output->entry->stage == STAGE_TASK ? "taskNV out " : "taskNV in ");
    else
        glsl_put_word(printer, GLSL_SPACES[space].feature, "qualifier", GLSL_SPACES[space].word);
}

// Those of `traits` that a declaration in this space can have.
static uint32_t glsl_allowed_traits(const Printer *printer, Space space, uint32_t traits) {
    const GlslOutput *output = glsl_output(printer);
    Stage stage = output->entry->stage;
    if (space == SPACE_UNIFORM || space == SPACE_PUSH_CONSTANT || space == SPACE_WORKGROUP)
        traits &= ~(uint32_t)TRAITS_MEMORY | TRAIT_NONTEMPORAL;
    if (!glsl_says_invariance(output, space))
        traits &= ~(uint32_t)TRAIT_INVARIANT;
    if (stage == (space == SPACE_INPUT ? STAGE_VERTEX : STAGE_FRAGMENT) &&
        (space == SPACE_INPUT || space == SPACE_OUTPUT))
        traits &= ~(uint32_t)TRAITS_OF_INTERPOLATION;
    return traits;
}

// Blocks

static void put_glsl_packing(GlslLayout *layout, const Type *block, Space space) {
    static const char words[PACKING_COUNT][8] = {"", "std140", "std430", "scalar"};
    Packing packing = block->structure->packing;
    if (packing == PACKING_SCALAR || (packing == PACKING_STD430 && space == SPACE_UNIFORM))
        glsl_require(layout->printer, FEATURE_SCALAR_LAYOUT);
    if (space == SPACE_PHYSICAL) {
        glsl_layout_word(layout, "buffer_reference");
        glsl_layout_number(layout, "buffer_reference_align", block->structure->alignment);
    }
    if (space == SPACE_PUSH_CONSTANT)
        glsl_layout_word(layout, "push_constant");
    if (space == SPACE_SHADER_RECORD)
        glsl_layout_word(layout, layout->printer->module->ray_lineage == LINEAGE_NV
                                     ? "shaderRecordNV"
                                     : "shaderRecordEXT");
    // A block that says nothing is 'shared'.
    if (block->structure->open_packing && glsl_output(layout->printer)->is_matched_by_name) {
        if (block->structure->open_packing == PACKING_PACKED)
            glsl_layout_word(layout, "packed");
    } else if (packing) {
        glsl_layout_word(layout, words[packing]);
    }
}

static void put_glsl_format(GlslLayout *layout, const Global *global);

static void put_glsl_heap_member_layout(GlslLayout *layout, const Member *member) {
    const Attributes *attributes = &member->attributes;
    if (has_slot(attributes, SLOT_OFFSET))
        glsl_layout_number(layout, "offset", attributes->numbers[SLOT_OFFSET]);
    if (has_slot(attributes, SLOT_HEAP_STRIDE))
        glsl_layout_number(layout, "descriptor_size", attributes->numbers[SLOT_HEAP_STRIDE]);
    put_glsl_format(layout, &(Global){.type = member->type, .attributes = *attributes});
}

static void put_glsl_heap_offset(GlslLayout *layout, const Global *global) {
    Printer *printer = layout->printer;
    glsl_require(printer, FEATURE_DESCRIPTOR_HEAP);
    if (!global->heap_offset)
        return;
    glsl_layout_word(layout, "heap_offset = ");
    if (is_constant(global->heap_offset)) {
        put_value(printer, global->heap_offset, PRECEDENCE_CONDITIONAL);
        return;
    }
    const GlobalText *block = &printer->globals[value_index(global->heap_offset)];
    if (!block->has_bare_members) {
        put(printer, block->name);
        put(printer, ".");
    }
    const Type *type = global_at(printer->module, global->heap_offset)->type;
    put(printer, member_names(printer, type)[global->heap_offset_member]);
}

static void put_glsl_members(Printer *printer, const Type *block, Space space, uint32_t common) {
    LayoutRules rules = {block->structure->packing, false};
    uint32_t end = 0;
    for (uint32_t i = 0; i < block->length; i++) {
        const Member *member = member_of(block, i);
        GlslLayout layout = {printer, false};
        put(printer, "    ");
        if (rules.packing) {
            Layout own = layout_of(member->type, member_rules(rules, member));
            uint32_t offset = place_member(member, own, &end);
            if (is_placed_explicitly(member) && glsl_output(printer)->is_for_opengl)
                glsl_require(printer, FEATURE_ENHANCED_LAYOUTS);
            if (is_placed_explicitly(member))
                glsl_layout_number(&layout, "offset", offset);
        }
        if (member->attributes.traits & TRAIT_ROW_MAJOR && member->type->contains & CONTAINS_MATRIX)
            glsl_layout_word(&layout, "row_major");
        if (is_heap_space(space))
            put_glsl_heap_member_layout(&layout, member);
        else
            put_glsl_slots(&layout, space, &member->attributes);
        glsl_layout_end_annotated(&layout, member->attributes.annotations);
        glsl_put_traits(printer,
                        glsl_allowed_traits(printer, space, member->attributes.traits & ~common));
        glsl_put_precision(printer, member->type, member->attributes.precision);
        glsl_require_member(printer, block, i);
        glsl_put_typed_name(printer, member->type, member_names(printer, block)[i]);
        put(printer, ";\n");
    }
}

static void put_glsl_block(Printer *printer, const Global *global, const char *name) {
    const Type *block =
        global->type->kind == TYPE_BUFFER ? global->type->element : without_arrays(global->type);
    uint32_t common = TRAITS_MEMORY | TRAIT_PATCH | TRAIT_PER_VERTEX | TRAIT_PER_PRIMITIVE;
    uint32_t of_blocks = common;
    for (uint32_t i = 0; i < block->length; i++)
        common &= member_of(block, i)->attributes.traits;
    common |= global->attributes.traits & of_blocks;
    if (global->space == SPACE_INPUT || global->space == SPACE_OUTPUT)
        glsl_require(printer, FEATURE_IO_BLOCKS);
    if (global->space == SPACE_WORKGROUP)
        glsl_require(printer, FEATURE_SHARED_BLOCKS);
    GlslLayout layout = {printer, false};
    put_glsl_packing(&layout, block, global->space);
    if (is_heap_space(global->space)) {
        put_glsl_heap_offset(&layout, global);
        common = 0;
    } else if (global->type->kind == TYPE_BUFFER) {
        glsl_layout_word(&layout, "buffer_type");
    }
    put_glsl_slots(&layout, global->space, &global->attributes);
    glsl_layout_end_annotated(&layout, global->attributes.annotations);
    glsl_put_traits(printer, glsl_allowed_traits(printer, global->space, common));
    put_glsl_space(printer, global->space);
    put(printer, name);
    put(printer, " {\n");
    put_glsl_members(printer, block, global->space, common);
    put(printer, "}");
}

// An input block and an output block may share a name, by which OpenGL matches the stages. Any
// other block needs its own, even where two have one type.
static const char *glsl_block_name(Printer *printer, uint32_t index) {
    GlslOutput *output = glsl_output(printer);
    const Global *global = printer->module->globals.items[index];
    const Type *block = without_arrays(global->type);
    const char *wanted = name_text(&printer->module->names, block->structure->name);
    uint32_t earlier = map_get(&output->block_names, block->structure->name);
    if (glsl_is_built_in_block(block))
        return wanted;
    if (block->structure->is_referred_to) // whose reference type has the name
        return claim_name(printer, wanted);
    if (!earlier) {
        map_add(printer->arena, &output->block_names, block->structure->name, index + 1);
        return name_struct(printer, block);
    }
    const Global *other = printer->module->globals.items[earlier - 1];
    if (other->space + global->space == SPACE_INPUT + SPACE_OUTPUT ||
        (output->is_matched_by_name && other->space != global->space))
        return name_struct(printer, without_arrays(other->type));
    return claim_name(printer, wanted);
}

const char *glsl_buffer_type_name(Printer *printer, const Type *buffer) {
    Map *declared = &glsl_output(printer)->buffer_types;
    const char *name = name_struct(printer, buffer->element);
    if (!map_get(declared, buffer->id)) {
        map_add(printer->arena, declared, buffer->id, 1);
        glsl_require(printer, FEATURE_HEAP_BLOCKS);
        Interruption interruption = begin_part(printer);
        put_glsl_block(printer, &(Global){.type = buffer, .space = (Space)buffer->length}, name);
        put(printer, ";\n");
        end_part(printer, interruption, PART_TYPES);
    }
    return name;
}

void glsl_define_referents(Printer *printer) {
    GlslOutput *output = glsl_output(printer);
    for (uint32_t i = 0; i < output->referents.count; i++) {
        GlslReferent referent = output->referents.items[i];
        Global model = {referent.block, .space = SPACE_PHYSICAL,
                        .attributes.traits = referent.traits,
                        .attributes.annotations = referent.block->structure->annotations};
        if (referent.block->length == 0)
            continue;
        Interruption interruption = begin_part(printer);
        put_glsl_block(printer, &model, name_struct(printer, referent.block));
        put(printer, ";\n");
        end_part(printer, interruption, PART_TYPES);
    }
}

// Variables

const char *glsl_format_word(Format format) {
    static const char formats[FORMAT_COUNT][16] = {
        "",
#define FORMAT(identifier, name, scalar, spirv, is_in_es) name,
#include "ir/formats.def"
#undef FORMAT
    };
    return formats[format];
}

static void put_glsl_format(GlslLayout *layout, const Global *global) {
    static const bool is_in_opengl_es[FORMAT_COUNT] = {
        false,
#define FORMAT(identifier, name, scalar, spirv, is_in_es) is_in_es,
#include "ir/formats.def"
#undef FORMAT
    };
    const GlslOutput *output = glsl_output(layout->printer);
    const Type *type = without_arrays(global->type);
    if (type->kind != TYPE_IMAGE || is_handle(type) || type->image.usage != IMAGE_STORAGE ||
        image_dimension(type) == DIMENSION_SUBPASS)
        return;
    // OpenGL's formats don't say in which order the channels are stored.
    Format format = type->image.format == FORMAT_BGRA8 && output->is_for_opengl
                        ? FORMAT_RGBA8
                        : type->image.format;
    const char *word = glsl_format_word(format);
    if (*word && !is_in_opengl_es[format] && glsl_has(layout->printer, FEATURE_ALL_IMAGE_FORMATS))
        glsl_require(layout->printer, FEATURE_ALL_IMAGE_FORMATS);
    else if (output->is_es && (*word || output->is_for_opengl) && !is_in_opengl_es[format])
        refuse_feature(layout->printer, "storage images %s%s",
                       *word ? "of the format " : "without a format", word);
    if (output->is_es && !format_has_atomics(format) &&
        !(global->attributes.traits & (TRAIT_READ_ONLY | TRAIT_WRITE_ONLY)))
        refuse_feature(layout->printer, "way to both read and write an image of this format");
    if (*word)
        glsl_layout_word(layout, word);
    else if (!(global->attributes.traits & TRAIT_WRITE_ONLY))
        glsl_require(layout->printer, FEATURE_IMAGE_LOAD_FORMATTED);
}

// Every version that has counters can place them, whatever other bindings it lacks.
static void put_counter_slots(GlslLayout *layout, const Attributes *attributes) {
    if (glsl_opengl_omits_slot(glsl_output(layout->printer), SPACE_RESOURCE, SLOT_BINDING))
        glsl_layout_number(layout, "binding", attributes->numbers[SLOT_BINDING]);
    glsl_layout_number(layout, "offset", attributes->numbers[SLOT_OFFSET]);
}

void glsl_put_variable(Printer *printer, const Global *global, const char *name) {
    GlslLayout layout = {printer, false};
    put_glsl_slots(&layout, global->space, &global->attributes);
    put_glsl_format(&layout, global);
    if (without_arrays(global->type)->kind == TYPE_COUNTER)
        put_counter_slots(&layout, &global->attributes);
    glsl_layout_end_annotated(&layout, global->attributes.annotations);
    uint32_t traits = global->attributes.traits;
    // Vulkan asks for it only of the input.
    if (glsl_output(printer)->is_for_opengl &&
        (!glsl_output(printer)->is_matched_by_name ||
         (glsl_output(printer)->is_es && !glsl_output(printer)->is_own_version)) &&
        global->space == SPACE_OUTPUT && glsl_output(printer)->entry->stage != STAGE_TESS_CONTROL &&
        global->type->contains & (SCALARS_INTEGER | BIT(SCALAR_F64)))
        traits |= TRAIT_FLAT;
    glsl_put_traits(printer, glsl_allowed_traits(printer, global->space, traits));
    if (global->dispatcher && glsl_output(printer)->has_subroutines) {
        put(printer, "subroutine uniform ");
        put_value(printer, global->dispatcher, PRECEDENCE_ANY);
        put(printer, " ");
        put(printer, name);
        glsl_put_array_sizes(printer, global->type);
        return;
    }
    const Type *inner = without_arrays(global->type);
    if (is_attachment(inner))
        put(printer, "tileImageEXT ");
    else if (traits & TRAIT_FETCHED)
        glsl_put_fetched_storage(printer, global);
    else
        put_glsl_space(printer, global->space);
    if (inner->kind == TYPE_IMAGE && image_dimension(inner) == DIMENSION_SUBPASS &&
        !is_attachment(inner) && !has_slot(&global->attributes, SLOT_INPUT_ATTACHMENT))
        glsl_require(printer, FEATURE_OPTIONAL_ATTACHMENT_INDEX);
    glsl_put_precision(printer, global->type, global->attributes.precision);
    glsl_put_typed_name(printer, global->type, name);
    if (!global->initializer)
        return;
    put(printer, " = ");
    if (global->space == SPACE_WORKGROUP) {
        glsl_require(printer, FEATURE_NULL_INITIALIZER);
        put(printer, "{}");
    } else {
        put_value(printer, global->initializer, PRECEDENCE_ANY);
    }
}

// A block that has a name becomes one uniform of a struct, and any other a uniform for each member.
static void put_glsl_plain_uniforms(Printer *printer, const Global *global,
                                    const GlobalText *text) {
    const Type *block = without_arrays(global->type);
    if (block->length == 0)
        return;
    if (!text->has_bare_members) {
        put(printer, "uniform ");
        put(printer, struct_name(printer, block));
        glsl_put_typed_name(printer, global->type, text->name);
        put(printer, ";\n");
    }
    for (uint32_t i = 0; text->has_bare_members && i < block->length; i++) {
        const Member *member = member_of(block, i);
        put(printer, "uniform ");
        glsl_put_precision(printer, member->type, member->attributes.precision);
        glsl_put_typed_name(printer, member->type, member_names(printer, block)[i]);
        put(printer, ";\n");
    }
}

void glsl_declare_global(Printer *printer, uint32_t index) {
    const Global *global = printer->module->globals.items[index];
    const GlobalText *text = &printer->globals[index];
    const Type *inner = without_arrays(global->type);
    if (glsl_is_legacy_color(glsl_output(printer), global))
        return;
    printer->position = global->position;
    Interruption interruption = begin_part(printer);
    bool is_built_in = global->attributes.built_in || glsl_is_built_in_block(inner);
    if (global->is_plain) {
        put_glsl_plain_uniforms(printer, global, text);
    } else if (!is_built_in || glsl_qualify_built_in(printer, index)) {
        if (is_unsized_array(global->type) && !is_built_in && global->space != SPACE_INPUT)
            glsl_require(printer, FEATURE_NONUNIFORM);
        if (!is_block(inner)) {
            glsl_put_variable(printer, global, text->name);
        } else {
            printer->globals[index].block_name = glsl_block_name(printer, index);
            put_glsl_block(printer, global, text->block_name);
            if (!text->has_bare_members)
                glsl_put_typed_name(printer, global->type, text->name);
        }
        put(printer, ";\n");
    }
    end_part(printer, interruption, PART_GLOBALS);
}
