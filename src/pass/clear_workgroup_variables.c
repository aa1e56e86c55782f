#include "pass/clear_workgroup_variables.h"

#include "pass/idioms.h"
#include "pass/rewrite.h"

static void clear_place(Builder *builder, Value place) {
    const Type *type = type_of(builder, place);
    if (type->kind == TYPE_ARRAY) {
        Value counter = begin_index_loop(builder, type, SCALAR_I32);
        Value index = build_load(builder, counter);
        clear_place(builder, build_element_place(builder, place, index));
        end_counted_loop(builder, counter);
    } else if (type->kind == TYPE_STRUCT) {
        for (uint32_t i = 0; i < type->length; i++)
            clear_place(builder, build_member_place(builder, place, i));
    } else {
        build_store(builder, place, constant_zero(builder->module, type));
    }
}

static void clear_at_entry(Module *module, EntryPoint *entry, const U32Vector *variables) {
    Value input =
        built_in_input(module, entry, BUILT_IN_LOCAL_INVOCATION_INDEX, "local_index", U32_TYPE, 0);
    Rewriter rewriter = rewrite_begin(module, function_at(module, entry->function));
    Builder *builder = &rewriter.builder;
    Value index = build_load(builder, input);
    Value is_first = build_binary(builder, OP_EQUAL, BOOL_TYPE, index, constant_u32(module, 0));
    build_control(builder, OP_IF, FORM_STATEMENT, is_first);
    for (uint32_t i = 0; i < variables->count; i++)
        clear_place(builder, variables->items[i]);
    build_control(builder, OP_END, 0, 0);
    Value scope = constant_u32(module, SCOPE_WORKGROUP);
    Value semantics = constant_u32(module, SEMANTICS_ACQUIRE_RELEASE | SEMANTICS_SHARED);
    build(builder, OP_CONTROL_BARRIER, VOID_TYPE, 0, (Value[]){scope, scope, semantics}, 3);
    rewrite_range(&rewriter, 1, rewriter.old.code.count);
}

void clear_workgroup_variables(Module *module) {
    U32Vector variables = {0};
    const bool *is_live = NULL;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (global->space != SPACE_WORKGROUP || !global->initializer)
            continue;
        global->initializer = 0;
        is_live = is_live ? is_live : find_live_globals(module);
        if (is_live[i])
            VECTOR_PUSH(module->arena, &variables, make_value(VALUE_GLOBAL, i));
    }
    for (uint32_t i = 0; variables.count && i < module->entry_points.count; i++)
        clear_at_entry(module, &module->entry_points.items[i], &variables);
}
