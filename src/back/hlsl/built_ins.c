// The built-in inputs that Direct3D lacks, or gives another meaning. Each read of one is replaced
// by what computes it, from other built-ins or from a constant buffer that the application fills.

#include "back/hlsl/hlsl.h"
#include "ir/reach.h"
#include "pass/idioms.h"
#include "pass/rewrite.h"

// The members of the two constant buffers, in order.
static const struct {
    char name[16];
    uint8_t built_in;
    uint8_t scalar;
    uint8_t rows;
} HLSL_SUPPLIED[] = {
    {"base_vertex", BUILT_IN_BASE_VERTEX, SCALAR_I32, 1},
    {"base_instance", BUILT_IN_BASE_INSTANCE, SCALAR_U32, 1},
    {"draw_index", BUILT_IN_DRAW_INDEX, SCALAR_U32, 1},
    {"num_workgroups", BUILT_IN_NUM_WORKGROUPS, SCALAR_U32, 3},
};

enum {
    HLSL_DRAW_MEMBERS = 3,
    HLSL_MODEL_WITH_BASES = 68
};

typedef struct HlslBuiltIns {
    Module *module;
    bool has_start_locations;
    Value buffers[2]; // for draws and for dispatches
    // Of the entry point that is being lowered.
    EntryPoint *entry;
    Value inputs[BUILT_IN_COUNT];
    bool adds_bases;
    Builder *builder;
} HlslBuiltIns;

// What the values come from

static Value hlsl_input(HlslBuiltIns *pass, BuiltIn built_in, const char *name, const Type *type) {
    if (!pass->inputs[built_in])
        pass->inputs[built_in] = built_in_input(pass->module, pass->entry, built_in, name, type,
                                                pass->builder->position);
    return build_load(pass->builder, pass->inputs[built_in]);
}

static Value add_hlsl_supplied_buffer(Module *module, bool is_dispatch) {
    uint32_t count = is_dispatch ? 1 : HLSL_DRAW_MEMBERS;
    Member *members = NEW_ARRAY(module->arena, Member, count);
    for (uint32_t i = 0, row = is_dispatch ? HLSL_DRAW_MEMBERS : 0; i < count; i++, row++) {
        members[i].type = vector_type(HLSL_SUPPLIED[row].scalar, HLSL_SUPPLIED[row].rows);
        members[i].name = intern_string(&module->names, HLSL_SUPPLIED[row].name);
        members[i].attributes.built_in = HLSL_SUPPLIED[row].built_in;
    }
    Type *type = struct_type_create(
        module, intern_string(&module->names, is_dispatch ? "DispatchValues" : "DrawValues"));
    type->structure->is_block = true;
    type->structure->packing = PACKING_STD140;
    struct_type_define(type, members, count);
    Global global = {.type = type, .space = SPACE_UNIFORM};
    set_slot(&global.attributes, SLOT_SET, HLSL_OWN_SPACE);
    set_slot(&global.attributes, SLOT_BINDING,
             is_dispatch ? HLSL_DISPATCH_REGISTER : HLSL_DRAW_REGISTER);
    return add_global(module, &global);
}

static Value hlsl_supplied(HlslBuiltIns *pass, BuiltIn built_in) {
    uint32_t row = 0;
    while (HLSL_SUPPLIED[row].built_in != built_in)
        row++;
    const Type *type = vector_type(HLSL_SUPPLIED[row].scalar, HLSL_SUPPLIED[row].rows);
    if (pass->has_start_locations && built_in <= BUILT_IN_BASE_INSTANCE)
        return hlsl_input(pass, built_in, HLSL_SUPPLIED[row].name, type);
    bool is_dispatch = row >= HLSL_DRAW_MEMBERS;
    Value *buffer = &pass->buffers[is_dispatch];
    if (!*buffer)
        *buffer = add_hlsl_supplied_buffer(pass->module, is_dispatch);
    return build_load(pass->builder,
                      build_member_place(pass->builder, *buffer, row % HLSL_DRAW_MEMBERS));
}

// Subgroups

static Value hlsl_lane_count(HlslBuiltIns *pass) {
    return hlsl_input(pass, BUILT_IN_SUBGROUP_SIZE, "subgroup_size", U32_TYPE);
}

static Value hlsl_successor(HlslBuiltIns *pass, Value value) {
    return build_with_number(pass->builder, OP_ADD, value, 1);
}

