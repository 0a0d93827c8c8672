"""Runs a branch backwards: the arm that was taken hands on what it saved as further results."""

from collections.abc import Sequence

from workbench.ir.control import Branch, bodies_of
from workbench.ir.graph import Graph
from workbench.ir.store import Node
from workbench.transforms.gradients.scribe import Scribe, Shared
from workbench.transforms.gradients.steps import Step
from workbench.transforms.gradients.sweep import Occasion


class ReversedBranch:
    def __init__(self, shared: Shared, occasion: Occasion) -> None:
        self._shared, self._origin = shared, occasion.origin
        branch = occasion.node.primitive
        assert isinstance(branch, Branch)
        ranges = {at: reach for at, reach in enumerate(occasion.ranges[1:]) if reach}
        prices = dict.fromkeys(occasion.changing, 1.0)
        self._count = len(branch.results)
        self._steps = [Step(shared, body, occasion, ranges, prices) for body in bodies_of(branch)]
        self._first_slots = 0, len(self._steps[0].saved)

    def _arm(self, nodes: Sequence[Node], role: str) -> tuple[Scribe, list[Node]]:
        arm = Scribe(self._shared)
        return arm, [arm.parameter(node.type, self._shared.numbered(self._origin, role)) for node in nodes]

    def forward(self, scribe: Scribe, operands: Sequence[Node], *, is_effect: bool) -> list[Node]:
        (self._condition, *self._passed), count = operands, self._count
        with scribe.adding(self._origin, "kept"):
            slots = [scribe.empty(node.type) for step in self._steps for node in step.saved]
        passed = [*self._passed[:count], *slots, *self._passed[count:]]

        def body(step: Step, first: int) -> Graph:
            arm, given = self._arm(passed, "kept")
            own = given[count : count + len(slots)]

            def save(number: int, value: Node) -> None:
                with arm.adding(self._origin, "kept"):
                    own[first + number] = arm.padded(value)

            with arm.adding(self._origin, "kept"):
                outputs = step.forward(
                    arm, [*given[:count], *given[count + len(slots) :]], save, is_first=True
                )
            return arm.finish([*outputs, *own])

        types = tuple(node.type for node in passed[: count + len(slots)])
        branch = Branch(types, *map(body, self._steps, self._first_slots))
        with scribe.adding(self._origin, ""):
            results = scribe.call(branch, [self._condition, *passed], is_effect=is_effect)
        self._saved = results[count:]
        return results[:count]

    def backward(self, scribe: Scribe, cotangents: Sequence[Node]) -> list[Node]:
        passed, count = [*cotangents, *self._saved, *self._passed], len(cotangents)

        def body(step: Step, first: int) -> Graph:
            arm, given = self._arm(passed, "back")

            def restore(number: int, lengths: Sequence[Node | None]) -> Node:
                whole = given[count + first + number]
                return arm.gather(whole, arm.places(whole.shape, lengths), inside=True) if lengths else whole

            with arm.backward(self._origin):
                return arm.finish(
                    step.backward(arm, given[count + len(self._saved) :], given[:count], restore)
                )

        branch = Branch(tuple(node.type for node in cotangents), *map(body, self._steps, self._first_slots))
        return scribe.call(branch, [self._condition, *passed])
