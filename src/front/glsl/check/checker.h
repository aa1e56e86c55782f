// The state that the files of the checker share.
//
// The checker walks the syntax tree once. For each construct, one function decides whether it is
// valid, what its type is and what IR it becomes. A faulty expression has ERROR_TYPE, about which
// nothing more is said. After any error the IR is never looked at, and need not be sound.
#ifndef SWZ_FRONT_GLSL_CHECK_CHECKER_H
#define SWZ_FRONT_GLSL_CHECK_CHECKER_H

#include "front/glsl/unit.h"
#include "front/scope.h"
#include "ir/builder.h"
#include "ir/intrinsics.h"

typedef struct Checker Checker;
typedef struct Subroutines Subroutines;

// Symbols

typedef struct Call {
    struct Call *next;
    struct Routine *callee;
    uint32_t token;
} Call;

// One of the user's functions.
typedef struct Routine {
    struct Routine *next_overload;
    Value function;
    uint32_t token; // of its definition, or else of its first prototype
    const Type *result;
    uint32_t count; // of parameters
    const Type **types;
    uint8_t *passing;
    struct ParameterInfo *parameters;
    uint32_t intrinsic;   // one more than its index in Module.intrinsics, or 0
    uint32_t annotations; // of its result
    uint8_t precision;
    uint8_t visit; // for the walk over calls
    bool is_defined;
    bool has_prototype;
    bool is_precise;
    bool is_subroutine; // it is declared with that keyword
    Call *calls;
} Routine;

typedef struct ParameterInfo {
    uint32_t token; // its name, or else its type
    Name name;
    uint32_t traits;
    uint16_t marks;
    uint8_t precision;
    uint32_t annotations;
} ParameterInfo;

typedef enum SymbolKind {
    SYMBOL_VALUE,  // a variable, a parameter or a constant
    SYMBOL_MEMBER, // of a block without an instance name
    SYMBOL_TYPE,
    SYMBOL_FUNCTION,
    SYMBOL_BLOCK, // a block's name, which nothing may use
    SYMBOL_SUBROUTINE_TYPE,
    SYMBOL_SUBROUTINE_UNIFORM,
    SYMBOL_FAULTY,
} SymbolKind;

typedef struct Symbol {
    Binding binding;
    uint8_t kind;
    uint16_t marks;
    uint8_t precision;
    bool is_used;
    bool is_redeclared; // of a built-in variable
    uint32_t token;     // of its declaration
    uint32_t traits;    // of a local variable or a parameter; a global has its own
    Value value;        // a place or a value; for a member, the block
    union {
        uint32_t referent_traits; // of a reference: the memory qualifiers of what it refers to
        uint32_t member;
        const Type *type;
        uint32_t block_storages; // BIT(storage) for each interface that has a block of this name
        struct {
            Routine *overloads;
            uint32_t value_arguments; // as in Word; the top bit stands for all from there on
            uint32_t place_arguments;
            bool has_faulty_overload;
        };
    };
} Symbol;

// Expressions

// Bits of Operand.flags.
enum {
    IS_PLACE = BIT(0),
    IS_SWIZZLED = BIT(1), // `type` is that of some components of the place
    IS_NONUNIFORM = BIT(2),
    IS_OTHER_VERTEX = BIT(3), // an output that is not indexed by gl_InvocationID
    HAS_REPEATS = BIT(4),     // it is, or is part of, a swizzle that picks a component twice
};

// A checked expression. A place is not read until someone needs its value.
typedef struct Operand {
    const Type *type;
    const Symbol *root; // the variable of which it is a part, or NULL
    Value value;
    NodeId node;
    uint32_t traits;
    uint8_t flags;
    uint8_t swizzle;
    uint8_t precision;
    uint8_t space; // of a place
} Operand;

// The arguments of a call, on the checker's stacks, which nested calls may move.
typedef struct Arguments {
    Operand *items;
    uint32_t count;
    NodeId call;
    uint32_t name;    // the token of the callee
    Value subroutine; // in a call through a subroutine uniform: what that holds
} Arguments;

// Declarations

