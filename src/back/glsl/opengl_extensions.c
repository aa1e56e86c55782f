// What the extensions that only OpenGL has spell in their own way.

#include "back/glsl/glsl.h"
#include "ir/annotations.h"

// Handles

void glsl_put_handle_qualifiers(Printer *printer, const Type *handle) {
    glsl_require_word(printer, FEATURE_BINDLESS, "kind of", "handle");
    if (handle->image.format) {
        glsl_require(printer, FEATURE_ANY_QUALIFIER_ORDER);
        put(printer, "layout(");
        put(printer, glsl_format_word(handle->image.format));
        put(printer, ") ");
    }
    glsl_put_traits(printer, handle_traits(handle));
}

// Only a number needs a constructor.
const Phrase *glsl_handle_phrase(Printer *printer, const Expression *expression) {
    static const Phrase constructed = {OP_HANDLE, .needs = FEATURE_BINDLESS, .pattern = "$T($0)"};
    static const Phrase implied = {OP_HANDLE, .needs = FEATURE_BINDLESS, .pattern = "#0"};
    return is_numeric(expression->type) ||
                   is_numeric(printed_type(printer, expression->operands[0]))
               ? &constructed
               : &implied;
}

// Frames of video

bool glsl_put_external_sampler(Printer *printer, const Type *type) {
    const GlslOutput *output = glsl_output(printer);
    if (!output->is_for_opengl || type->kind != TYPE_IMAGE ||
        type->image.shape != DIMENSION_EXTERNAL)
        return false;
    if (!output->is_es)
        refuse_feature(printer, "type 'samplerExternalOES'");
    glsl_enable(printer, glsl_is_legacy(output) ? EXTENSION_GL_OES_EGL_image_external
                                                : EXTENSION_GL_OES_EGL_image_external_essl3);
    put(printer, "samplerExternalOES");
    return true;
}

// The framebuffer

void glsl_require_old_color(Printer *printer, BuiltIn built_in, const char *word) {
    const GlslOutput *output = glsl_output(printer);
    bool is_there = output->is_es ? output->version == 100
                                  : built_in == BUILT_IN_LAST_FRAG_DATA &&
                                        (output->version < 420 ||
                                         output->is_given[EXTENSION_GL_ARB_compatibility]);
    if (!is_there)
        refuse_feature(printer, "built-in '%s'", word);
}

static void require_fetch(Printer *printer, const Global *global) {
    if (!find_annotation(printer->module, global->attributes.annotations, ANNOTATION_NONCOHERENT))
        glsl_require(printer, FEATURE_COHERENT_FETCH);
}

void glsl_put_fetched_storage(Printer *printer, const Global *global) {
    require_fetch(printer, global);
    put(printer, "inout ");
}

void glsl_redeclare_last_frag_data(Printer *printer, const Global *global) {
    const Attributes *attributes = &global->attributes;
    bool is_es = glsl_output(printer)->is_es;
    require_fetch(printer, global);
    if (!attributes->annotations && (!is_es || attributes->precision == PRECISION_MEDIUM))
        return;
    glsl_layout_end_annotated(&(GlslLayout){printer, false}, attributes->annotations);
    if (is_es && attributes->precision == PRECISION_HIGH)
        put(printer, "highp ");
    glsl_put_precision(printer, global->type, attributes->precision);
    put(printer, "vec4 gl_LastFragData[gl_MaxDrawBuffers];\n");
}
