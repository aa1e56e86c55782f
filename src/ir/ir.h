// The intermediate representation, which every front end builds and every back end reads.
//
// A function is one array of instructions, and an instruction's result is named by its index.
// Control flow is structured and written inline:
//
//     IF c ... [ELSE ...] END        LOOP ... CONTINUING ... END        SWITCH s CASE ... END
//
// Values are assigned once, and may be used until the branch, case or loop that holds them ends.
// What changes lives in places, which are read by LOAD and written by STORE. A place is a global
// variable or the result of an operation with the PLACE property; it is never itself stored.
// Images and other opaque things are always handled as places.
//
// Nothing here knows a source language. ir/verify.c holds the exact rules.
#ifndef SWZ_IR_IR_H
#define SWZ_IR_IR_H

#include "base/diagnostics.h"
#include "ir/types.h"

// A Value is an index, with the table that it indexes in its top two bits. 0 is no value: the
// first instruction of each function is a NOP.
typedef enum ValueKind {
    VALUE_INSTRUCTION,
    VALUE_CONSTANT,
    VALUE_GLOBAL,
    VALUE_FUNCTION,
} ValueKind;

static inline Value make_value(ValueKind kind, uint32_t index) {
    return (uint32_t)kind << 30 | index;
}

static inline ValueKind value_kind(Value value) {
    return (ValueKind)(value >> 30);
}

static inline uint32_t value_index(Value value) {
    return value & (BIT(30) - 1);
}

static inline bool is_constant(Value value) {
    return value_kind(value) == VALUE_CONSTANT;
}

// Operations

typedef enum Op {
#define OP(identifier, operands, properties, typing, evaluator) OP_##identifier,
#include "ir/ops.def"
#undef OP
    OP_COUNT
} Op;

typedef enum OpProperty {
    PURE = 0,
    PLACE = BIT(0),        // its result is a place
    READS = BIT(1),        // its result depends on memory
    WRITES = BIT(2),       // it has an effect, and must stay
    CONVERGENT = BIT(3),   // it involves other invocations, and must not move across control flow
    CONTROL = BIT(4),      // it shapes control flow
    EXITS = BIT(5),        // what follows it in its branch is never reached
    BY_COMPONENT = BIT(6), // all its operands have the shape of its result
    SPECIALIZES = BIT(7),  // on integer specialization constants, it gives another
} OpProperty;

// What the verifier holds an operation's type to.
typedef enum Typing {
    TYPING_FREE,
    TYPING_NO_RESULT,
    TYPING_SAME,       // that of every operand
    TYPING_FIRST,      // that of the first operand
    TYPING_SCALAR,     // the scalar or vector that the first operand holds
    TYPING_PART,       // that of a part of the first operand
    TYPING_COMPARISON, // bools, in the shape of operands of one type
} Typing;

// Which part of ir/evaluate.c computes an operation on constants.
typedef enum Evaluator {
    EVALUATOR_NONE,
    EVALUATOR_COMPONENTS,
    EVALUATOR_COMPOSITE,
    EVALUATOR_ALGEBRA,
    EVALUATOR_CONVERT,
    EVALUATOR_BITCAST,
    EVALUATOR_PACK,
    EVALUATOR_UNPACK,
    EVALUATOR_PAIR,
} Evaluator;

enum {
    ANY_OPERANDS = UINT8_MAX
};

typedef struct OpInfo {
    uint8_t operand_count;
    uint8_t properties;
    uint8_t typing;
    uint8_t evaluator;
} OpInfo;

extern const OpInfo OPS[OP_COUNT];

static inline bool opens_construct(Op op) {
    return op == OP_IF || op == OP_LOOP || op == OP_SWITCH;
}

// The immediate of IF, LOOP and SWITCH: how the source wrote it, and what it asked of the driver.
enum {
    FORM_STATEMENT = 0,
    FORM_CONDITIONAL = 1, // c ? a : b
    FORM_AND = 2,
    FORM_OR = 3,
    FORM_FOR = 4,
    FORM_WHILE = 5,
    FORM_DO_WHILE = 6,
    HINT_FLATTEN = BIT(4), // on a loop, unroll
    HINT_DONT_FLATTEN = BIT(5),
    HINT_INDEPENDENT_ITERATIONS = BIT(6),
    HINT_HAS_COUNTS = BIT(7),
    // The bits from here up hold the length, or 0; with HINT_HAS_COUNTS, a place in
    // Module.loop_counts.
    HINT_DEPENDENCY_LENGTH_SHIFT = 8,
};

