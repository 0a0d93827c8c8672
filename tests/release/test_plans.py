"""The release's recipes, cost policies, checkpoints and pickles still mean what they meant."""

import json
import pickle
import shutil

import numpy as np
import pytest

import workbench as wb
from tests.release import programs
from tests.release.support import STORED, assert_gives_numpys_answer, assert_honoured

pytestmark = pytest.mark.usefixtures("released_processor")

PLANS = json.loads((STORED / "recipes/plans.json").read_text())

#: A completed recipe leaves nothing to a machine's cores and caches.
MACHINES = [
    {"cores": 1, "l2_bytes": 256 << 10, "l3_bytes": 4 << 20},
    {"cores": 96, "l2_bytes": 2 << 20, "l3_bytes": 384 << 20},
]


def with_recipe(name, **options):
    function, target = getattr(programs, PLANS[name]["function"]), PLANS[name]["target"]
    path = STORED / f"recipes/{name}.json"
    return wb.fuse(function, recipe=path, target=target, threads=2, fallback="error", **options)


def explained(fused):
    return fused.explain(*programs.ARGUMENTS[fused.__wrapped__]())


def assert_is_the_released_plan(name, report):
    plan = PLANS[name]
    assert_honoured(json.loads((STORED / f"recipes/{name}.json").read_text())["entries"], report)
    assert sorted({kernel.name for kernel in report.kernels}) == plan["kernels"]
    assert sum(kernel.runs for kernel in report.kernels) == plan["launches"]
    assert report.peak_bytes <= (plan["memory_budget"] or np.inf)


@pytest.mark.parametrize("name", PLANS)
def test_a_recipe_is_honoured_exactly(name):
    report = explained(with_recipe(name))
    assert_is_the_released_plan(name, report)
    # Were values numbered in another way, a key could be accepted and stand for another.
    lines = dict(zip(report.decisions.key, report.decisions.line, strict=True))
    assert not {key: lines.get(key) for key, text in PLANS[name]["lines"].items() if text not in lines[key]}


@pytest.mark.sample(3)
@pytest.mark.parametrize("name", [name for name in PLANS if PLANS[name]["target"] == "cpu"])
def test_a_recipe_gives_numpys_answer_and_holds_on_other_machines(name):
    assert_gives_numpys_answer(with_recipe(name))
    for machine in MACHINES:
        assert_is_the_released_plan(name, explained(with_recipe(name, cost_policy=wb.CostPolicy(**machine))))


def test_a_recipe_still_fits_the_budget_that_made_it():
    fused = with_recipe("slices", memory_budget=PLANS["slices"]["memory_budget"])
    assert_is_the_released_plan("slices", explained(fused))


def test_a_recipe_is_read_in_every_form():
    path = STORED / "recipes/unfused.json"
    entries = json.loads(path.read_text())["entries"]
    recipe = wb.Recipe.from_json(path.read_text())
    assert recipe == wb.Recipe.unfused().updated(entries) != wb.Recipe(entries)
    assert wb.Recipe.from_json(recipe.to_json()) == recipe
    for form in (recipe, entries, path.read_text(), str(path)):
        assert_honoured(entries, explained(wb.fuse(programs.block, recipe=form)))


def test_a_calibration_rounds_as_it_did():
    args = programs.draw((4, 32), (64, 32), (64, 8))
    released = np.array(json.loads((STORED / "calibration/result.json").read_text()))
    fused = wb.fuse(programs.attention, recipe=STORED / "calibration/recipe.json")
    assert_honoured(
        json.loads((STORED / "calibration/recipe.json").read_text())["entries"], fused.explain(*args)
    )
    assert np.abs(fused(*args) - released).max() < 1e-6
    assert np.abs(programs.attention(*args) - released).max() > 1e-4


@pytest.mark.parametrize(("target", "kind"), [("cpu", wb.CostPolicy), ("cuda", wb.CudaPolicy)])
def test_a_cost_policy_keeps_its_coefficients(target, kind, tmp_path):
    path = STORED / f"policies/{target}.json"
    coefficients = json.loads(path.read_text())["coefficients"]
    policy = kind.load(path)
    assert {name: getattr(policy, name) for name in coefficients} == coefficients
    assert policy == kind(**coefficients)
    policy.save(tmp_path / "again.json")
    assert kind.load(tmp_path / "again.json") == policy
    report = explained(wb.fuse(programs.softmax, target=target, cost_policy=policy))
    assert report.estimated_seconds > policy.launch_seconds


