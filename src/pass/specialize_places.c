#include "pass/specialize_places.h"

#include "pass/idioms.h"
#include "pass/refuse.h"
#include "pass/rewrite.h"

enum {
    MOST_FUNCTION_COPIES = 256,
    // Types nest only so deep, but each call can add a view.
    MOST_PATH_LINKS = MAX_NESTING + 4,
};

// A function as it is for one combination of arguments.
typedef struct FunctionCopy {
    Value function;
    uint32_t next; // the next copy of the same original, or 0
    // The first call of it, whose paths are the model.
    const Function *caller;
    const Value *arguments;
    const uint32_t *key;
    uint32_t key_length;
} FunctionCopy;

typedef struct CopyList {
    uint32_t latest;
    uint32_t count;
} CopyList;

typedef struct PlaceSpecializer {
    Module *module;
    PlaceChoice choice;
    Diagnostics *diagnostics;
    VECTOR(FunctionCopy) copies; // the first is unused
    Table copy_table;
    CopyList *lists; // for each original
    // Of the call at hand.
    U32Vector key;
    U32Vector arguments;
    U32Vector passed;
} PlaceSpecializer;

static uint32_t resource_place_kinds(const Type *type) {
    const Type *held = without_arrays(type);
    uint32_t kind = held->kind == TYPE_IMAGE     ? BIT(held->image.usage)
                    : held->kind == TYPE_SAMPLER ? PLACES_OF_SAMPLERS
                                                 : PLACES_OF_OTHER_RESOURCES;
    return kind | (held != type ? PLACES_OF_RESOURCE_ARRAYS : 0);
}

static bool is_chosen_place(const PlaceSpecializer *specializer, const Function *function,
                            Value place) {
    PlaceChoice choice = specializer->choice;
    Value root = root_of_place(function, place);
    if (value_kind(root) != VALUE_GLOBAL)
        return function->code.items[root].op == OP_DEREFERENCE &&
               choice.spaces & BIT(SPACE_PHYSICAL);
    Space space = global_at(specializer->module, root)->space;
    const Type *type = value_type(specializer->module, function, place);
    return choice.spaces & BIT(space) || (choice.globals && choice.globals[value_index(root)]) ||
           (space == SPACE_RESOURCE && choice.resources & resource_place_kinds(type));
}

// The place that a link of a path is part of; 0 for a DEREFERENCE.
static Value path_parent(const Instruction *link) {
    return link->op == OP_DEREFERENCE ? 0 : link->operands[0];
}

static bool is_path_link(Value place) {
    return place && value_kind(place) == VALUE_INSTRUCTION;
}

static bool is_passed_operand(const Module *module, const Instruction *link, uint32_t index) {
    if (index == 0)
        return link->op == OP_DEREFERENCE;
    bool is_descriptor =
        link->type->contains & CONTAINS_RESOURCE || is_block(without_arrays(link->type));
    return !(is_descriptor && is_known(module, link->operands[index]));
}

// Calls

// Adds a path to the key, and what it passes to `passed`, from its end to its root.
static void describe_path(PlaceSpecializer *specializer, const Builder *builder, Value place) {
    Arena *arena = specializer->module->arena;
    for (uint32_t length = 0; is_path_link(place); length++) {
        const Instruction *link = instruction_at(builder, place);
        if (length == MOST_PATH_LINKS || specializer->passed.count > MAX_OPERANDS / 2)
            refuse_at(specializer->diagnostics, builder->position, CODE_LIMIT,
                      "the pointers in this call have too many indexes and views");
        VECTOR_PUSH(arena, &specializer->key, (uint32_t)link->op << 8 | link->flags);
        VECTOR_PUSH(arena, &specializer->key, link->immediate);
        VECTOR_PUSH(arena, &specializer->key, link->type->id);
        for (uint32_t i = 0; i < link->count; i++) {
            Value operand = link->operands[i];
            if (is_passed_operand(specializer->module, link, i)) {
                VECTOR_PUSH(arena, &specializer->key, type_of(builder, operand)->id);
                VECTOR_PUSH(arena, &specializer->passed, operand);
            } else if (i > 0) {
                VECTOR_PUSH(arena, &specializer->key, operand);
            }
        }
        place = path_parent(link);
    }
    VECTOR_PUSH(arena, &specializer->key, place);
}

