// What is said of an entry point, a variable or a member, and only passes through to the output.
//
// A list of annotations is the number of its first, counting from 1 in Module.annotations, or 0 if
// it is empty. Lists never change, so they may share their tails.
#ifndef SWZ_IR_ANNOTATIONS_H
#define SWZ_IR_ANNOTATIONS_H

#include "ir/ir.h"

typedef enum AnnotationKind {
#define ANNOTATION(identifier, ...) ANNOTATION_##identifier,
#include "ir/annotations.def"
#undef ANNOTATION
    ANNOTATION_COUNT
} AnnotationKind;

typedef struct AnnotationInfo {
    bool is_of_entry_point;
    bool has_number;
} AnnotationInfo;

extern const AnnotationInfo ANNOTATIONS[ANNOTATION_COUNT];

typedef struct Annotation {
    AnnotationKind kind;
    uint32_t number;
    Name name; // as the source spells it, for errors
    Position position;
    uint32_t rest; // of the list
} Annotation;

// NULL if the list is empty. The pointer lasts until the next annotation is added.
static inline const Annotation *first_annotation(const Module *module, uint32_t list) {
    return list ? &module->annotations.items[list - 1] : NULL;
}

#define FOR_EACH_ANNOTATION(each, module, list)                             \
    for (const Annotation *(each) = first_annotation(module, list); (each); \
         (each) = first_annotation(module, (each)->rest))

// Returns a list that has the annotation in front.
uint32_t add_annotation(Module *module, uint32_t list, Annotation annotation);
const Annotation *find_annotation(const Module *module, uint32_t list, AnnotationKind kind);
bool has_annotation_anywhere(const Module *module, AnnotationKind kind);

#endif
