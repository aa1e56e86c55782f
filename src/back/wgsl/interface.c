// Entry points, and their inputs and outputs.

#include "back/wgsl/wgsl.h"
#include "pass/lower_interface.h"

// Those of a compute shader stand alone, because a struct is only as uniform as all its members.
static const BuiltInForm WGSL_INPUT_FORMS[BUILT_IN_COUNT] = {
    [BUILT_IN_VERTEX_INDEX] = {SCALAR_U32, 1, PASSED_ALONE},
    [BUILT_IN_INSTANCE_INDEX] = {SCALAR_U32, 1, PASSED_ALONE},
    [BUILT_IN_FRAG_COORD] = {SCALAR_F32, 4, 0},
    [BUILT_IN_FRONT_FACING] = {SCALAR_BOOL, 1, 0},
    [BUILT_IN_PRIMITIVE_ID] = {SCALAR_U32, 1, 0},
    [BUILT_IN_SAMPLE_ID] = {SCALAR_U32, 1, 0},
    [BUILT_IN_SAMPLE_MASK] = {SCALAR_U32, 1, 0},
    [BUILT_IN_NUM_WORKGROUPS] = {SCALAR_U32, 3, PASSED_ALONE},
    [BUILT_IN_WORKGROUP_ID] = {SCALAR_U32, 3, PASSED_ALONE},
    [BUILT_IN_LOCAL_INVOCATION_ID] = {SCALAR_U32, 3, PASSED_ALONE},
    [BUILT_IN_GLOBAL_INVOCATION_ID] = {SCALAR_U32, 3, PASSED_ALONE},
    [BUILT_IN_LOCAL_INVOCATION_INDEX] = {SCALAR_U32, 1, PASSED_ALONE},
    [BUILT_IN_SUBGROUP_SIZE] = {SCALAR_U32, 1, PASSED_ALONE},
    [BUILT_IN_NUM_SUBGROUPS] = {SCALAR_U32, 1, PASSED_ALONE},
    [BUILT_IN_SUBGROUP_ID] = {SCALAR_U32, 1, PASSED_ALONE},
    [BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID] = {SCALAR_U32, 1, PASSED_ALONE},
};

static const BuiltInForm WGSL_OUTPUT_FORMS[BUILT_IN_COUNT] = {
    [BUILT_IN_POSITION] = {SCALAR_F32, 4, PASSED_ALWAYS},
    [BUILT_IN_POINT_SIZE] = {SCALAR_F32, 1, PASSED_UNLESS_ONE | PASSED_NEVER},
    [BUILT_IN_CLIP_DISTANCE] = {SCALAR_F32, 1, PASSED_AS_ARRAY},
    [BUILT_IN_FRAG_DEPTH] = {SCALAR_F32, 1, 0},
    [BUILT_IN_SAMPLE_MASK] = {SCALAR_U32, 1, 0},
};

static const struct {
    const char *name;
    uint32_t directives;
} WGSL_BUILT_IN_SPELLINGS[BUILT_IN_COUNT] = {
    [BUILT_IN_VERTEX_INDEX] = {"vertex_index", 0},
    [BUILT_IN_INSTANCE_INDEX] = {"instance_index", 0},
    [BUILT_IN_POSITION] = {"position", 0},
    [BUILT_IN_CLIP_DISTANCE] = {"clip_distances", ENABLE_CLIP_DISTANCES},
    [BUILT_IN_FRAG_COORD] = {"position", 0},
    [BUILT_IN_FRONT_FACING] = {"front_facing", 0},
    [BUILT_IN_PRIMITIVE_ID] = {"primitive_index", ENABLE_PRIMITIVE_INDEX},
    [BUILT_IN_SAMPLE_ID] = {"sample_index", 0},
    [BUILT_IN_SAMPLE_MASK] = {"sample_mask", 0},
    [BUILT_IN_FRAG_DEPTH] = {"frag_depth", 0},
    [BUILT_IN_NUM_WORKGROUPS] = {"num_workgroups", 0},
    [BUILT_IN_WORKGROUP_ID] = {"workgroup_id", 0},
    [BUILT_IN_LOCAL_INVOCATION_ID] = {"local_invocation_id", 0},
    [BUILT_IN_GLOBAL_INVOCATION_ID] = {"global_invocation_id", 0},
    [BUILT_IN_LOCAL_INVOCATION_INDEX] = {"local_invocation_index", 0},
    [BUILT_IN_SUBGROUP_SIZE] = {"subgroup_size", ENABLE_SUBGROUPS},
    [BUILT_IN_NUM_SUBGROUPS] = {"num_subgroups", ENABLE_SUBGROUPS | REQUIRE_SUBGROUP_ID},
    [BUILT_IN_SUBGROUP_ID] = {"subgroup_id", ENABLE_SUBGROUPS | REQUIRE_SUBGROUP_ID},
    [BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID] = {"subgroup_invocation_id", ENABLE_SUBGROUPS},
};

