"""Packs the constant data of a linked module: pack.py MODULE MAP OUT.

That data is half of the module, and gzip does poorly on it. Here each table is laid out by columns,
if that helps, and the whole is compressed with LZMA. unpack.c has the structs, and undoes both.
"""

import lzma
import re
import struct
import sys
import zlib
from pathlib import Path

HEADER_SIZE = 8
DATA_SECTION = 11
DATA_COUNT_SECTION = 12
I32_CONST = b"\x41"
END = b"\x0b"
TABLE_SIZES = range(512, 1 << 17)
ROW_SIZES = range(2, 130)
LZMA_FILTER = {
    "id": lzma.FILTER_LZMA1,
    "preset": 9 | lzma.PRESET_EXTREME,
    "dict_size": 1 << 21,
    "lc": 2,
    "lp": 0,
    "pb": 0,
}


class Reader:
    def __init__(self, content: bytes) -> None:
        self.content = content
        self.at = 0

    def take(self, count: int) -> bytes:
        self.at += count
        return self.content[self.at - count : self.at]

    def number(self) -> int:
        byte = self.take(1)[0]
        return byte if byte < 0x80 else byte & 0x7F | self.number() << 7


def leb(number: int) -> bytes:
    """Encodes a number that is not negative, so that it reads the same as signed or unsigned."""
    return bytes([number]) if number < 0x40 else bytes([number & 0x7F | 0x80]) + leb(number >> 7)


def read_sections(module: bytes) -> list[tuple[int, bytes]]:
    reader = Reader(module[HEADER_SIZE:])
    sections = []
    while reader.at < len(reader.content):
        kind = reader.number()
        sections.append((kind, reader.take(reader.number())))
    return sections


def read_memory(data_section: bytes) -> bytearray:
    reader = Reader(data_section)
    memory = bytearray()
    for _ in range(reader.number()):
        if reader.take(2) != b"\0" + I32_CONST:
            sys.exit("pack.py: a data segment has no fixed address")
        address = reader.number()
        reader.take(len(END))
        memory += bytes(address - len(memory)) + reader.take(reader.number())
    return memory


def cost(content: bytes) -> int:
    return len(zlib.compress(content))


def columns_of(table: bytes, row_size: int) -> list[bytes]:
    return [table[column::row_size] for column in range(row_size)]


def pack_table(memory: bytearray, address: int, size: int) -> bytes | None:
    """Lays a table out by columns and returns its PackedTable, unless it is better as it is."""
    table = bytes(memory[address : address + size])
    layouts = [columns_of(table, row_size) for row_size in ROW_SIZES if size % row_size == 0]
    columns = min(layouts, key=lambda layout: cost(b"".join(layout)), default=[table])
    delta_columns = 0
    for index, column in enumerate(columns[:32]):
        deltas = bytes(b - a & 0xFF for a, b in zip(b"\0" + column, column, strict=False))
        if cost(deltas) < cost(column):
            columns[index] = deltas
            delta_columns |= 1 << index
    if cost(b"".join(columns)) > 0.85 * cost(table):
        return None
    memory[address : address + size] = b"".join(columns)
    return struct.pack("<4I", address, size // len(columns), len(columns), delta_columns)


def pack_data(data_section: bytes, link_map: str) -> bytes:
    rows = re.findall(r"(?m)^ *([0-9a-f]+) +[0-9a-f]+ +([0-9a-f]+) .*:\((\.\w+)[.)]", link_map)
    pieces = [(int(address, 16), int(size, 16), kind) for address, size, kind in rows]
    start = min(address for address, _, _ in pieces)
    stack_low = (max(address + size for address, size, _ in pieces) + 15) // 16 * 16

    memory = read_memory(data_section)
    tables = [
        table
        for address, size, kind in pieces
        if kind == ".rodata" and size in TABLE_SIZES
        if (table := pack_table(memory, address, size))
    ]
    packed = struct.pack("<3I", start, len(memory) - start, len(tables)) + b"".join(tables)
    packed += lzma.compress(memory[start:], lzma.FORMAT_RAW, filters=[LZMA_FILTER])
    return leb(1) + b"\0" + I32_CONST + leb(stack_low) + END + leb(len(packed)) + packed


def main() -> None:
    module_path, map_path, out_path = map(Path, sys.argv[1:])
    module = module_path.read_bytes()
    out = module[:HEADER_SIZE]
    for kind, content in read_sections(module):
        if kind != DATA_COUNT_SECTION:
            new = pack_data(content, map_path.read_text()) if kind == DATA_SECTION else content
            out += bytes([kind]) + leb(len(new)) + new
    out_path.write_bytes(out)


if __name__ == "__main__":
    main()
