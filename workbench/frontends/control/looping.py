"""A `for` or a `while`. A short one is run through, and any other has its body traced once."""

import itertools
from collections.abc import Collection, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from types import CellType
from typing import Any

from workbench.frontends.control.branching import Branching, condition_of
from workbench.frontends.control.places import variable
from workbench.frontends.control.rolling import Rolling, Unsettled
from workbench.frontends.control.sequences import FOREVER, Counted, counted
from workbench.frontends.control.tracker import Site, tracker_of
from workbench.frontends.tracing.failures import MANY_SLICE_SHAPES
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.regions import Region
from workbench.frontends.tracing.scalars import Scalar

#: A loop with at most this many steps is always unrolled.
_FEW_STEPS = 3
#: So is one whose steps take at most this many operations in all, so that they can fuse with each other.
_FEW_OPERATIONS = 400
#: So are this many steps of plain Python, whose result may be needed while tracing.
_PLAIN_STEPS = 1000
#: The most steps that are run ahead of a loop, so that the types of its variables settle.
_MOST_PEELED = 3


@dataclass
class Looping:
    """`steps` yields the loop's items to the user's own `for`, which runs the body on each."""

    site: Site
    variables: Mapping[str, CellType]
    done: str  # the variable that the body sets to end the loop
    live: Collection[str]  # the variables that a later step, or the code after the loop, may read
    assigned: Collection[str]

    def __post_init__(self) -> None:
        self._recording = current()
        self._tracker = tracker_of(self._recording)
        self._done = variable(self.variables[self.done], self.done)
        self._guards: list[Branching] = []  # each holds the steps that run only for some data
        #: While a step is traced as one of many, its test is merged at its end, and not at the loop's.
        self._step_guards: list[Branching] | None = None

    def steps(self, iterable: Any) -> Iterator[Any]:
        items = FOREVER if iterable is None else counted(iterable)
        if items is None or (items.is_fixed and self._must_unroll(items)):
            yield from self._unrolled(iterable if items is None else items)
        elif not items.is_fixed or not (yield from self._unrolled_if_short(items)):
            yield from self._rolled(items)
        self._close(self._guards)

    def passes(self, test: Any) -> bool:
        """Whether to run the body of a `while`."""
        truth = condition_of(test)
        if isinstance(truth, bool):
            self._done.set(not truth)
            return truth
        guards = self._guards if self._step_guards is None else self._step_guards
        guards.append(Branching(truth, self.variables, {*self.live, self.done}))
        return True

    def _close(self, guards: list[Branching]) -> None:
        while guards:
            guard = guards.pop()
            guard.second()
            self._done.set(True)
            guard.join()

    def _one_of_many(self, item: Any) -> Iterator[Any]:
        self._step_guards = []
        yield item
        self._close(self._step_guards)
        self._step_guards = None

    def _must_unroll(self, items: Counted) -> bool:
        count = _count(items)
        is_short = count is not None and count <= _FEW_STEPS
        return (
            is_short
            or self.site in self._tracker.unrolled
            or bool(self._tracker.snapshot(self.variables).iterator)
        )

    def _goes_on_if(self, condition: Any, expected: bool = True) -> bool:
        """False if the loop ends here. If data decides, the rest of the loop goes under a test."""
        truth = condition_of(condition)
        if isinstance(truth, bool):
            return truth == expected
        truth = truth if expected else self._recording.builder.apply("invert", truth)
        self._guards.append(Branching(truth, self.variables, self.live))
        return True

    def _is_running(self) -> bool:
        if not self._goes_on_if(self._done.get(), False):
            return False
        self._done.set(False)
        return True

    def _unrolled(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            yield item
            if not self._is_running():
                return

    def _unrolled_if_short(self, items: Counted) -> Generator[Any, None, bool]:
        """Runs through the loop, but takes it all back and returns False as soon as it proves long."""
        count, tracker, limits = _count(items), self._tracker, self._recording.limits
        has_changed = Scalar in (type(items.start), type(items.stop))
        if self.site in tracker.rolled or has_changed or (count or 0) > _PLAIN_STEPS:
            return False
        snapshot, region = (
            tracker.snapshot(self.variables),
            Region(self._recording.regions, is_conditional=False),
        )
        operations, loops = limits.operations, tracker.loops_made
        for taken, item in enumerate(items, 1):
            shapes = limits.slice_shapes
            yield from self._one_of_many(item)
            is_done = condition_of(self._done.get())
            if is_done is True:
                break
            expected = (limits.operations - operations) * (count or taken) / taken
            is_long = expected > _FEW_OPERATIONS or taken > _PLAIN_STEPS or tracker.loops_made > loops
            is_long |= taken > 1 and limits.slice_shapes > shapes and (count or taken) >= MANY_SLICE_SHAPES
            if is_long or is_done is not False:
                region.leave()
                if not snapshot.restore():
                    tracker.optional.append(self.site)
                    self._recording.fail(
                        "a loop changes a container that cannot be carried from step to step"
                    )
                tracker.rolled.add(self.site)
                return False
        region.dissolve()
        return True

    def _rolled(self, items: Counted) -> Iterator[Any]:
        tracker = self._tracker
        if is_optional := items.is_fixed:
            tracker.optional.append(self.site)
        for peeled in itertools.count():
            rolling = Rolling(self.site, self.variables, self._done, self.live, self.assigned)
            try:
                for item in rolling.steps(items):
                    yield from self._one_of_many(item)
                break
            except Unsettled as unsettled:
                if peeled == _MOST_PEELED:
                    self._recording.fail(str(unsettled))
            if not self._goes_on_if(items.start < items.stop if items.step > 0 else items.start > items.stop):
                break
            yield items.item(items.start)
            if not self._is_running():
                break
            items = replace(items, start=items.start + items.step)
        if is_optional:
            tracker.optional.pop()


def _count(items: Counted) -> int | None:
    is_known = items is not FOREVER and type(items.start) is type(items.stop) is int
    return len(range(items.start, items.stop, items.step)) if is_known else None
