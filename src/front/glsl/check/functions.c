// Declarations and definitions of functions, and the calls among them.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

static Passing parameter_passing(const Routine *routine, const Qualifiers *qualifiers,
                                 const Type *type) {
    if (without_arrays(type)->kind == TYPE_INTRINSIC && !routine->intrinsic)
        return PASS_PLACE;
    if (type->contains & CONTAINS_OPAQUE || qualifiers->marks & MARK_BY_REFERENCE)
        return PASS_PLACE;
    return qualifiers->storage == STORAGE_OUT      ? PASS_OUT
           : qualifiers->storage == STORAGE_IN_OUT ? PASS_IN_OUT
                                                   : PASS_IN;
}

static bool check_parameter_type(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                                 uint32_t token) {
    const Type *inner = without_arrays(type);
    bool is_output = qualifiers->storage == STORAGE_OUT || qualifiers->storage == STORAGE_IN_OUT;
    bool has_memory = inner->kind == TYPE_POINTER || inner->kind == TYPE_TENSOR ||
                      (inner->kind == TYPE_IMAGE && inner->image.usage == IMAGE_STORAGE);
    if (!check_is_storable(checker, type, token))
        return false;
    if (type->contains & CONTAINS_UNSIZED_ARRAY)
        error_at(checker, token, CODE_ARRAY_SIZE, "an array that is a parameter needs a size");
    else if (inner->kind == TYPE_BUFFER)
        error_at(checker, token, CODE_INVALID_TYPE, "only a member of a heap can be a buffer");
    else if (is_output && qualifiers->marks & MARK_CONST)
        error_at(checker, token, CODE_QUALIFIER, "an output parameter cannot be 'const'");
    else if (is_output && type->contains & CONTAINS_RESOURCE)
        error_at(checker, token, CODE_QUALIFIER, "'%s' cannot be an output parameter",
                 type_name(checker, type));
    else if (qualifiers->traits & TRAITS_MEMORY && !has_memory)
        error_at(checker, token, CODE_QUALIFIER,
                 "a parameter of type '%s' takes no memory qualifiers", type_name(checker, type));
    else
        return check_arithmetic(checker, type, token);
    return false;
}

// Returns false for the 'void' of 'f(void)'.
static bool read_parameter(Checker *checker, const Node *node, Routine *routine, bool is_alone) {
    const Node *full_type = node_at(checker, node->a);
    const Node *declarator = node->b ? node_at(checker, list_at(checker, node->b).items[0]) : NULL;
    Qualifiers qualifiers;
    read_qualifiers(checker, full_type, &qualifiers);
    allow_only(checker, &qualifiers, BIT(STORAGE_IN) | BIT(STORAGE_OUT) | BIT(STORAGE_IN_OUT),
               TRAITS_MEMORY | TRAIT_PRECISE,
               MARK_CONST | MARK_NONUNIFORM | MARK_LITERAL | MARK_BY_REFERENCE, "a parameter");
    allow_layouts(checker, &qualifiers, 0, 0, "a parameter");
    if (qualifiers.is_old_varying)
        error_at(checker, qualifiers.token, CODE_QUALIFIER,
                 "a parameter cannot be 'attribute' or 'varying'");
    const Type *type = resolve_value_type(checker, &qualifiers, full_type->b);
    if (type == VOID_TYPE && is_alone && !declarator && !qualifiers.nodes.count)
        return false;
    Precision precision = settle_precision(checker, &qualifiers, type);
    uint32_t token = declarator ? declarator->token : node->token;
    if (declarator)
        type = declarator_type(checker, type, declarator);
    if (declarator && declarator->b)
        error_in(checker, declarator->b, CODE_INITIALIZER,
                 "a parameter cannot have a default value");

    uint32_t index = routine->count;
    routine->types[index] =
        check_parameter_type(checker, &qualifiers, type, token) ? type : ERROR_TYPE;
    routine->passing[index] = (uint8_t)parameter_passing(routine, &qualifiers, type);
    routine->parameters[index] = (ParameterInfo){token,
                                                 declarator ? name_at(checker, token) : 0,
                                                 qualifiers.traits,
                                                 qualifiers.marks,
                                                 (uint8_t)precision,
                                                 qualifiers.annotations};
    return true;
}

