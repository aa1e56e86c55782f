// The state that the files of Kage's checker share.
//
// The checker walks the tree once. For each construct, one function decides whether it is valid,
// what its type is and what IR it becomes. After an error an operand is faulty, and whatever is
// made of it is too, without a word more.
#ifndef SWZ_FRONT_KAGE_CHECK_CHECKER_H
#define SWZ_FRONT_KAGE_CHECK_CHECKER_H

#include "front/kage/literal.h"
#include "front/kage/unit.h"
#include "front/scope.h"
#include "ir/builder.h"

typedef struct KageSymbol KageSymbol;

// Bits of KageOperand.flags.
enum {
    KAGE_IS_CONSTANT = BIT(0), // by Kage's rules, which are narrower than what the builder folds
    KAGE_IS_UNTYPED = BIT(1),  // a constant number, whose type tells only its kind
    KAGE_IS_PLACE = BIT(2),    // it has not been read yet
    KAGE_IS_SWIZZLED = BIT(3), // several components of its place
    KAGE_HAS_REPEATS = BIT(4), // it was swizzled with a component twice
};

// What an expression gives. A constant number stays exact, and has no value, until it is used.
// The results of a call are one operand: a struct if there are several, and void if none.
typedef struct KageOperand {
    const Type *type;
    union {
        const KageExact *exact; // of a constant number
        KageSymbol *root;       // of a place: the variable that it is, or is part of
    };
    Value value;
    NodeId node;
    uint32_t flags;
    uint32_t swizzle;
} KageOperand;

typedef enum KageSymbolKind {
    KAGE_SYMBOL_LOCAL,     // which must be used
    KAGE_SYMBOL_PARAMETER, // or a named result
    KAGE_SYMBOL_INPUT,     // a parameter of 'Fragment' that '=' may not change
    KAGE_SYMBOL_UNIFORM,   // its operand's value is its index in the block
    KAGE_SYMBOL_CONSTANT,
    KAGE_SYMBOL_FUNCTION, // it is the start of a KageFunction
} KageSymbolKind;

struct KageSymbol {
    Binding binding;
    KageOperand operand;
    KageSymbolKind kind;
    uint32_t token;
    uint32_t uses;
};

typedef struct KageCall {
    struct KageCall *next;
    struct KageFunction *callee;
    uint32_t token;
} KageCall;

// A parameter or a result.
typedef struct KageField {
    const Type *type;
    uint32_t token; // of its name, or else of its type
    bool has_name;
} KageField;

typedef VECTOR(KageField) KageFields;

typedef struct KageFunction {
    KageSymbol symbol; // its operand has the function, and the type of a call; at first, no type
    const Node *node;
    KageFields parameters;
    KageFields results;
    bool is_faulty; // its signature could not be parsed
    uint8_t visit;  // for the search for recursion
    KageCall *calls;
} KageFunction;

// The members of the uniform block that come before the shader's own.
typedef enum KageEngineUniform {
    KAGE_DESTINATION_TEXTURE_SIZE,
    KAGE_SOURCE_TEXTURE_SIZES,
    KAGE_DESTINATION_ORIGIN,
    KAGE_DESTINATION_SIZE,
    KAGE_SOURCE_ORIGINS,
    KAGE_SOURCE_SIZES,
    KAGE_PROJECTION,
    KAGE_ENGINE_UNIFORM_COUNT
} KageEngineUniform;

typedef struct KageEngine {
    Type *block_type;
    VECTOR(Member) uniforms;
    Value block;
    Value textures[KAGE_SOURCE_COUNT];
    // These are made when they are first needed.
    Value front_facing;
    Value readers[KAGE_SOURCE_COUNT][2]; // 'imageSrcNAt' and 'imageSrcNUnsafeAt'
} KageEngine;

typedef struct KageChecker {
    const KageUnit *unit;
    Module *module;
    Arena *arena;
    Names *names;
    Diagnostics *diagnostics;
    const Token *tokens;
    Builder builder;
    Scopes scopes;
    KageEngine engine;

    VECTOR(KageFunction *) functions;
    KageFunction *fragment;
    VECTOR(KageLiteral) literals; // by NameEntry.literal, less one
    uint64_t exact_work;          // spent on large constants
    Map type_names;               // from a name, alone and with its block, to its token
    Map unknown_names;            // those that have been reported, each with its function

    // The function that is being checked, if any.
    KageFunction *function;
    U32Vector named_results; // their places
    uint32_t block;          // the token that opens the innermost
    uint32_t loop_depth;
    bool has_returned;

    // Stacks. Whoever pushes also pops.
    VECTOR(KageOperand) operands;
    U32Vector values;
    U32Vector chain;
} KageChecker;

// The tree

static inline const Node *kage_node(const KageChecker *checker, NodeId id) {
    return &checker->unit->ast.nodes.items[id];
}

static inline NodeList kage_list(const KageChecker *checker, uint32_t list) {
    return ast_list(&checker->unit->ast, list);
}

