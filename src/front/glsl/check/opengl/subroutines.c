// Subroutines. A subroutine uniform holds the index of a function, and a subroutine type becomes
// a dispatcher: a function that takes such an index before the type's own parameters, and calls
// the function that has it.

#include "front/glsl/check/opengl/opengl.h"

enum {
    MOST_SUBROUTINES = 1024
};

typedef struct SubroutineType {
    Symbol *symbol; // whose one overload is the dispatcher
    VECTOR(Routine *) members;
    uint32_t uniform_token; // of its first uniform, or 0
} SubroutineType;

struct Subroutines {
    VECTOR(SubroutineType) types;
    Map type_places; // by the dispatcher: one more than the place in `types`
    VECTOR(Routine *) members;
    Map index_tokens;
};

static Subroutines *subroutines_of(Checker *checker) {
    if (!checker->subroutines)
        checker->subroutines = NEW(checker->arena, Subroutines);
    return checker->subroutines;
}

static SubroutineType *subroutine_type_at(Checker *checker, Value dispatcher) {
    Subroutines *all = checker->subroutines;
    return &all->types.items[map_get(&all->type_places, dispatcher) - 1];
}

// Returns NULL after an error.
static SubroutineType *named_subroutine_type(Checker *checker, uint32_t token) {
    const Symbol *symbol = resolve_name(checker, token, "subroutine type");
    if (symbol && symbol->kind == SYMBOL_SUBROUTINE_TYPE)
        return subroutine_type_at(checker, symbol->overloads->function);
    if (symbol)
        report_misused_name(checker, token, symbol, "subroutine type");
    return NULL;
}

bool lists_subroutine_types(const Checker *checker, NodeList qualifiers) {
    for (uint32_t i = 0; i < qualifiers.count; i++) {
        if (node_at(checker, qualifiers.items[i])->kind == NODE_SUBROUTINE)
            return true;
    }
    return false;
}

// Types

static bool fits_subroutine_type(const Routine *routine, const Routine *type) {
    return routine->result == type->result && have_same_parameters(routine, type) &&
           (!routine->count || memcmp(routine->passing, type->passing, routine->count) == 0);
}

// The dispatcher of the same type in an earlier unit of the stage, or NULL.
static Routine *earlier_dispatcher(const Checker *checker, const Routine *model) {
    const Subroutines *all = checker->earlier_units ? checker->subroutines : NULL;
    for (uint32_t i = 0; all && i < all->types.count; i++) {
        Routine *known = all->types.items[i].symbol->overloads;
        if (name_at(checker, known->token) == name_at(checker, model->token) &&
            fits_subroutine_type(model, known))
            return known;
    }
    return NULL;
}

void declare_subroutine_type(Checker *checker, const Routine *model, bool has_body) {
    if (has_body) {
        error_at(checker, model->token, CODE_FUNCTION, "a subroutine type has no body");
        HELP(checker, "to define a subroutine, name its types: 'subroutine(Type)'");
    }
    Symbol *symbol = declare(checker, model->token, SYMBOL_SUBROUTINE_TYPE);
    note_passing(symbol, model);
    symbol->overloads = earlier_dispatcher(checker, model);
    if (symbol->overloads)
        return;
    Routine *dispatcher = symbol->overloads = add_routine(checker, model);
    dispatcher->is_defined = true;
    function_at(checker->module, dispatcher->function)->is_dispatcher = true;
    Subroutines *all = subroutines_of(checker);
    VECTOR_PUSH(checker->arena, &all->types, (SubroutineType){.symbol = symbol});
    map_add(checker->arena, &all->type_places, dispatcher->function, all->types.count);
}

// Functions

static void join_subroutine_type(Checker *checker, Routine *routine, uint32_t token) {
    SubroutineType *type = named_subroutine_type(checker, token);
    if (!type || (type->members.count && VECTOR_LAST(&type->members) == routine))
        return;
    Routine *dispatcher = type->symbol->overloads;
    if (!fits_subroutine_type(routine, dispatcher)) {
        error_at(checker, routine->token, CODE_FUNCTION,
                 "'%s' must have the parameters and the result of '%s'",
                 text_at(checker, routine->token), text_at(checker, token));
        note_at(checker, dispatcher->token, "that is declared here");
        return;
    }
    VECTOR_PUSH(checker->arena, &type->members, routine);
    Routine *outer = checker->routine;
    checker->routine = dispatcher;
    record_call(checker, routine, routine->token);
    checker->routine = outer;
}