typedef struct Qualifiers {
    NodeList nodes;
    uint32_t token; // the first of the declaration
    uint8_t storage;
    uint8_t precision;
    uint16_t marks;
    uint32_t traits;
    bool is_old_varying;    // the storage was written 'attribute' or 'varying'
    bool has_faulty_layout; // so a missing one is no news
    uint8_t handle_format;  // these two go into the type of an image that is a handle
    uint32_t handle_traits;
    uint32_t annotations; // a list
    uint32_t instruction; // one more than its index in Module.intrinsics, or 0
    uint64_t keys; // BIT64(key) for each layout that is given. Only those of the arrays are set
    uint32_t values[KEY_COUNT];
    uint32_t tokens[KEY_COUNT];
    const LayoutInfo *rows[KEY_COUNT];
} Qualifiers;

static inline bool has_key(const Qualifiers *qualifiers, LayoutKey key) {
    return qualifiers->keys >> key & 1;
}

static inline uint32_t key_or(const Qualifiers *qualifiers, LayoutKey key, uint32_t otherwise) {
    return has_key(qualifiers, key) ? qualifiers->values[key] : otherwise;
}

typedef struct StorageInfo {
    char name[24];
    uint8_t space;
    uint16_t layouts; // FOR_ bits
    uint16_t stages;
    uint32_t traits; // that it allows
} StorageInfo;

extern const StorageInfo STORAGES[STORAGE_COUNT];

typedef struct DefaultPrecision {
    uint32_t key;
    uint32_t depth;
    Precision precision;
} DefaultPrecision;

// An array whose size comes later: from a layout, a redeclaration, or its largest index.
typedef struct ImplicitArray {
    const Type **type;  // where it is recorded; NULL for a local variable
    Function *function; // of a local variable
    uint32_t function_token;
    Value variable;
    uint32_t token;
    uint32_t least_length;
    uint32_t most_length; // or 0 for no limit

    uint32_t index_token;  // that needs `least_length`
    uint8_t sizing_key;    // the LayoutKey that gives the size, or 0
    bool may_stay_unsized; // it is an array of resources
    bool has_variable_index;
} ImplicitArray;

enum {
    LOCATION_COUNT = 4096
};

typedef struct LocationUse {
    uint32_t token;
    uint8_t components; // a bit for each
    uint8_t scalar;
    uint8_t interpolation; // traits

} LocationUse;

// An input or output whose locations can't be counted until its arrays have their sizes.
typedef struct LateLocation {
    Global *global;
    uint32_t token;
} LateLocation;

// The atomic counters of one binding.
typedef struct CounterBuffer {
    uint32_t next_offset;
    Map tokens; // by offset: the counter that lies there
} CounterBuffer;

typedef struct FeedbackRange {
    uint32_t buffer;
    uint32_t start;
    uint32_t end;
    uint32_t alignment;
    uint32_t token;
    uint64_t owner; // its linkage_key
} FeedbackRange;

enum {
    DEFAULTS_OF_UNIFORMS,
    DEFAULTS_OF_BUFFERS,
    DEFAULTS_OF_SHARED,
    DEFAULTS_OF_OUTPUTS,
    DEFAULTS_COUNT
};

static inline uint32_t memory_defaults_of(Storage storage) {
    return storage == STORAGE_UNIFORM  ? DEFAULTS_OF_UNIFORMS
           : storage == STORAGE_SHARED ? DEFAULTS_OF_SHARED
                                       : DEFAULTS_OF_BUFFERS;
}

// The units of a stage are checked in turn by one checker. link/units.c resets what holds for only
// one of them.
struct Checker {
    GlslUnit *unit;
    Module *module;
    Arena *arena;
    Names *names;
    Diagnostics *diagnostics;
    const Node *nodes;
    const Token *tokens;
    Stage stage;

    // The language at this point.
    Language language;
    uint32_t next_directive;
    ConversionRanks conversions;
    uint32_t storage_only_scalars; // that may be stored and converted, but not computed with
    bool outputs_are_invariant;
    bool promotes_indices;               // of type 'uint', to 64 bits
    ConversionRanks *graded_conversions; // see conversions_for_overloads
    bool has_handles;                    // GL_ARB_bindless_texture is on
    bool has_geometry4;                  // and GL_ARB_geometry_shader4, in a geometry shader

