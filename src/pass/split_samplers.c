// Uses are gathered from callees to callers, and settle the types of the globals. Those types then
// flow from callers to callees.

#include "pass/split_samplers.h"

#include "pass/idioms.h"
#include "pass/refuse.h"
#include "pass/replace.h"

// What is done with an image or a sampler, besides ACCESS_READ and ACCESS_WRITE.
enum {
    HANDLE_FILTERED = BIT(2), // sampled without a comparison
    HANDLE_COMPARED = BIT(3),
    HANDLE_QUERIED = BIT(4), // for a level of detail, which any sampler gives
    HANDLE_SAMPLED = HANDLE_FILTERED | HANDLE_COMPARED | HANDLE_QUERIED,
};

enum {
    MAX_HANDLE_VARIANTS = 256
};

// A function for one set of argument types.
typedef struct HandleVariant {
    Value function;
    const Type **types; // by parameter, and NULL for one that is no handle
} HandleVariant;

typedef struct HandleUser {
    bool has_handles;
    uint8_t *uses;              // by parameter; NULL if none is a handle
    const Instruction *formals; // its code before the pass, for the parameters
    VECTOR(HandleVariant) variants;
} HandleUser;

typedef struct Splitter {
    Module *module;
    const SplitSamplerOptions *options;
    uint8_t *global_uses;
    Value *global_samplers;
    HandleUser *users; // by function
    bool must_rewrite;
    Rewriter rewriter;
    Value *parameter_samplers; // by old parameter
    U32Vector operands;
} Splitter;

static bool is_image_or_sampler(const Type *type) {
    TypeKind kind = without_arrays(type)->kind;
    return kind == TYPE_IMAGE || kind == TYPE_SAMPLER;
}

static bool needs_own_sampler(const Type *type, uint32_t uses) {
    type = without_arrays(type);
    return type->kind == TYPE_IMAGE && type->image.usage == IMAGE_COMBINED && uses & HANDLE_SAMPLED;
}

static _Noreturn void refuse_handle(const Splitter *splitter, Position position,
                                    const char *feature) {
    refuse_in_target(splitter->options->diagnostics, position, splitter->options->target, feature);
}

// Uses

static uint32_t use_by_operation(const Instruction *instruction) {
    switch (instruction->op) {
    case OP_SAMPLE:
    case OP_GATHER:
        return instruction->immediate & IMAGE_COMPARE ? HANDLE_COMPARED : HANDLE_FILTERED;
    case OP_QUERY_LOD:
        return HANDLE_QUERIED;
    case OP_IMAGE_LOAD:
        return ACCESS_READ;
    case OP_IMAGE_STORE:
        return ACCESS_WRITE;
    case OP_TEXEL:
        return ACCESS_READ_WRITE;
    default:
        return 0;
    }
}

static void note_handle_use(Splitter *splitter, const Function *function, HandleUser *user,
                            Value handle, uint32_t uses) {
    if (!is_place(function, handle)) { // a COMBINE
        splitter->must_rewrite |= !(uses & HANDLE_SAMPLED);
        const Value *parts = function->code.items[handle].operands;
        note_handle_use(splitter, function, user, parts[0], uses);
        note_handle_use(splitter, function, user, parts[1], uses);
        return;
    }
    Value root = root_of_place(function, handle);
    if (!is_image_or_sampler(value_type(splitter->module, function, root)))
        refuse_handle(splitter, function->code.items[handle].position,
                      "textures or samplers within structs");
    if (value_kind(root) == VALUE_GLOBAL)
        splitter->global_uses[value_index(root)] |= (uint8_t)uses;
    else
        user->uses[root] |= (uint8_t)uses;
    user->has_handles = true;
}

