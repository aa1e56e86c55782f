// Describes types and their members. A type is described once for each layout that it has.

#include "back/reflect/reflector.h"
#include "base/scan.h"
#include "ir/constants.h"
#include "ir/print.h"

void *reflection_allocate(Reflector *reflector, size_t size) {
    ReflectionSpace *space = reflector->space;
    void *memory = space->memory ? space->memory + space->size : arena_allocate(space->arena, size);
    space->size += (size_t)round_up(size, sizeof(uint64_t));
    return memset(memory, 0, size);
}

const char *reflection_string(Reflector *reflector, const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(reflection_allocate(reflector, size), text, size);
}

const void *reflection_list(Reflector *reflector, const Gathered *list) {
    size_t size = list->count * sizeof *list->items;
    return size ? memcpy(reflection_allocate(reflector, size), list->items, size) : NULL;
}

uint32_t specialization_id(const Module *module, Value constant) {
    if (!constant || !constant_at(module, constant)->fallback)
        return SWZ_NONE;
    const Constant *specialized = constant_at(module, constant);
    return specialized->kind == CONSTANT_PARAMETER ? specialized->immediate : SWZ_COMPUTED;
}

static const char *built_in_name(Reflector *reflector, BuiltIn built_in) {
    const char *identifier = built_in_identifier(built_in);
    char *name = reflection_allocate(reflector, strlen(identifier) + 1);
    for (size_t i = 0; identifier[i]; i++)
        name[i] = (char)(is_letter(identifier[i]) ? identifier[i] | 0x20 : identifier[i]);
    return name;
}

swz_variable *describe_variable(Reflector *reflector, Name name, const swz_type *type,
                                const Attributes *attributes) {
    static_assert((int)SWZ_QUALIFIER_INVARIANT == (int)TRAIT_INVARIANT,
                  "the qualifiers are the first traits");
    swz_variable *variable = reflection_allocate(reflector, sizeof *variable);
    variable->name = reflection_name(reflector, name);
    variable->output_name = variable->name;
    variable->type = type;
    if (attributes->built_in)
        variable->built_in = built_in_name(reflector, attributes->built_in);
    variable->offset = SWZ_NONE;
    variable->location = slot_or_none(attributes, SLOT_LOCATION);
    variable->component = slot_or_none(attributes, SLOT_COMPONENT);
    variable->blend_source = slot_or_none(attributes, SLOT_INDEX);
    variable->qualifiers = attributes->traits & (2 * TRAIT_INVARIANT - 1);
    return variable;
}

// Returns where the next scalar goes.
static double *list_scalars(const Module *module, Value value, double *scalars) {
    const Constant *constant = constant_at(module, value);
    if (constant->kind == CONSTANT_ZERO)
        return scalars + scalar_total(constant->type);
    if (constant->kind == CONSTANT_SCALAR)
        *scalars++ = number_from_bits(constant->type->scalar, constant->bits);
    for (uint32_t i = 0; constant->kind == CONSTANT_COMPOSITE && i < constant->count; i++)
        scalars = list_scalars(module, constant->operands[i], scalars);
    return scalars;
}

static void describe_initializer(Reflector *reflector, swz_variable *variable, Value initializer) {
    variable->initializer_count = scalar_total(constant_at(reflector->module, initializer)->type);
    double *scalars = reflection_allocate(reflector, variable->initializer_count * sizeof *scalars);
    list_scalars(reflector->module, initializer, scalars);
    variable->initializer = scalars;
}

static void describe_members(Reflector *reflector, Described whole) {
    const Type *type = whole.type;
    const swz_variable **members = reflection_allocate(reflector, type->length * sizeof *members);
    uint32_t end = 0;
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = member_of(type, i);
        LayoutRules rules = member_rules(whole.rules, member);
        const swz_type *member_type = describe_type(reflector, member->type, rules);
        swz_variable *variable =
            describe_variable(reflector, member->name, member_type, &member->attributes);
        if (reflector->map->members)
            variable->output_name = reflection_string(
                reflector, reflector->map->members[type->id - FIRST_MODULE_TYPE][i]);
        if (rules.packing)
            variable->offset = place_member(member, layout_of(member->type, rules), &end);
        if (member->initializer)
            describe_initializer(reflector, variable, member->initializer);
        members[i] = variable;
    }
    whole.description->members = members;
    whole.description->member_count = type->length;
}

void complete_types(Reflector *reflector) {
    for (uint32_t i = 0; i < reflector->described.count; i++) {
        Described whole = reflector->described.items[i];
        if (whole.type->kind == TYPE_STRUCT)
            describe_members(reflector, whole);
    }
}

