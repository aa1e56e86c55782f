// A parameter has no format, so OpenGL's drivers hold atomics on it to that of each argument.

#include "front/glsl/check/opengl/opengl.h"

// `place` is an image or an array of them, on whose texels of `rows` components atomics will work.
static void pass_on_atomics(Checker *checker, Map *needs, Value caller, Value user, Value place,
                            uint32_t rows) {
    const Function *function = function_at(checker->module, caller);
    const Type *image = without_arrays(value_type(checker->module, function, place));
    const Type *texel = rows > 1 ? vector_type(SCALAR_F16, rows) : U32_TYPE;
    Value root = root_of_place(function, place);
    uint64_t key = (uint64_t)caller << 32 | root;
    if (image->kind != TYPE_IMAGE || is_handle(image) ||
        format_suits_atomic(image->image.format, texel))
        return;
    if (value_kind(root) != VALUE_INSTRUCTION || image->image.format != FORMAT_UNKNOWN)
        error_at(checker, token_at(checker, function->code.items[user].position), CODE_ARGUMENT,
                 "this call uses atomics on an image, which needs the format %s",
                 atomic_formats(texel));
    else
        map_claim(checker->arena, needs, key, rows);
}

void check_passed_images(Checker *checker, Map *needs, Value caller) {
    const Function *function = function_at(checker->module, caller);
    for (Value at = 1; at < function->code.count; at++) {
        const Instruction *instruction = &function->code.items[at];
        const Value *operands = operands_of(function, instruction);
        if (instruction->op == OP_TEXEL)
            pass_on_atomics(checker, needs, caller, at, operands[0], instruction->type->rows);
        for (uint32_t i = 1; instruction->op == OP_CALL && i < instruction->count; i++) {
            uint32_t rows = map_get(needs, (uint64_t)operands[0] << 32 | i);
            if (rows)
                pass_on_atomics(checker, needs, caller, at, operands[i], rows);
        }
    }
}
