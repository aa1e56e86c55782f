#include "pass/buffers/accesses.h"

#include "pass/refuse.h"
#include "pass/replace.h"
#include "pass/specialize_places.h"

_Noreturn void refuse_lowering(LoweringTarget target, Position position, const char *feature) {
    refuse_in_target(target.diagnostics, position, target.name, feature);
}

Value build_access_step(Builder *builder, Value place, const AccessPath *step) {
    Value part = step->op == OP_MEMBER ? build_member_place(builder, place, step->immediate)
                                       : build_element_place(builder, place, step->operand);
    instruction_at(builder, part)->flags = step->flags;
    return part;
}

// Parts

static AccessPath element_path(const AccessPath *path, Value index) {
    return (AccessPath){.parent = path,
                        .type = part_type(path->type, 0),
                        .buffer = path->buffer,
                        .op = OP_ELEMENT,
                        .operand = index};
}

static AccessPath part_path(Module *module, const AccessPath *path, uint32_t index) {
    if (path->type->kind != TYPE_STRUCT)
        return element_path(path, constant_i32(module, (int32_t)index));
    return (AccessPath){.parent = path,
                        .type = part_type(path->type, index),
                        .buffer = path->buffer,
                        .op = OP_MEMBER,
                        .immediate = index};
}

static bool is_moved_in_loop(const Type *type) {
    return type->kind == TYPE_ARRAY && (type->length > 1 || type->size);
}

Value load_access_parts(AccessLowering *lowering, const AccessPath *path) {
    uint32_t count = part_count(path->type);
    Value *parts = NEW_ARRAY(lowering->module->arena, Value, count);
    for (uint32_t i = 0; i < count; i++) {
        AccessPath part = part_path(lowering->module, path, i);
        parts[i] = load_access(lowering, &part);
    }
    return build(lowering->builder, OP_CONSTRUCT, path->type, 0, parts, count);
}

static Value load_in_pieces(AccessLowering *lowering, const AccessPath *path) {
    if (!is_moved_in_loop(path->type))
        return load_access_parts(lowering, path);
    Builder *builder = lowering->builder;
    Name name = intern_string(&lowering->module->names, "elements");
    Value elements = build_nullary(builder, OP_VARIABLE, path->type, name);
    Value counter = begin_index_loop(builder, path->type, SCALAR_U32);
    AccessPath element = element_path(path, build_load(builder, counter));
    Value value = load_access(lowering, &element);
    build_store(builder, build_element_place(builder, elements, element.operand), value);
    end_counted_loop(builder, counter);
    return build_load(builder, elements);
}

static void store_in_pieces(AccessLowering *lowering, const AccessPath *path, Value value) {
    Builder *builder = lowering->builder;
    if (is_moved_in_loop(path->type)) {
        Value counter = begin_index_loop(builder, path->type, SCALAR_U32);
        AccessPath element = element_path(path, build_load(builder, counter));
        store_access(lowering, &element,
                     build_binary(builder, OP_INDEX, element.type, value, element.operand));
        end_counted_loop(builder, counter);
        return;
    }
    for (uint32_t i = 0; i < part_count(path->type); i++) {
        AccessPath part = part_path(lowering->module, path, i);
        store_access(lowering, &part, build_extract(builder, value, i));
    }
}

Value load_access(AccessLowering *lowering, const AccessPath *path) {
    Value value = lowering->load(lowering, path);
    return value ? value : load_in_pieces(lowering, path);
}

void store_access(AccessLowering *lowering, const AccessPath *path, Value value) {
    if (!lowering->store(lowering, path, value))
        store_in_pieces(lowering, path, value);
}

static AccessPath transposed_path(const AccessPath *path) {
    return (AccessPath){.parent = path,
                        .type = transposed_type(path->type),
                        .buffer = path->buffer,
                        .op = OP_TRANSPOSE};
}

Value load_by_rows(AccessLowering *lowering, const AccessPath *path) {
    AccessPath rows = transposed_path(path);
    return build_unary(lowering->builder, OP_TRANSPOSE, path->type, load_access(lowering, &rows));
}

void store_by_rows(AccessLowering *lowering, const AccessPath *path, Value value) {
    AccessPath rows = transposed_path(path);
    Builder *builder = lowering->builder;
    bool is_transpose = !is_constant(value) && instruction_at(builder, value)->op == OP_TRANSPOSE;
    store_access(lowering, &rows,
                 is_transpose ? instruction_at(builder, value)->operands[0]
                              : build_unary(builder, OP_TRANSPOSE, rows.type, value));
}

