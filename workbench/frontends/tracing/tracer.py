"""Abstract arrays: views of a storage whose current version is a node of the graph."""

from __future__ import annotations

import math
import operator
import sys
from collections.abc import Callable, Iterator, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from workbench.frontends.nested import map_nested
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import call
from workbench.frontends.tracing.layout import Layout, Order
from workbench.frontends.tracing.recording import ACTIVE, Recording, Unsupported, current
from workbench.frontends.tracing.scalars import PYTHON_NUMBERS, Scalar, size_or_value
from workbench.frontends.tracing.traced import ARITHMETIC, Traced, holds_traced, python_operator
from workbench.frontends.tracing.user_code import running_numpy_function
from workbench.ir.dtypes import COMPONENTS, SHORT_NAMES, Array, DType, Shape
from workbench.ir.index_map import IndexMap
from workbench.ir.polynomial import Size
from workbench.ir.store import Node

UNKNOWN_LENGTH = "the length of a selection by a mask depends on the values in an array"
STALE_ALIAS = "it writes to an array under one name, and whether another name shares it depends on data"


# `long` and `long long` are equal dtypes with different scalar types, and a shared node may hold either.
_CANONICAL = {dtype: dtype for dtype in SHORT_NAMES}


class Storage:
    """The memory that views share. A write replaces its node."""

    __slots__ = ("aliases", "argument", "born", "is_swapped", "node", "refusal", "stale", "views")

    def __init__(self, node: Node, argument: int | None = None, refusal: str | None = None) -> None:
        self.node = node
        self.argument = argument  # its position, if the caller owns it
        self.refusal = refusal  # why a write cannot be compiled, if so
        self.is_swapped = False  # eager code would hold it in the other byte order; the graph never does
        self.views: dict[IndexMap, Node] = {}  # of the current version
        #: The number of the region that it was made in.
        self.born = ACTIVE.stack[-1].regions.innermost_number if argument is None and ACTIVE.stack else 0
        #: After `x = a if test else b`, the graph holds `x` apart, but eager code shares it with `a` or `b`.
        self.aliases: tuple[Storage, ...] = ()
        #: When an alias was written, in the numbers of regions. From then on data decides what this holds.
        self.stale = 0

    @property
    def root(self) -> Storage:
        return self

    def load(self) -> Node:
        if self.stale:
            current().fail(STALE_ALIAS)
        return self.node

    def store(self, node: Node) -> None:
        if self.refusal:
            current().fail(self.refusal)
        if self.stale:
            current().fail(STALE_ALIAS)
        for alias in self.aliases:
            alias.stale = alias.stale or next(current().regions.numbers)
        current().regions.before_write(self)
        self.set(node)

    def load_part(self, index_map: IndexMap) -> Node:
        return current().builder.reindex(self.load(), index_map)

    def store_part(self, index_map: IndexMap, value: Node) -> None:
        self.store(current().builder.update(self.load(), index_map, value))

    def set(self, node: Node) -> None:
        self.node = node
        self.views = {}


class RunTimeOffset(NamedTuple):
    """How far into its base a view starts: `steps * stride` elements, with `0 <= steps < choices`."""

    steps: Node
    choices: int
    stride: int


class LinkedStorage(Storage):
    """A view that no index map describes, such as a row chosen at run time or another dtype's bits."""

    __slots__ = ("_read", "_version", "_write", "at_start", "offsets", "parent")

    def __init__(
        self,
        parent: Tracer,
        read: Callable[[], Node],
        write: Callable[[Node], None],
        at_start: Tracer | None = None,
        offsets: Sequence[RunTimeOffset] = (),
    ) -> None:
        """`read` computes the view's value from `parent`, and `write` stores a new value into `parent`.

        If strides can describe the view, `at_start` is the same view with all its `offsets` at zero.
        """
        super().__init__(read())
        self.parent, self.at_start, self.offsets = parent, at_start, offsets
        self._read, self._write = read, write
        self._version = self.root.node

    @property
    def root(self) -> Storage:
        return self.parent.storage.root

    def load(self) -> Node:
        if self._version is not self.root.load() or self.node not in self.parent.recording.graph:
            self.set(self._read())
            self._version = self.root.node
        return self.node

    def store(self, node: Node) -> None:
        self._write(node)


