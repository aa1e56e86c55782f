// What the files of the MSL writer share.
#ifndef SWZ_BACK_MSL_MSL_H
#define SWZ_BACK_MSL_MSL_H

#include "back/text/printer.h"
#include "ir/builder.h"

// What only later versions have. write.c has the version and the name of each.
typedef enum MslFeature {
    MSL_BASIC,
    MSL_THREAD_LIMIT,
    MSL_INVARIANCE,
    MSL_STENCIL_OUTPUT,
    MSL_TEXTURE_BUFFERS,
    MSL_MULTISAMPLED_ARRAYS,
    MSL_SIMD_GROUPS,
    MSL_SIMD_IN_FRAGMENTS,
    MSL_SIMD_SIZE,
    MSL_BALLOTS,
    MSL_LEVEL_QUERIES,
    MSL_PRIMITIVE_INPUTS,
    MSL_LONG_INTEGERS,
    MSL_POINTERS,
    MSL_HELPERS,
    MSL_POST_DEPTH_COVERAGE,
    MSL_INTERPOLANTS,
    MSL_COMPARISON_LEVELS,
    MSL_FLOAT_ATOMICS,
    MSL_TEXTURE_ATOMICS,
    MSL_BFLOAT,
    MSL_FENCES,
    MSL_COHERENCE,
    MSL_FEATURE_COUNT
} MslFeature;

enum {
    // Added to a texture's binding to give that of its own sampler, which wants the same index.
    MSL_SAMPLER_BINDING_OFFSET = 1 << 16,
    // What makes a resource's writes show beyond the threadgroup.
    MSL_COHERENT_TRAITS = TRAIT_COHERENT | TRAIT_DEVICE_COHERENT | TRAIT_VOLATILE,
};

// Bits of Printer.conditions.
enum {
    MSL_NEEDS_HELPERS = BIT(0) // what has discarded must go on as a helper
};

typedef struct MslWriter {
    uint32_t version; // the lowest that has all that is written so far
    bool has_volatile;

    Map pointees;                      // the structs that are announced
    VECTOR(const Type *) due_pointees; // and those of them that are not yet declared
    Map stage_structs;                 // to one more than an entry point's index
    Map interpolants;                  // members of inputs: see msl_member_key
    Map buffer_elements;               // the Name of each buffer in an array

    Map macro_ids;              // of the specialization constants that the preprocessor sets
    Map function_constants;     // from an id to the first constant that has it
    const char **setting_names; // for each specialization constant, what the application sets
} MslWriter;

static inline MslWriter *msl_writer(const Printer *printer) {
    return printer->state;
}

static inline const Instruction *msl_instruction(const Printer *printer, Value value) {
    return &printer->function->code.items[value_kind(value) == VALUE_INSTRUCTION ? value : 0];
}

static inline uint64_t msl_member_key(const Type *structure, uint32_t index) {
    return (uint64_t)structure->id << 32 | index;
}

// write.c

bool msl_allows(const TextOptions *options, MslFeature feature);
void msl_require(Printer *printer, uint32_t feature);

// lower.c

typedef struct MslLowering {
    Module *module;
    Diagnostics *diagnostics;
    Value built_ins[BUILT_IN_COUNT]; // the inputs that have been looked up
    bool shares_beyond_workgroup;    // some resource is coherent
} MslLowering;

// Gives operations the operands that Metal's take, and builds those that it lacks.
void msl_lower_code(Module *module, Diagnostics *diagnostics);
_Noreturn void msl_refuse(const MslLowering *lowering, const Builder *builder, const char *feature);
// Loads an input, which is added if the shader lacks it.
Value msl_load_built_in(MslLowering *lowering, Builder *builder, BuiltIn built_in, const char *name,
                        const Type *type);

// lower_images.c

// Afterwards the coordinate is followed by a cube's face and an array's layer, as u32.
Value msl_lower_texels(MslLowering *lowering, Builder *builder, const Instruction *instruction,
                       const Value *operands);
// The type of the texture in the first operand of an operation on images.
const Type *msl_texture_type(const Module *module, const Function *function, Value image);

// lower_subgroups.c

// These return 0 where nothing has to change.
Value msl_lower_subgroup(MslLowering *lowering, Builder *builder, const Instruction *instruction,
                         const Value *operands);
Value msl_compute_built_in(MslLowering *lowering, Builder *builder, const Global *input);

// buffers.c

// Gives buffers types that Metal lays out as the source does. It comes after msl_pass_buffer_sizes.
void msl_lower_buffers(Module *module, Diagnostics *diagnostics);

// sizes.c

// Replaces ARRAY_LENGTH, by a new uniform buffer that holds the buffers' sizes in bytes.
void msl_pass_buffer_sizes(Module *module, Diagnostics *diagnostics);

// slots.c

typedef enum MslTable {
    MSL_TABLE_BUFFERS,
    MSL_TABLE_TEXTURES,
    MSL_TABLE_SAMPLERS,
    MSL_TABLE_NONE
} MslTable;

MslTable msl_table_of(const Global *global);
// Makes each used resource's binding its index in its table, and takes its set away.
void msl_assign_slots(Printer *printer);

// types.c

void msl_put_type(Printer *printer, const Type *type);
// The same, for a resource that may be coherent.
void msl_put_resource_type(Printer *printer, const Type *type, uint32_t traits);
void msl_put_struct(Printer *printer, const Type *type);
void msl_declare_pointees(Printer *printer);
void msl_put_scalar(Printer *printer, Scalar scalar, uint64_t bits, Precedence context);
void msl_put_zero(Printer *printer, const Type *type, Precedence context);
void msl_put_declarator(Printer *printer, const Declarator *declarator);

// specialization.c

// Settles which specialization constants are function constants, and which are macros.
void msl_sort_specialized(Printer *printer);
void msl_put_specialized(Printer *printer, const Declarator *declarator);

// interface.c

void msl_lower_interface(Module *module, Diagnostics *diagnostics);
void msl_survey_stages(Printer *printer);
// Writes a member of an entry point's inputs or outputs, if `structure` is such.
bool msl_put_stage_member(Printer *printer, const Type *structure, uint32_t index);
void msl_put_built_in(Printer *printer, const EntryPoint *entry, const Attributes *attributes,
                      bool is_output);
// The phrase for what Metal's kinds of members make special, or NULL.
const Phrase *msl_choose_stage_phrase(Printer *printer, const Expression *expression);
void msl_put_stage_operation(Printer *printer, const Expression *expression);

// functions.c

void msl_put_prototype(Printer *printer, const Prototype *prototype);
void msl_put_hints(Printer *printer, Op op, uint32_t hints);
void msl_put_prologue(Printer *printer, const Prototype *prototype);

// phrases.c

extern const Phrase MSL_PHRASES[];
extern const uint32_t MSL_PHRASE_COUNT;
const Phrase *msl_choose_phrase(Printer *printer, const Expression *expression);
void msl_put_operation(Printer *printer, const Expression *expression, Precedence context);

// integers.c

// The phrase of an operation on integers that C would promote or let overflow, or NULL.
const Phrase *msl_choose_integer_phrase(Printer *printer, const Expression *expression);
void msl_put_integer_operation(Printer *printer, const Expression *expression, Precedence context);

// images.c

void msl_put_image_operation(Printer *printer, const Expression *expression);

// sharing.c

void msl_put_atomic(Printer *printer, const Expression *expression);
void msl_put_barrier(Printer *printer, const Expression *expression);
void msl_put_subgroup_operation(Printer *printer, const Expression *expression);

#endif
