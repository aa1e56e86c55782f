// Names in the output. Each is the author's own, unless the target forbids it or it is taken.

#include "back/text/internal.h"
#include "base/scan.h"

enum {
    LONGEST_NAME = 240
};

typedef enum NameState {
    NAME_UNSEEN,
    NAME_FREE,
    NAME_TAKEN,
    NAME_ONLY_FOR_MEMBERS,
    NAME_FORBIDDEN
} NameState;

typedef struct NameUse {
    Value owner;      // a global or a function, which a local may hide if it is not used there
    uint32_t mark;    // of the struct whose member has it
    Value counted_in; // the function in which `suffix` was reached
    uint32_t suffix;  // the last number that was put after it
    uint8_t state;
    bool is_for_variables; // nothing outside a function may have it
    bool is_kept[2];       // outside functions; for members
} NameUse;

typedef struct LocalName {
    Name name;
    Value hidden;
    uint32_t next_short; // the number from which the next local's short name is sought
} LocalName;

typedef struct Namer {
    VECTOR(NameUse) uses;
    VECTOR(LocalName) locals;
    uint32_t mark;
    uint32_t next_short;
    Text scratch;
    bool keeps_names;
} Namer;

Namer *namer_create(const Printer *printer) {
    Namer *namer = NEW(printer->arena, Namer);
    namer->scratch = text_create(printer->arena);
    VECTOR_RESERVE(printer->arena, &namer->uses, printer->module->names.entries.count + 32);
    return namer;
}

// Legal names

static void look_up_reserved(const WordSet *set, const NameEntry *entry, NameUse *use) {
    uint32_t hash = name_hash(entry->text, entry->length);
    uint32_t slot = perfect_hash_slot(hash, set->displacements, set->bucket_count, set->slot_count);
    use->state = NAME_FREE;
    if (strcmp(set->spellings + set->slots[slot], entry->text) != 0)
        return;
    if (set->slots[slot] > set->last_for_locals)
        use->is_for_variables = true;
    else
        use->state =
            set->slots[slot] > set->last_for_members ? NAME_ONLY_FOR_MEMBERS : NAME_FORBIDDEN;
}

// The pointer lasts until the next call.
static NameUse *use_of_name(Printer *printer, Name name) {
    Namer *namer = printer->namer;
    if (name >= namer->uses.count) {
        uint32_t more = name + 1 - namer->uses.count;
        VECTOR_RESERVE(printer->arena, &namer->uses, more);
        memset(namer->uses.items + namer->uses.count, 0, more * sizeof(NameUse));
        namer->uses.count += more;
    }
    NameUse *use = &namer->uses.items[name];
    if (use->state == NAME_UNSEEN) {
        const NameEntry *entry = name_entry(&printer->module->names, name);
        look_up_reserved(printer->syntax->reserved, entry, use);
    }
    return use;
}

bool keep_name(Printer *printer, Name name, bool is_member) {
    NameUse *use = use_of_name(printer, name);
    bool is_sure = use->is_kept[is_member] || use->state <= NAME_TAKEN;
    use->is_kept[is_member] = printer->namer->keeps_names = true;
    return is_sure;
}

static bool has_reserved_prefix(const Printer *printer, const char *name) {
    for (const char *prefix = printer->syntax->reserved_prefixes; prefix && *prefix;) {
        size_t same = 0;
        while (prefix[same] == name[same])
            same++;
        if (prefix[same] == ' ')
            return true;
        prefix = strchr(prefix, ' ') + 1;
    }
    return false;
}

// A port names a resource by its path, as 'lights.map[1]'.
static bool parts_words(const Text *before, const char *rest) {
    return (*rest == '.' || *rest == '[') && rest[1] != '_' && before->bytes.count &&
           VECTOR_LAST(&before->bytes) != '_';
}

