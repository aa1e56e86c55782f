// Functions: their parameters, and what is declared before their statements.

#include "back/text/internal.h"
#include "pass/rewrite.h"

static bool needs_copy(const Printer *printer, Value parameter) {
    return printer->traits & SYNTAX_CONSTANT_PARAMETERS &&
           printed_instruction(printer, parameter)->op == OP_COPY_PARAMETER &&
           plan_of(printer, parameter)->is_written;
}

static Declarator *name_parameters(Printer *printer) {
    uint32_t count = printer->function->parameter_count;
    Declarator *parameters = arena_array(printer->arena, count, sizeof *parameters);
    for (Value value = 1; value <= count; value++) {
        const Instruction *parameter = printed_instruction(printer, value);
        ValuePlan *plan = plan_of(printer, value);
        const char *wanted = name_text(&printer->module->names, parameter->immediate);
        if (needs_copy(printer, value))
            wanted = format_string(printer->arena, "%s_in", wanted);
        plan->name = claim_local_name(printer, *wanted ? wanted : "unused");
        parameters[value - 1] = (Declarator){
            parameter->type,
            plan->name,
            parameter->op == OP_PLACE_PARAMETER ? DECLARATOR_PLACE_PARAMETER : DECLARATOR_PARAMETER,
            value,
            0,
            (uint8_t)parameter->flags,
            plan->is_written};
    }
    return parameters;
}

static void put_early_declarations(Printer *printer) {
    for (Value value = 1; value < printer->function->code.count; value++) {
        const char *passed = plan_of(printer, value)->name;
        if (!plan_of(printer, value)->is_hoisted && !(passed && needs_copy(printer, value)))
            continue;
        put_indent(printer);
        put_local(printer, value, DECLARATOR_VARIABLE, 0);
        if (passed) {
            put(printer, " = ");
            put(printer, passed);
        }
        put(printer, ";\n");
    }
}

static void put_function(Printer *printer, Value value, const EntryPoint *entry) {
    Function *function = printer->function = function_at(printer->module, value);
    printer->position = function->position;
    plan_function(printer, value);
    Prototype prototype = {printer->function_names[value_index(value)],
                           function->result,
                           function->result_flags,
                           name_parameters(printer),
                           function->parameter_count,
                           value,
                           entry};
    Interruption interruption = begin_part(printer);
    printer->syntax->put_prototype(printer, &prototype);
    if (function->is_dispatcher && printer->traits & SYNTAX_SUBROUTINES) {
        put(printer, ";\n");
        close_scope(printer, 0);
        end_part(printer, interruption, PART_TYPES);
        return;
    }
    if (entry && entry->signature)
        name_lowered_interface(printer, &prototype);
    open_braces(printer);
    if (printer->syntax->put_prologue)
        printer->syntax->put_prologue(printer, &prototype);
    put_early_declarations(printer);
    put_body(printer);
    // What the source leaves undefined, some targets refuse.
    if (function->result != VOID_TYPE &&
        (printer->planner->is_reached || !function_uses(function, OP_RETURN))) {
        put_indent(printer);
        put(printer, "return ");
        put_value(printer, constant_zero(printer->module, function->result), PRECEDENCE_ANY);
        put(printer, ";\n");
    }
    close_braces(printer, "\n");
    close_scope(printer, 0);
    end_part(printer, interruption, PART_FUNCTIONS);
}

void put_functions(Printer *printer) {
    const Module *module = printer->module;
    const EntryPoint **entries =
        NEW_ARRAY(printer->arena, const EntryPoint *, module->functions.count);
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        entries[value_index(module->entry_points.items[i].function)] =
            &module->entry_points.items[i];

    for (uint32_t i = 0; i < printer->functions.count; i++) {
        Value function = printer->functions.items[i];
        put_function(printer, function, entries[value_index(function)]);
    }
    printer->function = NULL;
}
