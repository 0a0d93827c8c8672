"""The time and the error of each kernel."""

from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest

import workbench as wb
from tests.views.programs import normalize, normalize_args
from workbench.evidence.profiling import errors
from workbench.evidence.profiling.profile import profile
from workbench.ir.executable import Repeat, Source
from workbench.views.profiles import profile_html


def values(*shape, dtype=np.float32):
    return np.random.default_rng(1).standard_normal(shape).astype(dtype)


def test_every_kernel_and_host_call_is_timed():
    fused, args = wb.fuse(normalize), normalize_args()
    measured = profile(fused, args)
    frame = measured.frame
    assert set(frame.name) == {kernel.name for kernel in fused.explain(*args).kernels} | {"numpy.sort"}
    assert (frame.seconds > 0).all()
    assert frame.error_ulps.max() < 8
    assert "numpy.sort" in profile_html(measured)


@pytest.mark.parametrize("dtype", [np.float32, ml_dtypes.bfloat16])
def test_the_error_is_the_one_that_float64_shows(dtype):
    def cancelling(x, large):
        return (x + large) - large

    x, large = values(500, dtype=dtype), np.full(500, 64, dtype)
    exact = x.astype(np.float64)
    expected = np.abs(cancelling(x, large).astype(np.float64) - exact).max() / np.abs(exact).max()
    assert expected > 0
    assert profile(wb.fuse(cancelling), (x, large)).frame.error.item() == pytest.approx(expected)


def test_the_error_is_of_the_compiled_kernel():
    x, y = values(2, 256)
    plan = wb.fuse(lambda x, y: x * y).explain(x, y).plan
    other = wb.fuse(lambda x, y: x + y).explain(x, y).kernels[0].source
    vars(plan)["executable"] = replace(plan.executable, sources=(Source(other),))
    (error,) = errors.kernel_errors(plan, [x, y], 1).values()
    assert error.relative > 0.1


def test_large_kernels_are_sampled_and_larger_programs_declined(monkeypatch):
    fused, args = wb.fuse(lambda x: np.exp(x).sum(axis=1)), (values(300, 200),)
    monkeypatch.setattr(errors, "SAMPLED_ELEMENTS", 5000)
    sampled = profile(fused, args).frame
    assert 0 < sampled.checked.item() < 0.1
    assert 0 < sampled.error_ulps.item() < 8
    monkeypatch.setattr(errors, "MOST_ELEMENTS", 100)
    assert "too large" in profile_html(profile(fused, args))


def test_strided_and_written_arguments_are_measured_and_left_alone():
    def update(x, y, step):
        x += step * y

    x, y = values(40, 60)[::-1, ::2], values(30, 40).T
    before = x.copy()
    assert profile(wb.fuse(update), (x, y, 0.1)).frame.error_ulps.max() < 2
    assert np.array_equal(x, before)


def test_overflow_that_numpy_shares_is_no_error():
    x = np.array([1, 1000, np.nan, -np.inf], np.float32)
    assert profile(wb.fuse(lambda x: np.exp(x)), (x,)).frame.error_ulps.item() < 4


def test_a_rolled_loop_is_measured_kernel_by_kernel():
    def relax(x, steps):
        for step in steps:
            x = np.tanh(x - x.mean(axis=0)) + step
        return x

    fused, args = wb.fuse(relax), (values(20, 24), values(200, 24))
    report = fused.explain(*args)
    assert any(isinstance(step, Repeat) for step in report.executable.steps)
    frame = profile(fused, args).frame
    assert set(frame.name) == {kernel.name for kernel in report.kernels}
    assert frame.error_ulps.max() < 16


def test_a_spec_cannot_be_measured():
    with pytest.raises(wb.WorkbenchError, match="Spec has no values"):
        profile(wb.fuse(lambda x: x + 1), (wb.Spec((4,), np.float32),))