// Accessors: a function for each path, which takes the path's indexes and offsets

// Some targets index an array of blocks only by constants.
static bool accessor_takes(const Module *module, const AccessPath *step) {
    if (step->op != OP_ELEMENT)
        return step->op == OP_VIEW || step->op == OP_DEREFERENCE;
    return !is_block(without_arrays(step->type)) || !is_known(module, step->operand);
}

static uint32_t number_for_pair(AccessLowering *lowering, uint32_t first, uint32_t second) {
    Map *numbers = &lowering->path_numbers;
    uint64_t key = (uint64_t)first << 32 | second;
    if (!map_get(numbers, key))
        map_add(lowering->module->arena, numbers, key, numbers->entries.count + 1);
    return map_get(numbers, key);
}

// Paths that can share an accessor get one number. Adds what that takes to `arguments`.
static uint32_t number_path(AccessLowering *lowering, const AccessPath *path,
                            U32Vector *arguments) {
    uint32_t number = path->parent ? number_path(lowering, path->parent, arguments) : 0;
    number = number_for_pair(lowering, number, path->immediate << 8 | path->flags);
    number = number_for_pair(lowering, number, path->type->id);
    if (!accessor_takes(lowering->module, path))
        return number_for_pair(lowering, number, path->operand);
    Value argument = path->op == OP_ELEMENT
                         ? build_convert(lowering->builder, path->operand, SCALAR_U32)
                         : path->operand;
    VECTOR_PUSH(lowering->module->arena, arguments, argument);
    return number;
}

// Declares the parameters, and returns the path in terms of them.
static const AccessPath *declare_accessor_path(Builder *builder, const AccessPath *path) {
    Module *module = builder->module;
    if (!path)
        return NULL;
    AccessPath *own = arena_copy(module->arena, path, sizeof *path);
    own->parent = declare_accessor_path(builder, path->parent);
    own->size = 0; // no load or store depends on it
    if (accessor_takes(module, path)) {
        Name name = intern_string(&module->names, path->op == OP_ELEMENT ? "index"
                                                  : path->op == OP_VIEW  ? "offset"
                                                                         : "pointer");
        const Type *type = path->op == OP_DEREFERENCE ? pointer_type(module, path->type) : U32_TYPE;
        own->operand = build_nullary(builder, OP_PARAMETER, type, name);
    }
    return own;
}

static Name accessor_name(Module *module, const AccessPath *path, const char *verb) {
    while (path->parent && path->op != OP_MEMBER)
        path = path->parent;
    Name noun = path->parent         ? member_of(path->parent->type, path->immediate)->name
                : path->op == OP_NOP ? global_at(module, path->operand)->name
                                     : path->type->structure->name;
    return joined_name(module, verb, name_text(&module->names, noun), "");
}

static Value define_accessor(AccessLowering *lowering, const AccessPath *path, bool stores) {
    Module *module = lowering->module;
    Builder *caller = lowering->builder;
    Value accessor = add_function(module, accessor_name(module, path, stores ? "store_" : "load_"),
                                  stores ? VOID_TYPE : path->type, caller->position);
    Builder builder = {.module = module, .position = caller->position};
    builder_begin(&builder, function_at(module, accessor), 32);
    path = declare_accessor_path(&builder, path);
    Name name = intern_string(&module->names, "value");
    Value value = stores ? build_nullary(&builder, OP_PARAMETER, path->type, name) : 0;
    builder.function->parameter_count = builder.function->code.count - 1;
    lowering->builder = &builder;
    if (stores)
        store_in_pieces(lowering, path, value);
    else
        build_control(&builder, OP_RETURN, 0, load_in_pieces(lowering, path));
    lowering->builder = caller;
    return accessor;
}

// Stores `value`, or loads if that is 0.
static Value call_accessor(AccessLowering *lowering, const AccessPath *path, Value value) {
    Arena *arena = lowering->module->arena;
    U32Vector operands = {0};
    VECTOR_PUSH(arena, &operands, 0);
    uint64_t key = (uint64_t)number_path(lowering, path, &operands) << 1 | (value != 0);
    if (value)
        VECTOR_PUSH(arena, &operands, value);
    if (!map_get(&lowering->accessors, key))
        map_add(arena, &lowering->accessors, key, define_accessor(lowering, path, value != 0));
    operands.items[0] = map_get(&lowering->accessors, key);
    return build(lowering->builder, OP_CALL, value ? VOID_TYPE : path->type, 0, operands.items,
                 operands.count);
}

