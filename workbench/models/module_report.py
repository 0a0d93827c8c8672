"""What one call of a PyTorch module ran."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from workbench.fused import Fused
from workbench.report import Fallback, KernelReport, Report


class FusedCall(NamedTuple):
    """`fused(*args)` is a compiled part of the module. The arrays share the tensors' memory."""

    fused: Fused
    args: tuple[Any, ...]


class ModuleReport:
    """A module is one part, unless operators that run in PyTorch or breaks in its graph divide it."""

    def __init__(self, record: Sequence[FusedCall | Fallback]) -> None:
        self.parts = [entry for entry in record if isinstance(entry, FusedCall)]
        self._left = [entry for entry in record if isinstance(entry, Fallback)]

    @cached_property
    def reports(self) -> list[Report]:
        return [fused.explain(*args) for fused, args in self.parts]

    @property
    def kernels(self) -> list[KernelReport]:
        return [kernel for report in self.reports for kernel in report.kernels]

    @property
    def fallbacks(self) -> list[Fallback]:
        """The operators that ran in PyTorch, and then the calls that the parts leave to NumPy."""
        return [*self._left, *(fallback for report in self.reports for fallback in report.fallbacks)]

    @property
    def fused(self) -> Fused:
        return self._only_part().fused

    @property
    def args(self) -> tuple[Any, ...]:
        return self._only_part().args

    @property
    def report(self) -> Report:
        self._only_part()
        return self.reports[0]

    def _only_part(self) -> FusedCall:
        if len(self.parts) != 1:
            raise ValueError(f"The module ran as {len(self.parts)} compiled parts: see .parts and .reports.")
        return self.parts[0]

    def __repr__(self) -> str:
        left = [f"  {function}  {line.file if line else ''}" for function, line in self._left]
        sections = [f"Part {number}: {report!r}" for number, report in enumerate(self.reports)]
        if left:
            sections.append("\n".join(["Left to PyTorch", *left]))
        return "\n\n".join(sections)