static void read_result(Checker *checker, const Node *full_type, Routine *routine,
                        Qualifiers *qualifiers) {
    read_qualifiers(checker, full_type, qualifiers);
    allow_only(checker, qualifiers, 0, TRAIT_PRECISE,
               MARK_NONUNIFORM | MARK_INTRINSIC | MARK_SUBROUTINE, "a function's result");
    allow_layouts(checker, qualifiers, 0, 0, "a function's result");
    const Type *type = resolve_value_type(checker, qualifiers, full_type->b);
    if (type->contains & (CONTAINS_UNSIZED_ARRAY | CONTAINS_OPAQUE)) {
        error_in(checker, full_type->b, CODE_FUNCTION, "a function cannot return '%s'",
                 type_name(checker, type));
        type = ERROR_TYPE;
    }
    if (type->kind == TYPE_ARRAY || (type->contains & CONTAINS_ARRAY && checker->language.is_es))
        require(checker, FEATURE_ARRAY_VALUES, routine->token, "returning an array");
    routine->result = check_arithmetic(checker, type, routine->token) ? type : ERROR_TYPE;
    routine->precision = (uint8_t)settle_precision(checker, qualifiers, type);
    routine->is_precise = qualifiers->traits & TRAIT_PRECISE;
    routine->is_subroutine = qualifiers->marks & MARK_SUBROUTINE;
    routine->intrinsic = qualifiers->instruction;
    routine->annotations = qualifiers->annotations;
}

NO_INLINE static Routine read_prototype(Checker *checker, const Node *prototype) {
    enum {
        MOST_PARAMETERS = 255
    };
    NodeList parameters = list_at(checker, prototype->b);
    if (parameters.count > MOST_PARAMETERS)
        report_fatal(checker->diagnostics, token_span(checker->unit, prototype->token), CODE_LIMIT,
                     "a function may have %d parameters at most", MOST_PARAMETERS);
    Routine routine = {.token = prototype->token,
                       .types = arena_array(checker->arena, parameters.count, sizeof(const Type *)),
                       .passing = arena_array(checker->arena, parameters.count, 1),
                       .parameters =
                           arena_array(checker->arena, parameters.count, sizeof(ParameterInfo))};
    Qualifiers qualifiers;
    read_result(checker, node_at(checker, prototype->a), &routine, &qualifiers);
    for (uint32_t i = 0; i < parameters.count; i++)
        routine.count += read_parameter(checker, node_at(checker, parameters.items[i]), &routine,
                                        parameters.count == 1);
    settle_intrinsic_parameters(checker, &routine);
    return routine;
}

bool have_same_parameters(const Routine *a, const Routine *b) {
    for (uint32_t i = 0; i < a->count && a->count == b->count; i++) {
        if (a->types[i] != b->types[i])
            return false;
    }
    return a->count == b->count;
}

void check_agreement(Checker *checker, const Routine *earlier, const Routine *routine) {
    bool keeps_precision = !checker->language.is_es || earlier->precision == routine->precision;
    const char *difference =
        earlier->result != routine->result || !keeps_precision ? "result" : NULL;
    for (uint32_t i = 0; i < routine->count; i++) {
        if (earlier->passing[i] != routine->passing[i] ||
            (earlier->parameters[i].marks ^ routine->parameters[i].marks) & MARK_CONST ||
            earlier->parameters[i].precision != routine->parameters[i].precision)
            difference = "qualifier on a parameter";
    }
    if (difference && earlier->result != ERROR_TYPE && routine->result != ERROR_TYPE) {
        error_at(checker, routine->token, CODE_FUNCTION, "'%s' was declared with another %s",
                 text_at(checker, routine->token), difference);
        note_at(checker, earlier->token, "it was declared here");
    }
}