static void gather_handle_uses(Splitter *splitter, Value value) {
    const Function *function = function_at(splitter->module, value);
    HandleUser *user = &splitter->users[value_index(value)];
    user->formals = function->code.items;
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        const Value *operands = operands_of(function, instruction);
        Op op = instruction->op;
        if (op == OP_PLACE_PARAMETER && is_image_or_sampler(instruction->type) && !user->uses) {
            user->uses = NEW_ARRAY(splitter->module->arena, uint8_t, function->parameter_count + 1);
        } else if (op == OP_TEXEL || (op >= OP_SAMPLE && op <= OP_QUERY_LOD) ||
                   (op == OP_ELEMENT && is_image_or_sampler(instruction->type))) {
            note_handle_use(splitter, function, user, operands[0], use_by_operation(instruction));
        } else if (op == OP_CALL) {
            const HandleUser *callee = &splitter->users[value_index(operands[0])];
            for (uint32_t i = 1; callee->uses && i < instruction->count; i++) {
                if (is_image_or_sampler(callee->formals[i].type))
                    note_handle_use(splitter, function, user, operands[i], callee->uses[i]);
            }
        }
    }
}

// Globals

// As many samplers as `like` has textures.
static const Type *sampler_type_like(Module *module, const Type *like, bool compares) {
    Image image = {.shape = compares ? SHAPE_DEPTH : 0};
    return with_innermost(module, like, image_type(module, TYPE_SAMPLER, SCALAR_NONE, image));
}

static const Type *own_sampler_type(Module *module, const Type *combined) {
    return sampler_type_like(module, combined, without_arrays(combined)->image.shape & SHAPE_DEPTH);
}

static Name own_sampler_name(Module *module, Name texture) {
    return joined_name(module, name_text(&module->names, texture), "_sampler", "");
}

static const Type *settled_handle_type(Splitter *splitter, const Global *global, uint32_t uses) {
    Module *module = splitter->module;
    const Type *type = without_arrays(global->type);
    if (type->kind == TYPE_SAMPLER) {
        if (uses & HANDLE_COMPARED && uses & HANDLE_FILTERED)
            refuse_handle(splitter, global->position,
                          "sampler that is used both with and without a comparison");
        if (!(uses & (HANDLE_COMPARED | HANDLE_FILTERED)))
            return global->type;
        return sampler_type_like(module, global->type, uses & HANDLE_COMPARED);
    }
    Image image = type->image;
    if (image.usage != IMAGE_STORAGE) {
        image.usage = IMAGE_TEXTURE;
        image.shape |= uses & HANDLE_COMPARED ? SHAPE_DEPTH : 0;
    } else if (!image.access) {
        image.access = uses & ACCESS_READ_WRITE;
        if (!image.access)
            image.access = global->attributes.traits & TRAIT_READ_ONLY ? ACCESS_READ : ACCESS_WRITE;
    }
    return with_innermost(module, global->type,
                          image_type(module, TYPE_IMAGE, type->scalar, image));
}

static uint64_t binding_key(const Attributes *attributes, uint32_t binding) {
    return (uint64_t)attributes->numbers[SLOT_SET] << 32 | binding;
}

// `taken` maps each binding that is not free to one more than its place in `skips`, which says
// where to search on. The skips of a search are shortened, so that many searches stay linear.
typedef struct FreeBindings {
    Map taken;
    U32Vector skips;
} FreeBindings;

static void take_binding(Arena *arena, FreeBindings *bindings, const Attributes *attributes) {
    uint32_t binding = attributes->numbers[SLOT_BINDING];
    if (!has_slot(attributes, SLOT_BINDING) ||
        map_get(&bindings->taken, binding_key(attributes, binding)))
        return;
    VECTOR_PUSH(arena, &bindings->skips, binding + 1);
    map_add(arena, &bindings->taken, binding_key(attributes, binding), bindings->skips.count);
}

static uint32_t first_free_binding(FreeBindings *bindings, const Attributes *in_set,
                                   uint32_t binding) {
    uint32_t *previous = NULL;
    for (uint32_t place; (place = map_get(&bindings->taken, binding_key(in_set, binding)));) {
        binding = bindings->skips.items[place - 1];
        if (previous)
            *previous = binding;
        previous = &bindings->skips.items[place - 1];
    }
    return binding;
}

static Value add_own_sampler(Splitter *splitter, FreeBindings *bindings, const Global *texture) {
    Module *module = splitter->module;
    if (!bindings->skips.count) {
        for (uint32_t i = 0; i < module->globals.count; i++)
            take_binding(module->arena, bindings, &module->globals.items[i]->attributes);
    }
    Global sampler = *texture;
    sampler.type = own_sampler_type(module, texture->type);
    sampler.name = own_sampler_name(module, texture->name);
    uint32_t *binding = &sampler.attributes.numbers[SLOT_BINDING];
    *binding = first_free_binding(bindings, &sampler.attributes,
                                  *binding + splitter->options->binding_offset);
    take_binding(module->arena, bindings, &sampler.attributes);
    return add_global(module, &sampler);
}

