"""The part of `scipy.special` that compiles. SciPy is loaded only if the user's code loads it."""

from typing import Any

import numpy as np

from workbench.frontends.numpy.ufuncs import register_ufunc
from workbench.frontends.tracing.dispatch import LOWERINGS
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import as_array


def _softmax(x: Any, axis: Any = None) -> Any:
    x = as_array(x)
    powers = np.exp(x - np.max(x, axis, keepdims=True))
    return powers / np.sum(powers, axis, keepdims=True)


def _log_softmax(x: Any, axis: Any = None) -> Any:
    x = as_array(x)
    largest = np.max(x, axis, keepdims=True)
    shifted = x - np.where(np.isfinite(largest), largest, 0)
    return shifted - np.log(np.sum(np.exp(shifted), axis, keepdims=True))


def _logsumexp(a: Any, axis: Any = None, *, keepdims: Any = False) -> Any:
    a = as_array(a)
    if a.dtype.char not in "fd" or not a.size or not a.shape:
        raise Unsupported("`logsumexp` compiles for float32 and float64")
    largest = np.max(a, axis, keepdims=True)
    if a.recording.differentiating:
        shift = np.where(np.isfinite(largest), largest, 0)
        result = np.log(np.sum(np.exp(a - shift), axis, keepdims=True)) + shift
        return result if keepdims else np.squeeze(result, axis)[()]
    # The largest terms are counted apart, so that `log1p` keeps what the small ones add.
    on_top = a == largest
    ties = np.sum(on_top, axis, a.dtype, keepdims=True)
    rest = np.sum(np.where(on_top, 0, np.exp(a - largest)), axis, keepdims=True)
    result = np.log1p(rest / ties) + np.log(ties) + largest
    return result if keepdims else np.squeeze(result, axis)[()]


SPECIAL_UFUNCS = ("erf", "expit")
SPECIAL_FUNCTIONS = {"softmax": _softmax, "log_softmax": _log_softmax, "logsumexp": _logsumexp}


def register_special(module: Any) -> None:
    for name in SPECIAL_UFUNCS:
        register_ufunc(getattr(module, name))
    LOWERINGS.update({getattr(module, name): lowering for name, lowering in SPECIAL_FUNCTIONS.items()})
