// The constant evaluator, at the edges that a shader run on a driver cannot check.

#include "ir/evaluate.h"
#include "ir/print.h"
#include "support.h"

#include <math.h>

static Module *new_module(Arena *arena) {
    Module *module = NEW(arena, Module);
    module_init(module, arena);
    return module;
}

static Value fold(Module *module, Op op, const Type *type, Value a, Value b) {
    return evaluate(module, op, type, 0, (Value[]){a, b}, OPS[op].operand_count);
}

static void scalars_wrap_and_round_in_their_own_width(void **state) {
    static const struct {
        Op op;
        Scalar scalar;
        double a, b, expected;
    } rows[] = {
        {OP_ADD, SCALAR_I8, 127, 1, -128},
        {OP_ADD, SCALAR_I32, INT32_MAX, 1, INT32_MIN},
        {OP_SUBTRACT, SCALAR_U16, 0, 1, 65535},
        {OP_MULTIPLY, SCALAR_U32, 65536, 65537, 65536},
        {OP_NEGATE, SCALAR_I64, -0x1p63, 0, -0x1p63},
        {OP_DIVIDE, SCALAR_I32, -7, 2, -3},
        {OP_DIVIDE, SCALAR_I64, -0x1p63, -1, -0x1p63},
        {OP_DIVIDE, SCALAR_U64, 0x1p63, 2, 0x1p62},
        {OP_MODULO, SCALAR_I32, -7, 3, 2},
        {OP_SHIFT_RIGHT, SCALAR_I16, -8, 1, -4},
        {OP_SHIFT_LEFT, SCALAR_U8, 0x81, 1, 2},
        {OP_BIT_NOT, SCALAR_U8, 1, 0, 254},
        {OP_BIT_REVERSE, SCALAR_I32, 1, 0, INT32_MIN},
        {OP_BIT_COUNT, SCALAR_I32, -1, 0, 32},
        {OP_FIND_MSB, SCALAR_I32, -1, 0, -1},
        {OP_MAX, SCALAR_U64, 0x1p63, 1, 0x1p63},
        {OP_NOT, SCALAR_BOOL, 1, 0, 0},
        {OP_ADD, SCALAR_F16, 2048, 1, 2048},
        {OP_ADD, SCALAR_F32, 0x1p24, 1, 0x1p24},
        {OP_ADD, SCALAR_F64, 0x1p24, 1, 0x1p24 + 1},
        {OP_MULTIPLY, SCALAR_F16, 256, 256, INFINITY},
        {OP_DIVIDE, SCALAR_F32, -1, 0, -INFINITY},
        {OP_DIVIDE, SCALAR_F32, 0, 0, NAN},
        {OP_NEGATE, SCALAR_F32, 0, 0, -0.0},
        {OP_ROUND_EVEN, SCALAR_F32, -2.5, 0, -2},
    };
    Module *module = new_module(*state);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Scalar scalar = rows[i].scalar;
        Value a = constant_number(module, scalar, rows[i].a);
        Value b = constant_number(module, scalar, rows[i].b);
        Value actual = fold(module, rows[i].op, scalar_type(scalar), a, b);
        if (actual != constant_number(module, scalar, rows[i].expected))
            fail_msg("row %zu (%s) is wrong", i, op_name(rows[i].op));
    }
}

static void undefined_operations_still_give_a_constant(void **state) {
    static const Op ops[] = {OP_DIVIDE, OP_LOOSE_REMAINDER, OP_SHIFT_LEFT, OP_SHIFT_RIGHT};
    static const int32_t operands[] = {0, -1, 64, INT32_MIN};
    Module *module = new_module(*state);
    for (size_t i = 0; i < COUNT_OF(ops); i++) {
        for (size_t j = 0; j < COUNT_OF(operands); j++) {
            Value result = fold(module, ops[i], I32_TYPE, constant_i32(module, INT32_MIN),
                                constant_i32(module, operands[j]));
            assert_true(is_known(module, result));
        }
    }
}

static void conversions_truncate_and_extend(void **state) {
    static const struct {
        Scalar from, to;
        double value, expected;
    } rows[] = {
        {SCALAR_F32, SCALAR_I32, -2.75, -2},
        {SCALAR_F32, SCALAR_BOOL, 0.25, 1},
        {SCALAR_I32, SCALAR_BOOL, 256, 1},
        {SCALAR_I8, SCALAR_U32, -1, UINT32_MAX},
        {SCALAR_U32, SCALAR_I64, UINT32_MAX, UINT32_MAX},
        {SCALAR_I32, SCALAR_I8, 0x180, -128},
        {SCALAR_U64, SCALAR_F32, 0x1p63, 0x1p63},
    };
    Module *module = new_module(*state);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Value value = constant_number(module, rows[i].from, rows[i].value);
        assert_int_equal(fold(module, OP_CONVERT, scalar_type(rows[i].to), value, 0),
                         constant_number(module, rows[i].to, rows[i].expected));
    }
}

static void composites_compare_by_value_and_not_by_bits(void **state) {
    Module *module = new_module(*state);
    const Type *vec2 = vector_type(SCALAR_F32, 2);
    Value zeros = constant_zero(module, vec2);
    Value negative_zeros = fold(module, OP_NEGATE, vec2, zeros, 0);
    Value nans = fold(module, OP_DIVIDE, vec2, zeros, zeros);
    assert_int_not_equal(zeros, negative_zeros);
    assert_int_equal(fold(module, OP_ALL_EQUAL, BOOL_TYPE, zeros, negative_zeros),
                     constant_bool(module, true));
    assert_int_equal(fold(module, OP_ALL_EQUAL, BOOL_TYPE, nans, nans),
                     constant_bool(module, false));
}

static void specialized_operands_give_specialized_results(void **state) {
    Module *module = new_module(*state);
    Value integer = constant_parameter(module, 1, constant_i32(module, 4));
    Value sum = fold(module, OP_ADD, I32_TYPE, integer, constant_i32(module, 3));
    assert_true(is_specialized(module, sum));
    assert_int_equal(integer_of(module, sum), 7);

    Value real = constant_parameter(module, 2, constant_number(module, SCALAR_F32, 4));
    assert_int_equal(fold(module, OP_SQRT, F32_TYPE, real, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(scalars_wrap_and_round_in_their_own_width),
        ARENA_TEST(undefined_operations_still_give_a_constant),
        ARENA_TEST(conversions_truncate_and_extend),
        ARENA_TEST(composites_compare_by_value_and_not_by_bits),
        ARENA_TEST(specialized_operands_give_specialized_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
