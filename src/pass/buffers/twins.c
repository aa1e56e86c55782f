// The twins of scalars, vectors, matrices and arrays, and the search for one that fits.
//
// The search starts from the source's own type. Each time that a twin is too demanding for its
// offset or too large for its room, it asks for one that is aligned to less.

#include "pass/buffers/twins.h"

enum {
    ANY_ALIGNMENT = 1 << 30
};

// What a twin is asked to be besides.
typedef enum TwinVariant {
    VARIANT_PLAIN,
    VARIANT_CLOSED,
} TwinVariant;

Twin *keep_twin(const TwinMaker *maker, Twin twin) {
    return arena_copy(maker->module->arena, &twin, sizeof twin);
}

TwinRequest part_request(const TwinMaker *maker, TwinRequest whole, uint32_t index) {
    TwinRequest part = {part_type(whole.type, index), whole.rules, whole.is_atomic};
    if (whole.type->kind == TYPE_STRUCT) {
        part.rules = member_rules(whole.rules, member_of(whole.type, index));
        part.is_atomic = maker->usage & USAGE_ATOMIC_MEMBERS &&
                         map_get(&maker->atomic_members, member_key(whole.type, index));
    }
    part.rules.is_row_major &= (part.type->contains & CONTAINS_MATRIX) != 0;
    return part;
}

void align_aggregate(const TwinMaker *maker, Twin *twin) {
    if (maker->scheme->packing == PACKING_STD140)
        twin->rounding = scheme_has(maker, SCHEME_REGISTERS) ? 16 : max_u32(twin->rounding, 16);
    if (maker->scheme->packing == PACKING_STD140 || scheme_has(maker, SCHEME_STRICT))
        twin->alignment = max_u32(twin->alignment, 16);
}

// Scalars and vectors

static Twin leaf_twin(const TwinMaker *maker, const Type *source, const Type *type) {
    Layout layout = layout_of(type, (LayoutRules){(uint8_t)maker->scheme->packing, false});
    if (is_packed_vector(type))
        layout.alignment = layout.stride;
    else if (scheme_has(maker, SCHEME_PACKED_VECTORS))
        layout.size = layout.alignment;
    return (Twin){.kind = type == source              ? TWIN_SAME
                          : type->kind == TYPE_ATOMIC ? TWIN_ATOMIC
                                                      : TWIN_CONVERTED,
                  .type = type,
                  .alignment = layout.alignment,
                  .size = layout.size,
                  .rounding =
                      scheme_has(maker, SCHEME_REGISTERS) ? layout.stride : layout.alignment,
                  .extent = layout.size};
}

static const Type *storable_type(const TwinMaker *maker, const Type *type) {
    bool is_bool = type->scalar == SCALAR_BOOL && !scheme_has(maker, SCHEME_BOOLS);
    return is_bool ? with_scalar(type, SCALAR_U32) : type;
}

static const Twin *scalar_twin(TwinMaker *maker, TwinRequest request) {
    const Type *type = request.type;
    if (type->kind == TYPE_SCALAR)
        type = request.is_atomic ? atomic_type(maker->module, type->scalar)
                                 : storable_type(maker, type);
    return keep_twin(maker, leaf_twin(maker, request.type, type));
}

// NULL if it has to be an array.
static const Twin *vector_twin(TwinMaker *maker, TwinRequest request, uint32_t limit) {
    if (request.is_atomic)
        return NULL;
    const Type *type = storable_type(maker, request.type);
    Twin twin = leaf_twin(maker, request.type, type);
    bool can_pack = scheme_has(maker, SCHEME_PACKED_VECTORS) && scalar_bits(type->scalar) < 64;
    bool spills = twin.size > type->rows * scalar_bits(type->scalar) / 8 &&
                  maker->usage & USAGE_STORES_TRIPLES;
    if (twin.alignment <= limit && !spills)
        return keep_twin(maker, twin);
    if (!can_pack)
        return NULL;
    return keep_twin(maker,
                     leaf_twin(maker, request.type, packed_vector_type(maker->module, type)));
}

// Arrays and matrices

static bool can_be_column(const TwinMaker *maker, const Type *type) {
    // A compiler may step two registers for a column of doubles, though one holds it.
    if (scheme_has(maker, SCHEME_REGISTERS) && type == vector_type(SCALAR_F64, 2))
        return false;
    return type->kind == TYPE_VECTOR && is_float(type->scalar) && !is_packed_vector(type);
}

