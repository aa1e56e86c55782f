// The variables of OpenGL's fixed functions become globals of their own. They keep their BuiltIn
// until they have locations, since stages are matched by it.

#include "pass/port/steps.h"

enum {
    MOST_COLOR_OUTPUTS = 8 // that devices have
};

// Blocks

// A built-in block that is losing members.
typedef struct BlockParting {
    Module *module;
    Value global;
    Global original;
    uint32_t *kept_indexes;
    Value *parted; // for each member that has left and is used, its global
} BlockParting;

static bool is_in_parted_block(void *state, const Function *function,
                               const Instruction *instruction) {
    const BlockParting *parting = state;
    return instruction->op == OP_MEMBER &&
           root_of_place(function, instruction->operands[0]) == parting->global;
}

static Value add_parted_member(const BlockParting *parting, const Member *member) {
    static const uint8_t inherited[] = {SLOT_XFB_BUFFER, SLOT_XFB_STRIDE, SLOT_STREAM};
    Global global = parting->original;
    global.type = with_innermost(parting->module, global.type, member->type);
    global.name = member->name;
    global.attributes = member->attributes;
    for (uint32_t i = 0; i < COUNT_OF(inherited); i++) {
        if (has_slot(&parting->original.attributes, inherited[i]))
            set_slot(&global.attributes, inherited[i],
                     parting->original.attributes.numbers[inherited[i]]);
    }
    return add_to_interface(parting->module, &global);
}

static Value select_parted_member(void *state, Rewriter *rewriter, Value old) {
    BlockParting *parting = state;
    const Instruction *selection = rewrite_at(rewriter, old);
    uint32_t index = selection->immediate;
    const Member *member = member_of(without_arrays(parting->original.type), index);
    if (!is_fixed_function(member->attributes.built_in)) {
        Value block = rewritten_operand(rewriter, selection, 0);
        return build(&rewriter->builder, OP_MEMBER, member->type, parting->kept_indexes[index],
                     &block, 1);
    }
    if (!parting->parted[index])
        parting->parted[index] = add_parted_member(parting, member);
    return rebuild_elements(rewriter, selection->operands[0], parting->parted[index]);
}

static void part_built_in_block(Module *module, Value value) {
    Global *global = global_at(module, value);
    const Type *block = without_arrays(global->type);
    BlockParting parting = {module, value, *global,
                            NEW_ARRAY(module->arena, uint32_t, block->length),
                            NEW_ARRAY(module->arena, Value, block->length)};
    VECTOR(Member) kept = {0};
    for (uint32_t i = 0; i < block->length; i++) {
        parting.kept_indexes[i] = kept.count;
        if (!is_fixed_function(member_of(block, i)->attributes.built_in))
            VECTOR_PUSH(module->arena, &kept, *member_of(block, i));
    }
    if (kept.count == block->length)
        return;
    if (kept.count == 0) { // code may still index it, so it can't be retired
        Member position = {.type = vector_type(SCALAR_F32, 4),
                           .name = intern_string(&module->names, "gl_Position"),
                           .attributes.built_in = BUILT_IN_POSITION};
        VECTOR_PUSH(module->arena, &kept, position);
    }
    Type *rest = struct_type_create(module, block->structure->name);
    rest->structure->is_block = true;
    struct_type_define(rest, kept.items, kept.count);
    retype_array(module, value, with_innermost(module, global->type, rest));
    replace_instructions(module, (Replacement){&parting, is_in_parted_block, select_parted_member});
}

// Arrays

typedef struct ArrayUse {
    bool is_whole;
    uint32_t needed; // elements
    uint32_t named;  // of those, as many as its constant indexes need
} ArrayUse;

static const Type *innermost_array(const Type *type) {
    return type->element->kind == TYPE_ARRAY ? type->element : type;
}

static ArrayUse survey_array_use(const Module *module, Value global) {
    const Type *array = innermost_array(global_at(module, global)->type);
    ArrayUse use = {.needed = 1};
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *user = &function->code.items[index];
            Value place = user->count ? operands_of(function, user)[0] : 0;
            if (!is_place(function, place) || value_type(module, function, place) != array ||
                root_of_place(function, place) != global)
                continue;
            use.is_whole |= user->op != OP_ELEMENT;
            bool is_fixed = user->op == OP_ELEMENT && is_known(module, user->operands[1]);
            if (is_fixed)
                use.named = max_u32(use.named, (uint32_t)integer_of(module, user->operands[1]) + 1);
            use.needed = max_u32(use.needed, is_fixed ? use.named : array->length);
        }
    }
    return use;
}

