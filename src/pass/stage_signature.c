// Flattens an entry point's inputs and outputs into leaves, and gathers those in structs.

#include "base/text.h"
#include "ir/layout.h"
#include "pass/refuse.h"
#include "pass/stage_variables.h"

#include <stdlib.h>

enum {
    MOST_STAGE_LOCATIONS = 1024 // of one variable, which is far more than any GPU has
};

_Noreturn void refuse_in_interface(const StageLowering *lowering, Position position,
                                   const char *feature) {
    refuse_in_target(lowering->diagnostics, position, lowering->rules->target, feature);
}

static Name part_name(Module *module, Name whole, const Type *type, uint32_t index) {
    const char *start = name_text(&module->names, whole);
    const char *name = type->kind == TYPE_STRUCT
                           ? format_string(module->arena, "%s_%s", start,
                                           name_text(&module->names, member_of(type, index)->name))
                           : format_string(module->arena, "%s_%u", start, index);
    return intern_string(&module->names, name);
}

// Leaves

// Takes locations from `part`'s own on, and returns the one after them.
static uint32_t add_located_leaves(StageLowering *lowering, Member part, bool is_output,
                                   Stage stage) {
    Attributes *attributes = &part.attributes;
    uint32_t location = attributes->numbers[SLOT_LOCATION];
    if (!is_scalar_or_vector(part.type)) {
        for (uint32_t i = 0; i < part_count(part.type); i++) {
            Member inner = part;
            inner.type = part_type(part.type, i);
            inner.name = part_name(lowering->module, part.name, part.type, i);
            if (is_block(part.type)) {
                const Attributes *own = &member_of(part.type, i)->attributes;
                inner.attributes.traits |= own->traits;
            }
            set_slot(&inner.attributes, SLOT_LOCATION, location);
            location = add_located_leaves(lowering, inner, is_output, stage);
        }
        return location;
    }
    StageLeaf leaf = {.type = part.type, .is_output = is_output};
    if (has_slot(attributes, SLOT_COMPONENT))
        leaf.component = attributes->numbers[SLOT_COMPONENT];
    if (part.type->contains & SCALARS_64_BIT)
        leaf.component /= 2;
    part.type = vector_type(part.type->scalar, leaf.component + part.type->rows);
    attributes->filled &= BIT(SLOT_LOCATION) | BIT(SLOT_INDEX);
    attributes->traits &= ~(uint32_t)TRAIT_INVARIANT | (is_output ? TRAIT_INVARIANT : 0);
    if (is_output != (stage == STAGE_VERTEX))
        attributes->traits &= ~(uint32_t)TRAITS_OF_INTERPOLATION;
    else if (is_integer(part.type->scalar))
        attributes->traits = (attributes->traits & ~(uint32_t)TRAITS_OF_INTERPOLATION) | TRAIT_FLAT;
    leaf.wanted = part;
    VECTOR_PUSH(lowering->module->arena, &lowering->leaves, leaf);
    return location + location_count(leaf.type, stage == STAGE_VERTEX && !is_output);
}

static void add_built_in_leaves(StageLowering *lowering, const StageVariable *variable) {
    const BuiltInForm *form = variable->form;
    const Type *type = variable->declared.type;
    StageLeaf leaf = {.type = type,
                      .wanted = variable->declared,
                      .is_output = variable->is_output,
                      .is_alone = !variable->is_output && form->flags & PASSED_ALONE};
    leaf.wanted.attributes.filled = 0;
    leaf.wanted.attributes.traits &=
        variable->is_output ? TRAIT_INVARIANT | TRAIT_PRECISE : TRAITS_OF_INTERPOLATION;
    leaf.wanted.attributes.traits &= ~(uint32_t)TRAIT_FLAT;
    if (is_stage_leaf(variable, type)) {
        if (type->kind != TYPE_ARRAY)
            leaf.wanted.type = vector_type(form->scalar, type->rows);
        VECTOR_PUSH(lowering->module->arena, &lowering->leaves, leaf);
        return;
    }
    if (leaf.wanted.attributes.built_in == BUILT_IN_SAMPLE_MASK && type->length > 1)
        refuse_in_interface(lowering, variable->used_at, "masks of more than 32 samples");
    for (uint32_t i = 0; i < type->length; i++) {
        leaf.type = type->element;
        leaf.component = i % form->rows;
        leaf.wanted.type = vector_type(form->scalar, leaf.component + 1);
        set_slot(&leaf.wanted.attributes, SLOT_INDEX, i / form->rows);
        if (type->length > form->rows)
            leaf.wanted.name =
                part_name(lowering->module, variable->declared.name, type, i / form->rows);
        VECTOR_PUSH(lowering->module->arena, &lowering->leaves, leaf);
    }
}

