// Entry points as wholes: their attributes, and the rules on all that each one reaches.

#include "front/wgsl/check/checker.h"

#include <stdlib.h>

// Attributes

// An argument of '@workgroup_size' or '@subgroup_size'.
static WgslOperand size_argument(WgslChecker *checker, NodeId node) {
    WgslOperand size = wgsl_value(checker, node);
    if (!wgsl_require_phase(checker, &size, PHASE_OVERRIDE, "this size"))
        return size;
    if (!is_integer_scalar(size.type))
        return wgsl_error(checker, node, CODE_ATTRIBUTE, "this size must be an integer, not '%s'",
                          wgsl_type_name(checker, size.type));
    if (!is_constant(size.value)) {
        wgsl_fault(checker, PHASE_OVERRIDE, node, CODE_TARGET,
                   "this size cannot be computed from specialization constants; set its overrides");
        size.value = wgsl_number(checker, size.type, 1);
    }
    return size;
}

static Value read_workgroup_size(WgslChecker *checker, NodeId attribute) {
    Module *module = checker->module;
    NodeList arguments = wgsl_list(checker, wgsl_node(checker, attribute)->a);
    WgslOperand sizes[3];
    const Type *type = I32_TYPE;
    for (uint32_t i = arguments.count; i-- > 0;) {
        sizes[i] = size_argument(checker, arguments.items[i]);
        if (sizes[i].type == I32_TYPE || sizes[i].type == U32_TYPE)
            type = sizes[i].type;
    }
    Value one = constant_u32(module, 1);
    Value extents[3] = {one, one, one};
    uint64_t total = 1;
    Phase phase = PHASE_CONST;
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (!wgsl_convert(checker, &sizes[i], type, "like the other sizes, this one") ||
            !wgsl_check_range(checker, &sizes[i], 1, UINT32_MAX, "the size of a workgroup"))
            continue;
        extents[i] = build_convert(&checker->builder, sizes[i].value, SCALAR_U32);
        total = (uint64_t)saturate_u32(total) * (uint64_t)integer_of(module, extents[i]);
        phase = later_phase(phase, sizes[i].phase);
    }
    if (total >= UINT32_MAX)
        wgsl_fault(checker, phase, attribute, CODE_LIMIT,
                   "a workgroup has fewer than %u invocations", UINT32_MAX);
    return constant_composite(module, vector_type(SCALAR_U32, 3), extents, 3);
}

static uint32_t read_subgroup_size(WgslChecker *checker, NodeId attribute, Value workgroup_size) {
    Module *module = checker->module;
    const Node *node = wgsl_node(checker, attribute);
    wgsl_require_extension(checker, WGSL_EXTENSION_SUBGROUP_SIZE_CONTROL, node->token);
    WgslOperand size = size_argument(checker, wgsl_list(checker, node->a).items[0]);
    if (wgsl_is_faulty(&size))
        return 0;
    wgsl_concretize(checker, &size);
    int64_t number = integer_of(module, size.value);
    Value width = constant_part(module, workgroup_size, 0);
    if (!is_known(module, size.value))
        wgsl_fault(checker, PHASE_OVERRIDE, size.node, CODE_TARGET,
                   "a subgroup size cannot be a specialization constant; set its overrides");
    else if (number <= 0 || !is_power_of_two((uint64_t)number))
        wgsl_fault(checker, size.phase, size.node, CODE_ATTRIBUTE,
                   "a subgroup size must be a power of two, not %lld", (long long)number);
    else if (number < 4 || number > 128)
        wgsl_fault(checker, PHASE_OVERRIDE, size.node, CODE_ATTRIBUTE,
                   "subgroups have from 4 to 128 invocations, not %lld", (long long)number);
    else if (is_known(module, width) && integer_of(module, width) % number)
        wgsl_fault(checker, PHASE_OVERRIDE, size.node, CODE_ATTRIBUTE,
                   "the workgroup's size in x must be a multiple of the subgroup size");
    return (uint32_t)number;
}

