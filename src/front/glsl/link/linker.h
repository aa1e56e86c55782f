// What the files of the linker share.
//
// The units of a stage are checked in turn into one module, each with globals and prototypes of
// its own, which are then joined. All stages are matched before any is closed, since an array may
// get its size from another stage.
#ifndef SWZ_FRONT_GLSL_LINK_LINKER_H
#define SWZ_FRONT_GLSL_LINK_LINKER_H

#include "front/glsl/check/checker.h"

// compare.c

// A global or a member, as one unit or stage declares it.
typedef struct Declared {
    Checker *checker;
    const Type **type;
    Attributes *attributes;
    Name name; // of a block, that of its type
    Position position;
} Declared;

// What two declarations of one thing must have in common besides their types.
typedef struct Likeness {
    uint32_t traits;
    uint32_t slots; // BIT(slot). Of a global, these count only if both declarations give them
    bool has_precision;
    bool has_order_everywhere; // 'row_major' counts even where there is no matrix
    bool ignores_members;
} Likeness;

Declared declared_global(Checker *checker, Global *global);
// `whole` is the global that the struct is part of.
Declared declared_member_of(const Declared *whole, const Type *structure, uint32_t index);
static inline const char *declared_name(const Declared *declared) {
    return name_text(declared->checker->names, declared->name);
}

// Each of these returns whether the two agree, and else reports how they differ, at `later`.

// An array without a size takes that of the other, or shares the indexes that it must hold.
bool match_types(const Declared *earlier, const Declared *later, const Likeness *likeness);
bool match_qualifiers(const Declared *earlier, const Declared *later, const Likeness *likeness);
// For uniform and buffer blocks: their packing, and whether they have an instance name.
bool match_memory_blocks(const Declared *earlier, const Declared *later, const Global *a,
                         const Global *b);
// Reports "'name' `here` here, but `there` in ...", with both places. Returns false.
COLD bool report_mismatch(const Declared *earlier, const Declared *later, const char *here,
                          const char *there);

bool are_same_constants(const Module *a_module, Value a, const Module *b_module, Value b);

// global_names.c

// The names that globals take in one name space. All zeros is an empty one.
typedef struct GlobalNames {
    Map owners; // by name: one more than the index in `claims`
    VECTOR(struct NameClaim) claims;
} GlobalNames;

// Claims the name of a variable, or those of the members of a block without an instance name.
void claim_global_names(GlobalNames *names, Checker *checker, Global *global);

// units.c, shared_types.c, join_globals.c, join_functions.c

// What is kept of the units of a stage while the next are checked.
typedef struct EarlierUnits {
    Map structs; // by name: one more than the index in `struct_list` of the first
    VECTOR(struct SharedStruct) struct_list;
    uint32_t type_count; // of the module, that have been looked at
    VECTOR(struct RepeatedReference) references;
    VECTOR(const Symbol *) constants;
    Map constant_index; // by name, from 1
    VECTOR(FeedbackRange) feedback;
    VECTOR(uint64_t) layout_keys; // for each global: the Checker.unit_layout_keys of its unit
} EarlierUnits;

// Returns the stage, ready to be closed.
Checker *check_stage_units(GlslUnit *const *units, uint32_t count);
// Offers the types that the unit at hand declares to those that follow.
void share_types(Checker *checker);
void check_shared_references(Checker *checker);
// Each returns a table, by index, of the Value that stands for a global or a function from now on.
Value *join_globals(Checker *checker);
Value *join_functions(Checker *checker);

// uniforms.c, interfaces.c, locations.c

// Before the stages are closed.
void match_uniforms(Checker *const *checkers, uint32_t count);
void match_interface(Checker *producer, Checker *consumer);

// And after.
void check_uniform_slots(Checker *const *stages, uint32_t count);
void check_inputs_are_written(Checker *producer, Checker *consumer);
void assign_interface_locations(Checker *producer, Checker *consumer);

void match_varyings(Checker *producer, Global *output, Checker *consumer, Global *input);
// Of an input or an output that has one, itself or on its members.
uint32_t first_location(const Global *global);
// The inputs or the outputs of a stage, for find_namesake.
Map index_varyings(const Checker *checker, Space space);
// The one of those that has the name of `global`, or NULL.
Global *find_namesake(const Checker *checker, const Map *varyings, const Global *global);

// A built-in block's members have no position unless the source lists them.
static inline bool is_redeclared_block(const Global *global) {
    return member_of(without_arrays(global->type), 0)->position != 0;
}

static inline bool is_user_varying(const Global *global, Space space) {
    return global->space == space && !global->attributes.built_in && !is_built_in_block(global);
}

#endif
