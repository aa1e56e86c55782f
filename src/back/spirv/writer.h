// The state that the files of the SPIR-V writer share.
//
// Types, constants, variables and functions are written when they are first needed, each into its
// own section, and so are capabilities: a module declares exactly what its instructions use.
#ifndef SWZ_BACK_SPIRV_WRITER_H
#define SWZ_BACK_SPIRV_WRITER_H

#include "back/spirv/generated/numbers.h"
#include "back/spirv/spirv.h"
#include "ir/intrinsics.h"
#include "ir/layout.h"

typedef uint32_t Id;

// In the order that they have in a module.
typedef enum Section {
    SECTION_CAPABILITIES,
    SECTION_EXTENSIONS,
    SECTION_IMPORTS,
    SECTION_ENTRY_POINTS,
    SECTION_MODES,
    SECTION_SOURCES,
    SECTION_NAMES,
    SECTION_DECORATIONS,
    SECTION_GLOBALS,
    SECTION_FUNCTIONS,
    // The current function's, until it is complete.
    SECTION_VARIABLES,
    SECTION_BODY,
    SECTION_COUNT
} Section;

// How a place is reached from its parent.
typedef enum Step {
    STEP_NONE,
    STEP_MEMBER,
    STEP_INDEX,
    STEP_SIGNED_INDEX,
    STEP_VIEW,
    STEP_BOUNDED_VIEW,
} Step;

// A place of the IR. A chain of members and elements becomes one instruction, when it is used.
typedef struct Place {
    const Type *type;
    struct Place *parent; // NULL if `id` holds everywhere
    Id index;             // within the parent; of a view, the byte at which it starts
    Id end;               // of a view, the byte at which it ends
    Id id;
    Id block; // in which `id` holds, if there is a parent
    uint32_t traits;
    union {
        uint32_t alignment; // in SPACE_PHYSICAL; of an array in a heap, its stride or 0
        uint32_t storage;   // in SPACE_INTRINSIC: the storage class
    };
    LayoutRules rules;
    uint8_t space;
    uint8_t step;
    bool is_nonuniform;
} Place;

static inline bool is_view(const Place *place) {
    return place->step >= STEP_VIEW;
}

// A function as it is called with certain places, whose types, traits and paths are those
// of the arguments.
typedef struct Instance {
    struct Instance *next;
    const Function *function;
    Id id;
    Place *arguments; // only those for PLACE_PARAMETERs are set
} Instance;

typedef struct PointerType {
    uint32_t way; // its space and layout rules
    Id id;
} PointerType;

// An IF, LOOP or SWITCH that is open.
typedef struct Construct {
    Op op;
    Id merge;
    Id header;        // of a loop
    Id next_label;    // a loop's continue target, or a switch's next case
    uint32_t patch;   // where the body holds an IF's false label
    uint32_t breaks;  // the index of the construct that BREAK leaves
    uint32_t repeats; // and of the loop that CONTINUE goes on with
    Id yield[2];      // the first branch's value and block
    bool is_merge_reached;
    bool is_continue_reached;
    bool is_divided;    // by its ELSE or CONTINUING
    bool is_undeclared; // a loop whose header has yet to end with its test
    uint32_t hints;
    // The promoted variables that it changes, and what they hold on the edges into it, to its
    // merge, and to its CONTINUING.
    U32Vector tracked;
    struct Edge *entering;
    struct Edge *merging;
    struct Edge *continuing;
} Construct;

typedef struct Writer {
    const Module *module;
    Arena *arena;
    Diagnostics *diagnostics;
    SpirvOptions options;
    uint32_t version; // minor
    uint32_t needed_version;
    Position lacking_position; // one more than where the version was last reported as too low
    Stage stage;
    bool has_storage_class; // buffers are in StorageBuffer, not in Uniform as BufferBlock
    bool has_physical_pointers;

    U32Vector sections[SECTION_COUNT];
    Id next_id;
    U32Vector scratch; // a stack of operands

    // What has been written.
    U32Vector capabilities;
    VECTOR(const char *) extensions;
    VECTOR(struct Import) imports;
    Id standard_set;
    Table unique;   // types and scalar constants, by their words in SECTION_GLOBALS
    Id *type_ids;   // without layouts
    Map laid_types; // by type and rules
    PointerType *pointer_types;
    Map buffer_blocks;                     // the ids of the types of storage buffers
    VECTOR(const Type *) forward_pointers; // declared, and not yet defined
    uint32_t type_depth;
    Id *constant_ids;
    Id small_integers[16];
    Map tables; // the variables that hold constants which are indexed at run time
    Place *globals;
    Id heaps[2];
    Map heap_types;
    Map processed_images;   // the decorations that image processing has put on variables
    U32Vector variables[2]; // for entry points: inputs and outputs, and the rest
    Instance **instances;   // for each function
    VECTOR(Instance *) queue;

    // Narrow scalars need less if they are only stored and converted. Each has BIT(scalar).
    uint32_t declared_scalars;
    uint32_t stored_scalars;
    uint32_t computed_scalars;

    // The current function.
    const Function *function;
    Id function_id;
    Id *ids;
    Place *places;
    Id block; // 0 where code can't be reached
    VECTOR(Construct) open;
    struct Promotion *promotion; // NULL unless variables are promoted
    Position position;
    uint32_t flags;   // of the current instruction
    bool is_constant; // operations are being written as specialization constants

    // Debug information.
    Locator locator;
    Map file_names;
    Id line_file;
    uint32_t line;
} Writer;

