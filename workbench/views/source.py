"""The user's source, coloured by kernel."""

import ast
import functools
import linecache
import os
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from markupsafe import Markup

from workbench.compiler.report import Report
from workbench.frontends.citing import is_cell
from workbench.ir.control import all_graphs
from workbench.ir.graph import SourceLine
from workbench.views.code import highlighted, kernel_code, listing
from workbench.views.kernels import ShownKernel, kernels_of
from workbench.views.markup import link, note, tag
from workbench.views.style import GREY, cited, duration

_MOST_CHIPS = 3
_MOST_SOURCE_LINES = 1000


class _Passage(NamedTuple):
    """Lines of one file, by number."""

    file: str
    lines: dict[int, Markup]


def user_source(report: Report, selected: str | None = None) -> Markup:
    """Each line has the keys of the kernels that compute it. The lines of `selected` stand out."""
    kernels: dict[tuple[str, int], list[ShownKernel]] = defaultdict(list)
    for kernel in kernels_of(report).values():
        for line in kernel.report.lines:
            kernels[line[:2]].append(kernel)
    calls = {call.line[:2]: call.function for call in report.fallbacks if call.line}
    used = {line for kernel in report.kernels for line in kernel.lines}
    used |= {call.line for call in report.fallbacks if call.line}
    if not used:
        return note("No line of source computes anything.")

    rows = []
    # A model has nodes in place of lines: each is named by its `file`, and has the number 0.
    graphs = all_graphs(report.plan.traced)
    for node in dict.fromkeys(origin.line for graph in graphs for origin in map(graph.origin, graph)):
        if node and node in used and not node.number:
            text = node.text + tag("span", "  ", node.file, classes="wb-note")
            rows.append(_line("", text, kernels[node[:2]], calls.get(node[:2]), selected))
    for file, lines in passages([line for line in used if line.number]):
        rows.append(tag("div", file, classes="wb-heading"))
        for number, text in lines.items():
            rows.append(_line(number, text, kernels[file, number], calls.get((file, number)), selected))
    if len(rows) > _MOST_SOURCE_LINES:
        rest = [row for row in rows[_MOST_SOURCE_LINES:] if "wb-selected" in row]
        heading = tag("div", "… and of the later lines, only the selected kernel's", classes="wb-heading")
        rows = [*rows[:_MOST_SOURCE_LINES], heading, *rest]
    return listing(rows, "wb-wrapped")


def _line(
    number: int | str, text: Markup, kernels: list[ShownKernel], call: str | None, selected: str | None
) -> Markup:
    gutter, body = tag("span", number, classes="wb-gutter"), tag("span", text, classes="wb-text")
    if not (kernels or call):
        return tag("div", gutter, body)
    keys = [kernel.key for kernel in kernels]
    if selected in keys:
        kernels = kernels[keys.index(selected) :] + kernels[: keys.index(selected)]
    if kernels:
        # A click on the selected kernel's line moves on to that line's next kernel.
        body = link("kernel", kernels[(selected in keys) % len(kernels)].key, text, classes="wb-text")
    chips = [kernel.chip(short=True) for kernel in kernels[:_MOST_CHIPS]]
    if len(kernels) > _MOST_CHIPS:
        chips.append(tag("span", f"+{len(kernels) - _MOST_CHIPS} ", classes="wb-note"))
    if call:
        name, title = call.rpartition(".")[2], f"left to {call}"
        chips.append(tag("span", name, classes="wb-chip", style=f"--colour:{GREY}", title=title))
    classes = "wb-tinted wb-selected" if selected in keys else "wb-tinted"
    style = f"--colour:{kernels[0].colour if kernels else GREY}"
    return tag("div", gutter, body, tag("span", *chips, classes="wb-chips"), classes=classes, style=style)


def passages(used: Collection[SourceLine]) -> Iterator[_Passage]:
    """The whole functions around the lines, where their file is at hand, and otherwise the lines alone."""
    files: dict[str, list[SourceLine]] = defaultdict(list)
    for line in sorted(used):
        files[line.file].append(line)
    for file, lines in files.items():
        text = _text_of(file, lines)
        if text is None:
            yield _Passage(file, {line.number: Markup.escape(line.text or cited(line)) for line in lines})
            continue
        numbers = {line.number for line in lines}
        shown: dict[int, Markup] = {}
        for span in _functions(text):
            if not numbers.isdisjoint(span):
                passage = "\n".join(text[span.start - 1 : span.stop - 1])
                shown |= dict(zip(span, highlighted(passage, "python"), strict=False))
        shown |= {n: highlighted(text[n - 1], "python")[0] for n in numbers - shown.keys()}
        yield _Passage(file, dict(sorted(shown.items())))


def _text_of(file: str, lines: list[SourceLine]) -> tuple[str, ...] | None:
    """A report holds no paths, but tracing left the file in `linecache`. It must still say the same."""
    for path in reversed(list(linecache.cache)):  # of a cell that was edited, the latest text first
        if is_cell(path) or os.path.basename(path) == file:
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


def source_beside_kernel(report: Report, selected: str | None = None) -> Markup:
    """`selected` is a kernel's key, by default the first's."""
    kernels = kernels_of(report)
    if not kernels:
        return user_source(report) + note("This plan launches no kernel.")
    kernel = kernels[selected or next(iter(kernels))]
    runs = f" for {kernel.report.runs:,} launches" if kernel.report.runs > 1 else ""
    facts = f" estimated {duration(kernel.estimated_seconds)}{runs}, SHA-256 {kernel.report.sha256[:12]}"
    left = note("Your source, and the kernels that compute each line") + user_source(report, kernel.key)
    right = note(kernel.chip(), facts) + kernel_code(kernel.report, report.plan.target.name, kernel.colour)
    return tag("div", tag("div", left), tag("div", right), classes="wb-beside")
