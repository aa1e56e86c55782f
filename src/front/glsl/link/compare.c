// Compares two declarations of one thing, which may be in different modules.

#include "front/glsl/link/linker.h"

Declared declared_global(Checker *checker, Global *global) {
    const Type *inner = without_arrays(global->type);
    return (Declared){checker, &global->type, &global->attributes,
                      is_block(inner) ? inner->structure->name : global->name, global->position};
}

Declared declared_member_of(const Declared *whole, const Type *structure, uint32_t index) {
    Member *member = member_of(structure, index);
    return (Declared){whole->checker, &member->type, &member->attributes, member->name,
                      member->position ? member->position : whole->position};
}

// Messages

bool report_mismatch(const Declared *earlier, const Declared *later, const char *here,
                     const char *there) {
    Checker *checker = later->checker;
    const char *other = earlier->checker == checker
                            ? "another unit"
                            : format_string(checker->arena, "the %s shader",
                                            stage_long_name(earlier->checker->stage));
    error_at(checker, token_at(checker, later->position), CODE_LINK, "'%s' %s here, but %s in %s",
             declared_name(later), here, there, other);
    note_at(earlier->checker, token_at(earlier->checker, earlier->position),
            "the other declaration is here");
    return false;
}

static bool report_other_type(const Declared *earlier, const Declared *later) {
    Arena *arena = later->checker->arena;
    const char *here = type_name(later->checker, *later->type);
    const char *there = type_name(earlier->checker, *earlier->type);
    if (strcmp(here, there) == 0)
        return report_mismatch(earlier, later, format_string(arena, "has one kind of '%s'", here),
                               "another");
    return report_mismatch(earlier, later, format_string(arena, "is '%s'", here),
                           format_string(arena, "'%s'", there));
}

static const char *trait_word(uint32_t trait) {
    for (const Word *word = WORDS; word < WORDS + WORD_COUNT; word++) {
        const Keyword *keyword = &KEYWORDS[word->keyword];
        if (keyword->token == TOKEN_QUALIFIER && keyword->kind == CLASS_TRAIT &&
            keyword->value == trait)
            return WORD_SPELLINGS + word->text;
    }
    return trait == TRAIT_ROW_MAJOR ? "row_major" : "descriptor_heap";
}

static const char *slot_word(Slot slot) {
    const Word *word = WORDS;
    while (!word->layout || LAYOUTS[word->layout].key != slot)
        word++;
    return WORD_SPELLINGS + word->text;
}

static const char *describe_slot(Arena *arena, const Attributes *attributes, Slot slot) {
    if (!has_slot(attributes, slot))
        return format_string(arena, "has no '%s'", slot_word(slot));
    return format_string(arena, "has '%s = %u'", slot_word(slot), attributes->numbers[slot]);
}

// Qualifiers

static bool match_attributes(const Declared *earlier, const Declared *later,
                             const Likeness *likeness, uint32_t slots) {
    static const char precisions[][12] = {"unqualified", "'lowp'", "'mediump'", "'highp'"};
    Arena *arena = later->checker->arena;
    const Attributes *a = earlier->attributes;
    const Attributes *b = later->attributes;
    uint32_t traits = (a->traits ^ b->traits) & likeness->traits;
    if (!likeness->has_order_everywhere && !((*later->type)->contains & CONTAINS_MATRIX))
        traits &= ~(uint32_t)TRAIT_ROW_MAJOR;
    if (traits) {
        uint32_t trait = BIT(lowest_bit(traits));
        bool is_here = b->traits & trait;
        return report_mismatch(
            earlier, later,
            format_string(arena, "is %s'%s'", is_here ? "" : "not ", trait_word(trait)),
            is_here ? "not" : "is");
    }
    for (; slots; slots &= slots - 1) {
        Slot slot = lowest_bit(slots);
        if (has_slot(a, slot) != has_slot(b, slot) ||
            (has_slot(a, slot) && a->numbers[slot] != b->numbers[slot]))
            return report_mismatch(earlier, later, describe_slot(arena, b, slot),
                                   describe_slot(arena, a, slot));
    }
    if (likeness->has_precision && a->precision != b->precision)
        return report_mismatch(earlier, later,
                               format_string(arena, "is %s", precisions[b->precision]),
                               precisions[a->precision]);
    return true;
}

bool match_qualifiers(const Declared *earlier, const Declared *later, const Likeness *likeness) {
    // What is said of a block is said of each member, and is compared there.
    Likeness own = *likeness;
    if (is_block(without_arrays(*later->type)))
        own.traits &= TRAIT_PATCH | TRAIT_PER_PRIMITIVE | TRAIT_HEAP;
    return match_attributes(earlier, later, &own,
                            own.slots & earlier->attributes->filled & later->attributes->filled);
}

static const char *packing_word(const Structure *block) {
    static const char words[][12] = {[PACKING_STD140] = "'std140'",
                                     [PACKING_STD430] = "'std430'",
                                     [PACKING_SCALAR] = "'scalar'",
                                     [PACKING_SHARED] = "'shared'",
                                     [PACKING_PACKED] = "'packed'"};
    return words[block->open_packing ? block->open_packing : block->packing];
}