// Some target reserves each of: two underscores, one before a capital, one alone, and all but
// ASCII.
static Name legal_name(Printer *printer, const char *wanted) {
    Text *text = &printer->namer->scratch;
    text->bytes.count = 0;
    while (wanted[0] == '_' && !(wanted[1] >= 'a' && wanted[1] <= 'z') && !is_digit(wanted[1]))
        wanted++;
    if (!*wanted || has_reserved_prefix(printer, wanted))
        text_append(text, *wanted ? "x_" : "unnamed");
    while (*wanted && text->bytes.count < LONGEST_NAME) {
        uint32_t length = 0;
        while (is_name_byte(wanted[length]) && length < LONGEST_NAME &&
               (wanted[length] != '_' || wanted[length + 1] != '_'))
            length++;
        text_append_bytes(text, wanted, length);
        if (length == 0) {
            length = max_u32(utf8_length(wanted), 1);
            if (length > 1 && printer->traits & SYNTAX_LIKE_WGSL)
                text_append_bytes(text, wanted, length);
            else if (length > 1)
                text_format(text, "u%04X", utf8_code_point(wanted));
            else if (parts_words(text, wanted))
                text_append(text, "_");
        }
        wanted += length;
    }
    return intern(&printer->module->names, text->bytes.items, text->bytes.count);
}

// The name with "_1", "_2" and so on after it, or just "_" for number 0.
static Name with_suffix(Printer *printer, Name base, uint32_t number) {
    Text outer = printer->out;
    const NameEntry *entry = name_entry(&printer->module->names, base);
    printer->out = printer->namer->scratch;
    printer->out.bytes.count = 0;
    put_bytes(printer, entry->text, entry->length - (entry->text[entry->length - 1] == '_'));
    put(printer, "_");
    if (number)
        put_number(printer, number);
    Text text = printer->namer->scratch = printer->out;
    printer->out = outer;
    return intern(&printer->module->names, text.bytes.items, text.bytes.count);
}

// Globals and locals

static bool can_hide(const Printer *printer, Value owner) {
    const Planner *planner = printer->planner;
    const Value *users =
        value_kind(owner) == VALUE_GLOBAL ? planner->global_users : planner->function_users;
    return owner && owner != planner->function && users[value_index(owner)] != planner->function;
}

static Name find_free_name(Printer *printer, const char *wanted, bool is_local, bool is_variable) {
    if (printer->namer->keeps_names && !is_local) {
        Name exact = intern_string(&printer->module->names, wanted);
        const NameUse *use = use_of_name(printer, exact);
        if (use->is_kept[false] && use->state != NAME_TAKEN)
            return exact;
    }
    Name base = legal_name(printer, wanted);
    const NameUse *plain = use_of_name(printer, base);
    bool is_barred = plain->state > NAME_TAKEN || (plain->is_for_variables && !is_variable);
    Name name = is_barred ? with_suffix(printer, base, 0) : base;
    for (;;) {
        const NameUse *use = use_of_name(printer, name);
        if ((use->state == NAME_FREE && !use->is_kept[false]) ||
            (is_local && can_hide(printer, use->owner)))
            return name;
        NameUse *counter = use_of_name(printer, base);
        // A few numbers that are free again are worth a search, and many are not.
        if (counter->counted_in != printer->planner->function ||
            (name == base && counter->suffix < 8))
            counter->suffix = 0;
        counter->counted_in = printer->planner->function;
        name = with_suffix(printer, base, ++counter->suffix);
    }
}

static Name find_short_name(Printer *printer, uint32_t *number, bool is_capital) {
    for (;;) {
        Name name = next_short_name(printer, number, is_capital);
        const NameUse *use = use_of_name(printer, name);
        if (use->state == NAME_FREE && !use->is_for_variables && !use->is_kept[false])
            return name;
    }
}

static bool is_shortened(Printer *printer, const char *wanted) {
    return printer->short_names &&
           !use_of_name(printer, intern_string(&printer->module->names, wanted))->is_kept[false];
}

