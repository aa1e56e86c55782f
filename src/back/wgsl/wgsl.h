// What the files of the WGSL back end share.
#ifndef SWZ_BACK_WGSL_WGSL_H
#define SWZ_BACK_WGSL_WGSL_H

#include "back/text/printer.h"
#include "pass/rewrite.h"

// What the output says of itself in its first lines, in the order of DIRECTIVE_ROWS.
enum {
    ENABLE_F16 = BIT(0),
    ENABLE_CLIP_DISTANCES = BIT(1),
    ENABLE_DUAL_SOURCE_BLENDING = BIT(2),
    ENABLE_PRIMITIVE_INDEX = BIT(3),
    ENABLE_SUBGROUPS = BIT(4),
    ENABLE_SUBGROUP_SIZE_CONTROL = BIT(5),
    REQUIRE_BUFFER_VIEW = BIT(6),
    REQUIRE_FRAGMENT_DEPTH = BIT(7),
    REQUIRE_IMMEDIATES = BIT(8),
    REQUIRE_PACKED_BYTES = BIT(9),
    REQUIRE_READABLE_STORAGE_TEXTURES = BIT(10),
    REQUIRE_SUBGROUP_ID = BIT(11),
    REQUIRE_FORMATS_TIER_1 = BIT(12),
    REQUIRE_POINTERS_TO_PARTS = BIT(13),
    ALLOW_VARYING_DERIVATIVES = BIT(14),
    ALLOW_VARYING_SUBGROUPS = BIT(15),
};

// The specialization constants that have one id.
typedef struct OverrideId {
    uint32_t count;
    bool is_frozen;
    const char *name; // of the override that several of them follow, once it is declared
} OverrideId;

typedef struct WgslOutput {
    Module *module;
    Diagnostics *diagnostics;
    uint32_t directives;
    // By global: the earlier buffer that has its binding, or 0. NULL if there is none at all.
    Value *aliased;
    uint32_t aliased_count;
    bool *is_viewed; // by global: it is a 'buffer'. NULL if none is
    bool *is_frozen; // by constant: it sizes an array that no override may
    uint32_t frozen_count;
    VECTOR(OverrideId) ids;
    Map id_places;          // one more than the place in `ids`
    Map declared_overrides; // by constant, one more than the place in Module.overrides
} WgslOutput;

static inline WgslOutput *wgsl_output(const Printer *printer) {
    return printer->state;
}

static inline _Noreturn void refuse_in_wgsl(const WgslOutput *output, Position position,
                                            const char *feature) {
    refuse_in_target(output->diagnostics, position, "WGSL", feature);
}

// Lowering

// resources.c

// Gives push constants a binding, as a uniform buffer.
void bind_push_constants(WgslOutput *output);
// Drops the unused resources that WGSL can't declare, and refuses the uses that it forbids.
void settle_wgsl_resources(WgslOutput *output);

// aliases.c

void merge_aliased_buffers(WgslOutput *output);
// Gives each, for reflection, the name of the one that is declared.
void name_aliased_buffers(Printer *printer);

// interface.c

void lower_wgsl_interface(WgslOutput *output);

// operations.c

// One function on its way to operations that WGSL spells as they stand.
typedef struct WgslRewrite {
    WgslOutput *output;
    Module *module;
    Rewriter rewriter;
    Builder *builder;
    Map native_pairs; // one more than the place in Module.types, by the members' types
    bool *is_spelt;   // by type id: the output has to name it. NULL until it is asked
    // Sets of SEMANTICS_: what a memory barrier can order, and what those that stand alone do.
    uint32_t mutable_memories;
    uint32_t deferred_memories;
} WgslRewrite;

void lower_wgsl_operations(WgslOutput *output);

static inline _Noreturn void refuse_rewritten(const WgslRewrite *rewrite, const char *feature) {
    refuse_in_wgsl(rewrite->output, rewrite->builder->position, feature);
}

// `op` is one of the NATIVE ones.
Value build_native(WgslRewrite *rewrite, Op op, const char *name, const Type *type,
                   const Value *arguments, uint32_t count);
// As build_slice, but takes the components of a CONSTRUCT or a SWIZZLE from where they came.
Value take_components(Builder *builder, Value vector, uint32_t first, uint32_t count);

// results.c

// The struct with these members, which a built-in function gives and which has no name.
const Type *native_result_type(WgslRewrite *rewrite, const Type *first, const Type *second,
                               const char *const names[2]);
// For MODF, FREXP and a NATIVE_WRITE that gives a struct.
Value lower_native_result(WgslRewrite *rewrite, Value old);

