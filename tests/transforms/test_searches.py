"""Which searches of a mask are left to NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import workbench as wb

LONG = 1 << 20


def stops(fused, *args):
    return [choice for key, choice in fused.explain(*args).recipe.items() if key.endswith("/stop")]


@pytest.mark.parametrize("search", [np.any, np.all, np.argmax, np.argmin])
@pytest.mark.parametrize("shape", [(LONG,), (4, LONG // 4)])
def test_a_long_mask_that_is_an_argument_is_searched_by_numpy(search, shape):
    def function(mask):
        return search(mask, axis=-1) * 2

    fused, mask = wb.fuse(function, fallback="error"), np.zeros(shape, bool)
    assert stops(fused, mask) == [True]
    mask[..., 77] = True
    for each in (mask, ~mask, np.zeros_like(mask), np.ones_like(mask)):
        assert_array_equal(fused(each), function(each), strict=True)


def test_a_search_beside_a_loop_is_left_to_numpy_too():
    def function(mask, x):
        while x.max() < 100:
            x = x * 2
        return x + mask.argmax()

    fused, arguments = wb.fuse(function, fallback="error"), (np.arange(LONG) > 5, np.ones(8))
    assert stops(fused, *arguments) == [True]
    assert_array_equal(fused(*arguments), function(*arguments), strict=True)


def halved_until_small(x):
    active = x > 1
    while active.any():
        x = np.where(active, x / 2, x)
        active = x > 1
    return x


@pytest.mark.parametrize("function", [lambda x: np.any(x > 1), halved_until_small])
def test_a_computed_mask_stays_in_the_kernels(function):
    fused, x = wb.fuse(function, fallback="error"), np.linspace(0, 9, LONG)
    assert stops(fused, x) == []
    assert_array_equal(fused(x), function(x), strict=True)
