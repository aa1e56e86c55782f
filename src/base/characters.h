// What is wrong with text that was saved in another encoding, or pasted from a page.
#ifndef SWZ_BASE_CHARACTERS_H
#define SWZ_BASE_CHARACTERS_H

#include "base/diagnostics.h"

// A character that looks like a plain one, or like nothing.
typedef struct Lookalike {
    uint16_t first; // a range of code points
    uint16_t last;
    char meant; // '\0' if it is best deleted
    char name[27];
} Lookalike;

// The one that terminated text starts with, or NULL. A byte that is not UTF-8 is Windows-1252.
const Lookalike *find_lookalike(const char *text);
// What to do about the character that terminated text starts with; NULL if it is nothing special.
const char *explain_character(Arena *arena, const char *text);

// Moves past a stray character, and what is surely part of the same fault.
const char *skip_stray_character(const char *text);

// Ends the compile if the file is SPIR-V, UTF-16 or UTF-32.
void refuse_other_encoding(Diagnostics *diagnostics, const SourceFile *file);

#endif
