"""What an exported function asks of its arguments. With no tracer to fall back on, each failure is
an error.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from workbench.frontends.tracing.scalar_arithmetic import fingerprint
from workbench.ir.dtypes import DType


class ArrayArgument(NamedTuple):
    label: str
    dtype: DType
    shape: tuple[int | str, ...]  # a run-time size is its text
    order: tuple[int, ...]  # its axes in memory, from the outermost
    is_written: bool

    def __str__(self) -> str:
        return f"{self.label}: {self.dtype}[{', '.join(map(str, self.shape))}]"

    def admit(self, array: Any) -> Any:
        """The array, or a copy if it is laid out otherwise than the example was."""
        if type(array) not in (np.ndarray, np.memmap):
            raise TypeError(f"`{self.label}` must be a NumPy array, not {type(array).__name__}.")
        if array.dtype != self.dtype:
            raise TypeError(f"`{self.label}` must hold {self.dtype}, not {array.dtype}.")
        if array.shape != self.shape:
            self._check_shape(array.shape)
        ordered = array.transpose(self.order)
        if ordered.flags.c_contiguous and ordered.flags.aligned:
            return array
        if self.is_written:
            raise ValueError(f"`{self.label}` is written, so it must be contiguous in the example's order.")
        return ordered.copy().transpose(np.argsort(self.order))

    def _check_shape(self, shape: tuple[int, ...]) -> None:
        pairs = zip(self.shape, shape, strict=False)
        if len(shape) != len(self.shape) or any(type(own) is int and own != n for own, n in pairs):
            is_fixed = all(type(own) is int for own in self.shape)
            advice = " For other sizes, export it with `dynamic=True`." if is_fixed else ""
            raise ValueError(f"`{self.label}` has the shape {shape}, but was exported as `{self}`.{advice}")


def _type(label: str, expected: type, value: Any) -> None:
    if type(value) is expected:
        return
    if label == "scalars":
        raise ValueError(
            "With these scalars the function raises, or takes another branch than in the example."
        )
    raise TypeError(f"`{label}` must be of type {expected.__name__}, not {type(value).__name__}.")


def _is_same(value: Any, expected: Any) -> bool:
    if type(value) is type(expected) is tuple:
        return len(value) == len(expected) and all(map(_is_same, value, expected))
    return type(value) is type(expected) and bool(fingerprint(value) == fingerprint(expected))


def _equal(label: str, expected: Any, value: Any) -> None:
    if not _is_same(value, expected):
        shown = "as it was" if isinstance(expected, bytes | tuple) else f"{expected!r}, as it was"
        raise ValueError(f"`{label}` must be {shown} in the example: the kernels were made for that value.")


def _length(label: str, expected: int, value: Any) -> None:
    if len(value) != expected:
        owner, items = ("The call", "positional arguments") if label == "args" else (f"`{label}`", "items")
        raise TypeError(f"{owner} must have {expected} {items}, as the example had, not {len(value)}.")


def _keys(label: str, expected: tuple[Any, ...], value: Any) -> None:
    # A function may walk a dict, but keywords mean the same in any order.
    if set(value) != set(expected) if label == "kwargs" else tuple(value) != expected:
        noun = "The call must have the keywords" if label == "kwargs" else f"`{label}` must have the keys"
        raise TypeError(f"{noun} {list(expected)}, as the example had, not {list(value)}.")


def _int64(label: str, _: None, value: int) -> None:
    if not -(1 << 63) <= value < 1 << 63:
        raise OverflowError(f"`{label}` does not fit in 64 bits.")


CHECKS: dict[str, Callable[[str, Any, Any], None]] = {
    "type": _type,
    "is": _equal,
    "equal": _equal,
    "length": _length,
    "keys": _keys,
    "int64": _int64,
}
