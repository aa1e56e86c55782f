#include "api/read_glsl_bindings.h"

#include "back/reflect/reflect.h"
#include "pass/port/port.h"
#include "pass/rewrite.h"

static bool is_relaxed_session(const Session *session) {
    return session->options.dialect == SWZ_DIALECT_RELAXED_VULKAN;
}

static swz_resource_kind shifted_kind(const Session *session, const Global *global) {
    swz_resource_kind kind = SWZ_RESOURCE_PUSH_CONSTANTS; // which have no binding
    find_resource_kind(global, &kind);
    if (kind == SWZ_RESOURCE_ATOMIC_COUNTER && is_relaxed_session(session))
        return SWZ_RESOURCE_STORAGE_BUFFER;
    if (kind == SWZ_RESOURCE_UNIFORM)
        return SWZ_RESOURCE_UNIFORM_BUFFER;
    return kind == SWZ_RESOURCE_INPUT_ATTACHMENT ? SWZ_RESOURCE_TEXTURE : kind;
}

static uint32_t find_shift(void *user, Stage stage, const Global *global) {
    const Session *session = user;
    swz_resource_kind kind = shifted_kind(session, global);
    const swz_shift *best = NULL;
    for (size_t i = 0; i < session->options.shift_count; i++) {
        const swz_shift *shift = &session->options.shifts[i];
        bool is_in_stage = !shift->stage || shift->stage == (swz_stage)(stage + 1);
        bool is_in_set = shift->set == SWZ_NONE
                             ? !best || best->set == SWZ_NONE
                             : shift->set == global->attributes.numbers[SLOT_SET];
        if (shift->kind == kind && is_in_stage && is_in_set)
            best = shift;
    }
    return best ? best->amount : 0;
}

static swz_default_blocks default_blocks_of(const Session *session) {
    const swz_options *options = &session->options;
    swz_default_blocks blocks =
        options->default_blocks ? *options->default_blocks : (swz_default_blocks){0};
    if (!blocks.uniform_name) {
        blocks.uniform_set = options->default_set;
        blocks.uniform_binding = SWZ_NONE;
    }
    if (!blocks.counter_name)
        blocks.counter_set = options->default_set;
    return blocks;
}

BindingRules make_binding_rules(Session *session) {
    const swz_options *options = &session->options;
    swz_default_blocks blocks = default_blocks_of(session);
    bool has_binding = blocks.uniform_binding != SWZ_NONE;
    uint32_t all_bits = options->default_set | blocks.uniform_set | blocks.counter_set |
                        (has_binding ? blocks.uniform_binding : 0);
    if (options->shift_count && !options->shifts)
        fail_usage(session, CODE_USAGE, "the shifts are NULL");
    for (size_t i = 0; i < options->shift_count; i++)
        all_bits |= options->shifts[i].amount;
    if (all_bits > INT32_MAX)
        fail_usage(session, CODE_USAGE, "a set, a binding or a shift is at most %d", INT32_MAX);
    return (BindingRules){.default_set = options->default_set,
                          .has_uniform_binding = has_binding,
                          .uniform_binding = blocks.uniform_binding,
                          .uniform_set = blocks.uniform_set,
                          .counter_set = blocks.counter_set,
                          .shift = options->shift_count ? find_shift : NULL,
                          .user = session};
}

void add_default_blocks(Session *session) {
    if (!is_relaxed_session(session) || session->diagnostics.error_count ||
        session->origin->rules != RULES_OF_VULKAN)
        return;
    Module *modules[STAGE_COUNT] = {&session->checked->ir};
    uint32_t count = max_u32(session->stages.count, 1);
    for (uint32_t i = 0; i < session->stages.count; i++)
        modules[i] = &session->stages.items[i].checked->ir;
    for (uint32_t i = 0; i < count; i++)
        keep_entry_points(modules[i], 0, 1);
    swz_default_blocks blocks = default_blocks_of(session);
    gather_default_blocks(
        modules, count, blocks.uniform_name ? blocks.uniform_name : "gl_DefaultUniformBlock",
        blocks.counter_name ? blocks.counter_name : "gl_AtomicCounterBlock", &session->diagnostics);
}
