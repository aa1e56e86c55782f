// Gives resources globals of their own. With 'struct Light { vec3 color; sampler2D map[2]; }',
//
//     uniform Light lights[3];    becomes    uniform Light lights[3]; // with only 'color'
//                                            uniform sampler2D lights.map[6];
//
// Each instruction that leads from such a global towards a resource stands for a ResourcePath, and
// becomes a place only when it reaches one, or a member that holds none.

#include "base/text.h"
#include "pass/idioms.h"
#include "pass/port/steps.h"
#include "pass/specialize_places.h"

enum {
    MOST_SPREAD_ELEMENTS = 256
};

// A global or a member, apart from the arrays on the way to it.
typedef struct ResourcePiece {
    struct ResourcePiece *members; // of a struct
    uint32_t kept_index;           // its place in what is left of its struct
    Value global;                  // of a resource. If it is spread, the first of `count`
    uint32_t count;
} ResourcePiece;

typedef struct ResourcePath {
    const ResourcePiece *piece; // NULL for any other place
    const Type *type;           // as it was
    Value data;                 // the place of what is left of it, or 0
    Value index;                // over all the arrays so far, or 0
    uint8_t flags;
} ResourcePath;

typedef struct ResourceSplitter {
    Module *module;
    Diagnostics *diagnostics;
    bool spreads;
    ResourcePath *roots; // for each global
    Map remainders;      // by a struct's id: that of what is left of it, or else its own
} ResourceSplitter;

static bool is_one_resource(const Type *type) {
    return is_block(type) || (type->kind != TYPE_ARRAY && type->kind != TYPE_STRUCT);
}

// Globals

// The type without its resources, or NULL if nothing is left.
static const Type *without_resources(ResourceSplitter *splitter, const Type *type) {
    Module *module = splitter->module;
    const Type *inner = without_arrays(type);
    if (!is_block(inner) && !(inner->contains & CONTAINS_RESOURCE))
        return type;
    if (is_one_resource(inner))
        return NULL;
    if (!map_get(&splitter->remainders, inner->id)) {
        VECTOR(Member) members = {0};
        for (uint32_t i = 0; i < inner->length; i++) {
            Member member = *member_of(inner, i);
            member.type = without_resources(splitter, member.type);
            if (member.type)
                VECTOR_PUSH(module->arena, &members, member);
        }
        Type *rest = members.count ? struct_type_create(module, inner->structure->name) : NULL;
        if (rest)
            struct_type_define(rest, members.items, members.count);
        map_add(module->arena, &splitter->remainders, inner->id, rest ? rest->id : inner->id);
    }
    uint32_t id = map_get(&splitter->remainders, inner->id);
    return id == inner->id
               ? NULL
               : with_innermost(module, type, module->types.items[id - FIRST_MODULE_TYPE]);
}

static Value add_spread_resources(Module *module, Global model) {
    Value first = make_value(VALUE_GLOBAL, module->globals.count);
    const char *name = name_text(&module->names, model.name);
    uint32_t count = model.type->length;
    model.type = model.type->element;
    for (uint32_t i = 0; i < count; i++) {
        model.name = intern_string(&module->names, format_string(module->arena, "%s[%u]", name, i));
        add_to_interface(module, &model);
        model.attributes.numbers[SLOT_BINDING]++;
        model.source_binding++;
    }
    return first;
}

// `outer` is how many elements the arrays around it have, or 0 if there are none.
static void add_pieces(ResourceSplitter *splitter, ResourcePiece *piece, Global model,
                       uint32_t outer) {
    Module *module = splitter->module;
    const Type *inner = without_arrays(model.type);
    if (model.type != inner)
        outer = saturate_u32((uint64_t)max_u32(outer, 1) * element_total(model.type));
    if (is_one_resource(inner)) {
        model.type = outer ? array_type(module, inner, outer, 0) : inner;
        model.space = is_block(inner) ? model.space : SPACE_RESOURCE;
        piece->count = outer;
        piece->global = splitter->spreads ? add_spread_resources(module, model)
                                          : add_to_interface(module, &model);
        return;
    }
    const char *name = name_text(&module->names, model.name);
    piece->members = NEW_ARRAY(module->arena, ResourcePiece, inner->length);
    for (uint32_t i = 0, kept = 0; i < inner->length; i++) {
        const Member *member = member_of(inner, i);
        piece->members[i].kept_index = kept;
        bool is_plain = !(member->type->contains & CONTAINS_RESOURCE);
        kept += is_plain || without_resources(splitter, member->type);
        if (is_plain)
            continue;
        model.type = member->type;
        model.attributes = member->attributes;
        model.name =
            intern_string(&module->names, format_string(module->arena, "%s.%s", name,
                                                        name_text(&module->names, member->name)));
        add_pieces(splitter, &piece->members[i], model, outer);
    }
}

