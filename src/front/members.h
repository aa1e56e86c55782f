// Finds a struct's member by its name, in a time that does not grow with the struct.
#ifndef SWZ_FRONT_MEMBERS_H
#define SWZ_FRONT_MEMBERS_H

#include "ir/ir.h"

enum {
    MOST_SEARCHED_MEMBERS = 32
};

uint32_t look_up_member(Arena *arena, Map *index, uint32_t owner, const Member *members,
                        uint32_t count, Name name);

// Returns `count` if no member has the name. Those of wide structs are entered in `index` as they
// are needed, under their type's id as `owner`. Members may be appended between calls.
static inline uint32_t find_member(Arena *arena, Map *index, uint32_t owner, const Member *members,
                                   uint32_t count, Name name) {
    if (UNLIKELY(count > MOST_SEARCHED_MEMBERS))
        return look_up_member(arena, index, owner, members, count, name);
    uint32_t i = 0;
    while (i < count && members[i].name != name)
        i++;
    return i;
}

#endif
