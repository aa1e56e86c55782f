// An entry point's inputs and outputs. Each becomes a global variable of its own, which the
// function reads as it starts or writes as it returns.

#include "front/wgsl/check/checker.h"

// Checking

COLD static void refuse_bare_item(WgslChecker *checker, const WgslInterface *item,
                                  const char *direction) {
    if (item->type->kind == TYPE_STRUCT) {
        wgsl_error_at(checker, item->token, CODE_INTERFACE,
                      "an %s cannot be a struct within a struct", direction);
        return;
    }
    wgsl_error_at(checker, item->token, CODE_INTERFACE, "this %s needs '@location' or '@builtin'",
                  direction);
    report_help(checker->diagnostics,
                "write '@location(0)' or '@builtin(position)' just before it");
}

static bool fits_stage(WgslChecker *checker, const WgslInterface *item, bool is_output) {
    Stage stage = checker->entry->point.stage;
    const char *direction = is_output ? "output" : "input";
    const Attributes *attributes = &item->attributes;
    bool has_location = has_slot(attributes, SLOT_LOCATION);
    const WgslBuiltInValue *row = &WGSL_VALUES[item->value];
    if (!item->attribute)
        refuse_bare_item(checker, item, direction);
    else if (item->value && has_location)
        wgsl_error_at(checker, item->attribute, CODE_INTERFACE,
                      "an %s has either '@builtin' or '@location', not both", direction);
    else if (item->value && !((is_output ? row->output_stages : row->input_stages) >> stage & 1))
        wgsl_error_at(checker, item->attribute, CODE_STAGE, "'%s' is no %s of a %s shader",
                      WGSL_VALUE_NAMES[item->value - 1], direction, stage_long_name(stage));
    else if (has_location && stage == STAGE_COMPUTE)
        wgsl_error_at(checker, item->attribute, CODE_STAGE, "a compute shader has no locations");
    else if (has_slot(attributes, SLOT_INDEX) && (stage != STAGE_FRAGMENT || !is_output))
        wgsl_error_at(checker, item->attribute, CODE_STAGE,
                      "'@blend_src' is only for the outputs of a fragment shader");
    else if (has_location && is_integer(item->type->scalar) &&
             is_output == (stage == STAGE_VERTEX) && !(attributes->traits & TRAIT_FLAT))
        wgsl_error_at(checker, item->token, CODE_INTERFACE,
                      "an integer between stages needs '@interpolate(flat)'");
    else
        return item->value || has_location;
    return false;
}

// A struct's members, or else the parameter or result itself.
static const WgslInterface *interface_items(const WgslChecker *checker, const WgslInterface *whole,
                                            uint32_t *count) {
    bool is_struct = whole->type->kind == TYPE_STRUCT && !whole->attribute;
    *count = is_struct ? whole->type->length : 1;
    return is_struct ? checker->interfaces
                           .items[map_get(&checker->interface_indexes, whole->type->id) - 1]
                     : whole;
}

// Variables

static Value add_stage_variable(WgslChecker *checker, Name name, const Type *type, Space space,
                                Attributes attributes) {
    Global global = {.type = type,
                     .name = name,
                     .position = checker->builder.position,
                     .space = space,
                     .attributes = attributes};
    EntryPoint *entry = &checker->entry->point;
    // Interpolation is said only between the stages, where it has to be said of every integer.
    if ((space == SPACE_OUTPUT) != (entry->stage == STAGE_VERTEX) || entry->stage == STAGE_COMPUTE)
        global.attributes.traits = 0;
    else if (space == SPACE_INPUT)
        global.attributes.traits = (attributes.traits & ~(uint32_t)TRAIT_INVARIANT) |
                                   (is_integer(type->scalar) ? TRAIT_FLAT : 0);
    if (attributes.built_in == BUILT_IN_SAMPLE_MASK)
        global.type = array_type(checker->module, type, 1, 0);
    Value variable = add_global(checker->module, &global);
    VECTOR_PUSH(checker->arena, &entry->interface, variable);
    return variable;
}

static Value stage_place(WgslChecker *checker, Value variable) {
    const Global *global = global_at(checker->module, variable);
    if (global->attributes.built_in != BUILT_IN_SAMPLE_MASK)
        return variable;
    return build_binary(&checker->builder, OP_ELEMENT, U32_TYPE, variable,
                        constant_u32(checker->module, 0));
}

// The index of a point in a grid.
static Value linear_index(WgslChecker *checker, Value point, Value extents) {
    Builder *builder = &checker->builder;
    Value index = build_extract(builder, point, 2);
    for (uint32_t axis = 2; axis-- > 0;) {
        index = build_binary(builder, OP_MULTIPLY, U32_TYPE, index,
                             build_extract(builder, extents, axis));
        index = build_binary(builder, OP_ADD, U32_TYPE, index, build_extract(builder, point, axis));
    }
    return index;
}

Value wgsl_load_built_in(WgslChecker *checker, WgslValueName name) {
    WgslEntry *entry = checker->entry;
    if (name == WGSL_VALUE_workgroup_index || name == WGSL_VALUE_global_invocation_index) {
        bool is_global = name == WGSL_VALUE_global_invocation_index;
        Value point = wgsl_load_built_in(checker, is_global ? WGSL_VALUE_global_invocation_id
                                                            : WGSL_VALUE_workgroup_id);
        Value extents = wgsl_load_built_in(checker, WGSL_VALUE_num_workgroups);
        if (is_global)
            extents = build_binary(&checker->builder, OP_MULTIPLY, vector_type(SCALAR_U32, 3),
                                   extents, entry->point.workgroup_size);
        return linear_index(checker, point, extents);
    }
    const WgslBuiltInValue *row = &WGSL_VALUES[name];
    uint8_t built_in = name == WGSL_VALUE_position ? BUILT_IN_FRAG_COORD : row->built_in;
    if (!entry->inputs[built_in])
        entry->inputs[built_in] = add_stage_variable(
            checker, intern_string(&checker->module->names, WGSL_VALUE_NAMES[name - 1]),
            vector_type(row->scalar, row->rows), SPACE_INPUT, (Attributes){.built_in = built_in});
    return build_load(&checker->builder, stage_place(checker, entry->inputs[built_in]));
}

