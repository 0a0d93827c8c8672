"""What a run is said to have found."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import workbench as wb
from tests.evidence.made_up_runs import comparison, findings, new_run
from tests.release.support import STORED
from workbench.evidence.archive import layout
from workbench.evidence.gates import Gate, with_verdict


@pytest.fixture(scope="module")
def committed():
    return findings(Path(__file__).parents[2] / "artifacts")


def test_every_committed_run_has_a_result_and_a_chart_that_agree_with_its_gates(committed):
    for finding in committed:
        assert finding.is_sound and finding.results and finding.breakdowns
        for gate, result in zip(finding.run.results["gates"], finding.results, strict=False):
            assert result.same_executable or result.value == pytest.approx(1 / gate["value"])
            assert result.bounds[0] <= result.value <= result.bounds[1]
            assert result.passed == gate["passed"]


def test_a_search_of_the_first_release_has_its_progress_its_memory_and_its_winner_first():
    (search,) = findings(STORED / "search")
    assert [round(result.value, 2) for result in search.results] == [23.76, 1.28]
    assert len(search.trials) == 32
    assert max(step.live_bytes for step in search.timeline) <= search.plans[0]["peak_bytes"]
    assert search.plans[0]["variant"] == "tuned"


def test_a_searchs_progress_follows_its_paired_ratios_and_not_the_machines_drift(tmp_path):
    trials = {
        "trial": [1, 2, 3, 4, 5],
        "status": ["baseline", "accepted", "rejected", "wrong", "accepted"],
        "seconds": [1, 5, 0.1, None, 9],
        "ratio": [None, 0.5, 2, None, 0.5],
        "change": "",
    }
    with new_run(tmp_path) as run:
        run.add_table("search trials", pd.DataFrame(trials))
    assert [trial.speedup for trial in findings(tmp_path)[0].trials] == [1, 2, 1, None, 4]


def test_each_case_is_held_against_its_faster_rival(tmp_path):
    with new_run(tmp_path) as run:
        run.declare(Gate("g", "ours", ["a", "b"], ["one", "two"], [1], at_most=1 / 3))
        run.record("one", comparison(0, ours=1, a=2, b=5), threads=1)
        run.record("two", comparison(0, ours=1, a=9, b=8), threads=1)
    (finding,) = findings(tmp_path)
    ((result,), (breakdown,)) = finding.results, finding.breakdowns
    assert (result.value, result.at_least, result.passed, finding.has_miss) == (2, 3, False, True)
    assert [(row.name, row.value, row.passed) for row in breakdown.rows] == [
        ("one", 2, False),
        ("two", 8, True),
    ]


def test_a_run_without_gates_gets_a_mean_and_a_worst_case(tmp_path):
    with new_run(tmp_path) as run:
        run.record("one", comparison(0.25, numpy=8, ours=1))
        run.record("two", comparison(0.25, numpy=1, ours=2))
    (finding,) = findings(tmp_path)
    assert [result.value for result in finding.results] == pytest.approx([2, 0.5])
    assert finding.breakdowns[0].rows[0].interval == pytest.approx((8 / 1.25, 8 / 0.75))


@pytest.mark.parametrize(("at_most", "speedup"), [(None, 1), (1.05, 1 / 1.2)])
def test_an_executable_is_as_fast_as_itself_but_a_miss_stands(tmp_path, at_most, speedup):
    with new_run(tmp_path) as run:
        run.declare(Gate("g", "tuned", ["default"], ["case"], [1], at_most=at_most))
        for variant in "default", "tuned":
            run.add_plan("case", variant, wb.fuse(lambda x: x + 1), (np.ones(4),))
        run.record("case", comparison(numpy=3, default=1, tuned=1.2), threads=1)
    (finding,) = findings(tmp_path)
    assert finding.breakdowns[1].rows[1].name == "tuned (the same executable as default)"
    for figure in finding.results[0], finding.breakdowns[0].rows[0]:
        assert figure.same_executable
        assert figure.value == pytest.approx(speedup)


def test_a_verdict_in_a_note_is_a_target(tmp_path):
    with new_run(tmp_path) as run:
        run.note(f"first\n{with_verdict('12 s; at most 10', False)}\nlast")
    (finding,) = findings(tmp_path)
    assert finding.targets == [("12 s; at most 10", False)]
    assert finding.notes == ["first\nlast"]
    assert finding.has_miss


def test_a_users_own_tables_are_the_finding_where_nothing_was_timed(tmp_path):
    with new_run(tmp_path) as run:
        run.add_table("fit", pd.DataFrame([{"error": 0.25, "method": "mine"}]))
        run.add_table("peaks", pd.DataFrame({"size": [8, 16], "height": [1.5, None]}))
    (finding,) = findings(tmp_path)
    assert [(result.name, result.value) for result in finding.results] == [("fit: error", 0.25)]
    assert [(row.name, row.value) for row in finding.breakdowns[0].rows] == [("8", 1.5)]


def test_a_damaged_run_has_no_figure(tmp_path):
    with new_run(tmp_path) as run:
        run.record("case", comparison(numpy=2, ours=1))
    (run.folder / layout.SAMPLES).write_text("{}")
    (finding,) = findings(tmp_path)
    assert not finding.is_sound and not finding.results
    assert finding.faults[0].startswith(layout.SAMPLES)
