// Specialization constants become function constants. Those can't size an array, so any that has a
// part in a length becomes a macro, which the application defines when it compiles the source.

#include "back/msl/msl.h"

enum {
    MSL_FUNCTION_CONSTANT_COUNT = 1 << 16
};

void msl_sort_specialized(Printer *printer) {
    const Module *module = printer->module;
    MslWriter *writer = msl_writer(printer);
    writer->setting_names = NEW_ARRAY(printer->arena, const char *, module->constants.count);
    bool *sizes_array = NULL;
    for (uint32_t i = 0; i < module->types.count; i++) {
        const Type *type = module->types.items[i];
        if (type->kind != TYPE_ARRAY || !type->size)
            continue;
        if (!sizes_array)
            sizes_array = NEW_ARRAY(printer->arena, bool, module->constants.count);
        sizes_array[value_index(type->size)] = true;
    }
    // Operands come before the constants that are made of them.
    for (uint32_t i = sizes_array ? module->constants.count : 0; i-- > 0;) {
        const Constant *constant = &module->constants.items[i];
        if (!sizes_array[i] || !constant->fallback)
            continue;
        if (constant->kind != CONSTANT_PARAMETER) {
            for (uint32_t k = 0; k < constant->count; k++)
                sizes_array[value_index(constant->operands[k])] = true;
        } else if (!map_get(&writer->macro_ids, constant->immediate)) {
            map_add(printer->arena, &writer->macro_ids, constant->immediate, 1);
        }
    }
}

// A constant has no position, so an error points at its first use, or else at an entry point.
static _Noreturn void msl_refuse_constant(Printer *printer, const Declarator *declarator,
                                          const char *feature) {
    const Module *module = printer->module;
    printer->position = function_at(module, module->entry_points.items[0].function)->position;
    for (uint32_t i = module->mentions.count; i-- > 0;) {
        if (module->mentions.items[i].value == declarator->value)
            printer->position = module->mentions.items[i].position;
    }
    refuse_feature(printer, "%s, as '%s' needs", feature, declarator->name);
}

static void msl_begin_constant(Printer *printer, const Type *type, const char *name) {
    put(printer, "constant ");
    put_type(printer, type);
    put(printer, " ");
    put(printer, name);
}

static const char *msl_put_macro_constant(Printer *printer, const Declarator *declarator,
                                          uint32_t id) {
    const char *macro = format_string(printer->arena, "SWIZZLE_CONSTANT_%u", id);
    put(printer, "#ifdef ");
    put(printer, macro);
    put(printer, "\n");
    msl_begin_constant(printer, declarator->type, declarator->name);
    put(printer, " = ");
    put(printer, macro);
    put(printer, ";\n#else\n");
    msl_begin_constant(printer, declarator->type, declarator->name);
    put(printer, " = ");
    put_value(printer, declarator->initializer, PRECEDENCE_ANY);
    put(printer, ";\n#endif\n");
    return macro;
}

// Metal declares each id once. Returns the constant that did so.
static Value msl_declare_function_constant(Printer *printer, const Declarator *declarator,
                                           uint32_t id) {
    MslWriter *writer = msl_writer(printer);
    Value first = map_get(&writer->function_constants, id);
    if (first)
        return first;
    if (id >= MSL_FUNCTION_CONSTANT_COUNT)
        msl_refuse_constant(printer, declarator, "function constants with ids above 65535");
    const char *name =
        claim_name(printer, format_string(printer->arena, "%s_setting", declarator->name));
    msl_begin_constant(printer, declarator->type, name);
    put_numbered(printer, " [[function_constant(", id, ")]];\n");
    map_add(printer->arena, &writer->function_constants, id, declarator->value);
    writer->setting_names[value_index(declarator->value)] = name;
    return declarator->value;
}

static const char *msl_put_function_constant(Printer *printer, const Declarator *declarator,
                                             uint32_t id) {
    Value first = msl_declare_function_constant(printer, declarator, id);
    const char *setting = msl_writer(printer)->setting_names[value_index(first)];
    Scalar set = constant_at(printer->module, first)->type->scalar;
    Scalar own = declarator->type->scalar;
    if (unsigned_twin(set) != unsigned_twin(own))
        msl_refuse_constant(printer, declarator, "function constants of two types with one id");
    msl_begin_constant(printer, declarator->type, declarator->name);
    put(printer, " = is_function_constant_defined(");
    put(printer, setting);
    put(printer, ") ? ");
    if (set != own)
        put_type(printer, declarator->type);
    put(printer, set != own ? "(" : "");
    put(printer, setting);
    put(printer, set != own ? ") : " : " : ");
    put_value(printer, declarator->initializer, PRECEDENCE_CONDITIONAL);
    return setting;
}

void msl_put_specialized(Printer *printer, const Declarator *declarator) {
    MslWriter *writer = msl_writer(printer);
    uint32_t id = constant_at(printer->module, declarator->value)->immediate;
    if (declarator->type->scalar == SCALAR_F64)
        msl_refuse_constant(printer, declarator, "64-bit floats");
    writer->setting_names[value_index(declarator->value)] =
        map_get(&writer->macro_ids, id) ? msl_put_macro_constant(printer, declarator, id)
                                        : msl_put_function_constant(printer, declarator, id);
}
