"""Which buffers of a plan hold a live value during each step."""

import itertools
from typing import NamedTuple

from workbench.compiler.pieces import resolve
from workbench.compiler.plans import Plan
from workbench.decisions.keys import OPTIONS, Key, lineage
from workbench.ir.executable import Address
from workbench.ir.executable_sizes import map_numbers
from workbench.ir.graph import Origin
from workbench.ir.kernel import Buffer
from workbench.ir.sizes import value_of


class Occupant(NamedTuple):
    name: str
    origin: Origin
    nbytes: int
    first: int  # listed steps
    last: int
    address: Address
    at_peak: bool
    decision: Key | None  # the one that made it exist; None if there was no choice


class Occupancy:
    def __init__(self, plan: Plan) -> None:
        self._plan, self.steps = plan, list(plan.listed())
        linked = plan.linked
        # In a program of several calls, what a piece puts in its outputs is counted by the caller.
        self._groups = {
            piece: [g for g in piece.placement.groups if not linked.held or g.address.space == "arena"]
            for piece in plan.pieces
        }
        within = {
            piece: _totals([(g.first, g.last, g.nbytes) for g in groups], len(piece.schedule.statements))
            for piece, groups in self._groups.items()
        }
        self._between = _totals([(h.first, h.last, h.nbytes) for h in linked.held], len(linked.calls))
        self.live_bytes = [
            within[step.piece][step.position] + max(map(self._between.__getitem__, step.calls))
            for step in self.steps
        ]
        self.peak_step = max(range(len(self.steps)), key=self.live_bytes.__getitem__, default=None)

    def occupants(self) -> list[Occupant]:
        if self.peak_step is None:
            return []
        found = []
        for start, step in enumerate(self.steps):
            if step.position > 0:
                continue
            call = self._plan.linked.calls[step.calls[0]]
            for group in self._groups[step.piece]:
                address = resolve(group.address, call)
                ends = [*group.starts[1:], group.last + 1]
                for buffer, first, end in zip(group.buffers, group.starts, ends, strict=True):
                    # During the step that hands storage on, it counts as the heir's.
                    at_peak = first <= self.peak_step - start < end
                    span = start + first, start + min(end, group.last)
                    cause = self._cause(buffer)
                    found.append(
                        Occupant(
                            buffer.name, buffer.origin, value_of(group.nbytes), *span, address, at_peak, cause
                        )
                    )
        found += self._held(self.peak_step)
        return [each._replace(address=map_numbers(value_of, each.address)) for each in found]

    def _held(self, peak_step: int) -> list[Occupant]:
        spans: dict[int, tuple[int, int]] = {}
        for number, step in enumerate(self.steps):
            spans.update(dict.fromkeys(step.calls, (number - step.position, number)))
        fullest = max(self.steps[peak_step].calls, key=self._between.__getitem__)
        found = []
        for origin, nbytes, first, last, address, decision in self._plan.linked.held:
            steps = [step for call in range(first, last + 1) for step in spans.get(call, ())] or [0]
            name = f"output{address.index}" if address.space == "output" else f"t{origin.key}"
            at_peak = first <= fullest <= last
            decision = decision or self._history_of(origin)
            found.append(
                Occupant(name, origin, value_of(nbytes), min(steps), max(steps), address, at_peak, decision)
            )
        return found

    def _history_of(self, origin: Origin) -> Key | None:
        keys = (Key.of(subject, "history") for subject in lineage(origin.key))
        return next((key for key in keys if key in self._plan.settings), None)

    def _cause(self, buffer: Buffer) -> Key | None:
        """A buffer that a transform made goes back to the last choice that could add it."""
        if buffer.role != "temporary":
            return None
        adding = [option.name for option in reversed(OPTIONS.values()) if option.adds_buffers]
        keys = [Key.of(buffer.origin.key, "place")]
        keys += [Key.of(subject, option) for subject in lineage(buffer.origin.key) for option in adding]
        return next((key for key in keys if key in self._plan.settings), self._history_of(buffer.origin))


def _totals(spans: list[tuple[int, int, int]], length: int) -> list[int]:
    changes = [0] * (length + 1)
    for first, last, nbytes in spans:
        changes[first] += value_of(nbytes)
        changes[last + 1] -= value_of(nbytes)
    return list(itertools.accumulate(changes))
