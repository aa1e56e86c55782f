// Rewrites each function's operations to those that WGSL spells as they stand.

#include "back/wgsl/wgsl.h"
#include "pass/idioms.h"

Value build_native(WgslRewrite *rewrite, Op op, const char *name, const Type *type,
                   const Value *arguments, uint32_t count) {
    return build(rewrite->builder, op, type, intern_string(&rewrite->module->names, name),
                 arguments, count);
}

// Vectors

Value take_components(Builder *builder, Value vector, uint32_t first, uint32_t count) {
    const Instruction *whole = value_kind(vector) ? NULL : instruction_at(builder, vector);
    if (whole && whole->op == OP_SWIZZLE)
        return build_swizzle(builder, whole->operands[0], whole->immediate >> (2 * first), count);
    if (!whole || whole->op != OP_CONSTRUCT)
        return build_slice(builder, vector, first, count);
    Value parts[4];
    uint32_t part_count = 0;
    uint32_t taken = 0;
    for (uint32_t i = 0, start = 0; i < whole->count; i++) {
        Value part = operands_of(builder->function, whole)[i];
        uint32_t rows = type_of(builder, part)->rows;
        if (start >= first && start + rows <= first + count) {
            parts[part_count++] = part;
            taken += rows;
        }
        start += rows;
    }
    if (taken != count)
        return build_slice(builder, vector, first, count);
    const Type *type = vector_type(whole->type->scalar, count);
    return part_count == 1 ? parts[0] : build(builder, OP_CONSTRUCT, type, 0, parts, part_count);
}

static bool is_run_of_components(uint32_t swizzle, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        if (swizzle_component(swizzle, i) != swizzle_component(swizzle, 0) + i)
            return false;
    }
    return true;
}

// Coordinates and the results of image operations are often put together only to be taken apart.
static Value lower_component_access(WgslRewrite *rewrite, Value old) {
    Rewriter *rewriter = &rewrite->rewriter;
    const Instruction *access = &rewriter->old.code.items[old];
    Value source = access->operands[0];
    Op op = value_kind(source) ? OP_NOP : rewriter->old.code.items[source].op;
    if ((op != OP_SWIZZLE && (op < OP_SAMPLE || op > OP_IMAGE_SIZE)) ||
        !is_run_of_components(access->immediate, access->type->rows))
        return rewrite_copy(rewriter, old);
    return take_components(rewrite->builder, rewritten(rewriter, source),
                           swizzle_component(access->immediate, 0), access->type->rows);
}

// Where no other invocation can see the vector, it is replaced as a whole.
static void lower_swizzle_store(WgslRewrite *rewrite, const Instruction *store) {
    Builder *builder = rewrite->builder;
    Value place = rewritten_operand(&rewrite->rewriter, store, 0);
    Value value = rewritten_operand(&rewrite->rewriter, store, 1);
    const Type *type = type_of(builder, place);
    uint32_t count = type_of(builder, value)->rows;
    if (space_of_place(rewrite->module, builder->function, place) > SPACE_PRIVATE ||
        !is_run_of_components(store->immediate, count)) {
        for (uint32_t i = 0; i < count; i++) {
            Value index = constant_u32(rewrite->module, swizzle_component(store->immediate, i));
            Value component = build_element_place(builder, place, index);
            build_store(builder, component, build_extract(builder, value, i));
        }
        return;
    }
    uint32_t first = swizzle_component(store->immediate, 0);
    uint32_t end = first + count;
    Value parts[3];
    uint32_t part_count = 0;
    if (first)
        parts[part_count++] = build_slice(builder, build_load(builder, place), 0, first);
    parts[part_count++] = value;
    if (end < type->rows)
        parts[part_count++] =
            build_slice(builder, build_load(builder, place), end, type->rows - end);
    build_store(builder, place,
                part_count == 1 ? value : build(builder, OP_CONSTRUCT, type, 0, parts, part_count));
}

// Operands

// BIT(operand) for those that WGSL takes only as u32.
static uint32_t unsigned_operands(Op op) {
    switch (op) {
    case OP_BITFIELD_EXTRACT:
        return BIT(1) | BIT(2);
    case OP_BITFIELD_INSERT:
        return BIT(2) | BIT(3);
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
        return BIT(1);
    default:
        return 0;
    }
}

