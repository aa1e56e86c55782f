// Makes one variable or block of those that several units of a stage declare. The first stays.

#include "front/glsl/link/linker.h"

// Whichever declaration adds one of these adds it for all.
enum {
    ADDED_TRAITS = TRAIT_INVARIANT | TRAIT_PRECISE
};

static void join_attributes(Attributes *kept, const Attributes *later, uint32_t traits) {
    kept->traits |= later->traits & traits;
    kept->precision = (uint8_t)max_u32(kept->precision, later->precision);
    kept->annotations = kept->annotations ? kept->annotations : later->annotations;
    for (uint32_t rest = later->filled; rest; rest &= rest - 1)
        set_slot(kept, lowest_bit(rest), later->numbers[lowest_bit(rest)]);
}

// Built-in variables

static void track_moved_member(Checker *checker, Member *from, Member *to) {
    *to = *from;
    const ImplicitArray *array = find_declared_array(checker, &from->type);
    if (!array)
        return;
    ImplicitArray moved = *array;
    moved.type = &to->type;
    track_array(checker, moved);
}

// Units of different versions know different members.
static void add_missing_members(Checker *checker, const Type *kept, const Type *later) {
    Member *members = arena_array(checker->arena, kept->length + later->length, sizeof *members);
    uint32_t count = 0;
    for (; count < kept->length; count++)
        track_moved_member(checker, member_of(kept, count), &members[count]);
    for (uint32_t i = 0; i < later->length; i++) {
        if (member_index(kept, member_of(later, i)->name) == kept->length)
            track_moved_member(checker, member_of(later, i), &members[count++]);
    }
    struct_type_define(changeable_type(checker, kept), members, count);
}

static bool match_built_in_blocks(const Declared *first, const Declared *second, const Global *kept,
                                  const Global *later) {
    static const Likeness likeness = {0};
    if (is_redeclared_block(kept) != is_redeclared_block(later))
        return report_mismatch(first, second,
                               is_redeclared_block(later) ? "is redeclared" : "is used as it is",
                               is_redeclared_block(later) ? "used as it is" : "redeclared");
    if (is_redeclared_block(kept))
        return match_types(first, second, &likeness);
    const Type *a = without_arrays(kept->type);
    const Type *b = without_arrays(later->type);
    add_missing_members(first->checker, a, b);
    for (uint32_t i = 0; i < b->length; i++) {
        Declared member = declared_member_of(second, b, i);
        Declared twin = declared_member_of(first, a, member_index(a, member.name));
        if (!match_types(&twin, &member, &likeness))
            return false;
    }
    return kept->type == a || match_types(first, second, &(Likeness){.ignores_members = true});
}

// A layout on 'gl_FragCoord' or 'gl_FragDepth' must be repeated in each unit that uses it.
static bool match_built_in_layouts(const Declared *first, const Declared *second, uint64_t unlike) {
    BuiltIn built_in = first->attributes->built_in;
    uint64_t keys = built_in == BUILT_IN_FRAG_COORD   ? BIT64(KEY_ORIGIN) | BIT64(KEY_PIXEL_CENTER)
                    : built_in == BUILT_IN_FRAG_DEPTH ? BIT64(KEY_DEPTH)
                                                      : 0;
    return !(unlike & keys) || report_mismatch(first, second, "has one layout", "another");
}

// The user's variables

static const char *storage_word(const Checker *checker, const Global *global) {
    Space space = global->space == SPACE_RESOURCE || global->space == SPACE_LOOSE_UNIFORM
                      ? SPACE_UNIFORM
                      : global->space;
    for (Storage storage = STORAGE_IN; storage < STORAGE_COUNT; storage++) {
        if (STORAGES[storage].space == space && space != SPACE_PRIVATE)
            return format_string(checker->arena, "'%s'", STORAGES[storage].name);
    }
    return "a plain variable";
}

static bool match_declarations(const Declared *first, const Declared *second, const Global *kept,
                               const Global *later) {
    Checker *checker = first->checker;
    Likeness likeness = {.traits = ~(uint32_t)ADDED_TRAITS, .slots = BIT(SLOT_COUNT) - 1};
    if (!match_types(first, second, &likeness))
        return false;
    if (kept->dispatcher != later->dispatcher)
        return report_mismatch(first, second, "has one subroutine type", "another or none");
    if (kept->space != later->space)
        return report_mismatch(first, second,
                               format_string(checker->arena, "is %s", storage_word(checker, later)),
                               storage_word(checker, kept));
    const Type *inner = without_arrays(kept->type);
    return match_qualifiers(first, second, &likeness) &&
           (!is_block(inner) || !inner->structure->packing ||
            match_memory_blocks(first, second, kept, later));
}

