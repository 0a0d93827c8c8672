"""On a GPU a loop is launches, and a nest is declined."""

import numpy as np
import pytest

import workbench as wb
from tests.targets.cuda.running import to_device, to_host
from workbench.evidence.workloads import resolve


def halved(x):
    steps = 0
    while np.abs(x).max() > 1:
        x = np.roll(x, 1) / 4 if steps % 2 else x - 1
        steps += 1
    return x, steps


def test_a_loop_that_data_ends_runs_as_launches(cupy):
    fused = wb.fuse(halved, fallback="error")
    for scale in (0.0, 3.0, 4.0):
        x = scale * np.arange(1, 6)
        got, steps = fused(to_device(cupy, x))
        np.testing.assert_array_equal(to_host(cupy, got), halved(x)[0])
        assert steps == halved(x)[1]
    (loop,) = fused.explain(to_device(cupy, x)).loops
    assert (loop.form, loop.decisions[0].verdict) == ("launches", "illegal")


def test_a_length_from_data_is_declined_with_its_reason():
    case = resolve("ranks")
    with pytest.raises(wb.TraceError, match=r"length changes \(at nests.py.*needs a nest, but"):
        wb.fuse(case.function, target="cuda").explain(*case.inputs())


def test_slices_that_follow_a_counter_are_unrolled():
    def lags(x):
        return np.array([(x[:-k] * x[k:]).sum() for k in range(1, 10)])

    x = np.arange(100.0)
    assert wb.fuse(lags).explain(x).loops
    assert not wb.fuse(lags, target="cuda").explain(x).loops
