"""`convolve` and `correlate` of floats, as sums over sliding windows."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from workbench.frontends.tracing.dispatch import call, lowers
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import Tracer, as_array


def _operands(a: Any, v: Any, mode: Any) -> tuple[Tracer, Tracer]:
    signal, taps = as_array(a), as_array(v)
    dtype = np.result_type(signal.dtype, taps.dtype)
    are_vectors = all(x.ndim == 1 and x.size for x in (signal, taps))
    if not (are_vectors and dtype.char in "fd" and type(mode) is str and mode in ("full", "same", "valid")):
        raise Unsupported("`convolve` and `correlate` compile for vectors of float32 or float64")
    return signal.astype(dtype, copy=False), taps.astype(dtype, copy=False)


def _slide(signal: Tracer, taps: Tracer, mode: str) -> Any:
    """Correlate `signal` with the shorter `taps`. The two ends are summed apart: only they need padding."""
    count = taps.size
    before = {"full": count - 1, "same": count // 2, "valid": 0}[mode]
    after = {"full": count - 1, "same": count - 1 - before, "valid": 0}[mode]

    def terms(stretch: Any, widths: tuple[int, int] = (0, 0)) -> Any:
        return call(sliding_window_view, np.pad(stretch, widths), count)

    def end(stretch: Any, widths: tuple[int, int]) -> Any:
        # Past the signal there are no terms, whereas a zero times an infinite tap would be NaN.
        exists = terms(np.ones_like(stretch, bool), widths)
        return np.sum(np.where(exists, terms(stretch, widths) * taps, 0), -1)

    first = [end(signal[: count - 1], (before, 0))] if before else []
    last = [end(signal[1 - count :], (0, after))] if after else []
    middle = np.sum(terms(signal) * taps, -1)
    return np.concatenate([*first, middle, *last]) if first or last else middle


@lowers(np.correlate)
def _correlate(a: Any, v: Any, mode: Any = "valid") -> Any:
    signal, taps = _operands(a, v, mode)
    return _slide(signal, taps, mode) if signal.size >= taps.size else _slide(taps, signal, mode)[::-1].copy()


@lowers(np.convolve)
def _convolve(a: Any, v: Any, mode: Any = "full") -> Any:
    signal, taps = sorted(_operands(a, v, mode), key=lambda vector: -vector.size)
    return _slide(signal, taps[::-1], mode)
