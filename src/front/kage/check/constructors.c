// Conversions, and constructors of vectors and matrices.

#include "front/kage/check/checker.h"

static void kage_help_to_construct(KageChecker *checker, const Type *type, KageOperands arguments) {
    for (uint32_t i = 0; i < arguments.count && type->kind != TYPE_SCALAR; i++) {
        const KageOperand *argument = &arguments.items[i];
        const Type *given = argument->type;
        if (is_scalar_or_vector(given) && given != BOOL_TYPE && given->scalar != type->scalar) {
            kage_help_to_convert(checker, argument, with_scalar(given, type->scalar));
            return;
        }
    }
    const char *scalar = type->scalar == SCALAR_F32 ? "float" : "int";
    if (type == BOOL_TYPE)
        KAGE_HELP(checker, "it takes only a 'bool'; compare a number, as with '!= 0'");
    else if (type->kind == TYPE_SCALAR)
        KAGE_HELP(checker, "it takes one 'int' or 'float'");
    else if (type->kind == TYPE_VECTOR)
        KAGE_HELP(checker, "it takes one '%s', or exactly %u components", scalar, type->rows);
    else
        KAGE_HELP(checker, "it takes one 'float', one 'mat%u', %u of 'vec%u', or %u of 'float'",
                  type->rows, type->rows, type->rows, component_count(type));
}

COLD static KageOperand kage_report_construction(KageChecker *checker, const Type *type,
                                                 KageOperands arguments, NodeId id) {
    kage_error_in(checker, id, CODE_CONSTRUCTOR, "'%s' cannot be made of %s",
                  kage_type_name(checker->arena, type),
                  arguments.count ? kage_describe_all(checker, arguments) : "nothing");
    kage_help_to_construct(checker, type, arguments);
    return kage_faulty(id);
}

static KageOperand kage_convert_scalar(KageChecker *checker, const Type *type,
                                       KageOperands arguments, NodeId id) {
    KageOperand *argument = arguments.items;
    if (arguments.count != 1 || argument->type->kind != TYPE_SCALAR ||
        (argument->type == BOOL_TYPE) != (type == BOOL_TYPE))
        return kage_report_construction(checker, type, arguments, id);
    if (!kage_is_exact(argument)) {
        Value value = build_convert(&checker->builder, argument->value, type->scalar);
        KageOperand result = kage_operand(type, value, id);
        result.flags = argument->flags;
        return result;
    }
    if (type == I32_TYPE && !kage_exact_is_whole(argument->exact)) {
        kage_error_in(checker, id, CODE_CONSTRUCTOR,
                      "a constant must be a whole number to become 'int'");
        KAGE_HELP(checker, "round it first, as in 'int(floor(%s))'",
                  kage_quote(checker, argument->node));
        return kage_faulty(id);
    }
    return kage_number(type, argument->exact, 0, id);
}

// The arguments are scalars and vectors of the right scalar, with just enough components.
static bool kage_fills(const Type *type, KageOperands arguments) {
    uint32_t total = 0;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *given = arguments.items[i].type;
        if (!is_scalar_or_vector(given) || given->scalar != type->scalar)
            return false;
        // A matrix is made of scalars alone, or of columns alone.
        if (type->kind == TYPE_MATRIX &&
            given->rows != (arguments.count == type->columns ? type->rows : 1))
            return false;
        total += given->rows;
    }
    return total == component_count(type);
}

static Value kage_build_matrix(KageChecker *checker, const Type *type, const Value *scalars) {
    Builder *builder = &checker->builder;
    Value columns[4];
    for (uint32_t i = 0; i < type->columns; i++)
        columns[i] = build(builder, OP_CONSTRUCT, part_type(type, i), 0,
                           scalars + (size_t)i * type->rows, type->rows);
    return build(builder, OP_CONSTRUCT, type, 0, columns, type->columns);
}

static Value kage_build_from_one(KageChecker *checker, const Type *type, const KageOperand *one) {
    if (one->type->kind != TYPE_SCALAR)
        return build_convert(&checker->builder, one->value, type->scalar);
    if (type->kind == TYPE_VECTOR)
        return build_splat(&checker->builder, one->value, type);
    Value scalars[16];
    for (uint32_t i = 0; i < component_count(type); i++)
        scalars[i] = i % (type->rows + 1u) ? constant_zero(checker->module, F32_TYPE) : one->value;
    return kage_build_matrix(checker, type, scalars);
}

NO_INLINE KageOperand kage_construct(KageChecker *checker, const Type *type, KageOperands arguments,
                                     NodeId id) {
    if (type->kind == TYPE_SCALAR)
        return kage_convert_scalar(checker, type, arguments, id);
    // Constants keep the flag of untyped ones, by which messages know them.
    for (uint32_t i = 0; i < arguments.count; i++) {
        kage_forget_type(&arguments.items[i]);
        kage_adapt(&arguments.items[i], type->scalar);
        kage_forget_type(&arguments.items[i]);
    }
    const Type *only = arguments.count == 1 ? arguments.items[0].type : VOID_TYPE;
    bool is_from_one = only == scalar_type(type->scalar) ||
                       (only->rows == type->rows && only->columns == type->columns);
    if (!is_from_one && !kage_fills(type, arguments))
        return kage_report_construction(checker, type, arguments, id);

    Value values[16] = {0};
    for (uint32_t i = 0; i < arguments.count; i++) {
        values[i] = kage_value(checker, &arguments.items[i]);
        if (!values[i])
            return kage_faulty(id);
    }
    Value result;
    if (is_from_one)
        result = kage_build_from_one(checker, type, arguments.items);
    else if (type->kind == TYPE_MATRIX && arguments.count > type->columns)
        result = kage_build_matrix(checker, type, values);
    else
        result = build(&checker->builder, OP_CONSTRUCT, type, 0, values, arguments.count);
    return kage_operand(type, result, id);
}