// An array of `element`, or a matrix if it can be. NULL unless that has the stride.
static Twin *repeat_twin(TwinMaker *maker, const Type *source, const Twin *element,
                         uint32_t stride) {
    if (!element)
        return NULL;
    bool is_matrix = source->kind == TYPE_MATRIX && can_be_column(maker, element->type);
    Twin twin = {TWIN_ELEMENTS, .alignment = element->alignment, .rounding = element->rounding,
                 .inner = element};
    if (!is_matrix || !scheme_has(maker, SCHEME_STRICT))
        align_aggregate(maker, &twin);
    if (round_up(element->extent, twin.rounding) != stride ||
        round_up(element->size, twin.alignment) != stride ||
        (!is_matrix && scheme_has(maker, SCHEME_NO_ARRAYS)))
        return NULL;

    uint32_t count = part_count(source);
    twin.type = is_matrix ? numeric_type(source->scalar, count, element->type->rows)
                          : array_type(maker->module, element->type, count, source->size);
    twin.kind = twin.type == source && element->kind == TWIN_SAME ? TWIN_SAME : TWIN_ELEMENTS;
    twin.size = twin.extent = saturate_u32((uint64_t)stride * count);
    bool is_scalar_packed = maker->scheme->packing == PACKING_SCALAR;
    if (count && (is_scalar_packed || scheme_has(maker, SCHEME_REGISTERS)))
        twin.extent -= stride - element->extent;
    if (is_scalar_packed)
        twin.size = twin.extent;
    return keep_twin(maker, twin);
}

// A twin of an element that takes all of its stride.
static const Twin *padded_twin(TwinMaker *maker, TwinRequest request, uint32_t limit,
                               uint32_t stride) {
    const Type *type = request.type;
    if (type->kind == TYPE_STRUCT)
        return struct_twin(maker, request, limit, stride);
    if (is_scalar_or_vector(type) && !(maker->usage & USAGE_WRITTEN) && stride <= limit) {
        uint32_t rows = stride / (scalar_bits(type->scalar) / 8);
        if ((rows == 2 || rows == 4) && rows > type->rows) {
            const Type *wide = storable_type(maker, vector_type(type->scalar, rows));
            Twin *twin = keep_twin(maker, leaf_twin(maker, type, wide));
            twin->kind = TWIN_WIDENED;
            return twin;
        }
    }
    return wrapped_twin(maker, request, limit, stride);
}

static const Twin *folded_twin(TwinMaker *maker, const Type *array, uint32_t stride) {
    if (array->kind != TYPE_ARRAY || array->element->kind != TYPE_SCALAR || stride != 4 ||
        scalar_bits(array->element->scalar) != 32 || array->size || array->length == 0 ||
        maker->usage & USAGE_WRITTEN)
        return NULL;
    const Type *row = storable_type(maker, vector_type(array->element->scalar, 4));
    const Twin *rows =
        plain_twin(maker, array_type(maker->module, row, (array->length + 3) / 4, 0));
    if (!rows)
        return NULL;
    Twin *twin = keep_twin(maker, *rows);
    twin->kind = TWIN_FOLDED;
    return twin;
}

// For an array, a matrix by columns, or a vector.
static const Twin *sequence_twin(TwinMaker *maker, TwinRequest request, uint32_t limit,
                                 TwinVariant variant) {
    uint32_t stride = layout_of(request.type, request.rules).stride;
    TwinRequest part = part_request(maker, request, 0);
    uint32_t alignment = min_u32(limit, alignment_of_offset(stride));
    const Twin *twin = NULL;
    if (variant == VARIANT_PLAIN)
        twin = repeat_twin(maker, request.type, fit_twin(maker, part, alignment, stride), stride);
    if (!twin)
        twin =
            repeat_twin(maker, request.type, padded_twin(maker, part, alignment, stride), stride);
    return twin ? twin : folded_twin(maker, request.type, stride);
}

static const Twin *row_major_twin(TwinMaker *maker, TwinRequest request, uint32_t limit,
                                  TwinVariant variant) {
    TwinRequest transposed = {transposed_type(request.type), {request.rules.packing, false}, false};
    const Twin *rows = sequence_twin(maker, transposed, limit, variant);
    bool can_say = scheme_has(maker, SCHEME_ROW_MAJOR);
    // The mark would also transpose any other matrix in its place.
    if (!rows || (can_say && rows->kind != TWIN_SAME && rows->type->kind == TYPE_MATRIX))
        return NULL;
    Twin *twin = keep_twin(maker, *rows);
    bool is_same = can_say && rows->kind == TWIN_SAME;
    twin->kind = is_same ? TWIN_SAME : TWIN_TRANSPOSED;
    twin->type = is_same ? request.type : rows->type;
    twin->inner = rows;
    return twin;
}

// The search

