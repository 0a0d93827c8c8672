"""For each primitive, what the cotangent of its result adds to those of its operands."""

import math
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from typing import assert_never

from workbench.analysis.overlap import disjoint
from workbench.ir import primitives
from workbench.ir.dtypes import BOOL, INT64, TensorType
from workbench.ir.index_map import IndexMap
from workbench.ir.lengths import common_lengths
from workbench.ir.primitives import Constant
from workbench.ir.store import Node
from workbench.transforms.gradients.partials import PARTIALS
from workbench.transforms.gradients.scribe import Scribe
from workbench.transforms.gradients.sums import Contribution, Scattered, are_distinct
from workbench.transforms.gradients.terms import Cotangent, Term
from workbench.transforms.gradients.views import gathered, inverse_of, spread

Terms = Iterator[tuple[Node, Contribution]]


class NoRule(Exception):
    """Its text names the step."""


@dataclass
class Rules:
    scribe: Scribe
    active: Container[Node]
    recall: Callable[[Node], Node]  # the forward value of a node, as the backward pass gets it

    def __post_init__(self) -> None:
        #: For a cotangent that is another with a window set to zero: that one, and the window.
        self._cleared: dict[Node, tuple[Node, IndexMap]] = {}

    def value(self, node: Node) -> Term:
        return Term(self.scribe, self.recall(node))

    def terms(self, node: Node, g: Cotangent) -> Terms:
        """Some may be for operands that are not active."""
        scribe, operands = self.scribe, node.operands
        match node.primitive:
            case primitives.Elementwise(name):
                yield from self._elementwise(name, node, g)
            case primitives.Cast(_, False):
                yield operands[0], g.of(scribe.cast(g.node, operands[0].dtype))
            case primitives.Cast():
                raise NoRule("reading the bits of a number as another type")
            case primitives.Allocate() | primitives.Variable():
                yield operands[0], g
            case primitives.Component(position):
                parts = [g.node, scribe.scalar(0, node.dtype)][:: -1 if position else 1]
                yield operands[0], g.of(scribe.compose(*parts))
            case primitives.Compose():
                yield from zip(operands, map(g.of, scribe.components(g.node)), strict=True)
            case primitives.Reindex(view):
                yield from ((operands[0], term) for term in spread(g, view, operands[0].shape))
            case primitives.Gather(inside):
                yield operands[0], Scattered([*map(self.recall, operands[1:])], g.node, inside)
            case primitives.Reduce(combiner, axes):
                yield operands[0], self._reduce(combiner, axes, node, g)
            case primitives.Scan(combiner, axis):
                yield operands[0], self._scan(combiner, axis, node, g)
            case primitives.Contract(normalized):
                assert not normalized, "only a later transform makes one"
                left, right = operands
                if left in self.active:
                    yield left, g.of((g.term @ self.value(right).adjoint).node)
                if right in self.active:
                    yield right, g.of((self.value(left).adjoint @ g.term).node)
            case primitives.Update(window):
                yield from self._update(window, node, g)
            case primitives.Scatter(inside, combiner):
                yield from self._scatter(inside, combiner, node, g)
            case (
                primitives.Input()
                | Constant()
                | primitives.Iota()
                | primitives.Count()
                | primitives.Overflows()
            ):
                pass
            case primitives.HostCall() | primitives.Control() | primitives.Result() | primitives.Derivative():
                raise primitives.MalformedForm("the sweep deals with calls")
            case _:
                assert_never(node.primitive)

    def _elementwise(self, name: str, node: Node, g: Cotangent) -> Terms:
        values = [*map(self.value, (node, *node.operands))]
        for operand, partial in zip(node.operands, PARTIALS[name], strict=True):
            if partial and operand in self.active:
                term = partial(g, *values)
                if node.shape and not operand.shape:
                    whole = self.scribe.broadcast(term.node, node.shape)
                    term = term.of(self.scribe.reduce("add", whole, range(len(node.shape))))
                yield operand, term

    def _reduce(self, combiner: str, axes: tuple[int, ...], node: Node, g: Cotangent) -> Cotangent:
        scribe, (source,) = self.scribe, node.operands
        kept = tuple(1 if axis in axes else extent for axis, extent in enumerate(source.shape))

        def along(reduced: Node) -> Term:
            return Term(scribe, scribe.broadcast(scribe.reshape(reduced, kept), source.shape))

        if combiner == "add":
            return g.of(along(g.node).node)
        if combiner == "multiply":
            return g.of(along(g.node).node) * self._product_of_others(self.recall(source), axes)
        is_extreme = self.value(source).equals(along(self.recall(node)))
        ties = Term(scribe, scribe.reduce("add", scribe.cast(is_extreme.node, node.dtype), axes))
        return g.of(along((g.term / ties).node).node).where(is_extreme)

    def _product_of_others(self, factors: Node, axes: tuple[int, ...]) -> Term:
        """With no division, so that a zero among them does no harm."""
        scribe, rank = self.scribe, len(factors.shape)
        order = [*(axis for axis in range(rank) if axis not in axes), *axes]
        turned, last = scribe.transpose(scribe.filled(factors, 1), order), rank - len(axes)
        rows = scribe.reshape(turned, (*turned.shape[:last], math.prod(turned.shape[last:])))

        def before(rows: Node) -> Node:
            return scribe.scan("multiply", self._shifted(rows, last, -1, 1), last)

        others = Term(scribe, before(rows)) * Term(
            scribe, self._flipped(before(self._flipped(rows, last)), last)
        )
        return others.of(
            scribe.transpose(others.reshape(*turned.shape).node, [*map(order.index, range(rank))])
        )

    def _flipped(self, node: Node, axis: int) -> Node:
        is_along = [each == axis for each in range(len(node.shape))]
        starts, steps = (
            [(node.shape[axis] - 1) * each for each in is_along],
            [1 - 2 * each for each in is_along],
        )
        return self.scribe.reindex(node, IndexMap.window(node.shape, starts, steps))

    def _shifted(self, node: Node, axis: int, offset: int, fill: float) -> Node:
        """Each element is the one `offset` places further on."""
        window = IndexMap.window(node.shape, [offset * (each == axis) for each in range(len(node.shape))])
        constant = self.scribe.scalar(fill, node.dtype).primitive
        assert isinstance(constant, Constant)
        return self.scribe.reindex(node, window, constant)

    def _scan(self, combiner: str, axis: int, node: Node, g: Cotangent) -> Cotangent:
        scribe, totals = self.scribe, g.term.of(self.scribe.filled(g.node, 0))
        if combiner == "add":
            return g.of(self._flipped(scribe.scan("add", self._flipped(totals.node, axis), axis), axis))
        terms, running = (
            Term(scribe, scribe.filled(self.recall(each), 1)) for each in (node.operands[0], node)
        )
        step = running, running.of(self._shifted(running.node, axis, -1, 1)), terms
        ones = Cotangent(running.of(scribe.broadcast(scribe.scalar(1, node.dtype), node.shape)))
        carried, taken = (
            partial(ones, *step).term if partial else ones.term * 0 for partial in PARTIALS[combiner]
        )
        # Each total takes a share of the next. That recurrence is solved by doubling its reach.
        share, reach = carried.of(self._shifted(carried.node, axis, 1, 0)), 1
        while reach < node.shape[axis]:
            later, further = (each.of(self._shifted(each.node, axis, reach, 0)) for each in (totals, share))
            totals, share, reach = totals + (Cotangent(later, True) * share).term, share * further, 2 * reach
        is_first = Term(scribe, scribe.iota(node.shape, axis)).equals(0)
        return Cotangent(totals, True) * is_first.choose(1, taken)

    def _update(self, window: IndexMap, node: Node, g: Cotangent) -> Terms:
        scribe, (base, value), whole = self.scribe, node.operands, g.node
        while whole in self._cleared and disjoint(self._cleared[whole][1].point, window.point):
            whole = self._cleared[whole][0]
        yield value, g.of(scribe.reindex(whole, window))
        if base not in self.active:
            return
        if inverse := inverse_of(window, node.shape, only_large=True):
            everywhere = scribe.broadcast(scribe.scalar(True, BOOL), window.shape)
            is_written = (
                gathered(scribe, everywhere, inverse, len(node.shape))
                if len(inverse.shape) == len(node.shape)
                else None
            )
        else:
            is_written = None
        zero = scribe.scalar(0, node.dtype)
        rest = scribe.select(is_written, zero, g.node) if is_written else scribe.update(g.node, window, zero)
        if rest is not g.node:
            self._cleared[rest] = g.node, window
        yield base, Cotangent(g.term.of(rest), True)

    def _scatter(self, inside: bool, combiner: str | None, node: Node, g: Cotangent) -> Terms:
        scribe, (base, value, *given) = self.scribe, node.operands
        indices, twin = [*map(self.recall, given)], self.recall(value)
        if twin.lengths and common_lengths(indices) != common_lengths([twin, *indices]):
            places = scribe.places_of(twin)
            indices = [scribe.gather(index, places, inside=True) for index in indices]

        def picked(array: Node) -> Term:
            return Term(scribe, scribe.gather(array, indices, inside=inside))

        own = g.of(picked(g.node).node)
        if combiner in ("add", "subtract"):
            yield from ((value, own if combiner == "add" else -own), (base, g))
        elif combiner in ("maximum", "minimum", "fmax", "fmin"):
            result = self.value(node)
            stays, wins = self.value(base).equals(result), self.value(value).equals(picked(result.node))
            counts = (each.astype(node.dtype).node for each in (stays, wins))
            share = g / result.of(
                scribe.scatter(next(counts), indices, next(counts), inside=inside, combiner="add")
            )
            yield from ((value, own.of(picked(share.node).node).where(wins)), (base, share.where(stays)))
        elif combiner:
            raise NoRule(f"`{combiner}.at`")
        else:
            if value in self.active and not are_distinct(indices):  # the last write wins
                turn = scribe.reshape(scribe.add(primitives.Iota(value.type.size)), value.shape)
                last = scribe.scatter(
                    scribe.empty(TensorType(node.shape, INT64)), indices, turn, inside=inside
                )
                own = own.where(picked(last).equals(Term(scribe, turn)))
            rest = scribe.scatter(g.node, indices, scribe.scalar(0, node.dtype), inside=inside)
            yield from ((value, own), (base, Cotangent(g.term.of(rest), True)))