// What a loop may tell the driver in numbers.
typedef enum LoopCount {
    LOOP_DEPENDENCY_LENGTH,
    LOOP_LEAST_ITERATIONS,
    LOOP_MOST_ITERATIONS,
    LOOP_ITERATION_MULTIPLE,
    LOOP_PEELED_ITERATIONS,
    LOOP_UNROLLED_ITERATIONS,
    LOOP_WAIT_QUEUES, // 0 for as many as there are
    LOOP_COUNT_KINDS
} LoopCount;

typedef struct LoopCounts {
    uint32_t given; // BIT(count)
    uint32_t numbers[LOOP_COUNT_KINDS];
} LoopCounts;

// The immediate of an operation on texels: which operands follow the coordinate, in this order.
enum {
    IMAGE_COMPARE = BIT(0),
    IMAGE_COMPONENT = BIT(1), // that GATHER gathers
    IMAGE_TEXEL = BIT(2),     // that IMAGE_STORE stores
    IMAGE_BIAS = BIT(3),
    IMAGE_LOD = BIT(4),
    IMAGE_GRADIENT_X = BIT(5),
    IMAGE_GRADIENT_Y = BIT(6),
    IMAGE_OFFSET = BIT(7),
    IMAGE_OFFSETS = BIT(8),
    IMAGE_SAMPLE = BIT(9),
    IMAGE_MIN_LOD = BIT(10),
    IMAGE_OPERAND_COUNT = 11,
    IMAGE_PROJECTED = BIT(11), // the coordinate's last component divides the rest
    IMAGE_SPARSE = BIT(12),    // the result is the pair of a residency code and the texel
    // Which texels GATHER takes, if not a square of four.
    IMAGE_GATHERS_ROW = BIT(16),
    IMAGE_GATHERS_DIAMOND = BIT(17),
    IMAGE_GATHERS_ACROSS = BIT(18), // those to the left and right of the square
    IMAGE_GATHERS_DOWN = BIT(19),   // those above and below it
    IMAGE_GATHERS_OTHERS = BIT(20) - BIT(16),
};

// Scopes and memory semantics have the numbers that SPIR-V and GLSL give them.
enum {
    SCOPE_DEFAULT = 0, // the widest that the memory model has without further capabilities
    SCOPE_DEVICE = 1,
    SCOPE_WORKGROUP = 2,
    SCOPE_SUBGROUP = 3,
    SCOPE_INVOCATION = 4,
    SCOPE_QUEUE_FAMILY = 5,
    SCOPE_SHADER_CALL = 6,

    SEMANTICS_ACQUIRE = 0x2,
    SEMANTICS_RELEASE = 0x4,
    SEMANTICS_ACQUIRE_RELEASE = 0x8,
    SEMANTICS_BUFFERS = 0x40,
    SEMANTICS_SHARED = 0x100,
    SEMANTICS_COUNTERS = 0x400,
    SEMANTICS_IMAGES = 0x800,
    SEMANTICS_OUTPUTS = 0x1000,
    SEMANTICS_MAKE_AVAILABLE = 0x2000,
    SEMANTICS_MAKE_VISIBLE = 0x4000,
    SEMANTICS_VOLATILE = 0x8000,
};

// The immediate of a LOAD or an ATOMIC_LOAD that stands directly between two barriers, and whose
// place is the same in the whole workgroup.
enum {
    LOAD_IS_UNIFORM = 1
};

// The immediate of a MATRIX_MULTIPLY or a CONSTRUCT that stands for what OpenGL's fixed functions
// do in their own way: transform a vertex, or make a colour from the SPLAT of a comparison.
enum {
    AS_FIXED_FUNCTION = 1
};

// The immediate of COUNTER. Each gives the u32 that the counter held before, except that DECREMENT
// gives what it holds afterwards.
typedef enum Counting {
    COUNTING_READ,
    COUNTING_INCREMENT,
    COUNTING_DECREMENT,
    COUNTING_ADD, // from here on they take a value
    COUNTING_SUBTRACT,
    COUNTING_MIN,
    COUNTING_MAX,
    COUNTING_AND,
    COUNTING_OR,
    COUNTING_XOR,
    COUNTING_EXCHANGE,
    COUNTING_COMPARE_EXCHANGE,
} Counting;

