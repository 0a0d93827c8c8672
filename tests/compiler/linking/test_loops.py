"""Repeats in a trace that Python has run through, as it does for a list of layers or code without source."""

from functools import partial

import numpy as np
import pytest

import workbench as wb
from tests.compiler.linking import loops
from tests.random_programs.interpreting import run_schedule
from workbench.frontends.nested import labelled_leaves
from workbench.fused import trace_call, with_options
from workbench.ir.executable import Repeat
from workbench.runtime import load
from workbench.studies.planner_study import shallow_water


def fields(shape=(12, 19)):
    return [np.random.default_rng(seed).standard_normal(shape) for seed in range(2)]


def fused(loop, steps, **options):
    return with_options(wb.fuse(partial(loop, steps=steps), fallback="error", **options), as_released=True)


def assert_as_eager(function, eager, make=fields, runner=None):
    ours, theirs = make(), make()
    call = trace_call(function, ours)
    plan = function.explain(*ours).plan
    program = partial(runner, plan) if runner else load(plan.executable).run_poisoned
    got = call.rebuild(
        call.adapt(lambda *inputs: program(inputs) if runner else program(*inputs))(*call.given)
    )
    for (_, a), (_, b) in zip(
        labelled_leaves((got, ours)), labelled_leaves((eager(*theirs), theirs)), strict=True
    ):
        np.testing.assert_array_equal(a, b, strict=True)
    return plan


def repeats(report):
    return [step for step in report.executable.steps if isinstance(step, Repeat)]


def rolls(report):
    return [decision for decision in report.plan.decisions if decision.family == "loop"]


@pytest.mark.parametrize("loop", loops.LOOPS)
def test_a_rolled_loop_gives_numpys_bits(loop):
    plan = assert_as_eager(fused(loop, 121), partial(loop, steps=121))
    assert len(plan.linked.calls) > 10
    assert len(plan.pieces) <= 5


@pytest.mark.sweep
@pytest.mark.parametrize("loop", loops.LOOPS)
def test_other_counts_and_layouts(loop):
    def awkward():
        u, v = fields((12, 38))
        return [np.asfortranarray(u[:, :19]), v[::-1, ::2]]

    for steps, make in ((110, awkward), (114, fields)):
        assert_as_eager(fused(loop, steps), partial(loop, steps=steps), make, run_schedule)


@pytest.mark.parametrize("loop", loops.LOOPS)
@pytest.mark.sample(3)
def test_a_completed_recipe_replays_a_rolled_plan(loop):
    report = fused(loop, 120).explain(*fields())
    assert fused(loop, 120, recipe=report.recipe.to_json()).explain(*fields()).executable == report.executable
    assert len({decision.key for decision in report.plan.decisions}) == len(report.plan.decisions)
    buffers = report.memory.buffers
    assert (
        buffers.bytes[buffers.at_peak].sum() == report.memory.timeline.live_bytes.max() <= report.peak_bytes
    )


def test_a_thousand_steps_are_planned_once():
    u, v = fields((16, 16))
    report = fused(shallow_water, 1000).explain(u, v, u + v)
    (decision,) = rolls(report)
    assert (decision.verdict, decision.reason[:28]) == ("accepted", "1,000 steps of 51 operations")
    assert sorted(report.plan.pieces.values()) == [3, 1000]  # the three spare arrays, and the step
    assert len(report.executable.sources) <= 4
    assert [repeat.count for repeat in repeats(report)][-1] == 500


@pytest.mark.parametrize(
    ("loop", "launches"),
    [(loops.periodic, 1), (loops.in_place, 1), (loops.swapped, 1), (loops.leapfrog, 1), (loops.jacobi, 2)],
)
def test_no_step_copies(loop, launches):
    kernels = fused(loop, 120).explain(*fields()).kernels
    assert 120 * launches <= sum(kernel.runs for kernel in kernels) <= 120 * launches + 2
    assert len(kernels) < 8


def test_moving_slices_and_changing_scalars_advance():
    for loop, space in ((loops.history, "output"), (loops.changing_scalars, "constant")):
        (repeat,) = repeats(fused(loop, 120).explain(*fields()))
        assert {at.space for step in repeat.steps for at in step.operands if at.advance} == {space}