// Returns whether any type has changed.
static bool settle_handle_globals(Splitter *splitter) {
    Module *module = splitter->module;
    FreeBindings bindings = {0};
    bool has_changed = false;
    for (uint32_t i = 0, count = module->globals.count; i < count; i++) {
        Global *global = module->globals.items[i];
        if (!is_image_or_sampler(global->type))
            continue;
        if (needs_own_sampler(global->type, splitter->global_uses[i]))
            splitter->global_samplers[i] = add_own_sampler(splitter, &bindings, global);
        const Type *settled = settled_handle_type(splitter, global, splitter->global_uses[i]);
        has_changed |= settled != global->type;
        global->type = settled;
    }
    return has_changed;
}

// Functions

// The new place of the sampler that an old place of a combined sampler held.
static Value own_sampler_place(Splitter *splitter, Value old) {
    if (value_kind(old) == VALUE_GLOBAL)
        return splitter->global_samplers[value_index(old)];
    Builder *builder = &splitter->rewriter.builder;
    const Instruction *element = &splitter->rewriter.old.code.items[old];
    if (element->op != OP_ELEMENT)
        return splitter->parameter_samplers[old];
    Value array = own_sampler_place(splitter, element->operands[0]);
    Value place =
        build_element_place(builder, array, rewritten(&splitter->rewriter, element->operands[1]));
    instruction_at(builder, place)->flags = element->flags;
    return place;
}

static Value variant_for_types(Splitter *splitter, Value callee, const Type **types,
                               uint32_t count) {
    Module *module = splitter->module;
    HandleUser *user = &splitter->users[value_index(callee)];
    for (uint32_t i = 0; i < user->variants.count; i++) {
        if (memcmp(user->variants.items[i].types, types, count * sizeof(const Type *)) == 0)
            return user->variants.items[i].function;
    }
    const Function *original = function_at(module, callee);
    if (user->variants.count == MAX_HANDLE_VARIANTS)
        refuse_at(splitter->options->diagnostics, original->position, CODE_LIMIT,
                  "a function can be given at most %d sets of image types", MAX_HANDLE_VARIANTS);
    Value function = callee;
    if (user->variants.count) {
        function = add_function(module, 0, VOID_TYPE, 0);
        *function_at(module, function) = *original;
    }
    VECTOR_PUSH(module->arena, &user->variants, (HandleVariant){function, types});
    return function;
}

static Value split_call(Splitter *splitter, const Instruction *call) {
    Rewriter *rewriter = &splitter->rewriter;
    Arena *arena = splitter->module->arena;
    const Value *old = operands_of(&rewriter->old, call);
    const HandleUser *callee = &splitter->users[value_index(old[0])];
    const Type **types = NEW_ARRAY(arena, const Type *, call->count);
    U32Vector *operands = &splitter->operands;
    operands->count = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        VECTOR_PUSH(arena, operands, rewritten(rewriter, old[i]));
        if (i == 0 || !is_image_or_sampler(callee->formals[i].type))
            continue;
        types[i] = type_of(&rewriter->builder, VECTOR_LAST(operands));
        if (needs_own_sampler(callee->formals[i].type, callee->uses[i]))
            VECTOR_PUSH(arena, operands, own_sampler_place(splitter, old[i]));
    }
    if (operands->count > MAX_OPERANDS)
        refuse_handle(splitter, call->position, "call with so many arguments");
    operands->items[0] = variant_for_types(splitter, old[0], types, call->count);
    Value result = build(&rewriter->builder, OP_CALL, call->type, call->immediate, operands->items,
                         operands->count);
    instruction_at(&rewriter->builder, result)->flags = call->flags;
    return result;
}

