// Breaks long lines, at the commas and operators that lie least deep in parentheses.

#include "back/text/internal.h"
#include "base/scan.h"

enum {
    WIDEST_LINE = 100,
    SHORTEST_PIECE = 24, // in bytes, so that a break is worth its line
    CONTINUATION_WIDTH = 8,
};

// How good a place for a break the space at `at` is: 0 if it is none.
static uint32_t break_rank(const char *at) {
    if (at[-1] == ',')
        return 5;
    if ((at[1] == '?' || at[1] == ':') && at[2] == ' ')
        return 4;
    if ((at[1] == '|' || at[1] == '&') && at[2] == at[1] && at[3] == ' ')
        return 3;
    if (at[1] == '\n' || at[2] != ' ')
        return 0;
    return at[1] == '+' || at[1] == '-' || at[1] == '|' ? 2 : at[1] == '*' || at[1] == '/';
}

// The best space within `room` bytes, or else the first after them; or `end` if there is none.
static const char *find_break(const char *start, const char *end, size_t room) {
    const char *best = end;
    int32_t best_score = INT32_MIN;
    int32_t depth = 0;
    for (const char *at = start; at + 3 < end; at++) {
        size_t length = (size_t)(at - start);
        if (length > room && best != end)
            break;
        if (is_name_byte(*at))
            continue;
        depth +=
            (*at == '(' || *at == '[' || *at == '<') - (*at == ')' || *at == ']' || *at == '>');
        if (at[0] == ' ' && (at[1] == '<' || at[1] == '>' || at[1] == '-')) { // these are operators
            while (at[1] == '<' || at[1] == '>' || (at[1] == '-' && at[2] == '>'))
                at++;
        }
        uint32_t rank = *at == ' ' && length >= SHORTEST_PIECE ? break_rank(at) : 0;
        if (rank && (int32_t)rank - 8 * depth >= best_score) {
            best = at;
            best_score = (int32_t)rank - 8 * depth;
        }
    }
    return best;
}

static void append_long_line(Text *out, const char *line, const char *end) {
    size_t indent = strspn(line, " ");
    bool is_unbreakable = line[indent] == '#' || line[indent] == '/' || indent > WIDEST_LINE / 2 ||
                          memchr(line, '"', (size_t)(end - line));
    text_append_bytes(out, line, indent);
    line += indent;
    for (size_t room = WIDEST_LINE - indent; !is_unbreakable && (size_t)(end - line) > room;) {
        const char *space = find_break(line, end, room);
        if (space == end)
            break;
        text_append_bytes(out, line, (size_t)(space - line));
        text_append(out, "\n");
        text_append_repeated(out, ' ', indent + CONTINUATION_WIDTH);
        line = space + 1;
        room = WIDEST_LINE - indent - CONTINUATION_WIDTH;
    }
    text_append_bytes(out, line, (size_t)(end - line));
}

void append_lines(Text *out, const char *text, size_t size) {
    const char *pending = text;
    for (const char *line = text, *end; (end = memchr(line, '\n', size - (size_t)(line - text)));
         line = end + 1) {
        if (end - line <= WIDEST_LINE)
            continue;
        text_append_bytes(out, pending, (size_t)(line - pending));
        append_long_line(out, line, end);
        pending = end;
    }
    text_append_bytes(out, pending, size - (size_t)(pending - text));
}
