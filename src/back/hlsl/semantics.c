// How the inputs and outputs of a stage are spelt.

#include "back/hlsl/hlsl.h"

#define HLSL_FORM(scalar, rows, flags) \
    { SCALAR_##scalar, rows, flags }
#define HLSL_CALL \
    { SCALAR_U32, 1, PASSED_AS_GLOBAL }

// Direct3D matches the stages by the order of their signatures, so both start with the position.
static const BuiltInForm HLSL_INPUT_FORMS[BUILT_IN_COUNT] = {
    [BUILT_IN_VERTEX_INDEX] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_INSTANCE_INDEX] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_BASE_VERTEX] = HLSL_FORM(I32, 1, 0),
    [BUILT_IN_BASE_INSTANCE] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_VIEW_INDEX] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_FRAG_COORD] = HLSL_FORM(F32, 4, PASSED_ALWAYS),
    [BUILT_IN_CLIP_DISTANCE] = HLSL_FORM(F32, 4, 0),
    [BUILT_IN_CULL_DISTANCE] = HLSL_FORM(F32, 4, 0),
    [BUILT_IN_PRIMITIVE_ID] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_LAYER] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_VIEWPORT_INDEX] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_FRONT_FACING] = HLSL_FORM(BOOL, 1, 0),
    [BUILT_IN_SAMPLE_ID] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_SAMPLE_MASK] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_SHADING_RATE] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_BARY_COORD] = HLSL_FORM(F32, 3, 0),
    [BUILT_IN_BARY_COORD_NO_PERSP] = HLSL_FORM(F32, 3, 0),
    [BUILT_IN_WORKGROUP_ID] = HLSL_FORM(U32, 3, PASSED_ALONE),
    [BUILT_IN_LOCAL_INVOCATION_ID] = HLSL_FORM(U32, 3, PASSED_ALONE),
    [BUILT_IN_GLOBAL_INVOCATION_ID] = HLSL_FORM(U32, 3, PASSED_ALONE),
    [BUILT_IN_LOCAL_INVOCATION_INDEX] = HLSL_FORM(U32, 1, PASSED_ALONE),
    [BUILT_IN_HELPER_INVOCATION] = HLSL_CALL,
    [BUILT_IN_SUBGROUP_SIZE] = HLSL_CALL,
    [BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID] = HLSL_CALL,
};

static const BuiltInForm HLSL_OUTPUT_FORMS[BUILT_IN_COUNT] = {
    [BUILT_IN_POSITION] = HLSL_FORM(F32, 4, PASSED_ALWAYS),
    [BUILT_IN_POINT_SIZE] = HLSL_FORM(F32, 0, PASSED_UNLESS_ONE),
    [BUILT_IN_CLIP_DISTANCE] = HLSL_FORM(F32, 4, 0),
    [BUILT_IN_CULL_DISTANCE] = HLSL_FORM(F32, 4, 0),
    [BUILT_IN_LAYER] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_VIEWPORT_INDEX] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_PRIMITIVE_SHADING_RATE] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_FRAG_DEPTH] = HLSL_FORM(F32, 1, 0),
    [BUILT_IN_SAMPLE_MASK] = HLSL_FORM(U32, 1, 0),
    [BUILT_IN_FRAG_STENCIL_REF] = HLSL_FORM(U32, 1, 0),
};

#undef HLSL_FORM
#undef HLSL_CALL

