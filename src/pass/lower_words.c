#include "pass/lower_words.h"

#include "pass/buffers/offsets.h"

typedef enum WordForm {
    WORDS_UNDER_VIEWS,
    WORDS_IN_BLOCKS,
    WORDS_AS_BYTES,
} WordForm;

typedef struct WordLowering {
    AccessLowering accesses; // first, so that its hooks can find the rest
    WordForm form;
    OffsetCache offsets;
} WordLowering;

// A scalar or a vector in memory.
typedef struct WordAccess {
    AccessLowering *lowering;
    Builder *builder;
    ByteOffset offset;
    Value memory;     // the place of the array of words; or of the block, for bytes
    const Type *word; // u16, u32 or four u32; NULL for bytes
    Value first;      // the index of the scalar word in which it starts, once that is needed
    Value last;       // the highest index that may be used, or 0 for any
} WordAccess;

static Value build_source_place(Builder *builder, const AccessPath *path) {
    if (!path->parent)
        return path->operand;
    return build_access_step(builder, build_source_place(builder, path->parent), path);
}

static ByteOffset offset_of_path(AccessLowering *lowering, const AccessPath *path) {
    WordLowering *words = (WordLowering *)lowering;
    return find_byte_offset(&words->offsets, lowering->module, path,
                            words->form == WORDS_UNDER_VIEWS);
}

static Value count_words(Builder *builder, Value words) {
    const Type *array = type_of(builder, words);
    return array->size     ? build_convert(builder, array->size, SCALAR_U32)
           : array->length ? constant_u32(builder->module, array->length)
                           : build_unary(builder, OP_ARRAY_LENGTH, U32_TYPE, words);
}

static WordAccess begin_word_access(AccessLowering *lowering, ByteOffset offset) {
    WordForm form = ((WordLowering *)lowering)->form;
    Builder *builder = lowering->builder;
    WordAccess access = {.lowering = lowering, .builder = builder, .offset = offset};
    access.memory = build_source_place(builder, offset.start);
    if (form == WORDS_IN_BLOCKS)
        access.memory = build_member_place(builder, access.memory, 0);
    if (form != WORDS_AS_BYTES)
        access.word = type_of(builder, access.memory)->element;
    if (offset.view && offset.view->immediate)
        access.last =
            build_with_number(builder, OP_SUBTRACT, count_words(builder, access.memory), 1);
    return access;
}

// Bits

static Value build_recast(Builder *builder, Value value, const Type *type) {
    const Type *from = type_of(builder, value);
    if (from == type)
        return value;
    if (type->scalar == SCALAR_BOOL || from->scalar == SCALAR_BOOL ||
        (is_integer(type->scalar) && is_integer(from->scalar) && type->rows == from->rows))
        return build_convert(builder, value, type->scalar);
    bool is_split = type->rows != from->rows;
    Op op = is_split && type->scalar == SCALAR_F64   ? OP_PACK_DOUBLE
            : is_split && from->scalar == SCALAR_F64 ? OP_UNPACK_DOUBLE
                                                     : OP_BITCAST;
    return build_unary(builder, op, type, value);
}

// What stands for a type in memory: u32 for any other scalar of that size.
static const Type *type_in_words(const Type *type) {
    return scalar_bits(type->scalar) == 32 ? with_scalar(type, SCALAR_U32) : type;
}

// Arrays of words

static uint32_t word_size(const WordAccess *access) {
    return scalar_bits(access->word->scalar) / 8;
}

// The place of the scalar word that lies `bytes` after the first.
static Value place_of_word(WordAccess *access, uint32_t bytes) {
    Builder *builder = access->builder;
    ByteOffset offset = access->offset;
    if (access->word->kind == TYPE_VECTOR && offset.strides % 16 == 0) {
        offset.fixed += bytes;
        Value row =
            build_element_place(builder, access->memory, build_offset(builder, &offset, 16));
        return build_element_place(builder, row,
                                   constant_u32(builder->module, offset.fixed / 4 % 4));
    }
    if (!access->first)
        access->first = build_offset(builder, &offset, word_size(access));
    Value index = build_with_number(builder, OP_ADD, access->first, bytes / word_size(access));
    if (access->last)
        index = build_binary(builder, OP_MIN, U32_TYPE, index, access->last);
    if (access->word->kind == TYPE_SCALAR)
        return build_element_place(builder, access->memory, index);
    Value row = build_with_number(builder, OP_DIVIDE, index, 4);
    return build_element_place(builder, build_element_place(builder, access->memory, row),
                               build_with_number(builder, OP_LOOSE_REMAINDER, index, 4));
}