// Lowering

// Takes the next globals of the interface as the members of a struct, or as one whole.
static void adopt_origins(Module *module, StageSignature *signature, const EntryPoint *entry,
                          const Type *type, uint32_t parameter) {
    bool is_struct = type->kind == TYPE_STRUCT;
    for (uint32_t i = 0; i < (is_struct ? type->length : 1); i++) {
        StageOrigin origin = {entry->interface.items[signature->origins.count], WHOLE_GLOBAL, true,
                              is_struct ? type : NULL, is_struct ? i : parameter};
        VECTOR_PUSH(module->arena, &signature->origins, origin);
    }
}

// For a function that has its parameters and its result already: see EntryPoint.function.
static const StageSignature *adopt_signature(Module *module, const EntryPoint *entry) {
    const Function *function = function_at(module, entry->function);
    StageSignature *signature = NEW(module->arena, StageSignature);
    if (function->result != VOID_TYPE)
        adopt_origins(module, signature, entry, function->result, STAGE_RESULT);
    if (function->result->kind == TYPE_STRUCT)
        signature->outputs = function->result;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        Member parameter = {.type = function->code.items[i + 1].type};
        adopt_origins(module, signature, entry, parameter.type, i);
        if (parameter.type->kind != TYPE_STRUCT)
            parameter.attributes =
                global_at(module, VECTOR_LAST(&signature->origins).global)->attributes;
        VECTOR_PUSH(module->arena, &signature->parameters, parameter);
    }
    return signature;
}

static void refuse_lacking_modes(const WgslOutput *output, const EntryPoint *entry) {
    static const struct {
        uint64_t modes;
        const char *feature;
    } rows[] = {
        {BIT64(MODE_EARLY_FRAGMENT_TESTS), "early fragment tests"},
        {BIT64(MODE_POST_DEPTH_COVERAGE), "post-depth coverage"},
        {BIT64(MODE_TRANSFORM_FEEDBACK), "transform feedback"},
        {BIT64(MODE_SAMPLE_INTERLOCK_UNORDERED + 1) - BIT64(MODE_PIXEL_INTERLOCK_ORDERED),
         "fragment interlocks"},
        {BIT64(MODE_FULL_QUADS) | BIT64(MODE_QUAD_DERIVATIVES), "control of quads"},
        {BIT64(MODE_MAXIMAL_RECONVERGENCE) | BIT64(MODE_SUBGROUP_UNIFORM_CONTROL_FLOW),
         "guarantee of reconvergence"},
    };
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        if (entry->modes & rows[i].modes)
            refuse_in_wgsl(output, function_at(output->module, entry->function)->position,
                           rows[i].feature);
    }
}

void lower_wgsl_interface(WgslOutput *output) {
    static const InterfaceRules rules = {"WGSL", WGSL_INPUT_FORMS, WGSL_OUTPUT_FORMS, false};
    Module *module = output->module;
    bool has_globals = false;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        EntryPoint *entry = &module->entry_points.items[i];
        const Function *function = function_at(module, entry->function);
        refuse_lacking_modes(output, entry);
        if (function->parameter_count || function->result != VOID_TYPE)
            entry->signature = adopt_signature(module, entry);
        has_globals |=
            !entry->signature && (entry->interface.count || entry->stage == STAGE_VERTEX);
    }
    if (has_globals)
        lower_interface(module, &rules, output->diagnostics);
}

// Printing

// The promise about its depth that each entry point with this result makes. `whole` is a struct, or
// NULL for the function that is being written.
static const char *depth_promise(Printer *printer, const Type *whole) {
    const Module *module = printer->module;
    uint64_t modes = 0;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        const Function *function = function_at(module, entry->function);
        if (whole ? function->result == whole : function == printer->function)
            modes |= entry->modes;
    }
    if (!(modes & (BIT64(MODE_DEPTH_GREATER) | BIT64(MODE_DEPTH_LESS))))
        return "";
    wgsl_output(printer)->directives |= REQUIRE_FRAGMENT_DEPTH;
    return modes & BIT64(MODE_DEPTH_GREATER) ? ", greater" : ", less";
}

