#include "clashes.h"

#include "files.h"

#include <stdlib.h>

// A file that the command writes or reads.
typedef struct Claim {
    Destination place;
    const char *path;
    const char *origin; // NULL for the depfile and for an input
    size_t index;       // outputs come first, then the depfile, then inputs
} Claim;

static int compare_numbers(unsigned long long a, unsigned long long b) {
    return (a > b) - (a < b);
}

static int compare_places(const Destination *a, const Destination *b) {
    int order = compare_file_names(a->name.bytes, b->name.bytes);
    order = order ? order : compare_numbers(a->folder.device, b->folder.device);
    return order ? order : compare_numbers(a->folder.number, b->folder.number);
}

static int compare_claims(const void *left, const void *right) {
    const Claim *a = left;
    const Claim *b = right;
    int order = compare_places(&a->place, &b->place);
    return order ? order : compare_numbers(a->index, b->index);
}

static _Noreturn void report_clash(const Claim *first, const Claim *second, size_t written_count) {
    if (second->origin)
        fail("'%s' and '%s' would both be written to '%s'", first->origin, second->origin,
             second->path);
    if (second->index < written_count)
        fail("'%s' cannot be both the output and the depfile", second->path);
    fail("cannot write '%s': it is the shader's source", first->path);
}

void refuse_clashes(const Command *command, const PlannedOutput *outputs, size_t count) {
    if (count == 1 && !command->depfile) // is_source guards its own sources
        return;
    Claim *claims = allocate(count + 1 + command->input_count, sizeof *claims);
    size_t total = 0;
    for (; total < count; total++)
        claims[total] = (Claim){.path = outputs[total].path, .origin = outputs[total].origin};
    if (command->depfile)
        claims[total++].path = command->depfile;
    size_t written_count = total;
    // Only an input that is named like the outputs can be another's, and to look costs time.
    const char *extension = file_extension(outputs[0].path);
    for (size_t i = 0; i < command->input_count; i++) {
        const char *input = command->inputs[i];
        if (!is_standard_stream(input) && compare_file_names(file_extension(input), extension) == 0)
            claims[total++].path = input;
    }
    for (size_t i = 0; i < total; i++) {
        claims[i].place = destination_of(claims[i].path);
        claims[i].index = i;
    }

    qsort(claims, total, sizeof *claims, compare_claims);
    for (size_t i = 1; i < total; i++) {
        const Claim *first = &claims[i - 1];
        if (first->index < written_count && compare_places(&first->place, &claims[i].place) == 0)
            report_clash(first, &claims[i], written_count);
    }
    for (size_t i = 0; i < total; i++)
        buffer_free(&claims[i].place.name);
    free(claims);
}
