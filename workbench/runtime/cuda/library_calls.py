"""Makes a host call with CuPy's function of the same name if that is known to agree, and else with
NumPy's.
"""

import importlib
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.ir.executable import HostStep
from workbench.runtime.host_calls import fill_operands, host_call

#: Each was read in the source of CuPy 14.2: it writes to no argument, orders NaN as NumPy does, and takes the
#: same arguments in the same order, or raises. Many other namesakes give another answer without saying so.
#: `irfft` is one: cuFFT does not promise to ignore the imaginary parts that NumPy ignores.
_CHECKED = {
    *("numpy.sort", "numpy.argsort", "numpy.searchsorted"),
    *(f"numpy.linalg.{name}" for name in ("solve", "inv", "cholesky", "slogdet", "det")),
    *(f"numpy.fft.{name}{axes}" for name in ("fft", "ifft", "rfft") for axes in ("", "2", "n")),
}


def call_library(cupy: Any, step: HostStep, views: Sequence[Any]) -> None:
    """`views` are the step's operands, followed by its results."""
    if not (_is_checked(step) and _call_on_device(cupy, step, views)):
        _call_on_host(step, views)


def _is_checked(step: HostStep) -> bool:
    """Not for mixed dtypes, which CuPy promotes otherwise, nor for a `sorter`, whose faults it hides."""
    dtypes = {operand.dtype for operand in step.operands}
    is_plain = len(dtypes) == 1 and all(dtype.char in "bhilqBHILQfdFD" for dtype in dtypes)
    return step.function in _CHECKED and is_plain and len(step.operands) <= 2


def _call_on_device(cupy: Any, step: HostStep, views: Sequence[Any]) -> bool:
    """False if CuPy refuses these arguments, or its results are not NumPy's."""
    function = operator.attrgetter(step.function.removeprefix("numpy."))(cupy)
    results = views[len(step.operands) :]
    arguments = fill_operands(step.arguments, views)
    keywords = {name: fill_operands(value, views) for name, value in step.keywords}
    try:
        # By default CuPy does not ask whether a factorization failed, and returns what is left of it.
        with importlib.import_module("cupyx").errstate(linalg="raise"):
            returned = function(*arguments, **keywords)
    except (TypeError, ValueError, NotImplementedError, AttributeError):  # a `LinAlgError` is a `ValueError`
        return False  # if the mistake is the user's, NumPy raises its own error
    values = returned if isinstance(returned, tuple | list) else [returned]
    if [(value.shape, value.dtype) for value in values] != [(each.shape, each.dtype) for each in results]:
        return False
    for value, result in zip(values, results, strict=True):
        cupy.copyto(result, value)
    return True


def _call_on_host(step: HostStep, views: Sequence[Any]) -> None:
    operands, results = views[: len(step.operands)], views[len(step.operands) :]
    computed = [np.empty(result.shape, result.dtype) for result in results]
    host_call(step)(*(operand.get() for operand in operands), *computed)
    for result, array in zip(results, computed, strict=True):
        result.set(array)
