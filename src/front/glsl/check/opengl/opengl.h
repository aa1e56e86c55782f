// What the checker has for OpenGL alone.
#ifndef SWZ_FRONT_GLSL_CHECK_OPENGL_H
#define SWZ_FRONT_GLSL_CHECK_OPENGL_H

#include "front/glsl/check/checker.h"

// driver_rules.c, for UNDER_GL_DRIVER

void check_driver_qualifiers(Checker *checker, const Qualifiers *qualifiers, uint32_t target);
void check_driver_limits(Checker *checker, const Global *global, uint32_t token);

// subroutines.c

bool lists_subroutine_types(const Checker *checker, NodeList qualifiers);
void declare_subroutine_type(Checker *checker, const Routine *model, bool has_body);
void define_subroutine(Checker *checker, Routine *routine, NodeList qualifiers, bool has_body);
// Checks the function of this name, if it is a subroutine.
void check_is_not_overloaded(Checker *checker, uint32_t token);
void declare_subroutine_uniforms(Checker *checker, const Node *declaration, Qualifiers *qualifiers);
// Also lets the callee name such a uniform for its '.length()'.
bool calls_subroutine_uniform(Checker *checker, NodeId callee);
Operand check_subroutine_call(Checker *checker, NodeId id);
void settle_subroutines(Checker *checker);

// counters.c

// Starts on a declaration of atomic counters, which need not declare any.
void begin_counters(Checker *checker, Qualifiers *qualifiers);
void place_counter(Checker *checker, Global *global, uint32_t token);

// fixed_state.c

const Type *state_structure(Checker *checker, const char *text);
Value state_uniform(Checker *checker, const BuiltInVariable *row, uint32_t token);

// opengl_extensions.c

// Notes that the shader can only be written as GLSL for OpenGL, which alone has `what`.
void needs_driver(Checker *checker, uint32_t token, const char *what);
void follow_opengl_extension(Checker *checker, Extension extension);
// Makes 'inout' an output with TRAIT_FETCHED, where it can be one.
void settle_fetched_storage(Checker *checker, Qualifiers *qualifiers, uint32_t target);
void check_opengl_variable(Checker *checker, const Qualifiers *qualifiers, Global *global,
                           uint32_t token);
void note_opengl_built_in(Checker *checker, const BuiltInVariable *row, uint32_t token);
void check_opengl_layouts(Checker *checker);

// handles.c, for when Checker.has_handles

void set_aside_handle_qualifiers(Checker *checker, const Node *full_type, Qualifiers *qualifiers);
// Makes handles of any samplers or images. `qualifiers` may be NULL.
const Type *as_handle(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                      uint32_t token);
// Resolves the type of anything but a uniform outside a block.
static inline const Type *resolve_value_type(Checker *checker, const Qualifiers *qualifiers,
                                             NodeId id) {
    const Type *type = resolve_type(checker, id);
    return UNLIKELY(checker->has_handles)
               ? as_handle(checker, qualifiers, type, node_at(checker, id)->token)
               : type;
}
void check_handle_member(Checker *checker, const Type *type, uint32_t token);
void check_handle_argument(Checker *checker, const Operand *argument, const Type *parameter);
// As try_convert, on a loaded operand.
bool convert_to_handle(Checker *checker, Operand *operand, const Type *type);
// Turns the place of a sampler or an image into a handle.
void load_handle(Checker *checker, Operand *operand);
Operand construct_with_handle(Checker *checker, const Type *type, Operand from, NodeId node);

// geometry4.c, for when Checker.has_geometry4

// Whether it is a name like 'gl_PositionIn'. check_vertex_array takes the INDEX of one.
bool names_vertex_array(Checker *checker, NodeId node);
Operand check_vertex_array(Checker *checker, NodeId id);
// Whether an array's size is 'gl_VerticesIn', which leaves it open.
bool is_vertex_count(const Checker *checker, NodeId size);
// Returns whether that is all there is to it, as it redeclares a built-in.
bool check_geometry4_declarator(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                                const Node *declarator);
void leave_layouts_to_application(Checker *checker);

// yuv.c

const Type *color_standard_type(Checker *checker);
// 'itu_601' or one of its kin.
Operand color_standard(Checker *checker, NodeId node);
Operand lower_yuv_call(Checker *checker, const BuiltInCall *call);

// passed_images.c

// Call it for each function after those that it calls. `needs` is by function and parameter.
void check_passed_images(Checker *checker, Map *needs, Value caller);

#endif
