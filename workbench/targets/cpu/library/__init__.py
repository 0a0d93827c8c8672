"""The C vector library that generated CPU kernels call.

A vector type is `<element>x<lanes>`, such as `f32x8`, and a function ends in its operands' type, such as
`exp_f32x8`. The `.h` files here hold one template per function (see `templates`). `prelude` writes out only
those that a kernel uses, and includes no header, because both keep compilation short.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from workbench.targets.cpu.library.templates import BASE, definition

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_LIBRARY_NAME = re.compile(r"\b(?:\w+_)?(?:[iuf]\d\d?|bool)x\d\d?\b|\bstream_fence\b")


class Prelude(NamedTuple):
    """The C text that precedes a kernel, and what it defines beyond `base.h`."""

    text: str
    symbols: tuple[str, ...]  # functions, tables and types
    macros: tuple[str, ...]


def prelude(names: Iterable[str], mask_bits: int, mask_bytes: int = 512) -> Prelude:
    """Defines `names` and all that they need.

    The lanes of a `bool` vector are `mask_bits` wide, or narrower if it would outgrow `mask_bytes`.
    """
    if mask_bits not in (8, 16, 32, 64):
        raise ValueError(f"A mask lane is 8, 16, 32 or 64 bits wide, not {mask_bits}.")
    ordered: dict[str, str] = {}

    def visit(name: str) -> None:
        lanes = name.rpartition("x")[2]
        bits = min(mask_bits, 8 * mask_bytes // int(lanes)) if lanes.isdigit() else mask_bits
        if name not in ordered and (text := definition(name, bits)) is not None:
            for needed in _needs(name, text):
                visit(needed)
            ordered[name] = text

    for name in sorted(names):
        visit(name)
    types = [text for name, text in sorted(ordered.items()) if "_" not in name]
    functions = [text for name, text in ordered.items() if "_" in name]
    macros = tuple(name for name, text in ordered.items() if f"#define {name}" in text)
    return Prelude(
        "\n\n".join([BASE, "\n".join(types), *functions]) + "\n\n",
        tuple(name for name in ordered if name not in macros),
        macros,
    )


def defines(name: str) -> bool:
    return definition(name, 8) is not None


def names_in(text: str) -> list[str]:
    """The library's names in handwritten C: a template, or an operation's spelling."""
    return sorted(set(_LIBRARY_NAME.findall(_COMMENT.sub(" ", text))))


@cache
def _needs(name: str, text: str) -> list[str]:
    return [other for other in names_in(text) if other != name]