static void read_subroutine_index(Checker *checker, const Routine *routine, const Node *layout) {
    uint32_t index;
    if (!require(checker, FEATURE_UNIFORM_LOCATIONS, layout->token, "a subroutine's index") ||
        !check_known_integer(checker, layout->a, "index", MOST_SUBROUTINES - 1, &index))
        return;
    if (node_at(checker, layout->a)->kind != NODE_NUMBER)
        require(checker, FEATURE_ENHANCED_LAYOUTS, layout->token,
                "a layout's value that is no literal");
    uint32_t earlier =
        map_claim(checker->arena, &checker->subroutines->index_tokens, index, layout->token);
    if (earlier) {
        error_at(checker, layout->token, CODE_OVERLAP, "the index %u is already taken", index);
        note_at(checker, earlier, "it is taken here");
        return;
    }
    Function *function = function_at(checker->module, routine->function);
    function->has_subroutine_index = true;
    function->subroutine_index = (uint16_t)index;
}

void define_subroutine(Checker *checker, Routine *routine, NodeList qualifiers, bool has_body) {
    Subroutines *all = subroutines_of(checker);
    if (!has_body) {
        error_at(checker, node_at(checker, qualifiers.items[0])->token, CODE_FUNCTION,
                 "'subroutine' goes on the definition of a function, and not on a prototype");
        return;
    }
    if (all->members.count == MOST_SUBROUTINES)
        report_fatal(checker->diagnostics, token_span(checker->unit, routine->token), CODE_LIMIT,
                     "a shader may have %d subroutines at most", MOST_SUBROUTINES);
    VECTOR_PUSH(checker->arena, &all->members, routine);
    routine->is_subroutine = true;
    for (uint32_t i = 0; i < qualifiers.count; i++) {
        const Node *node = node_at(checker, qualifiers.items[i]);
        if (node->kind == NODE_SUBROUTINE)
            join_subroutine_type(checker, routine, node->token);
        else if (node->kind == NODE_LAYOUT && node->a &&
                 LAYOUTS[word_at(checker, node->token)->layout].key == KEY_INDEX)
            read_subroutine_index(checker, routine, node);
    }
}

void check_is_not_overloaded(Checker *checker, uint32_t token) {
    const Symbol *symbol = find_symbol(checker, name_at(checker, token));
    if (!symbol || symbol->kind != SYMBOL_FUNCTION || !symbol->overloads->next_overload)
        return;
    for (const Routine *each = symbol->overloads; each; each = each->next_overload) {
        if (each->is_subroutine) {
            error_at(checker, token, CODE_REDECLARED, "a subroutine cannot be overloaded");
            return;
        }
    }
}

// Uniforms

static void declare_subroutine_uniform(Checker *checker, const Qualifiers *qualifiers,
                                       const Node *declarator, const Type *type, Value dispatcher) {
    uint32_t token = declarator->token;
    if (declarator->b)
        error_in(checker, declarator->b, CODE_INITIALIZER,
                 "a subroutine uniform cannot have an initializer");
    if (type->contains & CONTAINS_UNSIZED_ARRAY)
        error_about(checker, token, CODE_ARRAY_SIZE, "needs a size");
    if (!dispatcher || type == ERROR_TYPE || type->contains & CONTAINS_UNSIZED_ARRAY) {
        declare(checker, token, SYMBOL_FAULTY);
        return;
    }
    Global model = {.type = type,
                    .name = name_at(checker, token),
                    .position = checker->tokens[token].position,
                    .space = SPACE_LOOSE_UNIFORM,
                    .attributes = attributes_from(qualifiers, PRECISION_HIGH),
                    .dispatcher = dispatcher};
    Value place = add_global(checker->module, &model);
    claim_slots(checker, global_at(checker->module, place), qualifiers, token);
    declare(checker, token, SYMBOL_SUBROUTINE_UNIFORM)->value = place;
    SubroutineType *known = subroutine_type_at(checker, dispatcher);
    known->uniform_token = known->uniform_token ? known->uniform_token : token;
}

void declare_subroutine_uniforms(Checker *checker, const Node *declaration,
                                 Qualifiers *qualifiers) {
    NodeId written = node_at(checker, declaration->a)->b;
    NodeId base = without_indexes(checker, written);
    const SubroutineType *type = NULL;
    if (qualifiers->storage != STORAGE_UNIFORM || !is_at_file_scope(checker) || !base ||
        node_at(checker, base)->kind != NODE_NAME ||
        lists_subroutine_types(checker, qualifiers->nodes)) {
        error_at(checker, qualifiers->token, CODE_QUALIFIER,
                 "a subroutine variable is declared at file scope, as 'subroutine uniform Type "
                 "name;'");
    } else {
        allow_only(checker, qualifiers, UINT32_MAX, 0, MARK_SUBROUTINE, "a subroutine uniform");
        allow_layouts(checker, qualifiers, ON_VARIABLE, FOR_UNIFORM, "a subroutine uniform");
        type = named_subroutine_type(checker, node_at(checker, base)->token);
    }
    Value dispatcher = type ? type->symbol->overloads->function : 0;
    const Type *element = within_written_arrays(checker, U32_TYPE, written, base);
    NodeList declarators = list_at(checker, declaration->b);
    for (uint32_t i = 0; i < declarators.count; i++) {
        const Node *declarator = node_at(checker, declarators.items[i]);
        declare_subroutine_uniform(checker, qualifiers, declarator,
                                   declarator_type(checker, element, declarator), dispatcher);
    }
}

