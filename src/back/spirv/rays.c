// Writes the operations on rays, whose opcodes depend on their lineage and their immediate.

#include "back/spirv/writer.h"

// Of a query, of a hit object, and of NVIDIA's kind of hit object.
static const uint16_t RAY_PROPERTY_OPCODES[RAY_PROPERTY_COUNT][3] = {
    [RAY_T_MIN] = {SpvOpRayQueryGetRayTMinKHR, SpvOpHitObjectGetRayTMinEXT,
                   SpvOpHitObjectGetRayTMinNV},
    [RAY_T] = {SpvOpRayQueryGetIntersectionTKHR, SpvOpHitObjectGetRayTMaxEXT,
               SpvOpHitObjectGetRayTMaxNV},
    [RAY_FLAGS] = {SpvOpRayQueryGetRayFlagsKHR, SpvOpHitObjectGetRayFlagsEXT, 0},
    [RAY_WORLD_ORIGIN] = {SpvOpRayQueryGetWorldRayOriginKHR, SpvOpHitObjectGetWorldRayOriginEXT,
                          SpvOpHitObjectGetWorldRayOriginNV},
    [RAY_WORLD_DIRECTION] = {SpvOpRayQueryGetWorldRayDirectionKHR,
                             SpvOpHitObjectGetWorldRayDirectionEXT,
                             SpvOpHitObjectGetWorldRayDirectionNV},
    [RAY_OBJECT_ORIGIN] = {SpvOpRayQueryGetIntersectionObjectRayOriginKHR,
                           SpvOpHitObjectGetObjectRayOriginEXT, SpvOpHitObjectGetObjectRayOriginNV},
    [RAY_OBJECT_DIRECTION] = {SpvOpRayQueryGetIntersectionObjectRayDirectionKHR,
                              SpvOpHitObjectGetObjectRayDirectionEXT,
                              SpvOpHitObjectGetObjectRayDirectionNV},
    [RAY_OBJECT_TO_WORLD] = {SpvOpRayQueryGetIntersectionObjectToWorldKHR,
                             SpvOpHitObjectGetObjectToWorldEXT, SpvOpHitObjectGetObjectToWorldNV},
    [RAY_WORLD_TO_OBJECT] = {SpvOpRayQueryGetIntersectionWorldToObjectKHR,
                             SpvOpHitObjectGetWorldToObjectEXT, SpvOpHitObjectGetWorldToObjectNV},
    [RAY_INTERSECTION_TYPE] = {SpvOpRayQueryGetIntersectionTypeKHR, 0, 0},
    [RAY_CUSTOM_INDEX] = {SpvOpRayQueryGetIntersectionInstanceCustomIndexKHR,
                          SpvOpHitObjectGetInstanceCustomIndexEXT,
                          SpvOpHitObjectGetInstanceCustomIndexNV},
    [RAY_INSTANCE_ID] = {SpvOpRayQueryGetIntersectionInstanceIdKHR, SpvOpHitObjectGetInstanceIdEXT,
                         SpvOpHitObjectGetInstanceIdNV},
    [RAY_RECORD_INDEX] = {SpvOpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
                          SpvOpHitObjectGetShaderBindingTableRecordIndexEXT,
                          SpvOpHitObjectGetShaderBindingTableRecordIndexNV},
    [RAY_RECORD_HANDLE] = {0, SpvOpHitObjectGetShaderRecordBufferHandleEXT,
                           SpvOpHitObjectGetShaderRecordBufferHandleNV},
    [RAY_GEOMETRY_INDEX] = {SpvOpRayQueryGetIntersectionGeometryIndexKHR,
                            SpvOpHitObjectGetGeometryIndexEXT, SpvOpHitObjectGetGeometryIndexNV},
    [RAY_PRIMITIVE_INDEX] = {SpvOpRayQueryGetIntersectionPrimitiveIndexKHR,
                             SpvOpHitObjectGetPrimitiveIndexEXT, SpvOpHitObjectGetPrimitiveIndexNV},
    [RAY_BARYCENTRICS] = {SpvOpRayQueryGetIntersectionBarycentricsKHR, 0, 0},
    [RAY_FRONT_FACE] = {SpvOpRayQueryGetIntersectionFrontFaceKHR, 0, 0},
    [RAY_BOX_IS_OPAQUE] = {SpvOpRayQueryGetIntersectionCandidateAABBOpaqueKHR, 0, 0},
    [RAY_VERTEX_POSITIONS] = {SpvOpRayQueryGetIntersectionTriangleVertexPositionsKHR,
                              SpvOpHitObjectGetIntersectionTriangleVertexPositionsEXT, 0},
    [RAY_HIT_KIND] = {0, SpvOpHitObjectGetHitKindEXT, SpvOpHitObjectGetHitKindNV},
    [RAY_IS_EMPTY] = {0, SpvOpHitObjectIsEmptyEXT, SpvOpHitObjectIsEmptyNV},
    [RAY_IS_HIT] = {0, SpvOpHitObjectIsHitEXT, SpvOpHitObjectIsHitNV},
    [RAY_IS_MISS] = {0, SpvOpHitObjectIsMissEXT, SpvOpHitObjectIsMissNV},
    [RAY_TIME] = {0, SpvOpHitObjectGetCurrentTimeEXT, SpvOpHitObjectGetCurrentTimeNV},
    [RAY_CLUSTER_ID] = {SpvOpRayQueryGetIntersectionClusterIdNV, 0, SpvOpHitObjectGetClusterIdNV},
    [RAY_IS_SPHERE] = {SpvOpRayQueryIsSphereHitNV, 0, SpvOpHitObjectIsSphereHitNV},
    [RAY_SPHERE_POSITION] = {SpvOpRayQueryGetIntersectionSpherePositionNV, 0,
                             SpvOpHitObjectGetSpherePositionNV},
    [RAY_SPHERE_RADIUS] = {SpvOpRayQueryGetIntersectionSphereRadiusNV, 0,
                           SpvOpHitObjectGetSphereRadiusNV},
    [RAY_IS_SWEEP] = {SpvOpRayQueryIsLSSHitNV, 0, SpvOpHitObjectIsLSSHitNV},
    [RAY_SWEEP_POSITIONS] = {SpvOpRayQueryGetIntersectionLSSPositionsNV, 0,
                             SpvOpHitObjectGetLSSPositionsNV},
    [RAY_SWEEP_RADII] = {SpvOpRayQueryGetIntersectionLSSRadiiNV, 0, SpvOpHitObjectGetLSSRadiiNV},
    [RAY_SWEEP_PARAMETER] = {SpvOpRayQueryGetIntersectionLSSHitValueNV, 0, 0},
};

