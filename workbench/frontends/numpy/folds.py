"""`ufunc.reduce` for the ufuncs that the graph has no reduction for."""

import math
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.numpy.powers import NEGATIVE_POWER
from workbench.frontends.numpy.reductions import kept_shape, loop_dtype, reduced_axes, scan, where_mask
from workbench.frontends.numpy.ufuncs import deliver
from workbench.frontends.numpy.views import moveaxis, reshape
from workbench.frontends.tracing.dispatch import LOWERINGS
from workbench.frontends.tracing.operands import operand_node
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import Tracer, as_array, new_array, raise_if
from workbench.ir.dtypes import BOOL, NARROW_FLOATS, DType, compute_dtype, kind_of
from workbench.ir.operations import OPERATIONS

#: The longest axis that is unrolled for a ufunc whose order matters. A longer one takes a loop.
MAX_UNROLLED = 256
# A tree of many more `gcd` calls is very slow for the C compiler to build.
_MAX_HALVED_GCD = 32

_REORDERABLE = (np.bitwise_xor, np.logical_xor, np.gcd, np.hypot, np.logaddexp, np.logaddexp2)


def _halving(ufunc: np.ufunc, items: Any) -> Any:
    """Combines the first half of the leading axis with the second, until one item is left."""
    leftovers = []
    while len(items) > 1:
        half = len(items) // 2
        if len(items) % 2:
            leftovers.append(items[-1, ...])
        items = ufunc(items[:half], items[half : 2 * half])
    return _in_order(ufunc, [items[0, ...], *leftovers])


def _in_order(ufunc: np.ufunc, items: list[Any]) -> Any:
    result = items[0]
    for item in items[1:]:
        result = ufunc(result, item)
    return result


def _serially(ufunc: np.ufunc, array: Any, axis: int) -> Any:
    """Reduce one element at a time, by taking the last result of a scan."""
    name, dtype = "power" if ufunc is np.float_power else ufunc.__name__, array.dtype
    if (name == "nextafter" and dtype in NARROW_FLOATS) or name not in OPERATIONS:
        raise Unsupported(f"`{name}.reduce` of {dtype} compiles over at most {MAX_UNROLLED} elements")
    if name == "power" and kind_of(dtype) != "f":
        name = "integer_power"
        raise_if(moveaxis(array, axis, 0)[1:] < 0, ValueError, NEGATIVE_POWER)
    return moveaxis(scan(name, array, axis, dtype), axis, 0)[-1, ...]


def _of_bools(ufunc: np.ufunc, array: Any, axis: int) -> Any:
    """Reduce bools by a ufunc whose order matters, such as `less`, without a serial loop.

    Each item keeps the running result, flips it, or sets it to a fixed value. So the answer is the parity
    of the last value that was set and the flips after it.
    """
    items = moveaxis(array, axis, -1)
    counter = np.min_scalar_type(-items.shape[-1])
    places: Any = new_array(array.recording.builder.iota(items.shape[-1:], 0, counter))
    after_false = np.where(places == 0, items, ufunc(False, items))
    start = np.where(after_false == ufunc(True, items), places, 0).max(-1, keepdims=True)
    return (after_false & (places >= start)).sum(-1, np.uint8) % 2 == 1


def _running_dtype(ufunc: np.ufunc, loop: DType, array: Tracer, axes: tuple[int, ...]) -> DType:
    """Along the innermost axis, NumPy subtracts and divides float16 in float32."""
    longer = [axis for axis in array.order or range(array.ndim) if array.shape[axis] > 1]
    widens = loop == np.float16 and ufunc in (np.subtract, np.divide) and tuple(longer[-1:]) == axes
    return compute_dtype(loop) if widens else loop


def _fold(
    ufunc: np.ufunc,
    array: Any,
    axis: Any = 0,
    dtype: Any = None,
    out: Any = None,
    keepdims: Any = False,
    initial: Any = None,
    where: Any = True,
) -> Tracer:
    array = as_array(array)
    axes, loop = reduced_axes(array, axis), loop_dtype(ufunc, array, dtype, out)
    if len(axes) > 1 and ufunc not in _REORDERABLE:
        raise ValueError(f"reduction operation '{ufunc.__name__}' is not reorderable")
    count = math.prod(array.shape[one] for one in axes)
    wide = _running_dtype(ufunc, loop, array, axes)
    array = array.astype(loop).astype(wide)
    if where is not True:
        # `hypot` and `gcd` drop a sign even with their identity, which shows if nothing else is selected.
        if ufunc not in _REORDERABLE or (initial is not None and ufunc in (np.hypot, np.gcd)):
            raise Unsupported(f"`{ufunc.__name__}.reduce` cannot be compiled with `where`")
        array = np.where(where_mask(where, array), array, loop.type(ufunc.identity))
    moved = moveaxis(array, axes, range(len(axes)))
    items = reshape(moved, (count, *moved.shape[len(axes) :]))
    initial = ufunc.identity if initial is None else initial
    parts: list[Any] = [] if initial is None else [new_array(operand_node(as_array(initial), loop))]
    parts = [part.astype(wide) for part in parts]
    if not parts and not count:
        raise ValueError(f"zero-size array to reduction operation {ufunc.__name__} which has no identity")
    if ufunc is np.gcd and count > _MAX_HALVED_GCD:
        parts.append(_serially(ufunc, items, 0))
    elif ufunc in _REORDERABLE:
        parts += [_halving(ufunc, items.astype(compute_dtype(loop))).astype(loop)] if count else []
    elif count <= MAX_UNROLLED:
        parts += [items[place, ...] for place in range(count)]
    elif ufunc is np.subtract:
        parts += [items[0, ...], items[1:].sum(0, wide)]
    else:
        if parts:
            first = np.broadcast_to(parts[0], kept_shape(array.shape, axes))
            array = as_array(np.concatenate([first, array], axes[0]))
        parts = [(_of_bools if loop == BOOL else _serially)(ufunc, array, axes[0])]
    result: Any = np.broadcast_to(_in_order(ufunc, parts), items.shape[1:]).astype(loop, order="C")
    if keepdims:
        result = reshape(result, kept_shape(array.shape, axes))
    return deliver(result if result.shape else result[()], out, "unsafe")


for _ufunc in list(LOWERINGS):
    is_binary = isinstance(_ufunc, np.ufunc) and (_ufunc.nin, _ufunc.nout, _ufunc.signature) == (2, 1, None)
    if is_binary and _ufunc is not np.ldexp:  # its two operands have no dtype in common
        LOWERINGS.setdefault(_ufunc.reduce, partial(_fold, _ufunc))
