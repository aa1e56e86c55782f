// Specialization constants, which become overrides as far as WGSL lets them.

#include "back/wgsl/wgsl.h"

// Arrays

static void freeze_lengths(WgslOutput *output, const Type *type) {
    if (!(type->contains & CONTAINS_SPECIALIZED_ARRAY))
        return;
    if (type->size)
        output->is_frozen[value_index(type->size)] = true;
    for (uint32_t i = 0; i < (type->kind == TYPE_STRUCT ? type->length : 1); i++)
        freeze_lengths(output, part_type(type, i));
}

// An override may size only the outermost array of a workgroup variable, which is never copied.
static void find_frozen_constants(Printer *printer) {
    const Module *module = printer->module;
    WgslOutput *output = wgsl_output(printer);
    output->is_frozen = NEW_ARRAY(printer->arena, bool, module->constants.count);
    output->frozen_count = module->constants.count;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        bool is_free = global->space == SPACE_WORKGROUP && global->type->kind == TYPE_ARRAY;
        if (printer->globals[i].is_live)
            freeze_lengths(output, is_free ? global->type->element : global->type);
    }
    for (uint32_t i = 0; i < printer->functions.count; i++) {
        const Function *function = function_at(module, printer->functions.items[i]);
        freeze_lengths(output, function->result);
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *instruction = &function->code.items[index];
            if (!is_place(function, index) || instruction->count == 0)
                freeze_lengths(output, instruction->type);
        }
    }
    for (uint32_t i = module->constants.count; i-- > 0;) {
        const Constant *constant = &module->constants.items[i];
        bool has_operands =
            constant->kind == CONSTANT_OPERATION || constant->kind == CONSTANT_COMPOSITE;
        for (uint32_t k = 0; output->is_frozen[i] && has_operands && k < constant->count; k++)
            output->is_frozen[value_index(constant->operands[k])] = true;
    }
}

static bool is_frozen(const Printer *printer, Value constant) {
    const WgslOutput *output = wgsl_output(printer);
    return value_index(constant) < output->frozen_count && output->is_frozen[value_index(constant)];
}

void put_array_length(Printer *printer, const Type *array, uint32_t unit) {
    const Module *module = printer->module;
    Value size = array->size;
    while (size && constant_at(module, size)->kind == CONSTANT_OPERATION) {
        const Constant *constant = constant_at(module, size);
        bool changes_sign = constant->op == OP_CONVERT &&
                            is_integer(constant_at(module, constant->operands[0])->type->scalar);
        if (constant->op != OP_COPY && !changes_sign)
            break;
        size = constant->operands[0];
    }
    if (!size || is_known(module, size) || is_frozen(printer, array->size)) {
        put_number(printer, (uint64_t)array->length * unit);
        return;
    }
    put_value(printer, size, unit == 1 ? PRECEDENCE_SUM : PRECEDENCE_PRODUCT);
    if (unit != 1)
        put_numbered(printer, " * ", unit, "");
}

// Ids

static bool sizes_a_workgroup(const Module *module, uint32_t id) {
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        Value size = module->entry_points.items[i].workgroup_size;
        for (uint32_t axis = 0; size && axis < 3; axis++) {
            const Constant *extent = constant_at(module, constant_at(module, size)->operands[axis]);
            if (extent->kind == CONSTANT_PARAMETER && extent->immediate == id)
                return true;
        }
    }
    return false;
}

