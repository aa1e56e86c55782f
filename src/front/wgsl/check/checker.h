// The state that the files of WGSL's checker share.
//
// Declarations are checked after those that they mention, each in one walk that validates it,
// builds its IR, and gathers what the analyses need. An operand or a symbol whose type is
// ERROR_TYPE has been reported, and causes no more errors.
#ifndef SWZ_FRONT_WGSL_CHECK_CHECKER_H
#define SWZ_FRONT_WGSL_CHECK_CHECKER_H

#include "front/scope.h"
#include "front/wgsl/check/uniformity.h"
#include "ir/builder.h"
#include "ir/layout.h"

// When an expression is evaluated.
typedef enum Phase {
    PHASE_CONST,
    PHASE_OVERRIDE,
    PHASE_RUN_TIME
} Phase;

static inline Phase later_phase(Phase a, Phase b) {
    return a > b ? a : b;
}

// Bits of WgslOperand.form.
enum {
    WGSL_IS_REFERENCE = BIT(0),
    WGSL_IS_PART = BIT(1),      // as a reference or a pointer, it is to less than its whole root
    WGSL_IS_COMPONENT = BIT(2), // of a vector
};

// What an expression gives. The value of a reference, a pointer, a texture or a sampler is a place.
typedef struct WgslOperand {
    const Type *type;        // of a reference, what it refers to
    struct WgslSymbol *root; // of a reference or a pointer: its variable or parameter
    Value value;
    NodeId node;
    Cause cause; // of a reference or a pointer, that of its address
    uint8_t phase;
    uint8_t form;
    uint8_t space;  // of a reference
    uint8_t access; // of a reference
} WgslOperand;

typedef enum WgslSymbolKind {
    WGSL_SYMBOL_FAULTY, // or not yet checked
    WGSL_SYMBOL_TYPE,
    WGSL_SYMBOL_VALUE,
    WGSL_SYMBOL_FUNCTION,
} WgslSymbolKind;

typedef struct WgslLoop {
    uint32_t exit_frame;
    uint32_t continue_frame;
    uint32_t scope_depth;    // of its body
    uint32_t first_continue; // the token of the first 'continue' so far, or 0
    bool is_in_continuing;
} WgslLoop;

typedef struct WgslSymbol {
    Binding binding;
    uint8_t kind;
    uint8_t accesses; // by the current function, of a module's variable or through a parameter
    uint32_t token;
    WgslOperand operand;                 // what its name stands for; of a type, only that
    struct WgslDeclaration *declaration; // NULL within a function
    const WgslLoop *skipping_loop;       // whose 'continue' can jump past its declaration
    uint32_t viewed_bytes; // of a parameter that points to a buffer: how far its views reach
    TrackedValue tracked;
} WgslSymbol;

// A function's reading or writing of one of the module's variables.
typedef struct WgslAccess {
    struct WgslDeclaration *variable;
    uint8_t accesses;
} WgslAccess;

typedef struct WgslFunction {
    Value value;
    Stage stage; // STAGE_UNKNOWN unless it is an entry point
    bool must_use;
    const Type *result;
    WgslSymbol *parameters;
    uint32_t parameter_count;
    uint32_t barred_by[STAGE_COMPUTE + 1]; // for each stage, a token that it does not allow; or 0
    VECTOR(WgslAccess) accesses;           // its own, and through pointers that it passes
    UniformitySummary uniformity;
} WgslFunction;

// One declaration's mention of another.
typedef struct WgslUse {
    struct WgslDeclaration *declaration;
    uint32_t token;
} WgslUse;

// What stands at module scope.
typedef struct WgslDeclaration {
    WgslSymbol symbol;
    NodeId node;        // with its attributes
    uint32_t first_use; // in WgslChecker.uses
    uint32_t use_count;
    uint32_t order; // in which it is checked
    uint32_t mark;  // for whichever walk is going on
    uint32_t shadows;
    bool is_in_cycle;
    Value global;      // of a variable
    Value initializer; // a function that gives it its value as an entry point starts, or 0
    WgslFunction *function;
    VECTOR(Fault) faults;
} WgslDeclaration;

// The attributes of an input or an output.
typedef struct WgslInterface {
    Attributes attributes; // location, blend source and interpolation
    uint8_t value;         // WgslValueName
    uint8_t depth_mode;    // a Mode, or 0
    uint32_t token;        // of the name, or else of the type
    uint32_t attribute;    // the token of its '@builtin' or '@location', or 0
    const Type *type;
} WgslInterface;

