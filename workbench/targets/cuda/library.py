"""The device functions that generated kernels call.

NVRTC comes without headers, so each source carries what it uses of `library.cuh`. That file is a series of
paragraphs, each after those that it needs. A paragraph is taken if the kernel uses a name that it defines,
or if another paragraph that is taken mentions one.
"""

import re
from collections.abc import Iterable
from functools import cache
from importlib import resources

_COMMENT = re.compile(r"//[^\n]*")
_WORD = re.compile(r"(?:np::)?\w+")
_DEFINITION = re.compile(
    r"^(?:template <.*> )?(?:DEVICE [\w<>, ]+? (\w+)\(|struct (?:\w+\(.*\) )?(\w+) )", re.MULTILINE
)


def prelude(names: Iterable[str], *, wide_offsets: bool) -> str:
    """The text that defines `names` and all that they need."""
    base, *paragraphs = _paragraphs()
    bits = 64 if wide_offsets else 32
    wanted, taken = set(names), []
    for text in reversed(paragraphs):
        if not wanted.isdisjoint(_defined_by(text)):
            wanted |= names_in(text)
            taken.append(text)
    offsets = f"typedef i{bits} Offset;\ntypedef u{bits} UnsignedOffset;"
    return "\n\n".join([f"{base}\n{offsets}", *reversed(taken), ""])


@cache
def _defined_by(paragraph: str) -> list[str]:
    scope = "np::" if "namespace np" in paragraph else ""
    return [scope + (function or struct) for function, struct in _DEFINITION.findall(paragraph)]


@cache
def names_in(text: str) -> frozenset[str]:
    """The words of handwritten CUDA: a paragraph of the library, or an operation's spelling."""
    return frozenset(_WORD.findall(_COMMENT.sub("", text)))


@cache
def _paragraphs() -> list[str]:
    return (
        resources.files(__package__).joinpath("library.cuh").read_text(encoding="utf-8").strip().split("\n\n")
    )
