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
    [RAY_TIME] = {"", "GetCurrentTime"},
    [RAY_CLUSTER_ID] = {"GetIntersectionClusterId", "GetClusterId"},
    [RAY_IS_SPHERE] = {"IsSphereHit", "IsSphereHit"},
    [RAY_SPHERE_POSITION] = {"GetIntersectionSpherePosition", "GetSpherePosition"},
    [RAY_SPHERE_RADIUS] = {"GetIntersectionSphereRadius", "GetSphereRadius"},
    [RAY_IS_SWEEP] = {"IsLSSHit", "IsLSSHit"},
    [RAY_SWEEP_POSITIONS] = {"GetIntersectionLSSPositions", "GetLSSPositions"},
    [RAY_SWEEP_RADII] = {"GetIntersectionLSSRadii", "GetLSSRadii"},
    [RAY_SWEEP_PARAMETER] = {"GetIntersectionLSSHitValue", ""},
};

// The other functions, without their suffix. Some name a variable by its location, which comes
// last, or else before the kind of a hit.
typedef struct GlslRayFunction {
    uint16_t op;
    uint8_t form;
    uint8_t variable; // which operand, or 0
    char name[44];
} GlslRayFunction;

static const GlslRayFunction GLSL_RAY_FUNCTIONS[] = {
    {OP_TRACE_RAY, 0, 10, "traceRay"},
    {OP_TRACE_RAY, RAY_MOVES, 11, "traceRayMotion"},
    {OP_EXECUTE_CALLABLE, 0, 1, "executeCallable"},
    {OP_REPORT_INTERSECTION, 0, 0, "reportIntersection"},
    {OP_HIT_OBJECT_TRACE, 0, 11, "hitObjectTraceRay"},
    {OP_HIT_OBJECT_TRACE, RAY_MOVES, 12, "hitObjectTraceRayMotion"},
    {OP_HIT_OBJECT_TRACE_REORDER_EXECUTE, 0, 11, "hitObjectTraceReorderExecute"},
    {OP_HIT_OBJECT_TRACE_REORDER_EXECUTE, RAY_MOVES, 12, "hitObjectTraceMotionReorderExecute"},
    {OP_HIT_OBJECT_REORDER_EXECUTE, 0, 1, "hitObjectReorderExecute"},
    {OP_HIT_OBJECT_REORDER, 0, 0, "reorderThread"},
    {OP_HIT_OBJECT_RECORD_FROM_QUERY, 0, 3, "hitObjectRecordFromQuery"},
    {OP_HIT_OBJECT_RECORD_HIT, 0, 12, "hitObjectRecordHit"},
    {OP_HIT_OBJECT_RECORD_HIT, RAY_MOVES, 13, "hitObjectRecordHitMotion"},
    {OP_HIT_OBJECT_RECORD_HIT, RAY_BY_INDEX, 11, "hitObjectRecordHitWithIndex"},
    {OP_HIT_OBJECT_RECORD_HIT, RAY_BY_INDEX | RAY_MOVES, 12, "hitObjectRecordHitWithIndexMotion"},
    {OP_HIT_OBJECT_RECORD_MISS, 0, 0, "hitObjectRecordMiss"},
    {OP_HIT_OBJECT_RECORD_MISS, RAY_MOVES, 0, "hitObjectRecordMissMotion"},
    {OP_HIT_OBJECT_RECORD_EMPTY, 0, 0, "hitObjectRecordEmpty"},
    {OP_HIT_OBJECT_EXECUTE, 0, 1, "hitObjectExecuteShader"},
    {OP_HIT_OBJECT_GET_ATTRIBUTES, 0, 1, "hitObjectGetAttributes"},
    {OP_HIT_OBJECT_SET_RECORD_INDEX, 0, 0, "hitObjectSetShaderBindingTableRecordIndex"},
    {OP_REORDER_BY_HINT, 0, 0, "reorderThread"},
    {OP_REORDER_BY_HINT, RAY_AS_NV, 0, "reorderThread"},
};