// The kinds of operations that need uniform control flow.
enum {
    UNIFORM_BARRIERS,
    UNIFORM_DERIVATIVES,
    UNIFORM_SUBGROUPS,
    UNIFORM_KIND_COUNT
};

typedef enum Scan {
    SCAN_REDUCE,
    SCAN_INCLUSIVE,
    SCAN_EXCLUSIVE,
    SCAN_CLUSTERED,
    // The first three again, among the invocations of a ballot that stands for the cluster's size.
    SCAN_PARTITIONED_REDUCE,
    SCAN_PARTITIONED_INCLUSIVE,
    SCAN_PARTITIONED_EXCLUSIVE,
} Scan;

// What can be asked of a ray query or a hit object.
typedef enum RayProperty {
    RAY_T_MIN,
    RAY_T,
    RAY_FLAGS,
    RAY_WORLD_ORIGIN,
    RAY_WORLD_DIRECTION,
    RAY_OBJECT_ORIGIN,
    RAY_OBJECT_DIRECTION,
    RAY_OBJECT_TO_WORLD,
    RAY_WORLD_TO_OBJECT,
    RAY_INTERSECTION_TYPE,
    RAY_CUSTOM_INDEX,
    RAY_INSTANCE_ID,
    RAY_RECORD_INDEX,
    RAY_RECORD_HANDLE,
    RAY_GEOMETRY_INDEX,
    RAY_PRIMITIVE_INDEX,
    RAY_BARYCENTRICS,
    RAY_FRONT_FACE,
    RAY_BOX_IS_OPAQUE,
    RAY_VERTEX_POSITIONS,
    RAY_HIT_KIND,
    RAY_IS_EMPTY,
    RAY_IS_HIT,
    RAY_IS_MISS,
    RAY_TIME,
    RAY_CLUSTER_ID,
    RAY_IS_SPHERE,
    RAY_SPHERE_POSITION,
    RAY_SPHERE_RADIUS,
    RAY_IS_SWEEP, // a sphere that is swept along a line
    RAY_SWEEP_POSITIONS,
    RAY_SWEEP_RADII,
    RAY_SWEEP_PARAMETER,
    RAY_PROPERTY_COUNT
} RayProperty;

// The immediate of the other operations on rays.
enum {
    RAY_MOVES = BIT(0),    // a time follows the ray's greatest distance
    RAY_BY_INDEX = BIT(1), // one index into the table of shaders stands for an offset and a stride
    RAY_AS_NV = BIT(2),    // on REORDER_BY_HINT: it goes with TYPE_HIT_OBJECT_NV
};

// Instructions

// Bits of Instruction.flags. The lowest two are the Precision of the result.
enum {
    FLAG_PRECISION_MASK = 3,
    FLAG_PRECISE = BIT(2),     // it may not be fused or reassociated; on a place, what is stored
    FLAG_NONUNIFORM = BIT(3),  // on ELEMENT or COMBINE: it differs between invocations
    FLAG_OUTPUT_ONLY = BIT(4), // on PLACE_PARAMETER: the caller's value is not passed in
    FLAG_RESTRICT = BIT(5),    // on a variable or parameter: no other pointer aliases its own
    FLAG_IN_RANGE = BIT(6),    // on signed arithmetic: it has been proved not to wrap
};

enum {
    INLINE_OPERANDS = 3,
    MAX_OPERANDS = UINT16_MAX - 3,
    MAX_IMMEDIATE = (1 << 24) - 1
};

typedef struct Instruction {
    const Type *type; // VOID_TYPE if there is no result
    uint16_t op;
    uint16_t count; // of operands
    Position position;
    unsigned immediate : 24;
    unsigned flags : 8;
    Value operands[INLINE_OPERANDS]; // if more, the first is where they start in Function.operands
} Instruction;

static_assert(sizeof(Instruction) <= 32, "two instructions fit a cache line");

