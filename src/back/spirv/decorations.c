// Turns the attributes of variables and members into decorations.

#include "back/spirv/writer.h"
#include "ir/annotations.h"

uint32_t built_in_number(BuiltIn built_in) {
    static const uint16_t numbers[BUILT_IN_COUNT] = {
        0,
#define BUILT_IN(identifier, spirv) spirv,
#include "ir/built_ins.def"
#undef BUILT_IN
    };
    return numbers[built_in];
}

static bool is_relaxed(const Type *type, uint32_t precision) {
    if (precision != PRECISION_LOW && precision != PRECISION_MEDIUM)
        return false;
    Scalar scalar = without_arrays(type)->scalar;
    return scalar == SCALAR_F32 || scalar == SCALAR_I32 || scalar == SCALAR_U32;
}

void decorate_precision(Writer *writer, Id id, const Type *type, uint32_t flags) {
    if (is_relaxed(type, flags & FLAG_PRECISION_MASK))
        decorate(writer, OPERANDS(id, SpvDecorationRelaxedPrecision));
}

void decorate_aliasing(Writer *writer, Id id, const Type *type, bool is_place, bool is_restrict) {
    static const uint16_t decorations[2][2] = {
        {SpvDecorationAliased, SpvDecorationRestrict},
        {SpvDecorationAliasedPointer, SpvDecorationRestrictPointer}};
    if (without_arrays(type)->kind == TYPE_POINTER)
        decorate(writer, OPERANDS(id, decorations[is_place][is_restrict]));
}

typedef struct Decorated {
    Id id;
    int member;
} Decorated;

// `number` is NULL for a decoration that has none.
static void add_decoration(Writer *writer, Decorated target, uint32_t decoration,
                           const uint32_t *number) {
    uint32_t words[4] = {target.id};
    uint32_t count = 1;
    if (target.member != NO_MEMBER)
        words[count++] = (uint32_t)target.member;
    words[count++] = decoration;
    if (number)
        words[count++] = *number;
    need_capability(writer, spirv_decoration_capability(decoration));
    emit_into(writer, SECTION_DECORATIONS,
              target.member == NO_MEMBER ? SpvOpDecorate : SpvOpMemberDecorate, words, count);
}

static void decorate_traits(Writer *writer, Decorated target, uint32_t traits) {
    static const struct {
        uint32_t traits;
        uint32_t decoration;
    } rows[] = {
        {TRAIT_FLAT, SpvDecorationFlat},
        {TRAIT_NO_PERSPECTIVE, SpvDecorationNoPerspective},
        {TRAIT_CENTROID, SpvDecorationCentroid},
        {TRAIT_SAMPLE, SpvDecorationSample},
        {TRAIT_PATCH, SpvDecorationPatch},
        {TRAIT_PER_VERTEX, SpvDecorationPerVertexKHR},
        {TRAIT_PER_PRIMITIVE, SpvDecorationPerPrimitiveEXT},
        {TRAIT_PER_VIEW, SpvDecorationPerViewNV},
        {TRAIT_INVARIANT, SpvDecorationInvariant},
        {TRAIT_READ_ONLY, SpvDecorationNonWritable},
        {TRAIT_WRITE_ONLY, SpvDecorationNonReadable},
        {TRAIT_RESTRICT, SpvDecorationRestrict},
        {TRAIT_VOLATILE, SpvDecorationVolatile},
        {TRAITS_COHERENCE, SpvDecorationCoherent},
    };
    if (writer->module->has_scoped_memory_model) // then each access says these
        traits &= ~(uint32_t)(TRAIT_VOLATILE | TRAITS_COHERENCE);
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        if (traits & rows[i].traits)
            add_decoration(writer, target, rows[i].decoration, NULL);
    }
}

enum {
    NOT_IN_SPIRV = UINT16_MAX,
    WRITTEN_APART = UINT16_MAX - 1, // only its capability comes from its row
};