static void put_glsl_ray_property(Printer *printer, const Expression *expression) {
    RayProperty property = expression->immediate;
    bool is_of_hit = expression->op == OP_HIT_OBJECT_GET;
    bool is_nv = printed_type(printer, expression->operands[0])->kind == TYPE_HIT_OBJECT_NV;
    if (property >= RAY_CLUSTER_ID)
        glsl_require(printer,
                     property == RAY_CLUSTER_ID ? FEATURE_RAY_CLUSTERS : FEATURE_SWEPT_SPHERES);
    if (property == RAY_VERTEX_POSITIONS && !is_of_hit)
        glsl_require(printer, FEATURE_POSITION_FETCH);
    put(printer, is_of_hit ? "hitObject" : "rayQuery");
    put(printer, GLSL_RAY_PROPERTIES[property][is_of_hit]);
    put_pattern(printer, is_nv || property >= RAY_CLUSTER_ID ? "NV($0" : "EXT($0", expression);
    if (expression->count > 1)
        put(printer, integer_of(printer->module, expression->operands[1]) ? ", true" : ", false");
    put_pattern(printer, expression->type->kind == TYPE_ARRAY ? ", $R)" : ")", expression);
}

static void put_glsl_ray_function_name(Printer *printer, const Expression *call, const char *name) {
    bool is_nv = printed_type(printer, call->operands[0])->kind == TYPE_HIT_OBJECT_NV ||
                 call->immediate & RAY_AS_NV;
    if (call->op >= OP_HIT_OBJECT_TRACE)
        glsl_require(printer, is_nv ? FEATURE_REORDER_NV : FEATURE_REORDER);
    else
        is_nv = printer->module->ray_lineage == LINEAGE_NV || call->immediate & RAY_MOVES;
    if (call->immediate & RAY_MOVES)
        glsl_require(printer, FEATURE_MOTION_BLUR);
    put(printer, is_nv && call->op == OP_TRACE_RAY && !call->immediate ? "trace" : name);
    put(printer, is_nv ? "NV(" : "EXT(");
}

static void put_glsl_location(Printer *printer, Value variable) {
    if (is_constant(variable))
        put_value(printer, variable, PRECEDENCE_ANY);
    else
        put_number(printer,
                   global_at(printer->module, variable)->attributes.numbers[SLOT_LOCATION]);
}

void glsl_put_ray_operation(Printer *printer, const Expression *expression) {
    if (expression->op == OP_RAY_QUERY_GET || expression->op == OP_HIT_OBJECT_GET) {
        put_glsl_ray_property(printer, expression);
        return;
    }
    const GlslRayFunction *row = GLSL_RAY_FUNCTIONS;
    while (row->op != expression->op || row->form != expression->immediate)
        row++;
    put_glsl_ray_function_name(printer, expression, row->name);
    uint32_t last = expression->count - 1;
    uint32_t location = !row->variable                                      ? UINT32_MAX
                        : expression->op == OP_HIT_OBJECT_RECORD_FROM_QUERY ? row->variable
                                                                            : last;
    for (uint32_t i = 0; i <= last; i++) {
        bool is_hint = row->variable && i >= row->variable && i < location;
        put(printer, i ? ", " : "");
        if (i == location)
            put_glsl_location(printer, expression->operands[row->variable]);
        else
            put_value(printer, expression->operands[i + is_hint], PRECEDENCE_ANY);
    }
    put(printer, ")");
}

const Phrase *glsl_ray_exit_phrase(const Printer *printer, Op op) {
    static const Phrase ignore = {OP_IGNORE_INTERSECTION, .pattern = "ignoreIntersectionNV()"};
    static const Phrase terminate = {OP_TERMINATE_RAY, .pattern = "terminateRayNV()"};
    if (printer->module->ray_lineage != LINEAGE_NV)
        return NULL;
    return op == OP_TERMINATE_RAY ? &terminate : &ignore;
}

void glsl_put_acceleration_structure(Printer *printer) {
    const Module *module = printer->module;
    bool has_pipeline = RAY_STAGES >> glsl_output(printer)->entry->stage & 1 &&
                        module->ray_lineage != LINEAGE_EITHER;
    bool fetches = module_uses(module, OP_MICRO_VERTEX_POSITION) ||
                   module_uses(module, OP_MICRO_VERTEX_BARYCENTRICS);
    Feature feature = has_pipeline ? FEATURE_RAY_TRACING
                      : fetches    ? FEATURE_DISPLACEMENT_MICROMAP
                                   : FEATURE_RAY_QUERY;
    // Only the common name is also a constructor.
    if (module->ray_lineage == LINEAGE_NV && module_uses(module, OP_ADDRESS_TO_STRUCTURE))
        feature = FEATURE_RAY_QUERY;
    glsl_put_word(printer, feature, "type", "accelerationStructureEXT");
}
