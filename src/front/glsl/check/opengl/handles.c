// GL_ARB_bindless_texture, under which samplers and images are values: see is_handle.
//
// A uniform outside any block or struct stays the resource that it is without the extension, and
// becomes a handle where a value is wanted.

#include "front/glsl/check/opengl/opengl.h"

static bool names_storage_image(const Checker *checker, NodeId type) {
    const Node *node = node_at(checker, without_indexes(checker, type));
    return node->kind == NODE_TYPE && keyword_at(checker, node->token)->kind == TYPE_IMAGE &&
           keyword_at(checker, node->token)->image.usage == IMAGE_STORAGE;
}

void set_aside_handle_qualifiers(Checker *checker, const Node *full_type, Qualifiers *qualifiers) {
    if (qualifiers->storage == STORAGE_UNIFORM || !names_storage_image(checker, full_type->b))
        return;
    qualifiers->handle_traits = qualifiers->traits & TRAITS_OF_HANDLES;
    qualifiers->handle_format = (uint8_t)key_or(qualifiers, KEY_FORMAT, FORMAT_UNKNOWN);
    qualifiers->traits &= ~(uint32_t)TRAITS_OF_HANDLES;
    qualifiers->keys &= ~BIT64(KEY_FORMAT);
}

const Type *as_handle(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                      uint32_t token) {
    const Type *inner = without_arrays(type);
    if (inner->kind != TYPE_IMAGE)
        return type;
    needs_driver(checker, token, "bindless textures");
    Format format = qualifiers ? qualifiers->handle_format : FORMAT_UNKNOWN;
    if (format && format_scalar(format) != inner->scalar)
        error_at(checker, qualifiers->tokens[KEY_FORMAT], CODE_LAYOUT,
                 "the format '%s' does not suit '%s'",
                 text_at(checker, qualifiers->tokens[KEY_FORMAT]), type_name(checker, inner));
    const Type *handle =
        handle_type(checker->module, inner, format, qualifiers ? qualifiers->handle_traits : 0);
    return with_innermost(checker->module, type, handle);
}

void check_handle_member(Checker *checker, const Type *type, uint32_t token) {
    const Type *inner = without_arrays(type);
    if (is_handle(inner) && inner->image.usage == IMAGE_STORAGE && !inner->image.format &&
        !(handle_traits(inner) & TRAIT_WRITE_ONLY) && !has(checker, FEATURE_IMAGE_LOAD_FORMATTED))
        error_at(checker, token, CODE_MISSING_LAYOUT, "an image that can be read needs a format");
}

void check_handle_argument(Checker *checker, const Operand *argument, const Type *parameter) {
    const Type *given = without_arrays(argument->type);
    if (given->kind != TYPE_IMAGE)
        return;
    uint32_t traits = is_handle(given) ? handle_traits(given) : argument->traits;
    if (traits & TRAITS_OF_HANDLES & ~handle_traits(without_arrays(parameter)) &
        ~(uint32_t)TRAIT_RESTRICT)
        error_in(checker, argument->node, CODE_ARGUMENT,
                 "the argument has a memory qualifier that its parameter lacks");
}

bool convert_to_handle(Checker *checker, Operand *operand, const Type *type) {
    if (!differ_only_in_format(operand->type, type))
        return false;
    Value value = build_unary(&checker->builder, OP_HANDLE, type, operand->value);
    *operand = make_operand(checker, value, operand->node, operand->precision);
    return true;
}

void load_handle(Checker *checker, Operand *operand) {
    const Type *inner = without_arrays(operand->type);
    if (inner->kind != TYPE_IMAGE || is_handle(inner))
        return;
    needs_driver(checker, node_at(checker, operand->node)->token, "bindless textures");
    const Type *handle = handle_type(checker->module, inner, inner->image.format,
                                     operand->traits & TRAITS_OF_HANDLES);
    convert_to_handle(checker, operand, with_innermost(checker->module, operand->type, handle));
}

// Like glslang, this takes 'ivec2' too.
Operand construct_with_handle(Checker *checker, const Type *type, Operand from, NodeId node) {
    const Type *pair = vector_type(SCALAR_U32, 2);
    if (type->kind == TYPE_IMAGE && from.type == vector_type(SCALAR_I32, 2))
        from = make_operand(checker, build_convert(&checker->builder, from.value, SCALAR_U32),
                            from.node, PRECISION_HIGH);
    const Type *number = type->kind == TYPE_IMAGE ? from.type : type;
    if (number != pair)
        return error_in(checker, node, CODE_CONSTRUCTOR,
                        "'%s' cannot be made from '%s'; a handle converts to and from 'uvec2'",
                        type_name(checker, type), type_name(checker, from.type));
    needs_driver(checker, node_at(checker, node)->token, "bindless textures");
    return make_operand(checker, build_unary(&checker->builder, OP_HANDLE, type, from.value), node,
                        PRECISION_HIGH);
}
