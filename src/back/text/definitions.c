// What is declared on its first use: structs, constants that have names, and helper functions.

#include "back/text/internal.h"

typedef struct StructText {
    const char *name;
    const char **members;
} StructText;

typedef struct ConstantText {
    const char *name; // once it is declared
    Name wanted;
    uint32_t depth; // of a specialized operation that has no name
} ConstantText;

typedef struct Definitions {
    VECTOR(StructText) structs;     // by the type's id
    VECTOR(ConstantText) constants; // by index
    Map helpers;                    // one more than the place in `names`
    Map helper_keys;
    Map mentioned; // by the source's name and the value: one more than the place in `names`
    VECTOR(const char *) names;
} Definitions;

// Makes room for an index in a table whose new items are zeros.
#define COVER(arena, vector, index)                                                       \
    do {                                                                                  \
        if ((index) >= (vector)->count) {                                                 \
            size_t more = (index) + 1 - (vector)->count;                                  \
            VECTOR_RESERVE(arena, vector, more);                                          \
            memset((vector)->items + (vector)->count, 0, more * sizeof *(vector)->items); \
            (vector)->count = (index) + 1;                                                \
        }                                                                                 \
    } while (0)

// These two pointers last until the next call.
static StructText *struct_text(const Printer *printer, const Type *type) {
    uint32_t index = type->id - FIRST_MODULE_TYPE;
    COVER(printer->arena, &printer->definitions->structs, index);
    return &printer->definitions->structs.items[index];
}

static ConstantText *constant_text(const Printer *printer, Value constant) {
    COVER(printer->arena, &printer->definitions->constants, value_index(constant));
    return &printer->definitions->constants.items[value_index(constant)];
}

// Structs

const char **member_names(Printer *printer, const Type *type) {
    if (struct_text(printer, type)->members)
        return struct_text(printer, type)->members;
    // In C++, a member would hide a type of its name from the members after it.
    const char **types = NEW_ARRAY(printer->arena, const char *, type->length);
    for (uint32_t i = 0; i < type->length; i++) {
        const Type *inner = without_arrays(member_of(type, i)->type);
        if (inner->kind == TYPE_STRUCT && inner->structure->name)
            types[i] = name_text(&printer->module->names, inner->structure->name);
    }
    const char **names = NEW_ARRAY(printer->arena, const char *, type->length);
    name_members(printer, type, names, types);
    return struct_text(printer, type)->members = names;
}

const char *name_struct(Printer *printer, const Type *type) {
    if (struct_text(printer, type)->name)
        return struct_text(printer, type)->name;
    Name wanted = type->structure->name;
    const char *text = wanted                     ? name_text(&printer->module->names, wanted)
                       : member_of(type, 0)->name ? "Unnamed"
                                                  : "Pair";
    const char *name =
        (has_short_names(printer, type) ? claim_inner_name : claim_name)(printer, text);
    member_names(printer, type);
    return struct_text(printer, type)->name = name;
}

const char *struct_name(Printer *printer, const Type *type) {
    if (struct_text(printer, type)->name)
        return struct_text(printer, type)->name;
    const char *name = name_struct(printer, type);
    Interruption interruption = begin_part(printer);
    printer->syntax->put_struct(printer, type);
    end_part(printer, interruption, PART_TYPES);
    return name;
}

// Constants

Definitions *definitions_create(const Printer *printer) {
    const Module *module = printer->module;
    Definitions *definitions = NEW(printer->arena, Definitions);
    COVER(printer->arena, &definitions->constants, module->constants.count);
    sort_mentions(printer->module);
    for (uint32_t i = module->named_constants.count; i-- > 0;) {
        NamedConstant named = module->named_constants.items[i];
        if (is_specialized(module, named.value) ||
            !is_numeric(constant_at(module, named.value)->type))
            definitions->constants.items[value_index(named.value)].wanted = named.name;
    }
    for (uint32_t i = 0; i < module->overrides.count; i++) {
        const Override *override = &module->overrides.items[i];
        if (override->value && is_specialized(module, override->value))
            definitions->constants.items[value_index(override->value)].wanted = override->name;
    }
    return definitions;
}

void name_constant(Printer *printer, Value constant, const char *name) {
    constant_text(printer, constant)->name = name;
}

bool constant_is_named(Printer *printer, Value constant) {
    return constant_text(printer, constant)->name || constant_text(printer, constant)->wanted;
}

