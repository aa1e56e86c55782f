// From the syntax of types to types, and back to their names.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"
#include "glsl/shapes.h"

static bool keyword_spells(const Keyword *keyword, const Type *type) {
    if (keyword->token != TOKEN_TYPE)
        return false;
    if (is_numeric(type))
        return keyword->scalar == type->scalar && keyword->rows == type->rows &&
               keyword->columns == type->columns;
    return keyword->kind == type->kind && keyword->image.shape == keyword_shape(type) &&
           keyword->image.usage == type->image.usage &&
           (type->kind != TYPE_IMAGE || keyword->scalar == type->scalar);
}

// Of several keywords for one type, the first in the table is the usual one.
static const char *type_keyword(const Type *type) {
    const Word *best = NULL;
    for (const Word *word = WORDS; word < WORDS + WORD_COUNT; word++) {
        if (keyword_spells(&KEYWORDS[word->keyword], type) &&
            (!best || word->keyword < best->keyword))
            best = word;
    }
    return best ? WORD_SPELLINGS + best->text : type->kind == TYPE_STRING ? "string" : "?";
}

const char *type_name(const Checker *checker, const Type *type) {
    Text text = text_create(checker->arena);
    const Type *inner = without_arrays(type);
    if (inner->kind == TYPE_STRUCT || inner->kind == TYPE_POINTER || inner->kind == TYPE_BUFFER) {
        Name name = (inner->kind == TYPE_STRUCT ? inner : inner->element)->structure->name;
        text_append(&text, name ? name_text(checker->names, name) : "struct");
    } else if (inner->kind == TYPE_INTRINSIC) {
        text_format(&text, "spirv_type(id = %u)",
                    intrinsic_of_type(checker->module, inner)->number);
    } else {
        text_append(&text, type_keyword(inner));
    }
    if (is_long_vector(inner)) {
        text_format(&text, "<%s, %s%u>", type_keyword(scalar_type(inner->scalar)),
                    inner->size ? "specialized " : "", inner->length);
    } else if (inner->kind != TYPE_STRUCT && inner->kind != TYPE_BUFFER &&
               inner->kind != TYPE_INTRINSIC && inner->length) {
        bool has_scalar = inner->scalar != SCALAR_NONE;
        if (is_matrix_without_use(inner))
            text_format(&text, "<%u", scalar_bits(inner->scalar));
        else
            text_format(&text, "<%s", has_scalar ? type_keyword(scalar_type(inner->scalar)) : "");
        for (uint32_t i = 0; i < inner->length; i++)
            text_format(&text, "%s%lld", i || has_scalar ? ", " : "",
                        (long long)integer_of(checker->module, inner->parameters[i]));
        text_append(&text, ">");
    }
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        if (type->length)
            text_format(&text, type->size ? "[specialized %u]" : "[%u]", type->length);
        else
            text_append(&text, "[]");
    }
    return text_string(&text);
}

bool names_type(const Checker *checker, NodeId node) {
    const Node *base = node_at(checker, without_indexes(checker, node));
    if (base->kind != NODE_NAME)
        return base->kind == NODE_TYPE;
    const Symbol *symbol = find_symbol(checker, name_at(checker, base->token));
    return symbol && symbol->kind == SYMBOL_TYPE;
}

const Type *within_limits(Checker *checker, const Type *type, uint32_t token) {
    uint32_t limit = checker->diagnostics->limits.nesting;
    if (type->depth > limit)
        error_at(checker, token, CODE_LIMIT, "the type nests more than %u deep", limit);
    else if (type->weight > MAX_TYPE_WEIGHT)
        error_at(checker, token, CODE_LIMIT, "the type holds more than %d members, nested ones too",
                 MAX_TYPE_WEIGHT);
    else
        return type;
    return ERROR_TYPE;
}

bool check_is_storable(Checker *checker, const Type *type, uint32_t token) {
    if (type == VOID_TYPE)
        error_about(checker, token, CODE_INVALID_TYPE, "cannot have the type 'void'");
    return type != VOID_TYPE && type != ERROR_TYPE;
}

// `size` is 0 for '[]'.
NO_INLINE static const Type *array_of(Checker *checker, const Type *element, NodeId size,
                                      uint32_t token) {
    bool may_be_vertices = UNLIKELY(checker->has_geometry4) && is_at_file_scope(checker);
    if (may_be_vertices && size && is_vertex_count(checker, size))
        size = 0;
    Value length = size ? check_integer_constant(checker, size, "an array's size") : 0;
    if (element == ERROR_TYPE || (size && !length))
        return ERROR_TYPE;
    if (element == VOID_TYPE) {
        error_at(checker, token, CODE_INVALID_TYPE, "there are no arrays of 'void'");
        return ERROR_TYPE;
    }
    if (element->kind == TYPE_ARRAY && !may_be_vertices)
        require(checker, FEATURE_ARRAYS_OF_ARRAYS, token, "an array of arrays");
    int64_t count = size ? integer_of(checker->module, length) : 0;
    bool is_special = size && is_specialized(checker->module, length);
    if (is_special && count <= 0) // only its default is at fault
        count = 1;
    if (size && (count <= 0 || count > INT32_MAX))
        return error_in(checker, size, CODE_ARRAY_SIZE,
                        "an array's size must be from 1 to %d, not %lld", INT32_MAX,
                        (long long)count)
            .type;
    const Type *array =
        array_type(checker->module, element, (uint32_t)count, is_special ? length : 0);
    return within_limits(checker, array, token);
}

