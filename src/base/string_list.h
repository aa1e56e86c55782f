// Strings end to end in one literal, each with its NUL: "first\0" "second\0".
//
// An array of fixed rows is mostly padding, and one of pointers is relocated at every start. A list
// has neither cost, and suits what is seldom looked up.
#ifndef SWZ_BASE_STRING_LIST_H
#define SWZ_BASE_STRING_LIST_H

#include "base/common.h"

static inline const char *next_string(const char *string) {
    return string + strlen(string) + 1;
}

static inline const char *nth_string(const char *list, uint32_t index) {
    while (index--)
        list = next_string(list);
    return list;
}

#endif
