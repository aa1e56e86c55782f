// Makes a struct or a reference that several units declare alike into one type, as it is declared.

#include "front/glsl/link/linker.h"

typedef struct SharedStruct {
    const Type *type;
    uint32_t next; // of the same name, numbered as in EarlierUnits.structs
} SharedStruct;

// A reference's block that stands in for an earlier unit's while its members are read.
typedef struct RepeatedReference {
    const Type *earlier;
    const Type *later;
    uint32_t token;
} RepeatedReference;

static void share_type(Checker *checker, const Type *type) {
    EarlierUnits *earlier = checker->earlier_units;
    VECTOR_PUSH(checker->arena, &earlier->struct_list, (SharedStruct){type, 0});
    uint32_t head = map_claim(checker->arena, &earlier->structs, type->structure->name,
                              earlier->struct_list.count);
    if (!head)
        return;
    SharedStruct *first = &earlier->struct_list.items[head - 1];
    VECTOR_LAST(&earlier->struct_list).next = first->next;
    first->next = earlier->struct_list.count;
}

static bool are_structs_alike(const Type *a, const Type *b) {
    for (uint32_t i = 0; i < a->length && a->length == b->length; i++) {
        if (member_of(a, i)->name != member_of(b, i)->name ||
            member_of(a, i)->type != member_of(b, i)->type)
            return false;
    }
    return a->length == b->length;
}

// The first of a name that is a reference's block if `like` is NULL, or else is like it.
static const Type *find_shared(const Checker *checker, Name name, const Type *like) {
    const EarlierUnits *earlier = checker->earlier_units;
    for (uint32_t next = map_get(&earlier->structs, name); next;) {
        const SharedStruct *known = &earlier->struct_list.items[next - 1];
        if (like ? !is_block(known->type) && are_structs_alike(known->type, like)
                 : is_block(known->type))
            return known->type;
        next = known->next;
    }
    return NULL;
}

void share_types(Checker *checker) {
    EarlierUnits *earlier = checker->earlier_units;
    for (; earlier->type_count < checker->module->types.count; earlier->type_count++) {
        const Type *type = checker->module->types.items[earlier->type_count];
        if (type->kind != TYPE_STRUCT || !type->length ||
            (is_block(type) && !type->structure->is_referred_to))
            continue;
        if (!find_shared(checker, type->structure->name, is_block(type) ? NULL : type))
            share_type(checker, type);
    }
}

const Type *shared_struct(Checker *checker, const Type *structure) {
    const Type *known = find_shared(checker, structure->structure->name, structure);
    return known ? known : structure;
}

Type *shared_reference_block(Checker *checker, uint32_t token) {
    Name name = name_at(checker, token);
    const Type *known = find_shared(checker, name, NULL);
    if (!known)
        return NULL;
    const Type *pointer = pointer_type(checker->module, known);
    const Symbol *symbol = find_symbol(checker, name);
    if (!symbol || symbol->kind != SYMBOL_TYPE || symbol->type != pointer)
        declare(checker, token, SYMBOL_TYPE)->type = pointer;
    Type *block = struct_type_create(checker->module, name);
    block->structure->is_block = true;
    VECTOR_PUSH(checker->arena, &checker->earlier_units->references,
                (RepeatedReference){known, block, token});
    return block;
}

void check_shared_references(Checker *checker) {
    static const Likeness likeness = {.traits = TRAITS_MEMORY | TRAIT_ROW_MAJOR,
                                      .slots = BIT(SLOT_OFFSET) | BIT(SLOT_ALIGN)};
    const EarlierUnits *earlier = checker->earlier_units;
    for (uint32_t i = 0; i < earlier->references.count; i++) {
        const RepeatedReference *repeated = &earlier->references.items[i];
        if (repeated->later->length == 0)
            continue; // it was only declared ahead
        Global a = {.type = repeated->earlier,
                    .position = member_of(repeated->earlier, 0)->position};
        Global b = {.type = repeated->later, .position = checker->tokens[repeated->token].position};
        Declared first = declared_global(checker, &a);
        Declared second = declared_global(checker, &b);
        if (match_types(&first, &second, &likeness) &&
            match_memory_blocks(&first, &second, &a, &b) &&
            a.type->structure->alignment != b.type->structure->alignment)
            report_mismatch(&first, &second, "has one alignment", "another");
    }
}