// Functions

typedef struct AccessRewriter {
    AccessLowering *lowering;
    Rewriter rewriter;
    const AccessPath **paths; // of the old instructions that are parts of lowered globals
} AccessRewriter;

static const AccessPath *lowered_path(const AccessRewriter *accesses, Value place) {
    const AccessLowering *lowering = accesses->lowering;
    if (value_kind(place) == VALUE_INSTRUCTION)
        return accesses->paths[place];
    if (value_kind(place) != VALUE_GLOBAL || !lowering->source_types[value_index(place)])
        return NULL;
    AccessPath *root = NEW(lowering->module->arena, AccessPath);
    *root = (AccessPath){.type = lowering->source_types[value_index(place)],
                         .buffer = value_index(place),
                         .operand = place};
    return root;
}

// NULL if the block is left alone.
static const AccessPath *referent_path(const AccessRewriter *accesses, const Instruction *step) {
    uint32_t place = map_get(&accesses->lowering->referents, step->type->id);
    if (!place)
        return NULL;
    AccessPath *root = NEW(accesses->lowering->module->arena, AccessPath);
    *root = (AccessPath){.type = step->type,
                         .buffer = place - 1,
                         .op = OP_DEREFERENCE,
                         .immediate = step->immediate,
                         .flags = (uint8_t)step->flags,
                         .operand = rewritten_operand(&accesses->rewriter, step, 0)};
    return root;
}

static const AccessPath *extend_path(AccessRewriter *accesses, const AccessPath *parent,
                                     const Instruction *step) {
    const Rewriter *rewriter = &accesses->rewriter;
    AccessPath *path = NEW(accesses->lowering->module->arena, AccessPath);
    *path = (AccessPath){.parent = parent,
                         .type = step->type,
                         .buffer = parent->buffer,
                         .op = (Op)step->op,
                         .immediate = step->immediate,
                         .flags = (uint8_t)step->flags,
                         .operand = step->count > 1 ? rewritten_operand(rewriter, step, 1) : 0,
                         .size = step->count > 2 ? rewritten_operand(rewriter, step, 2) : 0};
    // A view of a view is one of the array under both, which keeps paths as short as types are
    // deep.
    if (step->op == OP_VIEW && parent->op == OP_VIEW) {
        Builder *builder = accesses->lowering->builder;
        if (parent->operand != constant_u32(builder->module, 0))
            path->operand = build_binary(builder, OP_ADD, U32_TYPE, parent->operand, path->operand);
        path->parent = parent->parent;
        path->immediate = parent->immediate;
    }
    return path;
}

static Value lower_load(AccessLowering *lowering, const AccessPath *path, uint8_t flags) {
    Value value = lowering->load(lowering, path);
    bool is_short =
        lowering->loads_matrices_by_call ? is_scalar_or_vector(path->type) : is_numeric(path->type);
    if (!value)
        value = is_short ? load_in_pieces(lowering, path) : call_accessor(lowering, path, 0);
    if (value_kind(value) == VALUE_INSTRUCTION)
        instruction_at(lowering->builder, value)->flags = flags;
    return value;
}

static void lower_store(AccessLowering *lowering, const AccessPath *path, Value value) {
    if (lowering->store(lowering, path, value))
        return;
    if (is_scalar_or_vector(path->type))
        store_in_pieces(lowering, path, value);
    else
        call_accessor(lowering, path, value);
}

static void lower_component_store(AccessLowering *lowering, const AccessPath *path, Value value,
                                  uint32_t swizzle) {
    Builder *builder = lowering->builder;
    Value place = lowering->place(lowering, path);
    if (place) {
        build(builder, OP_STORE_COMPONENTS, VOID_TYPE, swizzle, (Value[]){place, value}, 2);
        return;
    }
    for (uint32_t i = 0; i < type_of(builder, value)->rows; i++) {
        AccessPath component = part_path(lowering->module, path, swizzle_component(swizzle, i));
        store_access(lowering, &component, build_extract(builder, value, i));
    }
}

