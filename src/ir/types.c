#include "ir/types.h"

#include "ir/ir.h"

#include <math.h>

#define SIMPLE(type_kind, contained) \
    [type_kind] = {                  \
        .kind = (type_kind), .scalar = SCALAR_NONE, .id = (type_kind), .contains = (contained)}

const Type SIMPLE_TYPES[SIMPLE_TYPE_COUNT] = {
    SIMPLE(TYPE_ERROR, 0),
    SIMPLE(TYPE_VOID, 0),
    SIMPLE(TYPE_STRING, 0),
    SIMPLE(TYPE_ACCELERATION_STRUCTURE, CONTAINS_RESOURCE),
    SIMPLE(TYPE_COUNTER, CONTAINS_RESOURCE),
    SIMPLE(TYPE_RAY_QUERY, CONTAINS_RAY_OBJECT),
    SIMPLE(TYPE_HIT_OBJECT, CONTAINS_RAY_OBJECT),
    SIMPLE(TYPE_HIT_OBJECT_NV, CONTAINS_RAY_OBJECT),
};

// clang-format off
#define ONE_SHAPE(s, c, r) {                                              \
    .kind = (c) > 1 ? TYPE_MATRIX : (r) > 1 ? TYPE_VECTOR : TYPE_SCALAR, \
    .scalar = (s), .rows = (r), .columns = (c),                         \
    .id = SIMPLE_TYPE_COUNT + (s) * 16 + ((c) - 1) * 4 + (r) - 1,       \
    .contains = BIT(s) | ((c) > 1 ? CONTAINS_MATRIX : 0),               \
}
#define ALL_ROWS(s, c) {ONE_SHAPE(s, c, 1), ONE_SHAPE(s, c, 2), ONE_SHAPE(s, c, 3), ONE_SHAPE(s, c, 4)}
#define ALL_SHAPES(s) [s] = {ALL_ROWS(s, 1), ALL_ROWS(s, 2), ALL_ROWS(s, 3), ALL_ROWS(s, 4)}
// clang-format on

const Type NUMERIC_TYPES[SCALAR_COUNT][4][4] = {
    ALL_SHAPES(SCALAR_BOOL),  ALL_SHAPES(SCALAR_I8),     ALL_SHAPES(SCALAR_U8),
    ALL_SHAPES(SCALAR_I16),   ALL_SHAPES(SCALAR_U16),    ALL_SHAPES(SCALAR_I32),
    ALL_SHAPES(SCALAR_U32),   ALL_SHAPES(SCALAR_I64),    ALL_SHAPES(SCALAR_U64),
    ALL_SHAPES(SCALAR_BF16),  ALL_SHAPES(SCALAR_F16),    ALL_SHAPES(SCALAR_F32),
    ALL_SHAPES(SCALAR_F64),   ALL_SHAPES(SCALAR_E5M2),   ALL_SHAPES(SCALAR_E4M3),
    ALL_SHAPES(SCALAR_E3M2),  ALL_SHAPES(SCALAR_E2M3),   ALL_SHAPES(SCALAR_E2M1),
    ALL_SHAPES(SCALAR_UE8M0), ALL_SHAPES(SCALAR_MXINT8),
};

FloatFormat float_format(Scalar scalar) {
    static const FloatFormat formats[SCALAR_COUNT] = {
        [SCALAR_BF16] = {8, 7, FLOAT_IEEE},    [SCALAR_F16] = {5, 10, FLOAT_IEEE},
        [SCALAR_F32] = {8, 23, FLOAT_IEEE},    [SCALAR_F64] = {11, 52, FLOAT_IEEE},
        [SCALAR_E5M2] = {5, 2, FLOAT_IEEE},    [SCALAR_E4M3] = {4, 3, FLOAT_ONE_NAN},
        [SCALAR_E3M2] = {3, 2, FLOAT_FINITE},  [SCALAR_E2M3] = {2, 3, FLOAT_FINITE},
        [SCALAR_E2M1] = {2, 1, FLOAT_FINITE},  [SCALAR_UE8M0] = {8, 0, FLOAT_SCALE},
        [SCALAR_MXINT8] = {1, 6, FLOAT_FIXED},
    };
    return formats[scalar];
}

double largest_float(Scalar scalar) {
    FloatFormat format = float_format(scalar);
    uint64_t overflowed = float_encode(INFINITY, format);
    double beyond = float_decode(overflowed, format);
    return isfinite(beyond) ? beyond : float_decode(overflowed - 1, format);
}

Scalar format_scalar(Format format) {
    static const uint8_t scalars[] = {
        SCALAR_NONE,
#define FORMAT(identifier, name, scalar, spirv, is_in_es) SCALAR_##scalar,
#include "ir/formats.def"
#undef FORMAT
    };
    return (Scalar)scalars[format];
}