// The copy of `original` that has the key at hand.
static Value function_copy(PlaceSpecializer *specializer, const Builder *builder, Value original) {
    Module *module = specializer->module;
    const U32Vector *key = &specializer->key;
    uint32_t hash = hash_finish(hash_words(0, key->items, key->count));
    for (Probe probe = table_probe(&specializer->copy_table, hash); probe_next(&probe);) {
        const FunctionCopy *copy = &specializer->copies.items[probe.value];
        if (copy->key_length == key->count && same_words(copy->key, key->items, key->count))
            return copy->function;
    }

    CopyList *list = &specializer->lists[value_index(original)];
    if (list->count == MOST_FUNCTION_COPIES)
        refuse_at(specializer->diagnostics, builder->position, CODE_LIMIT,
                  "a function is called with more than %d combinations of kinds of images and "
                  "paths of pointers",
                  MOST_FUNCTION_COPIES);
    const U32Vector *arguments = &specializer->arguments;
    FunctionCopy copy = {
        .function = list->count ? add_function(module, 0, VOID_TYPE, 0) : original,
        .next = list->latest,
        .caller = builder->function,
        .arguments = arena_copy(module->arena, arguments->items, arguments->count * sizeof(Value)),
        .key = arena_copy(module->arena, key->items, key->count * sizeof *key->items),
        .key_length = key->count};
    *list = (CopyList){specializer->copies.count, list->count + 1};
    table_insert(module->arena, &specializer->copy_table, hash, specializer->copies.count);
    VECTOR_PUSH(module->arena, &specializer->copies, copy);
    return copy.function;
}

static bool passes_places(const Function *function, const Instruction *instruction) {
    for (uint32_t i = 1; instruction->op == OP_CALL && i < instruction->count; i++) {
        if (is_place(function, operands_of(function, instruction)[i]))
            return true;
    }
    return false;
}

static Value specialize_call(PlaceSpecializer *specializer, Rewriter *rewriter,
                             const Instruction *call) {
    Arena *arena = specializer->module->arena;
    Builder *builder = &rewriter->builder;
    Value callee = rewritten_operand(rewriter, call, 0);
    specializer->key.count = specializer->arguments.count = specializer->passed.count = 0;
    VECTOR_PUSH(arena, &specializer->key, callee);
    VECTOR_PUSH(arena, &specializer->passed, callee);
    for (uint32_t i = 1; i < call->count; i++) {
        Value argument = rewritten_operand(rewriter, call, i);
        VECTOR_PUSH(arena, &specializer->arguments, argument);
        if (is_place(builder->function, argument) &&
            is_chosen_place(specializer, builder->function, argument)) {
            describe_path(specializer, builder, argument);
            continue;
        }
        VECTOR_PUSH(arena, &specializer->passed, argument);
        VECTOR_PUSH(arena, &specializer->key, UINT32_MAX);
        if (specializer->choice.follows_types)
            VECTOR_PUSH(arena, &specializer->key, type_of(builder, argument)->id);
    }
    U32Vector *passed = &specializer->passed;
    passed->items[0] = function_copy(specializer, builder, callee);
    Value result =
        build(builder, OP_CALL, call->type, call->immediate, passed->items, passed->count);
    instruction_at(builder, result)->flags = call->flags;
    return result;
}

// Copies

static Name path_parameter_name(Module *module, Name place, const Instruction *link,
                                uint32_t index) {
    if (link->op == OP_DEREFERENCE)
        return place;
    const char *noun = link->op != OP_VIEW ? "index" : index == 1 ? "offset" : "size";
    return joined_name(module, name_text(&module->names, place), place ? "_" : "", noun);
}

// Declares what describe_path passes.
static void declare_path_parameters(Builder *builder, const Function *caller, Value place,
                                    Name name) {
    Module *module = builder->module;
    for (; is_path_link(place); place = path_parent(&caller->code.items[place])) {
        const Instruction *link = &caller->code.items[place];
        for (uint32_t i = 0; i < link->count; i++) {
            if (is_passed_operand(module, link, i))
                build_nullary(builder, OP_PARAMETER, value_type(module, caller, link->operands[i]),
                              path_parameter_name(module, name, link, i));
        }
    }
}

// Builds the caller's path again, from the parameters that start at `parameter`.
static Value follow_path(Builder *builder, const Function *caller, Value place, Value parameter) {
    if (!is_path_link(place))
        return place;
    const Instruction *link = &caller->code.items[place];
    Value operands[INLINE_OPERANDS] = {0};
    for (uint32_t i = 0; i < link->count; i++)
        operands[i] = is_passed_operand(builder->module, link, i) ? parameter++ : link->operands[i];
    if (path_parent(link))
        operands[0] = follow_path(builder, caller, path_parent(link), parameter);
    Value copy = build(builder, link->op, link->type, link->immediate, operands, link->count);
    instruction_at(builder, copy)->flags = link->flags;
    return copy;
}