Routine *add_routine(Checker *checker, const Routine *model) {
    Routine *routine = arena_copy(checker->arena, model, sizeof *model);
    const Token *name = &checker->tokens[model->token];
    routine->function = add_function(checker->module, name->name, model->result, name->position);
    VECTOR_PUSH(checker->arena, &checker->routines, routine);
    return routine;
}

bool is_always_built_in(const Checker *checker, const Word *word) {
    for (uint32_t i = 0; i < word->function_count; i++) {
        const BuiltInFunction *function = &BUILT_IN_FUNCTIONS[word->function + i];
        if (in_stage(checker, function->stages) &&
            has_core_feature(&checker->language, function->feature))
            return true;
    }
    return false;
}

void note_passing(Symbol *symbol, const Routine *routine) {
    for (uint32_t i = 0; i < routine->count; i++) {
        *(routine->passing[i] == PASS_IN ? &symbol->value_arguments : &symbol->place_arguments) |=
            BIT(min_u32(i, 31));
        symbol->has_faulty_overload |= routine->types[i] == ERROR_TYPE;
    }
}

static bool repeats_built_in(Checker *checker, const Routine *routine) {
    const Word *word = word_at(checker, routine->token);
    overloads_begin(&checker->overloads, routine->types, routine->count);
    for (uint32_t i = 0; i < word->function_count; i++) {
        const BuiltInFunction *function = &BUILT_IN_FUNCTIONS[word->function + i];
        if (in_stage(checker, function->stages) && has(checker, function->feature) &&
            signature_fits_exactly(&checker->overloads, &function->signature, BUILT_IN_PATTERNS,
                                   &(Match){0}))
            return true;
    }
    return false;
}

// Returns the function that a prototype declares, which an earlier one may have too.
static Routine *declare_routine(Checker *checker, const Routine *model) {
    if (under(checker, FROM_ES_300) && is_always_built_in(checker, word_at(checker, model->token)))
        error_at(checker, model->token, CODE_REDECLARED,
                 "in GLSL ES, a built-in function cannot be redeclared or overloaded");
    else if (checker->language.is_es && repeats_built_in(checker, model))
        error_at(checker, model->token, CODE_REDECLARED,
                 "in GLSL ES, a built-in function cannot be redeclared");
    enum {
        MOST_OVERLOADS = 4096 // each of which every call looks at
    };
    Symbol *symbol = declare_function(checker, model->token);
    Routine **link = &symbol->overloads;
    for (uint32_t count = 1; *link; link = &(*link)->next_overload, count++) {
        if (have_same_parameters(*link, model)) {
            check_agreement(checker, *link, model);
            return *link;
        }
        if (count == MOST_OVERLOADS)
            report_fatal(checker->diagnostics, token_span(checker->unit, model->token), CODE_LIMIT,
                         "a function may have %d overloads at most", MOST_OVERLOADS);
    }
    *link = add_routine(checker, model);
    note_passing(symbol, model);
    return *link;
}

static void declare_parameters(Checker *checker, const Routine *routine) {
    for (uint32_t i = 0; i < routine->count; i++) {
        const ParameterInfo *parameter = &routine->parameters[i];
        Op op = routine->passing[i] != PASS_IN  ? OP_PLACE_PARAMETER
                : parameter->marks & MARK_CONST ? OP_PARAMETER
                                                : OP_COPY_PARAMETER;
        Builder *builder = builder_at(checker, parameter->token);
        Value value = build_nullary(builder, op, routine->types[i], parameter->name);
        instruction_at(builder, value)->flags =
            variable_flags(parameter->precision, parameter->traits) |
            (routine->passing[i] == PASS_OUT ? FLAG_OUTPUT_ONLY : 0);
        if (!parameter->name)
            continue;
        Symbol *symbol = declare(checker, parameter->token,
                                 routine->types[i] == ERROR_TYPE ? SYMBOL_FAULTY : SYMBOL_VALUE);
        symbol->value = value;
        symbol->marks = parameter->marks;
        symbol->referent_traits = parameter->traits & TRAITS_MEMORY;
        symbol->precision = parameter->precision;
        symbol->traits = routine->types[i]->contains & CONTAINS_RESOURCE ? parameter->traits : 0;
    }
}

