#include "base/source.h"

#include "base/scan.h"

#include <stdlib.h>

const char *copy_with_padding(Arena *arena, const char *text, size_t size) {
    char *copy = arena_allocate(arena, size + 1 + SCAN_PADDING);
    if (size)
        memcpy(copy, text, size);
    memset(copy + size, 0, 1 + SCAN_PADDING);
    return copy;
}

const SourceFile *sources_add(Sources *sources, Arena *arena, SourceText given, uint32_t limit) {
    const char *text = given.text;
    size_t size = given.size;
    if (size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0) {
        text += 3;
        size -= 3;
    }
    while (size > 0 && text[size - 1] == '\0')
        size--;
    if (size > limit - sources->total_size)
        return NULL;

    if (!given.is_padded)
        text = copy_with_padding(arena, text, size);
    // Each file also owns the position of its end.
    Position start = sources->total_size + sources->files.count + 1;
    SourceFile file = {arena_string(arena, given.name, strlen(given.name)), text, (uint32_t)size,
                       start};
    VECTOR_PUSH(arena, &sources->files, file);
    sources->total_size += file.size;
    return &VECTOR_LAST(&sources->files);
}

// The start of the line after the one that `text` is on, or NULL if that lies beyond `end`.
static const char *next_line_start(const char *text, const char *end) {
    for (;; text++) {
        text = scan_until(text, '\n', '\r');
        if (text >= end)
            return NULL;
        if (*text == '\n' || (*text == '\r' && text[1] != '\n'))
            return text + 1;
    }
}

uint32_t count_line_ends(const char *from, const char *to) {
    uint32_t count = 0;
    while ((from = next_line_start(from, to)))
        count++;
    return count;
}

static int compare_line_marks(const void *left, const void *right) {
    Position a = ((const LineMark *)left)->position;
    Position b = ((const LineMark *)right)->position;
    return (a > b) - (a < b);
}

Locator locator_create(Arena *arena, const Sources *sources) {
    size_t mark_count = sources->marks.count;
    LineMark *marks = arena_copy(arena, sources->marks.items, mark_count * sizeof *marks);
    qsort(marks, mark_count, sizeof *marks, compare_line_marks);
    return (Locator){arena, sources, NEW_ARRAY(arena, U32Vector, sources->files.count), marks};
}

// How many items have a position up to `position`. The positions ascend, `stride` bytes apart.
static uint32_t count_up_to(const Position *first, size_t stride, uint32_t count,
                            Position position) {
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = low + (count - low) / 2;
        if (*(const Position *)(const void *)((const char *)first + middle * stride) <= position)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

const SourceFile *source_file_at(const Sources *sources, Position position) {
    const SourceFile *files = sources->files.items;
    return &files[count_up_to(&files->start, sizeof *files, sources->files.count, position) - 1];
}

Location locate(Locator *locator, Position position) {
    const Sources *sources = locator->sources;
    const SourceFile *file = source_file_at(sources, position);

    U32Vector *starts = &locator->line_starts[file - sources->files.items];
    if (starts->count == 0) {
        const char *end = file->text + file->size;
        for (const char *line = file->text; line; line = next_line_start(line, end))
            VECTOR_PUSH(locator->arena, starts, file->start + (uint32_t)(line - file->text));
    }
    uint32_t line = count_up_to(starts->items, sizeof(Position), starts->count, position);
    Position start = starts->items[line - 1];
    Location location = {file, file->name, file->text + (start - file->start), line,
                         position - start + 1};

    const LineMark *marks = locator->marks;
    uint32_t before = count_up_to(&marks->position, sizeof *marks, sources->marks.count, position);
    if (before > 0 && marks[before - 1].position >= file->start) {
        const LineMark *mark = &marks[before - 1];
        uint32_t marked = count_up_to(starts->items, sizeof(Position), line, mark->position);
        location.line = mark->line + (line - marked);
        location.name = mark->name;
    }
    return location;
}