static const Twin *make_twin(TwinMaker *maker, TwinRequest request, uint32_t limit,
                             TwinVariant variant) {
    switch (request.type->kind) {
    case TYPE_VECTOR: {
        const Twin *twin = vector_twin(maker, request, limit);
        return twin ? twin : sequence_twin(maker, request, limit, variant);
    }
    case TYPE_MATRIX:
        if (request.rules.is_row_major)
            return row_major_twin(maker, request, limit, variant);
        return sequence_twin(maker, request, limit, variant);
    case TYPE_ARRAY:
        return sequence_twin(maker, request, limit, variant);
    case TYPE_STRUCT:
        return struct_twin(maker, request, limit, 0);
    default:
        return scalar_twin(maker, request);
    }
}

static const Twin *twin_within(TwinMaker *maker, TwinRequest request, uint32_t limit) {
    uint32_t manner = maker->scheme_index << 16 | maker->usage << 10 | lowest_bit(limit) << 4 |
                      (uint32_t)request.rules.packing << 2 |
                      (uint32_t)request.rules.is_row_major << 1 | request.is_atomic;
    uint64_t key = (uint64_t)request.type->id << 32 | manner;
    uint32_t place = map_get(&maker->known, key);
    if (place)
        return maker->twins.items[place - 1];
    const Twin *twin = make_twin(maker, request, limit, VARIANT_PLAIN);
    twin = twin && twin->alignment <= limit ? twin : NULL;
    VECTOR_PUSH(maker->module->arena, &maker->twins, twin);
    map_add(maker->module->arena, &maker->known, key, maker->twins.count);
    return twin;
}

const Twin *fit_twin(TwinMaker *maker, TwinRequest request, uint32_t alignment, uint32_t room) {
    Twin least = {.alignment = 1};
    if (request.type->depth)
        align_aggregate(maker, &least);
    if (least.alignment > alignment)
        return NULL;
    const Twin *twin = twin_within(maker, request, ANY_ALIGNMENT);
    while (twin && (twin->alignment > alignment || twin->size > room)) {
        uint32_t limit = min_u32(alignment, twin->alignment / 2);
        twin = limit >= least.alignment ? twin_within(maker, request, limit) : NULL;
    }
    return twin;
}

const Twin *close_twin(TwinMaker *maker, TwinRequest request, const Twin *open) {
    if (request.type->kind == TYPE_STRUCT)
        return struct_twin(maker, request, open->alignment, open->size);
    return make_twin(maker, request, open->alignment, VARIANT_CLOSED);
}

const Twin *plain_twin(TwinMaker *maker, const Type *type) {
    TwinRequest request = {type, {PACKING_STD430, false}, false};
    if (type->kind != TYPE_ARRAY)
        return twin_within(maker, request, ANY_ALIGNMENT);
    return repeat_twin(maker, type, plain_twin(maker, type->element),
                       layout_of(type, request.rules).stride);
}

// Memory without a layout

static const Twin *atomic_struct_twin(TwinMaker *maker, TwinRequest request) {
    const Type *type = request.type;
    Arena *arena = maker->module->arena;
    Twin twin = {TWIN_SAME, type, .parts = NEW_ARRAY(arena, TwinPart, type->length)};
    Structure model = *type->structure;
    model.members = arena_copy(arena, model.members, type->length * sizeof(Member));
    model.original = type;
    for (uint32_t i = 0; i < type->length; i++) {
        twin.parts[i] = (TwinPart){atomic_twin(maker, part_request(maker, request, i)), i};
        model.members[i].type = twin.parts[i].twin->type;
        if (twin.parts[i].twin->kind != TWIN_SAME)
            twin.kind = TWIN_MEMBERS;
    }
    if (twin.kind != TWIN_SAME)
        twin.type = intern_twin_struct(maker, model, type->length);
    return keep_twin(maker, twin);
}

const Twin *atomic_twin(TwinMaker *maker, TwinRequest request) {
    const Type *type = request.type;
    if (type->kind == TYPE_STRUCT)
        return atomic_struct_twin(maker, request);
    if (type->kind == TYPE_SCALAR && request.is_atomic)
        return scalar_twin(maker, request);
    Twin twin = {TWIN_SAME, .type = type};
    if (type->kind == TYPE_ARRAY || (is_numeric(type) && request.is_atomic)) {
        twin.inner = atomic_twin(maker, part_request(maker, request, 0));
        twin.type = array_type(maker->module, twin.inner->type, part_count(type), type->size);
        twin.kind = twin.type == type ? TWIN_SAME : TWIN_ELEMENTS;
    }
    return keep_twin(maker, twin);
}
