#include "pass/bound_endless_loops.h"

#include "pass/rewrite.h"

typedef struct EscapedConstruct {
    Value opener;
    uint32_t target; // the place on the stack of the construct that a BREAK in it leaves
    bool is_left;
} EscapedConstruct;

typedef VECTOR(EscapedConstruct) EscapedConstructs;

// Returns, for each instruction, whether it is a LOOP that nothing leaves; or NULL if none is.
static bool *find_endless_loops(Module *module, const Function *function, EscapedConstructs *open) {
    bool *is_endless = NULL;
    Value last_exit = 0;
    open->count = 0;
    VECTOR_PUSH(module->arena, open, (EscapedConstruct){0}); // the function itself
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        Op op = instruction->op;
        if (opens_construct(op)) {
            uint32_t target = op == OP_IF ? VECTOR_LAST(open).target : open->count;
            VECTOR_PUSH(module->arena, open, (EscapedConstruct){index, target, op != OP_LOOP});
        } else if (op == OP_BREAK || op == OP_BREAK_UNLESS) {
            open->items[VECTOR_LAST(open).target].is_left |=
                op == OP_BREAK || instruction->operands[0] != constant_bool(module, true);
        } else if (OPS[op].properties & EXITS && op != OP_CONTINUE) {
            last_exit = index;
        } else if (op == OP_END) {
            EscapedConstruct ended = open->items[--open->count];
            if (ended.is_left || last_exit > ended.opener)
                continue;
            if (!is_endless)
                is_endless = NEW_ARRAY(module->arena, bool, function->code.count);
            is_endless[ended.opener] = true;
        }
    }
    return is_endless;
}

static void begin_bounded_loop(Rewriter *rewriter, Value old) {
    Builder *builder = &rewriter->builder;
    Module *module = builder->module;
    Value zero = constant_u32(module, 0);
    Value rounds =
        build_nullary(builder, OP_VARIABLE, U32_TYPE, intern_string(&module->names, "rounds"));
    build_store(builder, rounds, zero);
    rewrite_copy(rewriter, old);
    Value next = build_binary(builder, OP_ADD, U32_TYPE, build_load(builder, rounds),
                              constant_u32(module, 1));
    build_store(builder, rounds, next);
    Value goes_on =
        build_binary(builder, OP_NOT_EQUAL, BOOL_TYPE, build_load(builder, rounds), zero);
    build_control(builder, OP_BREAK_UNLESS, 0, goes_on);
}

void bound_endless_loops(Module *module) {
    EscapedConstructs open = {0};
    for (uint32_t i = 0; i < module->functions.count && module_uses(module, OP_LOOP); i++) {
        Function *function = module->functions.items[i];
        const bool *is_endless = find_endless_loops(module, function, &open);
        if (!is_endless)
            continue;
        Rewriter rewriter = rewrite_begin(module, function);
        for (Value old = 1; old < rewriter.old.code.count; old++) {
            if (is_endless[old])
                begin_bounded_loop(&rewriter, old);
            else
                rewriter.renamed[old] = rewrite_copy(&rewriter, old);
        }
    }
}
