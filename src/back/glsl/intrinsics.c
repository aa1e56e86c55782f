// What is given in SPIR-V's own terms, and written with GL_EXT_spirv_intrinsics.

#include "back/glsl/glsl.h"

static void put_glsl_intrinsic_operand(Printer *printer, IntrinsicForm form,
                                       IntrinsicOperand operand) {
    const Constant *constant =
        is_constant(operand.value) ? constant_at(printer->module, operand.value) : NULL;
    put(printer,
        form == INTRINSIC_TYPE && operand.passing == INTRINSIC_AS_ID ? ", spirv_id " : ", ");
    if (!constant)
        put(printer, printer->globals[value_index(operand.value)].name);
    else if (operand.passing == INTRINSIC_AS_TYPE)
        glsl_put_type(printer, constant->type);
    else if (constant->kind == CONSTANT_STRING)
        put_quoted(printer, constant->immediate);
    else if (operand.passing == INTRINSIC_AS_LITERAL)
        glsl_put_scalar(printer, constant->type->scalar, constant->bits, PRECEDENCE_ANY);
    else
        put_value(printer, operand.value, PRECEDENCE_ANY);
}

void glsl_spell_intrinsic(Printer *printer, const Intrinsic *intrinsic) {
    glsl_require_word(printer, FEATURE_INTRINSICS, "qualifier", INTRINSIC_WORDS[intrinsic->form]);
    put(printer, INTRINSIC_WORDS[intrinsic->form]);
    put(printer, "(");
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
    put_numbered(printer, intrinsic->form <= INTRINSIC_TYPE ? "id = " : "", intrinsic->number, "");
    for (uint32_t i = 0; i < intrinsic->operands.count; i++)
        put_glsl_intrinsic_operand(printer, intrinsic->form, intrinsic->operands.items[i]);
    put(printer, ")");
}

// They may name specialization constants, and so come after those.
void glsl_put_intrinsic_modes(Printer *printer) {
    FOR_EACH_ANNOTATION (each, printer->module, glsl_output(printer)->entry->annotations) {
        if (!is_intrinsic_annotation(each))
            continue;
        printer->position = each->position;
        Interruption interruption = begin_part(printer);
        glsl_spell_intrinsic(printer, intrinsic_at(printer->module, each->number));
        put(printer, ";\n");
        end_part(printer, interruption, PART_GLOBALS);
    }
}

static const char *declare_glsl_intrinsic(Printer *printer, const Expression *call) {
    const Intrinsic *intrinsic = &printer->module->intrinsics.items[call->immediate];
    const char *name = find_helper(printer, intrinsic, NULL);
    if (name)
        return name;
    name = add_helper(printer, intrinsic, NULL,
                      format_string(printer->arena, "instruction_%u", intrinsic->number));
    Interruption interruption = begin_part(printer);
    glsl_spell_intrinsic(printer, intrinsic);
    put(printer, "\n");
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
