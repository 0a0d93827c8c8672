"""How front ends and rewrites add nodes. It applies only simplifications that keep every bit."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.ir.control import has_effects
from workbench.ir.dtypes import (
    BOOL,
    COMPONENTS,
    INT32,
    INT64,
    NARROW_FLOATS,
    Array,
    DType,
    Shape,
    TensorType,
    compute_dtype,
)
from workbench.ir.graph import Check, Graph, Origin, SourceLine
from workbench.ir.index import Axis, Clamp, Index, Quotient, Remainder
from workbench.ir.index_map import LARGEST_POINT, IndexMap, coordinates, size_of
from workbench.ir.interpreter import evaluate_primitive
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import (
    COMBINERS,
    Allocate,
    Cast,
    Component,
    Compose,
    Constant,
    Contract,
    Control,
    Count,
    Elementwise,
    Gather,
    HostCall,
    Input,
    Iota,
    Primitive,
    Reduce,
    Reindex,
    Result,
    Scan,
    Scatter,
    Update,
)
from workbench.ir.sizes import at_most, broadcast_shapes, is_fixed, lower_bound
from workbench.ir.store import Node, intern


class Builder:
    def __init__(self, graph: Graph, locate: Callable[[], Origin | SourceLine | None] = lambda: None) -> None:
        """`locate` says where the node being added comes from."""
        self.graph = graph
        self.locate = locate

    def add(self, primitive: Primitive, *operands: Node) -> Node:
        return self.graph.adopt(intern(primitive, operands), self.locate())

    def input(self, position: int, type: TensorType, strides: Shape) -> Node:
        return self.add(Input(position, type, strides))

    def constant(self, value: Array | np.generic) -> Node:
        return self.add(Constant.of(value))

    def scalar(self, value: float, dtype: DType) -> Node:
        if not is_fixed(value):
            return self.cast(self._size(value), dtype)
        return self.constant(np.array(value).astype(dtype))

    def _size(self, size: Any) -> Node:
        """A run-time size as a number: that element of a count, which kernels know as an index."""
        if (least := lower_bound(size)) < 0:
            return self.apply("add", self._size(size - least), self.scalar(least, INT64))
        return self.reindex(self.add(Iota(size + 1)), IndexMap((), (Index.of(size),)))

    def iota(self, shape: Shape, axis: int, dtype: DType = INT64) -> Node:
        """Each element's coordinate along `axis`."""
        return self.reindex(self.add(Iota(shape[axis], dtype)), IndexMap(shape, (coordinates(shape)[axis],)))

    def empty(self, type: TensorType) -> Node:
        return self.add(Allocate(type, self.graph.next_ordinal))

    def apply(self, operation: str, *operands: Node) -> Node:
        """An elementwise operation on operands of one dtype, broadcast as NumPy does."""
        if operation == "where" and operands[-1].dtype in COMPONENTS:
            pairs = zip(*map(self.components, operands[1:]), strict=True)
            return self.compose(*(self.select(operands[0], *pair) for pair in pairs))
        shapes = {operand.shape for operand in operands} - {()}
        if len(shapes) > 1:
            shape = broadcast_shapes(*shapes)
            operands = tuple(self.broadcast(node, shape) if node.shape else node for node in operands)
        primitive = Elementwise(operation)
        return (
            self._fold(primitive, operands) if OPERATIONS[operation].exact else self.add(primitive, *operands)
        )

    def cast(self, source: Node, dtype: DType, *, reinterpret: bool = False) -> Node:
        if source.dtype == dtype:
            return source
        if source.dtype in COMPONENTS or dtype in COMPONENTS:
            return self._complex_cast(source, dtype)
        moved = self._moved_bits(source, dtype) if reinterpret and source.dtype in NARROW_FLOATS else None
        return moved or self._fold(Cast(dtype, reinterpret), (source,))

    def components(self, number: Node) -> tuple[Node, ...]:
        """The real and the imaginary part."""
        if isinstance(number.primitive, Compose):
            return number.operands
        return self._fold(Component(0), [number]), self._fold(Component(1), [number])

    def compose(self, real: Node, imaginary: Node) -> Node:
        """A scalar is broadcast to the other's shape."""
        shape = real.shape or imaginary.shape
        return self._fold(Compose(), [self.broadcast(part, shape) for part in (real, imaginary)])

    def _complex_cast(self, source: Node, dtype: DType) -> Node:
        if dtype in COMPONENTS:
            zero = self.scalar(0, COMPONENTS[dtype])
            parts = self.components(source) if source.dtype in COMPONENTS else (source, zero)
            return self.compose(*(self.cast(part, zero.dtype) for part in parts))
        parts = tuple(self.cast(part, dtype) for part in self.components(source))
        return self.apply("bitwise_or", *parts) if dtype == BOOL else parts[0]

    def _moved_bits(self, source: Node, dtype: DType) -> Node | None:
        """Bits that were only viewed as narrow floats and moved skip that type, which would change NaNs."""
        primitive = source.primitive
        moves = isinstance(primitive, Update | Scatter) or (
            isinstance(primitive, Reindex) and primitive.fill is None
        )
        viewed = source.operands[0] if moves else source
        if viewed.primitive != Cast(source.dtype, reinterpret=True):
            return None
        bits = self.cast(viewed.operands[0], dtype, reinterpret=True)
        if isinstance(primitive, Reindex):
            return self.reindex(bits, primitive.map)
        if moves:
            _, value, *indices = source.operands
            return self.add(primitive, bits, self.cast(value, dtype, reinterpret=True), *indices)
        return bits

    def reindex(self, source: Node, index_map: IndexMap, fill: Constant | None = None) -> Node:
        if fill is not None and index_map.within(source.shape):
            fill = None
        if fill is not None and source.type.size == 0:
            return self.broadcast(self.add(fill), index_map.shape)
        if fill is None and isinstance(source.primitive, Reindex):
            inner, base = source.primitive, source.operands[0]
            composed = inner.map.then(index_map)
            # Ranges are only bounds, so a composition can fail to prove what its parts do.
            inside = inner.fill is not None or composed.within(base.shape)
            if inside and size_of(composed.point) <= LARGEST_POINT:
                return self.reindex(base, composed, inner.fill)
        if index_map == IndexMap.identity(source.type.shape):
            return source
        return self.add(Reindex(index_map, fill), source)

    def broadcast(self, source: Node, shape: Shape) -> Node:
        return self.reindex(source, IndexMap.broadcast(source.shape, shape))

    def reshape(self, source: Node, shape: Shape) -> Node:
        return self.reindex(source, IndexMap.reshape(source.shape, shape))

    def transpose(self, source: Node, order: Sequence[int]) -> Node:
        return self.reindex(source, IndexMap.transpose(source.shape, order))

    def gather(self, source: Node, indices: Sequence[Node], *, inside: bool = False) -> Node:
        """One int64 index array per axis (`iota` for an axis that is kept), broadcast together."""
        shape = broadcast_shapes(*(index.shape for index in indices))
        return self.add(Gather(inside), source, *(self.broadcast(index, shape) for index in indices))

    def mapped(self, index_map: IndexMap, indices: Sequence[Node]) -> list[Node]:
        """The coordinates that `index_map` gives at these indices, in their common shape."""
        shape = broadcast_shapes(*(index.shape for index in indices))
        axes = {Axis(extent, axis): indices[axis] for axis, extent in enumerate(index_map.shape)}
        return [self.broadcast(self._computed(index, axes), shape) for index in index_map.point]

    def _computed(self, index: Index, axes: dict[Axis, Node]) -> Node:
        total = self.scalar(index.constant, INT64) if index.constant or not index.terms else None
        for atom, factor in index.terms:
            if isinstance(atom, Quotient | Remainder):
                operation = "floor_divide" if isinstance(atom, Quotient) else "remainder"
                term = self.apply(
                    operation, self._computed(atom.inner, axes), self.scalar(atom.divisor, INT64)
                )
            elif isinstance(atom, Clamp):
                term = self.apply("maximum", self._computed(atom.inner, axes), self.scalar(0, INT64))
                term = self.apply("minimum", term, self.scalar(atom.extent - 1, INT64))
            else:
                assert isinstance(atom, Axis), "views hold no other atoms"
                term = axes[atom]
            if factor != 1:
                term = self.apply("multiply", term, self.scalar(factor, INT64))
            total = term if total is None else self.apply("add", total, term)
        assert total is not None
        return total

    def reduce(self, combiner: str, source: Node, axes: Sequence[int], *, keepdims: bool = False) -> Node:
        if source.dtype in COMPONENTS and combiner == "add":
            parts = self.components(source)
            return self.compose(*(self.reduce(combiner, part, axes, keepdims=keepdims) for part in parts))
        wide = self._narrow_terms(source, axes) if combiner == "add" else None
        wide = wide or self.cast(source, compute_dtype(source.dtype))
        result = self.cast(self.add(Reduce(combiner, tuple(sorted(axes))), wide), source.dtype)
        if keepdims:
            return self.reshape(result, tuple(1 if a in axes else n for a, n in enumerate(source.shape)))
        return result

    def _narrow_terms(self, terms: Node, axes: Sequence[int]) -> Node | None:
        """A count, or a sum of bytes, in 32 bits where it fits: twice the lanes of NumPy's 64."""
        if terms.primitive not in (Cast(INT64), Cast(np.dtype(np.uint64))):
            return None
        (source,) = terms.operands
        if source.dtype.kind not in "biu":
            return None
        largest = 1 if source.dtype == BOOL else 1 << 8 * source.dtype.itemsize
        fits = at_most(largest * math.prod(terms.shape[axis] for axis in axes), (1 << 31) - 1)
        return self.cast(source, INT32) if fits else None

    def scan(self, combiner: str, source: Node, axis: int) -> Node:
        """Narrow floats accumulate in float32, unless the scan is serial."""
        if source.dtype in COMPONENTS and combiner == "add":
            return self.compose(*(self.scan(combiner, part, axis) for part in self.components(source)))
        wide = self.cast(source, compute_dtype(source.dtype)) if combiner in COMBINERS else source
        return self.cast(self.add(Scan(combiner, axis), wide), source.dtype)

    def contract(self, left: Node, right: Node) -> Node:
        """`left @ right` for operands of one dtype and at least two axes, with batch axes broadcast."""
        if left.dtype in COMPONENTS:
            (a, b), (c, d), product = self.components(left), self.components(right), self.contract
            real = self.apply("subtract", product(a, c), product(b, d))
            return self.compose(real, self.apply("add", product(a, d), product(b, c)))
        batch = broadcast_shapes(left.shape[:-2], right.shape[:-2])
        dtype, wide = left.dtype, compute_dtype(left.dtype)
        left, right = (self.broadcast(self.cast(x, wide), (*batch, *x.shape[-2:])) for x in (left, right))
        if wide.kind == "f":
            return self.cast(self.add(Contract(), left, right), dtype)
        multiply, add = ("bitwise_and", "bitwise_or") if dtype == BOOL else ("multiply", "add")
        columns = self.reshape(right, (*batch, 1, *right.shape[-2:]))
        products = self.apply(multiply, self.reshape(left, (*left.shape, 1)), columns)
        return self.reduce(add, products, [len(batch) + 1])

    def update(self, base: Node, index_map: IndexMap, value: Node) -> Node:
        """`base` after `base[index_map] = value`."""
        value = self.broadcast(value, index_map.shape)
        if index_map == IndexMap.identity(base.shape):
            return value
        is_view = value.operands == (base,) and value.primitive == Reindex(index_map)
        return base if is_view or value.type.size == 0 else self.add(Update(index_map), base, value)

    def scatter(
        self,
        base: Node,
        indices: Sequence[Node],
        value: Node,
        *,
        inside: bool = False,
        combiner: str | None = None,
    ) -> Node:
        """`base` after `base[*indices] = value`, with indices as for `gather`."""
        shape = broadcast_shapes(*(index.shape for index in indices))
        return self.add(
            Scatter(inside, combiner), base, *(self.broadcast(node, shape) for node in (value, *indices))
        )

    def select(self, condition: Node, if_true: Node, if_false: Node) -> Node:
        """`where`, or an operand if that is sure to give the same."""
        return if_true if if_true is if_false else self.apply("where", condition, if_true, if_false)

    def padded(self, node: Node) -> Node:
        """`node` at its full capacity, undefined past its lengths. Only this may enter or leave a body."""
        if node.lengths is None:
            return node
        return self.scatter(self.empty(node.type), self.places(node.shape, node.lengths), node, inside=True)

    def places(self, shape: Shape, lengths: Sequence[Node | None]) -> list[Node]:
        """The indices of the elements that lie within `lengths`."""
        indices = []
        for axis, (capacity, length) in enumerate(zip(shape, lengths, strict=True)):
            steps = self.add(Count(capacity), length) if length else self.add(Iota(capacity))
            indices.append(self.reindex(steps, IndexMap(shape, (coordinates(shape)[axis],))))
        return indices

    def control(self, primitive: Control, operands: Sequence[Node]) -> list[Node]:
        """Add a loop or a branch, and return its results."""
        node = self.add(primitive, *operands)
        if has_effects(primitive):
            self.graph.roots = self.graph.roots._replace(effects=(*self.graph.roots.effects, node))
        return [self.add(Result(position, type), node) for position, type in enumerate(primitive.results)]

    def host_call(
        self,
        function: str,
        operands: Sequence[Node],
        arguments: tuple[Any, ...],
        keywords: tuple[tuple[str, Any], ...],
        results: Sequence[TensorType],
    ) -> list[Node]:
        call = self.add(HostCall(function, arguments, keywords, tuple(results)), *operands)
        return [self.add(Result(position, type), call) for position, type in enumerate(results)]

    def raise_if(self, failed: Node, error: type[Exception], message: str) -> None:
        """Make the call raise a built-in exception if any element of `failed` is true."""
        flag = self.reduce("bitwise_or", failed, range(len(failed.shape)))
        roots = self.graph.roots
        if all(flag is not entry.failed for entry in roots.checks):
            check = Check(flag, error.__name__, message)
            self.graph.roots = roots._replace(checks=(*roots.checks, check))

    def _fold(self, primitive: Primitive, operands: Sequence[Node]) -> Node:
        scalars = []
        for operand in operands:
            if operand.shape or not isinstance(operand.primitive, Constant):
                return self.add(primitive, *operands)
            scalars.append(operand.primitive.array)
        primitive.result_type([operand.type for operand in operands])
        return self.constant(evaluate_primitive(primitive, scalars))