    Scopes scopes;
    Map member_index;      // see front/members.h
    uint32_t joined_depth; // a scope that counts as one with its parent, as a loop's body does
    VECTOR(DefaultPrecision) precisions;

    // The function that is being checked. At file scope, the one that initializes globals.
    Builder builder;
    Routine *routine;
    uint32_t loop_depth;
    uint32_t switch_depth;
    uint32_t branch_depth; // of every kind of control flow
    bool has_returned;

    VECTOR(Routine *) routines;
    Routine initializer;
    Routine *main;
    Value initializer_gap;    // at the start of main
    Subroutines *subroutines; // or NULL
    NodeId subroutine_name;   // where a subroutine uniform is called, and so may be named

    struct EarlierUnits *earlier_units; // NULL if the stage has only one
    Map tokens_by_position;

    // Stacks for calls, constructors and chains of operators.
    VECTOR(Operand) operands;
    U32Vector values;
    VECTOR(const Type *) argument_types;
    Overloads overloads;

    // The interface.
    EntryPoint entry;
    Qualifiers stage_layout;
    uint64_t unit_layout_keys;   // those of the stage's layout that this unit gives
    U32Vector annotation_tokens; // for each of the module's annotations
    Qualifiers defaults[DEFAULTS_COUNT];
    VECTOR(ImplicitArray) implicit_arrays;
    Map implicit_array_index;
    uint32_t input_length; // of a geometry shader's first input that has one
    VECTOR(LocationUse) location_uses;
    Map location_index;
    VECTOR(LateLocation) late_locations;
    Map constant_ids;
    Map intrinsic_types; // by a hash: one more than the index in Module.intrinsics
    VECTOR(CounterBuffer) counter_buffers;
    Map counter_buffer_index;
    Map used_globals;
    VECTOR(FeedbackRange) feedback;
    bool has_feedback_layout;
    uint32_t feedback_strides[MOST_FEEDBACK_BUFFERS];
    Value sole_globals[SPACE_COUNT];    // of the spaces that may hold only one
    Value built_in_blocks[BLOCK_COUNT]; // the first is of inputs, and the others of outputs
    uint32_t written_views;             // see note_mesh_write
    U32Vector built_in_globals;
    VECTOR(Attributes *) read_despite_qualifier;
    bool has_used_workgroup_size;
    bool has_listed_fixed_inputs; // by redeclaring gl_PerFragment
    uint32_t interlock_calls;
    bool has_sought_derivative_group;
    bool has_derivative_group;
    const Type *footprint_results[2]; // in two dimensions, and in three
    uint32_t shared_tokens[2];        // of the first 'shared' variable, and of the first such block
    uint32_t last_frag_data;          // the token that first names it
    const Type *color_standard;
};

static inline const Node *node_at(const Checker *checker, NodeId node) {
    return &checker->nodes[node];
}

// What stands before the brackets of 'a[i][j]' or of 'float[2][3]'.
static inline NodeId without_indexes(const Checker *checker, NodeId node) {
    while (node_at(checker, node)->kind == NODE_INDEX)
        node = node_at(checker, node)->a;
    return node;
}

static inline NodeList list_at(const Checker *checker, uint32_t list) {
    return ast_list(&checker->unit->ast, list);
}

static inline Name name_at(const Checker *checker, uint32_t token) {
    return checker->tokens[token].name;
}

static inline const char *text_at(const Checker *checker, uint32_t token) {
    return token_text(checker->names, &checker->tokens[token]);
}

static inline const Word *word_at(const Checker *checker, uint32_t token) {
    return word_of(checker->names, name_at(checker, token));
}

static inline const Keyword *keyword_at(const Checker *checker, uint32_t token) {
    return &KEYWORDS[word_at(checker, token)->keyword];
}

static inline bool in_stage(const Checker *checker, uint32_t stages) {
    return stages >> checker->stage & 1;
}

static inline bool has(const Checker *checker, Feature feature) {
    return has_feature(&checker->language, feature);
}

