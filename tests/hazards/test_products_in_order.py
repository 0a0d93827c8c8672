"""A product of floats overflows only where NumPy's does, because it keeps NumPy's order."""

import numpy as np
import pytest

from tests.hazards.judging import assert_exact, normal


@pytest.mark.parametrize(("count", "large"), [(6, 1e30), (100, 10), (300_000, 10)])
def test_factors_that_cancel_stay_finite(count, large):
    factors = np.tile(np.array([large, 1 / large], np.float32), count // 2)
    results = assert_exact(lambda v: (v.prod(), np.nanprod(v), v[v > 0].prod(), v.cumprod()[-1]), factors)
    np.testing.assert_allclose(results, 1, rtol=0.01)


def test_the_initial_value_comes_first():
    result = assert_exact(lambda v: v.prod(initial=1e-30), np.full(2, 1e30, np.float32))
    assert np.isfinite(result)


@pytest.mark.sample(5)
@pytest.mark.parametrize("axis", [None, 0, 1, 2, (0, 2), (1, 2), ()])
@pytest.mark.parametrize("layout", [(0, 1, 2), (2, 0, 1)])
def test_every_axis_and_layout_gives_numpys_bits(layout, axis):
    def products(x):
        return x.prod(axis), x.prod(axis, keepdims=True, initial=3), x.prod(axis, np.float64, where=x > 0.9)

    x = (1 + normal(5, 21, 3) / 8).transpose(layout)
    for ours, theirs in zip(assert_exact(products, x), products(x), strict=True):
        assert np.squeeze(ours).strides == np.squeeze(theirs).strides
