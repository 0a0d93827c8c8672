"""What `search` returns."""

from __future__ import annotations

import html
import math
from collections import Counter
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from workbench.decisions.ledger import describe_bytes
from workbench.decisions.recipe import Recipe
from workbench.errors import WorkbenchError
from workbench.evidence.comparison import Comparison, format_seconds
from workbench.evidence.timing import Sample
from workbench.fused import Fused, with_options
from workbench.process.forks import cached_property
from workbench.searching.changes import Change, describe_diff, recipe_diff
from workbench.searching.history import History, Objective, Round, Trial

if TYPE_CHECKING:
    import pandas as pd

StopReason: TypeAlias = Literal["budget", "seconds", "exhausted", "stopped"]

_STOPS = {
    "budget": "the budget is spent",
    "seconds": "the time is up",
    "exhausted": "nothing is left to try",
    "stopped": "stopped on request",
}


class SearchResult:
    """`best` is the tuned function. `replay` compares it afresh with the baseline, if they differ."""

    def __init__(
        self,
        fused: Fused,
        history: History,
        objective: Objective,
        stop_reason: StopReason,
        replay: Comparison | None = None,
    ) -> None:
        self.objective, self.stop_reason, self.replay = objective, stop_reason, replay
        self._fused, self._trials, self._rounds = fused, tuple(history.trials), tuple(history.rounds)
        self._is_overturned = replay is not None and replay.outcome("winner") == "slower"
        self._winner = self._trials[0] if self._is_overturned else history.incumbent

    @cached_property
    def best(self) -> Fused:
        return self.fused_for(self._winner.number)

    @property
    def recipe(self) -> Recipe:
        """Every choice of the best plan. Given to `fuse`, it rebuilds the same sources."""
        return self._winner.candidate.recipe

    @property
    def changes(self) -> list[Change]:
        """From the baseline's recipe to the best one."""
        return recipe_diff(self._trials[0].candidate.recipe, self.recipe)

    @property
    def winner(self) -> int:
        """The number of the trial that `best` follows; 1 if the baseline stands."""
        return self._winner.number

    @property
    def improved(self) -> bool:
        """Whether `best` is another plan than the baseline's, and no replay found the two a tie."""
        return self.winner != 1 and (self.replay is None or self.replay.outcome("winner") == "faster")

    @property
    def speedup(self) -> float | None:
        """Over the baseline, by the replay alone: 1 unless it is `improved`, None if nothing was timed."""
        if self.objective == "time" and not self.improved:
            return 1.0
        return None if self.replay is None else 1 / self.replay.ratio("winner").median

    def fused_for(self, trial: int) -> Fused:
        """The function with that trial's plan, such as one on the Pareto front."""
        if not 1 <= trial <= len(self._trials):
            raise WorkbenchError(f"There is no trial {trial}: they go from 1 to {len(self._trials)}")
        if not (found := self._trials[trial - 1]).is_valid:
            raise WorkbenchError(f"Trial {trial} has no usable plan: {found.detail}")
        return with_options(self._fused, recipe=found.candidate.proposal)

    @property
    def trials(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(map(_row, self._trials)).astype({"seconds": float, "ratio": float})

    @property
    def rounds(self) -> pd.DataFrame:
        import pandas as pd

        tried = Counter(trial.round for trial in self._trials)
        winners = {trial.round for trial in self._trials if trial.status == "accepted"}
        rows = [(n, sum(counts), *counts, tried[n], n in winners) for n, counts in enumerate(self._rounds, 1)]
        return pd.DataFrame(rows, columns=["round", "proposed", *Round._fields, "tried", "improved"])

    @property
    def samples(self) -> pd.DataFrame:
        """Every timing that the trials took."""
        import pandas as pd

        rows = [(t.number, n, *row) for t in self._trials for n, rows in enumerate(t.samples) for row in rows]
        return pd.DataFrame(rows, columns=["trial", "comparison", *Sample._fields])

    @property
    def pareto(self) -> pd.DataFrame:
        """The rows of `trials` that no other beats in both time and memory, smallest first."""
        front, fastest = [], math.inf
        valid = [trial for trial in self._trials if trial.is_valid]
        for trial in sorted(valid, key=lambda trial: (trial.candidate.peak_bytes, _cost(trial))):
            if _cost(trial) < fastest:
                front.append(trial.number - 1)
                fastest = _cost(trial)
        return self.trials.iloc[front]

    def _summary(self) -> list[str]:
        baseline, winner = self._trials[0].candidate, self._winner.candidate
        statuses = Counter(trial.status for trial in self._trials[1:])
        tally = "".join(f", {count} {status}" for status, count in sorted(statuses.items()))
        lines = [f"{len(self._trials)} trials (the baseline{tally}); {_STOPS[self.stop_reason]}."]
        if self._is_overturned:
            lines.append("The replay found the search's winner slower, so the baseline stands.")
        elif winner is baseline:
            lines.append("No candidate beat the baseline, so the best plan is the one that it started from.")
        else:
            lines += [
                f"Best: trial {self._winner.number}, {describe_diff(self.changes, 6, winner.proposal)}.",
                self._claim(),
            ]
            peaks = describe_bytes(baseline.peak_bytes), describe_bytes(winner.peak_bytes)
            lines.append(f"Kernels: {baseline.kernels} → {winner.kernels}. Peak: {' → '.join(peaks)}.")
        if self._trials[0].check is None:
            lines.append("No plan was run, so none was checked.")
        return lines

    def _claim(self) -> str:
        if self.replay is None:
            figures = (trial.candidate.full_estimate for trial in (self._trials[0], self._winner))
            return f"Estimate, not a measurement: {' → '.join(map(format_seconds, figures))}."
        ratio = self.replay.ratio("winner")
        times = " → ".join(format_seconds(self.replay.seconds(name)) for name in ("baseline", "winner"))
        interval = f"95% interval {1 / ratio.high:.2f} to {1 / ratio.low:.2f}"
        if not self.improved:
            return f"Replay: a tie with the baseline, so no speed-up is claimed ({interval})."
        return f"Replay: {times}, speed-up {1 / ratio.median:.2f}x ({interval})."

    def __repr__(self) -> str:
        return "\n".join(self._summary())

    def _repr_html_(self) -> str:
        def seconds(value: float) -> str:
            return "" if math.isnan(value) else format_seconds(value)

        timed = ["seconds", "ratio"] if self.objective == "time" else []
        columns = [
            "trial",
            "change",
            "pick",
            "status",
            "full_estimate",
            *timed,
            "peak_bytes",
            "check",
            "detail",
        ]
        formats: Any = {"full_estimate": seconds, "seconds": seconds, "peak_bytes": describe_bytes}
        table = self.trials[columns].fillna({"check": ""})
        rows = table.to_html(index=False, formatters=formats, float_format="{:.2f}".format, na_rep="")
        summary = "<br>".join(map(html.escape, self._summary()))
        return f"<p>{summary}</p><details><summary>All trials</summary>{rows}</details>"


def _cost(trial: Trial) -> float:
    return trial.candidate.full_estimate if trial.seconds is None else trial.seconds


def _row(trial: Trial) -> dict[str, Any]:
    candidate = trial.candidate
    return {
        "trial": trial.number,
        "round": trial.round,
        "proposal": candidate.position,
        "change": trial.change,
        "pick": candidate.pick,
        "status": trial.status,
        "schedule_estimate": candidate.schedule_estimate,
        "full_estimate": candidate.full_estimate,
        "seconds": trial.seconds,
        "ratio": trial.ratio,
        "peak_bytes": candidate.peak_bytes,
        "kernels": candidate.kernels,
        "check": trial.check,
        "detail": trial.detail,
        "program": candidate.program,
    }
