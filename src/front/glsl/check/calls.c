// Calls: their arguments, the choice of an overload, and calls of the user's functions.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/help.h"
#include "front/glsl/check/opengl/opengl.h"
#include "front/mend.h"

// Ids of overloads from here up are the user's, counted along the symbol's list.
static const uint32_t FIRST_ROUTINE_ID = BIT(16);

// What a name can call.
typedef struct Callee {
    const Symbol *symbol; // or NULL
    const Word *word;
} Callee;

static bool mask_has(uint32_t mask, uint32_t index) {
    return mask >> min_u32(index, 31) & 1;
}

// Only built-in functions that check their own arguments take strings and functions.
static Operand check_argument(Checker *checker, NodeId id, bool is_variadic) {
    const Node *node = node_at(checker, id);
    if (is_variadic && node->kind == NODE_STRING)
        return string_operand(checker, id);
    const Symbol *symbol = is_variadic && node->kind == NODE_NAME
                               ? find_symbol(checker, name_at(checker, node->token))
                               : NULL;
    if (symbol && symbol->kind == SYMBOL_FUNCTION)
        return (Operand){
            .type = VOID_TYPE, .root = symbol, .value = symbol->overloads->function, .node = id};
    return check_expression(checker, id);
}

// Pushes each argument twice: as a value, read in its turn unless no overload wants that, and
// after all of those as it was written. Returns false if any is faulty.
static bool push_arguments(Checker *checker, NodeList nodes, Callee callee, bool is_variadic) {
    uint32_t by_value =
        callee.word->value_arguments | (callee.symbol ? callee.symbol->value_arguments : 0);
    uint32_t by_place =
        callee.word->place_arguments | (callee.symbol ? callee.symbol->place_arguments : 0);
    uint32_t first = checker->operands.count;
    VECTOR_RESERVE(checker->arena, &checker->operands, (size_t)2 * nodes.count + 1);
    checker->operands.count += 2 * nodes.count;
    bool is_sound = true;
    for (uint32_t i = 0; i < nodes.count; i++) {
        Operand argument = check_argument(checker, nodes.items[i], is_variadic);
        checker->operands.items[first + nodes.count + i] = copy_operand(&argument);
        // What can't be read is left to be reported if the chosen overload does read it.
        if (!mask_has(by_place, i) ||
            (mask_has(by_value, i) && !(argument.traits & TRAIT_WRITE_ONLY)))
            load(checker, &argument);
        checker->operands.items[first + i] = copy_operand(&argument);
        is_sound &= !is_faulty(&argument);
    }
    return is_sound;
}

// Messages

static void append_types(Checker *checker, Text *text, const Type *const *types,
                         const uint8_t *passing, uint32_t count) {
    static const char directions[][7] = {"", "out ", "inout ", ""};
    text_append(text, "(");
    for (uint32_t i = 0; i < min_u32(count, 32); i++)
        text_format(text, "%s%s%s", i ? ", " : "", directions[passing ? passing[i] : 0],
                    type_name(checker, types[i]));
    text_append(text, ")");
}

// The instance of a built-in function that is most like the call, and how many arguments it fits.
static uint32_t nearest_instance(Checker *checker, const Signature *signature, const Type **types,
                                 uint8_t *passing) {
    const Overloads *call = &checker->overloads;
    const Pattern *patterns = BUILT_IN_PATTERNS + signature->patterns + 1;
    Match match = nearest_match(signature, patterns, call->arguments, call->count, 0);
    uint32_t score = signature->count == call->count;
    for (uint32_t i = 0; i < signature->count; i++) {
        const Type *given = i < call->count ? call->arguments[i] : VOID_TYPE;
        if (patterns[i].kind == TYPE_IMAGE) {
            uint64_t shapes = SHAPE_SETS[signature->shapes];
            bool fits = given->kind == TYPE_IMAGE && shapes >> given->image.shape & 1;
            uint64_t usual = shapes & BIT(DIMENSION_2D) ? BIT(DIMENSION_2D) : shapes;
            Image image = {fits ? given->image.shape : (uint8_t)lowest_bit(usual),
                           patterns[i].usage, given->image.format, 0};
            types[i] = image_type(
                checker->module, TYPE_IMAGE,
                patterns[i].scalar == PATTERN_T ? match.scalar : patterns[i].scalar, image);
            score += 4 * fits;
        } else {
            types[i] = pattern_type(checker->module, &patterns[i], &match);
        }
        passing[i] = patterns[i].passing;
        score += 2 * (conversion_rank(&checker->conversions, given, types[i]) != RANK_IMPOSSIBLE) +
                 (given == types[i]);
    }
    return score;
}

