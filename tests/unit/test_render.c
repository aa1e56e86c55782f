// Diagnostics as text, in colour and as JSON.

#include "base/render.h"
#include "support.h"

// An error at the first occurrence of `culprit` in `source`.
static Located error_at(Arena *arena, const char *source, const char *culprit, const char *help) {
    Sources *sources = NEW(arena, Sources);
    const SourceFile *file = sources_add(
        sources, arena, (SourceText){"a.frag", source, strlen(source), false}, MAX_SOURCE_BYTES);
    Position position = file->start + (uint32_t)(strstr(source, culprit) - source);
    Diagnostic *diagnostic = NEW(arena, Diagnostic);
    *diagnostic = (Diagnostic){.code = CODE_SYNTAX,
                               .span = {position, (uint32_t)strlen(culprit), 0},
                               .message = "wrong",
                               .help = help};
    Locator locator = locator_create(arena, sources);
    return (Located){diagnostic, locate(&locator, position)};
}

static const char *as_text(Arena *arena, Located located, bool in_color) {
    Text text = text_create(arena);
    render_text(&text, &located, in_color);
    return text_string(&text);
}

static const char *excerpt(Arena *arena, const char *source, const char *culprit) {
    return strchr(as_text(arena, error_at(arena, source, culprit, NULL), false), '\n') + 1;
}

static void text_shows_the_line_and_the_help(void **state) {
    Located located = error_at(*state, "one\r\ntwo\rx = bad;\nfour", "bad", "mend it");
    assert_string_equal(as_text(*state, located, false), "a.frag:3:5: error: wrong\n"
                                                         "    3 | x = bad;\n"
                                                         "      |     ^~~\n"
                                                         "   help: mend it\n");
}

static void color_marks_the_place_the_severity_and_the_range(void **state) {
    assert_string_equal(as_text(*state, error_at(*state, "bad", "bad", NULL), true),
                        "\033[1ma.frag:1:1: \033[1;31merror: \033[0mwrong\n"
                        "    1 | bad\n"
                        "      | \033[1;32m^~~\033[0m\n");
}

static void marks_line_up_under_tabs_and_utf8(void **state) {
    assert_string_equal(excerpt(*state, "\t\xC3\xA9\tbad", "bad"), "    1 | \t\xC3\xA9\tbad\n"
                                                                   "      | \t \t^~~\n");
}

static void marks_stop_at_the_end_of_the_line(void **state) {
    assert_string_equal(excerpt(*state, "a bad\nthing", "bad\nthing"), "    1 | a bad\n"
                                                                       "      |   ^~~\n");
}

static void control_bytes_never_reach_the_terminal(void **state) {
    assert_string_equal(excerpt(*state, "\033\xFF\xC2\x9B bad", "bad"), "    1 | ??? bad\n"
                                                                        "      |     ^~~\n");
}

static void a_long_line_is_cut_around_the_mark(void **state) {
    const char *line = excerpt(*state, format_string(*state, "%5000s%5000s", "bad", ";"), "bad");
    const char *marks = strchr(line, '\n') + 1;
    assert_in_range(marks - line, 20, 220);
    assert_contains(line, "| ...");
    assert_contains(line, "...\n");
    assert_contains(marks, " ^~~\n");
    assert_int_equal(strchr(marks, '^') - marks, strstr(line, "bad") - line);
}

static void a_diagnostic_without_a_place_has_no_excerpt(void **state) {
    Diagnostic warning = {.severity = SEVERITY_WARNING, .span = NOWHERE, .message = "odd"};
    assert_string_equal(as_text(*state, (Located){&warning, {.name = "a.frag"}}, false),
                        "a.frag: warning: odd\n");
}

static void json_is_one_escaped_line(void **state) {
    Located located = error_at(*state, "\n bad", "bad", "say \"\\\"");
    Text text = text_create(*state);
    render_json(&text, &located);
    assert_string_equal(text_string(&text),
                        "{\"severity\": \"error\", \"code\": \"syntax\", \"file\": \"a.frag\", "
                        "\"line\": 2, \"column\": 2, \"length\": 3, \"message\": \"wrong\", "
                        "\"help\": \"say \\\"\\\\\\\"\"}\n");
}

static void only_well_formed_utf8_has_a_length(void **state) {
    (void)state;
    assert_int_equal(utf8_length("\xF0\x9F\x8E\xA8"), 4);
    assert_int_equal(utf8_length("\xE2\x82\xAC"), 3);
    assert_int_equal(utf8_length("\xE2\x82"), 0);         // cut short
    assert_int_equal(utf8_length("\xC0\xAF"), 0);         // overlong
    assert_int_equal(utf8_length("\xED\xA0\x80"), 0);     // a surrogate
    assert_int_equal(utf8_length("\xF4\x90\x80\x80"), 0); // past U+10FFFF
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(text_shows_the_line_and_the_help),
        ARENA_TEST(color_marks_the_place_the_severity_and_the_range),
        ARENA_TEST(marks_line_up_under_tabs_and_utf8),
        ARENA_TEST(marks_stop_at_the_end_of_the_line),
        ARENA_TEST(control_bytes_never_reach_the_terminal),
        ARENA_TEST(a_long_line_is_cut_around_the_mark),
        ARENA_TEST(a_diagnostic_without_a_place_has_no_excerpt),
        ARENA_TEST(json_is_one_escaped_line),
        cmocka_unit_test(only_well_formed_utf8_has_a_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