// For an operation that WGSL may take only with other types, or with fewer constants.
static Value lower_operands(WgslRewrite *rewrite, Value old) {
    Rewriter *rewriter = &rewrite->rewriter;
    const Instruction *instruction = &rewriter->old.code.items[old];
    Op op = instruction->op;
    Value operands[4];
    for (uint32_t i = 0; i < instruction->count; i++) {
        operands[i] = rewritten_operand(rewriter, instruction, i);
        if (unsigned_operands(op) >> i & 1)
            operands[i] = build_convert(rewrite->builder, operands[i], SCALAR_U32);
    }
    hide_refused_operand(rewrite->builder, op, operands);
    // Only a constant can say from where to broadcast.
    if (op == OP_SUBGROUP_BROADCAST && !is_known(rewrite->module, operands[1]))
        op = OP_SUBGROUP_SHUFFLE;
    if (op == OP_QUAD_BROADCAST && !is_known(rewrite->module, operands[1]))
        refuse_rewritten(rewrite, "broadcast in a quad from an id that is not constant");
    Value result = build(rewrite->builder, op, instruction->type, instruction->immediate, operands,
                         instruction->count);
    if (!value_kind(result))
        instruction_at(rewrite->builder, result)->flags = instruction->flags;
    return result;
}

// WGSL selects only scalars and vectors.
static Value lower_aggregate_select(WgslRewrite *rewrite, const Instruction *select) {
    Rewriter *rewriter = &rewrite->rewriter;
    build_control(rewrite->builder, OP_IF, FORM_CONDITIONAL,
                  rewritten_operand(rewriter, select, 2));
    return end_yielding_if(rewrite->builder, rewritten_operand(rewriter, select, 1),
                           rewritten_operand(rewriter, select, 0));
}

static void note_pointer_arguments(WgslRewrite *rewrite, const Instruction *call) {
    const Function *old = &rewrite->rewriter.old;
    for (uint32_t i = 1; i < call->count; i++) {
        Value argument = operands_of(old, call)[i];
        if (is_place(old, argument) && root_of_place(old, argument) != argument)
            rewrite->output->directives |= REQUIRE_POINTERS_TO_PARTS;
    }
}

static Value lower_wgsl_instruction(WgslRewrite *rewrite, Value old) {
    const Instruction *instruction = rewrite_at(&rewrite->rewriter, old);
    Op op = instruction->op;
    switch (op) {
    case OP_NOP:
    case OP_ASSUME:
    case OP_COMBINE: // each user takes it apart
        return 0;
    case OP_LOAD:
        return instruction->immediate ? lower_wgsl_sharing(rewrite, old)
                                      : rewrite_copy(&rewrite->rewriter, old);
    case OP_EXTRACT:
    case OP_SWIZZLE:
        return lower_component_access(rewrite, old);
    case OP_STORE_COMPONENTS:
        lower_swizzle_store(rewrite, instruction);
        return 0;
    case OP_SELECT:
        return is_scalar_or_vector(instruction->type)
                   ? rewrite_copy(&rewrite->rewriter, old)
                   : lower_aggregate_select(rewrite, instruction);
    case OP_CALL:
        note_pointer_arguments(rewrite, instruction);
        break;
    case OP_MODF:
    case OP_FREXP:
    case OP_NATIVE_WRITE:
        if (instruction->type->kind == TYPE_STRUCT)
            return lower_native_result(rewrite, old);
        break;
    case OP_VIEW:
    case OP_ARRAY_LENGTH:
    case OP_MULTIPLY:
        if (rewrite->output->is_viewed)
            return lower_wgsl_view(rewrite, old);
        break;
    case OP_ELEMENT:
    case OP_INDEX:
    case OP_DIVIDE:
    case OP_LOOSE_REMAINDER:
    case OP_REMAINDER:
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
    case OP_CLAMP:
    case OP_SMOOTH_STEP:
    case OP_LDEXP:
    case OP_BITFIELD_EXTRACT:
    case OP_BITFIELD_INSERT:
        return lower_operands(rewrite, old);
    default:
        if (op >= OP_SAMPLE && op <= OP_QUERY_LOD)
            return lower_wgsl_image_operation(rewrite, old);
        if (op >= OP_ATOMIC_LOAD && op <= OP_MEMORY_BARRIER)
            return lower_wgsl_sharing(rewrite, old);
        if (op >= OP_SUBGROUP_BROADCAST && op <= OP_QUAD_BROADCAST)
            return lower_operands(rewrite, old);
        break;
    }
    return rewrite_copy(&rewrite->rewriter, old);
}

void lower_wgsl_operations(WgslOutput *output) {
    Module *module = output->module;
    WgslRewrite rewrite = {.output = output, .module = module};
    rewrite.builder = &rewrite.rewriter.builder;
    survey_memory_barriers(&rewrite);
    for (uint32_t i = 0; i < module->functions.count; i++) {
        if (module->functions.items[i]->code.count == 0)
            continue;
        Rewriter *rewriter = &rewrite.rewriter;
        *rewriter = rewrite_begin(module, module->functions.items[i]);
        for (Value old = 1; old < rewriter->old.code.count; old++)
            rewriter->renamed[old] = lower_wgsl_instruction(&rewrite, old);
    }
}