// The entry point whose function is being checked.
typedef struct WgslEntry {
    EntryPoint point;
    bool has_signature; // its function has the parameters and the result
    Value prologue_gap;
    Value inputs[BUILT_IN_COUNT]; // the globals that it has so far
    U32Vector outputs;            // a global for its result, or for each member of that
} WgslEntry;

// A call of which one argument points into a variable of the module.
typedef struct WgslAliasQuestion {
    WgslDeclaration *callee;
    WgslDeclaration *variable;
    NodeId argument;
    uint8_t accesses; // through the parameter
} WgslAliasQuestion;

// The diagnostic rules that can be filtered.
enum {
    RULE_DERIVATIVE_UNIFORMITY,
    RULE_SUBGROUP_UNIFORMITY,
    FILTERED_RULE_COUNT
};

typedef struct WgslFilters {
    uint8_t levels[FILTERED_RULE_COUNT];
} WgslFilters;

typedef struct WgslChecker {
    WgslUnit *unit;
    Module *module;
    Arena *arena;
    Diagnostics *diagnostics;
    const Node *nodes;
    const Token *tokens;
    Builder builder;
    Scopes scopes;
    Map member_index; // see front/members.h
    Overloads overloads;
    Uniformity uniformity;
    uint32_t extensions; // BIT(extension)
    WgslFilters filters;

    WgslDeclaration *declarations; // as the source has them
    uint32_t declaration_count;
    VECTOR(WgslDeclaration *) ordered;
    VECTOR(WgslUse) uses;
    VECTOR(WgslDeclaration *) reached; // by the latest entry point
    uint32_t mark;
    VECTOR(WgslInterface *) interfaces; // of the members of structs, by way of `interface_indexes`
    Map interface_indexes;
    Map result_types;
    Map conversions; // of abstract arrays and structs
    Map settings;    // from a name to one more than the index of the option
    bool *is_setting_used;
    Map override_ids;
    VECTOR(WgslAliasQuestion) alias_questions;

    // Where the walk is.
    WgslDeclaration *declaration;
    WgslFunction *function; // NULL at module scope
    WgslEntry *entry;
    WgslLoop *loop;
    Cause returned; // all that the function returns so far
    uint32_t break_frame;
    uint32_t barred_jumps; // behaviours that a statement may not have here
    Phase unevaluated;     // expressions of this phase and later are skipped by '&&' or '||'
    NodeId site;           // the expression whose operations are being applied
    Phase site_phase;

    // Stacks.
    VECTOR(WgslOperand) operands;
    VECTOR(const Type *) argument_types;
    U32Vector scratch;
} WgslChecker;

// A call of a built-in function, or the use of an operator.
typedef struct WgslCall {
    NodeId node;
    const WgslBuiltInFunction *function;
    WgslOperand *arguments; // converted to the parameters' types
    uint32_t count;
    const Type *result;
    const Pattern *parameters;
    WgslOperand *outcome; // for lowerings that give more than a value
} WgslCall;

static inline const Node *wgsl_node(const WgslChecker *checker, NodeId id) {
    return &checker->nodes[id];
}

static inline NodeList wgsl_list(const WgslChecker *checker, uint32_t list) {
    return ast_list(&checker->unit->ast, list);
}

static inline const char *wgsl_text(const WgslChecker *checker, uint32_t token) {
    return token_text(&checker->module->names, &checker->tokens[token]);
}

static inline Span wgsl_span(const WgslChecker *checker, uint32_t token) {
    return span_of_token(&checker->unit->tokens, token);
}

static inline Span wgsl_node_span(const WgslChecker *checker, NodeId node) {
    return span_of_node(&checker->unit->tokens, &checker->unit->ast, node);
}

static inline bool wgsl_is_faulty(const WgslOperand *operand) {
    return operand->type == ERROR_TYPE;
}

static inline WgslOperand wgsl_faulty(NodeId node) {
    return (WgslOperand){.type = ERROR_TYPE, .node = node};
}

// Whether its value is known, and is one whose faults are errors.
static inline bool wgsl_is_evaluated(const WgslChecker *checker, const WgslOperand *operand) {
    return operand->phase != PHASE_RUN_TIME && is_known(checker->module, operand->value);
}

// checker.c

