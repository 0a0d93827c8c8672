"""Lets kernels that differ only in numbers share one source.

A loop whose shapes change, such as one over the rows of a triangle, has a different kernel in each step.
Compiling hundreds of them would take far longer than the loop. So the whole numbers in which they differ
become arguments.
"""

import re
from collections import defaultdict
from collections.abc import Mapping

from workbench.codegen.operands import Printed

#: Fewer look-alikes than this keep their constants, which the C compiler can use.
_FEWEST = 6

_ENTRY = "\nvoid kernel("  # only C has it; CUDA kernels are left alone

# Comments are text. Shuffles, and vectors multiplied by a scalar, need true constants.
_FIXED_LINE = re.compile(r"^\s*//|shuffle_|iota_|operands\[")
_NUMBER = re.compile(r"(?<![\w.])(?<!e[+-])(?<!parameters\[)(\d{1,18})(?![\w.])")


def share_sources(printed: Mapping[str, Printed]) -> dict[str, Printed]:
    sources = dict.fromkeys(kernel.source for kernel in printed.values() if _ENTRY in kernel.source)
    families: dict[tuple[str, ...], dict[str, list[int]]] = defaultdict(dict)
    for source in sources if len(sources) >= _FEWEST else ():
        texts, numbers = _take_apart(source)
        families[texts][source] = numbers

    shared: dict[str, tuple[str, tuple[int, ...]]] = {}
    for texts, members in families.items():
        if len(members) >= _FEWEST:
            own = max(len(kernel.parameters) for kernel in printed.values() if kernel.source in members)
            columns = list(zip(*members.values(), strict=True))
            varying = list(dict.fromkeys(column for column in columns if len(set(column)) > 1))
            spelled = [
                f"size{varying.index(column)}" if column in varying else str(column[0]) for column in columns
            ]
            text = "".join(part for pair in zip(texts, [*spelled, ""], strict=True) for part in pair)
            sizes = ", ".join(f"size{number} = parameters[{own + number}]" for number in range(len(varying)))
            text = text.replace("char *scratch) {\n", f"char *scratch) {{\n    const int64_t {sizes};\n", 1)
            shared |= {
                source: (text, tuple(column[at] for column in varying)) for at, source in enumerate(members)
            }

    def rewritten(kernel: Printed) -> Printed:
        source, sizes = shared.get(kernel.source, (kernel.source, ()))
        return kernel._replace(source=source, parameters=kernel.parameters + sizes)

    return {key: rewritten(kernel) for key, kernel in printed.items()}


def _take_apart(source: str) -> tuple[tuple[str, ...], list[int]]:
    """The whole numbers in the kernel's own function, and the text around them."""
    start = source.index(_ENTRY)
    texts = [source[:start]]
    numbers: list[int] = []
    for line in source[start:].splitlines(keepends=True):
        first, *rest = [line] if _FIXED_LINE.search(line) else _NUMBER.split(line)
        texts[-1] += first
        numbers += map(int, rest[::2])
        texts += rest[1::2]
    return tuple(texts), numbers
