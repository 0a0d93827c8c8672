"""Selections by a mask, packed in one pass."""

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_array_equal

import workbench as wb


def selected(x, mask):
    return x[mask]


def packs(fused, *args):
    return any("store_taken" in kernel.source for kernel in fused.explain(*args).kernels)


@pytest.mark.parametrize("dtype", ["f8", "f4", "i8", "i2", "u1", "?", "c16", ml_dtypes.bfloat16])
@pytest.mark.parametrize("length", [64, 1003])
def test_every_share_of_a_row_is_packed_in_order(dtype, length):
    random, fused = np.random.default_rng(0), wb.fuse(selected, fallback="error")
    x = random.integers(0, 100, length).astype(dtype)
    for share in (0, 0.03, 0.5, 1):
        mask = random.random(length) < share
        assert_array_equal(fused(x, mask), x[mask], strict=True)
    assert packs(fused, x, mask)


@pytest.mark.parametrize(
    "function",
    [
        lambda x: np.flatnonzero(x > 0),
        lambda x: np.nonzero(x.T > 0),
        lambda x: (2 * x[::-1])[x[::-1] > 0],
        lambda x: x.max(axis=1)[x[:, 0] > 0],
        lambda x: x[x[:, 0] > 0],
    ],
)
@pytest.mark.parametrize("recipe", [None, wb.Recipe(fuse=False)])
def test_values_and_masks_may_be_computed(function, recipe):
    x = np.random.default_rng(0).integers(-9, 9, (131, 70)).astype(np.float32)
    assert_array_equal(wb.fuse(function, fallback="error", recipe=recipe)(x), function(x), strict=True)


def test_a_row_whose_length_changes_between_calls_is_packed():
    random, fused = np.random.default_rng(0), wb.fuse(selected, fallback="error")
    for length in range(900, 1000, 9):
        x, mask = random.random(length), random.random(length) < 0.4
        assert_array_equal(fused(x, mask), x[mask], strict=True)
