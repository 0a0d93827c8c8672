"""Making, moving and casting tensors, in ways that work alike for a tracer and a real array."""

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np

from workbench.frontends.nested import leaves_of
from workbench.frontends.tracing import Trace, Traced, Tracer
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.tracer import as_array, new_array, raise_if
from workbench.ir.dtypes import NARROW_FLOATS, SHORT_NAMES, Array, Shape, TensorType, compute_dtype
from workbench.ir.index_map import IndexMap
from workbench.ir.interpreter import evaluate_primitive
from workbench.ir.polynomial import Size
from workbench.ir.primitives import Constant, Elementwise, Reindex
from workbench.ir.sizes import divide_up, is_fixed

#: A tracer, or a real array or NumPy scalar.
Tensor: TypeAlias = Any

#: A constant that is broadcast to more elements than this is left to the kernels, and not written out.
_LARGEST_FOLDED = 1 << 12


def is_tensor(value: Any) -> bool:
    return isinstance(value, np.ndarray | np.generic)  # a tracer passes this test too


def as_tensor(value: Any) -> Tensor:
    """A tracer as it is, and anything else as an array."""
    return value if isinstance(value, Traced) else np.asarray(value)


def frozen(array: Array) -> Array:
    """A read-only copy, which `lifted` can put into any number of graphs without copying it again."""
    return Constant.of(array).array


def lifted(value: Tensor) -> Tensor:
    """`value` as a tracer, if this thread is tracing. A broadcast array is stored at its original size."""
    trace = Trace.current()
    if trace is None or value is None:
        return value
    if isinstance(value, Traced | Size):
        return as_array(value)
    array = np.asarray(value)
    if array.dtype not in SHORT_NAMES:
        trace.fail(f"kernels cannot compute with {array.dtype}")
    distinct = array[(*(slice(None if step else 1) for step in array.strides), ...)]
    order = layouts.copy_order(distinct.shape, distinct.strides, "K")
    constant = _constant(distinct.transpose(order) if order else distinct)
    tracer: Tensor = new_array(trace.builder.add(constant), order)
    return tracer if tracer.shape == array.shape else np.broadcast_to(tracer, array.shape)


def _constant(array: Array) -> Constant:
    """The graph's constant for `array`. It shares the bytes of an array that `frozen` made."""
    owner: Any = array
    while isinstance(owner, np.ndarray):
        owner = owner.base
    if isinstance(owner, bytes) and len(owner) == array.nbytes and array.flags.c_contiguous:
        return Constant(TensorType(array.shape, array.dtype), owner)
    return Constant.of(array)


def number_in(value: Tensor) -> Any:
    """The Python number in a tensor of one element that is known while tracing, or else None."""
    known = None if value.size != 1 else value.known(pin=False) if isinstance(value, Tracer) else value
    return None if known is None else np.asarray(known).item()


def positions(shape: Shape, axis: int) -> Tensor:
    """Each element's coordinate along `axis`, in a shape that broadcasts to `shape`."""
    axis %= len(shape)
    thin = tuple(extent if other == axis else 1 for other, extent in enumerate(shape))
    trace = Trace.current()
    return new_array(trace.builder.iota(thin, axis)) if trace else np.arange(shape[axis]).reshape(thin)


def filled(shape: Sequence[int], value: Any, dtype: Any) -> Tensor:
    return expanded(np.asarray(value).astype(dtype), shape)


def int_of(number: Any) -> int:
    """As `int`, but a run-time size stays one."""
    return number if type(number) is Size else int(number)  # type: ignore[return-value]


def counted(length: int) -> Tensor:
    """0, 1, ..., length - 1."""
    return np.arange(length) if is_fixed(length) else positions((length,), 0)


def from_sizes(sizes: Any) -> Tensor:
    """A size, or a tuple of them, in int64."""
    return np.array(sizes, np.int64) if is_fixed(*leaves_of(sizes)) else as_array(sizes)


def range_length(start: float, stop: float, step: float) -> int:
    """The length of `arange(start, stop, step)`. Exact for integers, however large."""
    if not step:
        raise ValueError("the step is zero")
    if all(isinstance(bound, int | Size) for bound in (start, stop, step)):
        return max(divide_up(int_of(stop - start) * (1 if step > 0 else -1), abs(int_of(step))), 0)
    return max(math.ceil((stop - start) / step), 0)


def expanded(x: Tensor, shape: Sequence[int]) -> Tensor:
    """`x` broadcast to `shape`, without making a large constant out of a small one."""
    grows = not is_fixed(*shape) or math.prod(shape) > max(x.size, _LARGEST_FOLDED)
    return np.broadcast_to(lifted(x) if grows else x, tuple(shape))