class Tracer(Traced):
    """An array, or a scalar that is computed from arrays. `kind` is the type that eager code would see."""

    __slots__ = ("_dtype", "kind", "layout", "storage", "writeable")

    def __init__(
        self,
        recording: Recording,
        storage: Storage,
        layout: Layout,
        writeable: bool = True,
        kind: type = np.ndarray,
    ) -> None:
        recording.limits.count_operation()
        self.recording = recording
        self.storage = storage
        self.layout = layout
        self.writeable = writeable
        self.kind = kind
        dtype = storage.node.type.dtype
        self._dtype = _CANONICAL.get(dtype, dtype)
        if recording.sizes:
            require_several(layout.map.shape)

    def read(self, shape: Shape | None = None, order: Order | None = None) -> Node:
        """The present value, broadcast to `shape` and with its axes in `order`."""
        self.recording.require_active()
        index_map = self.layout.map
        if order is not None or (shape is not None and shape != index_map.shape):
            index_map = layouts.aligned(index_map, index_map.shape if shape is None else shape, order)
        storage = self.storage
        base = storage.load()
        if index_map is IndexMap.identity(base.type.shape):
            return base
        node = storage.views.get(index_map)
        if node is None or node not in self.recording.graph:  # a region takes its nodes with it
            node = storage.views[index_map] = storage.load_part(index_map)
        return node

    def write(self, value: Node, order: Order | None = None) -> None:
        """Assign a value of this dtype whose axes are in `order`."""
        self.require_writeable()
        index_map = layouts.aligned(self.layout.map, self.shape, order)
        base = self.storage.load()
        if not base.shape and self.size == 1:
            index_map, value = IndexMap.identity(()), self.recording.builder.reshape(value, ())
        if index_map != IndexMap.identity(base.shape):
            require_numbers(self.dtype)
        self.storage.store_part(index_map, value)

    def require_writeable(self) -> None:
        self.recording.require_active()
        self.recording.limits.count_operation()
        self.recording.shortcuts.reveal_aliasing()
        if self.kind is not np.ndarray:
            raise TypeError(f"'{self.kind.__name__}' object does not support item assignment")
        if not self.writeable:
            raise ValueError("assignment destination is read-only")

    def with_layout(self, layout: Layout, *, writeable: bool = True) -> Tracer:
        """A view of the same memory with another layout. A NumPy scalar has no views, so it is copied."""
        storage = self.storage if self.kind is np.ndarray else Storage(self.storage.node)
        return Tracer(self.recording, storage, layout, writeable and self.writeable)

    def as_scalar(self, kind: type | None = None) -> Tracer:
        """A scalar of type `kind` that holds this 0-d array's present value."""
        return Tracer(self.recording, Storage(self.read()), layouts.dense(()), True, kind or self.dtype.type)

    @property
    def order(self) -> Order | None:
        """The order in which NumPy would walk the axes."""
        return layouts.iteration((self.layout,))[1]

    def known(self, *, pin: bool = True) -> Any:
        """The value, if it does not depend on the contents of array arguments, and otherwise None."""
        value = self.recording.known.value_of(self.read(), pin=pin)
        if value is None or self.kind is np.ndarray:
            return value
        return value.item() if self.kind in PYTHON_NUMBERS else value[()]

    def concrete(self, use: str = "a shape or an option") -> Any:
        value = self.known()
        if value is None:
            self.recording.fail(f"{use} depends on the values in an array")
        return value

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return self.kind

    def _for_caller(self, sizes: Any) -> Any:
        """For a property. The user's code gets scalars where ours gets run-time sizes."""
        is_users = self.recording.sizes and self.recording.user_code.is_cited(sys._getframe(2))
        return self.recording.for_user(sizes) if is_users else sizes

    @property
    def shape(self) -> Shape:
        return self._for_caller(self.layout.map.shape) if self.recording.sizes else self.layout.map.shape

    @shape.setter
    def shape(self, shape: Any) -> None:
        if self.recording.regions.open:
            self.recording.fail("an array's shape is assigned inside a loop or a branch")
        self.layout = self.reshape(shape, copy=False).layout

    @property
    def dtype(self) -> DType:
        """Lowerings see the graph's dtype, which is always in the machine's byte order."""
        return self._dtype if self.recording.is_lowering else self.eager_dtype

    @property
    def eager_dtype(self) -> DType:
        """The dtype with the byte order that eager code would see."""
        is_swapped = self.recording.inputs.swapped and self.storage.root.is_swapped
        return self._dtype.newbyteorder() if is_swapped else self._dtype

    @property
    def ndim(self) -> int:
        return len(self.layout.strides)

    @property
    def size(self) -> int:
        return self._for_caller(math.prod(self.layout.map.shape))  # type: ignore[no-any-return]

    @property
    def itemsize(self) -> int:
        return self.dtype.itemsize

    @property
    def nbytes(self) -> int:
        return self._for_caller(self.size * self.itemsize)  # type: ignore[no-any-return]

    @property
    def strides(self) -> Shape:
        self.recording.shortcuts.reveal_layout()
        # The stride of an axis without a second element is arbitrary, and no guard checks it.
        if min(self.shape, default=2) < 2 or self.storage.root.argument in self.recording.inputs.restrided:
            self.recording.fail("the `strides` of this array are not known while tracing")
        return self._for_caller(tuple(stride * self.itemsize for stride in self.layout.strides))  # type: ignore[no-any-return]

    @property
    def device(self) -> str:
        return "cpu"

    @property
    def flags(self) -> _Flags:
        self.recording.shortcuts.rely_on_layout()
        return _Flags(self)

    def __getattr__(self, name: str) -> Any:
        if name in ATTRIBUTES:
            return call(ATTRIBUTES[name], self)
        if name in METHODS:
            return lambda *args, **kwargs: call(METHODS[name], self, *args, **kwargs)
        if not name.startswith("_") and hasattr(self.kind, name):
            self.recording.fail(f"the array attribute `{name}` cannot be compiled")
        raise AttributeError(f"{self.kind.__name__!r} object has no attribute {name!r}")

    def __getitem__(self, key: Any) -> Any:
        return call(operator.getitem, self, key)

    def __setitem__(self, key: Any, value: Any) -> None:
        call(operator.setitem, self, key, value)

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("len() of unsized object")
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return (self[position] for position in range(len(self)))

    def __contains__(self, item: Any) -> bool:
        return bool(np.any(self == item))

    def __bool__(self) -> bool:
        if self.size != 1:
            raise ValueError(f"The truth value of an array with {self.size} elements is ambiguous")
        return bool(self.concrete("control flow"))

    def __index__(self) -> int:
        if self.shape or self.dtype.kind not in "iu":
            raise TypeError("only integer scalar arrays can be converted to a scalar index")
        return operator.index(self.concrete("a shape, a slice or a loop bound"))

    def __int__(self) -> int:
        return int(self.concrete("a Python int"))

    def __float__(self) -> float:
        return float(self.concrete("a Python float"))

    def __complex__(self) -> complex:
        return complex(self.concrete("a Python complex"))

    def __round__(self, digits: Any = None) -> Any:
        if digits is not None and issubclass(self.kind, np.generic):
            return call(np.round, self, digits)
        return round(self.concrete("`round`"), digits)

    def __hash__(self) -> int:
        if self.kind is np.ndarray:
            raise TypeError("unhashable type: 'numpy.ndarray'")
        return hash(self.concrete("a hash"))

    def __format__(self, specification: str) -> str:
        return format(self.concrete("a string"), specification)

    def __str__(self) -> str:
        return str(self.concrete("a string"))

    def __repr__(self) -> str:
        if self.recording.is_active:
            return repr(self.concrete("a string"))
        return f"<traced {self.dtype}{list(self.shape)}>"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        name = running_numpy_function()
        receiver = f"`{name}`, which" if name else "code that"
        self.recording.fail(f"a traced array was handed to {receiver} needs its values")

    def __copy__(self) -> Any:
        return self.copy("K") if self.kind is np.ndarray else self

    def __deepcopy__(self, memo: Any) -> Any:
        return self.__copy__()

    def __array_namespace__(self, *, api_version: str | None = None) -> Any:
        return call(np.ndarray.__array_namespace__, self, api_version=api_version)


