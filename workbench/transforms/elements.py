"""Pattern matching on single elements, so that reshapes, transposes and broadcasts hide nothing."""

from __future__ import annotations

from typing import NamedTuple

from workbench.ir.index import Index
from workbench.ir.index_map import Point
from workbench.ir.primitives import Constant, Elementwise, Reduce, Reindex
from workbench.ir.store import Node


class Element(NamedTuple):
    node: Node  # never a plain view
    point: Point

    @staticmethod
    def of(node: Node, point: Point) -> Element:
        while isinstance(node.primitive, Reindex) and node.primitive.fill is None:
            point, node = node.primitive.map.at(point), node.operands[0]
        return Element(node, point)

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
        return all(axis not in index.axes for index in self.point) and Element.of(source, point) == term