// Inputs and outputs

bool wgsl_can_keep_signature(const WgslChecker *checker, const WgslInterface *parameters,
                             uint32_t parameter_count) {
    for (uint32_t i = 0; checker->unit->options.keeps_signatures && i < parameter_count; i++) {
        uint32_t count;
        const WgslInterface *items = interface_items(checker, &parameters[i], &count);
        while (count--) {
            if (items[count].value && !WGSL_VALUES[items[count].value].built_in)
                return false;
        }
    }
    return checker->unit->options.keeps_signatures;
}

WgslOperand wgsl_entry_input(WgslChecker *checker, const WgslInterface *parameter, Map *seen) {
    if (parameter->type == ERROR_TYPE)
        return wgsl_faulty(0);
    uint32_t count;
    const WgslInterface *items = interface_items(checker, parameter, &count);
    Value *values = NEW_ARRAY(checker->arena, Value, count);
    uint32_t varying_groups = 0;
    for (uint32_t i = 0; i < count; i++) {
        const WgslInterface *item = &items[i];
        if (!fits_stage(checker, item, false))
            return wgsl_faulty(0);
        wgsl_claim_slot(checker, item, seen);
        bool is_compute = checker->entry->point.stage == STAGE_COMPUTE;
        varying_groups |=
            WGSL_GROUPS_ALL & ~(is_compute ? WGSL_VALUES[item->value].uniform_groups : 0u);
        values[i] = item->value
                        ? wgsl_load_built_in(checker, item->value)
                        : build_load(&checker->builder,
                                     add_stage_variable(checker, checker->tokens[item->token].name,
                                                        item->type, SPACE_INPUT, item->attributes));
    }
    return (WgslOperand){.type = parameter->type,
                         .value = items == parameter ? values[0]
                                                     : build(&checker->builder, OP_CONSTRUCT,
                                                             parameter->type, 0, values, count),
                         .cause = varying_cause(&checker->uniformity, REASON_STAGE_INPUT,
                                                parameter->token, varying_groups),
                         .phase = PHASE_RUN_TIME};
}

static void add_output(WgslChecker *checker, const WgslInterface *item, bool has_name) {
    WgslEntry *entry = checker->entry;
    Attributes attributes = item->attributes;
    attributes.built_in = WGSL_VALUES[item->value].built_in;
    Name name = has_name
                    ? checker->tokens[item->token].name
                    : intern_string(&checker->module->names,
                                    item->value ? WGSL_VALUE_NAMES[item->value - 1] : "result");
    Value variable = add_stage_variable(checker, name, item->type, SPACE_OUTPUT, attributes);
    VECTOR_PUSH(checker->arena, &entry->outputs, variable);
    if (item->value == WGSL_VALUE_frag_depth)
        entry->point.modes |=
            BIT64(MODE_DEPTH_REPLACING) | (item->depth_mode ? BIT64(item->depth_mode) : 0);
}

// WebGPU's points are one pixel wide. Other APIs leave that undefined unless the shader says it.
static void set_point_size(WgslChecker *checker) {
    Value variable =
        add_stage_variable(checker, intern_string(&checker->module->names, "point_size"), F32_TYPE,
                           SPACE_OUTPUT, (Attributes){.built_in = BUILT_IN_POINT_SIZE});
    build_store(&checker->builder, variable, wgsl_number(checker, F32_TYPE, 1));
}

void wgsl_entry_outputs(WgslChecker *checker, const WgslInterface *result) {
    if (result && result->type == ERROR_TYPE)
        return;
    uint32_t count = 0;
    const WgslInterface *items = result ? interface_items(checker, result, &count) : NULL;
    Map seen = {0};
    bool has_position = false;
    for (uint32_t i = 0; i < count; i++) {
        if (!fits_stage(checker, &items[i], true))
            return;
        if (items[i].value)
            wgsl_claim_slot(checker, &items[i], &seen);
        has_position |= items[i].value == WGSL_VALUE_position;
        add_output(checker, &items[i], items != result);
    }
    if (checker->entry->point.stage != STAGE_VERTEX)
        return;
    if (!has_position) {
        wgsl_error_at(checker, checker->declaration->symbol.token, CODE_INTERFACE,
                      "a vertex shader must return '@builtin(position)'");
        report_help(checker->diagnostics,
                    "write '-> @builtin(position) vec4f', or return a struct with such a member");
    }
    if (!checker->unit->options.is_for_wgsl)
        set_point_size(checker);
}

void wgsl_store_outputs(WgslChecker *checker, Value result) {
    Builder *builder = &checker->builder;
    const U32Vector *outputs = &checker->entry->outputs;
    bool is_struct = checker->function->result->kind == TYPE_STRUCT;
    for (uint32_t i = 0; i < outputs->count; i++) {
        Value value = is_struct ? build_extract(builder, result, i) : result;
        build_store(builder, stage_place(checker, outputs->items[i]), value);
    }
}
