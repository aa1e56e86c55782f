// Whether each input has an output before it, and the same locations for both where they lack any.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/link/linker.h"
#include "ir/intrinsics.h"
#include "ir/layout.h"

uint32_t first_location(const Global *global) {
    const Attributes *attributes = has_slot(&global->attributes, SLOT_LOCATION)
                                       ? &global->attributes
                                       : &member_of(without_arrays(global->type), 0)->attributes;
    return attributes->numbers[SLOT_LOCATION];
}

// Inputs without outputs

typedef struct Boundary {
    Checker *producer;
    Checker *consumer;
    Map outputs;          // for find_namesake
    Map outputs_by_place; // the variables that have a location, as indexes into the interface
    Map uses[2];          // of the consumer, by UseKind
} Boundary;

static uint64_t place_key(const Global *global) {
    return (uint64_t)first_location(global) << 2 | global->attributes.numbers[SLOT_COMPONENT];
}

static bool is_located_variable(const Global *global) {
    return has_slot(&global->attributes, SLOT_LOCATION) && !is_block(without_arrays(global->type));
}

// The specification counts any use. One that can never run is only warned of, as glslang and the
// drivers that drop dead code first let it pass.
static void report_unwritten(const Boundary *boundary, const Declared *input, const char *sought) {
    Checker *checker = boundary->consumer;
    Position live = use_of(&boundary->uses[LIVE_USES], input->attributes);
    Position use = live ? live : use_of(&boundary->uses[STATIC_USES], input->attributes);
    if (!use)
        return;
    const char *message =
        format_string(checker->arena, "'%s' is read, but the %s shader has no output %s",
                      declared_name(input), stage_long_name(boundary->producer->stage), sought);
    Span span = token_span(checker->unit, token_at(checker, input->position));
    if (live && !checker->unit->options.allows_unwritten_inputs)
        report_error(checker->diagnostics, span, CODE_LINK, "%s", message);
    else
        report_warning(checker->diagnostics, span, CODE_LINK, "%s", message);
    note_at(checker, token_at(checker, use), "it is read here");
}

// A variable or a member needs an output at some of its locations, and no other kind of number at
// any.
static void check_located_input(const Boundary *boundary, const Declared *input, const Type *type,
                                uint32_t first) {
    Checker *consumer = boundary->consumer;
    bool is_written = false;
    uint32_t count = location_count(type, false);
    Scalar scalar = without_arrays(type)->scalar;
    for (uint32_t location = first; location < first + count; location++) {
        const LocationUse *output = location_use(boundary->producer, SPACE_OUTPUT, location);
        is_written |= output != NULL;
        if (!output || output->scalar == SCALAR_NONE || scalar == SCALAR_NONE ||
            is_float(output->scalar) == is_float(scalar) ||
            !use_of(&boundary->uses[LIVE_USES], input->attributes))
            continue;
        error_at(consumer, token_at(consumer, input->position), CODE_LINK,
                 "'%s' reads location %u, where the %s shader writes another kind of number",
                 declared_name(input), location, stage_long_name(boundary->producer->stage));
        note_at(boundary->producer, output->token, "that output is here");
        return;
    }
    if (!is_written)
        report_unwritten(boundary, input, format_string(consumer->arena, "at location %u", first));
}

static void check_located_block(const Boundary *boundary, const Declared *whole,
                                const Type *block) {
    uint32_t next = whole->attributes->numbers[SLOT_LOCATION];
    for (uint32_t i = 0; i < block->length; i++) {
        Declared member = declared_member_of(whole, block, i);
        if (has_slot(member.attributes, SLOT_LOCATION))
            next = member.attributes->numbers[SLOT_LOCATION];
        check_located_input(boundary, &member, *member.type, next);
        next += location_count(*member.type, false);
    }
}

