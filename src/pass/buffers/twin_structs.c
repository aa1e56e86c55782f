// The twins of structs. Each member gets a twin that fits its offset, or else is spread over
// several members. What gaps the target would not leave by itself are then marked or filled.

#include "base/text.h"
#include "pass/buffers/twins.h"

#include <stdlib.h>

enum {
    // In scalars. A run-time index has to read all of a spread array, so words serve a longer one
    // better, where they can be had.
    LARGEST_SPREAD_ARRAY = 32,
    MOST_SPREAD_MEMBERS = 1024,
};

// A part of the source's struct, and where it lies.
typedef struct TwinField {
    TwinRequest request;
    Member member;
    uint32_t offset;
    uint32_t room;
    TwinPart *part; // which is told what becomes of it
} TwinField;

typedef struct StructDraft {
    TwinMaker *maker;
    uint32_t limit;
    uint32_t contains;        // of the source's type
    VECTOR(TwinField) fields; // in the order of their offsets, none of them spread
    bool is_changed;          // some member has another type or index than in the source
    bool is_marked;           // the target is told the offsets

    VECTOR(Member) members;
    Twin whole; // of the members so far
} StructDraft;

// Fields

static Name suffixed_name(Module *module, Name name, const char *suffix) {
    Text text = text_create(module->arena);
    text_append(&text, name_text(&module->names, name));
    text_append(&text, "_");
    text_append(&text, suffix);
    return intern_string(&module->names, text_string(&text));
}

static Name numbered_name(Module *module, Name name, uint32_t number) {
    char digits[12] = {0};
    char *first = digits + sizeof digits - 1;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    return suffixed_name(module, name, first);
}

static int compare_field_offsets(const void *a, const void *b) {
    uint32_t first = ((const TwinField *)a)->offset;
    uint32_t second = ((const TwinField *)b)->offset;
    return (first > second) - (first < second);
}

// The parts of a composite, in the order of their offsets. `parts` stays in the source's order.
static TwinField *list_twin_fields(StructDraft *draft, const TwinField *whole, TwinPart *parts) {
    const Type *type = whole->request.type;
    uint32_t count = part_count(type);
    uint32_t stride = type->kind == TYPE_STRUCT ? 0 : layout_of(type, whole->request.rules).stride;
    TwinField *fields = arena_array(draft->maker->module->arena, count, sizeof *fields);
    bool is_sorted = true;
    for (uint32_t i = 0, end = 0; i < count; i++) {
        TwinField *field = &fields[i];
        *field =
            (TwinField){part_request(draft->maker, whole->request, i),
                        stride ? whole->member : *member_of(type, i), i * stride, 0, &parts[i]};
        if (!stride)
            field->offset = place_member(
                &field->member, layout_of(field->request.type, field->request.rules), &end);
        field->offset += whole->offset;
        is_sorted &= i == 0 || fields[i - 1].offset < field->offset;
    }
    if (!is_sorted)
        qsort(fields, count, sizeof *fields, compare_field_offsets);
    draft->is_changed |= !is_sorted;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t end = i + 1 < count ? fields[i + 1].offset : (uint64_t)whole->offset + whole->room;
        fields[i].room = saturate_u32(end - fields[i].offset);
    }
    return fields;
}

static bool can_spread(const StructDraft *draft, const Type *type) {
    if (type->kind == TYPE_STRUCT)
        return true;
    if (draft->maker->usage & USAGE_WRITTEN || draft->fields.count > MOST_SPREAD_MEMBERS)
        return false;
    if (type->kind != TYPE_ARRAY)
        return type->kind == TYPE_VECTOR || type->kind == TYPE_MATRIX;
    bool must = scheme_has(draft->maker, SCHEME_NO_ARRAYS);
    return type->length && !type->size &&
           scalar_total(type) <= (must ? MOST_SPREAD_MEMBERS : LARGEST_SPREAD_ARRAY);
}

static bool add_twin_field(StructDraft *draft, const TwinField *field);

static bool spread_field(StructDraft *draft, TwinField whole) {
    static const char components[4][2] = {"x", "y", "z", "w"};
    TwinMaker *maker = draft->maker;
    Module *module = maker->module;
    const Type *type = whole.request.type;
    Twin *twin = keep_twin(maker, (Twin){.kind = TWIN_SPREAD});
    whole.part->twin = twin;
    if (type->kind == TYPE_MATRIX && whole.request.rules.is_row_major) {
        whole.part->twin = keep_twin(maker, (Twin){TWIN_TRANSPOSED, .inner = twin});
        whole.request.type = type = transposed_type(type);
        whole.request.rules.is_row_major = false;
    }
    twin->parts = NEW_ARRAY(module->arena, TwinPart, part_count(type));
    TwinField *fields = list_twin_fields(draft, &whole, twin->parts);
    for (uint32_t i = 0; i < part_count(type); i++) {
        Member *member = &fields[i].member;
        Name outer = whole.member.name;
        member->name = type->kind == TYPE_STRUCT
                           ? suffixed_name(module, outer, name_text(&module->names, member->name))
                       : type->kind == TYPE_VECTOR ? suffixed_name(module, outer, components[i])
                                                   : numbered_name(module, outer, i);
        member->attributes.traits |= whole.member.attributes.traits;
        if (!add_twin_field(draft, &fields[i]))
            return false;
    }
    return true;
}