// Calls

bool calls_subroutine_uniform(Checker *checker, NodeId callee) {
    bool is_method = node_at(checker, callee)->kind == NODE_FIELD;
    NodeId base = without_indexes(checker, is_method ? node_at(checker, callee)->a : callee);
    const Node *node = node_at(checker, base);
    const Symbol *symbol =
        node->kind == NODE_NAME ? find_symbol(checker, name_at(checker, node->token)) : NULL;
    if (!symbol || symbol->kind != SYMBOL_SUBROUTINE_UNIFORM)
        return false;
    checker->subroutine_name = base;
    return !is_method;
}

Operand check_subroutine_call(Checker *checker, NodeId id) {
    uint32_t token = node_at(checker, checker->subroutine_name)->token;
    Operand uniform = check_expression(checker, node_at(checker, id)->a);
    if (is_faulty(&uniform))
        return faulty(id);
    if (uniform.type != U32_TYPE)
        return error_in(checker, uniform.node, CODE_MISUSED_NAME,
                        "this is an array of subroutine uniforms, and needs an index");
    Value dispatcher = global_at(checker->module, uniform.root->value)->dispatcher;
    load(checker, &uniform);
    return call_dispatcher(checker, id, token, subroutine_type_at(checker, dispatcher)->symbol,
                           uniform.value);
}

// Dispatchers

// Each gets the lowest index that is free. Reflection tells them as constants.
static void number_subroutines(Checker *checker) {
    const Subroutines *all = checker->subroutines;
    uint16_t next = 0;
    for (uint32_t i = 0; i < all->members.count; i++) {
        Function *function = function_at(checker->module, all->members.items[i]->function);
        while (map_get(&all->index_tokens, next))
            next++;
        if (!function->has_subroutine_index)
            function->subroutine_index = next++;
        VECTOR_PUSH(checker->arena, &checker->module->overrides,
                    (Override){.name = function->name,
                               .has_default = true,
                               .type = U32_TYPE,
                               .value = constant_u32(checker->module, function->subroutine_index)});
    }
}

// An index that names no function of the type chooses its last.
static void build_dispatcher(Checker *checker, const SubroutineType *type) {
    Module *module = checker->module;
    const Routine *routine = type->symbol->overloads;
    Function *function = function_at(module, routine->function);
    Builder *builder = &(Builder){.module = module, .position = function->position};
    builder_begin(builder, function, routine->count + 3 * type->members.count + 4);
    function->parameter_count = routine->count + 1;
    function->result_flags = routine->precision;
    Value index =
        build_nullary(builder, OP_PARAMETER, U32_TYPE, intern_string(checker->names, "index"));
    Value *operands = NEW_ARRAY(checker->arena, Value, routine->count + 1);
    for (uint32_t i = 0; i < routine->count; i++) {
        Op op = routine->passing[i] == PASS_IN ? OP_PARAMETER : OP_PLACE_PARAMETER;
        operands[i + 1] =
            build_nullary(builder, op, routine->types[i], routine->parameters[i].name);
        instruction_at(builder, operands[i + 1])->flags =
            variable_flags(routine->parameters[i].precision, 0) |
            (routine->passing[i] == PASS_OUT ? FLAG_OUTPUT_ONLY : 0);
    }
    build_control(builder, OP_SWITCH, 0, index);
    for (uint32_t i = 0; i < type->members.count; i++) {
        operands[0] = type->members.items[i]->function;
        build_control(builder, OP_CASE, i + 1 == type->members.count,
                      constant_u32(module, function_at(module, operands[0])->subroutine_index));
        Value result = build(builder, OP_CALL, routine->result, 0, operands, routine->count + 1);
        build_control(builder, OP_RETURN, 0, routine->result == VOID_TYPE ? 0 : result);
    }
    build_control(builder, OP_END, 0, 0);
}

void settle_subroutines(Checker *checker) {
    number_subroutines(checker);
    for (uint32_t i = 0; i < checker->subroutines->types.count; i++) {
        const SubroutineType *type = &checker->subroutines->types.items[i];
        if (type->members.count)
            build_dispatcher(checker, type);
        else if (type->uniform_token && !checker->unit->options.may_be_partial)
            error_at(checker, type->uniform_token, CODE_FUNCTION,
                     "no function has the subroutine type of '%s'",
                     text_at(checker, type->uniform_token));
    }
}
