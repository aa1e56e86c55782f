// Copies names, types and constants from one stage's module to another's.

#include "pass/port/steps.h"

Name import_name(const Importer *importer, Name name) {
    return name ? intern_string(&importer->into->names, name_text(&importer->from->names, name))
                : 0;
}

static const Type *import_struct(Importer *importer, const Type *type) {
    Module *module = importer->into;
    uint32_t known = map_get(&importer->structs, type->id);
    if (known)
        return module->types.items[known - FIRST_MODULE_TYPE];
    Member *members = NEW_ARRAY(module->arena, Member, type->length);
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = member_of(type, i);
        members[i].type = import_type(importer, member->type);
        members[i].name = import_name(importer, member->name);
        members[i].attributes = member->attributes;
    }
    Type *copy = struct_type_create(module, import_name(importer, type->structure->name));
    copy->structure->is_block = type->structure->is_block;
    struct_type_define(copy, members, type->length);
    map_add(module->arena, &importer->structs, type->id, copy->id);
    return copy;
}

const Type *import_type(Importer *importer, const Type *type) {
    if (type->kind == TYPE_ARRAY)
        return array_type(importer->into, import_type(importer, type->element), type->length, 0);
    return type->kind == TYPE_STRUCT ? import_struct(importer, type) : type;
}

Value import_constant(const Importer *importer, Value constant, const Type *type) {
    Module *module = importer->into;
    const Constant original = *constant_at(importer->from, constant);
    if (original.kind == CONSTANT_SCALAR)
        return constant_bits(module, type->scalar, original.bits);
    if (original.kind == CONSTANT_ZERO)
        return constant_zero(module, type);
    Value *parts = NEW_ARRAY(module->arena, Value, original.count);
    for (uint32_t i = 0; i < original.count; i++)
        parts[i] = import_constant(importer, original.operands[i], part_type(type, i));
    return constant_composite(module, type, parts, original.count);
}
