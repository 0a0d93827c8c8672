"""Reads the templates in the `.h` files, and writes one out for a vector type.

A template runs from its heading to the next heading:

    //@ floor ceil: float, padded
    INLINE $T ${NAME}_$T($T x) { ... }

The heading lists the functions' names, then the elements or groups of elements that they take. A name that
ends in `_$D` stands for one function per destination element. With `padded`, a vector below 16 bytes calls
the 16-byte function, so the template deals with whole registers only. With `scalar`, the function takes plain
numbers, and its name ends in their element: `sqrt_f64`.

In the text, `$T` or `${2 * L}` is a Python expression over the names in `_parameters`. Lines that begin
with `$if`, `$elif`, `$else` and `$end` choose by vector type here, whereas `#if` leaves the choice by
instruction set to the C compiler, which keeps a kernel's source the same on every machine.
"""

import re
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

_FOLDER = Path(__file__).parent
BASE = (_FOLDER / "base.h").read_text(encoding="utf-8").strip()

_SIGNED, _UNSIGNED, _FLOAT = ["i8", "i16", "i32", "i64"], ["u8", "u16", "u32", "u64"], ["f32", "f64"]
_GROUPS = {
    "signed": _SIGNED,
    "unsigned": _UNSIGNED,
    "integer": _SIGNED + _UNSIGNED,
    "float": _FLOAT,
    "number": _SIGNED + _UNSIGNED + _FLOAT,
}
_ELEMENTS = [*_GROUPS["number"], "bool"]
_SPELLINGS = {
    "SYMBOL": {
        "add": "+",
        "multiply": "*",
        "bitwise_or": "|",
        "bitwise_and": "&",
        "equal": "==",
        "not_equal": "!=",
        "less": "<",
        "less_equal": "<=",
    },
    "LETTER": {8: "b", 16: "w", 32: "d", 64: "q"},  # a width, in the name of an x86 instruction
    "CONVERTED": {"f32": "ps", "f64": "pd", "i32": "dq", "i64": "qq", "u64": "uqq"},  # and an element
}
_TYPED_NAME = re.compile(rf"(?:(\w+)_)?({'|'.join(_ELEMENTS)})x(1|2|4|8|16|32|64)")
_PLACEHOLDER = re.compile(r"\$\{([^}]+)\}|\$([A-Z][A-Z0-9]*)")
_DIRECTIVE = re.compile(r"\s*\$(if|elif|else|end)\b(.*)")
_SIGNATURE = re.compile(r"^\w+ \$T [^(]+\(([^)]*)\)", re.MULTILINE)

# Up to version 0.6, ml_dtypes narrows a float64 by way of float32, which turns this value into a tie.
_ML_DTYPES_ROUNDS_TWICE = float(np.array([1 + 2**-8 + 2**-40]).astype(ml_dtypes.bfloat16)[0]) == 1


class _Template(NamedTuple):
    text: str
    padded: bool
    destination: str


@cache
def definition(name: str, mask_bits: int) -> str | None:
    """The C definition of a type or function, or None if the library has no such name."""
    typed = _TYPED_NAME.fullmatch(name)
    if typed is not None:
        stem, element, lanes = typed[1] or "typedef", typed[2], int(typed[3])
        template = _templates().get((stem, element))
    elif untyped := _templates().get((name, "")):
        return untyped.text
    else:
        (stem, _, element), lanes = name.rpartition("_"), 1
        template = _templates().get((name, "scalar"))
    if template is None:
        return None
    parameters = _parameters(stem, element, lanes, template.destination, mask_bits)
    text = _padded(template.text) if template.padded and parameters["BYTES"] < 16 else template.text
    return _PLACEHOLDER.sub(
        lambda found: str(_evaluate(found[1] or found[2], parameters)), _chosen_lines(text, parameters)
    )


