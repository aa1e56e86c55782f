#include "ir/annotations.h"

#define IS_OF_ENTRY true
#define IS_OF_VARIABLE false
const AnnotationInfo ANNOTATIONS[ANNOTATION_COUNT] = {
#define ANNOTATION(identifier, subject, has_number, ...) {IS_OF_##subject, has_number},
#include "ir/annotations.def"
#undef ANNOTATION
};

uint32_t add_annotation(Module *module, uint32_t list, Annotation annotation) {
    note_unportable(module, annotation.name, annotation.position);
    annotation.rest = list;
    VECTOR_PUSH(module->arena, &module->annotations, annotation);
    return module->annotations.count;
}

const Annotation *find_annotation(const Module *module, uint32_t list, AnnotationKind kind) {
    FOR_EACH_ANNOTATION (each, module, list) {
        if (each->kind == kind)
            return each;
    }
    return NULL;
}

bool has_annotation_anywhere(const Module *module, AnnotationKind kind) {
    for (uint32_t i = 0; i < module->annotations.count; i++) {
        if (module->annotations.items[i].kind == kind)
            return true;
    }
    return false;
}
