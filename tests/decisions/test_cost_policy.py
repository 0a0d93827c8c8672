import json
import math
from dataclasses import replace

import numpy as np
import pytest

import workbench as wb
from workbench.compiler import calibration

X = np.linspace(0, 1, 300 * 300).reshape(300, 300)


def shifted(x):
    e = np.tanh(np.exp(x))
    return e - e[::-1]


def kernels(policy):
    return len(wb.fuse(shifted, cost_policy=policy).explain(X).kernels)


def test_coefficients_change_the_plan():
    assert kernels(wb.CostPolicy(operations_per_second=1e8)) == 2
    assert kernels(wb.CostPolicy(operations_per_second=1e15)) == 1


def test_an_objective_changes_the_plan_and_is_never_modified():
    class FewestLaunches(wb.CostPolicy):
        def objective(self, work):
            return np.float32(work.launches)

    policy = FewestLaunches()
    before = dict(vars(policy))
    assert kernels(policy) == 1
    np.testing.assert_allclose(wb.fuse(shifted, cost_policy=policy)(X), shifted(X), atol=1e-15)
    assert vars(policy) == before


@pytest.mark.parametrize("score", [-1.0, math.nan, math.inf, None, "1"])
def test_a_bad_score_is_an_error(score):
    class Broken(wb.CostPolicy):
        def objective(self, work):
            return score

    with pytest.raises(wb.WorkbenchError, match="finite and not negative"):
        wb.fuse(shifted, cost_policy=Broken())(X)


@pytest.mark.parametrize("value", [0, -1, math.nan, math.inf, 2**1024, "fast"])
def test_a_bad_coefficient_is_an_error(value):
    with pytest.raises(wb.WorkbenchError, match="l2_bytes_per_second"):
        wb.CostPolicy(l2_bytes_per_second=value)


def test_a_calibration_can_be_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(calibration, "_SAMPLE_SECONDS", 0.001)
    monkeypatch.setattr(calibration, "_LARGEST_WORKING_SET", 8 << 20)
    policy = wb.CostPolicy.calibrate()
    assert policy.operations_per_second != wb.CostPolicy().operations_per_second
    policy.save(tmp_path / "policy.json")
    assert wb.CostPolicy.load(tmp_path / "policy.json") == policy


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "version 2"),
        ({"format": "other"}, "lacks"),
        ({"coefficients": [1]}, "no mapping"),
        ({"coefficients": {"warp": 1}}, "lacks: warp"),
        ({"coefficients": {"cores": 0}}, "cores must be"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, change, words):
    path = tmp_path / "policy.json"
    with pytest.raises(wb.WorkbenchError, match="cannot be read"):
        wb.CostPolicy.load(path)
    wb.CostPolicy().save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(wb.WorkbenchError, match=words):
        wb.CostPolicy.load(path)


def test_the_report_says_how_many_calls_repay_compiling():
    policy = wb.CostPolicy()
    cheap, dear = (
        wb.fuse(lambda x: x * 2 + 1, cost_policy=replace(policy, compile_kernel_seconds=seconds)).explain(X)
        for seconds in (0.1, 10)
    )
    saved = cheap.estimated_eager_seconds - cheap.estimated_seconds
    assert (
        (cheap.calls_to_repay - 1) * saved < cheap.estimated_compile_seconds <= cheap.calls_to_repay * saved
    )
    assert dear.calls_to_repay > cheap.calls_to_repay
    assert f"repaid after {cheap.calls_to_repay:,} calls" in str(cheap)


@pytest.mark.parametrize("given", [{"cores": 2.0}, {"cores": np.int64(2)}, {"l2_bytes": 2e5}])
def test_counts_may_be_any_kind_of_number(given, tmp_path):
    def smoothed(u):
        heavy = np.tanh(np.exp(u))
        return heavy[2:] + heavy[1:-1] + heavy[:-2]

    policy = wb.CostPolicy(**given)
    whole = wb.CostPolicy(**{name: int(value) for name, value in given.items()})
    for function in (smoothed, lambda u: u @ u.T):
        ours, expected = (
            wb.fuse(function, cost_policy=each).explain(wb.Spec((2000, 600), np.float32))
            for each in (policy, whole)
        )
        assert ours.executable == expected.executable
    policy.save(tmp_path / "policy.json")
    assert wb.CostPolicy.load(tmp_path / "policy.json") == whole


def test_cores_are_whole():
    with pytest.raises(wb.WorkbenchError, match="cores must be a whole number"):
        wb.CostPolicy(cores=2.5)


@pytest.mark.parametrize(
    "figure", [{"threads_per_core": 0}, {"architecture": 8.6}, {"shared_bytes_per_core": "1"}]
)
def test_a_gpus_own_figures_are_checked_too(figure):
    with pytest.raises(wb.WorkbenchError, match=next(iter(figure))):
        wb.CudaPolicy(**figure)
