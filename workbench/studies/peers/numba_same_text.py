"""Numba on a function's own text: `njit` with its defaults, on the function and on its helpers."""

import importlib
import re
import time
import warnings
from collections.abc import Callable
from types import FunctionType
from typing import Any, NamedTuple

import numpy as np

from workbench.evidence.arguments import private_copy
from workbench.evidence.rebinding import names_in

_LONGEST_REASON = 160


class Compiled(NamedTuple):
    function: Callable[..., Any]
    first_call: float  # seconds


def compiled(function: Callable[..., Any], args: tuple[Any, ...]) -> Compiled | str:
    """Or the reason that Numba gives for refusing."""
    numba = importlib.import_module("numba")
    own = private_copy(args)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # advice on how to rewrite the text
        numba.njit(lambda: 0)()  # sets Numba itself up, for which no program is charged
        try:
            jitted = _jitted(function, numba.njit, {})
            start = time.perf_counter()
            jitted(*own)
        except Exception as error:
            return _reason(error)
    return Compiled(jitted, time.perf_counter() - start)


def with_scalar_types_of(expected: Any, result: Any) -> Any:
    """Numba returns Python's numbers in place of NumPy's, which is no reason to leave it out."""
    if isinstance(expected, tuple) and isinstance(result, tuple) and len(expected) == len(result):
        return tuple(map(with_scalar_types_of, expected, result))
    is_number = isinstance(expected, np.generic) and isinstance(result, int | float)
    return np.asarray(result).astype(expected.dtype) if is_number else result


def _jitted(function: Any, njit: Any, done: dict[FunctionType, Any]) -> Any:
    if function not in done:
        scope = dict(function.__globals__)
        twin = FunctionType(
            function.__code__, scope, function.__name__, function.__defaults__, function.__closure__
        )
        done[function] = njit(twin)
        for name in names_in(function.__code__):
            helper = scope.get(name)
            if isinstance(helper, FunctionType) and not helper.__module__.startswith(("numpy", "scipy")):
                scope[name] = _jitted(helper, njit, done)
    return done[function]


def _reason(error: Exception) -> str:
    """The line that names the cause, with the signature that it introduces."""
    text = re.sub(r"\x1b\[[\d;]*m", "", str(error))
    text = re.sub(r"Function\(<.*>\) found for signature:\s+>>> ", "", text)
    text = re.sub(r", defined at .*", "", text)
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("Failed in")]
    return (lines[0] if lines else type(error).__name__)[:_LONGEST_REASON]
