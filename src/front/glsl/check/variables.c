// Declarations of variables and constants.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

// One name of a declaration.
typedef struct Variable {
    Qualifiers *qualifiers;
    const Type *type;
    Precision precision;
    uint32_t token;
    NodeId initializer;
} Variable;

static Symbol *declare_variable(Checker *checker, const Variable *variable, Value value) {
    Symbol *symbol = declare(checker, variable->token, value ? SYMBOL_VALUE : SYMBOL_FAULTY);
    symbol->value = value;
    symbol->precision = (uint8_t)variable->precision;
    symbol->marks = variable->qualifiers->marks;
    if (!variable->qualifiers->storage)
        symbol->referent_traits = variable->qualifiers->traits & TRAITS_MEMORY;
    return symbol;
}

// Checks any initializer, and lets it complete the type. Returns 0 if there is none or it is
// faulty.
static Value initial_value(Checker *checker, Variable *variable) {
    if (!variable->initializer)
        return 0;
    const Node *node = node_at(checker, variable->initializer);
    bool is_zero = node->kind == NODE_BRACES && !node->a;
    Operand initializer = check_initializer(checker, variable->initializer, variable->type);
    if (is_faulty(&initializer) ||
        (!is_zero &&
         !check_is_whole_value(checker, initializer.type, variable->initializer, "initialize"))) {
        if (variable->type->contains & CONTAINS_UNSIZED_ARRAY)
            variable->type = ERROR_TYPE;
        return 0;
    }
    variable->type = initializer.type;
    return initializer.value;
}

// Only desktop GLSL lets an array's size come later, and then only the outermost.
static bool check_sizes(Checker *checker, const Variable *variable) {
    const Type *type = variable->type;
    if (!(type->contains & CONTAINS_UNSIZED_ARRAY))
        return type != ERROR_TYPE;
    if (checker->language.is_es || type->kind != TYPE_ARRAY ||
        type->element->contains & CONTAINS_UNSIZED_ARRAY) {
        error_about(checker, variable->token, CODE_ARRAY_SIZE,
                    "needs a size, or an initializer to take it from");
        return false;
    }
    return true;
}

static Value specialization_constant(Checker *checker, const Variable *variable, Value fallback) {
    const Qualifiers *qualifiers = variable->qualifiers;
    uint32_t id = qualifiers->values[KEY_CONSTANT_ID];
    uint32_t token = qualifiers->tokens[KEY_CONSTANT_ID];
    uint32_t earlier = map_get(&checker->constant_ids, id);
    if (variable->type->kind != TYPE_SCALAR) {
        error_at(checker, token, CODE_LAYOUT, "only a scalar can be a specialization constant");
    } else if (earlier) {
        error_at(checker, token, CODE_OVERLAP, "the constant id %u is already taken", id);
        note_at(checker, earlier, "it is taken here");
    } else {
        map_add(checker->arena, &checker->constant_ids, id, token);
        if (is_specialized(checker->module, fallback))
            report_warning(
                checker->diagnostics, node_span(checker->unit, variable->initializer),
                CODE_NOT_CONSTANT,
                "this default is computed from defaults, and will not follow specialization");
        return constant_parameter(checker->module, id, default_of(checker->module, fallback));
    }
    return 0;
}

static Value make_local(Checker *checker, const Variable *variable) {
    Builder *builder = builder_at(checker, variable->token);
    Value place =
        build_nullary(builder, OP_VARIABLE, variable->type, name_at(checker, variable->token));
    instruction_at(builder, place)->flags =
        variable_flags(variable->precision, variable->qualifiers->traits);
    if (variable->qualifiers->annotations)
        annotate_in_code(checker, place, variable->qualifiers->annotations);
    if (is_unsized_array(variable->type))
        track_array(checker, (ImplicitArray){.function = builder->function,
                                             .function_token = checker->routine->token,
                                             .variable = place,
                                             .token = variable->token});
    return place;
}

