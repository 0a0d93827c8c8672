"""Yardsticks for the search itself: every plan of a small program, and a search that picks at random."""

import random
from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from workbench.decisions.recipe import Recipe
from workbench.errors import BudgetError, RecipeError, WorkbenchError
from workbench.fused import Fused, with_options
from workbench.searching.bench import Bench, Checked
from workbench.searching.changes import describe_diff, recipe_diff
from workbench.searching.moves import flips_of
from workbench.searching.space import Lowered, Space

if TYPE_CHECKING:
    import pandas as pd

#: Plans that are timed in one comparison with the start, and those that go on to a longer final.
_HEAT, _FINALISTS = 4, 6
_HEAT_ROUNDS, _FINAL_ROUNDS = 6, 24


def enumerate_plans(space: Space, most: int) -> tuple[list[Lowered], bool]:
    """The distinct programs that any chain of flips reaches, nearest first, and whether those are all."""
    start = space.screen(space.start)
    queue, seen = deque([start]), {start.recipe}
    plans: dict[str, Lowered] = {}
    while queue:
        plan = queue.popleft()
        lowered = space.lower(plan.recipe)
        if lowered.candidate.program not in plans and len(plans) == most:
            return list(plans.values()), False
        plans.setdefault(lowered.candidate.program, lowered)
        for key, choice in flips_of(plan):
            if plan.recipe.updated({key: choice}) in seen:
                continue
            try:
                neighbour = space.screen_move(plan.recipe, Recipe({key: choice}))
            except (RecipeError, BudgetError):
                continue
            if neighbour.recipe not in seen:
                seen.add(neighbour.recipe)
                queue.append(neighbour)
    return list(plans.values()), True


class Census:
    """Up to `most` plans of a call, each compiled, checked and timed against the one that `fused` has."""

    def __init__(self, fused: Fused, args: Sequence[Any], most: int) -> None:
        self._bench = bench = Bench(fused, args, "time")
        self.plans, self.is_complete = enumerate_plans(bench.space, most)
        self._checked = list(map(bench.check, bench.compile([plan.executable for plan in self.plans])))
        for (candidate, _), (verdict, _) in zip(self.plans, self._checked, strict=True):
            if verdict.grade == "wrong":
                raise WorkbenchError(f"{candidate.recipe} gives a wrong answer: {verdict.detail}")
        self._ratios: dict[int, float] = {}
        for first in range(0, len(self.plans), _HEAT):
            self._ratios |= self._race(range(len(self.plans))[first : first + _HEAT], _HEAT_ROUNDS)

    def _race(self, entrants: Sequence[int], rounds: int) -> dict[int, float]:
        field: dict[str, Checked] = {"start": self._checked[0]} | {str(n): self._checked[n] for n in entrants}
        timing = self._bench.compare(field, rounds)
        return {n: timing.ratio(str(n)).median for n in entrants}

    def _fastest(self, entrants: Sequence[int]) -> Fused:
        final = self._race(sorted(entrants, key=self._ratios.__getitem__)[:_FINALISTS], _FINAL_ROUNDS)
        winner = self.plans[min(final, key=final.__getitem__)]
        return with_options(self._bench.fused, recipe=winner.candidate.recipe)

    def best(self) -> Fused:
        """The leaders are timed again, since the least of hundreds of timings is partly luck."""
        return self._fastest(range(len(self.plans)))

    def middling(self) -> Fused:
        """The plan of median speed, with every choice pinned."""
        ranked = sorted(self._ratios, key=self._ratios.__getitem__)
        return with_options(self._bench.fused, recipe=self.plans[ranked[len(ranked) // 2]].candidate.recipe)

    def random_search(self, budget: int, seed: int) -> Fused:
        """The best of `budget` plans, drawn uniformly."""
        count = len(self.plans)
        return self._fastest(random.Random(seed).sample(range(count), min(budget, count)))

    @property
    def table(self) -> "pd.DataFrame":
        import pandas as pd

        start = self.plans[0].candidate.recipe
        rows = [
            (describe_diff(recipe_diff(start, plan.recipe), 8), plan.full_estimate, ratio, plan.program)
            for (plan, _), ratio in zip(self.plans, self._ratios.values(), strict=True)
        ]
        return pd.DataFrame(rows, columns=["change", "full_estimate", "ratio", "program"])
