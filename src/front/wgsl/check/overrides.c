// Overrides. Each is given its value as it is checked, so that all that uses it can be folded.

#include "front/suggest.h"
#include "front/wgsl/check/checker.h"

#include <math.h>

// Until every '@id' is known, an override without one has a number from here up.
enum {
    FIRST_PROVISIONAL_ID = UINT16_MAX + 1
};

void wgsl_begin_overrides(WgslChecker *checker) {
    const WgslOptions *options = &checker->unit->options;
    checker->is_setting_used = NEW_ARRAY(checker->arena, bool, options->setting_count);
    for (size_t i = options->setting_count; i-- > 0;) {
        Name name = intern_string(&checker->module->names, options->settings[i].name);
        // One that a later one replaces counts as used.
        checker->is_setting_used[i] =
            map_claim(checker->arena, &checker->settings, name, (uint32_t)i + 1);
    }
}

// The latest setting for an override, by its name or its id; or NULL.
static const WgslSetting *find_setting(WgslChecker *checker, const Override *override) {
    if (checker->settings.entries.count == 0)
        return NULL;
    uint32_t numbers[2] = {map_get(&checker->settings, override->name)};
    if (override->has_id) {
        const char *id = format_string(checker->arena, "%u", override->id);
        numbers[1] = map_get(&checker->settings, intern_string(&checker->module->names, id));
    }
    for (uint32_t i = 0; i < 2; i++) {
        if (numbers[i])
            checker->is_setting_used[numbers[i] - 1] = true;
    }
    uint32_t latest = max_u32(numbers[0], numbers[1]);
    return latest ? &checker->unit->options.settings[latest - 1] : NULL;
}

// As WebGPU converts it: an integer loses its fraction, and nothing may be out of range.
static Value set_value(WgslChecker *checker, uint32_t token, Scalar scalar, double number) {
    uint64_t bits = bits_from_number(scalar, number);
    bool fits = is_float(scalar)     ? fabs(number) <= largest_float(scalar)
                : is_integer(scalar) ? number_from_bits(scalar, bits) == trunc(number)
                                     : isfinite(number);
    if (fits)
        return constant_bits(checker->module, scalar, bits);
    Text text = text_create(checker->arena);
    format_float(&text, number, FLOAT_FORMAT_64);
    wgsl_error_at(checker, token, CODE_OVERRIDE, "'%s' is set to %s, which '%s' cannot hold",
                  wgsl_text(checker, token), text_string(&text),
                  wgsl_type_name(checker, scalar_type(scalar)));
    return constant_number(checker->module, scalar, 1);
}

static void read_override_id(WgslChecker *checker, Override *override) {
    NodeId attribute =
        wgsl_read_attributes(checker, checker->declaration->node, BIT(WGSL_AT_ID), "an override")
            .of[WGSL_AT_ID];
    int64_t id = wgsl_attribute_number(checker, attribute, 0, UINT16_MAX);
    if (id < 0)
        return;
    override->has_id = true;
    override->id = (uint32_t)id;
    NodeId earlier = map_claim(checker->arena, &checker->override_ids, override->id, attribute);
    if (!earlier)
        return;
    wgsl_error(checker, attribute, CODE_OVERLAP, "two overrides have the id %u", override->id);
    wgsl_note_in(checker, earlier, "the other is here");
}

// A specialization constant's default is a plain number, and so cannot follow another's value.
static Value keep_override(WgslChecker *checker, uint32_t token, const Override *override,
                           Value initial) {
    Module *module = checker->module;
    if (!is_known(module, initial)) {
        report_warning(
            checker->diagnostics, wgsl_span(checker, token), CODE_OVERRIDE,
            "'%s' follows from other overrides, and so is no specialization constant itself",
            wgsl_text(checker, token));
        return initial;
    }
    Value kept = constant_parameter(
        module, override->has_id ? override->id : FIRST_PROVISIONAL_ID + module->overrides.count,
        initial);
    VECTOR_PUSH(checker->arena, &module->named_constants, (NamedConstant){override->name, kept});
    return kept;
}