// Instructions 1 to parameter_count are its parameters.
typedef struct Function {
    Name name;
    Position position;
    const Type *result;
    uint8_t result_flags;
    uint8_t hints; // HINT_FLATTEN to inline it, or HINT_DONT_FLATTEN
    // It stands for a subroutine type. Its first parameter is always loaded from a subroutine
    // uniform, and it only passes the rest on to the function that has this index.
    bool is_dispatcher;
    bool has_subroutine_index; // in the source; else the driver may choose another
    uint16_t subroutine_index;
    uint32_t parameter_count;
    VECTOR(Instruction) code;
    U32Vector operands;
} Function;

static inline const Value *operands_of(const Function *function, const Instruction *instruction) {
    if (instruction->count <= INLINE_OPERANDS)
        return instruction->operands;
    return function->operands.items + instruction->operands[0];
}

static inline Value *changeable_operands(Function *function, Instruction *instruction) {
    return (Value *)operands_of(function, instruction);
}

// Which component of the source is component `index` of a swizzle.
static inline uint32_t swizzle_component(uint32_t swizzle, uint32_t index) {
    return swizzle >> (2 * index) & 3;
}

// The same of a SHUFFLE, in which those of the second vector count from 4.
static inline uint32_t shuffle_component(uint32_t shuffle, uint32_t index) {
    return shuffle >> (3 * index) & 7;
}

// The first ELSE, CONTINUING, CASE or END from `index` on that is in no inner construct; or else
// the function's end.
Value section_end(const Function *function, Value index);
// The END of an IF, a LOOP or a SWITCH.
Value construct_end(const Function *function, Value opener);

// Constants, which ir/constants.h makes and interns

typedef enum ConstantKind {
    CONSTANT_SCALAR,    // bits: a float's encoding, or an integer extended to 64 bits
    CONSTANT_COMPOSITE, // operands: its parts. One for all, of a cooperative matrix or of a
                        // long vector whose parts are equal

    CONSTANT_ZERO,      // of a type that is not numeric
    CONSTANT_STRING,    // immediate: a Name
    CONSTANT_PARAMETER, // a specialization constant. immediate: its id
    CONSTANT_OPERATION, // op, immediate and operands, of which some are specialized
} ConstantKind;

typedef struct Constant {
    const Type *type;
    union {
        uint64_t bits;
        const Value *operands;
    };
    uint32_t count;
    uint32_t immediate;
    Value fallback; // if it depends on specialization: its value by default. Else 0
    uint16_t op;
    uint8_t kind;
} Constant;

typedef struct NamedConstant {
    Name name;
    Value value;
} NamedConstant;

// A place where the source uses a constant by its name.
typedef struct Mention {
    Position position;
    Name name;
    Value value;
} Mention;

// A constant that the user may set when compiling, or has to know: the index of a subroutine.
typedef struct Override {
    Name name;
    uint32_t id; // if it has one; a specialization constant always has
    bool has_id;
    bool has_default;
    const Type *type;
    Value value; // known, or a CONSTANT_PARAMETER; 0 if it has none, or follows from specialization
} Override;

// The module

typedef enum Space {
    SPACE_FUNCTION,
    SPACE_PRIVATE,
    SPACE_INPUT,
    SPACE_OUTPUT,
    SPACE_RESOURCE, // images, samplers and the like
    SPACE_UNIFORM,
    SPACE_STORAGE,
    SPACE_PUSH_CONSTANT,
    SPACE_WORKGROUP,
    SPACE_PHYSICAL, // what pointers refer to
    SPACE_TASK_PAYLOAD,
    SPACE_RAY_PAYLOAD,
    SPACE_INCOMING_RAY_PAYLOAD,
    SPACE_HIT_ATTRIBUTE,
    SPACE_CALLABLE_DATA,
    SPACE_INCOMING_CALLABLE_DATA,
    SPACE_SHADER_RECORD,
    SPACE_HIT_OBJECT_ATTRIBUTE,
    SPACE_HIT_OBJECT_ATTRIBUTE_NV,
    SPACE_INTRINSIC, // the global's annotations have its storage class
    // A uniform outside any block, which OpenGL sets by name. It has no layout, may have an
    // initializer, and may be a struct with resources in it.
    SPACE_LOOSE_UNIFORM,
    SPACE_COUNTER, // where SPIR-V has the globals of TYPE_COUNTER, which the IR has as resources
    // A block of data and descriptors that lies in a heap. It has the scalar layout, in which a
    // descriptor has the size and alignment that the device or its SLOT_HEAP_STRIDE gives it.
    SPACE_RESOURCE_HEAP,
    SPACE_SAMPLER_HEAP,
    SPACE_COUNT
} Space;