static bool is_taken_away(const PlaceSpecializer *specializer, const Rewriter *rewriter,
                          const FunctionCopy *copy, Value parameter) {
    return rewriter->old.code.items[parameter].op == OP_PLACE_PARAMETER &&
           is_chosen_place(specializer, copy->caller, copy->arguments[parameter - 1]);
}

static void specialize_parameters(const PlaceSpecializer *specializer, Rewriter *rewriter,
                                  const FunctionCopy *copy) {
    Builder *builder = &rewriter->builder;
    for (Value old = 1; old <= rewriter->old.parameter_count; old++) {
        Value argument = copy->arguments[old - 1];
        rewriter->renamed[old] = builder->function->code.count;
        if (is_taken_away(specializer, rewriter, copy, old)) {
            Name name = rewrite_at(rewriter, old)->immediate;
            declare_path_parameters(builder, copy->caller, argument, name);
            continue;
        }
        Value parameter = rewrite_copy(rewriter, old);
        if (specializer->choice.follows_types)
            instruction_at(builder, parameter)->type =
                value_type(builder->module, copy->caller, argument);
    }
    builder->function->parameter_count = builder->function->code.count - 1;
    for (Value old = 1; old <= rewriter->old.parameter_count; old++) {
        if (is_taken_away(specializer, rewriter, copy, old))
            rewriter->renamed[old] = follow_path(builder, copy->caller, copy->arguments[old - 1],
                                                 rewriter->renamed[old]);
    }
}

// `copy` is NULL for a function that takes no places.
static void specialize_function(PlaceSpecializer *specializer, Function *function,
                                const FunctionCopy *copy) {
    Rewriter rewriter = rewrite_begin(specializer->module, function);
    if (copy)
        specialize_parameters(specializer, &rewriter, copy);
    for (Value old = copy ? rewriter.old.parameter_count + 1 : 1; old < rewriter.old.code.count;
         old++) {
        const Instruction *instruction = rewrite_at(&rewriter, old);
        Value value = passes_places(&rewriter.old, instruction)
                          ? specialize_call(specializer, &rewriter, instruction)
                          : rewrite_copy(&rewriter, old);
        rewriter.renamed[old] = value;
        if (instruction->op == OP_ELEMENT) { // of an array of images, whose type may have changed
            Instruction *element = instruction_at(&rewriter.builder, value);
            element->type = part_type(type_of(&rewriter.builder, element->operands[0]), 0);
        }
    }
}

static bool function_passes_places(const Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        if (passes_places(function, &function->code.items[index]))
            return true;
    }
    return false;
}

static bool call_needs_copy(const PlaceSpecializer *specializer, const Function *function,
                            const Instruction *call) {
    const Module *module = specializer->module;
    const Value *operands = operands_of(function, call);
    const Instruction *parameters = function_at(module, operands[0])->code.items;
    for (uint32_t i = 1; i < call->count; i++) {
        if (parameters[i].op != OP_PLACE_PARAMETER)
            continue;
        bool differs = value_type(module, function, operands[i]) != parameters[i].type;
        if ((differs && specializer->choice.follows_types) ||
            is_chosen_place(specializer, function, operands[i]))
            return true;
    }
    return false;
}

static bool module_needs_copies(const PlaceSpecializer *specializer) {
    const Module *module = specializer->module;
    for (uint32_t i = 0; i < module->functions.count; i++) {
        const Function *function = module->functions.items[i];
        for (Value index = 1; index < function->code.count; index++) {
            const Instruction *instruction = &function->code.items[index];
            if (instruction->op == OP_CALL && call_needs_copy(specializer, function, instruction))
                return true;
        }
    }
    return false;
}

void specialize_places(Module *module, PlaceChoice choice, Diagnostics *diagnostics) {
    PlaceSpecializer specializer = {.module = module, .choice = choice, .diagnostics = diagnostics};
    if (!module_uses(module, OP_PLACE_PARAMETER) || !module_needs_copies(&specializer))
        return;
    specializer.copy_table = table_create(module->arena, 16);
    specializer.lists = NEW_ARRAY(module->arena, CopyList, module->functions.count);
    VECTOR_PUSH(module->arena, &specializer.copies, (FunctionCopy){0});

    // Callers come first, so that all the copies of a function are known when its turn comes.
    U32Vector order = functions_in_call_order(module);
    for (uint32_t i = order.count; i-- > 0;) {
        Function *function = function_at(module, order.items[i]);
        Function original = *function;
        uint32_t next = specializer.lists[value_index(order.items[i])].latest;
        if (!next && function_passes_places(function))
            specialize_function(&specializer, function, NULL);
        while (next) {
            FunctionCopy copy = specializer.copies.items[next];
            *function_at(module, copy.function) = original;
            specialize_function(&specializer, function_at(module, copy.function), &copy);
            next = copy.next;
        }
    }
}
