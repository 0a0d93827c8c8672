"""The search loop: draw a shortlist, try it in order, and start again from the first improvement."""

import dataclasses
import math
import numbers
import os
import threading
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from workbench.errors import ArchiveError
from workbench.fused import Fused, with_options
from workbench.ir.executable import Executable
from workbench.searching.bench import Bench
from workbench.searching.checkpoint import Checkpoint
from workbench.searching.history import History, Objective, Trial
from workbench.searching.result import SearchResult, StopReason
from workbench.searching.shortlist import Neighbourhood, draw_shortlist, log
from workbench.searching.trials import Referee

MOST_TRIALS = 1_000_000
MOST_WORKERS = 1024


def search(
    fused: Fused,
    args: Sequence[Any],
    *,
    budget: int = 32,
    seconds: float | None = None,
    objective: Objective = "time",
    checkpoint: str | os.PathLike[str] | None = None,
    workers: int | None = None,
) -> SearchResult:
    """Look for a faster plan for `fused(*args)`, starting from the one it has. No array is changed.

    budget: the most trials, counting the baseline and those in the checkpoint.
    seconds: no trial starts after this long. The baseline's trial and the final replay always run.
    objective: "time" measures. "estimate" times nothing and is deterministic.
    checkpoint: a JSON file that is written after each trial, and resumed if it exists.
    workers: the most compilers that run at once. By default, one for each core.
    """
    return Search(fused, args, objective=objective, checkpoint=checkpoint, workers=workers).run(
        budget, seconds
    )


class _Stop(Exception):
    def __init__(self, reason: StopReason) -> None:
        self.reason = reason


