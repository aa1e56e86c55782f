// What the files of the GLSL back end share.
#ifndef SWZ_BACK_GLSL_GLSL_H
#define SWZ_BACK_GLSL_GLSL_H

#include "back/text/printer.h"
#include "glsl/features.h"
#include "ir/intrinsics.h"

// The block of a buffer reference. These are defined last, when all their uses are known.
typedef struct GlslReferent {
    const Type *block;
    uint32_t traits; // that some reference to it adds
} GlslReferent;

typedef struct ExactName {
    Name name;
    bool is_member;
} ExactName;

typedef struct GlslOutput {
    const EntryPoint *entry;
    uint32_t version;
    bool is_es;
    bool is_for_opengl;
    bool is_own_version;
    bool is_matched_by_name; // as the module is, if it is for OpenGL
    bool has_subroutines;
    bool is_given[EXTENSION_COUNT]; // the module counts on it, and so the output may
    U32Vector *subroutine_types;    // for each function: the dispatchers that call it
    VECTOR(ExactName) doubtful_names;
    Map lost_names;
    char title[16]; // for errors
    bool uses_extension[EXTENSION_COUNT];
    VECTOR(GlslReferent) referents;
    Map referent_places; // by the block's id: one more than its place in `referents`
    Map buffer_types;    // the ids of those that have been declared
    Map block_names;     // by the source's name: one more than the first global with a block of it
} GlslOutput;

static inline GlslOutput *glsl_output(const Printer *printer) {
    return printer->state;
}

// Whether it is 1.10, 1.20 or ES 1.00.
static inline bool glsl_is_legacy(const GlslOutput *output) {
    return output->version < 130;
}

static inline bool glsl_is_built_in_name(const Module *module, Name name) {
    return strncmp(name_text(&module->names, name), "gl_", 3) == 0;
}

static inline void glsl_enable(Printer *printer, Extension extension) {
    glsl_output(printer)->uses_extension[extension] = true;
}

// lacks.c

void glsl_lower_operations(Module *module, const GlslOutput *output, Diagnostics *diagnostics);

// opengl.c

bool glsl_opengl_has_extension(const GlslOutput *output, Extension extension);
void glsl_lower_for_opengl(Module *module, const GlslOutput *output, Diagnostics *diagnostics);

// opengl_interface.c

bool glsl_is_between_stages(const GlslOutput *output, Space space);
// Whether 'invariant' is written on what has that trait in this space.
bool glsl_says_invariance(const GlslOutput *output, Space space);
// What a version needs to give a location in this space.
Feature glsl_location_feature(const GlslOutput *output, Space space);
// Whether the version can't say it, so that the application has to.
bool glsl_opengl_omits_slot(const GlslOutput *output, Space space, Slot slot);
// Names an input or an output whose name is not the author's to choose.
void glsl_name_for_opengl(Printer *printer, uint32_t index);
// The name of a built-in, if that is not Vulkan's; else NULL.
const char *glsl_opengl_built_in(Printer *printer, BuiltIn built_in);
void glsl_put_specialization_macro(Printer *printer, Value parameter);
// The initializer of a specialization constant.
void glsl_put_specialization(Printer *printer, Value parameter);
void glsl_define_specialization_macros(Printer *printer);

// opengl_phrases.c

// Requires what an operation needs, and gives its phrase if that is not Vulkan's; else NULL.
const Phrase *glsl_opengl_phrase(Printer *printer, const Expression *expression);

// exact_names.c

void glsl_keep_exact_names(Printer *printer);
// Whether the finished text can't have some of them, so that it must be written again without.
bool glsl_give_up_names(Printer *printer, const char *text);

// fixed_functions.c

void glsl_keep_depth_modes(Module *module);
void glsl_name_state_structs(Printer *printer);
const Phrase *glsl_fixed_transform_phrase(const Printer *printer, const Expression *product);
// Redeclares a member of the nameless built-in block by itself, if that is needed.
bool glsl_redeclare_member(Printer *printer, uint32_t index, uint32_t member_index);
void glsl_put_coordinate_layout(Printer *printer);

// subroutines.c

static inline bool glsl_is_subroutine(const GlslOutput *output, Value function) {
    return output->has_subroutines && output->subroutine_types[value_index(function)].count;
}