// What would make the call fit these parameters, to follow a sentence; or "".
static const char *advise_on_arguments(Checker *checker, const Arguments *arguments,
                                       const Type *const *types, uint32_t count) {
    if (count != arguments->count)
        return format_string(checker->arena, ", which has %u parameter%s", count,
                             count == 1 ? "" : "s");
    for (uint32_t i = 0; i < count; i++) {
        const Type *given = checker->overloads.arguments[i];
        const char *advice =
            conversion_rank(&checker->conversions, given, types[i]) == RANK_IMPOSSIBLE
                ? conversion_advice(checker, arguments->items[i].node, given, types[i])
                : NULL;
        if (advice)
            return format_string(checker->arena, "; for argument %u, %s", i + 1, advice);
    }
    return "";
}

static void help_with_overload(Checker *checker, const Arguments *arguments,
                               const Type *const *types, const uint8_t *passing, uint32_t count) {
    Text text = text_create(checker->arena);
    append_types(checker, &text, types, passing, count);
    HELP(checker, "the nearest is '%s%s'%s", text_at(checker, arguments->name), text_string(&text),
         advise_on_arguments(checker, arguments, types, count));
}

static void help_with_built_in(Checker *checker, const Arguments *arguments, const Word *word) {
    uint32_t best = 0;
    for (uint32_t i = 0; i < word->function_count; i++) {
        const Type *types[MOST_PATTERN_PARAMETERS] = {0};
        uint8_t passing[MOST_PATTERN_PARAMETERS] = {0};
        const Signature *signature = &BUILT_IN_FUNCTIONS[word->function + i].signature;
        uint32_t score = nearest_instance(checker, signature, types, passing) + 1;
        if (score <= best)
            continue;
        best = score;
        help_with_overload(checker, arguments, types, passing, signature->count);
    }
}

COLD static Operand report_no_overload(Checker *checker, const Arguments *arguments, Callee callee,
                                       Resolution resolution) {
    enum {
        MOST_CANDIDATES = 4
    };
    const char *name = text_at(checker, arguments->name);
    Text given = text_create(checker->arena);
    append_types(checker, &given, checker->overloads.arguments, NULL, arguments->count);
    if (resolution == AMBIGUOUS) {
        error_at(checker, arguments->name, CODE_AMBIGUOUS,
                 "more than one '%s' fits %s equally well", name, text_string(&given));
        HELP(checker, "convert the arguments to the types of the one that you mean");
    } else {
        error_at(checker, arguments->name, CODE_NO_OVERLOAD, "no '%s' takes %s", name,
                 text_string(&given));
        const Routine *only = callee.symbol ? callee.symbol->overloads : NULL;
        if (only && !only->next_overload)
            help_with_overload(checker, arguments, only->types, only->passing, only->count);
        help_with_built_in(checker, arguments, callee.word);
        const Type *first = arguments->count ? arguments->items[0].type : VOID_TYPE;
        if (!callee.symbol && first->kind == TYPE_IMAGE && first->image.usage == IMAGE_TEXTURE)
            HELP(checker, "a texture is sampled together with a sampler, as in 'sampler2D(texture, "
                          "sampler)'");
    }
    const Routine *routine = callee.symbol ? callee.symbol->overloads : NULL;
    for (uint32_t shown = 0; routine && shown < MOST_CANDIDATES;
         routine = routine->next_overload, shown++) {
        Text text = text_create(checker->arena);
        text_append(&text, "this one takes ");
        append_types(checker, &text, routine->types, routine->passing, routine->count);
        note_at(checker, routine->token, text_string(&text));
    }
    return faulty(arguments->call);
}

// Choosing

static bool is_available(const Checker *checker, const BuiltInFunction *function) {
    return in_stage(checker, function->stages) && has(checker, function->feature);
}

