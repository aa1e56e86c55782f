// GL_EXT_spirv_intrinsics: where its qualifiers and its types may stand, and what they become.

#include "front/glsl/check/extensions/extensions.h"

// The few numbers of SPIR-V whose meaning matters to GLSL's rules.
enum {
    SPIRV_TYPE_INT = 21,
    SPIRV_TYPE_FLOAT = 22,
};

// Qualifiers

static uint32_t with_intrinsic(Checker *checker, uint32_t list, const Intrinsic *intrinsic,
                               uint32_t token, Name name) {
    bool is_mode = intrinsic->form == INTRINSIC_MODE || intrinsic->form == INTRINSIC_MODE_ID;
    Annotation annotation = {.kind = is_mode ? ANNOTATION_INTRINSIC_MODE : ANNOTATION_INTRINSIC,
                             .number = add_intrinsic(checker->module, intrinsic),
                             .name = name,
                             .position = checker->tokens[token].position};
    VECTOR_PUSH(checker->arena, &checker->annotation_tokens, token);
    return add_annotation(checker->module, list, annotation);
}

void read_intrinsic_qualifier(Checker *checker, const Node *node, Qualifiers *qualifiers) {
    Intrinsic intrinsic;
    bool is_sound = read_intrinsic(checker, node, &intrinsic);
    qualifiers->has_faulty_layout |= !is_sound;
    if (intrinsic.form == INTRINSIC_INSTRUCTION) {
        if (qualifiers->instruction)
            error_at(checker, node->token, CODE_QUALIFIER, "only one such qualifier is allowed");
        qualifiers->marks |= MARK_INTRINSIC;
        qualifiers->instruction = add_intrinsic(checker->module, &intrinsic) + 1;
        return;
    }
    if (intrinsic.form == INTRINSIC_MODE || intrinsic.form == INTRINSIC_MODE_ID)
        qualifiers->marks |= MARK_MODE;
    if (intrinsic.form == INTRINSIC_STORAGE_CLASS) {
        if (qualifiers->storage)
            error_at(checker, node->token, CODE_QUALIFIER, "'%s' cannot go together with '%s'",
                     text_at(checker, node->token), STORAGES[qualifiers->storage].name);
        qualifiers->storage = STORAGE_INTRINSIC;
    }
    qualifiers->annotations = with_intrinsic(checker, qualifiers->annotations, &intrinsic,
                                             node->token, name_at(checker, node->token));
}

void allow_intrinsic(Checker *checker, const Annotation *annotation, uint32_t token,
                     uint32_t target) {
    IntrinsicForm form = intrinsic_at(checker->module, annotation->number)->form;
    if (annotation->kind == ANNOTATION_INTRINSIC_MODE) // whose mark has been reported
        return;
    if (target == ON_DEFAULT)
        error_about(checker, token, CODE_QUALIFIER, "needs a variable");
    else if (target == ON_MEMBER &&
             (form == INTRINSIC_DECORATION_ID || form == INTRINSIC_STORAGE_CLASS))
        error_about(checker, token, CODE_QUALIFIER, "does not apply to a member");
}

// Execution modes

void add_intrinsic_mode(Checker *checker, const Intrinsic *mode, uint32_t token, Name name) {
    checker->entry.annotations =
        with_intrinsic(checker, checker->entry.annotations, mode, token, name);
}

void declare_intrinsic_modes(Checker *checker, Qualifiers *qualifiers) {
    if (!is_at_file_scope(checker) || qualifiers->nodes.count != 1) {
        error_at(checker, qualifiers->token, CODE_QUALIFIER,
                 "an execution mode must be declared by itself, at file scope");
        return;
    }
    Annotation mode = *first_annotation(checker->module, qualifiers->annotations);
    VECTOR_PUSH(checker->arena, &checker->annotation_tokens, qualifiers->token);
    checker->entry.annotations = add_annotation(checker->module, checker->entry.annotations, mode);
}

// Functions and their code

void settle_intrinsic_parameters(Checker *checker, const Routine *routine) {
    for (uint32_t i = 0; i < routine->count; i++) {
        const ParameterInfo *parameter = &routine->parameters[i];
        const Type *type = routine->types[i];
        if (routine->intrinsic && parameter->annotations)
            error_at(checker, parameter->token, CODE_QUALIFIER,
                     "an instruction's operand cannot be decorated");
        if (!(parameter->marks & MARK_LITERAL))
            continue;
        if (!routine->intrinsic)
            error_at(checker, parameter->token, CODE_QUALIFIER,
                     "only a 'spirv_instruction' can have a 'spirv_literal'");
        else if (i >= 32 || type->kind != TYPE_SCALAR || type->contains & SCALARS_64_BIT ||
                 routine->passing[i] != PASS_IN)
            error_at(checker, parameter->token, CODE_QUALIFIER,
                     "only a scalar of up to 32 bits, passed by value among the first 32 "
                     "parameters, can be 'spirv_literal'");
        else
            checker->module->intrinsics.items[routine->intrinsic - 1].literal_mask |= BIT(i);
    }
}

void annotate_in_code(Checker *checker, Value subject, uint32_t annotations) {
    if (annotations)
        build_control(&checker->builder, OP_ANNOTATE, annotations, subject);
}

