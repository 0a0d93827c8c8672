"""A recipe is honoured exactly or refused, and a completed one rebuilds its plan."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import workbench as wb
from tests.random_programs.checking import Case
from tests.random_programs.generator import generate
from workbench.decisions.cost import CostPolicy

X = wb.Spec((300, 500), np.float32)
RECIPE = wb.Recipe({"12/place": "store", "3.split1/tile": 64, "3/join": False}, fuse=False)


def softmax(x):
    e = np.exp(x - x.max(1, keepdims=True))
    return e / e.sum(1, keepdims=True)


def explain(recipe=None, function=softmax):
    return wb.fuse(function, recipe=recipe).explain(X)


def key_of(report, option):
    return next(key for key in report.recipe if key.endswith(f"/{option}"))


def test_json_both_ways():
    assert wb.Recipe.from_json(RECIPE.to_json()) == RECIPE
    assert json.loads(RECIPE.to_json()) == {
        "format": "fusion-workbench recipe",
        "version": 1,
        "fuse": False,
        "entries": {"3.split1/tile": 64, "3/join": False, "12/place": "store"},
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_an_editor_on_windows_saves_it(tmp_path, encoding):
    path = tmp_path / "recipe.json"
    path.write_bytes(("\n" + RECIPE.to_json()).replace("\n", "\r\n").encode(encoding))
    assert wb.Recipe.coerce(path) == wb.Recipe.coerce(str(path)) == RECIPE


def test_equal_meanings_compare_equal():
    spelled = wb.Recipe({"2/place": "auto", "1/tile": np.int64(64), "3/join": None})
    assert spelled == wb.Recipe({"1/tile": 64})
    assert hash(spelled) == hash(wb.Recipe({"1/tile": 64}))
    assert wb.Recipe() != wb.Recipe.unfused()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"place": "store"}, "no recipe key"),
        ({"1/plaice": "store"}, "names no option"),
        ({"1/place": "stored"}, "'inline' or 'store'"),
        ({"1/join": 1}, "true or false"),
        ({"1/tile": True}, "whole number"),
        ({"1/tile": -8}, "whole number"),
        ({"1/tile": "64"}, "whole number"),
        ({"1/tile": np.arange(3)}, "a name, a number or a boolean"),
        ({"1.fp8/left_scale": 0.5}, r"power of two from '2\^-60' to '2\^60', not 0.5"),
        ({"format": "fusion-workbench recipe", "version": 1, 3: 4}, "unknown fields: 3"),
        ("{", "not valid JSON"),
        ('{"1/place": "store"}', "not a recipe"),
        (RECIPE.to_json().replace('"version": 1', '"version": 2'), "version 2"),
        (RECIPE.to_json().replace('"entries"', '"entry"'), "unknown fields: entry"),
        (RECIPE.to_json().replace('"3/join"', '"3/join": true, "3/join"'), "twice"),
        ("no-such-recipe.json", "cannot be read"),
        (["1/place"], "not list"),
    ],
)
def test_a_malformed_recipe_is_refused_with_its_cause(given, message):
    with pytest.raises(wb.RecipeError, match=message):
        wb.fuse(softmax, recipe=given)


@pytest.mark.parametrize(
    ("option", "choice"),
    [
        ("interleave", 3),
        ("interleave", 0),
        ("tile", 0),
        ("tile", 1001),
        ("lanes", "inner"),
        ("chunk", 7),
        ("place", "inline"),
    ],
)
def test_an_impossible_entry_raises_and_is_never_clamped(option, choice):
    def double(x):
        return x * 2

    key = key_of(explain(function=double), "lanes").replace("lanes", option)
    with pytest.raises(wb.RecipeError, match=key) as caught:
        wb.fuse(double, recipe={key: choice})(np.ones(X.shape, X.dtype))
    assert key in caught.value.keys


def test_an_entry_about_a_value_that_does_not_exist_raises():
    with pytest.raises(wb.RecipeError, match="no such choice"):
        explain({"999/place": "store"})


def test_a_recipe_cannot_waive_legality():
    def late(x):
        y = x + 1
        x[0] = 0
        return y[::-1] * x

    decisions = explain(function=late).decisions
    (key,) = decisions.key[(decisions.verdict == "illegal") & decisions.key.str.endswith("/place")]
    with pytest.raises(wb.RecipeError, match="overwritten"):
        explain({key: "inline"}, late)


def test_one_entry_changes_the_plan_and_the_planner_completes_the_rest():
    default = explain()
    key = key_of(default, "place")
    changed = explain({key: "store", key.replace("place", "join"): False})
    assert (len(default.kernels), len(changed.kernels)) == (1, 2)
    assert changed.recipe[key] == "store"
    assert len(changed.recipe) > len(default.recipe)


@pytest.mark.parametrize("first", [0, 20])
@pytest.mark.sample(2)
def test_a_completed_recipe_rebuilds_the_same_executable(first):
    for seed in range(first, first + 20):
        case = Case(generate(random.Random(seed)))
        plan = case.random_plan(random.Random(seed))
        assert all(plan.recipe.get(key, choice) == choice for key, choice in plan.requested.items())
        again = case.plan(wb.Recipe.from_json(plan.recipe.to_json()), plan.policy)
        assert again.recipe == plan.recipe, case.program
        assert again.executable.sources == plan.executable.sources, case.program


def test_a_completed_recipe_also_holds_for_a_machine_with_larger_caches():
    small, large = (CostPolicy(l2_bytes=size, l3_bytes=4 * size) for size in (1 << 10, 1 << 26))
    first = wb.fuse(softmax, cost_policy=small).explain(X)
    again = wb.fuse(softmax, cost_policy=large, recipe=first.recipe).explain(X)
    assert first.recipe[key_of(first, "prefetch")]
    assert again.executable.sources == first.executable.sources


def digests():
    cases = (Case(generate(random.Random(seed))) for seed in range(15))
    return " ".join(source.sha256 for case in cases for source in case.plan().executable.sources)


def test_another_process_prints_the_same_sources():
    """Sets of nodes and axes iterate in an order that depends on addresses and on the hash seed."""
    command = [sys.executable, "-c", "from tests.decisions.test_recipes import digests; print(digests())"]
    variables = os.environ | {"PYTHONHASHSEED": "1234"}
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], env=variables, text=True)
    assert printed.strip() == digests()
