// GLSL's functions on cooperative matrices and tensors.

#include "back/glsl/glsl.h"

// The memory of a load or a store is given as an array and an index into it.
static void put_glsl_matrix_memory(Printer *printer, const Expression *expression) {
    put_arguments(printer, inlined_instruction(printer, expression->operands[0])->operands, 2);
    put(printer, ", ");
}

static void put_glsl_matrix_layout(Printer *printer, Value stride, Value layout) {
    put_value(printer, stride, PRECEDENCE_ANY);
    put(printer, ", ");
    bool is_number = printed_type(printer, layout) != BOOL_TYPE;
    int64_t number =
        is_number && is_known(printer->module, layout) ? integer_of(printer->module, layout) : -1;
    if (number == 0 || number == 1)
        put(printer, number ? "gl_CooperativeMatrixLayoutColumnMajor"
                            : "gl_CooperativeMatrixLayoutRowMajor");
    else
        put_value(printer, layout, PRECEDENCE_ANY);
}

static void put_glsl_tensor_transfer(Printer *printer, const Expression *expression) {
    bool is_read = expression->op == OP_TENSOR_READ;
    bool has_fallback = is_read && expression->count == 3;
    put_pattern(printer, is_read ? "tensorReadARM($0, $1, $R" : "tensorWriteARM($*", expression);
    if (expression->immediate)
        put(printer, ", gl_TensorOperandsNonTemporalARM");
    if (has_fallback) {
        put(printer, expression->immediate ? " | " : ", ");
        put_pattern(printer, "gl_TensorOperandsOutOfBoundsValueARM, $2", expression);
    }
}

void glsl_require_vector_offsets(Printer *printer, const Expression *expression) {
    for (uint32_t i = 0; i < expression->count; i++) {
        if (printed_type(printer, expression->operands[i]) == scalar_type(SCALAR_U64))
            glsl_require(printer, FEATURE_WIDE_INDEXING);
    }
}

void glsl_put_tensor_operation(Printer *printer, const Expression *expression) {
    static const char reductions[][16] = {"", "Row", "Column", "RowAndColumn", "2x2"};
    const Value *operands = expression->operands;
    bool is_load = expression->type != VOID_TYPE;
    switch (expression->op) {
    case OP_COOPERATIVE_LOAD:
    case OP_COOPERATIVE_STORE:
        put(printer, is_load ? "coopMatLoad" : "coopMatStore");
        put(printer,
            is_matrix_without_use(is_load ? expression->type : printed_type(printer, operands[1]))
                ? "NV"
                : "");
        put_pattern(printer, is_load ? "($R, " : "($1, ", expression);
        put_glsl_matrix_memory(printer, expression);
        put_glsl_matrix_layout(printer, operands[expression->count - 1],
                               operands[expression->count - 2]);
        break;
    case OP_COOPERATIVE_LOAD_TENSOR:
    case OP_COOPERATIVE_STORE_TENSOR:
        put_pattern(printer,
                    is_load ? "$R = $1;\ncoopMatLoadTensorNV($R, " : "coopMatStoreTensorNV($1, ",
                    expression);
        put_glsl_matrix_memory(printer, expression);
        put_arguments(printer, operands + 2, expression->count - 2);
        if (value_kind(operands[expression->count - 2]) == VALUE_FUNCTION)
            glsl_require(printer, FEATURE_VECTOR_DECODER);
        break;
    case OP_COOPERATIVE_MULTIPLY_ADD:
        put_pattern(printer,
                    is_matrix_without_use(expression->type) ? "coopMatMulAddNV($*"
                                                            : "coopMatMulAdd($*",
                    expression);
        put(printer, expression->immediate ? ", gl_MatrixOperandsSaturatingAccumulation" : "");
        break;
    case OP_COOPERATIVE_REDUCE:
        put_pattern(printer, "coopMatReduceNV($R, $0, gl_CooperativeMatrixReduce", expression);
        put(printer, reductions[expression->immediate]);
        put_pattern(printer, "NV, $1", expression);
        break;
    case OP_TENSOR_LAYOUT_CREATE:
    case OP_TENSOR_VIEW_CREATE:
        put(printer, expression->op == OP_TENSOR_VIEW_CREATE ? "createTensorViewNV("
                                                             : "createTensorLayoutNV(");
        put_arguments(printer, expression->type->parameters, expression->type->length);
        break;
    default:
        put_glsl_tensor_transfer(printer, expression);
        break;
    }
    put(printer, ")");
}
