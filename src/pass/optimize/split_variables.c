// Gives each part of a struct, an array or a matrix a variable of its own, where the code always
// knows which part it means. One run takes one level off.

#include "pass/optimize/optimizer.h"

enum {
    MOST_SPLIT_PARTS = 64,
    // Loads and stores of the whole take an instruction for each part. So many are accepted for
    // each access of a part, which keeps the code from growing by more than a constant factor.
    PARTS_MOVED_PER_ACCESS = 8,
};

typedef struct VariableUses {
    uint32_t of_parts;
    uint32_t of_whole;
    bool is_candidate;
} VariableUses;

static inline bool could_be_split(const Optimizer *optimizer, Value index) {
    const Instruction *instruction = &optimizer->function->code.items[index];
    const Type *type = instruction->type;
    return instruction->op == OP_VARIABLE && type->kind > TYPE_VECTOR && has_fixed_parts(type) &&
           part_count(type) <= MOST_SPLIT_PARTS && !(type->contains & CONTAINS_OPAQUE) &&
           !(instruction->flags & FLAG_RESTRICT) &&
           memory_of(optimizer, optimizer->function, index).kind == MEMORY_LOCAL;
}

static void count_variable_uses(const Optimizer *optimizer, VariableUses *uses, Value first) {
    const Function *function = optimizer->function;
    for (Value index = first; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        const Value *operands = operands_of(function, instruction);
        uses[index].is_candidate = could_be_split(optimizer, index);
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (value_kind(operands[i]) != VALUE_INSTRUCTION || !uses[operands[i]].is_candidate)
                continue;
            VariableUses *used = &uses[operands[i]];
            if (instruction->op == OP_LOAD || instruction->op == OP_STORE)
                used->of_whole++;
            else if (known_part(optimizer->module, function, instruction) >= 0)
                used->of_parts++;
            else
                used->is_candidate = false;
        }
    }
}

// Returns NULL if there is none to split.
static const VariableUses *choose_split_variables(Optimizer *optimizer) {
    const Function *function = optimizer->function;
    Value first = 1;
    while (first < function->code.count && !could_be_split(optimizer, first))
        first++;
    if (first == function->code.count)
        return NULL;
    VariableUses *uses = NEW_ARRAY(&optimizer->scratch, VariableUses, function->code.count);
    count_variable_uses(optimizer, uses, first);
    bool is_brief = optimizer->options.is_for_text && optimizer->options.favors_size;
    bool has_any = false;
    for (Value index = first; index < function->code.count; index++) {
        VariableUses *used = &uses[index];
        if (!used->is_candidate)
            continue;
        uint64_t moved = (uint64_t)used->of_whole * part_count(function->code.items[index].type);
        used->is_candidate = used->of_parts && moved <= (uint64_t)used->of_parts *
                                                            (is_brief ? 1 : PARTS_MOVED_PER_ACCESS);
        has_any |= used->is_candidate;
    }
    return has_any ? uses : NULL;
}

// Returns the first. The others follow it.
static Value declare_parts(Builder *builder, const Instruction *variable) {
    const Type *type = variable->type;
    Value first = builder->function->code.count;
    for (uint32_t i = 0; i < part_count(type); i++) {
        const Member *member = type->kind == TYPE_STRUCT ? member_of(type, i) : NULL;
        Value part = build_nullary(builder, OP_VARIABLE, part_type(type, i),
                                   member ? member->name : variable->immediate);
        instruction_at(builder, part)->flags =
            member ? (variable->flags & FLAG_PRECISE) | member->attributes.precision
                   : variable->flags;
    }
    return first;
}

static Value load_parts(Builder *builder, const Instruction *load, Value first) {
    Value parts[MOST_SPLIT_PARTS];
    for (uint32_t i = 0; i < part_count(load->type); i++) {
        parts[i] = build_load(builder, first + i);
        instruction_at(builder, parts[i])->flags = instruction_at(builder, first + i)->flags;
    }
    Value whole = build(builder, OP_CONSTRUCT, load->type, 0, parts, part_count(load->type));
    instruction_at(builder, whole)->flags = load->flags;
    return whole;
}

static void store_parts(Builder *builder, Value first, Value whole) {
    for (uint32_t i = 0; i < part_count(type_of(builder, whole)); i++) {
        Value part = build_extract(builder, whole, i);
        if (!is_constant(part))
            instruction_at(builder, part)->flags = instruction_at(builder, first + i)->flags;
        build_store(builder, first + i, part);
    }
}

bool split_variables(Optimizer *optimizer) {
    const VariableUses *uses = choose_split_variables(optimizer);
    if (!uses)
        return false;
    Rewriter rewriter = begin_rebuilding(optimizer);
    Builder *builder = &rewriter.builder;
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        const Instruction *instruction = rewrite_at(&rewriter, old);
        Value subject = instruction->count ? operands_of(&rewriter.old, instruction)[0] : 0;
        Value *result = &rewriter.renamed[old];
        if (uses[old].is_candidate)
            *result = declare_parts(builder, instruction);
        else if (value_kind(subject) != VALUE_INSTRUCTION || !uses[subject].is_candidate)
            *result = rewrite_copy(&rewriter, old);
        else if (instruction->op == OP_LOAD)
            *result = load_parts(builder, instruction, rewriter.renamed[subject]);
        else if (instruction->op == OP_STORE)
            store_parts(builder, rewriter.renamed[subject],
                        rewritten_operand(&rewriter, instruction, 1));
        else
            *result = rewriter.renamed[subject] +
                      (uint32_t)known_part(optimizer->module, &rewriter.old, instruction);
    }
    return true;
}