uint32_t scalar_total(const Type *type) {
    if (type->kind == TYPE_ARRAY)
        return saturate_u32((uint64_t)type->length * scalar_total(type->element));
    if (is_long_vector(type))
        return type->length;
    if (type->kind != TYPE_STRUCT)
        return max_u32(component_count(type), 1);
    uint64_t total = 0;
    for (uint32_t i = 0; i < type->length; i++)
        total += scalar_total(member_of(type, i)->type);
    return saturate_u32(total);
}

bool has_array_longer_than(const Type *type, uint32_t length) {
    if (type->kind == TYPE_ARRAY)
        return (type->length > length && !type->size) ||
               has_array_longer_than(type->element, length);
    bool may_hold = type->kind == TYPE_STRUCT && type->contains & CONTAINS_ARRAY;
    for (uint32_t i = 0; may_hold && i < type->length; i++) {
        if (has_array_longer_than(member_of(type, i)->type, length))
            return true;
    }
    return false;
}

static bool has_parameters(const Type *type) {
    return type->kind == TYPE_COOPERATIVE_MATRIX || type->kind == TYPE_TENSOR_LAYOUT ||
           type->kind == TYPE_TENSOR_VIEW || type->kind == TYPE_INTRINSIC ||
           type->kind == TYPE_TENSOR;
}

static uint32_t packed_image(Image image) {
    return (uint32_t)image.access << 24 | (uint32_t)image.shape << 16 | (uint32_t)image.usage << 8 |
           image.format;
}

static bool same_type_key(const Type *a, const Type *b) {
    if (a->kind != b->kind || a->scalar != b->scalar || a->length != b->length ||
        a->size != b->size || packed_image(a->image) != packed_image(b->image) ||
        (a->contains ^ b->contains) & CONTAINS_HANDLE)
        return false;
    return has_parameters(a) ? same_words(a->parameters, b->parameters, a->length)
                             : a->element == b->element;
}

static Type *add_type(Module *module, const Type *model) {
    Type *type = arena_copy(module->arena, model, sizeof *model);
    type->id = FIRST_MODULE_TYPE + module->types.count;
    VECTOR_PUSH(module->arena, &module->types, type);
    return type;
}

static const Type *intern_type(Module *module, Type key) {
    uint64_t state =
        hash_add((uint64_t)packed_image(key.image) << 16 | (uint64_t)key.scalar << 8 | key.kind,
                 (uint64_t)key.size << 32 | key.length);
    if (has_parameters(&key))
        state = hash_words(state, key.parameters, key.length);
    else if (key.element)
        state = hash_add(state, key.element->id);
    uint32_t hash = hash_finish(state);

    for (Probe probe = table_probe(&module->type_table, hash); probe_next(&probe);) {
        if (same_type_key(module->types.items[probe.value - 1], &key))
            return module->types.items[probe.value - 1];
    }
    if (has_parameters(&key))
        key.parameters = arena_copy(module->arena, key.parameters, key.length * sizeof(Value));
    const Type *type = add_type(module, &key);
    table_insert(module->arena, &module->type_table, hash, module->types.count);
    return type;
}

const Type *array_type(Module *module, const Type *element, uint32_t length, Value size) {
    uint32_t contains = element->contains | CONTAINS_ARRAY;
    contains |= length == 0 ? CONTAINS_UNSIZED_ARRAY : 0;
    contains |= size ? CONTAINS_SPECIALIZED_ARRAY : 0;
    return intern_type(module, (Type){.kind = TYPE_ARRAY,
                                      .scalar = SCALAR_NONE,
                                      .contains = contains,
                                      .length = length,
                                      .size = size,
                                      .depth = (uint16_t)(element->depth + 1),
                                      .weight = element->weight,
                                      .element = element});
}

// Those of one length lie side by side, one for each scalar, so that with_scalar needs no module.
const Type *long_vector_type(Module *module, TypeKind kind, Scalar scalar, uint32_t length,
                             Value size) {
    uint64_t key = (uint64_t)size << 32 | length << 1 | (kind == TYPE_LONG_VECTOR);
    uint32_t known = map_get(&module->long_vector_types, key);
    if (known)
        return module->types.items[known - 1] + scalar;
    map_add(module->arena, &module->long_vector_types, key, module->types.count + 1);
    uint32_t contains =
        CONTAINS_LONG_VECTOR | (kind == TYPE_COOPERATIVE_VECTOR ? CONTAINS_COOPERATIVE : 0);
    Type *family = NEW_ARRAY(module->arena, Type, SCALAR_COUNT);
    for (uint32_t i = 0; i < SCALAR_COUNT; i++) {
        family[i] = (Type){.kind = (uint8_t)kind,
                           .scalar = (uint8_t)i,
                           .id = FIRST_MODULE_TYPE + module->types.count,
                           .contains = contains | scalar_type(i)->contains,
                           .length = length,
                           .size = size};
        VECTOR_PUSH(module->arena, &module->types, &family[i]);
    }
    return &family[scalar];
}