static const char *claim_owned_name(Printer *printer, const char *wanted, Value owner,
                                    bool is_inner) {
    bool is_passed = printer->passed_globals && value_kind(owner) == VALUE_GLOBAL;
    Name name = is_inner && is_shortened(printer, wanted)
                    ? find_short_name(printer, &printer->namer->next_short, true)
                    : find_free_name(printer, wanted, false, is_passed);
    NameUse *use = use_of_name(printer, name);
    use->state = NAME_TAKEN;
    use->owner = owner;
    return name_text(&printer->module->names, name);
}

const char *claim_name(Printer *printer, const char *wanted) {
    return claim_owned_name(printer, wanted, 0, false);
}

const char *claim_inner_name(Printer *printer, const char *wanted) {
    return claim_owned_name(printer, wanted, 0, true);
}

const char *claim_local_name(Printer *printer, const char *wanted) {
    Namer *namer = printer->namer;
    uint32_t number = namer->locals.count ? VECTOR_LAST(&namer->locals).next_short : 0;
    Name name = printer->short_names ? find_short_name(printer, &number, false)
                                     : find_free_name(printer, wanted, true, true);
    NameUse *use = use_of_name(printer, name);
    VECTOR_PUSH(printer->arena, &namer->locals, (LocalName){name, use->owner, number});
    use->state = NAME_TAKEN;
    use->owner = 0;
    return name_text(&printer->module->names, name);
}

uint32_t scope_mark(const Printer *printer) {
    return printer->namer->locals.count;
}

void close_scope(Printer *printer, uint32_t mark) {
    Namer *namer = printer->namer;
    while (namer->locals.count > mark) {
        LocalName local = namer->locals.items[--namer->locals.count];
        NameUse *use = &namer->uses.items[local.name];
        use->owner = local.hidden;
        use->state = local.hidden ? NAME_TAKEN : NAME_FREE;
    }
}

static void name_function(Printer *printer, Value function, Name name, bool is_inner) {
    const char **slot = &printer->function_names[value_index(function)];
    if (!*slot)
        *slot =
            claim_owned_name(printer, name_text(&printer->module->names, name), function, is_inner);
}

static void name_global(Printer *printer, uint32_t index) {
    const Names *names = &printer->module->names;
    const Global *global = printer->module->globals.items[index];
    GlobalText *text = &printer->globals[index];
    Value value = make_value(VALUE_GLOBAL, index);
    if (!text->is_live || text->name)
        return;
    const Type *type = without_arrays(global->type);
    if (text->has_bare_members) {
        const char **members = member_names(printer, type);
        for (uint32_t i = 0; i < type->length; i++)
            members[i] =
                claim_owned_name(printer, name_text(names, member_of(type, i)->name), value, false);
        text->name = type->structure->is_wrapper ? members[0] : "";
    } else if (global->name || type->kind != TYPE_STRUCT || !type->structure->name) {
        text->name =
            claim_owned_name(printer, name_text(names, global->name), value, is_own_global(global));
    } else {
        // A block without a name of its own gets its type's, as a variable would be spelt.
        const NameEntry *entry = name_entry(names, type->structure->name);
        char *wanted = arena_string(printer->arena, entry->text, entry->length);
        for (char *letter = wanted; *letter >= 'A' && *letter <= 'Z'; letter++)
            *letter |= 0x20;
        text->name = claim_owned_name(printer, wanted, value, false);
    }
}

void name_declarations(Printer *printer) {
    const Module *module = printer->module;
    for (uint32_t i = 0; i < module->entry_points.count; i++)
        name_function(printer, module->entry_points.items[i].function,
                      module->entry_points.items[i].name, false);
    for (uint32_t i = 0; i < module->globals.count; i++)
        name_global(printer, i);
    for (uint32_t i = 0; i < printer->functions.count; i++)
        name_function(printer, printer->functions.items[i],
                      function_at(module, printer->functions.items[i])->name, true);
}