static const struct {
    const char *spelling; // a semantic, or a call
    uint8_t need;
} HLSL_BUILT_INS[BUILT_IN_COUNT] = {
    [BUILT_IN_POSITION] = {"SV_Position", HLSL_NEEDS_NOTHING},
    [BUILT_IN_CLIP_DISTANCE] = {"SV_ClipDistance", HLSL_NEEDS_NOTHING},
    [BUILT_IN_CULL_DISTANCE] = {"SV_CullDistance", HLSL_NEEDS_NOTHING},
    [BUILT_IN_VERTEX_INDEX] = {"SV_VertexID", HLSL_NEEDS_NOTHING},
    [BUILT_IN_INSTANCE_INDEX] = {"SV_InstanceID", HLSL_NEEDS_NOTHING},
    [BUILT_IN_BASE_VERTEX] = {"SV_StartVertexLocation", HLSL_NEEDS_START_LOCATIONS},
    [BUILT_IN_BASE_INSTANCE] = {"SV_StartInstanceLocation", HLSL_NEEDS_START_LOCATIONS},
    [BUILT_IN_PRIMITIVE_ID] = {"SV_PrimitiveID", HLSL_NEEDS_NOTHING},
    [BUILT_IN_LAYER] = {"SV_RenderTargetArrayIndex", HLSL_NEEDS_NOTHING},
    [BUILT_IN_VIEWPORT_INDEX] = {"SV_ViewportArrayIndex", HLSL_NEEDS_NOTHING},
    [BUILT_IN_VIEW_INDEX] = {"SV_ViewID", HLSL_NEEDS_VIEWS},
    [BUILT_IN_PRIMITIVE_SHADING_RATE] = {"SV_ShadingRate", HLSL_NEEDS_SHADING_RATE},
    [BUILT_IN_FRAG_COORD] = {"SV_Position", HLSL_NEEDS_NOTHING},
    [BUILT_IN_FRONT_FACING] = {"SV_IsFrontFace", HLSL_NEEDS_NOTHING},
    [BUILT_IN_SAMPLE_ID] = {"SV_SampleIndex", HLSL_NEEDS_NOTHING},
    [BUILT_IN_SAMPLE_MASK] = {"SV_Coverage", HLSL_NEEDS_NOTHING},
    [BUILT_IN_FRAG_DEPTH] = {"SV_Depth", HLSL_NEEDS_NOTHING},
    [BUILT_IN_HELPER_INVOCATION] = {"IsHelperLane()", HLSL_NEEDS_HELPER_LANES},
    [BUILT_IN_FRAG_STENCIL_REF] = {"SV_StencilRef", HLSL_NEEDS_NOTHING},
    [BUILT_IN_SHADING_RATE] = {"SV_ShadingRate", HLSL_NEEDS_SHADING_RATE},
    [BUILT_IN_BARY_COORD] = {"SV_Barycentrics0", HLSL_NEEDS_BARYCENTRICS},
    [BUILT_IN_BARY_COORD_NO_PERSP] = {"SV_Barycentrics1", HLSL_NEEDS_BARYCENTRICS},
    [BUILT_IN_WORKGROUP_ID] = {"SV_GroupID", HLSL_NEEDS_NOTHING},
    [BUILT_IN_LOCAL_INVOCATION_ID] = {"SV_GroupThreadID", HLSL_NEEDS_NOTHING},
    [BUILT_IN_GLOBAL_INVOCATION_ID] = {"SV_DispatchThreadID", HLSL_NEEDS_NOTHING},
    [BUILT_IN_LOCAL_INVOCATION_INDEX] = {"SV_GroupIndex", HLSL_NEEDS_NOTHING},
    [BUILT_IN_SUBGROUP_SIZE] = {"WaveGetLaneCount()", HLSL_NEEDS_WAVES},
    [BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID] = {"WaveGetLaneIndex()", HLSL_NEEDS_WAVES},
};

InterfaceRules hlsl_interface_rules(const char *title) {
    return (InterfaceRules){title, HLSL_INPUT_FORMS, HLSL_OUTPUT_FORMS, .zeroes_result = true};
}

void hlsl_name_built_ins(Printer *printer) {
    for (uint32_t i = 0; i < printer->module->globals.count; i++) {
        const Global *global = printer->module->globals.items[i];
        if (!printer->globals[i].is_live || global->space != SPACE_INPUT)
            continue;
        printer->position = global->position;
        hlsl_require(printer, HLSL_BUILT_INS[global->attributes.built_in].need);
        printer->globals[i].name = HLSL_BUILT_INS[global->attributes.built_in].spelling;
    }
}

static void put_hlsl_interpolation(Printer *printer, const Attributes *attributes) {
    uint32_t traits = attributes->traits;
    if (traits & TRAIT_PER_VERTEX)
        refuse_in_target(printer->options->diagnostics, printer->position, HLSL_AS_WRITTEN,
                         "inputs that are 'pervertexEXT'");
    if (traits & (TRAIT_INVARIANT | TRAIT_PRECISE))
        put(printer, "precise ");
    if (traits & TRAIT_FLAT) {
        put(printer, "nointerpolation ");
        return;
    }
    if (traits & TRAIT_NO_PERSPECTIVE || attributes->built_in == BUILT_IN_BARY_COORD_NO_PERSP)
        put(printer, "noperspective ");
    if (traits & (TRAIT_CENTROID | TRAIT_SAMPLE))
        put(printer, traits & TRAIT_SAMPLE ? "sample " : "centroid ");
}

void hlsl_put_stage_member(Printer *printer, const Member *member, const char *name,
                           bool is_target) {
    enum {
        MOST_TARGETS = 8
    };
    const Attributes *attributes = &member->attributes;
    uint32_t index = has_slot(attributes, SLOT_INDEX) ? attributes->numbers[SLOT_INDEX] : 0;
    uint32_t location = attributes->numbers[SLOT_LOCATION];
    Position outer = printer->position;
    printer->position = member->position ? member->position : outer;
    if (member->type->contains & SCALARS_64_BIT)
        refuse_feature(printer, "inputs or outputs of 64 bits");
    put_hlsl_interpolation(printer, attributes);
    hlsl_put_typed_name(printer, member->type, name);
    put(printer, " : ");
    if (attributes->built_in) {
        hlsl_require(printer, HLSL_BUILT_INS[attributes->built_in].need);
        put(printer, HLSL_BUILT_INS[attributes->built_in].spelling);
        if (has_slot(attributes, SLOT_INDEX) && attributes->built_in != BUILT_IN_SAMPLE_MASK)
            put_number(printer, index);
    } else if (is_target && (location >= MOST_TARGETS || (index && location))) {
        refuse_feature(printer, "render target at this location");
    } else {
        put_numbered(printer, is_target ? "SV_Target" : "TEXCOORD", location + index, "");
    }
    printer->position = outer;
}