Operand check_decorated_value(Checker *checker, NodeId id) {
    const Node *qualifier = node_at(checker, node_at(checker, id)->a);
    NodeList arguments = list_at(checker, node_at(checker, id)->b);
    Intrinsic intrinsic;
    if (!read_intrinsic(checker, qualifier, &intrinsic))
        return faulty(id);
    if (intrinsic.form < INTRINSIC_DECORATION || intrinsic.form > INTRINSIC_DECORATION_STRING ||
        arguments.count != 1)
        return error_in(checker, id, CODE_ARGUMENT,
                        "only a decoration can be called, and with one argument");
    Operand operand = check_value(checker, arguments.items[0]);
    if (is_faulty(&operand))
        return operand;
    if (is_constant(operand.value) || operand.flags & IS_PLACE)
        return error_in(checker, id, CODE_ARGUMENT,
                        "a constant or an opaque value cannot be decorated");
    builder_at(checker, qualifier->token);
    annotate_in_code(checker, operand.value,
                     with_intrinsic(checker, 0, &intrinsic, qualifier->token,
                                    name_at(checker, qualifier->token)));
    return operand;
}

// Types

static bool is_same_intrinsic_type(const Intrinsic *a, const Intrinsic *b) {
    return a->number == b->number && a->instruction_set == b->instruction_set &&
           a->operands.count == b->operands.count &&
           (!a->operands.count || memcmp(a->operands.items, b->operands.items,
                                         a->operands.count * sizeof *a->operands.items) == 0);
}

static void merge_requirements(Arena *arena, U32Vector *into, const U32Vector *from) {
    for (uint32_t i = 0; i < from->count; i++) {
        uint32_t j = 0;
        while (j < into->count && into->items[j] != from->items[i])
            j++;
        if (j == into->count)
            VECTOR_PUSH(arena, into, from->items[i]);
    }
}

// Two spellings are one type if they differ only in what they require.
static uint32_t intern_intrinsic_type(Checker *checker, const Intrinsic *type) {
    uint64_t key = hash_add(type->number, type->instruction_set);
    for (uint32_t i = 0; i < type->operands.count; i++)
        key = hash_add(key, type->operands.items[i].value);
    for (; map_get(&checker->intrinsic_types, key); key++) {
        uint32_t index = map_get(&checker->intrinsic_types, key) - 1;
        Intrinsic *known = &checker->module->intrinsics.items[index];
        if (is_same_intrinsic_type(known, type)) {
            merge_requirements(checker->arena, &known->extensions, &type->extensions);
            merge_requirements(checker->arena, &known->capabilities, &type->capabilities);
            return index;
        }
    }
    uint32_t index = add_intrinsic(checker->module, type);
    map_add(checker->arena, &checker->intrinsic_types, key, index + 1);
    return index;
}

const Type *intrinsic_type(Checker *checker, const Node *node) {
    Module *module = checker->module;
    Intrinsic intrinsic;
    if (!read_intrinsic(checker, node, &intrinsic))
        return ERROR_TYPE;
    note_unportable_at(checker, node->token);
    Value index = constant_u32(module, intern_intrinsic_type(checker, &intrinsic));
    const Type *type = parameterized_type(module, TYPE_INTRINSIC, SCALAR_NONE, &index, 1);
    // The types among its operands count towards the limits, as a struct's members do.
    uint32_t depth = 0;
    uint64_t weight = 0;
    for (uint32_t i = 0; i < intrinsic.operands.count; i++) {
        const Type *part = constant_at(module, intrinsic.operands.items[i].value)->type;
        depth = max_u32(depth, part->depth + 1u);
        weight += part->weight + 1;
    }
    Type *own = changeable_type(checker, type);
    own->depth = (uint16_t)depth;
    own->weight = saturate_u32(weight);
    return within_limits(checker, type, node->token);
}

const Type *as_known_scalar(Checker *checker, const Type *type) {
    static const struct {
        uint8_t opcode;
        uint8_t scalar;
    } rows[] = {{SPIRV_TYPE_FLOAT, SCALAR_F16}, {SPIRV_TYPE_FLOAT, SCALAR_F32},
                {SPIRV_TYPE_FLOAT, SCALAR_F64}, {SPIRV_TYPE_INT, SCALAR_I8},
                {SPIRV_TYPE_INT, SCALAR_U8},    {SPIRV_TYPE_INT, SCALAR_I16},
                {SPIRV_TYPE_INT, SCALAR_U16},   {SPIRV_TYPE_INT, SCALAR_I32},
                {SPIRV_TYPE_INT, SCALAR_U32},   {SPIRV_TYPE_INT, SCALAR_I64},
                {SPIRV_TYPE_INT, SCALAR_U64}};
    if (type->kind != TYPE_INTRINSIC)
        return type;
    const Intrinsic *spelling = intrinsic_of_type(checker->module, type);
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        uint64_t literals[] = {scalar_bits(rows[i].scalar), is_signed(rows[i].scalar)};
        uint32_t count = rows[i].opcode == SPIRV_TYPE_INT ? 2 : 1;
        bool fits = spelling->number == rows[i].opcode && !spelling->instruction_set &&
                    spelling->operands.count == count;
        for (uint32_t j = 0; fits && j < count; j++)
            fits = spelling->operands.items[j].passing == INTRINSIC_AS_LITERAL &&
                   constant_at(checker->module, spelling->operands.items[j].value)->bits ==
                       literals[j];
        if (fits) { // its requirements stand in for the extension
            checker->storage_only_scalars &= ~BIT(rows[i].scalar);
            return scalar_type(rows[i].scalar);
        }
    }
    return type;
}
