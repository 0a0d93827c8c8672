"""Lowers a group of graph nodes to one kernel, by asking each for its element at a point."""

from collections.abc import Callable, Container, Generator, Mapping, Sequence
from typing import TypeAlias

from workbench.analysis.reads import (
    Root,
    counted_index,
    factor_points,
    ordered_axes,
    reduced_point,
    viewed_point,
)
from workbench.ir import primitives
from workbench.ir.graph import Graph, Origin
from workbench.ir.index import Axis, Index, Lookup
from workbench.ir.index_map import Point
from workbench.ir.kernel import (
    Buffer,
    Demanding,
    Fold,
    Inside,
    Kernel,
    Load,
    Position,
    Product,
    Running,
    Store,
    Tabulated,
    Value,
    Values,
    resolve,
)
from workbench.ir.primitives import Constant, Elementwise, MalformedForm, identity_of
from workbench.ir.store import Node
from workbench.lowering.positions import as_index_arithmetic

Element: TypeAlias = tuple[Node, Point]


class Lowering:
    def __init__(
        self,
        graph: Graph,
        computed: Container[Node],
        source: Callable[[Node], Buffer],
        destination: Callable[[Node], Buffer],
        tabulated: Mapping[Node, tuple[Axis, ...]],
    ) -> None:
        """Nodes in `computed` are evaluated in the kernel; any other is loaded from its `source`."""
        self.graph, self.computed, self.source, self.destination = graph, computed, source, destination
        self.tabulated = tabulated  # computed once per tile, over these axes
        self.values = Values()
        self.known: dict[Element, Value] = {}

    def kernel(self, key: str, grid: tuple[Axis, ...], roots: Sequence[Root]) -> Kernel:
        return Kernel(key, grid, tuple(self._store(root) for root in roots))

    def _store(self, root: Root) -> Store:
        node, point, axes = root
        if isinstance(node.primitive, primitives.Update):
            value, point = self._value(node.operands[1], point), node.primitive.map.at(point)
        elif node.primitive == primitives.Scatter(packs=True):
            value, mask = (self._value(operand, point) for operand in node.operands[1:])
            place = Index.of(Lookup(mask, node.shape[0]))
            return Store(self.destination(node), (place,), value, axes, scatters=True, packs=True)
        elif isinstance(node.primitive, primitives.Scatter):
            value = self._value(node.operands[1], point)
            pairs = zip(node.operands[2:], node.shape, strict=True)
            point = tuple(self._index(array, point, extent) for array, extent in pairs)
            return Store(self.destination(node), point, value, axes, True, node.primitive.combiner)
        else:
            value = self._value(node, point)
        return Store(self.destination(node), point, value, axes)

    def _value(self, node: Node, point: Point) -> Value:
        return resolve((node, point), self._evaluate, self.known)

    def _index(self, array: Node, point: Point, extent: int) -> Index:
        counted = counted_index(array, point)
        return counted.clamp(extent) if counted else Index.of(Lookup(self._value(array, point), extent))

    def _evaluate(self, element: Element) -> Demanding[Element]:
        node, point = element
        primitive, origin, make = node.primitive, self.graph.origin(node), self.values.make
        if node in self.tabulated and point != (own := tuple(map(Index.of, self.tabulated[node]))):
            return make(Tabulated(self.tabulated[node], point), ((yield node, own),), origin)
        if node not in self.computed:
            buffer = self.source(node)
            # An axis without a stride is a broadcast, so the load does not vary with it.
            moving = tuple(
                index if stride else index * 0 for index, stride in zip(point, buffer.strides, strict=True)
            )
            return make(Load(buffer, moving), (), origin)
        match primitive:
            case primitives.Constant():
                return make(primitive, (), origin)
            case primitives.Iota(_, dtype):
                return make(Position(point[0], dtype), (), origin)
            case primitives.Allocate():
                return (yield node.operands[0], point)
            case primitives.Elementwise() | primitives.Cast():
                operands = []
                for operand in node.operands:
                    operands.append((yield operand, point if operand.shape else ()))
                counted = as_index_arithmetic(primitive, operands)
                return make(counted or primitive, () if counted else tuple(operands), origin)
            case primitives.Reindex():
                return (yield from self._view(primitive, node.operands[0], point, origin))
            case primitives.Gather():
                source = node.operands[0]
                return (yield source, (yield from self._gathered(node.operands[1:], source, point)))
            case primitives.Reduce(combiner):
                source = node.operands[0]
                if source.type.size == 0:
                    return make(Constant.of(identity_of(combiner, node.dtype)), (), origin)
                inner, axes = reduced_point(primitive, source.shape, point)
                body = yield source, inner
                return make(Fold(combiner, axes), (body,), origin) if axes else body
            case primitives.Contract(normalized):
                left, right = node.operands
                factors = factor_points(left.shape[-1], point)
                product = Product(factors.axis, ordered_axes(point[-2]), ordered_axes(point[-1]), normalized)
                return make(product, ((yield left, factors.left), (yield right, factors.right)), origin)
            case primitives.Scan(combiner, position):
                body = yield node.operands[0], point
                axis = point[position].as_axis
                return make(Running(combiner, axis), (body,), origin) if axis else body
        raise MalformedForm(f"{node} cannot be computed inside a kernel")

    def _view(
        self, view: primitives.Reindex, source: Node, point: Point, origin: Origin
    ) -> Demanding[Element]:
        value = yield source, viewed_point(view, source.shape, point)
        if view.fill is not None:
            make = self.values.make
            for index, extent in zip(view.map.at(point), source.shape, strict=True):
                if not index.within(extent):
                    operands = make(Inside(index, extent), (), origin), value, make(view.fill, (), origin)
                    value = make(Elementwise("where"), operands, origin)
        return value

    def _gathered(
        self, arrays: Sequence[Node], source: Node, point: Point
    ) -> Generator[Element, Value, Point]:
        indices = []
        for array, extent in zip(arrays, source.shape, strict=True):
            counted = counted_index(array, point)
            indices.append(
                counted.clamp(extent) if counted else Index.of(Lookup((yield array, point), extent))
            )
        return tuple(indices)
