// The members of wide structs are found through an index, and those of others by a search.

#include "support.h"

#include "front/members.h"

static void the_index_agrees_with_the_search(void **state) {
    enum {
        COUNT = 4 * MOST_SEARCHED_MEMBERS
    };
    Member *members[2] = {NEW_ARRAY(*state, Member, COUNT), NEW_ARRAY(*state, Member, COUNT)};
    for (uint32_t i = 0; i < COUNT; i++) {
        members[0][i].name = i + 1;
        members[1][i].name = COUNT - i;
    }
    Map index = {0};
    for (uint32_t count = 0; count <= COUNT; count += 1 + count % 3) {
        for (uint32_t i = 0; i < COUNT; i++) {
            for (uint32_t owner = 0; owner < 2; owner++)
                assert_int_equal(find_member(*state, &index, owner, members[owner], count,
                                             members[owner][i].name),
                                 min_u32(i, count));
        }
    }
    assert_true(index.entries.count > COUNT);
}

static swz_result *compile_wide_block(Arena *arena, const char *last_member, const char *used) {
    Text text = text_create(arena);
    text_append(&text, "#version 450\nlayout(binding = 0) uniform B {\n");
    for (int i = 0; i < 100; i++)
        text_format(&text, "float m%d;\n", i);
    text_format(&text, "vec4 %s;\n} b;\nvoid main() { gl_Position = b.%s; }\n", last_member, used);
    return compile_string(NULL, text_string(&text), &(swz_options){.stage = SWZ_STAGE_VERTEX});
}

static void a_wide_block_is_checked(void **state) {
    swz_result *results[] = {compile_wide_block(*state, "last", "last"),
                             compile_wide_block(*state, "m7", "m7.xxxx"),
                             compile_wide_block(*state, "last", "m100")};
    assert_valid_spirv(results[0]);
    assert_refused(results[1], SWZ_ERROR_SHADER, "redeclared-name");
    assert_int_equal(results[1]->diagnostics[1]->line, 10); // the note, at the first 'm7'
    assert_contains(results[2]->log, "has no member 'm100'");
    for (size_t i = 0; i < COUNT_OF(results); i++)
        swz_result_free(results[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_index_agrees_with_the_search),
        ARENA_TEST(a_wide_block_is_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