// The last size is the innermost.
const Type *declarator_type(Checker *checker, const Type *element, const Node *declarator) {
    NodeList sizes = list_at(checker, declarator->a);
    for (uint32_t i = sizes.count; i-- > 0;)
        element = array_of(checker, element, sizes.items[i], declarator->token);
    return element;
}

static const Type *keyword_type(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    const Keyword *keyword = keyword_at(checker, node->token);
    NodeList parameters = list_at(checker, node->a);
    if (keyword->token == TOKEN_SPIRV_TYPE)
        return intrinsic_type(checker, node);
    switch (keyword->kind) {
    case TYPE_LONG_VECTOR:
    case TYPE_COOPERATIVE_VECTOR:
        return check_long_vector_type(checker, keyword->kind, id, parameters);
    case TYPE_COOPERATIVE_MATRIX:
    case TYPE_TENSOR:
        if (keyword->image.shape)
            return matrix_without_use_type(checker, keyword->image.shape, id, parameters);
        return scalar_and_numbers_type(checker, keyword->kind, id, parameters);
    case TYPE_TENSOR_LAYOUT:
    case TYPE_TENSOR_VIEW:
        return tensor_addressing_type(checker, keyword->kind, id, parameters);
    case TYPE_STRUCT:
        return color_standard_type(checker);
    default:
        break;
    }
    if (UNLIKELY(keyword->feature == FEATURE_YUV))
        needs_driver(checker, node->token, "samplers that leave YUV as it is");
    if (UNLIKELY(keyword->feature == FEATURE_GPU_SHADER4) &&
        checker->tokens[node->token + 1].kind != TOKEN_TYPE)
        error_at(checker, node->token, CODE_SYNTAX, "expected 'int' after 'unsigned'");
    if (parameters.count)
        return error_in(checker, id, CODE_INVALID_TYPE, "'%s' takes no parameters",
                        text_at(checker, node->token))
            .type;
    if (keyword->kind == TYPE_SCALAR)
        return numeric_type(keyword->scalar, keyword->columns, keyword->rows);
    if (keyword->kind == TYPE_IMAGE || keyword->kind == TYPE_SAMPLER)
        return image_type(checker->module, keyword->kind, keyword->scalar, keyword->image);
    return &SIMPLE_TYPES[keyword->kind];
}

static const Type *named_type(Checker *checker, uint32_t token) {
    const Symbol *symbol = resolve_name(checker, token, "type");
    if (symbol && symbol->kind != SYMBOL_TYPE)
        return report_misused_name(checker, token, symbol, "type").type;
    return symbol ? symbol->type : ERROR_TYPE;
}

// The outermost node holds the last size, which is the innermost.
const Type *within_written_arrays(Checker *checker, const Type *type, NodeId id, NodeId base) {
    for (; id != base; id = node_at(checker, id)->a)
        type = array_of(checker, type, node_at(checker, id)->b, node_at(checker, id)->token);
    return type;
}

NO_INLINE static const Type *resolve_any_type(Checker *checker, NodeId id) {
    NodeId base = without_indexes(checker, id);
    const Node *node = node_at(checker, base);
    const Type *type = ERROR_TYPE;
    if (node->kind == NODE_TYPE)
        type = keyword_type(checker, base);
    else if (node->kind == NODE_NAME)
        type = named_type(checker, node->token);
    else if (node->kind == NODE_STRUCT)
        type = check_struct(checker, node);
    if (id != base)
        require(checker, FEATURE_ARRAY_TYPES, node_at(checker, id)->token, "a size after a type");
    return within_written_arrays(checker, type, id, base);
}

// Most types are a keyword for a number, a vector or a matrix, and take a short cut.
const Type *resolve_type(Checker *checker, NodeId id) {
    const Node *node = node_at(checker, id);
    if (node->kind == NODE_TYPE && !node->a) {
        const Keyword *keyword = keyword_at(checker, node->token);
        if (keyword->token == TOKEN_TYPE && keyword->kind == TYPE_SCALAR &&
            keyword->feature != FEATURE_GPU_SHADER4)
            return numeric_type(keyword->scalar, keyword->columns, keyword->rows);
    }
    return resolve_any_type(checker, id);
}