static Value split_image_operation(Splitter *splitter, Value old) {
    Rewriter *rewriter = &splitter->rewriter;
    Builder *builder = &rewriter->builder;
    const Instruction *instruction = &rewriter->old.code.items[old];
    Value source = operands_of(&rewriter->old, instruction)[0];
    const Instruction *combine =
        is_place(&rewriter->old, source) ? NULL : &rewriter->old.code.items[source];
    Value image = rewritten(rewriter, combine ? combine->operands[0] : source);
    if (use_by_operation(instruction) & HANDLE_SAMPLED) {
        Value sampler = combine ? rewritten(rewriter, combine->operands[1])
                                : own_sampler_place(splitter, source);
        const Type *texture = type_of(builder, image);
        const Type *combined = image_type(splitter->module, TYPE_IMAGE, texture->scalar,
                                          (Image){.shape = texture->image.shape});
        image = build_binary(builder, OP_COMBINE, combined, image, sampler);
        instruction_at(builder, image)->flags = combine ? combine->flags : 0;
    }
    return rebuild_on(rewriter, old, image);
}

static Value split_instruction(Splitter *splitter, Value old) {
    Rewriter *rewriter = &splitter->rewriter;
    const Instruction *instruction = rewrite_at(rewriter, old);
    Op op = instruction->op;
    if (op == OP_COMBINE) // each user makes its own
        return 0;
    if (op >= OP_SAMPLE && op <= OP_QUERY_LOD)
        return split_image_operation(splitter, old);
    if (op == OP_CALL &&
        splitter->users[value_index(operands_of(&rewriter->old, instruction)[0])].uses)
        return split_call(splitter, instruction);
    Value copy = rewrite_copy(rewriter, old);
    if (op == OP_ELEMENT && is_image_or_sampler(instruction->type)) {
        Instruction *element = instruction_at(&rewriter->builder, copy);
        element->type = type_of(&rewriter->builder, element->operands[0])->element;
    }
    return copy;
}

static void split_function(Splitter *splitter, const HandleUser *user, HandleVariant variant) {
    Module *module = splitter->module;
    Function *function = function_at(module, variant.function);
    Rewriter *rewriter = &splitter->rewriter;
    *rewriter = rewrite_begin(module, function);
    splitter->parameter_samplers = NEW_ARRAY(module->arena, Value, function->parameter_count + 1);
    Value old = 1;
    for (; old <= rewriter->old.parameter_count; old++) {
        const Instruction *formal = rewrite_at(rewriter, old);
        rewriter->renamed[old] = rewrite_copy(rewriter, old);
        if (!is_image_or_sampler(formal->type))
            continue;
        VECTOR_LAST(&function->code).type = variant.types[old];
        if (needs_own_sampler(formal->type, user->uses[old]))
            splitter->parameter_samplers[old] = build_nullary(
                &rewriter->builder, OP_PLACE_PARAMETER, own_sampler_type(module, formal->type),
                own_sampler_name(module, formal->immediate));
    }
    function->parameter_count = function->code.count - 1;
    for (; old < rewriter->old.code.count; old++)
        rewriter->renamed[old] = split_instruction(splitter, old);
}

void split_samplers(Module *module, const SplitSamplerOptions *options) {
    uint32_t first = 0;
    while (first < module->globals.count &&
           !(module->globals.items[first]->type->contains & CONTAINS_RESOURCE))
        first++;
    if (first == module->globals.count)
        return;
    Arena *arena = module->arena;
    Splitter splitter = {.module = module,
                         .options = options,
                         .global_uses = NEW_ARRAY(arena, uint8_t, module->globals.count),
                         .global_samplers = NEW_ARRAY(arena, Value, module->globals.count),
                         .users = NEW_ARRAY(arena, HandleUser, module->functions.count)};
    U32Vector order = functions_in_call_order(module);
    for (uint32_t i = 0; i < order.count; i++) {
        gather_handle_uses(&splitter, order.items[i]);
        splitter.must_rewrite |= splitter.users[value_index(order.items[i])].uses != NULL;
    }
    splitter.must_rewrite |= settle_handle_globals(&splitter);
    for (uint32_t i = order.count; splitter.must_rewrite && i-- > 0;) {
        const HandleUser *user = &splitter.users[value_index(order.items[i])];
        if (user->has_handles && !user->uses)
            split_function(&splitter, user, (HandleVariant){order.items[i], NULL});
        for (uint32_t variant = 0; variant < user->variants.count; variant++)
            split_function(&splitter, user, user->variants.items[variant]);
    }
}
