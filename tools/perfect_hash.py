"""Perfect hashing, to match `intern_padded` and `perfect_hash_slot` in src/base/names.h."""

from collections import defaultdict
from dataclasses import dataclass

MASK = (1 << 64) - 1


def hash_add(state: int, word: int) -> int:
    rotated = (state >> 29 | state << 35) & MASK
    return (rotated ^ word) * 0x9E3779B97F4A7C15 & MASK


def hash_name(name: str) -> int:
    data = name.encode()
    state = 0
    whole = len(data) // 8 * 8
    for start in range(0, whole, 8):
        state = hash_add(state, int.from_bytes(data[start : start + 8], "little"))
    tail = int.from_bytes(data[whole:], "little")
    return hash_add(state, tail ^ tail >> 32) >> 32


@dataclass
class PerfectHash:
    displacements: list[int]
    slots: list[int]  # one more than the index of the word, or 0


def _try_sizes(words: list[str], bucket_count: int, slot_count: int) -> PerfectHash | None:
    buckets: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for number, word in enumerate(words, 1):
        value = hash_name(word)
        buckets[value % bucket_count].append((number, value >> 16))
    table = PerfectHash([0] * bucket_count, [0] * slot_count)
    for bucket, members in sorted(buckets.items(), key=lambda item: (-len(item[1]), item[0])):
        for displacement in range(slot_count):
            wanted = {(start + displacement) % slot_count: number for number, start in members}
            if len(wanted) == len(members) and not any(table.slots[slot] for slot in wanted):
                break
        else:
            return None
        table.displacements[bucket] = displacement
        for slot, number in wanted.items():
            table.slots[slot] = number
    return table


def build(words: list[str]) -> PerfectHash:
    slot_count = 1 << len(words).bit_length()
    while slot_count <= 1 << 16:
        for bucket_count in (slot_count // 4, slot_count // 2):
            if table := _try_sizes(words, bucket_count, slot_count):
                return table
        slot_count *= 2
    raise ValueError("two words have the same hash")
