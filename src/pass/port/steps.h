// The steps of a port, and what they share.
#ifndef SWZ_PASS_PORT_STEPS_H
#define SWZ_PASS_PORT_STEPS_H

#include "pass/port/port.h"
#include "pass/refuse.h"
#include "pass/replace.h"

typedef struct PortedProgram {
    Module *const *stages;
    uint32_t count;
    Arena *arena;
    const PortOptions *options;
} PortedProgram;

static inline EntryPoint *sole_entry(const Module *module) {
    return module->entry_points.items;
}

static inline U32Vector *interface_of(const Module *module) {
    return &sole_entry(module)->interface;
}

static inline bool is_fixed_function(BuiltIn built_in) {
    return built_in >= BUILT_IN_VERTEX && built_in <= BUILT_IN_FIXED_STATE;
}

static inline bool takes_binding(const Global *global) {
    if (global->space == SPACE_RESOURCE)
        return !is_attachment(without_arrays(global->type)); // which has a location
    return global->space == SPACE_UNIFORM || global->space == SPACE_STORAGE;
}

static inline void clear_slot(Attributes *attributes, Slot slot) {
    attributes->filled &= (uint16_t)~BIT(slot);
    attributes->numbers[slot] = 0;
}

// globals.c

// A number that a name has in all the stages.
Name shared_name(const PortedProgram *program, const Module *module, Name name);
// What a global is matched by in other stages: its block's name, or else its own.
Name linked_name(const PortedProgram *program, const Module *module, const Global *global);
Value add_to_interface(Module *module, const Global *global);
// Makes a global that no code uses one that nothing declares. prune_interface completes that.
void retire_global(Global *global);
// For each global, whether code mentions it.
bool *find_used_globals(const Module *module);
// Changes the type of a global array of which only the innermost elements are used.
void retype_array(Module *module, Value global, const Type *type);

// Where a global has gone. Without a block, nowhere.
typedef struct MemberHome {
    Value block;
    uint32_t index;
} MemberHome;

// Adds a block whose members stand alone.
Value add_bare_block(Module *module, Name name, Space space, Member *members, uint32_t count);
// Puts members in the place of the first `count` globals, and retires those.
void move_into_blocks(Module *module, const MemberHome *homes, uint32_t count);

// import.c. Each copies something from another module.

typedef struct Importer {
    Module *into;
    const Module *from;
    Map structs;
} Importer;

Name import_name(const Importer *importer, Name name);
// The type has nothing opaque in it.
const Type *import_type(Importer *importer, const Type *type);
// `type` is what the constant's has become.
Value import_constant(const Importer *importer, Value constant, const Type *type);

// The steps, each in the file of its name and in the order in which they run.

// Takes the fixed functions' variables out of the built-in blocks, and has them work as before.
void port_fixed_functions(const PortedProgram *program);
void port_system_values(Module *module, const PortOptions *options);
void port_counters(Module *module, Diagnostics *diagnostics);
// Takes resources out of structs, and leaves their arrays one dimension; or none, if `spreads`.
void split_resources(Module *module, bool spreads, Diagnostics *diagnostics);
void gather_uniforms(const PortedProgram *program);
void bind_ported_resources(const PortedProgram *program);
// The fixed functions' inputs and outputs are no longer built in afterwards.
void locate_varyings(const PortedProgram *program);

#endif
