"""Functions that give views, and the copies that stand in where NumPy cannot give one."""

import math
import operator
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple
from numpy.lib.stride_tricks import as_strided, sliding_window_view

from workbench.frontends.numpy.own_writes import ELEMENT_BY_ELEMENT, may_overlap
from workbench.frontends.numpy.ufuncs import converted
from workbench.frontends.tracing import layout as layouts
from workbench.frontends.tracing.dispatch import lowers
from workbench.frontends.tracing.layout import Layout
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import (
    LinkedStorage,
    Tracer,
    as_array,
    as_size,
    new_array,
    require_held,
    static,
    with_sizes,
)
from workbench.frontends.tracing.user_code import running_numpy_function
from workbench.ir.dtypes import BOOL, DType, Shape
from workbench.ir.index_map import IndexMap, coordinates, flatten
from workbench.ir.sizes import broadcast_shapes, is_fixed


def shape_of(shape: Any) -> Shape:
    """A shape argument, or any other that is an integer or a sequence of them."""
    shape = with_sizes(shape)
    return tuple(map(as_size, shape)) if np.ndim(shape) else (as_size(shape),)


def axis_of(axis: Any, rank: int) -> int:
    return int(normalize_axis_index(operator.index(axis), rank))


def axes_of(axes: Any, rank: int) -> tuple[int, ...]:
    return tuple(range(rank)) if axes is None else tuple(normalize_axis_tuple(shape_of(axes), rank))


def check_device(device: Any) -> None:
    if device not in (None, "cpu"):
        raise ValueError(f'Device not understood. Only "cpu" is allowed, but received: {device}')


def phantom(array: Tracer) -> Any:
    """A real array of the same shape and dtype in one element of memory, for NumPy to check arguments on."""
    return np.broadcast_to(np.ones((), array.dtype), array.shape)


def _rearranged(function: Callable[[Any], Any], array: Tracer) -> Shape:
    """The shape that `function` gives, which only moves axes and adds or drops those of length 1."""
    marks = {axis + 2: extent for axis, extent in enumerate(array.shape)}
    marked = np.broadcast_to(0, [1 if extent == 1 else mark for mark, extent in marks.items()])
    return tuple(marks.get(mark, 1) for mark in function(marked).shape)


