"""What a body's later nodes ask of each array: how often its elements, until when, and in which buffer."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping

from workbench.ir import primitives
from workbench.ir.control import Loop, passed_operands
from workbench.ir.graph import Graph
from workbench.ir.index_map import IndexMap
from workbench.ir.kernel import Buffer
from workbench.ir.operations import OPERATIONS
from workbench.ir.sizes import by_estimate
from workbench.ir.store import Node

#: Past so many, the readers of a view count as one.
_MOST_READERS = 16
_DEAREST_INDEX_OPERATION = 3


def same_elements(node: Node) -> Node | None:
    """The operand that holds what `node` does."""
    if isinstance(node.primitive, primitives.Allocate) and node.operands:
        return node.operands[0]
    is_whole = isinstance(node.primitive, primitives.Update) and node.primitive.map == IndexMap.identity(
        node.shape
    )
    return node.operands[1] if is_whole else None


def views_in(graph: Graph) -> set[Node]:
    """The nodes that only move elements about, or compute indices from counters."""
    indices: set[Node] = set()
    views: set[Node] = set()
    for node in graph:
        primitive = node.primitive
        from_indices = [not operand.shape or operand in indices for operand in node.operands]
        is_light = isinstance(primitive, primitives.Reindex | primitives.Iota | primitives.Count) or (
            isinstance(primitive, primitives.Elementwise)
            and node.operands[-1].dtype.kind in "bi"
            and OPERATIONS[primitive.operation].cost <= _DEAREST_INDEX_OPERATION
        )
        if is_light and all(from_indices):
            indices.add(node)
        elif (
            isinstance(primitive, primitives.Reindex)
            or (isinstance(primitive, primitives.Gather) and all(from_indices[1:]))
            or (isinstance(primitive, primitives.Allocate) and not node.operands)
        ):
            views.add(node)
    return views | indices


@by_estimate
def repeated_in(graph: Graph, outputs: Iterable[Node], views: set[Node]) -> set[Node]:
    """The arrays of which more elements are asked for than they have. Storing one saves work."""
    # By reader: a walk, and the way from it to the array. One reader computes an element once.
    asked: dict[Node, dict[Hashable, float]] = defaultdict(dict)
    for position, node in enumerate(outputs):
        asked[node][position] = node.type.size
    repeated = set()
    for node in reversed(list(graph)):
        readers = asked.pop(node, {})
        total = sum(readers.values())
        if node.shape and total > node.type.size:
            repeated.add(node)
        if not node.shape or (node in repeated and node not in views):
            readers = {node: node.type.size}
        elif len(readers) > _MOST_READERS:
            readers = {node: total}
        for place, operand in enumerate(node.operands):
            if operand.shape:
                asked[operand] |= _passed_on(node, place, readers)
    return repeated


def _passed_on(node: Node, place: int, readers: Mapping[Hashable, float]) -> Mapping[Hashable, float]:
    primitive, operand, times = node.primitive, node.operands[place], 1.0
    if (same := same_elements(node)) is not None:
        return readers if operand is same else {}
    match primitive:
        case primitives.Elementwise() | primitives.Cast():
            return readers
        case primitives.Gather() if place:
            return readers
        case primitives.Reindex() | primitives.Gather():
            pass
        case primitives.Reduce(_, axes):
            times = math.prod(operand.shape[axis] for axis in axes)
        case primitives.Contract():
            times = node.operands[0].shape[-1]
        case Loop() if place >= 2 + len(primitive.results):
            return {node: math.inf}
        case _:
            return {(node, place == 0): operand.type.size}
    return {(reader, node, place): count * times for reader, count in readers.items()}


def destinations_in(graph: Graph, homes: Iterable[tuple[Node, Buffer]]) -> dict[Node, Buffer]:
    """For each version of an array that ends in a given buffer, that buffer."""
    destinations = dict(reversed(list(homes)))
    for node in reversed(list(graph)):
        if node not in destinations:
            continue
        earlier = [same_elements(node)]
        if isinstance(node.primitive, primitives.Update | primitives.Scatter):
            earlier.append(node.operands[0])
        elif isinstance(node.primitive, primitives.Result):
            earlier.append(passed_operands(node.operands[0])[node.primitive.position])
        for version in filter(None, earlier):
            destinations.setdefault(version, destinations[node])
    return destinations
