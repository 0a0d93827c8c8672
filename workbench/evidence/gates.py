"""Claims that are written down before anything is measured."""

import itertools
import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from workbench.errors import WorkbenchError
from workbench.evidence.comparison import Comparison

AGGREGATIONS: dict[str, Callable[[list[float]], float]] = {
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
        if self.aggregation not in AGGREGATIONS:
            raise WorkbenchError(f"aggregation is one of {', '.join(AGGREGATIONS)}, not {self.aggregation!r}")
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
        value = None if None in values else AGGREGATIONS[self.aggregation](values)
        passed = None if self.at_most is None else value is not None and value <= self.at_most
        return {"value": value, "passed": passed, "ratios": ratios}

    def _ratio(self, comparison: Comparison | None) -> float | None:
        if comparison is None or self.variant not in comparison.variants:
            return None
        rivals = [name for name in self.against if name in comparison.variants]
        return max((comparison.ratio(self.variant, name).median for name in rivals), default=None)


def is_one_executable(plans: Sequence[Mapping[str, Any]], point: Point, *variants: str) -> bool:
    """Whether these variants ran the same archived executable, so that their times differ only by noise.

    A plan belongs to a variant if it has its name, or that and the repetition, as in `search 0`.
    """
    files = {plan["variant"]: plan["executable"] for plan in plans if plan["case"] == point.case}
    found = {files.get(name) or files.get(f"{name} {point.repetition}") for name in variants}
    return len(found) == 1 and None not in found


def compares_with_itself(gate: Mapping[str, Any], plans: Sequence[Mapping[str, Any]]) -> bool:
    """Whether a stored gate has one executable on both sides in every case, as after a fruitless search."""
    points = itertools.product(gate["cases"], gate["threads"], range(gate["repetitions"]))
    return all(is_one_executable(plans, Point(*point), gate["variant"], *gate["against"]) for point in points)


def speedup_of(ratio: float) -> float:
    """A gate stores ratios of times, and people read speed-ups."""
    return 1 / ratio if ratio else math.inf


def format_factor(factor: float, unlike: float | None = None) -> str:
    """Three digits, or as many as it takes to tell it from `unlike`, such as a limit that it just missed."""
    decimals = 0 if factor >= 100 else 1 if factor >= 10 else 2 if factor >= 0.1 else 3
    while unlike not in (None, factor) and f"{factor:.{decimals}f}" == f"{unlike:.{decimals}f}":
        decimals += 1
    return f"{factor:,.{decimals}f}\N{MULTIPLICATION SIGN}"


def describe_gate(gate: Mapping[str, Any]) -> str:
    """One line on an entry of `Run.gates`."""
    speedup, limit = (None if gate[key] is None else speedup_of(gate[key]) for key in ("value", "at_most"))
    if speedup is None:
        figure = "not fully measured"
    elif gate.get("same_executable") and gate["passed"] is not False:
        figure = "no change (the same executable)"
    else:
        figure = f"{format_factor(speedup, limit)} speed-up"
        figure += " (the same executable, so this is noise)" if gate.get("same_executable") else ""
    if limit is None:
        return f"{gate['name']}: {figure}"
    return with_verdict(f"{gate['name']}: {figure}; at least {format_factor(limit, speedup)}", gate["passed"])


def with_verdict(statement: str, is_met: bool) -> str:
    """A line of a note that ends in this way counts as a target of its run."""
    return f"{statement}, {'met' if is_met else 'MISSED'}"
