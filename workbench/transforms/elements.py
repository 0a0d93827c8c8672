"""Pattern matching on single elements, so that reshapes, transposes and broadcasts hide nothing."""

from __future__ import annotations

from typing import NamedTuple

from workbench.ir.dtypes import DType, kind_of
from workbench.ir.index import Index
from workbench.ir.index_map import Point
from workbench.ir.primitives import Cast, Constant, Elementwise, Reduce, Reindex
from workbench.ir.store import Node


def holds(wide: DType, narrow: DType) -> bool:
    """Whether `wide` is a float type that has every value of the float type `narrow`."""
    return wide == narrow or (wide.char in "fd" and wide.itemsize > narrow.itemsize)


class Element(NamedTuple):
    node: Node  # never a plain view
    point: Point

    @staticmethod
    def of(node: Node, point: Point) -> Element:
        while isinstance(node.primitive, Reindex) and node.primitive.fill is None:
            point, node = node.primitive.map.at(point), node.operands[0]
        return Element(node, point)

    def uncast(self, rounding: DType | None = None) -> Element:
        """Before casts between floats that lose nothing, or no more than rounding to `rounding` does."""
        node = self.node
        if node.primitive != Cast(node.dtype) or kind_of(source := node.operands[0].dtype) != "f":
            return self
        if holds(node.dtype, source) or (rounding is not None and holds(node.dtype, rounding)):
            return Element.of(node.operands[0], self.point).uncast(rounding)
        return self

    def operands_of(self, operation: str) -> list[Element] | None:
        if self.node.primitive != Elementwise(operation):
            return None
        return [Element.of(operand, self.point if operand.shape else ()) for operand in self.node.operands]

    def is_number(self, number: float) -> bool:
        primitive = self.node.primitive
        return isinstance(primitive, Constant) and not self.node.shape and bool(primitive.array == number)

    def reduces(self, combiner: str, term: Element, along: Index) -> bool:
        """Whether this is `term` combined over all values of the axis `along`, and over nothing else."""
        primitive = self.node.primitive
        axis = along.as_axis
        if not (isinstance(primitive, Reduce) and primitive.combiner == combiner and axis):
            return False
        source = self.node.operands[0]
        if [source.shape[a] for a in primitive.axes if source.shape[a] != 1] != [axis.extent]:
            return False
        kept = iter(self.point)
        point = tuple(
            along * (n != 1) if a in primitive.axes else next(kept) for a, n in enumerate(source.shape)
        )
        return (
            all(axis not in index.axes for index in self.point) and Element.of(source, point).uncast() == term
        )
