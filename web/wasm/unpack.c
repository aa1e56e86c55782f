// Unpacks the module's constant data, in the form that pack.py describes. Until it has run there is
// no such data, so nothing here may use a string or a table.

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct PackedTable {
    uint8_t *bytes;
    uint32_t row_count;
    uint32_t row_size;
    uint32_t delta_columns; // a bit for each of the first 32
} PackedTable;

typedef struct PackedData {
    uint8_t *bytes;
    uint32_t size;
    uint32_t table_count;
    PackedTable tables[]; // and then the LZMA stream
} PackedData;

enum {
    CHANCE_BITS = 11,
    EVEN_CHANCE = 1 << (CHANCE_BITS - 1),
    ADAPTATION_SHIFT = 5,
    LITERAL_CONTEXT_BITS = 2, // pack.py's lc
    STATE_COUNT = 12,
    FIRST_STATE_AFTER_COPY = 7,
    SHORTEST_COPY = 2,
    FIRST_SLOT_WITH_PLAIN_BITS = 14,
    ALIGNMENT_BITS = 4,
    LARGEST_TABLE = 1 << 17,
};

// How likely a bit is to be 0, less EVEN_CHANCE, so that a model starts as zeros.
typedef int16_t Chance;

typedef struct LengthModel {
    Chance is_not_short, is_long;
    Chance short_tree[8], middle_tree[8], long_tree[256];
} LengthModel;

typedef struct Decoder {
    const uint8_t *next;
    uint32_t range, code;
    Chance is_copy[STATE_COUNT], is_repeat[STATE_COUNT], is_long_repeat[STATE_COUNT];
    Chance is_older[3][STATE_COUNT];
    Chance literals[1 << LITERAL_CONTEXT_BITS][3 * 256];
    Chance slots[4][64], near_distances[128], alignments[1 << ALIGNMENT_BITS];
    LengthModel new_lengths, repeat_lengths;
} Decoder;

static void refill(Decoder *decoder) {
    if (decoder->range < 1 << 24) {
        decoder->range <<= 8;
        decoder->code = decoder->code << 8 | *decoder->next++;
    }
}

static bool read_bit(Decoder *decoder, Chance *chance) {
    refill(decoder);
    int32_t of_zero = *chance + EVEN_CHANCE;
    uint32_t bound = (decoder->range >> CHANCE_BITS) * (uint32_t)of_zero;
    if (decoder->code < bound) {
        decoder->range = bound;
        *chance = (Chance)(*chance + ((2 * EVEN_CHANCE - of_zero) >> ADAPTATION_SHIFT));
        return false;
    }
    decoder->range -= bound;
    decoder->code -= bound;
    *chance = (Chance)(*chance - (of_zero >> ADAPTATION_SHIFT));
    return true;
}

static uint32_t read_plain_bits(Decoder *decoder, uint32_t count) {
    uint32_t value = 0;
    while (count--) {
        refill(decoder);
        decoder->range >>= 1;
        bool bit = decoder->code >= decoder->range;
        decoder->code -= bit ? decoder->range : 0;
        value = value << 1 | bit;
    }
    return value;
}

static uint32_t read_tree(Decoder *decoder, Chance *tree, uint32_t depth) {
    uint32_t node = 1;
    while (!(node >> depth))
        node = node << 1 | read_bit(decoder, &tree[node]);
    return node - (1U << depth);
}

static uint32_t read_reversed_tree(Decoder *decoder, Chance *tree, uint32_t depth) {
    return __builtin_bitreverse32(read_tree(decoder, tree, depth)) >> (32 - depth);
}

// After a copy, the byte that would have come next predicts a literal for as long as they agree.
static uint8_t read_literal(Decoder *decoder, uint8_t previous, const uint8_t *predicted) {
    Chance *tree = decoder->literals[previous >> (8 - LITERAL_CONTEXT_BITS)];
    uint32_t node = 1;
    for (int place = 7; place >= 0; place--) {
        uint32_t expected = predicted ? *predicted >> place & 1 : 0;
        bool bit = read_bit(decoder, &tree[(predicted ? 256 << expected : 0) + node]);
        node = node << 1 | bit;
        if (bit != expected)
            predicted = NULL;
    }
    return (uint8_t)node;
}