// Takes UNDER_ and FROM_ bits.
static inline bool under(const Checker *checker, uint32_t circumstances) {
    return is_under(&checker->language, circumstances);
}

// For any limit but the one that is negative.
static inline uint32_t limit_of(const Checker *checker, Limit limit) {
    return (uint32_t)checker->unit->options.limits[limit];
}

static inline bool is_at_file_scope(const Checker *checker) {
    return checker->scopes.depth == 1;
}

static inline Global *interface_at(const Checker *checker, uint32_t index) {
    return global_at(checker->module, checker->entry.interface.items[index]);
}

static inline bool is_built_in_block(const Global *global) {
    const Type *inner = without_arrays(global->type);
    return is_block(inner) && member_of(inner, 0)->attributes.built_in;
}

// The flags of the instruction that declares a local variable or a parameter.
static inline uint8_t variable_flags(Precision precision, uint32_t traits) {
    return (uint8_t)(precision | (traits & TRAIT_PRECISE ? FLAG_PRECISE : 0) |
                     (traits & TRAIT_RESTRICT ? FLAG_RESTRICT : 0));
}

// Gives the next instructions the position of a token.
static inline Builder *builder_at(Checker *checker, uint32_t token) {
    checker->builder.position = checker->tokens[token].position;
    return &checker->builder;
}

static inline Operand faulty(NodeId node) {
    return (Operand){.type = ERROR_TYPE, .node = node};
}

static inline bool is_faulty(const Operand *operand) {
    return operand->type == ERROR_TYPE;
}

// Notes that the token stands for something that only SPIR-V and GLSL can say.
static inline void note_unportable_at(Checker *checker, uint32_t token) {
    note_unportable(checker->module, name_at(checker, token), checker->tokens[token].position);
}

// checker.c

PRINTF_LIKE(4, 5)
void error_at(Checker *checker, uint32_t token, Code code, const char *pattern, ...);
// An error whose message is the token in quotes, and then `fault`.
COLD void error_about(Checker *checker, uint32_t token, Code code, const char *fault);
// Underlines the whole node, and returns it as a faulty operand.
PRINTF_LIKE(4, 5)
Operand error_in(Checker *checker, NodeId node, Code code, const char *pattern, ...);
PRINTF_LIKE(4, 5)
void warning_at(Checker *checker, uint32_t token, Code code, const char *pattern, ...);
COLD void note_at(Checker *checker, uint32_t token, const char *text);
#define HELP(checker, ...) report_help((checker)->diagnostics, __VA_ARGS__)
// Whether the language has a feature; if not, that is reported. A NULL subject is the token.
bool require(Checker *checker, Feature feature, uint32_t token, const char *subject);
bool require_stage(Checker *checker, uint32_t stages, uint32_t token);
// Applies the directives that stand before a token.
void follow_directives(Checker *checker, uint32_t token);
// The steps of glsl_check.
Checker *checker_create(GlslUnit *first);
void check_unit(Checker *checker, GlslUnit *unit);
void close_stage(Checker *checker);

// symbols.c

static inline Symbol *find_symbol(const Checker *checker, Name name) {
    return (Symbol *)scope_find(&checker->scopes, name);
}

// Like find_symbol, but brings in built-in variables, and reports a name that means nothing.
// Returns NULL for one that has been reported.
Symbol *resolve_name(Checker *checker, uint32_t token, const char *wanted);
// Always returns a symbol, but binds it only if the name is free.
Symbol *declare(Checker *checker, uint32_t token, SymbolKind kind);
// The name under which functions are bound. GLSL 1.10 keeps them apart from variables.
static inline Name function_name_at(Checker *checker, uint32_t token) {
    if (checker->language.version != 110)
        return name_at(checker, token);
    return intern_string(checker->names,
                         format_string(checker->arena, "%s()", text_at(checker, token)));
}
// The symbol of a function's overloads, which may be new.
Symbol *declare_function(Checker *checker, uint32_t token);
bool check_name_is_allowed(Checker *checker, uint32_t token);
COLD void report_redeclaration(Checker *checker, uint32_t token, const Symbol *earlier);
COLD Operand report_misused_name(Checker *checker, uint32_t token, const Symbol *symbol,
                                 const char *wanted);
