"""The primitives of the graph. Each one types its own result, and rejects operands that do not fit."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from workbench.ir.dtypes import (
    BOOL,
    COMPONENTS,
    INT64,
    NARROW_FLOATS,
    SHORT_NAMES,
    Array,
    DType,
    Shape,
    TensorType,
    kind_of,
)
from workbench.ir.index_map import IndexMap
from workbench.ir.operations import OPERATIONS

Types: TypeAlias = Sequence[TensorType]

#: The operations that have an identity and may be regrouped. A reduction takes no other.
COMBINERS = ("add", "multiply", "maximum", "minimum", "bitwise_or", "bitwise_and")

#: The host call that stands for a `Contract` which no kernel computes.
MATMUL = "numpy.matmul"


_TRANSFORMS_INTO = {
    f"numpy.fft.{name}" for name in ("fft", "ifft", "rfft", "irfft", "fftn", "ifftn", "rfftn")
}


class MalformedForm(Exception):
    """A form breaks its own rules: a fault of the compiler, never of the user."""


def require(condition: bool, message: str) -> None:
    if not condition:
        raise MalformedForm(message)


def keeps_order(combiner: str, dtype: DType) -> bool:
    """Whether a nest must fold its terms in turn, as `docs/reference/numerics.md` promises."""
    return combiner == "multiply" and dtype.kind == "f"


def identity_of(combiner: str, dtype: DType) -> Array:
    """The element that `combiner` leaves every other unchanged by."""
    if combiner in ("maximum", "minimum"):
        low, high = (-np.inf, np.inf) if kind_of(dtype) == "f" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
        return np.array(low if combiner == "maximum" else high, dtype)
    return np.array({"add": 0, "multiply": 1, "bitwise_or": 0, "bitwise_and": -1}[combiner]).astype(dtype)


@dataclass(frozen=True, slots=True)
class Input:
    position: int
    type: TensorType
    strides: Shape  # in elements

    def result_type(self, operands: Types) -> TensorType:
        require(len(self.strides) == len(self.type.shape), "an input needs one stride per axis")
        return self.type


@dataclass(frozen=True, slots=True)
class Parameter(Input):
    """An input of a body that is still being traced. No finished graph holds one.

    Its negative `position` only tells it from the others. `bounds` are a counter's least and greatest value.
    """

    bounds: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Constant:
    """Held as bytes, so that interning tells `0.0` from `-0.0`."""

    type: TensorType
    data: bytes = field(repr=False)

    @staticmethod
    def of(value: Array | np.generic) -> "Constant":
        return Constant(TensorType(value.shape, value.dtype), value.tobytes())

    @property
    def array(self) -> Array:
        return np.frombuffer(self.data, self.type.dtype).reshape(self.type.shape)

    def result_type(self, operands: Types) -> TensorType:
        require(len(self.data) == self.type.nbytes, "a constant's bytes do not match its type")
        return self.type


@dataclass(frozen=True, slots=True)
class Iota:
    """0, 1, ..., extent - 1."""

    extent: int
    dtype: DType = INT64

    def result_type(self, operands: Types) -> TensorType:
        require(self.dtype.kind == "i", "iota counts in signed integers")
        return TensorType((self.extent,), self.dtype)


@dataclass(frozen=True, slots=True)
class Count:
    """0, 1, ..., length - 1, where the operand is a length from 0 to `capacity`. See `ir/lengths.py`."""

    capacity: int

    def result_type(self, operands: Types) -> TensorType:
        require(list(operands) == [((), INT64)], "a length is an int64 scalar")
        require(self.capacity >= 2, "index arithmetic forgets an axis of one element")
        return TensorType((self.capacity,), INT64)


@dataclass(frozen=True, slots=True)
class Allocate:
    """New storage for updates to write into: a copy of the operand, or undefined without one.

    `tag` keeps two allocations of one type apart.
    """

    type: TensorType
    tag: int

    def result_type(self, operands: Types) -> TensorType:
        require(list(operands) in ([], [self.type]), "an allocation copies one operand of its own type")
        return self.type


@dataclass(frozen=True, slots=True)
class Elementwise:
    """Operands have the result's shape, or are scalars."""

    operation: str

    def result_type(self, operands: Types) -> TensorType:
        return _elementwise_type(self.operation, *operands)


@lru_cache(1 << 12)
def _elementwise_type(name: str, *operands: TensorType) -> TensorType:
    operation = OPERATIONS[name]
    dtype = operands[-1].dtype
    expected = [BOOL, dtype, dtype] if name == "where" else [dtype] * operation.arity
    shapes = {operand.shape for operand in operands} - {()}
    fits = [operand.dtype for operand in operands] == expected and len(shapes) <= 1
    if not (fits and dtype in SHORT_NAMES and kind_of(dtype) in operation.kinds):
        raise MalformedForm(f"{name} cannot take {', '.join(map(str, operands))}")
    return TensorType(shapes.pop() if shapes else (), operation.result_dtype(dtype))


