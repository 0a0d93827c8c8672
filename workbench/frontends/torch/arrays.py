"""Tensors as arrays and back, over the same memory."""

import numpy as np
import torch

from workbench.ir.dtypes import NARROW_FLOATS, SHORT_NAMES, Array, DType

DTYPES: dict[torch.dtype, DType] = {getattr(torch, dtype.name): dtype for dtype in SHORT_NAMES}

#: PyTorch and NumPy exchange these only as integers of the same width.
_AS_BITS = {getattr(torch, dtype.name) for dtype in NARROW_FLOATS} - {torch.float16}
_TORCH_DTYPES = {dtype: own for own, dtype in DTYPES.items()}


def to_array(tensor: torch.Tensor) -> Array:
    if tensor.dtype in _AS_BITS:
        bits = tensor.detach().view(torch.int16 if tensor.element_size() == 2 else torch.int8)
        return bits.numpy().view(DTYPES[tensor.dtype])
    return tensor.numpy(force=True)  # which copies only a lazily negated tensor


def to_tensor(array: Array) -> torch.Tensor:
    dtype = _TORCH_DTYPES[array.dtype]
    if dtype in _AS_BITS:
        return torch.from_numpy(array.view(np.dtype(f"i{array.itemsize}"))).view(dtype)
    return torch.from_numpy(array)
