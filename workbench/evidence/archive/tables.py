"""What a run's stored tables say: a search's progress, a memory timeline, peaks, or a user's own figures."""

import statistics
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from workbench.evidence.archive.layout import Json
from workbench.evidence.archive.quantities import Breakdown, Quantity

Tables: TypeAlias = Mapping[str, list[Json]]


class StoredTrial(NamedTuple):
    number: int
    status: str
    change: str
    seconds: float | None  # None if it failed, or was only estimated
    #: Over the search's first plan, through the paired timing of each trial against the best plan before it.
    speedup: float | None


class TimelineStep(NamedTuple):
    name: str
    live_bytes: int


def filled_columns(rows: list[Json]) -> list[str]:
    """The columns that hold a value in some row."""
    names = dict.fromkeys(name for row in rows for name in row)
    return [name for name in names if any(row.get(name) is not None for row in rows)]


def _rows(tables: Tables, name: str, *columns: str) -> list[Json]:
    """A user's table may have a bundled one's name, and other columns."""
    rows = tables.get(name, [])
    return rows if all(row.keys() >= set(columns) for row in rows) else []


def search_trials(tables: Tables) -> list[StoredTrial]:
    trials, best = [], 1.0
    for row in _rows(tables, "search trials", "trial", "status", "change", "seconds", "ratio"):
        ratio = 1.0 if row["status"] == "baseline" and row["seconds"] else row["ratio"]
        speedup = best / ratio if ratio else None
        trials.append(StoredTrial(row["trial"], row["status"], row["change"], row["seconds"], speedup))
        if speedup and row["status"] == "accepted":
            best = speedup
    return trials


def memory_timeline(tables: Tables) -> list[TimelineStep]:
    rows = _rows(tables, "memory timeline", "name", "live_bytes")
    return [TimelineStep(row["name"], row["live_bytes"]) for row in rows]


def memory_savings(tables: Tables) -> tuple[list[Quantity], list[Breakdown]]:
    """From the measured peaks that the experiment `memory_budgets` stores."""
    rows = _rows(tables, "peaks", "case", "measured", "eager_measured")
    savings = {row["case"]: max(row["eager_measured"], 1) / max(row["measured"], 1) for row in rows}
    if not savings:
        return [], []
    name = "measured peak against eager NumPy's"
    results = [
        Quantity(
            f"{name}, geomean", "saving", statistics.geometric_mean(savings.values()), cases=len(savings)
        ),
        Quantity(f"{name}, worst case", "saving", min(savings.values()), cases=len(savings)),
    ]
    cases = tuple(Quantity(case, "saving", saving) for case, saving in savings.items())
    return results, [Breakdown("Eager NumPy's measured peak over ours", cases)]


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def own_figures(tables: Tables) -> tuple[list[Quantity], list[Breakdown]]:
    """For a run with nothing else to show. A table of one row gives results, and a longer one charts."""
    results, breakdowns = [], []
    for name, rows in tables.items():
        columns = filled_columns(rows)
        if len(rows) == 1:
            numbers = [column for column in columns if _is_number(rows[0][column])]
            results += [Quantity(f"{name}: {column}", "number", rows[0][column]) for column in numbers]
            continue
        has_labels = len(columns) > 1
        for column in columns[has_labels:]:
            cases = tuple(
                Quantity(str(row.get(columns[0]) if has_labels else position), "number", row[column])
                for position, row in enumerate(rows)
                if _is_number(row.get(column))
            )
            if cases:
                breakdowns.append(Breakdown(f"{name}: {column}", cases))
    return results, breakdowns
