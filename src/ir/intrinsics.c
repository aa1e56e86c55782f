#include "ir/intrinsics.h"

const char INTRINSIC_WORDS[INTRINSIC_FORM_COUNT][24] = {
    "spirv_instruction", "spirv_type",        "spirv_execution_mode",  "spirv_execution_mode_id",
    "spirv_decorate",    "spirv_decorate_id", "spirv_decorate_string", "spirv_storage_class"};

uint32_t add_intrinsic(Module *module, const Intrinsic *intrinsic) {
    VECTOR_PUSH(module->arena, &module->intrinsics, *intrinsic);
    return module->intrinsics.count - 1;
}

const Intrinsic *find_intrinsic(const Module *module, uint32_t list, IntrinsicForm form) {
    FOR_EACH_ANNOTATION (each, module, list) {
        if (is_intrinsic_annotation(each) && intrinsic_at(module, each->number)->form == form)
            return intrinsic_at(module, each->number);
    }
    return NULL;
}
