// The one printer of C-like code. It turns a module's functions back into expressions and
// statements, and a Syntax tells it how one language spells them. A back end goes:
//
//     lower the module
//     Printer *printer = printer_create(module, &SYNTAX, options, state);
//     name what has a fixed name, and then name_declarations(printer)
//     declare the globals, each between begin_part and end_part
//     put_functions(printer)
//     write the preamble, and return printer_finish(printer)
//
// Structs, large constants and helper functions are declared when they are first needed.
#ifndef SWZ_BACK_TEXT_PRINTER_H
#define SWZ_BACK_TEXT_PRINTER_H

#include "back/text/writers.h"
#include "ir/constants.h"
#include "ir/type_sets.h"
#include "pass/refuse.h"

typedef struct Printer Printer;

// How tightly an expression binds; or, as a context, how tightly it must to need no parentheses.
typedef enum Precedence {
    PRECEDENCE_ANY,
    PRECEDENCE_ARGUMENT, // that others follow
    PRECEDENCE_CONDITIONAL,
    PRECEDENCE_OR,
    PRECEDENCE_AND,
    PRECEDENCE_BIT_OR,
    PRECEDENCE_BIT_XOR,
    PRECEDENCE_BIT_AND,
    PRECEDENCE_EQUALITY,
    PRECEDENCE_RELATION,
    PRECEDENCE_SHIFT,
    PRECEDENCE_SUM,
    PRECEDENCE_PRODUCT,
    PRECEDENCE_UNARY,
    PRECEDENCE_POSTFIX,
} Precedence;

// An instruction, or a constant seen as the operation that makes it.
typedef struct Expression {
    Op op;
    const Type *type;
    const Value *operands;
    uint32_t count;
    uint32_t immediate;
    uint8_t flags;
    Value value; // the instruction or the constant
} Expression;

// Phrases: how operations are spelt

// Bits of Phrase.flags.
enum {
    PHRASE_STATEMENT = BIT(0),   // it is no expression: it assigns its result, if any, to $R
    PHRASE_INITIALIZER = BIT(1), // it can only initialize a declaration
    PHRASE_REPEATS = BIT(2),     // it writes operands twice, so they are names or as cheap
    PHRASE_SKIPS = BIT(3),       // it may leave operands unevaluated, so they have no effects
    PHRASE_UNNAMEABLE = BIT(5),  // no variable can hold its result
    PHRASE_REFUSED = BIT(4),     // the target lacks it; `pattern` may say what it is, for the error
    PHRASE_MAY_DROP = BIT(6),    // a statement that does without $R if nothing uses its result
};

// The first row that matches an operation spells it: the target's rows, in which those of one
// operation stand together, and then C's operators and statements (see phrases.c).
//
// In a pattern, $0 to $9 are operands, and $* is all of them with commas between. #0 is an operand
// that something follows, as in "#0.Load()"; @0 is one beside an operator; and &0 is a place that
// is passed. $T is the result's type and $S its scalar; $A to $D are the types of the first four
// operands. $U and $I are unsigned and signed integers in the first operand's shape and width, $F
// and $J are 32-bit floats and signed integers in that shape, and $N is its count of rows. A line
// end starts an indented line.
typedef struct Phrase {
    uint16_t op;
    uint8_t precedence; // of the pattern; 0 for PRECEDENCE_POSTFIX
    uint8_t flags;
    uint8_t spreads; // BIT(operand) for those that may be scalars, if all of them are splats
    uint8_t when;    // bits that Printer.conditions must have
    uint16_t needs;  // if not 0, it is passed to Syntax.require
    uint32_t first;  // the set that the first operand's type is in
    uint32_t result; // the set that the result's type is in
    // With neither of these two, Syntax.put_operation writes it.
    const char *pattern;
    const char *infix;
    // If given, `pattern` is the name of a function with this body, which is a pattern too. It is
    // declared once for each set of types, and its parameters are a, b, c and so on.
    const char *helper;
} Phrase;

// Declarations

typedef enum DeclaratorKind {
    DECLARATOR_VARIABLE,
    DECLARATOR_VALUE, // a local name that is initialized, and never assigned
    DECLARATOR_PARAMETER,
    DECLARATOR_PLACE_PARAMETER,
    DECLARATOR_CONSTANT,           // outside functions
    DECLARATOR_SPECIALIZED,        // a specialization constant, with its id
    DECLARATOR_DERIVED_SPECIALIZED // one that is computed from those
} DeclaratorKind;

