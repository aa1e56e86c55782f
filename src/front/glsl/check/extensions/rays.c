// What ray tracing needs besides its rows in the tables.

#include "front/glsl/check/extensions/extensions.h"

Value variable_at_location(Checker *checker, const BuiltInCall *call, const Operand *argument,
                           Role role) {
    static const uint8_t storages[][2] = {
        {STORAGE_RAY_PAYLOAD, STORAGE_RAY_PAYLOAD_IN},
        {STORAGE_CALLABLE_DATA, STORAGE_CALLABLE_DATA_IN},
        {STORAGE_HIT_OBJECT_ATTRIBUTE, STORAGE_HIT_OBJECT_ATTRIBUTE},
        {STORAGE_HIT_OBJECT_ATTRIBUTE_NV, STORAGE_HIT_OBJECT_ATTRIBUTE_NV},
    };
    if (!check_known_argument(checker, argument, "the location", 0, INT32_MAX))
        return 0;
    uint32_t location = (uint32_t)integer_of(checker->module, argument->value);
    const uint8_t *kinds = storages[role - ROLE_PAYLOAD];
    for (uint32_t i = 0; i < 2; i++) {
        Value variable = find_by_location(checker, STORAGES[kinds[i]].space, location);
        if (variable)
            return variable;
    }
    // NVIDIA's functions pass the number on, and their specification asks for no variable.
    if (call->function->feature == FEATURE_RAY_TRACING_NV && !has(checker, FEATURE_RAY_TRACING)) {
        report_warning(checker->diagnostics, node_span(checker->unit, argument->node),
                       CODE_ARGUMENT, "no variable of this kind has the location %u", location);
        return argument->value;
    }
    error_in(checker, argument->node, CODE_ARGUMENT, "no '%s' variable has the location %u",
             STORAGES[kinds[0]].name, location);
    return 0;
}

void annotate_referent(Checker *checker, const Qualifiers *qualifiers, const Type *referent) {
    if (referent) {
        referent->structure->annotations = qualifiers->annotations;
        return;
    }
    for (AnnotationKind kind = ANNOTATION_HIT_RECORD; kind <= ANNOTATION_HIT_RECORD_NV; kind++) {
        uint32_t token = annotation_token(checker, qualifiers->annotations, kind);
        if (token)
            error_at(checker, token, CODE_LAYOUT, "this needs 'buffer_reference' too");
    }
}

// Whether a directive turns on, by its name, an extension that gives a feature.
static bool is_asked_for(const Checker *checker, Feature feature) {
    for (uint32_t i = 0; i < checker->unit->directives.count; i++) {
        const Directive *directive = &checker->unit->directives.items[i];
        if (directive->kind != DIRECTIVE_EXTENSION || directive->behavior == BEHAVIOR_DISABLE)
            continue;
        for (const uint16_t *each = FEATURES[feature].extensions; *each; each++) {
            if (*each == directive->extension)
                return true;
        }
    }
    return false;
}

// The common extension wins, as all of NVIDIA's can be said in it.
static Lineage chosen_ray_lineage(const Checker *checker) {
    if (is_asked_for(checker, FEATURE_RAY_TRACING))
        return LINEAGE_COMMON;
    if (is_asked_for(checker, FEATURE_RAY_TRACING_NV))
        return LINEAGE_NV;
    return has(checker, FEATURE_RAY_TRACING) ? LINEAGE_COMMON : LINEAGE_EITHER;
}

void redeclare_opacity_mode(Checker *checker, uint32_t token, Value value) {
    Symbol *symbol = resolve_name(checker, token, "constant");
    if (!symbol)
        return;
    if (!is_at_file_scope(checker) || !is_known(checker->module, value) ||
        type_of(&checker->builder, value) != BOOL_TYPE) {
        error_about(checker, token, CODE_REDECLARED,
                    "can only be redeclared as a global 'const bool' with a known value");
        HELP(checker, "to specialize it, write 'layout(constant_id = 0) %s;'",
             text_at(checker, token));
    } else if (symbol->token != token) {
        error_about(checker, token, CODE_REDECLARED,
                    "can be redeclared only once, and before it is used");
    } else {
        symbol->value = value;
    }
}

// This is said as an intrinsic, as it is newer than the grammar from which SPIR-V's numbers come.
static void add_opacity_mode(Checker *checker) {
    enum {
        OPACITY_MICROMAP_ID = 6031,
        OPACITY_MICROMAP_CAPABILITY = 6032
    };
    Name name = intern_string(checker->names, "gl_EnableOpacityMicromapEXT");
    const Symbol *symbol = find_symbol(checker, name);
    Value value = symbol ? symbol->value : constant_bool(checker->module, false);
    Intrinsic mode = {INTRINSIC_MODE_ID, OPACITY_MICROMAP_ID, .minor_version = 4};
    Name extension = intern_string(checker->names, "SPV_KHR_opacity_micromap");
    VECTOR_PUSH(checker->arena, &mode.operands, (IntrinsicOperand){value, INTRINSIC_AS_ID});
    VECTOR_PUSH(checker->arena, &mode.extensions, extension);
    VECTOR_PUSH(checker->arena, &mode.capabilities, OPACITY_MICROMAP_CAPABILITY);
    add_intrinsic_mode(checker, &mode, symbol ? symbol->token : checker->main->token, name);
}

void settle_rays(Checker *checker) {
    Module *module = checker->module;
    if (is_asked_for(checker, FEATURE_OPACITY_MODE))
        add_opacity_mode(checker);
    if (!in_stage(checker, RAY_STAGES) && !has(checker, FEATURE_RAY_QUERY) &&
        !has(checker, FEATURE_RAY_TRACING_NV))
        return;
    module->ray_lineage = (uint8_t)chosen_ray_lineage(checker);
    checker->entry.forces_opacity = is_asked_for(checker, FEATURE_OPACITY_MICROMAP);
}
