"""The filter for runs. The site's `filter.js` applies the same rules to the same `Searchable`."""

import re
from typing import Any, NamedTuple

from workbench.evidence.archive.findings import Finding
from workbench.evidence.archive.setting import format_parameter
from workbench.evidence.archive.sweeps import sweep_of

_TERM = re.compile(r'(?:[^\s"]|"[^"]*"?)+')
_DECIMAL = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_NUMBER = re.compile(f"({_DECIMAL})(?:/({_DECIMAL}))?", re.ASCII)


class Searchable(NamedTuple):
    """All in lower case."""

    text: str  # where a plain word is looked for
    fields: dict[str, list[str]]  # what `name=value` is held against


def searchable(finding: Finding) -> Searchable:
    run = finding.run
    given: dict[str, Any] = {"experiment": finding.experiment, "status": run.status}
    if sweep := sweep_of(finding):
        given["sweep"] = sweep["name"]
    fields = {
        name.lower(): format_parameter(value).lower().split(",")
        for name, value in (given | finding.parameters).items()
    }
    words = [run.id, *(item for items in fields.values() for item in items)]
    words += [result.name for result in finding.results] + ["missed"] * finding.has_miss
    return Searchable(" ".join([*words, *finding.parameters]).lower(), fields)


def matches(query: str, run: Searchable) -> bool:
    """Every term must hold: a word occurs somewhere, and `name=value` is exact."""
    terms = _TERM.findall(re.sub(r"\s*=\s*", "=", query.lower()))
    return all(_holds(term.replace('"', ""), run) for term in terms)


def _holds(term: str, run: Searchable) -> bool:
    name, equals, wanted = term.partition("=")
    if not equals:
        return term in run.text
    if name not in run.fields:
        return False
    present = set(map(_canonical, run.fields[name]))
    return all(_canonical(item) in present for item in wanted.split(",") if item)


def _canonical(item: str) -> str | float:
    """`1`, `1.0` and `2/2` are one value."""
    if (match := _NUMBER.fullmatch(item)) and (divisor := float(match[2] or 1)):
        return float(match[1]) / divisor
    return item
