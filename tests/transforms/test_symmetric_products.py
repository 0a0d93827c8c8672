"""Half of `x.T @ x`."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import workbench as wb


def centred(x):
    y = x - x[0]
    return y.T @ y / 2


@pytest.mark.parametrize(
    ("function", "shape", "chosen"),
    [
        (lambda x: x.T @ x, (900, 333), [True]),
        (lambda x: x[:, 1:] @ x[:, 1:].T, (200, 5000), [True]),
        (centred, (900, 193), [True]),
        (lambda x: x @ x.T, (300, 8), [False]),
        (lambda x: x[:, 1:].T @ x[:, :-1], (900, 333), []),
        (lambda x: x @ x, (300, 300), []),
    ],
)
def test_only_a_symmetric_product_is_halved(function, shape, chosen):
    x, fused = np.random.default_rng(0).integers(-9, 9, shape).astype(float), wb.fuse(function)
    assert [choice for key, choice in fused.explain(x).recipe.items() if key.endswith("/half")] == chosen
    assert_array_equal(fused(x), function(x), strict=True)
