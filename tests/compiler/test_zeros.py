"""Large results that stay mostly zero."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import workbench as wb

SHAPE = 2100, 2100  # 35 MB


def corner(x):
    grid = np.zeros(SHAPE)
    grid[: len(x), 5] = x
    return grid


def most(x):
    grid = np.zeros(SHAPE)
    grid[1:, 1:] = x[0]
    return grid


@pytest.mark.parametrize(("function", "from_fresh_pages"), [(corner, True), (most, False)])
def test_only_a_barely_touched_result_comes_from_fresh_pages(function, from_fresh_pages):
    fused, x = wb.fuse(function, fallback="error"), np.arange(1.0, 9)
    choices = [choice for key, choice in fused.explain(x).recipe.items() if key.endswith("/zeroed")]
    assert any(choices) == from_fresh_pages
    assert_array_equal(fused(x), function(x), strict=True)


def test_what_a_caller_wrote_to_one_result_is_not_in_the_next():
    fused, x = wb.fuse(corner, fallback="error"), np.arange(1.0, 9)
    for _ in range(3):
        result = fused(x)
        assert_array_equal(result, corner(x))
        result[:] = 7
        del result
