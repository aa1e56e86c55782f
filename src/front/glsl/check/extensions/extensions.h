// What the checker has for extensions that need more than rows in the tables.
#ifndef SWZ_FRONT_GLSL_CHECK_EXTENSIONS_H
#define SWZ_FRONT_GLSL_CHECK_EXTENSIONS_H

#include "front/glsl/check/checker.h"

// annotations.c

// `value` is what follows its '=', or 0.
void read_annotation(Checker *checker, Qualifiers *qualifiers, uint32_t token, NodeId value);
// As allow_layouts, which calls it.
void allow_annotations(Checker *checker, Qualifiers *qualifiers, uint32_t target, uint32_t storage,
                       const char *what);
void merge_annotations(Checker *checker, uint32_t *into, uint32_t list);
// Gives the entry point those that are said of it.
void merge_stage_annotations(Checker *checker, const Qualifiers *qualifiers);
// Reports those that are for another built-in variable than this one, which may be none.
bool check_annotations_suit(Checker *checker, uint32_t list, BuiltIn built_in);
// The token of the annotation of a kind in a list, or 0.
uint32_t annotation_token(const Checker *checker, uint32_t list, AnnotationKind kind);

// references.c

Operand reference_arithmetic(Checker *checker, TokenKind kind, Operand left, Operand right,
                             NodeId node);
Operand convert_reference(Checker *checker, const Type *type, Operand from, NodeId node);

// nv_mesh.c

static inline bool meshes_as_nv(const Checker *checker) {
    return has(checker, FEATURE_MESH_NV) && !has(checker, FEATURE_MESH);
}

// Turns 'taskNV in' or 'taskNV out' into a storage of its own. False after an error.
bool adopt_task_block(Checker *checker, Qualifiers *qualifiers, uint32_t token);
bool is_per_view_built_in(BuiltIn built_in);
// Gives its size to the array of views that a type must be. ERROR_TYPE after an error.
const Type *size_views(Checker *checker, const Type *type, uint32_t token);
// The same for a variable, whose array of vertices or primitives comes first.
const Type *size_variable_views(Checker *checker, const Type *type, uint32_t token);
void note_mesh_write(Checker *checker, const Operand *place);
void settle_mesh_lineage(Checker *checker);

// rays.c

// The variable that a location names, by its role; 0 after an error.
Value variable_at_location(Checker *checker, const BuiltInCall *call, const Operand *argument,
                           Role role);
// `referent` is NULL if the block is not a reference's.
void annotate_referent(Checker *checker, const Qualifiers *qualifiers, const Type *referent);
// 'const bool gl_EnableOpacityMicromapEXT = true;'. `value` is 0 if the declaration is unlike that.
void redeclare_opacity_mode(Checker *checker, uint32_t token, Value value);
void settle_rays(Checker *checker);
// sized_bits.c, number_calls.c

Operand lower_sized_bits(Checker *checker, const BuiltInCall *call);
Operand lower_trinary(Checker *checker, const BuiltInCall *call);
Operand lower_saturation(Checker *checker, const BuiltInCall *call);
Operand lower_long_packing(Checker *checker, const BuiltInCall *call);

// wide_indexing.c

// Asks for addresses of 64 bits.
void use_wide_indexing(Checker *checker, uint32_t token);
// Gives an index that has not 32 bits, or that a pragma promotes, the width that its array takes.
bool settle_index_width(Checker *checker, const Operand *base, Operand *index);
// Converts an offset into a buffer to 'uint', unless it has 64 bits and may keep them.
bool convert_offset(Checker *checker, Operand *offset, const char *purpose);
// Whether it is the open array at the end of a buffer.
bool is_runtime_array(Checker *checker, const Operand *operand);

// cooperative.c, cooperative_arrays.c, cooperative_vectors.c

// Checks that an argument is an array that a cooperative operation can reach in one of the spaces.
bool check_memory_array(Checker *checker, const Operand *array, uint32_t spaces, bool is_written,
                        bool holds_anything);
Operand lower_cooperative_array_call(Checker *checker, const BuiltInCall *call);
Operand lower_cooperative_vector_call(Checker *checker, const BuiltInCall *call);

// type_parameters.c

const Type *scalar_and_numbers_type(Checker *checker, TypeKind kind, NodeId node,
                                    NodeList parameters);
const Type *matrix_without_use_type(Checker *checker, Scalar model, NodeId node,
                                    NodeList parameters);
const Type *tensor_addressing_type(Checker *checker, TypeKind kind, NodeId node,
                                   NodeList parameters);

// long_vectors.c

// What a Match has as its N where that is the length of a long vector.
enum {
    LONG_SIZE = UINT8_MAX
};

