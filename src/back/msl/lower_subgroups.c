// Builds the subgroup operations and the built-in inputs that Metal lacks from those that it has.
// A SIMD-group has at most 64 lanes, so a ballot's last two words are zero.

#include "back/msl/msl.h"

static Value msl_lane(MslLowering *lowering, Builder *builder) {
    return msl_load_built_in(lowering, builder, BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID, "lane",
                             U32_TYPE);
}

static Value msl_lane_count(MslLowering *lowering, Builder *builder) {
    return msl_load_built_in(lowering, builder, BUILT_IN_SUBGROUP_SIZE, "lane_count", U32_TYPE);
}

static Value msl_compute(Builder *builder, Op op, Value a, Value b) {
    return build_binary(builder, op, type_of(builder, a), a, b);
}

static Value msl_long(Builder *builder, uint64_t bits) {
    return constant_bits(builder->module, SCALAR_U64, bits);
}

// Masks, as u64

static Value msl_all_lanes(MslLowering *lowering, Builder *builder) {
    Value missing = msl_compute(builder, OP_SUBTRACT, constant_u32(builder->module, 64),
                                msl_lane_count(lowering, builder));
    return msl_compute(builder, OP_SHIFT_RIGHT, msl_long(builder, UINT64_MAX), missing);
}

static Value msl_lane_mask(MslLowering *lowering, Builder *builder, BuiltIn kind) {
    bool reaches_next = kind == BUILT_IN_SUBGROUP_LE_MASK || kind == BUILT_IN_SUBGROUP_GT_MASK;
    Value bit = msl_compute(builder, OP_SHIFT_LEFT, msl_long(builder, reaches_next ? 2 : 1),
                            msl_lane(lowering, builder));
    if (kind == BUILT_IN_SUBGROUP_EQ_MASK)
        return bit;
    Value below = msl_compute(builder, OP_SUBTRACT, bit, msl_long(builder, 1));
    if (kind == BUILT_IN_SUBGROUP_LE_MASK || kind == BUILT_IN_SUBGROUP_LT_MASK)
        return below;
    return msl_compute(builder, OP_BIT_XOR, below, msl_all_lanes(lowering, builder));
}

static Value msl_ballot_bits(Builder *builder, Value ballot) {
    return build_unary(builder, OP_BITCAST, scalar_type(SCALAR_U64),
                       build_slice(builder, ballot, 0, 2));
}

static Value msl_ballot_bit(Builder *builder, Value ballot, Value lane) {
    Value shifted = msl_compute(builder, OP_SHIFT_RIGHT, msl_ballot_bits(builder, ballot), lane);
    return build_convert(builder, msl_compute(builder, OP_BIT_AND, shifted, msl_long(builder, 1)),
                         SCALAR_BOOL);
}

// Counts or finds the bits of a ballot, among the lanes of `mask`.
static Value msl_search_ballot(Builder *builder, Op op, Value ballot, Value mask) {
    Value bits = msl_compute(builder, OP_BIT_AND, msl_ballot_bits(builder, ballot), mask);
    return build_unary(builder, op, U32_TYPE, bits);
}

Value msl_compute_built_in(MslLowering *lowering, Builder *builder, const Global *input) {
    BuiltIn built_in = input->attributes.built_in;
    if (built_in == BUILT_IN_HELPER_INVOCATION)
        return build_nullary(builder, OP_IS_HELPER, BOOL_TYPE, 0);
    if (built_in == BUILT_IN_DEVICE_INDEX)
        return constant_zero(builder->module, input->type);
    if (built_in == BUILT_IN_SAMPLE_POSITION) {
        Value sample =
            msl_load_built_in(lowering, builder, BUILT_IN_SAMPLE_ID, "sample_id", U32_TYPE);
        return append_instruction(builder, OP_SAMPLE_POSITION, input->type, 0, 1, sample, 0, 0);
    }
    const Type *words = vector_type(SCALAR_U32, 2);
    Value mask =
        build_unary(builder, OP_BITCAST, words, msl_lane_mask(lowering, builder, built_in));
    return build_binary(builder, OP_CONSTRUCT, input->type, mask,
                        constant_zero(builder->module, words));
}

// Operations