// Where the opcode is not that of opcodes.def.
static const struct {
    uint16_t op;
    uint8_t form; // the immediate, and RAY_AS_NV for any operation of that lineage
    uint16_t opcode;
} RAY_VARIANTS[] = {
    {OP_TRACE_RAY, RAY_AS_NV, SpvOpTraceNV},
    {OP_TRACE_RAY, RAY_MOVES, SpvOpTraceRayMotionNV},
    {OP_EXECUTE_CALLABLE, RAY_AS_NV, SpvOpExecuteCallableNV},
    {OP_HIT_OBJECT_TRACE, RAY_MOVES, SpvOpHitObjectTraceRayMotionEXT},
    {OP_HIT_OBJECT_TRACE, RAY_AS_NV, SpvOpHitObjectTraceRayNV},
    {OP_HIT_OBJECT_TRACE, RAY_AS_NV | RAY_MOVES, SpvOpHitObjectTraceRayMotionNV},
    {OP_HIT_OBJECT_TRACE_REORDER_EXECUTE, RAY_MOVES, SpvOpHitObjectTraceMotionReorderExecuteEXT},
    {OP_HIT_OBJECT_REORDER, RAY_AS_NV, SpvOpReorderThreadWithHitObjectNV},
    {OP_HIT_OBJECT_RECORD_HIT, RAY_AS_NV, SpvOpHitObjectRecordHitNV},
    {OP_HIT_OBJECT_RECORD_HIT, RAY_AS_NV | RAY_MOVES, SpvOpHitObjectRecordHitMotionNV},
    {OP_HIT_OBJECT_RECORD_HIT, RAY_AS_NV | RAY_BY_INDEX, SpvOpHitObjectRecordHitWithIndexNV},
    {OP_HIT_OBJECT_RECORD_HIT, RAY_AS_NV | RAY_BY_INDEX | RAY_MOVES,
     SpvOpHitObjectRecordHitWithIndexMotionNV},
    {OP_HIT_OBJECT_RECORD_MISS, RAY_MOVES, SpvOpHitObjectRecordMissMotionEXT},
    {OP_HIT_OBJECT_RECORD_MISS, RAY_AS_NV, SpvOpHitObjectRecordMissNV},
    {OP_HIT_OBJECT_RECORD_MISS, RAY_AS_NV | RAY_MOVES, SpvOpHitObjectRecordMissMotionNV},
    {OP_HIT_OBJECT_RECORD_EMPTY, RAY_AS_NV, SpvOpHitObjectRecordEmptyNV},
    {OP_HIT_OBJECT_EXECUTE, RAY_AS_NV, SpvOpHitObjectExecuteShaderNV},
    {OP_HIT_OBJECT_GET_ATTRIBUTES, RAY_AS_NV, SpvOpHitObjectGetAttributesNV},
    {OP_REORDER_BY_HINT, RAY_AS_NV, SpvOpReorderThreadWithHintNV},
};

// Where the source leaves it open, the common extension is taken if the version has it.
bool traces_as_nv(const Writer *writer) {
    if (writer->module->ray_lineage == LINEAGE_EITHER)
        return writer->options.minor_version != LOWEST_SPIRV && writer->version < 4;
    return writer->module->ray_lineage == LINEAGE_NV;
}

