"""Highlighted Python, C and CUDA, and the differences between two plans' sources."""

import difflib
import functools
import itertools
from collections.abc import Iterable, Iterator

from markupsafe import Markup, escape
from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype

from workbench.compiler.report import KernelReport, Report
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
_SIGNATURES = ("\nvoid kernel(", '\nextern "C" __global__')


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


def library_and_body(source: str, kernel_start: int | None = None) -> tuple[str, str]:
    """A source starts with the library functions that it needs, which few readers come for.

    An archive keeps only a source's text. There the kernel starts at the signature that `Source` promises.
    """
    if kernel_start is None:
        kernel_start = max(source.rfind(signature) for signature in _SIGNATURES) + 1
    return source[:kernel_start].rstrip(), source[kernel_start:].rstrip()


def _body_lines(kernel: KernelReport | None) -> list[str]:
    return library_and_body(kernel.source, kernel.kernel_start)[1].splitlines() if kernel else []


def _cut_short(hidden: int) -> list[Markup]:
    return [tag("div", f"… {counted(hidden, 'more line')}", classes="wb-heading")] if hidden > 0 else []


def kernel_code(kernel: KernelReport, target: str, colour: str, brief: bool = False) -> Markup:
    """The generated source, with each citation of a user's line in the kernel's colour."""
    library, body = library_and_body(kernel.source, kernel.kernel_start)
    plain = body.split("\n")
    shown = highlighted(
        "\n".join(plain[: _BRIEF_LINES if brief else MOST_LINES]), "cuda" if target == "cuda" else "c"
    )
    lines = [
        tag("div", line, classes="wb-tinted wb-selected", style=f"--colour:{colour}")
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
    old, new = ({kernel.name: kernel for kernel in report.kernels} for report in (before, after))
    same = {name for name in old.keys() & new.keys() if old[name].source == new[name].source}
    changed = [name for name in new | old if name not in same]
    if not changed:
        return note("The generated source is the same.")
    changed.sort(key=lambda name: not (name in old and name in new))
    rows: list[Markup] = []
    for name in changed:
        state = "new" if name not in old else "gone" if name not in new else "changed"
        rows.append(tag("div", f"{name}: {state}", classes="wb-heading"))
        if len(rows) < MOST_LINES:
            rows += _side_by_side(*(_body_lines(side.get(name))[: 2 * MOST_LINES] for side in (old, new)))
    shown = [*rows[:MOST_LINES], *_cut_short(len(rows) - MOST_LINES)]
    names = ", ".join(changed[:8]) + (", …" if len(changed) > 8 else "")
    return note(f"Source, before and after, of {names}:") + listing(shown, "wb-paired")


def _side_by_side(old: list[str], new: list[str]) -> Iterator[Markup]:
    for position, group in enumerate(difflib.SequenceMatcher(None, old, new).get_grouped_opcodes(2)):
        if position:
            yield tag("div", "⋮", classes="wb-note")
        for operation, old_start, old_end, new_start, new_end in group:
            kinds = ("", "") if operation == "equal" else ("wb-removed", "wb-added")
            for pair in itertools.zip_longest(old[old_start:old_end], new[new_start:new_end]):
                halves = (
                    tag("span") if text is None else tag("span", text, classes=kind)
                    for text, kind in zip(pair, kinds, strict=True)
                )
                yield tag("div", *halves, classes="wb-pair")
