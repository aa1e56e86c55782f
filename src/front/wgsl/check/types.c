// The types that expressions name, and those that only built-in functions give.

#include "front/wgsl/check/checker.h"

static const Type *faulty_type(WgslOperand reported) {
    return reported.type;
}

static bool has_template_arguments(WgslChecker *checker, NodeId name, uint32_t fewest,
                                   uint32_t most, const char *form) {
    const Node *node = wgsl_node(checker, name);
    uint32_t count = wgsl_list(checker, node->a).count;
    if (count < fewest || count > most)
        wgsl_error(checker, name, CODE_INVALID_TYPE, "this type is written '%s%s'",
                   wgsl_text(checker, node->token), form);
    return count >= fewest && count <= most;
}

// The scalar in a template list of one argument, or SCALAR_NONE.
static Scalar template_scalar(WgslChecker *checker, NodeId name, uint32_t allowed,
                              const char *which) {
    const Node *node = wgsl_node(checker, name);
    if (!has_template_arguments(checker, name, 1, 1, "<T>")) {
        report_help(checker->diagnostics, "name the scalar, as in '%s<%s>'",
                    wgsl_text(checker, node->token),
                    scalar_in(SCALAR_F32, allowed) ? "f32" : "u32");
        return SCALAR_NONE;
    }
    NodeId argument = wgsl_list(checker, node->a).items[0];
    const Type *type = wgsl_type(checker, argument);
    if (type->kind == TYPE_SCALAR && scalar_in(type->scalar, allowed))
        return type->scalar;
    if (type != ERROR_TYPE)
        wgsl_error(checker, argument, CODE_INVALID_TYPE, "'%s' holds %s, not '%s'",
                   wgsl_text(checker, node->token), which, wgsl_type_name(checker, type));
    return SCALAR_NONE;
}

static const Type *named_numeric_type(WgslChecker *checker, NodeId name,
                                      const WgslPredeclared *row) {
    Scalar scalar = row->scalar;
    if (scalar == SCALAR_NONE && row->columns > 1)
        scalar = template_scalar(checker, name, SCALARS_FLOAT, "'f32' or 'f16'");
    else if (scalar == SCALAR_NONE)
        scalar = template_scalar(checker, name, SCALARS_ALL, "a scalar");
    else if (!wgsl_has_no_template(checker, name))
        return ERROR_TYPE;
    if (scalar == SCALAR_F16)
        wgsl_require_extension(checker, WGSL_EXTENSION_F16, wgsl_node(checker, name)->token);
    return scalar == SCALAR_NONE ? ERROR_TYPE : numeric_type(scalar, row->columns, row->rows);
}

// Arrays and buffers

uint32_t wgsl_deepest_type(const WgslChecker *checker) {
    return min_u32(checker->diagnostics->limits.nesting, MAX_NESTING - 2);
}

const Type *wgsl_array_type(WgslChecker *checker, NodeId node, const Type *element, uint32_t count,
                            Value size) {
    uint32_t limit = wgsl_deepest_type(checker);
    if (element->depth >= limit)
        return faulty_type(
            wgsl_error(checker, node, CODE_LIMIT, "this type nests more than %u deep", limit));
    const Type *type = array_type(checker->module, element, count, size);
    if (wgsl_layout(type).size < UINT32_MAX)
        return type;
    wgsl_fault(checker, size ? PHASE_OVERRIDE : PHASE_CONST, node, CODE_ARRAY_SIZE,
               "this array would take 4 GiB or more");
    return size ? type : ERROR_TYPE;
}

Value wgsl_array_count(WgslChecker *checker, const Type *array) {
    return array->size ? constant_at(checker->module, array->size)->operands[0]
                       : constant_u32(checker->module, array->length);
}

// Two arrays that overrides size have one type only if both name the same override. So their size
// is a copy of the count, under the override's name or else under a name of its own.
static Value size_from_override(WgslChecker *checker, const WgslOperand *count, uint32_t length) {
    Module *module = checker->module;
    const Node *node = wgsl_node(checker, count->node);
    Name name =
        node->kind == WGSL_NODE_NAME
            ? checker->tokens[node->token].name
            : intern_string(&module->names, format_string(checker->arena, "%u", node->token));
    Value fallback = constant_u32(module, length);
    bool waits = is_specialized(module, count->value);
    Value value = waits ? build_convert(&checker->builder, count->value, SCALAR_U32) : fallback;
    return constant_operation(module, OP_COPY, name, &value, 1, fallback);
}