static Value load_32_bits(WordAccess *access, uint32_t bytes) {
    Builder *builder = access->builder;
    Value low = build_load(builder, place_of_word(access, bytes));
    if (word_size(access) == 4)
        return low;
    Value high = build_load(builder, place_of_word(access, bytes + 2));
    return build_binary(builder, OP_BIT_OR, U32_TYPE, build_convert(builder, low, SCALAR_U32),
                        build_with_number(builder, OP_SHIFT_LEFT, high, 16));
}

static void store_32_bits(WordAccess *access, uint32_t bytes, Value bits) {
    Builder *builder = access->builder;
    Scalar word = access->word->scalar;
    build_store(builder, place_of_word(access, bytes), build_convert(builder, bits, word));
    if (word == SCALAR_U32)
        return;
    Value high = build_with_number(builder, OP_SHIFT_RIGHT, bits, 16);
    build_store(builder, place_of_word(access, bytes + 2), build_convert(builder, high, word));
}

// A scalar that shares its word with others.
static Value load_narrow_scalar(const WordAccess *whole, Scalar scalar, uint32_t bytes) {
    Builder *builder = whole->builder;
    WordAccess access = *whole;
    access.offset.fixed += bytes;
    Value word = load_32_bits(&access, 0);
    ByteOffset within = access.offset;
    within.terms = within.strides % 4 ? within.terms : NULL;
    if (scalar == SCALAR_F16) { // a target may have no integer of its size
        Value pair = build_unary(builder, OP_BITCAST, vector_type(scalar, 2), word);
        Value half = build_with_number(builder, OP_BIT_AND, build_offset(builder, &within, 2), 1);
        return is_known(builder->module, half)
                   ? build_extract(builder, pair, (uint32_t)integer_of(builder->module, half))
                   : build_binary(builder, OP_INDEX, scalar_type(scalar), pair, half);
    }
    Value byte = build_with_number(builder, OP_BIT_AND, build_offset(builder, &within, 1), 3);
    Value bits = build_binary(builder, OP_SHIFT_RIGHT, U32_TYPE, word,
                              build_with_number(builder, OP_MULTIPLY, byte, 8));
    bits = build_convert(builder, bits, is_float(scalar) ? SCALAR_U16 : scalar);
    return build_recast(builder, bits, scalar_type(scalar));
}

// Gives a scalar of type_in_words.
static Value load_from_words(WordAccess *access, Scalar scalar, uint32_t bytes) {
    Builder *builder = access->builder;
    uint32_t size = scalar_bits(scalar) / 8;
    if (size == 4)
        return load_32_bits(access, bytes);
    if (size < word_size(access))
        return load_narrow_scalar(access, scalar, bytes);
    if (size == word_size(access))
        return build_recast(builder, build_load(builder, place_of_word(access, bytes)),
                            scalar_type(scalar));
    Value low = load_32_bits(access, bytes);
    Value halves[] = {low, load_32_bits(access, bytes + 4)};
    return build_recast(builder,
                        build(builder, OP_CONSTRUCT, vector_type(SCALAR_U32, 2), 0, halves, 2),
                        scalar_type(scalar));
}

static void store_into_words(WordAccess *access, uint32_t bytes, Value value) {
    Builder *builder = access->builder;
    uint32_t size = scalar_bits(type_of(builder, value)->scalar) / 8;
    if (size < word_size(access))
        refuse_lowering(access->lowering->target, builder->position,
                        "way to store fewer than 32 bits in a buffer with such a layout");
    if (size == 4) {
        store_32_bits(access, bytes, value);
    } else if (size == word_size(access)) {
        build_store(builder, place_of_word(access, bytes),
                    build_recast(builder, value, access->word));
    } else {
        Value halves = build_recast(builder, value, vector_type(SCALAR_U32, 2));
        store_32_bits(access, bytes, build_extract(builder, halves, 0));
        store_32_bits(access, bytes + 4, build_extract(builder, halves, 1));
    }
}

