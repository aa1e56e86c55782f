// Writes the functions that entry points reach.

#include "back/spirv/writer.h"

Id operand_id_slowly(Writer *writer, Value value) {
    if (value_kind(value) == VALUE_FUNCTION)
        return function_id(writer, value, NULL);
    Place *place = place_of(writer, value);
    return place->type->contains & CONTAINS_RESOURCE ? load_from(writer, place)
                                                     : pointer_to(writer, place);
}

void push_operands(Writer *writer, const Value *operands, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        Id id = operand_id(writer, operands[i]);
        push_word(writer, id);
    }
}

static const Place *argument_place(Writer *writer, const Value *arguments, uint32_t index) {
    if (!arguments)
        refuse(writer, CODE_UNSUPPORTED,
               "a function that is passed to another cannot have opaque parameters");
    const Place *place = place_of(writer, arguments[index]);
    if (is_heap_space(place->space))
        refuse(writer, CODE_UNSUPPORTED, "descriptors in a heap can only be passed one by one");
    return place;
}

static bool fits_instance(Writer *writer, const Instance *instance, const Value *arguments) {
    for (uint32_t i = 0; instance->arguments && i < instance->function->parameter_count; i++) {
        const Place *known = &instance->arguments[i];
        if (known->type && !is_same_path(writer, known, argument_place(writer, arguments, i)))
            return false;
    }
    return true;
}

Id function_id(Writer *writer, Value value, const Value *arguments) {
    enum {
        MOST_INSTANCES = 256
    };
    Instance **link = &writer->instances[value_index(value)];
    for (uint32_t count = 1; *link; link = &(*link)->next, count++) {
        if (fits_instance(writer, *link, arguments))
            return (*link)->id;
        if (count == MOST_INSTANCES)
            refuse(writer, CODE_LIMIT,
                   "a function is called with more than %d combinations of kinds of images and "
                   "paths of pointers",
                   MOST_INSTANCES);
    }
    const Function *function = function_at(writer->module, value);
    Instance *instance = NEW(writer->arena, Instance);
    *instance = (Instance){.function = function, .id = new_id(writer)};
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        if (function->code.items[i + 1].op != OP_PLACE_PARAMETER)
            continue;
        if (!instance->arguments)
            instance->arguments = NEW_ARRAY(writer->arena, Place, function->parameter_count);
        copy_path(writer, &instance->arguments[i], argument_place(writer, arguments, i));
    }
    *link = instance;
    VECTOR_PUSH(writer->arena, &writer->queue, instance);
    return instance->id;
}

static Id write_call(Writer *writer, const Instruction *call, const Value *operands) {
    Id callee = function_id(writer, operands[0], operands + 1);
    Id type = type_id(writer, call->type);
    uint32_t first = writer->scratch.count;
    push_word(writer, callee);
    for (uint32_t i = 1; i < call->count; i++) {
        if (is_place(writer->function, operands[i]))
            push_path(writer, place_of(writer, operands[i]));
        else
            push_operands(writer, &operands[i], 1);
    }
    Id result = emit_typed(writer, SpvOpFunctionCall, type, writer->scratch.items + first,
                           writer->scratch.count - first);
    writer->scratch.count = first;
    decorate_precision(writer, result, call->type, call->flags);
    return result;
}

// Returns the id of the first parameter. The others follow it.
static Id write_function_head(Writer *writer, const Instance *instance) {
    enum {
        MOST_PARAMETER_IDS = 255
    };
    const Function *function = instance->function;
    uint32_t first = writer->scratch.count;
    Id result = type_id(writer, function->result);
    writer->computed_scalars |= function->result->contains;
    push_word(writer, result);
    for (uint32_t i = 1; i <= function->parameter_count; i++) {
        const Instruction *parameter = &function->code.items[i];
        writer->computed_scalars |= parameter->type->contains;
        if (parameter->op == OP_PLACE_PARAMETER)
            push_path_types(writer, &instance->arguments[i - 1]);
        else
            push_word(writer, type_id(writer, parameter->type));
    }
    uint32_t count = writer->scratch.count - first - 1;
    if (count > MOST_PARAMETER_IDS)
        refuse(writer, CODE_LIMIT,
               "in SPIR-V, a function has at most %d parameters, and each index within a pointer "
               "counts",
               MOST_PARAMETER_IDS);
    Id type = emit_unique(writer, SpvOpTypeFunction, 0, writer->scratch.items + first, count + 1);
    uint32_t control = function->hints & HINT_FLATTEN ? SpvFunctionControlInlineMask
                       : function->hints              ? SpvFunctionControlDontInlineMask
                                                      : SpvFunctionControlNoneMask;
    emit_into(writer, SECTION_FUNCTIONS, SpvOpFunction,
              OPERANDS(result, instance->id, control, type));
    give_name(writer, instance->id, function->name);
    decorate_precision(writer, instance->id, function->result, function->result_flags);
    Id ids = writer->next_id;
    writer->next_id += count;
    for (uint32_t i = 0; i < count; i++)
        emit_into(writer, SECTION_FUNCTIONS, SpvOpFunctionParameter,
                  OPERANDS(writer->scratch.items[first + 1 + i], ids + i));
    writer->scratch.count = first;
    return ids;
}