static void check_input_is_written(const Boundary *boundary, Global *input) {
    Checker *consumer = boundary->consumer;
    Declared declared = declared_global(consumer, input);
    const Global *namesake = find_namesake(boundary->producer, &boundary->outputs, input);
    if (lacks_location(input)) {
        if (!namesake)
            report_unwritten(boundary, &declared, "of this name");
        return;
    }
    if (namesake && lacks_location(namesake) && consumer->unit->options.assigns_locations)
        return;
    const Type *type = per_vertex_type(consumer, input);
    uint32_t twin =
        is_located_variable(input) ? map_get(&boundary->outputs_by_place, place_key(input)) : 0;
    if (twin && use_of(&boundary->uses[LIVE_USES], &input->attributes))
        match_varyings(boundary->producer, interface_at(boundary->producer, twin - 1), consumer,
                       input);
    else if (is_block(type))
        check_located_block(boundary, &declared, type);
    else
        check_located_input(boundary, &declared, type, first_location(input));
}

void check_inputs_are_written(Checker *producer, Checker *consumer) {
    Boundary boundary = {.producer = producer,
                         .consumer = consumer,
                         .outputs = index_varyings(producer, SPACE_OUTPUT),
                         .uses = {[STATIC_USES] = find_global_uses(consumer, STATIC_USES),
                                  [LIVE_USES] = find_global_uses(consumer, LIVE_USES)}};
    for (uint32_t i = 0; i < producer->entry.interface.count; i++) {
        const Global *output = interface_at(producer, i);
        if (output->space == SPACE_OUTPUT && is_located_variable(output))
            map_claim(producer->arena, &boundary.outputs_by_place, place_key(output), i + 1);
    }
    for (uint32_t i = 0; i < consumer->entry.interface.count; i++) {
        if (is_user_varying(interface_at(consumer, i), SPACE_INPUT) &&
            !is_placed_by_intrinsic(consumer->module, interface_at(consumer, i)))
            check_input_is_written(&boundary, interface_at(consumer, i));
    }
}

// Assigning locations

static void copy_place(Attributes *to, const Attributes *from) {
    for (Slot slot = SLOT_LOCATION; slot <= SLOT_COMPONENT; slot++) {
        if (has_slot(from, slot))
            set_slot(to, slot, from->numbers[slot]);
    }
}

// The two have been matched, so their members are alike.
static void take_locations(Checker *checker, Global *global, const Global *model) {
    const Type *block = without_arrays(global->type);
    copy_place(&global->attributes, &model->attributes);
    for (uint32_t i = 0; is_block(block) && i < block->length; i++)
        copy_place(&member_of(block, i)->attributes,
                   &member_of(without_arrays(model->type), i)->attributes);
    claim_locations(checker, global, token_at(checker, global->position));
}

// The lowest locations from `*next` on that neither stage has.
static void take_free_locations(const Boundary *boundary, Checker *checker, Global *global,
                                uint32_t *next) {
    uint32_t count =
        min_u32(location_count(per_vertex_type(checker, global), false), LOCATION_COUNT);
    for (uint32_t i = *next; i < *next + count; i++) {
        if (location_use(boundary->producer, SPACE_OUTPUT, i) ||
            location_use(boundary->consumer, SPACE_INPUT, i))
            *next = i + 1;
    }
    set_slot(&global->attributes, SLOT_LOCATION, *next);
    *next += count;
    claim_locations(checker, global, token_at(checker, global->position));
}

void assign_interface_locations(Checker *producer, Checker *consumer) {
    Boundary boundary = {.producer = producer,
                         .consumer = consumer,
                         .outputs = index_varyings(producer, SPACE_OUTPUT)};
    Map inputs = index_varyings(consumer, SPACE_INPUT);
    uint32_t next = 0;
    for (uint32_t i = 0; i < producer->entry.interface.count; i++) {
        Global *output = interface_at(producer, i);
        if (output->space != SPACE_OUTPUT || !lacks_location(output) ||
            is_placed_by_intrinsic(producer->module, output))
            continue;
        const Global *input = find_namesake(consumer, &inputs, output);
        if (input && !lacks_location(input))
            take_locations(producer, output, input);
        else
            take_free_locations(&boundary, producer, output, &next);
    }
    for (uint32_t i = 0; i < consumer->entry.interface.count; i++) {
        Global *input = interface_at(consumer, i);
        if (input->space != SPACE_INPUT || !lacks_location(input) ||
            is_placed_by_intrinsic(consumer->module, input))
            continue;
        const Global *output = find_namesake(producer, &boundary.outputs, input);
        if (output)
            take_locations(consumer, input, output);
        else
            take_free_locations(&boundary, consumer, input, &next);
    }
}
