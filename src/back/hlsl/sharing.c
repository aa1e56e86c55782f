// Atomic operations and barriers.

#include "back/hlsl/hlsl.h"

// Atomics

// Loads and stores are atomic only through the functions that also do the other.
static const char *hlsl_atomic_function(Op op, bool has_result) {
    static const char names[][16] = {"Or",  "Exchange", "Add", "Min",     "Max",
                                     "And", "Or",       "Xor", "Exchange"};
    if (op == OP_ATOMIC_COMPARE_EXCHANGE)
        return has_result ? "CompareExchange" : "CompareStore";
    return names[op - OP_ATOMIC_LOAD];
}

// Writes the function's name, its parenthesis and the place.
static void put_hlsl_atomic_start(Printer *printer, const Expression *atomic, Scalar scalar,
                                  bool has_result) {
    const Instruction *bytes = inlined_instruction(printer, atomic->operands[0]);
    if (bytes && bytes->op != OP_BYTES)
        bytes = NULL;
    if (bytes) {
        put_value(printer, bytes->operands[0], PRECEDENCE_POSTFIX);
        put(printer, ".");
    }
    put(printer, "Interlocked");
    put(printer, hlsl_atomic_function(atomic->op, has_result));
    if (bytes && (scalar == SCALAR_F32 || scalar_bits(scalar) == 64))
        put(printer, scalar == SCALAR_F32 ? "Float" : "64");
    put(printer, "(");
    put_value(printer, bytes ? bytes->operands[1] : atomic->operands[0], PRECEDENCE_ARGUMENT);
}

// Whether a minimum is signed depends on the value's type, which a literal leaves open.
static void put_hlsl_atomic_value(Printer *printer, const Expression *atomic, Scalar scalar) {
    bool compares = atomic->op == OP_ATOMIC_MIN || atomic->op == OP_ATOMIC_MAX;
    if (atomic->op == OP_ATOMIC_LOAD)
        hlsl_put_scalar(printer, scalar, 0, PRECEDENCE_ARGUMENT);
    else if (atomic->op == OP_ATOMIC_COMPARE_EXCHANGE)
        put_pattern(printer, "$5, $4", atomic);
    else if (compares && scalar == SCALAR_I32 && hlsl_may_be_literal(printer, atomic->operands[3]))
        put_pattern(printer, "int($3)", atomic);
    else
        put_pattern(printer, "$3", atomic);
}

void hlsl_put_atomic(Printer *printer, const Expression *atomic) {
    static const char unused[] = "replaced_value";
    Scalar scalar = printed_type(printer, atomic->operands[0])->scalar;
    bool exchanges = atomic->op == OP_ATOMIC_STORE || atomic->op == OP_ATOMIC_EXCHANGE;
    if (is_float(scalar) && !(scalar == SCALAR_F32 && exchanges))
        refuse_feature(printer, "atomic operations on floats, but for exchanging them");
    if (scalar_bits(scalar) != 32 || is_float(scalar))
        hlsl_require(printer, HLSL_NEEDS_WIDE_ATOMICS);
    const char *result = result_name(printer, atomic->value);
    if (!result && exchanges)
        result = hlsl_scratch_variable(printer, unused, scalar_type(scalar));
    put_hlsl_atomic_start(printer, atomic, scalar, result != NULL);
    put(printer, ", ");
    put_hlsl_atomic_value(printer, atomic, scalar);
    if (result) {
        put(printer, ", ");
        put(printer, result);
    }
    put(printer, ")");
}

// Barriers

// The lanes of a wave need no barrier to wait for each other.
void hlsl_put_barrier(Printer *printer, const Expression *barrier) {
    const Module *module = printer->module;
    uint32_t semantics = (uint32_t)integer_of(module, barrier->operands[barrier->count - 1]);
    bool waits = barrier->op == OP_CONTROL_BARRIER &&
                 integer_of(module, barrier->operands[0]) != SCOPE_SUBGROUP;
    bool has_workgroups = waits || module->entry_points.items[0].stage == STAGE_COMPUTE;
    bool orders_device = semantics & (SEMANTICS_BUFFERS | SEMANTICS_IMAGES) || !has_workgroups;
    bool orders_shared = semantics & SEMANTICS_SHARED && has_workgroups;
    put(printer, !orders_device ? "Group" : orders_shared ? "All" : "Device");
    put(printer, waits ? "MemoryBarrierWithGroupSync()" : "MemoryBarrier()");
}
