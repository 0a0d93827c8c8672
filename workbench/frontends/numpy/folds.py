"""`ufunc.reduce` for the ufuncs that the graph has no reduction for."""

import math
from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.numpy.dispatch import LOWERINGS
from workbench.frontends.numpy.recording import Unsupported
from workbench.frontends.numpy.reductions import kept_shape, loop_dtype, reduced_axes, where_mask
from workbench.frontends.numpy.tracer import Tracer, as_array, new_array
from workbench.frontends.numpy.ufuncs import deliver, operand_node
from workbench.frontends.numpy.views import moveaxis, reshape
from workbench.ir.dtypes import compute_dtype

#: The longest axis that is unrolled for a ufunc whose order matters.
MAX_UNROLLED = 256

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
    array = array.astype(loop)
    if where is not True:
        # `hypot` and `gcd` drop a sign even with their identity, which shows if nothing else is selected.
        if ufunc not in _REORDERABLE or (initial is not None and ufunc in (np.hypot, np.gcd)):
            raise Unsupported(f"`{ufunc.__name__}.reduce` cannot be compiled with `where`")
        array = np.where(where_mask(where, array), array, loop.type(ufunc.identity))
    moved = moveaxis(array, axes, range(len(axes)))
    items = reshape(moved, (count, *moved.shape[len(axes) :]))
    initial = ufunc.identity if initial is None else initial
    parts: list[Any] = [] if initial is None else [new_array(operand_node(as_array(initial), loop))]
    if not parts and not count:
        raise ValueError(f"zero-size array to reduction operation {ufunc.__name__} which has no identity")
    if ufunc in _REORDERABLE:
        parts += [_halving(ufunc, items.astype(compute_dtype(loop))).astype(loop)] if count else []
    elif count <= MAX_UNROLLED:
        parts += [items[place, ...] for place in range(count)]
    elif ufunc is np.subtract:
        parts += [items[0, ...], items[1:].sum(0, loop)]
    else:
        raise Unsupported(f"`{ufunc.__name__}.reduce` compiles over at most {MAX_UNROLLED} elements")
    result: Any = np.broadcast_to(_in_order(ufunc, parts), items.shape[1:]).copy()
    if keepdims:
        result = reshape(result, kept_shape(array.shape, axes))
    return deliver(result if result.shape else result[()], out, "unsafe")


for _ufunc in list(LOWERINGS):
    if isinstance(_ufunc, np.ufunc) and (_ufunc.nin, _ufunc.nout, _ufunc.signature) == (2, 1, None):
        LOWERINGS.setdefault(_ufunc.reduce, partial(_fold, _ufunc))
