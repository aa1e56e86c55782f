// The inputs and outputs of stages, and their attributes.

#include "back/msl/msl.h"
#include "ir/reach.h"
#include "pass/lower_interface.h"

#define MSL_INPUT(name, scalar, rows) [BUILT_IN_##name] = {SCALAR_##scalar, rows, PASSED_ALONE}

static const BuiltInForm MSL_INPUT_FORMS[BUILT_IN_COUNT] = {
    MSL_INPUT(VERTEX_INDEX, U32, 1),
    MSL_INPUT(INSTANCE_INDEX, U32, 1),
    MSL_INPUT(BASE_VERTEX, U32, 1),
    MSL_INPUT(BASE_INSTANCE, U32, 1),
    MSL_INPUT(PRIMITIVE_ID, U32, 1),
    MSL_INPUT(LAYER, U32, 1),
    MSL_INPUT(VIEWPORT_INDEX, U32, 1),
    MSL_INPUT(FRAG_COORD, F32, 4),
    MSL_INPUT(POINT_COORD, F32, 2),
    MSL_INPUT(FRONT_FACING, BOOL, 1),
    MSL_INPUT(SAMPLE_ID, U32, 1),
    MSL_INPUT(SAMPLE_MASK, U32, 1),
    MSL_INPUT(BARY_COORD, F32, 3),
    MSL_INPUT(BARY_COORD_NO_PERSP, F32, 3),
    MSL_INPUT(NUM_WORKGROUPS, U32, 3),
    MSL_INPUT(WORKGROUP_ID, U32, 3),
    MSL_INPUT(LOCAL_INVOCATION_ID, U32, 3),
    MSL_INPUT(GLOBAL_INVOCATION_ID, U32, 3),
    MSL_INPUT(LOCAL_INVOCATION_INDEX, U32, 1),
    MSL_INPUT(SUBGROUP_SIZE, U32, 1),
    MSL_INPUT(NUM_SUBGROUPS, U32, 1),
    MSL_INPUT(SUBGROUP_ID, U32, 1),
    MSL_INPUT(SUBGROUP_LOCAL_INVOCATION_ID, U32, 1),
};

#undef MSL_INPUT

static const BuiltInForm MSL_OUTPUT_FORMS[BUILT_IN_COUNT] = {
    [BUILT_IN_POSITION] = {SCALAR_F32, 4, PASSED_ALWAYS},
    [BUILT_IN_POINT_SIZE] = {SCALAR_F32, 1, 0},
    [BUILT_IN_CLIP_DISTANCE] = {SCALAR_F32, 1, PASSED_AS_ARRAY},
    [BUILT_IN_LAYER] = {SCALAR_U32, 1, 0},
    [BUILT_IN_VIEWPORT_INDEX] = {SCALAR_U32, 1, 0},
    [BUILT_IN_SAMPLE_MASK] = {SCALAR_U32, 1, 0},
    [BUILT_IN_FRAG_DEPTH] = {SCALAR_F32, 1, 0},
    [BUILT_IN_FRAG_STENCIL_REF] = {SCALAR_U32, 1, 0},
};

