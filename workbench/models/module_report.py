"""What one call of a PyTorch module ran."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

from workbench.compiler.report import Fallback, KernelReport, Report
from workbench.frontends.torch.arrays import borrowed, to_array
from workbench.fused import Fused, FusedCall
from workbench.ir.dtypes import Array
from workbench.process.forks import cached_property


class TensorCall(NamedTuple):
    """A call of a compiled part, with the tensors and numbers that PyTorch passes."""

    fused: Fused
    values: tuple[Any, ...]

    def arrays(self, convert: Callable[[torch.Tensor], Array]) -> tuple[Any, ...]:
        return tuple([convert(x) if isinstance(x, torch.Tensor) else x for x in self.values])

    def detached(self) -> "TensorCall":
        """With aliases of the tensors, which keep their shapes whatever is done to the originals."""
        return self._replace(
            values=tuple(x.detach() if isinstance(x, torch.Tensor) else x for x in self.values)
        )


class ModuleReport:
    """The result of `explain_module`.

    A module compiles as one part, unless graph breaks or operators that run in PyTorch divide it.
    """

    def __init__(self, record: Sequence[TensorCall | Fallback]) -> None:
        self._calls = [entry.detached() for entry in record if isinstance(entry, TensorCall)]
        self._left = [entry for entry in record if isinstance(entry, Fallback)]

    @cached_property
    def parts(self) -> list[FusedCall]:
        """Made on request, because a tensor that shares its memory with an array can no longer be resized."""
        return [FusedCall(call.fused, call.arrays(to_array)) for call in self._calls]

    @cached_property
    def reports(self) -> list[Report]:
        return [call.fused.explain(*call.arrays(borrowed)) for call in self._calls]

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
        self._only_part()
        return self.parts[0].args

    @property
    def report(self) -> Report:
        self._only_part()
        return self.reports[0]

    def _only_part(self) -> TensorCall:
        if len(self._calls) != 1:
            raise ValueError(f"The module ran as {len(self._calls)} compiled parts: see .parts and .reports.")
        return self._calls[0]

    def __repr__(self) -> str:
        left = [f"  {function}  {line.file if line else ''}" for function, line in self._left]
        sections = [f"Part {number}: {report!r}" for number, report in enumerate(self.reports)]
        if left:
            sections.append("\n".join(["Left to PyTorch", *left]))
        return "\n\n".join(sections)
