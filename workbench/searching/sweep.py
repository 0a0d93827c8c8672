"""A Cartesian sweep of named knobs."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from workbench.decisions.keys import OPTIONS, Key
from workbench.decisions.recipe import Choice, Recipe
from workbench.errors import BudgetError, RecipeError, WorkbenchError
from workbench.fused import Fused
from workbench.searching.bench import Bench
from workbench.searching.history import Objective
from workbench.searching.space import Lowered, Space
from workbench.searching.trials import Referee, describe_failure, is_acceptable
from workbench.spelling import suggestion

if TYPE_CHECKING:
    import pandas as pd

MOST_POINTS = 1024
_ROUNDS = 9
_COLUMNS = (
    "status",
    "reason",
    "full_estimate",
    "seconds",
    "ratio",
    "outcome",
    "peak_bytes",
    "program",
    "recipe",
)


def sweep_mappings(
    fused: Fused, args: Sequence[Any], knobs: Mapping[str, Iterable[Any]], *, objective: Objective = "time"
) -> "pd.DataFrame":
    """One row for each combination of `knobs`, checked, and timed against the plan that `fused` has.

    A knob is a recipe key such as `"9/tile"`, or an option such as `"tile"`, which is set wherever the
    plan has it. `"auto"` leaves a knob alone. A point that cannot be realized stays, with its reason.
    """
    import pandas as pd

    points = _points(knobs)
    bench = Bench(fused, args, objective)
    rows: list[dict[str, Any]] = [dict(point) for point in points]
    groups: dict[str, Lowered] = {}
    for point, row in zip(points, rows, strict=True):
        try:
            candidate, _ = lowered = bench.space.lower(_proposal(bench.space, point))
        except (RecipeError, BudgetError) as error:
            row |= {"status": "unrealizable", "reason": str(error)}
            continue
        groups.setdefault(candidate.program, lowered)
        row |= {"status": "ok", "reason": ""}
        row |= {name: getattr(candidate, name) for name in _COLUMNS if hasattr(candidate, name)}
    if bench.can_run:
        figures = dict(zip(groups, _run(bench, list(groups.values()), objective), strict=True))
        rows = [row | figures.get(row.get("program", ""), {}) for row in rows]
    return pd.DataFrame(rows, columns=[*knobs, *_COLUMNS])


def _points(knobs: Mapping[str, Iterable[Any]]) -> list[dict[str, Choice]]:
    if not isinstance(knobs, Mapping) or not knobs:
        raise TypeError("knobs must map at least one name to its values, as in {'interleave': [1, 2, 4]}")
    axes = {}
    for name, given in knobs.items():
        if "/" not in str(name) and name not in OPTIONS:
            raise RecipeError(f"There is no knob {name!r}. {suggestion(str(name), OPTIONS)}")
        if isinstance(given, str) or not isinstance(given, Iterable):
            given = [given]
        key = _key_of(name)
        values = [Recipe({key: v}).get(key, "auto") for v in itertools.islice(given, MOST_POINTS + 1)]
        if not values:
            raise WorkbenchError(f"The knob {name!r} has no values")
        axes[name] = values
    if math.prod(map(len, axes.values())) > MOST_POINTS:
        raise WorkbenchError(f"A sweep has at most {MOST_POINTS} points; sweep fewer knobs or values")
    return [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]


def _key_of(knob: str) -> Key:
    """A knob is a key, or an option for every subject that has it. Any subject stands for those."""
    return Key.of("0", knob) if knob in OPTIONS else Key.parse(knob)


def _proposal(space: Space, point: Mapping[str, Choice]) -> Recipe:
    """Knobs are set in the planner's order, since one such as `chunk` decides which kernels there are."""
    proposal, move = space.start, Recipe()
    for name in sorted(point, key=lambda name: list(OPTIONS).index(_key_of(name).option.name)):
        if point[name] == "auto":
            continue
        keys = [Key(name)]
        if name in OPTIONS:
            plan = space.screen(proposal)
            # Where no kernel has chosen it, asking every kernel gets either the plan or the planner's reason.
            keys = [key for key in plan.settings if key.option.name == name]
            keys = keys or [Key.of(kernel, name) for kernel in plan.kernel_seconds]
        move = move.updated(dict.fromkeys(keys, point[name]))
        proposal = space.screen_move(proposal, move).proposal
    return proposal


def _run(bench: Bench, plans: Sequence[Lowered], objective: Objective) -> list[dict[str, Any]]:
    baseline = Referee(bench, objective).standing(bench.space.lower(bench.space.start).candidate)
    figures: list[dict[str, Any]] = []
    for runner in bench.compile([plan.executable for plan in plans]):
        try:
            checked = bench.check(runner)
        except Exception as error:
            figures.append({"status": "failed", "reason": describe_failure(error)})
            continue
        if not is_acceptable(checked.verdict, baseline.verdict):
            figures.append({"status": "wrong", "reason": checked.verdict.detail})
        elif objective == "time":
            timing = bench.compare({"baseline": baseline, "point": checked}, _ROUNDS)
            ratio = timing.ratio("point").median
            figures.append(
                {"seconds": timing.seconds("point"), "ratio": ratio, "outcome": timing.outcome("point")}
            )
        else:
            figures.append({})
    return figures
