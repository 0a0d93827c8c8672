"""Tensors as arrays and back, over the same memory."""

from typing import Any

import numpy as np
import torch
from torch.utils.dlpack import to_dlpack  # type: ignore[attr-defined]

from workbench.ir.dtypes import NARROW_FLOATS, SHORT_NAMES, Array, DType

DTYPES: dict[torch.dtype, DType] = {getattr(torch, dtype.name): dtype for dtype in SHORT_NAMES}

#: PyTorch and NumPy exchange these only as integers of the same width.
_AS_BITS = {getattr(torch, dtype.name) for dtype in NARROW_FLOATS} - {torch.float16}
_TORCH_DTYPES = {dtype: own for own, dtype in DTYPES.items()}


def to_array(tensor: torch.Tensor) -> Array:
    """An array that is safe to keep. In return, PyTorch never lets the tensor's storage be resized again."""
    return _exchangeable(tensor).numpy(force=True).view(DTYPES[tensor.dtype])


def borrowed(tensor: torch.Tensor) -> Array:
    """A read-only array that leaves the tensor resizable, and so must not be read after a resize."""
    array: Array = np.from_dlpack(_Exported(_exchangeable(tensor)))
    return array.view(DTYPES[tensor.dtype]) if tensor.dtype in _AS_BITS else array


def to_tensor(array: Array) -> torch.Tensor:
    dtype = _TORCH_DTYPES[array.dtype]
    if dtype in _AS_BITS:
        return torch.from_numpy(array.view(np.dtype(f"i{array.itemsize}"))).view(dtype)
    return torch.from_numpy(array)


def _exchangeable(tensor: torch.Tensor) -> torch.Tensor:
    if tensor.is_neg():  # its memory holds the values before the negation
        tensor = tensor.resolve_neg()
    if tensor.dtype in _AS_BITS:
        return tensor.detach().view(torch.int16 if tensor.element_size() == 2 else torch.int8)
    return tensor


class _Exported:
    """A tensor's own `__dlpack__` refuses parameters, and takes four times as long."""

    def __init__(self, tensor: torch.Tensor) -> None:
        self._tensor = tensor

    def __dlpack__(self, **options: Any) -> Any:
        return to_dlpack(self._tensor)
