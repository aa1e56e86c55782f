// Diagnostics as text for people, and as JSON for programs.
#ifndef SWZ_BASE_RENDER_H
#define SWZ_BASE_RENDER_H

#include "base/diagnostics.h"
#include "base/text.h"

// A diagnostic with its place worked out. One that has no place has line 0 and no file.
typedef struct Located {
    const Diagnostic *diagnostic;
    Location location;
} Located;

void render_text(Text *out, const Located *located, bool in_color);
// One object on one line.
void render_json(Text *out, const Located *located);

#endif