typedef struct Import {
    const char *name;
    Id id;
} Import;

// Passes a list of words as an array and its length.
#define OPERANDS(...) \
    (const uint32_t[]){__VA_ARGS__}, (uint32_t)COUNT_OF(((const uint32_t[]){__VA_ARGS__}))

static inline bool has_workgroups(Stage stage) {
    return stage >= STAGE_COMPUTE && stage <= STAGE_MESH;
}

static inline Id new_id(Writer *writer) {
    return writer->next_id++;
}

static inline void push_word(Writer *writer, uint32_t word) {
    VECTOR_PUSH(writer->arena, &writer->scratch, word);
}

// emit.c

PRINTF_LIKE(3, 4) _Noreturn void refuse(Writer *writer, Code code, const char *pattern, ...);
void emit_into(Writer *writer, Section section, uint32_t opcode, const uint32_t *words,
               uint32_t count);
// The words, then a string, then more words.
void emit_with_string(Writer *writer, Section section, uint32_t opcode, const uint32_t *words,
                      uint32_t count, const char *string, const uint32_t *after,
                      uint32_t after_count);
static inline void emit(Writer *writer, uint32_t opcode, const uint32_t *words, uint32_t count) {
    emit_into(writer, SECTION_BODY, opcode, words, count);
}
// An instruction of the body whose result has this type id.
Id emit_typed(Writer *writer, uint32_t opcode, Id type, const uint32_t *words, uint32_t count);
// An instruction that only moves or converts its result, and so needs no arithmetic on its type.
Id emit_move(Writer *writer, uint32_t opcode, const Type *type, const uint32_t *words,
             uint32_t count);
// An instruction with a result, unless the type is void.
Id emit_value(Writer *writer, uint32_t opcode, const Type *type, const uint32_t *words,
              uint32_t count);
// As emit_value, with the operands that were pushed since the scratch stack had `first`.
Id emit_pushed(Writer *writer, uint32_t opcode, const Type *type, uint32_t first);
// A type (with `type` 0) or a constant, unless the same one has been written.
Id emit_unique(Writer *writer, uint32_t opcode, Id type, const uint32_t *words, uint32_t count);
void decorate(Writer *writer, const uint32_t *words, uint32_t count);
void give_name(Writer *writer, Id id, Name name);

// capabilities.c

void need_version(Writer *writer, uint32_t minor, const char *what);
void need_capability(Writer *writer, uint32_t capability);
void need_extension(Writer *writer, const char *name);
Id import_set(Writer *writer, const char *name);
void need_built_in(Writer *writer, BuiltIn built_in);
void need_narrow_storage(Writer *writer, const Type *type, Space space);
// For an array of resources or of blocks, with an index that is not constant.
void need_descriptor_indexing(Writer *writer, const Place *array, bool is_nonuniform);
void need_scalar_capabilities(Writer *writer);

// types.c

Id write_type(Writer *writer, const Type *type, LayoutRules rules);
static inline Id type_id(Writer *writer, const Type *type) {
    Id id = writer->type_ids[type->id];
    return id ? id : write_type(writer, type, (LayoutRules){0});
}
Id laid_type_id(Writer *writer, const Type *type, LayoutRules rules);
// The image within an image type, which may be combined with a sampler.
Id bare_image_id(Writer *writer, const Type *image);
// The type need not be one of the module's.
Id cooperative_matrix_id(Writer *writer, const Type *type);
uint32_t storage_class(const Writer *writer, Space space);
Id pointer_id(Writer *writer, uint32_t storage, Id pointee);

// decorations.c

// Decorates a variable, or a member of a struct unless `member` is NO_MEMBER.
enum {
    NO_MEMBER = -1
};
void decorate_attributes(Writer *writer, Id id, int member, const Type *type,
                         const Attributes *attributes);
