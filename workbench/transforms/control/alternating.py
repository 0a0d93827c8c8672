"""Gives a second array to a state that each step overwrites from its own neighbours.

In place, `u[1:-1] += u[2:] - u[:-2]` takes a pass into a temporary and a pass back. Instead the step writes a
*spare*, which agrees with the state outside the windows that steps write, and the two change places.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.analysis.overlap import disjoint
from workbench.analysis.relation import is_write
from workbench.decisions.cost import Work
from workbench.decisions.ledger import Ledger, Question, Side, describe_bytes
from workbench.ir.control import Branch, Loop, bodies_of, passed_operands
from workbench.ir.graph import Graph, Origin
from workbench.ir.index_map import IndexMap
from workbench.ir.primitives import Reindex, Result, Update
from workbench.ir.store import Node
from workbench.transforms.control.splicing import Splicer

#: Each array that alternates takes a second one for the whole loop, where staged writes would share one.
MOST_ALTERNATING = 3


def keeps_to_one_array(write: Node, origin: Origin, ledger: Ledger) -> bool:
    nbytes = write.type.nbytes
    question = Question(
        origin,
        "reuse",
        "in place",
        Side(False, Work(bytes=2 * nbytes, working_set=2 * nbytes, launches=1)),
        Side(True, Work(bytes=4 * nbytes, working_set=2 * nbytes, launches=2)),
        f"each step keeps to one array of {describe_bytes(nbytes)}",
        "it reads neighbours, so each step would write a copy and copy that back; two arrays alternate",
        saved_bytes=nbytes,
    )
    return ledger.decide(question)


class _Chain(NamedTuple):
    """The updates that make a body's output from its input. The one at `main` covers most of the array."""

    body: Graph
    writes: list[Node]
    main: int


class _Passing(NamedTuple):
    """A body hands the state to a branch, of which one arm writes it and the other does not."""

    branch: Node
    position: int
    arms: list["_Chain | _Passing | None"]


def alternate(
    splicer: Splicer, loop: Loop, operands: Sequence[Node], ledger: Ledger
) -> tuple[Loop, tuple[Node, ...]]:
    """Spares come after the other states."""
    count = len(loop.results)
    for at in range(1, 1 + count):
        route = _route(loop.body, at, at)
        if route is None or len(loop.results) - count == MOST_ALTERNATING:
            continue
        body, writes, main = _chain_in(route)
        if not keeps_to_one_array(writes[main], body.origin(writes[main]), ledger):
            end = 1 + len(loop.results)
            spared = _with_spare(loop.body, route, at, end, end)
            loop = replace(loop, results=(*loop.results, writes[main].type), body=spared)
            operands = (*operands[: 1 + end], operands[1 + at], *operands[1 + end :])
    return loop, tuple(operands)


def period_of(loop: Loop) -> int:
    """After how many steps the states that change places are back in their own. 1 if none do."""
    states, sources = loop.body.inputs[1:][: len(loop.results)], {}
    for state, value in zip(states, loop.body.roots.outputs[1:], strict=True):
        while is_write(value):
            value = value.operands[0]
        if value.shape and value in states:
            sources[state] = value
    period = 1
    for state, source in sources.items():
        steps = 1
        while source is not state and source in sources and steps < len(sources):
            source, steps = sources[source], steps + 1
        period = math.lcm(period, steps if source is state else 1)
    return period


def _route(body: Graph, source: int, result: int) -> _Chain | _Passing | None:
    old, new = body.inputs[source], body.roots.outputs[result]
    if isinstance(new.primitive, Result) and isinstance((branch := new.operands[0]).primitive, Branch):
        at, arms = new.primitive.position, bodies_of(branch.primitive)
        writing = [arm for arm in arms if arm.roots.outputs[at] is not arm.inputs[at]]
        if passed_operands(branch)[at] is not old or len(writing) != 1:
            return None
        route = _route(writing[0], at, at)
        return route and _Passing(branch, at, [route if arm in writing else None for arm in arms])
    writes: list[Node] = []
    while isinstance(new.primitive, Update):
        writes.insert(0, new)
        new = new.operands[0]
    for main, write in enumerate(writes if new is old else ()):
        window = _window(write)
        if 2 * write.operands[1].type.size >= old.type.size and any(
            read != window and not disjoint(read.point, window.point)
            for read in _reads(body, write.operands[0], write)
        ):
            return _Chain(body, writes, main)
    return None


def _chain_in(route: _Chain | _Passing) -> _Chain:
    return route if isinstance(route, _Chain) else _chain_in(next(filter(None, route.arms)))


def _window(write: Node) -> IndexMap:
    assert isinstance(write.primitive, Update)
    return write.primitive.map


def _reads(body: Graph, version: Node, heir: Node) -> Iterator[IndexMap]:
    """How a body reads one version of an array, other than to write the next."""
    whole = IndexMap.identity(version.shape)
    for user in body.users(version):
        if user is not heir or heir.operands[1] is version:
            yield user.primitive.map if isinstance(user.primitive, Reindex) else whole
    if version in body.roots.outputs:
        yield whole


def _stale(chain: _Chain) -> list[Node]:
    """A spare is a step behind wherever the chain writes. These windows it must first catch up on."""
    body, writes, main = chain
    stale, reads = writes[:main], list[IndexMap]()
    for write in writes[main + 1 :]:
        reads += _reads(body, write.operands[0], write)
        if not all(disjoint(read.point, _window(write).point) for read in reads):
            stale.append(write)
    return stale


def _with_spare(body: Graph, route: _Chain | _Passing | None, state: int, source: int, result: int) -> Graph:
    """With the spare of the input `state` as a new input at `source`, and a new output at `result`."""
    splicer, old = Splicer(), body.inputs
    origins = [body.origin(node) for node in old]
    types = [node.type for node in old]
    origins.insert(source, origins[state].with_role("spare"))
    types.insert(source, types[state])
    inputs = list(map(splicer.parameter, types, origins))
    spare = inputs.pop(source)

    def rule(node: Node, operands: tuple[Node, ...]) -> Node | list[Node] | None:
        nonlocal spare
        if isinstance(route, _Chain) and node is route.writes[route.main]:
            base, spare, origin = spare, operands[0], splicer.origin
            for number, window in enumerate(map(_window, _stale(route))):
                splicer.origin = origin.with_role(f"refresh{number}")
                base = splicer.update(base, window, splicer.reindex(spare, window))
            splicer.origin = origin
            return splicer.add(node.primitive, base, operands[1])
        if isinstance(route, _Passing) and node is route.branch:
            assert isinstance(node.primitive, Branch)
            end = len(node.primitive.results)
            pairs = zip(bodies_of(node.primitive), route.arms, strict=True)
            arms = [_with_spare(arm, inner, route.position, end, end) for arm, inner in pairs]
            branch = Branch((*node.primitive.results, spare.type), *arms)
            passed = (*operands[: 1 + end], spare, *operands[1 + end :])
            *results, spare = splicer.call(branch, passed, is_effect=node in body.roots.effects)
            return results
        return None

    outputs = list(splicer.splice(body, inputs, rule).outputs)
    outputs.insert(result, spare)
    return splicer.finish(outputs)