void enter_scope(Checker *checker);
void leave_scope(Checker *checker);
// Where the type and the attributes of a global variable or a block's member are kept.
const Type **declared_type(Checker *checker, const Symbol *symbol);
Attributes *declared_attributes(Checker *checker, const Symbol *symbol);

// types.c

COLD const char *type_name(const Checker *checker, const Type *type);
// Whether an expression is really a type, as the callee of a constructor is.
bool names_type(const Checker *checker, NodeId node);
const Type *resolve_type(Checker *checker, NodeId id);
// `type` within the array sizes that stand after `base` in the type `id`.
const Type *within_written_arrays(Checker *checker, const Type *type, NodeId id, NodeId base);
// The type of a declarator: `element` within its array sizes.
const Type *declarator_type(Checker *checker, const Type *element, const Node *declarator);
// Checks the limits on a type's depth and size.
const Type *within_limits(Checker *checker, const Type *type, uint32_t token);
// Whether a type can be that of a variable or member; if not, that is reported.
bool check_is_storable(Checker *checker, const Type *type, uint32_t token);

// precision.c

// The precision of something declared: the given one, or else the default for its type.
Precision settle_precision(Checker *checker, const Qualifiers *qualifiers, const Type *type);
void check_precision_statement(Checker *checker, const Node *node);

// qualifiers.c

void read_qualifiers(Checker *checker, const Node *full_type, Qualifiers *qualifiers);
// Reports the keywords that are not among those allowed. `storages` has a bit for each.
void allow_only(Checker *checker, const Qualifiers *qualifiers, uint32_t storages, uint32_t traits,
                uint32_t marks, const char *what);
// Reports and drops the layouts that don't belong on this target (ON_) with this storage (FOR_).
void allow_layouts(Checker *checker, Qualifiers *qualifiers, uint32_t target, uint32_t storage,
                   const char *what);
// Whether a qualifier, by its row, may stand there; if not, that is reported.
bool check_placement(Checker *checker, const Qualifiers *qualifiers, const LayoutInfo *row,
                     uint32_t token, uint32_t target, uint32_t storage, const char *what);
Attributes attributes_from(const Qualifiers *qualifiers, Precision precision);
// The token of a keyword of this class with any of these bits, or else the declaration's first.
uint32_t qualifier_token(const Checker *checker, const Qualifiers *qualifiers, QualifierClass kind,
                         uint32_t bits);

// operands.c

void settle_conversions(Checker *checker);
// The ranks by which one of the user's overloads is chosen.
const ConversionRanks *conversions_for_overloads(Checker *checker);
// Makes a result, and records its precision on its instruction.
Operand make_operand(Checker *checker, Value value, NodeId node, Precision precision);
// The result of an operation on two operands, which may be the same one.
Operand derive_operand(Checker *checker, Value value, NodeId node, const Operand *a,
                       const Operand *b);
// As derive_operand, with the result in place of the first operand.
void replace_operand(Checker *checker, Operand *operand, Value value, NodeId node,
                     const Operand *other);
// Copies field by field. A plain copy reads in wide words, and stalls on fields just written.
static ALWAYS_INLINE Operand copy_operand(const Operand *from) {
    return (Operand){from->type,  from->root,    from->value,     from->node, from->traits,
                     from->flags, from->swizzle, from->precision, from->space};
}
void load_place(Checker *checker, Operand *operand);
// Turns a place into the value that it holds now. Opaque things stay places.
static inline void load(Checker *checker, Operand *operand) {
    if (operand->flags & IS_PLACE)
        load_place(checker, operand);
}
bool check_is_writable(Checker *checker, const Operand *operand);
bool check_is_readable(Checker *checker, const Operand *operand);
// Whether a whole value of a type can be assigned, compared and the like. `action` is a verb.
bool check_is_whole_value(Checker *checker, const Type *type, NodeId node, const char *action);
// Whether arithmetic on a type's scalars is enabled.
bool check_arithmetic(Checker *checker, const Type *type, uint32_t token);
void store(Checker *checker, const Operand *place, Value value);
// Loads an operand and converts it implicitly. False, with nothing reported, if it can't be.
bool try_convert(Checker *checker, Operand *operand, const Type *type);
// As try_convert, but reports failure, in a message that starts with `purpose`.
bool convert(Checker *checker, Operand *operand, const Type *type, const char *purpose);
// The scalar to which both convert, or SCALAR_NONE.
Scalar common_scalar(const Checker *checker, Scalar a, Scalar b);

