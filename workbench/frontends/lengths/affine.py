"""Run-time integers as sums of terms, so that `n - (k + 1)` and `n - 1 - k` are seen to be one length."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from workbench.analysis.ranges import Range, range_of
from workbench.analysis.reads import number_at
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import Tracer, new_array
from workbench.ir.dtypes import INT64
from workbench.ir.primitives import Constant, Elementwise
from workbench.ir.sizes import at_most, is_fixed, larger, smaller
from workbench.ir.store import Node

_INTEGERS = Range.of(INT64)

#: How many operations deep a node is taken apart.
_DEEPEST = 8


def apply(operation: str, *operands: Affine | Node | int) -> Node:
    """An operation of the graph on int64 values."""
    nodes = (each if isinstance(each, Node) else Affine.of(each).node for each in operands)
    return current().builder.apply(operation, *nodes)


@dataclass(frozen=True)
class Affine:
    """`constant`, plus each int64 scalar in `terms` times its factor."""

    constant: int
    terms: Mapping[Node, int] = field(default_factory=dict)

    @staticmethod
    def of(value: Affine | Node | int, *, wrapping: bool = False, depth: int = _DEEPEST) -> Affine:
        """With `wrapping`, the sum may differ from the node's value by a multiple of 2 ** 64."""
        if not isinstance(value, Node):
            return value if isinstance(value, Affine) else Affine(value)
        if not is_fixed(size := number_at(value)):
            return Affine(size)  # type: ignore[arg-type]
        match value.primitive:
            case Constant() as constant:
                return Affine(int(constant.array))
            case Elementwise("add" | "subtract" | "multiply" as name) if depth:
                left, right = (Affine.of(x, wrapping=wrapping, depth=depth - 1) for x in value.operands)
                if name != "multiply" or left.is_constant or right.is_constant:
                    whole = (
                        left * right if name == "multiply" else left + right * (1 if name == "add" else -1)
                    )
                    if wrapping or whole._term_range.within(_INTEGERS):
                        return whole
        return Affine(0, {value: 1})

    def __add__(self, other: Affine | int) -> Affine:
        other = Affine.of(other)
        factors = {x: self.terms.get(x, 0) + other.terms.get(x, 0) for x in (*self.terms, *other.terms)}
        return Affine(self.constant + other.constant, {x: factor for x, factor in factors.items() if factor})

    def __sub__(self, other: Affine | int) -> Affine:
        return self + Affine.of(other) * -1

    def __mul__(self, other: Affine | int) -> Affine:
        other = Affine.of(other)
        if not (other.is_constant or (not self.terms and not other.terms)):
            return other * self if self.is_constant else Affine(0, {apply("multiply", self, other): 1})
        scale = other.constant
        return Affine(self.constant * scale, {x: factor * scale for x, factor in self.terms.items() if scale})

    @property
    def is_constant(self) -> bool:
        return not self.terms and is_fixed(self.constant)

    @property
    def node(self) -> Node:
        """Equal sums give one node."""
        graph = current().graph
        terms = sorted(self.terms.items(), key=lambda term: (term[1] < 0, graph.origin(term[0]).ordinal))
        leads = not terms or terms[0][1] < 0  # `n - k`, but `k + 1`
        total = _number(self.constant) if leads else None
        for term, factor in terms:
            scaled = term if abs(factor) == 1 else apply("multiply", term, _number(abs(factor)))
            total = scaled if total is None else apply("add" if factor > 0 else "subtract", total, scaled)
        assert total is not None
        return total if leads or not self.constant else apply("add", total, _number(self.constant))

    def as_number(self) -> Tracer:
        """As a Python int of the traced program."""
        return new_array(self.node).as_scalar(int)

    @property
    def _term_range(self) -> Range:
        ends = [
            Range.around(*(end * factor for end in range_of(term))) for term, factor in self.terms.items()
        ]
        return Range(*(self.constant + sum(pair[side] for pair in ends) for side in (0, 1)))

    @property
    def range(self) -> Range:
        found = self._term_range
        if len(self.terms) < 2 or not found.within(_INTEGERS):
            return found
        whole = range_of(self.node)
        return Range(larger(found.low, whole.low), smaller(found.high, whole.high))

    def ceiling(self, depth: int = 4) -> int:
        """An upper bound that sees through clamps: `min(i + 2, n) - max(i - 1, 0)` is at most 3."""
        best = self.range.high
        for term, factor in self.terms.items() if depth else ():
            name = term.primitive.operation if isinstance(term.primitive, Elementwise) else None
            if name in ("minimum", "maximum"):
                rest = self - Affine(0, {term: factor})
                highs = [(rest + Affine.of(side) * factor).ceiling(depth - 1) for side in term.operands]
                return smaller(best, (smaller if (name == "minimum") == (factor > 0) else larger)(*highs))
        return best

    def at_most(self, limit: Affine | int) -> Affine:
        return self._bounded("minimum", Affine.of(limit), (Affine.of(limit) - self).range)

    def at_least(self, limit: Affine | int) -> Affine:
        return self._bounded("maximum", Affine.of(limit), (self - limit).range)

    def _bounded(self, operation: str, limit: Affine, margin: Range) -> Affine:
        if at_most(0, margin.low):
            return self
        return limit if at_most(margin.high, 0) else Affine.of(apply(operation, self, limit))


def _number(value: int) -> Node:
    wrapped = (value - _INTEGERS.low) % (1 << 64) + _INTEGERS.low if is_fixed(value) else value
    return current().number(wrapped, INT64)