bool match_memory_blocks(const Declared *earlier, const Declared *later, const Global *a,
                         const Global *b) {
    const char *here = packing_word(without_arrays(b->type)->structure);
    const char *there = packing_word(without_arrays(a->type)->structure);
    if (here != there)
        return report_mismatch(earlier, later, format_string(later->checker->arena, "is %s", here),
                               there);
    if (!a->name != !b->name)
        return report_mismatch(earlier, later,
                               b->name ? "has an instance name" : "has no instance name",
                               b->name ? "none" : "one");
    return true;
}

// Types

static bool match_members(const Declared *earlier, const Declared *later, const Type *a,
                          const Type *b, const Likeness *likeness) {
    Arena *arena = later->checker->arena;
    for (uint32_t i = 0; i < a->length && i < b->length; i++) {
        Declared first = declared_member_of(earlier, a, i);
        Declared second = declared_member_of(later, b, i);
        if (first.name != second.name)
            return report_mismatch(
                &first, &second, "is the member",
                format_string(arena, "'%s' has its place", declared_name(&first)));
        if (!match_types(&first, &second, likeness) ||
            !match_attributes(&first, &second, likeness, likeness->slots))
            return false;
    }
    return a->length == b->length ||
           report_mismatch(
               earlier, later,
               format_string(arena, "has %u member%s", b->length, b->length == 1 ? "" : "s"),
               format_string(arena, "%u", a->length));
}

static bool match_elements(const Declared *earlier, const Declared *later, const Type *a,
                           const Type *b, const Likeness *likeness) {
    for (; a->kind == TYPE_ARRAY && b->kind == TYPE_ARRAY; a = a->element, b = b->element) {
        if (a->length != b->length || !a->size != !b->size)
            return report_other_type(earlier, later);
    }
    if (a == b)
        return true;
    if (a->kind != b->kind || a->image.format != b->image.format)
        return report_other_type(earlier, later);
    if (a->kind == TYPE_STRUCT) {
        if (likeness->ignores_members)
            return true;
        if (a->structure->name != b->structure->name)
            return report_other_type(earlier, later);
        // Within a stage, structs that are alike have been made one.
        return match_members(earlier, later, a, b, likeness) &&
               (earlier->checker != later->checker || is_block(a) ||
                report_other_type(earlier, later));
    }
    return (earlier->checker != later->checker &&
            strcmp(type_name(earlier->checker, a), type_name(later->checker, b)) == 0) ||
           report_other_type(earlier, later);
}

static bool take_length(const Declared *unsized, const Declared *sized) {
    Checker *checker = unsized->checker;
    const Type *model = *sized->type;
    const ImplicitArray *array = find_declared_array(checker, unsized->type);
    if (array && array->least_length > model->length) {
        error_at(checker, array->index_token, CODE_LINK,
                 "'%s' is indexed with %u, but another declaration gives it %u elements",
                 declared_name(unsized), array->least_length - 1, model->length);
        note_at(sized->checker, token_at(sized->checker, sized->position), "that one is here");
        return false;
    }
    // An array that is sized at run time stays so in its own stage.
    bool is_same_stage = checker == sized->checker;
    if (is_same_stage || (array && !array->has_variable_index))
        *unsized->type = array_type(checker->module, (*unsized->type)->element, model->length,
                                    is_same_stage ? model->size : 0);
    return true;
}

static void share_indexes(ImplicitArray *to, const ImplicitArray *from, bool is_same_stage) {
    if (from->least_length > to->least_length) {
        to->least_length = from->least_length;
        to->index_token = from->index_token;
    }
    to->has_variable_index |= is_same_stage && from->has_variable_index;
}

bool match_types(const Declared *earlier, const Declared *later, const Likeness *likeness) {
    const Type *a = *earlier->type;
    const Type *b = *later->type;
    if (a->kind != TYPE_ARRAY || b->kind != TYPE_ARRAY || (a->length && b->length))
        return match_elements(earlier, later, a, b, likeness);
    if (!match_elements(earlier, later, a->element, b->element, likeness))
        return false;
    if (a->length || b->length)
        return a->length ? take_length(later, earlier) : take_length(earlier, later);
    ImplicitArray *first = find_declared_array(earlier->checker, earlier->type);
    ImplicitArray *second = find_declared_array(later->checker, later->type);
    if (first && second) {
        share_indexes(first, second, earlier->checker == later->checker);
        share_indexes(second, first, earlier->checker == later->checker);
    }
    return true;
}

// Constants

static bool is_all_zeros(const Module *module, Value value) {
    const Constant *constant = constant_at(module, value);
    for (uint32_t i = 0; constant->kind == CONSTANT_COMPOSITE && i < constant->count; i++) {
        if (!is_all_zeros(module, constant->operands[i]))
            return false;
    }
    return constant->kind != CONSTANT_SCALAR || constant->bits == 0;
}

// They are known, and their types match.
bool are_same_constants(const Module *a_module, Value a, const Module *b_module, Value b) {
    const Constant *first = constant_at(a_module, a);
    const Constant *second = constant_at(b_module, b);
    if (first->kind == CONSTANT_ZERO || second->kind == CONSTANT_ZERO)
        return is_all_zeros(a_module, a) && is_all_zeros(b_module, b);
    if (first->kind == CONSTANT_SCALAR)
        return first->bits == second->bits;
    for (uint32_t i = 0; i < first->count && i < second->count; i++) {
        if (!are_same_constants(a_module, first->operands[i], b_module, second->operands[i]))
            return false;
    }
    return first->count == second->count;
}