static bool add_twin_field(StructDraft *draft, const TwinField *field) {
    uint32_t alignment = min_u32(draft->limit, alignment_of_offset(field->offset));
    const Twin *twin = fit_twin(draft->maker, field->request, alignment, field->room);
    draft->is_changed |= !twin || twin->kind != TWIN_SAME;
    if (!twin)
        return can_spread(draft, field->request.type) && spread_field(draft, *field);
    field->part->twin = twin;
    VECTOR_PUSH(draft->maker->module->arena, &draft->fields, *field);
    return true;
}

// Members

// Where the target puts a member after one that goes to `end`.
static uint32_t natural_offset(const TwinMaker *maker, const Twin *twin, uint32_t end) {
    uint32_t offset = saturate_u32(round_up(end, twin->rounding));
    if (scheme_has(maker, SCHEME_REGISTERS) && offset % 16 + twin->extent > 16)
        offset = saturate_u32(round_up(offset, 16));
    return offset;
}

static bool has_natural_offsets(const StructDraft *draft) {
    for (uint32_t i = 0, end = 0; i < draft->fields.count; i++) {
        const TwinField *field = &draft->fields.items[i];
        if (natural_offset(draft->maker, field->part->twin, end) != field->offset)
            return false;
        end = field->offset + field->part->twin->extent;
    }
    return true;
}

static void add_twin_member(StructDraft *draft, Member member, const Twin *twin, uint32_t offset) {
    member.type = twin->type;
    // The original may also pass between stages, and the twin never does.
    member.attributes.built_in = BUILT_IN_NONE;
    member.attributes.filled &=
        (uint16_t) ~(BIT(SLOT_OFFSET) | BIT(SLOT_ALIGN) | BIT(SLOT_LOCATION) | BIT(SLOT_INDEX));
    bool is_natural = natural_offset(draft->maker, twin, draft->whole.extent) == offset;
    if (draft->is_marked && !(is_natural && scheme_has(draft->maker, SCHEME_PACKINGS)))
        set_slot(&member.attributes, SLOT_OFFSET, offset);
    if (!scheme_has(draft->maker, SCHEME_ROW_MAJOR) || !(twin->type->contains & CONTAINS_MATRIX))
        member.attributes.traits &= ~(uint32_t)TRAIT_ROW_MAJOR;
    VECTOR_PUSH(draft->maker->module->arena, &draft->members, member);
    Twin *whole = &draft->whole;
    whole->alignment = max_u32(whole->alignment, twin->alignment);
    whole->rounding = max_u32(whole->rounding, twin->rounding);
    whole->size = saturate_u32((uint64_t)offset + twin->size);
    whole->extent = saturate_u32((uint64_t)offset + twin->extent);
}

// The largest piece of a gap that one member can fill.
static const Type *padding_type(const StructDraft *draft, uint32_t offset, uint32_t gap) {
    const TwinMaker *maker = draft->maker;
    uint32_t alignment = min_u32(draft->limit, alignment_of_offset(offset));
    uint32_t unit = min_u32(min_u32(alignment, 4), BIT(highest_bit(gap)));
    Scalar narrow = draft->contains & BIT(SCALAR_F16) ? SCALAR_F16 : SCALAR_U16;
    const Type *type = scalar_type(unit == 4 ? SCALAR_U32 : unit == 2 ? narrow : SCALAR_U8);
    if (draft->is_marked || (unit < 4 && unit < draft->limit))
        return type;
    if (maker->scheme->packing == PACKING_STD140) {
        unit = min_u32(min_u32(alignment, 16), BIT(highest_bit(gap)));
        type = unit > 4 ? vector_type(SCALAR_U32, unit / 4) : type;
        if (unit < 16)
            return type;
    }
    return gap / unit > 1 ? array_type(maker->module, type, gap / unit, 0) : type;
}

static void add_padding(StructDraft *draft, const Member *neighbor, uint32_t end) {
    Module *module = draft->maker->module;
    uint32_t offset = draft->whole.size;
    Name name = numbered_name(module, intern_string(&module->names, "padding"), offset);
    Member member = {.name = name,
                     .position = neighbor->position,
                     .attributes.traits = neighbor->attributes.traits & TRAITS_MEMORY};
    const Twin *twin = plain_twin(draft->maker, padding_type(draft, offset, end - offset));
    add_twin_member(draft, member, twin, offset);
    draft->is_changed = true;
}

