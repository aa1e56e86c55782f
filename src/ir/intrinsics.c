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

bool is_placed_by_intrinsic(const Module *module, const Global *global) {
    FOR_EACH_ANNOTATION (each, module, global->attributes.annotations) {
        if (each->kind != ANNOTATION_INTRINSIC)
            continue;
        const Intrinsic *intrinsic = intrinsic_at(module, each->number);
        if (intrinsic->form == INTRINSIC_STORAGE_CLASS || intrinsic->number == SPIRV_BUILT_IN ||
            intrinsic->number == SPIRV_LOCATION || intrinsic->number == SPIRV_BINDING)
            return true;
    }
    return false;
}
