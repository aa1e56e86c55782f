#include "pass/combine_samplers.h"

#include "pass/idioms.h"
#include "pass/refuse.h"
#include "pass/replace.h"
#include "pass/specialize_places.h"

// Of a texture: the type that it had, and its pairs that have no array of samplers.
typedef struct PairedTexture {
    const Type *type; // once it has a pair
    Value for_measuring;
    Value for_fetching;
} PairedTexture;

typedef struct SamplerCombiner {
    Module *module;
    Diagnostics *diagnostics;
    PairedTexture *textures; // for each global of the source
    Map pairs;
} SamplerCombiner;

static bool is_texture_type(const Type *type) {
    type = without_arrays(type);
    return type->kind == TYPE_IMAGE && type->image.usage == IMAGE_TEXTURE;
}

static bool is_texture_or_sampler(const Type *type) {
    return type->contains & CONTAINS_RESOURCE &&
           (is_texture_type(type) || without_arrays(type)->kind == TYPE_SAMPLER);
}

// Pairs

static uint64_t pair_key(Value texture, Value sampler, bool compares) {
    return (uint64_t)sampler << 32 | value_index(texture) << 1 | compares;
}

static Value add_further_pair(Module *module, Value texture, Value sampler) {
    Global global = *global_at(module, texture);
    const char *end =
        sampler ? name_text(&module->names, global_at(module, sampler)->name) : "texels";
    global.name = joined_name(module, name_text(&module->names, global.name), "_", end);
    global.attributes.filled = 0;
    return add_global(module, &global);
}

static Value pair_global(SamplerCombiner *combiner, Value texture, Value sampler, bool compares) {
    Module *module = combiner->module;
    Value pair = map_get(&combiner->pairs, pair_key(texture, sampler, compares));
    if (pair)
        return pair;
    PairedTexture *paired = &combiner->textures[value_index(texture)];
    pair = paired->type ? add_further_pair(module, texture, sampler) : texture;
    paired->type = paired->type ? paired->type : global_at(module, texture)->type;
    map_add(module->arena, &combiner->pairs, pair_key(texture, sampler, compares), pair);

    const Type *held = without_arrays(paired->type);
    // A frame of video that is bound as a texture is a plain one.
    uint32_t shape = held->image.shape == DIMENSION_EXTERNAL ? DIMENSION_2D : held->image.shape;
    Image image = {.shape = (uint8_t)((shape & ~(uint32_t)SHAPE_DEPTH) | compares * SHAPE_DEPTH),
                   .usage = IMAGE_COMBINED};
    const Type *type = image_type(module, TYPE_IMAGE, held->scalar, image);
    if (sampler)
        type = with_innermost(module, global_at(module, sampler)->type, type);
    global_at(module, pair)->type = with_innermost(module, paired->type, type);
    global_at(module, pair)->sampler = sampler;
    if (type->kind != TYPE_ARRAY && !paired->for_measuring)
        paired->for_measuring = pair;
    if (type->kind != TYPE_ARRAY && !paired->for_fetching && !compares)
        paired->for_fetching = pair;
    return pair;
}

// The global that a texture or a sampler is, or is an element of.
static Value resource_global(const SamplerCombiner *combiner, const Function *function,
                             Value place) {
    while (value_kind(place) == VALUE_INSTRUCTION) {
        const Instruction *part = &function->code.items[place];
        if (part->op != OP_ELEMENT)
            refuse_at(combiner->diagnostics, part->position, CODE_TARGET,
                      "a texture or a sampler within a struct cannot be combined");
        place = part->operands[0];
    }
    return place;
}

// The COMBINE that an operation is given, or NULL.
static const Instruction *given_pair(const Function *function, const Instruction *instruction) {
    Value image = operands_of(function, instruction)[0];
    return is_place(function, image) ? NULL : &function->code.items[image];
}