@dataclass(frozen=True, slots=True)
class Overflows:
    """Whether the exact sum, difference or product of two int64 scalars lies outside int64."""

    operation: str

    def result_type(self, operands: Types) -> TensorType:
        require(self.operation in ("add", "subtract", "multiply"), "this operation has no overflow test")
        require(list(operands) == [((), INT64)] * 2, "overflow is tested on two int64 scalars")
        return TensorType((), BOOL)


@dataclass(frozen=True, slots=True)
class Cast:
    """`astype`, or with `reinterpret` a `view` of the same bits."""

    dtype: DType
    reinterpret: bool = False

    def result_type(self, operands: Types) -> TensorType:
        (source,) = operands
        require(source.dtype in SHORT_NAMES and self.dtype in SHORT_NAMES, "kernels cannot hold this dtype")
        if self.reinterpret:
            require(source.dtype.itemsize == self.dtype.itemsize, "a reinterpretation keeps the width")
            require(BOOL not in (source.dtype, self.dtype), "bool has no bit pattern inside a kernel")
        return TensorType(source.shape, self.dtype)


@dataclass(frozen=True, slots=True)
class Component:
    """The real part of complex numbers, or with `position` 1 the imaginary part."""

    position: int

    def result_type(self, operands: Types) -> TensorType:
        ((shape, dtype),) = operands
        require(dtype in COMPONENTS, "only complex numbers have components")
        return TensorType(shape, COMPONENTS[dtype])


@dataclass(frozen=True, slots=True)
class Compose:
    """Complex numbers from their two components. `transforms/complex_numbers.py` removes both primitives."""

    def result_type(self, operands: Types) -> TensorType:
        real, imaginary = operands
        require(real == imaginary and real.dtype in COMPONENTS.values(), "components are floats of one type")
        return TensorType(real.shape, np.result_type(real.dtype, 1j))


@dataclass(frozen=True, slots=True)
class Reindex:
    """A view. With a `fill`, coordinates outside the source are guarded and give that scalar."""

    map: IndexMap
    fill: Constant | None = None

    def result_type(self, operands: Types) -> TensorType:
        (source,) = operands
        require(len(self.map.point) == len(source.shape), "a map gives one coordinate per source axis")
        if self.fill is None:
            require(self.map.within(source.shape), "a map without a fill leaves its source")
        else:
            require(self.fill.type == ((), source.dtype), "a fill is a scalar of the source's dtype")
        return TensorType(self.map.shape, source.dtype)


def _require_indices(indexed: TensorType, indices: Types, shape: Shape) -> None:
    require(len(indices) == len(indexed.shape) > 0, "one index array is needed per axis")
    require(all(index == (shape, INT64) for index in indices), "index arrays are int64 of one shape")


@dataclass(frozen=True, slots=True)
class Gather:
    """`source[i0, i1, ...]` for one index array per axis, each clamped into range.

    With `inside`, the checks that come before it leave only indices that need no clamping.
    """

    inside: bool = False

    def result_type(self, operands: Types) -> TensorType:
        source, *indices = operands
        _require_indices(source, indices, indices[0].shape)
        require(source.size > 0 or indices[0].size == 0, "nothing can be gathered from an empty array")
        return TensorType(indices[0].shape, source.dtype)


def _require_combiner(combiner: str, dtype: DType) -> None:
    require(combiner in COMBINERS and kind_of(dtype) in OPERATIONS[combiner].kinds, "not a combiner")
    require(dtype in SHORT_NAMES and dtype not in NARROW_FLOATS, "narrow floats accumulate in float32")


@dataclass(frozen=True, slots=True)
class Reduce:
    """Drops `axes`. Over no elements it gives the combiner's identity."""

    combiner: str
    axes: tuple[int, ...]

    def result_type(self, operands: Types) -> TensorType:
        ((shape, dtype),) = operands
        _require_combiner(self.combiner, dtype)
        require(list(self.axes) == [a for a in range(len(shape)) if a in self.axes], "axes must ascend")
        return TensorType(tuple(n for axis, n in enumerate(shape) if axis not in self.axes), dtype)


@dataclass(frozen=True, slots=True)
class Scan:
    """The inclusive running combination along `axis`.

    With an operation outside `COMBINERS` it is *serial*: it starts from the first element, takes the others
    strictly in order, and rounds a narrow float at every step.
    """

    combiner: str
    axis: int

    def result_type(self, operands: Types) -> TensorType:
        (source,) = operands
        if self.combiner in COMBINERS:
            _require_combiner(self.combiner, source.dtype)
        else:
            require(Elementwise(self.combiner).result_type([source, source]) == source, "not a combiner")
        require(0 <= self.axis < len(source.shape), "no such axis")
        return source


