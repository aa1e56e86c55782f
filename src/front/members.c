#include "front/members.h"

uint32_t look_up_member(Arena *arena, Map *index, uint32_t owner, const Member *members,
                        uint32_t count, Name name) {
    uint64_t prefix = (uint64_t)owner << 32;
    uint32_t entered = count;
    while (entered > 0 && !map_get(index, prefix | members[entered - 1].name))
        entered--;
    for (uint32_t i = entered; i < count; i++)
        map_claim(arena, index, prefix | members[i].name, i + 1);
    uint32_t found = map_get(index, prefix | name);
    return found ? found - 1 : count;
}
