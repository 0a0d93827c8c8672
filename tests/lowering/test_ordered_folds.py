"""`ufunc.reduce` where order matters, over more elements than are unrolled."""

import functools

import ml_dtypes
import numpy as np
import pytest

from tests.frontends.numpy.harness import check
from tests.hazards.judging import assert_exact, fuse
from tests.lowering.ordered_folds import LENGTH, along_each_layout, terms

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