static void put_built_in_attribute(Printer *printer, const Member *member, const Type *whole) {
    enum {
        MOST_WGSL_CLIP_DISTANCES = 8
    };
    BuiltIn built_in = member->attributes.built_in;
    if (built_in == BUILT_IN_CLIP_DISTANCE && member->type->length > MOST_WGSL_CLIP_DISTANCES)
        refuse_feature(printer, "more than %d clip distances", MOST_WGSL_CLIP_DISTANCES);
    printer->syntax->require(printer, WGSL_BUILT_IN_SPELLINGS[built_in].directives);
    put(printer, "@builtin(");
    put(printer, WGSL_BUILT_IN_SPELLINGS[built_in].name);
    if (built_in == BUILT_IN_FRAG_DEPTH)
        put(printer, depth_promise(printer, whole));
    put(printer, ") ");
    if (built_in == BUILT_IN_POSITION && member->attributes.traits & TRAIT_INVARIANT)
        put(printer, "@invariant ");
}

static void put_interpolation(Printer *printer, uint32_t traits) {
    if (traits & TRAIT_PER_VERTEX)
        refuse_feature(printer, "inputs for each vertex");
    if (!(traits & TRAITS_OF_INTERPOLATION))
        return;
    put(printer, traits & TRAIT_FLAT             ? "@interpolate(flat"
                 : traits & TRAIT_NO_PERSPECTIVE ? "@interpolate(linear"
                                                 : "@interpolate(perspective");
    if (!(traits & TRAIT_FLAT) && traits & (TRAIT_SAMPLE | TRAIT_CENTROID))
        put(printer, traits & TRAIT_SAMPLE ? ", sample" : ", centroid");
    put(printer, ") ");
}

// Says nothing unless the struct has a second source.
static void put_blend_source(Printer *printer, const Member *member, const Type *whole) {
    const Member *sources[2] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < whole->length; i++) {
        const Attributes *attributes = &member_of(whole, i)->attributes;
        count += has_slot(attributes, SLOT_LOCATION);
        if (has_slot(attributes, SLOT_LOCATION))
            sources[attributes->numbers[SLOT_INDEX] != 0] = member_of(whole, i);
    }
    if (!sources[1])
        return;
    if (count != 2 || !sources[0] || sources[0]->type != sources[1]->type ||
        sources[0]->attributes.numbers[SLOT_LOCATION] ||
        sources[1]->attributes.numbers[SLOT_LOCATION])
        refuse_feature(printer,
                       "dual-source blending but of two outputs of one type at location 0");
    wgsl_output(printer)->directives |= ENABLE_DUAL_SOURCE_BLENDING;
    put_numbered(printer, "@blend_src(", member == sources[1], ") ");
}

void put_stage_attributes(Printer *printer, const Member *member, const Type *whole) {
    const Attributes *attributes = &member->attributes;
    if (attributes->built_in) {
        put_built_in_attribute(printer, member, whole);
    } else if (has_slot(attributes, SLOT_LOCATION)) {
        put_wgsl_attribute(printer, "@location(", attributes->numbers[SLOT_LOCATION]);
        if (whole && (attributes->numbers[SLOT_LOCATION] == 0 || attributes->numbers[SLOT_INDEX]))
            put_blend_source(printer, member, whole);
        put_interpolation(printer, attributes->traits);
    }
}

static void put_workgroup_attribute(Printer *printer, Value size) {
    Module *module = printer->module;
    uint32_t count = 3;
    while (count > 1 && constant_part(module, size, count - 1) == constant_u32(module, 1))
        count--;
    for (uint32_t axis = 0; axis < count; axis++) {
        Value extent = constant_part(module, size, axis);
        put(printer, axis ? ", " : " @workgroup_size(");
        if (is_known(module, extent) && integer_of(module, extent) <= INT32_MAX)
            put_number(printer, (uint64_t)integer_of(module, extent));
        else
            put_value(printer, extent, PRECEDENCE_ARGUMENT);
    }
    put(printer, ")");
}

void put_entry_attributes(Printer *printer, const EntryPoint *entry) {
    put(printer, "@");
    put(printer, stage_long_name(entry->stage));
    if (entry->stage == STAGE_COMPUTE)
        put_workgroup_attribute(printer, entry->workgroup_size);
    if (entry->subgroup_size) {
        wgsl_output(printer)->directives |= ENABLE_SUBGROUPS | ENABLE_SUBGROUP_SIZE_CONTROL;
        put_numbered(printer, " @subgroup_size(", entry->subgroup_size, ")");
    }
    put(printer, "\n");
}

void put_result_attributes(Printer *printer, const EntryPoint *entry) {
    if (entry->signature->outputs)
        return;
    const Global *output = global_at(printer->module, entry->interface.items[0]);
    put_stage_attributes(printer, &(Member){output->type, .attributes = output->attributes}, NULL);
}
