"""Finds the periodic stretches of a sequence of tokens."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from workbench.ir.dtypes import Array

FEWEST_STEPS = 3

#: A period is guessed from the distances between a token and its next few occurrences.
_OCCURRENCES = 4
_TRIED_PERIODS = 48


class Stretch(NamedTuple):
    start: int
    stop: int
    period: int

    @property
    def steps(self) -> int:
        return (self.stop - self.start) // self.period


def periodic_stretches(tokens: Sequence[int], start: int, stop: int) -> list[Stretch]:
    """Stretches of `tokens[start:stop]`, in order. Of two that overlap, the one that repeats more wins."""
    part = np.array(tokens[start:stop], np.int64)
    found = [stretch for period in _likely_periods(part) for stretch in _stretches_of(part, period)]
    found.sort(key=lambda s: (s.start + s.period - s.stop, s.period))
    taken = np.zeros(len(part), bool)
    chosen = []
    for first, end, period in found:
        if taken[first] and taken[end - 1] and taken[first:end].all():
            continue
        for low, high in _true_runs(~taken[first:end], FEWEST_STEPS * period):
            taken[first + low : first + high] = True
            chosen.append(Stretch(start + first + low, start + first + high, period))
    return sorted(chosen)


def _likely_periods(tokens: Array) -> list[int]:
    order = np.argsort(tokens, kind="stable")
    votes = np.zeros(len(tokens) + 1, np.int64)
    for skip in range(1, _OCCURRENCES + 1):
        gaps = (order[skip:] - order[:-skip])[tokens[order[skip:]] == tokens[order[:-skip]]]
        # An outer loop's own tokens are few but far apart, so a gap is weighed by its length.
        np.add.at(votes, gaps, gaps * (_OCCURRENCES + 1 - skip) // skip)
    votes = votes[: len(tokens) // FEWEST_STEPS + 1]
    by_weight = np.argsort(-votes, kind="stable")[:_TRIED_PERIODS]
    by_count = np.argsort(-votes // np.maximum(np.arange(len(votes)), 1), kind="stable")[:_TRIED_PERIODS]
    return sorted({int(period) for period in (*by_weight, *by_count) if votes[period]})


def _stretches_of(tokens: Array, period: int) -> Iterator[Stretch]:
    for low, high in _true_runs(tokens[period:] == tokens[:-period], (FEWEST_STEPS - 1) * period):
        yield Stretch(low, high + period, period)


def _true_runs(mask: Array, shortest: int) -> list[list[int]]:
    runs = np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)
    return runs[runs[:, 1] - runs[:, 0] >= shortest].tolist()  # type: ignore[no-any-return]