static const struct {
    const char *attribute;
    uint8_t feature;
} MSL_BUILT_INS[BUILT_IN_COUNT] = {
    [BUILT_IN_POSITION] = {"position", MSL_BASIC},
    [BUILT_IN_POINT_SIZE] = {"point_size", MSL_BASIC},
    [BUILT_IN_CLIP_DISTANCE] = {"clip_distance", MSL_BASIC},
    [BUILT_IN_VERTEX_INDEX] = {"vertex_id", MSL_BASIC},
    [BUILT_IN_INSTANCE_INDEX] = {"instance_id", MSL_BASIC},
    [BUILT_IN_BASE_VERTEX] = {"base_vertex", MSL_BASIC},
    [BUILT_IN_BASE_INSTANCE] = {"base_instance", MSL_BASIC},
    [BUILT_IN_PRIMITIVE_ID] = {"primitive_id", MSL_PRIMITIVE_INPUTS},
    [BUILT_IN_LAYER] = {"render_target_array_index", MSL_BASIC},
    [BUILT_IN_VIEWPORT_INDEX] = {"viewport_array_index", MSL_BASIC},
    [BUILT_IN_FRAG_COORD] = {"position", MSL_BASIC},
    [BUILT_IN_POINT_COORD] = {"point_coord", MSL_BASIC},
    [BUILT_IN_FRONT_FACING] = {"front_facing", MSL_BASIC},
    [BUILT_IN_SAMPLE_ID] = {"sample_id", MSL_BASIC},
    [BUILT_IN_SAMPLE_MASK] = {"sample_mask", MSL_BASIC},
    [BUILT_IN_FRAG_DEPTH] = {"depth", MSL_BASIC},
    [BUILT_IN_FRAG_STENCIL_REF] = {"stencil", MSL_STENCIL_OUTPUT},
    [BUILT_IN_BARY_COORD] = {"barycentric_coord", MSL_PRIMITIVE_INPUTS},
    [BUILT_IN_BARY_COORD_NO_PERSP] = {"barycentric_coord, center_no_perspective",
                                      MSL_PRIMITIVE_INPUTS},
    [BUILT_IN_NUM_WORKGROUPS] = {"threadgroups_per_grid", MSL_BASIC},
    [BUILT_IN_WORKGROUP_ID] = {"threadgroup_position_in_grid", MSL_BASIC},
    [BUILT_IN_LOCAL_INVOCATION_ID] = {"thread_position_in_threadgroup", MSL_BASIC},
    [BUILT_IN_GLOBAL_INVOCATION_ID] = {"thread_position_in_grid", MSL_BASIC},
    [BUILT_IN_LOCAL_INVOCATION_INDEX] = {"thread_index_in_threadgroup", MSL_BASIC},
    [BUILT_IN_SUBGROUP_SIZE] = {"threads_per_simdgroup", MSL_SIMD_SIZE},
    [BUILT_IN_NUM_SUBGROUPS] = {"simdgroups_per_threadgroup", MSL_BASIC},
    [BUILT_IN_SUBGROUP_ID] = {"simdgroup_index_in_threadgroup", MSL_BASIC},
    [BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID] = {"thread_index_in_simdgroup", MSL_BASIC},
};

void msl_lower_interface(Module *module, Diagnostics *diagnostics) {
    InterfaceRules rules = {"MSL", MSL_INPUT_FORMS, MSL_OUTPUT_FORMS, .zeroes_result = true};
    lower_interface(module, &rules, diagnostics);
}

// Interpolants: the inputs that interpolation functions are given

static bool msl_is_interpolation(Op op) {
    return op >= OP_INTERPOLATE_AT_CENTROID && op <= OP_INTERPOLATE_AT_OFFSET;
}

// The MEMBER of the inputs that a place is, or is a component of; or NULL.
static const Instruction *msl_input_member(const Function *function, Value place) {
    const Instruction *part = &function->code.items[place];
    if (part->op == OP_ELEMENT)
        part = &function->code.items[part->operands[0]];
    return part->op == OP_MEMBER ? part : NULL;
}

static void msl_find_interpolants(Printer *printer, const EntryPoint *entry) {
    const Function *function = function_at(printer->module, entry->function);
    const Type *inputs = entry->signature->inputs;
    Map *interpolants = &msl_writer(printer)->interpolants;
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        if (!msl_is_interpolation(instruction->op))
            continue;
        printer->position = instruction->position;
        const Instruction *member = msl_input_member(function, instruction->operands[0]);
        if (!member || !inputs)
            refuse_feature(printer, "interpolation of built-in inputs");
        uint32_t traits = member_of(inputs, member->immediate)->attributes.traits;
        if (traits & TRAIT_SAMPLE)
            refuse_feature(printer, "interpolation functions on an input that is per sample");
        uint64_t key = msl_member_key(inputs, member->immediate);
        if (traits & (TRAIT_FLAT | TRAIT_PER_PRIMITIVE) || map_get(interpolants, key))
            continue;
        msl_require(printer, MSL_INTERPOLANTS);
        map_add(printer->arena, interpolants, key, 1);
    }
}

static bool msl_uses_subgroups(const Module *module) {
    for (uint32_t op = OP_GROUP_ANY; op <= OP_SUBGROUP_XOR; op++) {
        if (module_uses(module, op))
            return true;
    }
    return false;
}

static void msl_require_subgroups(Printer *printer, Stage stage) {
    if (stage == STAGE_VERTEX)
        refuse_feature(printer, "subgroups in vertex shaders");
    if (stage == STAGE_FRAGMENT)
        msl_require(printer, MSL_SIMD_IN_FRAGMENTS);
}

static void msl_check_subgroup_operations(Printer *printer, Reach *reach, const EntryPoint *entry) {
    reach_from(reach, entry);
    for (uint32_t i = 0; i < reach->functions.count; i++) {
        const Function *function = function_at(printer->module, reach->functions.items[i]);
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *instruction = &function->code.items[index];
            printer->position = instruction->position;
            if (instruction->op >= OP_GROUP_ANY && instruction->op <= OP_SUBGROUP_XOR)
                msl_require_subgroups(printer, entry->stage);
        }
    }
}

