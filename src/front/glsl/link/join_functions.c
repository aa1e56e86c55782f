// Gives the prototypes of each unit the definitions of the others.

#include "front/glsl/link/linker.h"

static uint32_t signature_hash(const Checker *checker, const Routine *routine) {
    uint64_t state = name_at(checker, routine->token);
    for (uint32_t i = 0; i < routine->count; i++)
        state = hash_add(state, routine->types[i]->id);
    return hash_finish(state);
}

static Routine *find_definition(const Checker *checker, const Table *table,
                                const Routine *routine) {
    for (Probe probe = table_probe(table, signature_hash(checker, routine)); probe_next(&probe);) {
        Routine *known = checker->routines.items[probe.value - 1];
        if (name_at(checker, known->token) == name_at(checker, routine->token) &&
            have_same_parameters(known, routine))
            return known;
    }
    return NULL;
}

// The values are indexes into Checker.routines, from 1.
static Table index_definitions(Checker *checker) {
    Table table = table_create(checker->arena, checker->routines.count + 1);
    for (uint32_t i = 0; i < checker->routines.count; i++) {
        const Routine *routine = checker->routines.items[i];
        if (!routine->is_defined)
            continue;
        const Routine *earlier = find_definition(checker, &table, routine);
        if (earlier) {
            error_about(checker, routine->token, CODE_LINK, "is already defined in another unit");
            note_at(checker, earlier->token, "it was defined here");
        } else {
            table_insert(checker->arena, &table, signature_hash(checker, routine), i + 1);
        }
    }
    return table;
}

static void redirect_calls(Routine *caller, Routine *const *definitions) {
    for (Call *call = caller->calls; call; call = call->next) {
        Routine *definition = definitions[value_index(call->callee->function)];
        call->callee = definition ? definition : call->callee;
    }
}

Value *join_functions(Checker *checker) {
    uint32_t count = checker->module->functions.count;
    Table table = index_definitions(checker);
    Routine **definitions = NEW_ARRAY(checker->arena, Routine *, count);
    for (uint32_t i = 0; i < checker->routines.count; i++) {
        const Routine *prototype = checker->routines.items[i];
        if (prototype->is_defined || prototype->intrinsic)
            continue;
        Routine *definition = find_definition(checker, &table, prototype);
        if (definition)
            check_agreement(checker, definition, prototype);
        definitions[value_index(prototype->function)] = definition;
    }
    redirect_calls(&checker->initializer, definitions);
    for (uint32_t i = 0; i < checker->routines.count; i++)
        redirect_calls(checker->routines.items[i], definitions);

    Value *joined = NEW_ARRAY(checker->arena, Value, count);
    for (uint32_t i = 0; i < count; i++)
        joined[i] = definitions[i] ? definitions[i]->function : make_value(VALUE_FUNCTION, i);
    return joined;
}
