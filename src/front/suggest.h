// "Did you mean": the candidate that is spelt most like a wrong name.
#ifndef SWZ_FRONT_SUGGEST_H
#define SWZ_FRONT_SUGGEST_H

#include "front/scope.h"
#include "ir/ir.h"

// A search looks at every name, so none is made once a shader has more errors than this.
enum {
    MOST_SEARCHES = 100
};

typedef struct Suggestion {
    const char *wrong;
    const char *best; // NULL while nothing is near enough
    uint32_t distance;
} Suggestion;

Suggestion suggestion_for(const char *wrong);
void suggestion_consider(Suggestion *suggestion, const char *candidate);
// Every name in sight, the innermost first.
void suggestion_consider_scopes(Suggestion *suggestion, const Scopes *scopes);
// Adds help to the latest diagnostic, if there is a suggestion.
void suggestion_report(const Suggestion *suggestion, Diagnostics *diagnostics);

// All of that, for a member that a struct lacks.
void suggest_member(Diagnostics *diagnostics, const Names *names, const Type *structure,
                    const char *wrong);

#endif
