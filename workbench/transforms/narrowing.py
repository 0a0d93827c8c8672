"""Moves a view up through the operations that produce a value, so that they compute just that view."""

from typing import NamedTuple

from workbench.analysis.upstream import HORIZON, operations_of
from workbench.ir.graph import Graph
from workbench.ir.index import Axis, Index
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.kernel import axes_of
from workbench.ir.primitives import Cast, Contract, Elementwise, Reduce, Reindex
from workbench.ir.store import Node
from workbench.transforms.rewriter import Rewriter

#: How much slower a term of a dot product is than one in a matrix tile.
_UNTILED = 8


class Part(NamedTuple):
    """A view, taken apart into the elements that it touches and a broadcast of those."""

    touched: IndexMap
    spread: IndexMap

    @staticmethod
    def of(view: IndexMap) -> "Part":
        used = sorted(axes_of(view.point), key=lambda axis: axis.number)
        shape = tuple(axis.extent for axis in used)
        renamed = dict(zip(used, coordinates(shape), strict=True))
        touched = IndexMap(shape, tuple(index.substitute(renamed) for index in view.point))
        return Part(touched, IndexMap(view.shape, tuple(map(Index.of, used))))


class Repeated(Exception):
    """Moving the view up would compute a sum twice, in two orders."""


def private_cone(graph: Graph, node: Node, roots: set[Node]) -> set[Node]:
    """`node`, and the nodes near it that nothing else needs."""
    private, pending = {node}, list(node.operands)
    while pending and len(private) < HORIZON:
        operand = pending.pop(0)
        movable = isinstance(operand.primitive, Elementwise | Cast | Reduce | Contract | Reindex)
        if (
            movable
            and operand not in roots | private
            and all(user in private for user in graph.users(operand))
        ):
            private.add(operand)
            pending += operand.operands
    return private


class Narrowing:
    def __init__(self, rewriter: Rewriter, private: set[Node]) -> None:
        self.build, self.private = rewriter, private
        self.operations = 0.0
        self._narrowed: dict[Node, dict[IndexMap, Node]] = {}

    def narrow(self, node: Node, view: IndexMap) -> Node:
        """`node` as seen through `view`, computed from the same parts of its operands."""
        guarded = isinstance(node.primitive, Reindex) and node.primitive.fill
        if not view.within(node.shape):
            return node  # a guarded read, which is refused
        if node not in self.private or guarded or not all(index.is_affine for index in view.point):
            if node in self.private and node not in self.build.rebuilt:
                raise Repeated
            return self.build.reindex(self.build.rebuilt[node], view)
        touched, spread = Part.of(view)
        known = self._narrowed.setdefault(node, {})
        if touched not in known:
            if known and isinstance(node.primitive, Reduce | Contract):
                raise Repeated
            known[touched] = self._compute(node, touched)
            self.operations += operations_of(node) * known[touched].type.size
        return self.build.reindex(known[touched], spread)

    def _compute(self, node: Node, view: IndexMap) -> Node:
        build, primitive, source = self.build, node.primitive, node.operands[0]
        if isinstance(primitive, Reindex):
            return self.narrow(source, primitive.map.then(view))
        if isinstance(primitive, Reduce):
            shape = (*view.shape, *(source.shape[axis] for axis in primitive.axes))
            outer, inner = iter(view.point), iter(coordinates(shape)[len(view.shape) :])
            point = tuple(
                next(inner if axis in primitive.axes else outer) for axis in range(len(source.shape))
            )
            return build.reduce(
                primitive.combiner,
                self.narrow(source, IndexMap(shape, point)),
                range(len(view.shape), len(shape)),
            )
        if isinstance(primitive, Contract):
            return self._product(node, view)
        operands = (self.narrow(x, view) if x.shape else build.rebuilt[x] for x in node.operands)
        return build.add(primitive, *operands)

    def _product(self, node: Node, view: IndexMap) -> Node:
        """With each axis of the view as a row, a column or a batch. A diagonal's one axis is a batch."""
        *batch, row, column = view.point
        axes = [Axis(extent, number) for number, extent in enumerate(view.shape)]
        rows = [axis for axis in axes if axis in row.axes - axes_of([*batch, column])][-1:]
        columns = [axis for axis in axes if axis in column.axes - axes_of([*batch, row])][-1:]
        shared = [axis for axis in axes if axis not in rows + columns]
        depth = Axis(node.operands[0].shape[-1], len(axes))

        def factor(operand: Node, last: list[list[Axis]], point: tuple[Index, ...]) -> Node:
            groups = [*([axis] for axis in shared), *last]
            shape = tuple(group[0].extent if group else 1 for group in groups)
            renamed = {
                group[0]: index for group, index in zip(groups, coordinates(shape), strict=True) if group
            }
            return self.narrow(operand, IndexMap(shape, tuple(index.substitute(renamed) for index in point)))

        left = factor(node.operands[0], [rows, [depth]], (*batch, row, Index.of(depth)))
        right = factor(node.operands[1], [[depth], columns], (*batch, Index.of(depth), column))
        if rows and columns and rows[0].number > columns[0].number:
            # The view is a transposition, and the transposed product has it for free.
            order = [*range(len(shared)), len(shared) + 1, len(shared)]
            left, right = self.build.transpose(right, order), self.build.transpose(left, order)
            rows, columns = columns, rows
        product = self.build.contract(left, right)
        if not (rows and columns):
            self.operations += (_UNTILED - 1) * operations_of(node) * product.type.size
        point = (*map(Index.of, shared), *(Index.of(side[0] if side else 0) for side in (rows, columns)))
        return self.build.reindex(product, IndexMap(view.shape, point))
