"""Proposals, screening and the shortlist."""

import dataclasses
import logging

import numpy as np
import pytest

import workbench as wb
from tests.searching.programs import UNFUSED, chain, double, plan_only, softmax
from workbench import compiler
from workbench.compiler import pieces, plans
from workbench.decisions.keys import Key
from workbench.searching import Change, Search, describe_diff, recipe_diff
from workbench.searching.bench import Bench
from workbench.searching.history import Round
from workbench.searching.moves import first_moves, second_moves
from workbench.searching.space import Space

SPEC = (wb.Spec((256, 512), np.float32),)


def space_of(function, shape=(256, 512), **options):
    return Bench(wb.fuse(function, **options), (wb.Spec(shape, np.float32),), "estimate").space


def counted(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args, **kwargs: calls.append(args) or original(*args, **kwargs))
    return calls


def test_search_stays_a_function_once_its_package_is_imported():
    assert wb.search is wb.searching.search


def test_the_baseline_is_the_first_trial_and_counts_toward_the_budget():
    result = plan_only(softmax, budget=1)
    assert list(result.trials.status) == ["baseline"]
    assert result.recipe == wb.fuse(softmax).explain(*SPEC).recipe
    assert (result.stop_reason, len(result.rounds)) == ("budget", 0)


def test_every_alternative_that_the_planner_records_is_proposed():
    space = space_of(softmax, **UNFUSED)
    plan = space.screen(space.start)
    proposed = {flip for move in first_moves(plan) if len(move.flips) == 1 for flip in move.flips.items()}
    assert proposed == {(key, other) for key, s in plan.settings.items() for other in s.alternatives}
    assert {"place", "reuse", "interleave"} <= {Key(key).option.name for key, _ in proposed}


def test_a_boundary_opens_alone_and_with_its_producers_mapping():
    space = space_of(chain)
    plan = space.screen(space.start)
    key = next(key for key in plan.settings if key.endswith("/place"))
    opened = space.screen_move(plan.proposal, wb.Recipe({key: "store", key.replace("place", "join"): False}))
    pairs = second_moves(plan, dataclasses.replace(opened, move=wb.Recipe({key: "store"})))
    assert {key, key.replace("place", "interleave")} in [set(move.flips) for move in pairs]


def test_a_flip_drops_the_entries_that_it_makes_stale_but_never_itself():
    space = space_of(chain, **UNFUSED)
    pinned = space.screen(space.start).recipe
    key = next(key for key in pinned if key.endswith("/place"))
    flipped = space.screen_move(pinned, wb.Recipe({key: "inline"}))
    assert flipped.recipe[key] == "inline"
    assert key.replace("place", "interleave") in set(pinned) - set(flipped.proposal)
    with pytest.raises(wb.RecipeError, match="interleave"):
        space.screen_move(pinned, wb.Recipe({key.replace("place", "interleave"): 3}))


@pytest.mark.parametrize("pinned", [False, True])
def test_a_poor_recipe_recovers_the_default(pinned):
    poor = wb.fuse(softmax, **UNFUSED)
    result = plan_only(
        softmax, options={"recipe": poor.explain(*SPEC).recipe} if pinned else UNFUSED, budget=4
    )
    assert result.best.explain(*SPEC).estimated_seconds <= wb.fuse(softmax).explain(*SPEC).estimated_seconds


def test_every_fourth_trial_goes_to_a_candidate_that_the_model_dislikes():
    trials = plan_only(softmax, options=UNFUSED, budget=16).trials
    assert list(trials.trial[trials["pick"] == "disliked"]) == [4, 8, 12, 16]
    standing = trials.schedule_estimate.where(trials.status != "rejected").ffill().shift()
    assert (trials.schedule_estimate > standing)[trials["pick"] == "disliked"].all()


def test_only_the_shortlist_is_printed_and_priced_in_full(monkeypatch):
    printed = counted(monkeypatch, plans, "assemble")
    result = plan_only(softmax, options=UNFUSED, budget=2)
    assert len(printed) <= 1 + result.rounds.shortlisted[0] + result.rounds.deduplicated[0]
    assert result.rounds.non_improving[0] + result.rounds.truncated[0] > len(printed)
    assert result.trials.full_estimate[0] > result.trials.schedule_estimate[0]


def test_screening_places_no_buffer(monkeypatch):
    placed, lowered = counted(monkeypatch, pieces, "place_buffers"), counted(monkeypatch, Space, "lower")
    screened = counted(monkeypatch, Space, "screen")
    plan_only(softmax, budget=2)
    assert len(placed) == len(lowered) + 1 < len(screened) / 2  # and the incumbent, for its `reuse` flips


def test_flips_alone_improve_a_poor_recipe():
    trials = Search(wb.fuse(chain, **UNFUSED), SPEC, objective="estimate", may_reset=False).run(4).trials
    assert not trials.change.str.contains("fuse").any()
    assert trials.kernels[trials.status == "accepted"].min() == 1