void annotate_entry_point(Writer *writer, Id function, uint32_t annotations);
void decorate_precision(Writer *writer, Id id, const Type *type, uint32_t flags);
// Says whether any physical pointers that a variable or a parameter holds may alias.
void decorate_aliasing(Writer *writer, Id id, const Type *type, bool is_place, bool is_restrict);
uint32_t built_in_number(BuiltIn built_in);

// constants.c

Id write_constant(Writer *writer, Value constant);
Id scalar_constant(Writer *writer, Scalar scalar, uint64_t bits);
// A scalar or a vector with these bits in each component.
Id splat_constant(Writer *writer, const Type *type, uint64_t bits);
static inline Id u32_constant(Writer *writer, uint32_t number) {
    return scalar_constant(writer, SCALAR_U32, number);
}
static inline Id constant_id(Writer *writer, Value constant) {
    Id id = writer->constant_ids[value_index(constant)];
    return id ? id : write_constant(writer, constant);
}

// places.c

// Notes a global variable for the entry point to list.
void list_variable(Writer *writer, Id id, Space space);
Place *global_place(Writer *writer, Value global);
Place *place_of(Writer *writer, Value value);
void write_place(Writer *writer, Value index);
Id place_pointer_type(Writer *writer, const Place *place);
Id pointer_to(Writer *writer, Place *place);
Place member_place(Writer *writer, Place *whole, uint32_t index);
Place element_place(Place *array, Id index);
Place local_variable(Writer *writer, const Type *type);
// A variable that holds a constant, so that it can be indexed.
Place table_variable(Writer *writer, Value constant);

Id untyped_pointer_id(Writer *writer);
Id heap_variable(Writer *writer, bool holds_samplers);
// The heap seen as an array of one type. A stride of 0 is the size of that, as a descriptor.
Id heap_array_type(Writer *writer, Id descriptor, uint32_t stride);

// heaps.c

// For a MEMBER or an ELEMENT of a place in a heap's block.
Place heap_part(Writer *writer, const Place *whole, const Instruction *instruction);
Place heap_buffer(Writer *writer, const Instruction *dereference);
Id load_from_heap(Writer *writer, const Place *place);

// arguments.c

bool is_passed_as_pointer(const Place *place);
// Keeps what a callee must know of the path to a place.
void copy_path(Writer *writer, Place *copy, const Place *place);
bool is_same_path(const Writer *writer, const Place *a, const Place *b);
// Push what is passed for a place, or the types of that.
void push_path(Writer *writer, Place *place);
void push_path_types(Writer *writer, Place *place);
// Gives a copied path its parameters, whose ids start at `first`. Returns the id after its own.
Id bind_path(Place *place, Id first);

// views.c

Place view_place(Writer *writer, const Instruction *instruction);
// For a MEMBER or an ELEMENT of a view.
Place view_part(Writer *writer, const Place *whole, const Instruction *instruction);
Id view_length(Writer *writer, const Place *view);
Id load_from_view(Writer *writer, const Place *view);
void store_into_view(Writer *writer, const Place *view, Id value);

// memory.c

Id load_from(Writer *writer, Place *place);
void store_into(Writer *writer, Place *place, Id value);
Id array_length(Writer *writer, const Place *array, const Type *type);
// Pushes the mask and the operands that say how a place is accessed. Returns the mask.
uint32_t push_memory_operands(Writer *writer, const Place *place, bool is_write);
// The scope within which accesses with these traits are coherent, or 0.
Id coherence_scope(Writer *writer, uint32_t traits);
Id write_memory_operation(Writer *writer, const Instruction *instruction, const Value *operands);
Id write_atomic(Writer *writer, const Instruction *instruction, const Value *operands,
                uint32_t opcode);
void write_barrier(Writer *writer, const Instruction *instruction, const Value *operands);

// functions.c, control.c

// A place gives its pointer, but a resource its handle.
Id operand_id_slowly(Writer *writer, Value value);
static inline Id operand_id(Writer *writer, Value value) {
    if (value_kind(value) == VALUE_INSTRUCTION && writer->ids[value])
        return writer->ids[value];
    return is_constant(value) ? constant_id(writer, value) : operand_id_slowly(writer, value);
}
static inline const Type *operand_type(const Writer *writer, Value value) {
    return value_type(writer->module, writer->function, value);
}
void push_operands(Writer *writer, const Value *operands, uint32_t count);
// Asks for a function to be written. `arguments` are needed only if it has places as parameters.
Id function_id(Writer *writer, Value value, const Value *arguments);
void write_queued_functions(Writer *writer);
// Ends the block with a return, of an undefined value if one is needed.
void write_default_return(Writer *writer);
void write_control(Writer *writer, Value index);
// Appends part of a section to SECTION_FUNCTIONS.
void move_words(Writer *writer, Section section, uint32_t first, uint32_t end);