uint32_t ray_capability(const Writer *writer) {
    const Module *module = writer->module;
    bool is_in_pipeline = writer->stage >= STAGE_RAY_GENERATION;
    if (is_in_pipeline ||
        (module->ray_lineage == LINEAGE_NV && !module_uses(module, OP_RAY_QUERY_INITIALIZE)))
        return traces_as_nv(writer) ? SpvCapabilityRayTracingNV : SpvCapabilityRayTracingKHR;
    bool fetches = module_uses(module, OP_MICRO_VERTEX_POSITION) ||
                   module_uses(module, OP_MICRO_VERTEX_BARYCENTRICS);
    return fetches ? SpvCapabilityDisplacementMicromapNV : SpvCapabilityRayQueryKHR;
}

void need_common_rays(Writer *writer) {
    bool is_in_pipeline = ray_capability(writer) == SpvCapabilityRayTracingKHR;
    need_capability(writer, is_in_pipeline ? SpvCapabilityRayTracingKHR : SpvCapabilityRayQueryKHR);
}

static uint32_t ray_opcode(const Writer *writer, const Instruction *instruction, const Type *first,
                           uint32_t usual) {
    Op op = instruction->op;
    bool is_nv = first->kind == TYPE_HIT_OBJECT_NV;
    if (op == OP_RAY_QUERY_GET || op == OP_HIT_OBJECT_GET)
        return RAY_PROPERTY_OPCODES[instruction->immediate][(op == OP_HIT_OBJECT_GET) + is_nv];
    if ((op == OP_TRACE_RAY || op == OP_EXECUTE_CALLABLE) && !instruction->immediate)
        is_nv = traces_as_nv(writer);
    uint32_t form = instruction->immediate | (is_nv ? RAY_AS_NV : 0);
    for (uint32_t i = 0; form && i < COUNT_OF(RAY_VARIANTS); i++) {
        if (RAY_VARIANTS[i].op == op && RAY_VARIANTS[i].form == form)
            return RAY_VARIANTS[i].opcode;
    }
    return usual;
}

// Culling whole kinds of primitives has a capability of its own.
static void need_ray_flags(Writer *writer, Op op, const Value *operands) {
    enum {
        SKIP_TRIANGLES_OR_BOXES = 0x300
    };
    bool has_flags = op == OP_TRACE_RAY || op == OP_RAY_QUERY_INITIALIZE ||
                     op == OP_HIT_OBJECT_TRACE || op == OP_HIT_OBJECT_TRACE_REORDER_EXECUTE;
    Value flags = has_flags ? operands[op == OP_TRACE_RAY ? 1 : 2] : 0;
    if (is_constant(flags) && integer_of(writer->module, flags) & SKIP_TRIANGLES_OR_BOXES)
        need_capability(writer, SpvCapabilityRayTraversalPrimitiveCullingKHR);
}

static Id location_id(Writer *writer, Value variable) {
    if (is_constant(variable))
        return constant_id(writer, variable);
    return scalar_constant(writer, SCALAR_I32,
                           global_at(writer->module, variable)->attributes.numbers[SLOT_LOCATION]);
}

Id write_ray_operation(Writer *writer, const Instruction *instruction, const Value *operands,
                       uint32_t opcode) {
    Op op = instruction->op;
    opcode = ray_opcode(writer, instruction, operand_type(writer, operands[0]), opcode);
    bool takes_location = opcode == SpvOpTraceNV || opcode == SpvOpExecuteCallableNV;
    bool is_question = op == OP_RAY_QUERY_GET || op == OP_HIT_OBJECT_GET;
    if (!takes_location && (op == OP_TRACE_RAY || op == OP_EXECUTE_CALLABLE) &&
        is_constant(operands[instruction->count - 1]))
        refuse(writer, CODE_TARGET, "this call needs a variable at the location that it names");
    need_capability(writer, op == OP_REPORT_INTERSECTION ? ray_capability(writer)
                                                         : spirv_op_capability(opcode));
    if (is_question ? instruction->immediate == RAY_TIME && opcode != SpvOpHitObjectGetCurrentTimeNV
                    : instruction->immediate & RAY_MOVES)
        need_capability(writer, SpvCapabilityRayTracingMotionBlurNV);
    if (op == OP_ADDRESS_TO_STRUCTURE)
        need_common_rays(writer);
    need_ray_flags(writer, op, operands);

    uint32_t first = writer->scratch.count;
    push_operands(writer, operands, (uint32_t)instruction->count - takes_location);
    if (takes_location) {
        Id location = location_id(writer, operands[instruction->count - 1]);
        push_word(writer, location);
    }
    return emit_pushed(writer, opcode, instruction->type, first);
}

// NVIDIA's two instructions end the invocation, but not the block.
void write_nv_ray_exit(Writer *writer, Op op) {
    emit(writer, op == OP_TERMINATE_RAY ? SpvOpTerminateRayNV : SpvOpIgnoreIntersectionNV, NULL, 0);
    write_default_return(writer);
}
