"""One trial: check a candidate, then weigh it against the incumbent."""

import dataclasses
import statistics
from typing import Any

from workbench.errors import WorkbenchError
from workbench.evidence.checking import GRADES, Verdict
from workbench.evidence.comparison import Comparison
from workbench.evidence.timing import Sample
from workbench.runtime import Runner
from workbench.searching.bench import Bench, Checked
from workbench.searching.changes import describe_diff, recipe_diff
from workbench.searching.history import Candidate, History, Objective, Status, Trial

#: A candidate gets a short look. If that puts its time below `_PROMISING`, a fresh and longer one decides.
_FIRST_ROUNDS, _DECIDING_ROUNDS = 6, 24
_PROMISING = 0.99
_REPLAY_ROUNDS = 30
#: A candidate that takes this long, and this many times the incumbent's time, twice in a row gets no more.
_HOPELESS_SECONDS, _HOPELESS_RATIO = 0.05, 3
_LONGEST_DETAIL = 2000


def is_acceptable(verdict: Verdict, baseline: Verdict) -> bool:
    """Within the contract, or no further outside it than the plan that the user has already."""
    return verdict.ok or GRADES.index(verdict.grade) <= GRADES.index(baseline.grade)


def describe_failure(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:_LONGEST_DETAIL]


class Referee:
    def __init__(self, bench: Bench, objective: Objective) -> None:
        self._bench, self._objective = bench, objective
        self._standing: dict[str, Checked] = {}  # the baseline and the incumbents, by program

    def standing(self, candidate: Candidate) -> Checked:
        """The baseline or an incumbent, checked on these arguments. Raises if it fails."""
        if candidate.program not in self._standing:
            checked = self._bench.check(
                *self._bench.compile([self._bench.space.lower(candidate.proposal)[1]])
            )
            if checked.verdict.grade == "wrong":
                raise WorkbenchError(f"The plan to start from gives a wrong answer: {checked.verdict.detail}")
            self._standing[candidate.program] = checked
        return self._standing[candidate.program]

    def baseline_trial(self) -> Trial:
        candidate = self._bench.space.lower(self._bench.space.start).candidate
        trial = Trial(1, 0, candidate, "", "baseline")
        if not self._bench.can_run:
            return trial
        checked = self.standing(candidate)
        trial = dataclasses.replace(trial, check=checked.verdict.grade)
        if self._objective == "estimate":
            return trial
        timing = self._bench.compare({"candidate": checked}, _FIRST_ROUNDS)
        return dataclasses.replace(trial, seconds=timing.seconds("candidate"), samples=(timing.rows,))

    def trial(self, history: History, candidate: Candidate, runner: Runner | Exception | None) -> Trial:
        """`program` is None where nothing can run."""
        incumbent = history.incumbent.candidate
        change = describe_diff(recipe_diff(incumbent.recipe, candidate.recipe), first=candidate.move)
        status: Status = "accepted" if candidate.full_estimate < incumbent.full_estimate else "rejected"
        trial = Trial(len(history.trials) + 1, len(history.rounds), candidate, change, status)
        if runner is None:
            return trial
        baseline, rival = self.standing(history.trials[0].candidate), self.standing(incumbent)
        try:
            checked = self._bench.check(runner)
            trial = dataclasses.replace(trial, check=checked.verdict.grade)
            if not is_acceptable(checked.verdict, baseline.verdict):
                return dataclasses.replace(trial, status="wrong", detail=checked.verdict.detail)
            if self._objective == "time":
                pair = {"incumbent": rival, "candidate": checked}
                trial = self._dismissed(trial, pair) or self._timed(trial, pair)
        except Exception as error:
            return dataclasses.replace(trial, status="failed", detail=describe_failure(error))
        if trial.status == "accepted":
            self._standing[candidate.program] = checked
        return trial

    def _dismissed(self, trial: Trial, pair: dict[str, Checked]) -> Trial | None:
        """Rejects a candidate that is too slow to be worth whole rounds of timing."""
        rows: list[Sample] = []
        for number in range(2):
            ours = self._bench.one_call(pair["candidate"])
            if ours < _HOPELESS_SECONDS:
                return None
            theirs = self._bench.one_call(pair["incumbent"])
            if ours < _HOPELESS_RATIO * theirs:
                return None
            rows += [Sample(number, 0, "candidate", 1, ours), Sample(number, 1, "incumbent", 1, theirs)]
        ours, theirs = (statistics.median(row.seconds for row in rows[side::2]) for side in (0, 1))
        figures: dict[str, Any] = {"seconds": ours, "ratio": ours / theirs, "samples": (tuple(rows),)}
        return dataclasses.replace(trial, status="rejected", detail="timed for two calls only", **figures)

    def _timed(self, trial: Trial, pair: dict[str, Checked]) -> Trial:
        looks = [self._bench.compare(pair, _FIRST_ROUNDS)]
        if looks[0].ratio("candidate").median < _PROMISING:
            looks.append(self._bench.compare(pair, _DECIDING_ROUNDS))
        return dataclasses.replace(
            trial,
            status="accepted" if looks[-1].outcome("candidate") == "faster" else "rejected",
            seconds=looks[-1].seconds("candidate"),
            ratio=looks[-1].ratio("candidate").median,
            samples=tuple(look.rows for look in looks),
        )

    def replay(self, history: History) -> Comparison | None:
        """Baseline and winner, fixed beforehand, on samples that had no part in choosing either."""
        baseline, winner = history.trials[0].candidate, history.incumbent.candidate
        if self._objective == "estimate" or winner is baseline:
            return None
        pair = {"baseline": self.standing(baseline), "winner": self.standing(winner)}
        return self._bench.compare(pair, _REPLAY_ROUNDS)
