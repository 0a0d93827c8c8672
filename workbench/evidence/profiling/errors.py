"""The error that each compiled kernel adds: its results against float64 arithmetic on the same operands."""

import ctypes
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from workbench import runtime
from workbench.compiler.pieces import Piece
from workbench.compiler.plans import Plan
from workbench.evidence.perturbation import float_limits
from workbench.ir.dtypes import FLOAT64, Array, kind_of
from workbench.ir.index import Axis
from workbench.ir.kernel import Buffer, Kernel, Product, Value
from workbench.ir.primitives import Cast
from workbench.ir.schedule_interpreter import KernelRun
from workbench.ir.sizes import divide_up

#: Programs are sampled until a kernel's values have about this many elements between them.
SAMPLED_ELEMENTS = 1 << 22
#: A kernel is not checked if one program alone has more than this.
MOST_ELEMENTS = 1 << 26


class KernelError(NamedTuple):
    relative: float  # the largest difference over the largest magnitude, in the array where that is worst
    ulps: float  # the same in units of that array's precision; NaN if it holds no floats
    checked: float  # the fraction of the kernel's programs; 0 if it is too large


UNCHECKED = KernelError(math.nan, math.nan, 0)
#: A buffer, some places in it, and the values that belong there.
_Stored: TypeAlias = tuple[Buffer, tuple[Array, ...], Array]


def kernel_errors(plan: Plan, inputs: Sequence[Array], threads: int | None) -> dict[str, KernelError]:
    """By kernel key, each at its first launch. Nests are left out, and kernels that never run.

    The inputs may be written.
    """
    listed, errors = plan.numbered_steps(), dict[str, KernelError]()
    expected: list[_Stored] = []

    @np.errstate(all="ignore")
    def observe(number: int, pointers: tuple[int, ...], has_run: bool) -> None:
        kernel, piece = listed[number].statement, listed[number].piece
        if not isinstance(kernel, Kernel) or kernel.key in errors:
            return
        counts, memory = _sample_sizes(kernel), _memory_of(kernel, piece, pointers)
        if counts is None:
            errors[kernel.key] = UNCHECKED
        elif has_run:
            errors[kernel.key] = _error(expected, memory, counts)
        else:  # the kernel may overwrite what it reads
            expected[:] = _Precise(kernel, memory, counts).stored()

    runtime.load_on_cpu(plan.executable, threads).profile(*inputs, observer=observe)
    return errors


def _memory_of(kernel: Kernel, piece: Piece, pointers: Sequence[int]) -> dict[Buffer, Array]:
    operands = zip(piece.printed[kernel.key].operands, pointers, strict=True)
    return {
        buffer: _contents(buffer, pointer - element * buffer.type.dtype.itemsize)
        for (buffer, element), pointer in operands
    }


def _contents(buffer: Buffer, start: int) -> Array:
    shape, dtype = buffer.type
    if not buffer.type.size:
        return np.zeros(shape, dtype)
    strides = [stride * dtype.itemsize for stride in buffer.strides]
    reaches = [(extent - 1) * stride for extent, stride in zip(shape, strides, strict=True)]
    before = -sum(min(reach, 0) for reach in reaches)  # an input may run backwards
    memory = (ctypes.c_char * (sum(map(abs, reaches)) + dtype.itemsize)).from_address(start - before)
    return np.ndarray(shape, dtype, memoryview(memory), before, strides)


def _error(
    expected: list[_Stored], memory: Mapping[Buffer, Array], counts: Mapping[Axis, int]
) -> KernelError:
    found = [_difference(memory[buffer][indices], values) for buffer, indices, values in expected]
    in_ulps = [ulps for _, ulps in found if not math.isnan(ulps)]
    checked = math.prod(count / axis.extent for axis, count in counts.items() if axis.extent)
    return KernelError(max(relative for relative, _ in found), max(in_ulps, default=math.nan), checked)


def _sample_sizes(kernel: Kernel) -> dict[Axis, int] | None:
    """How many positions to take along each axis of the grid."""
    counts = {axis: axis.extent for axis in kernel.grid}
    spans = [_span(value) for value in kernel.values()] + [frozenset(store.axes) for store in kernel.stores]

    def elements() -> int:
        return sum(math.prod(counts.get(axis, axis.extent) for axis in axes) for axes in spans)

    while elements() > SAMPLED_ELEMENTS and max(counts.values(), default=1) > 1:
        longest = max(counts, key=counts.__getitem__)
        counts[longest] = divide_up(counts[longest], 2)
    return counts if elements() <= MOST_ELEMENTS else None


def _span(value: Value) -> frozenset[Axis]:
    """The axes of the largest array that evaluating it takes."""
    return value.axes | {value.action.axis} if isinstance(value.action, Product) else value.axes


class _Precise(KernelRun):
    """Keeps every float in float64, at evenly spaced programs that include the first and the last."""

    def __init__(self, kernel: Kernel, memory: Any, counts: Mapping[Axis, int]) -> None:
        super().__init__(kernel, memory)
        for axis, count in counts.items():
            positions = np.linspace(axis.extent - 1, 0, count).round().astype(np.intp)
            self.known[axis] = positions.reshape([count if other == axis else 1 for other in self.axes])

    def stored(self) -> list[_Stored]:
        for value in self.kernel.values():
            self.known[value] = np.array(self._evaluate(value), ndmin=len(self.axes))
        stored = []
        for store in self.kernel.stores:
            *indices, values = np.broadcast_arrays(*self._indices(store.point), self.known[store.value])
            stored.append((store.buffer, tuple(indices), values))
        return stored

    def _evaluate(self, value: Value) -> Any:
        is_float = kind_of(value.dtype) == "f"
        if isinstance(value.action, Cast):
            operand = self.known[value.operands[0]]
            if value.action.reinterpret:
                result = operand.astype(value.operands[0].dtype).view(value.dtype)
            else:
                result = operand if is_float else operand.astype(value.dtype)
        else:
            result = super()._evaluate(value)
        return np.asarray(result).astype(FLOAT64) if is_float else result


def _difference(got: Array, expected: Array) -> tuple[float, float]:
    dtype = got.dtype
    rounded = expected.astype(dtype).astype(FLOAT64)
    got, expected = np.asarray(got, FLOAT64), expected.astype(FLOAT64)
    # Past the dtype's range, an infinity or a NaN is the right answer.
    overflows = ~np.isfinite(rounded) & ((got == rounded) | (np.isnan(got) & np.isnan(rounded)))
    distance = np.where(overflows, 0, np.nan_to_num(np.abs(got - expected), nan=np.inf, posinf=np.inf))
    scale = np.max(np.abs(expected), initial=0, where=np.isfinite(rounded)) or 1.0
    relative = float(np.max(distance, initial=0) / scale)
    return relative, relative / float(float_limits(dtype).eps) if kind_of(dtype) == "f" else math.nan
