// The built-in inputs that OpenGL counts or measures otherwise than the other APIs.

#include "pass/port/steps.h"

// An input that code now reads from a private global, which the entry point fills first of all.
typedef struct DerivedInput {
    Value copy;
    Value input;
    Value other; // a global that goes into it too, or 0
} DerivedInput;

static Value find_built_in_input(const Module *module, BuiltIn built_in) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (global->space == SPACE_INPUT && global->attributes.built_in == built_in)
            return make_value(VALUE_GLOBAL, i);
    }
    return 0;
}

static void derive_input(Module *module, Value value, Value other, const char *name,
                         void (*build_code)(Builder *builder, const void *state)) {
    Global *global = global_at(module, value);
    DerivedInput derived = {value, add_to_interface(module, global), other};
    global->space = SPACE_PRIVATE;
    global->name = intern_string(&module->names, name);
    global->attributes = (Attributes){.precision = global->attributes.precision};
    prune_interface(module);
    build_at_start(module, function_at(module, sole_entry(module)->function), build_code, &derived);
}

// Vertices

static void build_instance_id(Builder *builder, const void *state) {
    const DerivedInput *derived = state;
    Value index = build_load(builder, derived->input);
    Value base = build_load(builder, derived->other);
    build_store(builder, derived->copy, build_binary(builder, OP_SUBTRACT, I32_TYPE, index, base));
}

static void port_vertex_indexes(Module *module, const PortOptions *options) {
    Value vertex = find_built_in_input(module, BUILT_IN_VERTEX_ID);
    if (vertex)
        global_at(module, vertex)->attributes.built_in = BUILT_IN_VERTEX_INDEX;
    Value instance = find_built_in_input(module, BUILT_IN_INSTANCE_ID);
    if (!instance)
        return;
    Global model = *global_at(module, instance);
    global_at(module, instance)->attributes.built_in = BUILT_IN_INSTANCE_INDEX;
    if (!options->has_base_instance)
        return;
    Value base = find_built_in_input(module, BUILT_IN_BASE_INSTANCE);
    if (!base) {
        model.name = intern_string(&module->names, "gl_BaseInstance");
        model.attributes.built_in = BUILT_IN_BASE_INSTANCE;
        base = add_to_interface(module, &model);
    }
    derive_input(module, instance, base, "instance_id", build_instance_id);
}

// Fragments

static void build_pixel_corner(Builder *builder, const void *state) {
    const DerivedInput *derived = state;
    const Type *type = type_of(builder, derived->input);
    uint64_t half = bits_from_number(SCALAR_F32, 0.5);
    Value offset = constant_from_components(builder->module, type, (uint64_t[]){half, half, 0, 0});
    Value center = build_load(builder, derived->input);
    build_store(builder, derived->copy, build_binary(builder, OP_SUBTRACT, type, center, offset));
}

static void port_window_coordinates(Module *module) {
    EntryPoint *entry = sole_entry(module);
    Value position = find_built_in_input(module, BUILT_IN_FRAG_COORD);
    if (position && entry->modes & BIT64(MODE_PIXEL_CENTER_INTEGER))
        derive_input(module, position, 0, "pixel_corner", build_pixel_corner);
    entry->modes &= ~(BIT64(MODE_PIXEL_CENTER_INTEGER) | BIT64(MODE_ORIGIN_LOWER_LEFT));
    entry->modes |= BIT64(MODE_ORIGIN_UPPER_LEFT);
}

void port_system_values(Module *module, const PortOptions *options) {
    if (sole_entry(module)->stage == STAGE_VERTEX)
        port_vertex_indexes(module, options);
    if (sole_entry(module)->stage == STAGE_FRAGMENT)
        port_window_coordinates(module);
}

static void build_flipped_position(Builder *builder, const void *state) {
    const DerivedInput *derived = state;
    Value position = build_load(builder, derived->input);
    Value height = build_extract(builder, build_load(builder, derived->other), 1);
    Value parts[3] = {build_extract(builder, position, 0)};
    parts[1] =
        build_binary(builder, OP_SUBTRACT, F32_TYPE, height, build_extract(builder, position, 1));
    parts[2] = build_slice(builder, position, 2, 2);
    build_store(builder, derived->copy,
                build(builder, OP_CONSTRUCT, type_of(builder, position), 0, parts, 3));
}

static bool is_y_derivative(void *state, const Function *function, const Instruction *instruction) {
    (void)state;
    (void)function;
    Op op = instruction->op;
    return op == OP_DPDY || op == OP_DPDY_FINE || op == OP_DPDY_COARSE;
}

static Value negate_derivative(void *state, Rewriter *rewriter, Value old) {
    (void)state;
    Value derivative = rewrite_copy(rewriter, old);
    return build_unary(&rewriter->builder, OP_NEGATE, rewrite_at(rewriter, old)->type, derivative);
}

void flip_fragment_y(Module *module, Value size) {
    Value position = find_built_in_input(module, BUILT_IN_FRAG_COORD);
    if (position)
        derive_input(module, position, size, "frag_coord", build_flipped_position);
    replace_instructions(module, (Replacement){NULL, is_y_derivative, negate_derivative});
}
