"""Collects the terms of each cotangent, and adds them up when its turn comes.

A term that touches few elements is added in place. So reading `a[i]` in a loop costs the backward pass one
element for each step, and not a whole array.
"""

import functools
import operator
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from workbench.analysis.overlap import disjoint
from workbench.ir.dtypes import compute_dtype
from workbench.ir.index import Index
from workbench.ir.index_map import IndexMap, Point, coordinates
from workbench.ir.lengths import lengths_or_full
from workbench.ir.primitives import Count, Elementwise, Iota, Reindex
from workbench.ir.store import Node
from workbench.transforms.gradients.scribe import Scribe
from workbench.transforms.gradients.terms import Cotangent, Term, uniform_value


class Window(NamedTuple):
    """A term for the elements that a one-to-one map picks."""

    map: IndexMap
    value: Node


class Scattered(NamedTuple):
    """A term for the elements that index arrays pick, perhaps several times."""

    indices: Sequence[Node]
    value: Node
    inside: bool


Contribution: TypeAlias = Cotangent | Window | Scattered


class Sums:
    """By the nodes of the graph that is being differentiated."""

    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._terms: dict[Node, list[Contribution]] = defaultdict(list)

    def __contains__(self, node: Node) -> bool:
        return node in self._terms

    def add(self, node: Node, term: Contribution | Node, *, has_zeros: bool = False) -> None:
        if isinstance(term, Node):
            term = Cotangent(Term(self._scribe, term), has_zeros)
        if isinstance(term, Cotangent):
            if uniform_value(term.node) != 0:
                self._terms[node].append(term.of(self._scribe.broadcast(term.node, node.shape)))
            return
        view = node.primitive
        is_view = isinstance(view, Reindex) and not view.fill and node.operands[0].shape
        if isinstance(term, Scattered) and isinstance(view, Reindex) and is_view and term.inside:
            # A view has no memory to add in.
            self.add(node.operands[0], term._replace(indices=self._scribe.mapped(view.map, term.indices)))
        else:
            self._terms[node].append(term)

    def take(self, node: Node) -> list[Cotangent]:
        """Its sum, in one term for each combination of run-time lengths."""
        terms, alike = self._terms.pop(node, []), defaultdict[object, list[Cotangent]](list)
        for term in terms:
            if isinstance(term, Cotangent):
                alike[term.node.lengths].append(term)
        sums = {lengths: _sum(each) for lengths, each in alike.items()}
        if few := [term for term in terms if not isinstance(term, Cotangent)]:
            sums[None] = self._in_place(node, sums.get(None), few)
        return list(sums.values())

    def total(self, node: Node, twin: Node) -> Cotangent:
        """With the lengths of `twin`, which stands for `node` in the new graph."""
        scribe, own = self._scribe, lengths_or_full(twin)
        whole: list[Cotangent] = []
        shorter = []
        for term in self.take(node):
            if any(length and not ours for length, ours in zip(lengths_or_full(term.node), own, strict=True)):
                shorter.append(Scattered(scribe.places_of(term.node), term.node, True))
            else:
                whole.append(term)
        found = _sum(whole) if whole else None
        if shorter or not found:
            found = self._in_place(node, found and found.of(scribe.filled(found.node, 0)), shorter)
        if any(ours and not length for length, ours in zip(lengths_or_full(found.node), own, strict=True)):
            return found.of(scribe.gather(found.node, scribe.places_of(twin), inside=True))
        return found

    def _in_place(
        self, node: Node, start: Cotangent | None, terms: Sequence[Window | Scattered]
    ) -> Cotangent:
        scribe = self._scribe
        total = start.node if start else scribe.zeros(node.type)
        written: list[Point] | None = None if start else []  # what is known to be all that is not zero
        for term in terms:
            if isinstance(term, Scattered):
                total, written = self._scattered(total, term), None
                continue
            value = Term(scribe, term.value)
            if written is None or not all(disjoint(term.map.point, point) for point in written):
                value = value.of(scribe.reindex(total, term.map)) + value
            total = scribe.update(total, term.map, value.node)
            written = None if written is None else [*written, term.map.point]
        return Cotangent(Term(scribe, total), True)

    def _scattered(self, total: Node, term: Scattered) -> Node:
        scribe, (indices, value, inside) = self._scribe, term
        if are_distinct(indices):
            added = Term(scribe, scribe.gather(total, indices, inside=inside)) + Term(scribe, value)
            return scribe.scatter(total, indices, added.node, inside=inside)
        if Term(scribe, total).is_complex:
            pairs = zip(scribe.components(total), scribe.components(value), strict=True)
            return scribe.compose(*(self._scattered(part, term._replace(value=own)) for part, own in pairs))
        wide, value = (scribe.cast(each, compute_dtype(total.dtype)) for each in (total, value))
        return scribe.cast(scribe.scatter(wide, indices, value, inside=inside, combiner="add"), total.dtype)


def _sum(terms: Sequence[Cotangent]) -> Cotangent:
    total = functools.reduce(operator.add, (each.term for each in terms))
    return Cotangent(total, any(each.has_zeros for each in terms))


def are_distinct(indices: Sequence[Node]) -> bool:
    """Whether the index arrays are sure to name no element twice."""
    point = coordinates(indices[0].shape)
    slopes = filter(None, (_slope(index, point) for index in indices))
    counted = {axis for slope in slopes if slope.is_affine and len(slope.axes) == 1 for axis in slope.axes}
    return all(counted.issuperset(index.axes) for index in point)


def _slope(index: Node, point: Point) -> Index | None:
    """How an index array moves along its axes, apart from an offset that is the same everywhere."""
    if not index.shape:
        return Index.of(0)
    match index.primitive:
        case Iota() | Count():
            return point[0]
        case Reindex(view, None):
            return _slope(index.operands[0], view.at(point))
        case Elementwise("add" | "subtract" | "multiply" as name):
            first, second = (_slope(operand, point) for operand in index.operands)
            numbers = [uniform_value(operand) for operand in index.operands]
            if first and second and name != "multiply":
                return first + second * (1 if name == "add" else -1)
            if first and second and (number := numbers[0] or numbers[1]):
                return (first + second) * int(number)
    return None
