// The printer's life, and the parts of its output.

#include "back/text/internal.h"
#include "ir/verify.h"
#include "pass/rewrite.h"

enum {
    INDENT_WIDTH = 4,
    DEEPEST_PRINTED_INDENT = 32
};

Printer *printer_create(Module *module, const Syntax *syntax, const TextOptions *options,
                        void *state) {
    Arena *arena = module->arena;
    const char *fault = options->verifies ? verify_module(module, arena) : NULL;
    if (fault)
        report_fatal(options->diagnostics, NOWHERE, CODE_INTERNAL,
                     "swizzle made faulty code for %s: %s", syntax->name, fault);
    Printer *printer = NEW(arena, Printer);
    printer->module = module;
    printer->arena = arena;
    printer->syntax = syntax;
    printer->options = options;
    printer->title = syntax->name;
    printer->state = state;
    printer->traits = syntax->traits;
    printer->out = text_create(arena);
    for (uint32_t part = 0; part < PART_COUNT; part++)
        printer->parts[part] = text_create(arena);
    printer->functions = functions_in_call_order(module);
    printer->function_names = NEW_ARRAY(arena, const char *, module->functions.count);
    printer->globals = NEW_ARRAY(arena, GlobalText, module->globals.count);
    const bool *is_live = syntax->traits & SYNTAX_PASSES_GLOBALS ? NULL : find_live_globals(module);
    for (uint32_t i = 0; is_live && i < module->globals.count; i++)
        printer->globals[i].is_live = is_live[i];
    hide_lowered_interface(printer);
    if (options->minifies) {
        module->mentions.count = 0;
        survey_short_names(printer);
    }
    printer->namer = namer_create(printer);
    printer->planner = planner_create(printer);
    printer->definitions = definitions_create(printer);
    index_phrases(printer);
    return printer;
}

static void fill_output_map(Printer *printer, OutputMap *map) {
    const Module *module = printer->module;
    *map = output_map_create(printer->arena, module);
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        map->entry_points[i] =
            printer->function_names[value_index(module->entry_points.items[i].function)];
    map->blocks = NEW_ARRAY(printer->arena, const char *, module->globals.count);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        map->globals[i] = printer->globals[i].name;
        map->blocks[i] = printer->globals[i].block_name;
    }
    map_definitions(printer, map);
}

Text printer_finish(Printer *printer) {
    size_t size = 0;
    for (uint32_t part = 0; part < PART_COUNT; part++)
        size += printer->parts[part].bytes.count + 1;
    Text whole = text_create(printer->arena);
    VECTOR_RESERVE(printer->arena, &whole.bytes, size + 1);
    for (uint32_t part = 0; part < PART_COUNT; part++) {
        const Text *text = &printer->parts[part];
        if (text->bytes.count == 0)
            continue;
        if (whole.bytes.count)
            text_append(&whole, "\n");
        text_append_bytes(&whole, text->bytes.items, text->bytes.count);
    }
    if (printer->options->map)
        fill_output_map(printer, printer->options->map);
    return whole;
}

Interruption begin_part(Printer *printer) {
    Interruption interruption = {printer->out, printer->indent};
    if (printer->spare_texts.count) {
        printer->out = printer->spare_texts.items[--printer->spare_texts.count];
    } else {
        printer->out = text_create(printer->arena);
        VECTOR_RESERVE(printer->arena, &printer->out.bytes, 1024);
    }
    printer->indent = 0;
    return interruption;
}

// Blank lines set off what takes several lines.
void end_part(Printer *printer, Interruption interruption, OutputPart part) {
    Text *whole = &printer->parts[part];
    const char *bytes = printer->out.bytes.items;
    uint32_t size = printer->out.bytes.count;
    if (size) {
        bool is_long = part != PART_PREAMBLE && memchr(bytes, '\n', size - 1);
        if (whole->bytes.count && (is_long || printer->long_parts >> part & 1))
            text_append(whole, "\n");
        printer->long_parts = (printer->long_parts & ~BIT(part)) | (uint32_t)is_long << part;
        append_lines(whole, bytes, size);
    }
    printer->out.bytes.count = 0;
    VECTOR_PUSH(printer->arena, &printer->spare_texts, printer->out);
    printer->out = interruption.out;
    printer->indent = interruption.indent;
}

void put_number(Printer *printer, uint64_t number) {
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    put_bytes(printer, digits + start, sizeof digits - start);
}

void put_numbered(Printer *printer, const char *before, uint64_t number, const char *after) {
    put(printer, before);
    put_number(printer, number);
    put(printer, after);
}

void put_indent(Printer *printer) {
    size_t levels = min_u32(printer->indent, DEEPEST_PRINTED_INDENT);
    text_append_repeated(&printer->out, ' ', levels * INDENT_WIDTH);
}

void put_line_break(Printer *printer) {
    put(printer, "\n");
    put_indent(printer);
}

void refuse_long_vectors(const Module *module, Diagnostics *diagnostics, const char *target) {
    if (module->first_long_vector)
        refuse_in_target(diagnostics, module->first_long_vector, target,
                         "long or cooperative vectors");
}

_Noreturn void refuse_feature(Printer *printer, const char *feature, ...) {
    Text text = text_create(printer->arena);
    va_list arguments;
    va_start(arguments, feature);
    text_format_list(&text, feature, arguments);
    va_end(arguments);
    refuse_in_target(printer->options->diagnostics, printer->position, printer->title,
                     text_string(&text));
}
