#include "base/render.h"

#include "base/scan.h"

// A longer line is shown in part, with at most this many bytes on each side of the caret.
enum {
    EXCERPT_REACH = 100
};

static const struct {
    const char *name;
    const char *color;
} SEVERITIES[] = {
    [SEVERITY_ERROR] = {"error", "\033[1;31m"},
    [SEVERITY_WARNING] = {"warning", "\033[1;35m"},
    [SEVERITY_NOTE] = {"note", "\033[1;36m"},
};

static const char BOLD[] = "\033[1m";
static const char GREEN[] = "\033[1;32m";
static const char PLAIN[] = "\033[0m";

static void set_color(Text *out, bool in_color, const char *color) {
    if (in_color)
        text_append(out, color);
}

// These are tables for is_within_ranges, of the common scripts.

// What could command a terminal, break the line or reverse the text.
static const uint32_t UNPRINTABLE[] = {0,    '\t',   '\t' + 1, ' ',    0x7F,
                                       0xA0, 0x2028, 0x202F,   0x2066, 0x206A};
// Combining accents and invisible marks.
static const uint32_t WITHOUT_WIDTH[] = {0x300,  0x370,  0x200B, 0x2010, 0x2060, 0x2065,
                                         0x3099, 0x309B, 0xFE00, 0xFE10, 0xFEFF, 0xFF00};
// Chinese, Japanese, Korean and emoji.
static const uint32_t DOUBLE_WIDTH[] = {0x1100,  0x1160,  0x2E80,  0x303F,  0x3041,  0xA4D0,
                                        0xAC00,  0xD7A4,  0xF900,  0xFB00,  0xFE30,  0xFE70,
                                        0xFF01,  0xFF61,  0xFFE0,  0xFFE7,  0x1F300, 0x1F650,
                                        0x1F680, 0x1F700, 0x1F900, 0x1FA00, 0x20000, 0x40000};

// Appends the user's text, with '?' for each byte that is not UTF-8 and for what is unprintable.
static void append_printable(Text *out, const char *text, const char *end) {
    for (; text < end; text += max_u32(utf8_length(text), 1)) {
        if (is_within_ranges(utf8_code_point(text), UNPRINTABLE, COUNT_OF(UNPRINTABLE)))
            text_append(out, "?");
        else
            text_append_bytes(out, text, utf8_length(text));
    }
}

static void append_printable_string(Text *out, const char *text) {
    append_printable(out, text, text + strlen(text));
}

// How many cells of a terminal the first character takes.
static uint32_t printed_width(const char *text) {
    uint32_t point = utf8_code_point(text);
    if (is_within_ranges(point, WITHOUT_WIDTH, COUNT_OF(WITHOUT_WIDTH)))
        return 0;
    return 1 + is_within_ranges(point, DOUBLE_WIDTH, COUNT_OF(DOUBLE_WIDTH));
}

// Appends `filler` once a cell. Tabs stay, so that the marks line up at any tab width.
static void append_under(Text *out, const char *text, const char *end, char filler) {
    for (; text < end; text += max_u32(utf8_length(text), 1))
        text_append_repeated(out, (char)(*text == '\t' ? '\t' : filler), printed_width(text));
}

static void render_excerpt(Text *out, const Located *located, bool in_color) {
    const Location *location = &located->location;
    const char *caret = location->line_text + location->column - 1;
    bool is_cut = location->column > EXCERPT_REACH;
    const char *start = is_cut ? caret - EXCERPT_REACH / 2 : location->line_text;
    while (is_cut && start < caret && (*start & 0xC0) == 0x80) // within a character
        start++;
    const char *end = caret;
    const char *file_end = location->file->text + location->file->size;
    while (end < file_end && end < caret + EXCERPT_REACH && *end != '\n' && *end != '\r')
        end++;

    uint32_t before = out->bytes.count;
    text_format(out, "%5u ", location->line);
    uint32_t gutter = out->bytes.count - before;
    text_append(out, is_cut ? "| ..." : "| ");
    append_printable(out, start, end);
    text_append(out, end == caret + EXCERPT_REACH ? "...\n" : "\n");

    text_append_repeated(out, ' ', gutter);
    text_append(out, is_cut ? "|    " : "| ");
    append_under(out, start, caret, ' ');
    set_color(out, in_color, GREEN);
    text_append(out, "^");
    uint32_t length = min_u32(located->diagnostic->span.length, (uint32_t)(end - caret));
    append_under(out, caret + max_u32(utf8_length(caret), 1), caret + length, '~');
    set_color(out, in_color, PLAIN);
    text_append(out, "\n");
}

void render_text(Text *out, const Located *located, bool in_color) {
    const Diagnostic *diagnostic = located->diagnostic;
    const Location *location = &located->location;
    set_color(out, in_color, BOLD);
    append_printable_string(out, location->name);
    if (location->file)
        text_format(out, ":%u:%u", location->line, location->column);
    text_append(out, ": ");
    set_color(out, in_color, SEVERITIES[diagnostic->severity].color);
    text_format(out, "%s: ", SEVERITIES[diagnostic->severity].name);
    set_color(out, in_color, PLAIN);
    append_printable_string(out, diagnostic->message);
    text_append(out, "\n");
    if (location->file)
        render_excerpt(out, located, in_color);
    if (diagnostic->help) {
        set_color(out, in_color, GREEN);
        text_append(out, "   help: ");
        set_color(out, in_color, PLAIN);
        append_printable_string(out, diagnostic->help);
        text_append(out, "\n");
    }
}

void render_json(Text *out, const Located *located) {
    const Diagnostic *diagnostic = located->diagnostic;
    const Location *location = &located->location;
    text_format(out, "{\"severity\": \"%s\", \"code\": \"%s\", \"file\": ",
                SEVERITIES[diagnostic->severity].name, code_text(diagnostic->code));
    text_append_json(out, location->name);
    text_format(out,
                ", \"line\": %u, \"column\": %u, \"length\": %u, \"message\": ", location->line,
                location->column, diagnostic->span.length);
    text_append_json(out, diagnostic->message);
    text_append(out, ", \"help\": ");
    if (diagnostic->help)
        text_append_json(out, diagnostic->help);
    else
        text_append(out, "null");
    text_append(out, "}\n");
}
