#include "limits_file.h"

#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Terminates the next word, and moves past it. Returns "" at the end.
static const char *take_word(char **text) {
    static const char spaces[] = " \t\r\n";
    char *word = *text + strspn(*text, spaces);
    *text = word + strcspn(word, spaces);
    if (**text)
        *(*text)++ = '\0';
    return word;
}

void read_limits(Command *command, const char *path) {
    if (command->limits)
        fail("--limits can be given only once");
    Buffer text = {0};
    FileIdentity identity;
    int error = read_file(path, &text, &identity);
    if (error)
        fail("cannot read '%s': %s", path, strerror(error));
    while (text.size && text.bytes[text.size - 1] == '\0')
        text.size--;
    buffer_add_string(&text, "\n");
    command->limit_names = text.bytes;
    // Each takes two words and two spaces.
    command->limits = allocate(text.size / 4 + 1, sizeof(swz_limit));
    command->options.limits = command->limits;
    if (strlen(text.bytes) != text.size)
        fail("'%s' is not text in UTF-8, or in UTF-16 with a byte order mark", path);

    char *rest = text.bytes + (strncmp(text.bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    if (strstr(rest, "\xC2\xA0"))
        fail("'%s' has a non-breaking space; write a plain one", path);
    for (const char *name = take_word(&rest); *name; name = take_word(&rest)) {
        const char *number = take_word(&rest);
        char *end;
        errno = 0;
        long long value = strtoll(number, &end, 10);
        if (end == number || *end || errno || value < INT32_MIN || value > INT32_MAX)
            fail("in '%s', a whole number must follow '%.60s'", path, name);
        command->limits[command->options.limit_count++] = (swz_limit){name, (int32_t)value};
    }
}

void print_default_limits(void) {
    for (size_t i = 0; swz_glsl_limit(i).name; i++)
        printf("%s %ld\n", swz_glsl_limit(i).name, (long)swz_glsl_limit(i).value);
}
