// Arrays of words that VIEW looks at, which in WGSL are variables of the type 'buffer'.

#include "back/wgsl/wgsl.h"
#include "ir/layout.h"

void find_viewed_buffers(WgslOutput *output) {
    const Module *module = output->module;
    if (!module_uses(module, OP_VIEW))
        return;
    output->is_viewed = NEW_ARRAY(module->arena, bool, module->globals.count);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            if (function->code.items[index].op == OP_VIEW)
                output->is_viewed[value_index(root_of_place(function, index))] = true;
        }
    }
}

static uint32_t buffer_word_size(const Type *words) {
    return scalar_bits(words->element->scalar) / 8;
}

void put_buffer_type(Printer *printer, const Type *words) {
    wgsl_output(printer)->directives |=
        REQUIRE_BUFFER_VIEW | (buffer_word_size(words) == 2 ? ENABLE_F16 : 0);
    put(printer, "buffer");
    if (!words->length)
        return;
    put(printer, "<");
    put_array_length(printer, words, buffer_word_size(words));
    put(printer, ">");
}

static bool is_view_of_bytes(const Instruction *view) {
    return view->op == OP_VIEW && view->type->kind == TYPE_ARRAY &&
           view->type->element->scalar == SCALAR_U8;
}

// The old instruction that gives the words whose count a value is, or NULL.
static const Instruction *counted_words(const WgslRewrite *rewrite, Value value) {
    const Function *old = &rewrite->rewriter.old;
    if (value_kind(value) || old->code.items[value].op != OP_ARRAY_LENGTH)
        return NULL;
    const Instruction *member = &old->code.items[old->code.items[value].operands[0]];
    bool is_words = member->op == OP_MEMBER && value_kind(member->operands[0]) == VALUE_GLOBAL &&
                    rewrite->output->is_viewed[value_index(member->operands[0])];
    return is_words ? member : NULL;
}

static Value buffer_length(WgslRewrite *rewrite, Value old_count) {
    const Instruction *count = &rewrite->rewriter.old.code.items[old_count];
    Value buffer = rewritten_operand(&rewrite->rewriter, count, 0);
    return build_native(rewrite, OP_NATIVE, "bufferLength", U32_TYPE, &buffer, 1);
}

// WGSL checks a constant offset or size, and rounds or clamps any other.
static Value lower_typed_view(WgslRewrite *rewrite, const Instruction *view) {
    Module *module = rewrite->module;
    Builder *builder = rewrite->builder;
    const Type *type = view->type;
    Value operands[3];
    for (uint32_t i = 0; i < 3; i++)
        operands[i] = rewritten_operand(&rewrite->rewriter, view, i);
    LayoutRules rules = {.packing = PACKING_STD430};
    uint64_t least = layout_of(type, rules).size;
    if (type->contains & CONTAINS_UNSIZED_ARRAY) {
        const Member *last = type->kind == TYPE_STRUCT ? member_of(type, type->length - 1) : NULL;
        uint32_t start = last ? last->attributes.numbers[SLOT_OFFSET] : 0;
        uint32_t stride = layout_of(last ? last->type : type, rules).stride;
        least = (uint64_t)start + stride;
        uint64_t size =
            is_constant(operands[2]) ? (uint64_t)integer_of(module, operands[2]) : least;
        if (size < least || (size - start) % stride || is_specialized(module, operands[2]))
            operands[2] = hide_constant(builder, operands[2], "size");
        else
            least = size;
    } else {
        operands[2] = constant_u32(module, 0);
    }
    const Type *words = type_of(builder, operands[0]);
    uint64_t room = words->length ? (uint64_t)words->length * buffer_word_size(words) : UINT32_MAX;
    if (is_constant(operands[1]) && (uint64_t)integer_of(module, operands[1]) + least > room)
        operands[1] = hide_constant(builder, operands[1], "offset");
    return build(builder, OP_VIEW, type, 0, operands, 3);
}

Value lower_wgsl_view(WgslRewrite *rewrite, Value old) {
    Rewriter *rewriter = &rewrite->rewriter;
    const Instruction *instruction = &rewriter->old.code.items[old];
    Value first = instruction->operands[0];
    if (instruction->op == OP_VIEW) // one of bytes stands for the buffer itself
        return is_view_of_bytes(instruction) ? rewritten(rewriter, first)
                                             : lower_typed_view(rewrite, instruction);
    if (instruction->op == OP_MULTIPLY) {
        const Instruction *words = counted_words(rewrite, first);
        if (words && instruction->operands[1] ==
                         constant_u32(rewrite->module, buffer_word_size(words->type)))
            return buffer_length(rewrite, first);
    } else if (counted_words(rewrite, old)) {
        Value size =
            constant_u32(rewrite->module, buffer_word_size(counted_words(rewrite, old)->type));
        return build_binary(rewrite->builder, OP_DIVIDE, U32_TYPE, buffer_length(rewrite, old),
                            size);
    } else if (is_view_of_bytes(&rewriter->old.code.items[first])) {
        return rewritten_operand(rewriter, &rewriter->old.code.items[first], 2);
    }
    return rewrite_copy(rewriter, old);
}
