#include "pass/replace.h"

#include "pass/idioms.h"

void replace_instructions(Module *module, Replacement replacement) {
    for (uint32_t i = 0, count = module->functions.count; i < count; i++) {
        Function *function = module->functions.items[i];
        Value first = 1;
        while (first < function->code.count &&
               !replacement.is_chosen(replacement.state, function, &function->code.items[first]))
            first++;
        if (first >= function->code.count)
            continue;
        Rewriter rewriter = rewrite_begin(module, function);
        for (Value old = 1; old < rewriter.old.code.count; old++) {
            bool is_chosen = old >= first && replacement.is_chosen(replacement.state, &rewriter.old,
                                                                   rewrite_at(&rewriter, old));
            rewriter.renamed[old] = is_chosen
                                        ? replacement.replace(replacement.state, &rewriter, old)
                                        : rewrite_copy(&rewriter, old);
        }
    }
}

void build_at_returns(Module *module, Function *function,
                      void (*build_code)(Builder *builder, const void *state), const void *state) {
    Rewriter rewriter = rewrite_begin(module, function);
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        if (rewrite_at(&rewriter, old)->op == OP_RETURN)
            build_code(&rewriter.builder, state);
        rewriter.renamed[old] = rewrite_copy(&rewriter, old);
    }
    if (VECTOR_LAST(&function->code).op != OP_RETURN)
        build_code(&rewriter.builder, state);
}

void build_at_start(Module *module, Function *function,
                    void (*build_code)(Builder *builder, const void *state), const void *state) {
    Rewriter rewriter = rewrite_begin(module, function);
    build_code(&rewriter.builder, state);
    rewrite_range(&rewriter, 1, rewriter.old.code.count);
}

void build_at_vertices(Module *module, const EntryPoint *entry,
                       void (*build_code)(Builder *builder, const void *state), const void *state) {
    if (entry->stage == STAGE_VERTEX || entry->stage == STAGE_TESS_EVALUATION)
        build_at_returns(module, function_at(module, entry->function), build_code, state);
    // A module with a geometry stage has no other.
    for (uint32_t i = 0; entry->stage == STAGE_GEOMETRY && i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        if (!function_uses(function, OP_EMIT_VERTEX) &&
            !function_uses(function, OP_EMIT_STREAM_VERTEX))
            continue;
        Rewriter rewriter = rewrite_begin(module, function);
        for (Value old = 1; old < rewriter.old.code.count; old++) {
            Op op = rewrite_at(&rewriter, old)->op;
            if (op == OP_EMIT_VERTEX || op == OP_EMIT_STREAM_VERTEX)
                build_code(&rewriter.builder, state);
            rewriter.renamed[old] = rewrite_copy(&rewriter, old);
        }
    }
}

Value rebuild_elements(Rewriter *rewriter, Value old_place, Value base) {
    if (value_kind(old_place) != VALUE_INSTRUCTION)
        return base;
    Builder *builder = &rewriter->builder;
    const Instruction *element = &rewriter->old.code.items[old_place];
    Value array = rebuild_elements(rewriter, element->operands[0], base);
    Value place = build_element_place(builder, array, rewritten_operand(rewriter, element, 1));
    instruction_at(builder, place)->flags = element->flags;
    return place;
}

Value rebuild_on(Rewriter *rewriter, Value old, Value first) {
    Value copy = rewrite_copy(rewriter, old);
    Instruction *instruction = instruction_at(&rewriter->builder, copy);
    changeable_operands(rewriter->builder.function, instruction)[0] = first;
    return copy;
}
