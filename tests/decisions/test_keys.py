import pickle

import pytest
import yaml

import workbench as wb
from workbench.decisions.keys import Key, lineage
from workbench.decisions.recipe import dropping_stale


def test_a_key_knows_its_parts_and_equals_its_text():
    key = Key.parse("12.partial/reuse")
    assert (key.subject, key.option.name, key.option.needs_placement) == ("12.partial", "reuse", True)
    assert {"12.partial/join": 1}[key.with_option("join")] == 1
    assert lineage(key.subject) == ["12.partial", "12"]


def test_a_recipe_hands_out_plain_strings():
    recipe = wb.Recipe({Key.of("3", "place"): "store"})
    assert yaml.safe_dump(dict(recipe)) == "3/place: store\n"
    assert b"keys" not in pickle.dumps(recipe)


def refusing(*groups):
    def attempt(recipe):
        for keys in groups:
            if all(key in recipe for key in keys):
                raise wb.RecipeError("refused", keys)
        return len(recipe)

    return attempt


def test_stale_entries_are_dropped_until_the_plan_succeeds():
    recipe = wb.Recipe({"1/join": True, "2/join": True, "3/join": True})
    attempt = refusing(("1/join",), ("2/join", "3/join"))
    assert dropping_stale(attempt, recipe, kept=["3/join"]) == (1, wb.Recipe({"3/join": True}))
    with pytest.raises(wb.RecipeError, match="refused"):
        dropping_stale(attempt, recipe, kept=["1/join"])