def test_recipes_that_lower_to_one_program_cost_one_trial(monkeypatch):
    lower = Space.lower

    def merged(self, *args):
        """Groups whose members are not neighbours in the shortlist."""
        candidate, executable = lowered = lower(self, *args)
        return lowered._replace(candidate=dataclasses.replace(candidate, program=str(len(executable.steps))))

    monkeypatch.setattr(Space, "lower", merged)
    result = plan_only(chain, budget=100)
    assert result.stop_reason == "exhausted"
    assert result.trials.program.is_unique and len(result.trials) > 1
    assert result.rounds.deduplicated.sum() > 0


def test_the_first_improvement_cancels_the_rest_of_the_shortlist():
    search = Search(wb.fuse(chain, **UNFUSED), SPEC, objective="estimate")
    first = search.run(2)
    assert list(first.rounds.loc[0, ["shortlisted", "tried", "improved"]]) == [4, 1, True]
    assert not search._history.pending
    rest = search.run(1000)
    assert rest.trials.program.is_unique
    assert len(rest.trials) == 1 + rest.rounds.tried.sum()


def test_an_exhausted_search_ends_with_an_empty_round_and_lowers_nothing_again(monkeypatch, tmp_path):
    first = plan_only(double, budget=500, checkpoint=tmp_path / "c.json")
    assert first.stop_reason == "exhausted"
    last = first.rounds.iloc[-1]
    assert (last.shortlisted, last.truncated, last.non_improving) == (0, 0, 0)
    assert last.proposed == last.visited + last.invalid > 0
    lowered = counted(monkeypatch, Space, "lower")
    again = plan_only(double, budget=500, checkpoint=tmp_path / "c.json")
    assert (again.stop_reason, lowered) == ("exhausted", [])
    assert again.rounds.equals(first.rounds)


def test_a_program_without_choices_has_one_round_of_zeros():
    result = plan_only(lambda x: x)
    assert result.stop_reason == "exhausted"
    assert result.rounds[list(Round._fields)].values.tolist() == [[0] * 6]
    assert "No candidate beat" in repr(result)


def test_every_proposal_is_counted_once_and_logged_with_its_round(caplog):
    with caplog.at_level(logging.DEBUG, "workbench.search"):
        result = plan_only(chain, budget=9)
    assert all(hasattr(record, "round") and hasattr(record, "proposal") for record in caplog.records)
    for row in result.rounds.itertuples():
        fates = [r for r in caplog.records if r.round == row.round and r.levelno == logging.DEBUG]
        assert sorted(record.proposal for record in fates) == list(range(1, len(fates) + 1))
        for fate in set(Round._fields) - {"truncated"}:
            assert getattr(row, fate) == sum(f": {fate}: " in record.message for record in fates)
    assert all(change in caplog.text for change in result.trials.change)


def test_a_planner_fault_in_a_neighbour_only_makes_it_invalid(monkeypatch):
    plan_graph = compiler.plan_graph

    def faulty(graph, options, **keywords):
        assert "store" not in options.recipe.values()
        return plan_graph(graph, options, **keywords)

    monkeypatch.setattr(compiler, "plan_graph", faulty)
    result = plan_only(chain, budget=4)
    assert result.rounds.invalid[0] >= 2
    assert len(result.trials) == 4


def test_screening_is_bounded_on_a_large_graph(monkeypatch):
    def deep(x):
        for step in range(40):
            x = np.tanh(x) * (x - np.max(x, axis=step % 2, keepdims=True)) + step
        return x

    planned = counted(monkeypatch, compiler, "plan_graph")
    result = plan_only(deep, shape=(64, 64), budget=2)
    assert result.rounds.proposed[0] > 200
    assert len(planned) < 40


def test_the_recipe_diff():
    before = wb.Recipe({"10/tile": 64, "2/place": "store", "3/join": True}, fuse=False)
    changes = recipe_diff(before, wb.Recipe({"10/tile": 32, "3/join": True, "4/reuse": False}))
    assert changes == [
        Change("fuse", False, True),
        Change("2/place", "store", None),
        Change("4/reuse", None, False),
        Change("10/tile", 64, 32),
    ]
    assert describe_diff(changes, 2) == "fuse: False → True, 10/tile: 64 → 32 and 2 more"
    assert describe_diff(changes, 1, first={"2/place"}) == "2/place: store → unset and 3 more"
    assert describe_diff(recipe_diff(before, before)) == "no change"


@pytest.mark.parametrize(
    ("keywords", "error"),
    [
        ({"budget": 0}, ValueError),
        ({"budget": 2.5}, TypeError),
        ({"budget": True}, TypeError),
        ({"seconds": -1}, ValueError),
        ({"seconds": float("nan")}, ValueError),
        ({"seconds": "9"}, TypeError),
        ({"workers": 0}, ValueError),
        ({"checkpoint": 3}, TypeError),
        ({"objective": "speed"}, ValueError),
        ({"objective": "time"}, TypeError),
    ],
)
def test_bad_arguments_are_named(keywords, error):
    with pytest.raises(error, match=next(iter(keywords))):
        wb.search(wb.fuse(double), SPEC, **{"objective": "estimate"} | keywords)


def test_a_plain_function_or_a_bare_array_is_refused():
    with pytest.raises(TypeError, match=r"wb\.fuse"):
        wb.search(double, SPEC)
    with pytest.raises(TypeError, match="tuple"):
        wb.search(wb.fuse(double), np.ones(3))
