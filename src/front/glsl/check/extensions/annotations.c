// The qualifiers of glsl/annotations.def, which the checker only places and passes on.

#include "front/glsl/check/extensions/extensions.h"

static uint32_t token_of_annotation(const Checker *checker, const Annotation *annotation) {
    return checker->annotation_tokens.items[annotation - checker->module->annotations.items];
}

static const AnnotationWord *spelling_of(const Checker *checker, const Annotation *annotation) {
    return &ANNOTATION_WORDS[word_of(checker->names, annotation->name)->spelling];
}

uint32_t annotation_token(const Checker *checker, uint32_t list, AnnotationKind kind) {
    const Annotation *found = find_annotation(checker->module, list, kind);
    return found ? token_of_annotation(checker, found) : 0;
}

// Returns the list with the annotation in it, unless that contradicts one which it has.
static uint32_t join_annotation(Checker *checker, uint32_t list, Annotation added, uint32_t token) {
    FOR_EACH_ANNOTATION (each, checker->module, list) {
        if (is_intrinsic_annotation(each) ||
            spelling_of(checker, each)->family != spelling_of(checker, &added)->family)
            continue;
        if (each->kind != added.kind || each->number != added.number) {
            error_about(checker, token, CODE_LAYOUT, "contradicts an earlier qualifier");
            note_at(checker, token_of_annotation(checker, each), "the earlier one is here");
        }
        return list;
    }
    VECTOR_PUSH(checker->arena, &checker->annotation_tokens, token);
    return add_annotation(checker->module, list, added);
}

void read_annotation(Checker *checker, Qualifiers *qualifiers, uint32_t token, NodeId value) {
    const char *name = text_at(checker, token);
    Annotation annotation = {.name = name_at(checker, token),
                             .position = checker->tokens[token].position};
    const AnnotationWord *row = spelling_of(checker, &annotation);
    annotation.kind = row->annotation;
    if (ANNOTATIONS[annotation.kind].has_number != (value != 0)) {
        error_at(checker, token, CODE_LAYOUT, value ? "'%s' takes no value" : "'%s' needs a value",
                 name);
    } else if (require(checker, row->placement.feature, token, NULL) &&
               (!value ||
                check_known_integer(checker, value, name, INT32_MAX, &annotation.number))) {
        qualifiers->annotations =
            join_annotation(checker, qualifiers->annotations, annotation, token);
        return;
    }
    qualifiers->has_faulty_layout = true;
}

void allow_annotations(Checker *checker, Qualifiers *qualifiers, uint32_t target, uint32_t storage,
                       const char *what) {
    FOR_EACH_ANNOTATION (each, checker->module, qualifiers->annotations) {
        if (is_intrinsic_annotation(each)) {
            allow_intrinsic(checker, each, token_of_annotation(checker, each),
                            storage == FOR_CONST ? ON_DEFAULT : target);
        } else if (!check_placement(checker, qualifiers, &spelling_of(checker, each)->placement,
                                    token_of_annotation(checker, each), target, storage, what)) {
            qualifiers->annotations = 0;
            qualifiers->has_faulty_layout = true;
        }
    }
}

void merge_annotations(Checker *checker, uint32_t *into, uint32_t list) {
    while (list) {
        const Annotation *each = first_annotation(checker->module, list);
        list = each->rest;
        *into = join_annotation(checker, *into, *each, token_of_annotation(checker, each));
    }
}

void merge_stage_annotations(Checker *checker, const Qualifiers *qualifiers) {
    for (uint32_t list = qualifiers->annotations; list;) {
        const Annotation *each = first_annotation(checker->module, list);
        list = each->rest;
        if (ANNOTATIONS[each->kind].is_of_entry_point && !is_intrinsic_annotation(each))
            checker->entry.annotations = join_annotation(checker, checker->entry.annotations, *each,
                                                         token_of_annotation(checker, each));
    }
}

bool check_annotations_suit(Checker *checker, uint32_t list, BuiltIn built_in) {
    FOR_EACH_ANNOTATION (each, checker->module, list) {
        BuiltIn wanted = spelling_of(checker, each)->built_in;
        if (wanted && wanted != built_in) {
            error_at(checker, token_of_annotation(checker, each), CODE_LAYOUT,
                     "'%s' does not apply to this variable", name_text(checker->names, each->name));
            return false;
        }
    }
    return true;
}