void msl_survey_stages(Printer *printer) {
    const Module *module = printer->module;
    bool uses_subgroups = msl_uses_subgroups(module);
    Reach reach = uses_subgroups ? reach_create(printer->arena, module) : (Reach){0};
    Map *structs = &msl_writer(printer)->stage_structs;
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        if (entry->signature->inputs)
            map_add(printer->arena, structs, entry->signature->inputs->id, i + 1);
        if (entry->signature->outputs)
            map_add(printer->arena, structs, entry->signature->outputs->id, i + 1);
        if (entry->stage == STAGE_FRAGMENT)
            msl_find_interpolants(printer, entry);
        if (uses_subgroups && entry->stage != STAGE_COMPUTE)
            msl_check_subgroup_operations(printer, &reach, entry);
    }
}

// Attributes

void msl_put_built_in(Printer *printer, const EntryPoint *entry, const Attributes *attributes,
                      bool is_output) {
    BuiltIn built_in = attributes->built_in;
    if (built_in >= BUILT_IN_SUBGROUP_SIZE)
        msl_require_subgroups(printer, entry->stage);
    msl_require(printer, MSL_BUILT_INS[built_in].feature);
    put(printer, " [[");
    put(printer, MSL_BUILT_INS[built_in].attribute);
    if (built_in == BUILT_IN_FRAG_DEPTH)
        put(printer, entry->modes & BIT64(MODE_DEPTH_GREATER) ? "(greater)"
                     : entry->modes & BIT64(MODE_DEPTH_LESS)  ? "(less)"
                                                              : "(any)");
    if (built_in == BUILT_IN_POSITION && attributes->traits & TRAIT_INVARIANT) {
        msl_require(printer, MSL_INVARIANCE);
        put(printer, ", invariant");
    }
    if (built_in == BUILT_IN_SAMPLE_MASK && !is_output &&
        entry->modes & BIT64(MODE_POST_DEPTH_COVERAGE)) {
        msl_require(printer, MSL_POST_DEPTH_COVERAGE);
        put(printer, ", post_depth_coverage");
    }
    put(printer, "]]");
}

static void msl_put_interpolation(Printer *printer, uint32_t traits) {
    if (traits & (TRAIT_FLAT | TRAIT_PER_PRIMITIVE)) {
        put(printer, ", flat");
    } else if (traits & TRAITS_OF_INTERPOLATION) {
        put(printer, traits & TRAIT_SAMPLE     ? ", sample"
                     : traits & TRAIT_CENTROID ? ", centroid"
                                               : ", center");
        put(printer, traits & TRAIT_NO_PERSPECTIVE ? "_no_perspective" : "_perspective");
    }
}

static void msl_put_location(Printer *printer, Stage stage, const Attributes *attributes,
                             bool is_output, bool is_interpolant) {
    enum {
        ATTRIBUTE_COUNT = 31,
        COLOR_COUNT = 8
    };
    uint32_t location = attributes->numbers[SLOT_LOCATION];
    if (stage == STAGE_VERTEX && !is_output) {
        if (location >= ATTRIBUTE_COUNT)
            refuse_feature(printer, "vertex attributes above %d", ATTRIBUTE_COUNT - 1);
        put_numbered(printer, " [[attribute(", location, ")");
    } else if (stage == STAGE_FRAGMENT && is_output) {
        if (location >= COLOR_COUNT)
            refuse_feature(printer, "color attachments above %d", COLOR_COUNT - 1);
        put_numbered(printer, " [[color(", location, ")");
        if (has_slot(attributes, SLOT_INDEX))
            put_numbered(printer, ", index(", attributes->numbers[SLOT_INDEX], ")");
    } else {
        put_numbered(printer, " [[user(locn", location, ")");
        if (!is_output && !is_interpolant)
            msl_put_interpolation(printer, attributes->traits);
    }
    put(printer, "]]");
}

bool msl_put_stage_member(Printer *printer, const Type *structure, uint32_t index) {
    const MslWriter *writer = msl_writer(printer);
    uint32_t number = map_get(&writer->stage_structs, structure->id);
    if (!number)
        return false;
    const EntryPoint *entry = &printer->module->entry_points.items[number - 1];
    const Member *member = member_of(structure, index);
    const Attributes *attributes = &member->attributes;
    bool is_output = structure == entry->signature->outputs;
    bool is_interpolant = map_get(&writer->interpolants, msl_member_key(structure, index));
    if (member->type->contains & SCALARS_64_BIT)
        refuse_feature(printer, "inputs or outputs of 64 bits");
    if (attributes->traits & TRAIT_PER_VERTEX)
        refuse_feature(printer, "per-vertex inputs");

    put(printer, is_interpolant ? "interpolant<" : "");
    put_type(printer, without_arrays(member->type));
    if (is_interpolant)
        put(printer, attributes->traits & TRAIT_NO_PERSPECTIVE ? ", interpolation::no_perspective>"
                                                               : ", interpolation::perspective>");
    put(printer, " ");
    put(printer, member_names(printer, structure)[index]);
    if (attributes->built_in)
        msl_put_built_in(printer, entry, attributes, is_output);
    else
        msl_put_location(printer, entry->stage, attributes, is_output, is_interpolant);
    if (member->type->kind == TYPE_ARRAY)
        put_numbered(printer, " [", member->type->length, "]");
    return true;
}