static inline const NameEntry *kage_entry(const KageChecker *checker, uint32_t token) {
    return name_entry(checker->names, checker->tokens[token].name);
}

static inline const KageWord *kage_word(const KageChecker *checker, uint32_t token) {
    return &KAGE_WORDS[kage_entry(checker, token)->word];
}

static inline const char *kage_text(const KageChecker *checker, uint32_t token) {
    return token_text(checker->names, &checker->tokens[token]);
}

// What the name at a token means here, unless that is what the language predeclares.
static inline KageSymbol *kage_find(const KageChecker *checker, uint32_t token) {
    return (KageSymbol *)kage_entry(checker, token)->binding;
}

static inline bool kage_is_blank_name(const KageChecker *checker, NodeId id) {
    const Node *node = kage_node(checker, id);
    return node->kind == KAGE_NODE_NAME &&
           kage_word(checker, node->token)->special == KAGE_SPECIAL_BLANK;
}

// The builder, set to give new instructions the position of a token.
static inline Builder *kage_builder_at(KageChecker *checker, uint32_t token) {
    checker->builder.position = checker->tokens[token].position;
    return &checker->builder;
}

// Operands

static inline KageOperand kage_operand(const Type *type, Value value, NodeId node) {
    return (KageOperand){.type = type, .value = value, .node = node};
}

static inline KageOperand kage_faulty(NodeId node) {
    return kage_operand(ERROR_TYPE, 0, node);
}

static inline bool kage_is_faulty(const KageOperand *operand) {
    return operand->type == ERROR_TYPE;
}

static inline bool kage_is_exact(const KageOperand *operand) {
    return operand->flags & KAGE_IS_CONSTANT && operand->type != BOOL_TYPE;
}

static inline KageOperand kage_number(const Type *type, const KageExact *exact, uint32_t flags,
                                      NodeId node) {
    return (KageOperand){
        .type = type, .exact = exact, .node = node, .flags = KAGE_IS_CONSTANT | flags};
}

static inline KageOperand kage_truth(const KageChecker *checker, bool truth, NodeId node) {
    KageOperand operand = kage_operand(BOOL_TYPE, constant_bool(checker->module, truth), node);
    operand.flags = KAGE_IS_CONSTANT;
    return operand;
}

// A run of KageChecker.operands. The pointer lasts until the next expression is checked.
typedef struct KageOperands {
    KageOperand *items;
    uint32_t count;
    bool has_faulty; // then the count may be wrong too
} KageOperands;

// messages.c

PRINTF_LIKE(4, 5)
void kage_error_at(KageChecker *checker, uint32_t token, Code code, const char *pattern, ...);
// Underlines all of a node, and returns a faulty operand.
PRINTF_LIKE(4, 5)
KageOperand kage_error_in(KageChecker *checker, NodeId node, Code code, const char *pattern, ...);
COLD void kage_note_at(KageChecker *checker, uint32_t token, const char *text);
#define KAGE_HELP(checker, ...) report_help((checker)->diagnostics, __VA_ARGS__)
// The source of a node, or "..." if that is long.
COLD const char *kage_quote(KageChecker *checker, NodeId node);
// "'vec2'", or "the constant 1.5".
COLD const char *kage_describe(KageChecker *checker, const KageOperand *operand);
// "('vec2', 'float')".
COLD const char *kage_describe_all(KageChecker *checker, KageOperands operands);
// "1 value" or "2 values".
COLD const char *kage_count_of(KageChecker *checker, uint32_t count, const char *noun);
// Says how an operand could be made of a type.
COLD const char *kage_conversion_advice(KageChecker *checker, const KageOperand *operand,
                                        const Type *type);
void kage_help_to_convert(KageChecker *checker, const KageOperand *operand, const Type *type);

// symbols.c

// Binds the name at a token, unless it is '_'. After an error, the symbol is made all the same.
void kage_bind(KageChecker *checker, KageSymbol *symbol, uint32_t token);
KageSymbol *kage_declare(KageChecker *checker, uint32_t token, KageSymbolKind kind,
                         KageOperand operand);
// Declares a name for a new OP_VARIABLE or OP_COPY_PARAMETER, and returns that.
Value kage_declare_place(KageChecker *checker, uint32_t token, KageSymbolKind kind, Op op,
                         const Type *type);
// Declares a variable that starts as `initial`, unless the name is '_'.
void kage_declare_local(KageChecker *checker, NodeId name, const Type *type, Value initial);
// Reports the locals that were never used.
void kage_leave_scope(KageChecker *checker);
COLD KageOperand kage_report_undeclared(KageChecker *checker, NodeId name, bool wants_type);

// operands.c

