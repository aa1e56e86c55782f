#include "pass/lower_demote.h"

#include "pass/idioms.h"
#include "pass/replace.h"

// What a function, or a stretch of one, may do.
enum {
    MAY_DEMOTE = BIT(0),
    MAY_NEED_NEIGHBOURS = BIT(1),
};

typedef struct DemoteLowering {
    Module *module;
    Value flag; // or 0, if discarding will do
} DemoteLowering;

static uint32_t fragment_events(const Function *function, const Instruction *instruction,
                                const uint8_t *of_functions) {
    Op op = instruction->op;
    if (op == OP_CALL)
        return of_functions[value_index(operands_of(function, instruction)[0])];
    if (op == OP_SAMPLE && instruction->immediate & (IMAGE_LOD | IMAGE_GRADIENT_X))
        return 0;
    return op == OP_DEMOTE ? MAY_DEMOTE : OPS[op].properties & CONVERGENT ? MAY_NEED_NEIGHBOURS : 0;
}

// Within a loop, anything may follow anything.
static bool needs_neighbours_after_demoting(const Module *module) {
    U32Vector order = functions_in_call_order(module);
    uint8_t *of_functions = NEW_ARRAY(module->arena, uint8_t, module->functions.count);
    for (uint32_t i = 0; i < order.count; i++) {
        const Function *function = function_at(module, order.items[i]);
        uint32_t so_far = 0;
        uint32_t in_loop = 0;
        uint32_t depth = 0; // of constructs, from the outermost loop on
        for (Value index = 1; index < function->code.count; index++) {
            Op op = function->code.items[index].op;
            uint32_t events = fragment_events(function, &function->code.items[index], of_functions);
            depth += depth ? opens_construct(op) : op == OP_LOOP;
            depth -= depth && op == OP_END;
            in_loop = depth ? in_loop | events : 0;
            if ((so_far & MAY_DEMOTE && events & MAY_NEED_NEIGHBOURS) ||
                in_loop == (MAY_DEMOTE | MAY_NEED_NEIGHBOURS))
                return true;
            so_far |= events;
        }
        of_functions[value_index(order.items[i])] = (uint8_t)so_far;
    }
    return false;
}

static bool depends_on_demoting(void *state, const Function *function,
                                const Instruction *instruction) {
    const DemoteLowering *lowering = state;
    Op op = instruction->op;
    if (op == OP_DEMOTE || !lowering->flag)
        return op == OP_DEMOTE;
    if (op != OP_STORE && op != OP_STORE_COMPONENTS)
        return op == OP_IMAGE_STORE || (op >= OP_ATOMIC_STORE && op <= OP_ATOMIC_COMPARE_EXCHANGE);
    Space space = space_of_place(lowering->module, function, instruction->operands[0]);
    return space == SPACE_STORAGE || space == SPACE_PHYSICAL;
}

static Value replace_for_demoting(void *state, Rewriter *rewriter, Value old) {
    const DemoteLowering *lowering = state;
    Builder *builder = &rewriter->builder;
    const Instruction *instruction = &rewriter->old.code.items[old];
    if (!lowering->flag)
        return build_control(builder, OP_DISCARD, 0, 0);
    if (instruction->op == OP_DEMOTE) {
        build_store(builder, lowering->flag, constant_bool(lowering->module, true));
        return 0;
    }
    build_control(builder, OP_IF, FORM_STATEMENT,
                  build_unary(builder, OP_NOT, BOOL_TYPE, build_load(builder, lowering->flag)));
    Value result = rewrite_copy(rewriter, old);
    if (instruction->type == VOID_TYPE)
        return build_control(builder, OP_END, 0, 0);
    // A helper that waits to exchange must get to do so, or it would loop for ever.
    Value skipped = instruction->op == OP_ATOMIC_COMPARE_EXCHANGE
                        ? rewritten_operand(rewriter, instruction, instruction->count - 1u)
                        : constant_zero(lowering->module, instruction->type);
    return end_yielding_if(builder, result, skipped);
}

static void build_late_discard(Builder *builder, const void *flag) {
    build_exit_if(builder, build_load(builder, *(const Value *)flag), OP_DISCARD, 0);
}

void lower_demote(Module *module) {
    if (!module_uses(module, OP_DEMOTE))
        return;
    DemoteLowering lowering = {module, 0};
    if (needs_neighbours_after_demoting(module))
        lowering.flag = add_flag_global(module, "is_discarded");
    replace_instructions(module,
                         (Replacement){&lowering, depends_on_demoting, replace_for_demoting});
    for (uint32_t i = 0; lowering.flag && i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        if (entry->stage == STAGE_FRAGMENT)
            build_at_returns(module, function_at(module, entry->function), build_late_discard,
                             &lowering.flag);
    }
}
