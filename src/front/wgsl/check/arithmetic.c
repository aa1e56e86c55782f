// The operations on numbers for which WGSL defines more than the IR does, or has errors of its own.

#include "front/wgsl/check/checker.h"

static bool needs_guard(const WgslChecker *checker) {
    return checker->unit->options.has_guards;
}

static Value compare_with(WgslChecker *checker, Op op, Value value, double number) {
    const Type *type = type_of(&checker->builder, value);
    return build_binary(&checker->builder, op, with_scalar(type, SCALAR_BOOL), value,
                        wgsl_number(checker, type, number));
}

// Whether a condition, or a vector of them, is known to hold in some component.
static bool is_ever_true(WgslChecker *checker, Value condition) {
    return is_known(checker->module, condition) &&
           condition != constant_zero(checker->module, type_of(&checker->builder, condition));
}

// Both are evaluated, and the comparison holds in some component. Gives the phase of that fault.
static Phase phase_if_any(WgslChecker *checker, Op op, const WgslOperand *a, const WgslOperand *b) {
    bool holds = wgsl_is_evaluated(checker, a) && wgsl_is_evaluated(checker, b) &&
                 wgsl_any(checker, op, a->value, b->value);
    return holds ? later_phase(a->phase, b->phase) : PHASE_RUN_TIME;
}

// Where an integer has no quotient, it is divided by 1.
static Value lower_division(WgslChecker *checker, const WgslCall *call) {
    const Type *type = call->result;
    if (is_float(type->scalar))
        return wgsl_lower_plainly(checker, call);
    Builder *builder = &checker->builder;
    const WgslOperand *right = &call->arguments[1];
    Value dividend = build_splat(builder, call->arguments[0].value, type);
    Value divisor = build_splat(builder, right->value, type);
    Op op = call->function->op;
    bool is_settled = is_known(checker->module, divisor);
    if (!is_settled && !needs_guard(checker))
        return build_binary(builder, op, type, dividend, divisor);

    const Type *truths = with_scalar(type, SCALAR_BOOL);
    Value fails = compare_with(checker, OP_EQUAL, divisor, 0);
    if (is_ever_true(checker, fails))
        wgsl_fault(checker, right->phase, call->node, CODE_EVALUATION,
                   "this divides an integer by zero");
    Value is_minus_one = is_signed(type->scalar) ? compare_with(checker, OP_EQUAL, divisor, -1) : 0;
    bool is_guarded = is_constant(dividend) || !checker->unit->options.is_for_wgsl;
    if (is_minus_one && is_guarded && (!is_settled || is_ever_true(checker, is_minus_one))) {
        Value is_lowest = compare_with(checker, OP_EQUAL, dividend, -0x1p63); // which saturates
        Value overflows = build_binary(builder, OP_AND, truths, is_minus_one, is_lowest);
        if (is_ever_true(checker, overflows))
            wgsl_fault(checker, checker->site_phase, call->node, CODE_EVALUATION,
                       "dividing the lowest '%s' by -1 overflows",
                       wgsl_type_name(checker, scalar_type(type->scalar)));
        fails = build_binary(builder, OP_OR, truths, fails, overflows);
    }
    divisor = build(builder, OP_SELECT, type, 0,
                    (Value[]){divisor, wgsl_number(checker, type, 1), fails}, 3);
    return build_binary(builder, op, type, dividend, divisor);
}

static void check_shifted_bits(WgslChecker *checker, const WgslCall *call, Value amount,
                               Value result) {
    Builder *builder = &checker->builder;
    const WgslOperand *left = &call->arguments[0];
    Value restored = build_binary(builder, OP_SHIFT_RIGHT, left->type, result, amount);
    Value is_past = compare_with(checker, OP_GREATER_EQUAL, call->arguments[1].value, 64);
    Value is_emptied = build_binary(builder, OP_AND, type_of(builder, is_past), is_past,
                                    compare_with(checker, OP_NOT_EQUAL, left->value, 0));
    if (restored != left->value || is_ever_true(checker, is_emptied))
        wgsl_fault(checker, checker->site_phase, call->node, CODE_EVALUATION,
                   "shifting %s left by %s overflows '%s'", wgsl_value_text(checker, left->value),
                   wgsl_value_text(checker, call->arguments[1].value),
                   wgsl_type_name(checker, left->type));
}

static Value lower_shift(WgslChecker *checker, const WgslCall *call) {
    Builder *builder = &checker->builder;
    const WgslOperand *right = &call->arguments[1];
    bool is_abstract = wgsl_is_abstract(call->result);
    bool is_in_range =
        is_abstract || wgsl_check_range(checker, right, 0, 31, "the amount of a shift");
    Value amount = right->value;
    if (is_known(checker->module, amount) || needs_guard(checker))
        amount = build_binary(builder, is_abstract ? OP_MIN : OP_BIT_AND, right->type, amount,
                              wgsl_number(checker, right->type, is_abstract ? 63 : 31));
    Value result =
        build_binary(builder, call->function->op, call->result, call->arguments[0].value, amount);
    if (call->function->op == OP_SHIFT_LEFT && is_in_range &&
        checker->site_phase != PHASE_RUN_TIME && is_known(checker->module, result))
        check_shifted_bits(checker, call, amount, result);
    return result;
}

