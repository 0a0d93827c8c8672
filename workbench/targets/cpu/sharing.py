"""Lets kernels that differ only in numbers share one source.

A loop whose shapes change, such as one over the rows of a triangle, has a different kernel in each step.
Compiling hundreds of them would take far longer than the loop. So the numbers in which they differ
become arguments.
"""

import re
from collections import defaultdict
from collections.abc import Mapping

from workbench.ir.printed import Printed

#: Fewer look-alikes than this keep their constants, which the C compiler can use.
_FEWEST = 6
#: Those that differ in real numbers too may be the levels of a multigrid cycle, which are few and large.
_FEWEST_WITH_REALS = 16

#: What comes before this is the vector library, whose numbers stay.
_ENTRY = "\nvoid kernel("

# Comments are text. Shuffles, and vectors multiplied by a scalar, need true constants.
_FIXED_LINE = re.compile(r"^\s*//|shuffle_|iota_|operands\[")
_WHOLE = r"(?<![\w.])(?<!e[+-])(?<!parameters\[)\d{1,18}(?![\w.])"
# Only as the argument of a vector function, such as `splat_f32x16`, whose name then settles its type.
_REAL = r"(?:(?<=f(?:32|64)x\d\()|(?<=f(?:32|64)x\d\d\())-?\d\.\d+(?:e[+-]\d+)?f?(?=\))"
_NUMBER = re.compile(f"({_WHOLE})")
_NUMBER_OR_REAL = re.compile(f"({_WHOLE}|{_REAL})")


def share_sources(printed: Mapping[str, Printed]) -> dict[str, Printed]:
    """The same kernels. Those that now share a source have their own numbers as further parameters."""
    parameter_counts = {kernel.source: len(kernel.parameters) for kernel in printed.values()}
    shared: dict[str, tuple[str, tuple[int, ...]]] = {}
    for pattern, fewest in ((_NUMBER_OR_REAL, _FEWEST_WITH_REALS), (_NUMBER, _FEWEST)):
        left = [source for source in parameter_counts if source not in shared]
        if len(left) < fewest:
            continue
        families: dict[tuple[tuple[str, ...], int], dict[str, list[str]]] = defaultdict(dict)
        for source in left:
            texts, numbers = _take_apart(source, pattern)
            families[texts, parameter_counts[source]][source] = numbers
        for (texts, parameter_count), members in families.items():
            if len(members) >= fewest:
                text, sizes = _generalized(texts, list(members.values()), parameter_count)
                shared |= {source: (text, own) for source, own in zip(members, sizes, strict=True)}

    def rewritten(kernel: Printed) -> Printed:
        source, sizes = shared.get(kernel.source, (kernel.source, ()))
        return kernel._replace(source=source, parameters=kernel.parameters + sizes)

    return {key: rewritten(kernel) for key, kernel in printed.items()}


def _generalized(
    texts: tuple[str, ...], members: list[list[str]], first_parameter: int
) -> tuple[str, list[tuple[int, ...]]]:
    """One source for a family, and each member's further parameters. Numbers that always agree become one.

    Parameters are whole, so real numbers go into tables, and a last parameter says which entry to read.
    """
    columns = list(zip(*members, strict=True))
    varying = list(dict.fromkeys(column for column in columns if len(set(column)) > 1))
    sizes = [column for column in varying if column[0].isdigit()]
    reals = [column for column in varying if not column[0].isdigit()]
    names = {column: f"size{n}" for n, column in enumerate(sizes)}
    names |= {column: f"real{n}" for n, column in enumerate(reals)}
    parameters = [tuple(map(int, column)) for column in sizes]
    lines = [f"const int64_t size{n} = parameters[{first_parameter + n}];" for n in range(len(sizes))]
    for n, column in enumerate(reals):
        type = "float" if column[0].endswith("f") else "double"
        lines.append(f"static const {type} reals{n}[] = {{{', '.join(column)}}};")
        lines.append(f"const {type} real{n} = reals{n}[parameters[{first_parameter + len(sizes)}]];")
    if reals:
        parameters.append(tuple(range(len(members))))
    spelled = [names.get(column, column[0]) for column in columns]
    text = "".join(part for pair in zip(texts, [*spelled, ""], strict=True) for part in pair)
    opening = "char *scratch) {\n"
    text = text.replace(opening, opening + "".join(f"    {line}\n" for line in lines), 1)
    return text, list(zip(*parameters, strict=True))


def _take_apart(source: str, pattern: re.Pattern[str]) -> tuple[tuple[str, ...], list[str]]:
    """The text around the numbers in the kernel's own function, and those numbers."""
    start = source.index(_ENTRY)
    texts = [source[:start]]
    numbers: list[str] = []
    for line in source[start:].splitlines(keepends=True):
        first, *rest = [line] if _FIXED_LINE.search(line) else pattern.split(line)
        texts[-1] += first
        numbers += rest[::2]
        texts += rest[1::2]
    return tuple(texts), numbers
