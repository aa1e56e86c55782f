// Arrays that get their size after they are declared.

#include "front/glsl/check/checker.h"

// Globals and members are known by where their type is kept, and locals by their instruction.
static uint64_t array_key(const ImplicitArray *array) {
    if (array->type)
        return (uintptr_t)array->type;
    return (uint64_t)array->variable << 32 | (uint64_t)array->function_token << 1 | 1;
}

static const Type **type_slot(const ImplicitArray *array) {
    return array->type ? array->type : &array->function->code.items[array->variable].type;
}

static ImplicitArray *find_by_key(Checker *checker, ImplicitArray key) {
    uint32_t index = map_get(&checker->implicit_array_index, array_key(&key));
    return index ? &checker->implicit_arrays.items[index - 1] : NULL;
}

// A built-in array that each view has is known by its array of views.
static Value without_view(const Checker *checker, Value place) {
    if (value_kind(place) != VALUE_INSTRUCTION)
        return place;
    const Instruction *access = instruction_at(&checker->builder, place);
    return access->op == OP_ELEMENT && is_unsized_array(access->type) ? access->operands[0] : place;
}

static ImplicitArray *find_array(Checker *checker, Value place) {
    place = without_view(checker, place);
    ImplicitArray key = {.function_token = checker->routine->token, .variable = place};
    if (value_kind(place) == VALUE_GLOBAL) {
        key.type = &global_at(checker->module, place)->type;
    } else if (value_kind(place) == VALUE_INSTRUCTION &&
               instruction_at(&checker->builder, place)->op == OP_MEMBER) {
        const Instruction *access = instruction_at(&checker->builder, place);
        key.type =
            &member_of(type_of(&checker->builder, access->operands[0]), access->immediate)->type;
    }
    return find_by_key(checker, key);
}

ImplicitArray *find_declared_array(Checker *checker, const Type **type) {
    return find_by_key(checker, (ImplicitArray){.type = type});
}

bool is_implicit_array(Checker *checker, Value place) {
    return find_array(checker, place) != NULL;
}

static void set_length(Checker *checker, ImplicitArray *array, const Type *sized, uint32_t token) {
    if (sized->length && sized->length < array->least_length) {
        error_at(checker, token, CODE_ARRAY_SIZE,
                 "the array has %u elements, but is indexed with %u", sized->length,
                 array->least_length - 1);
        note_at(checker, array->index_token, "the index is here");
    }
    *type_slot(array) = sized;
}

// The size that the stage gives its inputs or outputs, or 0 if that isn't known yet.
static uint32_t length_by_layout(const Checker *checker, LayoutKey key) {
    static const uint8_t vertices[] = {[MODE_INPUT_POINTS] = 1,
                                       [MODE_INPUT_LINES] = 2,
                                       [MODE_INPUT_LINES_ADJACENCY] = 4,
                                       [MODE_INPUT_TRIANGLES] = 3,
                                       [MODE_INPUT_TRIANGLES_ADJACENCY] = 6,
                                       [MODE_OUTPUT_POINTS] = 1,
                                       [MODE_OUTPUT_LINES] = 2,
                                       [MODE_OUTPUT_TRIANGLES] = 3};
    const Qualifiers *layout = &checker->stage_layout;
    if (key == KEY_OUTPUT_PRIMITIVE) // an index for each vertex of each primitive
        return has_key(layout, key)
                   ? vertices[layout->values[key]] * key_or(layout, KEY_PRIMITIVES, 0)
                   : 0;
    if (key != KEY_PRIMITIVE)
        return has_key(layout, key) ? max_u32(layout->values[key], 1) : 0;
    if (in_stage(checker, GEOM))
        return has_key(layout, key) ? vertices[layout->values[key]] : 0;
    return in_stage(checker, FRAG) ? 3 : limit_of(checker, LIMIT_MaxPatchVertices);
}

static void size_by_layout(Checker *checker, ImplicitArray *array, uint32_t token) {
    uint32_t length = length_by_layout(checker, array->sizing_key);
    const Type *type = *type_slot(array);
    if (length == 0 || type->length == length)
        return;
    if (type->length == 0) {
        set_length(checker, array, array_type(checker->module, type->element, length, 0), token);
    } else if (!in_stage(checker, FRAG) || type->length > length) {
        error_at(checker, token, CODE_ARRAY_SIZE,
                 "'%s' has %u elements, but the stage's layout gives it %u",
                 text_at(checker, array->token), type->length, length);
        if (token != array->token)
            note_at(checker, array->token, "it is declared here");
    }
}