// Whether the field's twin ends in padding, of which a target may or may not use the rest.
static bool must_close(const StructDraft *draft, uint32_t index, uint32_t size) {
    const TwinField *field = &draft->fields.items[index];
    const Twin *twin = field->part->twin;
    if (draft->is_marked || twin->extent == twin->size)
        return false;
    if (index + 1 == draft->fields.count)
        return size != 0;
    return natural_offset(draft->maker, field[1].part->twin, field->offset + twin->extent) !=
           field[1].offset;
}

static bool add_twin_members(StructDraft *draft, uint32_t size) {
    TwinMaker *maker = draft->maker;
    for (uint32_t i = 0; i < draft->fields.count; i++) {
        const TwinField *field = &draft->fields.items[i];
        TwinPart *part = field->part;
        if (must_close(draft, i, size)) {
            part->twin = close_twin(maker, field->request, part->twin);
            draft->is_changed = true;
            if (!part->twin)
                return false;
        }
        if (draft->is_marked && scheme_has(maker, SCHEME_FIXED_STRUCTS) && i == 0 && field->offset)
            add_padding(draft, &field->member, field->offset);
        while (!draft->is_marked &&
               natural_offset(maker, part->twin, draft->whole.extent) != field->offset)
            add_padding(draft, &field->member, field->offset);
        part->member = draft->members.count;
        add_twin_member(draft, field->member, part->twin, field->offset);
    }
    return true;
}

// Settles the alignments and sizes of the whole, and returns whether it has `size`.
static bool finish_twin_struct(StructDraft *draft, uint32_t size) {
    TwinMaker *maker = draft->maker;
    Twin *whole = &draft->whole;
    bool is_rounded =
        maker->scheme->packing != PACKING_SCALAR && !scheme_has(maker, SCHEME_REGISTERS);
    align_aggregate(maker, whole);
    if (size && whole->size > size)
        return false;
    if (size && draft->is_marked)
        whole->size = whole->extent = size;
    while (size && round_up(whole->extent, is_rounded ? whole->rounding : 1) < size) {
        Member last = VECTOR_LAST(&draft->members);
        add_padding(draft, &last, size);
    }
    if (is_rounded)
        whole->extent = saturate_u32(round_up(whole->extent, whole->rounding));
    if (maker->scheme->packing != PACKING_SCALAR)
        whole->size = saturate_u32(round_up(whole->size, whole->alignment));
    return whole->alignment <= draft->limit && (!size || whole->size == size);
}

// Types

static bool is_same_twin_struct(const Type *type, const Structure *model, uint32_t count) {
    const Structure *known = type->structure;
    if (type->length != count || known->original != model->original ||
        known->packing != model->packing || known->fixed_size != model->fixed_size ||
        known->fixed_alignment != model->fixed_alignment)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const Member *member = &known->members[i];
        if (member->type != model->members[i].type || member->name != model->members[i].name ||
            memcmp(&member->attributes, &model->members[i].attributes, sizeof(Attributes)) != 0)
            return false;
    }
    return true;
}

const Type *intern_twin_struct(TwinMaker *maker, Structure model, uint32_t count) {
    Arena *arena = maker->module->arena;
    uint64_t state = hash_add(model.name, model.fixed_size);
    for (uint32_t i = 0; i < count; i++)
        state = hash_add(state, model.members[i].type->id);
    uint32_t hash = hash_finish(state);
    if (!maker->struct_table.slots)
        maker->struct_table = table_create(arena, 8);
    for (Probe probe = table_probe(&maker->struct_table, hash); probe_next(&probe);) {
        if (is_same_twin_struct(maker->structs.items[probe.value - 1], &model, count))
            return maker->structs.items[probe.value - 1];
    }
    Type *type = struct_type_create(maker->module, model.name);
    *type->structure = model;
    struct_type_define(type, model.members, count);
    VECTOR_PUSH(arena, &maker->structs, type);
    table_insert(arena, &maker->struct_table, hash, maker->structs.count);
    return type;
}

static const Twin *define_twin_struct(StructDraft *draft, Structure model) {
    TwinMaker *maker = draft->maker;
    bool is_fixed = draft->is_marked && scheme_has(maker, SCHEME_FIXED_STRUCTS);
    model.members = draft->members.items;
    model.packing = (uint8_t)(model.is_block ? maker->scheme->packing : PACKING_NONE);
    model.is_wrapper &= draft->whole.parts[0].twin->type != NULL;
    model.fixed_size = is_fixed ? draft->whole.extent : 0;
    model.fixed_alignment = is_fixed ? draft->whole.rounding : 0;
    draft->whole.type = intern_twin_struct(maker, model, draft->members.count);
    return keep_twin(maker, draft->whole);
}