// `unit` divides the count.
static const Type *counted_array_type(WgslChecker *checker, NodeId name, const Type *element,
                                      NodeId count_node, uint32_t unit) {
    WgslOperand count = wgsl_value(checker, count_node);
    if (!wgsl_require_phase(checker, &count, PHASE_OVERRIDE, "a size"))
        return ERROR_TYPE;
    if (!is_integer_scalar(count.type))
        return faulty_type(wgsl_error(checker, count_node, CODE_ARRAY_SIZE,
                                      "a size must be an integer, not '%s'",
                                      wgsl_type_name(checker, count.type)));
    wgsl_concretize(checker, &count);
    int64_t length = is_constant(count.value) ? integer_of(checker->module, count.value) : unit;
    if (!is_constant(count.value))
        wgsl_fault(checker, PHASE_OVERRIDE, count_node, CODE_TARGET,
                   "this size cannot be computed from specialization constants; set its overrides");
    // What is computed from specialization constants is the application's to keep above 0.
    if (length <= 0 && constant_at(checker->module, count.value)->kind != CONSTANT_OPERATION)
        wgsl_fault(checker, count.phase, count_node, CODE_ARRAY_SIZE,
                   "a size must be above 0, and this one is %lld", (long long)length);
    else if (length % unit && is_known(checker->module, count.value))
        wgsl_fault(checker, count.phase, count_node, CODE_ARRAY_SIZE,
                   "a buffer's size must be a multiple of %u, and this one is %lld", unit,
                   (long long)length);
    if (length <= 0 || length % unit)
        length = unit;
    Value size =
        count.phase == PHASE_CONST ? 0 : size_from_override(checker, &count, (uint32_t)length);
    return wgsl_array_type(checker, name, element, (uint32_t)length, size);
}

static const Type *named_array_type(WgslChecker *checker, NodeId name) {
    if (!has_template_arguments(checker, name, 1, 2, "<T>' or 'array<T, N>"))
        return ERROR_TYPE;
    NodeList arguments = wgsl_list(checker, wgsl_node(checker, name)->a);
    const Type *element = wgsl_type(checker, arguments.items[0]);
    if (element == ERROR_TYPE)
        return ERROR_TYPE;
    if (!wgsl_is_plain(element) ||
        element->contains & (CONTAINS_UNSIZED_ARRAY | CONTAINS_SPECIALIZED_ARRAY))
        return faulty_type(
            wgsl_error(checker, arguments.items[0], CODE_INVALID_TYPE,
                       "an array cannot hold '%s'%s", wgsl_type_name(checker, element),
                       wgsl_is_plain(element) ? ", whose size is not constant" : ""));
    if (arguments.count == 1)
        return wgsl_array_type(checker, name, element, 0, 0);
    return counted_array_type(checker, name, element, arguments.items[1], 1);
}

static const Type *named_buffer_type(WgslChecker *checker, NodeId name) {
    if (!has_template_arguments(checker, name, 0, 1, "' or 'buffer<N>"))
        return ERROR_TYPE;
    NodeList arguments = wgsl_list(checker, wgsl_node(checker, name)->a);
    const Type *byte = scalar_type(SCALAR_U8);
    if (arguments.count == 0)
        return array_type(checker->module, byte, 0, 0);
    uint32_t unit = checker->extensions & BIT(WGSL_EXTENSION_F16) ? 2 : 4;
    return counted_array_type(checker, name, byte, arguments.items[0], unit);
}

// Pointers and textures

static const Type *named_pointer_type(WgslChecker *checker, NodeId name) {
    if (!has_template_arguments(checker, name, 2, 3, "<SPACE, T>' or 'ptr<storage, T, ACCESS>"))
        return ERROR_TYPE;
    NodeList arguments = wgsl_list(checker, wgsl_node(checker, name)->a);
    WgslSpace space =
        wgsl_read_space(checker, arguments.items[0], arguments.count == 3 ? arguments.items[2] : 0);
    const Type *type = wgsl_type(checker, arguments.items[1]);
    if (!space.access || !wgsl_check_storable(checker, arguments.items[1], type, space, true))
        return ERROR_TYPE;
    return wgsl_pointer_type(checker->module, type, space.space, space.access);
}