// Offers the built-in overloads: those that this shader has, or else those that it lacks.
static bool offer_built_ins(Checker *checker, const Word *word, bool availability, Match *exact) {
    Overloads *overloads = &checker->overloads;
    uint32_t end = (uint32_t)word->function + word->function_count;
    for (uint32_t id = word->function; id < end; id++) {
        const BuiltInFunction *function = &BUILT_IN_FUNCTIONS[id];
        if (signature_fits_exactly(overloads, &function->signature, BUILT_IN_PATTERNS, exact) &&
            is_available(checker, function) == availability) {
            exact->id = id;
            return true;
        }
    }
    // Without a narrow or wide argument, nothing would choose a narrow or wide overload.
    uint32_t scalars = BIT(SCALAR_BOOL) | BIT(SCALAR_I32) | BIT(SCALAR_U32) | BIT(SCALAR_F32);
    for (uint32_t i = 0; i < overloads->count; i++) {
        if (!scalar_in(overloads->arguments[i]->scalar, scalars | BIT(SCALAR_NONE)))
            scalars = SCALARS_ALL;
    }
    for (uint32_t id = word->function; id < end; id++) {
        const BuiltInFunction *function = &BUILT_IN_FUNCTIONS[id];
        if (function->signature.count == overloads->count &&
            is_available(checker, function) == availability)
            overloads_offer_signature(overloads, id, &function->signature, BUILT_IN_PATTERNS,
                                      scalars);
    }
    return false;
}

static Resolution choose_overload(Checker *checker, const Arguments *arguments, Callee callee,
                                  Match *match) {
    checker->argument_types.count = 0;
    for (uint32_t i = 0; i < arguments->count; i++)
        VECTOR_PUSH(checker->arena, &checker->argument_types, arguments->items[i].type);
    Overloads *overloads = &checker->overloads;
    overloads_begin(overloads, checker->argument_types.items, arguments->count);
    bool is_overloaded =
        callee.symbol && callee.symbol->overloads && callee.symbol->overloads->next_overload;
    overloads->conversions =
        is_overloaded ? conversions_for_overloads(checker) : &checker->conversions;

    const Routine *routine = callee.symbol ? callee.symbol->overloads : NULL;
    for (match->id = FIRST_ROUTINE_ID; routine; routine = routine->next_overload, match->id++) {
        if (routine->count == arguments->count &&
            overloads_offer(overloads, match->id, routine->types, routine->passing))
            return RESOLVED;
    }
    // Before 4.00, no conversion is better than another.
    bool is_torn = overloads->matches.count > 1 && under(checker, UNDER_GL_DRIVER) &&
                   !has(checker, FEATURE_INT_TO_UINT) && !has(checker, FEATURE_DOUBLE);
    if (offer_built_ins(checker, callee.word, true, match))
        return RESOLVED;
    if (is_torn)
        return AMBIGUOUS;
    Resolution resolution = overloads_choose(overloads, match);
    if (resolution != NO_MATCH)
        return resolution;
    // If one that is not available fits, calling it says what it needs.
    bool is_exact = offer_built_ins(checker, callee.word, false, match);
    return is_exact || overloads_choose(overloads, match) != NO_MATCH ? RESOLVED : NO_MATCH;
}

// The user's functions

void record_call(Checker *checker, Routine *callee, uint32_t token) {
    Call *call = NEW(checker->arena, Call);
    *call = (Call){checker->routine->calls, callee, token};
    checker->routine->calls = call;
}

void write_output(Checker *checker, const Operand *argument, Value value) {
    if (type_of(&checker->builder, value) != argument->type)
        value = argument->type->contains & CONTAINS_HANDLE
                    ? build_unary(&checker->builder, OP_HANDLE, argument->type, value)
                    : build_convert(&checker->builder, value, argument->type->scalar);
    store(checker, argument, value);
}

// Whether the callee may work on the argument itself, since it can reach it in no other way.
static bool can_share_place(const Arguments *arguments, const Routine *routine, uint32_t index) {
    enum {
        MOST_COMPARED = 32
    };
    const Operand *argument = &arguments->items[index];
    if (argument->type != routine->types[index] || argument->space != SPACE_FUNCTION ||
        !argument->root || argument->value != argument->root->value ||
        argument->flags & IS_SWIZZLED || arguments->count > MOST_COMPARED)
        return false;
    for (uint32_t i = 0; i < arguments->count; i++) {
        if (i != index && routine->passing[i] != PASS_IN &&
            arguments->items[i].root == argument->root)
            return false;
    }
    return true;
}

static Value pass_output(Checker *checker, const Arguments *arguments, const Routine *routine,
                         uint32_t index) {
    Operand argument = arguments->items[index];
    if (!check_is_writable(checker, &argument))
        return 0;
    if (can_share_place(arguments, routine, index))
        return argument.value;
    Value copy = build_nullary(&checker->builder, OP_VARIABLE, routine->types[index], 0);
    if (routine->passing[index] == PASS_IN_OUT) {
        try_convert(checker, &argument, routine->types[index]);
        build_store(&checker->builder, copy, argument.value);
    }
    return copy;
}