static Value make_global(Checker *checker, const Variable *variable, Space space) {
    Global global = {.type = variable->type,
                     .name = name_at(checker, variable->token),
                     .position = checker->tokens[variable->token].position,
                     .space = space,
                     .attributes = attributes_from(variable->qualifiers, variable->precision)};
    global.attributes.traits &= TRAIT_PRECISE | TRAIT_RESTRICT;
    Value place = add_global(checker->module, &global);
    if (is_unsized_array(variable->type))
        track_array(checker, (ImplicitArray){.type = &global_at(checker->module, place)->type,
                                             .token = variable->token});
    return place;
}

static void declare_constant(Checker *checker, Variable *variable) {
    Value value = initial_value(checker, variable);
    bool is_global = is_at_file_scope(checker);
    if (!variable->initializer) {
        error_about(checker, variable->token, CODE_INITIALIZER,
                    "is 'const', and needs an initializer");
    } else if (variable->type->contains & CONTAINS_POINTER) {
        error_at(checker, variable->token, CODE_QUALIFIER, "a reference cannot be 'const'");
        value = 0;
    } else if (value && !is_constant(value) && (is_global || !has(checker, FEATURE_PACK_420))) {
        error_in(checker, variable->initializer, CODE_NOT_CONSTANT,
                 "the initializer of %s 'const' must be a constant expression",
                 is_global ? "a global" : "a");
        HELP(checker, "leave out 'const'");
        value = 0;
    } else if (value && !is_constant(value)) {
        Value place = make_local(checker, variable);
        build_store(&checker->builder, place, value);
        value = place;
    } else if (value && has_key(variable->qualifiers, KEY_CONSTANT_ID)) {
        value = specialization_constant(checker, variable, value);
    }
    if (!is_global && variable->qualifiers->annotations && is_constant(value))
        error_at(checker, variable->token, CODE_QUALIFIER, "a constant cannot be decorated");
    if (is_constant(value))
        VECTOR_PUSH(checker->arena, &checker->module->named_constants,
                    (NamedConstant){name_at(checker, variable->token), value});
    declare_variable(checker, variable, value);
}

static void initialize(Checker *checker, const Variable *variable, Value place, Value value) {
    if (is_at_file_scope(checker) && is_constant(value)) {
        global_at(checker->module, place)->initializer = value;
        return;
    }
    if (is_at_file_scope(checker))
        require(checker, FEATURE_LATE_GLOBAL_INITIALIZERS, variable->token,
                "a global's initializer that is not constant");
    build_store(&checker->builder, place, value);
}

// Gives a size to an array that was declared without one in the same scope.
static bool redeclare_array(Checker *checker, Variable *variable) {
    const Symbol *earlier = find_symbol(checker, name_at(checker, variable->token));
    if (!earlier || earlier->kind != SYMBOL_VALUE ||
        earlier->binding.depth != checker->scopes.depth ||
        variable->qualifiers->marks & MARK_CONST || variable->type->kind != TYPE_ARRAY)
        return false;
    const Type *type = type_of(&checker->builder, earlier->value);
    bool is_global = value_kind(earlier->value) == VALUE_GLOBAL;
    if (!is_unsized_array(type) || type->element != variable->type->element ||
        (is_global && (global_at(checker->module, earlier->value)->space == SPACE_PRIVATE) !=
                          !variable->qualifiers->storage))
        return false;
    if (variable->initializer && variable->qualifiers->storage)
        return false;
    Value value = initial_value(checker, variable);
    if (variable->type != ERROR_TYPE)
        resize_array(checker, earlier->value, variable->type, variable->token);
    if (value)
        initialize(checker, variable, earlier->value, value);
    return true;
}