// Declares what an annotation needs, and returns its execution mode or decoration.
static uint32_t need_annotation(Writer *writer, const Annotation *annotation) {
    static const struct {
        uint16_t number;
        uint16_t capability;
    } rows[ANNOTATION_COUNT] = {
#define ANNOTATION(identifier, subject, has_number, spirv, capability) {spirv, capability},
#include "ir/annotations.def"
#undef ANNOTATION
    };
    if (rows[annotation->kind].number == NOT_IN_SPIRV) {
        writer->position = annotation->position;
        refuse(writer, CODE_TARGET, "SPIR-V has no '%s'",
               name_text(&writer->module->names, annotation->name));
    }
    need_capability(writer, rows[annotation->kind].capability);
    // These have no capabilities of their own to bring in their extensions.
    if (annotation->kind >= ANNOTATION_EARLY_AND_LATE_TESTS &&
        annotation->kind <= ANNOTATION_STENCIL_LESS_BACK)
        need_extension(writer, "SPV_AMD_shader_early_and_late_fragment_tests");
    if (annotation->kind == ANNOTATION_EXPLICIT_INTERPOLATION)
        need_extension(writer, "SPV_AMD_shader_explicit_vertex_parameter");
    return rows[annotation->kind].number;
}

void annotate_entry_point(Writer *writer, Id function, uint32_t annotations) {
    FOR_EACH_ANNOTATION (each, writer->module, annotations) {
        if (is_intrinsic_annotation(each)) {
            write_intrinsic_annotation(writer, each, function, NO_MEMBER);
            continue;
        }
        uint32_t words[] = {function, need_annotation(writer, each), each->number};
        if (words[1] != WRITTEN_APART)
            emit_into(writer, SECTION_MODES, SpvOpExecutionMode, words,
                      2u + ANNOTATIONS[each->kind].has_number);
    }
}

void decorate_attributes(Writer *writer, Id id, int member, const Type *type,
                         const Attributes *attributes) {
    // Offsets and strides are written with the types that they lay out.
    static const uint8_t slots[SLOT_COUNT] = {
        [SLOT_LOCATION] = SpvDecorationLocation,
        [SLOT_COMPONENT] = SpvDecorationComponent,
        [SLOT_INDEX] = SpvDecorationIndex,
        [SLOT_SET] = SpvDecorationDescriptorSet,
        [SLOT_BINDING] = SpvDecorationBinding,
        [SLOT_INPUT_ATTACHMENT] = SpvDecorationInputAttachmentIndex,
        [SLOT_XFB_BUFFER] = SpvDecorationXfbBuffer,
        [SLOT_XFB_OFFSET] = SpvDecorationOffset,
        [SLOT_XFB_STRIDE] = SpvDecorationXfbStride,
        [SLOT_STREAM] = SpvDecorationStream,
    };
    Decorated target = {id, member};
    if (is_relaxed(type, attributes->precision))
        add_decoration(writer, target, SpvDecorationRelaxedPrecision, NULL);

    // A block's members have its traits. Of a block's interpolation only the members may speak,
    // and of its having a value for each vertex only the variable.
    uint32_t traits = attributes->traits & ~(uint32_t)TRAIT_ROW_MAJOR;
    if (member != NO_MEMBER)
        traits &= ~(uint32_t)TRAIT_PER_VERTEX;
    else if (is_block(without_arrays(type)))
        traits &= ~(uint32_t)TRAITS_OF_INTERPOLATION;
    if (traits & TRAIT_VOLATILE && !attributes->built_in)
        traits |= TRAIT_COHERENT;
    if (traits)
        decorate_traits(writer, target, traits);

    for (uint32_t rest = attributes->filled; rest; rest &= rest - 1) {
        uint32_t slot = lowest_bit(rest);
        if (slots[slot])
            add_decoration(writer, target, slots[slot], &attributes->numbers[slot]);
    }
    FOR_EACH_ANNOTATION (each, writer->module, attributes->annotations) {
        if (is_intrinsic_annotation(each)) {
            write_intrinsic_annotation(writer, each, id, member);
            continue;
        }
        uint32_t decoration = need_annotation(writer, each);
        if (!ANNOTATIONS[each->kind].is_of_entry_point && decoration != WRITTEN_APART)
            add_decoration(writer, target, decoration,
                           ANNOTATIONS[each->kind].has_number ? &each->number : NULL);
    }
    BuiltIn built_in = attributes->built_in;
    if (built_in) {
        add_decoration(writer, target, SpvDecorationBuiltIn,
                       &(uint32_t){built_in_number(built_in)});
        // The members of gl_PerVertex need their capabilities only if they are used.
        if (member == NO_MEMBER || built_in > BUILT_IN_CULL_DISTANCE)
            need_built_in(writer, built_in);
    }
}
