"""What computing a node would read and repeat, if its operands were computed on the spot too.

Each walk stops after `HORIZON` nodes, which keeps planning linear in the size of the graph.
"""

import itertools
from collections import deque
from collections.abc import Container, Iterator, Set
from typing import NamedTuple

from workbench.analysis.reads import fresh_axes, operand_reads
from workbench.ir import primitives
from workbench.ir.dtypes import Shape, compute_dtype
from workbench.ir.index import Axis, Index, Quotient, Remainder
from workbench.ir.index_map import Point
from workbench.ir.operations import OPERATIONS
from workbench.ir.sizes import by_estimate, divides
from workbench.ir.store import Node

#: How many nodes a walk visits.
HORIZON = 64

#: What it costs to fetch one element by a computed index.
_GATHER_ADDITIONS = 24

POINTWISE = primitives.Elementwise | primitives.Cast | primitives.Reindex | primitives.Gather


class Recomputation(NamedTuple):
    """All that a second evaluation of a node repeats."""

    operations: float  # per element of the node
    loaded_bytes: float  # for all its elements
    statements: int
    has_reduction: bool
    complete: bool = True  # False if it goes on past the horizon


@by_estimate
def operations_of(node: Node) -> float:
    """For one element, in additions of one float32."""
    match node.primitive:
        case primitives.Elementwise(name):
            dtype = compute_dtype(node.operands[-1].dtype)
            return OPERATIONS[name].cost_for(dtype) * dtype.itemsize / 4
        case primitives.Reduce():
            return node.operands[0].type.size / max(node.type.size, 1) * node.dtype.itemsize / 4
        case primitives.Contract():
            return node.operands[0].shape[-1] * node.dtype.itemsize / 4
        case primitives.Gather():
            return _GATHER_ADDITIONS
        case primitives.Reindex() | primitives.Constant():
            return 0
        case _:
            return 1


@by_estimate
def recomputation_of(node: Node, stored: Container[Node], owned: Set[int] = frozenset()) -> Recomputation:
    """`owned`: the axes of `node` that each program of its first reader has whole."""
    operations, loaded, statements, has_reduction = 0.0, 0.0, 0, False
    size = node.type.size
    seen, pending = {node}, [node]
    while pending and statements < HORIZON:
        current = pending.pop()
        share = min(current.type.size / size, 1)
        if current is node or (isinstance(current.primitive, POINTWISE) and current not in stored):
            operations += (operations_of(current) + isinstance(current.primitive, primitives.Reindex)) * share
            statements += 1
            pending += [operand for operand in current.operands if operand not in seen]
            seen.update(current.operands)
        elif current.shape:
            operations += share
            loaded += share * size * current.dtype.itemsize
        if isinstance(current.primitive, primitives.Reduce | primitives.Contract) and current not in stored:
            has_reduction = True
            if isinstance(current.primitive, primitives.Reduce):
                # Shared between kernels, it needs a pass of its own, unless the first can store it in
                # passing.
                terms = current.operands[0]
                if terms.shape != node.shape or not set(current.primitive.axes) <= owned:
                    loaded += terms.type.nbytes
    return Recomputation(operations, loaded, statements, has_reduction, complete=not pending)


@by_estimate
def fan_in(node: Node, stored: Container[Node]) -> int:
    """How many stored arrays computing `node` would load. A select is charged its wider arm."""
    known: dict[Node, frozenset[Node]] = {}
    visits = itertools.count()

    def arrays(current: Node) -> frozenset[Node]:
        if current not in known:
            computed = current is node or (isinstance(current.primitive, POINTWISE) and current not in stored)
            if computed and next(visits) < HORIZON:
                parts = [arrays(operand) for operand in current.operands]
                if current.primitive == primitives.Elementwise("where"):
                    parts = [parts[0], max(parts[1:], key=len)]
                known[current] = frozenset().union(*parts)
            else:
                # A bias or a row's statistic costs next to nothing.
                known[current] = frozenset([current] if 4 * current.type.size > node.type.size else [])
        return known[current]

    return len(arrays(node))


def upstream(node: Node, point: Point, stop: Container[Node] = ()) -> Iterator[tuple[Node, Point]]:
    """The nearest elements that computing `node` at `point` would read, if all were inlined."""

    def walk() -> Iterator[tuple[Node, Point]]:
        pending = deque(operand_reads(node, point))
        seen = set(pending)
        while pending:
            element = pending.popleft()
            yield element
            if isinstance(element[0].primitive, POINTWISE | primitives.Reduce) and element[0] not in stop:
                fresh = [read for read in operand_reads(*element) if read not in seen]
                seen.update(fresh)
                pending += fresh

    return itertools.islice(walk(), HORIZON)


def refined_domain(node: Node, shape: Shape, stop: Container[Node]) -> tuple[Point, tuple[Axis, ...]]:
    """Axes to run over `shape`, split where a reshape upstream would otherwise need division.

    After `x.reshape(n, groups, -1)` is normalized and reshaped back, channels become (group, channel).
    """
    factors = [[extent] for extent in shape]
    while True:
        parts, axes = fresh_axes(tuple(itertools.chain(*factors)))
        remaining = iter(parts)
        point = tuple(_join([(next(remaining), extent) for extent in extents]) for extents in factors)
        split = next(_divisions(node, point, axes, stop), None)
        if split is None:
            return point, axes
        axis, divisor = split
        places = [(extents, place) for extents in factors for place in range(len(extents))]
        extents, place = places[parts.index(Index.of(axis))]
        extents[place : place + 1] = axis.extent // divisor, divisor


def _join(digits: list[tuple[Index, int]]) -> Index:
    total = Index.of(0)
    for digit, extent in digits:
        total = total * extent + digit
    return total


def _divisions(
    node: Node, point: Point, axes: tuple[Axis, ...], stop: Container[Node]
) -> Iterator[tuple[Axis, int]]:
    for _, read in upstream(node, point, stop):
        for atom in (atom for index in read if not index.is_affine for atom in index.atoms()):
            if isinstance(atom, Quotient | Remainder) and atom.inner.constant == 0:
                for axis, factor in atom.inner.terms:
                    if (
                        isinstance(axis, Axis)
                        and axis in axes
                        and factor > 0
                        and divides(factor, atom.divisor)
                    ):
                        divisor = atom.divisor // factor
                        if divisor not in (1, axis.extent) and divides(divisor, axis.extent) and axis.extent:
                            yield axis, divisor
