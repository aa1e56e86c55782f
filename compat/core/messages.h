// swizzle's diagnostics in the forms of glslc and glslang, a line each, as editors parse them.
#ifndef SWZ_COMPAT_MESSAGES_H
#define SWZ_COMPAT_MESSAGES_H

#include "growing.h"
#include "swizzle.h"

typedef struct MessageStyle {
    bool is_glslang; // "ERROR: FILE:LINE: 'WORD' : TEXT", and not "FILE:LINE: error: TEXT"
    bool warnings_are_errors;
    bool has_columns;
    bool hides_forced_version;
    const char *numbered_file; // is called "0"; or NULL
    const char *folder;        // goes before relative paths; or NULL
} MessageStyle;

typedef struct Messages {
    Growing text;
    size_t error_count;
    size_t warning_count;
} Messages;

// Adds the errors, and those warnings that glslang has too: builds fail on any other.
void add_messages(Messages *messages, const swz_result *result, const MessageStyle *style);

#endif
