// "Did you mean": the candidate that is spelt most like a wrong name.
#ifndef SWZ_FRONT_SUGGEST_H
#define SWZ_FRONT_SUGGEST_H

#include "base/diagnostics.h"

typedef struct Suggestion {
    const char *wrong;
    const char *best; // NULL while nothing is near enough
    uint32_t distance;
} Suggestion;

Suggestion suggestion_for(const char *wrong);
void suggestion_consider(Suggestion *suggestion, const char *candidate);
// Adds help to the latest diagnostic, if there is a suggestion.
void suggestion_report(const Suggestion *suggestion, Diagnostics *diagnostics);

#endif