static void declare_plain(Checker *checker, Variable *variable) {
    Value value = initial_value(checker, variable);
    if (!check_sizes(checker, variable)) {
        declare_variable(checker, variable, 0);
        return;
    }
    bool is_global = is_at_file_scope(checker);
    Value place =
        is_global ? make_global(checker, variable, SPACE_PRIVATE) : make_local(checker, variable);
    if (value)
        initialize(checker, variable, place, value);
    declare_variable(checker, variable, place);
}

static Value uniform_initializer(Checker *checker, Variable *variable) {
    if (!require(checker, FEATURE_UNIFORM_INITIALIZERS, variable->token, "a uniform's initializer"))
        return 0;
    Value value = initial_value(checker, variable);
    if (!value || is_known(checker->module, value))
        return value;
    error_in(checker, variable->initializer, CODE_NOT_CONSTANT,
             "the initializer of a uniform must be a constant expression");
    return 0;
}

static void declare_stored(Checker *checker, Variable *variable) {
    Qualifiers *qualifiers = variable->qualifiers;
    const Node *initializer = node_at(checker, variable->initializer);
    Value initial = 0;
    if (qualifiers->storage == STORAGE_SHARED && initializer->kind == NODE_BRACES &&
        !initializer->a)
        initial = initial_value(checker, variable);
    else if (variable->initializer && qualifiers->storage == STORAGE_UNIFORM)
        initial = uniform_initializer(checker, variable);
    else if (variable->initializer)
        error_in(checker, variable->initializer, CODE_INITIALIZER,
                 "'%s' variables cannot have an initializer", STORAGES[qualifiers->storage].name);
    Value place = declare_interface(checker, qualifiers, variable->type, variable->token,
                                    name_at(checker, variable->token));
    if (place) {
        global_at(checker->module, place)->attributes.precision = (uint8_t)variable->precision;
        global_at(checker->module, place)->initializer = initial;
    }
    declare_variable(checker, variable, place);
}

static bool check_unstored_type(Checker *checker, const Variable *variable) {
    if (variable->qualifiers->traits & TRAITS_MEMORY &&
        without_arrays(variable->type)->kind != TYPE_POINTER)
        allow_only(checker, variable->qualifiers, 0, TRAIT_PRECISE, UINT32_MAX,
                   "a variable that is not a reference");
    if (variable->type->contains & CONTAINS_RESOURCE) {
        error_at(checker, variable->token, CODE_INVALID_TYPE,
                 "'%s' can only be the type of a 'uniform' or a parameter",
                 type_name(checker, variable->type));
        return false;
    }
    return check_arithmetic(checker, variable->type, variable->token);
}

// Such a variable is a new one, even with the name of a built-in.
static bool is_spelt_in_spirv(const Checker *checker, const Qualifiers *qualifiers) {
    return find_annotation(checker->module, qualifiers->annotations, ANNOTATION_INTRINSIC);
}

static void check_declarator(Checker *checker, Variable variable) {
    Qualifiers *qualifiers = variable.qualifiers;
    if (!check_is_storable(checker, variable.type, variable.token) ||
        (!qualifiers->storage && !check_unstored_type(checker, &variable))) {
        if (variable.initializer)
            check_initializer(checker, variable.initializer, ERROR_TYPE);
        declare_variable(checker, &variable, 0);
    } else if (BUILT_IN_VARIABLES[word_at(checker, variable.token)->variable].feature ==
                   FEATURE_OPACITY_MODE &&
               has(checker, FEATURE_OPACITY_MODE)) {
        bool is_plain = qualifiers->marks == MARK_CONST && qualifiers->nodes.count == 1;
        redeclare_opacity_mode(checker, variable.token,
                               is_plain ? initial_value(checker, &variable) : 0);
    } else if (word_at(checker, variable.token)->variable && is_at_file_scope(checker) &&
               !variable.initializer && !is_spelt_in_spirv(checker, qualifiers)) {
        redeclare_built_in(checker, qualifiers, variable.type, variable.token);
    } else if (redeclare_array(checker, &variable)) {
        return;
    } else if (qualifiers->storage) {
        declare_stored(checker, &variable);
    } else if (qualifiers->marks & MARK_CONST) {
        declare_constant(checker, &variable);
    } else {
        declare_plain(checker, &variable);
    }
}

