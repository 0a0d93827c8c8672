"""A report's kernels as the views list them: each once, in a colour of its own."""

import itertools
from typing import NamedTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup

from workbench.compiler.report import KernelReport, Report
from workbench.ir.graph import SourceLine
from workbench.views.markup import link
from workbench.views.style import kernel_colour


class ShownKernel(NamedTuple):
    report: KernelReport  # its `runs` counts every launch of a call
    position: int

    @property
    def key(self) -> str:
        return self.report.key

    @property
    def colour(self) -> str:
        return kernel_colour(self.position)

    @property
    def estimated_seconds(self) -> float:
        return self.report.estimated_seconds * self.report.runs

    @property
    def last_line(self) -> SourceLine | None:
        return self.report.lines[-1] if self.report.lines else None

    def chip(self, short: bool = False) -> Markup:
        name, style = self.report.name, f"--colour:{self.colour}"
        return link(
            "kernel", self.key, self.key if short else name, classes="wb-chip", style=style, title=name
        )


_LISTED: WeakKeyDictionary[Report, dict[str, ShownKernel]] = WeakKeyDictionary()


def kernels_of(report: Report) -> dict[str, ShownKernel]:
    """By key, in order of first launch."""
    if report not in _LISTED:
        shown = map(ShownKernel, report.kernels_by_key.values(), itertools.count())
        _LISTED[report] = {kernel.key: kernel for kernel in shown}
    return _LISTED[report]