class Search:
    """A search that can be watched, stopped and run further, one `run` at a time."""

    def __init__(
        self,
        fused: Fused,
        args: Sequence[Any],
        *,
        objective: Objective = "time",
        checkpoint: str | os.PathLike[str] | None = None,
        workers: int | None = None,
        may_reset: bool = True,
        kwargs: Mapping[str, Any] | None = None,
    ) -> None:
        """Without `may_reset`, no move hands choices back to the planner, which tests the flips alone.

        `kwargs` are the function's own keywords.
        """
        if workers is not None:
            _require_count("workers", workers, MOST_WORKERS)
        self._objective, self._may_reset = objective, may_reset
        self._bench = Bench(fused, args, objective, workers, kwargs)
        self._checkpoint = None
        if checkpoint is not None:
            self._checkpoint = Checkpoint(checkpoint, self._bench.space, objective)
            if self._bench.departs_from_release and self._checkpoint.is_of_another_program:
                # Its keys may count the operations of a long loop step by step.
                self._bench = Bench(with_options(fused, as_released=True), args, objective, workers, kwargs)
                self._checkpoint = Checkpoint(checkpoint, self._bench.space, objective)
        self._referee = Referee(self._bench, objective)
        self._history = self._checkpoint.load() if self._checkpoint else History()
        self._around: Neighbourhood | None = None
        self._printed: dict[str, Executable] = {}  # the shortlist, by program
        self._has_saved = False
        if self._bench.can_run:
            # Eager NumPy borrows the captured arrays, which is safe only while their owner waits for us.
            self._bench.reference  # noqa: B018

    def run(
        self,
        budget: int = 32,
        seconds: float | None = None,
        *,
        on_trial: Callable[[Trial], None] = lambda trial: None,
        stop: threading.Event | None = None,
    ) -> SearchResult:
        """Go on until there are `budget` trials in all. Any thread may set `stop`."""
        _require_count("budget", budget, MOST_TRIALS)
        deadline = time.monotonic() + _allowance(seconds)

        def poll() -> None:
            if len(self._history.trials) >= budget:
                raise _Stop("budget")
            if stop is not None and stop.is_set():
                raise _Stop("stopped")
            if time.monotonic() >= deadline:
                raise _Stop("seconds")

        if not self._history.trials:
            self._record(self._referee.baseline_trial(), on_trial)
        reason: StopReason = "exhausted"
        try:
            while self._history.pending or self._start_round(poll):
                self._try_shortlist(budget, poll, on_trial)
        except _Stop as stopped:
            reason = stopped.reason
        replay = self._referee.replay(self._history)
        return SearchResult(self._bench.fused, self._history, self._objective, reason, replay)

    def result(self) -> SearchResult:
        """The trials so far, with no replay. For `on_trial` to call."""
        return SearchResult(self._bench.fused, self._history, self._objective, "stopped")

    def _start_round(self, poll: Callable[[], None]) -> bool:
        """Whether there is anything to try."""
        poll()
        history, proposal = self._history, self._history.incumbent.candidate.proposal
        if self._around is None or self._around.centre.proposal != proposal:
            self._around = Neighbourhood(self._bench.space, proposal, self._may_reset)
        if history.rounds and not history.rounds[-1].shortlisted:  # resumed at the end: look once more
            history = dataclasses.replace(history, rounds=history.rounds[:-1])
        counts, lowered, twins = draw_shortlist(self._around, history, self._objective, poll)
        self._printed = {candidate.program: executable for candidate, executable in lowered}
        pending = [candidate for candidate, _ in lowered]
        self._history = History(history.trials, [*history.rounds, counts], pending, history.twins + twins)
        number = len(self._history.rounds)
        log.info("round %d: %s", number, counts._asdict(), extra={"round": number, "proposal": None})
        if not pending:
            self._save()
        return bool(pending)

    def _try_shortlist(
        self, budget: int, poll: Callable[[], None], on_trial: Callable[[Trial], None]
    ) -> None:
        poll()
        candidates = self._history.pending[: budget - len(self._history.trials)]
        space = self._bench.space
        executables = [self._printed.get(c.program) or space.lower(c.proposal).executable for c in candidates]
        programs = self._bench.compile(executables) if self._bench.can_run else [None] * len(candidates)
        for candidate, executable, runner in zip(candidates, executables, programs, strict=True):
            poll()
            trial = self._referee.trial(self._history, candidate, runner)
            self._record(trial if trial.is_valid else self._diagnosed(trial, executable), on_trial)
            if trial.status == "accepted":
                return

    def _diagnosed(self, trial: Trial, executable: Executable) -> Trial:
        try:
            if self._checkpoint:
                self._checkpoint.save_diagnostics(trial, executable)
        except OSError as error:
            detail = f"{trial.detail}\nIts diagnostics could not be written: {error.strerror}"
            return dataclasses.replace(trial, detail=detail)
        return trial

    def _record(self, trial: Trial, on_trial: Callable[[Trial], None]) -> None:
        # One assignment, so that an interrupt finds the trial either wholly recorded or not at all.
        self._history = dataclasses.replace(
            self._history,
            trials=[*self._history.trials, trial],
            pending=[] if trial.status == "accepted" else self._history.pending[1:],
        )
        self._save()
        where = {"round": trial.round, "proposal": trial.candidate.position}
        log.info("round %d, proposal %d: %s", *where.values(), trial, extra=where)
        on_trial(trial)

    def _save(self) -> None:
        """A checkpoint that cannot be written at all is an error. A disk that fills later costs no result."""
        try:
            if self._checkpoint:
                self._checkpoint.save(self._history)
                self._has_saved = True
        except ArchiveError as error:
            if not self._has_saved:
                raise
            warnings.warn(f"{error}. The search goes on.", stacklevel=1)


def _require_count(name: str, given: Any, most: int) -> None:
    if isinstance(given, bool) or not isinstance(given, numbers.Integral):
        raise TypeError(f"{name} must be a whole number, not {given!r}")
    if not 1 <= int(given) <= most:
        raise ValueError(f"{name} must be between 1 and {most}, not {given}")


def _allowance(seconds: Any) -> float:
    if seconds is None:
        return math.inf
    if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real):
        raise TypeError(f"seconds must be a number or None, not {seconds!r}")
    if not float(seconds) >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds}")
    return float(seconds)