// `node_count` is how many nodes the body has, which is about how many instructions it makes.
static void define_routine(Checker *checker, Routine *routine, const Node *body,
                           uint32_t node_count) {
    Function *function = function_at(checker->module, routine->function);
    Function *outer = checker->builder.function;
    function->result_flags = routine->precision | (routine->is_precise ? FLAG_PRECISE : 0);
    function->parameter_count = routine->count;
    routine->is_defined = true;
    checker->routine = routine;
    checker->has_returned = false;
    builder_begin(&checker->builder, function, node_count + routine->count + 4);
    enter_scope(checker);
    declare_parameters(checker, routine);
    annotate_in_code(checker, 0, routine->annotations);
    for (uint32_t i = 0; i < routine->count; i++)
        annotate_in_code(checker, i + 1, routine->parameters[i].annotations);
    if (routine == checker->main)
        checker->initializer_gap = build_control(&checker->builder, OP_NOP, 0, 0);
    bool hides_parameters = checker->language.version == 100; // whose body is a scope of its own
    if (hides_parameters)
        enter_scope(checker);
    check_statements(checker, list_at(checker, body->a));
    if (hides_parameters)
        leave_scope(checker);
    leave_scope(checker);
    if (routine->result != VOID_TYPE && routine->result != ERROR_TYPE && !checker->has_returned) {
        error_at(checker, routine->token, CODE_FUNCTION, "'%s' never returns its '%s'",
                 text_at(checker, routine->token), type_name(checker, routine->result));
        HELP(checker, "end it with 'return' and the value, or declare it 'void'");
    }
    checker->routine = &checker->initializer;
    checker->builder.function = outer;
}

Value check_function(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    Routine model = read_prototype(checker, node_at(checker, node->a));
    bool is_main = word_at(checker, node->token)->special == SPECIAL_MAIN;
    if (is_main && (model.count || (model.result != VOID_TYPE && model.result != ERROR_TYPE))) {
        error_at(checker, node->token, CODE_ENTRY_POINT, "'main' must be 'void main()'");
        HELP(checker, "its inputs and results are global 'in' and 'out' variables");
        model.result = ERROR_TYPE;
    }
    NodeList qualifiers = list_at(checker, node_at(checker, node_at(checker, node->a)->a)->a);
    if (model.is_subroutine && !lists_subroutine_types(checker, qualifiers)) {
        declare_subroutine_type(checker, &model, node->b);
        return 0;
    }
    Routine *routine = declare_routine(checker, &model);
    if (model.is_subroutine)
        define_subroutine(checker, routine, qualifiers, node->b);
    if (checker->subroutines)
        check_is_not_overloaded(checker, node->token);
    if (!node->b) {
        if (routine->has_prototype && checker->language.version == 100)
            error_at(checker, node->token, CODE_REDECLARED,
                     "in GLSL ES 1.00, a function has only one prototype");
        routine->has_prototype = true;
        return routine->function;
    }
    if (routine->is_defined || routine->intrinsic) {
        error_about(checker, node->token, CODE_REDECLARED, "is already defined");
        note_at(checker, routine->token, "it was defined here");
        routine = add_routine(checker, &model);
    }
    // The names of the parameters are those of the definition.
    routine->token = model.token;
    routine->parameters = model.parameters;
    routine->is_precise |= model.is_precise;
    if (model.annotations)
        routine->annotations = model.annotations;
    if (is_main)
        checker->main = routine;
    define_routine(checker, routine, node_at(checker, node->b), node->b - node->a);
    return routine->function;
}
