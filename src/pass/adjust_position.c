#include "pass/adjust_position.h"

#include "pass/idioms.h"
#include "pass/refuse.h"
#include "pass/replace.h"

typedef struct PositionChange {
    bool flips_y;
    DepthChange depth;
    Value global;
    uint32_t member; // if the global is a block
} PositionChange;

static bool find_position_output(const Module *module, const EntryPoint *entry,
                                 PositionChange *change) {
    for (uint32_t i = 0; i < entry->interface.count; i++) {
        const Global *global = global_at(module, entry->interface.items[i]);
        change->global = entry->interface.items[i];
        if (global->space != SPACE_OUTPUT)
            continue;
        if (global->attributes.built_in == BUILT_IN_POSITION)
            return true;
        for (uint32_t j = 0; is_block(global->type) && j < global->type->length; j++) {
            change->member = j;
            if (member_of(global->type, j)->attributes.built_in == BUILT_IN_POSITION)
                return true;
        }
    }
    return false;
}

static Value position_component(Builder *builder, const PositionChange *change, int32_t axis) {
    Value place = change->global;
    if (is_block(type_of(builder, place)))
        place = build_member_place(builder, place, change->member);
    return build_element_place(builder, place, constant_i32(builder->module, axis));
}

static void build_position_change(Builder *builder, const void *state) {
    const PositionChange *change = state;
    if (change->flips_y) {
        Value y = position_component(builder, change, 1);
        build_store(builder, y, build_unary(builder, OP_NEGATE, F32_TYPE, build_load(builder, y)));
    }
    if (change->depth == DEPTH_KEPT)
        return;
    Value place = position_component(builder, change, 2);
    Value z = build_load(builder, place);
    Value w = build_load(builder, position_component(builder, change, 3));
    if (change->depth == DEPTH_FROM_SYMMETRIC) {
        Value half = constant_number(builder->module, SCALAR_F32, 0.5);
        z = build_binary(builder, OP_ADD, F32_TYPE, z, w);
        z = build_binary(builder, OP_MULTIPLY, F32_TYPE, z, half);
    } else {
        Value two = constant_number(builder->module, SCALAR_F32, 2);
        z = build_binary(builder, OP_MULTIPLY, F32_TYPE, z, two);
        z = build_binary(builder, OP_SUBTRACT, F32_TYPE, z, w);
    }
    build_store(builder, place, z);
}

void adjust_position(Module *module, bool flips_y, DepthChange depth, Diagnostics *diagnostics) {
    PositionChange change = {flips_y, depth, 0, 0};
    for (uint32_t i = 0; (flips_y || depth) && i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        Function *function = function_at(module, entry->function);
        if (entry->stage == STAGE_MESH)
            refuse_at(diagnostics, function->position, CODE_UNSUPPORTED,
                      "flipping Y and converting depth are not implemented for mesh shaders");
        if (find_position_output(module, entry, &change))
            build_at_vertices(module, entry, build_position_change, &change);
    }
}