// The ballot of the lanes before `end`. Shifting in two steps lets a word be full.
static Value hlsl_lanes_before(HlslBuiltIns *pass, Value end) {
    static const uint64_t starts[] = {0, 32, 64, 96};
    static const uint64_t ends[] = {32, 64, 96, 128};
    Builder *builder = pass->builder;
    const Type *type = vector_type(SCALAR_U32, 4);
    Value start = constant_from_components(pass->module, type, starts);
    Value one = build_splat(builder, constant_u32(pass->module, 1), type);
    Value bounds[] = {build_splat(builder, end, type), start,
                      constant_from_components(pass->module, type, ends)};
    Value width = build_binary(builder, OP_SUBTRACT, type,
                               build(builder, OP_CLAMP, type, 0, bounds, 3), start);
    Value part = build_binary(builder, OP_SHIFT_RIGHT, type, width, one);
    Value bit = build_binary(builder, OP_SHIFT_LEFT, type, one, part);
    bit = build_binary(builder, OP_SHIFT_LEFT, type, bit,
                       build_binary(builder, OP_SUBTRACT, type, width, part));
    return build_binary(builder, OP_SUBTRACT, type, bit, one);
}

static Value hlsl_lane_mask(HlslBuiltIns *pass, BuiltIn built_in) {
    Value lane = hlsl_input(pass, BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID, "lane", U32_TYPE);
    bool is_after = built_in == BUILT_IN_SUBGROUP_GT_MASK || built_in == BUILT_IN_SUBGROUP_LE_MASK;
    Value mask = hlsl_lanes_before(pass, is_after ? hlsl_successor(pass, lane) : lane);
    if (built_in >= BUILT_IN_SUBGROUP_LE_MASK)
        return mask;
    Value end =
        built_in == BUILT_IN_SUBGROUP_EQ_MASK ? hlsl_successor(pass, lane) : hlsl_lane_count(pass);
    return build_binary(pass->builder, OP_BIT_XOR, type_of(pass->builder, mask), mask,
                        hlsl_lanes_before(pass, end));
}

// Direct3D doesn't number waves. They are taken to be filled in the order of the invocations.
static Value hlsl_wave_number(HlslBuiltIns *pass, bool is_count) {
    Builder *builder = pass->builder;
    Value index = 0;
    if (is_count) {
        Value sizes = pass->entry->workgroup_size;
        index = build_extract(builder, sizes, 0);
        for (uint32_t axis = 1; axis < 3; axis++)
            index = build_binary(builder, OP_MULTIPLY, U32_TYPE, index,
                                 build_extract(builder, sizes, axis));
        index = build_with_number(builder, OP_SUBTRACT, index, 1);
    } else {
        index = hlsl_input(pass, BUILT_IN_LOCAL_INVOCATION_INDEX, "local_index", U32_TYPE);
    }
    Value wave = build_binary(builder, OP_DIVIDE, U32_TYPE, index, hlsl_lane_count(pass));
    return is_count ? hlsl_successor(pass, wave) : wave;
}

// Values

static Value hlsl_position(HlslBuiltIns *pass) {
    return hlsl_input(pass, BUILT_IN_FRAG_COORD, "frag_coord", vector_type(SCALAR_F32, 4));
}

// SV_Position has w where other APIs have 1 / w.
static Value hlsl_frag_coord(HlslBuiltIns *pass) {
    Builder *builder = pass->builder;
    Value position = hlsl_position(pass);
    Value xyz = build_slice(builder, position, 0, 3);
    Value w =
        build_binary(builder, OP_DIVIDE, F32_TYPE, constant_number(pass->module, SCALAR_F32, 1),
                     build_extract(builder, position, 3));
    return build_binary(builder, OP_CONSTRUCT, vector_type(SCALAR_F32, 4), xyz, w);
}

static Value hlsl_index_from_base(HlslBuiltIns *pass, BuiltIn built_in) {
    Value index = build_load(pass->builder, pass->inputs[built_in]);
    const Type *type = type_of(pass->builder, index);
    Value base = hlsl_supplied(pass, built_in == BUILT_IN_VERTEX_INDEX ? BUILT_IN_BASE_VERTEX
                                                                       : BUILT_IN_BASE_INSTANCE);
    return build_binary(pass->builder, OP_ADD, type, index,
                        build_convert(pass->builder, base, type->scalar));
}

