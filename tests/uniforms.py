"""Finds where the values of uniforms go, from a shader's reflection."""

import struct

PACKED = {"f32": "f", "i32": "i", "u32": "I", "bool": "I"}


def leaves(reflection, kind, path, offset):
    """Each scalar, vector or matrix within a type, with its name and its offset."""
    if kind["kind"] == "struct":
        for member in reflection["structs"][kind["index"]]["members"]:
            name = f"{path}.{member['output_name']}".lstrip(".")
            yield from leaves(reflection, member["type"], name, offset + member.get("offset", 0))
    elif kind["kind"] == "array":
        for i in range(kind["length"]):
            at = offset + i * kind.get("stride", 0)
            yield from leaves(reflection, kind["element"], f"{path}[{i}]", at)
    else:
        yield kind, path, offset


def given_leaves(reflection, resource, uniforms):
    """The leaves of a resource that `uniforms` has values for, by the source's names."""
    parts = [(resource["name"], resource["type"], resource["output_name"], 0)]
    if resource["type"].get("kind") == "struct":
        parts += [
            (m["name"], m["type"], f"{parts[0][2]}.{m['output_name']}", m.get("offset", 0))
            for m in reflection["structs"][resource["type"]["index"]]["members"]
        ]
    for name, whole, whole_path, start in parts:
        values = list(uniforms.get(name, []))
        for kind, path, offset in leaves(reflection, whole, whole_path.lstrip("."), start):
            count = kind.get("rows", 1) * kind.get("columns", 1)
            if values:
                yield kind, path, offset, values[:count]
            del values[:count]


def scalar_offsets(kind, offset):
    for i in range(kind.get("rows", 1) * kind.get("columns", 1)):
        column, row = divmod(i, kind.get("rows", 1))
        if kind.get("is_row_major"):
            column, row = row, column
        yield offset + column * kind.get("stride", 0) + 4 * row


def pack(reflection, resource, uniforms):
    """The bytes of a buffer, with room for a target to pad its end."""
    contents = bytearray(resource["type"].get("size", 0) + 16)
    for kind, _, offset, values in given_leaves(reflection, resource, uniforms):
        for at, value in zip(scalar_offsets(kind, offset), values, strict=True):
            struct.pack_into(PACKED[kind["scalar"]], contents, at, value)
    return contents


def unpack(reflection, resource, contents):
    """The values that a buffer's bytes hold, by the paths that `swizzle render` takes."""
    return {
        path: [
            struct.unpack_from(PACKED[kind["scalar"]], contents, at)[0]
            for at in scalar_offsets(kind, offset)
        ]
        for kind, path, offset in leaves(reflection, resource["type"], resource["name"], 0)
    }
