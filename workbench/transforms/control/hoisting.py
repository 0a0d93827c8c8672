"""Computes once, before a loop, what each of its steps would compute alike."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from workbench.ir.control import Branch, Loop, bodies_of, passed_operands
from workbench.ir.graph import Graph
from workbench.ir.primitives import (
    Allocate,
    Constant,
    Control,
    Gather,
    HostCall,
    Input,
    Iota,
    Reduce,
    Reindex,
    Result,
    Scatter,
)
from workbench.ir.store import Node
from workbench.transforms.control.splicing import Splicer


def _is_free(node: Node) -> bool:
    """A body makes its own, and need not be given it."""
    is_undefined = isinstance(node.primitive, Allocate) and not node.operands
    return is_undefined or isinstance(node.primitive, Constant | Iota | Reindex)


class Invariants:
    """The nodes of a body, and of the bodies inside it, that depend only on the inputs at `fixed`."""

    def __init__(self, body: Graph, fixed: Collection[int], *, is_sure_to_run: bool = False) -> None:
        self.body, inputs = body, body.inputs
        self.nodes = {inputs[position] for position in fixed}
        self.inner: dict[Node, list[Invariants]] = {}
        may_raise = {*body.roots.effects, *(check.failed for check in body.roots.checks)}
        for node in body:
            if isinstance(node.primitive, Control):
                positions = [at for at, each in _unchanged(node) if each in self.nodes]
                self.inner[node] = [Invariants(each, positions) for each in bodies_of(node.primitive)]
            elif isinstance(node.primitive, HostCall):
                # It may raise, so it moves only if it would have been the first thing to.
                if is_sure_to_run and self.nodes.issuperset(node.operands):
                    self.nodes.add(node)
                    continue
            elif not (node.lengths or isinstance(node.primitive, Input)) and self.nodes >= {*node.operands}:
                self.nodes.add(node)
            is_sure_to_run &= node not in may_raise

    def work(self) -> Iterator[Node]:
        yield from (node for node in self.nodes if node.operands and not _is_free(node))
        for bodies in self.inner.values():
            for each in bodies:
                yield from each.work()

    def lifted(self, outer: Splicer, outside: Mapping[int, Node], extra: dict[Node, None]) -> "_Lifted":
        """Add the invariants to `outer`, where the fixed inputs are `outside`. `extra` gets those needed."""
        inputs, body = self.body.inputs, self.body
        twins = {inputs[at]: node for at, node in outside.items()}
        for node in body:
            if node in self.nodes and node not in twins:
                outer.origin, primitive = body.origin(node), node.primitive
                operands = [twins[operand] for operand in node.operands]
                if isinstance(primitive, Gather | Scatter):  # the checks of its indices stay behind
                    twins[node] = outer.add(replace(primitive, inside=False), *operands)
                else:
                    twins[node] = outer.copy(node, operands)
                if isinstance(primitive, HostCall):
                    outer.call(primitive, operands, is_effect=node in body.roots.effects)
                elif not _is_free(node):
                    extra[twins[node]] = None
        inner = {
            node: [
                each.lifted(outer, {at: twins[x] for at, x in _unchanged(node) if x in twins}, extra)
                for each in bodies
            ]
            for node, bodies in self.inner.items()
        }
        return _Lifted(body, twins, inner)


class _Lifted:
    def __init__(self, body: Graph, twins: dict[Node, Node], inner: dict[Node, list["_Lifted"]]) -> None:
        self.body, self.twins, self.inner = body, twins, inner

    def remainder(self, extra: Sequence[Node], outer: Graph) -> Graph:
        """The body without its invariants, which takes `extra` as further inputs."""
        body, splicer = self.body, Splicer()
        inputs = splicer.inputs_of(body)
        given = {node: splicer.parameter(node.type, outer.origin(node).with_role("once")) for node in extra}
        flags = {check.failed for check in body.roots.checks}

        def rule(node: Node, operands: tuple[Node, ...]) -> Node | list[Node] | None:
            twin = self.twins.get(node)
            if isinstance(node.primitive, HostCall) and twin:
                picks = {user.primitive: given[self.twins[user]] for user in body.users(node)}
                results = enumerate(node.primitive.results)
                return [picks.get(Result(*result)) or splicer.empty(result[1]) for result in results]
            if twin and not _is_free(node):
                # A check is made where its flag stands, so that must stay a node of its own.
                return splicer.add(Reduce("bitwise_or", ()), given[twin]) if node in flags else given[twin]
            if not isinstance(control := node.primitive, Control):
                return None
            bodies = [each.remainder(extra, outer) for each in self.inner[node]]
            return splicer.add(_with_bodies(control, bodies), *operands, *given.values())

        return splicer.finish(splicer.splice(body, inputs, rule).outputs)


def _with_bodies(control: Control, bodies: Sequence[Graph]) -> Control:
    return replace(control, body=bodies[0]) if isinstance(control, Loop) else Branch(control.results, *bodies)


def _unchanged(node: Node) -> list[tuple[int, Node]]:
    """The inputs of a loop's or a branch's bodies that are an operand whenever they run."""
    passed = list(enumerate(passed_operands(node), isinstance(node.primitive, Loop)))
    return passed[len(node.primitive.results) :] if isinstance(node.primitive, Loop) else passed


def invariants_of(loop: Loop, *, is_sure_to_run: bool) -> Invariants:
    captured = range(1 + len(loop.results), len(loop.body.inputs))
    return Invariants(loop.body, captured, is_sure_to_run=is_sure_to_run)


def hoist(
    splicer: Splicer, loop: Loop, operands: Sequence[Node], invariants: Invariants
) -> tuple[Loop, tuple[Node, ...]]:
    """Add the invariants to `splicer`. Returns the loop without them, and its operands."""
    origin, extra = splicer.origin, dict[Node, None]()
    first = 1 + len(loop.results)
    lifted = invariants.lifted(splicer, dict(enumerate(operands[1 + first :], first)), extra)
    splicer.origin = origin
    body = lifted.remainder(list(extra), splicer.graph)
    return without_unread(replace(loop, body=body), (*operands, *extra))  # type: ignore[return-value]


def without_unread(control: Control, operands: Sequence[Node]) -> tuple[Control, tuple[Node, ...]]:
    """Without the captured values that no body reads, at any depth."""
    bodies = list(map(_pruned, bodies_of(control)))
    first = len(control.results) + isinstance(control, Loop)
    inputs = [body.inputs for body in bodies]
    roots = [set(body.roots.nodes()) for body in bodies]
    kept = [
        at
        for at in range(len(inputs[0]))
        if at < first
        or any(b.users(i[at]) or i[at] in r for b, i, r in zip(bodies, inputs, roots, strict=True))
    ]
    narrowed = []
    for body, old in zip(bodies, inputs, strict=True):
        splicer = Splicer()
        given = {at: splicer.parameter(old[at].type, body.origin(old[at])) for at in kept}
        arguments = [given.get(at) or splicer.empty(node.type) for at, node in enumerate(old)]
        narrowed.append(splicer.finish(splicer.splice(body, arguments).outputs))
    return _with_bodies(control, narrowed), (operands[0], *(operands[1 + at] for at in kept))


def _pruned(body: Graph) -> Graph:
    splicer = Splicer()

    def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
        if not isinstance(node.primitive, Control):
            return None
        control, kept = without_unread(node.primitive, operands)
        return splicer.add(control, *kept)

    return splicer.finish(splicer.splice(body, splicer.inputs_of(body), rule).outputs)