static void write_signature(Writer *writer, const Instance *instance) {
    const Function *function = instance->function;
    Id next = write_function_head(writer, instance);
    for (uint32_t i = 1; i <= function->parameter_count; i++) {
        const Instruction *parameter = &function->code.items[i];
        Id id = next++;
        if (parameter->op == OP_PLACE_PARAMETER) {
            next = bind_path(&instance->arguments[i - 1], id);
            writer->places[i] = instance->arguments[i - 1];
            if (writer->places[i].id != id) // the place is not passed as one pointer
                continue;
        }
        decorate_precision(writer, id, parameter->type, parameter->flags);
        decorate_aliasing(writer, id, parameter->type, parameter->op == OP_PLACE_PARAMETER,
                          parameter->flags & FLAG_RESTRICT);
        if (parameter->op == OP_COPY_PARAMETER)
            store_into(writer, place_of(writer, i), id);
        else
            give_name(writer, id, parameter->immediate);
        if (parameter->op == OP_PARAMETER)
            writer->ids[i] = id;
    }
}

static void write_instruction(Writer *writer, Value index) {
    const Instruction *instruction = &writer->function->code.items[index];
    const Value *operands = operands_of(writer->function, instruction);
    Op op = instruction->op;
    writer->position = instruction->position;
    // The commonest precision needs no decoration.
    writer->flags = instruction->flags == PRECISION_HIGH ? 0 : instruction->flags;
    if (UNLIKELY(writer->options.has_debug_info) && writer->block && !(OPS[op].properties & PLACE))
        write_line(writer);
    if (writer->promotion && (op == OP_LOAD || op == OP_STORE) && access_promoted(writer, index))
        return;
    if (op == OP_LOAD) {
        writer->ids[index] = load_from(writer, place_of(writer, operands[0]));
    } else if (op == OP_STORE) {
        Place *place = place_of(writer, operands[0]);
        store_into(writer, place, operand_id(writer, operands[1]));
    } else if (OPS[op].properties & PLACE) {
        write_place(writer, index);
    } else if (OPS[op].properties & (CONTROL | EXITS)) {
        write_control(writer, index);
    } else if (op == OP_CALL) {
        writer->ids[index] = write_call(writer, instruction, operands);
    } else {
        writer->ids[index] = write_operation(writer, instruction, operands);
    }
}

void move_words(Writer *writer, Section section, uint32_t first, uint32_t end) {
    U32Vector *to = &writer->sections[SECTION_FUNCTIONS];
    if (first == end)
        return;
    VECTOR_RESERVE(writer->arena, to, end - first);
    memcpy(to->items + to->count, writer->sections[section].items + first,
           (end - first) * sizeof *to->items);
    to->count += end - first;
}

static void move_section(Writer *writer, Section section, uint32_t first) {
    move_words(writer, section, first, writer->sections[section].count);
    writer->sections[section].count = 0;
}

void write_default_return(Writer *writer) {
    const Type *result = writer->function->result;
    if (result == VOID_TYPE)
        emit(writer, SpvOpReturn, NULL, 0);
    else
        emit(writer, SpvOpReturnValue, &(Id){emit_value(writer, SpvOpUndef, result, NULL, 0)}, 1);
}

static void write_function(Writer *writer, const Instance *instance) {
    const Function *function = instance->function;
    writer->function = function;
    writer->function_id = instance->id;
    writer->position = function->position;
    writer->flags = 0;
    writer->line_file = 0;
    memset(writer->ids, 0, function->code.count * sizeof *writer->ids);
    Id entry = new_id(writer);
    writer->block = entry;
    if (writer->options.optimizes)
        choose_promoted(writer);
    write_signature(writer, instance);
    for (Value index = function->parameter_count + 1; index < function->code.count;) {
        write_instruction(writer, index++);
        if (!writer->block)
            index = section_end(function, index);
    }
    writer->flags = 0;
    if (writer->block)
        write_default_return(writer);
    emit(writer, SpvOpFunctionEnd, NULL, 0);

    emit_into(writer, SECTION_FUNCTIONS, SpvOpLabel, &entry, 1);
    move_section(writer, SECTION_VARIABLES, 0);
    move_section(writer, SECTION_BODY, writer->promotion ? write_body_with_phis(writer) : 0);
}

void write_queued_functions(Writer *writer) {
    uint32_t longest = 0;
    for (uint32_t i = 0; i < writer->module->functions.count; i++)
        longest = max_u32(longest, writer->module->functions.items[i]->code.count);
    writer->ids = arena_array(writer->arena, longest, sizeof *writer->ids);
    writer->places = arena_array(writer->arena, longest, sizeof *writer->places);
    // An instruction comes to about four words.
    VECTOR_RESERVE(writer->arena, &writer->sections[SECTION_BODY], (size_t)longest * 5);
    VECTOR_RESERVE(writer->arena, &writer->sections[SECTION_FUNCTIONS], (size_t)longest * 6);
    for (uint32_t i = 0; i < writer->queue.count; i++)
        write_function(writer, writer->queue.items[i]);
}
