"""Kernels that store an array in the loop that also reduces it, and that fetch ahead down columns."""

import numpy as np
import pytest

import workbench as wb
from tests.hazards.judging import assert_exact, fuse

TINY_CACHES = wb.CostPolicy(l2_bytes=64, l3_bytes=256)


def integers(*shape):
    """Their sums are exact in any order."""
    return np.random.default_rng(0).integers(-9, 9, shape).astype(np.float32)


def stored_and_summed(x, axis):
    y = (x * x + 1) * (x - 2) + x
    return y, y.sum(axis)


def updated_and_summed(x, axis):
    x *= x - 2
    return x.sum(axis)


def summed_before_the_update(x, axis):
    total = (x * x).sum(axis)
    x += 3
    return total


def read_again_after_the_fold(x, axis):
    y = x * 2 + 1
    x -= y.max(axis, keepdims=True)
    return y


def picked_after_the_fold(x, axis):
    picked = np.take_along_axis(x, np.argmax(x, axis, keepdims=True), axis)
    x *= -2
    return picked


def alternating(x, axis):
    for _ in range(2):
        x = x - x.max(axis, keepdims=True)
        x = x * 2 - x.min(axis - 1, keepdims=True)
    return x


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize(
    "function",
    [
        stored_and_summed,
        updated_and_summed,
        summed_before_the_update,
        read_again_after_the_fold,
        picked_after_the_fold,
        alternating,
    ],
)
def test_every_element_is_read_before_it_is_overwritten(function, axis):
    assert_exact(fuse(lambda x: function(x, axis)), integers(523, 301))


def sources(function, x, **options):
    return "".join(kernel.source for kernel in fuse(function, **options).explain(x).kernels)


@pytest.mark.parametrize("axis", [0, 1])
def test_a_stored_value_makes_no_trip_through_scratch(axis):
    assert "kept_" not in sources(lambda x: stored_and_summed(x, axis), integers(600, 320))


def test_a_store_that_must_be_aligned_to_stream_keeps_its_own_loop():
    source = sources(lambda x: stored_and_summed(x, 1), integers(64, 1021), cost_policy=TINY_CACHES)
    assert "stream_fence" in source
    assert "kept_" in source


@pytest.mark.parametrize("columns", [100, 301])
def test_only_a_walk_down_wide_rows_fetches_ahead(columns):
    fused, x = fuse(lambda x: x.sum(0), cost_policy=TINY_CACHES), integers(2000, columns)
    assert ("__builtin_prefetch" in fused.explain(x).kernels[0].source) == (columns == 301)
    assert_exact(fused, x)