typedef struct Declarator {
    const Type *type;
    const char *name;
    DeclaratorKind kind;
    Value value;       // the instruction or constant that is declared, or 0 in a helper
    Value initializer; // or 0. The printer writes it, after " = "
    uint8_t flags;     // an instruction's
    bool is_written;   // of a variable or a place: after its initializer
} Declarator;

typedef struct Prototype {
    const char *name;
    const Type *result;
    uint8_t result_flags;
    const Declarator *parameters;
    uint32_t parameter_count;
    Value function;          // 0 for a helper
    const EntryPoint *entry; // or NULL
} Prototype;

// Languages

// Bits of Syntax.traits. With none, the language is like GLSL.
enum {
    // Conditions have no parentheses; there is 'loop' with 'continuing', and no 'do'; cases list
    // their values and never fall through (see lower_fall_through); no assignment is an expression;
    // operators mix only as WGSL lets them; and names may hold any letters.
    SYNTAX_LIKE_WGSL = BIT(0),
    SYNTAX_POINTERS = BIT(1),            // a place is passed as &x, and used as *p
    SYNTAX_CONSTANT_PARAMETERS = BIT(2), // one that is assigned needs a copy
    SYNTAX_EAGER_CONDITIONAL = BIT(3),   // both sides of a conditional may be evaluated
    SYNTAX_EAGER_LOGIC = BIT(4),         // both sides of && and || may be
    SYNTAX_NO_AGGREGATE_LITERALS =
        BIT(5),                         // so that constant structs get names, as arrays always do
    SYNTAX_NO_CONSTANT_ARRAYS = BIT(6), // so that none gets a name
    SYNTAX_OWN_SPECIALIZATION =
        BIT(7), // the declarator of DECLARATOR_SPECIALIZED has the default too
    SYNTAX_SCALAR_SPECIALIZATION =
        BIT(8),                       // only scalars can be declared from specialization constants
    SYNTAX_ONLY_FOR_LOOPS = BIT(9),   // there is no 'while' or 'do'
    SYNTAX_OPEN_LOOP_SCOPE = BIT(10), // what a loop's header declares is in scope after the loop
    SYNTAX_SUBROUTINES = BIT(11),     // a dispatcher is a type, which has only a prototype
    SYNTAX_INDEXES_NAMES = BIT(12),   // a computed array or matrix gets a name before it is indexed
    SYNTAX_PASSES_GLOBALS = BIT(13),  // so the back end says which of them are live
};

// Words that a perfect hash finds. tools/reserved_words.py makes them from reserved.txt files.
typedef struct WordSet {
    const char *spellings;
    const uint16_t *displacements;
    const uint16_t *slots; // where in `spellings`, or 0
    uint32_t bucket_count;
    uint32_t slot_count;
    uint32_t last_for_members; // the slots above this hold words that a member may have
    uint32_t last_for_locals;  // and those above this, words that a function's variable may have
} WordSet;

// A hook that is NULL is never needed.
typedef struct Syntax {
    const char *name;
    uint32_t traits;
    uint32_t deepest_nesting; // of braces in a function, or 0 for no limit
    const WordSet *reserved;
    const char *reserved_prefixes; // each followed by a space
    const Phrase *phrases;
    uint32_t phrase_count;

    // As in a constructor. struct_name gives the name of a struct.
    void (*put_type)(Printer *printer, const Type *type);
    // The whole declaration, without its initializer or a semicolon.
    void (*put_declarator)(Printer *printer, const Declarator *declarator);
    // All that stands before a function's brace.
    void (*put_prototype)(Printer *printer, const Prototype *prototype);
    // The lines that declare a struct, whose name and members' names are settled.
    void (*put_struct)(Printer *printer, const Type *type);
    // A literal. put_integer and put_float write the usual ones.
    void (*put_scalar)(Printer *printer, Scalar scalar, uint64_t bits, Precedence context);
    // The constant CONSTANT_ZERO.
    void (*put_zero)(Printer *printer, const Type *type, Precedence context);
    // For a phrase without a pattern. A statement's last semicolon is left to the printer.
    void (*put_operation)(Printer *printer, const Expression *expression, Precedence context);
    // Chooses a phrase where the types don't tell, or returns NULL to leave it to the table.
    const Phrase *(*choose_phrase)(Printer *printer, const Expression *expression);
    void (*require)(Printer *printer, uint32_t needs);
    // What stands before an IF, LOOP or SWITCH that has hints, with a space after it.
    void (*put_hints)(Printer *printer, Op op, uint32_t hints);
    // Whole lines, with which a function's body starts.
    void (*put_prologue)(Printer *printer, const Prototype *prototype);
} Syntax;

