// The verifier must take sound functions, and name the fault in broken ones.

#include "ir/builder.h"
#include "ir/verify.h"
#include "support.h"

// The values with which each function under test starts, and its first own instructions.
enum {
    TRUTH = 1,
    NUMBER,
    VECTOR_VALUE,
    NUMBER_PLACE,
    FIRST,
    SECOND,
};

typedef struct Step {
    Op op;
    const Type *type;
    Value operands[2]; // as many as are not 0
} Step;

typedef struct Case {
    const char *fault; // part of the verifier's answer, or NULL if the function is sound
    Step steps[6];
} Case;

// clang-format off
#define DO(op, ...) {OP_##op, VOID_TYPE, {__VA_ARGS__}}
#define GET(op, ...) {OP_##op, I32_TYPE, {__VA_ARGS__}}

static const Case CASES[] = {
    {NULL, {GET(ADD, NUMBER, NUMBER), DO(STORE, NUMBER_PLACE, FIRST), DO(RETURN, 0)}},
    {NULL, {DO(IF, TRUTH), GET(NEGATE, NUMBER), DO(ELSE, SECOND), GET(END, NUMBER)}},
    {NULL, {DO(LOOP, 0), DO(CONTINUE, 0), DO(CONTINUING, 0), DO(BREAK_UNLESS, TRUTH), DO(END, 0)}},
    {NULL, {DO(SWITCH, NUMBER), DO(CASE, 0), DO(BREAK, 0), DO(END, 0)}},

    {"number of operands", {GET(ADD, NUMBER)}},
    {"among the parameters", {GET(PARAMETER, 0)}},
    {"not available", {GET(NEGATE, FIRST)}},
    {"not available", {DO(IF, TRUTH), GET(NEGATE, NUMBER), DO(END, 0), GET(NEGATE, SECOND)}},
    {"not available", {DO(IF, TRUTH), GET(NEGATE, NUMBER), DO(ELSE, 0), GET(NEGATE, SECOND)}},

    {"wrong type", {GET(ADD, NUMBER, TRUTH)}},
    {"wrong type", {GET(ADD, NUMBER, NUMBER_PLACE)}},
    {"wrong type", {GET(LESS, NUMBER, NUMBER)}},
    {"wrong type", {GET(EXTRACT, VECTOR_VALUE)}},
    {"wrong type", {GET(LOAD, NUMBER)}},
    {"wrong type", {DO(STORE, NUMBER_PLACE, TRUTH)}},
    {"wrong type", {DO(STORE, NUMBER, NUMBER)}},
    {"wrong type", {DO(CALL, NUMBER)}},
    {"wrong type", {DO(RETURN, NUMBER)}},
    {"wrong type", {DO(IF, NUMBER), DO(END, 0)}},
    {"wrong type", {DO(SWITCH, NUMBER), DO(CASE, NUMBER), DO(END, 0)}},

    {"lacks its END", {DO(IF, TRUTH)}},
    {"control flow", {DO(END, 0)}},
    {"control flow", {DO(ELSE, 0)}},
    {"control flow", {DO(IF, TRUTH), DO(BREAK, 0), DO(END, 0)}},
    {"control flow", {DO(IF, TRUTH), DO(ELSE, TRUTH), GET(END, NUMBER)}},
    {"control flow", {DO(LOOP, 0), DO(END, 0)}},
    {"control flow", {DO(LOOP, 0), DO(CONTINUING, 0), DO(BREAK, 0), DO(END, 0)}},
    {"control flow", {DO(SWITCH, NUMBER), DO(BREAK, 0), DO(END, 0)}},
    {"control flow", {DO(SWITCH, NUMBER), DO(CASE, 0), DO(CONTINUE, 0), DO(END, 0)}},
};
// clang-format on

static const char *verify_steps(Arena *arena, const Step *steps) {
    Module module;
    module_init(&module, arena);
    names_init(&module.names, arena, NULL, 4);
    Function *function = function_at(&module, add_function(&module, 0, VOID_TYPE, 0));
    Builder builder = {.module = &module};
    builder_begin(&builder, function, 16);
    function->parameter_count = NUMBER_PLACE;
    build_nullary(&builder, OP_PARAMETER, BOOL_TYPE, 0);
    build_nullary(&builder, OP_PARAMETER, I32_TYPE, 0);
    build_nullary(&builder, OP_PARAMETER, vector_type(SCALAR_F32, 2), 0);
    build_nullary(&builder, OP_PLACE_PARAMETER, I32_TYPE, 0);
    for (const Step *step = steps; step->type; step++) {
        uint32_t count = (step->operands[0] != 0) + (step->operands[1] != 0);
        build(&builder, step->op, step->type, 0, step->operands, count);
    }
    return verify_module(&module, arena);
}

static void each_function_gets_its_verdict(void **state) {
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *expected = CASES[i].fault;
        const char *actual = verify_steps(*state, CASES[i].steps);
        if (expected ? !actual || !strstr(actual, expected) : actual != NULL)
            fail_msg("case %zu: %s", i, actual ? actual : "no fault was found");
    }
}

static void an_initializer_must_have_the_type_of_its_global(void **state) {
    Module module;
    module_init(&module, *state);
    Global global = {.type = I32_TYPE, .space = SPACE_PRIVATE};
    global.initializer = constant_i32(&module, 1);
    add_global(&module, &global);
    assert_null(verify_module(&module, *state));
    global.initializer = constant_u32(&module, 1);
    add_global(&module, &global);
    assert_contains(verify_module(&module, *state), "wrong initializer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_function_gets_its_verdict),
        ARENA_TEST(an_initializer_must_have_the_type_of_its_global),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