static bool is_built_in_passed(const StageLowering *lowering, const StageVariable *variable) {
    const BuiltInForm *form = variable->form;
    const char *name = name_text(&lowering->module->names, variable->declared.name);
    if (!variable->is_used || (form->flags & PASSED_UNLESS_ONE && !variable->is_more_than_one))
        return false;
    if (form->flags & PASSED_NEVER) {
        report_warning(lowering->diagnostics, late_span(variable->used_at), CODE_TARGET,
                       "%s has no built-in '%s', so setting it has no effect",
                       lowering->rules->target, name);
        return false;
    }
    if (!form->rows)
        refuse_in_interface(lowering, variable->used_at,
                            format_string(lowering->module->arena, "built-in '%s'", name));
    return true;
}

static void add_leaves(StageLowering *lowering, StageVariable *variable, Stage stage) {
    const Member *declared = &variable->declared;
    variable->first_leaf = lowering->leaves.count;
    if (declared->type->contains & CONTAINS_SPECIALIZED_ARRAY)
        refuse_in_interface(lowering, declared->position,
                            "inputs or outputs whose length is specialized");
    if (location_count(declared->type, false) > MOST_STAGE_LOCATIONS)
        refuse_in_interface(lowering, declared->position, "inputs or outputs of this size");
    if (!variable->form)
        add_located_leaves(lowering, *declared, variable->is_output, stage);
    else if (is_built_in_passed(lowering, variable))
        add_built_in_leaves(lowering, variable);
    variable->leaf_count = lowering->leaves.count - variable->first_leaf;
}

// Adds the position that a stage must have, and that its code leaves alone.
static void add_idle_position(StageLowering *lowering, Stage stage, uint32_t first_leaf) {
    bool is_output = stage == STAGE_VERTEX;
    BuiltIn built_in = is_output ? BUILT_IN_POSITION : BUILT_IN_FRAG_COORD;
    const BuiltInForm *forms = is_output ? lowering->rules->outputs : lowering->rules->inputs;
    bool is_needed = is_output;
    for (uint32_t i = first_leaf; i < lowering->leaves.count; i++) {
        const StageLeaf *leaf = &lowering->leaves.items[i];
        if (leaf->wanted.attributes.built_in == built_in)
            return;
        is_needed |= !leaf->is_output && !leaf->wanted.attributes.built_in;
    }
    if (stage == STAGE_COMPUTE || !is_needed || !(forms[built_in].flags & PASSED_ALWAYS))
        return;
    StageVariable position = {
        .declared = {vector_type(SCALAR_F32, 4),
                     intern_string(&lowering->module->names,
                                   is_output ? "clip_position" : "frag_coord"),
                     .attributes.built_in = (uint8_t)built_in},
        .form = &forms[built_in],
        .is_output = is_output};
    add_built_in_leaves(lowering, &position);
}

// Members

// Leaves of one rank share a member.
static uint64_t rank_of_leaf(const StageLeaf *leaf) {
    const Attributes *attributes = &leaf->wanted.attributes;
    uint64_t index = has_slot(attributes, SLOT_INDEX) ? attributes->numbers[SLOT_INDEX] : 0;
    if (attributes->built_in == BUILT_IN_POSITION || attributes->built_in == BUILT_IN_FRAG_COORD)
        return 0;
    if (attributes->built_in)
        return (uint64_t)attributes->built_in << 48 | index;
    return ((uint64_t)attributes->numbers[SLOT_LOCATION] + 1) << 8 | index;
}

static int compare_leaves(const void *a, const void *b) {
    const StageLeaf *first = *(StageLeaf *const *)a;
    const StageLeaf *second = *(StageLeaf *const *)b;
    if (rank_of_leaf(first) != rank_of_leaf(second))
        return rank_of_leaf(first) < rank_of_leaf(second) ? -1 : 1;
    return (first > second) - (first < second);
}