// For each global, whether it has an initializer that is not constant.
static bool *find_late_initializers(const Checker *checker) {
    const Function *function = function_at(checker->module, checker->initializer.function);
    bool *is_late = NEW_ARRAY(checker->arena, bool, checker->module->globals.count);
    for (uint32_t i = 1; i < function->code.count; i++) {
        const Instruction *store = &function->code.items[i];
        if (store->op == OP_STORE && value_kind(store->operands[0]) == VALUE_GLOBAL)
            is_late[value_index(store->operands[0])] = true;
    }
    return is_late;
}

typedef struct Joiner {
    Checker *checker;
    bool *has_late_initializer;
} Joiner;

static void join_initializers(Joiner *joiner, const Declared *first, const Declared *second,
                              uint32_t kept_index, uint32_t later_index) {
    Global *kept = joiner->checker->module->globals.items[kept_index];
    Value initializer = joiner->checker->module->globals.items[later_index]->initializer;
    bool *is_late = joiner->has_late_initializer;
    bool has_both =
        (kept->initializer || is_late[kept_index]) && (initializer || is_late[later_index]);
    if (has_both && (is_late[kept_index] || is_late[later_index])) {
        report_mismatch(first, second, "has an initializer", "has one too");
        HELP(joiner->checker, "several initializers must all be the same constant");
    } else if (has_both && kept->initializer != initializer) {
        report_mismatch(first, second, "has one initial value", "another");
    }
    kept->initializer = kept->initializer ? kept->initializer : initializer;
    is_late[kept_index] |= is_late[later_index];
}

static void join_global(Joiner *joiner, uint32_t kept_index, uint32_t later_index) {
    Checker *checker = joiner->checker;
    Global *kept = checker->module->globals.items[kept_index];
    Global *later = checker->module->globals.items[later_index];
    const uint64_t *layout_keys = checker->earlier_units->layout_keys.items;
    Declared first = declared_global(checker, kept);
    Declared second = declared_global(checker, later);
    bool is_built_in = kept->attributes.built_in || is_built_in_block(kept);
    bool agree;
    if (is_built_in_block(kept))
        agree = match_built_in_blocks(&first, &second, kept, later);
    else if (is_built_in)
        agree = match_types(&first, &second, &(Likeness){0}) &&
                match_built_in_layouts(&first, &second,
                                       layout_keys[kept_index] ^ layout_keys[later_index]);
    else
        agree = match_declarations(&first, &second, kept, later);
    if (!agree)
        return;

    uint32_t traits = ADDED_TRAITS | (is_built_in ? TRAITS_OF_INTERPOLATION : 0);
    join_attributes(&kept->attributes, &later->attributes, traits);
    join_initializers(joiner, &first, &second, kept_index, later_index);
    const Type *a = without_arrays(kept->type);
    const Type *b = without_arrays(later->type);
    if (!is_block(a))
        return;
    for (uint32_t i = 0; i < b->length; i++) {
        const Member *member = member_of(b, i);
        uint32_t index = is_built_in ? member_index(a, member->name) : i;
        join_attributes(&member_of(a, index)->attributes, &member->attributes, traits);
    }
    struct_type_define(changeable_type(checker, a), a->structure->members, a->length);
}

Value *join_globals(Checker *checker) {
    Module *module = checker->module;
    Joiner joiner = {checker, find_late_initializers(checker)};
    Value *joined = NEW_ARRAY(checker->arena, Value, module->globals.count);
    Map firsts = {0};
    GlobalNames names = {0};
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        // Each unit may keep its own view of a heap.
        uint64_t key = is_heap_space(global->space) ? 0 : linkage_key(global);
        joined[i] = map_get(&firsts, key);
        if (joined[i]) {
            join_global(&joiner, value_index(joined[i]), i);
        } else {
            joined[i] = make_value(VALUE_GLOBAL, i);
            if (key)
                map_add(checker->arena, &firsts, key, joined[i]);
        }
        if (key)
            claim_global_names(&names, checker, global);
    }
    return joined;
}