static inline bool is_heap_space(Space space) {
    return space == SPACE_RESOURCE_HEAP || space == SPACE_SAMPLER_HEAP;
}

typedef struct Global {
    const Type *type;
    Name name; // 0 for a block whose members stand alone
    Position position;
    Space space;
    Value initializer; // a constant, or 0
    Attributes attributes;
    // If a lowering has respelt a buffer's bytes: the type that it had, which reflection describes.
    const Type *source_type;
    // Where it was bound before any lowering.
    bool has_source_slot;
    uint32_t source_set;
    uint32_t source_binding;
    bool is_gathered; // a block that a port has made of loose uniforms or of atomic counters
    bool is_plain;    // a block of uniforms that is written as variables, with no layout
    Value sampler;    // the global that combine_samplers has joined with this texture, or 0
    Value dispatcher; // of a subroutine uniform, which holds indexes: see Function.is_dispatcher
    // Where a block starts in its heap: 0, an integer constant, or a block of which the member
    // `heap_offset_member` holds it.
    Value heap_offset;
    uint32_t heap_offset_member;
} Global;

typedef enum Stage {
    STAGE_VERTEX,
    STAGE_TESS_CONTROL,
    STAGE_TESS_EVALUATION,
    STAGE_GEOMETRY,
    STAGE_FRAGMENT,
    STAGE_COMPUTE,
    STAGE_TASK,
    STAGE_MESH,
    STAGE_RAY_GENERATION,
    STAGE_INTERSECTION,
    STAGE_ANY_HIT,
    STAGE_CLOSEST_HIT,
    STAGE_MISS,
    STAGE_CALLABLE,
    STAGE_COUNT,
    STAGE_UNKNOWN = STAGE_COUNT
} Stage;

typedef enum Mode {
#define MODE(identifier, has_number, spirv) MODE_##identifier,
#include "ir/modes.def"
#undef MODE
    MODE_COUNT
} Mode;

// An error that counts only if its entry point is written, as one that an override's value causes.
typedef struct Fault {
    Code code;
    Span span;
    const char *message;
    const char *help; // or NULL
} Fault;

typedef struct EntryPoint {
    Name name;
    Stage stage;
    // It has no parameters and no result, unless the module is made for WGSL alone. Then no code
    // uses its inputs and outputs, and `interface` has one for each part of the result, and then
    // for each part of the parameters.
    Value function;
    U32Vector interface;  // globals that belong to it even if no code uses them
    Value workgroup_size; // a constant of three u32, or 0
    uint64_t modes;       // BIT64(mode)
    uint32_t mode_numbers[MODE_COUNT];
    uint32_t annotations;   // a list: see ir/annotations.h
    uint32_t subgroup_size; // that the pipeline has to ask for, or 0
    bool culls_primitives;  // its rays may skip all triangles or all boxes
    bool is_all_invariant;  // which is why each of its outputs has that trait
    bool forces_opacity;    // its rays may read opacity micromaps as having two states

    bool lacks_layouts; // a geometry shader leaves some of its modes to the application
    VECTOR(Fault) faults;
    // Once lower_interface has given the function parameters and a result: what they are.
    const struct StageSignature *signature;
} EntryPoint;

// Only recorded, for debuggers: nothing may depend on it.
typedef enum SourceLanguage {
    SOURCE_UNKNOWN, // WGSL too: older readers of SPIR-V refuse its number
    SOURCE_GLSL,
    SOURCE_ESSL,
} SourceLanguage;

// Whose extension has the stages of a kind, where NVIDIA's came before the common one.
typedef enum Lineage {
    LINEAGE_COMMON,
    LINEAGE_NV,
    LINEAGE_EITHER, // nothing of the source depends on it
} Lineage;

// Something that only OpenGL's drivers can compile, so that any other target is refused.
typedef struct OpenglOnly {
    const char *what; // or NULL
    Position position;
} OpenglOnly;