def test_scalars_that_are_derived_from_an_argument_stay_fresh():
    def march(u, dt):
        for t in range(150):
            u = np.roll(u, 1) * 0.5 + t * dt
        return u

    function, u = wb.fuse(march, fallback="error"), np.arange(9.0)
    assert len(function.explain(u, 0.1).executable.sources) <= 3
    for dt in (0.1, 0.7):
        np.testing.assert_array_equal(function(u, dt), march(u, dt))


def test_layers_with_their_own_weights_share_a_body():
    def network(x, weights):
        for w in weights:
            x = np.maximum(x - np.max(x, axis=0) * w, -1.0)
        return x

    x, weights = fields()[0], [np.full(19, 1 / n) for n in range(2, 80)]
    function = wb.fuse(network)
    assert list(function.explain(x, weights).plan.pieces.values()) == [78]
    np.testing.assert_array_equal(function(x, weights), network(x, weights))


def test_an_index_out_of_range_raises_inside_a_loop():
    def chase(table, at):
        for _ in range(150):
            at = table[at] + 1
        return at

    function, table = wb.fuse(chase, fallback="error"), np.arange(200)
    assert len(function.explain(table, np.arange(4)).plan.linked.calls) > 100
    np.testing.assert_array_equal(function(table, np.arange(4)), np.arange(4) + 150)
    with pytest.raises(IndexError):
        function(table, np.arange(4) + 100)


def test_a_short_loop_stays_unrolled_unless_the_recipe_rolls_it():
    u, v = fields()
    unrolled = fused(loops.pointwise, 10)
    report = unrolled.explain(u, v)
    (decision,) = rolls(report)
    assert (decision.verdict, len(report.kernels)) == ("unprofitable", 1)
    assert decision.separate_cost > 0 < decision.fused_cost
    rolled = fused(loops.pointwise, 10, recipe={decision.key: True})
    assert sum(kernel.runs for kernel in rolled.explain(u, v).kernels) > 1
    np.testing.assert_array_equal(rolled(u, v), unrolled(u, v))


def test_between_short_and_long_the_price_decides():
    def verdict(size):
        return rolls(fused(loops.pointwise, 45).explain(*[wb.Spec((size,), np.float64)] * 2))[0].verdict

    assert (verdict(100), verdict(1 << 26)) == ("accepted", "unprofitable")


def test_a_recipe_can_unroll_a_loop_or_keep_it_to_one_array():
    report = fused(loops.in_place, 40).explain(*fields())
    for option, choice in (("roll", False), ("reuse", True)):
        key = next(key for key in report.recipe if key.endswith(f"/{option}"))
        changed = fused(loops.in_place, 40, recipe={key: choice})
        plan = assert_as_eager(changed, partial(loops.in_place, steps=40), runner=run_schedule)
        assert plan.linked.is_one_piece == (option == "roll")
        assert plan.peak_bytes(1) < report.peak_bytes


def test_the_unfused_baseline_still_rolls():
    function = fused(loops.periodic, 120, recipe=wb.Recipe.unfused())
    plan = assert_as_eager(function, partial(loops.periodic, steps=120), runner=run_schedule)
    assert len(plan.mapped) == 6


def test_a_step_is_divided_where_its_slices_move_apart():
    report = fused(loops.moving_source, 300).explain(*fields())
    (decision,) = rolls(report)
    assert decision.verdict == "accepted" and "in 2 parts" in decision.reason
    assert len(report.executable.sources) <= 3


def test_changing_work_does_not_wait_if_that_would_keep_every_state():
    def widening(u):
        peaks = []
        for t in range(1, 100):
            u = 0.5 * (np.roll(u, 1) + u) + 1.0
            peaks.append(u[:t].max())
        return peaks

    u = np.zeros(10_000)
    assert wb.fuse(widening).explain(u).peak_bytes < 20 * u.nbytes


def test_steps_that_cannot_share_a_body_say_so():
    def layers(y):
        for t in range(110):
            y = np.maximum(y @ np.array([[1.0, t], [0.5, -t]]), 0.0)
        return y

    (decision,) = rolls(wb.fuse(layers).explain(np.zeros((4, 2))))
    assert decision.verdict == "illegal"
    with pytest.raises(wb.RecipeError, match="its steps differ"):
        wb.fuse(layers, recipe={decision.key: True}).explain(np.zeros((4, 2)))