static Stage read_stage(WgslChecker *checker, const WgslAttributes *attributes) {
    static const struct {
        WgslAttribute attribute;
        Stage stage;
    } stages[] = {{WGSL_AT_VERTEX, STAGE_VERTEX},
                  {WGSL_AT_FRAGMENT, STAGE_FRAGMENT},
                  {WGSL_AT_COMPUTE, STAGE_COMPUTE}};
    Stage stage = STAGE_UNKNOWN;
    for (uint32_t i = 0; i < COUNT_OF(stages); i++) {
        NodeId attribute = attributes->of[stages[i].attribute];
        if (attribute && stage != STAGE_UNKNOWN)
            wgsl_error(checker, attribute, CODE_ATTRIBUTE, "an entry point has only one stage");
        else if (attribute)
            stage = stages[i].stage;
    }
    return stage;
}

Stage wgsl_begin_entry(WgslChecker *checker, const WgslAttributes *attributes, WgslEntry *entry) {
    Stage stage = read_stage(checker, attributes);
    NodeId workgroup = attributes->of[WGSL_AT_WORKGROUP_SIZE];
    NodeId subgroup = attributes->of[WGSL_AT_SUBGROUP_SIZE];
    if (stage != STAGE_COMPUTE && (workgroup || subgroup))
        wgsl_error(checker, workgroup ? workgroup : subgroup, CODE_STAGE,
                   "only a '@compute' entry point has this size");
    if (stage == STAGE_UNKNOWN)
        return stage;
    const WgslSymbol *symbol = &checker->declaration->symbol;
    *entry = (WgslEntry){.point = {.name = symbol->binding.name, .stage = stage}};
    if (stage == STAGE_FRAGMENT)
        entry->point.modes = BIT64(MODE_ORIGIN_UPPER_LEFT);
    if (stage != STAGE_COMPUTE)
        return stage;
    if (!workgroup && !attributes->of[WGSL_AT_UNKNOWN]) {
        wgsl_error_at(checker, symbol->token, CODE_MISSING_LAYOUT,
                      "a compute shader needs '@workgroup_size'");
        report_help(checker->diagnostics,
                    "write '@compute @workgroup_size(64)', or '(8, 8)' for a grid");
    }
    entry->point.workgroup_size = workgroup ? read_workgroup_size(checker, workgroup)
                                            : wgsl_number(checker, vector_type(SCALAR_U32, 3), 1);
    if (subgroup)
        entry->point.subgroup_size =
            read_subgroup_size(checker, subgroup, entry->point.workgroup_size);
    return stage;
}

// What it reaches

void wgsl_allow_only(WgslChecker *checker, uint32_t stages, uint32_t token) {
    for (uint32_t rest = WGSL_IN_ANY & ~stages; rest && checker->function; rest &= rest - 1) {
        uint32_t *barred_by = &checker->function->barred_by[lowest_bit(rest)];
        if (!*barred_by)
            *barred_by = token;
    }
}

static void note_entry_point(WgslChecker *checker) {
    uint32_t token = checker->declaration->symbol.token;
    report_note(checker->diagnostics, wgsl_span(checker, token), "the entry point '%s' reaches it",
                wgsl_text(checker, token));
}

// The resources that an entry point has been found to reach.
typedef struct ReachedResources {
    Map bindings;
    uint32_t immediate; // the token of its declaration, or 0
} ReachedResources;