// 'invariant gl_Position;' and 'precise x;'
static void qualify_earlier(Checker *checker, const Qualifiers *qualifiers, uint32_t token) {
    Symbol *symbol = resolve_name(checker, token, "variable");
    if (!symbol)
        return;
    if (symbol->kind > SYMBOL_MEMBER || !is_place(checker->builder.function, symbol->value)) {
        report_misused_name(checker, token, symbol, "variable");
        return;
    }
    bool is_global = value_kind(symbol->value) == VALUE_GLOBAL;
    Space space = is_global ? global_at(checker->module, symbol->value)->space : SPACE_FUNCTION;
    bool may_be_invariant =
        space == SPACE_OUTPUT || (space == SPACE_INPUT && inputs_may_be_invariant(checker));
    if (qualifiers->traits & TRAIT_INVARIANT && (!may_be_invariant || !is_at_file_scope(checker)))
        error_at(checker, token, CODE_QUALIFIER,
                 "only an output can be made 'invariant', and only at file scope");
    else if (qualifiers->traits & TRAIT_INVARIANT && symbol->is_used)
        error_about(checker, token, CODE_QUALIFIER, "cannot be made 'invariant' after it is used");
    else if (is_global)
        declared_attributes(checker, symbol)->traits |= qualifiers->traits;
    else
        instruction_at(&checker->builder, symbol->value)->flags |= FLAG_PRECISE;
}

// 'layout(constant_id = 3) gl_MaxClipDistances;'
static void specialize_built_in(Checker *checker, Qualifiers *qualifiers, uint32_t token) {
    Symbol *symbol = resolve_name(checker, token, "constant");
    if (!symbol)
        return;
    if (!is_known(checker->module, symbol->value) || symbol->is_used) {
        error_at(checker, token, CODE_LAYOUT,
                 "only a built-in constant that has not been used yet can be given an id");
        return;
    }
    Variable constant = {.qualifiers = qualifiers,
                         .type = type_of(&checker->builder, symbol->value)};
    Value value = specialization_constant(checker, &constant, symbol->value);
    if (value) {
        symbol->value = value;
        VECTOR_PUSH(checker->arena, &checker->module->named_constants,
                    (NamedConstant){name_at(checker, token), value});
    }
}

static void check_typeless_declaration(Checker *checker, Qualifiers *qualifiers,
                                       NodeList declarators) {
    if (declarators.count == 0 && qualifiers->marks & MARK_MODE) {
        declare_intrinsic_modes(checker, qualifiers);
        return;
    }
    if (declarators.count == 0) {
        check_default_declaration(checker, qualifiers);
        return;
    }
    uint32_t first = node_at(checker, declarators.items[0])->token;
    if (has_key(qualifiers, KEY_REFERENCE) && qualifiers->storage == STORAGE_BUFFER &&
        declarators.count == 1) {
        declare_reference_ahead(checker, first);
        return;
    }
    if (qualifiers->keys == BIT64(KEY_CONSTANT_ID) && qualifiers->nodes.count == 1 &&
        declarators.count == 1 && word_at(checker, first)->variable) {
        specialize_built_in(checker, qualifiers, first);
        return;
    }
    if (qualifiers->storage || qualifiers->keys || qualifiers->annotations || qualifiers->marks ||
        qualifiers->precision ||
        qualifiers->traits & ~(uint32_t)(TRAIT_INVARIANT | TRAIT_PRECISE)) {
        error_at(checker, first, CODE_QUALIFIER, "a type is missing before '%s'",
                 text_at(checker, first));
        if (find_symbol(checker, name_at(checker, first)))
            HELP(checker, "only 'invariant' and 'precise' can be added to a variable later");
        name_entry(checker->names, name_at(checker, first))->is_excused = true;
        return;
    }
    for (uint32_t i = 0; i < declarators.count; i++)
        qualify_earlier(checker, qualifiers, node_at(checker, declarators.items[i])->token);
}

