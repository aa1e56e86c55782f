// Sizes, alignments, offsets and locations.

#include "ir/ir.h"
#include "ir/layout.h"
#include "support.h"

static void types_follow_each_packing(void **state) {
    Module module;
    module_init(&module, *state);
    const Type *vec3 = vector_type(SCALAR_F32, 3);
    const Type *mat2x3 = numeric_type(SCALAR_F32, 2, 3);
    const Type *floats = array_type(&module, F32_TYPE, 3, 0);
    const Type *huge = array_type(&module, vec3, INT32_MAX, 0);
    const struct {
        const Type *type;
        LayoutRules rules;
        Layout expected;
    } rows[] = {
        {BOOL_TYPE, {PACKING_STD430, false}, {4, 4, 4}},
        {vec3, {PACKING_STD140, false}, {12, 16, 4}},
        {vec3, {PACKING_SCALAR, false}, {12, 4, 4}},
        {vector_type(SCALAR_U8, 3), {PACKING_STD430, false}, {3, 4, 1}},
        {vector_type(SCALAR_F64, 3), {PACKING_STD430, false}, {24, 32, 8}},
        {mat2x3, {PACKING_STD140, false}, {32, 16, 16}},
        {mat2x3, {PACKING_STD140, true}, {48, 16, 16}},
        {mat2x3, {PACKING_STD430, true}, {24, 8, 8}},
        {mat2x3, {PACKING_SCALAR, false}, {24, 4, 12}},
        {floats, {PACKING_STD140, false}, {48, 16, 16}},
        {floats, {PACKING_STD430, false}, {12, 4, 4}},
        {array_type(&module, floats, 2, 0), {PACKING_STD140, false}, {96, 16, 48}},
        {array_type(&module, vec3, 0, 0), {PACKING_STD430, false}, {0, 16, 16}},
        {huge, {PACKING_STD430, false}, {UINT32_MAX, 16, 16}},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Layout actual = layout_of(rows[i].type, rows[i].rules);
        if (memcmp(&actual, &rows[i].expected, sizeof actual) != 0)
            fail_msg("row %zu: size %u, alignment %u, stride %u", i, actual.size, actual.alignment,
                     actual.stride);
    }
}

static void structs_are_padded_by_their_packing(void **state) {
    Module module;
    module_init(&module, *state);
    Member members[] = {
        {.type = F32_TYPE}, {.type = vector_type(SCALAR_F32, 2)}, {.type = I32_TYPE}};
    Type *type = struct_type_create(&module, 0);
    struct_type_define(type, members, COUNT_OF(members));
    assert_int_equal(layout_of(type, (LayoutRules){PACKING_STD140, false}).size, 32);
    assert_int_equal(layout_of(type, (LayoutRules){PACKING_STD430, false}).size, 24);
    assert_int_equal(layout_of(type, (LayoutRules){PACKING_SCALAR, false}).size, 16);
    assert_int_equal(location_count(array_type(&module, type, 2, 0), false), 6);
}

static void offset_and_align_move_a_member(void **state) {
    (void)state;
    Member member = {.type = vector_type(SCALAR_F32, 2)};
    Layout layout = {8, 8, 4};
    uint32_t end = 4;
    assert_int_equal(place_member(&member, layout, &end), 8);
    assert_int_equal(end, 16);
    set_slot(&member.attributes, SLOT_OFFSET, 40);
    assert_int_equal(place_member(&member, layout, &end), 40);
    set_slot(&member.attributes, SLOT_ALIGN, 32);
    assert_int_equal(place_member(&member, layout, &end), 64);
    assert_int_equal(end, 72);
}

static void wide_vectors_take_two_locations(void **state) {
    (void)state;
    assert_int_equal(location_count(vector_type(SCALAR_F64, 2), false), 1);
    assert_int_equal(location_count(vector_type(SCALAR_F64, 3), false), 2);
    assert_int_equal(location_count(numeric_type(SCALAR_F64, 3, 4), false), 6);
    assert_int_equal(location_count(numeric_type(SCALAR_F32, 3, 4), true), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(types_follow_each_packing),
        ARENA_TEST(structs_are_padded_by_their_packing),
        cmocka_unit_test(offset_and_align_move_a_member),
        cmocka_unit_test(wide_vectors_take_two_locations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
