"""Claims that are written down before anything is measured."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from workbench.errors import WorkbenchError
from workbench.evidence.comparison import Comparison

_AGGREGATIONS: dict[str, Callable[[list[float]], float]] = {
    "worst": max,
    "geomean": statistics.geometric_mean,
    "median": statistics.median,
}


class Point(NamedTuple):
    """What one comparison measured."""

    case: str
    threads: int
    repetition: int = 0


@dataclass(frozen=True)
class Gate:
    """The time of `variant` over that of the fastest of `against`, aggregated, must be `at_most`.

    Each case and thread count gives one ratio, the median over all its repetitions. Without `at_most`,
    the gate is a headline figure: declared and verified alike, but never missed.
    """

    name: str
    variant: str
    against: Sequence[str]
    cases: Sequence[str]
    threads: Sequence[int]
    repetitions: int = 1
    aggregation: Literal["worst", "geomean", "median"] = "worst"
    at_most: float | None = None

    def __post_init__(self) -> None:
        if self.aggregation not in _AGGREGATIONS:
            raise WorkbenchError(
                f"aggregation is one of {', '.join(_AGGREGATIONS)}, not {self.aggregation!r}"
            )
        for name in ("against", "cases", "threads"):
            if not (values := getattr(self, name)):
                raise WorkbenchError(f"the gate {self.name!r} has no {name}")
            object.__setattr__(self, name, (values,) if isinstance(values, str | int) else tuple(values))
        if self.repetitions < 1:
            raise WorkbenchError(f"repetitions must be at least 1, not {self.repetitions}")

    def evaluate(self, comparisons: Mapping[Point, Comparison]) -> dict[str, Any]:
        """`value`, `passed` and the `ratios` behind them. With any repetition missing there is no value."""
        ratios: list[dict[str, Any]] = []
        for case in self.cases:
            for threads in self.threads:
                found = [
                    self._ratio(comparisons.get(Point(case, threads, n))) for n in range(self.repetitions)
                ]
                measured = [ratio for ratio in found if ratio is not None]
                ratio = statistics.median(measured) if len(measured) == len(found) else None
                ratios.append({"case": case, "threads": threads, "ratio": ratio})
        values = [row["ratio"] for row in ratios]
        value = None if None in values else _AGGREGATIONS[self.aggregation](values)
        passed = None if self.at_most is None else value is not None and value <= self.at_most
        return {"value": value, "passed": passed, "ratios": ratios}

    def _ratio(self, comparison: Comparison | None) -> float | None:
        if comparison is None or self.variant not in comparison.variants:
            return None
        rivals = [name for name in self.against if name in comparison.variants]
        return max((comparison.ratio(self.variant, name).median for name in rivals), default=None)


def describe_gate(gate: Mapping[str, Any]) -> str:
    """One line on a gate as the archive stores it."""
    value = gate["value"]
    figure = "not fully measured" if value is None else f"{value:.3f} of the time (speed-up {1 / value:.2f}x)"
    if gate["at_most"] is None:
        return f"{gate['name']}: {figure}"
    return f"{gate['name']}: {figure}; limit {gate['at_most']:.3g}, {'met' if gate['passed'] else 'MISSED'}"
