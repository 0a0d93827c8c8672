"""Rules for `numpy.fft`."""

from functools import partial
from typing import Any

import numpy as np

from workbench.frontends.numpy.host_rules.forms import Form, form_of, given, replaced, rule


def _complex(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Form:
    signal = form_of(a)
    given(n is None or (type(n) is int and n > 0))
    return signal.like(
        np.result_type(signal.dtype, 1j), replaced(signal.shape, axis, n or signal.shape[axis])
    )


def _from_real(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Form:
    whole = _complex(a, n, axis)
    return form_of(a).like(whole.dtype, replaced(whole.shape, axis, whole.shape[axis] // 2 + 1))


def _to_real(a: Any, n: Any = None, axis: Any = -1, norm: Any = None) -> Form:
    a = form_of(a)
    spectrum = _complex(a, 2 * (a.shape[axis] - 1) if n is None else n, axis)
    given(a.dtype != np.float16)
    return spectrum.like(np.finfo(spectrum.dtype).dtype)


def _along_axes(last: Any, default: Any, a: Any, s: Any = None, axes: Any = ..., norm: Any = None) -> Form:
    """A complex transform along each axis but the last, which takes the transform `last`."""
    a, axes = form_of(a), default if axes is ... else axes
    if axes is None:
        axes = tuple(range(-(len(s) if type(s) is tuple else a.ndim), 0))
    given(type(axes) is tuple and axes and all(-a.ndim <= axis < a.ndim for axis in axes))
    s = (None,) * len(axes) if s is None else s
    given(type(s) is tuple and len(s) == len(axes) == len({axis % a.ndim for axis in axes}))
    given(a.order is None or all(n is None for n in s))
    result: Form = last(a, s[-1], axes[-1])
    for n, axis in zip(s[:-1], axes[:-1], strict=True):
        result = _complex(result, n, axis).like(result.dtype)
    return result


rule(np.fft.fft, np.fft.ifft, any_layout=True)(_complex)
rule(np.fft.rfft, np.fft.ihfft, any_layout=True)(_from_real)
rule(np.fft.irfft, any_layout=True)(_to_real)
rule(np.fft.hfft)(_to_real)
for _name, _last in (("fft", _complex), ("ifft", _complex), ("rfft", _from_real), ("irfft", _to_real)):
    rule(getattr(np.fft, f"{_name}2"), any_layout=True)(partial(_along_axes, _last, (-2, -1)))
    rule(getattr(np.fft, f"{_name}n"), any_layout=True)(partial(_along_axes, _last, None))
