// WGSL's rules for what is evaluated before the shader runs, on top of the IR's evaluator.

#include "front/wgsl/check/checker.h"
#include "ir/evaluate.h"

#include <math.h>

Value wgsl_number(WgslChecker *checker, const Type *type, double number) {
    return build_splat(&checker->builder, constant_number(checker->module, type->scalar, number),
                       type);
}

Value wgsl_clamp(WgslChecker *checker, Value value, double low, double high) {
    const Type *type = type_of(&checker->builder, value);
    Value operands[3] = {value, wgsl_number(checker, type, low)};
    operands[2] = wgsl_number(checker, type, high);
    return build(&checker->builder, OP_CLAMP, type, 0, operands, 3);
}

bool wgsl_any(WgslChecker *checker, Op comparison, Value a, Value b) {
    const Type *type = with_scalar(constant_at(checker->module, a)->type, SCALAR_BOOL);
    return evaluate(checker->module, comparison, type, 0, (Value[]){a, b}, 2) !=
           constant_zero(checker->module, type);
}

const char *wgsl_value_text(const WgslChecker *checker, Value known) {
    const Type *type = constant_at(checker->module, known)->type;
    uint64_t components[16];
    constant_components(checker->module, known, components);
    Text text = text_create(checker->arena);
    for (uint32_t i = 0; i < component_count(type); i++) {
        text_append(&text, i ? ", " : type->kind == TYPE_SCALAR ? "" : "(");
        if (is_float(type->scalar))
            format_float(&text, number_from_bits(type->scalar, components[i]),
                         float_format(type->scalar));
        else
            text_format(&text, "%lld", (long long)components[i]);
    }
    text_append(&text, type->kind == TYPE_SCALAR ? "" : ")");
    return text_string(&text);
}

// Moving bits can make what no arithmetic may.
static bool is_finite_constant(const Module *module, Value value, const Type *type) {
    if (!is_numeric(type) || !is_float(type->scalar))
        return true;
    uint64_t components[16];
    constant_components(module, value, components);
    for (uint32_t i = 0; i < component_count(type); i++) {
        if (!isfinite(number_from_bits(type->scalar, components[i])))
            return false;
    }
    return true;
}

COLD static void report_no_result(WgslChecker *checker, const Type *type, const Value *operands,
                                  uint32_t count) {
    Text given = text_create(checker->arena);
    for (uint32_t i = 0; i < count; i++)
        text_format(&given, "%s%s", i ? " and " : "", wgsl_value_text(checker, operands[i]));
    wgsl_fault(checker, checker->site_phase, checker->site, CODE_EVALUATION,
               "'%s' of %s has no result that '%s' can hold",
               wgsl_text(checker, wgsl_node(checker, checker->site)->token), text_string(&given),
               wgsl_type_name(checker, type));
}

Value wgsl_apply(WgslChecker *checker, Op op, const Type *type, const Value *operands,
                 uint32_t count) {
    bool is_evaluated = checker->site_phase != PHASE_RUN_TIME;
    for (uint32_t i = 0; is_evaluated && i < count; i++)
        is_evaluated = is_known(checker->module, operands[i]);
    if (!is_evaluated)
        return build(&checker->builder, op, type, 0, operands, count);

    bool overflows;
    Value result = evaluate_strictly(checker->module, op, type, 0, operands, count, &overflows);
    if (!overflows && (OPS[op].evaluator < EVALUATOR_BITCAST ||
                       is_finite_constant(checker->module, result, type)))
        return result;
    report_no_result(checker, type, operands, count);
    return wgsl_number(checker, type, 1); // which causes no further faults
}

bool wgsl_require_phase(WgslChecker *checker, WgslOperand *operand, Phase phase, const char *what) {
    if (wgsl_is_faulty(operand) || operand->phase <= phase)
        return !wgsl_is_faulty(operand);
    *operand = wgsl_error(
        checker, operand->node, CODE_NOT_CONSTANT, "%s must be %s, but this %s", what,
        phase == PHASE_CONST ? "a constant" : "made of constants and overrides",
        operand->phase == PHASE_OVERRIDE ? "depends on an override" : "is known only at run time");
    return false;
}

bool wgsl_check_range(WgslChecker *checker, const WgslOperand *argument, int64_t least,
                      int64_t most, const char *what) {
    if (!wgsl_is_evaluated(checker, argument))
        return true;
    uint64_t components[16];
    constant_components(checker->module, argument->value, components);
    for (uint32_t i = 0; i < argument->type->rows; i++) {
        int64_t value = (int64_t)components[i];
        if (value >= least && value <= most)
            continue;
        wgsl_fault(checker, argument->phase, argument->node, CODE_ARGUMENT,
                   "%s must be at %s %lld, not %lld", what, value < least ? "least" : "most",
                   (long long)(value < least ? least : most), (long long)value);
        return false;
    }
    return true;
}