static const Type *named_texture_type(WgslChecker *checker, NodeId name,
                                      const WgslPredeclared *row) {
    Image image = {.shape = row->value, .usage = row->usage};
    Scalar scalar = row->scalar;
    if (row->usage == IMAGE_STORAGE) {
        if (!has_template_arguments(checker, name, 2, 2, "<FORMAT, ACCESS>"))
            return ERROR_TYPE;
        NodeList arguments = wgsl_list(checker, wgsl_node(checker, name)->a);
        int format = wgsl_enumerant(checker, arguments.items[0], WGSL_WORD_FORMAT);
        int access = wgsl_enumerant(checker, arguments.items[1], WGSL_WORD_ACCESS);
        if (format < 0 || access < 0)
            return ERROR_TYPE;
        image.format = (uint8_t)format;
        image.access = (uint8_t)access;
        scalar = format_scalar(image.format);
    } else if (scalar == SCALAR_NONE) {
        scalar = template_scalar(checker, name, BIT(SCALAR_F32) | BIT(SCALAR_I32) | BIT(SCALAR_U32),
                                 "'f32', 'i32' or 'u32'");
    } else if (!wgsl_has_no_template(checker, name)) {
        return ERROR_TYPE;
    }
    return scalar == SCALAR_NONE ? ERROR_TYPE
                                 : image_type(checker->module, TYPE_IMAGE, scalar, image);
}

static const Type *predeclared_type(WgslChecker *checker, NodeId name) {
    const WgslPredeclared *row = wgsl_predeclared(checker, name);
    switch (row->kind) {
    case WGSL_WORD_NUMERIC:
        return named_numeric_type(checker, name, row);
    case WGSL_WORD_ARRAY:
        return named_array_type(checker, name);
    case WGSL_WORD_BUFFER:
        return named_buffer_type(checker, name);
    case WGSL_WORD_POINTER:
        return named_pointer_type(checker, name);
    case WGSL_WORD_TEXTURE:
        return named_texture_type(checker, name, row);
    case WGSL_WORD_ATOMIC: {
        Scalar scalar = template_scalar(checker, name, SCALARS_INTEGER, "'i32' or 'u32'");
        return scalar == SCALAR_NONE ? ERROR_TYPE : atomic_type(checker->module, scalar);
    }
    case WGSL_WORD_SAMPLER:
        if (!wgsl_has_no_template(checker, name))
            return ERROR_TYPE;
        return image_type(checker->module, TYPE_SAMPLER, SCALAR_NONE, (Image){.shape = row->value});
    default:
        return faulty_type(wgsl_misused(checker, name, "a type"));
    }
}

const Type *wgsl_type(WgslChecker *checker, NodeId node) {
    const Node *name = wgsl_node(checker, node);
    const WgslSymbol *symbol =
        name->kind == WGSL_NODE_NAME ? wgsl_lookup(checker, name->token) : NULL;
    if (symbol && symbol->kind == WGSL_SYMBOL_TYPE)
        return wgsl_has_no_template(checker, node) ? symbol->operand.type : ERROR_TYPE;
    // What a type needs is evaluated even where '&&' or '||' skips the expression around it.
    Phase unevaluated = checker->unevaluated;
    checker->unevaluated = PHASE_RUN_TIME;
    const Type *type = predeclared_type(checker, node);
    checker->unevaluated = unevaluated;
    return type;
}

const Type *wgsl_result_type(WgslChecker *checker, Op op, const Type *first) {
    static const struct {
        char name[33];
        char members[2][10];
    } forms[] = {{"__modf_result", {"fract", "whole"}},
                 {"__frexp_result", {"fract", "exp"}},
                 {"__atomic_compare_exchange_result", {"old_value", "exchanged"}}};
    Module *module = checker->module;
    uint64_t key = (uint64_t)op << 32 | first->id;
    uint32_t known = map_get(&checker->result_types, key);
    if (known)
        return module->types.items[known - 1];

    uint32_t form = op == OP_MODF ? 0 : op == OP_FREXP ? 1 : 2;
    const Type *seconds[] = {
        first, with_scalar(first, wgsl_is_abstract(first) ? ABSTRACT_INT : SCALAR_I32), BOOL_TYPE};
    Member *members = NEW_ARRAY(checker->arena, Member, 2);
    for (uint32_t i = 0; i < 2; i++) {
        members[i].name = intern_string(&module->names, forms[form].members[i]);
        members[i].type = i ? seconds[form] : first;
    }
    Type *type = struct_type_create(module, intern_string(&module->names, forms[form].name));
    struct_type_define(type, members, 2);
    map_add(checker->arena, &checker->result_types, key, module->types.count);
    return type;
}
