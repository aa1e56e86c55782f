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

// Appends the user's text, with '?' for each byte that could command a terminal or is not UTF-8.
static void append_printable(Text *out, const char *text, const char *end) {
    while (text < end) {
        uint32_t length = utf8_length(text);
        unsigned char lead = (unsigned char)*text;
        bool is_control = (lead < 0x20 && lead != '\t') || lead == 0x7F ||
                          (lead == 0xC2 && (unsigned char)text[1] < 0xA0);
        if (length == 0 || is_control)
            text_append(out, "?");
        else
            text_append_bytes(out, text, length);
        text += max_u32(length, 1);
    }
}

static void append_printable_string(Text *out, const char *text) {
    append_printable(out, text, text + strlen(text));
}

// Appends `filler` once a character. Tabs stay, so that the marks line up at any tab width.
static void append_under(Text *out, const char *text, const char *end, char filler) {
    for (; text < end; text += max_u32(utf8_length(text), 1))
        text_append_bytes(out, *text == '\t' ? text : &filler, 1);
}

static void render_excerpt(Text *out, const Located *located, bool in_color) {
    const Location *location = &located->location;
    const char *caret = location->line_text + location->column - 1;
    bool is_cut = location->column > EXCERPT_REACH;
    const char *start = is_cut ? caret - EXCERPT_REACH / 2 : location->line_text;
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