static const char *put_constant_declaration(Printer *printer, Value value, DeclaratorKind kind,
                                            Name wanted) {
    const Type *type = constant_at(printer->module, value)->type;
    const char *fallback = kind != DECLARATOR_CONSTANT ? "specialized"
                           : type->kind == TYPE_ARRAY  ? "table"
                                                       : "record";
    const char *text = wanted ? name_text(&printer->module->names, wanted) : fallback;
    const char *name = (kind == DECLARATOR_CONSTANT ? claim_inner_name : claim_name)(printer, text);
    Value initializer = kind == DECLARATOR_SPECIALIZED ? default_of(printer->module, value) : value;
    Declarator declarator = {type, name, kind, value, initializer, 0, false};

    Interruption interruption = begin_part(printer);
    printer->syntax->put_declarator(printer, &declarator);
    if (kind != DECLARATOR_SPECIALIZED || !(printer->traits & SYNTAX_OWN_SPECIALIZATION)) {
        put(printer, " = ");
        put_constant_contents(printer, initializer, PRECEDENCE_ANY);
    }
    if (VECTOR_LAST(&printer->out.bytes) != '\n') // a declarator may end its own lines
        put(printer, ";\n");
    end_part(printer, interruption, is_numeric(type) ? PART_SPECIALIZATION : PART_CONSTANTS);
    return name;
}

static const char *declare_named_constant(Printer *printer, Value value, DeclaratorKind kind) {
    Name wanted = constant_text(printer, value)->wanted;
    const char *name = put_constant_declaration(printer, value, kind, wanted);
    return constant_text(printer, value)->name = name;
}

// A number has a name only where the source mentions one.
static const char *mentioned_number(Printer *printer, Value value) {
    Definitions *definitions = printer->definitions;
    Name wanted = printer->module->mentions.count ? mentioned_name(printer, value) : 0;
    uint64_t key = (uint64_t)wanted << 32 | value;
    if (wanted && !map_get(&definitions->mentioned, key)) {
        const char *name = put_constant_declaration(printer, value, DECLARATOR_CONSTANT, wanted);
        VECTOR_PUSH(printer->arena, &definitions->names, name);
        map_add(printer->arena, &definitions->mentioned, key, definitions->names.count);
    }
    return wanted ? definitions->names.items[map_get(&definitions->mentioned, key) - 1] : NULL;
}

const char *constant_name(Printer *printer, Value value) {
    ConstantText *text = constant_text(printer, value);
    const Constant *constant = constant_at(printer->module, value);
    const Type *type = constant->type;
    if (text->name)
        return text->name;
    if (is_numeric(type) && !constant->fallback)
        return mentioned_number(printer, value);
    if (constant->kind == CONSTANT_ZERO || type->kind > TYPE_STRUCT ||
        (type->kind == TYPE_ARRAY && printer->traits & SYNTAX_NO_CONSTANT_ARRAYS) ||
        (constant->fallback && type->kind != TYPE_SCALAR &&
         printer->traits & SYNTAX_SCALAR_SPECIALIZATION))
        return NULL;
    if (!text->wanted)
        text->wanted = mentioned_name(printer, value);
    bool is_large = type->kind == TYPE_ARRAY ||
                    (type->kind == TYPE_STRUCT &&
                     (type->depth > 1 || printer->traits & SYNTAX_NO_AGGREGATE_LITERALS));
    if (!is_large && !text->wanted)
        return NULL;
    return declare_named_constant(
        printer, value, constant->fallback ? DECLARATOR_DERIVED_SPECIALIZED : DECLARATOR_CONSTANT);
}

// Two types are the same only if what they depend on is spelt as the same name.
static void name_type_parameters(Printer *printer) {
    Module *module = printer->module;
    for (uint32_t index = 0; index < module->types.count; index++) {
        const Type *type = module->types.items[index];
        bool is_parameterized =
            type->kind >= TYPE_COOPERATIVE_MATRIX && type->kind <= TYPE_TENSOR_VIEW;
        uint32_t count = is_parameterized ? type->length : type->size != 0;
        for (uint32_t i = 0; i < count; i++) {
            Value size = is_parameterized ? type->parameters[i] : type->size;
            // glslang takes a matrix's length as a size, but not as a constant's initializer.
            if (is_specialized(module, size) && !constant_text(printer, size)->wanted &&
                constant_at(module, size)->op != OP_COOPERATIVE_LENGTH)
                constant_text(printer, size)->wanted = intern_string(&module->names, "size");
        }
    }
}

