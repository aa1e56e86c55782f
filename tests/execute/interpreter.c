// Runs one invocation of a compute shader by walking its IR, and prints the second word of its
// storage buffer. It knows what tests/random_programs.py writes, and is far quicker than a driver.
// What is undefined starts as zero. usage: interpreter NAME < SOURCE

#include "api/session.h"
#include "ir/evaluate.h"
#include "ir/print.h"
#include "pass/rewrite.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LONGEST_PATH = 8,
    LONGEST_SOURCE = 1 << 20
};

// A variable holds a constant, which a store replaces whole.
typedef struct Place {
    Value *root;
    uint32_t length;
    uint32_t path[LONGEST_PATH];
} Place;

typedef struct Cell {
    Value value;
    Place place;
} Cell;

typedef struct Frame {
    Module *module;
    Value *globals;
    const Function *function;
    Cell *cells;
} Frame;

static Cell cell_of(const Frame *frame, Value value) {
    if (value_kind(value) == VALUE_INSTRUCTION)
        return frame->cells[value];
    if (value_kind(value) == VALUE_GLOBAL)
        return (Cell){.place.root = &frame->globals[value_index(value)]};
    return (Cell){.value = value};
}

static int64_t number_of(const Frame *frame, Value value) {
    return integer_of(frame->module, cell_of(frame, value).value);
}

static Value read_place(Module *module, const Place *place) {
    Value value = *place->root;
    for (uint32_t i = 0; i < place->length; i++)
        value = constant_part(module, value, place->path[i]);
    return value;
}

static Value with_part(Module *module, Value whole, const uint32_t *path, uint32_t length,
                       Value part) {
    if (length == 0)
        return part;
    const Type *type = constant_at(module, whole)->type;
    Value *parts = NEW_ARRAY(module->arena, Value, part_count(type));
    for (uint32_t i = 0; i < part_count(type); i++)
        parts[i] = constant_part(module, whole, i);
    parts[*path] = with_part(module, parts[*path], path + 1, length - 1, part);
    return constant_composite(module, type, parts, part_count(type));
}

static Value call(const Frame *caller, const Value *operands);

static Cell operate(Frame *frame, Value index) {
    Module *module = frame->module;
    const Instruction *instruction = &frame->function->code.items[index];
    const Value *operands = operands_of(frame->function, instruction);
    Cell first = instruction->count ? cell_of(frame, operands[0]) : (Cell){0};
    Value values[LONGEST_PATH] = {0};
    for (uint32_t i = 0; i < instruction->count && i < LONGEST_PATH; i++)
        values[i] = cell_of(frame, operands[i]).value;
    switch (instruction->op) {
    case OP_NOP:
    case OP_COPY:
        return first;
    case OP_VARIABLE:
        return (Cell){constant_zero(module, instruction->type),
                      {.root = &frame->cells[index].value}};
    case OP_MEMBER:
    case OP_ELEMENT:
        first.place.path[first.place.length++] =
            values[1] ? (uint32_t)integer_of(module, values[1]) : instruction->immediate;
        return first;
    case OP_INDEX:
        return (Cell){
            .value = constant_part(module, values[0], (uint32_t)integer_of(module, values[1]))};
    case OP_LOAD:
        return (Cell){.value = read_place(module, &first.place)};
    case OP_STORE:
        *first.place.root =
            with_part(module, *first.place.root, first.place.path, first.place.length, values[1]);
        return first;
    case OP_CALL:
        return (Cell){.value = call(frame, operands)};
    default:
        if (!OPS[instruction->op].evaluator) {
            fprintf(stderr, "cannot interpret %s\n", op_name(instruction->op));
            exit(EXIT_FAILURE);
        }
        return (Cell){.value = evaluate(module, instruction->op, instruction->type,
                                        instruction->immediate, values, instruction->count)};
    }
}

// Control flow

static bool opens(Op op) {
    return op == OP_IF || op == OP_LOOP || op == OP_SWITCH;
}

// The next ELSE, CONTINUING, CASE or END of the construct that `from` is directly in.
static Value next_section(const Function *function, Value from) {
    for (uint32_t depth = 0;;) {
        Op op = function->code.items[++from].op;
        if (depth == 0 && (op == OP_ELSE || op == OP_CONTINUING || op == OP_CASE || op == OP_END))
            return from;
        depth += opens(op);
        depth -= op == OP_END;
    }
}

static Value end_of(const Function *function, Value from) {
    do
        from = next_section(function, from);
    while (function->code.items[from].op != OP_END);
    return from;
}