static bool has_marked_member(const Type *type) {
    for (uint32_t i = 0; i < type->length; i++) {
        if (is_placed_explicitly(member_of(type, i)))
            return true;
    }
    return false;
}

// Whether a struct whose members need no change can be declared as the source has it.
static bool keeps_declaration(const StructDraft *draft, const Type *type) {
    const TwinMaker *maker = draft->maker;
    const Structure *structure = type->structure;
    if (!structure->is_block || !scheme_has(maker, SCHEME_PACKINGS))
        return !draft->is_marked;
    if (structure->packing != maker->scheme->packing || structure->fixed_alignment)
        return false;
    return scheme_has(maker, SCHEME_BLOCK_OFFSETS) || !has_marked_member(type);
}

// A struct that says its own layout, in a target that can say that too. NULL if it can't serve.
static const Twin *fixed_struct_twin(const StructDraft *draft, const Type *type, uint32_t size) {
    const Structure *structure = type->structure;
    Twin twin = {TWIN_SAME, type, .alignment = structure->fixed_alignment,
                 .rounding = structure->fixed_alignment, .extent = structure->fixed_size};
    align_aggregate(draft->maker, &twin);
    twin.size = saturate_u32(round_up(twin.extent, twin.alignment));
    bool serves =
        !draft->is_changed && twin.alignment <= draft->limit && (!size || size == twin.extent);
    return serves ? keep_twin(draft->maker, twin) : NULL;
}

static StructDraft begin_twin_struct(TwinMaker *maker, const Type *type, uint32_t limit,
                                     TwinKind kind) {
    uint32_t count = kind == TWIN_MEMBERS ? type->length : 1;
    StructDraft draft = {.maker = maker,
                         .limit = limit,
                         .contains = type->contains,
                         .whole = {kind, .alignment = 1, .rounding = 1,
                                   .parts = NEW_ARRAY(maker->module->arena, TwinPart, count)}};
    VECTOR_RESERVE(maker->module->arena, &draft.fields, count);
    VECTOR_RESERVE(maker->module->arena, &draft.members, count);
    return draft;
}

const Twin *struct_twin(TwinMaker *maker, TwinRequest request, uint32_t limit, uint32_t size) {
    const Type *type = request.type;
    StructDraft draft = begin_twin_struct(maker, type, limit, TWIN_MEMBERS);
    TwinField whole = {.request = request, .room = size ? size : UINT32_MAX};
    const TwinField *fields = list_twin_fields(&draft, &whole, draft.whole.parts);
    for (uint32_t i = 0; i < type->length; i++) {
        if (!add_twin_field(&draft, &fields[i]))
            return NULL;
    }
    if (scheme_has(maker, SCHEME_FIXED_STRUCTS)) {
        bool is_fixed = type->structure->fixed_alignment != 0;
        const Twin *own = is_fixed ? fixed_struct_twin(&draft, type, size) : NULL;
        if (own)
            return own;
        draft.is_marked = is_fixed || size || !has_natural_offsets(&draft);
    } else if (is_block(type) && scheme_has(maker, SCHEME_BLOCK_OFFSETS)) {
        draft.is_marked = !has_natural_offsets(&draft) &&
                          (!scheme_has(maker, SCHEME_REGISTERS) || can_mark_registers(type));
    }
    if (!add_twin_members(&draft, size) || !finish_twin_struct(&draft, size))
        return NULL;
    if (!draft.is_changed && keeps_declaration(&draft, type)) {
        draft.whole.kind = TWIN_SAME;
        draft.whole.type = type;
        return keep_twin(maker, draft.whole);
    }
    Structure model = *type->structure;
    model.original = type;
    return define_twin_struct(&draft, model);
}

const Twin *wrapped_twin(TwinMaker *maker, TwinRequest request, uint32_t limit, uint32_t size) {
    Names *names = &maker->module->names;
    const Type *type = request.type;
    StructDraft draft = begin_twin_struct(maker, type, limit, TWIN_WRAPPED);
    TwinField field = {
        request, {.name = intern_string(names, "value")}, 0, size, draft.whole.parts};
    draft.is_marked = scheme_has(maker, SCHEME_FIXED_STRUCTS);
    if (!add_twin_field(&draft, &field) || !add_twin_members(&draft, size) ||
        !finish_twin_struct(&draft, size))
        return NULL;
    const char *name = type->kind == TYPE_MATRIX   ? "StoredMatrix"
                       : type->kind == TYPE_VECTOR ? "PaddedVector"
                       : type->kind == TYPE_ARRAY  ? "StoredArray"
                                                   : "PaddedScalar";
    return define_twin_struct(&draft, (Structure){.name = intern_string(names, name)});
}
