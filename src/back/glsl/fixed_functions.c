// What a shader has of OpenGL's fixed functions, where the output keeps them.

#include "back/glsl/glsl.h"
#include "pass/rewrite.h"

// Lowering

// The IR spreads what a comparison gives over a colour, as a texture of luminance does. OpenGL's
// old functions give the colour themselves, by whichever mode the texture has.
void glsl_keep_depth_modes(Module *module) {
    for (uint32_t i = 0; i < module->functions.count && module_uses(module, OP_SAMPLE); i++) {
        const Function *function = module->functions.items[i];
        for (Value at = 1; at < function->code.count; at++) {
            Instruction *color = &function->code.items[at];
            if (color->op != OP_CONSTRUCT || color->immediate != AS_FIXED_FUNCTION)
                continue;
            Instruction *spread = &function->code.items[color->operands[0]];
            Value sample = spread->operands[0];
            function->code.items[sample].type = color->type;
            *spread = (Instruction){.type = VOID_TYPE, .op = OP_NOP};
            *color = (Instruction){color->type, OP_COPY, 1, color->position, 0, 0, {sample}};
        }
    }
}

// Names

void glsl_name_state_structs(Printer *printer) {
    const Module *module = printer->module;
    for (uint32_t i = 0; i < module->types.count; i++) {
        const Type *type = module->types.items[i];
        if (type->kind != TYPE_STRUCT || is_block(type))
            continue;
        const char *name = name_text(&module->names, type->structure->name);
        if (glsl_is_built_in_name(module, type->structure->name) &&
            (module->has_fixed_functions || strcmp(name, "gl_DepthRangeParameters") == 0)) {
            keep_name(printer, type->structure->name, false);
            name_struct(printer, type);
        }
    }
}

const Phrase *glsl_fixed_transform_phrase(const Printer *printer, const Expression *product) {
    static const Phrase phrase = {OP_MATRIX_MULTIPLY, .pattern = "ftransform()"};
    return product->immediate == AS_FIXED_FUNCTION && printer->module->has_fixed_functions ? &phrase
                                                                                           : NULL;
}

// Redeclarations

static bool uses_member(const Module *module, Value global, uint32_t member) {
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value at = 1; at < function->code.count; at++) {
            const Instruction *part = &function->code.items[at];
            if (part->op == OP_MEMBER && part->operands[0] == global && part->immediate == member)
                return true;
        }
    }
    return false;
}

bool glsl_redeclare_member(Printer *printer, uint32_t index, uint32_t member_index) {
    const Global *global = printer->module->globals.items[index];
    const Member *member = member_of(global->type, member_index);
    bool is_array = member->type->kind == TYPE_ARRAY;
    if (is_array ? !uses_member(printer->module, make_value(VALUE_GLOBAL, index), member_index)
                 : !(member->attributes.traits & (TRAITS_OF_INTERPOLATION | TRAIT_SMOOTH)))
        return false;
    Global alone = {member->type, .space = global->space, .attributes = member->attributes};
    glsl_require_member(printer, global->type, member_index);
    glsl_put_variable(printer, &alone, member_names(printer, global->type)[member_index]);
    put(printer, ";\n");
    return true;
}

void glsl_put_coordinate_layout(Printer *printer) {
    uint64_t modes = glsl_output(printer)->entry->modes;
    GlslLayout layout = {printer, false};
    if (modes & BIT64(MODE_ORIGIN_UPPER_LEFT))
        glsl_layout_word(&layout, "origin_upper_left");
    if (modes & BIT64(MODE_PIXEL_CENTER_INTEGER))
        glsl_layout_word(&layout, "pixel_center_integer");
    if (!layout.is_open)
        return;
    glsl_require(printer, FEATURE_COORDINATE_ORIGIN);
    glsl_layout_end(&layout);
    put(printer, glsl_is_legacy(glsl_output(printer)) ? "varying" : "in");
    put(printer, " vec4 gl_FragCoord;\n");
}
