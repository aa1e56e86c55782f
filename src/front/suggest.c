#include "front/suggest.h"

#include "base/scan.h"

enum {
    LONGEST_COMPARED = 63,
    EDIT_COST = 2, // and a wrong case costs 1
};

Suggestion suggestion_for(const char *wrong) {
    // One edit is allowed for every three letters, and a wrong case in any name.
    size_t length = strlen(wrong);
    uint32_t allowed = length > LONGEST_COMPARED ? 0 : (uint32_t)length / 3 * EDIT_COST + 2;
    return (Suggestion){wrong, NULL, allowed};
}

static uint32_t change_cost(char from, char to) {
    if (from == to)
        return 0;
    return is_letter(from) && (from ^ to) == 0x20 ? 1 : EDIT_COST;
}

// The cost of the insertions, deletions, changes and swaps of neighbours that turn `a` into `b`.
static uint32_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    uint32_t rows[3][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= a_length; i++) {
        uint32_t *row = rows[i % 3];
        const uint32_t *above = rows[(i + 2) % 3];
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = (uint32_t)(i + j) * EDIT_COST;
                continue;
            }
            row[j] = min_u32(above[j], row[j - 1]) + EDIT_COST;
            row[j] = min_u32(row[j], above[j - 1] + change_cost(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_u32(row[j], rows[(i + 1) % 3][j - 2] + EDIT_COST);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate) {
    size_t wrong_length = strlen(suggestion->wrong);
    size_t length = strlen(candidate);
    size_t gap = length > wrong_length ? length - wrong_length : wrong_length - length;
    if (length > LONGEST_COMPARED || gap * EDIT_COST >= suggestion->distance)
        return;
    uint32_t distance = edit_distance(suggestion->wrong, wrong_length, candidate, length);
    if (distance > 0 && distance < suggestion->distance) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

void suggestion_consider_scopes(Suggestion *suggestion, const Scopes *scopes) {
    for (uint32_t i = scopes->bindings.count; i-- > 0;)
        suggestion_consider(suggestion, name_text(scopes->names, scopes->bindings.items[i]->name));
}

void suggestion_report(const Suggestion *suggestion, Diagnostics *diagnostics) {
    if (suggestion->best)
        report_help(diagnostics, "did you mean '%s'?", suggestion->best);
}

void suggest_member(Diagnostics *diagnostics, const Names *names, const Type *structure,
                    const char *wrong) {
    Suggestion suggestion = suggestion_for(wrong);
    for (uint32_t i = 0; i < structure->length; i++)
        suggestion_consider(&suggestion, name_text(names, member_of(structure, i)->name));
    suggestion_report(&suggestion, diagnostics);
}