static bool is_hlsl_computed(const HlslBuiltIns *pass, BuiltIn built_in) {
    switch (built_in) {
    case BUILT_IN_VERTEX_INDEX:
    case BUILT_IN_INSTANCE_INDEX:
        return pass->adds_bases;
    case BUILT_IN_BASE_VERTEX:
    case BUILT_IN_BASE_INSTANCE:
        return !pass->has_start_locations;
    case BUILT_IN_DRAW_INDEX:
    case BUILT_IN_FRAG_COORD:
    case BUILT_IN_NUM_WORKGROUPS:
    case BUILT_IN_NUM_SUBGROUPS:
    case BUILT_IN_SUBGROUP_ID:
        return true;
    default:
        return built_in >= BUILT_IN_SUBGROUP_EQ_MASK && built_in <= BUILT_IN_SUBGROUP_LT_MASK;
    }
}

static Value compute_hlsl_built_in(HlslBuiltIns *pass, BuiltIn built_in) {
    if (built_in == BUILT_IN_VERTEX_INDEX || built_in == BUILT_IN_INSTANCE_INDEX)
        return hlsl_index_from_base(pass, built_in);
    if (built_in == BUILT_IN_FRAG_COORD)
        return hlsl_frag_coord(pass);
    if (built_in == BUILT_IN_NUM_SUBGROUPS || built_in == BUILT_IN_SUBGROUP_ID)
        return hlsl_wave_number(pass, built_in == BUILT_IN_NUM_SUBGROUPS);
    return built_in >= BUILT_IN_SUBGROUP_EQ_MASK ? hlsl_lane_mask(pass, built_in)
                                                 : hlsl_supplied(pass, built_in);
}

// Code

// The computed built-in that a place is, or is a component of.
static BuiltIn hlsl_computed_place(const HlslBuiltIns *pass, const Function *function,
                                   Value place) {
    Value root = root_of_place(function, place);
    if (value_kind(root) != VALUE_GLOBAL)
        return BUILT_IN_NONE;
    BuiltIn built_in = global_at(pass->module, root)->attributes.built_in;
    return is_hlsl_computed(pass, built_in) ? built_in : BUILT_IN_NONE;
}

static BuiltIn hlsl_loaded_built_in(const HlslBuiltIns *pass, const Function *function,
                                    Value value) {
    if (value_kind(value) != VALUE_INSTRUCTION || function->code.items[value].op != OP_LOAD)
        return BUILT_IN_NONE;
    return hlsl_computed_place(pass, function, function->code.items[value].operands[0]);
}

static bool is_hlsl_subpass_load(const Module *module, const Function *function,
                                 const Instruction *load) {
    return load->op == OP_IMAGE_LOAD &&
           image_dimension(value_type(module, function, operands_of(function, load)[0])) ==
               DIMENSION_SUBPASS;
}

static Value replace_hlsl_load(HlslBuiltIns *pass, Rewriter *rewriter, Value old,
                               BuiltIn built_in) {
    Builder *builder = pass->builder;
    const Instruction *load = rewrite_at(rewriter, old);
    Value place = load->operands[0];
    Value index =
        value_kind(place) ? 0 : rewritten_operand(rewriter, &rewriter->old.code.items[place], 1);
    bool is_fixed = index && is_known(pass->module, index);
    uint32_t component = is_fixed ? (uint32_t)integer_of(pass->module, index) : 0;
    if (built_in == BUILT_IN_FRAG_COORD && is_fixed && component < 3)
        return build_extract(builder, hlsl_position(pass), component);
    Value value = build_convert(builder, compute_hlsl_built_in(pass, built_in), load->type->scalar);
    if (is_fixed && built_in == BUILT_IN_FRAG_COORD)
        return instruction_at(builder, value)->operands[1];
    if (is_fixed)
        return build_extract(builder, value, component);
    return index ? build_binary(builder, OP_INDEX, load->type, value, index) : value;
}

// Whether an instruction takes only x, y or z from the fragment's coordinate.
static bool spares_hlsl_w(const HlslBuiltIns *pass, const Function *function,
                          const Instruction *part) {
    if ((part->op != OP_SWIZZLE && part->op != OP_EXTRACT) ||
        hlsl_loaded_built_in(pass, function, part->operands[0]) != BUILT_IN_FRAG_COORD)
        return false;
    uint32_t swizzle = part->immediate;
    return (swizzle & swizzle >> 1 & 0x55) == 0; // no pair of bits is 3
}

