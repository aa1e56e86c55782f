// Instructions that are given in SPIR-V's own terms, and declared with 'spirv_instruction'.

#include "back/glsl/glsl.h"

static void put_glsl_instruction_qualifier(Printer *printer, const Intrinsic *intrinsic) {
    put(printer, "spirv_instruction(");
    for (uint32_t i = 0; i < intrinsic->extensions.count; i++) {
        put(printer, i ? ", " : "extensions = [");
        put_quoted(printer, intrinsic->extensions.items[i]);
    }
    put(printer, intrinsic->extensions.count ? "], " : "");
    for (uint32_t i = 0; i < intrinsic->capabilities.count; i++)
        put_numbered(printer, i ? ", " : "capabilities = [", intrinsic->capabilities.items[i], "");
    put(printer, intrinsic->capabilities.count ? "], " : "");
    if (intrinsic->instruction_set) {
        put(printer, "set = ");
        put_quoted(printer, intrinsic->instruction_set);
        put(printer, ", ");
    }
    put_numbered(printer, "id = ", intrinsic->opcode, ")\n");
}

static const char *declare_glsl_intrinsic(Printer *printer, const Expression *call) {
    const Intrinsic *intrinsic = &printer->module->intrinsics.items[call->immediate];
    const char *name = find_helper(printer, intrinsic, NULL);
    if (name)
        return name;
    name = add_helper(printer, intrinsic, NULL,
                      format_string(printer->arena, "instruction_%u", intrinsic->opcode));
    Interruption interruption = begin_part(printer);
    put_glsl_instruction_qualifier(printer, intrinsic);
    glsl_put_type(printer, call->type);
    put(printer, " ");
    put(printer, name);
    put(printer, "(");
    for (uint32_t i = 0; i < call->count; i++) {
        const Type *type = printed_type(printer, call->operands[i]);
        put(printer, i ? ", " : "");
        if (i < 32 && intrinsic->literal_mask >> i & 1)
            put(printer, "spirv_literal ");
        if (is_place(printer->function, call->operands[i]) && !(type->contains & CONTAINS_RESOURCE))
            put(printer, "spirv_by_reference ");
        glsl_put_type(printer, type);
    }
    put(printer, ");\n");
    end_part(printer, interruption, PART_HELPERS);
    return name;
}

void glsl_put_intrinsic(Printer *printer, const Expression *expression) {
    put(printer, declare_glsl_intrinsic(printer, expression));
    put_call_arguments(printer, expression->operands, expression->count);
}