// Settles GlslOutput.has_subroutines, before any lowering.
void glsl_choose_subroutines(Module *module, GlslOutput *output, Diagnostics *diagnostics);
// The last lowering: a dispatcher is given the uniform itself.
void glsl_lower_subroutines(Module *module, GlslOutput *output);
// Starts a function's prototype. Returns how many of its first parameters are not written.
uint32_t glsl_put_subroutine_qualifiers(Printer *printer, Value value);
void glsl_put_subroutine_call(Printer *printer, const Expression *call);

// opengl_extensions.c

// With a space after each.
void glsl_put_handle_qualifiers(Printer *printer, const Type *handle);
const Phrase *glsl_handle_phrase(Printer *printer, const Expression *expression);
// Writes the type, and returns true, if it is 'samplerExternalOES'.
bool glsl_put_external_sampler(Printer *printer, const Type *type);
// Refuses 'gl_LastFragData' or a secondary colour in a version that has removed it.
void glsl_require_old_color(Printer *printer, BuiltIn built_in, const char *word);
void glsl_put_fetched_storage(Printer *printer, const Global *global);
void glsl_redeclare_last_frag_data(Printer *printer, const Global *global);

// units.c

void glsl_assign_units(Module *module, const GlslOutput *output, Diagnostics *diagnostics);

// legacy.c

// Whether it is an output that 'gl_FragColor' or 'gl_FragData' stands for.
static inline bool glsl_is_legacy_color(const GlslOutput *output, const Global *global) {
    return glsl_is_legacy(output) && global->space == SPACE_OUTPUT &&
           output->entry->stage == STAGE_FRAGMENT && !global->attributes.built_in;
}

void glsl_name_for_legacy(Printer *printer, uint32_t index);
// Requires what a sampler's type needs. Writes it, and returns true, if the tables would refuse it.
bool glsl_put_legacy_sampler(Printer *printer, const Type *type);
// Writes the function and its "(", and returns what ends the call.
const char *glsl_put_legacy_sample_name(Printer *printer, const Expression *sample, uint32_t mask);
const Phrase *glsl_legacy_phrase(Printer *printer, const Expression *expression);

// arguments.c

// The last of the lowerings, as it leaves calls that only GLSL means rightly.
void glsl_pass_arguments_directly(Module *module);

// preamble.c

void glsl_find_given_extensions(GlslOutput *output, const Module *module);
// Whether the version has a feature, by itself or through an extension.
bool glsl_version_can_have(const GlslOutput *output, Feature feature);
// Whether it has it with no extension but those that are given.
bool glsl_version_has(const GlslOutput *output, Feature feature);

static inline bool glsl_can_have(const Printer *printer, Feature feature) {
    return glsl_version_can_have(glsl_output(printer), feature);
}

static inline bool glsl_has(const Printer *printer, Feature feature) {
    return glsl_version_has(glsl_output(printer), feature);
}

// Refuses `what` if the version is before the first one that has it.
void glsl_require_version(Printer *printer, uint16_t desktop, uint16_t es, const char *what);
// As glsl_require, but a refusal names a word of some kind: a "type", or a "qualifier".
void glsl_require_word(Printer *printer, Feature feature, const char *kind, const char *word);
// Enables an extension if the Feature needs one, and refuses if the version can't have it.
void glsl_require(Printer *printer, uint32_t feature);
// Names the workgroup's size, where it is specialized and has no name of its own.
void glsl_name_workgroup_size(Printer *printer);
void glsl_put_preamble(Printer *printer);

// lineage.c

// Of a feature that NVIDIA's extension and the common one both have, the one that the module uses.
Feature glsl_in_lineage(const Module *module, Feature feature);
// Requires and writes a word, with the suffix of that lineage. `kind` is as for glsl_require_word.
void glsl_put_word(Printer *printer, Feature feature, const char *kind, const char *word);

// intrinsics.c

// The keyword and its brackets.
void glsl_spell_intrinsic(Printer *printer, const Intrinsic *intrinsic);
void glsl_put_intrinsic_modes(Printer *printer);

// rays.c

// NULL if the table's phrase serves.
const Phrase *glsl_ray_exit_phrase(const Printer *printer, Op op);
void glsl_put_acceleration_structure(Printer *printer);

// types.c

void glsl_put_type(Printer *printer, const Type *type);
void glsl_put_array_sizes(Printer *printer, const Type *type);
// The type, the name and the sizes of any arrays.
void glsl_put_typed_name(Printer *printer, const Type *type, const char *name);
// With a space after it, where one is needed. The qualifiers in the type of a handle come first.
void glsl_put_precision(Printer *printer, const Type *type, uint32_t precision);
void glsl_put_struct(Printer *printer, const Type *type);
void glsl_put_scalar(Printer *printer, Scalar scalar, uint64_t bits, Precedence context);
void glsl_put_zero(Printer *printer, const Type *type, Precedence context);

