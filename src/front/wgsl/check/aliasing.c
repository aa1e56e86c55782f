// Alias analysis: no call may reach one variable in two ways if either of them writes.

#include "front/wgsl/check/checker.h"

void wgsl_note_access(WgslChecker *checker, WgslSymbol *root, uint32_t accesses) {
    if (!(accesses & ~root->accesses))
        return;
    root->accesses |= (uint8_t)accesses;
    if (root->declaration)
        VECTOR_PUSH(checker->arena, &checker->function->accesses,
                    (WgslAccess){root->declaration, (uint8_t)accesses});
}

static void report_shared_root(WgslChecker *checker, const WgslOperand *first,
                               const WgslOperand *second) {
    wgsl_error(checker, second->node, CODE_ALIASING,
               "two arguments point into '%s', and the function uses both and writes through one",
               wgsl_text(checker, first->root->token));
    wgsl_note_in(checker, first->node, "the other is here");
}

void wgsl_check_pointer_arguments(WgslChecker *checker, WgslDeclaration *callee,
                                  const WgslOperand *arguments) {
    const WgslSymbol *parameters = callee->function->parameters;
    for (uint32_t i = 0; i < callee->function->parameter_count; i++) {
        if (arguments[i].type->kind != TYPE_PLACE || !parameters[i].accesses)
            continue;
        WgslSymbol *root = arguments[i].root;
        uint8_t accesses = parameters[i].accesses;
        wgsl_note_access(checker, root, accesses);
        if (root->declaration)
            VECTOR_PUSH(
                checker->arena, &checker->alias_questions,
                (WgslAliasQuestion){callee, root->declaration, arguments[i].node, accesses});
        for (uint32_t j = 0; j < i; j++) {
            if (parameters[j].accesses && arguments[j].root == root &&
                (accesses | parameters[j].accesses) & ACCESS_WRITE) {
                report_shared_root(checker, &arguments[j], &arguments[i]);
                break;
            }
        }
    }
}

// Of up to 64 variables, those that a function and its callees read and write.
typedef struct AccessMasks {
    uint64_t reads;
    uint64_t writes;
} AccessMasks;

// The bit of a variable, whose mark numbers it from `first`, or 0 if it is not among the 64.
static uint64_t variable_bit(const WgslDeclaration *variable, uint32_t first) {
    return variable->mark >= first && variable->mark - first < 64 ? BIT64(variable->mark - first)
                                                                  : 0;
}

static void gather_access_masks(const WgslChecker *checker, uint32_t first, AccessMasks *masks) {
    for (uint32_t index = 0; index < checker->ordered.count; index++) {
        const WgslDeclaration *declaration = checker->ordered.items[index];
        const WgslFunction *function = declaration->function;
        AccessMasks mask = {0};
        for (uint32_t i = 0; function && i < function->accesses.count; i++) {
            WgslAccess access = function->accesses.items[i];
            mask.reads |= access.accesses & ACCESS_READ ? variable_bit(access.variable, first) : 0;
            mask.writes |=
                access.accesses & ACCESS_WRITE ? variable_bit(access.variable, first) : 0;
        }
        for (uint32_t i = 0; function && i < declaration->use_count; i++) {
            const AccessMasks *used =
                &masks[checker->uses.items[declaration->first_use + i].declaration->order];
            mask.reads |= used->reads;
            mask.writes |= used->writes;
        }
        masks[index] = mask;
    }
}

// Only the variables that are passed by pointer are followed, 64 to each pass over the functions.
void wgsl_answer_alias_questions(WgslChecker *checker) {
    if (checker->alias_questions.count == 0)
        return;
    uint32_t start = checker->mark + 1;
    for (uint32_t i = 0; i < checker->alias_questions.count; i++) {
        WgslDeclaration *variable = checker->alias_questions.items[i].variable;
        if (variable->mark < start)
            variable->mark = ++checker->mark;
    }
    AccessMasks *masks = NEW_ARRAY(checker->arena, AccessMasks, checker->ordered.count);
    for (uint32_t first = start; first <= checker->mark; first += 64) {
        gather_access_masks(checker, first, masks);
        for (uint32_t i = 0; i < checker->alias_questions.count; i++) {
            const WgslAliasQuestion *question = &checker->alias_questions.items[i];
            AccessMasks mask = masks[question->callee->order];
            uint64_t bit = variable_bit(question->variable, first);
            if (bit & (question->accesses & ACCESS_WRITE ? mask.reads | mask.writes : mask.writes))
                wgsl_error(checker, question->argument, CODE_ALIASING,
                           "'%s' %s '%s' through this pointer, and also %s it by name",
                           wgsl_text(checker, question->callee->symbol.token),
                           question->accesses & ACCESS_WRITE ? "writes" : "reads",
                           wgsl_text(checker, question->variable->symbol.token),
                           bit & mask.writes ? "writes" : "reads");
        }
    }
}