static Value pass_place(Checker *checker, const Operand *argument, const Routine *routine,
                        uint32_t index) {
    uint32_t dropped = argument->traits & ~routine->parameters[index].traits & TRAITS_MEMORY &
                       ~(uint32_t)TRAIT_RESTRICT;
    if (!(argument->flags & IS_PLACE) || argument->flags & IS_SWIZZLED) {
        if (routine->intrinsic && argument->type->contains & CONTAINS_RESOURCE)
            return argument->value;
        error_in(checker, argument->node, CODE_ARGUMENT,
                 "this argument must be a variable, or a part of one");
    } else if (dropped && argument->type->contains & CONTAINS_RESOURCE) {
        error_in(checker, argument->node, CODE_ARGUMENT,
                 "the argument has a memory qualifier that its parameter lacks");
        note_at(checker, routine->parameters[index].token, "the parameter is here");
    }
    return argument->value;
}

static Operand call_routine(Checker *checker, const Arguments *arguments, Routine *routine) {
    Builder *builder = &checker->builder;
    uint32_t first = checker->values.count;
    VECTOR_RESERVE(checker->arena, &checker->values, (size_t)routine->count + 2);
    // A dispatcher takes the subroutine's index first.
    uint32_t extra = arguments->subroutine != 0;
    Value *whole = checker->values.items + first;
    Value *operands = whole + extra;
    whole[1] = arguments->subroutine;
    whole[0] = routine->function;
    for (uint32_t i = 0; i < routine->count; i++) {
        Operand *argument = &arguments->items[i];
        if (UNLIKELY(checker->has_handles))
            check_handle_argument(checker, argument, routine->types[i]);
        if (routine->passing[i] == PASS_IN) {
            try_convert(checker, argument, routine->types[i]);
            operands[i + 1] = argument->value;
            if (routine->parameters[i].marks & MARK_LITERAL &&
                !is_known(checker->module, argument->value))
                error_in(checker, argument->node, CODE_NOT_CONSTANT,
                         "this argument must be constant");
        } else if (routine->passing[i] == PASS_PLACE) {
            operands[i + 1] = pass_place(checker, argument, routine, i);
        } else {
            operands[i + 1] = pass_output(checker, arguments, routine, i);
        }
    }

    Value result;
    if (routine->intrinsic) {
        result = build(builder, OP_INTRINSIC, routine->result, routine->intrinsic - 1, operands + 1,
                       routine->count);
        if (routine->result != VOID_TYPE)
            annotate_in_code(checker, result, routine->annotations);
    } else {
        record_call(checker, routine, arguments->name);
        result = build(builder, OP_CALL, routine->result, 0, whole, routine->count + 1 + extra);
    }
    for (uint32_t i = 0; i < routine->count; i++) {
        bool is_output = routine->passing[i] == PASS_OUT || routine->passing[i] == PASS_IN_OUT;
        if (is_output && operands[i + 1] && operands[i + 1] != arguments->items[i].value)
            write_output(checker, &arguments->items[i], build_load(builder, operands[i + 1]));
    }
    return make_operand(checker, result, arguments->call, routine->precision);
}

static Operand call_chosen(Checker *checker, const Arguments *arguments, Callee callee) {
    Match match = {0};
    Resolution resolution = choose_overload(checker, arguments, callee, &match);
    if (resolution == NO_MATCH && has_long_vector(arguments->items, arguments->count) &&
        match_long_vectors(checker, arguments, callee.word, &match))
        resolution = RESOLVED;
    if (resolution != RESOLVED && callee.symbol && callee.symbol->has_faulty_overload)
        return faulty(arguments->call);
    if (resolution != RESOLVED)
        return report_no_overload(checker, arguments, callee, resolution);
    Routine *routine = NULL;
    for (uint32_t id = FIRST_ROUTINE_ID; callee.symbol && id <= match.id; id++)
        routine = routine ? routine->next_overload : callee.symbol->overloads;
    const Pattern *patterns =
        routine ? NULL : BUILT_IN_PATTERNS + BUILT_IN_FUNCTIONS[match.id].signature.patterns + 1;
    for (uint32_t i = 0; i < arguments->count; i++) {
        if ((routine ? routine->passing[i] : patterns[i].passing) != PASS_IN)
            arguments->items[i] = arguments->items[arguments->count + i];
    }
    return routine ? call_routine(checker, arguments, routine)
                   : call_built_in(checker, arguments, &match);
}