static Value load_vector_from_words(WordAccess *access, const Type *type) {
    Builder *builder = access->builder;
    uint32_t size = scalar_bits(type->scalar) / 8;
    uint32_t first = access->offset.fixed / 4 % 4;
    if (access->word->kind == TYPE_VECTOR && access->offset.strides % 16 == 0 && size == 4 &&
        first + type->rows <= 4) {
        Value index = build_offset(builder, &access->offset, 16);
        Value row = build_load(builder, build_element_place(builder, access->memory, index));
        return build_slice(builder, row, first, type->rows);
    }
    Value parts[4] = {0};
    for (uint32_t i = 0; i < type->rows; i++)
        parts[i] = load_from_words(access, type->scalar, i * size);
    return type->rows == 1 ? parts[0] : build(builder, OP_CONSTRUCT, type, 0, parts, type->rows);
}

// Hooks

static bool is_contiguous(const AccessPath *path, const ByteOffset *offset) {
    return is_scalar_or_vector(path->type) && !offset->component_stride;
}

static Value load_words(AccessLowering *lowering, const AccessPath *path) {
    Builder *builder = lowering->builder;
    ByteOffset offset = offset_of_path(lowering, path);
    if (!offset.start)
        return build_load(builder, build_source_place(builder, path));
    if (path->type->kind == TYPE_POINTER)
        refuse_lowering(lowering->target, builder->position, "buffer references");
    if (path->type->kind == TYPE_MATRIX && offset.rules.is_row_major)
        return load_by_rows(lowering, path);
    if (!is_contiguous(path, &offset))
        return 0;
    WordAccess access = begin_word_access(lowering, offset);
    const Type *stored = type_in_words(path->type);
    Value bits = access.word ? load_vector_from_words(&access, stored)
                             : build_binary(builder, OP_LOAD_BYTES, stored, access.memory,
                                            build_offset(builder, &offset, 1));
    return build_recast(builder, bits, path->type);
}

static bool store_words(AccessLowering *lowering, const AccessPath *path, Value value) {
    Builder *builder = lowering->builder;
    ByteOffset offset = offset_of_path(lowering, path);
    if (!offset.start) {
        build_store(builder, build_source_place(builder, path), value);
        return true;
    }
    if (path->type->kind == TYPE_POINTER)
        refuse_lowering(lowering->target, builder->position, "buffer references");
    if (path->type->kind == TYPE_MATRIX && offset.rules.is_row_major) {
        store_by_rows(lowering, path, value);
        return true;
    }
    if (!is_contiguous(path, &offset))
        return false;
    WordAccess access = begin_word_access(lowering, offset);
    value = build_recast(builder, value, type_in_words(path->type));
    if (!access.word) {
        Value operands[] = {access.memory, build_offset(builder, &offset, 1), value};
        build(builder, OP_STORE_BYTES, VOID_TYPE, 0, operands, 3);
        return true;
    }
    for (uint32_t i = 0; i < path->type->rows; i++)
        store_into_words(&access, i * scalar_bits(path->type->scalar) / 8,
                         build_extract(builder, value, i));
    return true;
}

static Value place_in_words(AccessLowering *lowering, const AccessPath *path) {
    Builder *builder = lowering->builder;
    ByteOffset offset = offset_of_path(lowering, path);
    if (!offset.start)
        return build_source_place(builder, path);
    if (path->type->kind != TYPE_SCALAR && path->type->kind != TYPE_ATOMIC)
        return 0;
    WordAccess access = begin_word_access(lowering, offset);
    if (access.word)
        return access.word == path->type ? place_of_word(&access, 0) : 0;
    return build_binary(builder, OP_BYTES, scalar_type(path->type->scalar), access.memory,
                        build_offset(builder, &offset, 1));
}

static Value length_in_words(AccessLowering *lowering, const AccessPath *path) {
    Builder *builder = lowering->builder;
    ByteOffset offset = offset_of_path(lowering, path);
    if (!offset.start)
        return build_unary(builder, OP_ARRAY_LENGTH, U32_TYPE, build_source_place(builder, path));
    if (offset.view)
        return build_length(builder, &offset, path->type, offset.view->size);
    WordAccess access = begin_word_access(lowering, offset);
    Value size = access.word ? build_with_number(builder, OP_MULTIPLY,
                                                 count_words(builder, access.memory), 4)
                             : build_unary(builder, OP_BYTE_SIZE, U32_TYPE, access.memory);
    return build_length(builder, &offset, path->type, size);
}

// Passes