static ResourcePath split_global(ResourceSplitter *splitter, Value value) {
    Global *global = global_at(splitter->module, value);
    ResourcePiece *piece = NEW(splitter->module->arena, ResourcePiece);
    ResourcePath root = {.piece = piece, .type = global->type};
    add_pieces(splitter, piece, *global, 0);
    global->type = without_resources(splitter, global->type);
    if (global->type)
        root.data = value;
    else
        retire_global(global);
    return root;
}

static bool needs_splitting(const Global *global, bool spreads) {
    const Type *type = global->type;
    if (global->space == SPACE_LOOSE_UNIFORM)
        return type->contains & CONTAINS_RESOURCE;
    if (!takes_binding(global) || type->kind != TYPE_ARRAY || element_total(type) == 0 ||
        without_arrays(type)->kind == TYPE_COUNTER)
        return false;
    return spreads ? type->length <= MOST_SPREAD_ELEMENTS : type->element->kind == TYPE_ARRAY;
}

// Code

static void follow_resource_element(Builder *builder, ResourcePath *path, Value index) {
    if (path->data)
        path->data = build_element_place(builder, path->data, index);
    index = build_convert(builder, index, SCALAR_I32);
    if (path->index) {
        Value length = constant_i32(builder->module, (int32_t)path->type->length);
        Value first = build_binary(builder, OP_MULTIPLY, I32_TYPE, path->index, length);
        index = build_binary(builder, OP_ADD, I32_TYPE, first, index);
    }
    path->index = index;
}

static void follow_resource_member(ResourceSplitter *splitter, Builder *builder, ResourcePath *path,
                                   const Instruction *member) {
    const Type *rest = without_resources(splitter, member->type);
    path->piece = &path->piece->members[member->immediate];
    path->data =
        rest ? build(builder, OP_MEMBER, rest, path->piece->kept_index, &path->data, 1) : 0;
}

static Value reach_resource(const ResourceSplitter *splitter, Builder *builder,
                            const ResourcePath *path) {
    Value global = path->piece->global;
    if (!path->index)
        return global;
    if (!splitter->spreads) {
        Value place = build_element_place(builder, global, path->index);
        instruction_at(builder, place)->flags = path->flags;
        return place;
    }
    if (!is_known(builder->module, path->index))
        refuse_at(splitter->diagnostics, builder->position, CODE_TARGET,
                  "the target has no arrays of textures or buffers, so this index must be "
                  "constant");
    // Folding may have made an index that is out of range, and reads anything.
    uint32_t index = (uint32_t)integer_of(builder->module, path->index);
    return global + min_u32(index, path->piece->count - 1);
}

static void split_in_function(ResourceSplitter *splitter, Function *function) {
    Rewriter rewriter = rewrite_begin(splitter->module, function);
    Builder *builder = &rewriter.builder;
    ResourcePath *paths = NEW_ARRAY(splitter->module->arena, ResourcePath, rewriter.old.code.count);
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        const Instruction *step = rewrite_at(&rewriter, old);
        Value whole = step->op == OP_MEMBER || step->op == OP_ELEMENT ? step->operands[0] : 0;
        ResourcePath path =
            value_kind(whole) == VALUE_GLOBAL ? splitter->roots[value_index(whole)] : paths[whole];
        if (!path.piece) {
            rewriter.renamed[old] = rewrite_copy(&rewriter, old);
            continue;
        }
        path.flags |= step->flags;
        if (step->op == OP_MEMBER)
            follow_resource_member(splitter, builder, &path, step);
        else
            follow_resource_element(builder, &path, rewritten_operand(&rewriter, step, 1));
        path.type = step->type;
        if (!path.piece->global && !path.piece->members)
            rewriter.renamed[old] = path.data;
        else if (is_one_resource(step->type))
            rewriter.renamed[old] = reach_resource(splitter, builder, &path);
        else
            paths[old] = path;
    }
}

void split_resources(Module *module, bool spreads, Diagnostics *diagnostics) {
    uint32_t count = module->globals.count;
    bool *is_split = NEW_ARRAY(module->arena, bool, count);
    bool has_any = false;
    for (uint32_t i = 0; i < count; i++) {
        is_split[i] = needs_splitting(module->globals.items[i], spreads);
        has_any |= is_split[i];
    }
    if (!has_any)
        return;
    specialize_places(module, (PlaceChoice){.globals = is_split}, diagnostics);
    ResourceSplitter splitter = {.module = module, .diagnostics = diagnostics, .spreads = spreads};
    splitter.roots = NEW_ARRAY(module->arena, ResourcePath, count);
    for (uint32_t i = 0; i < count; i++) {
        if (is_split[i])
            splitter.roots[i] = split_global(&splitter, make_value(VALUE_GLOBAL, i));
    }
    for (uint32_t i = 0; i < module->functions.count; i++) {
        if (module->functions.items[i]->code.count)
            split_in_function(&splitter, module->functions.items[i]);
    }
    prune_interface(module);
}