_FLAG_LETTERS = {"C": "c_contiguous", "F": "f_contiguous", "W": "writeable"}


class _Flags:
    __slots__ = ("_known", "_recording")

    def __init__(self, array: Tracer) -> None:
        shape, strides = array.shape, array.layout.strides
        self._recording = array.recording
        is_contiguous = layouts.is_contiguous(shape, strides)
        self._known = SimpleNamespace(
            c_contiguous=is_contiguous,
            contiguous=is_contiguous,
            f_contiguous=layouts.is_contiguous(shape[::-1], strides[::-1]),
            writeable=array.writeable,
        )

    def __getattr__(self, name: str) -> Any:
        if not hasattr(self._known, name):
            self._recording.fail(f"the array flag `{name}` cannot be compiled")
        return getattr(self._known, name)

    def __getitem__(self, name: str) -> Any:
        return getattr(self, _FLAG_LETTERS.get(name, name.lower()))


#: Attributes and methods of an array, each with the function that takes the array first.
ATTRIBUTES: dict[str, Any] = {
    "T": np.transpose,
    "mT": np.matrix_transpose,
    "flat": np.ndarray.flat,
    "real": np.real,
    "imag": np.imag,
}
_LIKE_THE_FUNCTION = """all any argmax argmin argpartition argsort choose cumprod cumsum diagonal dot max mean
    min nonzero prod ravel repeat round searchsorted squeeze std sum swapaxes take trace var"""
_OF_THEIR_OWN = """astype clip compress conj conjugate copy fill flatten item partition put reshape sort
    tolist transpose view"""
METHODS: dict[str, Any] = {
    **{name: getattr(np, name) for name in _LIKE_THE_FUNCTION.split()},
    **{name: getattr(np.ndarray, name) for name in _OF_THEIR_OWN.split()},
}