static Operand check_function_call(Checker *checker, NodeId id, uint32_t token) {
    NodeList nodes = list_at(checker, node_at(checker, id)->b);
    Callee callee = {find_symbol(checker, function_name_at(checker, token)),
                     word_at(checker, token)};
    bool is_sound = true;
    if (callee.symbol ? callee.symbol->kind != SYMBOL_FUNCTION : !callee.word->function) {
        callee.symbol = resolve_name(checker, token, "function");
        if (callee.symbol && callee.symbol->kind != SYMBOL_FUNCTION)
            report_misused_name(checker, token, callee.symbol, "function");
        is_sound = callee.symbol && callee.symbol->kind == SYMBOL_FUNCTION;
    }
    if (!is_sound) {
        for (uint32_t i = 0; i < nodes.count; i++)
            check_argument(checker, nodes.items[i], true);
        return faulty(id);
    }

    const BuiltInFunction *built_in = &BUILT_IN_FUNCTIONS[callee.word->function];
    bool is_variadic = built_in->signature.count == ANY_OPERANDS;
    if (is_variadic && callee.symbol) { // the user's function hides it
        callee.word = &WORDS[0];
        is_variadic = false;
    }
    uint32_t first = checker->operands.count;
    Operand result = faulty(id);
    if (is_variadic && built_in->lowering == LOWER_TENSOR_CREATE) {
        result = call_variadic_built_in(checker, &(Arguments){NULL, 0, id, token, 0}, built_in);
    } else if (push_arguments(checker, nodes, callee, is_variadic)) {
        Arguments arguments = {checker->operands.items + first, nodes.count, id, token, 0};
        builder_at(checker, token);
        result = is_variadic ? call_variadic_built_in(checker, &arguments, built_in)
                             : call_chosen(checker, &arguments, callee);
    }
    checker->operands.count = first;
    return result;
}

Operand call_dispatcher(Checker *checker, NodeId id, uint32_t token, const Symbol *type,
                        Value index) {
    NodeList nodes = list_at(checker, node_at(checker, id)->b);
    Callee callee = {type, &WORDS[0]};
    uint32_t first = checker->operands.count;
    Operand result = faulty(id);
    if (push_arguments(checker, nodes, callee, false)) {
        Arguments arguments = {checker->operands.items + first, nodes.count, id, token, index};
        builder_at(checker, token);
        result = call_chosen(checker, &arguments, callee);
    }
    checker->operands.count = first;
    return result;
}

// nonuniformEXT(x) is x, with a warning to whatever it indexes or is.
static Operand check_nonuniform(Checker *checker, NodeId id) {
    NodeList nodes = list_at(checker, node_at(checker, id)->b);
    if (nodes.count != 1)
        return error_in(checker, id, CODE_ARGUMENT, "'nonuniformEXT' takes one argument");
    Operand operand = check_expression(checker, nodes.items[0]);
    if (!is_block(operand.type))
        load(checker, &operand);
    if (!is_faulty(&operand) && value_kind(operand.value) == VALUE_INSTRUCTION) {
        Instruction *instruction = instruction_at(&checker->builder, operand.value);
        if (instruction->op == OP_ELEMENT || instruction->op == OP_COMBINE)
            instruction->flags |= FLAG_NONUNIFORM;
    }
    operand.flags |= IS_NONUNIFORM;
    return operand;
}

NO_INLINE Operand check_call(Checker *checker, NodeId id) {
    NodeId callee = node_at(checker, id)->a;
    const Node *node = node_at(checker, callee);
    if (names_type(checker, callee))
        return check_constructor(checker, id);
    if (checker->subroutines && calls_subroutine_uniform(checker, callee))
        return check_subroutine_call(checker, id);
    if (node->kind == NODE_NAME)
        return check_function_call(checker, id, node->token);
    if (node->kind == NODE_INTRINSIC)
        return check_decorated_value(checker, id);
    if (node->kind == NODE_FIELD)
        return check_method_call(checker, id);
    if (node->kind == NODE_QUALIFIER &&
        keyword_at(checker, node->token)->feature == FEATURE_NONUNIFORM)
        return check_nonuniform(checker, id);
    Operand operand = check_expression(checker, callee);
    if (is_faulty(&operand))
        return faulty(id);
    error_in(checker, callee, CODE_MISUSED_NAME,
             "this is not a function or a type, and cannot be called");
    if (is_numeric(operand.type))
        HELP(checker, "to multiply, write '*' before the '('");
    return faulty(id);
}
