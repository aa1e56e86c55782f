// Arenas, and the vectors, tables and names that live in them.

#include "base/names.h"
#include "support.h"

static void allocations_are_aligned_and_apart(void **state) {
    unsigned char *pieces[200];
    size_t sizes[COUNT_OF(pieces)];
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        sizes[i] = 1 + random_below(&seed, i % 40 ? 3000 : 500000);
        pieces[i] = arena_allocate(*state, sizes[i]);
        assert_int_equal((uintptr_t)pieces[i] % 8, 0);
        memset(pieces[i], (int)i, sizes[i]);
    }
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        assert_int_equal(pieces[i][0], i);
        assert_int_equal(pieces[i][sizes[i] - 1], i);
    }
}

static void a_reset_arena_reuses_its_memory(void **state) {
    void *first = memset(arena_allocate(*state, 8), 0xFF, 8);
    arena_reset(*state);
    uint64_t *second = NEW(*state, uint64_t);
    assert_ptr_equal(second, first);
    assert_int_equal(*second, 0);
}

static void a_size_that_overflows_escapes(void **state) {
    jmp_buf escape;
    ((Arena *)*state)->escape = &escape;
    if (setjmp(escape) == ESCAPE_OUT_OF_MEMORY)
        return;
    arena_array(*state, SIZE_MAX / 8 + 2, 8);
    fail();
}

static void a_vector_keeps_its_items_as_it_grows(void **state) {
    U32Vector vector = {0};
    for (uint32_t i = 0; i < 10000; i++)
        VECTOR_PUSH(*state, &vector, i * 3);
    VECTOR_RESERVE(*state, &vector, 100000);
    assert_int_equal(vector.count, 10000);
    assert_true(vector.capacity >= 110000);
    for (uint32_t i = 0; i < vector.count; i++)
        assert_int_equal(vector.items[i], i * 3);
}

static void a_probe_finds_every_entry_with_its_hash(void **state) {
    Table table = table_create(*state, 1);
    // These hashes all fall on the last slot, so that probes wrap around.
    for (uint32_t value = 1; value < 64; value++)
        table_insert(*state, &table, value % 2 ? 0xFFFF : 0x1FFFF, value);
    uint64_t found = 0;
    for (Probe probe = table_probe(&table, 0xFFFF); probe_next(&probe);)
        found |= BIT64(probe.value);
    assert_int_equal(found, UINT64_C(0xAAAAAAAAAAAAAAAA));
}

static void a_map_holds_what_was_added_and_no_more(void **state) {
    Map map = {0};
    assert_int_equal(map_get(&map, 0), 0);
    for (uint32_t i = 0; i < 10000; i++)
        map_add(*state, &map, (uint64_t)i << 32, i + 1);
    for (uint32_t i = 0; i < 10000; i++) {
        assert_int_equal(map_get(&map, (uint64_t)i << 32), i + 1);
        assert_int_equal(map_get(&map, (uint64_t)i << 32 | 1), 0);
    }
}

static uint16_t find_seven(const char *text, uint32_t length, uint32_t hash) {
    (void)hash;
    return length == 5 && memcmp(text, "seven", 5) == 0 ? 7 : 0;
}

static void each_spelling_has_one_name(void **state) {
    Names names;
    names_init(&names, *state, find_seven, 4);
    Name first[5000];
    for (size_t i = 0; i < COUNT_OF(first); i++)
        first[i] = intern_string(&names, format_string(*state, "%0*zu", (int)(i % 30), i));
    for (size_t i = 0; i < COUNT_OF(first); i++) {
        const char *text = format_string(*state, "%0*zu", (int)(i % 30), i);
        const char *padded = format_string(*state, "%s+ignored", text);
        assert_string_equal(name_text(&names, first[i]), text);
        assert_int_equal(intern_string(&names, text), first[i]);
        assert_int_equal(intern_padded(&names, padded, (uint32_t)strlen(text)), first[i]);
    }
    assert_string_equal(name_text(&names, 0), "");
}

static void a_name_knows_its_word(void **state) {
    Names names;
    names_init(&names, *state, find_seven, 4);
    Name word = intern(&names, "seventy", 5);
    Name other = intern(&names, "seventy", 7);
    assert_int_equal(name_entry(&names, word)->word, 7);
    assert_int_equal(name_entry(&names, other)->word, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(allocations_are_aligned_and_apart),
        ARENA_TEST(a_reset_arena_reuses_its_memory),
        ARENA_TEST(a_size_that_overflows_escapes),
        ARENA_TEST(a_vector_keeps_its_items_as_it_grows),
        ARENA_TEST(a_probe_finds_every_entry_with_its_hash),
        ARENA_TEST(a_map_holds_what_was_added_and_no_more),
        ARENA_TEST(each_spelling_has_one_name),
        ARENA_TEST(a_name_knows_its_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