// A power is defined as exp2(y * log2(x)).
static Value lower_power(WgslChecker *checker, const WgslCall *call) {
    Value x = call->arguments[0].value;
    Value y = call->arguments[1].value;
    if (checker->site_phase == PHASE_RUN_TIME || !is_known(checker->module, x) ||
        !is_known(checker->module, y))
        return wgsl_lower_plainly(checker, call);
    Value are_zero =
        build_binary(&checker->builder, OP_AND, with_scalar(call->result, SCALAR_BOOL),
                     compare_with(checker, OP_EQUAL, x, 0), compare_with(checker, OP_EQUAL, y, 0));
    if (!is_ever_true(checker, are_zero) &&
        !is_ever_true(checker, compare_with(checker, OP_LESS, x, 0)))
        return wgsl_lower_plainly(checker, call);
    wgsl_fault(checker, checker->site_phase, call->node, CODE_EVALUATION,
               "'pow' of %s and %s has no result", wgsl_value_text(checker, x),
               wgsl_value_text(checker, y));
    return wgsl_number(checker, call->result, 1);
}

// Whether both are known, and the comparison `disorder` holds in no component.
static bool is_ordered(WgslChecker *checker, Op disorder, Value low, Value high) {
    return is_known(checker->module, low) && is_known(checker->module, high) &&
           !wgsl_any(checker, disorder, low, high);
}

static Value lower_clamp(WgslChecker *checker, const WgslCall *call) {
    const WgslOperand *low = &call->arguments[1];
    const WgslOperand *high = &call->arguments[2];
    Phase phase = phase_if_any(checker, OP_GREATER, low, high);
    if (phase != PHASE_RUN_TIME)
        wgsl_fault(checker, phase, call->node, CODE_ARGUMENT,
                   "the low bound %s is above the high bound %s",
                   wgsl_value_text(checker, low->value), wgsl_value_text(checker, high->value));
    if (is_ordered(checker, OP_GREATER, low->value, high->value))
        return wgsl_lower_plainly(checker, call);
    if (phase == PHASE_RUN_TIME && wgsl_stays_native(checker, call))
        return wgsl_lower_natively(checker, call, OP_NATIVE);
    Value raised =
        build_binary(&checker->builder, OP_MAX, call->result, call->arguments[0].value, low->value);
    return build_binary(&checker->builder, OP_MIN, call->result, raised, high->value);
}

// The IR's operation needs its edges in order.
static Value lower_smooth_step(WgslChecker *checker, const WgslCall *call) {
    Builder *builder = &checker->builder;
    const Type *type = call->result;
    Value low = call->arguments[0].value;
    Value high = call->arguments[1].value;
    Value x = call->arguments[2].value;
    Phase phase = phase_if_any(checker, OP_EQUAL, &call->arguments[0], &call->arguments[1]);
    if (phase != PHASE_RUN_TIME) {
        wgsl_fault(checker, phase, call->node, CODE_ARGUMENT,
                   "the two edges of 'smoothstep' must differ");
        return x;
    }
    bool are_known = is_known(checker->module, low) && is_known(checker->module, high);
    if (is_ordered(checker, OP_GREATER_EQUAL, low, high) ||
        (are_known && is_known(checker->module, x)))
        return wgsl_lower_plainly(checker, call);
    if (wgsl_stays_native(checker, call))
        return wgsl_lower_natively(checker, call, OP_NATIVE);
    Value along = build_binary(builder, OP_SUBTRACT, type, x, low);
    Value width = build_binary(builder, OP_SUBTRACT, type, high, low);
    Value t = wgsl_clamp(checker, build_binary(builder, OP_DIVIDE, type, along, width), 0, 1);
    Value twice = build_binary(builder, OP_ADD, type, t, t);
    Value rest = build_binary(builder, OP_SUBTRACT, type, wgsl_number(checker, type, 3), twice);
    return build_binary(builder, OP_MULTIPLY, type, build_binary(builder, OP_MULTIPLY, type, t, t),
                        rest);
}

static Value lower_halving(WgslChecker *checker, const WgslCall *call) {
    WgslOperand narrowed = call->arguments[0];
    if (wgsl_is_evaluated(checker, &narrowed))
        wgsl_change_scalar(checker, &narrowed, SCALAR_F16); // for its faults
    return build_unary(&checker->builder, call->function->op, call->result,
                       call->arguments[0].value);
}

Value wgsl_lower_arithmetic(WgslChecker *checker, WgslCall *call) {
    switch (call->function->lowering) {
    case WGSL_LOWER_DIVISION:
        return lower_division(checker, call);
    case WGSL_LOWER_SHIFT:
        return lower_shift(checker, call);
    case WGSL_LOWER_POWER:
        return lower_power(checker, call);
    case WGSL_LOWER_CLAMP:
        return lower_clamp(checker, call);
    case WGSL_LOWER_SATURATE:
        return wgsl_clamp(checker, call->arguments[0].value, 0, 1);
    case WGSL_LOWER_SMOOTH_STEP:
        return lower_smooth_step(checker, call);
    case WGSL_LOWER_LDEXP: {
        int64_t highest = (int64_t)BIT(float_format(call->result->scalar).exponent_bits - 1);
        if (!wgsl_check_range(checker, &call->arguments[1], INT64_MIN, highest, "the exponent"))
            return call->arguments[0].value;
        return wgsl_lower_plainly(checker, call);
    }
    case WGSL_LOWER_PAIR:
        call->result = wgsl_result_type(checker, call->function->op, call->result);
        return wgsl_lower_plainly(checker, call);
    default:
        return lower_halving(checker, call);
    }
}
