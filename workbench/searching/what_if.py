"""One traced call, planned again and again under the changes that someone asks for."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from workbench import compiler
from workbench.compiler.plans import Plan
from workbench.compiler.report import Report
from workbench.decisions.keys import Key
from workbench.decisions.ledger import describe_bytes
from workbench.decisions.recipe import Choice, Recipe, dropping_stale
from workbench.errors import BudgetError, RecipeError, WorkbenchError
from workbench.evidence.arguments import taking_keywords_last
from workbench.evidence.comparison import Comparison, compare
from workbench.evidence.profiling.profile import Profile, profile_plan, require_values
from workbench.frontends.capture import TracedCall
from workbench.frontends.capture.guards import describe_change
from workbench.frontends.traceable import Traceable
from workbench.fused import Fused, function_of, fuse, options_of, trace_call, with_options
from workbench.ir.graph_text import print_graph
from workbench.process.cores import default_threads
from workbench.searching.bench import can_run
from workbench.searching.sizes import parse_bytes
from workbench.spelling import suggestion

#: The variants that `measure` compares.
EAGER, FIRST_PLAN, THIS_PLAN = "eager", "first plan", "this plan"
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

    def __init__(self, fused: Fused, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        # A twin, so that what later calls of `fused` teach it about its integers changes no trace here.
        self.original, self.args, self.kwargs = with_options(fused), tuple(args), dict(kwargs)
        #: Is told the peak of each plan that fitting a budget tries. It may raise to give up.
        self.on_plan: Callable[[int], None] = lambda peak_bytes: None
        self._call = trace_call(self.original, self.args, self.kwargs)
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
        plan, key = self.current.report.plan, Key(key)
        decisions = {decision.key: decision for decision in plan.decisions}
        if key not in decisions:
            raise RecipeError(f"This plan has no decision {key!r}. {suggestion(str(key), decisions)}", (key,))
        if not plan.settings[key].alternatives:
            raise RecipeError(f"{key!r} cannot be flipped: {decisions[key].reason}.", (key,))
        self.choose({key: plan.settings[key].alternatives[0]})

    def choose(self, entries: Mapping[str, Choice | None]) -> None:
        """`None` leaves an entry to the planner. Earlier entries give way where they no longer fit."""
        options, asked = self.current.options, self.current.requested.updated(entries)
        scenario, followed = dropping_stale(
            lambda recipe: self._planned(dataclasses.replace(options, recipe=recipe)), asked, kept=entries
        )
        scenario.released = tuple(key for key in asked if key not in followed)
        self._move_to(scenario)

    def limit_memory(self, budget: int | str | None) -> None:
        budget = parse_bytes(budget) if isinstance(budget, str) else budget
        budget = options_of(fuse(self.original, memory_budget=budget)).memory_budget  # checks it
        if budget is not None and budget < (outputs := self.current.report.memory.output_bytes):
            raise BudgetError(
                f"No plan fits in {describe_bytes(budget)}: the outputs alone take {describe_bytes(outputs)} "
                f"({outputs:,} bytes)."
            )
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

    def traced_again(self) -> TracedCall:
        """The call on what the function captures now. Raises if that is another program than was planned."""
        call, planned = trace_call(self.original, self.args, self.kwargs), self._call
        is_same = (tuple(call.graph), call.graph.roots) == (tuple(planned.graph), planned.graph.roots)
        # Loops are not interned, so only their text shows them to be the same.
        if not is_same and print_graph(call.graph) != print_graph(planned.graph):
            cause = describe_change(call.guards.expectations(), planned.guards.expectations())
            raise WorkbenchError(
                f"The function is no longer the program that is shown, because {cause}. "
                "Run the explorer's cell again, or undo that change."
            )
        return call

    def measure(self, on_stage: Callable[[str], None]) -> None:
        """Profile the current plan, then check and time it beside eager NumPy and the first plan."""
        require_values(self._call)
        if not self.can_run:
            raise WorkbenchError(
                "This plan is for a GPU. To measure it, give CuPy arrays in place of NumPy's."
            )
        call, scenario, eager = self.traced_again(), self.current, function_of(self.original)
        if scenario.options.target == "cpu":
            on_stage("Compiling, and measuring each kernel")
            scenario.profile = profile_plan(call, scenario.report, scenario.options.threads)
        # A model's eager form is our own interpreter: a fair judge, but nothing to claim a speed-up over.
        variants: dict[str, Callable[..., Any]] = {} if isinstance(eager, Traceable) else {EAGER: eager}
        variants[FIRST_PLAN] = self.original
        if scenario.report.executable != self.first.report.executable:
            variants[THIS_PLAN] = self.fused
        args = self.args
        if self.kwargs:
            variants = {name: taking_keywords_last(variant) for name, variant in variants.items()}
            eager, args = taking_keywords_last(eager), (*args, self.kwargs)
        on_stage("Checking the answer, and timing whole calls")
        scenario.comparison = compare(variants, args, reference=eager)

    def _planned(self, options: compiler.Options) -> Scenario:
        def watch(plan: Plan) -> None:
            self.on_plan(plan.peak_bytes(options.threads or default_threads()))

        has_budget = options.memory_budget is not None
        return Scenario(
            options, compiler.explain_graph(self._call.graph, options, watch if has_budget else None)
        )

    def _move_to(self, scenario: Scenario) -> None:
        self._earlier = [*self._earlier[1 - _MOST_UNDONE :], self.current]
        self.current = scenario