static uint32_t read_length(Decoder *decoder, LengthModel *model) {
    if (!read_bit(decoder, &model->is_not_short))
        return SHORTEST_COPY + read_tree(decoder, model->short_tree, 3);
    if (!read_bit(decoder, &model->is_long))
        return SHORTEST_COPY + 8 + read_tree(decoder, model->middle_tree, 3);
    return SHORTEST_COPY + 16 + read_tree(decoder, model->long_tree, 8);
}

// Returns the distance less 1.
static uint32_t read_distance(Decoder *decoder, uint32_t length) {
    uint32_t extra = length - SHORTEST_COPY;
    uint32_t slot = read_tree(decoder, decoder->slots[extra < 3 ? extra : 3], 6);
    if (slot < 4)
        return slot;
    uint32_t bit_count = slot / 2 - 1;
    uint32_t base = (2 | (slot & 1)) << bit_count;
    if (slot < FIRST_SLOT_WITH_PLAIN_BITS)
        return base + read_reversed_tree(decoder, decoder->near_distances + base - slot, bit_count);
    base += read_plain_bits(decoder, bit_count - ALIGNMENT_BITS) << ALIGNMENT_BITS;
    return base + read_reversed_tree(decoder, decoder->alignments, ALIGNMENT_BITS);
}

// Returns a copy's length, and puts its distance first among the four latest.
static uint32_t read_copy(Decoder *decoder, uint32_t *state, uint32_t distances[4]) {
    bool follows_literal = *state < FIRST_STATE_AFTER_COPY;
    uint32_t age = 0;
    uint32_t length;
    if (!read_bit(decoder, &decoder->is_repeat[*state])) {
        age = 3;
        length = read_length(decoder, &decoder->new_lengths);
        distances[age] = read_distance(decoder, length);
        *state = follows_literal ? 7 : 10;
    } else {
        while (age < 3 && read_bit(decoder, &decoder->is_older[age][*state]))
            age++;
        bool is_long = age > 0 || read_bit(decoder, &decoder->is_long_repeat[*state]);
        length = is_long ? read_length(decoder, &decoder->repeat_lengths) : 1;
        *state = !follows_literal ? 11 : is_long ? 8 : 9;
    }
    uint32_t distance = distances[age];
    for (; age > 0; age--)
        distances[age] = distances[age - 1];
    distances[0] = distance;
    return length;
}

static void decode_lzma(const uint8_t *stream, uint8_t *out, uint32_t size) {
    Decoder decoder = {.next = stream + 5, .range = UINT32_MAX};
    for (int i = 1; i < 5; i++)
        decoder.code = decoder.code << 8 | stream[i];
    uint32_t distances[4] = {0};
    uint32_t state = 0;
    for (uint32_t at = 0; at < size;) {
        if (read_bit(&decoder, &decoder.is_copy[state])) {
            uint32_t end = at + read_copy(&decoder, &state, distances);
            for (uint32_t from = at - distances[0] - 1; at < end;)
                out[at++] = out[from++];
        } else {
            bool follows_copy = state >= FIRST_STATE_AFTER_COPY;
            out[at] = read_literal(&decoder, at ? out[at - 1] : 0,
                                   follows_copy ? &out[at - distances[0] - 1] : NULL);
            at++;
            state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
        }
    }
}

static void restore_rows(const PackedTable *table) {
    uint8_t columns[LARGEST_TABLE];
    const uint8_t *next = memcpy(columns, table->bytes, table->row_count * table->row_size);
    for (uint32_t column = 0; column < table->row_size; column++) {
        bool is_delta = column < 32 && table->delta_columns >> column & 1;
        uint8_t byte = 0;
        for (uint32_t row = 0; row < table->row_count; row++) {
            byte = (is_delta ? byte : 0) + *next++;
            table->bytes[row * table->row_size + column] = byte;
        }
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker defines these.
extern const PackedData __stack_low; // at the stack's far end, it is in nothing's way yet
void __wasm_call_ctors(void);
// NOLINTEND(bugprone-reserved-identifier)

// The host calls this once, before anything else.
__attribute__((export_name("start"))) void start(void) {
    const PackedData *packed = &__stack_low;
    decode_lzma((const uint8_t *)&packed->tables[packed->table_count], packed->bytes, packed->size);
    for (uint32_t i = 0; i < packed->table_count; i++)
        restore_rows(&packed->tables[i]);
    __wasm_call_ctors();
}
