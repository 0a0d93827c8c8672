"""Makes a host call with CuPy's function of the same name, which for a matrix product is cuBLAS."""

import functools
import importlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.ir.executable import HostStep
from workbench.runtime.host_calls import fill_operands, host_call, resolve

_COUNTERPARTS = {"numpy": "cupy", "scipy": "cupyx.scipy"}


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
        if step.accepts_out:
            function(*arguments, **keywords, out=results[0])
            return True
        returned = function(*arguments, **keywords)
    except (TypeError, ValueError, NotImplementedError):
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


def _counterpart(name: str) -> Any:
    library, _, path = name.partition(".")
    _require_public(name)
    module, *attributes = f"{_COUNTERPARTS[library]}.{path}".split(".")
    try:
        found = importlib.import_module(module)
        for attribute in attributes:
            found = getattr(found, attribute, None) or importlib.import_module(
                f"{found.__name__}.{attribute}"
            )
    except (ImportError, AttributeError):
        return None
    return found


_require_public = functools.cache(resolve)
