"""The part of `scipy.special` that compiles. SciPy is loaded only if the user's code loads it."""

from typing import Any

import numpy as np

from workbench.frontends.numpy.dispatch import LOWERINGS
from workbench.frontends.numpy.tracer import as_array
from workbench.frontends.numpy.ufuncs import register_ufunc


def _softmax(x: Any, axis: Any = None) -> Any:
    x = as_array(x)
    powers = np.exp(x - np.max(x, axis, keepdims=True))
    return powers / np.sum(powers, axis, keepdims=True)


def _log_softmax(x: Any, axis: Any = None) -> Any:
    x = as_array(x)
    largest = np.max(x, axis, keepdims=True)
    shifted = x - np.where(np.isfinite(largest), largest, 0)
    return shifted - np.log(np.sum(np.exp(shifted), axis, keepdims=True))


SPECIAL_UFUNCS = ("erf", "expit")
SPECIAL_FUNCTIONS = {"softmax": _softmax, "log_softmax": _log_softmax}


def register_special(module: Any) -> None:
    for name in SPECIAL_UFUNCS:
        register_ufunc(getattr(module, name))
    LOWERINGS.update({getattr(module, name): lowering for name, lowering in SPECIAL_FUNCTIONS.items()})
