// The built-in uniforms through which OpenGL tells its state, and their structs.

#include "front/glsl/check/opengl/opengl.h"

static const struct {
    char structure[28];
    char name[32];
    uint8_t scalar;
    uint8_t rows;
} STATE_MEMBERS[] = {
#define STATE_MEMBER(structure, name, rows) {#structure, #name, SCALAR_F32, rows},
#define UNSIGNED_MEMBER(structure, name, rows) {#structure, #name, SCALAR_U32, rows},
#include "front/glsl/tables/state_members.def"
#undef STATE_MEMBER
#undef UNSIGNED_MEMBER
};

const Type *state_structure(Checker *checker, const char *text) {
    Module *module = checker->module;
    Name name = intern_string(checker->names, text);
    for (uint32_t i = 0; i < module->types.count; i++) {
        const Type *known = module->types.items[i];
        if (known->kind == TYPE_STRUCT && known->structure->name == name)
            return known;
    }
    VECTOR(Member) members = {0};
    for (uint32_t i = 0; i < COUNT_OF(STATE_MEMBERS); i++) {
        if (strcmp(STATE_MEMBERS[i].structure, text) == 0)
            VECTOR_PUSH(checker->arena, &members,
                        (Member){vector_type(STATE_MEMBERS[i].scalar, STATE_MEMBERS[i].rows),
                                 intern_string(checker->names, STATE_MEMBERS[i].name),
                                 .attributes = {.precision = PRECISION_HIGH}});
    }
    Type *type = struct_type_create(module, name);
    struct_type_define(type, members.items, members.count);
    return type;
}

Value state_uniform(Checker *checker, const BuiltInVariable *row, uint32_t token) {
    Name name = intern_string(checker->names, variable_name(row));
    for (uint32_t i = 0; i < checker->built_in_globals.count; i++) {
        if (global_at(checker->module, checker->built_in_globals.items[i])->name == name)
            return checker->built_in_globals.items[i];
    }
    const Type *type = row->structure ? state_structure(checker, WORD_SPELLINGS + row->structure)
                                      : numeric_type(row->scalar, row->columns, row->rows);
    Global model = {.type = built_in_array(checker, row, type),
                    .name = name,
                    .position = checker->tokens[token].position,
                    .space = SPACE_LOOSE_UNIFORM,
                    .attributes = {.built_in = BUILT_IN_FIXED_STATE,
                                   .precision = row->structure ? PRECISION_NONE : PRECISION_HIGH}};
    Value place = add_global(checker->module, &model);
    VECTOR_PUSH(checker->arena, &checker->built_in_globals, place);
    VECTOR_PUSH(checker->arena, &checker->entry.interface, place);
    return place;
}
