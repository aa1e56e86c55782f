#include "pass/lower_signed_overflow.h"

#include "pass/find_ranges.h"
#include "pass/rewrite.h"

typedef struct OverflowPass {
    Rewriter rewriter;
    Value *unsigned_results; // of each old instruction that was lowered
} OverflowPass;

static bool may_overflow(const Instruction *instruction) {
    return instruction->op >= OP_NEGATE && instruction->op <= OP_MULTIPLY &&
           instruction->type->kind == TYPE_SCALAR && is_signed(instruction->type->scalar) &&
           !(instruction->flags & FLAG_IN_RANGE);
}

static Value unsigned_operand(OverflowPass *pass, Value old) {
    Builder *builder = &pass->rewriter.builder;
    if (value_kind(old) == VALUE_INSTRUCTION && pass->unsigned_results[old])
        return pass->unsigned_results[old];
    Value value = rewritten(&pass->rewriter, old);
    const Type *type = type_of(builder, value);
    const Type *twin = with_scalar(type, unsigned_twin(type->scalar));
    const Instruction *made = value_kind(value) ? NULL : instruction_at(builder, value);
    if (made && made->op == OP_CONVERT && type_of(builder, made->operands[0]) == twin)
        return made->operands[0];
    return build_convert(builder, value, twin->scalar);
}

static Value compute_unsigned(OverflowPass *pass, Value old) {
    Builder *builder = &pass->rewriter.builder;
    const Instruction *instruction = rewrite_at(&pass->rewriter, old);
    const Type *type = with_scalar(instruction->type, unsigned_twin(instruction->type->scalar));
    bool negates = instruction->op == OP_NEGATE;
    Value left = negates ? constant_zero(builder->module, type)
                         : unsigned_operand(pass, instruction->operands[0]);
    Value right = unsigned_operand(pass, instruction->operands[!negates]);
    pass->unsigned_results[old] =
        build_binary(builder, negates ? OP_SUBTRACT : instruction->op, type, left, right);
    return build_convert(builder, pass->unsigned_results[old], instruction->type->scalar);
}

void lower_signed_overflow(Module *module) {
    mark_arithmetic_in_range(module);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        uint32_t count = function->code.count;
        Value first = 1;
        while (first < count && !may_overflow(&function->code.items[first]))
            first++;
        if (first >= count)
            continue;
        OverflowPass pass = {rewrite_begin(module, function),
                             NEW_ARRAY(module->arena, Value, count)};
        for (Value old = 1; old < count; old++)
            pass.rewriter.renamed[old] = may_overflow(&pass.rewriter.old.code.items[old])
                                             ? compute_unsigned(&pass, old)
                                             : rewrite_copy(&pass.rewriter, old);
    }
}