GlslReferent *glsl_referent(Printer *printer, const Type *block);

// declarations.c

void glsl_put_declarator(Printer *printer, const Declarator *declarator);
void glsl_put_prototype(Printer *printer, const Prototype *prototype);

void glsl_put_hints(Printer *printer, Op op, uint32_t hints);

// interface.c

// The identifiers of one 'layout(...)', which is written only if it gets any.
typedef struct GlslLayout {
    Printer *printer;
    bool is_open;
} GlslLayout;

void glsl_layout_word(GlslLayout *layout, const char *word);
void glsl_layout_number(GlslLayout *layout, const char *word, uint32_t number);
void glsl_layout_end(GlslLayout *layout);
void glsl_put_traits(Printer *printer, uint32_t traits);
// "" for a format that GLSL has no word for.
const char *glsl_format_word(Format format);
// Without the semicolon.
void glsl_put_variable(Printer *printer, const Global *global, const char *name);
void glsl_declare_global(Printer *printer, uint32_t index);

// Declares the type if this is its first use.
const char *glsl_buffer_type_name(Printer *printer, const Type *buffer);
void glsl_define_referents(Printer *printer);

// annotations.c

void glsl_put_pragmas(Printer *printer);
void glsl_layout_stage_annotations(GlslLayout *layout, bool is_output);
// Adds the annotations that are layouts, ends the layout, and writes those that are keywords.
void glsl_layout_end_annotated(GlslLayout *layout, uint32_t annotations);

// buffers.c

// Leaves no view, and only blocks whose layouts the version can say.
void glsl_lower_buffers(Module *module, const GlslOutput *output, const TextOptions *options);

// built_ins.c

// Names a global that is built in, or a block of such. False for any other.
bool glsl_name_built_in(Printer *printer, uint32_t index);
bool glsl_is_built_in_block(const Type *type);
// Writes what has to be said of a built-in. Returns whether it is a block to redeclare.
bool glsl_qualify_built_in(Printer *printer, uint32_t index);
// For a LOAD or STORE: a phrase if the place is a built-in that GLSL gives another type; or NULL.
const Phrase *glsl_built_in_phrase(Printer *printer, const Expression *access);
// Requires what the member of a built-in block needs.
void glsl_require_member(Printer *printer, const Type *block, uint32_t index);

// phrases.c

extern const Phrase GLSL_PHRASES[];
extern const uint32_t GLSL_PHRASE_COUNT;

// operations.c

const Phrase *glsl_choose_phrase(Printer *printer, const Expression *expression);
void glsl_put_operation(Printer *printer, const Expression *expression, Precedence context);
// Writes an integer value as one of another signedness, as an argument.
void glsl_put_as(Printer *printer, Value value, Scalar scalar);
// Writes "uint(" or the like if GLSL's function gives `given`, and returns what ends it.
const char *glsl_open_result(Printer *printer, const Type *type, Scalar given);

// These choose a phrase where the operands are written twice, and else give NULL.

const Phrase *glsl_bitcast_phrase(const Type *from, const Type *to); // casts.c
const Phrase *glsl_sample_phrase(const Expression *sample);          // images.c

// Each of these writes the operations of its kind.

void glsl_put_bitcast(Printer *printer, const Expression *expression);         // casts.c
void glsl_put_image_operation(Printer *printer, const Expression *expression); // images.c
void glsl_put_atomic(Printer *printer, const Expression *expression);          // sharing.c
void glsl_put_counting(Printer *printer, const Expression *expression);
void glsl_put_barrier(Printer *printer, const Expression *expression);
void glsl_put_split_barrier(Printer *printer, const Expression *expression);
void glsl_put_group_vote(Printer *printer, const Expression *expression);
void glsl_put_group_scan(Printer *printer, const Expression *expression);
void glsl_put_subgroup_operation(Printer *printer, const Expression *expression);
void glsl_put_ray_operation(Printer *printer, const Expression *expression); // rays.c
void glsl_require_vector_offsets(Printer *printer, const Expression *expression);
void glsl_put_tensor_operation(Printer *printer, const Expression *expression); // tensors.c
void glsl_put_intrinsic(Printer *printer, const Expression *expression);        // intrinsics.c

#endif
