"""`ufunc.reduce` where order matters, over more elements than are unrolled."""

import functools

import ml_dtypes
import numpy as np
import pytest

from tests.frontends.numpy.harness import check
from tests.hazards.judging import assert_exact, fuse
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


EXACT = [
    *[(np.divide, dtype) for dtype in ("f2", "f8", ml_dtypes.bfloat16)],
    *[(ufunc, "f4") for ufunc in (np.copysign, np.heaviside, np.nextafter, np.remainder)],
    *[(ufunc, "i1") for ufunc in (np.floor_divide, np.fmod, np.lcm, np.right_shift)],
    (np.left_shift, "u8"),
    (np.power, "i4"),
    *[
        (ufunc, "?")
        for ufunc in (np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal)
    ],
]


def along_each_layout(ufunc):
    def folds(x, y):
        return (
            ufunc.reduce(x, 1),
            ufunc.reduce(y),
            ufunc.reduce(x[3]),
            ufunc.reduce(x.T, initial=1, keepdims=True),
        )

    return folds


@pytest.mark.parametrize(("ufunc", "dtype"), EXACT, ids=lambda item: getattr(item, "__name__", item))
def test_a_long_fold_compiles_and_gives_numpys_bits(ufunc, dtype):
    x, fused = terms(ufunc, dtype), fuse(along_each_layout(ufunc))
    assert_exact(fused, x, x.T.copy())
    assert not fused.explain(x, x.T.copy()).fallbacks
    check(f"np.{ufunc.__name__}.reduce(x, 1)", lambda: {"x": x})


@pytest.mark.parametrize("ufunc", [np.power, np.float_power, np.arctan2])
def test_a_long_fold_of_a_math_function_takes_every_element(ufunc):
    x = terms(ufunc, "f8")
    expected = functools.reduce(ufunc, x.T.astype(np.longdouble))
    result = fuse(lambda x: ufunc.reduce(x, 1))(x)
    np.testing.assert_allclose(result, expected.astype("f8"), rtol=4 * LENGTH * np.finfo("f8").eps)


def test_only_the_first_element_of_an_integer_power_may_be_negative():
    x, fused = np.ones(LENGTH, np.int32), fuse(lambda x: np.power.reduce(x))
    x[0], x[200] = -2, 3
    assert fused(x) == -8
    x[-1] = -1
    with pytest.raises(ValueError, match="negative integer powers"):
        fused(x)


def test_a_short_float16_quotient_is_rounded_where_numpy_rounds_it():
    x = terms(np.divide, "f2")[:, :12].copy()
    assert_exact(along_each_layout(np.divide), x, x.T.copy())
