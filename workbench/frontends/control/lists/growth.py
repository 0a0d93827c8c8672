"""Bounds the length of a list in a loop, and after it, from what one step does to it."""

from dataclasses import replace
from typing import Any

from workbench.analysis.ranges import Range, range_of
from workbench.frontends.control.lists.contents import Contents, Listed, Stacked, room_for
from workbench.frontends.control.sequences import Counted
from workbench.frontends.tracing.operands import operand_node
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.scalars import size_or_value
from workbench.ir.dtypes import INT64
from workbench.ir.sizes import larger
from workbench.ir.store import Node


class Growth:
    """Of one list in one loop."""

    def __init__(self, initial: Contents, items: Counted) -> None:
        self._initial, self._items = initial, items
        self._form: Listed | None = None
        self._gains: list[int] = []  # in one step
        self._runs_through = True
        # An argument that counts the steps also sizes the buffers, so it must be a constant or a size.
        bounds = current().for_user((size_or_value(items.start), size_or_value(items.stop)))
        start, stop = (range_of(operand_node(bound, INT64)) for bound in bounds)
        spans = (stop.low - start.high, stop.high - start.low)
        self._steps = Range.around(*(larger(0, -(-span // items.step)) for span in spans))

    def learn(self, covering: Listed, before: Contents, after: Contents, runs_through: bool) -> Listed:
        """The form at the beginning of any step, given one that covers what a pass has left."""
        was_counted = self._follows_counter
        self._gains += after.least - before.least, after.most - before.most
        self._runs_through &= runs_through
        least, most = self._after(Range(0, larger(0, self._steps.high - 1)))
        final = self._final()
        room = room_for(covering.item, final.high, final.low == final.high) if covering.item else 1
        form = Listed(covering.item, larger(covering.capacity, room), least, most)
        # A pass that wrongly took the count from the counter must be made again, so the form is a new one.
        is_kept = was_counted == self._follows_counter
        self._form = self._form.changed_to(form) if self._form and is_kept else form
        return self._form

    @property
    def _follows_counter(self) -> bool:
        """Then the count is no state, and the steps may be independent."""
        return len(set(self._gains)) == 1

    def _after(self, steps: Range) -> Range:
        changes = Range.around(*(count * gain for count in steps for gain in self._gains))
        return Range(self._initial.least + changes.low, self._initial.most + changes.high)

    def _final(self) -> Range:
        return self._after(self._steps if self._runs_through else Range(0, self._steps.high))

    def adjusted(self, contents: Any, counter: Node | None) -> Any:
        """What the form has built, for the step with this counter or else for after the loop."""
        if type(contents) is not Stacked:
            return contents
        if counter is None:
            least, most = self._final()
            return replace(contents, least=least, most=most)
        if self._follows_counter:
            contents.anchor.storage.set(self._count_at(counter))
        return contents

    def _count_at(self, counter: Node) -> Node:
        recording, initial, step = current(), self._initial, self._items.step
        apply, start = recording.builder.apply, operand_node(self._items.start, INT64)
        taken = apply("subtract", *((counter, start) if step > 0 else (start, counter)))
        taken = apply("floor_divide", taken, recording.number(abs(step), INT64))
        first = initial.count if isinstance(initial, Stacked) else recording.number(initial.least, INT64)
        return apply("add", first, apply("multiply", taken, recording.number(self._gains[0], INT64)))
