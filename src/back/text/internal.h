// What the printer's own files share. Back ends use printer.h.
#ifndef SWZ_BACK_TEXT_INTERNAL_H
#define SWZ_BACK_TEXT_INTERNAL_H

#include "back/text/printer.h"

// The plan: which instructions become statements, and which stand within others

typedef enum Placing {
    PLACING_NONE,      // nothing needs it, or it is the IF or ELSE of a conditional expression
    PLACING_INLINE,    // it is written where it is used
    PLACING_NAMED,     // it is declared where it stands, and used by name
    PLACING_STATEMENT, // it has no result that is used
} Placing;

// A set of variables and kinds of memory. Several may share a bit.
typedef uint64_t Footprint;

typedef struct ValuePlan {
    // Of the expression as a whole. For a place, that is its indexes.
    Footprint reads;
    Footprint writes;
    const Phrase *phrase;
    const char *name;
    uint32_t uses;
    uint32_t block;
    Value root;     // of a place
    Value last_use; // of a variable
    // Of an IF, LOOP or SWITCH, and of an IF's END: its ELSE or CONTINUING (or 0), and its other
    // end. Of a variable, `other` is the store that declares it, if one does.
    Value middle;
    Value other;
    uint8_t placing;
    uint8_t depth;
    uint8_t size;        // in operations, up to a limit
    bool is_cheap : 1;   // it may be written more than once
    bool is_hoisted : 1; // it is used beyond its block, and so declared as the function starts
    bool is_written : 1; // of a variable
    bool has_continue : 1;
    bool has_break : 1;
    bool needs_body : 1; // of a loop whose CONTINUING uses what its body declares
    bool is_reached : 1; // of an ELSE, CASE or END: the code before it can run into it
} ValuePlan;

typedef struct PlannedBlock {
    Value opener;
    Value loop; // the innermost around it, or 0
    bool is_closed;
} PlannedBlock;

// What calling a function does, besides to its arguments.
typedef struct FunctionEffects {
    Footprint reads;
    Footprint writes;
    uint64_t written_parameters; // BIT64(index % 64)
} FunctionEffects;

typedef struct Planner {
    VECTOR(ValuePlan) values;
    VECTOR(PlannedBlock) blocks;
    U32Vector open;                // blocks
    U32Vector listed_declarations; // whose value is a PHRASE_INITIALIZER
    FunctionEffects *effects;
    // For each global and function, the latest function that mentions it.
    Value *global_users;
    Value *function_users;
    Value function;
    Value last_read[64];
    Value last_write[64];
    Value last_statement;
    bool is_reached; // the point that planning has come to; in the end, the function's end
} Planner;

// plan.c

Planner *planner_create(const Printer *printer);
// Plans Printer.function, whose callees have been planned.
void plan_function(Printer *printer, Value value);
// The first instruction from `from` on that is a statement or part of a construct's frame, or `to`.
Value next_statement(const Printer *printer, Value from, Value to);

static inline ValuePlan *plan_of(const Printer *printer, Value instruction) {
    return &printer->planner->values.items[instruction];
}

static inline const Instruction *printed_instruction(const Printer *printer, Value instruction) {
    return &printer->function->code.items[instruction];
}

// effects.c

// What an instruction itself does. It is added to the effects of its function.
FunctionEffects instruction_effects(Printer *printer, const Expression *expression);

enum {
    FOOTPRINT_CONTROL = BIT(0), // which invocations are active
    FOOTPRINT_SHARED = BIT(1),  // memory that other invocations can change
};

// naming.c

struct Namer *namer_create(const Printer *printer);
// As claim_name, for what is no part of the interface, and so may get a short name.
const char *claim_inner_name(Printer *printer, const char *wanted);
// A name that lasts until `close_scope` is given an earlier mark.
const char *claim_local_name(Printer *printer, const char *wanted);
uint32_t scope_mark(const Printer *printer);
void close_scope(Printer *printer, uint32_t mark);
// Fills in names that are legal, and distinct from each other and from the `avoided`.
void name_members(Printer *printer, const Type *type, const char **names, const char **avoided);
// A name for an instruction that the source gave none.
const char *invent_name(Printer *printer, Value value);

// short_names.c

// Whether nothing outside the shader knows of it.
static inline bool is_own_global(const Global *global) {
    return global->space == SPACE_PRIVATE ||
           (global->space == SPACE_WORKGROUP && !is_block(without_arrays(global->type)));
}

void survey_short_names(Printer *printer);
// Whether the text is minified, and the struct's name and its members' may be short.
bool has_short_names(const Printer *printer, const Type *structure);
// Counts on from `*number` to a name that the interface doesn't have. The target may reserve it.
Name next_short_name(Printer *printer, uint32_t *number, bool is_capital);

// signatures.c

// Takes the inputs and outputs that lower_interface has replaced for dead.
void hide_lowered_interface(Printer *printer);
// Gives them, for reflection, the names of the members and parameters that replace them.
void name_lowered_interface(Printer *printer, const Prototype *prototype);

// definitions.c

struct Definitions *definitions_create(const Printer *printer);
void map_definitions(Printer *printer, OutputMap *map);

// mentions.c

void sort_mentions(Module *module);
// The name that the source gives a known constant near Printer.position, or 0.
Name mentioned_name(Printer *printer, Value constant);

// lines.c

// Appends whole lines, and breaks those that are long.
void append_lines(Text *out, const char *text, size_t size);

// literals.c

void put_constant(Printer *printer, Value constant, Precedence context);

// phrases.c

void index_phrases(Printer *printer);
// Never NULL: what the target lacks has a phrase that refuses.
const Phrase *find_phrase(Printer *printer, const Expression *expression);

// expressions.c

// Places, calls, parts of composites and conditionals, which are alike in all targets.
void put_common_operation(Printer *printer, const Expression *expression, Precedence context);
// That of a value's operator, where it is written as one.
Precedence precedence_of(const Printer *printer, Value value);
// Writes an instruction out, even if it has a name.
void put_instruction(Printer *printer, Value value, Precedence context);

// statements.c

void open_braces(Printer *printer);
void close_braces(Printer *printer, const char *after);
// Writes the statements of Printer.function.
void put_body(Printer *printer);

// assignments.c

// Writes a statement that is no construct, without its semicolon.
void put_simple_statement(Printer *printer, Value value);
// Writes a STORE or a STORE_COMPONENTS.
void put_assignment(Printer *printer, const Expression *store);
// Names a variable or a value, and writes its declarator.
void put_local(Printer *printer, Value value, DeclaratorKind kind, Value initializer);
// Whether a statement declares a name.
bool is_declaration(const Printer *printer, Value value);

#endif