def _define_in_place(name: str) -> None:
    function = python_operator(f"i{name}")

    def in_place(self: Tracer, other: Any, /) -> Any:
        return call(function, self, other) if self.kind is np.ndarray else NotImplemented

    setattr(Tracer, f"__i{name}__", in_place)


for _name in ARITHMETIC:
    _define_in_place(_name)


def _define_assignable(name: str) -> None:
    def assign(self: Tracer, value: Any) -> None:
        getattr(self, name)[...] = value

    setattr(Tracer, name, property(lambda self: call(ATTRIBUTES[name], self), assign))


for _name in ("real", "imag", "flat"):
    _define_assignable(_name)


def require_several(shape: Shape) -> None:
    """A run-time size of 0 or 1 would broadcast or vanish, so it gets a plan of its own."""
    for extent in shape:
        if extent < 2:
            operator.index(extent)


def require_held(*dtypes: DType) -> None:
    for dtype in dtypes:
        if dtype not in SHORT_NAMES:
            raise Unsupported(f"kernels cannot compute with {dtype}")


def is_number(dtype: DType) -> bool:
    """Whether the graph can compute with it. Version 0.1.0 left complex numbers to the host."""
    return dtype in SHORT_NAMES or (dtype in COMPONENTS and current().may_depart_from_release())


def require_numbers(*dtypes: DType) -> None:
    """As `require_held`, for a lowering that is right for complex numbers too."""
    require_held(*(dtype for dtype in dtypes if not is_number(dtype)))


def raise_if(failed: Any, error: type[Exception], message: str) -> None:
    """Make the compiled call raise if any element of the tracer `failed` is true."""
    current().raise_if(failed.read(), error, message)


def new_array(node: Node, order: Order | None = None) -> Tracer:
    """An array in new memory that holds `node`. Axis `i` of `node` is axis `order[i]` of the array."""
    return Tracer(current(), Storage(node), layouts.dense(node.type.shape, order))


def new_result(node: Node, order: Order | None = None) -> Tracer:
    """As `new_array`, but a scalar where there are no axes, as from a ufunc."""
    result = new_array(node, order)
    if not result.shape:
        result.kind = result.dtype.type
    return result


#: A table of integers this large, such as `triu_indices` gives, is kept in the narrowest type that holds it.
_LARGE_CONSTANT_BYTES = 8 << 20


def constant_array(value: Array) -> Tracer:
    if type(value) is not np.ndarray or not value.dtype.isnative:
        raise Unsupported(f"a {type(value).__name__} of {value.dtype} cannot be compiled")
    if value.dtype.kind != "c":
        require_held(value.dtype)
    order = layouts.copy_order(value.shape, value.strides, "K")
    recording, stored = current(), value.transpose(order) if order else value
    if value.dtype.kind in "iu" and value.nbytes >= _LARGE_CONSTANT_BYTES:
        narrow = np.result_type(np.min_scalar_type(value.min()), np.min_scalar_type(value.max()))
        if narrow.itemsize < value.itemsize and recording.may_depart_from_release():
            return new_array(
                recording.builder.cast(recording.builder.constant(stored.astype(narrow)), value.dtype), order
            )
    return new_array(recording.builder.constant(stored), order)


def as_array(value: Any) -> Tracer:
    """An operand as a tracer. An array stays itself; scalars and nested sequences are converted."""
    if type(value) is Tracer:
        return value
    value = current().for_user(value)
    if type(value) is Scalar:
        return new_result(value.read())
    if isinstance(value, Traced):
        raise Unsupported(UNKNOWN_LENGTH)
    if holds_traced(value):
        return call(np.array, value)  # type: ignore[no-any-return]
    if not isinstance(value, (*PYTHON_NUMBERS, np.generic, np.ndarray, list, tuple, range)):
        raise Unsupported(f"an operand of type {type(value).__name__} cannot be compiled")
    return constant_array(np.asanyarray(value))


def static(value: Any) -> Any:
    """An option, such as a shape or an axis, with every abstract value in it replaced by the real one."""
    return map_nested(lambda item: item.concrete() if isinstance(item, Traced) else item, value)


def with_sizes(value: Any) -> Any:
    """As `static`, for a shape or a bound: an integer that can be a run-time size stays one."""

    def settled(item: Any) -> Any:
        if type(item) is Tracer and item.recording.sizes and item.dtype.kind in "iu":
            known = item.recording.known.sizes_of(item.read())
            return item.concrete() if known is None else known.tolist()
        return size_or_value(item) if type(item) is Scalar else static(item)

    return map_nested(settled, value)


def as_size(value: Any) -> int:
    """As `operator.index`."""
    value = value if type(value) is int else with_sizes(value)
    return value if type(value) is Size else operator.index(value)  # type: ignore[return-value]
