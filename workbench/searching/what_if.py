"""One traced call, planned again and again under the changes that someone asks for."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from workbench import compiler
from workbench.errors import RecipeError
from workbench.evidence.comparison import Comparison, compare
from workbench.evidence.profiling.profile import Profile, profile_plan, require_values
from workbench.fused import Fused, function_of, fuse, options_of, trace_call, with_options
from workbench.planning.recipe import Choice, Recipe
from workbench.report import Report
from workbench.searching.bench import can_run
from workbench.spelling import suggestion

_MOST_UNDONE = 50


@dataclass(eq=False)
class Scenario:
    """A plan, what was asked of it, and what has been measured of it so far."""

    options: compiler.Options
    report: Report
    released: tuple[str, ...] = ()  # earlier entries that the latest request left no room for
    profile: Profile | None = None
    comparison: Comparison | None = None

    @property
    def requested(self) -> Recipe:
        return Recipe() if self.options.recipe is None else self.options.recipe


class WhatIf:
    """A request that cannot be met raises `RecipeError` or `BudgetError`, and changes nothing."""

    def __init__(self, fused: Fused, args: Sequence[Any]) -> None:
        self.original, self.args = fused, tuple(args)
        self._call = trace_call(fused, self.args)
        self.first = self.current = self._planned(options_of(fused, self._call))
        self._earlier: list[Scenario] = []

    @property
    def fused(self) -> Fused:
        """The function, held to exactly the current plan."""
        options = self.current.options
        return with_options(
            self.original, recipe=self.current.report.recipe, memory_budget=options.memory_budget
        )

    @property
    def previous(self) -> Scenario | None:
        return self._earlier[-1] if self._earlier else None

    @property
    def can_run(self) -> bool:
        return can_run(self._call, self.first.options.target)

    def flip(self, key: str) -> None:
        """Fuse what is separate, or separate what is fused."""
        plan = self.current.report.plan
        decisions = {decision.key: decision for decision in plan.decisions}
        if key not in decisions:
            raise RecipeError(f"This plan has no decision {key!r}. {suggestion(str(key), decisions)}", (key,))
        if not plan.settings[key].alternatives:
            raise RecipeError(f"{key!r} cannot be flipped: {decisions[key].reason}.", (key,))
        self.choose({key: plan.settings[key].alternatives[0]})

    def choose(self, entries: Mapping[str, Choice | None]) -> None:
        """`None` leaves an entry to the planner. Earlier entries give way where they no longer fit."""
        recipe, released = self.current.requested.updated(entries), tuple[str, ...]()
        while True:
            try:
                scenario = self._planned(dataclasses.replace(self.current.options, recipe=recipe))
            except RecipeError as error:
                earlier = [key for key in error.keys if key in recipe and key not in entries]
                if not earlier:
                    raise
                recipe, released = recipe.updated(dict.fromkeys(earlier)), (*released, *earlier)
            else:
                scenario.released = released
                self._move_to(scenario)
                return

    def limit_memory(self, budget: int | None) -> None:
        budget = options_of(fuse(self.original, memory_budget=budget)).memory_budget  # checks it
        self._move_to(self._planned(dataclasses.replace(self.current.options, memory_budget=budget)))

    def adopt(self, recipe: Recipe | None, budget: int | None) -> None:
        """Follow a whole recipe in place of all that was asked before."""
        self._move_to(
            self._planned(dataclasses.replace(self.current.options, recipe=recipe, memory_budget=budget))
        )

    def undo(self) -> None:
        if self._earlier:
            self.current = self._earlier.pop()

    def reset(self) -> None:
        if self.current is not self.first:
            self._move_to(self.first)

    def measure(self) -> None:
        """Profile the current plan, then check and time it beside eager NumPy and the first plan."""
        require_values(self._call)
        scenario = self.current
        if scenario.options.target == "cpu":
            scenario.profile = profile_plan(self._call, scenario.report, scenario.options.threads)
        variants: dict[str, Callable[..., Any]] = {
            "eager": function_of(self.original),
            "first plan": self.original,
        }
        if scenario is not self.first:
            variants["this plan"] = self.fused
        scenario.comparison = compare(variants, self.args)

    def _planned(self, options: compiler.Options) -> Scenario:
        return Scenario(options, compiler.explain_graph(self._call.graph, options))

    def _move_to(self, scenario: Scenario) -> None:
        self._earlier = [*self._earlier[1 - _MOST_UNDONE :], self.current]
        self.current = scenario