// expressions.c

Operand check_expression(Checker *checker, NodeId id);
// Checks and loads an expression that must have a value.
Operand check_value(Checker *checker, NodeId node);
Value check_condition(Checker *checker, NodeId node);
// An integer constant, perhaps specialized; 0 after an error.
Value check_integer_constant(Checker *checker, NodeId node, const char *what);
// As that, but known now and within bounds.
bool check_known_integer(Checker *checker, NodeId node, const char *what, uint32_t most,
                         uint32_t *number);
Operand string_operand(Checker *checker, NodeId node);
Operand symbol_operand(Checker *checker, Symbol *symbol, NodeId node);

// access.c

Operand check_index(Checker *checker, NodeId id);
// As that, with the base checked already.
Operand index_operand(Checker *checker, Operand base, NodeId id);
Operand check_field(Checker *checker, NodeId id);
Operand check_method_call(Checker *checker, NodeId id);
Operand select_member(Checker *checker, Operand base, uint32_t index, NodeId node);

// operators.c, assignments.c

Operand check_unary(Checker *checker, NodeId id);
Operand check_binary(Checker *checker, NodeId id);
// The operands have been loaded. The result replaces `left`, and `right` is spoiled.
void apply_operator(Checker *checker, TokenKind kind, Operand *left, Operand *right, NodeId node);
Operand check_conditional(Checker *checker, NodeId id);
Operand check_assignment(Checker *checker, NodeId id);
Operand check_increment(Checker *checker, NodeId id);

// constructors.c

Operand check_constructor(Checker *checker, NodeId id);
Operand check_cast(Checker *checker, NodeId id);
Operand check_numeric_constructor(Checker *checker, const Type *type, const Operand *arguments,
                                  uint32_t count, NodeId node);
// Converts to `type`, except that the result gives any sizes that `type` leaves open.
Operand check_initializer(Checker *checker, NodeId node, const Type *type);

// calls.c

Operand check_call(Checker *checker, NodeId id);
// Writes a result through an argument, converting it.
void write_output(Checker *checker, const Operand *argument, Value value);
void record_call(Checker *checker, Routine *callee, uint32_t token);
Operand call_dispatcher(Checker *checker, NodeId id, uint32_t token, const Symbol *type,
                        Value index);

// built_in_calls.c, images.c, atomics.c; in extensions/, cooperative.c and tensors.c

// A call whose overload is chosen, and whose value arguments are converted.
typedef struct BuiltInCall {
    const BuiltInFunction *function;
    const Pattern *patterns; // of its parameters
    const Type *result;
    Operand *arguments;
    uint32_t count;
    NodeId node;
    uint32_t name; // token
} BuiltInCall;

Operand call_built_in(Checker *checker, const Arguments *arguments, const Match *match);
Operand call_variadic_built_in(Checker *checker, const Arguments *arguments,
                               const BuiltInFunction *function);
// Builds the call's operation on these operands.
Operand finish_call(Checker *checker, const BuiltInCall *call, const Value *operands,
                    uint32_t count);
// Whether an argument is a constant that is known now and within bounds; if not, that is reported.
bool check_known_argument(Checker *checker, const Operand *argument, const char *what,
                          int64_t least, int64_t most);
// Whether a call stands directly in main, before any return; if not, that is reported.
bool check_is_unconditional(Checker *checker, const BuiltInCall *call);
Operand lower_texel_call(Checker *checker, const BuiltInCall *call);
Operand lower_atomic_call(Checker *checker, const BuiltInCall *call);
Operand lower_barrier_call(Checker *checker, const BuiltInCall *call);
Operand lower_cooperative_call(Checker *checker, const BuiltInCall *call);
Operand lower_tensor_call(Checker *checker, const BuiltInCall *call);
bool check_argument_count(Checker *checker, const BuiltInCall *call, uint32_t least, uint32_t most);
// Checks that an argument is of a kind of type, and loads it.
bool check_argument_kind(Checker *checker, Operand *argument, TypeKind kind, const char *wanted);