// Underlines all of a node, and gives a faulty operand.
PRINTF_LIKE(4, 5)
WgslOperand wgsl_error(WgslChecker *checker, NodeId node, Code code, const char *pattern, ...);
PRINTF_LIKE(4, 5)
void wgsl_error_at(WgslChecker *checker, uint32_t token, Code code, const char *pattern, ...);
// An error whose message is the token in quotes, and then `fault`.
COLD void wgsl_error_about(WgslChecker *checker, uint32_t token, Code code, const char *fault);
COLD void wgsl_note_at(WgslChecker *checker, uint32_t token, const char *text);
COLD void wgsl_note_in(WgslChecker *checker, NodeId node, const char *text);
// A fault in evaluating: an error of the module, one of the pipeline, or none, by its phase.
PRINTF_LIKE(5, 6)
void wgsl_fault(WgslChecker *checker, Phase phase, NodeId node, Code code, const char *pattern,
                ...);
// Reports if the extension is not enabled.
bool wgsl_require_extension(WgslChecker *checker, WgslExtension extension, uint32_t token);
// Which of the words, which end with NULL, a WORD is. Reports and gives -1 if none.
int wgsl_choose_word(WgslChecker *checker, NodeId word, const char *what, const char *const *words);

// symbols.c

// Binds a symbol that has its token, unless its scope has that name already.
void wgsl_bind(WgslChecker *checker, WgslSymbol *symbol);
WgslSymbol *wgsl_declare_local(WgslChecker *checker, uint32_t token, WgslOperand operand);
static inline WgslSymbol *wgsl_lookup(const WgslChecker *checker, uint32_t token) {
    return (WgslSymbol *)scope_find(&checker->scopes, checker->tokens[token].name);
}
static inline const WgslWord *wgsl_word_at(const WgslChecker *checker, uint32_t token) {
    return wgsl_word(&checker->module->names, checker->tokens[token].name);
}
// What a NAME is predeclared as, unless it is declared anew; its kind is WGSL_WORD_NONE if nothing.
const WgslPredeclared *wgsl_predeclared(const WgslChecker *checker, NodeId name);
// Reports that an expression is not `wanted`, such as "a type", unless it is faulty already.
WgslOperand wgsl_misused(WgslChecker *checker, NodeId node, const char *wanted);
// The meaning of an enumerant of that kind, or -1.
int wgsl_enumerant(WgslChecker *checker, NodeId node, WgslWordKind kind);
// Reports template arguments on a NAME that takes none, and then gives false.
bool wgsl_has_no_template(WgslChecker *checker, NodeId name);

// order.c

// Binds the declarations, finds what each mentions, and fills in WgslChecker.ordered.
void wgsl_order_declarations(WgslChecker *checker);

// directives.c

void wgsl_check_directives(WgslChecker *checker);
// Applies the WORDs of a filter. `seen` holds the rules so far for the same range.
void wgsl_apply_filter(WgslChecker *checker, NodeId filter, Map *seen, bool may_repeat);

// attributes.c

// For each attribute, its node or 0.
typedef struct WgslAttributes {
    NodeId of[WGSL_ATTRIBUTE_COUNT];
} WgslAttributes;

// Reads the attributes before a node, which is `what`, and applies their filters.
WgslAttributes wgsl_read_attributes(WgslChecker *checker, NodeId node, uint32_t allowed,
                                    const char *what);
// Takes any filters off a statement, and gives the statement.
NodeId wgsl_enter_filters(WgslChecker *checker, NodeId node);
// The argument of an attribute, or -1 if it is absent or faulty.
int64_t wgsl_attribute_number(WgslChecker *checker, NodeId attribute, uint32_t least,
                              uint32_t most);

// types.c, describe.c

static inline bool wgsl_is_abstract(const Type *type) {
    return type->contains & (BIT(ABSTRACT_INT) | BIT(ABSTRACT_FLOAT));
}

// A buffer is an array of bytes.
static inline bool wgsl_is_buffer(const Type *type) {
    return type->contains & BIT(SCALAR_U8);
}

static inline bool wgsl_is_plain(const Type *type) {
    return is_numeric(type) || type->kind == TYPE_ATOMIC ||
           ((type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT) && !wgsl_is_buffer(type));
}

static inline bool wgsl_is_constructible(const Type *type) {
    return wgsl_is_plain(type) && !(type->contains & (CONTAINS_ATOMIC | CONTAINS_UNSIZED_ARRAY |
                                                      CONTAINS_SPECIALIZED_ARRAY));
}

static inline bool wgsl_is_handle(const Type *type) {
    return type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER;
}

static inline const Type *wgsl_pointer_type(Module *module, const Type *type, Space space,
                                            uint32_t access) {
    return place_type(module, type, (uint32_t)space << 2 | access);
}

