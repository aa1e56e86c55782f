// Constants, as literals and as the constructors that make them.

#include "back/text/internal.h"

#include <math.h>

// Masks and other patterns of bits read better in hexadecimal.
static bool reads_as_bits(uint64_t number) {
    return number > UINT16_MAX && number % 1000 != 0 &&
           (number >> 31 || number % 256 == 0 || number % 256 == 255);
}

void put_integer(Printer *printer, Scalar scalar, uint64_t bits, const char *suffix,
                 Precedence context) {
    bool is_negative = is_signed(scalar) && (int64_t)bits < 0;
    uint64_t size = is_negative ? -bits : bits;
    // The lowest integer has no literal, as its size is out of range.
    bool is_lowest = is_negative && size == BIT64(scalar_bits(scalar) - 1);
    const char *end =
        open_precedence(printer, is_lowest ? PRECEDENCE_SUM : PRECEDENCE_UNARY, context);
    if (is_negative)
        put(printer, "-");
    if (!is_signed(scalar) && reads_as_bits(size)) {
        put(printer, "0x");
        for (uint32_t digit = highest_bit(size) / 4 + 1; digit-- > 0;)
            put_bytes(printer, &"0123456789abcdef"[size >> (4 * digit) & 15], 1);
    } else {
        put_number(printer, size - is_lowest);
    }
    put(printer, suffix);
    if (is_lowest) {
        put(printer, " - 1");
        put(printer, suffix);
    }
    put(printer, end);
}

// Writes a number that few decimals give exactly, which most do. False for any other.
static bool put_short_decimal(Printer *printer, double size, FloatFormat format, bool rounds_up) {
    uint64_t bits = float_encode(size, format);
    uint64_t scale = 1;
    for (uint32_t decimals = 0; decimals <= 12 && size * (double)scale < 1e15; decimals++) {
        uint64_t digits =
            (uint64_t)(rounds_up ? ceil(size * (double)scale) : size * (double)scale + 0.5);
        double candidate = (double)digits / (double)scale;
        if (fabs(candidate - size) <= size / 64 && float_encode(candidate, format) == bits) {
            put_numbered(printer, "", digits / scale, ".");
            for (uint64_t place = scale / 10; place > 1 && digits % scale < place; place /= 10)
                put(printer, "0");
            put_number(printer, digits % scale);
            return true;
        }
        scale *= 10;
    }
    return false;
}

bool put_float(Printer *printer, Scalar scalar, uint64_t bits, const char *suffix,
               Precedence context) {
    double number = number_from_bits(scalar, bits);
    if (!isfinite(number))
        return false;
    const char *end = open_precedence(printer, PRECEDENCE_UNARY, context);
    if (signbit(number))
        put(printer, "-");
    double size = fabs(number);
    // The shortest digits of the largest float lie beyond it, and some compilers call that
    // overflow.
    if (scalar == SCALAR_F32 && size == largest_float(scalar))
        put(printer, "3.4028234e38");
    else if (scalar == SCALAR_F32 && size == 0x1.5c87fap-84)
        put(printer, "7.0385307e-26"); // its shortest digits go astray if read as a double first
    else if ((size < 1e-5 && size != 0) ||
             !put_short_decimal(printer, size, float_format(scalar), false))
        format_float(&printer->out, size, float_format(scalar));
    put(printer, suffix);
    put(printer, end);
    return true;
}

void put_half_for_truncation(Printer *printer, uint64_t bits, const char *suffix,
                             Precedence context) {
    double number = number_from_bits(SCALAR_F16, bits);
    const char *end = open_precedence(printer, PRECEDENCE_UNARY, context);
    put(printer, signbit(number) ? "-" : "");
    // A half has so few bits that twelve decimals always do.
    put_short_decimal(printer, fabs(number), float_format(SCALAR_F16), true);
    put(printer, suffix);
    put(printer, end);
}

void put_length(Printer *printer, const Type *type, Precedence context) {
    if (type->size)
        put_value(printer, type->size, context);
    else if (type->length)
        put_number(printer, type->length);
}

void put_quoted(Printer *printer, Name text) {
    static const char escaped[] = "\"\\\a\b\f\n\r\t\v";
    static const char letters[] = "\"\\abfnrtv";
    put(printer, "\"");
    for (const char *at = name_text(&printer->module->names, text); *at; at++) {
        const char *special = strchr(escaped, *at);
        if (special)
            put_bytes(printer, (char[]){'\\', letters[special - escaped]}, 2);
        else if ((unsigned char)*at < ' ')
            text_format(&printer->out, "\\%03o", (unsigned)*at);
        else
            put_bytes(printer, at, 1);
    }
    put(printer, "\"");
}

static bool is_splat_constant(const Constant *constant) {
    for (uint32_t i = 1; i < constant->count; i++) {
        if (constant->operands[i] != constant->operands[0])
            return false;
    }
    return constant->type->kind == TYPE_VECTOR || is_long_vector(constant->type) ||
           constant->type->kind == TYPE_COOPERATIVE_MATRIX;
}

Expression constant_expression(const Module *module, Value value) {
    const Constant *constant = constant_at(module, value);
    Expression expression = {OP_NOP, constant->type, NULL, 0, constant->immediate, 0, value};
    if (constant->kind != CONSTANT_COMPOSITE && constant->kind != CONSTANT_OPERATION)
        return expression;
    bool is_splat = constant->kind == CONSTANT_COMPOSITE && is_splat_constant(constant);
    expression.op = constant->kind == CONSTANT_OPERATION ? constant->op
                    : is_splat                           ? OP_SPLAT
                                                         : OP_CONSTRUCT;
    expression.operands = constant->operands;
    expression.count = is_splat ? 1 : constant->count;
    return expression;
}

void put_constant_contents(Printer *printer, Value value, Precedence context) {
    const Constant *constant = constant_at(printer->module, value);
    const Type *type = constant->type;
    if (constant->kind == CONSTANT_SCALAR && type == BOOL_TYPE) {
        put(printer, constant->bits ? "true" : "false");
    } else if (constant->kind == CONSTANT_SCALAR) {
        printer->syntax->put_scalar(printer, type->scalar, constant->bits, context);
    } else if (constant->kind == CONSTANT_ZERO) {
        printer->syntax->put_zero(printer, type, context);
    } else if (constant->kind == CONSTANT_STRING) {
        put_quoted(printer, constant->immediate);
    } else {
        Expression expression = constant_expression(printer->module, value);
        put_expression(printer, &expression, context);
    }
}

void put_constant(Printer *printer, Value constant, Precedence context) {
    const char *name = constant_name(printer, constant);
    if (name)
        put(printer, name);
    else
        put_constant_contents(printer, constant, context);
}