static void note_missing_value(WgslChecker *checker, uint32_t token) {
    const char *name = wgsl_text(checker, token);
    Fault fault = {
        CODE_OVERRIDE, wgsl_span(checker, token),
        format_string(checker->arena, "the override '%s' has no value", name),
        format_string(checker->arena,
                      "set it, as with '--override %s=1', or keep it as a specialization constant",
                      name)};
    VECTOR_PUSH(checker->arena, &checker->declaration->faults, fault);
}

void wgsl_check_override(WgslChecker *checker, const Node *node) {
    Module *module = checker->module;
    WgslDeclaration *declaration = checker->declaration;
    const Token *name = &checker->tokens[node->token];
    Override override = {.name = name->name, .has_default = node->b != 0};
    read_override_id(checker, &override);
    const WgslSetting *setting = find_setting(checker, &override);
    WgslOperand value = wgsl_initial_value(checker, node, false);
    if (!wgsl_require_phase(checker, &value, PHASE_OVERRIDE, "the default of an override"))
        return;
    if (value.type->kind != TYPE_SCALAR) {
        wgsl_error_at(checker, node->token, CODE_INVALID_TYPE, "an override is a scalar, not '%s'",
                      wgsl_type_name(checker, value.type));
        return;
    }
    if (!node->b) // the least that every use allows
        value.value = constant_number(module, value.type->scalar, 1);
    if (setting) {
        declaration->faults.count = 0; // its default is not evaluated
        value.value = set_value(checker, node->token, value.type->scalar, setting->value);
    } else if (checker->unit->options.keeps_overrides) {
        value.value = keep_override(checker, node->token, &override, value.value);
    } else if (!node->b) {
        note_missing_value(checker, node->token);
    }
    override.type = value.type;
    if (is_constant(value.value) && constant_at(module, value.value)->kind != CONSTANT_OPERATION &&
        (setting || node->b || checker->unit->options.keeps_overrides))
        override.value = value.value;
    VECTOR_PUSH(checker->arena, &module->overrides, override);

    if (!is_constant(value.value)) {
        Global global = {.type = value.type,
                         .name = name->name,
                         .position = name->position,
                         .space = SPACE_PRIVATE};
        declaration->global = add_global(module, &global);
        module->proven_uniform = 0; // the analysis took it for a constant
        wgsl_keep_initializer(checker, declaration->global, value.value);
        value.value = declaration->global;
    }
    declaration->symbol.kind = WGSL_SYMBOL_VALUE;
    declaration->symbol.operand =
        (WgslOperand){.type = value.type, .value = value.value, .phase = PHASE_OVERRIDE};
}

COLD static void report_unknown_setting(WgslChecker *checker, const char *name) {
    const Module *module = checker->module;
    report_error(checker->diagnostics, NOWHERE, CODE_OVERRIDE,
                 "the shader has no override '%s' to set", name);
    Suggestion suggestion = suggestion_for(name);
    for (uint32_t i = 0; i < module->overrides.count; i++)
        suggestion_consider(&suggestion,
                            name_text(&module->names, module->overrides.items[i].name));
    suggestion_report(&suggestion, checker->diagnostics);
}

void wgsl_finish_overrides(WgslChecker *checker) {
    Module *module = checker->module;
    for (size_t i = 0; i < checker->unit->options.setting_count; i++) {
        if (!checker->is_setting_used[i] && checker->diagnostics->error_count == 0)
            report_unknown_setting(checker, checker->unit->options.settings[i].name);
    }
    uint32_t free_id = 0;
    for (uint32_t i = 0; i < module->overrides.count; i++) {
        Override *override = &module->overrides.items[i];
        Constant *constant =
            override->value ? &module->constants.items[value_index(override->value)] : NULL;
        if (!constant || constant->kind != CONSTANT_PARAMETER ||
            constant->immediate != FIRST_PROVISIONAL_ID + i)
            continue;
        while (map_get(&checker->override_ids, free_id))
            free_id++;
        override->has_id = !checker->unit->options.is_for_wgsl; // where its name sets it
        override->id = constant->immediate = free_id++;
    }
}
