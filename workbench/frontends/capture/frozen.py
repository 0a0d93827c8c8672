"""Arrays that can never change, so that the compiler may fold them in and pack them once."""

from typing import Any

import numpy as np

from workbench.errors import WorkbenchError
from workbench.ir.dtypes import SHORT_NAMES, Array


class _FrozenBytes(bytes):
    """NumPy refuses to make an array over `bytes` writeable. The subclass marks those that we made."""


def frozen(array: Any) -> Array:
    """A read-only copy of `array` that fused functions treat as a constant.

    A matrix product packs frozen weights once, when it is compiled. Another frozen array in the same
    place compiles again, so freeze only what stays.
    """
    array = np.asarray(array)
    if array.dtype not in SHORT_NAMES:
        raise WorkbenchError(f"An array of {array.dtype} cannot be frozen: kernels do not compute with it.")
    return np.ndarray(array.shape, array.dtype, _FrozenBytes(array.tobytes()))


def is_frozen(array: Any) -> bool:
    """True of what `frozen` returned. A view of that is a new object each time, and stays an input."""
    return isinstance(getattr(array, "base", None), _FrozenBytes) and type(array) is np.ndarray