// Reads a place. Anything else stays as it is.
void kage_load(KageChecker *checker, KageOperand *operand);
// Makes a value of a place or a constant. Returns 0 if the operand is faulty, or turns out to be.
Value kage_value(KageChecker *checker, KageOperand *operand);
// Gives an untyped constant the type of a scalar, if it can take that.
void kage_adapt(KageOperand *operand, Scalar scalar);
// Makes a constant number untyped, so that it is judged by its value alone.
void kage_forget_type(KageOperand *operand);
// Makes sure that an operand has a type, or can take it. `purpose` starts the message if not.
bool kage_require_type(KageChecker *checker, KageOperand *operand, const Type *type,
                       const char *purpose);
// That, and then kage_value.
Value kage_convert(KageChecker *checker, KageOperand *operand, const Type *type,
                   const char *purpose);
void kage_store(KageChecker *checker, const KageOperand *place, Value value);

// expressions.c

// Any expression, even a call with no result or with several.
KageOperand kage_check_expression(KageChecker *checker, NodeId id);
// One value, which may still be a place.
KageOperand kage_check_single(KageChecker *checker, NodeId id);
// One value, read.
KageOperand kage_check_value(KageChecker *checker, NodeId id);
// Pushes the values of a list, or the results of the call that is all of it. The caller pops them.
KageOperands kage_push_values(KageChecker *checker, NodeList nodes);

static inline void kage_pop_values(KageChecker *checker, KageOperands operands) {
    checker->operands.count -= operands.count;
}

// constants.c

KageOperand kage_check_number(KageChecker *checker, NodeId id);
// These take constants of the right types.
KageOperand kage_fold_unary(KageChecker *checker, TokenKind token, KageOperand operand, NodeId id);
KageOperand kage_fold_binary(KageChecker *checker, TokenKind token, const KageOperand *left,
                             const KageOperand *right, NodeId id);

// operators.c

KageOperand kage_check_unary(KageChecker *checker, NodeId id);
KageOperand kage_check_binary(KageChecker *checker, NodeId id);
// Any binary operator, on operands that have been read.
KageOperand kage_apply_operator(KageChecker *checker, TokenKind token, KageOperand left,
                                KageOperand right, NodeId id);

// access.c

KageOperand kage_check_selector(KageChecker *checker, NodeId id);
KageOperand kage_check_index(KageChecker *checker, NodeId id);

// types.c

const Type *kage_check_type(KageChecker *checker, NodeId id);
void kage_check_type_declaration(KageChecker *checker, const Node *node);
KageOperand kage_check_array_literal(KageChecker *checker, NodeId id);

// calls.c, built_ins.c and constructors.c

KageOperand kage_check_call(KageChecker *checker, NodeId id);
// `arguments` has nothing faulty.
KageOperand kage_call_built_in(KageChecker *checker, const KageWord *word, KageOperands arguments,
                               NodeId id);
KageOperand kage_construct(KageChecker *checker, const Type *type, KageOperands arguments,
                           NodeId id);
void kage_check_recursion(KageChecker *checker);

// declarations.c and assignments.c

// A GROUP, CONST, VAR or TYPE.
void kage_check_declaration(KageChecker *checker, NodeId id);
void kage_check_definition(KageChecker *checker, const Node *node);
// Reports if the values don't number as the names or targets do, and then returns false.
bool kage_check_counts(KageChecker *checker, uint32_t token, uint32_t wanted, KageOperands values);
void kage_check_assignment(KageChecker *checker, const Node *node);
void kage_check_update(KageChecker *checker, NodeId id);

// statements.c and loops.c

void kage_check_statement(KageChecker *checker, NodeId id);
// The statements of a block, in the scope that is current.
void kage_check_statements(KageChecker *checker, NodeId block);
void kage_check_block(KageChecker *checker, NodeId block);
void kage_check_for(KageChecker *checker, const Node *node);
void kage_check_for_range(KageChecker *checker, const Node *node);

// functions.c

void kage_declare_function(KageChecker *checker, const Node *node);
void kage_check_signature(KageChecker *checker, KageFunction *function);
void kage_check_body(KageChecker *checker, KageFunction *function);
void kage_check_return(KageChecker *checker, const Node *node);

// engine.c and images.c

// Declares the engine's uniforms and textures.
void kage_begin_engine(KageChecker *checker);
// Returns its index in the block.
uint32_t kage_add_uniform(KageChecker *checker, uint32_t token, const Type *type);
Value kage_uniform_place(const KageChecker *checker, Builder *builder, uint32_t index);
Value kage_front_facing(KageChecker *checker);
void kage_check_fragment_signature(KageChecker *checker, const KageFunction *fragment);
// Completes the uniform block, and if there is no error, makes the entry point of the unit's stage.
void kage_finish_engine(KageChecker *checker);

// Divides a size or a position by the size of an image's texture, if the unit is texels.
Value kage_to_unit(const KageChecker *checker, Builder *builder, Value pixels, uint32_t image);
// `position` is the argument, if the function has one.
Value kage_build_image_call(KageChecker *checker, const KageBuiltIn *function, Name name,
                            Value position);

#endif