def _parameters(stem: str, element: str, lanes: int, destination: str, mask_bits: int) -> dict[str, Any]:
    scalar = f"i{mask_bits}" if element == "bool" else element
    bits = int(scalar[1:])
    size = bits * lanes // 8
    single = bits == 32
    made_bits = int(destination[1:]) if destination[1:].isdigit() else bits

    def x86(up_to_32_bytes: str) -> str:
        widest = max(size, made_bits * lanes // 8)
        return up_to_32_bytes if widest <= 32 else "HAS_AVX512" if widest == 64 else "0"

    return {
        **_SPELLINGS,
        "NAME": stem,
        "D": destination,  # the element that a cast makes
        "DBITS": made_bits,
        "DR": f"{destination}x{max(lanes, 128 // made_bits)}",  # the whole register that holds the result
        "E": scalar,  # the C type of one lane
        "KIND": element[0],
        "EXACT": "f32" if bits < 32 else "f64",  # the narrowest float that holds a short integer
        "L": lanes,
        "MASK": mask_bits,
        "BITS": bits,
        "BYTES": size,
        "T": f"{element}x{lanes}",
        "I": f"i{bits}x{lanes}",  # also what C's comparisons give
        "U": f"u{bits}x{lanes}",
        "M": f"boolx{lanes}",
        "S": f"{element}x1",  # a single lane
        "H": f"{element}x{lanes // 2}",  # half of the vector
        "R": f"{element}x{max(lanes, 128 // bits)}",  # the whole register that holds the vector
        "Z": f"{element}x{512 // bits}",  # an AVX-512 register
        "MANTISSA": 23 if single else 52,
        "BIAS": 127 if single else 1023,
        "F": "f" if single else "",  # ends a literal, or the name of a libm function
        "P": "ps" if single else "pd",  # ends an x86 instruction
        "V": "4s" if single else "2d",  # ends an Arm register
        "ROUNDS_TWICE": _ML_DTYPES_ROUNDS_TWICE,
        # Conditions for `#if`: the machine has these instructions for a vector of this size.
        "AVX2": x86("HAS_AVX2"),
        "AVX512": x86("HAS_AVX512"),
        "NEON": "HAS_NEON" if size == 16 else "0",
        "each": lambda pattern, count=lanes: ", ".join(pattern.replace("#", str(i)) for i in range(count)),
    }


def _padded(text: str) -> str:
    """The template of a function that hands its operands on to its 16-byte namesake."""
    signature = _SIGNATURE.search(text)
    assert signature is not None
    operands = ", ".join(f"pad_$T({declared.split()[-1]})" for declared in signature[1].split(","))
    return f"INLINE $T ${{NAME}}_$T({signature[1]}) {{ return unpad_$T(${{NAME}}_$R({operands})); }}"


def _chosen_lines(text: str, parameters: dict[str, Any]) -> str:
    lines = []
    branches: list[list[bool]] = []  # for each open `$if`, which of its branches so far were taken
    for line in text.splitlines():
        directive = _DIRECTIVE.match(line)
        if directive is None:
            if all(taken[-1] for taken in branches):
                lines.append(line)
        elif directive[1] == "end":
            branches.pop()
        else:
            if directive[1] == "if":
                branches.append([])
            holds = directive[1] == "else" or _evaluate(directive[2], parameters)
            branches[-1].append(bool(holds) and not any(branches[-1]))
    return "\n".join(lines)


def _evaluate(expression: str, parameters: dict[str, Any]) -> Any:
    """Expressions come from the library's own files, never from a kernel's text."""
    return parameters[expression] if expression in parameters else eval(_compiled(expression), parameters)


@cache
def _compiled(expression: str) -> CodeType:
    return compile(expression.strip(), "<template>", "eval")


@cache
def _templates() -> dict[tuple[str, str], _Template]:
    """Every template, by the function's name without its type, and by element."""
    templates = {}
    for path in sorted(_FOLDER.glob("*.h")):
        for section in path.read_text(encoding="utf-8").split("\n//@ ")[1:]:
            heading, _, text = section.strip().partition("\n")
            names, _, rest = heading.partition(":")
            groups, _, option = rest.partition(",")
            elements = [element for group in groups.split() for element in _GROUPS.get(group, [group])]
            for name in names.split():
                for destination in _ELEMENTS if name.endswith("$D") else [""]:
                    template = _Template(text, option.strip() == "padded", destination)
                    for element in elements or [""]:
                        key = name.replace("$D", destination), element
                        templates[("_".join(key), "scalar") if option.strip() == "scalar" else key] = template
    return templates
