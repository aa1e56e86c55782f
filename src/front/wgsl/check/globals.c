// The variables of a module.

#include "front/wgsl/check/checker.h"

void wgsl_keep_initializer(WgslChecker *checker, Value global, Value value) {
    Builder *builder = &checker->builder;
    build_store(builder, global, value);
    const char *name = format_string(checker->arena, "initialize_%s",
                                     wgsl_text(checker, checker->declaration->symbol.token));
    Value initializer = add_function(checker->module, intern_string(&checker->module->names, name),
                                     VOID_TYPE, builder->position);
    Function *function = function_at(checker->module, initializer);
    function->code = builder->function->code;
    function->operands = builder->function->operands;
    *builder->function = (Function){0};
    checker->declaration->initializer = initializer;
}

// Gives an access of 0 if it is faulty.
static WgslSpace global_space(WgslChecker *checker, const Node *node, const Type *type) {
    NodeList arguments = wgsl_list(checker, node->a);
    if (arguments.count == 0 && wgsl_is_handle(type))
        return (WgslSpace){SPACE_RESOURCE, ACCESS_READ};
    if (arguments.count == 0 && type != ERROR_TYPE) {
        wgsl_error_at(checker, node->token, CODE_QUALIFIER,
                      "outside a function, '%s' needs an address space",
                      wgsl_text(checker, node->token));
        report_help(checker->diagnostics,
                    "write 'var<private>', 'var<uniform>', 'var<storage>' or 'var<workgroup>'");
    }
    if (arguments.count > 2)
        wgsl_error(checker, arguments.items[2], CODE_QUALIFIER,
                   "'var' takes an address space and an access mode, and no more");
    if (arguments.count == 0 || arguments.count > 2)
        return (WgslSpace){0};
    WgslSpace space =
        wgsl_read_space(checker, arguments.items[0], arguments.count > 1 ? arguments.items[1] : 0);
    if (space.access && space.space == SPACE_FUNCTION) {
        wgsl_error(checker, arguments.items[0], CODE_QUALIFIER,
                   "a variable in 'function' is declared within one");
        return (WgslSpace){0};
    }
    const Node *field = wgsl_node(checker, node->b);
    if (space.access &&
        !wgsl_check_storable(checker, field->a ? field->a : field->b, type, space, false))
        return (WgslSpace){0};
    return space;
}

static bool is_bound_space(Space space) {
    return space == SPACE_RESOURCE || space == SPACE_UNIFORM || space == SPACE_STORAGE;
}

static void read_binding(WgslChecker *checker, Global *global) {
    WgslDeclaration *declaration = checker->declaration;
    bool is_bound = is_bound_space(global->space);
    WgslAttributes attributes = wgsl_read_attributes(
        checker, declaration->node, BIT(WGSL_AT_GROUP) | BIT(WGSL_AT_BINDING), "a variable");
    if (!is_bound && (attributes.of[WGSL_AT_GROUP] || attributes.of[WGSL_AT_BINDING])) {
        wgsl_error_about(checker, declaration->symbol.token, CODE_ATTRIBUTE,
                         "is no resource, and so has no '@group' or '@binding'");
        return;
    }
    int64_t group = wgsl_attribute_number(checker, attributes.of[WGSL_AT_GROUP], 0, UINT32_MAX);
    int64_t binding = wgsl_attribute_number(checker, attributes.of[WGSL_AT_BINDING], 0, UINT32_MAX);
    if (group >= 0 && binding >= 0) {
        set_slot(&global->attributes, SLOT_SET, (uint32_t)group);
        set_slot(&global->attributes, SLOT_BINDING, (uint32_t)binding);
    }
    if (is_bound && !attributes.of[WGSL_AT_UNKNOWN] &&
        (!attributes.of[WGSL_AT_GROUP] || !attributes.of[WGSL_AT_BINDING])) {
        wgsl_error_at(checker, declaration->symbol.token, CODE_MISSING_LAYOUT,
                      "the resource '%s' needs '@group' and '@binding'",
                      wgsl_text(checker, declaration->symbol.token));
        report_help(checker->diagnostics, "write '@group(0) @binding(0)' before 'var', with the "
                                          "numbers that the application uses");
    }
}

// What can be both read and written must show one invocation's writes to its workgroup.
static uint32_t access_traits(uint32_t access) {
    return access == ACCESS_READ    ? TRAIT_READ_ONLY
           : access == ACCESS_WRITE ? TRAIT_WRITE_ONLY
                                    : TRAIT_WORKGROUP_COHERENT;
}

static const Type *wrap_in_block(WgslChecker *checker, const Global *global) {
    Module *module = checker->module;
    Member *member = NEW(checker->arena, Member);
    *member = (Member){.type = global->type, .name = global->name, .position = global->position};
    const char *name =
        format_string(checker->arena, "%s_block", name_text(&module->names, global->name));
    Type *block = struct_type_create(module, intern_string(&module->names, name));
    struct_type_define(block, member, 1);
    block->structure->is_block = true;
    block->structure->is_wrapper = true;
    block->structure->packing = PACKING_STD430;
    return block;
}

// The type and the traits that the IR gives a variable.
static void shape_global(WgslChecker *checker, Global *global, uint32_t access) {
    if (wgsl_is_buffer(global->type))
        global->type = wgsl_buffer_words(checker, global->type);
    if (global->space == SPACE_STORAGE)
        global->attributes.traits = access_traits(access);
    if (global->space == SPACE_RESOURCE && global->type->image.access)
        global->attributes.traits = access_traits(global->type->image.access);
    bool is_buffer = global->space == SPACE_UNIFORM || global->space == SPACE_STORAGE ||
                     global->space == SPACE_PUSH_CONSTANT;
    if (is_buffer && !is_block(global->type))
        global->type = wrap_in_block(checker, global);
}

void wgsl_check_global(WgslChecker *checker, const Node *node) {
    WgslDeclaration *declaration = checker->declaration;
    const Node *field = wgsl_node(checker, node->b);
    WgslOperand value = wgsl_initial_value(checker, field, false);
    WgslSpace space = global_space(checker, node, value.type);
    if (!space.access)
        return;
    if (field->b && space.space != SPACE_PRIVATE)
        wgsl_error(checker, field->b, CODE_INITIALIZER,
                   "outside a function, only a variable in 'private' has an initializer");
    const Token *name = &checker->tokens[node->token];
    Global global = {
        .type = value.type, .name = name->name, .position = name->position, .space = space.space};
    read_binding(checker, &global);
    if (!wgsl_require_phase(checker, &value, PHASE_OVERRIDE,
                            "the initializer of a module's variable"))
        return;
    shape_global(checker, &global, space.access);
    if (space.space == SPACE_PRIVATE && (!field->b || is_constant(value.value)))
        global.initializer = field->b ? value.value : constant_zero(checker->module, value.type);
    declaration->global = add_global(checker->module, &global);
    if (space.space == SPACE_PRIVATE && !global.initializer)
        wgsl_keep_initializer(checker, declaration->global, value.value);

    declaration->symbol.kind = WGSL_SYMBOL_VALUE;
    declaration->symbol.operand =
        (WgslOperand){.type = value.type,
                      .root = &declaration->symbol,
                      .value = declaration->global,
                      .phase = PHASE_RUN_TIME,
                      .form = space.space == SPACE_RESOURCE ? 0 : WGSL_IS_REFERENCE,
                      .space = (uint8_t)space.space,
                      .access = (uint8_t)space.access};
}
