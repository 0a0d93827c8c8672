"""Run-time scalars: Python floats and ints, and NumPy scalars, whose value is known but may change."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.frontends.tracing.dispatch import call
from workbench.frontends.tracing.recording import Recording, current
from workbench.frontends.tracing.traced import Traced
from workbench.ir.dtypes import FLOAT64, INT64, SHORT_NAMES, DType
from workbench.ir.polynomial import Size
from workbench.ir.store import Node

PYTHON_NUMBERS = (bool, int, float, complex)
COMPLEX_KINDS = (complex, np.complex64, np.complex128)


def complex_of(kind: type, real: float, imaginary: float) -> Any:
    return kind(complex(real, imaginary))


def scalar_dtype(value: Any) -> DType | None:
    """The dtype with which `value` enters a graph, or None if it cannot."""
    if isinstance(value, np.generic):
        return value.dtype if value.dtype in SHORT_NAMES else None
    return {float: FLOAT64, int: INT64}.get(type(value))


def _between(value: int, low: int, high: int) -> bool:
    return bool(low <= value <= high)


class Scalar(Traced):
    __slots__ = ("slot",)

    def __init__(self, recording: Recording, slot: int) -> None:
        recording.limits.count_operation()
        self.recording = recording
        self.slot = slot

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self.recording.inputs.scalar_arithmetic.values[self.slot])

    def concrete(self) -> Any:
        self.recording.require_active()
        if (size := self.known_size()) is not None:
            return self.__class__(operator.index(size))
        return self.recording.inputs.pin_slot(self.slot)

    def known_size(self, *, promote: bool = False) -> Any:
        """The run-time size that it is, or None. See `RunTimeSizes.size_in`."""
        sizes = self.recording.sizes
        return sizes.size_in(self.slot, promote=promote) if sizes else None

    def concrete_if(self, test: Callable[[Any], bool]) -> Any:
        """The value if it passes `test`. Otherwise itself, and the trace holds for any value that fails."""
        if test(self.recording.inputs.scalar_arithmetic.values[self.slot]):
            return self.concrete()
        compute(test, self)
        return self

    def is_between(self, low: int, high: int) -> bool:
        """The trace depends on the answer, but not on the value."""
        return bool(compute(_between, self, low, high))

    def read(self) -> Node:
        self.recording.require_active()
        if (size := self.known_size()) is not None:
            return self.recording.number(size, INT64)
        if parts := self._components():
            return self.recording.builder.compose(*(part.read() for part in parts))
        return self.as_input()

    def _components(self) -> tuple[Any, ...]:
        """Of a complex number, which enters a graph as two real ones."""
        return tuple(compute(part, self) for part in (np.real, np.imag) if self.__class__ in COMPLEX_KINDS)

    def in_parts(self) -> tuple[Callable[..., Any], tuple[Any, ...]] | None:
        parts = self._components()
        return (functools.partial(complex_of, self.__class__), parts) if parts else None

    def as_input(self) -> Node:
        """The input of the graph that each call computes it for."""
        self.recording.require_active()
        value = self.recording.inputs.scalar_arithmetic.values[self.slot]
        if type(value) is int and not -(1 << 63) <= value < 1 << 63:
            self.recording.fail("an integer does not fit in 64 bits")
        dtype = scalar_dtype(value)
        assert dtype is not None
        return self.recording.inputs.node_of(self.slot, dtype)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(self.__class__, name):
            raise AttributeError(f"{self.__class__.__name__!r} object has no attribute {name!r}")
        if name in ("dtype", "shape", "ndim", "size", "itemsize", "nbytes"):
            return getattr(self.recording.inputs.scalar_arithmetic.values[self.slot], name)
        if name == "astype":
            return lambda dtype: compute(np.dtype(dtype).type, self)
        if name == "item":
            return lambda: compute(np.generic.item, self)
        if self.__class__ in COMPLEX_KINDS and name in ("real", "imag", "conjugate"):
            conjugate = functools.partial(compute, self.__class__.conjugate, self)
            return conjugate if name == "conjugate" else self._components()[name == "imag"]
        return self if name == "real" else getattr(self.concrete(), name)

    def __bool__(self) -> bool:
        return bool(compute(bool, self))

    def __index__(self) -> int:
        return operator.index(self.concrete())

    def __int__(self) -> int:
        return int(concrete(compute(int, self)))

    def __float__(self) -> float:
        return float(self.concrete())

    def __complex__(self) -> complex:
        return complex(self.concrete())

    def __round__(self, digits: Any = None) -> Any:
        return compute(round, self, digits)

    def __floor__(self) -> Any:
        return compute(math.floor, self)

    def __ceil__(self) -> Any:
        return compute(math.ceil, self)

    def __trunc__(self) -> Any:
        return compute(math.trunc, self)

    def __hash__(self) -> int:
        return hash(self.concrete())

    def __format__(self, specification: str) -> str:
        return format(self.concrete(), specification)

    def __str__(self) -> str:
        return str(self.concrete())

    def __repr__(self) -> str:
        return repr(self.concrete()) if self.recording.is_active else "<traced scalar>"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.array(self.concrete(), dtype)

    def __copy__(self) -> Scalar:
        return self

    def __deepcopy__(self, memo: Any) -> Scalar:
        return self

    def __array_namespace__(self, *, api_version: str | None = None) -> Any:
        return call(np.ndarray.__array_namespace__, self, api_version=api_version)


def concrete(value: Any) -> Any:
    return value.concrete() if type(value) is Scalar else value


def size_or_value(value: Any) -> Any:
    """As `concrete`, but an integer that can be a run-time size becomes one."""
    size = value.known_size(promote=True) if type(value) is Scalar else None
    return concrete(value) if size is None else size


def is_host_scalar(value: Any) -> bool:
    """Whether Python has the number at hand on every call."""
    kind = type(value)
    return kind is Scalar or kind in PYTHON_NUMBERS or issubclass(kind, np.generic)


def _compared_as_sizes(function: Callable[..., Any], operands: tuple[Any, ...]) -> bool | None:
    """An order among sizes narrows their ranges, which later proofs can use."""
    if function not in (operator.lt, operator.le, operator.gt, operator.ge, _between):
        return None
    sizes = [x.known_size() if type(x) is Scalar and x.__class__ is int else x for x in operands]
    return bool(function(*sizes)) if all(type(size) in (int, Size) for size in sizes) else None


def compute(function: Callable[..., Any], *operands: Any) -> Any:
    """`function(*operands)` for host scalars. A result that is not a plain number is pinned."""
    recording = current()
    arithmetic = recording.inputs.scalar_arithmetic
    if recording.sizes:
        operands = recording.for_user(operands)
        if (answer := _compared_as_sizes(function, operands)) is not None:
            return answer
    slots = []
    for operand in operands:
        if type(operand) is Scalar:
            operand.recording.require_active()
        slots.append(operand.slot if type(operand) is Scalar else arithmetic.constant(operand))
    try:
        slot = arithmetic.apply(function, tuple(slots))
    except Exception as error:
        recording.failures.note_raised(error)
        raise
    value = arithmetic.values[slot]
    if type(value) is tuple:
        return tuple(compute(operator.getitem, Scalar(recording, slot), part) for part in range(len(value)))
    is_number = (
        recording.may_depart_from_release()
        if type(value) in COMPLEX_KINDS
        else scalar_dtype(value) is not None
    )
    return Scalar(recording, slot) if is_number else recording.inputs.pin_slot(slot)