static Value copy_with_real_place(AccessRewriter *accesses, Value old, const AccessPath *path) {
    AccessLowering *lowering = accesses->lowering;
    Value place = lowering->place(lowering, path);
    if (!place)
        refuse_lowering(lowering->target, lowering->builder->position,
                        "way to do this to a buffer with such a layout");
    return rebuild_on(&accesses->rewriter, old, place);
}

// A length may have become known.
static Value copy_or_fold(Rewriter *rewriter, Value old) {
    const Instruction *instruction = rewrite_at(rewriter, old);
    Module *module = rewriter->builder.module;
    if (instruction->op != OP_SUBTRACT && instruction->op != OP_MIN)
        return rewrite_copy(rewriter, old);
    Value first = rewritten_operand(rewriter, instruction, 0);
    Value second = rewritten_operand(rewriter, instruction, 1);
    if (instruction->type != U32_TYPE || !is_known(module, first) || !is_known(module, second))
        return rewrite_copy(rewriter, old);
    return build_binary(&rewriter->builder, instruction->op, U32_TYPE, first, second);
}

static Value lower_access(AccessRewriter *accesses, Value old) {
    AccessLowering *lowering = accesses->lowering;
    Rewriter *rewriter = &accesses->rewriter;
    const Instruction *instruction = rewrite_at(rewriter, old);
    if (instruction->op == OP_DEREFERENCE) {
        accesses->paths[old] = referent_path(accesses, instruction);
        return accesses->paths[old] ? 0 : rewrite_copy(rewriter, old);
    }
    // Calls have been specialized, and no other operation has a buffer's place but first.
    const AccessPath *path =
        instruction->count ? lowered_path(accesses, operands_of(&rewriter->old, instruction)[0])
                           : NULL;
    if (!path)
        return copy_or_fold(rewriter, old);
    switch (instruction->op) {
    case OP_MEMBER:
    case OP_ELEMENT:
    case OP_VIEW:
        accesses->paths[old] = extend_path(accesses, path, instruction);
        return 0;
    case OP_LOAD:
        return lower_load(lowering, path, (uint8_t)instruction->flags);
    case OP_STORE:
        lower_store(lowering, path, rewritten_operand(rewriter, instruction, 1));
        return 0;
    case OP_STORE_COMPONENTS:
        lower_component_store(lowering, path, rewritten_operand(rewriter, instruction, 1),
                              instruction->immediate);
        return 0;
    case OP_ARRAY_LENGTH:
        return lowering->length(lowering, path);
    default:
        return copy_with_real_place(accesses, old, path);
    }
}

static bool mentions_lowered_buffer(const AccessLowering *lowering, const Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        Value first = instruction->count ? operands_of(function, instruction)[0] : 0;
        if (value_kind(first) == VALUE_GLOBAL && lowering->source_types[value_index(first)])
            return true;
        if (instruction->op == OP_DEREFERENCE && lowering->referents.entries.count)
            return true;
    }
    return false;
}

void make_accesses_direct(const AccessLowering *lowering) {
    Module *module = lowering->module;
    if (!module_uses(module, OP_PLACE_PARAMETER))
        return;
    bool *is_chosen = NEW_ARRAY(module->arena, bool, module->globals.count);
    for (uint32_t i = 0; i < module->globals.count; i++)
        is_chosen[i] = lowering->source_types[i] != NULL;
    PlaceChoice choice = {.spaces = lowering->referents.entries.count ? BIT(SPACE_PHYSICAL) : 0,
                          .globals = is_chosen};
    specialize_places(module, choice, lowering->target.diagnostics);
}

void lower_accesses(AccessLowering *lowering) {
    Module *module = lowering->module;
    for (uint32_t i = 0, count = module->functions.count; i < count; i++) {
        Function *function = module->functions.items[i];
        if (!mentions_lowered_buffer(lowering, function))
            continue;
        AccessRewriter accesses = {
            .lowering = lowering,
            .paths = NEW_ARRAY(module->arena, const AccessPath *, function->code.count)};
        accesses.rewriter = rewrite_begin(module, function);
        lowering->builder = &accesses.rewriter.builder;
        for (Value old = 1; old < accesses.rewriter.old.code.count; old++)
            accesses.rewriter.renamed[old] = lower_access(&accesses, old);
    }
    lowering->builder = NULL;
}
