"""Runs a loop backwards, from a history of what its steps saved.

With checkpoints the history holds one stretch of steps at a time. The last stretch is run again from its
checkpoint and then backwards, then the one before it, and so on. Stretches may be divided in turn.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from workbench.analysis.expectations import fixed_counters
from workbench.analysis.ranges import Range
from workbench.ir.control import COUNTER, Loop
from workbench.ir.dtypes import TensorType
from workbench.ir.graph import BACKWARD
from workbench.ir.primitives import Constant
from workbench.ir.sizes import estimate, lower_bound, upper_bound
from workbench.ir.store import Node
from workbench.transforms.gradients.histories import Extent, levels_for
from workbench.transforms.gradients.scribe import Scribe, Shared
from workbench.transforms.gradients.steps import Step
from workbench.transforms.gradients.sweep import Occasion

#: A bound on the steps beyond this says only that the counter is an integer.
_MOST_BOUNDED = 1 << 24


class _Stretch(NamedTuple):
    """Consecutive steps, as one graph sees them."""

    start: Node  # the first one's counter
    steps: Node
    captured: Sequence[Node]

    @property
    def nodes(self) -> list[Node]:
        return [self.start, self.steps, *self.captured]

    @staticmethod
    def of(nodes: Sequence[Node]) -> "_Stretch":
        return _Stretch(nodes[0], nodes[1], nodes[2:])


class ReversedLoop:
    def __init__(self, shared: Shared, occasion: Occasion) -> None:
        loop = occasion.node.primitive
        assert isinstance(loop, Loop)
        self._shared, self._loop, self._origin = shared, loop, occasion.origin
        self._fixed = fixed_counters(loop, *occasion.node.operands[:2])
        (start, stop, *passed), count = occasion.ranges, len(loop.results)
        assert start is not None and stop is not None
        counters = Range(start.low, stop.high - 1) if loop.step > 0 else Range(stop.low + 1, start.high)
        most = max((upper_bound(counters.high) - lower_bound(counters.low)) // abs(loop.step) + 1, 1)
        ranges = {1 + at: reach for at, reach in enumerate(passed) if reach and at >= count}
        states = range(1, 1 + count)
        prices = {1 + at: 1 / most for at in occasion.changing} | dict.fromkeys(states, 1.0)
        self._step = Step(shared, loop.body, occasion, {0: counters, **ranges}, prices, states)
        reached = shared.reaches.of(loop, smoothly=False)
        read = [at - 1 for at in self._step.inputs_needed() if at in states]
        #: The states that a checkpoint must hold.
        self._needed = sorted({at for state in read for at in reached[state] if at < count})
        state_bytes = sum(estimate(loop.results[at].nbytes) for at in self._needed)
        self._is_bounded = most <= _MOST_BOUNDED or self._fixed is not None or not self._step.saved
        extent = Extent(
            most if self._is_bounded else None, self._fixed is not None, self._step.nbytes, state_bytes
        )
        self._levels = levels_for(loop, extent, self._origin, shared.ledger)

    def forward(self, scribe: Scribe, operands: Sequence[Node], *, is_effect: bool) -> list[Node]:
        (start, stop, *passed), count = operands, len(self._loop.results)
        self._initial, captured = passed[:count], passed[count:]
        self._kept: list[Node] | None = None
        with scribe.adding(self._origin, "kept"):
            if self._fixed is not None and len(self._levels) > 1:
                self._whole = _Stretch(start, scribe.integer(len(self._fixed)), captured)
                results, self._kept = self._checkpointing(
                    scribe, self._initial, self._whole, self._levels, True
                )
                return results
            histories = self._histories(scribe, self._levels[0]) if len(self._levels) == 1 else []
            state = [*self._initial, *histories, scribe.integer(0)]
            loop = self._counting([*state, *captured], len(histories))
        with scribe.adding(self._origin, ""):
            *results, steps = scribe.call(loop, [start, stop, *state, *captured], is_effect=is_effect)
        with scribe.adding(self._origin, "kept"):
            self._whole = _Stretch(
                start, steps if self._fixed is None else scribe.integer(len(self._fixed)), captured
            )
        if len(self._levels) == 1:
            self._kept = results[count:]
        return results[:count]

    def backward(self, scribe: Scribe, cotangents: Sequence[Node]) -> list[Node]:
        if self._kept is not None:
            return self._retreating(scribe, cotangents, self._kept, self._whole, self._levels)
        if self._is_bounded:
            return self._reversing(scribe, cotangents, self._initial, self._whole, self._levels)
        count, span = len(self._initial), math.prod(self._levels)

        # What does not fit in all the levels is reached from the very beginning, which needs no memory.
        def body(inner: Scribe, turn: Node, state: list[Node], given: list[Node]) -> Sequence[Node]:
            whole = _Stretch.of(given[count:])
            number = _from_end(inner, _stretches(inner, whole.steps, span), turn)
            before = whole._replace(steps=inner.apply("multiply", number, inner.integer(span)))
            reached = self._advancing(inner, given[:count], before, False)
            return self._reversing(
                inner, state, reached, self._part(inner, whole, number, span), self._levels
            )

        stretches = _stretches(scribe, self._whole.steps, span)
        return scribe.loop(stretches, cotangents, [*self._initial, *self._whole.nodes], body)

    # Forwards

    def _counting(self, passed: Sequence[Node], histories: int) -> Loop:
        """The user's loop with more state: the histories, if there are any, and a count of its steps."""
        body, count = Scribe(self._shared), len(self._loop.results)
        with body.adding(self._origin, "kept"):
            counter, *given = (
                body.parameter(type, body.new_origin()) for type in (COUNTER, *(n.type for n in passed))
            )
            state, kept = given[:count], given[count : count + histories]
            steps, *captured = given[count + histories :]
            outputs = self._one_step(body, [counter, *state, *captured], kept, steps, True)
            graph = body.finish([*outputs, *kept, body.apply("add", steps, body.integer(1))])
        return Loop(tuple(node.type for node in graph.roots.outputs[1:]), graph, self._loop.step)

    def _one_step(
        self, body: Scribe, inputs: Sequence[Node], histories: list[Node], place: Node, is_first: bool
    ) -> tuple[Node, ...]:
        """Replaces each of `histories` by its next version."""

        def save(number: int, value: Node) -> None:
            if histories:
                with body.adding(self._origin, "kept" if is_first else BACKWARD):
                    histories[number] = _stored(body, histories[number], place, value)

        return self._step.forward(body, inputs, save, is_first=is_first)

    def _histories(self, scribe: Scribe, count: int) -> list[Node]:
        return [_table(scribe, count, node.type) for node in self._step.saved]

    def _advancing(
        self, scribe: Scribe, state: Sequence[Node], stretch: _Stretch, is_first: bool
    ) -> list[Node]:
        """The state after the stretch. Histories that follow the loop's own state are filled on the way."""
        count = len(self._loop.results)

        def body(inner: Scribe, number: Node, state: list[Node], given: list[Node]) -> Sequence[Node]:
            own, histories = _Stretch.of(given), state[count:]
            inputs = [self._counter(inner, own, number), *state[:count], *own.captured]
            return [*self._one_step(inner, inputs, histories, number, is_first)[1:], *histories]

        return scribe.loop(stretch.steps, state, stretch.nodes, body)

    def _checkpointing(
        self, scribe: Scribe, state: Sequence[Node], stretch: _Stretch, levels: Sequence[int], is_first: bool
    ) -> tuple[list[Node], list[Node]]:
        """The state after the stretch, and the checkpoints of the first of `levels`."""
        count, span = len(state), math.prod(levels[1:])

        def body(inner: Scribe, number: Node, state: list[Node], given: list[Node]) -> Sequence[Node]:
            tables = [
                _stored(inner, table, number, state[at])
                for at, table in zip(self._needed, state[count:], strict=True)
            ]
            part = self._part(inner, _Stretch.of(given), number, span)
            return [*self._advancing(inner, state[:count], part, is_first), *tables]

        tables = [_table(scribe, levels[0], state[at].type) for at in self._needed]
        results = scribe.loop(_stretches(scribe, stretch.steps, span), [*state, *tables], stretch.nodes, body)
        return results[:count], results[count:]

    # Backwards

    def _reversing(
        self,
        scribe: Scribe,
        cotangents: Sequence[Node],
        state: Sequence[Node],
        stretch: _Stretch,
        levels: Sequence[int],
    ) -> list[Node]:
        """Runs a stretch again from `state`, and then backwards."""
        if len(levels) > 1:
            kept = self._checkpointing(scribe, state, stretch, levels, False)[1]
        else:
            kept = self._advancing(scribe, [*state, *self._histories(scribe, levels[0])], stretch, False)[
                len(state) :
            ]
        return self._retreating(scribe, cotangents, kept, stretch, levels)

    def _retreating(
        self,
        scribe: Scribe,
        cotangents: Sequence[Node],
        kept: Sequence[Node],
        stretch: _Stretch,
        levels: Sequence[int],
    ) -> list[Node]:
        """`kept` are the checkpoints of the first of `levels`, or the histories if that is the last."""
        span = math.prod(levels[1:])

        def body(inner: Scribe, turn: Node, sums: list[Node], given: list[Node]) -> Sequence[Node]:
            tables, own = given[: len(kept)], _Stretch.of(given[len(kept) :])
            number = _from_end(inner, _stretches(inner, own.steps, span), turn)
            state = [inner.empty(type) for type in self._loop.results]
            if len(levels) == 1:
                inputs = [self._counter(inner, own, number), *state, *own.captured]
                return self._step.backward(
                    inner, inputs, sums, lambda at, lengths: _fetched(inner, tables[at], number, lengths)
                )
            for at, table in zip(self._needed, tables, strict=True):
                state[at] = _fetched(inner, table, number, ())
            return self._reversing(inner, sums, state, self._part(inner, own, number, span), levels[1:])

        return scribe.loop(_stretches(scribe, stretch.steps, span), cotangents, [*kept, *stretch.nodes], body)

    def _counter(self, scribe: Scribe, stretch: _Stretch, number: Node) -> Node:
        if self._loop.step != 1:
            number = scribe.apply("multiply", number, scribe.integer(self._loop.step))
        return number if _number(stretch.start) == 0 else scribe.apply("add", stretch.start, number)

    def _part(self, scribe: Scribe, whole: _Stretch, number: Node, span: int) -> _Stretch:
        count, known = scribe.integer(span), _number(whole.steps)
        skipped = scribe.apply("multiply", number, count)
        if known is None or known % span:
            count = scribe.apply("minimum", count, scribe.apply("subtract", whole.steps, skipped))
        return _Stretch(self._counter(scribe, whole, skipped), count, whole.captured)


def _number(node: Node) -> int | None:
    return int(node.primitive.array) if isinstance(node.primitive, Constant) else None


def _stretches(scribe: Scribe, steps: Node, span: int) -> Node:
    if span == 1:
        return steps
    return scribe.apply(
        "floor_divide", scribe.apply("add", steps, scribe.integer(span - 1)), scribe.integer(span)
    )


def _from_end(scribe: Scribe, count: Node, turn: Node) -> Node:
    return scribe.apply("subtract", scribe.apply("subtract", count, scribe.integer(1)), turn)


def _table(scribe: Scribe, count: int, entry: TensorType) -> Node:
    return scribe.empty(TensorType((count, *entry.shape), entry.dtype))


def _stored(scribe: Scribe, table: Node, place: Node, value: Node) -> Node:
    return scribe.scatter(table, [place, *scribe.places_of(value)], value, inside=True)


def _fetched(scribe: Scribe, table: Node, place: Node, lengths: Sequence[Node | None]) -> Node:
    shape = table.shape[1:]
    return scribe.gather(table, [place, *scribe.places(shape, lengths or [None] * len(shape))], inside=True)
