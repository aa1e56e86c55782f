// GLSL's functions for ray tracing, ray queries and hit objects.

#include "back/glsl/glsl.h"

// What follows "rayQuery" and "hitObject".
static const char GLSL_RAY_PROPERTIES[RAY_PROPERTY_COUNT][2][56] = {
    [RAY_T_MIN] = {"GetRayTMin", "GetRayTMin"},
    [RAY_T] = {"GetIntersectionT", "GetRayTMax"},
    [RAY_FLAGS] = {"GetRayFlags", "GetRayFlags"},
    [RAY_WORLD_ORIGIN] = {"GetWorldRayOrigin", "GetWorldRayOrigin"},
    [RAY_WORLD_DIRECTION] = {"GetWorldRayDirection", "GetWorldRayDirection"},
    [RAY_OBJECT_ORIGIN] = {"GetIntersectionObjectRayOrigin", "GetObjectRayOrigin"},
    [RAY_OBJECT_DIRECTION] = {"GetIntersectionObjectRayDirection", "GetObjectRayDirection"},
    [RAY_OBJECT_TO_WORLD] = {"GetIntersectionObjectToWorld", "GetObjectToWorld"},
    [RAY_WORLD_TO_OBJECT] = {"GetIntersectionWorldToObject", "GetWorldToObject"},
    [RAY_INTERSECTION_TYPE] = {"GetIntersectionType", ""},
    [RAY_CUSTOM_INDEX] = {"GetIntersectionInstanceCustomIndex", "GetInstanceCustomIndex"},
    [RAY_INSTANCE_ID] = {"GetIntersectionInstanceId", "GetInstanceId"},
    [RAY_RECORD_INDEX] = {"GetIntersectionInstanceShaderBindingTableRecordOffset",
                          "GetShaderBindingTableRecordIndex"},
    [RAY_RECORD_HANDLE] = {"", "GetShaderRecordBufferHandle"},
    [RAY_GEOMETRY_INDEX] = {"GetIntersectionGeometryIndex", "GetGeometryIndex"},
    [RAY_PRIMITIVE_INDEX] = {"GetIntersectionPrimitiveIndex", "GetPrimitiveIndex"},
    [RAY_BARYCENTRICS] = {"GetIntersectionBarycentrics", ""},
    [RAY_FRONT_FACE] = {"GetIntersectionFrontFace", ""},
    [RAY_BOX_IS_OPAQUE] = {"GetIntersectionCandidateAABBOpaque", ""},
    [RAY_VERTEX_POSITIONS] = {"GetIntersectionTriangleVertexPositions",
                              "GetIntersectionTriangleVertexPositions"},
    [RAY_HIT_KIND] = {"", "GetHitKind"},
    [RAY_IS_EMPTY] = {"", "IsEmpty"},
    [RAY_IS_HIT] = {"", "IsHit"},
    [RAY_IS_MISS] = {"", "IsMiss"},
};

static void put_glsl_ray_property(Printer *printer, const Expression *expression) {
    bool is_of_hit = expression->op == OP_HIT_OBJECT_GET;
    put(printer, is_of_hit ? "hitObject" : "rayQuery");
    put(printer, GLSL_RAY_PROPERTIES[expression->immediate][is_of_hit]);
    put_pattern(printer, "EXT($0", expression);
    if (expression->count > 1)
        put(printer, integer_of(printer->module, expression->operands[1]) ? ", true" : ", false");
    put_pattern(printer, expression->immediate == RAY_VERTEX_POSITIONS ? ", $R)" : ")", expression);
}

// These name a variable by its location. That comes last, where the IR has any hints after it.
void glsl_put_ray_operation(Printer *printer, const Expression *expression) {
    static const struct {
        uint16_t op;
        uint8_t variable; // which operand
        char name[34];
    } rows[] = {
        {OP_TRACE_RAY, 10, "traceRayEXT("},
        {OP_EXECUTE_CALLABLE, 1, "executeCallableEXT("},
        {OP_HIT_OBJECT_TRACE, 11, "hitObjectTraceRayEXT("},
        {OP_HIT_OBJECT_TRACE_REORDER_EXECUTE, 11, "hitObjectTraceReorderExecuteEXT("},
        {OP_HIT_OBJECT_REORDER_EXECUTE, 1, "hitObjectReorderExecuteEXT("},
        {OP_HIT_OBJECT_RECORD_FROM_QUERY, 3, "hitObjectRecordFromQueryEXT("},
        {OP_HIT_OBJECT_EXECUTE, 1, "hitObjectExecuteShaderEXT("},
        {OP_HIT_OBJECT_GET_ATTRIBUTES, 1, "hitObjectGetAttributesEXT("},
    };
    for (uint32_t row = 0; row < COUNT_OF(rows); row++) {
        if (rows[row].op != expression->op)
            continue;
        put(printer, rows[row].name);
        for (uint32_t i = 0; i < expression->count; i++) {
            if (i != rows[row].variable) {
                put_value(printer, expression->operands[i], PRECEDENCE_ANY);
                put(printer, ", ");
            }
        }
        const Global *variable =
            global_at(printer->module, expression->operands[rows[row].variable]);
        put_numbered(printer, "", variable->attributes.numbers[SLOT_LOCATION], ")");
        return;
    }
    put_glsl_ray_property(printer, expression);
}