// statements.c

void check_statements(Checker *checker, NodeList statements);

// variables.c

void check_declaration(Checker *checker, NodeId id);

// globals.c

bool inputs_may_be_invariant(const Checker *checker);
// The traits that a storage allows in this stage.
uint32_t allowed_traits(const Checker *checker, Storage storage);
// Checks the qualifiers of something in the interface, as far as they don't depend on its type.
bool check_storage(Checker *checker, Qualifiers *qualifiers, uint32_t target);
// Declares a variable or a block of the interface. Returns its place.
Value declare_interface(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                        uint32_t token, Name name);
// Reports a second variable in a space that holds only one.
void check_is_sole(Checker *checker, Value place, uint32_t token);
// Checks an image, a sampler or the like, and returns its type with any format.
const Type *check_resource(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                           uint32_t token);
// Checks what a type may hold, to pass between stages.
void check_varying_type(Checker *checker, const Type *type, Storage storage, uint32_t traits,
                        uint32_t token, bool is_member);
// The layout that sizes the extra array that an input or output has in this stage, or 0.
LayoutKey arrayed_by(const Checker *checker, Space space, uint32_t traits);

// blocks.c

void check_block(Checker *checker, const Node *declaration, Qualifiers *qualifiers);
// Returns the count of members if none has the name.
uint32_t member_index(const Type *structure, Name name);
Type *changeable_type(const Checker *checker, const Type *type);
// Members keep their position and not their token, so that is looked for.
uint32_t member_token(const Checker *checker, const Member *member, uint32_t block_token);
void declare_reference_ahead(Checker *checker, uint32_t token);
const Type *check_struct(Checker *checker, const Node *node);

// The members of a block that has no variable. Gives a reference to it, or else its descriptor.
const Type *check_described_block(Checker *checker, const Qualifiers *qualifiers, const Node *node,
                                  Name name);

// slots.c

void claim_slots(Checker *checker, Global *global, const Qualifiers *qualifiers, uint32_t token);
void claim_late_locations(Checker *checker);
// For an input or an output. It may be claimed anew, once Checker.location_index is emptied.
void claim_locations(Checker *checker, Global *global, uint32_t token);
// What the inputs or the outputs have at a location, or NULL.
const LocationUse *location_use(const Checker *checker, Space space, uint32_t location);
// The type of a variable without the array that it has for each vertex.
const Type *per_vertex_type(const Checker *checker, const Global *global);
// Whether an input or an output has no location, and should.
bool lacks_location(const Global *global);
uint32_t uniform_location_count(const Type *type);
// What tells a variable or a block from all others, in every unit and stage.
uint64_t linkage_key(const Global *global);
// Whether it is a resource that has a set and a binding.
bool is_bound(const Global *global);
// The ray payload or the like at a location, or 0.
Value find_by_location(const Checker *checker, Space space, uint32_t location);
// Does what the options ask of locations and bindings, if anything.
void assign_missing_slots(Checker *const *stages, uint32_t count);

// bindings.c

void bind_relaxed_uniform(Checker *checker, Global *global, uint32_t token);
// What several of the stages have gets one binding.
void settle_bindings(Checker *const *stages, uint32_t count);

// feedback.c

uint32_t feedback_buffer(const Checker *checker, const Qualifiers *qualifiers);
void set_feedback_stride(Checker *checker, const Qualifiers *qualifiers, uint32_t buffer);
void claim_feedback(Checker *checker, Global *global, const Qualifiers *qualifiers, uint32_t token);
void settle_feedback(Checker *checker);

// implicit_arrays.c

