// The declarations of HLSL's globals.

#include "back/hlsl/hlsl.h"

void hlsl_name_globals(Printer *printer) {
    const Module *module = printer->module;
    const Value *owners = hlsl_output(printer)->owners;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        GlobalText *text = &printer->globals[i];
        text->is_live &= !owners[i];
        text->has_bare_members = text->is_live && hlsl_register_class(global) == 'b' &&
                                 is_block(global->type) &&
                                 (!global->name || global->type->structure->is_wrapper);
    }
    name_declarations(printer);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (owners[i])
            printer->globals[i].name = printer->globals[value_index(owners[i])].name;
    }
}

static void put_hlsl_register(Printer *printer, const Global *global) {
    char start[] = " : register(?";
    start[sizeof start - 2] = hlsl_register_class(global);
    put_numbered(printer, start, global->attributes.numbers[SLOT_BINDING], ", space");
    put_numbered(printer, "", global->attributes.numbers[SLOT_SET], ")");
}

static void put_hlsl_cbuffer(Printer *printer, const Global *global, const char *name) {
    const Type *block = global->type;
    put(printer, "cbuffer ");
    put(printer, block->structure->is_wrapper
                     ? claim_name(printer, format_string(printer->arena, "%s_buffer", name))
                     : name_struct(printer, block));
    put_hlsl_register(printer, global);
    put(printer, " {\n");
    hlsl_put_cbuffer_members(printer, block);
    put(printer, "}");
}

static void put_hlsl_resource(Printer *printer, uint32_t index) {
    const Global *global = printer->module->globals.items[index];
    const Type *type = without_arrays(global->type);
    char kind = hlsl_register_class(global);
    if (kind == 'u' && hlsl_is_coherent(global))
        put(printer, "globallycoherent ");
    if (global->space == SPACE_STORAGE) {
        put(printer, kind == 'u' ? "RWByteAddressBuffer" : "ByteAddressBuffer");
    } else {
        put(printer, kind == 'b' ? "ConstantBuffer<" : "");
        hlsl_put_type(printer, type);
        put(printer, kind == 'b' ? ">" : "");
    }
    put(printer, " ");
    hlsl_put_sized_name(printer, global->type, printer->globals[index].name);
    put_hlsl_register(printer, global);
}

static void put_hlsl_variable(Printer *printer, const Global *global, const char *name) {
    bool is_shared = global->space == SPACE_WORKGROUP;
    if (!is_shared && global->space != SPACE_PRIVATE)
        refuse_feature(printer, "variables of this storage class");
    if (is_shared && is_block(without_arrays(global->type)))
        refuse_feature(printer, "shared blocks, which overlap");
    put(printer, is_shared ? "groupshared " : "static ");
    if (global->attributes.traits & TRAIT_PRECISE)
        put(printer, "precise ");
    hlsl_put_typed_name(printer, global->type, name);
    if (!global->initializer)
        return;
    Expression parts = constant_expression(printer->module, global->initializer);
    put(printer, " = ");
    if (parts.op == OP_CONSTRUCT && !is_numeric(global->type))
        put_expression(printer, &parts, PRECEDENCE_ANY);
    else
        put_value(printer, global->initializer, PRECEDENCE_ANY);
}

void hlsl_declare_global(Printer *printer, uint32_t index) {
    const Global *global = printer->module->globals.items[index];
    const GlobalText *text = &printer->globals[index];
    if (global->space == SPACE_INPUT)
        return;
    printer->position = global->position;
    Interruption interruption = begin_part(printer);
    if (text->has_bare_members)
        put_hlsl_cbuffer(printer, global, text->name);
    else if (hlsl_register_class(global))
        put_hlsl_resource(printer, index);
    else
        put_hlsl_variable(printer, global, text->name);
    put(printer, ";\n");
    end_part(printer, interruption, PART_GLOBALS);
}

const char *hlsl_scratch_variable(Printer *printer, const char *wanted, const Type *type) {
    const char *name = find_helper(printer, wanted, type);
    if (name)
        return name;
    name = add_helper(printer, wanted, type, wanted);
    Interruption interruption = begin_part(printer);
    put(printer, "static ");
    hlsl_put_typed_name(printer, type, name);
    put(printer, ";\n");
    end_part(printer, interruption, PART_GLOBALS);
    return name;
}
