import itertools

import numpy as np
import pytest

import workbench as wb
from tests.searching.programs import double, matrix, softmax
from workbench.searching import sweep_mappings
from workbench.searching.bench import Bench
from workbench.studies.search_quality import Census, enumerate_plans

SPEC = (wb.Spec((64, 4096), np.float32),)


def row_sums(x):
    return np.sum(x, axis=-1)


def test_every_point_has_a_row_and_unrealizable_ones_their_reason():
    knobs = {"interleave": [1, 3, "auto"], "lanes": ["grid", "stages"]}
    sweep = sweep_mappings(wb.fuse(softmax), SPEC, knobs, objective="estimate")
    assert list(zip(sweep.interleave, sweep.lanes, strict=True)) == list(itertools.product(*knobs.values()))
    assert list(sweep.status) == ["ok", "ok", "unrealizable", "unrealizable", "ok", "ok"]
    assert "can be one of" in sweep.reason[2]
    rebuilt = wb.fuse(softmax, recipe=sweep.recipe[0]).explain(*SPEC).recipe
    assert {choice for key, choice in rebuilt.items() if key.endswith(("/lanes", "/interleave"))} == {
        "grid",
        1,
    }


def test_a_knob_reaches_the_kernels_that_another_knob_makes():
    sweep = sweep_mappings(wb.fuse(row_sums), SPEC, {"interleave": 2, "chunk": [0, 64]}, objective="estimate")
    interleaves = [[c for key, c in recipe.items() if key.endswith("/interleave")] for recipe in sweep.recipe]
    assert list(sweep.status) == ["ok", "ok"]
    assert sweep.program.is_unique
    assert all(set(found) == {2} for found in interleaves)


def test_points_are_checked_and_one_program_is_timed_once():
    fused, x = wb.fuse(double, threads=1), matrix()
    key, default = next(item for item in fused.explain(x).recipe.items() if item[0].endswith("/interleave"))
    sweep = sweep_mappings(fused, (x,), {key: [default, "auto", 2 if default == 1 else 1]})
    assert list(sweep.status) == ["ok"] * 3
    assert sweep.seconds[0] == sweep.seconds[1] > 0
    assert sweep.program[1] != sweep.program[2]


@pytest.mark.parametrize(
    ("knobs", "message"),
    [
        ({"interleaf": [1]}, "interleave"),
        ({"lanes": ["sideways"]}, "sideways"),
        ({"tile": []}, "no values"),
        ({"tile": itertools.count()}, "at most 1024"),
        ({"tile": range(100), "chunk": range(100)}, "at most 1024"),
    ],
)
def test_bad_knobs_are_refused(knobs, message):
    with pytest.raises(wb.WorkbenchError, match=message):
        sweep_mappings(wb.fuse(softmax), SPEC, knobs, objective="estimate")


def test_an_enumeration_holds_all_that_a_search_tries_and_says_when_it_is_cut_short():
    fused, args = wb.fuse(double), (wb.Spec((4096,), np.float32),)
    space = Bench(fused, args, "estimate").space
    plans, is_complete = enumerate_plans(space, 1000)
    tried = wb.search(fused, args, budget=1000, objective="estimate").trials.program
    assert is_complete
    assert set(tried) <= {plan.candidate.program for plan in plans}
    assert enumerate_plans(space, len(plans) - 1)[1] is False


def test_a_census_finds_the_fastest_plan(scripted_times):
    scripted_times(lambda name: 0.5 if name == "2" else 1.0)
    x = matrix()
    census = Census(wb.fuse(double), (x,), 3)
    assert list(census.table.ratio) == [1, 1, 0.5]
    assert census.best().explain(x).recipe == census.plans[2].candidate.recipe
    assert census.random_search(3, seed=0).explain(x).recipe == census.plans[2].candidate.recipe
    assert census.middling().explain(x).recipe == census.plans[0].candidate.recipe
