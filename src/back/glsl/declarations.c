// The declarations of GLSL's functions, local variables and constants.

#include "back/glsl/glsl.h"

static bool has_glsl_callbacks(const Module *module) {
    return module_uses(module, OP_COOPERATIVE_REDUCE) ||
           module_uses(module, OP_COOPERATIVE_PER_ELEMENT) ||
           module_uses(module, OP_COOPERATIVE_LOAD_TENSOR);
}

static const char *glsl_storage_of(Printer *printer, const Declarator *declarator) {
    switch (declarator->kind) {
    case DECLARATOR_VARIABLE:
    case DECLARATOR_VALUE:
        return "";
    case DECLARATOR_PARAMETER: // those of a cooperative matrix's callback must be constant
        return !declarator->is_written && has_glsl_callbacks(printer->module) ? "const " : "";
    case DECLARATOR_PLACE_PARAMETER:
        if (declarator->type->contains & CONTAINS_OPAQUE ||
            without_arrays(declarator->type)->kind == TYPE_INTRINSIC)
            return "";
        if (declarator->type->kind == TYPE_ARRAY)
            glsl_require_version(printer, 120, 100, "way to pass an array out of a function");
        return declarator->flags & FLAG_OUTPUT_ONLY ? "out " : "inout ";
    default:
        return "const ";
    }
}

static void put_glsl_flags(Printer *printer, uint32_t flags) {
    if (flags & FLAG_PRECISE) {
        glsl_require_word(printer, FEATURE_GPU_SHADER5, "qualifier", "precise");
        put(printer, "precise ");
    }
    if (flags & FLAG_RESTRICT)
        put(printer, "restrict ");
}

void glsl_put_declarator(Printer *printer, const Declarator *declarator) {
    bool has_id = declarator->kind == DECLARATOR_SPECIALIZED;
    TypeKind kind = declarator->type->kind;
    if (declarator->kind >= DECLARATOR_CONSTANT && !glsl_output(printer)->is_for_opengl &&
        (kind == TYPE_MATRIX || kind == TYPE_ARRAY || kind == TYPE_STRUCT) &&
        is_specialized(printer->module, declarator->value))
        glsl_require(printer, FEATURE_SPECIALIZED_COMPOSITES);
    if (has_id && !glsl_output(printer)->is_for_opengl)
        put_numbered(printer, "layout(constant_id = ",
                     constant_at(printer->module, declarator->value)->immediate, ") ");
    put_glsl_flags(printer, declarator->flags);
    put(printer, glsl_storage_of(printer, declarator));
    glsl_put_precision(printer, declarator->type, declarator->flags & FLAG_PRECISION_MASK);
    glsl_put_typed_name(printer, declarator->type, declarator->name);
    if (has_id && glsl_output(printer)->is_for_opengl)
        glsl_put_specialization(printer, declarator->value);
}

void glsl_put_prototype(Printer *printer, const Prototype *prototype) {
    uint32_t hints =
        prototype->function ? function_at(printer->module, prototype->function)->hints : 0;
    if (hints && glsl_can_have(printer, FEATURE_FUNCTION_CONTROL)) {
        glsl_require(printer, FEATURE_FUNCTION_CONTROL);
        put(printer, hints & HINT_FLATTEN ? "[[inline]] " : "[[noinline]] ");
    }
    uint32_t first = prototype->function && glsl_output(printer)->has_subroutines
                         ? glsl_put_subroutine_qualifiers(printer, prototype->function)
                         : 0;
    put_glsl_flags(printer, prototype->result_flags);
    glsl_put_precision(printer, prototype->result, prototype->result_flags & FLAG_PRECISION_MASK);
    glsl_put_type(printer, prototype->result);
    put(printer, " ");
    put(printer, prototype->name);
    put(printer, "(");
    for (uint32_t i = first; i < prototype->parameter_count; i++) {
        put(printer, i > first ? ", " : "");
        glsl_put_declarator(printer, &prototype->parameters[i]);
    }
    put(printer, ")");
    uint64_t modes = prototype->entry ? prototype->entry->modes : 0;
    if (modes & BIT64(MODE_MAXIMAL_RECONVERGENCE)) {
        glsl_require(printer, FEATURE_MAXIMAL_RECONVERGENCE);
        put(printer, " [[maximally_reconverges]]");
    }
    if (modes & BIT64(MODE_SUBGROUP_UNIFORM_CONTROL_FLOW)) {
        glsl_require(printer, FEATURE_UNIFORM_CONTROL_FLOW);
        put(printer, " [[subgroup_uniform_control_flow]]");
    }
}

// They are only hints, and so are dropped where they can't be had.
void glsl_put_hints(Printer *printer, Op op, uint32_t hints) {
    static const char count_words[LOOP_COUNT_KINDS][26] = {
        "dependency_length", "min_iterations", "max_iterations",          "iteration_multiple",
        "peel_count",        "partial_count",  "multiple_wait_queuesQCOM"};
    if (glsl_output(printer)->is_for_opengl || !glsl_can_have(printer, FEATURE_ATTRIBUTES))
        return;
    glsl_require(printer, FEATURE_ATTRIBUTES);
    const char *words[] = {
        hints & HINT_FLATTEN ? (op == OP_LOOP ? "unroll" : "flatten") : NULL,
        hints & HINT_DONT_FLATTEN ? (op == OP_LOOP ? "dont_unroll" : "dont_flatten") : NULL,
        hints & HINT_INDEPENDENT_ITERATIONS ? "dependency_infinite" : NULL};
    const char *before = "[[";
    for (uint32_t i = 0; i < COUNT_OF(words); i++) {
        if (words[i]) {
            put(printer, before);
            put(printer, words[i]);
            before = ", ";
        }
    }
    LoopCounts counts = loop_counts_of(printer->module, hints);
    for (uint32_t rest = counts.given; rest; rest &= rest - 1) {
        LoopCount kind = lowest_bit(rest);
        if (kind != LOOP_DEPENDENCY_LENGTH)
            glsl_require(printer,
                         kind == LOOP_WAIT_QUEUES ? FEATURE_WAIT_QUEUES : FEATURE_LOOP_COUNTS);
        put(printer, before);
        put(printer, count_words[kind]);
        put_numbered(printer, "(", counts.numbers[kind], ")");
        before = ", ";
    }
    put(printer, "]] ");
}
