// Where the code of a stage uses its global variables, and the members of its blocks.

#include "front/glsl/check/checker.h"

typedef struct UseSearch {
    const Module *module;
    Map uses;
    bool skips_dead_code;
    bool *is_listed;
    U32Vector functions; // their indexes
} UseSearch;

static void keep_first_use(UseSearch *search, const Attributes *used, Position position) {
    map_claim(search->module->arena, &search->uses, (uintptr_t)used, max_u32(position, 1));
}

static void list_function(UseSearch *search, uint32_t index) {
    if (!search->is_listed[index])
        VECTOR_PUSH(search->module->arena, &search->functions, index);
    search->is_listed[index] = true;
}

static void search_function(UseSearch *search, const Function *function) {
    const Module *module = search->module;
    for (Value at = 1; at < function->code.count; at++) {
        const Instruction *instruction = &function->code.items[at];
        const Value *operands = operands_of(function, instruction);
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (value_kind(operands[i]) == VALUE_GLOBAL)
                keep_first_use(search, &global_at(module, operands[i])->attributes,
                               instruction->position);
            else if (value_kind(operands[i]) == VALUE_FUNCTION)
                list_function(search, value_index(operands[i]));
        }
        if (instruction->op == OP_MEMBER) {
            const Type *whole = value_type(module, function, operands[0]);
            keep_first_use(search, &member_of(whole, instruction->immediate)->attributes,
                           instruction->position);
        } else if (instruction->op == OP_IF && search->skips_dead_code &&
                   is_known(module, operands[0]) && !integer_of(module, operands[0])) {
            at = section_end(function, at + 1);
        }
    }
}

Map find_global_uses(const Checker *checker, UseKind kind) {
    const Module *module = checker->module;
    UseSearch search = {.module = module,
                        .skips_dead_code = kind == LIVE_USES,
                        .is_listed = NEW_ARRAY(checker->arena, bool, module->functions.count)};
    if (kind == LIVE_USES)
        list_function(&search, value_index(checker->main->function));
    for (uint32_t i = 0; kind == STATIC_USES && i < module->functions.count; i++)
        list_function(&search, i);
    for (uint32_t i = 0; i < search.functions.count; i++)
        search_function(&search, module->functions.items[search.functions.items[i]]);
    return search.uses;
}

uint32_t token_at(Checker *checker, Position position) {
    Map *tokens = &checker->tokens_by_position;
    bool is_indexed = tokens->entries.count;
    for (uint32_t i = 0; !is_indexed && i < checker->unit->tokens.count; i++)
        map_claim(checker->arena, tokens, checker->tokens[i].position, i + 1);
    uint32_t found = map_get(tokens, position);
    return found ? found - 1 : checker->unit->first_token;
}