// Until its primitive is declared, a geometry shader's inputs must agree among themselves.
static void check_inputs_agree(Checker *checker, const ImplicitArray *array) {
    uint32_t length = (*array->type)->length;
    if (!length || !in_stage(checker, GEOM) || has_key(&checker->stage_layout, KEY_PRIMITIVE))
        return;
    if (checker->input_length && length != checker->input_length)
        error_at(checker, array->token, CODE_ARRAY_SIZE,
                 "'%s' has %u elements, but an earlier input has %u",
                 text_at(checker, array->token), length, checker->input_length);
    else
        checker->input_length = length;
}

void track_array(Checker *checker, ImplicitArray array) {
    if (array.sizing_key) {
        check_inputs_agree(checker, &array);
        size_by_layout(checker, &array, array.token);
    }
    VECTOR_PUSH(checker->arena, &checker->implicit_arrays, array);
    map_add(checker->arena, &checker->implicit_array_index, array_key(&array),
            checker->implicit_arrays.count);
}

void size_arrays_by_layout(Checker *checker, LayoutKey key, uint32_t token) {
    for (uint32_t i = 0; i < checker->implicit_arrays.count; i++) {
        LayoutKey own = checker->implicit_arrays.items[i].sizing_key;
        if (own == key || (own == KEY_OUTPUT_PRIMITIVE && key == KEY_PRIMITIVES))
            size_by_layout(checker, &checker->implicit_arrays.items[i], token);
    }
}

void resize_array(Checker *checker, Value place, const Type *sized, uint32_t token) {
    ImplicitArray *array = find_array(checker, place);
    if (array)
        set_length(checker, array, sized, token);
}

void resize_declared_array(Checker *checker, const Type **type, const Type *sized, uint32_t token) {
    ImplicitArray *array = find_declared_array(checker, type);
    if (array)
        set_length(checker, array, sized, token);
}

static bool is_sample_coverage(const Checker *checker, const Operand *array) {
    return value_kind(array->value) == VALUE_GLOBAL && array->space == SPACE_INPUT &&
           global_at(checker->module, array->value)->attributes.built_in == BUILT_IN_SAMPLE_MASK;
}

void note_array_index(Checker *checker, const Operand *base, const Operand *index) {
    ImplicitArray *array = find_array(checker, base->value);
    uint32_t token = node_at(checker, index->node)->token;
    if (!array)
        return;
    if (is_known(checker->module, index->value)) {
        uint32_t length = (uint32_t)integer_of(checker->module, index->value) + 1;
        if (array->most_length && length > array->most_length)
            error_in(checker, index->node, CODE_INDEX, "this array has at most %u elements",
                     array->most_length);
        array->index_token = length > array->least_length ? token : array->index_token;
        array->least_length = max_u32(array->least_length, length);
    } else if (array->may_stay_unsized) {
        array->has_variable_index = true;
        require(checker, FEATURE_NONUNIFORM, token,
                "a variable index into an array without a size");
    } else if (under(checker, UNDER_GL_DRIVER) && is_sample_coverage(checker, base)) {
        array->least_length = array->most_length; // the device sizes it
    } else if (!array->sizing_key || (in_stage(checker, GEOM) && under(checker, UNDER_GL_DRIVER) &&
                                      !checker->has_geometry4)) {
        error_in(checker, index->node, CODE_ARRAY_SIZE,
                 "an array needs a size before a variable can index it");
    }
}

// Instructions that were built before an array had its size still have the type without it.
static void refresh_member_types(Module *module) {
    for (uint32_t i = 0; i < module->types.count; i++) {
        Type *type = module->types.items[i];
        if (is_block(type) && type->contains & CONTAINS_UNSIZED_ARRAY)
            struct_type_define(type, type->structure->members, type->length);
    }
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        for (uint32_t j = 0; j < function->code.count; j++) {
            Instruction *access = &function->code.items[j];
            if ((access->op == OP_MEMBER || access->op == OP_ELEMENT) &&
                access->type->contains & CONTAINS_UNSIZED_ARRAY)
                access->type =
                    part_type(value_type(module, function, access->operands[0]), access->immediate);
        }
    }
}

void settle_implicit_arrays(Checker *checker) {
    for (uint32_t i = 0; i < checker->implicit_arrays.count; i++) {
        ImplicitArray *array = &checker->implicit_arrays.items[i];
        const Type *type = *type_slot(array);
        if (is_unsized_array(type->element)) { // within an array of views
            const Type *each = array_type(checker->module, type->element->element,
                                          max_u32(array->least_length, 1), 0);
            *type_slot(array) = array_type(checker->module, each, type->length, 0);
        }
        if (type->length == 0 && !array->has_variable_index)
            *type_slot(array) =
                array_type(checker->module, type->element, max_u32(array->least_length, 1), 0);
    }
    if (checker->implicit_arrays.count)
        refresh_member_types(checker->module);
}