@dataclass(frozen=True, slots=True)
class Contract:
    """`[*batch, m, k] @ [*batch, k, n]`, in float32 or float64. Every other product is a view of this.

    With `normalized`, each row of the left operand stands for its weights `exp(row) / sum(exp(row))`.
    """

    normalized: bool = False

    def result_type(self, operands: Types) -> TensorType:
        left, right = operands
        require(left.dtype == right.dtype and left.dtype.char in "fd", "products are float32 or float64")
        require(len(left.shape) == len(right.shape) >= 2, "operands of a product have one rank")
        require(left.shape[:-2] == right.shape[:-2] and left.shape[-1] == right.shape[-2], "shapes differ")
        return TensorType((*left.shape[:-1], right.shape[-1]), left.dtype)


@dataclass(frozen=True, slots=True)
class Update:
    """The next version of `base`, after `base[map(p)] = value[p]`. The map is one-to-one."""

    map: IndexMap

    def result_type(self, operands: Types) -> TensorType:
        base, value = operands
        require(value == (self.map.shape, base.dtype), "an update's value has the map's shape")
        require(self.map.within(base.shape), "an update leaves its base")
        return base


def can_combine_in_place(operation: str, dtype: DType) -> bool:
    is_plain = dtype in SHORT_NAMES and dtype not in NARROW_FLOATS and dtype != BOOL
    return is_plain and operation in OPERATIONS and dtype.kind in OPERATIONS[operation].kinds


@dataclass(frozen=True, slots=True)
class Scatter:
    """The next version of `base`, after `base[i0, i1, ...] = value` in row-major order.

    Indices are as for `Gather`. With a `combiner`, each element in turn is combined with what is there, as in
    `np.add.at`.

    One that `packs` has a mask in place of the indices. The values that the mask takes go to the start of
    `base`, and the rest is undefined.
    """

    inside: bool = False
    combiner: str | None = None
    packs: bool = False

    def result_type(self, operands: Types) -> TensorType:
        base, value, *indices = operands
        require(not self.combiner or can_combine_in_place(self.combiner, base.dtype), "not a combiner")
        if self.packs:
            require(len(base.shape) == 1 and value == base, "a row is packed into one like it")
            require(indices == [(base.shape, BOOL)], "a row is packed by a mask of its length")
        else:
            _require_indices(base, indices, value.shape)
        require(value.dtype == base.dtype, "a scatter's value has the base's dtype")
        require(base.size > 0 or value.size == 0, "nothing can be scattered into an empty array")
        return base


@dataclass(frozen=True, slots=True)
class Variable:
    """Its operand, marked as something to differentiate by. The variables of one gradient share a `group`."""

    group: int
    position: int

    def result_type(self, operands: Types) -> TensorType:
        return operands[0]


@dataclass(frozen=True, slots=True)
class Derivative:
    """Of a scalar by a `Variable`. `transforms/gradients` removes both primitives before anything runs."""

    is_nested: bool = False  # it will be differentiated again

    def result_type(self, operands: Types) -> TensorType:
        scalar, variable = operands
        require(not scalar.shape, "only a scalar has a gradient")
        return variable


@dataclass(frozen=True, slots=True)
class HostCall:
    """A pure call of the host library, as in `HostStep`. `Result` nodes pick its values."""

    function: str
    arguments: tuple[Any, ...] = field(compare=False)
    keywords: tuple[tuple[str, Any], ...] = field(compare=False)
    results: tuple[TensorType, ...]
    #: Counting the operands and then the results, those whose last axis holds the halves of complex numbers.
    interleaved: tuple[int, ...] = ()
    spelled: str = field(init=False, repr=False)  # compared in their place, since `1 == True == 1.0`

    def __post_init__(self) -> None:
        object.__setattr__(self, "spelled", repr((self.arguments, self.keywords)))

    @property
    def accepts_out(self) -> bool:
        """Whether it writes straight into its result. Given lengths, a transform of several axes cannot."""
        is_plain = len(self.arguments) == 1 and "s" not in dict(self.keywords)
        return self.function == MATMUL or (
            self.function in _TRANSFORMS_INTO and is_plain and bool(self.interleaved)
        )

    def result_type(self, operands: Types) -> TensorType:
        return TensorType((0,), BOOL)


@dataclass(frozen=True, eq=False)
class Control:
    """A `Loop` or a `Branch`, which `ir/control.py` defines. `Result` nodes pick its values."""

    results: tuple[TensorType, ...]

    def result_type(self, operands: Types) -> TensorType:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Result:
    position: int
    type: TensorType

    def result_type(self, operands: Types) -> TensorType:
        require(len(operands) == 1, "a result belongs to one call")
        return self.type


Primitive: TypeAlias = (
    Input
    | Constant
    | Iota
    | Count
    | Allocate
    | Elementwise
    | Overflows
    | Cast
    | Component
    | Compose
    | Reindex
    | Gather
    | Reduce
    | Scan
    | Contract
    | Update
    | Scatter
    | Variable
    | Derivative
    | HostCall
    | Control
    | Result
)