void survey_overrides(Printer *printer) {
    const Module *module = printer->module;
    WgslOutput *output = wgsl_output(printer);
    for (uint32_t i = 0; i < module->types.count && !output->is_frozen; i++) {
        if (module->types.items[i]->size)
            find_frozen_constants(printer);
    }
    for (uint32_t i = 0; i < module->overrides.count; i++) {
        Value value = module->overrides.items[i].value;
        if (is_specialized(module, value) && !map_get(&output->declared_overrides, value))
            map_add(printer->arena, &output->declared_overrides, value, i + 1);
    }
    for (uint32_t i = 0; i < module->constants.count; i++) {
        const Constant *constant = &module->constants.items[i];
        if (constant->kind != CONSTANT_PARAMETER)
            continue;
        uint32_t place = map_get(&output->id_places, constant->immediate);
        if (!place) {
            VECTOR_PUSH(printer->arena, &output->ids, (OverrideId){0});
            place = output->ids.count;
            map_add(printer->arena, &output->id_places, constant->immediate, place);
        }
        OverrideId *id = &output->ids.items[place - 1];
        id->count++;
        id->is_frozen |= is_frozen(printer, make_value(VALUE_CONSTANT, i));
    }
}

static OverrideId *override_id(const Printer *printer, Value parameter) {
    const WgslOutput *output = wgsl_output(printer);
    uint32_t id = constant_at(printer->module, parameter)->immediate;
    return &output->ids.items[map_get(&output->id_places, id) - 1];
}

// Declarations

// Constants that share an id are set together, and else each has its own default. They follow one
// override, which is 0 until it is set: as the size of a workgroup, it can't be set to that.
static void put_shared_default(Printer *printer, const Declarator *declarator) {
    uint32_t number = constant_at(printer->module, declarator->value)->immediate;
    OverrideId *id = override_id(printer, declarator->value);
    if (!sizes_a_workgroup(printer->module, number) || !is_integer_scalar(declarator->type))
        refuse_feature(printer, "overrides that share an id, as '%s' does", declarator->name);
    if (!id->name) {
        id->name = claim_name(printer, format_string(printer->arena, "constant_%u", number));
        Interruption interruption = begin_part(printer);
        put_numbered(printer, "@id(", number, ") override ");
        put(printer, id->name);
        put(printer, ": u32 = 0u; // until it is set\n");
        end_part(printer, interruption, PART_SPECIALIZATION);
    }
    bool is_signed_int = declarator->type == I32_TYPE;
    put(printer, is_signed_int ? " = select(i32(" : " = select(");
    put(printer, id->name);
    put(printer, is_signed_int ? "), " : ", ");
    put_value(printer, declarator->initializer, PRECEDENCE_ARGUMENT);
    put(printer, ", ");
    put(printer, id->name);
    put(printer, " == 0u)");
}

void put_override(Printer *printer, const Declarator *declarator) {
    const Module *module = printer->module;
    uint32_t number = constant_at(module, declarator->value)->immediate;
    uint32_t place = map_get(&wgsl_output(printer)->declared_overrides, declarator->value);
    const Override *declared = place ? &module->overrides.items[place - 1] : NULL;
    const OverrideId *id = override_id(printer, declarator->value);
    if (id->is_frozen) {
        report_warning(printer->options->diagnostics, NOWHERE, CODE_TARGET,
                       "'%s' keeps its default, as it sizes an array that no override can in WGSL",
                       declarator->name);
    } else if (id->count == 1 && (!declared || declared->has_id)) {
        if (number > UINT16_MAX)
            refuse_feature(printer, "override ids above %d, as '%s' has", UINT16_MAX,
                           declarator->name);
        put_numbered(printer, "@id(", number, ") ");
    }
    put(printer, id->is_frozen ? "const " : "override ");
    put(printer, declarator->name);
    put(printer, ": ");
    put_wgsl_type(printer, declarator->type);
    if (id->count > 1 && !id->is_frozen) {
        put_shared_default(printer, declarator);
    } else if (!declared || declared->has_default || id->is_frozen) {
        put(printer, " = ");
        put_value(printer, declarator->initializer, PRECEDENCE_ANY);
    }
}

void unmap_frozen_overrides(Printer *printer) {
    const Module *module = printer->module;
    OutputMap *map = printer->options->map;
    for (uint32_t i = 0; map && i < wgsl_output(printer)->frozen_count; i++) {
        if (module->constants.items[i].kind == CONSTANT_PARAMETER &&
            override_id(printer, make_value(VALUE_CONSTANT, i))->is_frozen)
            map->constants[i] = NULL;
    }
}