// vector<SCALAR, length> and coopvecNV<SCALAR, length>
const Type *check_long_vector_type(Checker *checker, TypeKind kind, NodeId node,
                                   NodeList parameters);
bool has_long_vector(const Operand *operands, uint32_t count);
// Whether it converts implicitly, which it does everywhere but in a call.
bool converts_as_long_vector(const Checker *checker, const Type *from, const Type *to);
// For a constructor of a long vector, or of a numeric type from one.
Operand construct_with_long_vectors(Checker *checker, const Type *type, const Operand *arguments,
                                    uint32_t count, NodeId node);
// Finds the built-in overload that takes long vectors in place of its others.
bool match_long_vectors(Checker *checker, const Arguments *arguments, const Word *word,
                        Match *match);
// As pattern_type, for such a match.
const Type *long_pattern_type(Checker *checker, const Arguments *arguments, const Pattern *pattern,
                              const Match *match);

// vendor_calls.c

// Whether the invocations come in fours, so that there are derivatives.
bool has_derivatives(Checker *checker);
Operand lower_vendor_call(Checker *checker, const BuiltInCall *call, const Value *operands,
                          uint32_t count);
bool check_explicit_interpolation(Checker *checker, const BuiltInCall *call);
// Reports the images that serve as weights or for matching blocks, and for something else too.
void check_processed_images(Checker *checker);

// vendor_interface.c

// Such a block needs no name, as the code need not read it.
static inline bool is_passed_through(const Checker *checker, uint32_t annotations) {
    return find_annotation(checker->module, annotations, ANNOTATION_PASSTHROUGH) != NULL;
}

// An input that is interpolated explicitly is held to the rules of a flat one.
static inline uint32_t varying_traits(const Checker *checker, const Attributes *attributes) {
    bool is_explicit =
        attributes->annotations && find_annotation(checker->module, attributes->annotations,
                                                   ANNOTATION_EXPLICIT_INTERPOLATION);
    return attributes->traits | (is_explicit ? TRAIT_FLAT : 0);
}

// The rules of a variable or block that has annotations, or that is shared or an attachment.
void check_vendor_global(Checker *checker, const Qualifiers *qualifiers, Global *global,
                         uint32_t token);
// The rules that concern the whole stage. It may add to the stage's layout.
void settle_vendor_stage(Checker *checker);

// attributes.c

// False if the attribute is not one that gives a loop a count.
bool read_loop_count(Checker *checker, const Node *attribute, LoopCounts *counts);
// Returns the hints with the counts in them.
uint32_t add_loop_counts(Checker *checker, uint32_t hints, LoopCounts counts, uint32_t token);
// `function` is that which they stand on.
void check_function_attributes(Checker *checker, NodeList attributes, Function *function);

// heaps.c

void declare_buffer_type(Checker *checker, const Qualifiers *qualifiers, const Node *block,
                         const Node *instance);
// Checks the qualifiers of a member of a heap's block, and leaves those that are the member's own.
const Type *heap_member_type(Checker *checker, Qualifiers *qualifiers, NodeId node);
bool check_heap_member_type(Checker *checker, Storage heap, const Type *type, uint32_t token);
void check_heap_global(Checker *checker, const Qualifiers *qualifiers, Global *global,
                       uint32_t token);
// The block that a descriptor stands for.
Operand open_buffer(Checker *checker, Operand descriptor);

// intrinsics.c, intrinsic_arguments.c

// Reads what stands in the brackets of 'spirv_type' or the like. False after an error.
bool read_intrinsic(Checker *checker, const Node *node, Intrinsic *intrinsic);
void read_intrinsic_qualifier(Checker *checker, const Node *node, Qualifiers *qualifiers);
const Type *intrinsic_type(Checker *checker, const Node *node);
// The scalar that a 'spirv_type' spells, if it is one of GLSL's own; any other type as it is.
const Type *as_known_scalar(Checker *checker, const Type *type);
// Checks the parameters' qualifiers, and notes them in any instruction that the function is.
void settle_intrinsic_parameters(Checker *checker, const Routine *routine);
// 'spirv_execution_mode(...);'
void declare_intrinsic_modes(Checker *checker, Qualifiers *qualifiers);
void add_intrinsic_mode(Checker *checker, const Intrinsic *mode, uint32_t token, Name name);
// 'spirv_decorate(...)(value)'
Operand check_decorated_value(Checker *checker, NodeId id);
// Decorates a local place, a value, or for 0 the function.
void annotate_in_code(Checker *checker, Value subject, uint32_t annotations);
// Reports those that don't belong on a target (ON_), or on none.
void allow_intrinsic(Checker *checker, const Annotation *annotation, uint32_t token,
                     uint32_t target);

#endif
