"""Brings swizzle's reflection and SPIRV-Cross's to one form, so that they can be compared.

The form has what both report. SPIRV-Cross leaves out built-ins, components, shader records and
who uses what, and sees a bool in a buffer as the uint that it is written as. swizzle leaves
out transform feedback.
"""

import json
import re

import pytest
from harness import run

LISTS = {
    "uniform_buffer": "ubos",
    "storage_buffer": "ssbos",
    "push_constants": "push_constants",
    "texture": "separate_images",
    "sampler": "separate_samplers",
    "combined_sampler": "textures",
    "storage_image": "images",
    "input_attachment": "subpass_inputs",
    "acceleration_structure": "acceleration_structures",
}
# How SPIRV-Cross spells a scalar, and how it starts the names of vectors, matrices and images.
SCALARS = {
    "bool": ("bool", "b"),
    "i32": ("int", "i"),
    "u32": ("uint", "u"),
    "f32": ("float", ""),
    "f64": ("double", "d"),
    "f16": ("float16_t", "f16"),
    **{f"i{bits}": (f"int{bits}_t", f"i{bits}") for bits in (8, 16, 64)},
    **{f"u{bits}": (f"uint{bits}_t", f"u{bits}") for bits in (8, 16, 64)},
}
DIMENSIONS = {"1d": "1D", "2d": "2D", "3d": "3D", "cube": "Cube", "buffer": "Buffer"}
IMAGE_WORDS = {"texture": "texture", "combined_sampler": "sampler", "storage_image": "image"}
SHARED_KEYS = """name set binding location index input_attachment_index offset array_stride
matrix_stride row_major readonly writeonly format""".split()


def given(**fields):
    return {key: value for key, value in fields.items() if value is not None and value is not False}


class Ours:
    def __init__(self, reflection):
        self.reflection = reflection

    def spell(self, type_, resource_kind=None):
        kind, scalar = type_["kind"], type_.get("scalar")
        if kind == "struct":
            members = self.reflection["structs"][type_["index"]]["members"]
            return [self.variable(member) for member in members]
        if not scalar:
            return {"opaque": "accelerationStructure"}.get(kind, kind)
        name, prefix = SCALARS["u32" if scalar == "bool" and "size" in type_ else scalar]
        if kind == "image":
            is_buffer = type_["dimension"] == "buffer" and resource_kind == "texture"
            word = "sampler" if is_buffer else IMAGE_WORDS.get(resource_kind)
            word = word + DIMENSIONS[type_["dimension"]] if word else "subpassInput"
            is_shadow = "is_depth" in type_ and resource_kind == "combined_sampler"
            samples, layers = "MS" * ("is_multisampled" in type_), "Array" * ("is_arrayed" in type_)
            return prefix + word + samples + layers + "Shadow" * is_shadow
        if kind == "matrix":
            columns, rows = type_["columns"], type_["rows"]
            return f"{prefix}mat{columns}" + f"x{rows}" * (rows != columns)
        return f"{prefix}vec{type_['rows']}" if kind == "vector" else name

    def variable(self, variable):
        inner, lengths = variable["type"], []
        while inner["kind"] == "array":
            lengths.insert(0, "specialized" if "length_id" in inner else inner["length"])
            inner = inner["element"]
        return given(
            name=inner["name"]
            if self.is_block(inner) and "offset" not in variable
            else variable["output_name"],
            type=self.spell(inner),
            array=lengths or None,
            location=variable.get("location"),
            index=variable.get("blend_source"),
            offset=variable.get("offset"),
            array_stride=variable["type"].get("stride") if lengths else None,
            matrix_stride=inner.get("stride"),
            row_major=inner.get("is_row_major"),
        )

    def is_block(self, type_):
        return (
            type_["kind"] == "struct" and "is_block" in self.reflection["structs"][type_["index"]]
        )

    def wrap_in_block(self, resource):
        """As SPIR-V has a WGSL buffer whose type cannot be a block itself."""
        structs, name = self.reflection["structs"], resource["output_name"]
        structs.append({"members": [{"output_name": name, "offset": 0, "type": resource["type"]}]})
        return {"kind": "struct", "name": f"{name}_block", "index": len(structs) - 1}

    def is_built_in(self, variable):
        inner = variable["type"].get("element", variable["type"])
        return "built_in" in variable or inner.get("name", "").startswith("gl_")

    def resource(self, resource):
        type_, kind = resource["type"], resource["kind"]
        is_buffer = kind in ("uniform_buffer", "storage_buffer")
        if (is_buffer or kind == "push_constants") and not self.is_block(type_):
            type_ = self.wrap_in_block(resource)
        is_storage = kind in ("storage_buffer", "storage_image")
        count = "specialized" if "count_id" in resource else resource["count"]
        return given(
            name=type_["name"] if is_buffer else resource["output_name"],
            type=self.spell(type_, kind),
            array=[count] if count != 1 else None,
            set=resource.get("set"),
            binding=resource.get("binding"),
            input_attachment_index=resource.get("input_attachment"),
            readonly=is_storage and "write" not in resource["access"],
            writeonly=is_storage and "read" not in resource["access"],
            format=type_.get("format"),
        )

    def facts(self):
        (entry,) = self.reflection["entry_points"]
        facts = {name: [] for name in LISTS.values()}
        for resource in self.reflection["resources"]:
            if resource["kind"] in LISTS:
                facts[LISTS[resource["kind"]]].append(self.resource(resource))
        for key in ("inputs", "outputs"):
            facts[key] = [self.variable(each) for each in entry[key] if not self.is_built_in(each)]
        facts["constants"] = [
            (each["output_name"], each["id"], SCALARS[each["scalar"]][0], default_of(each))
            for each in self.reflection["constants"]
            if "is_specializable" in each
        ]
        facts["entry"] = [entry["output_name"]]
        if entry["stage"] == "comp":
            ids = entry.get("workgroup_size_ids", [None] * 3)
            pairs = zip(entry["workgroup_size"], ids, strict=True)
            facts["entry"] += [(size, False) if id_ is None else (id_, True) for size, id_ in pairs]
        return in_order(facts)


