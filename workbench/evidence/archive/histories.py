"""Runs of one experiment and workload on one machine, in order of time, and where they got worse."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from workbench.evidence.archive import layout
from workbench.evidence.archive.findings import Finding
from workbench.evidence.archive.quantities import FACTORS, Quantity
from workbench.evidence.archive.reading import StoredRun
from workbench.evidence.archive.setting import (
    describe_setting,
    format_parameter,
    format_parameters,
    machine_key,
)
from workbench.process.forks import cached_property

_WORKLOAD_PARAMETERS = ("workload", "workloads")

#: The least change that counts. A time is not paired with another, so it moves with the machine's load.
_LEAST_CHANGE = {"speed-up": 1.05, "saving": 1.05, "bytes": 1.05, "seconds": 1.25}


class Observation(NamedTuple):
    position: int  # of its run in the history
    quantity: Quantity
    #: The earlier level, if this is a regression from it.
    worse_than: "Observation | None" = None


@dataclass(frozen=True)
class Series:
    """One figure over time. Only runs with equal parameters are compared, so each such set has a line."""

    name: str
    is_case: bool
    lines: dict[str, list[Observation]]

    @property
    def regressions(self) -> list[Observation]:
        return [each for line in self.lines.values() for each in line if each.worse_than]


@dataclass(frozen=True)
class History:
    id: str
    workload: str
    findings: list[Finding]

    @property
    def experiment(self) -> str:
        return self.findings[0].experiment

    @property
    def machine(self) -> str:
        return describe_setting(self.findings[0].run).get("Machine", "an unknown machine")

    @cached_property
    def labels(self) -> list[str]:
        """For each run, the parameters that are not the same in all."""
        first = self.findings[0].parameters
        varying = {
            name
            for finding in self.findings
            for name in first | finding.parameters
            if finding.parameters.get(name) != first.get(name)
        }
        return [
            format_parameters({name: finding.parameters.get(name) for name in sorted(varying)})
            for finding in self.findings
        ]

    @cached_property
    def series(self) -> list[Series]:
        found: dict[tuple[str, bool], dict[str, list[Observation]]] = defaultdict(lambda: defaultdict(list))
        for position, (finding, label) in enumerate(zip(self.findings, self.labels, strict=True)):
            for quantity, is_case in _quantities(finding):
                if quantity.value is not None:
                    found[quantity.name, is_case][label].append(Observation(position, quantity))
        return [
            Series(name, is_case, {label: _mark_regressions(line) for label, line in lines.items()})
            for (name, is_case), lines in found.items()
        ]

    @cached_property
    def regressions(self) -> dict[StoredRun, list[Observation]]:
        """Each run that got worse, with the figures in which it did."""
        found = defaultdict(list)
        for series in self.series:
            for observation in series.regressions:
                found[self.findings[observation.position].run].append(observation)
        return dict(found)

    def regressions_of(self, finding: Finding) -> list[Observation]:
        return self.regressions.get(finding.run, [])

    def changes(self, position: int) -> list[str]:
        """What is known to differ from the last run with the same parameters, such as `Commit`."""
        earlier = [each for each in range(position) if self.labels[each] == self.labels[position]][-1:]
        settings = [describe_setting(self.findings[each].run) for each in (*earlier, position)]
        return [
            name for name in settings[0] | settings[-1] if settings[0].get(name) != settings[-1].get(name)
        ]


def find_histories(findings: Iterable[Finding]) -> list[History]:
    """Those of two sound runs or more, the most recently continued first."""
    groups: dict[tuple[str, str, str], dict[str, Finding]] = defaultdict(dict)
    for finding in sorted(findings, key=lambda finding: finding.started):
        if finding.is_sound and finding.results:
            given = [finding.parameters[name] for name in _WORKLOAD_PARAMETERS if name in finding.parameters]
            workload = " ".join(map(format_parameter, given))
            # By id, since a copy of a run is no second observation.
            groups[finding.experiment, workload, machine_key(finding.run)][finding.run.id] = finding
    histories = [
        History(layout.sha256(json.dumps(key).encode())[:8], key[1], list(runs.values()))
        for key, runs in groups.items()
        if len(runs) > 1
    ]
    kept = [history for history in histories if not _is_only_swept_once(history)]
    return sorted(kept, key=lambda history: history.findings[-1].started, reverse=True)


def _is_only_swept_once(history: History) -> bool:
    """Then its runs differ in their parameters and not in time, and the sweep's page shows that."""
    is_swept = all(finding.is_swept for finding in history.findings)
    return is_swept and len(set(history.labels)) == len(history.labels)


def _quantities(finding: Finding) -> Iterator[tuple[Quantity, bool]]:
    """Cases are followed too, since a mean of fifty hides one that takes twice as long."""
    for quantity in *finding.results, *finding.costs:
        yield quantity, False
    if any(result.cases > 1 for result in finding.results):
        for breakdown in finding.breakdowns:
            for row in breakdown.rows if breakdown.is_main else ():
                yield replace(row, name=f"{breakdown.title}: {row.name}"), True


def _mark_regressions(line: list[Observation]) -> list[Observation]:
    """Each run is held against the median run since the last step, so a slow drift is caught too."""
    marked, level = line[:1], line[:1]
    for observation in line[1:]:
        usual = sorted(level, key=lambda each: each.quantity.value or 0)[len(level) // 2]
        is_worse = _is_clearly_worse(observation.quantity, usual.quantity)
        if is_worse or _is_clearly_worse(usual.quantity, observation.quantity):
            level = []
        level.append(observation)
        marked.append(observation._replace(worse_than=usual if is_worse else None))
    return marked


def _is_clearly_worse(quantity: Quantity, other: Quantity) -> bool:
    if quantity.unit not in _LEAST_CHANGE:  # which way a user's own figure should go is not known
        return False
    smaller, larger = (quantity, other) if quantity.unit in FACTORS else (other, quantity)
    is_far = (smaller.value or 0) * _LEAST_CHANGE[quantity.unit] < (larger.value or 0)
    return is_far and smaller.bounds[1] < larger.bounds[0]