static void describe_image(swz_type *description, const Type *type) {
    static const uint8_t dimensions[] = {
        [DIMENSION_1D] = SWZ_DIMENSION_1D,      [DIMENSION_2D] = SWZ_DIMENSION_2D,
        [DIMENSION_3D] = SWZ_DIMENSION_3D,      [DIMENSION_CUBE] = SWZ_DIMENSION_CUBE,
        [DIMENSION_RECT] = SWZ_DIMENSION_RECT,  [DIMENSION_BUFFER] = SWZ_DIMENSION_BUFFER,
        [DIMENSION_SUBPASS] = SWZ_DIMENSION_2D, [DIMENSION_EXTERNAL] = SWZ_DIMENSION_2D};
    static const char formats[FORMAT_COUNT][16] = {
        "",
#define FORMAT(identifier, name, scalar, spirv, is_in_es) name,
#include "ir/formats.def"
#undef FORMAT
    };
    description->dimension = dimensions[image_dimension(type)];
    description->is_arrayed = (type->image.shape & SHAPE_ARRAYED) != 0;
    description->is_multisampled =
        type->image.shape & SHAPE_MULTISAMPLED && type->image.shape != SHAPE_YUV;
    description->format = type->image.format ? formats[type->image.format] : NULL;
    if (type->image.format == FORMAT_BGRA8) // which GLSL has no name for
        description->format = "bgra8";
}

static void describe_parts(Reflector *reflector, swz_type *description, const Type *type,
                           LayoutRules rules) {
    switch (type->kind) {
    case TYPE_MATRIX:
        description->is_row_major = rules.is_row_major;
        break;
    case TYPE_ARRAY:
        description->length = type->length;
        description->length_id = specialization_id(reflector->module, type->size);
        description->element = describe_type(reflector, type->element, rules);
        break;
    case TYPE_LONG_VECTOR:
        description->rows = type->length;
        description->columns = 1;
        description->length_id = specialization_id(reflector->module, type->size);
        break;
    case TYPE_POINTER:
        description->element = describe_type(reflector, type->element, rules);
        break;
    case TYPE_STRUCT:
        description->name = reflection_name(reflector, type->structure->name);
        description->output_name = description->name;
        if (reflector->map->structs) {
            const char *written = reflector->map->structs[type->id - FIRST_MODULE_TYPE];
            description->output_name = reflection_string(reflector, written ? written : "");
        }
        description->is_block = type->structure->is_block;
        description->index = reflector->structs.count;
        VECTOR_PUSH(reflector->arena, &reflector->structs, description);
        break;
    case TYPE_IMAGE:
        describe_image(description, type);
        break;
    default:
        break;
    }
}

const swz_type *describe_type(Reflector *reflector, const Type *type, LayoutRules rules) {
    static const uint8_t kinds[SIMPLE_TYPE_COUNT] = {
        [TYPE_SCALAR] = SWZ_TYPE_SCALAR,     [TYPE_VECTOR] = SWZ_TYPE_VECTOR,
        [TYPE_MATRIX] = SWZ_TYPE_MATRIX,     [TYPE_ARRAY] = SWZ_TYPE_ARRAY,
        [TYPE_STRUCT] = SWZ_TYPE_STRUCT,     [TYPE_POINTER] = SWZ_TYPE_POINTER,
        [TYPE_IMAGE] = SWZ_TYPE_IMAGE,       [TYPE_SAMPLER] = SWZ_TYPE_SAMPLER,
        [TYPE_LONG_VECTOR] = SWZ_TYPE_VECTOR};
    if (is_block(type))
        rules = (LayoutRules){type->structure->packing, false};
    if (is_block(type) && type->structure->is_wrapper)
        return describe_type(reflector, member_of(type, 0)->type, rules);
    if (type->kind == TYPE_COUNTER)
        type = U32_TYPE;
    if (type->kind == TYPE_ATOMIC)
        type = scalar_type(type->scalar);
    rules.is_row_major &= rules.packing && type->contains & CONTAINS_MATRIX;
    uint64_t key = (uint64_t)type->id << 16 | (uint64_t)rules.packing << 8 | rules.is_row_major;
    uint32_t known = map_get(&reflector->described_types, key);
    if (known)
        return reflector->described.items[known - 1].description;

    swz_type *description = reflection_allocate(reflector, sizeof *description);
    VECTOR_PUSH(reflector->arena, &reflector->described, (Described){type, rules, description});
    map_add(reflector->arena, &reflector->described_types, key, reflector->described.count);
    description->kind = kinds[type->kind];
    description->scalar = public_scalar(type->scalar);
    description->rows = type->rows;
    description->columns = type->columns;
    description->length_id = SWZ_NONE;
    description->is_depth = (type->image.shape & SHAPE_DEPTH) != 0;
    if (rules.packing) {
        Layout layout = layout_of(type, rules);
        description->size = layout.size;
        if (type->kind == TYPE_ARRAY || type->kind == TYPE_MATRIX)
            description->stride = layout.stride;
    }
    describe_parts(reflector, description, type, rules);
    return description;
}