const Type *with_innermost(Module *module, const Type *type, const Type *innermost) {
    if (type->kind != TYPE_ARRAY)
        return innermost;
    const Type *element = with_innermost(module, type->element, innermost);
    return array_type(module, element, type->length, type->size);
}

const Type *buffer_type(Module *module, const Type *block, uint32_t space) {
    return intern_type(module, (Type){.kind = TYPE_BUFFER,
                                      .scalar = SCALAR_NONE,
                                      .contains = CONTAINS_RESOURCE,
                                      .length = space,
                                      .element = block});
}

const Type *pointer_type(Module *module, const Type *block) {
    block->structure->is_referred_to = true;
    return intern_type(module, (Type){.kind = TYPE_POINTER,
                                      .scalar = SCALAR_NONE,
                                      .contains = CONTAINS_POINTER,
                                      .element = block});
}

const Type *atomic_type(Module *module, Scalar scalar) {
    return intern_type(module, (Type){.kind = TYPE_ATOMIC,
                                      .scalar = (uint8_t)scalar,
                                      .contains = CONTAINS_ATOMIC | BIT(scalar)});
}

const Type *packed_vector_type(Module *module, const Type *vector) {
    Type packed = *vector;
    packed.element = vector;
    return intern_type(module, packed);
}

const Type *place_type(Module *module, const Type *element, uint32_t kind) {
    return intern_type(
        module,
        (Type){.kind = TYPE_PLACE, .scalar = SCALAR_NONE, .length = kind, .element = element});
}

const Type *image_type(Module *module, TypeKind kind, Scalar scalar, Image image) {
    return intern_type(module, (Type){.kind = (uint8_t)kind,
                                      .scalar = (uint8_t)scalar,
                                      .contains = CONTAINS_RESOURCE,
                                      .image = image});
}

const Type *handle_type(Module *module, const Type *image, Format format, uint32_t traits) {
    static_assert(TRAITS_OF_HANDLES / TRAIT_READ_ONLY <= UINT8_MAX, "they fit Image.access");
    Image kind = {image->image.shape, image->image.usage, (uint8_t)format,
                  (uint8_t)(traits / TRAIT_READ_ONLY)};
    return intern_type(module, (Type){.kind = TYPE_IMAGE,
                                      .scalar = image->scalar,
                                      .contains = CONTAINS_HANDLE,
                                      .image = kind});
}

const Type *parameterized_type(Module *module, TypeKind kind, Scalar scalar,
                               const Value *parameters, uint32_t count) {
    uint32_t contains = kind == TYPE_TENSOR ? CONTAINS_RESOURCE : CONTAINS_COOPERATIVE;
    contains |= kind == TYPE_COOPERATIVE_MATRIX ? BIT(scalar) : 0;
    return intern_type(module, (Type){.kind = (uint8_t)kind,
                                      .scalar = (uint8_t)scalar,
                                      .contains = contains,
                                      .length = count,
                                      .parameters = parameters});
}

const Type *pair_type(Module *module, const Type *first, const Type *second) {
    uint64_t key = (uint64_t)first->id << 32 | second->id;
    uint32_t known = map_get(&module->pair_types, key);
    if (known)
        return module->types.items[known - 1];
    Member *members = NEW_ARRAY(module->arena, Member, 2);
    members[0].type = first;
    members[1].type = second;
    Type *pair = struct_type_create(module, 0);
    struct_type_define(pair, members, 2);
    map_add(module->arena, &module->pair_types, key, module->types.count);
    return pair;
}

Type *struct_type_create(Module *module, Name name) {
    Structure *structure = NEW(module->arena, Structure);
    structure->name = name;
    Type model = {.kind = TYPE_STRUCT, .scalar = SCALAR_NONE, .structure = structure};
    return add_type(module, &model);
}

void struct_type_define(Type *type, Member *members, uint32_t count) {
    type->structure->members = members;
    type->length = count;
    type->contains = CONTAINS_STRUCT;
    type->weight = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Type *member = members[i].type;
        type->contains |= member->contains;
        type->depth = (uint16_t)max_u32(type->depth, member->depth + 1u);
        type->weight = saturate_u32((uint64_t)type->weight + member->weight + 1);
    }
}