static Value msl_rotate(MslLowering *lowering, Builder *builder, const Instruction *rotation,
                        const Value *operands) {
    Value size = rotation->count == 3 ? operands[2] : msl_lane_count(lowering, builder);
    Value lane = msl_lane(lowering, builder);
    Value mask = msl_compute(builder, OP_SUBTRACT, size, constant_u32(builder->module, 1));
    Value moved = msl_compute(builder, OP_ADD, lane, operands[1]);
    Value change = msl_compute(builder, OP_BIT_XOR, moved, lane);
    return build_binary(builder, OP_SUBGROUP_SHUFFLE_XOR, rotation->type, operands[0],
                        msl_compute(builder, OP_BIT_AND, change, mask));
}

// A cluster that is no quad is summed by a helper, which is also passed the lane.
static Value msl_reduce_cluster(MslLowering *lowering, Builder *builder,
                                const Instruction *reduction, const Value *operands) {
    const Module *module = builder->module;
    int64_t size = is_known(module, operands[1]) ? integer_of(module, operands[1]) : 0;
    if (size == 1)
        return operands[0];
    if (size == 4)
        return 0;
    Value extended[] = {operands[0], operands[1], msl_lane(lowering, builder)};
    return build(builder, reduction->op, reduction->type, SCAN_CLUSTERED, extended, 3);
}

// Metal moves at most 32 bits from lane to lane.
static Value msl_move_by_halves(MslLowering *lowering, Builder *builder, const Instruction *move,
                                const Value *operands) {
    Instruction narrow = *move;
    narrow.type = with_scalar(move->type, SCALAR_U32);
    Value width = build_splat(builder, constant_u32(builder->module, 32), move->type);
    Value halves[] = {operands[0], msl_compute(builder, OP_SHIFT_RIGHT, operands[0], width)};
    for (uint32_t i = 0; i < COUNT_OF(halves); i++) {
        Value parts[INLINE_OPERANDS] = {build_convert(builder, halves[i], SCALAR_U32)};
        for (uint32_t j = 1; j < move->count; j++)
            parts[j] = operands[j];
        Value moved = move->op == OP_SUBGROUP_ROTATE ? msl_rotate(lowering, builder, &narrow, parts)
                                                     : build(builder, move->op, narrow.type,
                                                             move->immediate, parts, move->count);
        halves[i] = build_convert(builder, moved, move->type->scalar);
    }
    return msl_compute(builder, OP_BIT_OR, halves[0],
                       msl_compute(builder, OP_SHIFT_LEFT, halves[1], width));
}

Value msl_lower_subgroup(MslLowering *lowering, Builder *builder, const Instruction *instruction,
                         const Value *operands) {
    Scan scan = instruction->immediate;
    if (instruction->op >= OP_SUBGROUP_BROADCAST_FIRST && instruction->op <= OP_SUBGROUP_ROTATE &&
        instruction->type->contains & SCALARS_64_BIT & SCALARS_INTEGER)
        return msl_move_by_halves(lowering, builder, instruction, operands);
    switch (instruction->op) {
    case OP_SUBGROUP_INVERSE_BALLOT:
        return msl_ballot_bit(builder, operands[0], msl_lane(lowering, builder));
    case OP_SUBGROUP_BALLOT_BIT_EXTRACT:
        return msl_ballot_bit(builder, operands[0], operands[1]);
    case OP_SUBGROUP_BALLOT_FIND_LSB:
        return msl_search_ballot(builder, OP_FIND_LSB, operands[0],
                                 msl_all_lanes(lowering, builder));
    case OP_SUBGROUP_BALLOT_FIND_MSB:
        return msl_search_ballot(builder, OP_FIND_MSB, operands[0],
                                 msl_all_lanes(lowering, builder));
    case OP_SUBGROUP_BALLOT_BIT_COUNT:
        return msl_search_ballot(builder, OP_BIT_COUNT, operands[0],
                                 scan == SCAN_REDUCE
                                     ? msl_all_lanes(lowering, builder)
                                     : msl_lane_mask(lowering, builder,
                                                     scan == SCAN_INCLUSIVE
                                                         ? BUILT_IN_SUBGROUP_LE_MASK
                                                         : BUILT_IN_SUBGROUP_LT_MASK));
    case OP_SUBGROUP_ROTATE:
        return msl_rotate(lowering, builder, instruction, operands);
    default:
        if (instruction->op < OP_SUBGROUP_ADD || scan != SCAN_CLUSTERED)
            return 0;
        return msl_reduce_cluster(lowering, builder, instruction, operands);
    }
}