static inline Space wgsl_pointer_space(const Type *pointer) {
    return (Space)(pointer->length >> 2);
}

static inline uint32_t wgsl_pointer_access(const Type *pointer) {
    return pointer->length & ACCESS_READ_WRITE;
}

static inline Layout wgsl_layout(const Type *type) {
    return layout_of(type, (LayoutRules){PACKING_STD430, false});
}

// The type that an expression names.
const Type *wgsl_type(WgslChecker *checker, NodeId node);
uint32_t wgsl_deepest_type(const WgslChecker *checker);
// With `count` elements, or where an override gives that, as many as the u32 `size` says.
const Type *wgsl_array_type(WgslChecker *checker, NodeId node, const Type *element, uint32_t count,
                            Value size);
// The length of an array that has one, as a u32.
Value wgsl_array_count(WgslChecker *checker, const Type *array);
// What MODF, FREXP or ATOMIC_COMPARE_EXCHANGE gives, when its first member is `first`.
const Type *wgsl_result_type(WgslChecker *checker, Op op, const Type *first);
const char *wgsl_type_name(const WgslChecker *checker, const Type *type);
// Those of the first `count` operands, with commas between.
const char *wgsl_type_names(const WgslChecker *checker, const WgslOperand *operands,
                            uint32_t count);
const char *wgsl_enumerant_name(WgslWordKind kind, uint32_t value);

// spaces.c

typedef struct WgslSpace {
    Space space;
    uint32_t access; // 0 if the space or the access mode is faulty
} WgslSpace;

// `access` may be 0.
WgslSpace wgsl_read_space(WgslChecker *checker, NodeId space, NodeId access);
// Whether a variable, or with `is_pointer` a view, can hold the type there. Reports if not.
bool wgsl_check_storable(WgslChecker *checker, NodeId node, const Type *type, WgslSpace space,
                         bool is_pointer);

// conversions.c

bool wgsl_converts(WgslChecker *checker, const Type *from, const Type *to);
// The type that both convert to, or NULL.
const Type *wgsl_common_type(WgslChecker *checker, const Type *a, const Type *b);
// Changes the scalar of a numeric or abstract operand, as a constructor would.
void wgsl_change_scalar(WgslChecker *checker, WgslOperand *operand, Scalar scalar);
void wgsl_concretize(WgslChecker *checker, WgslOperand *operand);
// Converts automatically. If it cannot, it reports that `what` must have the type.
bool wgsl_convert(WgslChecker *checker, WgslOperand *operand, const Type *type, const char *what);

// evaluation.c

// Names the expression that the next operations belong to.
static inline void wgsl_set_site(WgslChecker *checker, NodeId node, Phase phase) {
    checker->site = node;
    checker->site_phase = phase;
    checker->builder.position = checker->tokens[checker->nodes[node].token].position;
}
// Builds an operation, and holds it to WGSL's rules for evaluation if it can be evaluated.
Value wgsl_apply(WgslChecker *checker, Op op, const Type *type, const Value *operands,
                 uint32_t count);
static inline Value wgsl_apply_binary(WgslChecker *checker, Op op, const Type *type, Value a,
                                      Value b) {
    return wgsl_apply(checker, op, type, (Value[]){a, b}, 2);
}
// A scalar, vector or matrix with this number in each component.
Value wgsl_number(WgslChecker *checker, const Type *type, double number);
Value wgsl_clamp(WgslChecker *checker, Value value, double low, double high);
// Whether a comparison of known values of one type holds for any component.
bool wgsl_any(WgslChecker *checker, Op comparison, Value a, Value b);
const char *wgsl_value_text(const WgslChecker *checker, Value known);
// Reports an operand that is evaluated later than `phase`, as being `what`, and makes it faulty.
bool wgsl_require_phase(WgslChecker *checker, WgslOperand *operand, Phase phase, const char *what);

// expressions.c, access.c, operators.c

