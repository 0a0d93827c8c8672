"""Highlighted Python, C and CUDA, and the differences between two plans' sources."""

import difflib
import functools
import re
from collections.abc import Iterable

from markupsafe import Markup, escape
from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype

from workbench.report import KernelReport, Report
from workbench.views.markup import folded, note, tag
from workbench.views.style import counted

#: A browser and a reader both give up on more. `KernelReport.source` has it all.
MOST_LINES = 600
_BRIEF_LINES = 120

_TOKEN_CLASSES = (
    (Token.Comment, "wb-comment"),
    (Token.Keyword, "wb-keyword"),
    (Token.Operator.Word, "wb-keyword"),
    (Token.Literal, "wb-literal"),
)
_ENTRY_POINT = re.compile(r'^(void kernel\(|(extern "C" )?__global__)', re.MULTILINE)


@functools.lru_cache(maxsize=256)
def highlighted(text: str, language: str) -> tuple[Markup, ...]:
    """One entry for each line of `text`."""
    lines: list[list[str]] = [[]]
    for kind, token in get_lexer_by_name(language, stripnl=False).get_tokens(text):
        name = next((name for family, name in _TOKEN_CLASSES if is_token_subtype(kind, family)), None)
        for position, part in enumerate(token.split("\n")):
            if position:
                lines.append([])
            lines[-1].append(f'<span class="{name}">{escape(part)}</span>' if name and part else escape(part))
    return tuple(Markup("".join(line)) for line in lines[: text.count("\n") + 1])


def listing(lines: Iterable[Markup], classes: str = "") -> Markup:
    return tag("div", tag("div", *lines, classes=f"wb-lines {classes}"), classes="wb-code wb-scroll")


def _library_and_body(source: str) -> tuple[str, str]:
    """A source starts with the library functions that it needs, which few readers come for."""
    entry = _ENTRY_POINT.search(source)
    start = entry.start() if entry else 0
    return source[:start].rstrip(), source[start:].rstrip()


def _cut_short(hidden: int) -> list[Markup]:
    return [tag("div", f"… {counted(hidden, 'more line')}", classes="wb-heading")] if hidden > 0 else []


def kernel_code(kernel: KernelReport, target: str, colour: str, brief: bool = False) -> Markup:
    """The generated source, with each citation of a user's line in the kernel's colour."""
    library, body = _library_and_body(kernel.source)
    plain = body.split("\n")
    shown = highlighted(
        "\n".join(plain[: _BRIEF_LINES if brief else MOST_LINES]), "cuda" if target == "cuda" else "c"
    )
    lines = [
        tag("div", line, classes="wb-tinted", style=f"--colour:{colour}")
        if text.lstrip().startswith("// line ")
        else Markup("<div>{}</div>").format(line)
        for text, line in zip(plain, shown, strict=False)
    ]
    code = listing([*lines, *_cut_short(len(plain) - len(lines))])
    if brief or not library:
        return code
    title = f"Library functions before it ({counted(library.count(chr(10)) + 1, 'line')})"
    return code + folded(title, listing([tag("div", library)]))


def source_diff(before: Report, after: Report) -> Markup:
    """Kernels are matched by name, and their library functions are left out."""
    old, new = ({kernel.name: kernel.source for kernel in report.kernels} for report in (before, after))
    changed = [name for name in new | old if old.get(name) != new.get(name)]
    if not changed:
        return note("The generated source is the same.")
    changed.sort(key=lambda name: not (name in old and name in new))
    lines: list[tuple[str, str]] = []
    for name in changed:
        state = "new" if name not in old else "gone" if name not in new else "changed"
        lines.append((f"{name}: {state}", "wb-heading"))
        if len(lines) < MOST_LINES:
            sides = (_library_and_body(side.get(name, ""))[1].splitlines() for side in (old, new))
            lines += _differences(*(side[: 4 * MOST_LINES] for side in sides))
    shown = [tag("div", text, classes=kind) for text, kind in lines[:MOST_LINES]]
    names = ", ".join(changed[:8]) + (", …" if len(changed) > 8 else "")
    return note(f"The source differs in {names}.") + listing([*shown, *_cut_short(len(lines) - len(shown))])


def _differences(old: list[str], new: list[str]) -> list[tuple[str, str]]:
    kinds = {"+": "wb-added", "-": "wb-removed"}
    lines = list(difflib.unified_diff(old, new, lineterm="", n=2))[3:]
    return [("  ⋮" if line.startswith("@@") else line, kinds.get(line[0], "")) for line in lines]