// evaluation.c

// Gives a constant a name by 'let', so that WGSL doesn't look at it before the shader runs.
Value hide_constant(Builder *builder, Value constant, const char *name);
// Hides an operand if WGSL would refuse the operation for it.
void hide_refused_operand(Builder *builder, Op op, Value *operands);
// Builds infinities and NaNs from their bits, as the shader runs.
void compute_non_finite_constants(Module *module);

// textures.c

// What keeps WGSL from having an image of this type, or NULL.
const char *lacking_image_feature(const Type *image);
// The shape that an image has in WGSL, which lacks some and holds them in others.
uint32_t wgsl_image_shape(const Type *image);
Value lower_wgsl_image_operation(WgslRewrite *rewrite, Value old);

// sharing.c

void survey_memory_barriers(WgslRewrite *rewrite);
// For atomics, barriers and the loads that stand between two.
Value lower_wgsl_sharing(WgslRewrite *rewrite, Value old);

// buffers.c

// Leaves only buffers that WGSL can declare, and atomic operations only on atomics.
void lower_wgsl_buffers(WgslOutput *output);

// A member's '@align' and '@size', or 0 where it needs none.
typedef struct LayoutMarks {
    uint32_t alignment;
    uint32_t size;
} LayoutMarks;

const LayoutMarks *find_layout_marks(Printer *printer, const Type *type);
void put_layout_marks(Printer *printer, LayoutMarks marks);

// views.c

void find_viewed_buffers(WgslOutput *output);
// For VIEW, ARRAY_LENGTH and MULTIPLY, in a module that has views.
Value lower_wgsl_view(WgslRewrite *rewrite, Value old);
void put_buffer_type(Printer *printer, const Type *words);

// barriers.c

// In a compute shader.
bool is_uniform_built_in(BuiltIn built_in);
// It comes before lower_wgsl_interface.
void pass_uniform_built_ins(WgslOutput *output);
// A bool that invocations set, that starts false, and whose value is uniform. Reading it is a
// barrier.
Value add_workgroup_vote(Module *module, const char *name);
void build_vote(Builder *builder, Value vote, Value condition);
Value build_vote_result(Builder *builder, Value vote);
// `order` has the functions, callees first. `may_vary` is by function and instruction.
void agree_on_conditions(Module *module, U32Vector order, bool *const *may_vary);

static inline Name uniform_load_name(Module *module) {
    return intern_string(&module->names, "workgroupUniformLoad");
}

// early_returns.c

// Takes what agree_on_conditions does, and excludes that. Returns whether there were any.
bool defer_early_returns(Module *module, U32Vector order, bool *const *may_vary);

// uniformity.c

// Allows the derivatives and subgroup operations that WGSL can't prove uniform, and refuses such
// barriers.
void settle_uniformity(WgslOutput *output);

// Printing

// phrases.c

extern const Phrase WGSL_PHRASES[];
extern const uint32_t WGSL_PHRASE_COUNT;

const Phrase *choose_wgsl_phrase(Printer *printer, const Expression *expression);
void put_wgsl_operation(Printer *printer, const Expression *expression, Precedence context);

// types.c

// `opening` ends in a parenthesis.
void put_wgsl_attribute(Printer *printer, const char *opening, uint32_t number);
void put_wgsl_type(Printer *printer, const Type *type);
void put_wgsl_struct(Printer *printer, const Type *type);
void put_wgsl_scalar(Printer *printer, Scalar scalar, uint64_t bits, Precedence context);
void put_wgsl_zero(Printer *printer, const Type *type, Precedence context);

// overrides.c

// It comes before declare_specialized.
void survey_overrides(Printer *printer);
void put_override(Printer *printer, const Declarator *declarator);
// The length of an array, or of a buffer in units of `unit` bytes.
void put_array_length(Printer *printer, const Type *array, uint32_t unit);
// Takes the constants that have become 'const' out of reflection.
void unmap_frozen_overrides(Printer *printer);

// interface.c

// What an input or an output of a stage has before its name. `whole` is its struct, or NULL.
void put_stage_attributes(Printer *printer, const Member *member, const Type *whole);
// From an entry point's attributes to its name.
void put_entry_attributes(Printer *printer, const EntryPoint *entry);
// The attributes of an entry point's result, if that is no struct.
void put_result_attributes(Printer *printer, const EntryPoint *entry);

// declarations.c

void declare_wgsl_global(Printer *printer, uint32_t index);
void put_wgsl_declarator(Printer *printer, const Declarator *declarator);
void put_wgsl_prototype(Printer *printer, const Prototype *prototype);

#endif
