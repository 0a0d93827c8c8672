"""What a run found. Everything that shows runs starts from here, whatever state they are in."""

import os
import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from workbench.evidence.archive import tables
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.quantities import Breakdown, Quantity
from workbench.evidence.archive.reading import UNREADABLE, StoredRun
from workbench.evidence.archive.speedups import Timings

#: The end of a line from `gates.with_verdict`.
_VERDICT = re.compile(r"(.+), (met|MISSED)")


class Target(NamedTuple):
    """A claim that is no ratio of times, which a note states with its verdict."""

    statement: str
    is_met: bool


@dataclass(frozen=True)
class Finding:
    run: StoredRun
    #: Why the run failed, does not verify, or cannot be read.
    faults: list[str] = field(default_factory=list)
    #: The first is the headline.
    results: list[Quantity] = field(default_factory=list)
    #: The time and the peak of the chief variant, in a run of one case.
    costs: list[Quantity] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    breakdowns: list[Breakdown] = field(default_factory=list)
    trials: list[tables.StoredTrial] = field(default_factory=list)
    timeline: list[tables.TimelineStep] = field(default_factory=list)
    #: The plans behind the result come first.
    plans: list[Json] = field(default_factory=list)

    @property
    def experiment(self) -> str:
        return self.run.field("experiment", str)

    @property
    def parameters(self) -> Json:
        return self.run.field("parameters", dict)

    @property
    def started(self) -> str:
        return self.run.field("started", str)

    @property
    def is_swept(self) -> bool:
        return bool(self.run.field("sweep_point", str))

    @property
    def is_sound(self) -> bool:
        """Whether its figures may be set beside those of other runs."""
        return self.run.status == "complete" and not self.faults

    @property
    def has_miss(self) -> bool:
        verdicts = [result.passed for result in self.results] + [target.is_met for target in self.targets]
        return False in verdicts


def read_finding(run: StoredRun) -> Finding:
    """Never raises for what a run holds: that goes into `faults`."""
    # Pages get passed on, so a file is named within its run.
    problems = [problem.replace(f"{run.folder}{os.sep}", "") for problem in run.problems]
    faults = problems or list(filter(None, [run.field("error", str)]))
    try:
        return replace(_read(run), faults=faults)
    except UNREADABLE as error:
        return Finding(run, [*faults, describe_unreadable(error)])


def describe_unreadable(error: Exception) -> str:
    return f"Part of this run cannot be read ({type(error).__name__}: {error})"


def _read(run: StoredRun) -> Finding:
    stored, timings = run.results["tables"], Timings(run)
    subjects, times = timings.subjects(), timings.times()
    plans = sorted(run.results["plans"], key=lambda plan: _rank(plan["variant"], subjects))
    peaks = [
        Quantity(f"{plan['case']}, {plan['variant']}", "bytes", int(plan["peak_bytes"])) for plan in plans
    ]

    costs = [replace(times[0], name=f"time of {subjects[0]}")] if len(times) == 1 else []
    if len({plan["case"] for plan in plans}) == 1:
        costs.append(replace(peaks[0], name=f"peak memory of {plans[0]['variant']}"))

    savings, saving_breakdowns = tables.memory_savings(stored)
    results, breakdowns = timings.results() + savings, timings.breakdowns() + saving_breakdowns
    trials, timeline = tables.search_trials(stored), tables.memory_timeline(stored)
    if not results:
        results, own_breakdowns = tables.own_figures({} if trials or timeline else stored)
        results, costs = costs + results, []
        others = {"Time of one call": times, "Peak memory": peaks}
        breakdowns += [
            Breakdown(title, tuple(rows)) for title, rows in others.items() if rows
        ] + own_breakdowns

    targets, notes = _separate_targets(run.results["notes"])
    return Finding(run, [], results, costs, targets, notes, breakdowns, trials, timeline, plans)


def _rank(variant: str, subjects: list[str]) -> int:
    """A plan's name may end in its repetition."""
    names = variant, re.sub(r" \d+$", "", variant)
    return next((rank for rank, subject in enumerate(subjects) if subject in names), len(subjects))


def _separate_targets(notes: list[str]) -> tuple[list[Target], list[str]]:
    targets, rest = [], []
    for note in notes:
        lines = [(line, _VERDICT.fullmatch(line)) for line in note.split("\n")]
        targets += [Target(match[1], match[2] == "met") for _, match in lines if match]
        rest.append("\n".join(line for line, match in lines if not match))
    return targets, list(filter(None, rest))