// "VertexInput" for 'main', and "DrawSkyInput" for 'draw_sky'.
static Name stage_struct_name(Module *module, const EntryPoint *entry, const char *suffix) {
    const char *start = name_text(&module->names, entry->name);
    if (strcmp(start, "main") == 0)
        start = stage_long_name(entry->stage);
    Text text = text_create(module->arena);
    for (const char *at = start; *at; at++) {
        bool is_capital = (at == start || at[-1] == '_') && *at >= 'a' && *at <= 'z';
        char letter = (char)(is_capital ? *at - 'a' + 'A' : *at);
        if (letter != '_' || at[1] <= '9')
            text_append_bytes(&text, &letter, 1);
    }
    text_append(&text, suffix);
    return intern_string(&module->names, text_string(&text));
}

static void widen_member(const StageLowering *lowering, Member *member, const Member *wanted) {
    Scalar scalar = member->type->scalar;
    if (unsigned_twin(scalar) != unsigned_twin(wanted->type->scalar))
        refuse_in_interface(lowering, wanted->position, "locations that hold several types");
    member->type = vector_type(scalar, max_u32(member->type->rows, wanted->type->rows));
}

// Returns NULL if there are no such leaves.
static const Type *gather_leaves(StageLowering *lowering, const EntryPoint *entry,
                                 uint32_t first_leaf, bool is_output) {
    Module *module = lowering->module;
    StageLeaf **sorted = NEW_ARRAY(module->arena, StageLeaf *, lowering->leaves.count - first_leaf);
    uint32_t count = 0;
    for (uint32_t i = first_leaf; i < lowering->leaves.count; i++) {
        StageLeaf *leaf = &lowering->leaves.items[i];
        if (leaf->is_output == is_output && !leaf->is_alone)
            sorted[count++] = leaf;
    }
    if (count == 0)
        return NULL;
    qsort(sorted, count, sizeof(StageLeaf *), compare_leaves);
    Member *members = arena_array(module->arena, count, sizeof *members);
    uint32_t member_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i && rank_of_leaf(sorted[i]) == rank_of_leaf(sorted[i - 1]))
            widen_member(lowering, &members[member_count - 1], &sorted[i]->wanted);
        else
            members[member_count++] = sorted[i]->wanted;
        sorted[i]->index = member_count - 1;
    }
    Type *type = struct_type_create(
        module, stage_struct_name(module, entry, is_output ? "Output" : "Input"));
    struct_type_define(type, members, member_count);
    return type;
}

StageSignature *shape_signature(StageLowering *lowering, const EntryPoint *entry,
                                StageVariable *variables, uint32_t count) {
    Module *module = lowering->module;
    uint32_t first_leaf = lowering->leaves.count;
    for (uint32_t i = 0; i < count; i++)
        add_leaves(lowering, &variables[i], entry->stage);
    add_idle_position(lowering, entry->stage, first_leaf);

    StageSignature *signature = NEW(module->arena, StageSignature);
    signature->inputs = gather_leaves(lowering, entry, first_leaf, false);
    signature->outputs = gather_leaves(lowering, entry, first_leaf, true);
    if (signature->inputs)
        VECTOR_PUSH(
            module->arena, &signature->parameters,
            (Member){.type = signature->inputs, .name = intern_string(&module->names, "input")});
    for (uint32_t i = first_leaf; i < lowering->leaves.count; i++) {
        StageLeaf *leaf = &lowering->leaves.items[i];
        if (leaf->is_alone && leaf->component)
            VECTOR_LAST(&signature->parameters) = leaf->wanted;
        else if (leaf->is_alone)
            VECTOR_PUSH(module->arena, &signature->parameters, leaf->wanted);
        if (leaf->is_alone)
            leaf->index = signature->parameters.count - 1;
    }
    for (const StageVariable *variable = variables; variable < variables + count; variable++) {
        StageOrigin origin = {variable->global, variable->block_member,
                              .is_passed = variable->leaf_count != 0};
        if (origin.is_passed) {
            const StageLeaf *leaf = &lowering->leaves.items[variable->first_leaf];
            origin.index = leaf->index;
            if (!leaf->is_alone)
                origin.structure = leaf->is_output ? signature->outputs : signature->inputs;
        }
        VECTOR_PUSH(module->arena, &signature->origins, origin);
    }
    return signature;
}
