"""Chooses which loops to unroll after a trace has failed inside some, as one does on `layers[i]`."""

from collections.abc import Sequence

from workbench.frontends.control.tracker import Site

_MOST_ATTEMPTS = 16


class Attempts:
    """The loops around a failure are unrolled one at a time from the innermost, and then together."""

    def __init__(self) -> None:
        self.unrolled: frozenset[Site] = frozenset()
        self._settled: frozenset[Site] = frozenset()  # those that cured earlier failures
        self._reason: str | None = None
        self._untried: list[frozenset[Site]] = []
        self._left = _MOST_ATTEMPTS

    def has_another(self, reason: str, around: Sequence[Site]) -> bool:
        """After a failure for `reason` inside the loops `around`: whether `unrolled` is now worth a try."""
        self._left -= 1
        if reason != self._reason:
            self._reason, self._settled = reason, self.unrolled
            self._untried = [frozenset(around)] * (len(around) > 1) + [frozenset([site]) for site in around]
        if not self._untried or not self._left:
            return False
        self.unrolled = self._settled | self._untried.pop()
        return True
