"""Nodes with operators, so that rules read as formulas."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from workbench.ir.dtypes import COMPONENTS, DType, Shape
from workbench.ir.primitives import Constant, Reindex
from workbench.ir.store import Node
from workbench.transforms.gradients.scribe import Scribe

Operand: TypeAlias = "Term | float"


def uniform_value(node: Node) -> float | None:
    """The number that it is at every place, if it is a real constant."""
    if isinstance(node.primitive, Reindex) and node.primitive.fill is None:
        node = node.operands[0]
    is_number = isinstance(node.primitive, Constant) and not node.shape and node.dtype not in COMPONENTS
    return float(node.primitive.array) if is_number else None  # type: ignore[union-attr]


@dataclass(frozen=True, eq=False)
class Term:
    scribe: Scribe
    node: Node

    @property
    def shape(self) -> Shape:
        return self.node.shape

    def of(self, node: Node) -> Term:
        return Term(self.scribe, node)

    def lifted(self, other: Operand) -> Term:
        return other if isinstance(other, Term) else self.of(self.scribe.scalar(other, self.node.dtype))

    def apply(self, name: str, *others: Operand) -> Term:
        return self.of(self.scribe.apply(name, self.node, *(self.lifted(other).node for other in others)))

    def astype(self, dtype: DType) -> Term:
        return self.of(self.scribe.cast(self.node, dtype))

    def choose(self, if_true: Operand, if_false: Operand) -> Term:
        """`where`, with this as the condition."""
        like = if_true if isinstance(if_true, Term) else if_false
        assert isinstance(like, Term)
        return self.of(self.scribe.select(self.node, like.lifted(if_true).node, like.lifted(if_false).node))

    @property
    def is_complex(self) -> bool:
        return self.node.dtype in COMPONENTS

    @property
    def parts(self) -> list[Term]:
        return [*map(self.of, self.scribe.components(self.node))]

    def with_imaginary(self, imaginary: Term) -> Term:
        return self.of(self.scribe.compose(self.node, imaginary.node))

    def conjugate(self) -> Term:
        return self.parts[0].with_imaginary(-self.parts[1]) if self.is_complex else self

    @property
    def adjoint(self) -> Term:
        rank = len(self.shape)
        return self.of(self.scribe.transpose(self.node, [*range(rank - 2), rank - 1, rank - 2])).conjugate()

    def reshape(self, *shape: int) -> Term:
        return self.of(self.scribe.reshape(self.node, shape))

    def __add__(self, other: Operand) -> Term:
        if not self.is_complex:
            return self.apply("add", other)
        (a, b), (c, d) = self.parts, self.lifted(other).parts
        return (a + c).with_imaginary(b + d)

    def __sub__(self, other: Operand) -> Term:
        return self + -other if self.is_complex else self.apply("subtract", other)

    def __rsub__(self, other: float) -> Term:
        return self.lifted(other) - self

    def __neg__(self) -> Term:
        return self * -1.0 if self.is_complex else self.apply("negative")

    def __mul__(self, other: Operand) -> Term:
        if self.is_complex:
            a, b = self.parts
            if not (isinstance(other, Term) and other.is_complex):
                return (a * other).with_imaginary(b * other)
            c, d = other.parts
            return (a * c - b * d).with_imaginary(a * d + b * c)
        other = self.lifted(other)
        for one, rest in ((self, other), (other, self)):
            if uniform_value(one.node) == 1 and one.shape in ((), rest.shape):
                return rest
        return self.apply("multiply", other)

    def __truediv__(self, other: Operand) -> Term:
        return self.apply("divide", other)

    def __matmul__(self, other: Term) -> Term:
        return self.of(self.scribe.contract(self.node, other.node))

    def __lt__(self, other: Operand) -> Term:
        return self.apply("less", other)

    def equals(self, other: Operand) -> Term:
        return self.apply("equal", other)


@dataclass(frozen=True, eq=False)
class Cotangent:
    """A zero in it stays zero, whatever it is multiplied by.

    That keeps out the NaN of an arm that `where` did not choose. It costs a test, which is made only where
    something upstream has put zeros.
    """

    term: Term
    has_zeros: bool = False

    @property
    def node(self) -> Node:
        return self.term.node

    def of(self, node: Node) -> Cotangent:
        return replace(self, term=self.term.of(node))

    def __neg__(self) -> Cotangent:
        return replace(self, term=-self.term)

    def __mul__(self, factor: Operand) -> Cotangent:
        return self._guarded(self.term * factor, factor)

    def __truediv__(self, divisor: Operand) -> Cotangent:
        return self._guarded(self.term / divisor, divisor)

    def where(self, condition: Term) -> Cotangent:
        return Cotangent(condition.choose(self.term, 0), True)

    def unless(self, condition: Term) -> Cotangent:
        return Cotangent(condition.choose(0, self.term), True)

    def _guarded(self, result: Term, other: Operand) -> Cotangent:
        number = uniform_value(other.node) if isinstance(other, Term) else other
        is_harmless = number is not None and number != 0 and np.isfinite(number)
        if is_harmless or not self.has_zeros or uniform_value(self.node):
            return replace(self, term=result)
        is_zero = self.term.equals(0)
        if self.term.scribe.shared.is_nested:  # a cotangent that happens to be zero still has a derivative
            is_zero = is_zero.apply("bitwise_and", result.apply("not_equal", result))
        return Cotangent(is_zero.choose(0, result), True)
