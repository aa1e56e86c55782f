// Source files and positions in them.
//
// All the files of a compile lie end to end in one range of numbers, so that a position is a
// single integer. Lines are counted only when someone asks.
#ifndef SWZ_BASE_SOURCE_H
#define SWZ_BASE_SOURCE_H

#include "base/arena.h"

// 0 is nowhere.
typedef uint32_t Position;

enum {
    MAX_SOURCE_BYTES = 64 << 20,
    MAX_INCLUDES = 1 << 16
};

typedef struct SourceFile {
    const char *name;
    const char *text; // terminated and padded as base/scan.h requires
    uint32_t size;
    Position start;
} SourceFile;

// From `position` to the end of its file, lines are numbered from `line`.
typedef struct LineMark {
    Position position;
    uint32_t line;
    const char *name; // what the file is called from here on
} LineMark;

typedef struct Sources {
    VECTOR(SourceFile) files;
    VECTOR(LineMark) marks;
    uint32_t total_size;
} Sources;

typedef struct SourceText {
    const char *name;
    const char *text;
    size_t size;
    bool is_padded; // it is terminated and padded already, and outlasts the sources: needs no copy
} SourceText;

// A copy that is terminated and padded.
const char *copy_with_padding(Arena *arena, const char *text, size_t size);

// Adds a file, without its byte order mark or trailing NULs. Returns NULL if that would take the
// total past `limit`. The pointer lasts until the next file is added.
const SourceFile *sources_add(Sources *sources, Arena *arena, SourceText given, uint32_t limit);

// `position` is not 0.
const SourceFile *source_file_at(const Sources *sources, Position position);

typedef struct Location {
    const SourceFile *file;
    const char *name;      // after '#line'
    const char *line_text; // where the line starts
    uint32_t line;         // after '#line'
    uint32_t column;       // from 1, in bytes
} Location;

// Turns positions into lines, for sources that are complete.
typedef struct Locator {
    Arena *arena;
    const Sources *sources;
    U32Vector *line_starts; // for each file, filled in on first use
    LineMark *marks;        // sorted
} Locator;

Locator locator_create(Arena *arena, const Sources *sources);
// `position` is not 0.
Location locate(Locator *locator, Position position);

// The number of line ends (LF, CRLF or CR) from `from` up to `to`, in terminated, padded text.
uint32_t count_line_ends(const char *from, const char *to);

#endif
