// GL_ARB_geometry_shader4, the geometry shaders from before GLSL 1.50. Their 'gl_PositionIn[i]' is
// read as 'gl_in[i].gl_Position', and the application may give their layouts.

#include "front/glsl/check/opengl/opengl.h"

// For 'gl_PositionIn' the name 'gl_Position'; 0 for a name that is not of that kind.
static Name member_named_by(Checker *checker, uint32_t token) {
    const char *text = text_at(checker, token);
    size_t length = strlen(text);
    if (strncmp(text, "gl_", 3) != 0 || strcmp(text + length - 2, "In") != 0)
        return 0;
    Name name = intern_string(checker->names, arena_string(checker->arena, text, length - 2));
    const BuiltInVariable *row = &BUILT_IN_VARIABLES[word_of(checker->names, name)->variable];
    bool is_member = row->form == FORM_OF_MEMBER && row->block == BLOCK_PER_VERTEX;
    return is_member && has(checker, row->feature) ? name : 0;
}

bool names_vertex_array(Checker *checker, NodeId node) {
    return node_at(checker, node)->kind == NODE_NAME &&
           member_named_by(checker, node_at(checker, node)->token);
}

Operand check_vertex_array(Checker *checker, NodeId id) {
    NodeId name = node_at(checker, id)->a;
    uint32_t token = node_at(checker, name)->token;
    Symbol *symbol = NEW(checker->arena, Symbol);
    symbol->value = input_vertices(checker, token);
    Operand vertex = index_operand(checker, symbol_operand(checker, symbol, name), id);
    if (is_faulty(&vertex))
        return vertex;
    uint32_t member =
        find_built_in_member(checker, symbol->value, member_named_by(checker, token), token);
    return member != NO_SUCH_MEMBER ? select_member(checker, vertex, member, id) : faulty(id);
}

// 'in float gl_ClipDistanceIn[][2];' gives the member its size.
static void redeclare_vertex_array(Checker *checker, const Type *type, Name name, uint32_t token) {
    Value vertices = input_vertices(checker, token);
    const Type *block = global_at(checker->module, vertices)->type->element;
    uint32_t index = find_built_in_member(checker, vertices, name, token);
    if (index == NO_SUCH_MEMBER)
        return;
    Member *member = member_of(block, index);
    const Type *each = type->kind == TYPE_ARRAY ? type->element : VOID_TYPE;
    if (check_redeclared_type(checker, member->type, each, member->attributes.built_in, token) &&
        is_unsized_array(member->type))
        resize_declared_array(checker, &member->type, each, token);
}

bool is_vertex_count(const Checker *checker, NodeId size) {
    const Node *node = node_at(checker, size);
    return is_at_file_scope(checker) && node->kind == NODE_NAME &&
           BUILT_IN_VARIABLES[word_at(checker, node->token)->variable].built_in ==
               BUILT_IN_VERTICES_IN;
}

bool check_geometry4_declarator(Checker *checker, const Qualifiers *qualifiers, const Type *type,
                                const Node *declarator) {
    uint32_t token = declarator->token;
    NodeList sizes = list_at(checker, declarator->a);
    if (type == ERROR_TYPE || !is_at_file_scope(checker))
        return false;
    if (qualifiers->storage == STORAGE_IN) {
        Name member = member_named_by(checker, token);
        if (member)
            redeclare_vertex_array(checker, type, member, token);
        return member != 0;
    }
    if (sizes.count && sizes.items[0] && is_vertex_count(checker, sizes.items[0]))
        error_in(checker, sizes.items[0], CODE_NOT_CONSTANT,
                 "only an input can take its size from 'gl_VerticesIn'");
    if (type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY)
        require(checker, FEATURE_ARRAYS_OF_ARRAYS, token, "an array of arrays");
    return false;
}

void leave_layouts_to_application(Checker *checker) {
    const Qualifiers *layout = &checker->stage_layout;
    if (has_key(layout, KEY_PRIMITIVE) && has_key(layout, KEY_OUTPUT_PRIMITIVE) &&
        has_key(layout, KEY_VERTICES))
        return;
    needs_driver(checker, checker->main->token, "geometry shaders without all their layouts");
    checker->entry.lacks_layouts = true;
    for (uint32_t i = 0; i < checker->implicit_arrays.count; i++) {
        ImplicitArray *array = &checker->implicit_arrays.items[i];
        array->has_variable_index |= array->sizing_key == KEY_PRIMITIVE; // so it stays unsized
    }
}