// Chains of operations get a name every few links, so that writing one never goes deep or long.
void declare_specialized(Printer *printer) {
    enum {
        LONGEST_CHAIN = 3
    };
    const Module *module = printer->module;
    if (!(printer->traits & SYNTAX_LIKE_WGSL)) // which never compares such types
        name_type_parameters(printer);
    for (uint32_t index = 0, count = module->constants.count; index < count; index++) {
        Value value = make_value(VALUE_CONSTANT, index);
        const Constant *constant = constant_at(module, value);
        if (!constant->fallback || constant_text(printer, value)->name)
            continue;
        if (constant->kind == CONSTANT_PARAMETER) {
            declare_named_constant(printer, value, DECLARATOR_SPECIALIZED);
            continue;
        }
        uint32_t depth = 0;
        for (uint32_t i = 0; i < constant->count; i++)
            depth = max_u32(depth, constant_text(printer, constant->operands[i])->depth + 1);
        bool is_named = depth > LONGEST_CHAIN || constant_text(printer, value)->wanted;
        if (is_named && constant->type->kind == TYPE_SCALAR)
            declare_named_constant(printer, value, DECLARATOR_DERIVED_SPECIALIZED);
        else
            constant_text(printer, value)->depth = depth;
    }
}

// Helpers

static uint64_t helper_key(Printer *printer, const void *key, const Type *type) {
    Map *keys = &printer->definitions->helper_keys;
    uint32_t number = map_get(keys, (uintptr_t)key);
    if (!number) {
        number = keys->entries.count + 1;
        map_add(printer->arena, keys, (uintptr_t)key, number);
    }
    return (uint64_t)number << 32 | (type ? type->id + 1 : 0);
}

const char *find_helper(Printer *printer, const void *key, const Type *type) {
    uint32_t place = map_get(&printer->definitions->helpers, helper_key(printer, key, type));
    return place ? printer->definitions->names.items[place - 1] : NULL;
}

const char *add_helper(Printer *printer, const void *key, const Type *type, const char *wanted) {
    Definitions *definitions = printer->definitions;
    const char *name = claim_inner_name(printer, wanted);
    VECTOR_PUSH(printer->arena, &definitions->names, name);
    map_add(printer->arena, &definitions->helpers, helper_key(printer, key, type),
            definitions->names.count);
    return name;
}

const char *fixed_helper(Printer *printer, const char *before, const char *wanted,
                         const char *after) {
    const char *name = find_helper(printer, after, NULL);
    if (name)
        return name;
    name = add_helper(printer, after, NULL, wanted);
    Interruption interruption = begin_part(printer);
    put(printer, before);
    put(printer, name);
    put(printer, after);
    end_part(printer, interruption, PART_HELPERS);
    return name;
}

// Reflection describes a buffer's original struct, by the names that its twin has in the output.
// A member that the twin lacks has none.
static void map_twin(Printer *printer, OutputMap *map, const Type *twin) {
    const Type *original = twin->structure->original;
    const char **names = NEW_ARRAY(printer->arena, const char *, original->length);
    Map places = {0};
    for (uint32_t i = 0; i < twin->length; i++) {
        // What a lowering adds may repeat a name, but not a position too.
        uint64_t key = (uint64_t)member_of(twin, i)->position << 32 | member_of(twin, i)->name;
        if (!map_get(&places, key))
            map_add(printer->arena, &places, key, i + 1);
    }
    for (uint32_t i = 0; i < original->length; i++) {
        const Member *member = member_of(original, i);
        uint32_t place = map_get(&places, (uint64_t)member->position << 32 | member->name);
        names[i] = place ? member_names(printer, twin)[place - 1] : "";
    }
    map->structs[original->id - FIRST_MODULE_TYPE] = struct_text(printer, twin)->name;
    map->members[original->id - FIRST_MODULE_TYPE] = names;
}

void map_definitions(Printer *printer, OutputMap *map) {
    const Module *module = printer->module;
    for (uint32_t i = 0; i < module->constants.count; i++) {
        if (module->constants.items[i].kind == CONSTANT_PARAMETER)
            map->constants[i] = constant_text(printer, make_value(VALUE_CONSTANT, i))->name;
    }
    map->structs = NEW_ARRAY(printer->arena, const char *, module->types.count);
    map->members = NEW_ARRAY(printer->arena, const char **, module->types.count);
    for (uint32_t i = 0; i < module->types.count; i++) {
        const Type *type = module->types.items[i];
        if (type->kind != TYPE_STRUCT)
            continue;
        map->structs[i] = struct_text(printer, type)->name;
        map->members[i] = member_names(printer, type);
        if (type->structure->original && map->structs[i]) // which came earlier
            map_twin(printer, map, type);
    }
}