// Members

static void name_members_briefly(Printer *printer, const Type *type, const char **names) {
    for (uint32_t i = 0, number = 0; i < type->length;) {
        Name name = next_short_name(printer, &number, false);
        if (use_of_name(printer, name)->state <= NAME_TAKEN)
            names[i++] = name_text(&printer->module->names, name);
    }
}

void name_members(Printer *printer, const Type *type, const char **names, const char **avoided) {
    static const char ordinals[][8] = {"first", "second", "third", "fourth", "other"};
    Names *table = &printer->module->names;
    if (has_short_names(printer, type)) {
        name_members_briefly(printer, type, names);
        return;
    }
    uint32_t mark = ++printer->namer->mark;
    for (uint32_t i = 0; i < type->length; i++) {
        if (avoided[i])
            use_of_name(printer, intern_string(table, avoided[i]))->mark = mark;
    }
    for (uint32_t i = 0; i < type->length; i++) {
        Name wanted = member_of(type, i)->name;
        if (printer->namer->keeps_names && use_of_name(printer, wanted)->is_kept[true]) {
            use_of_name(printer, wanted)->mark = mark;
            names[i] = name_text(table, wanted);
            continue;
        }
        Name base = legal_name(printer, wanted ? name_text(table, wanted)
                                               : ordinals[min_u32(i, COUNT_OF(ordinals) - 1)]);
        Name name = base;
        for (uint32_t suffix = 0;; suffix = suffix ? suffix + 1 : max_u32(i, 1)) {
            NameUse *use = use_of_name(printer, name);
            if (use->state != NAME_FORBIDDEN && use->mark != mark && !use->is_kept[true]) {
                use->mark = mark;
                break;
            }
            name = with_suffix(printer, base, suffix);
        }
        names[i] = name_text(table, name);
    }
}

// Values that the source did not name

static const char *name_of_place(Printer *printer, Value place) {
    const Names *names = &printer->module->names;
    while (value_kind(place) == VALUE_INSTRUCTION) {
        const Instruction *part = printed_instruction(printer, place);
        if (part->count == 0)
            return part->immediate ? name_text(names, part->immediate) : "value";
        if (part->op == OP_DEREFERENCE)
            return "value";
        place = part->operands[0];
        if (part->op == OP_MEMBER)
            return name_text(names, member_of(printed_type(printer, place), part->immediate)->name);
    }
    return name_text(names, global_at(printer->module, place)->name);
}

const char *invent_name(Printer *printer, Value value) {
    static const struct {
        uint16_t op;
        char name[12];
    } nouns[] = {
        {OP_ADD, "sum"},         {OP_SUBTRACT, "difference"}, {OP_MULTIPLY, "product"},
        {OP_SCALE, "product"},   {OP_DIVIDE, "quotient"},     {OP_MATRIX_MULTIPLY, "product"},
        {OP_SAMPLE, "texel"},    {OP_FETCH, "texel"},         {OP_IMAGE_LOAD, "texel"},
        {OP_IMAGE_SIZE, "size"}, {OP_CALL, "result"},         {OP_END, "choice"},
        {OP_SELECT, "choice"},   {OP_CONVERT, "converted"},   {OP_MIN, "limited"},
        {OP_CLAMP, "limited"},   {OP_ARRAY_LENGTH, "count"},  {OP_VARIABLE, "temporary"},
    };
    const Instruction *instruction = printed_instruction(printer, value);
    if (instruction->op == OP_LOAD)
        return name_of_place(printer, instruction->operands[0]);
    if (instruction->type == BOOL_TYPE && instruction->op != OP_VARIABLE)
        return "condition";
    for (uint32_t i = 0; i < COUNT_OF(nouns); i++) {
        if (nouns[i].op == instruction->op)
            return nouns[i].name;
    }
    return "value";
}
