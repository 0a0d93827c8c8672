"""The device functions that generated kernels call.

NVRTC comes without headers, so each source carries what it uses of `library.cuh`. That file is a series of
paragraphs, each after those that it needs. A paragraph is taken if a name that it defines is mentioned.
"""

import re
from functools import cache
from importlib import resources

_COMMENT = re.compile(r"//[^\n]*")
_WORD = re.compile(r"(?:np::)?\w+")
_DEFINITION = re.compile(
    r"^(?:template <.*> )?(?:DEVICE [\w<>, ]+? (\w+)\(|struct (?:\w+\(.*\) )?(\w+) )", re.MULTILINE
)


def prelude(body: str, *, wide_offsets: bool) -> str:
    """The text that must precede `body`."""
    base, *paragraphs = _paragraphs()
    bits = 64 if wide_offsets else 32
    wanted, taken = _words(body), []
    for text in reversed(paragraphs):
        scope = "np::" if "namespace np" in text else ""
        if any(scope + (function or struct) in wanted for function, struct in _DEFINITION.findall(text)):
            wanted |= _words(text)
            taken.append(text)
    offsets = f"typedef i{bits} Offset;\ntypedef u{bits} UnsignedOffset;"
    return "\n\n".join([f"{base}\n{offsets}", *reversed(taken), ""])


def _words(text: str) -> set[str]:
    return set(_WORD.findall(_COMMENT.sub("", text)))


@cache
def _paragraphs() -> list[str]:
    return (
        resources.files(__package__).joinpath("library.cuh").read_text(encoding="utf-8").strip().split("\n\n")
    )
