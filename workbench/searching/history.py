"""What a search has done so far. Its next step follows from this alone, which is why it resumes exactly."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from workbench.decisions.recipe import Recipe
from workbench.evidence.comparison import format_seconds
from workbench.evidence.timing import Sample

Objective: TypeAlias = Literal["time", "estimate"]
#: Why a candidate got a trial: it is the start, it ranked high, or it had the turn of the disliked.
Pick: TypeAlias = Literal["baseline", "ranked", "disliked"]
Status: TypeAlias = Literal["baseline", "accepted", "rejected", "failed", "wrong"]


@dataclass(frozen=True)
class Candidate:
    """A proposal that has been placed and printed."""

    proposal: Recipe  # raw: only what was asked for
    recipe: Recipe  # as the planner completed it
    move: Recipe  # the entries that were flipped to get here
    program: str  # the executable's SHA-256, which names the group
    schedule_estimate: float  # seconds, as screened
    full_estimate: float  # seconds, once placed
    peak_bytes: int
    kernels: int
    position: int = 0  # among its round's proposals
    pick: Pick = "baseline"


@dataclass(frozen=True)
class Trial:
    number: int  # from 1, which is the baseline
    round: int
    candidate: Candidate
    change: str  # from the incumbent of the time
    status: Status
    check: str | None = None  # the grade of its output, if it ran
    detail: str = ""
    seconds: float | None = None  # measured
    ratio: float | None = None  # to the incumbent's time, paired
    samples: tuple[tuple[Sample, ...], ...] = ()  # of each comparison

    @property
    def is_valid(self) -> bool:
        return self.status not in ("failed", "wrong")

    def __str__(self) -> str:
        if not self.is_valid:
            figure = ""
        elif self.seconds is None:
            figure = f"estimate {format_seconds(self.candidate.full_estimate)}"
        else:
            figure = format_seconds(self.seconds) + (f" ({self.ratio:.2f}x time)" if self.ratio else "")
        detail = self.detail.partition("\n")[0]
        return f"trial {self.number:>3}  {self.status:<8}  {figure:<21}  {self.change}  {detail}".rstrip()


class Round(NamedTuple):
    """What became of a round's proposals. Each is counted once."""

    invalid: int = 0
    visited: int = 0
    non_improving: int = 0
    deduplicated: int = 0
    truncated: int = 0
    shortlisted: int = 0


@dataclass
class History:
    trials: list[Trial] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    pending: list[Candidate] = field(default_factory=list)  # the rest of the last round's shortlist
    twins: list[Candidate] = field(default_factory=list)  # turned out to be another candidate's program

    @property
    def incumbent(self) -> Trial:
        return next(trial for trial in reversed(self.trials) if trial.status in ("baseline", "accepted"))
