"""A workload with loops, which can be made to run for longer."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from workbench.evidence.workloads.workload import Draw, Workload


@dataclass(frozen=True)
class Program(Workload):
    #: Draws arguments for so many times the steps. Where convergence ends the loop, the data grows instead.
    draw_longer: Callable[[Draw, int], tuple[Any, ...]] = field(kw_only=True)

    @classmethod
    def of(
        cls, group: str, function: Callable[..., Any], draw: Callable[[Draw, int], tuple[Any, ...]]
    ) -> "Program":
        return cls(function.__name__, group, function, functools.partial(_drawn, draw, 1), draw_longer=draw)

    def longer(self, times: int) -> "Program":
        return replace(self, draw=functools.partial(_drawn, self.draw_longer, times))


def _drawn(draw: Callable[[Draw, int], tuple[Any, ...]], times: int, source: Draw) -> tuple[Any, ...]:
    return draw(source, times)


def side(length: int, times: int) -> int:
    """The length at which a loop over all pairs takes so many times the steps."""
    return round(length * float(times**0.5))