struct Module {
    Arena *arena;
    Names names;
    Sources sources;
    SourceLanguage source_language;
    uint32_t source_version;
    OpenglOnly opengl_only; // the first such thing
    // GLSL output's default version is at least this, where the source's can say all this only
    // with an extension that is never written.
    uint32_t least_glsl_version;

    VECTOR(Type *) types; // from FIRST_MODULE_TYPE on
    Table type_table;
    Map pair_types;
    Map long_vector_types;
    Position first_long_vector; // where the source names one, or 0
    VECTOR(Constant) constants;
    Table constant_table;
    VECTOR(NamedConstant) named_constants;
    VECTOR(Mention) mentions; // only if `keeps_mentions`, as just text has a use for them
    VECTOR(Override) overrides;
    VECTOR(Global *) globals;
    VECTOR(Function *) functions; // none calls itself, directly or not
    VECTOR(EntryPoint) entry_points;
    VECTOR(struct Intrinsic) intrinsics; // see ir/intrinsics.h
    VECTOR(struct Annotation) annotations;
    VECTOR(LoopCounts) loop_counts;
    // The first thing that only SPIR-V and GLSL can say, as the source spells it; or 0.
    Name unportable;
    Position unportable_position;

    uint8_t ray_lineage;  // Lineage
    uint8_t mesh_lineage; // in LINEAGE_NV, the task payload is a block with a layout
    // Its stages meet, and the application finds its parts, by their names, as in OpenGL. It has
    // only the slots that the source gave, numbered as OpenGL numbers them.
    bool is_matched_by_name;
    U32Vector driver_extensions; // of such a module: the names of those that it counts on
    bool has_fixed_functions;    // whatever it has of OpenGL's is still the driver's to provide

    bool keeps_mentions;
    bool has_scoped_memory_model; // Vulkan's, in which each access says how coherent it is
    bool has_precise;             // anywhere, as a trait or a flag
    uint8_t proven_uniform;       // BIT(UNIFORM_...): they pass the analysis that WGSL specifies
    uint64_t used_ops[(OP_COUNT + 63) / 64];
};

void module_init(Module *module, Arena *arena);
Value add_global(Module *module, const Global *global);
Value add_function(Module *module, Name name, const Type *result, Position position);

static inline void note_unportable(Module *module, Name name, Position position) {
    if (!module->unportable) {
        module->unportable = name;
        module->unportable_position = position;
    }
}

static inline LoopCounts loop_counts_of(const Module *module, uint32_t hints) {
    uint32_t number = hints >> HINT_DEPENDENCY_LENGTH_SHIFT;
    return hints & HINT_HAS_COUNTS ? module->loop_counts.items[number]
                                   : (LoopCounts){number != 0, {number}};
}

static inline bool module_uses(const Module *module, Op op) {
    return module->used_ops[op / 64] >> (op % 64) & 1;
}

// The pointer lasts until the next constant is made.
static inline const Constant *constant_at(const Module *module, Value value) {
    return &module->constants.items[value_index(value)];
}

static inline Global *global_at(const Module *module, Value value) {
    return module->globals.items[value_index(value)];
}

static inline Function *function_at(const Module *module, Value value) {
    return module->functions.items[value_index(value)];
}

// For a function, the type of its result.
static inline const Type *value_type(const Module *module, const Function *function, Value value) {
    switch (value_kind(value)) {
    case VALUE_INSTRUCTION:
        return function->code.items[value].type;
    case VALUE_CONSTANT:
        return constant_at(module, value)->type;
    case VALUE_GLOBAL:
        return global_at(module, value)->type;
    default:
        return function_at(module, value)->result;
    }
}

static inline bool is_place(const Function *function, Value value) {
    if (value_kind(value) == VALUE_INSTRUCTION)
        return OPS[function->code.items[value].op].properties & PLACE;
    return value_kind(value) == VALUE_GLOBAL;
}

// The global, variable or parameter that a place is part of, or its DEREFERENCE.
Value root_of_place(const Function *function, Value place);

// "frag" and "fragment".
const char *stage_short_name(Stage stage);
const char *stage_long_name(Stage stage);
// Takes either name, or glslc's. Returns STAGE_UNKNOWN for any other.
Stage stage_from_name(const char *name, size_t length);

#endif
