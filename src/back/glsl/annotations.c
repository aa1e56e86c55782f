// The qualifiers that stand for annotations.

#include "ir/annotations.h"
#include "back/glsl/glsl.h"

typedef struct GlslSpelling {
    char word[44];
    uint8_t form;
    uint8_t annotation;
    uint8_t built_in;
    bool is_for_inputs;
    uint16_t feature;
} GlslSpelling;

// clang-format off
static const GlslSpelling GLSL_SPELLINGS[] = {
#define SPELLING(word, form, annotation, family, targets, storages, inputs, others, built_in, needs) \
    {#word, SPELT_AS_##form, ANNOTATION_##annotation, BUILT_IN_##built_in, (inputs) != 0, \
     FEATURE_##needs},
#include "glsl/annotations.def"
#undef SPELLING
};
// clang-format on

// Requires what the qualifier needs.
static const GlslSpelling *glsl_spelling(Printer *printer, const Annotation *annotation) {
    static const GlslSpelling intrinsic = {.form = SPELT_AS_KEYWORD};
    if (is_intrinsic_annotation(annotation))
        return &intrinsic;
    const GlslSpelling *found = NULL;
    for (uint32_t i = 0; i < COUNT_OF(GLSL_SPELLINGS); i++) {
        if (GLSL_SPELLINGS[i].annotation == annotation->kind &&
            (!found || !glsl_can_have(printer, found->feature)))
            found = &GLSL_SPELLINGS[i];
    }
    if (!found)
        refuse_feature(printer, "qualifier '%s'",
                       name_text(&printer->module->names, annotation->name));
    glsl_require_word(printer, found->feature, "qualifier", found->word);
    return found;
}

static void put_glsl_annotation(GlslLayout *layout, const Annotation *annotation,
                                const char *word) {
    if (ANNOTATIONS[annotation->kind].has_number)
        glsl_layout_number(layout, word, annotation->number);
    else
        glsl_layout_word(layout, word);
}

void glsl_layout_stage_annotations(GlslLayout *layout, bool is_output) {
    Printer *printer = layout->printer;
    FOR_EACH_ANNOTATION (each, printer->module, glsl_output(printer)->entry->annotations) {
        const GlslSpelling *row = glsl_spelling(printer, each);
        if (row->form == SPELT_AS_LAYOUT && !row->built_in && row->is_for_inputs != is_output)
            put_glsl_annotation(layout, each, row->word);
    }
}

void glsl_put_pragmas(Printer *printer) {
    FOR_EACH_ANNOTATION (each, printer->module, glsl_output(printer)->entry->annotations) {
        const GlslSpelling *row = glsl_spelling(printer, each);
        if (row->form == SPELT_AS_PRAGMA)
            text_format(&printer->out, "#pragma %s\n", row->word);
    }
}

void glsl_layout_end_annotated(GlslLayout *layout, uint32_t annotations) {
    Printer *printer = layout->printer;
    FOR_EACH_ANNOTATION (each, printer->module, annotations) {
        const GlslSpelling *row = glsl_spelling(printer, each);
        if (row->form == SPELT_AS_LAYOUT)
            put_glsl_annotation(layout, each, row->word);
    }
    glsl_layout_end(layout);
    FOR_EACH_ANNOTATION (each, printer->module, annotations) {
        if (is_intrinsic_annotation(each)) {
            glsl_spell_intrinsic(printer, intrinsic_at(printer->module, each->number));
            put(printer, " ");
            continue;
        }
        const GlslSpelling *row = glsl_spelling(printer, each);
        if (row->form == SPELT_AS_KEYWORD) {
            put(printer, row->word);
            put(printer, " ");
        }
    }
}
