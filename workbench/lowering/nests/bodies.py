"""Lowers a graph node by node, and the bodies of its loops and branches likewise."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.ir import primitives
from workbench.ir.control import GUESSED_STEPS, UNBOUNDED, Branch, Loop, passed_operands
from workbench.ir.dtypes import row_major_strides
from workbench.ir.graph import Graph
from workbench.ir.kernel import Buffer
from workbench.ir.lengths import Lengths, common_lengths, lengths_or_full
from workbench.ir.nest import Break, For, If, Raise, Variable
from workbench.ir.primitives import Constant
from workbench.ir.store import Node
from workbench.lowering.nests.arrays import Array, Value, buffers_read, cloned
from workbench.lowering.nests.code import FALSE, TRUE, ZERO, Code, Scalar, number
from workbench.lowering.nests.delivering import Home, deliver
from workbench.lowering.nests.demand import destinations_in, repeated_in, same_elements, views_in
from workbench.lowering.nests.elements import element, extents_of, looked_up, mapped
from workbench.lowering.nests.storing import Storage, Write
from workbench.lowering.nests.walking import Extent, expected_steps

#: Rules call each other, so a longer chain of them is cut by storing an array.
_DEEPEST_RULE = 48


@dataclass
class Shared:
    """What all the bodies of one nest add to."""

    code: Code
    temporaries: list[Buffer] = field(default_factory=list)
    constants: dict[Constant, Buffer] = field(default_factory=dict)


class Delivery(NamedTuple):
    """Something that a body leaves behind."""

    value: Node | Value
    home: Home


class Body:
    def __init__(
        self, shared: Shared, graph: Graph, deliveries: Sequence[Delivery], owned: Iterable[Buffer]
    ) -> None:
        self.shared, self.code, self.graph, self.deliveries = shared, shared.code, graph, deliveries
        self.storage = Storage(shared.code, shared.temporaries, owned)
        self.outputs = [value for value, _ in deliveries if isinstance(value, Node)]
        self.views = views_in(graph)
        self.repeated = repeated_in(graph, self.outputs, self.views)
        homes = [(v, home) for v, home in deliveries if isinstance(v, Node) and isinstance(home, Buffer)]
        self.destinations = destinations_in(graph, homes)
        self.values: dict[Node, Value] = {}
        self.needed: dict[Node, Array] = {}  # the arrays that a node after the one at hand reads

    def lower(self, inputs: Sequence[Value]) -> None:
        graph, code = self.graph, self.code
        nodes = [*graph.inputs, *(node for node in graph if not isinstance(node.primitive, primitives.Input))]
        last_user = {operand: node for node in nodes for operand in node.operands}
        checks = defaultdict(list)
        for check in graph.roots.checks:
            checks[check.failed].append(Raise(check.error, check.message))
        for node, value in zip(graph.inputs, inputs, strict=True):
            self._define(node, element(code, value, ()) if not node.shape else value)
        closing = self._closing_branch(nodes)
        for node in nodes:
            code.origin = graph.origin(node)
            for operand in node.operands:
                if last_user[operand] is node and operand not in self.outputs:
                    self.needed.pop(operand, None)
            if node is closing:
                self._close_with(node)
                return
            self._lower(node)
            for error in checks.get(node, [])[:1]:
                code.exit_if(self._scalar(node), (error,))
        deliver(
            self.storage, {home: self.values[v] if isinstance(v, Node) else v for v, home in self.deliveries}
        )

    def _define(self, node: Node, value: Value) -> None:
        self.values[node] = value
        if isinstance(value, Array) and (self.graph.users(node) or node in self.outputs):
            self.needed[node] = value

    def _scalar(self, node: Node) -> Scalar:
        return self.code.resolved(element(self.code, self.values[node], ()))

    def _live(self) -> list[Value]:
        return [*self.needed.values(), *(v for v, _ in self.deliveries if isinstance(v, Array))]

    def _extents(self, shape: Sequence[int], lengths: Lengths[Node]) -> tuple[Extent, ...]:
        pairs = zip(shape, lengths, strict=True)
        return tuple(Extent(capacity, self._scalar(length) if length else None) for capacity, length in pairs)

    # Arrays

    def _lower(self, node: Node) -> None:
        primitive = node.primitive
        if isinstance(primitive, Loop):
            self._loop(node, primitive)
        elif isinstance(primitive, Branch):
            self._branch(node, primitive)
        elif not isinstance(primitive, primitives.Result):
            value = self.values[node] if isinstance(primitive, primitives.Input) else self._value(node)
            if isinstance(value, Array) and not value.buffer:
                self._settle(node, value)
            self._define(node, value)

    def _value(self, node: Node) -> Value:
        primitive, origin = node.primitive, self.code.origin
        operands = tuple(self.values[operand] for operand in node.operands)
        if same := same_elements(node):
            return self.values[same]
        extents = self._extents(node.shape, lengths_or_full(node))
        match primitive:
            case Constant() if node.shape:
                constants = self.shared.constants
                fresh = Buffer(origin, node.type, row_major_strides(node.shape), "constant", len(constants))
                return Array.held_in(constants.setdefault(primitive, fresh), origin)
            case Constant():
                return primitive
            case primitives.Update(view) if not node.shape:
                is_empty = 0 in view.shape
                return operands[0] if is_empty else element(self.code, operands[1], (ZERO,) * len(view.shape))
            case primitives.Update() | primitives.Scatter():
                return Array.held_in(self._update(node, *operands), origin)
            case primitives.Scan():
                assert isinstance(operands[0], Array)
                buffer = self._vacant(node, operands) or self.storage.temporary(node.type, origin)
                self.storage.scan(primitive, operands[0], buffer)
                return Array(node.type, origin, extents, buffer)
        depth = 1 + max((each.depth for each in operands if isinstance(each, Array)), default=0)
        array = Array(node.type, origin, extents, primitive, operands, node in self.views, depth)
        return array if node.shape else element(self.code, array, ())

    def _settle(self, node: Node, array: Array) -> None:
        """Stores a lazy array here if that saves work, or if its home is ready for it."""
        is_due = array.depth > _DEEPEST_RULE or (node in self.repeated and not array.is_cheap)
        home = self._vacant(node, ()) if is_due or (node in self.outputs and not array.is_cheap) else None
        if home and self.storage.try_write(home, Write(array, array.extents)):
            array.move_to(home)
        elif is_due:
            self.storage.store(array)

    def _vacant(self, node: Node | None, others: Iterable[Value]) -> Buffer | None:
        """The destination of `node`, if neither `others` nor a later node reads what it holds."""
        home = self.destinations.get(node) if node else None
        return None if home is None or home in buffers_read([*self._live(), *others]) else home

    def _own(
        self, base: Value, heir: Node | None, kept: Sequence[Value], readers: Sequence[Value] = ()
    ) -> Buffer:
        """A buffer that holds `base`, for the versions that lead to `heir` to be written into.

        Later nodes and `kept` will not see those writes. `readers` are the caller's to protect.
        """
        assert isinstance(base, Array)
        buffer, live = base.buffer, [*self._live(), *kept]
        is_home = heir is not None and buffer is self.destinations.get(heir)
        # An argument is no place for other values: the caller would see them if the call raised.
        if (
            buffer
            and buffer in self.storage.owned
            and (is_home or (base not in live and buffer.role != "input"))
        ):
            self.storage.save(live, buffer)
            return buffer
        buffer = self._vacant(heir, [*kept, *readers]) or self.storage.temporary(base.type, self.code.origin)
        self.storage.copy(base, buffer)
        return buffer

    def _update(self, node: Node, base: Value, value: Value, *indices: Value) -> Buffer:
        code, primitive = self.code, node.primitive
        buffer = self._own(base, node, (), [value, *indices])
        if isinstance(primitive, primitives.Update):
            write = Write(value, extents_of(value), lambda point: mapped(code, primitive.map.point, point))
        else:
            assert isinstance(primitive, primitives.Scatter)
            extents = self._extents(node.operands[1].shape, common_lengths(node.operands[1:]))
            bounds, inside = extents_of(base), primitive.inside
            write = Write(
                value, extents, lambda p: looked_up(code, indices, p, bounds, inside), indices, False
            )
            if primitive.combiner:
                self.storage.combine(buffer, write, primitive.combiner)
                return buffer
        self.storage.write(buffer, write)
        return buffer

    # Control

    def _results(self, control: Node) -> dict[int, Node]:
        users = self.graph.users(control)
        return {
            user.primitive.position: user for user in users if isinstance(user.primitive, primitives.Result)
        }

    def _homes(self, node: Node, count: int) -> tuple[list[Variable | Buffer], list[Value]]:
        """Where the state of a loop or a branch lives, and the inputs of its bodies."""
        passed = [self.values[operand] for operand in passed_operands(node)]
        results, is_loop = self._results(node), isinstance(node.primitive, Loop)
        homes: list[Variable | Buffer] = []
        for position, value in enumerate(passed[:count]):
            if isinstance(value, Array):
                # An arm runs once, so it can itself save what it captured, if it comes to need that.
                kept = [*passed[:position], *passed[position + 1 : None if is_loop else count]]
                buffer = self._own(value, results.get(position), kept, passed[count:])
                homes.append(buffer)
                if is_loop or value.buffer is not buffer:
                    passed[position] = Array.held_in(buffer, self.code.origin)
            else:
                homes.append(variable := self.code.let(value))
                passed[position] = variable if is_loop else value
        return homes, passed

    def _take_results(self, node: Node, homes: Sequence[Variable | Buffer]) -> None:
        for position, result in self._results(node).items():
            home, origin = homes[position], self.graph.origin(result)
            self._define(result, Array.held_in(home, origin) if isinstance(home, Buffer) else home)

    def _inner(
        self, graph: Graph, inputs: Sequence[Value], deliveries: Sequence[Delivery], owned: Iterable[Buffer]
    ) -> None:
        values = cloned([*inputs, *(value for value, _ in deliveries if isinstance(value, Array))])
        clones = iter(values[len(inputs) :])
        deliveries = [Delivery(next(clones) if isinstance(v, Array) else v, home) for v, home in deliveries]
        Body(self.shared, graph, deliveries, owned).lower(values[: len(inputs)])

    def _loop(self, node: Node, loop: Loop) -> None:
        code, temporaries = self.code, self.shared.temporaries
        start, stop = map(self._scalar, node.operands[:2])
        homes, passed = self._homes(node, len(loop.results))
        is_open = stop == number(UNBOUNDED)
        counter, made = code.counter(start, start if is_open else stop), len(temporaries)
        places: list[Home] = [Break(), *homes]
        deliveries = list(map(Delivery, loop.body.roots.outputs, places))
        with code.inner() as body:
            self._inner(loop.body, [counter, *passed], deliveries, _buffers(homes))
        steps = GUESSED_STEPS if is_open else expected_steps(code, start, stop, loop.step)
        local = tuple(temporaries[made:])
        code.emit(
            For(counter, start, stop, loop.step, tuple(body), code.origin, steps, is_users=True, local=local)
        )
        self._take_results(node, homes)

    def _branch(self, node: Node, branch: Branch) -> None:
        homes, passed = self._homes(node, len(branch.results))
        starts = dict(zip(homes, passed, strict=False))

        def lower(arm: Graph) -> None:
            unchanged = dict(zip(arm.inputs, homes, strict=False))
            deliveries = [
                Delivery(output, home)
                for output, home in zip(arm.roots.outputs, homes, strict=True)
                if isinstance(home, Buffer)
                or (home != unchanged.get(output) and starts[home] != output.primitive)
            ]
            self._inner(arm, passed, deliveries, _buffers(homes))

        self._choose(node, branch, lower)
        self._take_results(node, homes)

    def _choose(self, node: Node, branch: Branch, lower: Callable[[Graph], None]) -> None:
        code, condition, arms = self.code, self._scalar(node.operands[0]), []
        for arm, holds in ((branch.if_true, True), (branch.if_false, False)):
            with code.inner() as block:
                code.assume(condition, holds)
                if condition != (FALSE if holds else TRUE):
                    lower(arm)
            arms.append(tuple(block))
        code.emit(If(condition, arms[0], arms[1], code.origin))

    def _closing_branch(self, nodes: Sequence[Node]) -> Node | None:
        """The branch after which the body does nothing but deliver."""
        failed = {check.failed for check in self.graph.roots.checks}
        for node in reversed(nodes):
            if node in failed or not isinstance(node.primitive, primitives.Result):
                return node if isinstance(node.primitive, Branch) else None
        return None

    def _close_with(self, node: Node) -> None:
        """Each arm delivers for this body, so that an exit is a plain `Break` and nothing is copied twice."""
        branch, passed = node.primitive, [self.values[operand] for operand in passed_operands(node)]
        assert isinstance(branch, Branch)
        positions = {result: position for position, result in self._results(node).items()}

        def lower(arm: Graph) -> None:
            given = self.values | {result: arm.roots.outputs[place] for result, place in positions.items()}
            deliveries = [
                Delivery(given[v] if isinstance(v, Node) else v, home) for v, home in self.deliveries
            ]
            self._inner(arm, passed, deliveries, self.storage.owned)

        self._choose(node, branch, lower)


def _buffers(homes: Iterable[Variable | Buffer]) -> list[Buffer]:
    return [home for home in homes if isinstance(home, Buffer)]
