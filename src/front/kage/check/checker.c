// The order in which a file is checked.

#include "front/kage/check/checker.h"

void kage_check(KageUnit *unit) {
    Module *module = unit->module;
    KageChecker state = {.unit = unit,
                         .module = module,
                         .arena = module->arena,
                         .names = &module->names,
                         .diagnostics = unit->diagnostics,
                         .tokens = unit->tokens.items,
                         .builder = {.module = module},
                         .scopes = {.names = &module->names}};
    KageChecker *checker = &state;
    VECTOR_RESERVE(checker->arena, &checker->operands, 16);
    VECTOR_RESERVE(checker->arena, &checker->values, 16);
    kage_begin_engine(checker);

    // Outside functions, code comes only of what 'len' is given, and is thrown away.
    Function scratch = {.result = VOID_TYPE};
    builder_begin(&checker->builder, &scratch, 1);
    scope_enter(&checker->scopes);

    NodeList declarations = kage_list(checker, unit->ast.declarations);
    for (uint32_t i = 0; i < declarations.count; i++) {
        if (kage_node(checker, declarations.items[i])->kind != KAGE_NODE_FUNCTION)
            kage_check_declaration(checker, declarations.items[i]);
    }
    for (uint32_t i = 0; i < declarations.count; i++) {
        if (kage_node(checker, declarations.items[i])->kind == KAGE_NODE_FUNCTION)
            kage_declare_function(checker, kage_node(checker, declarations.items[i]));
    }
    for (uint32_t i = 0; i < checker->functions.count; i++)
        kage_check_signature(checker, checker->functions.items[i]);
    for (uint32_t i = 0; i < checker->functions.count; i++)
        kage_check_body(checker, checker->functions.items[i]);

    kage_check_recursion(checker);
    kage_finish_engine(checker);
}