@pytest.mark.parametrize(
    "name", ["with_options", *(pytest.param(name, marks=pytest.mark.sweep) for name in ("timed", "loop"))]
)
def test_a_search_resumes_from_its_checkpoint(name, tmp_path):
    fused, objective = programs.searches()[name]
    path = shutil.copy(STORED / f"checkpoints/{name}.json", tmp_path)
    trials = json.loads((STORED / f"checkpoints/{name}.json").read_text())["trials"]
    args = programs.ARGUMENTS[fused.__wrapped__]()
    result = wb.search(fused, args, budget=len(trials) + 1, objective=objective, checkpoint=path)

    assert len(result.trials) == len(trials) + 1
    assert result.trials.status.iloc[-1] in ("accepted", "rejected")
    for trial, row in zip(trials, result.trials.itertuples(), strict=False):
        assert (row.trial, row.status, row.change) == (trial["number"], trial["status"], trial["change"])
        assert row.seconds == trial["seconds"] or trial["seconds"] is None
        assert (result.samples.trial == row.trial).sum() == sum(map(len, trial["samples"]))
    assert_gives_numpys_answer(result.best)


@pytest.mark.parametrize("name", ["with_options", "loop"])  # those whose policy fixes the machine
def test_the_trials_of_a_checkpoint_keep_their_plans(name, tmp_path):
    fused, objective = programs.searches()[name]
    path = shutil.copy(STORED / f"checkpoints/{name}.json", tmp_path)
    trials = json.loads((STORED / f"checkpoints/{name}.json").read_text())["trials"]
    args = programs.ARGUMENTS[fused.__wrapped__]()
    result = wb.search(fused, args, budget=len(trials), objective=objective, checkpoint=path)
    for trial in trials:
        assert_honoured(trial["candidate"]["recipe"]["entries"], explained(result.fused_for(trial["number"])))


def test_a_recipe_and_a_checkpoint_that_count_every_step_of_a_long_loop(tmp_path):
    function, stored = programs.diffuse_for_long, STORED / "long_loop"
    with_its_recipe = wb.fuse(function, recipe=stored / "recipe.json", fallback="error")
    assert_honoured(json.loads((stored / "recipe.json").read_text())["entries"], explained(with_its_recipe))
    assert_gives_numpys_answer(with_its_recipe)

    fused = wb.fuse(function, threads=2, cost_policy=wb.CostPolicy(**programs.COEFFICIENTS))
    path, args = shutil.copy(stored / "checkpoint.json", tmp_path), programs.ARGUMENTS[function]()
    result = wb.search(fused, args, budget=2, objective="estimate", checkpoint=path)
    trials = json.loads((stored / "checkpoint.json").read_text())["trials"]
    assert list(result.trials.change) == [trial["change"] for trial in trials]
    assert_gives_numpys_answer(wb.fuse(function, recipe=result.recipe, fallback="error"))


def test_a_recipe_for_layers_that_are_now_computed_another_way():
    path = STORED / "layers/recipe.json"
    (model, args), (plain, _) = programs.upsampler(recipe=path), programs.upsampler()
    assert_honoured(json.loads(path.read_text())["entries"], model.explain(*args))
    for got, expected in zip(model(*args), plain(*args), strict=True):
        np.testing.assert_allclose(got, expected, rtol=0, atol=32e-7 * np.abs(expected).max())


def unpickled(name):
    return pickle.loads((STORED / f"pickles/{name}.pickle").read_bytes())


def test_a_pickle_of_a_decorated_function_or_method():
    assert unpickled("by_name") is programs.decorated
    (x,) = programs.draw(100)
    for name, factor, kernels in [("by_name", 2, 1), ("method", 3, 1), ("fused_again", 2, 2)]:
        fused = unpickled(name)
        np.testing.assert_allclose(fused(x), np.exp(x) * factor, rtol=1e-6)
        assert len(fused.explain(x).kernels) == kernels


@pytest.mark.parametrize("name", ["by_value", "with_options", "own_objective", "cuda"])
def test_a_pickle_keeps_its_options(name):
    fused, fresh = unpickled(name), programs.pickled()[name]
    assert isinstance(fused, wb.Fused)
    assert fused.__wrapped__ is fresh.__wrapped__
    # Between them these depend on the target, the threads, the budget, the recipe and the policy.
    expected = explained(fresh)
    for report in map(explained, (fused, pickle.loads(pickle.dumps(fused)))):
        assert report.recipe == expected.recipe
        assert (report.peak_bytes, report.estimated_seconds) == (
            expected.peak_bytes,
            expected.estimated_seconds,
        )
    if name != "cuda":
        assert_gives_numpys_answer(fused)


def test_a_pickle_keeps_its_fallback():
    objects = np.arange(4).astype(object)
    with pytest.raises(wb.TraceError):
        unpickled("with_options")(objects)
