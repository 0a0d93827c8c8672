"""`ufunc.at` and `bincount` are kernels, with NumPy's bits."""

import numpy as np
import pytest

import workbench as wb

RNG = np.random.default_rng(0)
ROWS = RNG.integers(-9, 9, 301)


@pytest.mark.parametrize("dtype", ["f4", "f8", "i2", "u8"])
@pytest.mark.parametrize("name", ["add", "subtract", "multiply", "maximum", "fmin"])
@pytest.mark.sample(3)
def test_at(name, dtype):
    at = getattr(np, name).at

    def function(a, b, rows, values):
        at(a[0], rows, values[:, 0])
        at(a, rows, values)
        at(b.T, (rows % 5, rows), values[:, 1])
        at(b, (slice(None), rows[:7] % 3), 2)

    arrays = [
        (RNG.random(shape) + 0.5 * RNG.integers(1, 4)).astype(dtype) for shape in ((9, 37), (9, 5), (301, 37))
    ]
    ours, fused = [each.copy() for each in arrays], wb.fuse(function, fallback="error")
    with np.errstate(over="ignore"):
        function(*arrays[:2], ROWS, arrays[2])
    fused(*ours[:2], ROWS, ours[2])
    np.testing.assert_equal(ours, arrays)
    assert not fused.explain(*ours[:2], ROWS, ours[2]).fallbacks


def test_bincount():
    def function(bins, weights):
        return np.bincount(bins, minlength=128), np.bincount(bins, weights, 200)

    fused, weights = wb.fuse(function, fallback="error"), RNG.random(301).astype("f4")
    np.testing.assert_equal(fused(abs(ROWS).astype("i1"), weights), function(abs(ROWS).astype("i1"), weights))
    with pytest.raises(ValueError, match="negative"):
        fused(ROWS.astype("i1"), weights)
