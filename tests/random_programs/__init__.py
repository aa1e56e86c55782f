"""Seeded, well-defined compute programs in GLSL and WGSL, which know their own results.

| module | job |
| --- | --- |
| `tree` | types, variables and nodes |
| `operations` | what each operation computes, and how each language spells it |
| `expressions`, `statements` | grow a tree from a seed |
| `evaluate` | runs a tree, and notices what the language leaves undefined |
| `source` | prints a tree |
| `routes` | takes the source through swizzle to a device, and compares |
| `spirv` | an interpreter of SPIR-V, which is a second device and a strict one |
| `reduce` | shrinks a tree that fails |

Only `routes` knows of swizzle. ../random_campaign.py is the command.
"""
