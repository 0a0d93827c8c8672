"""A run's speed-ups with their intervals, for each case and aggregated, from its raw timings."""

import itertools
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.evidence.archive import layout
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.quantities import Breakdown, Quantity
from workbench.evidence.archive.reading import StoredRun
from workbench.evidence.comparison import CONTROL, Comparison, paired_ratio
from workbench.evidence.gates import (
    AGGREGATIONS,
    Point,
    compares_with_itself,
    is_one_executable,
    speedup_of,
)
from workbench.evidence.timing import Sample


class Contest(NamedTuple):
    """One variant against the fastest of some others, in one case."""

    case: str
    threads: int
    variant: str
    against: tuple[str, ...]


def _contests_of(gate: Json) -> list[Contest]:
    places = itertools.product(gate["cases"], gate["threads"])
    return [Contest(case, threads, gate["variant"], tuple(gate["against"])) for case, threads in places]


def _name_rivals(against: Sequence[str]) -> str:
    if len(against) == 1:
        return against[0]
    return (
        f"the {'faster' if len(against) == 2 else 'fastest'} of {', '.join(against[:-1])} and {against[-1]}"
    )


class Timings:
    """The comparisons of one sealed run."""

    def __init__(self, run: StoredRun) -> None:
        self._gates, self._plans = run.results["gates"], run.results["plans"]
        samples: dict[Point, list[Sample]] = defaultdict(list)
        if run.results["comparisons"]:
            for row in layout.read_json(run.folder / layout.SAMPLES)["rows"]:
                samples[Point(*row[:3])].append(Sample(*row[3:]))
        self._comparisons: dict[tuple[str, int], dict[int, Comparison]] = defaultdict(dict)
        self._against_baselines: dict[Contest, None] = {}  # an ordered set
        for entry in run.results["comparisons"]:
            point, baseline = Point(entry["case"], entry["threads"], entry["repetition"]), entry["baseline"]
            self._comparisons[point[:2]][point.repetition] = Comparison(baseline, tuple(samples[point]), {})
            for row in entry["variants"]:
                if row["variant"] not in (baseline, CONTROL):
                    self._against_baselines[Contest(*point[:2], row["variant"], (baseline,))] = None

    def results(self) -> list[Quantity]:
        """The declared gates. In a run that declares none, each variant against the baseline."""
        if self._gates:
            return [self._of_gate(gate) for gate in self._gates]
        pairs: dict[str, list[Quantity]] = defaultdict(list)
        for contest in self._against_baselines:
            pairs[f"{contest.variant} against {contest.against[0]}"].append(self._speedup(contest))
        results = []
        for name, cases in pairs.items():
            if len(cases) == 1:
                results.append(replace(cases[0], name=name))
            else:
                results.append(_aggregate(f"{name}, geomean", cases, "geomean"))
                results.append(_aggregate(f"{name}, worst case", cases, "worst"))
        return list(map(_without_noise, results))

    def breakdowns(self) -> list[Breakdown]:
        """Every case's speed-up, with one breakdown for each set of rivals."""
        declared: dict[Contest, float | None] = {}
        for gate in self._gates:
            contests = _contests_of(gate)
            binds_each = gate["at_most"] is not None and (
                gate["aggregation"] == "worst" or len(contests) == 1
            )
            for contest in contests:
                declared[contest] = speedup_of(gate["at_most"]) if binds_each else declared.get(contest)
        # Where the baseline is what a gate judges, the others' speed-ups over it would only repeat the gate.
        judged = {(contest.case, contest.variant) for contest in declared}
        others = [each for each in self._against_baselines if (each.case, each.against[0]) not in judged]
        groups: dict[tuple[str, ...], list[Contest]] = {contest.against: [] for contest in declared}
        places = {place: number for number, place in enumerate(self._comparisons)}
        for contest in sorted(
            dict.fromkeys([*others, *declared]), key=lambda c: places.get(c[:2], len(places))
        ):
            groups.setdefault(contest.against, []).append(contest)
        return [self._breakdown(contests, declared) for contests in groups.values()]

    def times(self) -> list[Quantity]:
        """What one call takes of the variant that the run is about, in each case that has it."""
        variant = self.subjects()[0] if self._comparisons else ""
        cases = {case for gate in self._gates for case in gate["cases"]}
        has_many_threads = len({threads for _, threads in self._comparisons}) > 1
        found = []
        for (case, threads), repetitions in self._comparisons.items():
            times = [
                row.seconds for each in repetitions.values() for row in each.rows if row.variant == variant
            ]
            if times and (case in cases or not cases):
                median, low, high = paired_ratio(times, [1] * len(times))
                name = f"{case}, {_count_threads(threads)}" if has_many_threads else case
                found.append(Quantity(name, "seconds", median, (low, high)))
        return found

    def subjects(self) -> list[str]:
        """The variants that the run is about, the chief one first."""
        names = [gate["variant"] for gate in self._gates] or [
            each.variant for each in self._against_baselines
        ]
        names = names or [each.baseline for found in self._comparisons.values() for each in found.values()]
        return list(dict.fromkeys(names))

    def _of_gate(self, gate: Json) -> Quantity:
        cases = [self._speedup(contest, gate["repetitions"]) for contest in _contests_of(gate)]
        result = replace(
            _aggregate(gate["name"], cases, gate["aggregation"]),
            value=None if gate["value"] is None else speedup_of(gate["value"]),
            at_least=None if gate["at_most"] is None else speedup_of(gate["at_most"]),
            passed=gate["passed"],
            same_executable=compares_with_itself(gate, self._plans),
        )
        return _without_noise(result)

    def _breakdown(self, contests: list[Contest], declared: dict[Contest, float | None]) -> Breakdown:
        cases, threads, variants = ({contest[field] for contest in contests} for field in range(3))
        rows = []
        for contest in contests:
            parts = [
                contest.case if len(cases) > 1 or len(variants) == 1 else "",
                _count_threads(contest.threads) if len(threads) > 1 else "",
                self._name_variant(contest, contests) if len(variants) > 1 else "",
            ]
            row, limit = self._speedup(contest), declared.get(contest)
            passed = None if limit is None else row.value is not None and row.value >= limit
            name = ", ".join(filter(None, parts))
            rows.append(_without_noise(replace(row, name=name, at_least=limit, passed=passed)))
        subject = f" of {contests[0].variant}" if len(variants) == 1 else ""
        place = f", in {contests[0].case}" if len(cases) == 1 < len(variants) else ""
        title = f"Speed-up{subject} over {_name_rivals(contests[0].against)}{place}"
        is_declared = not declared or not declared.keys().isdisjoint(contests)
        return Breakdown(title, tuple(rows), is_declared and not all(row.is_unchanged for row in rows))

    def _name_variant(self, contest: Contest, beside: list[Contest]) -> str:
        """Two rows for one executable would pass its noise off as a difference."""
        for earlier in beside[: beside.index(contest)]:
            if earlier[:2] == contest[:2] and is_one_executable(
                self._plans, Point(*contest[:2]), earlier.variant, contest.variant
            ):
                return f"{contest.variant} (the same executable as {earlier.variant})"
        return contest.variant

    def _speedup(self, contest: Contest, most_repetitions: int | None = None) -> Quantity:
        """As in a gate, repetitions give their median: of the ratio, and of each end of its interval."""
        ratios, ties, same = [], [], []
        for repetition, comparison in self._comparisons.get(contest[:2], {}).items():
            variants = comparison.variants
            rivals = [name for name in contest.against if name in variants]
            if contest.variant in variants and rivals and repetition < (most_repetitions or repetition + 1):
                ratio, rival = max((comparison.ratio(contest.variant, name), name) for name in rivals)
                ratios.append(ratio)
                ties.append(comparison.outcome(contest.variant, rival) == "tie")
                same.append(
                    is_one_executable(self._plans, Point(*contest[:2], repetition), contest.variant, rival)
                )
        if not ratios:
            return Quantity(contest.case, "speed-up", None)
        median, low, high = map(statistics.median, zip(*ratios, strict=True))
        return Quantity(
            contest.case,
            "speed-up",
            1 / median,
            (1 / high, 1 / low),
            is_tie=2 * sum(ties) > len(ties),
            same_executable=all(same),
        )


def _without_noise(speedup: Quantity) -> Quantity:
    """An executable is as fast as itself."""
    return replace(speedup, value=1.0, interval=None) if speedup.is_unchanged else speedup


def _count_threads(threads: int) -> str:
    return f"{threads} thread{'' if threads == 1 else 's'}"


def _aggregate(name: str, cases: Sequence[Quantity], aggregation: str) -> Quantity:
    if len(cases) == 1:
        return replace(cases[0], name=name)
    if any(case.value is None for case in cases):
        return Quantity(name, "speed-up", None, cases=len(cases))
    columns = zip(*((case.value or 0, *case.bounds) for case in cases), strict=True)
    value, low, high = (1 / AGGREGATIONS[aggregation]([1 / each for each in column]) for column in columns)
    is_same = all(case.same_executable for case in cases)
    return Quantity(name, "speed-up", value, (low, high), len(cases), same_executable=is_same)
