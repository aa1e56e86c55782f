// SPIR-V as the text that spirv-as reads.

#include "spirv.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// An opcode, an enumerant, or an instruction of an extended set.
typedef struct GrammarEntry {
    uint32_t value;
    uint16_t name;     // in GRAMMAR_NAMES
    uint16_t operands; // in GRAMMAR_OPERANDS: kinds, up to KIND_END
} GrammarEntry;

#include "generated/grammar.inc"

enum {
    OPCODE_COLUMN = 15,
    LONGEST_NUMBER = 40
};

// What an id tells about the literals of other instructions.
typedef struct KnownId {
    const uint32_t *number_type; // the instruction that declares its type, or else itself
    uint8_t set;                 // the kind of an imported set's instructions, or 0
} KnownId;

typedef struct Disassembler {
    Growing *out;
    KnownId *ids;
    uint32_t bound;
    const uint32_t *instruction;
    const uint32_t *at; // its next word
    const uint32_t *end;
    bool is_raw; // after '!', which spells what the grammar lacks, spirv-as takes no enumerants
} Disassembler;

static const GrammarEntry *find_entry(uint32_t kind, uint32_t value) {
    uint32_t low = GRAMMAR_STARTS[kind - FIRST_NAMED_KIND];
    uint32_t high = GRAMMAR_STARTS[kind - FIRST_NAMED_KIND + 1];
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (GRAMMAR_ENTRIES[middle].value == value)
            return &GRAMMAR_ENTRIES[middle];
        if (GRAMMAR_ENTRIES[middle].value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

// Words from GL_EXT_spirv_intrinsics may be anything, so 0 stands in for an id out of range.
static KnownId *known_id(const Disassembler *text, uint32_t id) {
    return &text->ids[id < text->bound ? id : 0];
}

// Literals

static void write_raw(Disassembler *text, uint32_t word) {
    grow_format(text->out, " !%" PRIu32, word);
    text->is_raw = true;
}

static void write_string(Disassembler *text) {
    const char *string = (const char *)text->at;
    const char *terminator = memchr(string, '\0', (size_t)((const char *)text->end - string));
    if (!terminator) {
        write_raw(text, *text->at++);
        return;
    }
    text->at += (size_t)(terminator - string) / sizeof(uint32_t) + 1;
    grow_string(text->out, " \"");
    while (*string) {
        size_t length = strcspn(string, "\"\\");
        grow(text->out, string, length);
        string += length;
        if (*string)
            grow_format(text->out, "\\%c", *string++);
    }
    grow_string(text->out, "\"");
}

// Exact for any bits: an infinity or a NaN has one more than the largest exponent.
static void write_hexadecimal_float(Growing *out, uint64_t bits, int width, int fraction_bits) {
    int bias = (1 << (width - fraction_bits - 2)) - 1;
    uint64_t one = UINT64_C(1) << fraction_bits;
    uint64_t magnitude = bits & ((UINT64_C(1) << (width - 1)) - 1);
    grow_string(out, magnitude == bits ? " " : " -");
    if (magnitude == 0) {
        grow_string(out, "0x0p+0");
        return;
    }
    int exponent = (int)(magnitude >> fraction_bits) - bias;
    for (exponent += magnitude < one; magnitude < one; magnitude <<= 1)
        exponent--;
    grow_string(out, magnitude % one ? "0x1." : "0x1");
    for (uint64_t rest = magnitude % one; rest; rest = (rest << 4) % one)
        grow_format(out, "%x", (unsigned)((rest << 4) / one));
    grow_format(out, "p%+d", exponent);
}

// The program around libshaderc may have set a locale with another decimal point.
static void write_decimal_float(Growing *out, double value, int digits) {
    char number[LONGEST_NUMBER];
    snprintf(number, sizeof number, " %.*g", digits, value);
    size_t whole = strspn(number, " 0123456789e+-");
    grow(out, number, whole);
    if (number[whole])
        grow_format(out, ".%s", number + whole + strcspn(number + whole, "0123456789"));
}

static void write_float(Growing *out, uint64_t bits, uint32_t width) {
    int fraction_bits = width == 16 ? 10 : width == 32 ? 23 : 52;
    uint64_t magnitude = bits & ((UINT64_C(1) << (width - 1)) - 1);
    uint64_t exponent = magnitude >> fraction_bits;
    uint64_t special = (UINT64_C(1) << (width - 1 - fraction_bits)) - 1;
    if (width == 16 || exponent == special || (exponent == 0 && magnitude)) {
        write_hexadecimal_float(out, bits, (int)width, fraction_bits);
    } else if (width == 32) {
        float value;
        memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
        write_decimal_float(out, value, 9);
    } else {
        double value;
        memcpy(&value, &bits, sizeof value);
        write_decimal_float(out, value, 17);
    }
}

// A constant's value or a case's, as the first operand's type says.
static void write_typed_number(Disassembler *text) {
    const uint32_t *type = known_id(text, text->instruction[1])->number_type;
    bool is_float = type && opcode_of(type) == OPCODE_FLOAT_TYPE;
    bool has_encoding = is_float && length_of(type) > 3;
    uint32_t width = type ? type[2] : 0;
    if (!type || has_encoding || (is_float && width < 16) || width > 64 ||
        text->at + (width > 32) >= text->end) {
        write_raw(text, *text->at++);
        return;
    }
    uint64_t bits = *text->at++;
    if (width > 32)
        bits |= (uint64_t)*text->at++ << 32;
    if (is_float)
        write_float(text->out, bits, width);
    else if (type[3]) // it is signed
        grow_format(text->out, " %" PRId64, width > 32 ? (int64_t)bits : (int32_t)bits);
    else
        grow_format(text->out, " %" PRIu64, bits);
}

// Operands

static void write_operands(Disassembler *text, const uint8_t *kinds);

static void write_id(Disassembler *text) {
    if (text->at < text->end)
        grow_format(text->out, " %%%" PRIu32, *text->at++);
}

static const uint8_t *operands_of_entry(const GrammarEntry *entry) {
    return GRAMMAR_OPERANDS + entry->operands;
}

static const uint8_t *skip_result(const uint8_t *kinds) {
    while (*kinds == KIND_RESULT_TYPE || *kinds == KIND_RESULT)
        kinds++;
    return kinds;
}

static void write_enumerant(Disassembler *text, uint32_t kind) {
    uint32_t value = *text->at++;
    const GrammarEntry *entry = find_entry(kind, value);
    if (entry && !text->is_raw)
        grow_format(text->out, " %s", GRAMMAR_NAMES + entry->name);
    else
        write_raw(text, value);
    if (entry)
        write_operands(text, skip_result(operands_of_entry(entry)));
}

// The operands that its bits call for follow it, from the lowest bit's on.
static void write_mask(Disassembler *text, uint32_t kind) {
    uint32_t mask = *text->at;
    if (mask == 0) {
        write_enumerant(text, kind);
        return;
    }
    const GrammarEntry *entries[32];
    uint32_t count = 0;
    bool is_named = !text->is_raw;
    for (uint32_t rest = mask; rest; rest &= rest - 1) {
        entries[count] = find_entry(kind, rest & (~rest + 1));
        is_named &= entries[count] != NULL;
        count += entries[count] != NULL;
    }
    text->at++;
    if (!is_named)
        write_raw(text, mask);
    for (uint32_t i = 0; is_named && i < count; i++)
        grow_format(text->out, "%c%s", i ? '|' : ' ', GRAMMAR_NAMES + entries[i]->name);
    for (uint32_t i = 0; i < count; i++)
        write_operands(text, operands_of_entry(entries[i]));
}

static void write_operand(Disassembler *text, uint32_t kind) {
    switch (kind) {
    case KIND_RESULT:
        text->at++;
        break;
    case KIND_RESULT_TYPE:
    case KIND_ID:
        write_id(text);
        break;
    case KIND_INTEGER:
        grow_format(text->out, " %" PRIu32, *text->at++);
        break;
    case KIND_FLOAT:
        write_float(text->out, *text->at++, 32);
        break;
    case KIND_STRING:
        write_string(text);
        break;
    case KIND_NUMBER:
        write_typed_number(text);
        break;
    case KIND_CASE:
        write_typed_number(text);
        write_id(text);
        break;
    case KIND_ID_AND_INTEGER:
        write_operands(text, (uint8_t[]){KIND_ID, KIND_INTEGER, KIND_END});
        break;
    case KIND_EXTENDED: {
        uint32_t set = known_id(text, text->at[-1])->set;
        write_operand(text, set ? set : KIND_INTEGER);
        break;
    }
    default:
        if (kind >= FIRST_MASK_KIND)
            write_mask(text, kind);
        else
            write_enumerant(text, kind);
    }
}

static void write_operands(Disassembler *text, const uint8_t *kinds) {
    for (; *kinds != KIND_END && text->at < text->end; kinds += !(*kinds & REPEATS))
        write_operand(text, *kinds & (REPEATS - 1));
}

// Instructions

static void learn_result(Disassembler *text, const uint32_t *result) {
    const uint32_t *instruction = text->instruction;
    KnownId *known = known_id(text, *result);
    uint32_t opcode = opcode_of(instruction);
    if (result == instruction + 2)
        known->number_type = known_id(text, instruction[1])->number_type;
    if ((opcode == OPCODE_INTEGER_TYPE && length_of(instruction) == 4) ||
        (opcode == OPCODE_FLOAT_TYPE && length_of(instruction) >= 3))
        known->number_type = instruction;
    size_t room = (size_t)(text->end - result - 1) * sizeof *result;
    for (size_t i = 0; opcode == OPCODE_IMPORT && GRAMMAR_SETS[i][0]; i++) {
        if (strncmp((const char *)(result + 1), GRAMMAR_SETS[i], room) == 0)
            known->set = (uint8_t)(FIRST_SET_KIND + i);
    }
}

static void write_unknown_instruction(Disassembler *text) {
    grow_format(text->out, "%*sOpUnknown(%" PRIu32 ", %" PRIu32 ")", OPCODE_COLUMN, "",
                opcode_of(text->instruction), length_of(text->instruction));
    write_operands(text, (uint8_t[]){KIND_INTEGER | REPEATS});
}

static void write_known_instruction(Disassembler *text, const GrammarEntry *entry) {
    const uint8_t *kinds = operands_of_entry(entry);
    uint32_t place = kinds[0] == KIND_RESULT_TYPE;
    char result[LONGEST_NUMBER] = "";
    if (kinds[place] == KIND_RESULT && text->at + place < text->end) {
        snprintf(result, sizeof result, "%%%" PRIu32 " = ", text->at[place]);
        learn_result(text, text->at + place);
    }
    grow_format(text->out, "%*sOp%s", OPCODE_COLUMN, result, GRAMMAR_NAMES + entry->name);
    write_operands(text, kinds);
    while (text->at < text->end)
        write_raw(text, *text->at++);
}

void disassemble_spirv(Spirv module, Growing *out) {
    const uint32_t *words = module.words;
    Disassembler text = {.out = out, .bound = words[SPIRV_BOUND_WORD]};
    text.ids = calloc(text.bound, sizeof *text.ids);
    if (!text.ids) {
        out->has_failed = true;
        return;
    }
    grow_format(out,
                "; SPIR-V\n; Version: 1.%" PRIu32 "\n; Generator: swizzle; %" PRIu32
                "\n; Bound: %" PRIu32 "\n; Schema: 0\n",
                words[SPIRV_VERSION_WORD] >> 8 & UINT8_MAX,
                words[SPIRV_GENERATOR_WORD] & UINT16_MAX, text.bound);
    for (text.end = words + SPIRV_HEADER_WORDS; text.end < words + module.count;) {
        text.instruction = text.end;
        text.at = text.instruction + 1;
        text.end += length_of(text.instruction);
        text.is_raw = false;
        const GrammarEntry *entry = find_entry(KIND_OPCODE, opcode_of(text.instruction));
        if (entry)
            write_known_instruction(&text, entry);
        else
            write_unknown_instruction(&text);
        grow_string(out, "\n");
    }
    free(text.ids);
}