static Value sampled_pair(SamplerCombiner *combiner, const Function *function,
                          const Instruction *instruction) {
    const Instruction *pair = given_pair(function, instruction);
    Value texture = resource_global(combiner, function, pair->operands[0]);
    Value sampler = resource_global(combiner, function, pair->operands[1]);
    bool compares = instruction->op == OP_QUERY_LOD
                        ? map_get(&combiner->pairs, pair_key(texture, sampler, true))
                        : instruction->immediate & IMAGE_COMPARE;
    return pair_global(combiner, texture, sampler, compares);
}

// Sampling comes first, so that the other operations can share its pairs.
static void find_sampled_pairs(SamplerCombiner *combiner, const Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        if ((instruction->op == OP_SAMPLE || instruction->op == OP_GATHER) &&
            given_pair(function, instruction))
            sampled_pair(combiner, function, instruction);
    }
}

// Code

static bool needs_pairing(void *state, const Function *function, const Instruction *instruction) {
    const SamplerCombiner *combiner = state;
    if (instruction->op < OP_SAMPLE || instruction->op > OP_QUERY_LOD)
        return is_texture_or_sampler(instruction->type);
    Value image = operands_of(function, instruction)[0];
    if (value_kind(image) == VALUE_GLOBAL && combiner->textures[value_index(image)].type)
        return true;
    return !is_place(function, image) ||
           is_texture_type(value_type(combiner->module, function, image));
}

static Value use_pair(void *state, Rewriter *rewriter, Value old) {
    SamplerCombiner *combiner = state;
    const Function *function = &rewriter->old;
    const Instruction *instruction = &function->code.items[old];
    Op op = instruction->op;
    if (op == OP_COMBINE || OPS[op].properties & PLACE) // these are followed from their uses
        return 0;
    const Instruction *pair = given_pair(function, instruction);
    Value place = pair ? pair->operands[0] : operands_of(function, instruction)[0];
    if (pair && (op == OP_SAMPLE || op == OP_GATHER || op == OP_QUERY_LOD)) {
        place = rebuild_elements(rewriter, place, sampled_pair(combiner, function, instruction));
        return rebuild_on(rewriter, old, rebuild_elements(rewriter, pair->operands[1], place));
    }
    Value texture = resource_global(combiner, function, place);
    const PairedTexture *paired = &combiner->textures[value_index(texture)];
    Value shared = op == OP_FETCH ? paired->for_fetching : paired->for_measuring;
    shared = shared ? shared : pair_global(combiner, texture, 0, false);
    return rebuild_on(rewriter, old, rebuild_elements(rewriter, place, shared));
}

// Samplers leave an interface, and unused textures stay in it.
static void combine_in_interface(SamplerCombiner *combiner, U32Vector *interface) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < interface->count; i++) {
        Value global = interface->items[i];
        const Type *type = global_at(combiner->module, global)->type;
        if (is_texture_type(type))
            pair_global(combiner, global, 0, false);
        if (without_arrays(type)->kind != TYPE_SAMPLER)
            interface->items[kept++] = global;
    }
    interface->count = kept;
}

void combine_samplers(Module *module, Diagnostics *diagnostics) {
    bool has_any = false;
    for (uint32_t i = 0; i < module->globals.count; i++)
        has_any |= is_texture_or_sampler(module->globals.items[i]->type);
    if (!has_any)
        return;
    specialize_places(module, (PlaceChoice){.resources = PLACES_OF_TEXTURES | PLACES_OF_SAMPLERS},
                      diagnostics);
    SamplerCombiner combiner = {module, diagnostics,
                                .textures =
                                    NEW_ARRAY(module->arena, PairedTexture, module->globals.count)};
    for (uint32_t i = 0; i < module->functions.count; i++)
        find_sampled_pairs(&combiner, module->functions.items[i]);
    replace_instructions(module, (Replacement){&combiner, needs_pairing, use_pair});
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        combine_in_interface(&combiner, &module->entry_points.items[i].interface);
}
