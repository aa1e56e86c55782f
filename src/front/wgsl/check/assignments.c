// Assignments: '=', '+=' and the like, '++' and '--'.

#include "front/wgsl/check/checker.h"
#include "front/wgsl/check/help.h"

// The token of the name from which an expression starts, or 0 if it starts otherwise.
static uint32_t leading_name(const WgslChecker *checker, NodeId id) {
    const Node *node = wgsl_node(checker, id);
    while (node->kind == WGSL_NODE_INDEX || node->kind == WGSL_NODE_MEMBER ||
           node->kind == WGSL_NODE_UNARY)
        node = wgsl_node(checker, node->a);
    return node->kind == WGSL_NODE_NAME ? node->token : 0;
}

static void explain_fixed_name(WgslChecker *checker, const WgslSymbol *symbol) {
    wgsl_note_at(checker, symbol->token, "only what is declared with 'var' can change");
    const char *name = wgsl_text(checker, symbol->token);
    TokenKind keyword = checker->tokens[symbol->token - 1].kind;
    if (keyword == TOKEN_LET || keyword == TOKEN_CONST || keyword == TOKEN_OVERRIDE)
        report_help(checker->diagnostics, "declare '%s' with '%s' in place of '%s'", name,
                    symbol->declaration ? "var<private>" : "var", TOKENS[keyword].text);
    else
        report_help(checker->diagnostics,
                    "change a copy of the parameter, as after 'var copy = %s;'", name);
}

COLD static void explain_unassignable(WgslChecker *checker, const WgslOperand *target) {
    uint32_t name = leading_name(checker, target->node);
    const WgslSymbol *symbol = name ? wgsl_lookup(checker, name) : NULL;
    if (target->type->kind == TYPE_PLACE)
        report_help(checker->diagnostics, "to assign to what it points to, write '*' before it");
    else if (symbol &&
             (symbol->operand.form & WGSL_IS_REFERENCE || symbol->operand.type->kind == TYPE_PLACE))
        report_help(checker->diagnostics,
                    "assign each component of a swizzle by itself, or the whole vector");
    else if (symbol && !wgsl_is_handle(target->type))
        explain_fixed_name(checker, symbol);
}

static bool is_assignable(WgslChecker *checker, const WgslOperand *target) {
    if (wgsl_is_faulty(target))
        return false;
    if (!(target->form & WGSL_IS_REFERENCE)) {
        wgsl_error(checker, target->node, CODE_NOT_WRITABLE,
                   "this is a value, and cannot be assigned to");
        explain_unassignable(checker, target);
    } else if (!(target->access & ACCESS_WRITE)) {
        wgsl_error(checker, target->node, CODE_NOT_WRITABLE, "'%s' can only be read",
                   wgsl_text(checker, target->root->token));
        if (target->space == SPACE_STORAGE)
            report_help(checker->diagnostics,
                        "give it the access mode 'read_write', as in 'var<storage, read_write>'");
        else
            report_help(checker->diagnostics, "change a copy, as after 'var copy = %s;'",
                        wgsl_quote(checker, target->node));
    } else if (!wgsl_is_constructible(target->type)) {
        wgsl_error(checker, target->node, CODE_NOT_WRITABLE, "'%s' cannot be assigned as a value",
                   wgsl_type_name(checker, target->type));
        if (target->type->kind == TYPE_ATOMIC)
            report_help(checker->diagnostics, "use 'atomicStore(&..., value)'");
    } else {
        return true;
    }
    return false;
}

// The value that '+=' or '++' stores.
static WgslOperand updated_value(WgslChecker *checker, NodeId id, const WgslOperand *target) {
    const Node *node = wgsl_node(checker, id);
    TokenKind kind = checker->tokens[node->token].kind;
    WgslOperand sides[2] = {*target};
    wgsl_load(checker, &sides[0]);
    if (node->b) {
        sides[1] = wgsl_value(checker, node->b);
        return wgsl_operate(checker, id, assigning_operator(kind), sides, 2);
    }
    if (!is_integer_scalar(target->type))
        return wgsl_error(
            checker, target->node, CODE_OPERANDS, "'%s' works on an integer, not '%s'",
            kind == TOKEN_INCREMENT ? "++" : "--", wgsl_type_name(checker, target->type));
    sides[0].value =
        build_binary(&checker->builder, kind == TOKEN_INCREMENT ? OP_ADD : OP_SUBTRACT,
                     target->type, sides[0].value, wgsl_number(checker, target->type, 1));
    return sides[0];
}

// In WebGPU, what '_ =' mentions becomes part of a pipeline's layout.
static void mention_value(WgslChecker *checker, WgslOperand value) {
    if (checker->unit->options.is_for_wgsl && value.value && !is_constant(value.value))
        build_unary(&checker->builder, OP_NATIVE_WRITE, VOID_TYPE, value.value);
}

void wgsl_assignment(WgslChecker *checker, NodeId id) {
    const Node *node = wgsl_node(checker, id);
    WgslOperand target = node->a ? wgsl_expression(checker, node->a) : wgsl_faulty(0);
    bool is_sound = is_assignable(checker, &target);
    bool is_plain = checker->tokens[node->token].kind == TOKEN_ASSIGN;
    if (!is_sound) { // or it is to '_'
        if (node->b)
            mention_value(checker, wgsl_value(checker, node->b));
        return;
    }
    WgslOperand value =
        is_plain ? wgsl_value(checker, node->b) : updated_value(checker, id, &target);
    if (!wgsl_convert(checker, &value, target.type, "what is assigned"))
        return;
    if (target.space == SPACE_STORAGE && checker->unit->options.has_guards)
        wgsl_store_without_padding(checker, target.value, value.value);
    else
        build_store(&checker->builder, target.value, value.value);
    wgsl_note_access(checker, target.root, ACCESS_WRITE);
    if (target.space == SPACE_FUNCTION && checker->uniformity.is_active)
        assign_tracked(&checker->uniformity, &target.root->tracked,
                       join_causes(&checker->uniformity, value.cause, target.cause),
                       !(target.form & WGSL_IS_PART), leading_name(checker, target.node));
}
