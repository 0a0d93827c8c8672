"""Runs taken together: histories and sweeps."""

import shutil

import pytest

from tests.evidence.made_up_runs import comparison, findings, in_sweep, new_run, speedup_run
from workbench.evidence.archive.histories import find_histories
from workbench.evidence.archive.sweeps import find_sweeps
from workbench.evidence.gates import Gate


def regressed(history):
    return [position for position, finding in enumerate(history.findings) if history.regressions_of(finding)]


@pytest.mark.parametrize(
    ("speedups", "spread", "expected"),
    [
        ([4, 4.1, 2, 2, 4], 0.01, [2]),  # a step is marked once, and a gain not at all
        ([4, 3], 0.3, []),  # the intervals overlap
        ([4, 3.88, 3.76, 3.64], 0.001, [2]),  # no step is 5%, and the drift is
    ],
)
def test_a_regression_is_a_clear_loss_against_the_usual_level(tmp_path, speedups, spread, expected):
    for speedup in speedups:
        speedup_run(tmp_path, speedup, spread=spread)
    (history,) = find_histories(findings(tmp_path))
    assert regressed(history) == expected


def test_only_like_runs_are_held_against_each_other(tmp_path):
    first = speedup_run(tmp_path, 8, {"workload": "softmax", "scale": 1})
    shutil.copytree(first, tmp_path / "copies" / first.name)
    speedup_run(tmp_path, 2, {"workload": "softmax", "scale": 0.5})
    speedup_run(tmp_path, 2, {"workload": "adam", "scale": 1})
    speedup_run(tmp_path, 2, {"workload": "softmax", "scale": 1}, machine={"cpu": "another"})
    (history,) = find_histories(findings(tmp_path))
    assert (history.workload, history.labels) == ("softmax", ["scale=1", "scale=0.5"])
    assert regressed(history) == []


def test_a_case_that_regresses_is_found_behind_a_steady_mean(tmp_path):
    for one, two in (4, 4), (2, 8):
        with new_run(tmp_path) as run:
            run.declare(Gate("mean", "ours", ["numpy"], ["one", "two"], [1], aggregation="geomean"))
            run.record("one", comparison(numpy=one, ours=1), threads=1)
            run.record("two", comparison(numpy=two, ours=1), threads=1)
    (history,) = find_histories(findings(tmp_path))
    (regression,) = history.regressions_of(history.findings[1])
    assert regression.quantity.name.endswith(": one")


def test_a_sweep_has_the_latest_sound_run_of_each_point(tmp_path):
    sweep = in_sweep(budget=[3, 32], scale=[0.5, 1.0])
    for speedup, budget, scale in (9, 32, 1.0), (2, 3, 0.5), (3, 3, 1.0), (4, 32, 1.0):
        speedup_run(tmp_path, speedup, {"budget": budget, "scale": scale, "seed": 0}, **sweep)
    new_run(tmp_path, "trial", {"budget": 3, "scale": 1.0, "seed": 0}, **sweep).finish("it failed")
    speedup_run(tmp_path, 7, {"budget": 32, "scale": 0.5, "seed": 0})  # not of the sweep
    (found,) = find_sweeps(findings(tmp_path))
    assert (found.completed, found.size, len(found.superseded), found.fixed) == (3, 4, 2, {"seed": 0})
    lines = found.lines("fused against NumPy", "budget")
    assert {name: [round(each.quantity.value) for each in line] for name, line in lines.items()} == {
        "scale=0.5": [2],
        "scale=1.0": [3, 4],
    }


def test_a_result_that_names_the_swept_value_is_one_result(tmp_path):
    for budget in 8, 32:
        with new_run(tmp_path, "trial", {"budget": budget}, **in_sweep(budget=[8, 32])) as run:
            run.declare(Gate(f"{budget} trials", "search", ["best"], ["case"], [1]))
            run.record("case", comparison(best=1, search=2), threads=1)
    (sweep,) = find_sweeps(findings(tmp_path))
    assert len(sweep.results["[budget] trials"]) == 2


def test_a_sweep_of_the_first_release_is_gathered_from_its_points(tmp_path):
    for scale in 0.5, 1.0:
        speedup_run(tmp_path, 2, {"scale": scale, "seed": 0}, sweep_point=f"key {scale}")
    (sweep,) = find_sweeps(findings(tmp_path))
    assert (sweep.axes, sweep.completed) == ({"scale": [0.5, 1.0]}, 2)
    assert find_histories(findings(tmp_path)) == []