// phis.c

void choose_promoted(Writer *writer);
// Takes a LOAD or a STORE, and returns whether it is of a promoted variable, and so is done.
bool access_promoted(Writer *writer, Value index);
// It comes in the block from which the construct is entered.
void track_promoted(Writer *writer, Construct *construct, Value opener);
// These add an edge to a list: from the current block if there is one, or from the entering block.
void note_edge(Writer *writer, const Construct *construct, struct Edge **edges);
void note_entering_edge(Writer *writer, const Construct *construct, struct Edge **edges);
// These come at the start of a block: one that the edges lead to, or a loop's header.
void join_edges(Writer *writer, const Construct *construct, const struct Edge *edges);
void begin_loop_phis(Writer *writer, const Construct *loop);
// It comes in the block that branches back.
void end_loop_phis(Writer *writer, const Construct *loop);
// Moves the body up to its last phi, and returns where that was.
uint32_t write_body_with_phis(Writer *writer);

// operations.c, conversions.c, images.c, cooperative.c

Id write_operation(Writer *writer, const Instruction *instruction, const Value *operands);
// An instruction of GLSL.std.450, with at most three operands.
Id emit_standard(Writer *writer, uint32_t number, const Type *type, const Id *ids, uint32_t count);
// The operands have been pushed from `first` on, after two words of room. It has a result even if
// that is void.
Id write_in_set(Writer *writer, const char *set, uint32_t number, const Instruction *instruction,
                uint32_t first);
Id write_conversion(Writer *writer, Id value, const Type *from, const Type *to);
Id write_bitcast(Writer *writer, Id value, const Type *from, const Type *to);
Id write_image_operation(Writer *writer, const Instruction *instruction, const Value *operands,
                         uint32_t opcode);
Id write_cooperative_operation(Writer *writer, const Instruction *instruction,
                               const Value *operands, uint32_t opcode);
// Refuses a type that is too large to take apart in straight code.
void check_is_expandable(Writer *writer, const Type *type);
// Refuses a module that has more ids than SPIR-V allows.
void check_id_count(Writer *writer);

// intrinsics.c

Id write_intrinsic(Writer *writer, const Instruction *instruction, const Value *operands);
Id write_intrinsic_type(Writer *writer, const Type *type);
// `id` and `member` are as for decorate_attributes; for an execution mode, the function.
void write_intrinsic_annotation(Writer *writer, const Annotation *annotation, Id id, int member);
void write_annotation_in_code(Writer *writer, const Instruction *instruction,
                              const Value *operands);

// rays.c

bool traces_as_nv(const Writer *writer);
// The capability that gives this shader its stage, or else its acceleration structures.
uint32_t ray_capability(const Writer *writer);
// Declares one of Khronos's two extensions, for what both have.
void need_common_rays(Writer *writer);
Id write_ray_operation(Writer *writer, const Instruction *instruction, const Value *operands,
                       uint32_t opcode);
void write_nv_ray_exit(Writer *writer, Op op);

// long_vectors.c

// A long vector with one scalar in each component. The opcode makes composites of that sort.
Id write_long_splat(Writer *writer, uint32_t opcode, const Type *type, Id scalar);
Id write_vector_operation(Writer *writer, const Instruction *instruction, const Value *operands,
                          uint32_t opcode);

// The handle of an image operand, which may be a COMBINE.
Id load_with_sampler(Writer *writer, Value image);
Id load_without_sampler(Writer *writer, Value image);

// vendor.c

Id write_vendor_operation(Writer *writer, const Instruction *instruction, const Value *operands,
                          uint32_t number);
// For a gather with IMAGE_GATHERS_OTHERS. Returns its opcode.
uint32_t push_gather_mode(Writer *writer, uint32_t mask);
void write_abort(Writer *writer, const Instruction *instruction);
// Pushes the counts that a loop's hints have, and returns the bits that announce them.
uint32_t push_loop_counts(Writer *writer, uint32_t hints);
// Returns whether there is one. It then stands for the workgroup's size.
bool write_tile_rate(Writer *writer, const EntryPoint *entry, Id function);
void need_shared_block(Writer *writer, Id variable, const Type *block);

// map.c

OutputMap map_output(const Writer *writer);

// debug.c

Id write_string(Writer *writer, const char *text);
void write_sources(Writer *writer);
void write_line(Writer *writer);

// counters.c

Id write_counter(Writer *writer, const Instruction *instruction, const Value *operands);

#endif