// The printer

// The parts of the output, in order.
typedef enum OutputPart {
    PART_PREAMBLE,
    PART_SPECIALIZATION,
    PART_TYPES,
    PART_CONSTANTS,
    PART_GLOBALS,
    PART_HELPERS,
    PART_FUNCTIONS,
    PART_COUNT
} OutputPart;

typedef struct GlobalText {
    const char *name;
    bool is_live;
    // It is a block whose members are written by their own names. A back end sets this before
    // name_declarations, which names such members as it does globals.
    bool has_bare_members;
    const char *block_name; // where the API finds a buffer by that, or NULL
} GlobalText;

// The mentions of constants that stand by a position: so many from `next` on, and before it.
typedef struct NearbyMentions {
    Position position;
    uint32_t next;
    uint32_t following;
    uint32_t preceding;
} NearbyMentions;

struct Printer {
    Module *module;
    Arena *arena;
    const Syntax *syntax;
    const TextOptions *options;
    const char
        *title;      // of the target in errors: Syntax.name, to which a back end may add a version
    void *state;     // the back end's own
    uint32_t traits; // Syntax.traits, to which a back end may add
    uint32_t conditions; // the back end's own bits, for Phrase.when

    Text out; // what is being written
    uint32_t indent;
    Position position; // of what is being written, for errors

    GlobalText *globals;
    const char **function_names;
    U32Vector functions; // that are reached, each after its callees
    Function *function;  // that is being written, or NULL
    // A back end may set it to what pass_globals gives. Calls then end with the callee's.
    const U32Vector *passed_globals;

    // The printer's own.
    Text parts[PART_COUNT];
    uint32_t long_parts; // BIT(part) if its latest item took several lines
    VECTOR(Text) spare_texts;
    NearbyMentions nearby;
    struct Namer *namer;
    struct ShortNames *short_names; // NULL unless the text is minified
    struct Planner *planner;
    struct Definitions *definitions;
    const Phrase *first_phrases[2][OP_COUNT]; // the target's, and C's
};

// printer.c

Printer *printer_create(Module *module, const Syntax *syntax, const TextOptions *options,
                        void *state);
// Joins the parts, and fills in the options' map with the names of what has one.
Text printer_finish(Printer *printer);

// What was being written when a part was begun.
typedef struct Interruption {
    Text out;
    uint32_t indent;
} Interruption;

// What is written between these two is added to a part. They nest, and the inner is added first.
Interruption begin_part(Printer *printer);
void end_part(Printer *printer, Interruption interruption, OutputPart part);

static inline void put_bytes(Printer *printer, const char *bytes, size_t length) {
    Text *out = &printer->out;
    VECTOR_RESERVE(printer->arena, &out->bytes, length + 1);
    memcpy(out->bytes.items + out->bytes.count, bytes, length);
    out->bytes.count += (uint32_t)length;
}

static inline void put(Printer *printer, const char *text) {
    put_bytes(printer, text, strlen(text));
}

void put_number(Printer *printer, uint64_t number);
// `before`, the number and `after`.
void put_numbered(Printer *printer, const char *before, uint64_t number, const char *after);
void put_indent(Printer *printer);
// Ends a line, and indents the next.
void put_line_break(Printer *printer);

// Ends the compile with "TARGET has no FEATURE", at Printer.position.
PRINTF_LIKE(2, 3) _Noreturn void refuse_feature(Printer *printer, const char *feature, ...);
// For a target that lacks them. It comes before the lowerings, few of which know them.
void refuse_long_vectors(const Module *module, Diagnostics *diagnostics, const char *target);

// naming.c

// A legal name like `wanted`, which nothing else has.
const char *claim_name(Printer *printer, const char *wanted);
// Lets what is declared outside functions, or else members, have a name exactly as it is. Returns
// false the first time if the target may reserve it, which is then for the back end to judge.
bool keep_name(Printer *printer, Name name, bool is_member);
// Names the live globals and the functions that have no name yet, entry points first.
void name_declarations(Printer *printer);

