"""What one trace knows about the user's loops, and what it passes on to the next attempt."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from types import CellType, FunctionType
from typing import Any

import numpy as np

from workbench.frontends.control.identities import Identities
from workbench.frontends.control.places import UNBOUND, Changeable, Snapshot
from workbench.frontends.lengths.varying import Varying
from workbench.frontends.tracing.recording import Recording, current
from workbench.frontends.tracing.regions import Region
from workbench.frontends.tracing.scalars import Scalar
from workbench.frontends.tracing.traced import Traced
from workbench.frontends.tracing.tracer import Storage, Tracer

#: The file, line and column of a loop, or of an expression that makes a list.
Site = Hashable


@dataclass
class Tracker:
    is_watched: Callable[[Any], bool] = lambda item: False  # see `Snapshot`
    unrolled: frozenset[Site] = frozenset()  # an earlier attempt failed inside these
    growing: set[Site] = field(default_factory=set)  # the lists made here grow; later attempts get this too
    lists: dict[int, tuple[list[Any], Site]] = field(default_factory=dict)  # the others, by id
    identities: Identities = field(default_factory=Identities)
    rolled: set[Site] = field(default_factory=set)  # these have proved too long to unroll
    #: For each loop, the storages that it wrote when it was last traced. This saves a pass the next time.
    written: dict[Site, list[Storage]] = field(default_factory=dict)
    #: The loops that are being traced once although they could be unrolled, outermost first.
    optional: list[Site] = field(default_factory=list)
    #: State that any body may change, whichever variables it names.
    everywhere: dict[str, CellType] = field(default_factory=dict)
    loops_made: int = 0
    _needs_none_tests: bool = False
    _hidden_none_test: str | None = None

    def snapshot(self, variables: Mapping[str, CellType]) -> Snapshot:
        return Snapshot({**variables, **self.everywhere}, self.is_watched)

    def note_growth(self, lists: Iterable[Any]) -> None:
        """Before the trace fails because of these."""
        if sites := {self.lists[id(each)][1] for each in lists if id(each) in self.lists}:
            self.growing |= sites
            current().limits.has_stopped_loop = True  # so that nothing else is tried first

    def note_none_tests(self, *, is_needed: bool = False, hidden_in: str | None = None) -> None:
        """A value that may be None must not meet a function whose `is None` has not been rewritten."""
        self._needs_none_tests |= is_needed
        self._hidden_none_test = self._hidden_none_test or hidden_in
        if self._needs_none_tests and self._hidden_none_test:
            current().fail(
                f"data decides whether a value is None, and `{self._hidden_none_test}` has no source text"
            )


def tracker_of(recording: Recording) -> Tracker:
    if recording.control is None:
        recording.control = Tracker()
    found: Tracker = recording.control
    return found


def older_than(region: Region, snapshot: Snapshot) -> Callable[[Any], bool]:
    """Tells the values that were there before `region`, or that mean the same anywhere."""

    def is_older(value: Any) -> bool:
        kind = type(value)
        if kind is Tracer:
            return region.is_older(value.storage) and value.recording is current()
        if kind is Varying:
            return region.is_older(value) and value.recording is current()
        if issubclass(kind, Traced):
            return kind is Scalar or (issubclass(kind, Changeable) and value in snapshot)
        if kind is tuple:
            return all(map(is_older, value))
        if kind is FunctionType and not value.__closure__ and not value.__defaults__:
            return True
        is_fixed = issubclass(
            kind, int | float | complex | str | bytes | range | type | np.generic | np.dtype
        )
        return is_fixed or value is None or value is UNBOUND or value in snapshot

    return is_older