def default_of(constant):
    """SPIRV-Cross gives only those of 32 bits."""
    if constant["scalar"] == "f32":
        return pytest.approx(constant["value"])
    return constant["value"] if constant["scalar"] in ("bool", "i32", "u32") else None


def in_order(facts):
    def place(fact):
        if isinstance(fact, tuple):
            return fact[:2]
        return [fact.get(key, -1) for key in ("set", "binding", "location", "name")]

    return {
        key: items if key == "entry" else sorted(items, key=place) for key, items in facts.items()
    }


class Theirs:
    def __init__(self, module):
        done = run("spirv-cross", module, "--reflect")
        assert done.returncode == 0, done.stderr
        self.reflection = json.loads(done.stdout)

    def variable(self, variable):
        fact = {key: variable[key] for key in SHARED_KEYS if key in variable}
        fact["name"] = re.sub(r"^_\d+$", "", fact["name"])  # made up, for want of one
        fact["type"] = variable["type"].removesuffix("NV").removesuffix("EXT")
        if variable.get("physical_pointer"):
            fact["type"] = "pointer"
        elif variable["type"].startswith("_"):
            members = self.reflection["types"][variable["type"]]["members"]
            fact["type"] = [self.variable(member) for member in members]
        if "array" in variable:
            pairs = zip(variable["array"], variable["array_size_is_literal"], strict=True)
            fact["array"] = [
                length if is_literal else "specialized" for length, is_literal in pairs
            ]
        return fact

    def facts(self):
        facts = {
            key: [self.variable(each) for each in self.reflection.get(key, [])]
            for key in [*LISTS.values(), "inputs", "outputs"]
        }
        for output in facts["outputs"]:
            for captured in [output, *(output["type"] if isinstance(output["type"], list) else [])]:
                captured.pop("offset", None)
        facts["constants"] = [
            (each["name"], each["id"], each["type"], each.get("default_value"))
            for each in self.reflection.get("specialization_constants", [])
        ]
        (entry,) = self.reflection["entryPoints"]
        sizes = entry.get("workgroup_size", [])
        are_ids = entry.get("workgroup_size_is_spec_constant_id", [])
        facts["entry"] = [entry["name"], *zip(sizes, are_ids, strict=True)]
        return in_order(facts)
