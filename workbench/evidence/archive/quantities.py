"""The figures that an archive shows: each has one value and a unit."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

#: A `saving` is a factor of memory, as a `speed-up` is one of time. A `number` is a user's own figure.
Unit: TypeAlias = Literal["speed-up", "saving", "seconds", "bytes", "number"]

FACTORS = ("speed-up", "saving")


@dataclass(frozen=True)
class Quantity:
    name: str
    unit: Unit
    value: float | None  # None if a case is missing
    #: The 95% interval. Over several cases, it is their lower ends aggregated, and their upper ends.
    interval: tuple[float, float] | None = None
    cases: int = 1
    at_least: float | None = None
    passed: bool | None = None
    is_tie: bool = False
    same_executable: bool = False

    @property
    def is_unchanged(self) -> bool:
        """One executable against itself. A miss stands as it was measured, even if noise caused it."""
        return self.same_executable and self.value is not None and self.passed is not False

    @property
    def bounds(self) -> tuple[float, float]:
        """The interval, or the value twice if it is exact."""
        return self.interval or (self.value or 0, self.value or 0)


@dataclass(frozen=True)
class Breakdown:
    """One kind of figure for each case, which is what a chart of a run shows."""

    title: str
    rows: tuple[Quantity, ...]
    is_main: bool = True  # or it lies beside what the run declared, or shows no change
