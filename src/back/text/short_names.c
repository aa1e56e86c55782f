// Which names a minified text may shorten, and to what. Those outside functions start with a
// capital and the others don't, so that neither kind, nor a helper's parameter, hides the other.

#include "back/text/internal.h"

typedef struct ShortNames {
    bool *is_of_interface; // by the id of a type
    uint32_t type_count;
    Map kept_names;
} ShortNames;

static void keep_from_shortening(Printer *printer, Name name) {
    Map *kept = &printer->short_names->kept_names;
    if (!map_get(kept, name))
        map_add(printer->arena, kept, name, 1);
}

static void note_interface_type(Printer *printer, U32Vector *unvisited, const Type *type) {
    while (type->kind == TYPE_ARRAY || type->kind == TYPE_POINTER || type->kind == TYPE_BUFFER)
        type = type->element;
    if (type->kind != TYPE_STRUCT || printer->short_names->is_of_interface[type->id])
        return;
    printer->short_names->is_of_interface[type->id] = true;
    VECTOR_PUSH(printer->arena, unvisited, type->id - FIRST_MODULE_TYPE);
}

static void survey_interface_types(Printer *printer) {
    const Module *module = printer->module;
    U32Vector unvisited = {0};
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (!is_own_global(module->globals.items[i]))
            note_interface_type(printer, &unvisited, module->globals.items[i]->type);
    }
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const Function *function = function_at(module, module->entry_points.items[i].function);
        note_interface_type(printer, &unvisited, function->result);
        for (Value parameter = 1; parameter <= function->parameter_count; parameter++)
            note_interface_type(printer, &unvisited, function->code.items[parameter].type);
    }
    while (unvisited.count) {
        const Type *type = module->types.items[unvisited.items[--unvisited.count]];
        keep_from_shortening(printer, type->structure->name);
        for (uint32_t i = 0; i < type->length; i++) {
            note_interface_type(printer, &unvisited, member_of(type, i)->type);
            if (is_block(type)) // whose members may stand alone
                keep_from_shortening(printer, member_of(type, i)->name);
        }
    }
}

void survey_short_names(Printer *printer) {
    const Module *module = printer->module;
    ShortNames *names = printer->short_names = NEW(printer->arena, ShortNames);
    names->type_count = FIRST_MODULE_TYPE + module->types.count;
    names->is_of_interface = NEW_ARRAY(printer->arena, bool, names->type_count);
    survey_interface_types(printer);
    for (uint32_t i = 0; i < module->globals.count; i++) {
        if (!is_own_global(module->globals.items[i]))
            keep_from_shortening(printer, module->globals.items[i]->name);
    }
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        keep_from_shortening(printer, module->entry_points.items[i].name);
    for (uint32_t i = 0; i < module->overrides.count; i++)
        keep_from_shortening(printer, module->overrides.items[i].name);
    for (uint32_t i = 0; i < module->named_constants.count; i++) {
        if (is_specialized(module, module->named_constants.items[i].value))
            keep_from_shortening(printer, module->named_constants.items[i].name);
    }
}

// A member that the source did not declare may be one that the target's own functions give.
bool has_short_names(const Printer *printer, const Type *structure) {
    const ShortNames *names = printer->short_names;
    return names && structure->id < names->type_count && !names->is_of_interface[structure->id] &&
           structure->length && member_of(structure, 0)->position;
}

Name next_short_name(Printer *printer, uint32_t *number, bool is_capital) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    enum {
        LETTER_COUNT = 26,
        BYTE_COUNT = sizeof letters - 1
    };
    for (;;) {
        char text[8] = {letters[*number % LETTER_COUNT + (is_capital ? LETTER_COUNT : 0)]};
        uint32_t length = 1;
        for (uint32_t rest = (*number)++ / LETTER_COUNT; rest; rest = (rest - 1) / BYTE_COUNT)
            text[length++] = letters[(rest - 1) % BYTE_COUNT];
        Name name = intern(&printer->module->names, text, length);
        if (!map_get(&printer->short_names->kept_names, name))
            return name;
    }
}