// Starts to follow an array that is unsized, or whose size a layout must agree with.
void track_array(Checker *checker, ImplicitArray array);
void note_array_index(Checker *checker, const Operand *base, const Operand *index);
void resize_array(Checker *checker, Value place, const Type *sized, uint32_t token);
void resize_declared_array(Checker *checker, const Type **type, const Type *sized, uint32_t token);
void size_arrays_by_layout(Checker *checker, LayoutKey key, uint32_t token);
void settle_implicit_arrays(Checker *checker);
bool is_implicit_array(Checker *checker, Value place);
// By where its type is kept; or NULL. The pointer lasts until the next array is tracked.
ImplicitArray *find_declared_array(Checker *checker, const Type **type);

// uses.c, output_rules.c

typedef enum UseKind {
    STATIC_USES, // in any code
    LIVE_USES,   // in what 'main' reaches, outside 'if (false)'
} UseKind;

Map find_global_uses(const Checker *checker, UseKind kind);
// The first use of the global or the member that has these attributes, or 0.
static inline Position use_of(const Map *uses, const Attributes *attributes) {
    return map_get(uses, (uintptr_t)attributes);
}
// The IR keeps positions, and messages need tokens. Ask only once all units are checked.
uint32_t token_at(Checker *checker, Position position);
void check_outputs_agree(Checker *checker);
// In a fragment shader of GLSL ES.
void check_colors_are_located(Checker *checker);

// link/shared_types.c. Only in a stage of several units.

// An earlier unit's struct that is the same as this one; or else this one.
const Type *shared_struct(Checker *checker, const Type *structure);
// As reference_block in blocks.c, if an earlier unit has a reference of this name; else NULL.
Type *shared_reference_block(Checker *checker, uint32_t token);

// built_in_variables.c

// `element` within the array that a row gives it, if any.
const Type *built_in_array(Checker *checker, const BuiltInVariable *row, const Type *element);
// Returns NULL, having reported it, if this shader has no such variable.
Symbol *bring_in_built_in(Checker *checker, uint32_t token);
// Loads a built-in variable that the source doesn't name.
Value load_built_in(Checker *checker, const char *name, uint32_t token);
// The place of 'gl_in'.
Value input_vertices(Checker *checker, uint32_t token);
enum {
    NO_SUCH_MEMBER = MAX_STRUCT_MEMBERS
};
// Gives NO_SUCH_MEMBER, having reported it, if a redeclaration has left the member out.
uint32_t find_built_in_member(Checker *checker, Value block, Name name, uint32_t token);
void note_built_in_write(Checker *checker, const Operand *place);
const Type *built_in_type(Checker *checker, const BuiltInVariable *row);
Attributes built_in_attributes(const Checker *checker, const BuiltInVariable *row, Space space);
uint32_t most_built_in_length(const Checker *checker, BuiltIn built_in);
Value *known_built_in_block(Checker *checker, BuiltInBlock block, Space space);
const char *built_in_block_name(const Checker *checker, BuiltInBlock block);
Value add_built_in_block(Checker *checker, BuiltInBlock block, Global model, uint32_t token);

// redeclarations.c

void redeclare_built_in(Checker *checker, Qualifiers *qualifiers, const Type *type, uint32_t token);
void redeclare_built_in_block(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                              uint32_t block_token, uint32_t instance_token);
// Whether a redeclaration keeps the type, or only gives it a size within bounds.
bool check_redeclared_type(Checker *checker, const Type *original, const Type *type,
                           BuiltIn built_in, uint32_t token);

// stage.c

void check_default_declaration(Checker *checker, Qualifiers *qualifiers);
void merge_stage_layout(Checker *checker, const Qualifiers *qualifiers);
Value workgroup_size(Checker *checker);
void check_stage_is_available(Checker *checker);
void settle_stage(Checker *checker);

// functions.c, call_graph.c

Routine *add_routine(Checker *checker, const Routine *model);
bool have_same_parameters(const Routine *a, const Routine *b);
// Records in a function's symbol how one more overload takes its arguments.
void note_passing(Symbol *symbol, const Routine *routine);
// Returns the function that it declares, or 0.
Value check_function(Checker *checker, NodeId id);
// Reports how two declarations of one function differ.
void check_agreement(Checker *checker, const Routine *earlier, const Routine *routine);
// Whether the version has a built-in function of this name, whatever the extensions.
bool is_always_built_in(const Checker *checker, const Word *word);
void check_call_graph(Checker *checker);

#endif
