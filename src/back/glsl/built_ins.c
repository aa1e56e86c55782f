// GLSL's built-in variables: their names, and what has to be redeclared of them.

#include "back/glsl/glsl.h"
#include "pass/rewrite.h"

typedef struct GlslBuiltIn {
    char word[44];
    uint8_t built_in;
    uint16_t feature;
    bool is_signed;
    uint16_t inputs; // stages. A member of a block has neither
    uint16_t outputs;
} GlslBuiltIn;

// clang-format off
static const GlslBuiltIn GLSL_BUILT_INS[] = {
#define VARIABLE(word, built_in, type, count, inputs, outputs, precision, traits, needs) \
    {#word, BUILT_IN_##built_in, FEATURE_##needs, sizeof #type == sizeof "INT", inputs, outputs},
#define MEMBER(word, block, built_in, type, count, precision, needs) \
    {#word, BUILT_IN_##built_in, FEATURE_##needs, false, 0, 0},
#define BLOCK(...)
#define CONSTANT(...)
#define STATE(...)
#define STATE_OF(...)
#define STRUCTURE(...)
#include "glsl/variables.def"
#undef VARIABLE
#undef MEMBER
#undef BLOCK
#undef CONSTANT
#undef STATE
#undef STATE_OF
#undef STRUCTURE
};
// clang-format on

// The row for this stage that needs the least, or else that of a block's member; or NULL.
static const GlslBuiltIn *find_glsl_built_in(const Printer *printer, BuiltIn built_in,
                                             Space space) {
    Stage stage = glsl_output(printer)->entry->stage;
    const GlslBuiltIn *found = NULL;
    for (uint32_t i = 0; i < COUNT_OF(GLSL_BUILT_INS); i++) {
        const GlslBuiltIn *row = &GLSL_BUILT_INS[i];
        if (row->built_in != built_in ||
            glsl_in_lineage(printer->module, row->feature) != row->feature)
            continue;
        uint32_t stages = space == SPACE_INPUT    ? row->inputs
                          : space == SPACE_OUTPUT ? row->outputs
                                                  : 0;
        if (stages >> stage & 1 && glsl_has(printer, row->feature))
            return row;
        bool is_member = !row->inputs && !row->outputs;
        if (is_member ? !found || (row->feature == FEATURE_MESH_NV && stage == STAGE_MESH)
                      : stages >> stage & 1 && (!found || !glsl_can_have(printer, found->feature) ||
                                                !(found->inputs | found->outputs)))
            found = row;
    }
    return found;
}

bool glsl_is_built_in_block(const Type *type) {
    return is_block(type) && type->length && member_of(type, 0)->attributes.built_in;
}

static const GlslBuiltIn *find_glsl_member(const Printer *printer, const Type *block,
                                           uint32_t index) {
    return find_glsl_built_in(printer, member_of(block, index)->attributes.built_in,
                              SPACE_FUNCTION);
}

void glsl_require_member(Printer *printer, const Type *block, uint32_t index) {
    if (glsl_is_built_in_block(block))
        glsl_require(printer, find_glsl_member(printer, block, index)->feature);
}

bool glsl_name_built_in(Printer *printer, uint32_t index) {
    const Global *global = printer->module->globals.items[index];
    const Type *inner = without_arrays(global->type);
    GlobalText *text = &printer->globals[index];
    printer->position = global->position;
    if (glsl_is_built_in_block(inner)) {
        text->name = name_text(&printer->module->names, global->name);
        text->has_bare_members = !global->name;
        for (uint32_t i = 0; i < inner->length; i++)
            member_names(printer, inner)[i] = find_glsl_member(printer, inner, i)->word;
        return true;
    }
    if (!global->attributes.built_in)
        return false;
    if (global->attributes.built_in == BUILT_IN_FIXED_STATE) {
        text->name = name_text(&printer->module->names, global->name);
        if (global->type == I32_TYPE) // gl_NumSamples
            glsl_require_word(printer, FEATURE_SAMPLE_COUNT, "built-in", text->name);
        return true;
    }
    const GlslBuiltIn *row =
        find_glsl_built_in(printer, global->attributes.built_in, global->space);
    if (!row)
        refuse_feature(printer, "built-in '%s' in this stage",
                       name_text(&printer->module->names, global->name));
    if (row->built_in >= BUILT_IN_SECONDARY_FRAG_COLOR && row->built_in <= BUILT_IN_LAST_FRAG_DATA)
        glsl_require_old_color(printer, row->built_in, row->word);
    // GLSL ES 1.00 can always ask for the depth.
    if (row->built_in != BUILT_IN_FRAG_DEPTH)
        glsl_require_word(printer, row->feature, "built-in", row->word);
    if (glsl_output(printer)->is_for_opengl)
        text->name = glsl_opengl_built_in(printer, global->attributes.built_in);
    text->name = text->name ? text->name : row->word;
    return true;
}

// Redeclarations

static void put_glsl_requalifiers(Printer *printer, uint32_t traits, const char *name) {
    if (traits & TRAIT_PRECISE)
        glsl_require_word(printer, FEATURE_GPU_SHADER5, "qualifier", "precise");
    if (traits & TRAIT_INVARIANT)
        glsl_require_version(printer, 120, 100, "qualifier 'invariant'");
    for (uint32_t trait = TRAIT_INVARIANT; trait <= TRAIT_PRECISE; trait <<= 1) {
        if (traits & trait) {
            put(printer, trait == TRAIT_INVARIANT ? "invariant " : "precise ");
            put(printer, name);
            put(printer, ";\n");
        }
    }
}

static uint32_t said_traits(const Printer *printer, Space space, const Attributes *attributes) {
    bool says = glsl_says_invariance(glsl_output(printer), space);
    return attributes->traits & (TRAIT_PRECISE | (says ? TRAIT_INVARIANT : 0));
}

// The author redeclared it, or sized an array in it, or it is captured.
static bool needs_glsl_redeclaration(const GlslOutput *output, const Type *block) {
    for (uint32_t i = 0; i < block->length; i++) {
        const Member *member = member_of(block, i);
        if (member->position || member->attributes.filled || member->attributes.annotations ||
            (member->type->length > 1 && !output->is_matched_by_name))
            return true;
    }
    return false;
}

static void put_glsl_depth_layout(Printer *printer) {
    static const char words[][16] = {"depth_greater", "depth_less", "depth_unchanged"};
    for (uint32_t i = 0; i < COUNT_OF(words); i++) {
        if (!(glsl_output(printer)->entry->modes >> (MODE_DEPTH_GREATER + i) & 1) ||
            glsl_is_legacy(glsl_output(printer)) ||
            !glsl_can_have(printer, FEATURE_CONSERVATIVE_DEPTH))
            continue;
        glsl_require(printer, FEATURE_CONSERVATIVE_DEPTH);
        put(printer, "layout(");
        put(printer, words[i]);
        put(printer, ") out float gl_FragDepth;\n");
    }
}

// But for the position and the point size, the output may lack a member that no code uses.
static bool may_name_member(const Module *module, Value block, uint32_t index) {
    BuiltIn built_in = member_of(global_at(module, block)->type, index)->attributes.built_in;
    bool is_needed = built_in == BUILT_IN_POSITION || built_in == BUILT_IN_POINT_SIZE;
    for (uint32_t i = 0; i < module->functions.count && !is_needed; i++) {
        const Function *function = module->functions.items[i];
        for (Value at = 1; at < function->code.count; at++) {
            const Instruction *access = &function->code.items[at];
            is_needed |= access->op == OP_MEMBER && access->operands[0] == block &&
                         access->immediate == index;
        }
    }
    return is_needed;
}

bool glsl_qualify_built_in(Printer *printer, uint32_t index) {
    const Global *global = printer->module->globals.items[index];
    const Type *block = without_arrays(global->type);
    const GlslOutput *output = glsl_output(printer);
    BuiltIn built_in = global->attributes.built_in;
    bool is_color = built_in == BUILT_IN_COLOR || built_in == BUILT_IN_SECONDARY_COLOR;
    if (built_in == BUILT_IN_TEX_COORD ||
        (is_color && global->attributes.traits & (TRAITS_OF_INTERPOLATION | TRAIT_SMOOTH)))
        return true;
    if (built_in == BUILT_IN_LAST_FRAG_DATA) {
        glsl_redeclare_last_frag_data(printer, global);
        return false;
    }
    if (built_in == BUILT_IN_FRAG_COORD && output->is_matched_by_name)
        glsl_put_coordinate_layout(printer);
    if (built_in == BUILT_IN_CLIP_DISTANCE || built_in == BUILT_IN_CULL_DISTANCE ||
        global->attributes.annotations)
        return true;
    if (built_in == BUILT_IN_FRAG_DEPTH)
        put_glsl_depth_layout(printer);
    if (built_in) {
        if (global->space == SPACE_OUTPUT || output->is_matched_by_name)
            put_glsl_requalifiers(printer, said_traits(printer, global->space, &global->attributes),
                                  printer->globals[index].name);
        return false;
    }
    bool is_bare = printer->globals[index].has_bare_members;
    bool can_redeclare = glsl_output(printer)->is_for_opengl && !glsl_output(printer)->is_es
                             ? glsl_has(printer, FEATURE_VARYING_LOCATIONS)
                             : !is_bare || glsl_has(printer, FEATURE_IO_BLOCKS);
    if (output->is_matched_by_name)
        can_redeclare = glsl_has(printer, FEATURE_IO_BLOCKS);
    if (needs_glsl_redeclaration(output, block) && can_redeclare)
        return true;
    for (uint32_t i = 0; is_bare && i < block->length; i++) {
        const Member *member = member_of(block, i);
        if (output->is_matched_by_name && glsl_redeclare_member(printer, index, i))
            continue;
        if (!output->is_matched_by_name && member->type->length > 1) {
            glsl_require_member(printer, block, i);
            put(printer, "out ");
            glsl_put_typed_name(printer, member->type, member_names(printer, block)[i]);
            put(printer, ";\n");
        }
        uint32_t traits = said_traits(printer, global->space, &member->attributes);
        if (traits && may_name_member(printer->module, make_value(VALUE_GLOBAL, index), i))
            put_glsl_requalifiers(printer, traits, member_names(printer, block)[i]);
    }
    return false;
}

// Types

const Phrase *glsl_built_in_phrase(Printer *printer, const Expression *access) {
    static const Phrase mask = {OP_LOAD, .needs = FEATURE_INT64,
                                .pattern = "uvec4(unpackUint2x32($0), 0u, 0u)"};
    static const Phrase load = {OP_LOAD, .pattern = "uint($0)"};
    static const Phrase store = {OP_STORE, .pattern = "$0 = int($1)"};
    if (value_kind(access->operands[0]) == VALUE_GLOBAL) {
        BuiltIn built_in = global_at(printer->module, access->operands[0])->attributes.built_in;
        if (built_in >= BUILT_IN_GROUP_EQ_MASK && built_in <= BUILT_IN_GROUP_LT_MASK)
            return &mask;
    }
    if (printed_type(printer, access->operands[0]) != U32_TYPE)
        return NULL;
    Value root = root_of_place(printer->function, access->operands[0]);
    const Global *global =
        value_kind(root) == VALUE_GLOBAL ? global_at(printer->module, root) : NULL;
    if (!global || !global->attributes.built_in ||
        !find_glsl_built_in(printer, global->attributes.built_in, global->space)->is_signed)
        return NULL;
    return access->op == OP_LOAD ? &load : &store;
}
