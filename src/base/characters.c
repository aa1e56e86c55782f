#include "base/characters.h"

#include "base/text.h"

static const Lookalike LOOKALIKES[] = {
    {0x00A0, 0x00A0, ' ', "a non-breaking space"},
    {0x00AD, 0x00AD, '\0', "a soft hyphen"},
    {0x00D7, 0x00D7, '*', "a multiplication sign"},
    {0x00F7, 0x00F7, '/', "a division sign"},
    {0x037E, 0x037E, ';', "a Greek question mark"},
    {0x2000, 0x200A, ' ', "a typographic space"},
    {0x200B, 0x200D, '\0', "a zero-width space"},
    {0x200E, 0x200F, '\0', "a mark of text direction"},
    {0x2010, 0x2015, '-', "a dash"},
    {0x2018, 0x201B, '\'', "a curly quote"},
    {0x201C, 0x201F, '"', "a curly quote"},
    {0x202A, 0x202E, '\0', "a mark of text direction"},
    {0x202F, 0x202F, ' ', "a non-breaking space"},
    {0x2060, 0x2060, '\0', "a zero-width space"},
    {0x2066, 0x2069, '\0', "a mark of text direction"},
    {0x2212, 0x2212, '-', "a minus sign"},
    {0x2217, 0x2217, '*', "a mathematical asterisk"},
    {0x3000, 0x3000, ' ', "a full-width space"},
    {0xFEFF, 0xFEFF, '\0', "a byte order mark"},
    {0xFF08, 0xFF08, '(', "a full-width parenthesis"},
    {0xFF09, 0xFF09, ')', "a full-width parenthesis"},
    {0xFF0C, 0xFF0C, ',', "a full-width comma"},
    {0xFF1A, 0xFF1A, ':', "a full-width colon"},
    {0xFF1B, 0xFF1B, ';', "a full-width semicolon"},
};

static uint32_t guess_code_point(const char *text) {
    // Windows-1252 is Latin-1 with more, of which these matter here.
    static const uint16_t from_0x91[] = {0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014};
    uint32_t byte = (unsigned char)*text;
    if (utf8_length(text))
        return utf8_code_point(text);
    return byte - 0x91 < COUNT_OF(from_0x91) ? from_0x91[byte - 0x91] : byte;
}

const Lookalike *find_lookalike(const char *text) {
    uint32_t point = guess_code_point(text);
    for (uint32_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (point >= LOOKALIKES[i].first && point <= LOOKALIKES[i].last)
            return &LOOKALIKES[i];
    }
    return NULL;
}

const char *explain_character(Arena *arena, const char *text) {
    if (strncmp(text, "\033[", 2) == 0)
        return "this is a colour code, copied from a terminal; delete it";
    const Lookalike *found = find_lookalike(text);
    if (!found)
        return utf8_length(text) ? NULL : "save the file as UTF-8";
    if (found->meant == ' ' || found->meant == '\0')
        return format_string(arena, "this is %s; %s it", found->name,
                             found->meant ? "retype" : "delete");
    return format_string(arena, "this is %s; write '%c'", found->name, found->meant);
}

const char *skip_stray_character(const char *text) {
    uint32_t length = utf8_length(text);
    const char *end = text + max_u32(length, 1);
    while (length == 0 && (unsigned char)*end >= 0x80)
        end++;
    // Pages indent with non-breaking spaces, alone or between plain ones.
    while (length > 1 && strncmp(end + (*end == ' '), text, length) == 0)
        end += length + (*end == ' ');
    return end;
}

// The name of the encoding, if that is UTF-16 or UTF-32. Without a mark, its NULs tell.
static const char *wide_encoding(const SourceFile *file) {
    const char *text = file->text;
    if (memcmp(text, "\xFF\xFE\0\0", 4) == 0 || memcmp(text, "\0\0\xFE\xFF", 4) == 0)
        return "UTF-32";
    if (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0)
        return "UTF-16";
    bool alternates = file->size >= 8;
    for (uint32_t i = 1; i < 8 && alternates; i++)
        alternates = !text[i] != !text[i - 1];
    return alternates ? "UTF-16" : NULL;
}

void refuse_other_encoding(Diagnostics *diagnostics, const SourceFile *file) {
    Span start = {file->start, 1, UINT32_MAX};
    if (memcmp(file->text, "\x03\x02\x23\x07", 4) == 0 ||
        memcmp(file->text, "\x07\x23\x02\x03", 4) == 0) {
        report_error(diagnostics, start, CODE_CHARACTER, "this is compiled SPIR-V, not source");
        report_help(diagnostics, "give the shader that it was compiled from");
        abandon(diagnostics);
    }
    const char *encoding = wide_encoding(file);
    if (encoding)
        report_fatal(diagnostics, start, CODE_CHARACTER, "this text is %s; save it as UTF-8",
                     encoding);
}