def reindexed(x: Tensor, index_map: IndexMap, fill: Any = 0) -> Tensor:
    """The view `x[index_map]`, with `fill` wherever that is outside `x`."""
    outside = Constant.of(np.asarray(fill).astype(x.dtype))
    if isinstance(x, Tracer):
        return new_array(x.recording.builder.reindex(x.read(), index_map, outside))
    if not x.size:
        return np.full(index_map.shape, outside.array)
    return evaluate_primitive(Reindex(index_map, outside), [x])


def padded(x: Tensor, before: Sequence[int], after: Sequence[int], fill: Any = 0) -> Tensor:
    """Negative amounts crop."""
    shape = tuple(map(sum, zip(before, x.shape, after, strict=True)))
    return reindexed(x, IndexMap.window(shape, [-amount for amount in before]), fill)


def erf(x: Tensor) -> Tensor:
    if isinstance(x, Tracer):
        return new_array(x.recording.builder.apply("erf", x.read(None, x.order)), x.order)
    return evaluate_primitive(Elementwise("erf"), [np.asarray(x)])


def require_none(failed: Tensor, error: type[Exception], message: str) -> None:
    """Make the call raise if any element of `failed` is true."""
    known = failed.known(pin=False) if isinstance(failed, Tracer) else failed
    if known is None:
        raise_if(failed, error, message)
    elif np.any(known):
        raise error(message)


def assigned(x: Tensor, key: Any, value: Tensor) -> Tensor:
    """A copy of `x`, after `x[key] = value`."""
    result = x.copy()
    result[key] = value
    return result


def element_key(indices: Tensor, axis: int) -> tuple[Tensor, ...]:
    """The subscript for a gather by element: for axis 1, `x[key][i, j]` is `x[i, indices[i, j]]`."""
    axis = axis_in(indices, axis)
    return tuple(
        indices if other == axis else positions(indices.shape, other) for other in range(indices.ndim)
    )


def delivered(x: Tensor, order: Sequence[int] | None = None) -> Tensor:
    """`x` in memory of its own, with the axes in `order` from the slowest to the fastest."""
    order = tuple(range(x.ndim) if order is None else order)
    walked = np.transpose(lifted(x), order)
    fresh = new_array(walked.read()) if isinstance(walked, Tracer) else np.array(walked, order="C")
    return fresh if sorted(order) == list(order) else np.transpose(fresh, np.argsort(order).tolist())


def cast(x: Tensor, dtype: Any) -> Tensor:
    return x if x.dtype == dtype else x.astype(dtype)


def saturated(x: Tensor, dtype: Any) -> Tensor:
    """A cast to FP8 that takes whatever is out of range to the largest finite value."""
    largest = float(ml_dtypes.finfo(dtype).max)  # type: ignore[no-untyped-call]
    return cast(np.clip(x if x.dtype == np.float64 else cast(x, np.float32), -largest, largest), dtype)


def widened(x: Tensor) -> Tensor:
    """A narrow float in float32. Anything else stays as it is."""
    is_narrow = isinstance(x, np.ndarray | np.generic | Traced) and x.dtype in NARROW_FLOATS  # type: ignore[union-attr]
    return x.astype(compute_dtype(x.dtype)) if is_narrow else x


def floating(x: Tensor) -> Tensor:
    """`widened`, with integers of up to 16 bits in float32, and wider ones in float64."""
    return cast(x, np.promote_types(compute_dtype(x.dtype), np.float32))


def rounds_once(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """Compute narrow floats in float32, and give the result the dtype of the first argument."""

    @functools.wraps(function)
    def wrapper(first: Tensor, /, *args: Any, **kwargs: Any) -> Tensor:
        return cast(function(widened(first), *map(widened, args), **kwargs), first.dtype)

    return wrapper


def axis_in(x: Tensor, axis: int) -> int:
    return int(np.lib.array_utils.normalize_axis_index(axis, x.ndim))


def axis_key(x: Tensor, axis: int, key: Any) -> tuple[Any, ...]:
    """The subscript that applies `key` to one axis of `x`, and leaves the others whole."""
    return (*[slice(None)] * axis_in(x, axis), key, ...)


def along(x: Tensor, axis: int, key: Any) -> Tensor:
    return x[axis_key(x, axis, key)]


def split(x: Tensor, sizes: Sequence[int], axis: int) -> tuple[Tensor, ...]:
    """Consecutive pieces. One that reaches past the end is cut short."""
    bounds = itertools.pairwise(itertools.accumulate(sizes, initial=0))
    return tuple(along(x, axis, slice(start, stop)) for start, stop in bounds)