static void check_reached_variable(WgslChecker *checker, WgslUse use, ReachedResources *resources) {
    const WgslSymbol *symbol = &use.declaration->symbol;
    const Global *global = global_at(checker->module, use.declaration->global);
    Stage stage = checker->entry->point.stage;
    const char *name = wgsl_text(checker, symbol->token);
    uint32_t access =
        global->space == SPACE_STORAGE ? symbol->operand.access : global->type->image.access;
    if (global->space == SPACE_WORKGROUP ? stage != STAGE_COMPUTE
                                         : stage == STAGE_VERTEX && access & ACCESS_WRITE) {
        wgsl_error_at(checker, use.token, CODE_STAGE, "a %s shader cannot use '%s', which %s",
                      stage_long_name(stage), name,
                      global->space == SPACE_WORKGROUP ? "is in 'workgroup'" : "can be written");
        note_entry_point(checker);
    }
    uint32_t rival = 0;
    if (global->space == SPACE_PUSH_CONSTANT) {
        rival = resources->immediate;
        resources->immediate = symbol->token;
    } else if (has_slot(&global->attributes, SLOT_BINDING)) {
        uint64_t key = (uint64_t)global->attributes.numbers[SLOT_SET] << 32 |
                       global->attributes.numbers[SLOT_BINDING];
        rival = map_claim(checker->arena, &resources->bindings, key, symbol->token);
    }
    if (!rival)
        return;
    wgsl_error_at(checker, symbol->token, CODE_OVERLAP, "'%s' uses both '%s' and '%s', which %s",
                  wgsl_text(checker, checker->declaration->symbol.token), wgsl_text(checker, rival),
                  name,
                  global->space == SPACE_PUSH_CONSTANT ? "are both immediate data"
                                                       : "have one group and binding");
    wgsl_note_at(checker, rival, "the other is declared here");
}

static void check_reached_function(WgslChecker *checker, const WgslDeclaration *declaration) {
    Stage stage = checker->entry->point.stage;
    uint32_t token = declaration->function->barred_by[stage];
    if (!token)
        return;
    wgsl_error_at(checker, token, CODE_STAGE, "a %s shader cannot use '%s'", stage_long_name(stage),
                  wgsl_text(checker, token));
    if (strcmp(wgsl_text(checker, token), "textureSample") == 0)
        report_help(checker->diagnostics, "only a fragment shader can choose the level; write "
                                          "'textureSampleLevel(image, sampler, uv, 0.0)'");
    if (declaration != checker->declaration)
        note_entry_point(checker);
}

// What follows from a missing value is no news, so such faults are kept alone.
static void gather_faults(WgslChecker *checker, WgslDeclaration *const *reached, uint32_t count) {
    EntryPoint *entry = &checker->entry->point;
    for (uint32_t pass = 0; pass < 2 && entry->faults.count == 0; pass++) {
        for (uint32_t i = 0; i < count; i++) {
            for (uint32_t j = 0; j < reached[i]->faults.count; j++) {
                if (pass == 1 || reached[i]->faults.items[j].code == CODE_OVERRIDE)
                    VECTOR_PUSH(checker->arena, &entry->faults, reached[i]->faults.items[j]);
            }
        }
    }
}

static int compare_check_order(const void *left, const void *right) {
    const WgslDeclaration *const *a = left;
    const WgslDeclaration *const *b = right;
    return ((*a)->order > (*b)->order) - ((*a)->order < (*b)->order);
}

void wgsl_finish_entry(WgslChecker *checker) {
    checker->reached.count = 0;
    VECTOR_PUSH(checker->arena, &checker->reached, checker->declaration);
    ReachedResources resources = {0};
    uint32_t mark = ++checker->mark;
    for (uint32_t next = 0; next < checker->reached.count; next++) {
        const WgslDeclaration *user = checker->reached.items[next];
        if (user->function)
            check_reached_function(checker, user);
        for (uint32_t i = 0; i < user->use_count; i++) {
            WgslUse use = checker->uses.items[user->first_use + i];
            const WgslFunction *function = use.declaration->function;
            if (use.declaration->mark == mark || (function && function->stage != STAGE_UNKNOWN))
                continue;
            use.declaration->mark = mark;
            VECTOR_PUSH(checker->arena, &checker->reached, use.declaration);
            if (use.declaration->global)
                check_reached_variable(checker, use, &resources);
        }
    }
    qsort(checker->reached.items, checker->reached.count, sizeof(WgslDeclaration *),
          compare_check_order);
    gather_faults(checker, checker->reached.items, checker->reached.count);
    if (checker->diagnostics->error_count == 0)
        wgsl_build_prologue(checker, checker->reached.items, checker->reached.count);
    checker->entry->point.function = checker->function->value;
    VECTOR_PUSH(checker->arena, &checker->module->entry_points, checker->entry->point);
}
