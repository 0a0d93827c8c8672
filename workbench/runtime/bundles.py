"""Joins several sources into one. Starting the compiler and linking cost more than a small kernel does."""

import re
from collections.abc import Mapping

#: The name in a definition that starts a line: of a function, a table or a vector type.
_DEFINED = re.compile(
    r"^(?:INLINE|OUTLINE|static|void|typedef)\b[^(\[=;\n]*?"
    r"\b(?!__attribute__)(\w+)(?:[(\[]| =| __attribute__)",
    re.MULTILINE,
)
_MACRO = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)", re.MULTILINE)
#: A pragma before an indented line is inside a function, and ends with it.
_REACHES_LATER_SOURCES = re.compile(r"^#[ \t]*(?:include|pragma(?!.*\n ))", re.MULTILINE)


def can_bundle(text: str) -> bool:
    return not _REACHES_LATER_SOURCES.search(text)


def entry_name(key: str) -> str:
    """What a source's `kernel` is called in a bundle."""
    return f"kernel_{key}"


def bundle(texts: Mapping[str, str]) -> str:
    """The sources, by key, each with names and macros of its own. A name that is missed fails to compile."""
    lines = []
    for key, text in texts.items():
        macros = dict.fromkeys(_MACRO.findall(text))
        names = [name for name in dict.fromkeys(_DEFINED.findall(text)) if name not in macros]
        lines += [f"#define {name} {name}_{key}" for name in names]
        lines += [text, *(f"#undef {name}" for name in (*names, *macros))]
    return "\n".join(lines) + "\n"
