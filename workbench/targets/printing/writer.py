"""Indented lines of C or CUDA."""

from collections.abc import Iterator
from contextlib import contextmanager


class Writer:
    def __init__(self, depth: int = 0) -> None:
        self._lines: list[str] = []
        self._depth = depth

    def line(self, text: str) -> None:
        self._lines.append("    " * self._depth + text)

    @contextmanager
    def block(self, header: str = "") -> Iterator[None]:
        self.line(f"{header} {{".lstrip())
        self._depth += 1
        yield
        self._depth -= 1
        self.line("}")

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self._lines)