static Value rewrite_hlsl_built_in(HlslBuiltIns *pass, Rewriter *rewriter, Value old) {
    Builder *builder = pass->builder;
    const Instruction *instruction = rewrite_at(rewriter, old);
    BuiltIn built_in = hlsl_loaded_built_in(pass, &rewriter->old, old);
    if (built_in)
        return replace_hlsl_load(pass, rewriter, old, built_in);
    if (instruction->op == OP_ELEMENT && hlsl_computed_place(pass, &rewriter->old, old))
        return 0;
    if (spares_hlsl_w(pass, &rewriter->old, instruction))
        return build_swizzle(builder, hlsl_position(pass), instruction->immediate,
                             instruction->type->rows);
    if (!is_hlsl_subpass_load(pass->module, &rewriter->old, instruction))
        return rewrite_copy(rewriter, old);
    Value operands[] = {
        rewritten_operand(rewriter, instruction, 0),
        build_convert(builder, build_slice(builder, hlsl_position(pass), 0, 2), SCALAR_I32),
        rewritten_operand(rewriter, instruction, instruction->count - 1U)};
    return build(builder, OP_IMAGE_LOAD, instruction->type, instruction->immediate, operands,
                 instruction->count);
}

static void lower_hlsl_function(HlslBuiltIns *pass, Function *function) {
    Value first = 1;
    while (first < function->code.count && !hlsl_loaded_built_in(pass, function, first) &&
           !is_hlsl_subpass_load(pass->module, function, &function->code.items[first]))
        first++;
    if (first == function->code.count)
        return;
    Rewriter rewriter = rewrite_begin(pass->module, function);
    pass->builder = &rewriter.builder;
    for (Value old = 1; old < rewriter.old.code.count; old++)
        rewriter.renamed[old] = rewrite_hlsl_built_in(pass, &rewriter, old);
    pass->builder = NULL;
}

// Returns whether the entry point has anything to lower.
static bool find_hlsl_inputs(HlslBuiltIns *pass, bool adds_bases) {
    const U32Vector *interface = &pass->entry->interface;
    memset(pass->inputs, 0, sizeof pass->inputs);
    bool has_work = false;
    for (uint32_t i = 0; i < interface->count; i++) {
        const Global *global = global_at(pass->module, interface->items[i]);
        if (global->space == SPACE_INPUT)
            pass->inputs[global->attributes.built_in] = interface->items[i];
        has_work |= global->space == SPACE_RESOURCE &&
                    image_dimension(without_arrays(global->type)) == DIMENSION_SUBPASS;
    }
    pass->adds_bases = adds_bases || pass->has_start_locations ||
                       pass->inputs[BUILT_IN_BASE_VERTEX] || pass->inputs[BUILT_IN_BASE_INSTANCE];
    for (uint32_t built_in = 1; built_in < BUILT_IN_COUNT; built_in++)
        has_work |= pass->inputs[built_in] && is_hlsl_computed(pass, built_in);
    return has_work;
}

// A function that reads an entry point's input belongs to that one alone, so none is lowered twice.
void hlsl_lower_built_ins(Module *module, const TextOptions *options) {
    HlslBuiltIns pass = {module, .has_start_locations = options->version >= HLSL_MODEL_WITH_BASES};
    uint32_t count = module->entry_points.count;
    U32Vector *functions = NEW_ARRAY(module->arena, U32Vector, count);
    Reach reach = reach_create(module->arena, module); // which knows no global that is added
    for (uint32_t i = 0; i < count; i++) {
        pass.entry = &module->entry_points.items[i];
        if (!find_hlsl_inputs(&pass, options->adds_bases))
            continue;
        reach_from(&reach, pass.entry);
        functions[i] = reach.functions;
        reach.functions = (U32Vector){0};
    }
    for (uint32_t i = 0; i < count; i++) {
        pass.entry = &module->entry_points.items[i];
        find_hlsl_inputs(&pass, options->adds_bases);
        for (uint32_t k = 0; k < functions[i].count; k++)
            lower_hlsl_function(&pass, function_at(module, functions[i].items[k]));
    }
}