static WordLowering begin_word_lowering(Module *module, WordForm form, const Type **source_types,
                                        LoweringTarget target) {
    WordLowering lowering = {.accesses = {.module = module,
                                          .target = target,
                                          .source_types = source_types,
                                          .loads_matrices_by_call = true,
                                          .load = load_words,
                                          .store = store_words,
                                          .place = place_in_words,
                                          .length = length_in_words},
                             .form = form,
                             .offsets = {.arena = module->arena}};
    make_accesses_direct(&lowering.accesses);
    return lowering;
}

void lower_views(Module *module, LoweringTarget target) {
    if (!module_uses(module, OP_VIEW))
        return;
    const Type **source_types = NEW_ARRAY(module->arena, const Type *, module->globals.count);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            Value root =
                function->code.items[index].op == OP_VIEW ? root_of_place(function, index) : 0;
            if (value_kind(root) == VALUE_GLOBAL)
                source_types[value_index(root)] = global_at(module, root)->type;
        }
    }
    WordLowering lowering = begin_word_lowering(module, WORDS_UNDER_VIEWS, source_types, target);
    lower_accesses(&lowering.accesses);
}

// A promise holds for a whole block if all its members make it, and a demand if any does.
static uint32_t traits_of_whole_block(const Global *global) {
    const uint32_t promises = TRAIT_READ_ONLY | TRAIT_WRITE_ONLY | TRAIT_RESTRICT;
    const Type *block = without_arrays(global->type);
    uint32_t of_all = promises;
    uint32_t of_any = 0;
    for (uint32_t i = 0; i < block->length; i++) {
        of_all &= member_of(block, i)->attributes.traits;
        of_any |= member_of(block, i)->attributes.traits & TRAITS_MEMORY;
    }
    return global->attributes.traits | of_all | (of_any & ~promises);
}

void lower_to_bytes(Module *module, LoweringTarget target) {
    const Type **source_types = NULL;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (global->space != SPACE_STORAGE)
            continue;
        if (!source_types)
            source_types = NEW_ARRAY(module->arena, const Type *, module->globals.count);
        source_types[i] = global->type;
        global->attributes.traits = traits_of_whole_block(global);
    }
    if (!source_types)
        return;
    WordLowering lowering = begin_word_lowering(module, WORDS_AS_BYTES, source_types, target);
    lower_accesses(&lowering.accesses);
}

static const Type *block_of_words(Module *module, const Global *global, Packing packing) {
    const Type *source = without_arrays(global->type);
    uint32_t size = layout_of(source, (LayoutRules){source->structure->packing, false}).size;
    const Type *word = vector_type(SCALAR_U32, global->space == SPACE_STORAGE ? 1 : 4);
    uint32_t count = (uint32_t)(round_up(size, 4 * word->rows) / 4 / word->rows);
    bool is_unsized = source->contains & (CONTAINS_UNSIZED_ARRAY | CONTAINS_SPECIALIZED_ARRAY) &&
                      global->space == SPACE_STORAGE;
    Member *words = NEW(module->arena, Member);
    *words =
        (Member){.type = array_type(module, word, is_unsized ? 0 : count, 0),
                 .name = source->structure->is_wrapper ? global->name
                                                       : intern_string(&module->names, "words"),
                 .position = global->position,
                 .attributes.traits = traits_of_whole_block(global) & TRAITS_MEMORY};
    Type *block = struct_type_create(module, source->structure->name);
    struct_type_define(block, words, 1);
    block->structure->original = source;
    block->structure->is_block = true;
    block->structure->is_wrapper = source->structure->is_wrapper;
    block->structure->packing = (uint8_t)packing;
    return block;
}

void lower_to_words(Module *module, const uint8_t *packings, LoweringTarget target) {
    const Type **source_types = NEW_ARRAY(module->arena, const Type *, module->globals.count);
    for (uint32_t i = 0; i < module->globals.count; i++)
        source_types[i] = packings[i] ? module->globals.items[i]->type : NULL;
    WordLowering lowering = begin_word_lowering(module, WORDS_IN_BLOCKS, source_types, target);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (!packings[i])
            continue;
        if (global->space != SPACE_STORAGE &&
            without_arrays(global->type)->contains & CONTAINS_SPECIALIZED_ARRAY)
            refuse_lowering(target, global->position,
                            "such layout for an array that a specialization constant sizes");
        const Type *block = block_of_words(module, global, packings[i]);
        global->source_type = global->type;
        global->type = with_innermost(module, global->type, block);
    }
    lower_accesses(&lowering.accesses);
}
