"""The runs of a sweep, gathered again: one for each point, and each result against each parameter."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from workbench.evidence.archive import layout
from workbench.evidence.archive.findings import Finding
from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.quantities import Quantity
from workbench.evidence.archive.setting import format_parameter, format_parameters, machine_key
from workbench.process.forks import cached_property


class SweptValue(NamedTuple):
    finding: Finding
    quantity: Quantity


@dataclass(frozen=True)
class Sweep:
    """As its latest run describes it, since the file may have been edited between runs."""

    id: str
    name: str
    experiment: str
    axes: dict[str, list[Any]]
    fixed: Json
    #: For each point that was run, in the grid's order: its latest sound run, or else its latest.
    points: list[Finding]
    #: Its other runs, which were repeated since, or lie outside today's grid.
    superseded: list[Finding]

    @property
    def size(self) -> int:
        return math.prod(map(len, self.axes.values()))

    @property
    def completed(self) -> int:
        return sum(finding.is_sound for finding in self.points)

    def label(self, finding: Finding) -> str:
        """What tells a run from the others: its swept parameters, and any that were fixed otherwise then."""
        given = finding.parameters.items()
        return format_parameters(
            {name: value for name, value in given if name not in self.fixed or value != self.fixed[name]}
        )

    @property
    def machines(self) -> int:
        return len({machine_key(finding.run) for finding in self.points if finding.is_sound})

    @cached_property
    def results(self) -> dict[str, list[SweptValue]]:
        """Each figure's values over the sound points."""
        values = [
            SweptValue(finding, quantity)
            for finding in self.points
            for quantity in (*finding.results, *finding.costs)
            if finding.is_sound and quantity.value is not None
        ]
        counts = Counter(value.quantity.name for value in values)
        found, completed = defaultdict(list), self.completed
        for value in values:
            name = value.quantity.name
            found[name if counts[name] == completed else self._general_name(value)].append(value)
        return dict(found)

    def _general_name(self, value: SweptValue) -> str:
        """`8 trials` and `32 trials` are one figure if the budget is swept."""
        name = value.quantity.name
        for axis in self.axes:
            given = re.escape(format_parameter(value.finding.parameters[axis]))
            name = f"[{axis}]".join(re.split(rf"(?<![\w.\[]){given}(?![\w.\]])", name)) if given else name
        return name

    def lines(self, result: str, axis: str) -> dict[str, list[SweptValue]]:
        """A result along one axis, for each combination of the other axes."""
        lines = defaultdict(list)
        for value in self.results[result]:
            others = {name: value.finding.parameters[name] for name in self.axes if name != axis}
            lines[format_parameters(others)].append(value)
        return dict(lines)


def sweep_of(finding: Finding) -> Json:
    """The manifest's `sweep`, if it is whole."""
    sweep = finding.run.field("sweep", dict)
    axes = sweep.get("axes")
    is_whole = (
        isinstance(sweep.get("name"), str)
        and re.fullmatch(r"\w{1,64}", str(sweep.get("id", "")))
        and isinstance(axes, dict)
        and all(isinstance(values, list) and name in finding.parameters for name, values in axes.items())
    )
    return sweep if is_whole else {}


def find_sweeps(findings: Iterable[Finding]) -> list[Sweep]:
    """The most recently continued first."""
    ordered = sorted(findings, key=lambda finding: finding.started)
    swept = [finding for finding in ordered if finding.is_swept]
    groups: dict[str, list[Finding]] = defaultdict(list)
    for finding in swept:
        # The first release did not name its sweeps, so its points are grouped by their experiment.
        unnamed = layout.sha256(json.dumps([finding.experiment, sorted(finding.parameters)]).encode())[:8]
        groups[str(sweep_of(finding).get("id", unnamed))].append(finding)
    latest_first = sorted(groups.items(), key=lambda item: item[1][-1].started, reverse=True)
    return [_gather(identity, own, swept) for identity, own in latest_first]


def _gather(identity: str, own: list[Finding], swept: list[Finding]) -> Sweep:
    latest = own[-1]
    description = sweep_of(latest) or {"name": "unnamed", "axes": _varying(own)}
    axes = description["axes"]
    fixed = {name: value for name, value in latest.parameters.items() if name not in axes}
    points: dict[tuple[int, ...], Finding] = {}
    # A sweep skips a point that another has run. Its own runs come last, to be preferred.
    for finding in *swept, *own:
        given = finding.parameters
        is_on_grid = all(name in given and given[name] in values for name, values in axes.items())
        rest = {name: value for name, value in given.items() if name not in axes}
        if finding.experiment == latest.experiment and is_on_grid and rest == fixed:
            place = tuple(values.index(given[name]) for name, values in axes.items())
            if place not in points or finding.is_sound or not points[place].is_sound:
                points[place] = finding
    shown = {finding.run for finding in points.values()}
    return Sweep(
        identity,
        description["name"],
        latest.experiment,
        axes,
        fixed,
        points=[points[place] for place in sorted(points)],
        superseded=[finding for finding in own if finding.run not in shown],
    )


def _varying(findings: list[Finding]) -> dict[str, list[Any]]:
    values = {
        name: list({repr(each.parameters[name]): each.parameters[name] for each in findings}.values())
        for name in findings[0].parameters
    }
    return {name: found for name, found in values.items() if len(found) > 1}
