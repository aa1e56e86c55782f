// Finds a uniform by its name, and stores values in it.
//
// A name is a path such as 'lights[1].color'. It starts at a member of a block, or at the block.

#include "scene.h"

#include <stdlib.h>
#include <string.h>

typedef struct Uniform {
    const swz_type *type; // NULL if there is none
    uint8_t *bytes;
} Uniform;

static bool spells(const char *text, size_t length, const char *name) {
    return strlen(name) == length && memcmp(text, name, length) == 0;
}

static Uniform find_member(Uniform whole, const char *name, size_t length) {
    for (size_t i = 0; i < whole.type->member_count; i++) {
        const swz_variable *member = whole.type->members[i];
        if (spells(name, length, member->name))
            return (Uniform){member->type, whole.bytes + member->offset};
    }
    return (Uniform){0};
}

static void list_name(Buffer *list, const char *name) {
    buffer_print(list, "%s%s", list->size ? ", " : "", name);
}

// Names that start with two underscores are Ebitengine's, and are listed only to those who ask.
static void list_members(Buffer *list, const swz_type *type, const char *wanted) {
    for (size_t i = 0; i < type->member_count; i++) {
        if (wanted[0] == '_' || strncmp(type->members[i]->name, "__", 2) != 0)
            list_name(list, type->members[i]->name);
    }
}

static _Noreturn void fail_for_unknown_name(const Scene *scene, const char *name, size_t length) {
    Buffer list = {0};
    for (size_t i = 0; i < scene->supply_count; i++) {
        const Supply *supply = &scene->supplies[i];
        if (supply->bytes && supply->resource->type->kind == SWZ_TYPE_STRUCT)
            list_members(&list, supply->resource->type, name);
        else if (supply->bytes)
            list_name(&list, supply->resource->name);
    }
    bool lacks_unused = scene->fragment.result->reflection->language == SWZ_LANGUAGE_WGSL;
    fail("there is no uniform '%.*s'; the shader %s %s%s", (int)length, name,
         lacks_unused ? "uses" : "has", list.size ? "these: " : "none",
         list.size ? list.bytes : "");
}

// A block's own name comes first, as that is the only way to reach some members. But a member
// stands alone in the source if its block has no name, and so hides a type that has the same.
static Uniform find_root(const Scene *scene, const char *name, size_t length) {
    Uniform found = {0};
    const char *owner = NULL;
    for (size_t i = 0; i < scene->supply_count; i++) {
        const Supply *supply = &scene->supplies[i];
        if (supply->bytes && spells(name, length, resource_name(supply->resource)))
            found = (Uniform){supply->resource->type, supply->bytes};
    }
    bool is_block = found.type != NULL;
    for (size_t i = 0; i < scene->supply_count; i++) {
        const Supply *supply = &scene->supplies[i];
        const swz_resource *resource = supply->resource;
        if (!supply->bytes || (is_block && resource->name[0]))
            continue;
        Uniform member = find_member((Uniform){resource->type, supply->bytes}, name, length);
        if (!member.type)
            continue;
        if (owner)
            fail("several uniforms are called '%.*s'; write '%s.%s' or '%s.%s'", (int)length, name,
                 owner, name, resource_name(resource), name);
        found = member;
        owner = resource_name(resource);
    }
    if (!found.type)
        fail_for_unknown_name(scene, name, length);
    return found;
}

// Each of these takes one step along `name` from `*at`.

static Uniform follow_member(Uniform whole, const char *name, const char **at) {
    const char *start = *at + 1;
    size_t length = strcspn(start, ".[");
    Uniform member = find_member(whole, start, length);
    if (!member.type) {
        Buffer list = {0};
        list_members(&list, whole.type, start);
        fail("there is no uniform '%s'; '%.*s' has %s%s", name, (int)(*at - name), name,
             list.size ? "these members: " : "no members", list.size ? list.bytes : "");
    }
    *at = start + length;
    return member;
}

static Uniform follow_index(Uniform whole, const char *name, const char **at) {
    const char *digits = *at + 1;
    const char *end = digits + strspn(digits, "0123456789");
    if (**at != '[' || end == digits || *end != ']')
        fail("'%s' is not a uniform's name, such as 'lights[1].color'", name);
    if (whole.type->kind != SWZ_TYPE_ARRAY)
        fail("there is no uniform '%s'; '%.*s' is not an array", name, (int)(*at - name), name);
    unsigned long long index = strtoull(digits, NULL, 10);
    if (index >= whole.type->length)
        fail("there is no uniform '%s'; the length of '%.*s' is %u", name, (int)(*at - name), name,
             whole.type->length);
    *at = end + 1;
    return (Uniform){whole.type->element, whole.bytes + index * whole.type->stride};
}

static size_t count_scalars(const swz_type *type) {
    if (type->kind == SWZ_TYPE_ARRAY)
        return type->length * count_scalars(type->element);
    size_t count = (size_t)type->rows * type->columns;
    for (size_t i = 0; i < type->member_count; i++)
        count += count_scalars(type->members[i]->type);
    return count;
}

// In the order of the source, and a matrix by its columns.
static void store_values(Uniform uniform, const char **values, const char *owner) {
    const swz_type *type = uniform.type;
    for (size_t i = 0; i < type->length; i++)
        store_values((Uniform){type->element, uniform.bytes + i * type->stride}, values, owner);
    for (size_t i = 0; i < type->member_count; i++)
        store_values((Uniform){type->members[i]->type, uniform.bytes + type->members[i]->offset},
                     values, owner);
    size_t column_step = type->is_row_major ? scalar_size(type->scalar) : type->stride;
    size_t row_step = type->is_row_major ? type->stride : scalar_size(type->scalar);
    for (size_t column = 0; column < type->columns; column++) {
        for (size_t row = 0; row < type->rows; row++)
            store_value(uniform.bytes + column * column_step + row * row_step, type->scalar, values,
                        owner);
    }
}

void set_uniform(const Scene *scene, const char *name, const char *values) {
    const char *at = name + strcspn(name, ".[");
    Uniform uniform = find_root(scene, name, (size_t)(at - name));
    while (*at)
        uniform = *at == '.' ? follow_member(uniform, name, &at) : follow_index(uniform, name, &at);
    Buffer owner = {0};
    buffer_print(&owner, "the uniform '%s'", name);
    size_t count = count_scalars(uniform.type);
    if (count_values(values) != count)
        fail("%s takes %zu value%s, not %zu", owner.bytes, count, count == 1 ? "" : "s",
             count_values(values));
    store_values(uniform, &values, owner.bytes);
    buffer_free(&owner);
}

void initialize_uniforms(const Scene *scene) {
    for (size_t i = 0; i < scene->supply_count; i++) {
        const Supply *supply = &scene->supplies[i];
        for (size_t j = 0; supply->bytes && j < supply->resource->type->member_count; j++) {
            const swz_variable *member = supply->resource->type->members[j];
            if (!member->initializer)
                continue;
            Buffer text = {0};
            for (size_t k = 0; k < member->initializer_count; k++)
                buffer_print(&text, "%.20g,", member->initializer[k]);
            store_values((Uniform){member->type, supply->bytes + member->offset},
                         &(const char *){text.bytes}, member->name);
            buffer_free(&text);
        }
    }
}
