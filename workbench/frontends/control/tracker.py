"""What one trace knows about the user's loops, and what it passes on to the next attempt."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from types import CellType, FunctionType
from typing import Any

import numpy as np

from workbench.frontends.control.places import UNBOUND, Snapshot
from workbench.frontends.lengths.varying import Varying
from workbench.frontends.tracing.recording import Recording, current
from workbench.frontends.tracing.regions import Region
from workbench.frontends.tracing.scalars import Scalar
from workbench.frontends.tracing.traced import Traced
from workbench.frontends.tracing.tracer import Storage, Tracer

#: A loop's file, line and column.
Site = Hashable


@dataclass
class Tracker:
    is_watched: Callable[[Any], bool] = lambda item: False  # see `Snapshot`
    unrolled: frozenset[Site] = frozenset()  # an earlier attempt failed inside these
    rolled: set[Site] = field(default_factory=set)  # these have proved too long to unroll
    #: For each loop, the storages that it wrote when it was last traced. This saves a pass the next time.
    written: dict[Site, list[Storage]] = field(default_factory=dict)
    #: The loops that are being traced once although they could be unrolled, outermost first.
    optional: list[Site] = field(default_factory=list)
    loops_made: int = 0

    def snapshot(self, variables: Mapping[str, CellType]) -> Snapshot:
        return Snapshot(variables, self.is_watched)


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
            return kind is Scalar
        if kind is tuple:
            return all(map(is_older, value))
        if kind is FunctionType and not value.__closure__ and not value.__defaults__:
            return True
        is_fixed = issubclass(
            kind, int | float | complex | str | bytes | range | type | np.generic | np.dtype
        )
        return is_fixed or value is None or value is UNBOUND or value in snapshot

    return is_older
