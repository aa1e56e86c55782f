// What to tell someone who brings a word from another language.
#ifndef SWZ_FRONT_WGSL_ADVICE_H
#define SWZ_FRONT_WGSL_ADVICE_H

// What WGSL calls the same type or function, or NULL.
const char *wgsl_name_for(const char *foreign);
// What to do about a word that has no such twin, or NULL.
const char *wgsl_advice_on(const char *word);
// The same, for a word that starts a declaration.
const char *wgsl_advice_on_qualifier(const char *word);

#endif
