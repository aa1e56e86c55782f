// Finds '//kage:unit'. It is a line and not a token, so it counts even inside a comment.

#include "base/scan.h"
#include "front/kage/unit.h"

static const char KAGE_UNIT_DIRECTIVE[] = "kage:unit";

static bool kage_is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r';
}

static const char *kage_skip_blanks(const char *at) {
    while (kage_is_blank(*at))
        at++;
    return at;
}

static const char *kage_back_over_blanks(const char *text, const char *at) {
    while (at > text && kage_is_blank(at[-1]))
        at--;
    return at;
}

static void kage_set_unit(KageUnit *unit, const char *word, const char *end) {
    unit->counts_pixels = end - word == 6 && memcmp(word, "pixels", 6) == 0;
    if (!unit->counts_pixels && (end - word != 6 || memcmp(word, "texels", 6) != 0))
        report_error(unit->diagnostics, kage_span_between(unit, word, end), CODE_DIRECTIVE,
                     "the unit must be 'pixels' or 'texels'");
}

void kage_read_directives(KageUnit *unit) {
    const char *text = unit->module->sources.files.items[0].text;
    Span first = {0};
    Span near_miss = {0};
    for (const char *at = text; (at = strstr(at, KAGE_UNIT_DIRECTIVE)); at++) {
        const char *slashes_end = kage_back_over_blanks(text, at);
        if (slashes_end - text < 2 || memcmp(slashes_end - 2, "//", 2) != 0)
            continue;
        const char *line = kage_back_over_blanks(text, slashes_end - 2);
        if (line > text && line[-1] != '\n')
            continue;
        const char *after = at + strlen(KAGE_UNIT_DIRECTIVE);
        const char *word = kage_skip_blanks(after);
        const char *end = word + strcspn(word, " \t\r\n");
        const char *rest = kage_skip_blanks(end);
        Span span = kage_span_between(unit, slashes_end - 2, after);
        if (slashes_end != at || word == after || word == end || (*rest && *rest != '\n')) {
            near_miss = span;
        } else if (first.position) {
            report_error(unit->diagnostics, span, CODE_DIRECTIVE, "the unit is given twice");
            report_note(unit->diagnostics, first, "it is first given here");
        } else {
            first = span;
            kage_set_unit(unit, word, end);
        }
    }
    if (near_miss.position && !first.position) {
        report_warning(unit->diagnostics, near_miss, CODE_DIRECTIVE,
                       "this is only a comment, so the unit is texels");
        report_help(unit->diagnostics,
                    "write exactly '//kage:unit pixels', with nothing else on its line");
    }
}