// It may give a reference.
WgslOperand wgsl_expression(WgslChecker *checker, NodeId node);
// An expression, after the load rule.
WgslOperand wgsl_value(WgslChecker *checker, NodeId node);
// Pushes the value of each node on WgslChecker.operands. Gives false if one is faulty.
bool wgsl_push_values(WgslChecker *checker, NodeList nodes);
void wgsl_load(WgslChecker *checker, WgslOperand *operand);
// Turns a pointer into a reference.
void wgsl_dereference(WgslOperand *operand);
// The uniformity of what a reference or a pointer leads to.
Cause wgsl_contents_cause(WgslChecker *checker, const WgslOperand *view);
WgslOperand wgsl_member(WgslChecker *checker, NodeId node);
WgslOperand wgsl_index(WgslChecker *checker, NodeId node);
WgslOperand wgsl_unary(WgslChecker *checker, NodeId node);
WgslOperand wgsl_binary(WgslChecker *checker, NodeId node);
// Applies an operator other than '&&' and '||' to one or two values.
WgslOperand wgsl_operate(WgslChecker *checker, NodeId node, TokenKind kind, WgslOperand *operands,
                         uint32_t count);

// calls.c, constructors.c, built_in_calls.c

// The result's type is VOID_TYPE if there is none.
WgslOperand wgsl_call(WgslChecker *checker, NodeId node, bool is_statement);
WgslOperand wgsl_construct(WgslChecker *checker, NodeId node, uint32_t first_argument);
// Finds the row that fits, converts the arguments, and lowers the call. `rows` is not empty.
WgslOperand wgsl_call_built_in(WgslChecker *checker, NodeId node, WgslRows rows,
                               WgslOperand *arguments, uint32_t count);
// Whether a call is kept by its name, which is not worth it if it could be folded.
bool wgsl_stays_native(const WgslChecker *checker, const WgslCall *call);
// `op` is one of the NATIVE ones.
Value wgsl_lower_natively(WgslChecker *checker, const WgslCall *call, Op op);
// The call's operation on its arguments, with scalars spread where it needs that.
Value wgsl_lower_plainly(WgslChecker *checker, const WgslCall *call);
// For a lowering that checks its own arguments. Reports if there are not `count`.
bool wgsl_has_arguments(WgslChecker *checker, const WgslCall *call, uint32_t count);
// The type in the call's template list, which has to have exactly one.
const Type *wgsl_template_type(WgslChecker *checker, const WgslCall *call);
// Reports that no row takes the arguments, and lists the nearest.
WgslOperand wgsl_report_no_overload(WgslChecker *checker, NodeId node, WgslRows rows,
                                    const WgslOperand *arguments, uint32_t count);

// The lowerings. Each gives the result, or 0 with the call's result type changed to ERROR_TYPE.

Value wgsl_lower_arithmetic(WgslChecker *checker, WgslCall *call);
Value wgsl_lower_bits(WgslChecker *checker, WgslCall *call);
Value wgsl_lower_texture(WgslChecker *checker, WgslCall *call);
Value wgsl_lower_sharing(WgslChecker *checker, WgslCall *call);
Value wgsl_lower_buffer(WgslChecker *checker, WgslCall *call);

static inline Value wgsl_refuse(WgslCall *call) {
    call->result = ERROR_TYPE;
    return 0;
}

// Reports an argument of an integer type that has a component outside the range.
bool wgsl_check_range(WgslChecker *checker, const WgslOperand *argument, int64_t least,
                      int64_t most, const char *what);
// An integer or a vector of them as unsigned, and with guards, below the u32 `count`.
Value wgsl_bound(WgslChecker *checker, Value index, Value count);
void wgsl_build_barrier(WgslChecker *checker, uint32_t semantics);
// An atomic operation on a place, with up to two values.
Value wgsl_build_atomic(WgslChecker *checker, Op op, Value place, Space space, const Value *values,
                        uint32_t count);
// The array of words in which a variable keeps a buffer.
const Type *wgsl_buffer_words(WgslChecker *checker, const Type *buffer);
// A place of a buffer's type: a view of all of `place` that the type covers.
Value wgsl_view_buffer(WgslChecker *checker, Value place, const Type *buffer);

// Whether an argument can be what a parameter's views need. Passes that need on, or reports it.
void wgsl_check_buffer_argument(WgslChecker *checker, const WgslOperand *argument,
                                uint32_t viewed_bytes);

// stores.c

// The invocations that share some work: each starts at `first`, and takes every `step`th part.
typedef struct WgslWorkers {
    Value first;
    Value step; // 0 where one invocation does it all
} WgslWorkers;

Value wgsl_part_place(WgslChecker *checker, Value place, uint32_t number);
// Some drivers write the padding too when a composite is stored whole.
void wgsl_store_without_padding(WgslChecker *checker, Value place, Value value);
// For a place in the workgroup address space.
void wgsl_store_zero(WgslChecker *checker, Value place, WgslWorkers workers);

// aliasing.c

