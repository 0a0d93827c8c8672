"""The C vector library that generated CPU kernels call.

A vector type is `<element>x<lanes>`, such as `f32x8`, and a function ends in its operands' type, such as
`exp_f32x8`. The `.h` files here hold one template per function (see `templates`). `prelude` writes out only
those that a kernel uses, and includes no header, because both keep compilation short.
"""

import re
from functools import cache

from workbench.codegen.cpu.library.templates import BASE, definition

__all__ = ["prelude"]

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_LIBRARY_NAME = re.compile(r"\b(?:\w+_)?(?:[iuf]\d\d?|bool)x\d\d?\b|\bstream_fence\b")


def prelude(body: str, mask_bits: int) -> str:
    """The C text that must precede `body`, whose `bool` vectors have lanes that are `mask_bits` wide."""
    if mask_bits not in (8, 16, 32, 64):
        raise ValueError(f"A mask lane is 8, 16, 32 or 64 bits wide, not {mask_bits}.")
    ordered: dict[str, str] = {}

    def visit(name: str) -> None:
        if name not in ordered and (text := definition(name, mask_bits)) is not None:
            for needed in _needs(name, text):
                visit(needed)
            ordered[name] = text

    for name in _names_in(body):
        visit(name)
    types = [text for name, text in sorted(ordered.items()) if "_" not in name]
    functions = [text for name, text in ordered.items() if "_" in name]
    return "\n\n".join([BASE, "\n".join(types), *functions]) + "\n\n"


def _names_in(text: str) -> list[str]:
    return sorted(set(_LIBRARY_NAME.findall(_COMMENT.sub(" ", text))))


@cache
def _needs(name: str, text: str) -> list[str]:
    return [other for other in _names_in(text) if other != name]