static void resize_fixed_array(Module *module, Value global, uint32_t length) {
    const Type *type = global_at(module, global)->type;
    const Type *resized = array_type(module, without_arrays(type), length, 0);
    if (type != innermost_array(type))
        resized = array_type(module, resized, type->length, 0);
    if (!survey_array_use(module, global).is_whole)
        retype_array(module, global, resized);
}

// Each stage has sized the texture coordinates by its own use.
static void equalize_texture_coordinates(const PortedProgram *program) {
    uint32_t longest = 0;
    for (uint32_t round = 0; round < 2 * program->count; round++) {
        Module *module = program->stages[round % program->count];
        for (uint32_t i = 0; i < module->globals.count; i++) {
            const Global *global = module->globals.items[i];
            if (global->attributes.built_in != BUILT_IN_TEX_COORD)
                continue;
            longest = max_u32(longest, innermost_array(global->type)->length);
            if (round >= program->count)
                resize_fixed_array(module, make_value(VALUE_GLOBAL, i), longest);
        }
    }
}

// Colours

static bool is_second_source(BuiltIn built_in) {
    return built_in == BUILT_IN_SECONDARY_FRAG_COLOR || built_in == BUILT_IN_SECONDARY_FRAG_DATA;
}

static bool is_fixed_color_output(const Global *global) {
    BuiltIn built_in = global->attributes.built_in;
    return built_in == BUILT_IN_FRAG_COLOR || built_in == BUILT_IN_FRAG_DATA ||
           is_second_source(built_in);
}

bool has_fixed_color_outputs(const Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (is_fixed_color_output(module->globals.items[i]))
            return true;
    }
    return false;
}

void port_color_outputs(Module *module) {
    // A shader may declare several kinds of outputs for location 0, if it uses only one.
    const bool *is_used = find_used_globals(module);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        Value value = make_value(VALUE_GLOBAL, i);
        if (global->space == SPACE_OUTPUT && !is_used[i])
            retire_global(global);
        if (!is_fixed_color_output(global))
            continue;
        if (global->type->kind == TYPE_ARRAY) {
            ArrayUse use = survey_array_use(module, value);
            resize_fixed_array(module, value,
                               max_u32(use.named, min_u32(use.needed, MOST_COLOR_OUTPUTS)));
        }
        if (is_second_source(global->attributes.built_in))
            set_slot(&global->attributes, SLOT_INDEX, 1);
        global->attributes.built_in = BUILT_IN_NONE;
        set_slot(&global->attributes, SLOT_LOCATION, 0);
    }
    prune_interface(module);
}

static bool is_vertex_color(const Global *global) {
    return global->space == SPACE_OUTPUT && global->attributes.built_in >= BUILT_IN_FRONT_COLOR &&
           global->attributes.built_in <= BUILT_IN_BACK_SECONDARY_COLOR;
}

static void build_color_clamp(Builder *builder, const void *state) {
    Value color = *(const Value *)state;
    const Type *type = type_of(builder, color);
    Value operands[] = {
        build_load(builder, color), constant_zero(builder->module, type),
        build_splat(builder, constant_number(builder->module, SCALAR_F32, 1), type)};
    build_store(builder, color, build(builder, OP_CLAMP, type, 0, operands, 3));
}

// OpenGL clamps them before the rasterizer, unless it is told not to.
static void clamp_vertex_colors(Module *module) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Value color = make_value(VALUE_GLOBAL, i);
        if (is_vertex_color(module->globals.items[i]))
            build_at_vertices(module, sole_entry(module), build_color_clamp, &color);
    }
}

void port_fixed_functions(const PortedProgram *program) {
    for (uint32_t stage = 0; stage < program->count; stage++) {
        Module *module = program->stages[stage];
        module->has_fixed_functions = false;
        for (uint32_t i = 0; i < module->globals.count; i++) {
            const Type *type = without_arrays(module->globals.items[i]->type);
            if (is_block(type) && member_of(type, 0)->attributes.built_in)
                part_built_in_block(module, make_value(VALUE_GLOBAL, i));
        }
        if (has_fixed_color_outputs(module))
            port_color_outputs(module);
        if (stage + 1 == program->count ||
            sole_entry(program->stages[stage + 1])->stage == STAGE_FRAGMENT)
            clamp_vertex_colors(module);
    }
    equalize_texture_coordinates(program);
}