void wgsl_note_access(WgslChecker *checker, WgslSymbol *root, uint32_t accesses);
void wgsl_check_pointer_arguments(WgslChecker *checker, WgslDeclaration *callee,
                                  const WgslOperand *arguments);
// Once every function is checked.
void wgsl_answer_alias_questions(WgslChecker *checker);

// statements.c, branches.c, loops.c, definitions.c, assignments.c

// The ways in which a statement can end.
enum {
    BEHAVIOR_NEXT = BIT(0),
    BEHAVIOR_RETURN = BIT(1),
    BEHAVIOR_BREAK = BIT(2),
    BEHAVIOR_CONTINUE = BIT(3),
    BEHAVIOR_UNKNOWN = BIT(4), // the parser skipped part of it
};

// These give the statement's behaviour. The first two open no scope.
uint32_t wgsl_statement(WgslChecker *checker, NodeId node);
uint32_t wgsl_statements(WgslChecker *checker, NodeList statements);
uint32_t wgsl_block(WgslChecker *checker, NodeId node);
uint32_t wgsl_if(WgslChecker *checker, const Node *node);
uint32_t wgsl_switch(WgslChecker *checker, const Node *node);
uint32_t wgsl_loop(WgslChecker *checker, NodeId id);
// Checks a condition, and moves control flow under it. `token` is the statement's.
Value wgsl_condition(WgslChecker *checker, NodeId node, uint32_t token);
void wgsl_assignment(WgslChecker *checker, NodeId id);
void wgsl_assertion(WgslChecker *checker, const Node *node);
// The type and the initializer of a LET, CONST, OVERRIDE or FIELD, each of which may be absent.
WgslOperand wgsl_initial_value(WgslChecker *checker, const Node *node, bool may_be_abstract);
WgslOperand wgsl_constant(WgslChecker *checker, const Node *node);
void wgsl_local_definition(WgslChecker *checker, NodeId id);

// structs.c, globals.c, overrides.c, functions.c. These check WgslChecker.declaration.

void wgsl_check_struct(WgslChecker *checker, const Node *node);
void wgsl_check_global(WgslChecker *checker, const Node *node);
void wgsl_check_override(WgslChecker *checker, const Node *node);
void wgsl_check_function(WgslChecker *checker, const Node *node);
// Makes the code so far into the declaration's initializer, which stores `value` in `global`.
void wgsl_keep_initializer(WgslChecker *checker, Value global, Value value);
void wgsl_begin_overrides(WgslChecker *checker);
void wgsl_finish_overrides(WgslChecker *checker);

// interface.c, entry_points.c, stages.c, prologue.c

enum {
    WGSL_INTERFACE_ATTRIBUTES = BIT(WGSL_AT_BUILT_IN) | BIT(WGSL_AT_LOCATION) |
                                BIT(WGSL_AT_INTERPOLATE) | BIT(WGSL_AT_INVARIANT)
};

WgslInterface wgsl_read_interface(WgslChecker *checker, const WgslAttributes *attributes,
                                  const Type *type, uint32_t token);
// Reports any location or built-in value that `seen` has already, and adds it.
void wgsl_claim_slot(WgslChecker *checker, const WgslInterface *interface, Map *seen);
// Reads the attributes that make a function an entry point. Gives its stage, or STAGE_UNKNOWN.
Stage wgsl_begin_entry(WgslChecker *checker, const WgslAttributes *attributes, WgslEntry *entry);
// Whether the function itself can have them: see EntryPoint.function.
bool wgsl_can_keep_signature(const WgslChecker *checker, const WgslInterface *parameters,
                             uint32_t parameter_count);
// The value of an entry point's parameter.
WgslOperand wgsl_entry_input(WgslChecker *checker, const WgslInterface *parameter, Map *seen);
// `result` is NULL if the function has none.
void wgsl_entry_outputs(WgslChecker *checker, const WgslInterface *result);
void wgsl_store_outputs(WgslChecker *checker, Value result);
Value wgsl_load_built_in(WgslChecker *checker, WgslValueName name);
// Notes that the current function has something that only these stages allow.
void wgsl_allow_only(WgslChecker *checker, uint32_t stages, uint32_t token);
// Checks all that the entry point reaches, and adds it to the module.
void wgsl_finish_entry(WgslChecker *checker);
// Has the entry point start by setting up the variables among `reached`, which is in order.
void wgsl_build_prologue(WgslChecker *checker, WgslDeclaration *const *reached, uint32_t count);

#endif
