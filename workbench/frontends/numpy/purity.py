"""Which functions of NumPy and SciPy depend on nothing but their arguments, and change nothing."""

from types import BuiltinFunctionType, FunctionType
from typing import Any

import numpy as np

from workbench.frontends.numpy.host_functions import host_name

_FUNCTION_TYPES = (FunctionType, BuiltinFunctionType, type(np.concatenate))

_PURE_MODULES = (
    *("numpy", "numpy.linalg", "numpy.fft", "numpy.lib.stride_tricks", "numpy.lib.scimath"),
    *("scipy.special._basic", "scipy.special._logsumexp"),
)

# Files, global settings, addresses, writes into an argument, and functions that call back into Python.
_IMPURE = frozenset(
    """load loadtxt genfromtxt fromfile fromregex frombuffer from_dlpack save savez savez_compressed savetxt
    seterr geterr seterrcall geterrcall setbufsize getbufsize set_printoptions get_printoptions printoptions
    array2string array_repr array_str info show_config show_runtime get_include test nested_iters
    shares_memory may_share_memory as_strided put putmask place put_along_axis copyto fill_diagonal
    apply_along_axis apply_over_axes piecewise frompyfunc fromfunction asmatrix bmat require""".split()  # noqa: SIM905
)


def is_pure(function: Any) -> bool:
    if isinstance(function, np.ufunc):
        return not function.__name__.endswith("(vectorized)")  # `frompyfunc` wraps the user's code
    name, owner = getattr(function, "__name__", None), getattr(function, "__self__", None)
    if isinstance(owner, np.ufunc):
        return name != "at" and is_pure(owner)
    # A callable object, such as a `vectorize` or a `poly1d`, reports its class's module, but holds the
    # user's code or data.
    if type(function) not in _FUNCTION_TYPES:
        return (
            type(function).__module__.startswith("uarray") and host_name(function) is not None
        )  # `scipy.fft`
    module = getattr(function, "__module__", None)
    return name not in _IMPURE and (module in _PURE_MODULES or host_name(function) is not None)