// Operations on special members

static bool msl_is_interpolant(const Printer *printer, Value whole, uint32_t index) {
    return map_get(&msl_writer(printer)->interpolants,
                   msl_member_key(printed_type(printer, whole), index));
}

// They are an array of C's kind, which can't be assigned.
static bool msl_is_clip_distances(const Printer *printer, Value place) {
    const Instruction *part = msl_instruction(printer, place);
    return part->op == OP_MEMBER && part->type->kind == TYPE_ARRAY &&
           map_get(&msl_writer(printer)->stage_structs,
                   printed_type(printer, part->operands[0])->id);
}

const Phrase *msl_choose_stage_phrase(Printer *printer, const Expression *expression) {
    static const Phrase interpolant = {.op = OP_MEMBER};
    static const Phrase clip_load = {OP_LOAD, .flags = PHRASE_REPEATS};
    static const Phrase clip_store = {OP_STORE, .flags = PHRASE_REPEATS | PHRASE_STATEMENT};
    Value first = expression->operands[0];
    if (expression->op == OP_MEMBER)
        return msl_is_interpolant(printer, first, expression->immediate) ? &interpolant : NULL;
    if (!msl_is_clip_distances(printer, first))
        return NULL;
    return expression->op == OP_LOAD ? &clip_load : &clip_store;
}

static void msl_put_bare_member(Printer *printer, Value whole, uint32_t index) {
    put_value(printer, whole, PRECEDENCE_POSTFIX);
    put(printer, ".");
    put(printer, member_names(printer, printed_type(printer, whole))[index]);
}

static void msl_put_interpolation_call(Printer *printer, const Expression *expression) {
    Value place = expression->operands[0];
    const Instruction *member = msl_input_member(printer->function, place);
    if (!msl_is_interpolant(printer, member->operands[0], member->immediate)) { // it is flat
        put_value(printer, place, PRECEDENCE_POSTFIX);
        return;
    }
    msl_put_bare_member(printer, member->operands[0], member->immediate);
    // Metal's offsets are from the corner of the pixel.
    put_pattern(printer,
                expression->op == OP_INTERPOLATE_AT_CENTROID ? ".interpolate_at_centroid()"
                : expression->op == OP_INTERPOLATE_AT_SAMPLE
                    ? ".interpolate_at_sample($1)"
                    : ".interpolate_at_offset(float2($1) + 0.5f)",
                expression);
    if (msl_instruction(printer, place)->op == OP_ELEMENT) {
        put(printer, "[");
        put_value(printer, msl_instruction(printer, place)->operands[1], PRECEDENCE_ANY);
        put(printer, "]");
    }
}

static void msl_put_clip_access(Printer *printer, const Expression *expression) {
    bool is_load = expression->op == OP_LOAD;
    if (is_load)
        put_pattern(printer, "$T{", expression);
    for (uint32_t i = 0; i < printed_type(printer, expression->operands[0])->length; i++) {
        if (i)
            put_pattern(printer, is_load ? ", " : ";\n", expression);
        for (uint32_t side = 0; side < expression->count; side++) {
            put(printer, side ? " = " : "");
            put_value(printer, expression->operands[side], PRECEDENCE_POSTFIX);
            put_numbered(printer, "[", i, "]");
        }
    }
    put(printer, is_load ? "}" : "");
}

void msl_put_stage_operation(Printer *printer, const Expression *expression) {
    if (msl_is_interpolation(expression->op)) {
        msl_put_interpolation_call(printer, expression);
    } else if (expression->op == OP_MEMBER) {
        Value whole = expression->operands[0];
        const Member *member = member_of(printed_type(printer, whole), expression->immediate);
        msl_put_bare_member(printer, whole, expression->immediate);
        put(printer, member->attributes.traits & TRAIT_CENTROID ? ".interpolate_at_centroid()"
                                                                : ".interpolate_at_center()");
    } else {
        msl_put_clip_access(printer, expression);
    }
}