static bool is_built_in_redeclaration(const Checker *checker, NodeList declarators) {
    return declarators.count &&
           word_at(checker, node_at(checker, declarators.items[0])->token)->variable;
}

// It is an input, but is redeclared with no storage qualifier.
static bool is_last_frag_data(const Checker *checker, NodeList declarators) {
    const Word *word = word_at(checker, node_at(checker, declarators.items[0])->token);
    return BUILT_IN_VARIABLES[word->variable].built_in == BUILT_IN_LAST_FRAG_DATA;
}

static void check_variable_qualifiers(Checker *checker, Qualifiers *qualifiers,
                                      NodeList declarators) {
    bool is_constant_global = is_at_file_scope(checker) && qualifiers->marks & MARK_CONST;
    if (is_at_file_scope(checker) && !qualifiers->storage && declarators.count &&
        is_last_frag_data(checker, declarators))
        qualifiers->storage = STORAGE_IN;
    if (qualifiers->storage && is_at_file_scope(checker)) {
        if (!check_storage(checker, qualifiers,
                           is_built_in_redeclaration(checker, declarators) &&
                                   !is_spelt_in_spirv(checker, qualifiers)
                               ? ON_BUILT_IN
                               : ON_VARIABLE))
            qualifiers->storage = STORAGE_NONE;
    } else if (qualifiers->nodes.count) {
        const char *what = is_constant_global          ? "a constant"
                           : is_at_file_scope(checker) ? "a plain global variable"
                                                       : "a local variable";
        allow_only(checker, qualifiers, 0, TRAIT_PRECISE | TRAITS_MEMORY,
                   qualifiers->marks & MARK_CONST ? MARK_CONST : MARK_NONUNIFORM, what);
        qualifiers->storage = STORAGE_NONE;
        allow_layouts(checker, qualifiers, ON_VARIABLE, is_constant_global ? FOR_CONST : 0, what);
    }
}

NO_INLINE void check_declaration(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    const Node *full_type = node_at(checker, node->a);
    NodeList declarators = list_at(checker, node->b);
    Qualifiers qualifiers;
    read_qualifiers(checker, full_type, &qualifiers);
    if (qualifiers.marks & MARK_SUBROUTINE) {
        declare_subroutine_uniforms(checker, node, &qualifiers);
        return;
    }
    if (!full_type->b) {
        check_typeless_declaration(checker, &qualifiers, declarators);
        return;
    }
    if (node_at(checker, full_type->b)->kind == NODE_BLOCK) {
        check_block(checker, node, &qualifiers);
        return;
    }
    check_variable_qualifiers(checker, &qualifiers, declarators);
    const Type *type = qualifiers.storage == STORAGE_UNIFORM
                           ? resolve_type(checker, full_type->b)
                           : resolve_value_type(checker, &qualifiers, full_type->b);
    if (declarators.count == 0 && is_unsized_array(type) && checker->language.is_es)
        error_in(checker, full_type->b, CODE_ARRAY_SIZE,
                 "an array without a size needs a name and an initializer");
    Precision precision = settle_precision(checker, &qualifiers, type);
    if (qualifiers.storage == STORAGE_UNIFORM && without_arrays(type)->kind == TYPE_COUNTER)
        begin_counters(checker, &qualifiers);
    for (uint32_t i = 0; i < declarators.count; i++) {
        const Node *declarator = node_at(checker, declarators.items[i]);
        const Type *whole = declarator_type(checker, type, declarator);
        if (UNLIKELY(checker->has_geometry4) &&
            check_geometry4_declarator(checker, &qualifiers, whole, declarator))
            continue;
        check_declarator(
            checker, (Variable){&qualifiers, whole, precision, declarator->token, declarator->b});
    }
}