def _completed(shape: Shape, array: Tracer) -> Shape:
    """A shape for `reshape`, with its -1 worked out."""
    if is_fixed(*shape, array.size):
        return phantom(array).reshape(shape).shape  # type: ignore[no-any-return]
    given = [extent for extent in shape if extent >= 0]
    if len(given) == len(shape) - 1 and 0 not in given:
        shape = tuple(extent if extent >= 0 else array.size // math.prod(given) for extent in shape)
    if any(extent < 0 for extent in shape) or math.prod(shape) != array.size:
        raise ValueError(f"cannot reshape an array of shape {array.shape} into {shape}")
    return shape


def slice_along(array: Tracer, axis: int, start: Any, stop: Any = None, step: Any = None) -> Tracer:
    return array[(*[slice(None)] * axis, slice(start, stop, step))]  # type: ignore[no-any-return]


def _like(source: Tracer, result: Tracer) -> Tracer:
    """The methods of a scalar give a scalar where there are no axes."""
    return result if result.shape or source.kind is np.ndarray else result.as_scalar()


def in_byte_order_of(source: Tracer, new: Tracer) -> Tracer:
    """For a new array to which NumPy gives the very dtype of `source`."""
    new.storage.is_swapped = source.storage.root.is_swapped
    return new


@lowers(np.copy)
def copy(a: Any, order: str | None = "K", subok: bool = False) -> Tracer:
    a = as_array(a)
    return in_byte_order_of(a, converted(a, a.dtype, layouts.copy_order(a.shape, a.layout.strides, order)))


@lowers(np.ndarray.copy)
def _copy_method(a: Tracer, order: str | None = "C") -> Tracer:
    return _like(a, copy(a, layouts.order_letter(order, "C")))


@lowers(np.ndarray.astype)
def astype(
    a: Tracer, dtype: Any, order: str = "K", casting: Any = "unsafe", subok: bool = True, copy: bool = True
) -> Tracer:
    dtype = np.dtype(dtype)
    if not np.can_cast(a.eager_dtype, dtype, casting):
        raise TypeError(
            f"Cannot cast array data from {a.eager_dtype!r} to {dtype!r} according to the rule {casting!r}"
        )
    laid_out = {"C": a.flags.c_contiguous, "F": a.flags.f_contiguous, "K": True} if not copy else {}
    if dtype == a.eager_dtype and not copy and laid_out.get(order.upper(), laid_out["C"] or laid_out["F"]):
        return a
    axes = layouts.copy_order(a.shape, a.layout.strides, order)
    if dtype == a.eager_dtype:
        return _like(a, in_byte_order_of(a, converted(a, a.dtype, axes)))
    return _like(a, converted(a, dtype, axes))


@lowers(np.astype)
def _astype_function(x: Any, dtype: Any, /, *, copy: bool = True, device: Any = None) -> Tracer:
    check_device(device)
    return astype(as_array(x), dtype, copy=copy)


@lowers(np.ndarray.view)
def _view(a: Tracer, dtype: Any = None) -> Tracer:
    if type(dtype) is type and dtype is not np.ndarray and issubclass(dtype, np.ndarray):
        maker = running_numpy_function() or "view"
        raise Unsupported(f"`{maker}` makes a `{dtype.__name__}`, which has its own rules")
    # The class may arrive as its stand-in, which is equal to it.
    is_plain_view = dtype is None or (isinstance(dtype, type) and dtype == np.ndarray)
    if not is_plain_view and a.dtype in a.recording.inputs.swapped:
        a.recording.fail(
            f"it reinterprets bits, and an array of {a.dtype} is not in the machine's byte order"
        )
    if is_plain_view or np.dtype(dtype) == a.dtype:
        return _like(a, a.with_layout(a.layout))
    dtype, source, order, builder = np.dtype(dtype), a.with_layout(a.layout), a.order, a.recording.builder
    require_held(a.dtype, dtype)
    if dtype.itemsize != a.itemsize and BOOL not in (dtype, a.dtype):
        return _resized_view(source, dtype)
    if dtype.itemsize != a.itemsize or dtype == BOOL or (a.dtype == BOOL and dtype.kind not in "iu"):
        raise Unsupported(f"a view of {a.dtype} as {dtype} cannot be compiled")

    def write(node: Any) -> None:
        if source.dtype == BOOL:
            raise Unsupported("a write into bools through another dtype cannot be compiled")
        source.write(builder.cast(node, source.dtype, reinterpret=True), order)

    storage = LinkedStorage(
        source, lambda: builder.cast(source.read(None, order), dtype, reinterpret=source.dtype != BOOL), write
    )
    layout = Layout(layouts.dense(storage.node.shape, order).map, a.layout.strides)
    return _like(a, Tracer(a.recording, storage, layout, a.writeable))


def _resized_view(source: Tracer, dtype: DType) -> Tracer:
    """A view whose last axis holds the same bytes as items of another size."""
    if not source.shape or not source.size or sys.byteorder != "little":
        raise Unsupported(f"this view of {source.dtype} as {dtype} cannot be compiled")
    source.recording.shortcuts.reveal_layout()
    (*outer, extent), (*strides, step) = source.shape, source.layout.strides
    if (extent > 1 and step != 1) or extent * source.itemsize % dtype.itemsize:
        raise ValueError("To change to a dtype of a different size, the last axis must be contiguous and fit")
    if any(
        n > 1 and stride * source.itemsize % dtype.itemsize for n, stride in zip(outer, strides, strict=True)
    ):
        raise Unsupported(f"a view as {dtype} whose strides are not whole elements cannot be compiled")
    storage = LinkedStorage(
        source,
        lambda: _repacked(source, dtype).read(),
        lambda node: source.write(_repacked(new_array(node), source.dtype).read()),
    )
    scaled = (*(stride * source.itemsize // dtype.itemsize for stride in strides), 1)
    layout = Layout(IndexMap.identity(storage.node.shape), scaled)
    return Tracer(source.recording, storage, layout, source.writeable)


def _repacked(array: Tracer, dtype: DType) -> Tracer:
    """Cuts items into narrower ones, or joins them into wider ones, with the low bits first."""
    bits, unsigned, outer = _view(array, f"u{array.itemsize}"), f"u{dtype.itemsize}", array.shape[:-1]
    narrow, wide = sorted((array.itemsize, dtype.itemsize))
    shifts = as_array(np.arange(0, 8 * wide, 8 * narrow, dtype=f"u{wide}"))
    if dtype.itemsize == narrow:
        packed = reshape((bits[..., None] >> shifts).astype(unsigned), (*outer, -1))
    else:
        parts = reshape(bits, (*outer, -1, shifts.size)).astype(unsigned) << shifts
        packed = np.bitwise_or.reduce(parts, -1)
    return _view(packed, dtype)


@lowers(np.transpose)
def transpose(a: Any, axes: Any = None) -> Tracer:
    a = as_array(a)
    order = tuple(reversed(range(a.ndim))) if axes is None else axes_of(axes, a.ndim)
    if len(order) != a.ndim:
        raise ValueError("axes don't match array")
    return _like(a, a.with_layout(layouts.transposed(a.layout, order)))


@lowers(np.ndarray.transpose)
def _transpose_method(a: Tracer, *axes: Any) -> Tracer:
    return transpose(a, axes[0] if len(axes) == 1 else axes or None)


@lowers(np.swapaxes)
def swapaxes(a: Any, axis1: Any, axis2: Any) -> Tracer:
    a = as_array(a)
    first, second = axis_of(axis1, a.ndim), axis_of(axis2, a.ndim)
    return transpose(a, [{first: second, second: first}.get(axis, axis) for axis in range(a.ndim)])


@lowers(np.matrix_transpose, np.linalg.matrix_transpose)
def _matrix_transpose(x: Any, /) -> Tracer:
    return swapaxes(x, -1, -2)


@lowers(np.moveaxis)
def moveaxis(a: Any, source: Any, destination: Any) -> Tracer:
    a = as_array(a)
    moved = dict(zip(axes_of(destination, a.ndim), axes_of(source, a.ndim), strict=True))
    rest = (axis for axis in range(a.ndim) if axis not in moved.values())
    return transpose(a, [moved[place] if place in moved else next(rest) for place in range(a.ndim)])


@lowers(np.rollaxis)
def _rollaxis(a: Any, axis: Any, start: Any = 0) -> Tracer:
    a, start = as_array(a), operator.index(start)
    axis, start = axis_of(axis, a.ndim), start if start == a.ndim else axis_of(start, a.ndim)
    return moveaxis(a, axis, start - (axis < start))


@lowers(np.reshape)
def reshape(a: Any, /, shape: Any, order: str | None = "C", *, copy: bool | None = None) -> Tracer:
    a, order = as_array(a), layouts.order_letter(order, "C")
    shape = shape_of(shape)
    if any(extent < 0 for extent in shape) or math.prod(shape) != a.size:
        shape = _completed(shape, a)
    a.recording.shortcuts.rely_on_layout()
    if order == "A" or copy is False:
        a.recording.shortcuts.reveal_aliasing()
    if order == "F" or (order == "A" and a.flags.f_contiguous and not a.flags.c_contiguous):
        return transpose(reshape(transpose(a), shape[::-1], copy=copy))
    if order not in ("C", "A"):
        raise ValueError(f"order {order!r} is not permitted for reshaping")
    layout = None if copy else layouts.reshaped(a.layout, shape)
    if layout is not None:
        return _like(a, a.with_layout(layout))
    if copy is False:
        raise ValueError("Unable to avoid creating a copy while reshaping.")
    return reshape(converted(a, a.dtype, None), shape)


@lowers(np.ndarray.reshape)
def _reshape_method(a: Tracer, *shape: Any, order: str = "C", copy: bool | None = None) -> Tracer:
    return reshape(a, shape[0] if len(shape) == 1 else shape, order, copy=copy)


@lowers(np.ravel)
def ravel(a: Any, order: str | None = "C") -> Tracer:
    a, order = as_array(a), layouts.order_letter(order, "C")
    if order == "K" and layouts.overlaps_itself(a.shape, a.layout.strides):
        raise Unsupported("ravel(order='K') of a broadcast array cannot be compiled")
    if order in ("K", "A"):
        a.recording.shortcuts.reveal_layout()
    axes = layouts.copy_order(a.shape, a.layout.strides, order)
    a = transpose(a, axes) if axes else a
    return reshape(a, (a.size,), copy=None if a.flags.c_contiguous else True)


@lowers(np.ndarray.flatten)
def _flatten(a: Tracer, order: str = "C") -> Tracer:
    return copy(ravel(a, order))


def flat_view(array: Tracer) -> Tracer:
    """The elements in row-major order, whatever their strides. Its own stride means nothing."""
    index_map = array.layout.map.then(IndexMap.reshape(array.shape, (array.size,)))
    return array.with_layout(Layout(index_map, (1,)))


@lowers(np.ndarray.flat)
class _Flat:
    def __init__(self, array: Tracer) -> None:
        self._vector = flat_view(array)

    def __len__(self) -> int:
        return len(self._vector)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._vector)

    def __getitem__(self, key: Any) -> Any:
        return self._vector[key].copy()

    def __setitem__(self, key: Any, value: Any) -> None:
        if np.size(value) != 1 and np.shape(value) != self._vector[key].shape:  # NumPy would repeat it
            self._vector.recording.fail("`flat` compiles for one value, or one per element")
        if np.size(value) != 1 and type(value) is Tracer and may_overlap(self._vector, value):
            self._vector.recording.fail(ELEMENT_BY_ELEMENT)
        self._vector[key] = value

    def __eq__(self, other: object) -> Any:
        return self._vector == other

    def __ne__(self, other: object) -> Any:
        return self._vector != other

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self._vector.__array__()


@lowers(np.squeeze)
def squeeze(a: Any, axis: Any = None) -> Tracer:
    a = as_array(a)
    return reshape(a, _rearranged(lambda x: x.squeeze(static(axis)), a))


@lowers(np.expand_dims)
def expand_dims(a: Any, axis: Any) -> Tracer:
    a = as_array(a)
    return reshape(a, _rearranged(lambda x: np.expand_dims(x, static(axis)), a))


def _at_least(function: Any) -> None:
    @lowers(function)
    def lowering(*arrays: Any) -> Any:
        shaped = [(a, _rearranged(function, a)) for a in map(as_array, arrays)]
        results = tuple(a if a.shape == shape else reshape(a, shape) for a, shape in shaped)
        return results[0] if len(results) == 1 else results


for _function in (np.atleast_1d, np.atleast_2d, np.atleast_3d):
    _at_least(_function)


@lowers(np.broadcast_to)
def broadcast_to(array: Any, shape: Any, subok: bool = False) -> Tracer:
    array, shape = as_array(array), shape_of(shape)
    if is_fixed(*array.shape, *shape):
        np.broadcast_to(phantom(array), shape)  # for its errors
    elif any(extent < 0 for extent in shape) or broadcast_shapes(array.shape, shape) != shape:
        raise ValueError(f"cannot broadcast an array of shape {array.shape} to {shape}")
    layout = layouts.viewed(array.layout, IndexMap.broadcast(array.shape, shape))
    return array.with_layout(layout, writeable=False)  # type: ignore[no-any-return]


@lowers(np.broadcast_arrays)
def broadcast_arrays(*args: Any, subok: bool = False) -> tuple[Tracer, ...]:
    arrays = [as_array(array) for array in args]
    shape = broadcast_shapes(*(array.shape for array in arrays))
    return tuple(array if array.shape == shape else broadcast_to(array, shape) for array in arrays)


@lowers(np.flip)
def flip(m: Any, axis: Any = None) -> Any:
    m = as_array(m)
    axes = axes_of(axis, m.ndim)
    return m[tuple(slice(None, None, -1 if axis in axes else 1) for axis in range(m.ndim))]


lowers(np.flipud)(lambda m: flip(m, 0))
lowers(np.fliplr)(lambda m: flip(m, 1))


@lowers(np.rot90)
def _rot90(m: Any, k: Any = 1, axes: Any = (0, 1)) -> Any:
    first, second = axes_of(axes, as_array(m).ndim)
    turns = operator.index(k) % 4
    flipped = flip(m, [(), (second,), (first, second), (first,)][turns])
    return swapaxes(flipped, first, second) if turns % 2 else flipped


@lowers(np.diagonal)
def diagonal(a: Any, offset: Any = 0, axis1: Any = 0, axis2: Any = 1) -> Tracer:
    a, offset = as_array(a), operator.index(offset)
    np.broadcast_to(0, (1,) * a.ndim).diagonal(offset, static(axis1), static(axis2))  # for its errors
    a = moveaxis(a, (axis1, axis2), (-2, -1))
    shape = (*a.shape[:-2], max(min(a.shape[-2] + min(offset, 0), a.shape[-1] - max(offset, 0)), 0))
    *outer, step = coordinates(shape)
    point = (*outer, step + max(-offset, 0), step + max(offset, 0))
    return a.with_layout(layouts.viewed(a.layout, IndexMap(shape, point)), writeable=False)  # type: ignore[no-any-return]


lowers(np.linalg.diagonal)(lambda x, /, *, offset=0: diagonal(x, offset, -2, -1))


@lowers(sliding_window_view)
def _sliding_window_view(x: Any, window_shape: Any, axis: Any = None) -> Tracer:
    x, window = as_array(x), shape_of(window_shape)
    axes = range(x.ndim) if axis is None else [axis_of(one, x.ndim) for one in shape_of(axis)]
    starts = list(x.shape)
    for slid, length in zip(axes, window, strict=True):
        if not 0 <= length <= starts[slid]:
            raise ValueError("window shape cannot be negative or larger than input array shape")
        starts[slid] -= length - 1
    shape = (*starts, *window)
    point = list(coordinates(shape)[: x.ndim])
    for slid, step in zip(axes, coordinates(shape)[x.ndim :], strict=True):
        point[slid] += step
    return x.with_layout(layouts.viewed(x.layout, IndexMap(shape, tuple(point))), writeable=False)  # type: ignore[no-any-return]


@lowers(as_strided)
def _as_strided(
    x: Any, shape: Any = None, strides: Any = None, subok: bool = False, writeable: bool = True
) -> Tracer:
    """For a view that is only read, of an array whose elements are evenly spaced."""
    x = as_array(x)
    own = x.strides
    shape, strides = (
        x.shape if shape is None else shape_of(shape),
        own if strides is None else shape_of(strides),
    )
    line = layouts.reshaped(layouts.transposed(x.layout, x.order or tuple(range(x.ndim))), (x.size,))
    spacing = line.strides[0] * x.itemsize if line and own else 0
    if not line or not spacing or min(shape, default=0) < 1 or any(stride % spacing for stride in strides):
        raise Unsupported("`as_strided` compiles for steps between the elements of an evenly spaced array")
    steps = tuple(stride // spacing for stride in strides)
    reaches = [step * (extent - 1) for step, extent in zip(steps, shape, strict=True)]
    if min(reaches) < 0 or sum(reaches) >= x.size:
        raise Unsupported("`as_strided` reaches outside the array that it is given")
    view = x.with_layout(layouts.viewed(line, IndexMap(shape, (flatten(coordinates(shape), steps),))))

    def write(node: Any) -> None:
        x.recording.fail("a write through `as_strided` cannot be compiled")

    layout = Layout(IndexMap.identity(shape), view.layout.strides)
    return Tracer(x.recording, LinkedStorage(view, view.read, write, view), layout, x.writeable and writeable)


@lowers(np.array_split)
def array_split(ary: Any, indices_or_sections: Any, axis: Any = 0) -> list[Tracer]:
    ary, cuts = as_array(ary), with_sizes(indices_or_sections)
    axis = axis_of(axis, ary.ndim)
    if np.ndim(cuts) == 0:
        if cuts <= 0:
            raise ValueError("number sections must be larger than 0.")
        each, extra = divmod(ary.shape[axis], int(cuts))
        cuts = [part * each + min(part, extra) for part in range(1, int(cuts))]
    return [slice_along(ary, axis, *bounds) for bounds in zip([0, *cuts], [*cuts, None], strict=True)]


@lowers(np.split)
def split(ary: Any, indices_or_sections: Any, axis: Any = 0) -> list[Tracer]:
    cuts = with_sizes(indices_or_sections)
    if np.ndim(cuts) == 0 and as_array(ary).shape[axis] % cuts:
        raise ValueError("array split does not result in an equal division")
    return array_split(ary, cuts, axis)


@lowers(np.hsplit)
def _hsplit(ary: Any, indices_or_sections: Any) -> list[Tracer]:
    return split(ary, indices_or_sections, min(as_array(ary).ndim - 1, 1))


@lowers(np.vsplit)
def _vsplit(ary: Any, indices_or_sections: Any) -> list[Tracer]:
    if as_array(ary).ndim < 2:
        raise ValueError("vsplit only works on arrays of 2 or more dimensions")
    return split(ary, indices_or_sections, 0)


lowers(np.dsplit)(lambda ary, indices_or_sections: split(ary, indices_or_sections, 2))


@lowers(np.unstack)
def _unstack(x: Any, /, *, axis: Any = 0) -> Sequence[Tracer]:
    return tuple(moveaxis(x, axis, 0))


def _sizes_along(array: Tracer, axis: Any) -> list[int]:
    np.size(np.broadcast_to(0, (1,) * array.ndim), static(axis))  # for its errors
    return [array.shape[each] for each in axes_of(axis, array.ndim)]


lowers(np.shape)(lambda a: as_array(a).shape)
lowers(np.ndim)(lambda a: as_array(a).ndim)
lowers(np.size)(lambda a, axis=None: math.prod(_sizes_along(as_array(a), axis)))
lowers(np.iscomplexobj)(lambda x: as_array(x).dtype.kind == "c")
lowers(np.isrealobj)(lambda x: as_array(x).dtype.kind != "c")
