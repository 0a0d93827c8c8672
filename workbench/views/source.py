"""The user's source, coloured by kernel."""

import ast
import functools
import linecache
import os
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from markupsafe import Markup

from workbench.ir.graph import SourceLine
from workbench.report import Report
from workbench.views.code import highlighted, kernel_code, listing
from workbench.views.markup import link, note, tag
from workbench.views.style import GREY, cited, duration, is_cell, kernel_colour

_MOST_CHIPS = 3
_MOST_SOURCE_LINES = 1000


class _Passage(NamedTuple):
    """Lines of one file, by number."""

    file: str
    lines: dict[int, Markup]


def kernel_chip(report: Report, position: int, short: bool = False) -> Markup:
    name = report.kernels[position].name
    label, style = name.removeprefix("kernel_") if short else name, f"--colour:{kernel_colour(position)}"
    return link("kernel", name, label, classes="wb-chip", style=style, title=name)


def user_source(report: Report, selected: int | None = None) -> Markup:
    """Each line has the names of the kernels that compute it. Those of `selected` stand out."""
    kernels: dict[tuple[str, int], list[int]] = defaultdict(list)
    for position, kernel in enumerate(report.kernels):
        for line in kernel.lines:
            kernels[line[:2]].append(position)
    calls = {call.line[:2]: call.function for call in report.fallbacks if call.line}
    used = {line for kernel in report.kernels for line in kernel.lines}
    used |= {call.line for call in report.fallbacks if call.line}
    if not used:
        return note("No line of source computes anything.")

    rows = []
    for file, lines in _passages(used):
        rows.append(tag("div", "a notebook cell" if is_cell(file) else file, classes="wb-heading"))
        for number, text in lines.items():
            positions = sorted(kernels.get((file, number), ()), key=lambda position: position != selected)
            rows.append(_line(report, number, text, positions, calls.get((file, number)), selected))
    if len(rows) > _MOST_SOURCE_LINES:
        rest = [row for row in rows[_MOST_SOURCE_LINES:] if "wb-selected" in row]
        heading = tag("div", "… and of the later lines, only the selected kernel's", classes="wb-heading")
        rows = [*rows[:_MOST_SOURCE_LINES], heading, *rest]
    return listing(rows, "wb-wrapped")


def _line(
    report: Report, number: int, text: Markup, positions: list[int], call: str | None, selected: int | None
) -> Markup:
    gutter = tag("span", number, classes="wb-gutter")
    chips = [kernel_chip(report, position, short=True) for position in positions[:_MOST_CHIPS]]
    if len(positions) > _MOST_CHIPS:
        chips.append(tag("span", f"+{len(positions) - _MOST_CHIPS} ", classes="wb-note"))
    if call:
        name, title = call.rpartition(".")[2], f"left to {call}"
        chips.append(tag("span", name, classes="wb-chip", style=f"--colour:{GREY}", title=title))
    if not chips:
        return tag("div", gutter, tag("span", text, classes="wb-text"))
    if positions:
        # Clicking the same line again moves on to its next kernel.
        later = [position for position in positions if selected is None or position > selected]
        body = link("kernel", report.kernels[min(later or positions)].name, text, classes="wb-text")
    else:
        body = tag("span", text, classes="wb-text")
    colour = kernel_colour(positions[0]) if positions else GREY
    classes = "wb-tinted wb-selected" if selected in positions else "wb-tinted"
    labels = tag("span", *chips, classes="wb-chips")
    return tag("div", gutter, body, labels, classes=classes, style=f"--colour:{colour}")


def _passages(used: Collection[SourceLine]) -> Iterator[_Passage]:
    """The whole functions around the lines, where their file is at hand, and otherwise the lines alone."""
    files: dict[str, list[SourceLine]] = defaultdict(list)
    for line in sorted(used):
        files[line.file].append(line)
    for file, lines in files.items():
        text = _text_of(file, lines)
        if text is None:
            yield _Passage(file, {line.number: Markup.escape(line.text or cited(line)) for line in lines})
            continue
        numbers, shown = {line.number for line in lines}, {}
        for span in _functions(text):
            if not numbers.isdisjoint(span):
                passage = "\n".join(text[span.start - 1 : span.stop - 1])
                shown |= dict(zip(span, highlighted(passage, "python"), strict=False))
        shown |= {n: highlighted(text[n - 1], "python")[0] for n in numbers - shown.keys()}
        yield _Passage(file, dict(sorted(shown.items())))


def _text_of(file: str, lines: list[SourceLine]) -> tuple[str, ...] | None:
    """A report holds no paths, but tracing left the file in `linecache`. It must still say the same."""
    for path in list(linecache.cache):
        if os.path.basename(path) == file:
            text = tuple(line.rstrip("\n") for line in linecache.getlines(path))
            if all(0 < n <= len(text) and text[n - 1].strip() == expected for _, n, expected in lines):
                return text
    return None


@functools.lru_cache(maxsize=32)
def _functions(text: tuple[str, ...]) -> list[range]:
    """The line numbers of each function."""
    try:
        tree = ast.parse("\n".join(text))
    except (SyntaxError, ValueError):  # a cell with magics
        return []
    found = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return [range(node.lineno, (node.end_lineno or node.lineno) + 1) for node in found]


def source_beside_kernel(report: Report, selected: int = 0) -> Markup:
    if not report.kernels:
        return user_source(report) + note("This plan launches no kernel.")
    kernel = report.kernels[selected]
    facts = f" estimated {duration(kernel.estimated_seconds)}, SHA-256 {kernel.sha256[:12]}"
    code = kernel_code(kernel, report.executable.target, kernel_colour(selected))
    left = tag(
        "div", note("Your source, and the kernels that compute each line"), user_source(report, selected)
    )
    return tag("div", left, tag("div", note(kernel_chip(report, selected), facts), code), classes="wb-beside")
