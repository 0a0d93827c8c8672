"""The order in which screened candidates get their trials."""

import math
from collections import Counter
from collections.abc import Sequence

from workbench.searching.history import Objective, Trial
from workbench.searching.space import Screened

#: The fraction of a kernel's time that an untried option may save although no estimate shows it.
_HOPE = 0.1
#: The share of the time that a flip is taken to touch when its subject is no kernel.
_UNKNOWN_SHARE = 0.25
#: Makes a move of several flips wait for the single flips that look as good.
_COMPOUND_DOUBT = 0.04


class Ranking:
    """Estimates tie on many mapping knobs, so ties go to untried options of the slowest kernels."""

    def __init__(self, incumbent: Screened, trials: Sequence[Trial], objective: Objective) -> None:
        self._incumbent = incumbent
        self._hope = _HOPE if objective == "time" else 0
        self._tries: Counter[str] = Counter()
        for trial in trials:
            if trial.status != "accepted":
                self._tries.update({key.option.name for key in trial.candidate.move.typed_keys()})
        # What a flip did to an earlier incumbent says more than its estimate does.
        self._measured = {trial.candidate.move: trial.ratio for trial in trials if trial.ratio}
        self._flips = {
            flip: ratio for move, ratio in self._measured.items() if len(move) == 1 for flip in move.items()
        }

    def note_shortlisted(self, plan: Screened) -> None:
        self._tries.update({key.option.name for key in plan.move.typed_keys()})

    def dislikes(self, plan: Screened) -> bool:
        return plan.estimate > self._incumbent.estimate

    def is_new_trade(self, plan: Screened) -> bool:
        """Whether it is the first to trade time for memory in its way, which the Pareto front should show."""
        trades = any(key.option.trades_time_for_memory for key in plan.move.typed_keys())
        return trades and len(plan.move) == 1 and not self._times_tried(plan)

    def by_promise(self, plan: Screened) -> tuple[float, int]:
        """Lowest first: the expected time over the incumbent's, less what there is to hope for."""
        expected = plan.estimate / self._incumbent.estimate if self._incumbent.estimate else 1.0
        if plan.move and plan.move in self._measured:
            return self._measured[plan.move], self._times_tried(plan)
        if known := [self._flips[flip] for flip in plan.move.items() if flip in self._flips]:
            expected = math.prod(known) * (1 if len(known) == len(plan.move) else min(expected, 1))
        hope = self._hope * self._share(plan) / (1 + self._times_tried(plan))
        doubt = _COMPOUND_DOUBT if self._hope and len(plan.move) > 1 else 0
        return expected - hope + doubt, self._times_tried(plan)

    def by_novelty(self, plan: Screened) -> tuple[bool, bool, int, float]:
        """For the turn of the disliked: the kind of move that has had the fewest chances."""
        return plan.move in self._measured, len(plan.move) > 1, self._times_tried(plan), plan.estimate

    def _times_tried(self, plan: Screened) -> int:
        return max((self._tries[key.option.name] for key in plan.move.typed_keys()), default=0)

    def _share(self, plan: Screened) -> float:
        total = plan.estimate or 1.0
        subjects = dict.fromkeys(key.subject for key in plan.move.typed_keys())
        return min(1, sum(plan.kernel_seconds.get(s, _UNKNOWN_SHARE * total) for s in subjects) / total)
