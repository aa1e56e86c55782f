// Starting ray queries, and asking them. Flags and kinds of hits have the same numbers as in
// Vulkan.

#include "back/hlsl/hlsl.h"

static void put_hlsl_trace(Printer *printer, const Expression *trace) {
    const char *name =
        fixed_helper(printer, "RayDesc ", "make_ray",
                     "(float3 origin, float t_min, float3 direction, float t_max) {\n"
                     "    RayDesc ray = {origin, t_min, direction, t_max};\n"
                     "    return ray;\n"
                     "}\n");
    put_pattern(printer, "#0.TraceRayInline($1, $2, $3, ", trace);
    put(printer, name);
    put_pattern(printer, "($4, $5, $6, $7))", trace);
}

static void put_hlsl_ray_property(Printer *printer, const Expression *question) {
    // The method, and its other name for a committed hit. Some have 'Candidate' or 'Committed'
    // first.
    static const char *const methods[RAY_PROPERTY_COUNT][2] = {
        [RAY_T_MIN] = {"RayTMin"},
        [RAY_T] = {"TriangleRayT", "RayT"},
        [RAY_FLAGS] = {"RayFlags"},
        [RAY_WORLD_ORIGIN] = {"WorldRayOrigin"},
        [RAY_WORLD_DIRECTION] = {"WorldRayDirection"},
        [RAY_OBJECT_ORIGIN] = {"ObjectRayOrigin"},
        [RAY_OBJECT_DIRECTION] = {"ObjectRayDirection"},
        [RAY_OBJECT_TO_WORLD] = {"ObjectToWorld4x3"},
        [RAY_WORLD_TO_OBJECT] = {"WorldToObject4x3"},
        [RAY_INTERSECTION_TYPE] = {"Type", "Status"},
        [RAY_CUSTOM_INDEX] = {"InstanceID"},
        [RAY_INSTANCE_ID] = {"InstanceIndex"},
        [RAY_RECORD_INDEX] = {"InstanceContributionToHitGroupIndex"},
        [RAY_GEOMETRY_INDEX] = {"GeometryIndex"},
        [RAY_PRIMITIVE_INDEX] = {"PrimitiveIndex"},
        [RAY_BARYCENTRICS] = {"TriangleBarycentrics"},
        [RAY_FRONT_FACE] = {"TriangleFrontFace"},
        [RAY_BOX_IS_OPAQUE] = {"CandidateProceduralPrimitiveNonOpaque"},
    };
    const char *const *method = methods[question->immediate];
    if (!method[0])
        refuse_feature(printer, "%s",
                       question->immediate == RAY_VERTEX_POSITIONS
                           ? "way to fetch the positions of a triangle that was hit"
                           : "clusters or spheres in ray queries");
    bool has_side = question->count == 2;
    bool is_committed = has_side && integer_of(printer->module, question->operands[1]);
    const char *start = question->immediate == RAY_BOX_IS_OPAQUE ? "(!"
                        : question->type == I32_TYPE             ? "int("
                                                                 : "";
    put(printer, start);
    put_pattern(printer,
                !has_side      ? "#0."
                : is_committed ? "#0.Committed"
                               : "#0.Candidate",
                question);
    put(printer, method[is_committed && method[1]]);
    put(printer, *start ? "())" : "()");
}

void hlsl_put_ray_operation(Printer *printer, const Expression *expression) {
    if (expression->op == OP_RAY_QUERY_INITIALIZE)
        put_hlsl_trace(printer, expression);
    else
        put_hlsl_ray_property(printer, expression);
}
