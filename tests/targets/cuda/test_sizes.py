"""Run-time sizes on the GPU."""

import numpy as np
from numpy.testing import assert_allclose

import workbench as wb


def standardized(x, weights):
    y = np.exp(x - x.max(1, keepdims=True))
    return y / y.sum(1, keepdims=True), x.sum(0), np.cumsum(x, 1)[:, ::2] * 2, x.T[1:] + 1, x @ weights


def test_sizes_share_a_plan(cupy):
    fused, rng = wb.fuse(standardized, dynamic=True, fallback="error"), np.random.default_rng(0)
    for rows, columns in [(40, 9), (33, 32), (131, 5)]:
        arrays = rng.random((rows, columns), np.float32), rng.random((columns, 3), np.float32)
        for got, expected in zip(fused(*map(cupy.asarray, arrays)), standardized(*arrays), strict=True):
            assert_allclose(got.get(), expected, rtol=1e-5, strict=True)
    assert fused._specializations.traces == 1
