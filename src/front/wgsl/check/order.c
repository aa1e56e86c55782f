// Finds which declarations of a module mention which, and an order in which to check them.

#include "front/wgsl/check/checker.h"

// A declaration within a function that hides one of the module's.
typedef struct Shadow {
    WgslDeclaration *hidden;
    uint32_t token;
} Shadow;

typedef VECTOR(Shadow) ShadowStack;

static void note_shadow(WgslChecker *checker, ShadowStack *shadows, uint32_t token) {
    const WgslSymbol *symbol = wgsl_lookup(checker, token);
    if (!symbol)
        return;
    symbol->declaration->shadows++;
    VECTOR_PUSH(checker->arena, shadows, (Shadow){symbol->declaration, token});
}

static void end_shadows_after(ShadowStack *shadows, uint32_t token) {
    while (shadows->count && VECTOR_LAST(shadows).token >= token)
        shadows->items[--shadows->count].hidden->shadows--;
}

static void note_mention(WgslChecker *checker, uint32_t token) {
    const WgslSymbol *symbol = wgsl_lookup(checker, token);
    if (!symbol || symbol->declaration->shadows || symbol->declaration->mark == checker->mark)
        return;
    symbol->declaration->mark = checker->mark;
    VECTOR_PUSH(checker->arena, &checker->uses, (WgslUse){symbol->declaration, token});
}

// Nodes come after their children, and so in the order in which names come into scope and leave it.
static void find_uses(WgslChecker *checker, WgslDeclaration *declaration, NodeId first,
                      ShadowStack *shadows) {
    checker->mark++;
    declaration->first_use = checker->uses.count;
    for (NodeId id = first; id < declaration->node; id++) {
        const Node *node = wgsl_node(checker, id);
        switch (node->kind) {
        case WGSL_NODE_NAME:
            note_mention(checker, node->token);
            break;
        case WGSL_NODE_VAR:
        case WGSL_NODE_LET:
        case WGSL_NODE_CONST:
            note_shadow(checker, shadows, node->token);
            break;
        case WGSL_NODE_SIGNATURE:
            for (uint32_t i = 0; i < wgsl_list(checker, node->a).count; i++) {
                NodeId field =
                    wgsl_bare_node(&checker->unit->ast, wgsl_list(checker, node->a).items[i]);
                note_shadow(checker, shadows, wgsl_node(checker, field)->token);
            }
            break;
        case WGSL_NODE_BLOCK:
        case WGSL_NODE_LOOP:
            end_shadows_after(shadows, node->token);
            break;
        default:
            break;
        }
    }
    end_shadows_after(shadows, 0);
    declaration->use_count = checker->uses.count - declaration->first_use;
}

static bool is_wgsl_declaration(const WgslChecker *checker, NodeId id) {
    uint32_t kind = wgsl_node(checker, id)->kind;
    return kind > NODE_ERROR && kind != WGSL_NODE_DIRECTIVE;
}

static void gather_declarations(WgslChecker *checker) {
    NodeList items = wgsl_list(checker, checker->unit->ast.declarations);
    checker->declarations = NEW_ARRAY(checker->arena, WgslDeclaration, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        if (!is_wgsl_declaration(checker, items.items[i]))
            continue;
        const Node *node = wgsl_node(checker, wgsl_bare_node(&checker->unit->ast, items.items[i]));
        WgslDeclaration *declaration = &checker->declarations[checker->declaration_count++];
        declaration->node = items.items[i];
        declaration->symbol.token = node->token;
        declaration->symbol.declaration = declaration;
        declaration->symbol.operand.type = ERROR_TYPE;
        if (node->kind != WGSL_NODE_ASSERT)
            wgsl_bind(checker, &declaration->symbol);
    }
    ShadowStack shadows = {0};
    WgslDeclaration *next = checker->declarations;
    for (uint32_t i = 0, first = 1; i < items.count; i++) {
        if (is_wgsl_declaration(checker, items.items[i]))
            find_uses(checker, next++, first, &shadows);
        first = max_u32(first, items.items[i] + 1);
    }
}

// A declaration that waits for those that it mentions.
typedef struct WaitingDeclaration {
    WgslDeclaration *declaration;
    uint32_t followed; // how many of its uses
} WaitingDeclaration;

typedef VECTOR(WaitingDeclaration) WaitingStack;

static WgslUse latest_use(const WgslChecker *checker, const WaitingDeclaration *waiting) {
    return checker->uses.items[waiting->declaration->first_use + waiting->followed - 1];
}

COLD static void report_cycle(WgslChecker *checker, const WaitingStack *stack,
                              const WgslDeclaration *start) {
    enum {
        MOST_NOTED_LINKS = 10
    };
    if (start->is_in_cycle || VECTOR_LAST(stack).declaration->is_in_cycle)
        return;
    uint32_t first = stack->count - 1;
    while (stack->items[first].declaration != start)
        first--;
    wgsl_error_at(checker, start->symbol.token, CODE_RECURSION, "'%s' %s itself",
                  wgsl_text(checker, start->symbol.token),
                  wgsl_node(checker, wgsl_bare_node(&checker->unit->ast, start->node))->kind ==
                          WGSL_NODE_FUNCTION
                      ? "calls"
                      : "depends on");
    for (uint32_t i = first; i < stack->count; i++) {
        WgslDeclaration *user = stack->items[i].declaration;
        uint32_t token = latest_use(checker, &stack->items[i]).token;
        user->is_in_cycle = true;
        if (i - first < MOST_NOTED_LINKS)
            report_note(checker->diagnostics, wgsl_span(checker, token), "'%s' mentions '%s' here",
                        wgsl_text(checker, user->symbol.token), wgsl_text(checker, token));
    }
}

void wgsl_order_declarations(WgslChecker *checker) {
    gather_declarations(checker);
    uint32_t is_waiting = ++checker->mark;
    uint32_t is_placed = ++checker->mark;
    WaitingStack stack = {0};
    VECTOR_RESERVE(checker->arena, &checker->ordered, checker->declaration_count);
    for (uint32_t i = 0; i < checker->declaration_count; i++) {
        if (checker->declarations[i].mark != is_placed)
            VECTOR_PUSH(checker->arena, &stack, (WaitingDeclaration){&checker->declarations[i], 0});
        while (stack.count) {
            WaitingDeclaration *top = &VECTOR_LAST(&stack);
            WgslDeclaration *declaration = top->declaration;
            declaration->mark = is_waiting;
            if (top->followed++ == declaration->use_count) {
                declaration->mark = is_placed;
                declaration->order = checker->ordered.count;
                VECTOR_PUSH(checker->arena, &checker->ordered, declaration);
                stack.count--;
                continue;
            }
            WgslDeclaration *used = latest_use(checker, top).declaration;
            if (used->mark == is_waiting)
                report_cycle(checker, &stack, used);
            else if (used->mark != is_placed)
                VECTOR_PUSH(checker->arena, &stack, (WaitingDeclaration){used, 0});
        }
    }
}
