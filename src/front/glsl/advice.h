// What to write in place of words from other languages, and from OpenGL's GLSL.
#ifndef SWZ_FRONT_GLSL_ADVICE_H
#define SWZ_FRONT_GLSL_ADVICE_H

// Help for a diagnostic about this word, or NULL.
const char *advice_on(const char *word);

#endif
