// OpenGL's subroutines, written as such. The IR has them as ordinary code, which is what every
// other target gets: see Function.is_dispatcher.

#include "back/glsl/glsl.h"
#include "ir/builder.h"

// Lowering

void glsl_choose_subroutines(Module *module, GlslOutput *output, Diagnostics *diagnostics) {
    if (!output->is_matched_by_name || !glsl_version_can_have(output, FEATURE_SUBROUTINES))
        return;
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        if (!function->is_dispatcher || !function->code.count)
            continue;
        output->has_subroutines = true;
        for (Value parameter = 1; parameter <= function->parameter_count; parameter++) {
            const Type *type = without_arrays(function->code.items[parameter].type);
            if (type->kind == TYPE_IMAGE && type->image.usage == IMAGE_STORAGE)
                refuse_in_target(diagnostics, function->position, output->title,
                                 "way to give a subroutine the format of an image");
        }
    }
    module->overrides.count = 0; // the indexes, which the driver now chooses
}

static void pass_subroutine_uniforms(const Module *module, Function *function) {
    for (Value at = 1; at < function->code.count; at++) {
        Instruction *call = &function->code.items[at];
        Value *operands = changeable_operands(function, call);
        if (call->op == OP_CALL && function_at(module, operands[0])->is_dispatcher)
            operands[1] = function->code.items[operands[1]].operands[0];
    }
}

// Its code is never written, and only tells what a call may do.
static void take_subroutine_uniform(Module *module, const GlslOutput *output, Value dispatcher) {
    Function *function = function_at(module, dispatcher);
    function->code.items[1].op = OP_PLACE_PARAMETER;
    for (Value at = 1; at < function->code.count; at++) {
        Instruction *instruction = &function->code.items[at];
        if (instruction->op == OP_SWITCH)
            instruction->operands[0] = constant_u32(module, 0);
        if (instruction->op == OP_CALL)
            VECTOR_PUSH(
                module->arena,
                &output->subroutine_types[value_index(operands_of(function, instruction)[0])],
                dispatcher);
    }
}

void glsl_lower_subroutines(Module *module, GlslOutput *output) {
    output->subroutine_types = NEW_ARRAY(module->arena, U32Vector, module->functions.count);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        if (function->is_dispatcher && function->code.count)
            take_subroutine_uniform(module, output, make_value(VALUE_FUNCTION, i));
        else
            pass_subroutine_uniforms(module, function);
    }
}

// Writing

uint32_t glsl_put_subroutine_qualifiers(Printer *printer, Value value) {
    const Function *function = function_at(printer->module, value);
    const U32Vector *types = &glsl_output(printer)->subroutine_types[value_index(value)];
    if (function->is_dispatcher) {
        glsl_require(printer, FEATURE_SUBROUTINES);
        put(printer, "subroutine ");
        return 1;
    }
    if (!types->count)
        return 0;
    if (function->has_subroutine_index) {
        glsl_require_word(printer, FEATURE_UNIFORM_LOCATIONS, "layout", "index");
        put_numbered(printer, "layout(index = ", function->subroutine_index, ") ");
    }
    put(printer, "subroutine");
    put_call_arguments(printer, types->items, types->count);
    put(printer, " ");
    return 0;
}

void glsl_put_subroutine_call(Printer *printer, const Expression *call) {
    put_value(printer, call->operands[1], PRECEDENCE_POSTFIX);
    put_call_arguments(printer, call->operands + 2, call->count - 2);
}
