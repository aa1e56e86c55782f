// What the files of the HLSL back end share.
//
// A column of the IR's matrices is a row of HLSL's. Indexes and constructors then stay as they are,
// and 'mul' takes its operands in the other order.
#ifndef SWZ_BACK_HLSL_HLSL_H
#define SWZ_BACK_HLSL_HLSL_H

#include "back/text/printer.h"
#include "pass/lower_interface.h"
#include "pass/lower_layout.h"
#include "pass/lower_operations.h"

// The target in an error about what HLSL has in another form, which swizzle does not write.
#define HLSL_AS_WRITTEN "swizzle's HLSL"

// Bits of Printer.conditions.
enum {
    HLSL_2021 = BIT(0),   // shader model 6, for DXC
    HLSL_LEGACY = BIT(1), // shader model 5.1, for FXC
};

// What takes more than shader model 5.1.
typedef enum HlslNeed {
    HLSL_NEEDS_NOTHING,
#define HLSL_NEED(identifier, model, feature) HLSL_NEEDS_##identifier,
#include "back/hlsl/needs.def"
#undef HLSL_NEED
} HlslNeed;

enum {
    // Constant buffers that the source has no binding for lie in this space.
    HLSL_OWN_SPACE = 32,
    HLSL_PUSH_CONSTANT_REGISTER = 0,
    HLSL_DRAW_REGISTER = 1,
    HLSL_DISPATCH_REGISTER = 2,
};

typedef struct HlslOutput {
    uint32_t needed_model;
    bool has_matrix_members;
    bool has_16_bit_types;
    const Value *owners; // see hlsl_assign_registers
    Map stage_structs;   // by the id of a struct in a signature: one more than its entry point's
                         // index
} HlslOutput;

static inline HlslOutput *hlsl_output(const Printer *printer) {
    return printer->state;
}

// write.c

// Raises the shader model for an HlslNeed, or refuses if the options name a lower one.
void hlsl_require(Printer *printer, uint32_t need);

// built_ins.c

// Gives built-ins the meaning that they have in the IR, and supplies those that Direct3D lacks.
void hlsl_lower_built_ins(Module *module, const TextOptions *options);

// legacy.c

// Rewrites what FXC refuses or miscompiles. It comes after lower_fall_through.
void hlsl_avoid_legacy_faults(Module *module);

// semantics.c

InterfaceRules hlsl_interface_rules(const char *title);
// Names the built-ins that are calls in HLSL.
void hlsl_name_built_ins(Printer *printer);
// Declares a member or a parameter of an entry point, with its interpolation and semantic.
void hlsl_put_stage_member(Printer *printer, const Member *member, const char *name,
                           bool is_target);

// buffers.c

// Storage buffers become bytes, and the others get types that registers hold at the right offsets.
void hlsl_lower_buffers(Module *module, LoweringTarget target);
void hlsl_put_cbuffer_members(Printer *printer, const Type *block);

// registers.c

// Whether other workgroups must see what is written to a resource.
bool hlsl_is_coherent(const Global *global);
// 'b', 't', 'u' or 's'; or 0 for a global that is no resource.
char hlsl_register_class(const Global *global);
// Moves the resources whose registers overlap. Storage buffers at one binding are declared once:
// the result has, for each global, the one that is declared for it, or 0 if that is itself.
const Value *hlsl_assign_registers(Module *module, const TextOptions *options);

// resources.c

void hlsl_name_globals(Printer *printer);
void hlsl_declare_global(Printer *printer, uint32_t index);
// A static variable for an 'out' argument that the IR has no place for. `wanted` is also its key.
const char *hlsl_scratch_variable(Printer *printer, const char *wanted, const Type *type);

// types.c

void hlsl_put_type(Printer *printer, const Type *type);
// The name, and the sizes of any arrays.
void hlsl_put_sized_name(Printer *printer, const Type *type, const char *name);
// The same after the type.
void hlsl_put_typed_name(Printer *printer, const Type *type, const char *name);
// A constant as a size, or as an attribute's argument.
void hlsl_put_count(Printer *printer, Value count);
// An indented line for a member of a struct or a constant buffer, without its semicolon.
void hlsl_put_member(Printer *printer, const Type *type, uint32_t index);
void hlsl_put_struct(Printer *printer, const Type *type);
void hlsl_put_scalar(Printer *printer, Scalar scalar, uint64_t bits, Precedence context);
void hlsl_put_zero(Printer *printer, const Type *type, Precedence context);

// declarations.c

void hlsl_put_declarator(Printer *printer, const Declarator *declarator);
void hlsl_put_prototype(Printer *printer, const Prototype *prototype);
void hlsl_put_hints(Printer *printer, Op op, uint32_t hints);

// phrases.c

extern const Lack HLSL_LACKS[];
extern const uint32_t HLSL_LACK_COUNT;
extern const Phrase HLSL_PHRASES[];
extern const uint32_t HLSL_PHRASE_COUNT;

// operations.c

// Whether an integer may be written as bare literals, to which DXC gives the type of what is beside
// them, or 64 bits.
bool hlsl_may_be_literal(const Printer *printer, Value value);
const Phrase *hlsl_choose_phrase(Printer *printer, const Expression *expression);
void hlsl_put_operation(Printer *printer, const Expression *expression, Precedence context);

// images.c

void hlsl_put_image_type(Printer *printer, const Type *type);
const Phrase *hlsl_image_phrase(const Expression *expression);
void hlsl_put_image_operation(Printer *printer, const Expression *expression);

// sharing.c

void hlsl_put_atomic(Printer *printer, const Expression *atomic);
void hlsl_put_barrier(Printer *printer, const Expression *barrier);

// waves.c

// For the operations whose immediate is a Scan, and QUAD_SWAP.
const Phrase *hlsl_wave_phrase(const Expression *expression);

// rays.c

void hlsl_put_ray_operation(Printer *printer, const Expression *expression);

#endif