// What opens the construct that `from` is directly in.
static Value opener_of(const Function *function, Value from) {
    for (uint32_t depth = 0;;) {
        Op op = function->code.items[--from].op;
        if (depth == 0 && opens(op))
            return from;
        depth += op == OP_END;
        depth -= opens(op);
    }
}

static Value chosen_case(const Frame *frame, Value opener) {
    const Function *function = frame->function;
    int64_t selector = number_of(frame, function->code.items[opener].operands[0]);
    Value chosen = end_of(function, opener);
    for (Value at = opener; function->code.items[at = next_section(function, at)].op == OP_CASE;) {
        const Instruction *labels = &function->code.items[at];
        chosen = labels->immediate ? at : chosen;
        for (uint32_t i = 0; i < labels->count; i++) {
            if (number_of(frame, operands_of(function, labels)[i]) == selector)
                return at;
        }
    }
    return chosen;
}

// Returns the instruction after which to go on.
static Value follow(Frame *frame, Value at) {
    const Function *function = frame->function;
    const Instruction *instruction = &function->code.items[at];
    Op op = instruction->op;
    if (op == OP_IF)
        return number_of(frame, instruction->operands[0]) ? at : next_section(function, at);
    if (op == OP_SWITCH)
        return chosen_case(frame, at);
    if (op == OP_ELSE || op == OP_END) {
        Value opener = opener_of(function, at);
        Value end = op == OP_END ? at : end_of(function, at);
        if (instruction->count)
            frame->cells[end] = cell_of(frame, instruction->operands[0]);
        return function->code.items[opener].op == OP_LOOP ? opener : end;
    }
    if (op != OP_BREAK && op != OP_CONTINUE &&
        (op != OP_BREAK_UNLESS || number_of(frame, instruction->operands[0])))
        return at;
    Op outer;
    do
        outer = function->code.items[at = opener_of(function, at)].op;
    while (outer == OP_IF || (outer == OP_SWITCH && op == OP_CONTINUE));
    return op == OP_CONTINUE ? next_section(function, at) : end_of(function, at);
}

static Value call(const Frame *caller, const Value *operands) {
    Frame frame = *caller;
    const Function *function = frame.function = function_at(frame.module, operands[0]);
    frame.cells = NEW_ARRAY(frame.module->arena, Cell, function->code.count);
    for (Value at = 1; at <= function->parameter_count; at++) {
        frame.cells[at] = cell_of(caller, operands[at]);
        if (function->code.items[at].op == OP_COPY_PARAMETER)
            frame.cells[at].place = (Place){.root = &frame.cells[at].value};
    }
    for (Value at = function->parameter_count + 1; at < function->code.count; at++) {
        const Instruction *instruction = &function->code.items[at];
        if (instruction->op == OP_RETURN)
            return instruction->count ? cell_of(&frame, instruction->operands[0]).value : 0;
        if (OPS[instruction->op].properties & (CONTROL | EXITS))
            at = follow(&frame, at);
        else
            frame.cells[at] = operate(&frame, at);
    }
    return 0;
}

static void run_module(Module *module) {
    Frame frame = {module, NEW_ARRAY(module->arena, Value, module->globals.count),
                   .cells = NEW(module->arena, Cell)};
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        frame.globals[i] =
            global->initializer ? global->initializer : constant_zero(module, global->type);
    }
    call(&frame, &module->entry_points.items[0].function);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        uint32_t is_wrapped = global->space == SPACE_STORAGE && global->type->length == 1;
        Place hash = {&frame.globals[i], 1 + is_wrapped, {!is_wrapped, 1}};
        if (global->space == SPACE_STORAGE)
            printf("%lld\n", (long long)integer_of(module, read_place(module, &hash)));
    }
}

int main(int argc, char **argv) {
    static char source[LONGEST_SOURCE];
    swz_options options = {.file_name = argc > 1 ? argv[1] : NULL, .flags = SWZ_VERIFY};
    swz_module *module = NULL;
    swz_result *result =
        swz_check(NULL, source, fread(source, 1, sizeof source, stdin), &options, &module);
    fputs(result->log, stderr);
    swz_result_free(result);
    if (!module)
        return EXIT_FAILURE;
    Arena arena = arena_create(system_allocator());
    run_module(copy_module(&arena, &module->ir));
    arena_destroy(&arena);
    swz_module_free(module);
    return EXIT_SUCCESS;
}
