"""Makes a host call with CuPy's function of the same name, which for a matrix product is cuBLAS."""

import functools
import importlib
import pkgutil
from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.ir.executable import HostStep
from workbench.runtime.host_calls import fill_operands, host_call, resolve

_COUNTERPARTS = {"numpy": "cupy", "scipy": "cupyx.scipy"}

#: CuPy has these, but gives another answer than NumPy without saying so.
_UNLIKE_NUMPY = {
    "numpy.add.reduceat",  # subtracts running totals, which cancel, and carry a NaN into later segments
    "numpy.convolve",  # goes through an FFT, which spreads a NaN or a large term's error everywhere
    "numpy.correlate",  # likewise
    "numpy.digitize",  # accepts bins that are out of order
    "numpy.histogram2d",  # takes `weights` and `density` in the other order
    "numpy.percentile",  # counts NaN as the largest value
    "numpy.quantile",  # likewise
    "numpy.ravel_multi_index",  # wraps an index that is out of range
    "numpy.take",  # likewise
}


def call_library(cupy: Any, step: HostStep, views: Sequence[Any]) -> None:
    """`views` are the step's operands, followed by its results."""
    if not _call_on_device(cupy, step, views):
        _call_on_host(step, views)


def _call_on_device(cupy: Any, step: HostStep, views: Sequence[Any]) -> bool:
    """False if CuPy lacks the function, or these arguments of it, or its results are not NumPy's."""
    function = _counterpart(step.function)
    if function is None:
        return False
    results = views[len(step.operands) :]
    arguments = fill_operands(step.arguments, views)
    keywords = {name: fill_operands(value, views) for name, value in step.keywords}
    try:
        # By default CuPy does not ask whether a factorization failed, and returns what is left of it.
        with importlib.import_module("cupyx").errstate(linalg="raise"):
            if step.accepts_out:
                function(*arguments, **keywords, out=results[0])
                return True
            returned = function(*arguments, **keywords)
    except (TypeError, ValueError, NotImplementedError):  # a `LinAlgError` is a `ValueError`
        return False  # if the mistake is the user's, NumPy raises its own error
    values = returned if isinstance(returned, tuple | list) else [returned]
    if [getattr(value, "shape", None) for value in values] != [result.shape for result in results]:
        return False
    for value, result in zip(values, results, strict=True):
        cupy.copyto(result, value, casting="unsafe")  # some of CuPy's indices are int32
    return True


def _call_on_host(step: HostStep, views: Sequence[Any]) -> None:
    operands, results = views[: len(step.operands)], views[len(step.operands) :]
    computed = [np.empty(result.shape, result.dtype) for result in results]
    host_call(step)(*(operand.get() for operand in operands), *computed)
    for result, array in zip(results, computed, strict=True):
        result.set(array)


@functools.cache
def _counterpart(name: str) -> Any:
    resolve(name)  # refuses what is not a public function of NumPy or SciPy
    if name in _UNLIKE_NUMPY:
        return None
    library, _, path = name.partition(".")
    try:
        return pkgutil.resolve_name(f"{_COUNTERPARTS[library]}.{path}")
    except (ImportError, AttributeError):
        return None