// definitions.c

// Declares the struct if this is its first use.
const char *struct_name(Printer *printer, const Type *type);
// For a struct that the back end declares itself, such as a block: names it and its members.
const char *name_struct(Printer *printer, const Type *type);
// The names of a struct's members. A back end may replace them before it declares anything.
const char **member_names(Printer *printer, const Type *type);
// Gives a constant a name by which it is always written, and which the back end declares.
void name_constant(Printer *printer, Value constant, const char *name);
// The name by which a constant is written, which is declared if need be; or NULL.
const char *constant_name(Printer *printer, Value value);
// Whether the source or the back end has named a constant.
bool constant_is_named(Printer *printer, Value constant);
// Declares the specialization constants that have no name yet. It comes before any other code.
void declare_specialized(Printer *printer);

// The name of the helper that has this key, or NULL. `key` is the address of something constant.
const char *find_helper(Printer *printer, const void *key, const Type *type);
// Names a helper after `wanted`. The caller then declares it, in PART_HELPERS.
const char *add_helper(Printer *printer, const void *key, const Type *type, const char *wanted);
// The name of a helper that is declared once, as `before`, the name and `after`, which is its key.
const char *fixed_helper(Printer *printer, const char *before, const char *wanted,
                         const char *after);

// expressions.c

static inline const Type *printed_type(const Printer *printer, Value value) {
    return value_type(printer->module, printer->function, value);
}

static inline void put_type(Printer *printer, const Type *type) {
    printer->syntax->put_type(printer, type);
}

// Writes a value or a place.
void put_value(Printer *printer, Value value, Precedence context);
// Writes a place as what is passed for a PLACE_PARAMETER.
void put_reference(Printer *printer, Value place);
// Writes values with commas between.
void put_arguments(Printer *printer, const Value *values, uint32_t count);
// The same, in parentheses.
void put_call_arguments(Printer *printer, const Value *values, uint32_t count);
// Writes the opposite of a bool.
void put_negation(Printer *printer, Value condition, Precedence context);
// Writes `count` components of a vector, from `first` on.
void put_slice(Printer *printer, Value vector, uint32_t first, uint32_t count);
void put_swizzle(Printer *printer, uint32_t swizzle, uint32_t count);
// Writes "(" if `own` binds less tightly than `context`, and returns what then ends it.
const char *open_precedence(Printer *printer, Precedence own, Precedence context);

// The instruction that a value is, if it is written where it is used; else NULL.
const Instruction *inlined_instruction(const Printer *printer, Value value);
// The name that a statement assigns its result to, or NULL if nothing uses it.
const char *result_name(const Printer *printer, Value statement);
Expression instruction_expression(const Printer *printer, Value value);

// literals.c

// The op is NOP for a constant without operands.
Expression constant_expression(const Module *module, Value value);

// Writes a constant out even if it has a name.
void put_constant_contents(Printer *printer, Value value, Precedence context);
void put_integer(Printer *printer, Scalar scalar, uint64_t bits, const char *suffix,
                 Precedence context);
void put_quoted(Printer *printer, Name text);
// Returns false, and writes nothing, for an infinity or a NaN.
bool put_float(Printer *printer, Scalar scalar, uint64_t bits, const char *suffix,
               Precedence context);
// A finite half, in digits that give it even if they are rounded toward zero.
void put_half_for_truncation(Printer *printer, uint64_t bits, const char *suffix,
                             Precedence context);
// Of an array or a long vector: the specialization constant, or else the number, if it has either.
void put_length(Printer *printer, const Type *type, Precedence context);

// phrases.c

// Writes an operand, or the scalar that it spreads if `may_be_scalar`.
void put_operand(Printer *printer, Value value, bool may_be_scalar, Precedence context);
// Writes an operation, which the caller may have made up of values that are at hand.
void put_expression(Printer *printer, const Expression *expression, Precedence context);
// The same, by a phrase of the caller's choice.
void put_phrase(Printer *printer, const Phrase *phrase, const Expression *expression,
                Precedence context);
void put_pattern(Printer *printer, const char *pattern, const Expression *expression);

// functions.c

void put_functions(Printer *printer);

#endif
