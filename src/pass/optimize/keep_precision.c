// In GLSL ES, an operation has the highest precision of its operands. When a 'highp' variable gives
// way to a constant or to the 'mediump' value that it held, operations on it would lose theirs.

#include "pass/optimize/optimizer.h"

static bool compares_numbers(const Instruction *instruction) {
    return OPS[instruction->op].typing == TYPING_COMPARISON;
}

// The operand of the highest precision, among those that have one and pass it on; or NULL.
static Value *most_precise_operand(Function *function, Instruction *instruction) {
    Op op = instruction->op;
    bool has_one = op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT || op == OP_INDEX ||
                   op == OP_BITFIELD_EXTRACT || op == OP_LDEXP;
    Value *operands = changeable_operands(function, instruction);
    Value *best = NULL;
    uint32_t highest = PRECISION_NONE;
    for (uint32_t i = 0; i < (has_one ? 1 : instruction->count); i++) {
        const Instruction *operand = definition_of(function, operands[i]);
        uint32_t precision = operand->flags & FLAG_PRECISION_MASK;
        if (precision > highest && is_numeric(operand->type) &&
            operand->type->scalar != SCALAR_BOOL) {
            highest = precision;
            best = &operands[i];
        }
    }
    return best;
}

static uint32_t precision_at(const Function *function, const Value *operand) {
    return operand ? function->code.items[*operand].flags & FLAG_PRECISION_MASK : PRECISION_NONE;
}

// The result of a comparison has no precision, so its flags are free to hold that of the operation.
void note_precision(Optimizer *optimizer) {
    Function *function = optimizer->function;
    for (Value index = 1; index < function->code.count; index++) {
        Instruction *instruction = &function->code.items[index];
        if (compares_numbers(instruction))
            instruction->flags =
                (instruction->flags & ~(uint32_t)FLAG_PRECISION_MASK) |
                precision_at(function, most_precise_operand(function, instruction));
    }
}

// The operand to raise to the operation's precision, or NULL if that needs none.
static Value *find_imprecise_operand(Function *function, Instruction *instruction) {
    bool inherits = OPS[instruction->op].evaluator || instruction->op == OP_INDEX ||
                    (instruction->op >= OP_DPDX && instruction->op <= OP_FWIDTH_COARSE);
    Value *operand = inherits ? most_precise_operand(function, instruction) : NULL;
    return precision_at(function, operand) < (instruction->flags & FLAG_PRECISION_MASK) ? operand
                                                                                        : NULL;
}

void restore_precision(Optimizer *optimizer) {
    Function *function = optimizer->function;
    Name name = intern_string(&optimizer->module->names, "widened");
    Rewriter rewriter = begin_rebuilding(optimizer);
    Builder *builder = &rewriter.builder;
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        Value copy = rewrite_copy(&rewriter, old);
        Instruction instruction = *instruction_at(builder, copy);
        Value *operand = find_imprecise_operand(function, &instruction);
        if (operand) {
            function->code.count--;
            *operand = build(builder, OP_COPY, type_of(builder, *operand), name, operand, 1);
            instruction_at(builder, *operand)->flags = instruction.flags & FLAG_PRECISION_MASK;
            copy = function->code.count;
            VECTOR_PUSH(optimizer->module->arena, &function->code, instruction);
        }
        if (instruction.type->scalar == SCALAR_BOOL)
            instruction_at(builder, copy)->flags &= ~(uint32_t)FLAG_PRECISION_MASK;
        rewriter.renamed[old] = copy;
    }
}
