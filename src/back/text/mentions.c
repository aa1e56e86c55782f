// The names of constants. Constants are interned and folded, so one that the author named can't be
// told from an equal literal, except by the name standing close by in the source. Should both stand
// there, both get the name, and still have the right value.

#include "back/text/internal.h"

#include <stdlib.h>

enum {
    FURTHEST_MENTION = 160, // in bytes
    MOST_MENTIONS_A_SIDE = 6
};

static int compare_mentions(const void *a, const void *b) {
    const Mention *first = a;
    const Mention *second = b;
    if (first->position != second->position)
        return first->position < second->position ? -1 : 1;
    return (first->value > second->value) - (first->value < second->value);
}

void sort_mentions(Module *module) {
    if (module->mentions.count)
        qsort(module->mentions.items, module->mentions.count, sizeof(Mention), compare_mentions);
}

// Whether two positions are in one line of one statement.
static bool stand_together(const Sources *sources, Position a, Position b) {
    Position from = min_u32(a, b);
    Position to = max_u32(a, b);
    if (to - from > FURTHEST_MENTION)
        return false;
    const SourceFile *file = source_file_at(sources, from);
    if (to - file->start > file->size)
        return false;
    for (const char *at = file->text + (from - file->start); from < to; from++, at++) {
        if (*at == '\n' || *at == '\r' || *at == ';' || *at == '{' || *at == '}')
            return false;
    }
    return true;
}

// A mention may be of another scalar than its use, which converted it.
static bool stands_for(const Module *module, Value mentioned, Value value) {
    const Type *from = constant_at(module, mentioned)->type;
    const Type *to = constant_at(module, value)->type;
    if (mentioned == value || from == to || from->kind != to->kind)
        return mentioned == value;
    if (!is_numeric(to))
        return to->kind == TYPE_ARRAY && from->length == to->length;
    if (with_scalar(from, to->scalar) != to || from->scalar == SCALAR_BOOL ||
        to->scalar == SCALAR_BOOL)
        return false;
    uint64_t given[16];
    uint64_t used[16];
    constant_components(module, mentioned, given);
    constant_components(module, value, used);
    for (uint32_t i = 0; i < component_count(to); i++) {
        double number = number_from_bits(from->scalar, given[i]);
        if (is_float(to->scalar) ? bits_from_number(to->scalar, number) != used[i]
                                 : number_from_bits(to->scalar, used[i]) != number)
            return false;
    }
    return true;
}

// Finds the mentions that stand together with the position. All of a table's numbers have one.
static void find_nearby_mentions(Printer *printer) {
    const Module *module = printer->module;
    const Mention *mentions = module->mentions.items;
    Position position = printer->position;
    uint32_t after = 0;
    for (uint32_t end = module->mentions.count; after < end;) {
        uint32_t middle = after + (end - after) / 2;
        if (mentions[middle].position < position)
            after = middle + 1;
        else
            end = middle;
    }
    NearbyMentions nearby = {position, after, 0, 0};
    while (nearby.following < MOST_MENTIONS_A_SIDE &&
           after + nearby.following < module->mentions.count &&
           stand_together(&module->sources, mentions[after + nearby.following].position, position))
        nearby.following++;
    while (
        nearby.preceding < min_u32(MOST_MENTIONS_A_SIDE, after) &&
        stand_together(&module->sources, mentions[after - 1 - nearby.preceding].position, position))
        nearby.preceding++;
    printer->nearby = nearby;
}

Name mentioned_name(Printer *printer, Value constant) {
    const Module *module = printer->module;
    const NearbyMentions *nearby = &printer->nearby;
    if (!printer->position)
        return 0;
    if (nearby->position != printer->position)
        find_nearby_mentions(printer);
    // Outwards, by turns after and before.
    for (uint32_t turn = 0; turn < 2 * max_u32(nearby->following, nearby->preceding); turn++) {
        if (turn / 2 >= (turn % 2 ? nearby->preceding : nearby->following))
            continue;
        const Mention *mention =
            &module->mentions
                 .items[turn % 2 ? nearby->next - 1 - turn / 2 : nearby->next + turn / 2];
        if (stands_for(module, mention->value, constant))
            return mention->name;
    }
    return 0;
}
