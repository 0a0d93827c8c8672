"""Programs whose folds must keep their order, for the tests of both targets."""

import numpy as np

from workbench.frontends.numpy.folds import MAX_UNROLLED

ROWS, LENGTH = 19, MAX_UNROLLED + 45


def terms(ufunc, dtype):
    """Most leave the running value alive, so that the result depends on the order of many."""
    rng, shape = np.random.default_rng(0), (ROWS, LENGTH)
    if dtype == "?":
        return rng.random(shape) < np.linspace(0, 1, ROWS)[:, None]
    if ufunc in (np.divide, np.power, np.float_power, np.arctan2) and np.dtype(dtype).kind not in "iu":
        return (1 + rng.standard_normal(shape) / 50).astype(dtype)
    neutral = 0 if ufunc in (np.left_shift, np.right_shift, np.heaviside) else 1
    x = np.where(rng.random(shape) < 0.01, rng.integers(1, 4, shape), neutral)
    if ufunc in (np.remainder, np.fmod):
        x = np.linspace(120, 9, LENGTH) + rng.integers(0, 9, shape)
    if ufunc is not np.heaviside:
        x[:, 0] = rng.integers(90, 127, ROWS)
    signed = ufunc not in (np.left_shift, np.right_shift, np.power) and np.dtype(dtype).kind != "u"
    return (x * rng.choice([-1, 1], shape) if signed else x).astype(dtype)


def along_each_layout(ufunc):
    def folds(x, y):
        return (
            ufunc.reduce(x, 1),
            ufunc.reduce(y),
            ufunc.reduce(x[3]),
            ufunc.reduce(x.T, initial=1, keepdims=True),
        )

    return folds
