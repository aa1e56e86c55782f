// lowered FILE OUT.spv: compiles a shader as if SPIR-V lacked all that lower_operations can
// replace. Functions whose names start with "native_" keep their operations.

#include "api/session.h"
#include "ir/verify.h"
#include "pass/lower_operations.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    NARROW_FLOATS = BIT(SCALAR_F16) | BIT(SCALAR_F32),
};

// clang-format off
static const uint16_t ALWAYS_LACKING[] = {
    OP_REMAINDER, OP_LOOSE_REMAINDER, OP_MODULO, OP_FMA, OP_SIGN, OP_MIN, OP_MAX, OP_CLAMP, OP_STEP,
    OP_MIX, OP_SMOOTH_STEP, OP_EXPECT, OP_RADIANS, OP_DEGREES, OP_INVERSE_SQRT, OP_SINH, OP_COSH,
    OP_TANH, OP_ASINH, OP_ACOSH, OP_ATANH, OP_FRACT, OP_TRUNC, OP_ROUND, OP_ROUND_EVEN, OP_MODF,
    OP_IS_NAN, OP_IS_INF, OP_QUANTIZE_TO_F16, OP_FWIDTH, OP_FWIDTH_FINE, OP_FWIDTH_COARSE, OP_DOT,
    OP_LENGTH, OP_DISTANCE, OP_NORMALIZE, OP_CROSS, OP_REFLECT, OP_FACE_FORWARD, OP_REFRACT,
    OP_TRANSPOSE, OP_OUTER_PRODUCT, OP_DETERMINANT, OP_INVERSE, OP_ALL_EQUAL, OP_STORE_COMPONENTS,
    OP_BIT_COUNT, OP_FIND_LSB, OP_FIND_MSB, OP_BIT_REVERSE, OP_BITFIELD_EXTRACT, OP_BITFIELD_INSERT,
    OP_ADD_CARRY, OP_SUBTRACT_BORROW, OP_MULTIPLY_EXTENDED, OP_INTEGER_DOT, OP_PACK_UNORM_4X8,
    OP_PACK_SNORM_4X8, OP_PACK_UNORM_2X16, OP_PACK_SNORM_2X16, OP_PACK_HALF_2X16,
    OP_UNPACK_UNORM_4X8, OP_UNPACK_SNORM_4X8, OP_UNPACK_UNORM_2X16, OP_UNPACK_SNORM_2X16,
    OP_UNPACK_HALF_2X16, OP_PACK_DOUBLE, OP_UNPACK_DOUBLE, LACK_RESIZING_BITCAST, LACK_PROJECTION,
    LACK_LONG_ZERO,
};
// clang-format on

static const Lack SOMETIMES_LACKING[] = {
    {OP_NEGATE, .first = SCALARS_UNSIGNED}, {OP_ABS, .first = SCALARS_INTEGER},
    {OP_LDEXP, .first = NARROW_FLOATS},     {OP_FREXP, .first = NARROW_FLOATS},
    {OP_NEGATE, .first = ON_MATRIX},        {OP_ADD, .first = ON_MATRIX},
    {OP_SUBTRACT, .first = ON_MATRIX},      {OP_MULTIPLY, .first = ON_MATRIX},
    {OP_DIVIDE, .first = ON_MATRIX},        {OP_SCALE, .first = ON_MATRIX},
    {OP_CONVERT, .first = ON_MATRIX},       {OP_SELECT, .first = ON_VECTOR},
    {OP_AND, .first = ON_VECTOR},           {OP_OR, .first = ON_VECTOR},
};

static void lower_everything(swz_module *checked) {
    Module *module = &checked->ir;
    module->arena = module->names.arena = &checked->arena;
    Lack rows[COUNT_OF(SOMETIMES_LACKING) + COUNT_OF(ALWAYS_LACKING)] = {0};
    memcpy(rows + COUNT_OF(ALWAYS_LACKING), SOMETIMES_LACKING, sizeof SOMETIMES_LACKING);
    for (size_t i = 0; i < COUNT_OF(ALWAYS_LACKING); i++)
        rows[i].op = ALWAYS_LACKING[i];

    // The pass skips functions without code.
    uint32_t count = module->functions.count;
    uint32_t *hidden = NEW_ARRAY(module->arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        Function *function = module->functions.items[i];
        if (strncmp(name_text(&module->names, function->name), "native_", 7) == 0) {
            hidden[i] = function->code.count;
            function->code.count = 0;
        }
    }
    Diagnostics diagnostics = {.arena = module->arena, .max_errors = 1};
    lower_operations(module, &(Lacks){rows, COUNT_OF(rows), 0, &diagnostics, "the test"});
    for (uint32_t i = 0; i < count; i++)
        module->functions.items[i]->code.count += hidden[i];
}

static void require(bool holds, const char *message) {
    if (!holds) {
        fprintf(stderr, "%s\n", message);
        exit(1);
    }
}

int main(int count, char **arguments) {
    static char source[1 << 20];
    require(count == 3, "usage: lowered FILE OUT.spv");
    FILE *file = fopen(arguments[1], "rb");
    require(file, "the shader cannot be read");
    size_t size = fread(source, 1, sizeof source, file);
    fclose(file);

    swz_options options = {.file_name = arguments[1]};
    swz_module *module = NULL;
    swz_result *result = swz_check(NULL, source, size, &options, &module);
    require(result->status == SWZ_OK, result->log);
    swz_result_free(result);
    lower_everything(module);
    const char *fault = verify_module(&module->ir, &module->arena);
    require(!fault, fault);
    result = swz_write(NULL, module, &options);
    require(result->status == SWZ_OK, result->log);

    file = fopen(arguments[2], "wb");
    require(file && fwrite(result->output, 1, result->output_size, file) == result->output_size &&
                fclose(file) == 0,
            "the module cannot be written");
    swz_result_free(result);
    swz_module_free(module);
    return 0;
}
